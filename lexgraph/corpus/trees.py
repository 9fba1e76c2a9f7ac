"""A shard's dependency trees as arrays, so that a rule is one expression over all of its words.

Every array has one place more than there are words. That last row is *nobody*: the head of a root and
the child of a leaf. No test is true of it, so rules can follow links without checking them.
"""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

import numpy as np
import polars as pl
from numpy.typing import ArrayLike, NDArray

from lexgraph.corpus.batch import Mask, Rows, first_rows
from lexgraph.languages import casing
from lexgraph.languages.fields import Rewrites

Hashes = NDArray[np.uint64]

VALUE = pl.col("value")


def rewritten(text: pl.Expr, rewrites: Rewrites) -> pl.Expr:
    for pattern, replacement in rewrites:
        text = text.str.replace_all(pattern, replacement)
    return text


def picked(values: pl.Series, places: Rows | Mask) -> pl.Series:
    """`values.gather(places)`, without the query plan that makes it several times as slow."""
    return values[pl.Series(places.astype(np.uint32))]


@dataclass(frozen=True)
class Coded:
    """A column of strings as codes into its values, so that string work is done once for each value."""

    values: pl.Series
    codes: Rows

    @classmethod
    def of(cls, column: pl.Series) -> "Coded":
        """Several times as fast as a cast to Categorical: rows race for the slots of a hash table."""
        column = column.alias("value").extend_constant(None, 1)
        hashes = column.hash().to_numpy()
        slots = np.empty(1 << 16, np.intp)
        codes, waiting = np.empty(len(column), np.intp), np.arange(len(column))
        winners: list[Rows] = []
        while len(waiting):
            slot = (hashes >> np.uint64(16 * (len(winners) % 4))).astype(np.uint16).astype(np.intp)
            place = np.arange(len(slot))
            slots[slot] = place
            winner = slots[slot]
            won = np.flatnonzero(winner == place)
            slots[slot[won]] = np.arange(len(won)) + sum(map(len, winners))
            winners.append(waiting[won])
            codes[waiting] = slots[slot]
            lost = np.flatnonzero(hashes[winner] != hashes)
            waiting, hashes = waiting[lost], hashes[lost]
        return cls(picked(column, np.concatenate(winners)).rechunk(), codes)

    def evaluate(self, expression: pl.Expr) -> pl.Series:
        return self.values.to_frame("value").select(expression.alias("value")).to_series()

    def having(self, verdicts: ArrayLike) -> Mask:
        """Spread a verdict on each value over the rows."""
        verdicts = np.asarray(verdicts, bool)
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
        return self.having(self.evaluate(test.fill_null(False)).to_numpy())

    def among(self, wanted: Collection[str]) -> Mask:
        if not wanted:
            return np.zeros(len(self.codes), bool)
        listed, endings = _hashes_of(tuple(wanted))
        verdicts = endings.take(self._value_hashes.astype(np.uint16))
        verdicts[verdicts] = np.isin(self._value_hashes[verdicts], listed)
        return self.having(verdicts)

    def map(self, expression: pl.Expr) -> "Coded":
        return Coded(self.evaluate(expression), self.codes)

    def at(self, rows: Rows) -> "Coded":
        return Coded(self.values, self.codes[rows])

    def put(self, rows: Rows, strings: pl.Series) -> "Coded":
        if not len(rows):
            return self
        codes = self.codes.copy()
        codes[rows] = np.arange(len(self.values), len(self.values) + len(rows))
        return Coded(pl.concat([self.values, strings.alias("value")], rechunk=True), codes)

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


@cache
def _hashes_of(strings: tuple[str, ...]) -> tuple[Hashes, Mask]:
    """The hashes, and a table of their last 16 bits, which rules out nearly all other strings at once."""
    hashes = pl.Series(strings, dtype=pl.String).hash().to_numpy()
    return hashes, np.bincount(hashes.astype(np.uint16), minlength=1 << 16) > 0


@lru_cache(maxsize=1 << 14)
def _features(bundle: str | None) -> dict[str, set[str]]:
    found: dict[str, set[str]] = {}
    for name, _, values in (feature.partition("=") for feature in (bundle or "").split("|")):
        found.setdefault(name, set()).update(values.split(","))
    return found


