"""Each noun's determiner, number, preposition and case, as a dictionary would give them."""

from functools import cached_property

import numpy as np
import polars as pl

from lexgraph import languages
from lexgraph.corpus.batch import Rows
from lexgraph.corpus.trees import VALUE, Coded
from lexgraph.extract.syntax.clauses import DATIVE, OBLIQUE, Clauses
from lexgraph.extract.syntax.dependencies import Found

ARTICLE = pl.Enum(["none", "indefinite", "definite", "possessive", "other"])
NUMBER = pl.Enum(["singular", "plural"])
CASE = pl.Enum(["Nom", "Acc", *languages.load().grammar.oblique_cases])
NONE, INDEFINITE, DEFINITE, POSSESSIVE, ANOTHER = range(5)

_GOVERNING = ("verb_object", "verb_prep_noun", "adjective_noun")


class Nouns:
    def __init__(self, clauses: Clauses) -> None:
        self.clauses, self.words, self.grammar = clauses, clauses.words, clauses.grammar
        self.trees = t = clauses.trees
        possessor = t.related("nmod:poss", "det:poss") & (t.row < t.head)
        possessor |= t.related("det") & t.featuring("Poss", "Yes")
        determiner = possessor | t.deprel.among(["det"]) | t.related("nummod")
        # In "todo lo que esté en su mano", only what follows the preposition is the noun's.
        opening = clauses.marker_row[t.head]
        determiner &= ~((t.row < opening) & (opening < t.head) & (t.head[opening] == t.head))
        self.determiner = t.child(determiner)
        kinds = {
            POSSESSIVE: possessor,
            DEFINITE: t.lower.among(self.grammar.articles.get("definite", []))
            | t.featuring("Definite", "Def"),
            INDEFINITE: t.lower.among(self.grammar.articles.get("indefinite", [])),
            ANOTHER: determiner,
        }
        self.article = np.select(list(kinds.values()), list(kinds), NONE)[self.determiner]
        suffixed = t.featuring("Definite", "Def")
        self.article[(self.article == NONE) & (suffixed | t.has(suffixed & t.related("amod")))] = DEFINITE
        self.plural = t.featuring("Number", "Plur").copy()
        if not self.grammar.nouns_have_case:
            unsure = np.flatnonzero(self.words.noun & ~t.featuring("Number"))
            self.plural[unsure] = (t.lower[unsure] != self.words.key[unsure]).to_numpy()
        # "a few weeks": the article is not the noun's.
        singular = t.lower.among(self.grammar.articles.get("indefinite", [])) & ~t.featuring("Number", "Plur")
        stray = self.plural & singular[self.determiner] & (self.determiner < t.row - 1)
        self.determiner[stray], self.article[stray] = t.nobody, ANOTHER
        asking = t.featuring("PronType", "Int")[self.determiner]
        self.determiner[asking] = t.nobody
        # In "prestar una atención especial", the article is owed to the adjective.
        owed = self.words.key.among(self.grammar.mass_nouns) & t.has(t.related("amod", "acl")) & ~self.plural
        owed &= self.article == INDEFINITE
        self.determiner[owed], self.article[owed] = t.nobody, NONE
        self.possessor = possessor

    @cached_property
    def articles(self) -> Coded:
        t = self.trees
        rows = np.flatnonzero(self.possessor & bool(self.grammar.possessive))
        shown = t.lower.map(pl.when(VALUE.str.contains(r"\d")).then(pl.lit("N")).otherwise(VALUE))
        return shown.put(rows, pl.repeat(self.grammar.possessive, len(rows), dtype=pl.String, eager=True))

    @cached_property
    def markers(self) -> Coded:
        """A contraction that is left in one piece, as "zum", brings its article along. A case shows in the noun."""
        t, c = self.trees, self.clauses
        contracted = t.lower.among(self.grammar.markers)[c.marker_row] & (self.determiner == t.nobody)
        return c.marker.unless(contracted | c.case_marked, t.lower.at(c.marker_row))

    @cached_property
    def cases(self) -> Coded:
        t = self.trees
        stated = VALUE.str.extract(rf"(?:^|\|)Case=({'|'.join(CASE.categories)})(?:\||$)")
        cases = t.feats.map(stated)
        known = np.where(cases.where(VALUE.is_null()), t.child(t.related("det")), t.row)
        return cases.at(known if self.grammar.nouns_have_case else np.full_like(known, t.nobody))

    def governed(self, found: Found) -> Rows:
        """The noun of the prepositional phrase that follows the pair: "pay attention *to detail*"."""
        t, c, base = self.trees, self.clauses, found.base
        if found.relation not in _GOVERNING:
            return np.full(len(base), t.nobody)
        attached = t.child(t.related("nmod") & c.marked & (t.row > t.head))[base]
        # Any noun can have a genitive. It belongs to "take care of" and to "a wide range of things".
        governs = c.bare[base] & (found.relation != "adjective_noun")
        counted = self.words.noun & self.plural & (self.article == NONE)
        governs |= counted[attached] & (self.article[base] <= INDEFINITE) & ~self.plural[base]
        governs |= self.words.key.among(self.grammar.relational_nouns)[base]
        genitive = c.marker.among(self.grammar.genitive_prepositions)
        attached = np.where(genitive[attached] & ~governs, t.nobody, attached)
        if found.relation == "adjective_noun":
            return attached
        a = c.arguments
        oblique = np.isin(a.role, (OBLIQUE, DATIVE)) & c.marked[a.site] & (t.head[a.site] == a.predicate)
        oblique &= a.site == a.word
        keys = np.append(np.sort(a.predicate[oblique] << 32 | a.site[oblique]), np.iinfo(np.intp).max)
        following = keys[np.searchsorted(keys, found.collocate << 32 | base, side="right")]
        beside = np.where(following >> 32 == found.collocate, following & 0xFFFFFFFF, t.nobody)
        phrase = np.where(attached != t.nobody, attached, beside)
        site = base if found.marked is None else found.marked
        repeated = c.marker.hashes[phrase] == c.marker.hashes[site]
        return np.where(repeated, t.nobody, phrase)
