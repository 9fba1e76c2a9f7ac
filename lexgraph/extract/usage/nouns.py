"""Each noun's determiner, number, preposition and case, as a dictionary would give them."""

from functools import cached_property

import numpy as np
import polars as pl

from lexgraph import languages
from lexgraph.extract.syntax.clauses import DATIVE, OBLIQUE, ClauseRules, Clauses
from lexgraph.extract.syntax.dependencies import Found
from lexgraph.linguistics.coded import VALUE, Coded, Mask, Rows, picked

ARTICLE = pl.Enum(["none", "indefinite", "definite", "possessive", "other"])
NUMBER = pl.Enum(["singular", "plural"])
CASE = pl.Enum(["Nom", "Acc", *languages.load().grammar.oblique_cases])
NONE, INDEFINITE, DEFINITE, POSSESSIVE, ANOTHER = range(5)

_GOVERNING = ("verb_object", "verb_prep_noun", "adjective_noun", "preposition_noun")


class Nouns(ClauseRules):
    def __init__(self, clauses: Clauses) -> None:
        super().__init__(clauses)
        trees = self.trees
        self.possessor = trees.related("nmod:poss", "det:poss") & trees.before_head
        self.possessor |= trees.related("det") & trees.featuring("Poss", "Yes")
        self.plural = trees.plural.copy()
        if not self.grammar.nouns_have_case:
            unsure = np.flatnonzero(self.words.noun & ~trees.featuring("Number"))
            self.plural[unsure] = (trees.lower[unsure] != self.words.key[unsure]).to_numpy()
        self.determiner = self._determiners()
        self.article = self._kinds_of_article()
        self._drop_foreign_determiners()

    def _determiners(self) -> Rows:
        """In "todo lo que esté en su mano", only what follows the preposition is the noun's."""
        trees, opening = self.trees, self.clauses.marker_row[self.trees.head]
        outside = (trees.row < opening) & (opening < trees.head) & (trees.head[opening] == trees.head)
        return trees.child((self.possessor | trees.labelled("det") | trees.related("nummod")) & ~outside)

    def _listed(self, kind: str) -> Mask:
        return self.trees.lower.among(self.grammar.articles.get(kind, []))

    def _kinds_of_article(self) -> Rows:
        """A noun without a determiner may be definite by its own ending, or its adjective's: "силният дъжд"."""
        trees, determiner, definite = self.trees, self.determiner, self.trees.featuring("Definite", "Def")
        kinds = {
            POSSESSIVE: self.possessor[determiner],
            DEFINITE: (self._listed("definite") | definite)[determiner],
            INDEFINITE: self._listed("indefinite")[determiner],
            ANOTHER: determiner != trees.nobody,
        }
        by_ending = np.where(definite | trees.has(definite & trees.related("amod")), DEFINITE, NONE)
        return np.select(list(kinds.values()), list(kinds), by_ending)

    def _drop_foreign_determiners(self) -> None:
        """*Which* is no article, and that of "a few weeks" or "una atención especial" is owed to the adjective."""
        trees = self.trees
        singular = self._listed("indefinite") & ~trees.plural
        stray = self.plural & singular[self.determiner] & (self.determiner < trees.row - 1)
        self.determiner[stray], self.article[stray] = trees.nobody, ANOTHER
        self.determiner[trees.featuring("PronType", "Int")[self.determiner]] = trees.nobody
        owed = self.words.key.among(self.grammar.mass_nouns) & trees.governs("amod", "acl") & ~self.plural
        owed &= self.article == INDEFINITE
        self.determiner[owed], self.article[owed] = trees.nobody, NONE

    @cached_property
    def undetermined(self) -> Mask:
        """Singular nouns without a determiner. Unlike the `bare` ones of `Clauses`, they may have an adjective."""
        return np.asarray((self.article == NONE) & ~self.plural)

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

    @cached_property
    def person(self) -> Mask:
        trees, grammar = self.trees, self.grammar
        speaker = trees.tagged("PRON") & trees.featuring("Person", "1", "2")
        title = self.words.title
        named = trees.tagged("PROPN") & (trees.follows(title) | trees.related("iobj"))
        return speaker | title | named | trees.written(grammar.people)

    def slots(self, rows: Rows, role: str) -> pl.Series:
        """What a dictionary writes for some nouns or pronouns in a role of `Grammar.slots`: *sth* or *sb*."""
        slots = self.grammar.slots
        thing = slots["thing"]
        person = slots.get(role) or slots.get("person", thing)
        # Most recipients are persons, whether the language's list has them or not.
        names = pl.Series([None, f"{person}/{thing}" if role == "recipient" else thing, person])
        return picked(names, (rows != self.trees.nobody) * (1 + self.person[rows]))

    def governed(self, found: Found) -> Rows:
        """The noun of the prepositional phrase that follows the pair: "pay attention *to detail*"."""
        trees, clauses, base = self.trees, self.clauses, found.base
        if found.relation not in _GOVERNING:
            return np.full(len(base), trees.nobody)
        attached = self._first_phrase[base]
        # Any noun can have a genitive. It belongs to "take care of" and to "a wide range of things".
        governs = clauses.bare[base] & (found.relation != "adjective_noun")
        counted = self.words.noun & self.plural & (self.article == NONE)
        governs |= counted[attached] & (self.article[base] <= INDEFINITE) & ~self.plural[base]
        governs |= self.words.key.among(self.grammar.relational_nouns)[base]
        governs |= found.relation == "preposition_noun"  # "at the expense of"
        genitive = clauses.marker.among(self.grammar.genitive_prepositions)
        attached = np.where(genitive[attached] & ~governs, trees.nobody, attached)
        if found.relation in ("adjective_noun", "preposition_noun"):
            return attached
        keys = self._phrases_of_verbs
        following = keys[np.searchsorted(keys, found.collocate << 32 | base, side="right")]
        beside = np.where(following >> 32 == found.collocate, following & 0xFFFFFFFF, trees.nobody)
        phrase = np.where(attached != trees.nobody, attached, beside)
        site = base if found.marked is None else found.marked
        repeated = clauses.marker.hashes[phrase] == clauses.marker.hashes[site]
        return np.where(repeated, trees.nobody, phrase)

    @cached_property
    def _first_phrase(self) -> Rows:
        return self.trees.child(self.trees.related("nmod") & self.clauses.marked & self.trees.after_head)

    @cached_property
    def _phrases_of_verbs(self) -> Rows:
        """Sorted keys: a verb in the upper half of the bits, and the noun of one of its phrases in the lower."""
        role, verb, word, site, _ = self.clauses.arguments
        own = self.clauses.marked[site] & (self.trees.head[site] == verb) & (site == word)
        own &= np.isin(role, (OBLIQUE, DATIVE))
        return np.append(np.sort(verb[own] << 32 | site[own]), np.iinfo(np.intp).max)
