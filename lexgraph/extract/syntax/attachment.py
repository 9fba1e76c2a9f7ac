"""Instances whose two words the parser may have joined by guessing, since another word could as well be meant.

They count, but a pair that has no other kind is left out: a real one turns up side by side at least once.
"""

from functools import cached_property

import numpy as np

from lexgraph.extract.syntax.clauses import ClauseRules
from lexgraph.extract.syntax.dependencies import Found
from lexgraph.linguistics.coded import Mask, Rows

FAR = 12
"""A verb and its noun with more words between them are seldom joined rightly."""
FAR_NOUNS, FAR_OTHERS = 5, 3
"""The same for two conjuncts."""


class Attachments(ClauseRules):
    def unclear(self, found: Found) -> Mask:
        return self._by_relation(found) | self._shouted[found.base] & self._shouted[found.collocate]

    @cached_property
    def _shouted(self) -> Mask:
        """Capitals throughout hide which words are names."""
        return self.trees.form.matching(r"^\p{Lu}{3,}$")

    def _by_relation(self, found: Found) -> Mask:
        base, collocate = found.base, found.collocate
        match found.relation:
            case "adjective_noun":
                apart = self._past_a_noun(base, collocate) | self._other_gender(base, collocate)
                return apart | self._heads_a_phrase[collocate]
            case "noun_compound":
                far: Mask = np.abs(base - collocate) > 2
                return far | self._past_a_noun(base, collocate) | self._modified[collocate]
            case "noun_prep_noun" | "noun_genitive":
                apart = self._past_a_noun(base, collocate) | self._past_a_verb_or_pause(base, collocate)
                return (
                    apart
                    | self._ends_a_term[collocate]
                    | self._ends_an_idiom[collocate]
                    | self._upside_down(found)
                )
            case "coordination":
                return self._loosely_joined(base, collocate)
            case "subject_verb" | "predicative":
                voiceless = self._unknown_voice[collocate]
                return self._unclear_argument(found) | self._unmarked_relative(found) | voiceless
            case "verb_object" | "verb_dative":
                incomplete = self._bare_participle(found) | self._resultative[collocate]
                return self._unclear_argument(found) | incomplete
            case "verb_prep_noun":
                return self._unclear_argument(found) | self._adjunct(found)
            case "adverb_verb" | "adverb_adjective":
                comparison = self._compared[collocate] | self._comparatives[base]
                return self._pauses.any(base, collocate) | comparison
        return np.zeros(len(base), bool)

    @cached_property
    def _nouns(self) -> "_Between":
        return _Between(self.trees.tagged("NOUN", "PROPN"))

    @cached_property
    def _pauses(self) -> "_Between":
        return _Between(self.trees.form.among(list(",;:()[]—–")))

    @cached_property
    def _verbs(self) -> "_Between":
        return _Between(self.words.verb)

    def _past_a_noun(self, one: Rows, other: Rows) -> Mask:
        """ "Hot water tank" is no hot tank, nor "le nom du groupe sur les prisonniers" a name on prisoners."""
        trees = self.trees
        first, second = np.minimum(one, other), np.maximum(one, other)
        # The noun's own compound is no rival: "tariffs on steel imports", "entrée en vigueur de la loi".
        opening = np.minimum(self.clauses.marker_row[second], second)
        opening = np.where((opening > first) & ~self.clauses.conjunct[second], opening, second)
        idiom = self._nouns.count(first, opening) == 1
        idiom &= self.clauses.bare[opening - 1] & (trees.head[opening - 1] == first) & (opening == first + 3)
        return np.asarray(self._nouns.any(first, opening) & ~(idiom & (opening != second)))

    def _other_gender(self, noun: Rows, adjective: Rows) -> Mask:
        """In "un effet de serre importante", the adjective is another noun's."""
        feminine, masculine = (self.trees.featuring("Gender", gender) for gender in ("Fem", "Masc"))
        differs = feminine[noun] & masculine[adjective] | masculine[noun] & feminine[adjective]
        return np.asarray(differs & (np.abs(noun - adjective) > 1))

    def _upside_down(self, found: Found) -> Mask:
        """Some parsers hang "la mayoría de" from "los casos", which gives "casos de la mayoría"."""
        prepositional = found.relation == "noun_prep_noun" and bool(self.grammar.genitive_prepositions)
        return (found.base < found.collocate) & prepositional

    def _past_a_verb_or_pause(self, one: Rows, other: Rows) -> Mask:
        return self._verbs.any(one, other) | self._pauses.any(one, other)

    @cached_property
    def _ends_a_term(self) -> Mask:
        """In "le point de vue du conseil", the last phrase belongs to the whole term, not to *vue*."""
        trees, clauses = self.trees, self.clauses
        return np.asarray(
            clauses.bare & clauses.marked & trees.related("nmod") & (trees.head == trees.row - 2)
        )

    @cached_property
    def _ends_an_idiom(self) -> Mask:
        """In "tenir compte des intérêts", the last phrase belongs to the verb and its noun together."""
        trees, clauses = self.trees, self.clauses
        after_verb = (trees.head == trees.row - 1) | clauses.marked & (trees.head == trees.row - 2)
        light = self.words.stem.among(self.grammar.light_verbs)[trees.head]
        idiom = light & after_verb | self.words.key.among(self.grammar.idiom_nouns)
        return np.asarray(clauses.bare & trees.related("obj", "obl") & idiom)

    @cached_property
    def _heads_a_phrase(self) -> Mask:
        """ "A Perth-based company" is no based company, nor "der zum Ausdruck gebrachte Wille" a brought will."""
        trees = self.trees
        completed = trees.governs("obl", "obj", "iobj", "compound", "mark", "xcomp", "nmod")
        participle = trees.tagged("VERB") | trees.lower.matching(self.grammar.participle_adjectives)
        qualified = trees.has(trees.related("advmod") & ~trees.lower.among(self.grammar.degree_adverbs))
        misplaced = (trees.row > self.clauses.governor) & (not self.grammar.adjectives_follow)
        qualified |= trees.follows(trees.tagged("PART"))  # "die zu erreichenden Ziele"
        return completed | participle & qualified | misplaced | trees.follows(trees.form.among(["-"]))

    @cached_property
    def _modified(self) -> Mask:
        """ "Mad cow disease" is no cow disease, nor "a 90-day rate" a day rate."""
        trees = self.trees
        counted = trees.follows(trees.tagged("NUM") | trees.form.among(["-"]))
        return trees.governs("amod", "nummod") | self.clauses.conjunct | counted

    def _loosely_joined(self, one: Rows, other: Rows) -> Mask:
        """In "le chef de l'État et le gouvernement", or between two clauses, the conjunction joins no two words."""
        trees = self.trees
        apart = self._nouns.any(one, other) | self._verbs.any(one, other)
        unlike = self.clauses.bare[one] != self.clauses.bare[other]
        subordinate = trees.related("nmod")[np.minimum(one, other)] & unlike
        far = np.abs(one - other) > np.where(self.words.noun[one], FAR_NOUNS, FAR_OTHERS)
        return np.asarray(apart | subordinate | far)

    def _unclear_argument(self, found: Found) -> Mask:
        trees, noun, verb = self.trees, found.base, found.collocate
        # In "the amount of time that carers spend", the clause may belong to either noun.
        relative = trees.related("acl")[verb] & (trees.head[verb] == noun) & (noun < verb)
        return np.asarray(
            relative & self._before_a_rival[noun] | (np.abs(noun - verb) > FAR) | self._quantities[noun]
        )

    @cached_property
    def _before_a_rival(self) -> Mask:
        return self.trees.has(self.trees.related("nmod", "appos") & self.trees.after_head)

    @cached_property
    def _quantities(self) -> Mask:
        """In "contain types of surface", it is the surfaces that are contained."""
        trees = self.trees
        return self.words.key.among(self.grammar.quantity_nouns) & trees.has(
            trees.related("nmod") & trees.after_head
        )

    def _unmarked_relative(self, found: Found) -> Mask:
        """In "la importancia que concede", nothing shows whether the noun is the subject or the object."""
        trees, verb = self.trees, found.collocate
        ambiguous = trees.has(trees.related("nsubj") & trees.lower.among(self.grammar.ambiguous_relatives))
        return np.asarray((trees.head[verb] == found.base) & (ambiguous & ~self.clauses.has_object)[verb])

    @cached_property
    def _unknown_voice(self) -> Mask:
        """In "die Frage gelöst und … wird", the participle has no auxiliary to show that it is passive."""
        trees = self.trees
        participle = trees.past_participle & self.words.verb
        return participle & ~trees.governs("aux", "obj") & ~self.clauses.passive

    @cached_property
    def _resultative(self) -> Mask:
        """ "Leave six men ill" is not to leave men."""
        trees = self.trees
        return trees.has(trees.related("xcomp") & trees.tagged("ADJ"))

    @cached_property
    def _comparatives(self) -> Mask:
        """ "Viel schlimmer" does not show that anything is "viel schlimm"."""
        return self.trees.featuring("Degree", "Cmp") & self.words.adjective

    def _bare_participle(self, found: Found) -> Mask:
        """ "Les zones sinistrées" and "les risques liés à" show no "sinistrer une zone" or "lier un risque"."""
        trees, clauses, verb = self.trees, self.clauses, found.collocate
        alone = ~trees.mask(trees.head) & self.grammar.adjectives_follow
        governing = trees.precedes(trees.tagged("ADP") & ~trees.lower.among(self.grammar.agent_markers))
        stative = governing & clauses.passive & ~trees.governs("aux", "expl")
        return np.asarray((alone | stative)[verb] & (trees.head[verb] == found.base))

    def _adjunct(self, found: Found) -> Mask:
        """A phrase that is set off by a comma, or that follows another noun's phrase, may belong to anything."""
        trees, clauses, noun, verb = self.trees, self.clauses, found.base, found.collocate
        opening = np.minimum(clauses.marker_row[noun], noun)
        rivals = self._nouns.count(verb, opening) > clauses.has_object[verb]
        # "Prendre des mesures dans ce domaine" has a phrase "prendre des mesures", but no "prendre dans".
        light = self.words.stem.among(self.grammar.light_verbs) & (clauses.has_object | clauses.passive)
        scene = light[verb] & ~clauses.bare[noun] & clauses.marker.among(self.grammar.scene_markers)[noun]
        crossed = self._verbs.any(noun, verb) & ~trees.related("cop")[verb]
        return self._pauses.any(noun, verb) | rivals & (verb < noun) | scene | crossed

    @cached_property
    def _compared(self) -> Mask:
        """ "How well it survives" and "lasts as long as" do not show where the adverb stands."""
        trees = self.trees
        return trees.follows(trees.lower.among(self.grammar.comparing_words))


class _Between:
    """How many words of some kind stand between any two."""

    def __init__(self, kind: Mask) -> None:
        self._upto = np.cumsum(kind, dtype=np.int32)

    def count(self, one: Rows, other: Rows) -> Rows:
        return np.asarray(self._upto[np.maximum(one, other) - 1] - self._upto[np.minimum(one, other)])

    def any(self, one: Rows, other: Rows) -> Mask:
        return self.count(one, other) > 0
