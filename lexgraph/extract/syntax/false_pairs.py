"""Instances that the parse gives, but that are no evidence for a dictionary entry."""

import re
from functools import cached_property

import numpy as np
import polars as pl

from lexgraph.corpus.batch import Mask, Rows
from lexgraph.corpus.trees import VALUE
from lexgraph.extract.syntax.clauses import Clauses
from lexgraph.extract.syntax.dependencies import Found


class Doubts:
    def __init__(self, clauses: Clauses) -> None:
        self.clauses, self.trees, self.grammar = clauses, clauses.trees, clauses.grammar

    def about(self, found: Found) -> Mask:
        if found.relation == "adjective_noun":
            wrong = self._misattached(found.base, found.collocate) | self._incomplete[found.collocate]
            return np.asarray(wrong | self._greeted[found.base])
        return np.asarray(self._by_relation(found) | self._cut_off[found.base])

    def _by_relation(self, found: Found) -> Mask:
        base, collocate = found.base, found.collocate
        match found.relation:
            case "subject_verb" | "predicative":
                wrong = (
                    self._disagrees(found) | self._in_wrong_case(found, "Nom") | self._incomplete[collocate]
                )
                return self._addressed[base] | wrong | self._modals[collocate]
            case "verb_object":
                wrong = self._in_wrong_case(found, "Acc") | self._only_describes(found)
                wrong |= self._incorporated[base] | self.goes_with_anything[base]
                return self._addressed[base] | wrong | self._modals[collocate]
            case "verb_dative":
                wrong = self._in_wrong_case(found, "Dat") | self.goes_with_anything[base]
                return self._addressed[base] | wrong | self._modals[collocate]
            case "verb_prep_noun":
                return self._no_complement(found) | self._modals[collocate] | self._predicated_genitive(found)
            case "noun_prep_noun" | "noun_genitive":
                headless = self._addressed[collocate] | self._opens_phrase[collocate]
                return (
                    self._no_complement(found)
                    | headless
                    | self._circumstances[base]
                    | self._opens_phrase[base]
                )
            case "proper_name":
                return self._part_of_name(base, collocate)
            case "noun_compound":
                return self._addressed[collocate]
            case "adverb_verb" | "adverb_adjective":
                return self._prepositions[collocate] | self._modals[base] | self._ranks(base, collocate)
            case "coordination":
                # In "tener que hacer y decir", neither verb is coordinated with "tener".
                first, second = np.minimum(base, collocate), np.maximum(base, collocate)
                unfit = self._addressed | self._modals | self._cut_off
                return np.asarray(self._subordinated[first] <= second) | unfit[base] | unfit[collocate]
        return np.zeros(len(base), bool)

    @cached_property
    def _addressed(self) -> Mask:
        """A form of address without an article is a vocative or a title: "señor Presidente", "von Frau Thors"."""
        t, key = self.trees, self.clauses.words.key
        title = key.among(self.grammar.titles) & np.roll(t.capitalised, -1) & ~t.featuring("Number", "Plur")
        return (key.among(self.grammar.forms_of_address) | title) & ~t.has(t.related("det"))

    @cached_property
    def _greeted(self) -> Mask:
        """ "Liebe Kollegen, …" only addresses them."""
        return self._addressed & np.roll(self.trees.form.among([",", "!"]), -1)

    @cached_property
    def _incorporated(self) -> Mask:
        """ "Dog walking" does not show how the verb takes its object."""
        t = self.trees
        return t.related("compound") & (t.row < t.head) & (not self.grammar.adjectives_follow)

    def _only_describes(self, found: Found) -> Mask:
        """ "A poison known as 1080" is not known, and in "dicho convenio" nobody says an agreement."""
        t, noun, verb = self.trees, found.base, found.collocate
        participle = t.featuring("VerbForm", "Part") & ~t.featuring("Tense", "Pres")
        naming = self.clauses.passive & self.clauses.words.stem.among(self.grammar.describing_verbs)
        attribute = participle & ~t.has(t.related("aux", "nsubj")) & ~self.clauses.conjunct
        return np.asarray(
            naming[verb] | attribute[verb] & (noun == verb + 1) & self.grammar.adjectives_follow
        )

    def _predicated_genitive(self, found: Found) -> Mask:
        """ "Le budget est de deux millions" has no phrase like "être d'avis"."""
        t, noun = self.trees, found.base
        genitive = self.clauses.marker.among(self.grammar.genitive_prepositions)[noun]
        described = t.featuring("Number", "Plur") | t.has(
            t.featuring("Definite", "Def") | t.related("nummod")
        )
        return genitive & t.related("cop")[found.collocate] & described[noun]

    @cached_property
    def _circumstances(self) -> Mask:
        """ "De manière" and "auf Ebene" are nothing without their adjective."""
        return self.clauses.words.key.among(self.grammar.manner_nouns) & self.clauses.marked

    @cached_property
    def _cut_off(self) -> Mask:
        """The first half of a noun of several words: "mise en place", "medio ambiente"."""
        t, grammar = self.trees, self.grammar
        rows = np.flatnonzero(t.lower.among([noun.split()[0] for noun in grammar.long_nouns])[:-1])
        found = np.zeros(t.nobody + 1, bool)
        found[rows] = (
            (t.lower[rows] + " " + t.lower[rows + 1]).is_in(grammar.long_nouns).fill_null(False).to_numpy()
        )
        return found

    def _disagrees(self, found: Found) -> Mask:
        """A noun is not the subject of "I want", nor a plural that of "thinks"."""
        t, noun = self.trees, found.base
        finite = t.featuring("VerbForm", "Fin")
        helper = t.child(t.related("aux", "cop") & finite)[found.collocate]
        verb = np.where(helper != t.nobody, helper, found.collocate)
        singular = (finite & t.featuring("Number", "Sing"))[verb]
        speaker = (t.featuring("Person", "1", "2") & ~t.featuring("Person", "3"))[verb]
        joined = self._joined[noun]  # "my wife and I"
        wrong = speaker & (singular | ~joined) | singular & t.featuring("Number", "Plur")[noun] & ~joined
        return np.asarray(wrong & ~self.clauses.passive[found.collocate])

    @cached_property
    def _joined(self) -> Mask:
        return self.clauses.conjunct | self.trees.has(self.clauses.conjunct)

    def _misattached(self, noun: Rows, adjective: Rows) -> Mask:
        """In "reglas del juego claras", the plural shows that the adjective is another noun's."""
        t = self.trees
        alone = t.featuring("Number", "Sing") & t.related("nmod") & ~self._joined
        return np.asarray(alone[noun] & t.featuring("Number", "Plur")[adjective] & (noun < adjective))

    def _no_complement(self, found: Found) -> Mask:
        """ "In the first place" goes with any verb, "au sein de" is a preposition, and "between" needs two."""
        t, c, noun = self.trees, self.clauses, found.base
        one_of_two = t.featuring("Number", "Sing") | self._joined
        alone = c.marker.among(self.grammar.plural_markers)[noun] & one_of_two[noun]
        manner = (self._circumstances & (t.has(t.related("det", "nmod")) | ~t.has(t.related("amod"))))[noun]
        return np.asarray(
            self.goes_with_anything[noun] | self._dates[noun] | alone | manner | self._addressed[noun]
        )

    @cached_property
    def _dates(self) -> Mask:
        """Anything can happen "in the week" or "en un momento". Only a bare noun makes a phrase: "on time"."""
        c = self.clauses
        times = c.words.key.among(self.grammar.time_nouns) & ~c.bare
        return (
            times
            & c.marked
            & ~c.marker.among(self.grammar.genitive_prepositions + self.grammar.genitive_markers)
        )

    @cached_property
    def goes_with_anything(self) -> Mask:
        return self._in_phrases(self.grammar.connectives + self.grammar.long_prepositions)

    @cached_property
    def _opens_phrase(self) -> Mask:
        """ "En cours d'élaboration" has no "cours d'élaboration"."""
        return self._in_phrases(self.grammar.long_prepositions + self.grammar.governed_prepositions)

    def _in_phrases(self, patterns: list[str]) -> Mask:
        found = np.zeros(self.trees.nobody + 1, bool)
        if patterns:
            nouns, phrases = self._phrases
            found[nouns] = phrases.str.contains(f"^(?:{'|'.join(patterns)})$").to_numpy()
        return found

    @cached_property
    def _phrases(self) -> tuple[Rows, pl.Series]:
        """The few nouns that some pattern names, each with its preposition, determiner and preceding adjective."""
        t, c, grammar = self.trees, self.clauses, self.grammar
        patterns = " ".join(grammar.connectives + grammar.long_prepositions + grammar.governed_prepositions)
        named = {form for word in re.findall(r"[\w-]+\??", patterns) for form in _spellings(word)}
        nouns = np.flatnonzero(t.lower.among(named) & c.marked & c.words.noun)
        before = t.row < t.head
        determiner = t.child(t.related("det", "nmod:poss") & before)[nouns]
        modifier = t.child(t.related("amod", "nummod") & before)[nouns]
        words = pl.DataFrame(
            {"0": c.marker[nouns], "1": t.lower[determiner], "2": t.lower[modifier], "3": t.lower[nouns]}
        )
        return nouns, words.select(pl.concat_str(pl.all(), separator=" ", ignore_nulls=True)).to_series()

    @cached_property
    def _modals(self) -> Mask:
        """In "les coûts vont disparaître" and "nous devons, à ce niveau, agir", the words belong to the second verb."""
        t = self.trees
        helping = self.clauses.words.stem.among(self.grammar.auxiliary_uses) & t.has(
            t.related("xcomp") & t.tagged("VERB", "AUX")
        )
        return helping | self.clauses.words.stem.among(self.grammar.modal_verbs)

    def _in_wrong_case(self, found: Found, case: str) -> Mask:
        """ "Dem Ausschuss" is neither a subject nor a direct object."""
        t, impossible = self.trees, self.grammar.articles_outside_case.get(case)
        if not impossible or found.plain is None:
            return np.zeros(len(found.base), bool)
        return t.has(t.related("det") & t.lower.among(impossible))[found.base] & found.plain

    @cached_property
    def _incomplete(self) -> Mask:
        """ "Un sistema basado" and "les mesures relatives" break off before their complement."""
        t = self.trees
        before_preposition = np.roll(t.tagged("ADP", "PART"), -1)
        return self.clauses.words.key.among(self.grammar.adjectives_with_complement) & before_preposition

    def _ranks(self, adjective: Rows, adverb: Rows) -> Mask:
        """Nothing is "fifth-large"."""
        t = self.trees
        return t.featuring("Degree", "Sup")[adjective] & t.lower.among(self.grammar.ordinals)[adverb]

    def _part_of_name(self, first: Rows, second: Rows) -> Mask:
        """Two words of a longer name, or a name and its title: "Space Station", "London School", "Dr Ian"."""
        t, grammar = self.trees, self.grammar
        capital = t.form.where(VALUE.str.contains(r"^\p{Lu}"))
        title = t.lower.map(VALUE.str.strip_suffix(".")).among(grammar.titles)
        part = t.tagged("PROPN") | t.capitalised & (grammar.capitals.get("NOUN") != "always")
        part |= t.form.among(["-", "&", "/"])
        before = (part & ~title)[first - 1] & (t.position[first] > 0)
        after = part[second + 1] & (t.position[second + 1] > 0)
        beyond = np.minimum(second + 2, t.nobody)
        after |= (
            t.lower.among(grammar.name_links)[second + 1]
            & part[beyond]
            & t.lower.among(grammar.institutions)[second]
        )
        odd = title | ~capital | t.form.where(VALUE.str.contains(r"^\pL\.?$"))
        return np.asarray(before | after | odd[first] | odd[second])

    @cached_property
    def _prepositions(self) -> Mask:
        """Adverbs that are the first word of a preposition: "dentro de"."""
        t = self.trees
        found = np.zeros(t.nobody + 1, bool)
        for preposition, adverbs in self.grammar.prepositional_adverbs.items():
            follows = self.clauses.marker.among([preposition])[t.head] & t.related("case")
            found |= t.lower.among(adverbs) & np.roll(follows | t.lower.among([preposition]), -1)
        return found

    @cached_property
    def _subordinated(self) -> Rows:
        """Each word's first conjunct whose conjunction does not coordinate: "tener que hacer"."""
        t = self.trees
        false = t.has(t.related("cc") & t.lower.among(self.grammar.false_conjunctions))
        return t.child(false & self.clauses.conjunct)


def _spellings(word: str) -> list[str]:
    """Both forms of a pattern's word whose last letter is optional, as in `modos?`."""
    return [word[:-1], word[:-2]] if word.endswith("?") else [word]
