"""The part of a corpus whose documents have some metadata."""

from collections.abc import Mapping
from dataclasses import replace

import polars as pl

from lexgraph.corpus.batch import Batch
from lexgraph.io.metadata import PLACE, facts, meeting


def select(batch: Batch, where: Mapping[str, str] | None) -> Batch:
    """The sentences of the documents that meet every condition."""
    if not where:
        return batch
    places = pl.concat([batch.sentences.select(PLACE), batch.metadata.select(PLACE)]).unique()
    places = places.filter(meeting(places, facts(places, batch.metadata), where))
    kept = _among(batch.sentences, places)
    metadata = batch.metadata.filter(
        _among(batch.metadata, places)
        | pl.col("document").is_null() & pl.col("source").is_in(places["source"].implode())
    )
    return replace(batch, metadata=metadata, skipped=_skipped_within(batch, kept)).keeping(kept.to_numpy())


def _among(rows: pl.DataFrame, places: pl.DataFrame) -> pl.Series:
    marked = places.select(PLACE).unique().with_columns(found=True)
    joined = rows.select(PLACE).join(marked, PLACE, "left", nulls_equal=True, maintain_order="left")
    return joined["found"].is_not_null()


def _skipped_within(batch: Batch, kept: pl.Series) -> pl.DataFrame:
    """A skipped sentence has no document any more, so it goes with its nearest neighbour, if it has one."""
    neighbours = batch.sentences.select("source", "line", kept=kept).drop_nulls().sort("line")
    skipped = batch.skipped.with_row_index().sort("line")
    found = skipped.join_asof(neighbours, on="line", by="source", strategy="nearest", check_sortedness=False)
    return found.filter(pl.col("kept").fill_null(True)).sort("index").drop("index", "kept")
