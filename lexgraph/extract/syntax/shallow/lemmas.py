"""Lemmas for a tagged corpus that has none, from the built-in wordnet's inflection rules."""

import polars as pl

from lexgraph import languages, wordnet

_TAGS = ["NOUN", "VERB", "ADJ"]


def supply(tokens: pl.DataFrame, lang: str) -> pl.DataFrame:
    """A word that is its own lemma, or that the wordnet lacks, gets none, so that its form stands in."""
    pos = pl.col("upos").replace("AUX", "VERB")
    wanted = pl.col("lemma").is_null() & pos.is_in(_TAGS)
    if lang not in languages.BUILT_IN or not tokens.select(wanted.any()).item():
        return tokens
    # "saw" is its own lemma as an infinitive, and "glasses" as a singular. Else the commoner word wins.
    plain = pl.col("feats").str.contains("VerbForm=Inf|Number=Sing$|Degree=Pos").fill_null(False)
    asked = tokens.select(key=pl.when(wanted).then(pl.col("form").str.to_lowercase()), pos=pos, plain=plain)
    words = asked.drop_nulls().unique().with_row_index("word")
    cost = pl.col("cost")
    best = (
        wordnet.load(lang=lang)
        .index.readings(words)
        .join(words, "word")
        .sort(~pl.col("plain") | (cost > 0), -pl.col("count").cast(pl.Int64), cost, "found")
        .unique("word", keep="first")
        .filter(cost > 0)
    )
    lemmas = asked.join(best, ["key", "pos", "plain"], "left", maintain_order="left")["found"]
    return tokens.with_columns(pl.col("lemma").fill_null(lemmas))
