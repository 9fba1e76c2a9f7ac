"""Decisions as plain tables: for version control, and for training."""

import json

import polars as pl

from lexgraph import inventory, schema
from lexgraph.lexicon.snapshot import Snapshot

HISTORY: schema.Columns = {
    "number": pl.Int64,
    "time": pl.String,
    "editor": pl.String,
    "id": pl.String,
    **schema.KEY,
    "changes": pl.String,
    "undoes": pl.Int64,
}


def history(snapshot: Snapshot) -> pl.DataFrame:
    """Every decision in order, with its `changes` as JSON. A new one only ever adds a row."""
    rows = [
        {**decision._asdict(), **decision.key, "changes": json.dumps(decision.changes, ensure_ascii=False)}
        for decision in snapshot.decisions()
    ]
    return pl.DataFrame([{name: row[name] for name in HISTORY} for row in rows], schema=dict(HISTORY))


def decided(snapshot: Snapshot) -> pl.DataFrame:
    """The collocations that editors have decided on, as they now stand."""
    table = snapshot.collocations(ids={decision.id for decision in snapshot.decisions()}, rejected=True)
    return table.filter(pl.col("decided").is_not_null())


def labelled(snapshot: Snapshot) -> pl.DataFrame:
    """The editors' labels as `train` takes them. A rejected pair counts as a free combination."""
    rejected = pl.col("status") == "rejected"
    table = decided(snapshot).filter(rejected | (pl.col("lf_by") == "editor"))
    return table.select(
        *schema.KEY,
        pl.when(rejected).then(pl.lit(inventory.FREE)).otherwise("lf").alias("lf"),
        pl.when(~rejected).then(pl.col("base_sense", "collocate_sense")),
    )
