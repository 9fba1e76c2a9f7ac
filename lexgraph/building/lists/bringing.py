"""Labelling a list's pairs, and saving them as one import in the log of decisions."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from pathlib import PurePath
from typing import Any

import polars as pl

from lexgraph import schema
from lexgraph.building.labeller import Labeller
from lexgraph.building.lists.pairs import Pair, Pairs, as_table
from lexgraph.building.lists.reading import Table
from lexgraph.errors import LexgraphError
from lexgraph.lexicon import groups, recounting
from lexgraph.lexicon.decisions import LIST, PROPOSED, UNLIST, Decision, Group, Label, Listing, Origin
from lexgraph.lexicon.snapshot import Snapshot
from lexgraph.lexicon.verdicts import verdicts
from lexgraph.linguistics import inventory
from lexgraph.messages import some
from lexgraph.review import additions, deciding, drafting, quotations
from lexgraph.summaries import Brought

PLACES_SHOWN = 20


def bring(snapshot: Snapshot, table: Table, pairs: Pairs, labeller: Labeller, editor: str | None) -> Brought:
    """A list that was brought in before is brought up to date."""
    decided, editor = verdicts(snapshot.decisions()), drafting.editor_name(editor)
    lists: dict[str, dict[str, Decision]] = defaultdict(dict)
    for id, verdict in decided.items():
        for key, decision in verdict.listed.items():
            lists[key][id] = decision
    key = _key(table.name, pairs, lists) or f"{table.name}#{snapshot.revision + 1}"
    earlier = lists[key]
    fresh = _Suggestions(snapshot, pairs, labeller).decisions(key, table.name, editor)
    changed = [each for each in fresh if each.id not in earlier or _said(each) != _said(earlier[each.id])]
    gone = [
        Decision(id, each.key, {UNLIST: key}, editor, origin=Origin(file=table.name))
        for id, each in earlier.items()
        if id not in pairs
    ]
    saved = (
        deciding.save(snapshot, changed + gone, snapshot.revision, as_batch=True) if changed or gone else []
    )
    now = Snapshot(snapshot.path).collocations(ids=list(pairs), rejected=True)
    doubtful = dict(pairs.doubtful)
    doubtful["These were rejected earlier, and stay so"] = [
        pairs[id].places[0] for id in now.filter(status="rejected")["id"]
    ]
    doubtful["These are the same pair, and were joined"] = [
        " and ".join(dict.fromkeys(each.places)) for each in pairs.values() if len(set(each.places)) > 1
    ]
    notes = [f"{doubt}: {some(places, PLACES_SHOWN, '; ')}." for doubt, places in doubtful.items() if places]
    if snapshot.has_corpus and not recounting.cached_shards(snapshot):
        notes.append("The lexicon's cache is gone, so its rarer pairs are counted only by the next build.")
    return {
        "rows": len(table.rows),
        "collocations": len(pairs),
        "labelled": int((now["lf"] != inventory.FREE).sum()),
        "new": sum(each.id not in earlier for each in changed),
        "changed": sum(each.id in earlier for each in changed),
        "taken_off": [str((earlier[each.id].proposed or {})["wording"]) for each in gone],
        "left_out": pairs.left_out,
        "columns": list(Counter(name for each in pairs.values() for name in each.fields)),
        "notes": table.notes + notes,
        "number": saved[0].number if saved else None,
    }


def _key(name: str, pairs: Pairs, lists: Mapping[str, Mapping[str, Decision]]) -> str | None:
    """A file is a new version of a list if it has its name and half of its pairs. Next week's has only the name."""
    for key in list(lists)[::-1]:
        listed = lists[key]
        same_name = PurePath(key.rpartition("#")[0]).stem == PurePath(name).stem  # in whichever format
        if same_name and 2 * len(listed.keys() & pairs.keys()) >= len(listed):
            return key
    return None


def _said(decision: Decision) -> tuple[object, ...]:
    """What came from the list. Suggestions for one row may change with its neighbours."""
    listing, proposed = decision.changes[LIST], decision.proposed or {}
    given = {name: proposed[name] for name in listing["given"] if name not in schema.PLACEMENT}
    return given, listing["fields"], listing["examples"], "lf" in given and listing["label"]["lf_by"]


