"""Instances that the parse gives, but that are no evidence for a dictionary entry."""

import re
from functools import cached_property

import numpy as np
import polars as pl

from lexgraph.extract.syntax.clauses import ClauseRules
from lexgraph.extract.syntax.dependencies import Found
from lexgraph.linguistics.coded import Mask, Rows, joined


class FalsePairs(ClauseRules):
    def doubtful(self, found: Found) -> Mask:
        if found.relation == "adjective_noun":
            wrong = self._misattached(found.base, found.collocate) | self._incomplete[found.collocate]
            return wrong | self._greeted[found.base]
        number = self.words.key.among(self.grammar.number_nouns)  # "une enveloppe de millions"
        return self._by_relation(found) | self._cut_off[found.base] | number[found.base]

    def _by_relation(self, found: Found) -> Mask:
        base, collocate = found.base, found.collocate
        match found.relation:
            case "subject_verb" | "predicative":
                wrong = self._disagrees(found) | self._in_wrong_case(found, "Nom")
                return self._addressed[base] | wrong | self._modals[collocate] | self._incomplete[collocate]
            case "verb_object":
                wrong = self._in_wrong_case(found, "Acc") | self._only_describes(found)
                wrong |= self._incorporated[base] | self.goes_with_anything[base] | self._raising[collocate]
                return self._addressed[base] | wrong | self._modals[collocate]
            case "verb_dative":
                wrong = self._in_wrong_case(found, "Dat") | self.goes_with_anything[base]
                return self._addressed[base] | wrong | self._modals[collocate]
            case "verb_prep_noun":
                wrong = self._no_complement(found) | self._predicated_genitive(found) | self._amounts[base]
                return wrong | self._modals[collocate] | self._idiomatic[collocate]
            case "noun_prep_noun" | "noun_genitive":
                headless = self._addressed[collocate] | self._opens_phrase[collocate]
                adverbial = self.circumstances[base] | self._opens_phrase[base] | self._amounts[base]
                return self._no_complement(found) | headless | adverbial
            case "preposition_noun":
                return self._no_phrase[base]
            case "word_preposition" if found.marked is not None:
                noun = found.marked
                adverbial = self.goes_with_anything[noun] | self._dates[noun] | self.circumstances[noun]
                return adverbial | self._opens_phrase[base] | self._modals[base] | self._idiomatic[base]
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
        trees, key = self.trees, self.words.key
        title = key.among(self.grammar.titles) & trees.precedes(trees.capitalised) & ~trees.plural
        return (key.among(self.grammar.forms_of_address) | title) & ~trees.governs("det")

    @cached_property
    def _amounts(self) -> Mask:
        """ "Rise to 30 guilders" is about the figure."""
        trees = self.trees
        return trees.has(trees.related("nummod") & (trees.form.matching(r"\d") | trees.governs("compound")))

    @cached_property
    def _no_phrase(self) -> Mask:
        return self._addressed | self.trees.governs("nummod")

    @cached_property
    def _idiomatic(self) -> Mask:
        """The verb of "tener que *ver* con" and "zu *tun* haben mit"."""
        trees, idioms = self.trees, self.grammar.infinitive_idioms
        first = trees.lower.among([idiom.split()[0] for idiom in idioms])
        return trees.follows(trees.opening(first, f"^({'|'.join(idioms)})$"))

    @cached_property
    def _greeted(self) -> Mask:
        """ "Liebe Kollegen, …" only addresses them."""
        return self._addressed & self.trees.precedes(self.trees.form.among([",", "!"]))

    @cached_property
    def _incorporated(self) -> Mask:
        """ "Dog walking" does not show how the verb takes its object."""
        trees = self.trees
        return trees.related("compound") & trees.before_head & self.grammar.activity_compounds

    def _only_describes(self, found: Found) -> Mask:
        """ "A poison known as 1080" is not known, and in "dicho convenio" nobody says an agreement."""
        trees, noun, verb = self.trees, found.base, found.collocate
        participle = trees.past_participle
        naming = self.clauses.passive & self.words.stem.among(self.grammar.describing_verbs)
        attribute = participle & ~trees.governs("aux", "nsubj") & ~self.clauses.conjunct
        return np.asarray(
            naming[verb] | attribute[verb] & (noun == verb + 1) & self.grammar.adjectives_follow
        )

    @cached_property
    def _raising(self) -> Mask:
        """In "prices are set to rise", nobody sets prices."""
        trees = self.trees
        before_infinitive = trees.precedes(trees.tagged("PART") & trees.related("mark", "aux"))
        return self.clauses.passive & self.words.stem.among(self.grammar.raising_verbs) & before_infinitive

    def _predicated_genitive(self, found: Found) -> Mask:
        """ "Le budget est de deux millions" has no phrase like "être d'avis"."""
        trees, noun = self.trees, found.base
        genitive = self.clauses.marker.among(self.grammar.genitive_prepositions)[noun]
        described = trees.plural | trees.has(trees.featuring("Definite", "Def") | trees.related("nummod"))
        return genitive & trees.related("cop")[found.collocate] & described[noun]

    @cached_property
    def circumstances(self) -> Mask:
        """ "De manière" and "auf Ebene" are nothing without their adjective."""
        return self.words.key.among(self.grammar.manner_nouns) & self.clauses.marked

    @cached_property
    def _cut_off(self) -> Mask:
        """The first half of a noun of several words: "mise en place", "medio ambiente"."""
        nouns = self.grammar.long_nouns
        first = self.trees.lower.among([noun.split()[0] for noun in nouns])
        return self.trees.opening(first, f"^({'|'.join(nouns)})$")

    def _disagrees(self, found: Found) -> Mask:
        """A noun is not the subject of "I want", nor a plural that of "thinks"."""
        trees, noun = self.trees, found.base
        auxiliary = trees.child(trees.related("aux", "cop") & trees.finite)[found.collocate]
        verb = trees.either(auxiliary, found.collocate)
        singular = (trees.finite & trees.featuring("Number", "Sing"))[verb]
        speaker = (trees.featuring("Person", "1", "2") & ~trees.featuring("Person", "3"))[verb]
        joined = self._joined[noun]  # "my wife and I"
        wrong = speaker & (singular | ~joined) | singular & trees.plural[noun] & ~joined
        return wrong & ~self.clauses.passive[found.collocate]

    @cached_property
    def _joined(self) -> Mask:
        return self.clauses.conjunct | self.trees.has(self.clauses.conjunct)

    def _misattached(self, noun: Rows, adjective: Rows) -> Mask:
        """In "reglas del juego claras", the plural shows that the adjective is another noun's."""
        trees = self.trees
        alone = trees.featuring("Number", "Sing") & trees.related("nmod") & ~self._joined
        return alone[noun] & trees.plural[adjective] & (noun < adjective)

    def _no_complement(self, found: Found) -> Mask:
        """ "In the first place" goes with any verb, "au sein de" is a preposition, and "between" needs two."""
        trees, clauses, noun = self.trees, self.clauses, found.base
        one_of_two = trees.featuring("Number", "Sing") | self._joined
        alone = clauses.marker.among(self.grammar.plural_markers)[noun] & one_of_two[noun]
        manner = (self.circumstances & (trees.governs("det", "nmod") | ~trees.governs("amod")))[noun]
        return self.goes_with_anything[noun] | self._dates[noun] | alone | manner | self._addressed[noun]

    @cached_property
    def _dates(self) -> Mask:
        """Anything can happen "in the week" or "en un momento". Only a bare noun makes a phrase: "on time"."""
        clauses = self.clauses
        times = clauses.words.key.among(self.grammar.time_nouns) & ~clauses.bare
        genitive = clauses.marker.among(self.grammar.genitive_prepositions + self.grammar.genitive_markers)
        return times & clauses.marked & ~genitive

    @cached_property
    def goes_with_anything(self) -> Mask:
        return self._in_phrases(self.grammar.connectives + self.grammar.long_prepositions)

    @cached_property
    def _opens_phrase(self) -> Mask:
        """ "En cours d'élaboration" has no "cours d'élaboration"."""
        return self._in_phrases(self.grammar.long_prepositions + self.grammar.governed_prepositions)

    def _in_phrases(self, patterns: list[str]) -> Mask:
        nouns, phrases = self._phrases
        return self.trees.mask(nouns[phrases.str.contains(f"^(?:{'|'.join(patterns)})$").to_numpy()])

    @cached_property
    def _phrases(self) -> tuple[Rows, pl.Series]:
        """The few nouns that some pattern names, each with its preposition, determiner and preceding adjective."""
        trees, clauses, grammar = self.trees, self.clauses, self.grammar
        patterns = " ".join(grammar.connectives + grammar.long_prepositions + grammar.governed_prepositions)
        named = {form for word in re.findall(r"[\w-]+\??", patterns) for form in _spellings(word)}
        nouns = np.flatnonzero(trees.lower.among(named) & clauses.marked & clauses.words.noun)
        before = trees.before_head
        determiner = trees.child(trees.related("det", "nmod:poss") & before)[nouns]
        modifier = trees.child(trees.related("amod", "nummod") & before)[nouns]
        return nouns, joined(
            [clauses.marker[nouns], *(trees.lower[at] for at in (determiner, modifier, nouns))]
        )

    @cached_property
    def _modals(self) -> Mask:
        """In "les coûts vont disparaître" and "nous devons, à ce niveau, agir", the words belong to the second verb."""
        trees = self.trees
        helping = self.words.stem.among(self.grammar.auxiliary_uses) & trees.has(
            trees.related("xcomp") & trees.tagged("VERB", "AUX")
        )
        return helping | self.words.stem.among(self.grammar.modal_verbs)

    def _in_wrong_case(self, found: Found, case: str) -> Mask:
        """ "Dem Ausschuss" is neither a subject nor a direct object."""
        trees, impossible = self.trees, self.grammar.articles_outside_case.get(case)
        if not impossible or found.plain is None:
            return np.zeros(len(found.base), bool)
        return trees.has(trees.related("det") & trees.lower.among(impossible))[found.base] & found.plain

    @cached_property
    def _incomplete(self) -> Mask:
        """ "Un sistema basado" and "les mesures relatives" break off before their complement."""
        trees = self.trees
        before_preposition = trees.precedes(trees.tagged("ADP", "PART"))
        return self.words.key.among(self.grammar.adjectives_with_complement) & before_preposition

    def _ranks(self, adjective: Rows, adverb: Rows) -> Mask:
        """Nothing is "fifth-large"."""
        trees = self.trees
        return trees.featuring("Degree", "Sup")[adjective] & trees.lower.among(self.grammar.ordinals)[adverb]

    def _part_of_name(self, first: Rows, second: Rows) -> Mask:
        """Two words of a longer name, or a name and its title: "Space Station", "London School", "Dr Ian"."""
        trees, grammar = self.trees, self.grammar
        capital = trees.form.matching(r"^\p{Lu}")
        title = self.words.title
        part = trees.tagged("PROPN") | trees.capitalised & (not self.words.language.capitalises_nouns)
        part |= trees.form.among(["-", "&", "/"]) | capital & trees.related("amod")
        before = (part & ~title)[first - 1] & (trees.position[first] > 0)
        after = part[second + 1] & (trees.position[second + 1] > 0)
        beyond = np.minimum(second + 2, trees.nobody)
        linked = trees.lower.among(grammar.name_links)[second + 1] & part[beyond]
        after |= linked & trees.lower.among(grammar.institutions)[second]
        odd = title | ~capital | trees.form.matching(r"^\pL\.?$")
        return before | after | odd[first] | odd[second]

    @cached_property
    def _prepositions(self) -> Mask:
        """Adverbs that are the first word of a preposition: "dentro de"."""
        trees, found = self.trees, []
        for preposition, adverbs in self.grammar.prepositional_adverbs.items():
            after = np.flatnonzero(trees.lower.among(adverbs)) + 1
            marks = self.clauses.marker.among([preposition])[trees.head[after]] & trees.related("case")[after]
            found.append(after[marks | trees.lower.among([preposition])[after]] - 1)
        return trees.mask(np.concatenate([trees.row[:0], *found]))

    @cached_property
    def _subordinated(self) -> Rows:
        """Each word's first conjunct whose conjunction does not coordinate: "tener que hacer"."""
        trees = self.trees
        false = trees.has(trees.related("cc") & trees.lower.among(self.grammar.false_conjunctions))
        return trees.child(false & self.clauses.conjunct)


def _spellings(word: str) -> list[str]:
    """Both forms of a pattern's word whose last letter is optional, as in `modos?`."""
    return [word[:-1], word[:-2]] if word.endswith("?") else [word]
