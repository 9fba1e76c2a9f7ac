"""Parses in formats that allow a sentence several roots."""

import polars as pl

from lexgraph.corpus.batch import POSITION
from lexgraph.linguistics.coded import Mask


def with_one_root(tokens: pl.DataFrame, allowed: Mask | bool = True) -> pl.DataFrame:
    """Hang the other roots on the first one that is no punctuation, in no particular relation."""
    root = pl.col("head") == 0
    tokens = tokens.with_columns(position=POSITION, allowed=allowed)
    word = root & pl.col("upos").ne_missing("PUNCT")
    main = pl.coalesce(pl.when(test).then("position").min().over("sentence") for test in (word, root))
    extra = root & pl.col("allowed") & (pl.col("position") != pl.col("main"))
    return (
        tokens.with_columns(main=main)
        .with_columns(
            head=pl.when(extra).then("main").otherwise("head"),
            deprel=pl.when(extra).then(pl.lit("dep")).otherwise("deprel"),
        )
        .drop("position", "allowed", "main")
    )
