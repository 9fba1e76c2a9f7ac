"""The numbers by which a build's counts by document know words and collocations."""

import polars as pl

from lexgraph import schema
from lexgraph.extract.subcorpora import occurrences
from lexgraph.lexicon import keys
from lexgraph.linguistics.relations import PREPOSITIONAL


def of_words(words: pl.LazyFrame, lemmas: pl.Series | None = None) -> pl.LazyFrame:
    """The table `words`, or its rows with some lemmas, with each one's number (`word`) and entry `id`."""
    table = words.with_row_index("word")
    if lemmas is not None:
        table = table.filter(pl.col("lemma").is_in(lemmas.drop_nulls().unique().implode()))
    return table.with_columns(id=keys.entry_id()).unique("id", keep="last", maintain_order=True)


def lemmas(pairs: pl.DataFrame) -> pl.Series:
    return pl.concat(pairs[role] for role in ("base", "collocate", "third"))


def of_pairs(pairs: pl.DataFrame, words: pl.DataFrame, markers: pl.Series) -> pl.DataFrame:
    """The `id`, `left`, `right` and `third` of those whose words the corpus has. `words` are from `of_words`."""
    prepositional = pl.col("relation").is_in(PREPOSITIONAL)
    marker = pl.when(prepositional).then("collocate").otherwise("marker")
    places = pl.int_range(len(markers), dtype=pl.UInt32, eager=True)
    table = pairs.lazy().select("id", *schema.KEY, *schema.THIRD, phrase=keys.IS_PHRASE)
    table = table.with_columns(marker=marker.replace_strict(markers, places, default=None))
    for role in ("base", "collocate", "third"):
        known = words.lazy().select(
            "word", pl.col("lemma").str.to_lowercase().alias(role), pl.col("pos").alias(f"{role}_pos")
        )
        table = table.with_columns(pl.col(role).str.to_lowercase())
        table = table.join(known, on=[role, f"{role}_pos"], how="left", maintain_order="left")
        table = table.drop(role).rename({"word": role})
    table = table.with_columns(
        collocate=pl.when(prepositional).then(0).otherwise("collocate").cast(pl.UInt32),
        third=pl.when("phrase").then("third"),
    )
    table = table.filter(~pl.col("phrase") | pl.col("third").is_not_null())
    table = table.drop_nulls(["base", "marker", "collocate"])
    return table.select("id", "third", **occurrences.halves(schema.EQUALS)).collect()
