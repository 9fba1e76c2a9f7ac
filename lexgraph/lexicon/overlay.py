"""Laying decisions over the built tables. The latest decision on each field of a pair holds."""

from collections.abc import Sequence
from typing import Any

import polars as pl

from lexgraph import inventory, schema
from lexgraph.lexicon.decisions import FIELDS, Decision, in_force

REVIEWED: schema.Columns = {**schema.COLLOCATIONS, **schema.REVIEW}
_DECIDED = list(dict.fromkeys([*FIELDS, *schema.LABELS, *schema.REVIEW]))


def collocations(built: pl.DataFrame, decisions: Sequence[Decision]) -> pl.DataFrame:
    """The collocations as decided. A decided pair that the corpus lacks is there with a `freq` of 0."""
    table = built.with_columns(
        status=pl.lit("unreviewed"), lf_by=pl.when(pl.col("lf").is_not_null()).then(pl.lit("model"))
    )
    table = schema.conform(table, REVIEWED)
    standing = in_force(decisions)
    if not standing:
        return table
    # Only the few columns that decisions change pass through Python, and the rest stay where they are.
    touched = table.select(pl.row_index("row"), "id", *_DECIDED).filter(
        pl.col("id").is_in(list({decision.id for decision in standing}))
    )
    rows: dict[str, dict[str, Any]] = {row["id"]: row for row in touched.iter_rows(named=True)}
    attested = len(rows)
    for decision in standing:
        row = rows.get(decision.id) or rows.setdefault(decision.id, _unattested(decision))
        changes = {name: value for name, value in decision.changes.items() if name in FIELDS}
        if "lf" in changes:
            row |= _labelled(row, changes["lf"])
        row |= changes | {"editor": decision.editor, "decided": decision.time}
    decided = list(rows.values())
    if attested:
        changed = pl.DataFrame(decided[:attested], schema={name: REVIEWED[name] for name in _DECIDED})
        table = table.with_columns(table[each.name].scatter(touched["row"], each) for each in changed)
    if added := decided[attested:]:
        table = table.merge_sorted(pl.DataFrame(added, schema=dict(REVIEWED)).sort("id"), "id")
    return table


def _unattested(decision: Decision) -> dict[str, Any]:
    key = decision.key
    words = [key["collocate"], key["marker"], key["base"]]
    wording = " ".join(
        filter(None, words[::-1] if key["relation"] in ("subject_verb", "predicative") else words)
    )
    return {"id": decision.id, **key, "freq": 0, "documents": 0, "wording": wording, "status": "unreviewed"}


def _labelled(row: dict[str, Any], lf: str | None) -> dict[str, Any]:
    """An editor's label is certain; the model's reason stays only if the editor agrees."""
    found = {"lf_by": lf and "editor", "confidence": lf and 1.0}
    if lf != row.get("lf"):
        found |= {"reason": None} | ({"lvc": False} if lf == inventory.FREE else {})
    return found


def examples(built: pl.DataFrame, decisions: Sequence[Decision]) -> pl.DataFrame:
    """The examples with hidden ones left out and chosen ones first, the latest choice before the others."""
    verdicts: dict[tuple[str, str], dict[str, Any] | None] = {}
    for decision in in_force(decisions):
        if chosen := decision.changes.get("choose_example"):
            verdicts[decision.id, chosen["text"]] = {**chosen, "id": decision.id, "rank": -decision.number}
        if hidden := decision.changes.get("hide_example"):
            verdicts[decision.id, hidden] = None
    if not verdicts:
        return built
    judged = pl.DataFrame(list(verdicts), schema=["id", "text"], orient="row")
    picked = pl.DataFrame([row for row in verdicts.values() if row], schema=dict(schema.EXAMPLES))
    table = pl.concat([picked, built.join(judged, on=["id", "text"], how="anti")]).sort("id", "rank")
    return table.with_columns(rank=pl.int_range(1, pl.len() + 1, dtype=pl.Int32).over("id"))
