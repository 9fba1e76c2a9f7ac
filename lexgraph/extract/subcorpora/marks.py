"""Which words and collocations are mostly in one part of the corpus, and which rise or fall over time.

Words come in clumps, so the unit of both tests is the document. Each test keeps the share of false findings under
`RISK` (Benjamini and Hochberg 1995): if the metadata has nothing to do with the text, that is the chance of any.
"""

from typing import Any, NamedTuple

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy import sparse, special

from lexgraph.extract import measures
from lexgraph.extract.subcorpora import occurrences
from lexgraph.io.metadata import PERIODS

Floats = NDArray[np.float64]

RISK = 0.025
"""For each of the two tests."""
FEWEST_DOCUMENTS = 5
MOSTLY_RATIO = 3
"""What is mostly in a part is also so many times as frequent there as elsewhere."""
TREND_RATIO = 2
"""What rises is so many times as frequent in the later half of the dated documents as in the earlier."""
LENGTHS, LENGTH_STEP = 5, 3
"""So many classes of length are told apart, each so many times as long as the one before."""


class _Time(NamedTuple):
    """A row for each document."""

    lengths: Floats
    """1 in the column for its length, if it is dated."""
    scores: Floats
    """The share of the documents that are earlier, less the mean for its length."""
    late: NDArray[np.bool_]

    @classmethod
    def of(cls, periods: pl.DataFrame, words: Floats) -> "_Time":
        periods = periods.unique("row", keep="none").sort("row")
        periods = periods.filter(pl.lit(pl.Series(words)).gather("row") > 0, pl.n_unique("value") > 1)
        rows = periods["row"].to_numpy()
        lengths, share = np.zeros((len(words), LENGTHS)), np.zeros(len(words))
        if len(rows):
            steps = np.log(words[rows] / np.median(words[rows])) / np.log(LENGTH_STEP) + LENGTHS // 2
            lengths[rows, steps.round().clip(0, LENGTHS - 1).astype(int)] = 1
            dates = periods["value"].str.replace(r"^([0-9]{3}(?:[^0-9]|$))", "0${1}")  # 950 is before 1050
            share[rows] = (dates.rank().to_numpy() - 0.5) / len(rows)
        means = share @ lengths / np.maximum(lengths.sum(axis=0), 1)
        return cls(lengths, share - lengths @ means, share > 0.5)