def mix(*columns: NDArray[np.integer]) -> Hashes:
    """One 64-bit hash for each row of several integer columns."""
    mixed = np.ones(len(columns[0]), np.uint64)
    for column in columns:
        mixed += column.view(np.uint64) if column.itemsize == 8 else column.astype(np.uint64)
        mixed *= np.uint64(0x9E3779B97F4A7C15)
        mixed ^= mixed >> np.uint64(29)
    return mixed


class Trees:
    def __init__(self, tokens: pl.DataFrame, sentences: int, lang: str) -> None:
        self.tokens, self.lang = tokens, lang
        self.lowered = casing.lower(VALUE, lang)
        """`VALUE` in the small letters of the language."""
        self.nobody = tokens.height
        self.row = np.arange(self.nobody + 1)
        self.sentence = np.append(tokens["sentence"].to_numpy(), sentences).astype(np.intp)
        self.starts = first_rows(self.sentence[:-1], sentences)
        self.position = self.row - self.starts[self.sentence]
        stated = np.append(tokens["head"].fill_null(-1).to_numpy(), -1)
        self.parsed = stated >= 0
        self.head = np.where(stated > 0, self.row - self.position + stated - 1, self.nobody)
        self.form = Coded.of(tokens["form"])
        self.lower = self.form.map(self.lowered)
        self.lemma = Coded.of(tokens["lemma"])
        self.upos = Coded.of(tokens["upos"]).map(VALUE.str.to_uppercase())
        self.feats = Coded.of(tokens["feats"])
        self.deprel = Coded.of(tokens["deprel"]).map(VALUE.str.to_lowercase())
        self._deprels = [(label, label and label.partition(":")[0]) for label in self.deprel.values.to_list()]
        self._tags = self.upos.values.to_list()
        self._features = [_features(bundle) for bundle in self.feats.values.to_list()]
        self._masks: dict[tuple[str, ...], Mask] = {}

    def _remembered(self, key: tuple[str, ...], test: Callable[[], Mask]) -> Mask:
        if key not in self._masks:
            self._masks[key] = test()
            self._masks[key].flags.writeable = False
        return self._masks[key]

    def tagged(self, *tags: str) -> Mask:
        return self._remembered(
            ("upos", *tags), lambda: self.upos.having([tag in tags for tag in self._tags])
        )

    def related(self, *names: str) -> Mask:
        """Words in one of these relations to their head; `obl` includes `obl:arg`."""
        wanted = (label in names or general in names for label, general in self._deprels)
        return self._remembered(("deprel", *names), lambda: self.deprel.having(list(wanted)))

    def featuring(self, name: str, *values: str) -> Mask:
        """Words that have the feature, with one of these values if any are given."""
        wanted = (name in own and not (values and own[name].isdisjoint(values)) for own in self._features)
        return self._remembered(("feats", name, *values), lambda: self.feats.having(list(wanted)))

    @cached_property
    def lemma_or_form(self) -> Coded:
        """The lower-cased lemma as the corpus gives it, for testing function words."""
        missing = self.lemma.where(VALUE.is_null())
        missing[self.nobody] = False
        return self.lemma.map(self.lowered).unless(missing, self.lower)

    @cached_property
    def capitalised(self) -> Mask:
        """Words with a capital that is not owed to the start of a sentence or quotation."""
        opener = self.lower.where(VALUE.str.contains(r'^["“„«‘(¿¡:.!?—–-]+$'))
        return np.asarray(
            self.form.where(VALUE.str.contains(r"^\p{Lu}")) & (self.position > 0) & ~np.roll(opener, 1)
        )

    def child(self, mask: Mask) -> Rows:
        """Each word's first dependent that passes the test."""
        rows = np.flatnonzero(mask)[::-1]
        found = np.full(self.nobody + 1, self.nobody)
        found[self.head[rows]] = rows
        found[self.nobody] = self.nobody
        return found

    def has(self, mask: Mask) -> Mask:
        """Whether each word has a dependent that passes the test."""
        found = np.zeros(self.nobody + 1, bool)
        found[self.head[np.flatnonzero(mask)]] = True
        found[self.nobody] = False
        return found

    def per_sentence(self, values: NDArray[np.integer] | Mask) -> Hashes:
        """Each sentence's sum, which wraps around."""
        return np.add.reduceat(values[:-1].astype(np.uint64, copy=False), self.starts[:-1])
