"""Columns of strings as codes into their distinct values, so that string work is done once for each value."""

from collections.abc import Callable, Collection, Hashable, Iterable
from functools import cached_property

import numpy as np
import polars as pl
from numpy.typing import ArrayLike, NDArray

Mask = NDArray[np.bool_]
Rows = NDArray[np.intp]
Hashes = NDArray[np.uint64]

VALUE = pl.col("value")


def rewritten(text: pl.Expr, rewrites: list[tuple[str, str]]) -> pl.Expr:
    for pattern, replacement in rewrites:
        text = text.str.replace_all(pattern, replacement)
    return text


def picked(values: pl.Series, places: Rows | Mask) -> pl.Series:
    """`values.gather(places)`, without the query plan that makes it several times as slow."""
    return values[pl.Series(places.astype(np.uint32))]


def joined(texts: Iterable[pl.Series]) -> pl.Series:
    table = pl.DataFrame({str(place): text for place, text in enumerate(texts)})
    return table.select(pl.concat_str(pl.all(), separator=" ", ignore_nulls=True)).to_series()


def mix(*columns: NDArray[np.integer]) -> Hashes:
    """One 64-bit hash for each row of several integer columns."""
    mixed = np.ones(len(columns[0]), np.uint64)
    for column in columns:
        mixed += column.view(np.uint64) if column.itemsize == 8 else column.astype(np.uint64)
        mixed *= np.uint64(0x9E3779B97F4A7C15)
        mixed ^= mixed >> np.uint64(29)
    return mixed


def numbered(hashes: Hashes) -> tuple[Rows, Rows]:
    """A row of each distinct hash, and each row's place among those.

    A hash's leading bits choose a slot, which one hash wins. Only the few that lose have to be sorted.
    """
    bits = max(len(hashes).bit_length() - 1, 1)
    slots = (hashes >> np.uint64(64 - bits)).view(np.int64)
    table = np.full(1 << bits, -1, np.int32)
    table[slots] = np.arange(len(hashes), dtype=np.int32)
    taken = np.flatnonzero(table >= 0)
    rows = table[taken].astype(np.intp)
    table[taken] = np.arange(len(taken))
    places = table.take(slots, mode="clip").astype(np.intp)
    lost = np.flatnonzero(hashes[rows].take(places, mode="clip") != hashes)
    further, numbers = np.unique(hashes[lost], return_inverse=True)
    places[lost] = len(rows) + numbers
    rows = np.append(rows, np.zeros(len(further), np.intp))
    rows[places[lost]] = lost
    return rows, places


class Coded:
    """It never changes, so the answers to tests are kept. They are read-only."""

    def __init__(self, values: pl.Series, codes: Rows) -> None:
        self.values, self.codes = values, codes
        self._answers: dict[Hashable, Mask] = {}

    @classmethod
    def of(cls, column: pl.Series) -> "Coded":
        """The column, and a null after its last row."""
        column = column.alias("value").extend_constant(None, 1)
        rows, codes = numbered(column.hash().to_numpy())
        return cls(picked(column, rows).rechunk(), codes)

    def evaluate(self, expression: pl.Expr) -> pl.Series:
        return self.values.to_frame("value").select(expression.alias("value")).to_series()

    def _answer(self, question: Hashable, verdicts: Callable[[], ArrayLike]) -> Mask:
        if question not in self._answers:
            self._answers[question] = self._spread(np.asarray(verdicts(), bool))
            self._answers[question].flags.writeable = False
        return self._answers[question]

    def _spread(self, verdicts: Mask) -> Mask:
        wanted = np.flatnonzero(verdicts)
        if len(wanted) > 6:
            return verdicts.take(self.codes, mode="clip")
        # Comparing narrow codes is some twenty times as fast as looking each one up.
        found = np.zeros(len(self.codes), bool)
        for code in wanted.tolist():
            found |= self._narrow == code
        return found

    @cached_property
    def _narrow(self) -> NDArray[np.integer]:
        return self.codes.astype(np.min_scalar_type(len(self.values)))

    def where(self, test: pl.Expr) -> Mask:
        return self._spread(self.evaluate(test.fill_null(False)).to_numpy())

    def satisfying(self, test: Callable[..., bool], *arguments: Hashable) -> Mask:
        """The rows whose value passes a test in Python, which is for columns that have few values."""
        return self._answer(
            (test, arguments),
            lambda: [value is not None and test(value, *arguments) for value in self.values.to_list()],
        )

    def matching(self, pattern: str) -> Mask:
        return self._answer(pattern, lambda: self.evaluate(VALUE.str.contains(pattern).fill_null(False)))

    def among(self, wanted: Collection[str]) -> Mask:
        def listed() -> Mask:
            # Unlike `np.isin`, this does not sort the many values.
            hashes = np.sort(pl.Series(list(wanted), dtype=pl.String).hash().to_numpy())
            nearest = hashes.take(hashes.searchsorted(self._value_hashes), mode="clip")
            return np.asarray(nearest == self._value_hashes)

        return self._answer(tuple(wanted), listed if wanted else list)

    def map(self, expression: pl.Expr) -> "Coded":
        return Coded(self.evaluate(expression), self.codes)

    def compact(self) -> "Coded":
        """With each value once. `put` and `unless` repeat values, and each test reads them all."""
        distinct = Coded.of(self.values)
        return Coded(distinct.values, distinct.codes[self.codes])

    def rewrite(self, rows: Rows, expression: pl.Expr) -> "Coded":
        return self.put(rows, self[rows].to_frame().select(expression).to_series())

    def at(self, rows: Rows) -> "Coded":
        return Coded(self.values, self.codes[rows])

    def hashes_at(self, rows: Rows) -> Hashes:
        return self._value_hashes[self.codes[rows]]

    def put(self, rows: Rows, strings: pl.Series | str) -> "Coded":
        """With a string for each of the rows, or one for all."""
        if not len(rows):
            return self
        strings = pl.Series("value", [strings] if isinstance(strings, str) else strings)
        codes = self.codes.copy()
        codes[rows] = len(self.values) + np.arange(len(strings))
        return Coded(pl.concat([self.values, strings], rechunk=True), codes)

    def unless(self, mask: Mask, other: "Coded") -> "Coded":
        """These strings, but `other`'s where the mask holds."""
        if not mask.any():
            return self
        codes = np.where(mask, other.codes + len(self.values), self.codes)
        return Coded(pl.concat([self.values, other.values], rechunk=True), codes)

    def __getitem__(self, rows: Rows) -> pl.Series:
        return picked(self.values, self.codes[rows])

    @cached_property
    def hashes(self) -> Hashes:
        return self._value_hashes.take(self.codes, mode="clip")

    @cached_property
    def _value_hashes(self) -> Hashes:
        return self.values.hash().to_numpy()
