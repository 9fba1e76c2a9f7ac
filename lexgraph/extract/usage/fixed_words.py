"""Words beyond the pair that its wording may need: *no* cabe duda, en *gran* medida, llevar *a cabo* algo.

One instance cannot tell whether such a word is fixed. So its wording has them all, each marked as
optional, and `settled` keeps those that the pair's instances agree on.
"""

from functools import cached_property
from typing import TypeVar

import numpy as np
import polars as pl

from lexgraph.corpus.batch import Mask, Rows
from lexgraph.extract.syntax.clauses import OBJECT, OBLIQUE, Clauses

KINDS = ("negator", "modifier", "gap", "complement")
"""A `gap` stands for words that are always there, but not always the same: "de forma …", "a study shows …"."""
OPTIONAL = (*KINDS, "lost_article")
"""A `lost_article` is one that a headline left out. The noun's other uses decide on it."""

_OPEN, _OTHERWISE, _CLOSE = "\ufdd0", "\ufdd1", "\ufdd2"  # Unicode keeps these out of texts


Text = TypeVar("Text", str, pl.Series)


def optional(kind: str, text: Text, otherwise: Text | str = "") -> Text:
    return f"{_OPEN}{OPTIONAL.index(kind)}" + text + (_OTHERWISE + otherwise + _CLOSE)


def settled(table: pl.DataFrame) -> pl.DataFrame:
    """Keep the optional parts of each `wording` for which the column of their kind is true."""
    wording = pl.col("wording")
    for number, kind in enumerate(OPTIONAL):
        part = f"{_OPEN}{number}([^{_OTHERWISE}]*){_OTHERWISE}([^{_CLOSE}]*){_CLOSE}"
        kept, dropped = (wording.str.replace_all(part, group) for group in ("${1}", "${2}"))
        table = table.with_columns(wording=pl.when(kind).then(kept).otherwise(dropped))
    return table.with_columns(_respaced(wording))


def core(wording: pl.Series) -> pl.Series:
    """The wording without any optional part."""
    plain = pl.first().str.replace_all(f"{_OPEN}[^{_OTHERWISE}]*{_OTHERWISE}|{_CLOSE}", "")
    return wording.to_frame().select(_respaced(plain)).to_series()


def _respaced(wording: pl.Expr) -> pl.Expr:
    return wording.str.replace_all(" {2,}", " ").str.strip_chars(" ")


class Companions:
    """For each word, the row of its companion of each kind."""

    def __init__(self, clauses: Clauses) -> None:
        self.clauses, self.words, self.trees = clauses, clauses.words, clauses.trees

    @cached_property
    def _negative(self) -> Mask:
        return self.trees.lower.among(self.clauses.grammar.negators)

    @cached_property
    def negator(self) -> Rows:
        t = self.trees
        own = t.child(self._negative & ~t.related("det", "case", "discourse", "conj", "parataxis", "fixed"))
        return np.where(t.related("cop"), own[t.head], own)

    @cached_property
    def denied(self) -> Mask:
        """Nouns with a negative determiner: "keinen Sinn"."""
        return self.trees.has(self._negative & self.trees.related("det"))

    @cached_property
    def modifier(self) -> Rows:
        t = self.trees
        near = (np.abs(t.head - t.row) <= 2) & ~t.has(t.related("obl", "nmod"))
        return t.child(
            t.related("amod") & (near | self.words.key.among(self.clauses.grammar.manner_nouns)[t.head])
        )

    @cached_property
    def complement(self) -> Rows:
        """The nearest noun that can make an idiom with a verb or a noun: "into account", "en marcha"."""
        t, c, a = self.trees, self.clauses, self.clauses.arguments
        # "zur Verfügung" is as fixed as a bare noun.
        fused = np.append((t.tokens["written"] == "").to_numpy(), False) & t.related("det")
        plain = self.words.noun & ~t.featuring("Number", "Plur") & ~t.has(t.related("amod"))
        plain &= ~t.has(t.related("compound")) & ~self.words.key.among(
            c.grammar.forms_of_address + c.grammar.time_nouns
        )
        bare = plain & c.bare
        fixed = (a.role == OBJECT) & (bare & ~c.marked)[a.site]
        fixed &= a.plain | t.has(t.related("expl:pass"))[a.predicate]
        fixed |= (a.role == OBLIQUE) & (bare | plain & (t.has(fused) | t.related("compound")))[a.site]
        after_noun = bare & t.related("compound", "nmod") & self.words.noun[t.head]
        after_noun &= c.marked & (c.marker_row == t.head + 1)
        rows = np.append(a.site[fixed & (t.head[a.site] == a.predicate)], np.flatnonzero(after_noun))
        rows = rows[np.lexsort((rows, -np.abs(rows - t.head[rows])))]
        nearest = np.full(t.nobody + 1, t.nobody)
        nearest[t.head[rows]] = rows
        return nearest
