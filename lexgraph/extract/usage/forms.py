"""The form in which a wording cites each word: its capitals, its agreement, a verb's third person."""

from functools import cached_property

import numpy as np
import polars as pl

from lexgraph.extract.syntax.clauses import ClauseRules
from lexgraph.extract.syntax.words import OTHER, PROPN
from lexgraph.extract.usage.nouns import Nouns
from lexgraph.languages import casing
from lexgraph.linguistics.coded import VALUE, Coded, Mask, Rows, rewritten
from lexgraph.linguistics.relations import PARTS_OF_SPEECH

AGREEING = ("adjective_noun", "predicative")


class Forms(ClauseRules):
    def __init__(self, nouns: Nouns) -> None:
        super().__init__(nouns.clauses)
        self.plural = nouns.plural

    @cached_property
    def infinitives(self) -> Coded:
        return self.words.stem.map(self.trees.lowered)

    @cached_property
    def lemmas(self) -> Coded:
        return self._recased(self.words.lemma)

    @cached_property
    def attested(self) -> Coded:
        return self._recased(self.trees.form)

    def _recased(self, strings: Coded) -> Coded:
        """Without the capitals of a headline or a sentence's start, but with those that the lemma has."""
        words = self.words
        always, attested = (
            np.array([self.grammar.capitals.get(pos) == habit for pos in (*PARTS_OF_SPEECH, "")])[words.pos]
            for habit in ("always", "attested")
        )
        capital = always | attested & words.lemma.matching(r"^\p{Lu}")
        verbatim = words.lemma.matching(r".\p{Lu}|^\p{Lu}$") | (words.pos == PROPN)
        lower = strings.map(self.trees.lowered)
        return lower.unless(
            capital & (words.pos != OTHER), lower.map(casing.capitalised(VALUE, self.words.language.code))
        ).unless(verbatim, strings)

    @cached_property
    def nominatives(self) -> Coded:
        """Attributes and their nouns as they are cited without an article: "starker Regen"."""
        trees, endings = self.trees, self.grammar.adjective_endings
        forms = self.attested.unless(self.words.noun & ~self.plural & trees.featuring("Gender"), self.lemmas)
        if nominative := self.words.language.hook("nominative_plural"):
            rows = np.flatnonzero(self.words.noun & self.plural & trees.featuring("Case", "Dat"))
            nouns = self.attested[rows], self.lemmas[rows], pl.Series(trees.featuring("Gender", "Fem")[rows])
            forms = forms.put(rows, pl.select(nominative(*map(pl.lit, nouns))).to_series())
        stem = forms.map(VALUE.str.replace(self.grammar.adjective_inflection, ""))
        adjective = self.words.adjective | (self.words.pos == PROPN) & trees.tagged("ADJ")
        inflects = adjective & trees.lower.matching(self.grammar.adjective_inflection)
        for kind, ending in endings.items():
            agrees = self.plural if kind == "Plur" else trees.featuring("Gender", kind) & ~self.plural
            # Without an ending the stem may be spelled otherwise, as the lemma is.
            bare = self.lemmas.unless(trees.featuring("Degree", "Cmp", "Sup"), self.attested)
            cited = stem.map(VALUE + ending) if ending else bare
            forms = forms.unless(inflects & agrees[self.clauses.governor], cited)
        return forms

    @cached_property
    def conjuncts(self) -> Coded:
        """Lemmas, but nouns in their own number: "weeks and months"."""
        if self.grammar.nouns_have_case and not self.grammar.adjective_endings:
            return self.lemmas
        plurals = self.nominatives if self.grammar.adjective_endings else self.attested
        return self.lemmas.unless(self.words.noun & self.plural, plurals)

    @cached_property
    def participles(self) -> Coded:
        """As they are cited, in the masculine singular."""
        rows = np.flatnonzero(self.is_passive_participle)
        return self.trees.lower.rewrite(rows, rewritten(VALUE, self.grammar.participle))

    @cached_property
    def is_passive_participle(self) -> Mask:
        trees = self.trees
        passive = self.clauses.passive | trees.related("acl") & ~trees.governs("aux")
        if self.grammar.participles_are_passive:  # "now critically endangered"
            passive = passive | ~trees.governs("aux") & ~self.clauses.has_object & ~self.clauses.conjunct
        past = trees.past_participle
        return np.asarray(
            passive & past & (self.words.particle == trees.nobody) & (self.words.reflexive == trees.nobody)
        )

    def particles(self, verb: Rows) -> pl.Series:
        """What stands apart from the finite verb, also where the text has "stattfindet" in one piece."""
        stated = self.trees.lower[self.words.particle[verb]]
        if not self.grammar.separable_prefix:
            return stated
        lemma = Coded.of(self.infinitives[verb])
        prefix = pl.when(~VALUE.str.contains(self.grammar.inseparable_verbs)).then(
            VALUE.str.extract(self.grammar.separable_prefix)
        )
        return stated.fill_null(lemma.map(prefix)[np.arange(len(verb))])

    def agreeing(self, adjective: Rows, noun: Rows) -> pl.Series:
        """An adjective that is shared, as in "cooperación y diálogo estrechos", is inflected anew."""
        trees, grammar = self.trees, self.grammar
        if not grammar.feminine:
            return self.attested[adjective]
        rows = np.flatnonzero(self.differs(adjective, noun))
        form = self.lemmas[adjective[rows]].to_frame()
        for rewrites, applies in (
            (grammar.feminine, trees.featuring("Gender", "Fem")),
            (grammar.plural, self.plural),
        ):
            inflected = pl.when(pl.Series(applies[noun[rows]])).then(rewritten(VALUE, rewrites))
            form = form.select(value=inflected.otherwise(VALUE))
        return self.attested[adjective].scatter(rows, form.to_series())

    def differs(self, adjective: Rows, noun: Rows) -> Mask:
        trees = self.trees
        differs = trees.plural[adjective] != self.plural[noun]
        return np.asarray(differs & trees.featuring("Number")[adjective] & trees.featuring("Number")[noun])

    def stems(self, verb: Rows) -> pl.Series:
        """The lemma without a particle that stands apart."""
        stem, particle = self.infinitives[verb], self.particles(verb)
        if self.grammar.particle_first:
            return stem.str.strip_prefix(particle.fill_null(""))
        return stem.str.strip_suffix((" " + particle).fill_null(""))

    def finite(self, verb: Rows, plural: Mask) -> pl.Series:
        """The third person of the present indicative: as attested, else by rule."""
        trees, grammar, places = self.trees, self.grammar, np.arange(len(verb))
        lemma = Coded.of(self.stems(verb))
        if not grammar.third_person:
            return trees.lower[verb].zip_with(
                pl.Series(self.is_finite[verb]), lemma.map("+ " + VALUE)[places]
            )
        stem = lemma.map(rewritten(VALUE, grammar.present_stem))
        one, many = (
            stem.map(rewritten(VALUE, r))[places] for r in (grammar.third_person, grammar.third_plural)
        )
        made, attested = many.zip_with(pl.Series(plural), one), trees.lower[verb]
        # The text knows irregular stems best, but taggers take many a subjunctive for an indicative.
        if grammar.separable_prefix:
            joined = self.trees.lower[self.words.particle[verb]].is_null()
            attested = attested.str.strip_prefix(self.particles(verb).fill_null("")).zip_with(
                joined, attested
            )
        alike = attested.str.tail(2).eq_missing(made.str.tail(2))
        return attested.zip_with(alike & pl.Series(self.is_present[verb]), made)

    @cached_property
    def is_finite(self) -> Mask:
        trees = self.trees
        return trees.finite | ~trees.featuring("VerbForm") & ~trees.governs("aux")

    @cached_property
    def is_present(self) -> Mask:
        trees = self.trees
        present = (
            trees.featuring("Tense", "Pres") & trees.featuring("Mood", "Ind") & trees.featuring("Person", "3")
        )
        whole = trees.tagged("VERB") & ~trees.featuring("Typo") & trees.lower.matching(r"^\pL+$")
        return present & whole & ~trees.governs("aux")
