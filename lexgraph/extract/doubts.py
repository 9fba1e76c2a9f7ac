"""Instances that the parse gives, but that are no evidence for a dictionary entry."""

from functools import cached_property

import numpy as np
import polars as pl

from lexgraph.corpus.batch import Mask, Rows
from lexgraph.extract.clauses import Clauses
from lexgraph.extract.dependencies import Found


class Doubts:
    def __init__(self, clauses: Clauses) -> None:
        self.clauses, self.trees, self.rules = clauses, clauses.trees, clauses.rules

    def about(self, found: Found) -> Mask:
        base, collocate = found.base, found.collocate
        match found.relation:
            case "subject_verb" | "predicative":
                return self._addressed[base] | self._disagrees(found)
            case "verb_object" | "verb_dative":
                return self._addressed[base]
            case "verb_prep_noun":
                return self._connective(found)
            case "noun_prep_noun":
                return self._connective(found) | self._addressed[collocate]
            case "adjective_noun":
                return self._misattached(base, collocate)
            case "adverb_verb" | "adverb_adjective":
                return self._prepositions[collocate]
            case "coordination":
                # In "tener que hacer y decir", neither verb is coordinated with "tener".
                first, second = np.minimum(base, collocate), np.maximum(base, collocate)
                return np.asarray(self._subordinated[first] <= second)
        return np.zeros(len(base), bool)

    @cached_property
    def _addressed(self) -> Mask:
        """A form of address without an article is a vocative: "señor Presidente, es importante…"."""
        t = self.trees
        return self.clauses.words.key.among(self.rules.forms_of_address) & ~t.has(t.related("det"))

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

    def _connective(self, found: Found) -> Mask:
        """Phrases that link sentences, and so go with any verb: "in the first place"."""
        t, c, noun = self.trees, self.clauses, found.base
        if not self.rules.connectives:
            return np.zeros(len(noun), bool)
        before = t.row < t.head
        determiner = t.child(t.related("det", "nmod:poss") & before)[noun]
        modifier = t.child(t.related("amod", "nummod") & before)[noun]
        words = pl.DataFrame(
            {"0": c.marker[noun], "1": t.lower[determiner], "2": t.lower[modifier], "3": t.lower[noun]}
        )
        phrase = pl.concat_str(pl.all(), separator=" ", ignore_nulls=True)
        listed = phrase.str.contains(f"^(?:{'|'.join(self.rules.connectives)})$")
        return words.select(listed).to_series().to_numpy()

    @cached_property
    def _prepositions(self) -> Mask:
        """Adverbs that are the first word of a preposition: "dentro de"."""
        t = self.trees
        found = np.zeros(t.nobody + 1, bool)
        for preposition, adverbs in self.rules.prepositional_adverbs.items():
            follows = self.clauses.marker.among([preposition])[t.head] & t.related("case")
            found |= t.lower.among(adverbs) & np.roll(follows | t.lower.among([preposition]), -1)
        return found

    @cached_property
    def _subordinated(self) -> Rows:
        """Each word's first conjunct whose conjunction does not coordinate: "tener que hacer"."""
        t = self.trees
        false = t.has(t.related("cc") & t.lower.among(self.rules.false_conjunctions))
        return t.child(false & self.clauses.conjunct)