class Tally:
    """Sums up some items' counts, a segment at a time."""

    def __init__(self, items: int, portions: pl.DataFrame, facts: pl.DataFrame) -> None:
        """`facts` are those of `divisions.choose`."""
        parts = facts.select("name", "value").unique().sort(pl.all()).with_row_index("part")
        values = facts.join(parts, on=["name", "value"]).select("row", value="part")
        inside = occurrences.members(portions, values)
        sizes = inside.group_by(part="value").agg(pl.sum("words"))
        sizes = sizes.join(values.group_by(part="value").len("documents"), on="part")
        self.parts = parts.join(sizes, on="part").sort("part").drop("part")
        whole = occurrences.members(portions, portions.select(pl.col("row").unique(), value=0))
        count, documents = portions["portion"].n_unique(), portions["row"].n_unique()
        self._part_of = _ones(inside["portion"], inside["value"], (count, parts.height))
        self._document_of = _ones(whole["portion"], whole["row"], (count, documents))
        self._holds = _ones(values["row"], values["value"], (documents, parts.height))
        self._words = np.bincount(whole["row"], whole["words"], documents).astype(np.float64)
        self._time = _Time.of(facts.filter(pl.col("name").is_in(PERIODS)), self._words)
        self.freq, self._seen = (sparse.csr_array((items, parts.height), dtype=np.int64) for _ in range(2))
        self._open = sparse.csr_array((items, documents), dtype=np.int64)
        self._counts, self._documents = np.zeros((items, 3)), np.zeros((items, 2))
        self._roots, self._rates = np.zeros((items, 1 + LENGTHS)), np.zeros((items, LENGTHS))

    def add(self, counts: sparse.csr_array, finished: NDArray[np.bool_]) -> None:
        """`counts` has items by portions. `finished` marks the documents of which no more will come."""
        self.freq += counts @ self._part_of
        y = counts @ self._document_of + self._open
        done = finished[y.indices]
        self._open = _with_values(y, y.data * ~done).copy()
        self._open.eliminate_zeros()
        y.data *= done
        time, present = self._time, _with_values(y, done)
        self._seen += present @ self._holds
        dated, everywhere = time.lengths.any(axis=1), np.ones(len(finished))
        self._counts += y @ np.column_stack([everywhere, dated, time.late])
        self._documents += present @ np.column_stack([everywhere, dated])
        if dated.any():
            rates = y.data / np.maximum(self._words, 1)[y.indices]
            self._roots += _with_values(y, np.sqrt(rates)) @ np.column_stack([time.scores, time.lengths])
            self._rates += _with_values(y, rates) @ time.lengths

    def mostly(self) -> pl.DataFrame:
        """Each `item` with a `part` that has over half of its occurrences and of its documents.

        The test is binomial: whether so many of its documents would be in the part by chance. A long document is
        likelier to have any item, so the chance is the part's share of the documents or of the words, if greater.
        """
        total, documents = self._counts[:, 0], self._documents[:, 0]
        seen = self._seen.tocoo()
        item, part, inside = seen.row, seen.col, seen.data
        freq = np.asarray(self.freq[item, part] if len(item) else np.zeros(0)).ravel()
        share = (self._words @ self._holds / self._words.sum())[part]
        chance = np.maximum(share, (self.parts["documents"].to_numpy() / len(self._words))[part])
        p = special.bdtrc(inside - 1, documents[item].astype(np.int64), chance)
        marked = (2 * freq > total[item]) & (2 * inside > documents[item]) & (inside >= FEWEST_DOCUMENTS)
        marked &= freq * (1 - share) >= MOSTLY_RATIO * (total[item] - freq) * share
        tests = int((documents >= FEWEST_DOCUMENTS).sum()) * self.parts.height
        found = pl.DataFrame({"item": item, "part": part, "p": p}).filter(marked)
        found = found.filter(measures.discovered(pl.col("p"), tests, RISK)).sort("p", "part")
        # A document may have several categories. The surest speaks for them.
        name = self.parts["name"].gather(found["part"])
        return found.with_columns(name).unique(["item", "name"], keep="first").select("item", "part")

    def trends(self) -> pl.DataFrame:
        """Each `item` that is `rising`, or else falling.

        The statistic is Σ time · √rate over the documents, and the root damps a document that dwells on the item.
        It is held against its variance when dates are permuted among documents of like length (Mantel 1963).
        """
        time, tested = self._time, np.flatnonzero(self._documents[:, 1] >= FEWEST_DOCUMENTS)
        score, roots, rates = self._roots[tested, 0], self._roots[tested, 1:], self._rates[tested]
        sizes = time.lengths.sum(axis=0)
        # Where few documents differ in date the tail is heavier than normal, so take no less than untied dates have.
        spread = np.maximum(time.scores**2 @ time.lengths / np.maximum(sizes - 1, 1), 1 / 12)
        variance = (rates - roots**2 / np.maximum(sizes, 1)) @ spread
        z = score / np.sqrt(np.maximum(variance, 1e-12))
        _, freq, late = self._counts[tested].T
        later = late * (self._words @ (time.lengths.any(axis=1) & ~time.late))
        earlier = (freq - late) * (self._words @ time.late)
        marked = np.where(z > 0, later >= TREND_RATIO * earlier, earlier >= TREND_RATIO * later)
        found = pl.DataFrame({"item": tested, "rising": z > 0, "p": 2 * special.ndtr(-abs(z))}).filter(marked)
        return found.filter(measures.discovered(pl.col("p"), len(tested), RISK)).drop("p")


def _with_values(matrix: sparse.csr_array, values: NDArray[Any]) -> sparse.csr_array:
    return sparse.csr_array((values, matrix.indices, matrix.indptr), matrix.shape)


def _ones(rows: pl.Series, columns: pl.Series, shape: tuple[int, int]) -> sparse.csr_array:
    places = rows.to_numpy().astype(np.int32), columns.to_numpy().astype(np.int32)
    return sparse.csr_array((np.ones(len(rows), np.int64), places), shape)
