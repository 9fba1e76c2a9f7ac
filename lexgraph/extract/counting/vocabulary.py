"""The corpus's words: their frequencies and their dictionary spellings."""

from itertools import islice

import numpy as np
import polars as pl

from lexgraph import languages
from lexgraph.extract.counting.sentences import Part
from lexgraph.extract.counting.workers import Workers
from lexgraph.extract.usage import examples
from lexgraph.languages import casing
from lexgraph.linguistics.coded import VALUE, Rows

_SHARDS_AT_ONCE = 200


def count(parts: list[Part], lang: str, workers: Workers) -> pl.DataFrame:
    """The hash (`word`), `lemma`, `pos` and `freq` of every word, in code-point order."""
    counted = workers.map(_count, ((part,) for part in parts))
    total: list[pl.DataFrame] = []
    while some := list(islice(counted, _SHARDS_AT_ONCE)):
        variants = pl.concat(total + some).group_by("variant")
        total = [variants.agg(pl.col("word", "lemma", "pos").first(), pl.col("freq").sum())]
    return _spelled(total[0].filter(pl.col("freq") > 0), lang).sort("lemma", "pos")


def _spelled(variants: pl.DataFrame, lang: str) -> pl.DataFrame:
    """Merge case variants into one spelling.

    An acronym keeps its commonest spelling. A first capital stays where the language allows one and more
    than two thirds of the occurrences have it.
    """
    habit = pl.col("pos").replace_strict(
        {**languages.load(lang).grammar.capitals, "PROPN": "name"}, default="never"
    )
    variants = variants.rename({"lemma": "value"}).with_columns(habit=habit, key=casing.lower(VALUE, lang))
    habit, key, capital = pl.col("habit"), pl.col("key"), pl.col("capital")
    open_question = ((VALUE != key) | habit.is_in(["always", "name"])).any().over("word")
    variants = variants.with_columns(open_question=open_question)
    plain = variants.filter(~pl.col("open_question")).select("word", "pos", "freq", lemma=VALUE)

    usual = pl.when(habit.is_in(["always", "name"])).then(capital).otherwise(key)
    ordinary = (VALUE == key) | (VALUE == capital) & (VALUE.str.len_chars() > 1)
    # Beyond a few letters, capitals throughout are a headline's, not an acronym's.
    shouted = (VALUE == casing.upper(VALUE, lang)) & (VALUE.str.len_chars() > 5)
    spelled = pl.when(shouted | ordinary & habit.is_in(["always", "never"])).then(usual).otherwise(VALUE)
    decided = (
        variants.filter("open_question")
        .with_columns(capital=casing.capitalised(key, lang))
        .group_by(
            "word",
            "pos",
            lemma=spelled,
            usual=spelled == usual,
            doubtful=(spelled != usual) & (spelled == capital),
        )
        .agg(pl.col("freq").sum())
        .sort(pl.col("freq") * (2 - pl.col("doubtful")), "usual", "lemma", descending=True)
        .group_by("word")
        .agg(pl.col("pos").first(), pl.col("freq").sum(), pl.col("lemma").first())
    )
    return pl.concat([plain, decided])


def _occurrences(part: Part, *columns: str) -> tuple[pl.DataFrame, Rows, Rows]:
    """A shard's words, and the word and the sentence of each occurrence."""
    words = part.read("words", ["sentences", *columns])
    word = np.repeat(np.arange(words.height), words["sentences"].list.len().to_numpy())
    return words.drop("sentences"), word, words["sentences"].explode().drop_nulls().to_numpy()


def _count(part: Part) -> pl.DataFrame:
    words, word, sentence = _occurrences(part, "variant", "word", "lemma", "pos")
    return words.with_columns(freq=np.bincount(word[part.kept[sentence]], minlength=words.height))


def common(vocabulary: pl.DataFrame) -> pl.Series:
    return vocabulary.filter(pl.col("pos") != "PROPN").top_k(examples.COMMON_WORDS, by=["freq", "word"])[
        "word"
    ]


def rare_words(part: Part, common: pl.Series) -> Rows:
    """How many of each sentence's words are outside the common vocabulary."""
    words, word, sentence = _occurrences(part, "word")
    rare = ~words["word"].is_in(common.implode()).to_numpy()
    return np.bincount(sentence[rare[word]], minlength=len(part.kept))


def places(words: pl.Series, vocabulary: pl.DataFrame) -> pl.Series:
    """Where in the vocabulary some hashes are."""
    index = vocabulary.select("word").with_row_index()
    return words.to_frame("word").join(index, on="word", how="left", maintain_order="left")["index"]
