"""Words beyond the pair that its wording may need: *no* cabe duda, en *gran* medida, llevar *a cabo* algo.

One instance cannot tell whether such a word is fixed. So its wording is kept in parts, and `settled` shows the
optional ones that the pair's instances agree on.
"""

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

import numpy as np
import polars as pl

from lexgraph.extract.syntax.clauses import DATIVE, OBJECT, OBLIQUE, ClauseRules
from lexgraph.linguistics.coded import Mask, Rows, joined, mix, picked

KINDS = ("negator", "modifier", "gap", "object", "complement")
"""A `gap` stands for words that are always there, but not always the same: "de forma …", "a study shows …".
An `object` is the open slot of "take sth into account"."""
OPTIONAL = pl.Enum([*KINDS, "lost_article"])
"""A `lost_article` is one that a headline left out. The noun's other uses decide on it."""


class Part(NamedTuple):
    """One place in the wordings of some instances. A text is null for those that have nothing there."""

    plain: pl.Series | None
    kind: str | None = None
    fixed: pl.Series | None = None
    """What stands there instead, if the pair's word of that kind proves to be fixed."""

    def only(self, wanted: Mask) -> "Part":
        nothing = pl.Series([None], dtype=pl.String)
        plain, fixed = (
            None if text is None else text.zip_with(pl.Series(wanted), nothing)
            for text in (self.plain, self.fixed)
        )
        return Part(plain, self.kind, fixed)


def assembled(relations: Iterable[list[Part]]) -> tuple[pl.DataFrame, pl.DataFrame]:
    """Each instance's plain `wording`, and the parts, in order, of each `row` that has an optional one.

    `core` is the hash of the wording, and `whole` tells apart those that differ in an optional part.
    """
    wordings, wholes, tables, first_row = [], [], [], 0
    for parts in relations:
        wordings.append(plain := joined(part.plain for part in parts if part.plain is not None))
        optional = [part.fixed.is_not_null().to_numpy() for part in parts if part.fixed is not None]
        rows = np.flatnonzero(np.any(optional, axis=0))
        nothing = pl.Series(dtype=pl.String).extend_constant(None, len(rows))
        texts = {
            "plain": pl.concat(nothing if part.plain is None else picked(part.plain, rows) for part in parts),
            "fixed": pl.concat(nothing if part.fixed is None else picked(part.fixed, rows) for part in parts),
        }
        kind = picked(
            pl.Series([part.kind for part in parts], dtype=OPTIONAL), np.arange(len(parts)).repeat(len(rows))
        )
        tables.append(
            pl.DataFrame(
                {"row": np.tile(rows + first_row, len(parts)).astype(np.uint32), "kind": kind, **texts}
            )
        )
        wholes.append(np.zeros(len(plain), np.uint64))
        wholes[-1][rows] = mix(*texts["fixed"].hash().to_numpy().reshape(len(parts), len(rows)))
        first_row += len(plain)
    wording = pl.concat(wordings, rechunk=True)
    stated = pl.concat(tables, rechunk=True).filter(pl.any_horizontal(pl.col("plain", "fixed").is_not_null()))
    return pl.DataFrame({"wording": wording, "core": wording.hash(), "whole": np.concatenate(wholes)}), stated


def settled(pairs: pl.DataFrame, parts: pl.DataFrame) -> pl.DataFrame:
    """Add to the `wording` of each `row` the optional parts for which the column of their kind is true."""
    kept = pl.any_horizontal((pl.col("kind") == kind) & pl.col(kind) for kind in OPTIONAL.categories)
    shown = parts.join(pairs, on="row", maintain_order="left").with_columns(
        text=pl.coalesce(pl.when(kept).then("fixed"), "plain")
    )
    whole = shown.group_by("pair").agg(whole=pl.col("text").str.join(" "))
    wording = pl.coalesce("whole", "wording").str.replace_all(" {2,}", " ").str.strip_chars(" ")
    return pairs.join(whole, on="pair", how="left").select("pair", "complement_word", wording=wording)


