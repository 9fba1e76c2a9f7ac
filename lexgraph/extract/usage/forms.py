"""The form in which a wording cites each word: its capitals, its agreement, a verb's third person."""

from functools import cached_property

import numpy as np
import polars as pl

from lexgraph.corpus.batch import Mask, Rows
from lexgraph.corpus.trees import VALUE, Coded, rewritten
from lexgraph.extract.syntax.words import OTHER, PROPN
from lexgraph.extract.usage.nouns import Nouns
from lexgraph.languages import casing
from lexgraph.linguistics.relations import PARTS_OF_SPEECH


class Forms:
    def __init__(self, nouns: Nouns) -> None:
        self.clauses, self.words, self.trees, self.rules = (
            nouns.clauses,
            nouns.words,
            nouns.trees,
            nouns.rules,
        )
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
        w = self.words
        always, attested = (
            np.array([self.rules.capitals.get(pos) == habit for pos in (*PARTS_OF_SPEECH, "")])[w.pos]
            for habit in ("always", "attested")
        )
        capital = always | attested & w.lemma.where(VALUE.str.contains(r"^\p{Lu}"))
        verbatim = w.lemma.where(VALUE.str.contains(r".\p{Lu}|^\p{Lu}$")) | (w.pos == PROPN)
        lower = strings.map(self.trees.lowered)
        return lower.unless(
            capital & (w.pos != OTHER), lower.map(casing.capitalised(VALUE, self.trees.lang))
        ).unless(verbatim, strings)

    @cached_property
    def nominatives(self) -> Coded:
        """Attributes and their nouns as they are cited without an article: "starker Regen"."""
        t, endings = self.trees, self.rules.adjective_endings
        forms = self.attested.unless(self.words.noun & ~self.plural & t.featuring("Gender"), self.lemmas)
        forms = forms.put(*self._dative_plurals())
        stem = forms.map(VALUE.str.replace(r"e[mnrs]?$", ""))
        inflects = self.words.adjective & t.lower.where(VALUE.str.contains(r"e[mnrs]?$"))
        for kind, ending in endings.items():
            agrees = self.plural if kind == "Plur" else t.featuring("Gender", kind) & ~self.plural
            forms = forms.unless(inflects & agrees[self.clauses.governor], stem.map(VALUE + ending))
        return forms

    def _dative_plurals(self) -> tuple[Rows, pl.Series]:
        """ "Vorschlägen" and "Gebieten" lose their *n*, but "Staaten" and "Fragen" have it in every case."""
        t = self.trees
        rows = np.flatnonzero(self.words.noun & self.plural & t.featuring("Case", "Dat"))
        nouns = pl.DataFrame(
            {
                "form": self.attested[rows],
                "lemma": self.lemmas[rows],
                "feminine": t.featuring("Gender", "Fem")[rows],
            }
        )
        form, lemma = pl.col("form"), pl.col("lemma")
        unchanged = form.str.starts_with(lemma)
        umlaut = ~unchanged & form.str.replace_many(list("äöüÄ"), list("aouA")).str.starts_with(
            lemma.str.replace_many(list("äöüÄ"), list("aouA"))
        )
        strong = unchanged & ~pl.col("feminine") & ~lemma.str.contains(self.rules.plurals_in_n)
        loses = (umlaut | strong) & (form.str.len_chars() > lemma.str.len_chars())
        return rows, nouns.select(pl.when(loses).then(form.str.strip_suffix("n")).otherwise(form)).to_series()

    @cached_property
    def conjuncts(self) -> Coded:
        """Lemmas, but nouns in their own number: "weeks and months"."""
        if self.rules.nouns_have_case and not self.rules.adjective_endings:
            return self.lemmas
        plurals = self.nominatives if self.rules.adjective_endings else self.attested
        return self.lemmas.unless(self.words.noun & self.plural, plurals)

    @cached_property
    def participles(self) -> Coded:
        """As they are cited, in the masculine singular."""
        t = self.trees
        rows = np.flatnonzero(self.is_passive_participle)
        return t.lower.put(
            rows, t.lower[rows].to_frame().select(rewritten(VALUE, self.rules.participle)).to_series()
        )

    @cached_property
    def is_passive_participle(self) -> Mask:
        t = self.trees
        passive = self.clauses.passive | t.related("acl") & ~t.has(t.related("aux"))
        if self.rules.participles_are_passive:  # "now critically endangered"
            passive = passive | ~t.has(t.related("aux")) & ~self.clauses.has_object & ~self.clauses.conjunct
        past = t.featuring("VerbForm", "Part") & ~t.featuring("Tense", "Pres")
        return np.asarray(
            passive & past & (self.words.particle == t.nobody) & (self.words.reflexive == t.nobody)
        )

    def particles(self, verb: Rows) -> pl.Series:
        """What stands apart from the finite verb, also where the text has "stattfindet" in one piece."""
        stated = self.trees.lower[self.words.particle[verb]]
        if not self.rules.separable_prefix:
            return stated
        lemma = Coded.of(self.infinitives[verb])
        prefix = pl.when(~VALUE.str.contains(self.rules.inseparable_verbs)).then(
            VALUE.str.extract(self.rules.separable_prefix)
        )
        return stated.fill_null(lemma.map(prefix)[np.arange(len(verb))])

    def agreeing(self, adjective: Rows, noun: Rows) -> pl.Series:
        """An adjective that is shared, as in "cooperación y diálogo estrechos", is inflected anew."""
        t, rules = self.trees, self.rules
        if not rules.feminine:
            return self.attested[adjective]
        rows = np.flatnonzero(self.differs(adjective, noun))
        form = self.lemmas[adjective[rows]].to_frame()
        for rewrites, applies in (
            (rules.feminine, t.featuring("Gender", "Fem")),
            (rules.plural, self.plural),
        ):
            inflected = pl.when(pl.Series(applies[noun[rows]])).then(rewritten(VALUE, rewrites))
            form = form.select(value=inflected.otherwise(VALUE))
        return self.attested[adjective].scatter(rows, form.to_series())

    def differs(self, adjective: Rows, noun: Rows) -> Mask:
        t = self.trees
        differs = t.featuring("Number", "Plur")[adjective] != self.plural[noun]
        return np.asarray(differs & t.featuring("Number")[adjective] & t.featuring("Number")[noun])

    def stems(self, verb: Rows) -> pl.Series:
        """The lemma without a particle that stands apart."""
        stem, particle = self.infinitives[verb], self.particles(verb)
        if self.rules.particle_first:
            return stem.str.strip_prefix(particle.fill_null(""))
        return stem.str.strip_suffix((" " + particle).fill_null(""))

    def finite(self, verb: Rows, plural: Mask) -> pl.Series:
        """The third person of the present indicative: as attested, else by rule."""
        t, rules, places = self.trees, self.rules, np.arange(len(verb))
        lemma = Coded.of(self.stems(verb))
        if not rules.third_person:
            return t.lower[verb].zip_with(pl.Series(self.is_finite[verb]), lemma.map("+ " + VALUE)[places])
        stem = lemma.map(rewritten(VALUE, rules.present_stem))
        one, many = (stem.map(rewritten(VALUE, r))[places] for r in (rules.third_person, rules.third_plural))
        made, attested = many.zip_with(pl.Series(plural), one), t.lower[verb]
        # The text knows irregular stems best, but taggers take many a subjunctive for an indicative.
        if rules.separable_prefix:
            joined = self.trees.lower[self.words.particle[verb]].is_null()
            attested = attested.str.strip_prefix(self.particles(verb).fill_null("")).zip_with(
                joined, attested
            )
        alike = attested.str.tail(2).eq_missing(made.str.tail(2))
        return attested.zip_with(alike & pl.Series(self.is_present[verb]), made)

    @cached_property
    def is_finite(self) -> Mask:
        t = self.trees
        return t.featuring("VerbForm", "Fin") | ~t.featuring("VerbForm") & ~t.has(t.related("aux"))

    @cached_property
    def is_present(self) -> Mask:
        t = self.trees
        present = t.featuring("Tense", "Pres") & t.featuring("Mood", "Ind") & t.featuring("Person", "3")
        whole = t.tagged("VERB") & ~t.featuring("Typo") & t.lower.where(VALUE.str.contains(r"^\pL+$"))
        return np.asarray(present & whole & ~t.has(t.related("aux")))
