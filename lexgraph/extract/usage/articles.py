"""The determiner with which a wording cites its noun: "exercer le droit" for "exercer ce droit"."""

from functools import cached_property

import numpy as np
import polars as pl

from lexgraph.extract.syntax.clauses import ClauseRules
from lexgraph.extract.syntax.dependencies import Found
from lexgraph.extract.usage.nouns import INDEFINITE, Nouns
from lexgraph.linguistics.coded import VALUE, Coded, Mask, Rows, rewritten

LONGEST_HEADLINE = 16
_CASES = {"subject_verb": "Nom", "predicative": "Nom", "verb_object": "Acc", "verb_dative": "Dat"}


class Articles(ClauseRules):
    def __init__(self, nouns: Nouns) -> None:
        super().__init__(nouns.clauses)
        self.nouns = nouns

    def cited(self, found: Found) -> pl.Series:
        grammar, noun = self.grammar, found.base
        determiner = self.nouns.determiner[noun]
        # "Another three weeks" are not "a weeks".
        singular = self.neutral.among(grammar.articles.get("indefinite", [])) & ~self.trees.plural
        counted = (self.nouns.plural & self.trees.governs("nummod"))[noun]
        articles = self.neutral[np.where(singular[determiner] & counted, self.trees.nobody, determiner)]
        if grammar.possessive:
            rows = np.flatnonzero(self._belongs_to_another(found))
            articles = articles.scatter(rows, grammar.articles["definite"][0])
            if grammar.neuter_article:
                neuter = (self.trees.featuring("Gender", "Neut") & ~self.nouns.plural)[noun[rows]]
                articles = articles.scatter(rows[neuter], grammar.neuter_article)
        if owner := grammar.slots.get("owner"):
            articles = articles.scatter(np.flatnonzero(self._not_the_subjects(found)), owner)
        if grammar.declension:
            rows, case = self._in_another_case(found)
            articles = articles.scatter(rows, self._declined(noun[rows], case)) if len(rows) else articles
        return articles

    @cached_property
    def neutral(self) -> Coded:
        """Articles in place of *this*, *each* and *my*, and of numbers."""
        grammar, shown = self.grammar, self.nouns.articles
        used = np.flatnonzero(np.bincount(shown.codes[self.nouns.determiner]))
        plain = (
            shown.values.gather(used).to_frame("value").select(rewritten(VALUE, grammar.plain_determiners))
        )
        shown = Coded(shown.values.clone().scatter(used, plain.to_series().replace("", None)), shown.codes)
        return shown.put(*self._for_numbers())

    def _for_numbers(self) -> tuple[Rows, pl.Series]:
        """A number stays, as N, only with a unit. *One* is an article, except as in "put to one side"."""
        trees, grammar, noun = self.trees, self.grammar, self.trees.head
        one = trees.lower.among(grammar.number_one) & ~self.nouns.plural[noun]
        number = trees.related("nummod") & (self.nouns.article[noun] != INDEFINITE)
        rows = np.flatnonzero(number & ~(one & self.clauses.marked[noun]))
        cases = [one[rows], self.words.key.among(grammar.units)[noun[rows]], self.nouns.plural[noun[rows]]]
        indefinite = grammar.articles["indefinite"][0] if grammar.number_one else None
        instead = pl.Series([indefinite, "N", grammar.plural_article or None, None], dtype=pl.String)
        return rows, instead.gather(np.select(cases, range(len(cases)), len(cases)))

    def _belongs_to_another(self, found: Found) -> Mask:
        """ "Lose her temper" is to lose one's temper, but "Venezuela's price averages" is the price."""
        determiner = self.nouns.determiner[found.base]
        subject = found.relation in ("subject_verb", "predicative")
        return self.nouns.possessor[determiner] & (subject | self.trees.tagged("NOUN", "PROPN")[determiner])

    def _not_the_subjects(self, found: Found) -> Mask:
        """ "It caught my eye" is to catch sb's eye, and "she broke his heart" to break sb's."""
        trees, verb = self.trees, found.collocate
        if found.relation not in ("verb_object", "verb_prep_noun"):
            return np.zeros(len(verb), bool)
        owner, subject = self.nouns.determiner[found.base], self._subjects[verb]
        features = [("Person", "1"), ("Person", "2"), ("Gender", "Neut")]
        differs = np.any(
            [trees.featuring(*each)[owner] != trees.featuring(*each)[subject] for each in features], 0
        )
        his, her = (trees.featuring("Gender", gender) for gender in ("Masc", "Fem"))
        differs |= (
            his[owner] & her[subject] | her[owner] & his[subject] | (his | her)[owner] & trees.plural[subject]
        )
        another = differs & (subject != trees.nobody) | self.clauses.passive[verb] | self.words.noun[owner]
        return np.asarray(self.nouns.possessor[owner] & self.nouns.person[owner] & another)

    @cached_property
    def _subjects(self) -> Rows:
        return self.trees.dependent("nsubj")

    def _in_another_case(self, found: Found) -> tuple[Rows, str]:
        """The passive "der Instinkt wird geweckt" is "den Instinkt wecken", and a genitive needs an article."""
        bare = self.nouns.determiner[found.base] == self.trees.nobody
        if found.relation == "noun_genitive":
            return np.flatnonzero(
                bare | self.neutral[self.nouns.determiner[found.base]].is_null().to_numpy()
            ), "Gen"
        if found.relation not in _CASES or found.plain is None:
            return np.empty(0, np.intp), "Nom"
        known = self.trees.featuring("Gender")[found.base] | self.nouns.plural[found.base]
        owned = self.nouns.possessor[self.nouns.determiner[found.base]] & (_CASES[found.relation] == "Nom")
        return np.flatnonzero((~found.plain | owned) & ~bare & known), _CASES[found.relation]

    def _declined(self, noun: Rows, case: str) -> pl.Series:
        trees, table = self.trees, self.grammar.declension
        gender = trees.featuring("Gender", "Fem")[noun] + 2 * trees.featuring("Gender", "Neut")[noun]
        column = np.where(self.nouns.plural[noun], 3, gender)
        forms = pl.Series([*table["definite"][case], *table["indefinite"][case]]).replace("", None)
        return forms.gather(column + 4 * (self.nouns.article[noun] == INDEFINITE))

    def dropped(self, found: Found) -> Mask:
        """Subjects and objects that may be bare only because they are in a headline: "Board rejects bid"."""
        if found.relation not in _CASES:
            return np.zeros(len(found.base), bool)
        return self.nouns.undetermined[found.base] & self._headlines[self.trees.sentence[found.base]]

    @cached_property
    def _headlines(self) -> Mask:
        """Short sentences with no article, no pronoun for a subject and no closing mark."""
        trees = self.trees
        articles = [article for kind in self.grammar.articles.values() for article in kind]
        signs = trees.lower.among([*articles, ".", "!"]) | trees.tagged("PRON") & trees.related("nsubj")
        prose = trees.per_sentence(signs) > 0
        return ~prose & (np.diff(trees.starts) <= LONGEST_HEADLINE) & bool(articles)
