"""The corpus's words: their frequencies and their dictionary spellings."""

from itertools import islice

import numpy as np
import polars as pl

from lexgraph.extract import examples
from lexgraph.extract.sentences import Part
from lexgraph.extract.words import dictionary_spellings
from lexgraph.extract.workers import Workers
from lexgraph.languages import Rules

_SHARDS_AT_ONCE = 100


def count(parts: list[Part], rules: Rules, workers: Workers) -> pl.DataFrame:
    """`key`, `pos`, `lemma` and `freq` for every word."""
    counted = workers.map(_count, ((part,) for part in parts))
    total: list[pl.DataFrame] = []
    while some := list(islice(counted, _SHARDS_AT_ONCE)):
        total = [pl.concat(total + some).group_by("lemma", "pos").agg(pl.col("freq").sum())]
    return dictionary_spellings(total[0].filter(pl.col("freq") > 0), rules)


def _occurrences(part: Part) -> tuple[pl.DataFrame, np.ndarray, np.ndarray]:
    """A shard's words, and the word and the sentence of each occurrence."""
    words = part.read("words")
    word = np.repeat(np.arange(words.height), words["sentences"].list.len().to_numpy())
    return words.drop("sentences"), word, words["sentences"].explode().drop_nulls().to_numpy()


def _count(part: Part) -> pl.DataFrame:
    words, word, sentence = _occurrences(part)
    return words.with_columns(freq=np.bincount(word[part.kept[sentence]], minlength=words.height))


def common(vocabulary: pl.DataFrame) -> pl.Series:
    ranked = vocabulary.filter(pl.col("pos") != "PROPN").top_k(examples.COMMON_WORDS, by=["freq", "key"])
    return ranked["key"]


def rare_words(part: Part, common: pl.Series) -> np.ndarray:
    """How many of each sentence's words are outside the common vocabulary."""
    words, word, sentence = _occurrences(part)
    rare = ~words["lemma"].str.to_lowercase().is_in(common.implode()).to_numpy()
    return np.bincount(sentence[rare[word]], minlength=len(part.kept))


def respelled(table: pl.DataFrame, vocabulary: pl.DataFrame, **columns: pl.Expr) -> pl.DataFrame:
    """Replace the keys in each named column, whose part of speech is given, by their spellings."""
    spellings = vocabulary.filter(pl.col("key") != pl.col("lemma")).select("key", "pos", spelled="lemma")
    for name, pos in columns.items():
        on = [pl.col(name), pos.cast(spellings.schema["pos"])]
        found = table.select(key=on[0], pos=on[1]).join(
            spellings, ["key", "pos"], "left", maintain_order="left"
        )
        table = table.with_columns(found["spelled"].fill_null(table[name]).alias(name))
    return table
