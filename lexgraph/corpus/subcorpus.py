"""The part of a corpus whose documents have some metadata."""

import unicodedata
from collections.abc import Mapping
from dataclasses import replace
from fnmatch import fnmatchcase

import polars as pl

from lexgraph.corpus.batch import Batch

_PLACE = ["source", "document"]


def select(batch: Batch, where: Mapping[str, str] | None) -> Batch:
    """The sentences of the documents that meet every condition.

    A name is that of some metadata, or `source` or `document`. Case does not matter; a value may have
    shell wildcards, and `|` between alternatives. Metadata without a document holds for its whole file.
    """
    if not where:
        return batch
    places = pl.concat([batch.sentences.select(_PLACE), batch.metadata.select(_PLACE)]).unique()
    for name, wanted in where.items():
        facts = _facts(batch.metadata, places, name)
        found = [value for value in facts["value"].drop_nulls().unique() if _matches(value, wanted)]
        facts = facts.filter(pl.col("value").is_in(found))
        whole_files = facts.filter(pl.col("document").is_null())["source"]
        places = places.filter(_among(places, facts) | places["source"].is_in(whole_files.implode()))
    kept = _among(batch.sentences, places)
    metadata = batch.metadata.filter(
        _among(batch.metadata, places)
        | pl.col("document").is_null() & pl.col("source").is_in(places["source"].implode())
    )
    return replace(batch, metadata=metadata, skipped=_skipped_within(batch, kept)).keeping(kept.to_numpy())


def _facts(metadata: pl.DataFrame, places: pl.DataFrame, name: str) -> pl.DataFrame:
    """Each place with its values of this name."""
    name = _folded(name)
    facts = metadata.filter(
        pl.col("name").is_in([n for n in metadata["name"].unique() if _folded(n) == name])
    )
    found = [facts.select(*_PLACE, "value")]
    if name in _PLACE:
        found.append(places.with_columns(value=name))
    if name == "source":  # a file can be named without its folders
        found.append(places.with_columns(value=pl.col("source").str.extract("([^/]*)$")))
    return pl.concat(found)


def _folded(text: str) -> str:
    return unicodedata.normalize("NFC", text.strip()).casefold()


def _matches(value: str, wanted: str) -> bool:
    value, wanted = _folded(value), _folded(wanted)
    return value == wanted or any(
        value == one or fnmatchcase(value, one) for one in map(str.strip, wanted.split("|"))
    )


def _among(rows: pl.DataFrame, places: pl.DataFrame) -> pl.Series:
    marked = places.select(_PLACE).unique().with_columns(found=True)
    joined = rows.select(_PLACE).join(marked, _PLACE, "left", nulls_equal=True, maintain_order="left")
    return joined["found"].is_not_null()


def _skipped_within(batch: Batch, kept: pl.Series) -> pl.DataFrame:
    """A skipped sentence has no document any more, so it goes with its nearest neighbour, if it has one."""
    neighbours = batch.sentences.select("source", "line", kept=kept).drop_nulls().sort("line")
    skipped = batch.skipped.with_row_index().sort("line")
    found = skipped.join_asof(neighbours, on="line", by="source", strategy="nearest", check_sortedness=False)
    return found.filter(pl.col("kept").fill_null(True)).sort("index").drop("index", "kept")
