"""Lemmas for a tagged corpus that has none, from the built-in wordnet's inflection rules."""

from functools import cache

import polars as pl

from lexgraph import languages
from lexgraph.wordnet import builtin
from lexgraph.wordnet.lookup import MATCHES, Index

_TAGS = ["NOUN", "VERB", "ADJ"]


class _Inflections(Index):
    def readings(self, words: pl.DataFrame) -> pl.DataFrame:
        """Each lemma that a form may have. Unlike `find`, this looks on when the form is a word too."""
        tries = words.select("word", "pos", "key", match=0, cost=0)
        inflected = self._rewrite(tries, None).filter(match=MATCHES.index("inflection"))
        senses = pl.concat([self._senses(tries), self._senses(inflected)]).unique(["word", "entry", "cost"])
        return senses.group_by("word", "cost", found="key").agg(pl.col("count").sum())


@cache
def _inflections(lang: str) -> _Inflections:
    return _Inflections(builtin.word_list(lang))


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
        _inflections(lang)
        .readings(words)
        .join(words, "word")
        .sort(~pl.col("plain") | (cost > 0), -pl.col("count").cast(pl.Int64), cost, "found")
        .unique("word", keep="first")
        .filter(cost > 0)
    )
    lemmas = asked.join(best, ["key", "pos", "plain"], "left", maintain_order="left")["found"]
    return tokens.with_columns(pl.col("lemma").fill_null(lemmas))
