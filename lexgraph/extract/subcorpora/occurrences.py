"""How counts by document are stored, and summed for a part of the corpus.

A sentence that several documents repeat counts once in any part that has one of them. So counts are kept by
`portion`: a document without such sentences, which has the document's own number, or one such sentence.

A word is its row in the table `words`, and a marker its row in `markers`. Every instance of every pair is kept,
also under the thresholds, as the two halves that its marginals count: `left` and `right`.
"""

import polars as pl

from lexgraph.linguistics.relations import RELATIONS

SLOTS = 32
"""Room for the relations' numbers, which are their places in `relations.tsv`."""
RELATION = pl.col("left") % SLOTS
PAIR = ["left", "right"]


def halves(alike: pl.Expr | pl.Series) -> dict[str, pl.Expr]:
    """From the `relation` and the numbers of `base`, `marker` and `collocate`. `alike` words are sorted."""
    relation = pl.col("relation").cast(pl.Enum(list(RELATIONS))).to_physical().cast(pl.UInt32)
    swap = (pl.col("base") > pl.col("collocate")) & alike
    base = pl.when(swap).then("collocate").otherwise("base")
    collocate = pl.when(swap).then("base").otherwise("collocate")
    return {
        "left": base * SLOTS + relation,
        "right": pl.col("marker").cast(pl.UInt64) * 2**32 + (collocate * SLOTS + relation),
    }


def members(portions: pl.DataFrame, values: pl.DataFrame) -> pl.DataFrame:
    """The portions that count for each `value` of some documents (`row`), each with the `row` that it counts in.

    Of a sentence's copies the first listed counts, as in a build of those documents alone.
    """
    held = portions.join(values, on="row", maintain_order="left")
    return held.unique(["passage", "value"], keep="first", maintain_order=True).drop("passage")


def of_pairs(instances: pl.LazyFrame, wanted: pl.DataFrame) -> pl.LazyFrame:
    """The `id` and `portion` of each instance of some pairs, and of some phrases, which have a `third`."""
    some = instances.filter(pl.col(half).is_in(wanted[half].unique().implode()) for half in PAIR)
    found = some.join(wanted.lazy().select("id", *PAIR, wanted="third"), on=PAIR)
    found = found.filter(pl.col("wanted").is_null() | (pl.col("wanted") == pl.col("third")))
    return found.select("id", "portion", freq=pl.lit(1, pl.UInt32))


def of_words(words: pl.LazyFrame, wanted: pl.DataFrame) -> pl.LazyFrame:
    """The `id`, `portion` and `freq` of some words."""
    some = words.filter(pl.col("word").is_in(wanted["word"].drop_nulls().implode()))
    return some.join(wanted.lazy().select("id", "word"), on="word").select("id", "portion", "freq")


def summed(found: pl.LazyFrame, members: pl.DataFrame) -> pl.LazyFrame:
    """The `freq` and `documents` of each `id` for each `value` that has it."""
    return (
        found.join(members.lazy().select("portion", "value", "row"), on="portion")
        .group_by("id", "value")
        .agg(pl.col("freq").cast(pl.Int64).sum(), documents=pl.n_unique("row").cast(pl.Int64))
    )