class _Suggestions:
    def __init__(self, snapshot: Snapshot, pairs: Pairs, labeller: Labeller) -> None:
        self.snapshot, self.pairs, self.drafter = snapshot, pairs, drafting.Drafter(snapshot, list(pairs))
        quoted = [
            {**self._quotation(text, pair), "id": id, "rank": rank}
            for id, pair in pairs.items()
            for rank, text in enumerate(pair.examples, 1)
        ]
        asked = as_table([each.analysis for each in pairs.values()]).with_columns(id=pl.Series(list(pairs)))
        tables = labeller.label(
            schema.conform(asked, schema.COLLOCATIONS).sort("id"),
            pl.DataFrame(quoted, schema=dict(schema.EXAMPLES)),
            counted=False,
        )
        self.rows = tables["collocations"].rows_by_key("id", named=True, include_key=True, unique=True)
        self.groups = {
            id: Group(name=name, senses=senses)
            for id, name, senses in tables["groups"].select("id", "name", "senses").rows()
        }

    def _quotation(self, text: str, pair: Pair) -> dict[str, Any]:
        marked = quotations.word_offsets(text, pair.analysis._asdict(), self.snapshot.lang)
        return quotations.quotation(marked | {"text": text})

    def decisions(self, key: str, name: str, editor: str) -> Iterator[Decision]:
        for id, pair in self.pairs.items():
            row = self.rows[id]
            label = Label(
                kind=row["kind"],
                confidence=row["confidence"],
                reason=row["reason"],
                lvc=row["lvc"],
                lf_by=row["lf"] and "model",
            )
            given = self._given(pair, row)
            label = _as_given(label, given["lf"], pair.cells, row) if "lf" in given else label
            proposed = {name: row[name] for name in PROPOSED} | given
            examples = [self._quotation(text, pair) for text in pair.examples]
            listing = Listing(
                key=key, name=name, given=list(given), label=label, fields=pair.fields, examples=examples
            )
            named = {
                each: self.groups[each]
                for name in schema.PLACEMENT
                if (each := proposed[name]) and each in self.groups
            }
            words = additions.in_order({name: row[name] for name in schema.KEY})
            yield Decision(
                id, words, {LIST: listing}, editor, proposed=proposed, origin=Origin(file=name), groups=named
            )

    def _given(self, pair: Pair, row: Mapping[str, Any]) -> dict[str, str | None]:
        """The fields that the list itself fills. A value that lexgraph cannot take stays as the user's own column."""
        given: dict[str, str | None] = {}
        if pair.has_wording:
            given |= {"wording": pair.analysis.wording, "preposition": pair.cells.get("preposition")}
        for name in ("lf", *drafting.SENSES):
            if name not in pair.cells:
                continue
            try:
                given[name] = self.drafter.value(row, name, pair.cells[name])
            except LexgraphError:
                what = "function" if name == "lf" else name.replace("_", " ")
                pair.note(what, pair.cells[name])
                doubt = f"The {what} is unknown or cannot hold there, so it was kept as a column of your own"
                self.pairs.doubtful[doubt].append(f"{pair.places[0]} ({pair.cells[name]})")
        for role, column in groups.COLUMNS.items():
            sense, suggested = given.get(f"{role}_sense"), self.groups.get(row[column])
            if sense and suggested and sense in suggested["senses"]:
                given[column] = row[column]
            elif sense and (word := self.drafter.word(row, role)):
                given[column] = word.group_of(sense)
        return given


def _as_given(suggested: Label, lf: str | None, cells: Mapping[str, str], row: Mapping[str, Any]) -> Label:
    """A label with a confidence is a model's, as `classify` writes it. Any other is the user's."""
    try:
        confidence = float(cells.get("confidence", "").replace(",", "."))
    except ValueError:
        confidence = -1
    by_model = cells.get("lf_by", "model" if 0 <= confidence <= 1 else "") == "model"
    kind = cells.get("kind") if cells.get("kind") in inventory.KINDS else None
    same = lf == row["lf"]
    return Label(
        kind="function" if lf != inventory.FREE else kind or (suggested["kind"] if same else None),
        confidence=(confidence if 0 <= confidence <= 1 else None) if by_model else 1.0,
        reason=cells.get("reason") if by_model else None,
        lvc=lf != inventory.FREE and suggested["lvc"],
        lf_by="model" if by_model else "editor",
    )
