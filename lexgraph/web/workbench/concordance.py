"""The page that shows any word, pair or phrase in the corpus. An editor makes a line an example there."""

from collections import defaultdict
from typing import Any

import polars as pl
from starlette.exceptions import HTTPException
from starlette.responses import Response

from lexgraph import schema
from lexgraph.concordance import lines, pairs
from lexgraph.concordance.searching import MAX_CONTEXT, MAX_DISTANCE, Concordance, Query
from lexgraph.errors import LexgraphError
from lexgraph.io import metadata
from lexgraph.lexicon import documents, keys, layout
from lexgraph.lexicon.entries import Row
from lexgraph.lexicon.snapshot import Snapshot
from lexgraph.linguistics.relations import RELATIONS
from lexgraph.web.workbench.page_request import PAGE, PageRequest

FIELDS = (
    "word",
    "other",
    "id",
    "relation",
    "pos",
    "exact",
    "within",
    "where",
    "sort",
    "sample",
    "seed",
    "context",
)
REACH = 120
"""A line has so many characters on each side at most. Opened, it has the whole sentence."""


def concordance(request: PageRequest) -> Response:
    if not request.settings.concordance:
        raise HTTPException(
            403, "This server shows no concordances. To allow them, start it with --concordance."
        )
    asked = {name: request.text(name) for name in FIELDS}
    if asked["id"] and request.snapshot.collocations(ids=[asked["id"]], rejected=request.edit).is_empty():
        raise HTTPException(404, "This lexicon has no such collocation.")
    shown: dict[str, Any] = {"asked": asked, "most": {"context": MAX_CONTEXT, "within": MAX_DISTANCE}}
    if documents.are_kept(request.snapshot):
        shown["names"] = documents.Documents(request.snapshot).names
    try:
        if asked["word"] or asked["other"] or asked["id"]:
            shown |= _found(request, asked)
    except LexgraphError as error:
        return request.show("concordance", shown | {"problem": request.problem(error)}, 400)
    return request.show("concordance", shown)


def _number(asked: dict[str, str], name: str) -> int | None:
    if asked[name] and not (asked[name].isdecimal() and len(asked[name]) < 10):
        raise LexgraphError(f"“{name}” is a whole number, and cannot be “{asked[name]}”.")
    return int(asked[name]) if asked[name] else None


def _found(request: PageRequest, asked: dict[str, str]) -> dict[str, Any]:
    word, other = (asked["word"], asked["other"]) if asked["word"] else (asked["other"], "")
    query = Query(
        word,
        other or None,
        None if word else asked["id"],
        asked["relation"] or None,
        asked["pos"] or None,
        bool(asked["exact"]),
        _number(asked, "within"),
        where=metadata.conditions(asked["where"].split(";")),
    )
    # Counting a corpus again may take hours, which no page should start.
    found = Concordance(request.snapshot, query, restore=False)
    sample, context = _number(asked, "sample") or None, _number(asked, "context")
    sort, seed = asked["sort"] or "corpus", _number(asked, "seed") or 0
    hits = found.page(sort=sort, sample=sample, seed=seed, limit=PAGE, page=request.page)
    rows = [row | _divided(row) for row in found.lines(hits, context or 1).to_dicts()]
    if request.edit and rows:
        for row, choices in zip(rows, _choices(found, hits, rows), strict=True):
            row["choices"] = choices
    total = min(found.hits.height, sample or found.hits.height)
    return {"found": found, "lines": rows, "page": request.page, "pages": -(-total // PAGE), "seed": seed}


def _divided(row: Row) -> Row:
    """The sentence in marked and unmarked `pieces`, and those from the first mark on."""
    pieces = layout.marked(row)
    first = next((place for place, (_, marked) in enumerate(pieces) if marked), 0)
    return {"pieces": pieces, "near_left": row["left"][-REACH:], "onward": pieces[first:]}


def _choices(found: Concordance, hits: pl.DataFrame, rows: list[Row]) -> list[list[Row]]:
    """For each line, the collocations that it can be an example of. Those that it is a line of are `meant`."""
    snapshot, index = found.snapshot, found.index
    instances = pairs.in_lines(index, hits)
    unlisted = pairs.with_ids(instances)
    thirds = unlisted.drop_nulls("third").select(pl.col("id") + "." + keys.entry_id("third", "third_pos"))
    ids = {*unlisted["id"], *thirds["id"], *hits["id"].drop_nulls()}
    known = snapshot.collocations(ids=ids, rejected=True)
    listed = pairs.listed(instances, pairs.keyed(known, snapshot.lang))
    unlisted = unlisted.filter(
        ~pl.col("id").is_in(known["id"].implode()),
        (pl.col("marker") != "") == pl.col("relation").str.contains("_prep_"),  # as an editor can add them
        pl.col("relation") != "proper_name",
    )
    table = pl.concat([listed, unlisted]).sort("sentence", "instance", "id")
    tokens = {name: f"{role}_token" for role in ("base", "collocate") for name in (role, f"{role}_last")}
    table = table.hstack(lines.spans(index, table.select("shard", **tokens)))
    states = known.select("id", "wording", "status", "freq").rows_by_key("id", named=True, unique=True)
    quoted = set(snapshot.examples(known["id"].to_list()).select("id", "text").rows())
    by_sentence: dict[int, list[Row]] = defaultdict(list)
    for instance in table.iter_rows(named=True):
        by_sentence[instance["sentence"]].append(instance)

    def of_line(hit: Row, row: Row) -> list[Row]:
        spans = [(hit[role], hit[f"{role}_last"]) for role in ("base", "collocate") if hit[role] is not None]
        choices = []
        for own in by_sentence[hit["sentence"]]:
            inside = sum(a <= own[name] <= b for a, b in spans for name in ("base_token", "collocate_token"))
            if not inside or (hit["id"] and (own["id"], inside) != (hit["id"], 2)):
                continue
            state = states.get(own["id"]) or _new_pair(snapshot, own)
            example = {name: own.get(name, row[name]) for name in schema.QUOTATION}
            is_example = (own["id"], row["text"]) in quoted
            choices.append(
                {"id": own["id"], **state, "inside": inside, "example": example, "quoted": is_example}
            )
        choices.sort(key=lambda choice: (-choice["inside"], -(choice.get("freq") or 0)))
        usable = [each for each in choices if each.get("status") in ("accepted", "unreviewed")]
        meant = [each for each in usable if each["inside"] == choices[0]["inside"]]
        return [each | {"meant": [each] == meant} for each in choices]

    return [of_line(hit, row) for hit, row in zip(hits.iter_rows(named=True), rows, strict=True)]


def _new_pair(snapshot: Snapshot, instance: Row) -> Row:
    """What adds a pair that the lexicon does not list, in the corpus's spelling."""
    pair = {name: instance[name] for name in ("relation", "base", "base_pos", "marker", "collocate")}
    for role in ("base", "collocate"):
        spellings = snapshot.having("words", ["lemma"], snapshot.spellings(instance[role]))
        pair[role] = next(iter(spellings.filter(pos=instance[f"{role}_pos"])["lemma"]), instance[role])
    words = " + ".join(filter(None, (pair["collocate"], pair["marker"], pair["base"])))
    return {"wording": words, "title": RELATIONS[pair["relation"]].title, "pair": pair}
