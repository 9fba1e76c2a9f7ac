"""Each noun's determiner, number, preposition and case, as a dictionary would give them."""

from functools import cached_property

import numpy as np
import polars as pl

from lexgraph import languages
from lexgraph.extract.syntax.clauses import DATIVE, OBLIQUE, ClauseRules, Clauses
from lexgraph.extract.syntax.dependencies import Found
from lexgraph.linguistics.coded import VALUE, Coded, Rows

ARTICLE = pl.Enum(["none", "indefinite", "definite", "possessive", "other"])
NUMBER = pl.Enum(["singular", "plural"])
CASE = pl.Enum(["Nom", "Acc", *languages.load().grammar.oblique_cases])
NONE, INDEFINITE, DEFINITE, POSSESSIVE, ANOTHER = range(5)

_GOVERNING = ("verb_object", "verb_prep_noun", "adjective_noun")


class Nouns(ClauseRules):
    def __init__(self, clauses: Clauses) -> None:
        super().__init__(clauses)
        trees = self.trees
        possessor = trees.related("nmod:poss", "det:poss") & trees.before_head
        possessor |= trees.related("det") & trees.featuring("Poss", "Yes")
        determiner = possessor | trees.labelled("det") | trees.related("nummod")
        # In "todo lo que esté en su mano", only what follows the preposition is the noun's.
        opening = clauses.marker_row[trees.head]
        determiner &= ~((trees.row < opening) & (opening < trees.head) & (trees.head[opening] == trees.head))
        self.determiner = trees.child(determiner)
        kinds = {
            POSSESSIVE: possessor,
            DEFINITE: trees.lower.among(self.grammar.articles.get("definite", []))
            | trees.featuring("Definite", "Def"),
            INDEFINITE: trees.lower.among(self.grammar.articles.get("indefinite", [])),
            ANOTHER: determiner,
        }
        self.article = np.select(list(kinds.values()), list(kinds), NONE)[self.determiner]
        suffixed = trees.featuring("Definite", "Def")
        self.article[(self.article == NONE) & (suffixed | trees.has(suffixed & trees.related("amod")))] = (
            DEFINITE
        )
        self.plural = trees.plural.copy()
        if not self.grammar.nouns_have_case:
            unsure = np.flatnonzero(self.words.noun & ~trees.featuring("Number"))
            self.plural[unsure] = (trees.lower[unsure] != self.words.key[unsure]).to_numpy()
        # "a few weeks": the article is not the noun's.
        singular = trees.lower.among(self.grammar.articles.get("indefinite", [])) & ~trees.plural
        stray = self.plural & singular[self.determiner] & (self.determiner < trees.row - 1)
        self.determiner[stray], self.article[stray] = trees.nobody, ANOTHER
        asking = trees.featuring("PronType", "Int")[self.determiner]
        self.determiner[asking] = trees.nobody
        # In "prestar una atención especial", the article is owed to the adjective.
        owed = self.words.key.among(self.grammar.mass_nouns) & trees.governs("amod", "acl") & ~self.plural
        owed &= self.article == INDEFINITE
        self.determiner[owed], self.article[owed] = trees.nobody, NONE
        self.possessor = possessor

    @cached_property
    def articles(self) -> Coded:
        trees = self.trees
        rows = np.flatnonzero(self.possessor & bool(self.grammar.possessive))
        shown = trees.lower.map(pl.when(VALUE.str.contains(r"\d")).then(pl.lit("N")).otherwise(VALUE))
        return shown.put(rows, self.grammar.possessive)

    @cached_property
    def markers(self) -> Coded:
        """A contraction that is left in one piece, as "zum", brings its article along. A case shows in the noun."""
        trees, clauses = self.trees, self.clauses
        contracted = trees.lower.among(self.grammar.markers)[clauses.marker_row] & (
            self.determiner == trees.nobody
        )
        return clauses.marker.unless(contracted | clauses.case_marked, trees.lower.at(clauses.marker_row))

    @cached_property
    def cases(self) -> Coded:
        trees = self.trees
        stated = VALUE.str.extract(rf"(?:^|\|)Case=({'|'.join(CASE.categories)})(?:\||$)")
        cases = trees.feats.map(stated)
        known = np.where(cases.where(VALUE.is_null()), trees.dependent("det"), trees.row)
        return cases.at(known if self.grammar.nouns_have_case else np.full_like(known, trees.nobody))

    def governed(self, found: Found) -> Rows:
        """The noun of the prepositional phrase that follows the pair: "pay attention *to detail*"."""
        trees, clauses, base = self.trees, self.clauses, found.base
        if found.relation not in _GOVERNING:
            return np.full(len(base), trees.nobody)
        attached = trees.child(trees.related("nmod") & clauses.marked & trees.after_head)[base]
        # Any noun can have a genitive. It belongs to "take care of" and to "a wide range of things".
        governs = clauses.bare[base] & (found.relation != "adjective_noun")
        counted = self.words.noun & self.plural & (self.article == NONE)
        governs |= counted[attached] & (self.article[base] <= INDEFINITE) & ~self.plural[base]
        governs |= self.words.key.among(self.grammar.relational_nouns)[base]
        genitive = clauses.marker.among(self.grammar.genitive_prepositions)
        attached = np.where(genitive[attached] & ~governs, trees.nobody, attached)
        if found.relation == "adjective_noun":
            return attached
        arguments = clauses.arguments
        oblique = (
            np.isin(arguments.role, (OBLIQUE, DATIVE))
            & clauses.marked[arguments.site]
            & (trees.head[arguments.site] == arguments.predicate)
        )
        oblique &= arguments.site == arguments.word
        keys = np.append(
            np.sort(arguments.predicate[oblique] << 32 | arguments.site[oblique]), np.iinfo(np.intp).max
        )
        following = keys[np.searchsorted(keys, found.collocate << 32 | base, side="right")]
        beside = np.where(following >> 32 == found.collocate, following & 0xFFFFFFFF, trees.nobody)
        phrase = np.where(attached != trees.nobody, attached, beside)
        site = base if found.marked is None else found.marked
        repeated = clauses.marker.hashes[phrase] == clauses.marker.hashes[site]
        return np.where(repeated, trees.nobody, phrase)
