"""The relations of a parsed sentence."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from lexgraph.corpus.batch import Mask, Rows
from lexgraph.extract.syntax.clauses import DATIVE, OBJECT, OBLIQUE, SUBJECT, Clauses
from lexgraph.extract.syntax.words import PROPN


class Found(NamedTuple):
    """Instances of one relation, as rows of the shard's words."""

    relation: str
    base: Rows
    collocate: Rows
    marked: Rows | None = None
    """The word whose preposition is the pair's marker."""
    plain: Mask | None = None
    """False where the sentence has the pair in a roundabout way, such as a passive."""


def find(clauses: Clauses) -> Iterator[Found]:
    for relations in (_arguments, _copulas, _modifiers, _noun_phrases, _coordination, _names):
        yield from relations(clauses)


def _arguments(c: Clauses) -> Iterator[Found]:
    a, w = c.arguments, c.words
    content = w.noun[a.word] & w.verb[a.predicate]
    for relation, role in (
        ("verb_object", OBJECT),
        ("subject_verb", SUBJECT),
        ("verb_dative", DATIVE),
        ("verb_prep_noun", OBLIQUE),
    ):
        rows = content & (a.role == role)
        marked = a.site[rows] if role == OBLIQUE else None
        yield Found(relation, a.word[rows], a.predicate[rows], marked, a.plain[rows])


def _copulas(c: Clauses) -> Iterator[Found]:
    a, w, t = c.arguments, c.words, c.trees
    copula = c.copula[c.model]
    predicate = w.adjective & (~c.conjunct | (copula != t.nobody)) & ~c.marked
    rows = (a.role == SUBJECT) & w.noun[a.word] & predicate[a.predicate]
    yield Found("predicative", a.word[rows], a.predicate[rows], plain=a.plain[rows])
    nouns = np.flatnonzero(w.noun & c.marked & w.verb[copula])
    yield Found("verb_prep_noun", nouns, copula[nouns], nouns)


def _modifiers(c: Clauses) -> Iterator[Found]:
    w, head = c.words, c.governor
    adverb = w.adverb & c.playing("advmod")
    for relation, mask in (
        ("adjective_noun", w.adjective & c.playing("amod") & w.noun[head]),
        ("adverb_verb", adverb & w.verb[head]),
        ("adverb_adjective", adverb & w.adjective[head]),
    ):
        rows = np.flatnonzero(mask)
        yield Found(relation, head[rows], rows)
    rows = np.flatnonzero(
        w.adjective & c.playing("xcomp", "obj") & w.verb[head] & ~c.marked & ~_own_phrase(c)
    )
    yield Found("verb_adjective", rows, head[rows])


def _own_phrase(c: Clauses) -> Mask:
    """Adjectives that head a clause or noun phrase: "seem to be wrong", "help the poor"."""
    return c.trees.has(c.trees.related("cop", "det"))


def _noun_phrases(c: Clauses) -> Iterator[Found]:
    w, t, head = c.words, c.trees, c.governor
    nouns = w.noun & w.noun[head]
    dependent = nouns & c.playing("nmod")
    possessive = c.playing("nmod:poss") | c.marker.among(c.grammar.genitive_markers)
    determiner = t.child(t.related("det"))
    in_genitive = t.featuring("Case", "Gen")
    unmarked = in_genitive | in_genitive[determiner]
    if c.grammar.genitive_case:
        unmarked |= ((determiner != t.nobody) | t.has(t.related("amod"))) & (head < t.row)
    genitive = dependent & (possessive | ~c.marked & unmarked)
    prepositional = (dependent | nouns & c.playing("compound")) & (c.marked | c.case_marked) & ~genitive
    compound = nouns & c.playing("compound") | dependent & (np.abs(head - t.row) == 1) & ~genitive
    rows = np.flatnonzero(compound & ~c.marked & ~c.case_marked)
    yield Found("noun_compound", head[rows], rows)
    rows = np.flatnonzero(genitive)
    yield Found("noun_genitive", rows, head[rows])
    rows = np.flatnonzero(prepositional)
    yield Found("noun_prep_noun", rows, head[rows], rows)


def _coordination(c: Clauses) -> Iterator[Found]:
    """Each conjunct with the first and with the one before it, unless it is a clause of its own."""
    pos = c.words.pos
    rows = np.flatnonzero(c.conjunct & (pos < PROPN) & ~c.has_subject & (c.copula == c.trees.nobody))
    inner = rows[c.previous[rows] != c.first[rows]]
    left, right = np.append(c.first[rows], c.previous[inner]), np.append(rows, inner)
    alike = pos[left] == pos[right]
    yield Found("coordination", left[alike], right[alike])


def _names(c: Clauses) -> Iterator[Found]:
    t = c.trees
    part = t.related("flat", "compound")
    whole = np.where(part, t.head, t.row)
    whole = whole[whole]
    name = c.words.pos == PROPN
    rows = np.flatnonzero(name[:-1] & name[1:] & (whole[:-1] == whole[1:]))
    yield Found("proper_name", rows, rows + 1)