class FixedWords(ClauseRules):
    """For each word, the row of its word of each kind."""

    @cached_property
    def _negative(self) -> Mask:
        return self.trees.lower.among(self.grammar.negators)

    @cached_property
    def unlisted(self) -> Mask:
        """Words that are listed in no pair, such as *pct* and *mln*, are no fixed part of one either."""
        entries = [entry["word"] for entry in self.grammar.unlisted if set(entry) == {"word"}]
        return self.words.key.among([word for entry in entries for word in entry])

    @cached_property
    def negator(self) -> Rows:
        trees = self.trees
        own = trees.child(
            self._negative & ~trees.related("det", "case", "discourse", "conj", "parataxis", "fixed")
        )
        return np.where(trees.related("cop"), own[trees.head], own)

    @cached_property
    def denied(self) -> Mask:
        """Nouns with a negative determiner: "keinen Sinn"."""
        return self.trees.has(self._negative & self.trees.related("det"))

    @cached_property
    def modifier(self) -> Rows:
        """The word that is bound closest to each noun: "*interest* rates", "*close* attention", "ligne *de compte*"."""
        trees = self.trees
        near = (np.abs(trees.head - trees.row) <= 2) & ~trees.governs("obl", "nmod")
        adjective = trees.related("amod") & (
            near | self.words.key.among(self.grammar.manner_nouns)[trees.head]
        )
        compound = self._attribute & self.words.noun & (np.abs(trees.head - trees.row) == 1)
        # "Mad cow disease" is neither a mad disease nor a cow disease.
        stacked = trees.has((adjective | compound) & trees.follows(adjective | compound))
        closest = trees.either(trees.child(compound), trees.either(trees.child(adjective), self._tail))
        unfit = stacked & ~self.words.key.among(self.grammar.manner_nouns) | self.unlisted[closest]
        return np.where(unfit, trees.nobody, closest)

    @cached_property
    def _complete(self) -> Mask:
        """Words that need nothing but their preposition."""
        trees = self.trees
        return ~trees.has(~trees.related("case", "punct")) & ~trees.follows(self.hyphen)

    @cached_property
    def hyphen(self) -> Mask:
        return self.trees.form.among(["-"])

    @cached_property
    def _attribute(self) -> Mask:
        return self.trees.related("amod", "compound", "nmod") & self._complete & ~self.clauses.marked

    @cached_property
    def _tail(self) -> Rows:
        """The last word of "balance of payments"."""
        trees = self.trees
        genitive = self.clauses.marker.among(self.grammar.genitive_prepositions) & (
            trees.head == trees.row - 2
        )
        return trees.child(genitive & self.words.noun & self._complete & ~self.clauses.conjunct)

    def outer(self, noun: Rows, attribute: Rows) -> Rows:
        """The word that continues a term: "*gross* domestic product", "*long*-term debt", "wide range *of goods*"."""
        trees, step = self.trees, np.sign(attribute - noun)
        word = attribute + step
        word = np.minimum(word + step * self.hyphen[word], trees.nobody)
        continues = self._attribute[word] & ((trees.head[word] == noun) | (trees.head[word] == attribute))
        alone = ~trees.mask(trees.head)[attribute] & (attribute < noun)
        word = np.where(continues, word, np.where(alone, self._tail[noun], trees.nobody))
        return np.where(attribute == noun + step, word, trees.nobody)

    @cached_property
    def objects(self) -> Rows:
        """Each verb's direct object. Some treebanks also call a reflexive pronoun one."""
        return self._arguments(
            OBJECT, self.words.reflexive[self.clauses.arguments.predicate] == self.trees.nobody
        )

    @cached_property
    def recipients(self) -> Rows:
        return self._arguments(DATIVE, ~self.clauses.marked[self.clauses.arguments.site])

    def _arguments(self, role: int, wanted: Mask) -> Rows:
        arguments = self.clauses.arguments
        wanted = (
            wanted & (arguments.role == role) & (arguments.word != self.words.reflexive[arguments.predicate])
        )
        return self.trees.links(arguments.predicate[wanted], arguments.word[wanted])

    @cached_property
    def complement(self) -> Rows:
        """The nearest noun that can make an idiom with a verb or a noun: "into account", "en marcha"."""
        trees, clauses, arguments = self.trees, self.clauses, self.clauses.arguments
        # "zur Verfügung" is as fixed as a bare noun.
        fused = np.append((trees.tokens["written"] == "").to_numpy(), False) & trees.related("det")
        plain = self.words.noun & ~trees.plural & ~trees.governs("amod") & ~self.unlisted
        plain &= ~trees.governs("compound") & ~self.words.key.among(
            self.grammar.forms_of_address + self.grammar.time_nouns
        )
        bare = plain & clauses.bare
        fixed = (arguments.role == OBJECT) & (bare & ~clauses.marked)[arguments.site]
        fixed &= arguments.plain | trees.governs("expl:pass")[arguments.predicate]
        fixed |= (arguments.role == OBLIQUE) & (
            bare | plain & (trees.has(fused) | trees.related("compound"))
        )[arguments.site]
        after_noun = bare & trees.related("compound", "nmod") & self.words.noun[trees.head]
        after_noun &= clauses.marked & (clauses.marker_row == trees.head + 1)
        rows = np.append(
            arguments.site[fixed & (trees.head[arguments.site] == arguments.predicate)],
            np.flatnonzero(after_noun),
        )
        rows = rows[np.lexsort((rows, -np.abs(rows - trees.head[rows])))]
        return trees.links(trees.head[rows], rows)
