"""A lexicon's lists beside its corpus."""

import polars as pl

from lexgraph import schema
from lexgraph.errors import in_file
from lexgraph.lexicon.functions import FOLDED
from lexgraph.lexicon.overlay import ON_LIST
from lexgraph.lexicon.snapshot import Snapshot

NOT_IN_CORPUS, NOT_IN_LIST = "not in the corpus", "not in the list"

_STRONG = (pl.col("freq") >= 3) & (pl.col("log_likelihood") >= 10.83)  # p < 0.001
UNLISTED = ~ON_LIST & ~FOLDED & _STRONG & (pl.col("relation") != "word_preposition")
"""The strong pairs that an entry shows, although no list has them."""


def with_fields(pairs: pl.DataFrame, fields: pl.DataFrame) -> pl.DataFrame:
    """With a column for each of the lists' own. One whose name is taken begins with `list_`."""
    for (name,), cells in fields.group_by("name", maintain_order=True):
        while name.lower() in map(str.lower, pairs.columns) or name == "*" or name.startswith("^"):
            name = f"list_{name}"
        pairs = pairs.join(
            cells.select("id", pl.col("value").alias(name)), "id", "left", maintain_order="left"
        )
    return pairs


def listed(snapshot: Snapshot) -> pl.DataFrame:
    """The collocations that are on a list, with their first `example` and the lists' own columns."""
    pairs = snapshot.collocations().filter(ON_LIST)
    pairs = pairs.select("id", "wording", *schema.KEY, "lf", "lf_by", "status", "freq", "listed_in")
    best = snapshot.examples().filter(rank=1).select("id", example="text")
    return with_fields(pairs.join(best, "id", "left", maintain_order="left"), snapshot.fields())


def gaps(snapshot: Snapshot) -> pl.DataFrame:
    """The listed pairs that are `not in the corpus`, and then the corpus's strong pairs that are `not in the list`.

    Among those, the ones whose base is a base on the list come first, with `listed_base`.
    """
    snapshot.refuse_without_corpus()
    if not (pairs := snapshot.collocations())["listed_in"].count():
        raise in_file(snapshot.path, None, "this lexicon has no list. Bring one in with: lexgraph new")
    base = pl.format("{} {}", pl.col("base").str.to_lowercase(), "base_pos")
    gap = pl.when(ON_LIST, freq=0).then(pl.lit(NOT_IN_CORPUS)).when(UNLISTED).then(pl.lit(NOT_IN_LIST))
    return (
        pairs.with_columns(gap=gap, listed_base=base.is_in(base.filter(ON_LIST).implode()))
        .drop_nulls("gap")
        .sort("gap", ~pl.col("listed_base"), -pl.col("log_likelihood"), "id")
        .select(
            "gap",
            "wording",
            "lf",
            "freq",
            "log_likelihood",
            "log_dice",
            "listed_base",
            "listed_in",
            "id",
            *schema.KEY,
        )
    )
