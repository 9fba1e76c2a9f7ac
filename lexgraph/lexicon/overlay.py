"""Laying the editors' verdicts over the built tables."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

import polars as pl

from lexgraph import schema
from lexgraph.lexicon import keys
from lexgraph.lexicon.decisions import FIELDS, LIST, Decision, Group
from lexgraph.lexicon.groups import COLUMNS, has_group
from lexgraph.lexicon.reserve import Reserve
from lexgraph.lexicon.verdicts import Arrangement, Verdict, kept, verdicts
from lexgraph.linguistics import inventory

REVIEWED: schema.Columns = {**schema.COLLOCATIONS, **schema.REVIEW}
_DECIDED = list(dict.fromkeys([*FIELDS, *schema.LABELS, *schema.REVIEW, "listed_in"]))

ON_LIST = pl.col("listed_in").is_not_null()
LISTED = (pl.col("status") == "accepted") | (pl.col("status") == "unreviewed") & (
    pl.col("freq").ne_missing(0) | ON_LIST
)
"""The pairs that are in the lexicon. Only editors see the others: rejected ones, and those that the build
lacks and that have a note or a correction but are neither accepted nor on a user's list."""


def collocations(
    built: pl.DataFrame, decided: Mapping[str, Verdict], reserve: Reserve, *, counted: bool
) -> pl.DataFrame:
    """The collocations as decided. Of those that the build lacks, only `kept` ones have a `freq` above 0.

    If no corpus was `counted`, none has any.
    """
    table = built.with_columns(
        status=pl.lit("unreviewed"), lf_by=pl.when(pl.col("lf").is_not_null()).then(pl.lit("model"))
    )
    table = schema.conform(table, REVIEWED)
    pending = dict(decided)
    if not pending:
        return table
    # Only the few columns that decisions change pass through Python, and the rest stay where they are.
    touched = table.select(pl.row_index("row"), "id", *_DECIDED).filter(pl.col("id").is_in(list(pending)))
    if rows := [_decided(row, pending.pop(row["id"])) for row in touched.iter_rows(named=True)]:
        changed = pl.DataFrame(rows, schema={name: REVIEWED[name] for name in _DECIDED})
        table = table.with_columns(table[each.name].scatter(touched["row"], each) for each in changed)
    if pending:
        found = reserve.collocations(kept(pending))
        rows = [
            _decided(found.get(id) or _unattested(each.latest, counted), each) for id, each in pending.items()
        ]
        table = table.merge_sorted(pl.DataFrame(rows, schema=dict(REVIEWED)).sort("id"), "id")
    return table


def _decided(row: Mapping[str, Any], verdict: Verdict) -> dict[str, Any]:
    values, latest = verdict.values, verdict.latest
    if verdict.listed:
        row = _as_listed(row, verdict)
        if not verdict.is_judged:
            return {**row, "status": verdict.status}
    review = {"status": verdict.status, "note": verdict.note, "editor": latest.editor, "decided": latest.time}
    return {**row, **(_labelled(row, values["lf"]) if "lf" in values else {}), **values, **review}


def _as_listed(row: Mapping[str, Any], verdict: Verdict) -> dict[str, Any]:
    """With what the lists gave, and with their suggestions where the build has no function or no group."""
    found = {**row, "lf_by": row.get("lf") and "model"}
    for decision in verdict.listed.values():
        listing, proposed = decision.changes[LIST], decision.proposed or {}
        taken = set(listing["given"])
        taken |= {"lf"} if proposed.get("lf") and found.get("lf") in (None, inventory.FREE) else set()
        taken -= {"lf"} if found["lf_by"] == "editor" and "lf" not in listing["given"] else set()
        for role, column in COLUMNS.items():
            taken |= set() if found.get(column) else {column, f"{role}_sense"}
        found |= {name: proposed.get(name) for name in taken} | (listing["label"] if "lf" in taken else {})
    names = [row.get("listed_in"), *(listing["name"] for listing in verdict.listings)]
    return found | {"listed_in": ", ".join(dict.fromkeys(filter(None, names)))}


def fields(decisions: Sequence[Decision]) -> pl.DataFrame:
    """The lists' own columns, definitions first. Where several lists fill one for a pair, the latest counts."""
    cells = {
        (id, name): value
        for id, verdict in verdicts(decisions).items()
        for listing in verdict.listings
        for name, value in listing["fields"].items()
    }
    rows = [(*cell, value) for cell, value in cells.items()]
    table = pl.DataFrame(rows, schema=dict(schema.FIELDS), orient="row")
    return table.sort(pl.col("name") != schema.DEFINITION, maintain_order=True)


def _unattested(decision: Decision, counted: bool) -> dict[str, Any]:
    key = decision.key
    words = [key["collocate"], key["marker"], key["base"]]
    plain = " ".join(
        filter(None, words[::-1] if key["relation"] in ("subject_verb", "predicative") else words)
    )
    wording = (decision.proposed or {}).get("wording") or plain
    return {
        "id": decision.id,
        **key,
        **keys.third_of(decision.id),
        **dict.fromkeys(("freq", "documents"), 0 if counted else None),
        "wording": wording,
    }


