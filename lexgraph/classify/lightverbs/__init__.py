"""Light verb constructions: *make a decision*, in which the noun carries the meaning."""

import polars as pl

from lexgraph.classify.lightverbs import evidence, knowledge
from lexgraph.files import StrPath
from lexgraph.wordnet import Wordnet


def mark(
    collocations: pl.DataFrame, *, lang: str, wordnet: Wordnet, model: StrPath | None = None
) -> pl.Series:
    """Whether each row of a build's table is a light verb construction."""
    known = knowledge.of(lang)
    asked = (
        collocations.with_row_index("row")
        .filter(pl.col("relation").is_in(["verb_object", "verb_prep_noun"]))
        .select(
            "row",
            "marker",
            "lf",
            verb=known.verb(pl.col("collocate")),
            noun=pl.col("base").str.to_lowercase(),
        )
        .join(known.verbs, on="verb", how="semi")
    )
    rows = evidence.describe(asked, lang, wordnet).table.filter(pl.col("prior") > 0)["row"]
    return pl.repeat(False, collocations.height, eager=True).scatter(rows, True).alias("lvc")
