"""What is most useful to decide next."""

import polars as pl

from lexgraph import schema
from lexgraph.lexicon import lookup, overlay, search
from lexgraph.lexicon.functions import HAS_FUNCTION
from lexgraph.lexicon.snapshot import Snapshot
from lexgraph.linguistics import inventory

LISTED_DOUBT = 5
"""The dictionary's labels are wrong in a corpus about so many times as often as their nominal confidence says."""


def usefulness() -> pl.Expr:
    """The chance that a decision changes the dictionary, weighted by how often readers will meet the pair.

    A published label is wrong with one minus its confidence. A pair without one, or called free, may
    lack a label, but leaving that out misleads nobody, so it counts for a tenth.
    """
    listed = pl.col("reason").str.starts_with(schema.IN_DICTIONARY)
    doubt = (1 - pl.col("confidence").fill_null(0.5)) * pl.when(listed).then(LISTED_DOUBT).otherwise(1)
    admits = list({relation for function in inventory.FUNCTIONS.values() for relation in function.relations})
    stake = pl.when(HAS_FUNCTION).then(1.0).when(pl.col("relation").is_in(admits)).then(0.1).otherwise(0.0)
    return stake * doubt * (3 + pl.col("freq").fill_null(0).log1p())


def queue(snapshot: Snapshot, limit: int | None = None, *, word: str | None = None) -> pl.DataFrame:
    """Unreviewed collocations, all or a word's, the most useful to decide first."""
    snapshot.refuse_decisions()
    return most_useful(lookup.collocations(snapshot, word), limit)


def progress(snapshot: Snapshot, word: str | None = None) -> pl.DataFrame:
    """For each `headword`, or for one, how many `collocations` it has and how many are `left` to decide.

    Begun entries come first, the nearest to their end before the others; then untouched ones, then finished.
    """
    word, table = (
        (None, snapshot.collocations(rejected=True))
        if word is None
        else search.find(snapshot, word, rejected=True)
    )
    table = table.filter(overlay.LISTED | (pl.col("status") == "rejected"))
    distinct = pl.col("base").str.to_lowercase() != pl.col("collocate").str.to_lowercase()
    sides = pl.concat(
        [
            table.select("status", headword="base"),
            table.filter(distinct).select("status", headword="collocate"),
        ]
    )
    key = pl.col("headword").str.to_lowercase().alias("key")
    sides = sides if word is None else sides.filter(key == word.lower())
    counted = sides.group_by(key).agg(
        pl.col("headword").max(),
        collocations=pl.len().cast(pl.Int64),
        left=(pl.col("status") == "unreviewed").sum().cast(pl.Int64),
    )
    left, size = pl.col("left"), pl.col("collocations")
    return counted.sort(left == 0, left == size, left * (left < size), -size, "key").drop("key")


def most_useful(table: pl.DataFrame, limit: int | None) -> pl.DataFrame:
    ranked = (
        table.lazy()
        .filter(overlay.LISTED, status="unreviewed")
        .sort(usefulness(), "freq", "id", descending=[True, True, False])
    )
    return ranked.slice(0, limit).collect()
