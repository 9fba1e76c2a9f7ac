"""Instances whose two words the parser may have joined by guessing, since another word could as well be meant.

They count, but a pair that has no other kind is left out: a real one turns up side by side at least once.
"""

from functools import cached_property

import numpy as np

from lexgraph.corpus.batch import Mask, Rows
from lexgraph.corpus.trees import VALUE
from lexgraph.extract.syntax.clauses import Clauses
from lexgraph.extract.syntax.dependencies import Found

FAR = 12
"""A verb and its noun with more words between them are seldom joined rightly."""


class Attachments:
    def __init__(self, clauses: Clauses) -> None:
        self.clauses, self.words, self.trees, self.grammar = (
            clauses,
            clauses.words,
            clauses.trees,
            clauses.grammar,
        )

    def unclear(self, found: Found) -> Mask:
        return np.asarray(
            self._by_relation(found) | self._shouted[found.base] & self._shouted[found.collocate]
        )

    @cached_property
    def _shouted(self) -> Mask:
        """Capitals throughout hide which words are names."""
        return self.trees.form.where(VALUE.str.contains(r"^\p{Lu}{3,}$"))

    def _by_relation(self, found: Found) -> Mask:
        base, collocate = found.base, found.collocate
        match found.relation:
            case "adjective_noun":
                apart = self._past_a_noun(base, collocate) | self._other_gender(base, collocate)
                return apart | self._heads_a_phrase[collocate]
            case "noun_compound":
                return np.asarray(
                    (np.abs(base - collocate) > 2)
                    | self._past_a_noun(base, collocate)
                    | self._modified[collocate]
                )
            case "noun_prep_noun" | "noun_genitive":
                apart = self._past_a_noun(base, collocate) | self._past_a_verb_or_pause(base, collocate)
                return apart | self._ends_a_term[collocate] | self._upside_down(found)
            case "coordination":
                return self._loosely_joined(base, collocate)
            case "subject_verb" | "predicative":
                voiceless = self._unknown_voice[collocate]
                return self._unclear_argument(found) | self._unmarked_relative(found) | voiceless
            case "verb_object" | "verb_dative":
                return (
                    self._unclear_argument(found)
                    | self._bare_participle(found)
                    | self._resultative[collocate]
                )
            case "verb_prep_noun":
                return self._unclear_argument(found) | self._adjunct(found)
            case "adverb_verb" | "adverb_adjective":
                return (
                    self._pauses.between(base, collocate)
                    | self._compared[collocate]
                    | self._comparatives[base]
                )
        return np.zeros(len(base), bool)

    @cached_property
    def _nouns(self) -> "Tally":
        return Tally(self.trees.tagged("NOUN", "PROPN"))

    @cached_property
    def _pauses(self) -> "Tally":
        return Tally(self.trees.form.among(list(",;:()[]—–")))

    @cached_property
    def _verbs(self) -> "Tally":
        return Tally(self.words.verb)

    def _past_a_noun(self, one: Rows, other: Rows) -> Mask:
        """ "Hot water tank" is no hot tank, nor "le nom du groupe sur les prisonniers" a name on prisoners."""
        t = self.trees
        first, second = np.minimum(one, other), np.maximum(one, other)
        # The noun's own compound is no rival: "tariffs on steel imports", "entrée en vigueur de la loi".
        opening = np.minimum(self.clauses.marker_row[second], second)
        opening = np.where((opening > first) & ~self.clauses.conjunct[second], opening, second)
        idiom = self._nouns.count(first, opening) == 1
        idiom &= self.clauses.bare[opening - 1] & (t.head[opening - 1] == first) & (opening == first + 3)
        return np.asarray(self._nouns.between(first, opening) & ~(idiom & (opening != second)))

    def _other_gender(self, noun: Rows, adjective: Rows) -> Mask:
        """In "un effet de serre importante", the adjective is another noun's."""
        feminine, masculine = (self.trees.featuring("Gender", gender) for gender in ("Fem", "Masc"))
        differs = feminine[noun] & masculine[adjective] | masculine[noun] & feminine[adjective]
        return np.asarray(differs & (np.abs(noun - adjective) > 1))

    def _upside_down(self, found: Found) -> Mask:
        """Some parsers hang "la mayoría de" from "los casos", which gives "casos de la mayoría"."""
        prepositional = found.relation == "noun_prep_noun" and bool(self.grammar.genitive_prepositions)
        return np.asarray((found.base < found.collocate) & prepositional)

    def _past_a_verb_or_pause(self, one: Rows, other: Rows) -> Mask:
        return self._verbs.between(one, other) | self._pauses.between(one, other)

    @cached_property
    def _ends_a_term(self) -> Mask:
        """In "le point de vue du conseil", the last phrase belongs to the whole term, not to *vue*."""
        t, c = self.trees, self.clauses
        return np.asarray(c.bare & c.marked & t.related("nmod") & (t.head == t.row - 2))

    @cached_property
    def _heads_a_phrase(self) -> Mask:
        """ "A Perth-based company" is no based company, nor "der zum Ausdruck gebrachte Wille" a brought will."""
        t = self.trees
        completed = t.has(t.related("obl", "obj", "iobj", "compound", "mark", "xcomp", "nmod"))
        participle = t.tagged("VERB") | t.lower.where(VALUE.str.contains(self.grammar.participle_adjectives))
        qualified = t.has(t.related("advmod") & ~t.lower.among(self.grammar.degree_adverbs))
        misplaced = (t.row > self.clauses.governor) & (not self.grammar.adjectives_follow)
        qualified |= np.roll(t.tagged("PART"), 1)  # "die zu erreichenden Ziele"
        return completed | participle & qualified | misplaced | np.roll(t.form.among(["-"]), 1)

    @cached_property
    def _modified(self) -> Mask:
        """ "Mad cow disease" is no cow disease, nor "a 90-day rate" a day rate."""
        t = self.trees
        counted = np.roll(t.tagged("NUM") | t.form.among(["-"]), 1)
        return t.has(t.related("amod", "nummod")) | self.clauses.conjunct | counted

    def _loosely_joined(self, one: Rows, other: Rows) -> Mask:
        """In "le chef de l'État et le gouvernement", or between two clauses, the conjunction joins no two words."""
        t = self.trees
        apart = self._nouns.between(one, other) | self._verbs.between(one, other)
        subordinate = t.related("nmod")[np.minimum(one, other)] & (
            self.clauses.bare[one] != self.clauses.bare[other]
        )
        return np.asarray(apart | subordinate | (np.abs(one - other) > np.where(self.words.noun[one], 5, 3)))

    def _unclear_argument(self, found: Found) -> Mask:
        t, noun, verb = self.trees, found.base, found.collocate
        # In "the amount of time that carers spend", the clause may belong to either noun.
        relative = t.related("acl")[verb] & (t.head[verb] == noun) & (noun < verb)
        rival = t.has(t.related("nmod", "appos") & (t.row > t.head))[noun]
        return np.asarray(relative & rival | (np.abs(noun - verb) > FAR) | self._quantities[noun])

    @cached_property
    def _quantities(self) -> Mask:
        """In "contain types of surface", it is the surfaces that are contained."""
        t = self.trees
        return self.words.key.among(self.grammar.quantity_nouns) & t.has(t.related("nmod") & (t.row > t.head))

    def _unmarked_relative(self, found: Found) -> Mask:
        """In "la importancia que concede", nothing shows whether the noun is the subject or the object."""
        t, verb = self.trees, found.collocate
        ambiguous = t.has(t.related("nsubj") & t.lower.among(self.grammar.ambiguous_relatives))
        return np.asarray((t.head[verb] == found.base) & (ambiguous & ~self.clauses.has_object)[verb])

    @cached_property
    def _unknown_voice(self) -> Mask:
        """In "die Frage gelöst und … wird", the participle has no auxiliary to show that it is passive."""
        t = self.trees
        participle = t.featuring("VerbForm", "Part") & ~t.featuring("Tense", "Pres") & self.words.verb
        return np.asarray(participle & ~t.has(t.related("aux", "obj")) & ~self.clauses.passive)

    @cached_property
    def _resultative(self) -> Mask:
        """ "Leave six men ill" is not to leave men."""
        t = self.trees
        return t.has(t.related("xcomp") & t.tagged("ADJ"))

    @cached_property
    def _comparatives(self) -> Mask:
        """ "Viel schlimmer" does not show that anything is "viel schlimm"."""
        return np.asarray(self.trees.featuring("Degree", "Cmp") & self.words.adjective)

    def _bare_participle(self, found: Found) -> Mask:
        """ "Les zones sinistrées" does not show that anyone says "sinistrer une zone"."""
        t, verb = self.trees, found.collocate
        alone = ~t.has(t.row != t.nobody)[verb] & (t.head[verb] == found.base)
        return np.asarray(alone & self.grammar.adjectives_follow)

    def _adjunct(self, found: Found) -> Mask:
        """A phrase that is set off by a comma, or that follows another noun's phrase, may belong to anything."""
        t, c, noun, verb = self.trees, self.clauses, found.base, found.collocate
        opening = np.minimum(c.marker_row[noun], noun)
        rivals = self._nouns.count(verb, opening) > c.has_object[verb]
        # "Prendre des mesures dans ce domaine" has a phrase "prendre des mesures", but no "prendre dans".
        light = self.words.stem.among(self.grammar.light_verbs) & (c.has_object | c.passive)
        scene = light[verb] & ~c.bare[noun] & c.marker.among(self.grammar.scene_markers)[noun]
        crossed = self._verbs.between(noun, verb) & ~t.related("cop")[verb]
        return np.asarray(self._pauses.between(noun, verb) | rivals & (verb < noun) | scene | crossed)

    @cached_property
    def _compared(self) -> Mask:
        """ "How well it survives" and "lasts as long as" do not show where the adverb stands."""
        t = self.trees
        return np.roll(t.lower.among(self.grammar.comparing_words), 1)


class Tally:
    """How many words of some kind stand between any two."""

    def __init__(self, kind: Mask) -> None:
        self._upto = np.cumsum(kind, dtype=np.int32)

    def count(self, one: Rows, other: Rows) -> Rows:
        return np.asarray(self._upto[np.maximum(one, other) - 1] - self._upto[np.minimum(one, other)])

    def between(self, one: Rows, other: Rows) -> Mask:
        return self.count(one, other) > 0
