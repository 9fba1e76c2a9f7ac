"""Sparse matrices over synsets: hypernym features and personalised PageRank."""

from typing import TypeAlias

import numpy as np
import polars as pl
from numpy.typing import ArrayLike, NDArray
from scipy import sparse

from lexgraph.wordnet.hierarchy import Ints

Matrix: TypeAlias = sparse.csr_array

WALK_BATCH = 2000


def matrix(rows: ArrayLike, columns: ArrayLike, values: ArrayLike, shape: tuple[int, int]) -> Matrix:
    """Values for the same cell add up. Indices have 32 bits, which scikit-learn insists on."""
    cells = np.asarray(rows, np.int32), np.asarray(columns, np.int32)
    return Matrix((np.broadcast_to(np.asarray(values, np.float32), len(cells[0])), cells), shape=shape)


def one_hot(synsets: Ints, size: int) -> Matrix:
    """A row for each synset, which is empty for -1."""
    known = np.flatnonzero(synsets >= 0)
    return matrix(known, synsets[known], 1, (len(synsets), size))


def scale_rows(table: Matrix, totals: ArrayLike) -> Matrix:
    scaled = table.copy()
    scaled.data /= np.repeat(np.where(totals, totals, 1), np.diff(table.indptr))
    return scaled


def unit_rows(table: Matrix) -> Matrix:
    return scale_rows(table, np.sqrt(table.multiply(table).sum(axis=1)))


def transitions(relations: pl.DataFrame, size: int) -> Matrix:
    """The chance of each step, for a walker who follows any link in either direction."""
    links = matrix(relations["source"].to_numpy(), relations["target"].to_numpy(), 1, (size, size))
    links = (links + links.T).sign().tocsr()
    return scale_rows(links, links.sum(axis=1))


def personalised_pagerank(seeds: Matrix, step: Matrix, *, steps: int, damping: float, floor: float) -> Matrix:
    """The power method for Haveliwala's (2002) r = (1 - d) s + d r P, started at s and stopped early.

    Shares under `floor` are dropped at each step, which keeps the rows sparse.
    """
    step = step * np.float32(damping)
    parts = []
    for start in range(0, max(seeds.shape[0], 1), WALK_BATCH):
        rank = batch = seeds[start : start + WALK_BATCH]
        restart = batch * np.float32(1 - damping)
        for _ in range(steps):
            rank = rank @ step
            rank.data[rank.data < floor] = 0
            rank.eliminate_zeros()
            rank = rank + restart
        parts.append(rank)
    return sparse.vstack(parts, format="csr")


def cosines(vectors: Matrix, a: Ints, b: Ints) -> NDArray[np.float64]:
    """The cosine of rows `a` and `b`, pair by pair, or NaN where one is empty."""
    unit = unit_rows(vectors.astype(np.float64))
    (left, i), (right, j) = np.unique(a, return_inverse=True), np.unique(b, return_inverse=True)
    if len(left) * len(right) <= 16 * len(a):  # most pairs are wanted, so one product is cheapest
        values = (unit[left] @ unit[right].T).toarray()[i, j]
    else:
        unit.sort_indices()
        batches = (slice(start, start + WALK_BATCH) for start in range(0, len(a), WALK_BATCH))
        values = np.concatenate([unit[a[batch]].multiply(unit[b[batch]]).sum(axis=1) for batch in batches])
    known = np.diff(unit.indptr) > 0
    return np.where(known[a] & known[b], np.minimum(values, 1), np.nan)
