"""Phrases: the instances of a pair that have the same `third` word, as "pay *close* attention".

A phrase `extends` that pair, and has an `inner` one, "close attention". From then on it is described and
quoted as any pair is.
"""

import polars as pl

from lexgraph.extract import measures
from lexgraph.extract.counting import usual
from lexgraph.linguistics.coded import mix
from lexgraph.linguistics.relations import PREPOSITIONAL, TERMS

FRAGMENT_SHARE = 0.85
"""A pair with so many of its instances inside one longer unit has no life of its own."""
IDIOM_SHARE = 0.6
"""The same for a preposition: "take into" and "into account" are owed to "take into account"."""

LEAST_SHARE = 0.1
"""A preposition is worth describing if so many of its word's occurrences have it."""

IS_PREPOSITIONAL = pl.col("relation").is_in(PREPOSITIONAL)
EXTENDS = pl.col("extends").is_not_null()


def hashes(pairs: pl.Series, thirds: pl.Series) -> pl.Series:
    """The hash of each phrase, or of the pair where there is no third word."""
    mixed = pl.Series(mix(pairs.to_numpy(), thirds.fill_null(0).to_numpy()))
    return mixed.zip_with(thirds.is_not_null(), pairs).alias("pair")


def find(
    instances: pl.DataFrame, counts: pl.DataFrame, min_freq: int, only: pl.Series | None
) -> tuple[pl.DataFrame, pl.DataFrame]:
    """The recurring phrases, with the columns of their pair's `counts`, and a copy of their instances."""
    own = instances.filter(pl.col("third").is_not_null())
    phrase = hashes(own["pair"], own["third"])
    wanted = (
        pl.len().over("pair") >= max(min_freq, 2) if only is None else pl.col("pair").is_in(only.implode())
    )
    own = own.with_columns(
        phrase,
        extends="pair",
        in_document=own["in_document"] ^ own["pair"] ^ phrase,
        unclear=False,  # what may make a pair unclear is its third word: "mad cow disease"
    ).filter(wanted)
    found = own.group_by("pair").agg(pl.col("extends").first(), freq=pl.len().cast(pl.Int64))
    found = found.join(counts.rename({"pair": "extends", "freq": "pair_freq"}), on="extends")
    inner = usual.commonest(own, "inner", pl.len().cast(pl.Int64)).rename({"votes": "inner_votes"})
    return found.join(inner, on="pair", how="left"), own.drop("extends")


def with_usual_prepositions(pairs: pl.DataFrame, words: pl.DataFrame, *, keep_all: bool) -> pl.DataFrame:
    """With each pair's `share` of its base's occurrences."""
    pairs = pairs.join(words.select(base="word", share="freq"), on="base", how="left")
    pairs = pairs.with_columns(share=pl.col("freq") / pl.col("share"))
    return pairs.filter(~IS_PREPOSITIONAL | (pl.col("share") >= LEAST_SHARE) | keep_all)


def with_marginals(table: pl.DataFrame, words: pl.DataFrame) -> pl.DataFrame:
    """Give each phrase its own marginals, and the `inner_freq` of its inner pair."""
    for key, counted in (
        ("inner", table.select(inner="pair", inner_freq="freq")),
        ("third", words.select(third="word", third_freq="freq")),
    ):
        table = table.join(counted, on=key, how="left")
    marginals = measures.phrase_marginals(int(words["freq"].sum()))
    return table.with_columns(
        pl.when(EXTENDS).then(own).otherwise(name).alias(name) for name, own in marginals.items()
    )


def settled(table: pl.DataFrame) -> pl.DataFrame:
    """Mark each `fragment` of another row. A pair that is worded as its phrase stands for it, and keeps its id."""
    phrases, twin = table.filter(EXTENDS), ["extends", "third_word"]
    table = table.join(table.filter(~EXTENDS).select(extends="pair", third_word="third_word"), twin, "anti")
    is_term = pl.col("relation").is_in(TERMS)
    covered = pl.concat(
        [
            phrases.select(pair="inner", covered="inner_votes"),
            # "Gross product" is partly in "gross domestic product" and partly in "gross national product".
            phrases.filter(is_term).group_by(pair="inner").agg(covered=pl.sum("inner_votes")),
            table.filter(EXTENDS, is_term).select(pair="extends", covered="freq"),
            _inside_longer(table, "preposition_noun", "base", "third_word"),
            _inside_longer(
                table.filter(pl.col("relation") != "noun_prep_noun"), "word_preposition", "collocate"
            ),
        ]
    )
    share = pl.when(IS_PREPOSITIONAL).then(IDIOM_SHARE).otherwise(FRAGMENT_SHARE)
    table = table.join(covered.group_by("pair").max(), on="pair", how="left")
    return table.with_columns(fragment=(pl.col("covered") >= share * pl.col("freq")).fill_null(False))


def _inside_longer(table: pl.DataFrame, relation: str, role: str, *alike: str) -> pl.DataFrame:
    """For "into account" or "take into", the frequency of each row like "take into account"."""
    own = table.filter(relation=relation).select("pair", "base", "base_pos", "collocate", *alike)
    longer = table.filter(pl.col("marker") != "").select(
        *alike, base=role, base_pos=f"{role}_pos", collocate="marker", covered="freq"
    )
    return own.join(longer, on=own.columns[1:], nulls_equal=True).select("pair", "covered")
