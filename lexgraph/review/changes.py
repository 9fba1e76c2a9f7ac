"""What differs between two builds."""

import polars as pl

from lexgraph import schema
from lexgraph.errors import LexgraphError
from lexgraph.lexicon.snapshot import Snapshot

CHANGES = ("new", "gone", "relabelled", "regrouped")


def diff(old: Snapshot, new: Snapshot) -> pl.DataFrame:
    """The collocations that are `new` in the corpus, `gone` from it, `relabelled` or else `regrouped`, as decided.

    Where a `word` has changed its sense group, `old_group` and `group` are the names. The base comes first.
    """
    if old.lang != new.lang:
        raise LexgraphError(f"These lexicons are in different languages, {old.lang} and {new.lang}.")
    before, after = (
        snapshot.with_group_names(snapshot.collocations(rejected=True)) for snapshot in (old, new)
    )
    both = after.join(before, on="id", how="full", coalesce=True, suffix="_old").with_columns(
        *(pl.coalesce(name, f"{name}_old") for name in (*schema.KEY, "wording", "status")),
        pl.col("freq", "freq_old").fill_null(0),
    )
    was, now = pl.col("freq_old") > 0, pl.col("freq") > 0
    base_moved, collocate_moved = (pl.col(name) != pl.col(f"{name}_old") for name in schema.PLACEMENT)

    def of_moved(base: str, collocate: str) -> pl.Expr:
        return pl.when(base_moved).then(base).when(collocate_moved).then(collocate)

    change = (
        pl.when(now & ~was)
        .then(pl.lit("new"))
        .when(was & ~now)
        .then(pl.lit("gone"))
        .when(now & pl.col("lf").ne_missing(pl.col("lf_old")))
        .then(pl.lit("relabelled"))
        .when(now & (base_moved | collocate_moved))
        .then(pl.lit("regrouped"))
    )
    table = both.select(
        change.alias("change"),
        "id",
        *schema.KEY,
        "wording",
        "status",
        pl.col("freq_old").alias("old_freq"),
        "freq",
        pl.col("lf_old").alias("old_lf"),
        "lf",
        word=of_moved("base", "collocate"),
        old_group=of_moved("sense_group_name_old", "collocate_group_name_old"),
        group=of_moved("sense_group_name", "collocate_group_name"),
    )
    strength = pl.max_horizontal("freq", "old_freq")
    return table.drop_nulls("change").sort(pl.col("change").cast(pl.Enum(CHANGES)), -strength, "id")
