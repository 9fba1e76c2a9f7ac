"""The small vectors inside the package: one for each common word, one for each definition.

`scripts/make_vectors.py` makes them from a sentence encoder and keeps two bits of each dimension.
"""

from functools import cache
from pathlib import Path

import numpy as np
import polars as pl
from numpy.typing import NDArray

from lexgraph import wordnet as wordnets
from lexgraph.classify.neural import Floats, embed
from lexgraph.classify.prepared import prepared
from lexgraph.wordnet.hierarchy import Ints
from lexgraph.wordnet.walks import Matrix, matrix

FOLDER = Path(__file__).with_name("data")

LEVELS = np.array([-1.51, -0.453, 0.453, 1.51], np.float32)
"""The four values that best stand for a standard normal variable (Max 1960)."""

SHARED_LETTERS = 5
"""A word without a vector borrows that of a word that starts with at least this many of its letters."""

RARE = 1e-3
"""A word with this share of all tokens counts half."""

_SHIFTS = np.array([0, 2, 4, 6], np.uint8)
_UNPACKED = LEVELS[np.arange(256)[:, None] >> _SHIFTS & 3]


def unit(vectors: Floats) -> Floats:
    lengths = np.sqrt(np.einsum("ij,ij->i", vectors, vectors))
    return np.asarray(vectors / np.maximum(lengths, 1e-9)[:, None], np.float32)


def pack(vectors: Floats) -> NDArray[np.uint8]:
    scaled = unit(vectors) * np.sqrt(vectors.shape[1])
    levels = np.digitize(scaled, (LEVELS[1:] + LEVELS[:-1]) / 2).astype(np.uint8)
    return np.asarray((levels.reshape(len(levels), -1, 4) << _SHIFTS).sum(axis=2), np.uint8)


def unpack(codes: NDArray[np.uint8]) -> Floats:
    return unit(_UNPACKED.take(codes, axis=0).reshape(len(codes), codes.shape[1] * 4))


@prepared
def table(name: str) -> tuple[pl.Series, NDArray[np.uint8]]:
    with np.load(FOLDER / f"{name}.npz") as stored:
        keys = stored["keys"]
        return pl.Series(keys.tobytes().decode().split("\n") if name == "words" else keys), stored["codes"]


def of_definitions(senses: Matrix) -> Floats:
    """The mean over each word's senses. Rare nouns have no definition vectors."""
    synsets, codes = table("definitions")
    senses = senses[:, synsets.to_numpy()]
    used = np.unique(senses.indices)
    return unit(senses[:, used] @ unpack(codes[used]))


def of_concepts(concepts: Matrix) -> Floats:
    """For rows of weighted built-in synsets, the mean vector of the English words that name them."""
    weights = (concepts @ _names()).sqrt()
    used = np.unique(weights.indices)
    return unit(weights[:, used] @ unpack(table("words")[1][used]))


@prepared
def _names() -> Matrix:
    """Synsets by words: the share of the word's use that is in that sense."""
    english, vocabulary = wordnets.load(), table("words")[0]
    use = pl.col("count") + 1 / pl.col("rank")
    cells = (
        english.tables.senses.with_columns(pl.col("lemma").str.to_lowercase())
        .join(vocabulary.to_frame("lemma").with_row_index("word"), on="lemma", maintain_order="left")
        .select("synset", "word", use / use.sum().over("word"))
    )
    return matrix(cells["synset"], cells["word"], cells["count"], (english.size, len(vocabulary)))


def of_words(words: pl.DataFrame) -> Floats:
    """The vector of each word, else of its lemma or head, else of the word most like it; else zeros."""
    vocabulary, codes = table("words")
    rows = np.full(words.height, -1)
    for column in ("folded", "lemma", "head"):
        missing = np.flatnonzero(rows < 0)
        text = words[column].gather(missing)
        place = vocabulary.search_sorted(text).clip(0, len(vocabulary) - 1)
        rows[missing] = np.where(vocabulary.gather(place) == text, place.to_numpy().astype(np.int64), -1)
    missing = np.flatnonzero(rows < 0)
    rows[missing] = _by_beginning(words["head"].gather(missing), vocabulary)
    return np.asarray(unpack(codes[rows]) * (rows >= 0)[:, None], np.float32)


def of_lemmas(lemmas: pl.Series) -> Floats:
    """For words in their `spelling`. A phrase that has no vector gets that of its first word."""
    first = lemmas.str.extract(r"(\S*)")
    return of_words(pl.DataFrame({"folded": lemmas, "lemma": first, "head": first}))


def of_bags(texts: Ints, tokens: pl.Series, size: int) -> Floats:
    """The mean vector of each text's tokens, which count the less the commoner they are (Arora, Liang and Ma 2017)."""
    known = tokens.unique().sort()
    column = tokens.cast(pl.Enum(known)).to_physical().to_numpy()
    weight = RARE / (RARE + np.bincount(column) / max(len(column), 1))
    return unit(matrix(texts, column, weight[column], (size, len(known))) @ of_lemmas(known))


def _by_beginning(words: pl.Series, vocabulary: pl.Series) -> NDArray[np.int64]:
    """In an ordered list, the longest shared beginning is that of a neighbour."""
    width = 24
    after = vocabulary.search_sorted(words).to_numpy().astype(np.int64)
    options = np.clip(np.stack([after - 1, after]), 0, len(vocabulary) - 1)

    def letters(texts: pl.Series) -> NDArray[np.uint32]:
        return np.array(texts.to_list(), f"U{width}").view(np.uint32).reshape(len(texts), width)

    own = letters(words)
    alike = np.stack([(letters(vocabulary.gather(rows)) == own) & (own > 0) for rows in options])
    shared = alike.cumprod(axis=2).sum(axis=2)
    best = options[shared.argmax(axis=0), np.arange(len(words))]
    enough = np.maximum(SHARED_LETTERS, (own > 0).sum(axis=1) / 2)
    return np.where(shared.max(axis=0) >= enough, best, -1)


@cache
def _centre() -> Floats:
    return np.asarray(unit(embed(table("words")[0].gather_every(100))).mean(axis=0))


def from_encoder(texts: pl.Series) -> Floats:
    """The encoder's own vectors, less what all words have in common."""
    return unit(unit(embed(texts)) - _centre())