def _labelled(row: Mapping[str, Any], lf: str | None) -> dict[str, Any]:
    """An editor's label is certain; the model's reason stays only if the editor agrees."""
    found = {"lf_by": lf and "editor", "confidence": lf and 1.0}
    if lf != row.get("lf"):
        kind = None if lf in (None, inventory.FREE) else "function"
        found |= {"reason": None, "kind": kind} | ({"lvc": False} if lf == inventory.FREE else {})
    return found


def _word(role: str) -> pl.Expr:
    return pl.when(has_group(role)).then(pl.format("{}\t{}", pl.col(role).str.to_lowercase(), f"{role}_pos"))


def _word_of(decision: Decision) -> str:
    return f"{decision.key['base'].lower()}\t{decision.key['base_pos']}"


def with_dropped_groups(
    built: pl.DataFrame, arrangement: Arrangement, dropped: Collection[str]
) -> pl.DataFrame:
    """Arranged groups that the build lacks take the pairs that have their main senses."""
    mains = {id: arrangement.main_senses[id] for id in sorted(dropped)}
    claims = {f"{_word_of(decision)}\t{sense}": id for id, (decision, sense) in mains.items() if sense}
    return built.with_columns(
        pl.format("{}\t{}", _word(role), f"{role}_sense")
        .replace_strict(claims, default=pl.col(name))
        .alias(name)
        for role, name in COLUMNS.items()
        if claims
    )


def arranged(table: pl.DataFrame, decided: Mapping[str, Verdict], arrangement: Arrangement) -> pl.DataFrame:
    """The collocations with their words' fixed senses, and in the groups that merging has left."""
    for role, column in COLUMNS.items() if arrangement.fixed else ():
        sense = f"{role}_sense"
        for name, change in ((sense, "fixed_sense"), (column, "fixed_group")):
            fixed = {_word_of(each): each.changes[change] for each in arrangement.fixed.values()}
            own = [
                id
                for id, verdict in decided.items()
                if verdict.corrects(name) or (verdict.corrects(sense) and verdict.corrections[sense])
            ]
            word = pl.when(~pl.col("id").is_in(pl.Series(own, dtype=pl.String).implode())).then(_word(role))
            table = table.with_columns(
                word.replace_strict(fixed, default=pl.col(name), return_dtype=pl.String).alias(name)
            )
    return (
        table.with_columns(pl.col(*COLUMNS.values()).replace(arrangement.merged))
        if arrangement.merged
        else table
    )


def groups(built: pl.DataFrame, lacking: Mapping[str, Group], arrangement: Arrangement) -> pl.DataFrame:
    """Some groups as decided. Those that the build lacks come last."""
    rows = [
        {"id": id, **dict(zip(("lemma", "pos"), keys.parts_of_group(id), strict=False)), **group}
        for id, group in lacking.items()
    ]
    table = pl.concat([built, pl.DataFrame(rows, schema=dict(schema.GROUPS))])
    if arrangement.merged:
        table = (
            table.with_columns(now=pl.col("id").replace(arrangement.merged))
            .sort(pl.col("id") != pl.col("now"), maintain_order=True)
            .group_by("now")
            .agg(
                pl.first("id", "lemma", "pos", "name"),
                pl.col("senses").explode().drop_nulls().unique(maintain_order=True),
                pl.min("rank"),
            )
        )
    is_rest = pl.col("id") == keys.entry_id()
    return table.sort("lemma", "pos", "rank", is_rest, "id", nulls_last=True).select(
        "id",
        "lemma",
        "pos",
        name=pl.col("id").replace_strict(arrangement.names, default=pl.col("name"), return_dtype=pl.String),
        senses="senses",
        rank=pl.int_range(1, pl.len() + 1, dtype=pl.Int32).over("lemma", "pos"),
    )


def examples(built: pl.DataFrame, decisions: Sequence[Decision], reserve: Reserve) -> pl.DataFrame:
    """The examples with hidden ones left out and chosen ones first, the latest choice before the others.

    Those of a user's list come between the chosen ones and the corpus's.
    """
    decided = verdicts(decisions)
    if (more := reserve.examples(kept(decided))).height:
        built = pl.concat([built, more]).sort("id", "rank")
    choices: dict[tuple[str, str], dict[str, Any] | None] = {
        (id, example["text"]): {**example, "id": id, "rank": 0}
        for id, verdict in decided.items()
        for listing in verdict.listings
        for example in listing["examples"]
    }
    choices |= {
        (id, text): example for id, verdict in decided.items() for text, example in verdict.examples.items()
    }
    if not choices:
        return built
    judged = pl.DataFrame(list(choices), schema=["id", "text"], orient="row")
    picked = pl.DataFrame([row for row in choices.values() if row], schema=dict(schema.EXAMPLES))
    table = pl.concat([picked, built.join(judged, on=["id", "text"], how="anti")])
    table = table.sort("id", "rank", maintain_order=True)
    return table.with_columns(rank=pl.int_range(1, pl.len() + 1, dtype=pl.Int32).over("id"))
