"""What the classifier sees of a word: its walk through the wordnet, and one vector that sums the word up."""

import zlib
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
import polars as pl
from scipy import sparse

from lexgraph import wordnet as wordnets
from lexgraph.classify import families, vectors, words
from lexgraph.classify.neural import Floats
from lexgraph.classify.prepared import prepared
from lexgraph.classify.threads import in_threads
from lexgraph.wordnet import Wordnet
from lexgraph.wordnet.hierarchy import Ints
from lexgraph.wordnet.walks import Matrix, matrix, personalised_pagerank, scale_rows, unit_rows


class Shares(NamedTuple):
    """How much each kind of likeness counts in the cosine of two words."""

    vector: float
    walk: float
    definition: float
    lexfile: float
    letters: float
    shape: float


SHARES = {
    "base": Shares(0.4, 0.33, 0.05, 0.15, 0.04, 0.03),
    "collocate": Shares(0.24, 0.32, 0.25, 0.03, 0.1, 0.06),
}

WALK_COLUMNS, LETTER_COLUMNS = 192, 64
"""Walks and runs of letters are folded into so many columns by a count sketch, which keeps their cosines."""

WALK_FLOOR = 2e-3

LINK_WEIGHTS = {"antonym": -1.0, "domain_topic": 0.2, "has_domain_topic": 0.2}
LINK_WEIGHTS |= dict.fromkeys(("exemplifies", "is_exemplified_by", "domain_region", "has_domain_region"), 0.0)


class Side(NamedTuple):
    """The bases or the collocates of some pairs."""

    words: pl.DataFrame
    """The distinct ones, as `words.read` gives them, and whether each `has_vector`."""
    walks: Matrix
    embedding: Floats
    """Of unit length."""
    which: Ints
    """The word of each pair."""


class Described(NamedTuple):
    pairs: pl.DataFrame
    base: Side
    collocate: Side

    def side(self, role: str) -> Side:
        return self.base if role == "base" else self.collocate

    def take(self, rows: Ints) -> "Described":
        return Described(
            self.pairs[rows], *(s._replace(which=s.which[rows]) for s in (self.base, self.collocate))
        )


def describe(pairs: pl.DataFrame, lang: str, wordnet: Wordnet | None = None) -> Described:
    """`pairs` are in `standard` columns, and of one language."""
    wordnets.load(lang=lang).index, _two_sided_step()  # or both threads would make them
    # "as white as a sheet" is the collocate "as a sheet" of "white".
    spaced = pl.concat_str(pl.lit(" "), "base", pl.lit(" "))
    holds_base = pl.col("collocate").str.contains(spaced, literal=True)
    rest = pl.col("collocate").str.split(spaced).list.last()
    shortened = pairs.with_columns(collocate=pl.when(holds_base).then(rest).otherwise("collocate"))
    return Described(pairs, *in_threads(lambda role: _side(shortened, role, lang, wordnet), SHARES))


def _side(pairs: pl.DataFrame, role: str, lang: str, wordnet: Wordnet | None) -> Side:
    table, which = words.distinct(families.words_of(pairs, role))
    table = words.read(table, lang, wordnet)
    senses = words.sense_matrix(table)
    walks = signed_walk(senses)
    vector = vectors.of_words(table)
    parts = (
        vector,
        vectors.unit(_sketch(walks, WALK_COLUMNS)),
        vectors.of_definitions(senses),
        vectors.unit(wordnets.load().lexfile_features(senses).toarray()),
        vectors.unit(_sketch(_letters(table["folded"]), LETTER_COLUMNS)),
        vectors.unit(_shape(table)),
    )
    weighted = [part * np.float32(share**0.5) for part, share in zip(parts, SHARES[role], strict=True)]
    return Side(
        table.with_columns(has_vector=np.asarray(vector.any(axis=1))),
        walks,
        vectors.unit(np.hstack(weighted)),
        which,
    )


def with_encoder(described: Described) -> Described:
    """The same words with the sentence encoder's own vectors beside the built-in ones."""
    sides = []
    for role, shares in SHARES.items():
        side = described.side(role)
        own = vectors.from_encoder(side.words["folded"]) * np.float32(shares.vector**0.5)
        sides.append(side._replace(embedding=vectors.unit(np.hstack([side.embedding, own]))))
    return Described(described.pairs, *sides)


def _shape(table: pl.DataFrame) -> Floats:
    def among(column: str, options: Iterable[str]) -> list[pl.Expr]:
        return [pl.col(column).eq_missing(name).alias(name) for name in options]

    columns = [*among("opening", words.OPENINGS), *among("tag", words.TAGS), pl.col("present")]
    return table.select(*columns).to_numpy().astype(np.float32)


def signed_walk(senses: Matrix) -> Matrix:
    """Personalised PageRank in which crossing an antonym link turns the sign.

    A plain walk makes *heavy* and *light* close neighbours; this one makes them opposites.
    """
    size = senses.shape[1]
    seeds = Matrix((senses.data, senses.indices, senses.indptr), shape=(senses.shape[0], 2 * size))
    both = personalised_pagerank(seeds, _two_sided_step(), steps=3, damping=0.85, floor=WALK_FLOOR).tocoo()
    walk = matrix(both.row, both.col % size, np.where(both.col < size, both.data, -both.data), senses.shape)
    walk.data = np.sign(walk.data) * np.sqrt(np.abs(walk.data))
    return unit_rows(walk)


@prepared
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


def _sketch(rows: Matrix, columns: int) -> Floats:
    """Each column is added to one of fewer columns, with a sign (Charikar, Chen and Farach-Colton 2002)."""
    mixed = rows.indices.astype(np.uint64) * np.uint64(0x9E3779B97F4A7C15)
    mixed = ((mixed ^ (mixed >> np.uint64(29))) * np.uint64(0xBF58476D1CE4E5B9) >> np.uint64(40)).astype(
        np.int32
    )
    signed = np.where(mixed & 1, rows.data, -rows.data)
    return np.asarray(
        Matrix((signed, (mixed >> 1) % columns, rows.indptr), (rows.shape[0], columns)).toarray()
    )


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
    return matrix(runs["index"], hashes(runs["run"]) >> 2, 1, (len(texts), (1 << 30) + 1))
