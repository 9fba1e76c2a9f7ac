"""Laying the editors' verdicts over the built tables."""

from collections.abc import Mapping, Sequence
from typing import Any

import polars as pl

from lexgraph import schema
from lexgraph.lexicon.decisions import FIELDS, Decision
from lexgraph.lexicon.reserve import Reserve
from lexgraph.lexicon.verdicts import Verdict, accepted, verdicts
from lexgraph.linguistics import inventory

REVIEWED: schema.Columns = {**schema.COLLOCATIONS, **schema.REVIEW}
_DECIDED = list(dict.fromkeys([*FIELDS, *schema.LABELS, *schema.REVIEW]))

LISTED = (pl.col("status") == "accepted") | (pl.col("status") == "unreviewed") & pl.col("freq").ne_missing(0)
"""The pairs that are in the lexicon. Only editors see the others: rejected ones, and those that the build
lacks and that have a note or a correction but no acceptance."""


def collocations(built: pl.DataFrame, decisions: Sequence[Decision], reserve: Reserve) -> pl.DataFrame:
    """The collocations as decided. Of those that the build lacks, only accepted ones have a `freq` above 0."""
    table = built.with_columns(
        status=pl.lit("unreviewed"), lf_by=pl.when(pl.col("lf").is_not_null()).then(pl.lit("model"))
    )
    table = schema.conform(table, REVIEWED)
    pending = verdicts(decisions)
    if not pending:
        return table
    # Only the few columns that decisions change pass through Python, and the rest stay where they are.
    touched = table.select(pl.row_index("row"), "id", *_DECIDED).filter(pl.col("id").is_in(list(pending)))
    if rows := [_decided(row, pending.pop(row["id"])) for row in touched.iter_rows(named=True)]:
        changed = pl.DataFrame(rows, schema={name: REVIEWED[name] for name in _DECIDED})
        table = table.with_columns(table[each.name].scatter(touched["row"], each) for each in changed)
    if pending:
        found = reserve.collocations(accepted(pending))
        rows = [_decided(found.get(id) or _unattested(each.latest), each) for id, each in pending.items()]
        table = table.merge_sorted(pl.DataFrame(rows, schema=dict(REVIEWED)).sort("id"), "id")
    return table


def _decided(row: Mapping[str, Any], verdict: Verdict) -> dict[str, Any]:
    values, latest = verdict.values, verdict.latest
    review = {"status": verdict.status, "note": verdict.note, "editor": latest.editor, "decided": latest.time}
    return {**row, **(_labelled(row, values["lf"]) if "lf" in values else {}), **values, **review}


def _unattested(decision: Decision) -> dict[str, Any]:
    key = decision.key
    words = [key["collocate"], key["marker"], key["base"]]
    plain = " ".join(
        filter(None, words[::-1] if key["relation"] in ("subject_verb", "predicative") else words)
    )
    wording = (decision.proposed or {}).get("wording") or plain
    return {"id": decision.id, **key, "freq": 0, "documents": 0, "wording": wording}


def _labelled(row: Mapping[str, Any], lf: str | None) -> dict[str, Any]:
    """An editor's label is certain; the model's reason stays only if the editor agrees."""
    found = {"lf_by": lf and "editor", "confidence": lf and 1.0}
    if lf != row.get("lf"):
        kind = None if lf in (None, inventory.FREE) else "function"
        found |= {"reason": None, "kind": kind} | ({"lvc": False} if lf == inventory.FREE else {})
    return found


def examples(built: pl.DataFrame, decisions: Sequence[Decision], reserve: Reserve) -> pl.DataFrame:
    """The examples with hidden ones left out and chosen ones first, the latest choice before the others."""
    decided = verdicts(decisions)
    if (more := reserve.examples(accepted(decided))).height:
        built = pl.concat([built, more]).sort("id", "rank")
    choices = {
        (id, text): example for id, verdict in decided.items() for text, example in verdict.examples.items()
    }
    if not choices:
        return built
    judged = pl.DataFrame(list(choices), schema=["id", "text"], orient="row")
    picked = pl.DataFrame([row for row in choices.values() if row], schema=dict(schema.EXAMPLES))
    table = pl.concat([picked, built.join(judged, on=["id", "text"], how="anti")]).sort("id", "rank")
    return table.with_columns(rank=pl.int_range(1, pl.len() + 1, dtype=pl.Int32).over("id"))
