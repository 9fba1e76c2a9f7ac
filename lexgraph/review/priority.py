"""What is most useful to decide next."""

import polars as pl

from lexgraph import inventory
from lexgraph.lexicon.snapshot import Snapshot


def usefulness() -> pl.Expr:
    """The chance that a decision changes the dictionary, weighted by how often readers will meet the pair.

    A published label is wrong with one minus its confidence. A pair without one, or called free, may
    lack a label, but leaving that out misleads nobody, so it counts for a tenth.
    """
    doubt = 1 - pl.col("confidence").fill_null(0.5)
    published = pl.col("lf").is_not_null() & (pl.col("lf") != inventory.FREE)
    admits = list({relation for function in inventory.FUNCTIONS.values() for relation in function.relations})
    stake = pl.when(published).then(1.0).when(pl.col("relation").is_in(admits)).then(0.1).otherwise(0.0)
    return stake * doubt * (3 + pl.col("freq").log1p())


def queue(snapshot: Snapshot, limit: int | None = None) -> pl.DataFrame:
    """Unreviewed collocations, the most useful to decide first."""
    return most_useful(snapshot.collocations(), limit)


def most_useful(table: pl.DataFrame, limit: int | None) -> pl.DataFrame:
    ranked = (
        table.lazy()
        .filter(status="unreviewed")
        .sort(usefulness(), "freq", "id", descending=[True, True, False])
    )
    return ranked.slice(0, limit).collect()
