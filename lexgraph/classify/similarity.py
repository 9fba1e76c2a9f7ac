"""How alike two words are: a weighted sum of cosines, and so a kernel."""

import zlib
from collections.abc import Callable, Iterable
from functools import cache
from typing import NamedTuple

import numpy as np
import polars as pl
from scipy import sparse

from lexgraph import wordnet as wordnets
from lexgraph.classify import vectors
from lexgraph.classify.neural import Floats
from lexgraph.classify.words import OPENINGS, TAGS, sense_matrix
from lexgraph.relations import RELATIONS
from lexgraph.wordnet.hierarchy import Ints
from lexgraph.wordnet.walks import Matrix, matrix, one_hot, personalised_pagerank, scale_rows, unit_rows


class Weights(NamedTuple):
    floor: float
    """What any two words have in common. It lets the pair's other word count on its own."""
    walk: float
    vector: float
    near: float
    """The vectors' cosine again, sharpened so that only close words count."""
    lexfile: float
    definition: float = 0
    letters: float = 0
    lemma: float = 0.02
    opening: float = 0
    tag: float = 0
    marker: float = 0
    relation: float = 0


_VERB = Weights(0.2, 0.18, 0.06, 0.05, 0.03, definition=0.22, opening=0.06, marker=0.14, relation=0.2)
_MODIFIER = Weights(0.4, 0.22, 0.13, 0.08, 0, definition=0.14, letters=0.1, marker=0.15, relation=0.02)
_BASE = Weights(0.7, 0.32, 0.3, 0.08, 0.16, tag=0.05)
_MODIFIED = Weights(0.55, 0.45, 0.24, 0.22, 0.03, tag=0.02)

SHARPNESS = 3
HASHED_COLUMNS = 1 << 18
WALK_FLOOR = 1e-3

LINK_WEIGHTS = {"antonym": -1.0, "domain_topic": 0.2, "has_domain_topic": 0.2}
LINK_WEIGHTS |= dict.fromkeys(("exemplifies", "is_exemplified_by", "domain_region", "has_domain_region"), 0.0)


def weights(family: str, role: str) -> Weights:
    if family == "modifier":
        return _MODIFIED if role == "base" else _MODIFIER
    return _BASE if role == "base" else _VERB


class Features(NamedTuple):
    """Rows whose dot products are the weighted cosines, and the word vectors, which count twice."""

    dense: Floats
    sparse: Matrix
    vector: Floats

    def take(self, rows: Ints) -> "Features":
        return Features(self.dense[rows], self.sparse[rows], self.vector[rows])


def describe(words: pl.DataFrame, used: Weights, *, neural: bool) -> Features:
    """The features of words that `words.read` has read."""
    senses = sense_matrix(words)
    vector = vectors.from_encoder(words["folded"]) if neural else vectors.of_words(words)

    def among(column: str, options: Iterable[str]) -> Floats:
        return words.select(pl.col(column).eq_missing(name).alias(name) for name in options).to_numpy()

    def hashed(text: pl.Expr) -> Matrix:
        numbers = hashes(words.select(text).to_series())
        return one_hot(np.where(numbers, numbers % HASHED_COLUMNS, -1), HASHED_COLUMNS)

    dense: dict[str, Callable[[], Floats]] = {
        "floor": lambda: np.ones((words.height, 1), np.float32),
        "definition": lambda: vectors.of_definitions(senses),
        "lexfile": lambda: vectors.unit(wordnets.load().lexfile_features(senses).toarray()),
        "opening": lambda: among("opening", OPENINGS),
        "tag": lambda: among("tag", TAGS),
        "relation": lambda: among("relation", RELATIONS),
    }
    scattered: dict[str, Callable[[], Matrix]] = {
        "walk": lambda: signed_walk(senses),
        "letters": lambda: _letters(words["folded"]),
        "lemma": lambda: hashed(pl.concat_str("lang", "lemma")),
        "marker": lambda: hashed(pl.coalesce("marker", "last")),
    }
    roots = {name: np.float32(weight**0.5) for name, weight in used._asdict().items() if weight}
    return Features(
        np.hstack([make() * roots[name] for name, make in dense.items() if name in roots]),
        sparse.hstack(
            [make() * roots[name] for name, make in scattered.items() if name in roots], format="csr"
        ),
        vector,
    )


def comparer(others: Features, used: Weights) -> Callable[[Features], Floats]:
    """A function from some words to their similarities, with a column for each of `others`."""
    by_feature = others.sparse.T.tocsr()

    def compare(words: Features) -> Floats:
        total = words.vector @ others.vector.T
        near = total * np.float32(SHARPNESS)
        near += np.float32(np.log(used.near / used.vector) - SHARPNESS)
        total += np.exp(near, out=near)
        total *= np.float32(used.vector)
        total += words.dense @ others.dense.T
        total += (words.sparse @ by_feature).toarray()
        return np.asarray(total)

    return compare


def signed_walk(senses: Matrix) -> Matrix:
    """Personalised PageRank in which crossing an antonym link turns the sign.

    A plain walk makes *heavy* and *light* close neighbours; this one makes them opposites.
    """
    size = senses.shape[1]
    seeds = Matrix((senses.data, senses.indices, senses.indptr), shape=(senses.shape[0], 2 * size))
    both = personalised_pagerank(seeds, _two_sided_step(), steps=3, damping=0.85, floor=WALK_FLOOR)
    walk = both[:, :size] - both[:, size:]
    walk.data = np.sign(walk.data) * np.sqrt(np.abs(walk.data))
    return unit_rows(walk)


@cache
def _two_sided_step() -> Matrix:
    """The graph and its mirror image, with antonym links leading from one to the other."""
    english = wordnets.load()
    links = english.tables.relations
    values = links["relation"].replace_strict(LINK_WEIGHTS, default=1.0).to_numpy()
    graph = matrix(links["source"].to_numpy(), links["target"].to_numpy(), values, (english.size,) * 2)
    graph = (graph + graph.T).tocsr()
    graph.data = np.clip(graph.data / 2, -1, 1)
    graph = scale_rows(graph, abs(graph).sum(axis=1))
    along, across = graph.maximum(0), (-graph).maximum(0)
    return sparse.block_array([[along, across], [across, along]], format="csr")


def hashes(texts: pl.Series) -> Ints:
    """A positive number for each text, the same in every release of Polars; 0 for null."""
    known = texts.drop_nulls().unique()
    numbers = pl.Series([zlib.crc32(text.encode()) + 1 for text in known], dtype=pl.Int64)
    return texts.replace_strict(known, numbers, default=0, return_dtype=pl.Int64).to_numpy()


def _letters(texts: pl.Series) -> Matrix:
    """Runs of four letters, which relate *drastic*, *drástico* and *drastiquement*."""
    plain = " " + pl.col("text").str.head(40).str.normalize("NFD").str.replace_all(r"\p{M}", "") + " "
    runs = (
        pl.DataFrame({"text": texts})
        .with_row_index()
        .with_columns(text=plain)
        .with_columns(start=pl.int_ranges(pl.col("text").str.len_chars().clip(4) - 3))
        .explode("start")
        .select("index", run=pl.col("text").str.slice("start", 4))
    )
    return unit_rows(
        matrix(runs["index"], hashes(runs["run"]) % HASHED_COLUMNS, 1, (len(texts), HASHED_COLUMNS))
    )
