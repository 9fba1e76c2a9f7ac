"""The relations of a parsed sentence."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import polars as pl

from lexgraph.extract.syntax.clauses import DATIVE, OBJECT, OBLIQUE, SUBJECT, Clauses
from lexgraph.extract.syntax.words import PROPN
from lexgraph.linguistics.coded import Mask, Rows


class Found(NamedTuple):
    """Instances of one relation, as rows of the shard's words."""

    relation: str
    base: Rows
    collocate: Rows
    marked: Rows | None = None
    """The word whose preposition is the pair's marker."""
    plain: Mask | None = None
    """False where the sentence has the pair in a roundabout way, such as a passive."""
    between: pl.Series | None = None
    """What a name has between its first word and its last. In lower case, that is its marker."""


def find(clauses: Clauses) -> Iterator[Found]:
    for relations in (_arguments, _copulas, _modifiers, _noun_phrases, _coordination, _names):
        yield from relations(clauses)


def _arguments(clauses: Clauses) -> Iterator[Found]:
    """ "Make a decision", "prices rise", "dem Kind helfen" and "rely on luck"."""
    arguments, words = clauses.arguments, clauses.words
    content = words.noun[arguments.word] & words.verb[arguments.predicate]
    for relation, role in (
        ("verb_object", OBJECT),
        ("subject_verb", SUBJECT),
        ("verb_dative", DATIVE),
        ("verb_prep_noun", OBLIQUE),
    ):
        rows = content & (arguments.role == role)
        marked = arguments.site[rows] if role == OBLIQUE else None
        yield Found(relation, arguments.word[rows], arguments.predicate[rows], marked, arguments.plain[rows])


def _copulas(clauses: Clauses) -> Iterator[Found]:
    """ "The price is high" and "be under pressure"."""
    arguments, words, trees = clauses.arguments, clauses.words, clauses.trees
    copula = clauses.copula[clauses.model]
    predicate = words.adjective & (~clauses.conjunct | (copula != trees.nobody)) & ~clauses.marked
    rows = (arguments.role == SUBJECT) & words.noun[arguments.word] & predicate[arguments.predicate]
    yield Found("predicative", arguments.word[rows], arguments.predicate[rows], plain=arguments.plain[rows])
    nouns = np.flatnonzero(words.noun & clauses.marked & words.verb[copula])
    yield Found("verb_prep_noun", nouns, copula[nouns], nouns)


def _modifiers(clauses: Clauses) -> Iterator[Found]:
    """ "Heavy rain", "deny flatly", "highly likely" and "go bankrupt"."""
    words, head = clauses.words, clauses.governor
    adverb = words.adverb & clauses.playing("advmod")
    for relation, mask in (
        ("adjective_noun", words.adjective & clauses.playing("amod") & words.noun[head]),
        ("adverb_verb", adverb & words.verb[head]),
        ("adverb_adjective", adverb & words.adjective[head]),
    ):
        rows = np.flatnonzero(mask)
        yield Found(relation, head[rows], rows)
    own_phrase = clauses.marked | clauses.trees.governs("cop", "det")  # "seem to be wrong", "help the poor"
    rows = np.flatnonzero(words.adjective & clauses.playing("xcomp", "obj") & words.verb[head] & ~own_phrase)
    yield Found("verb_adjective", rows, head[rows])


def _noun_phrases(clauses: Clauses) -> Iterator[Found]:
    """ "Interest rate", "der Lauf der Zeit" and "demand for oil"."""
    words, trees, head = clauses.words, clauses.trees, clauses.governor
    nouns = words.noun & words.noun[head]
    dependent = nouns & clauses.playing("nmod")
    possessive = clauses.playing("nmod:poss") | clauses.marker.among(clauses.grammar.genitive_markers)
    determiner = trees.dependent("det")
    in_genitive = trees.featuring("Case", "Gen")
    unmarked = in_genitive | in_genitive[determiner]
    if clauses.grammar.genitive_case:
        unmarked |= ((determiner != trees.nobody) | trees.governs("amod")) & (head < trees.row)
    genitive = dependent & (possessive | ~clauses.marked & unmarked)
    marked, compound = clauses.marked | clauses.case_marked, nouns & clauses.playing("compound")
    prepositional = (dependent | compound) & marked & ~genitive
    rows = np.flatnonzero((compound | dependent & (np.abs(head - trees.row) == 1) & ~genitive) & ~marked)
    yield Found("noun_compound", head[rows], rows)
    rows = np.flatnonzero(genitive)
    yield Found("noun_genitive", rows, head[rows])
    rows = np.flatnonzero(prepositional)
    yield Found("noun_prep_noun", rows, head[rows], rows)


def _coordination(clauses: Clauses) -> Iterator[Found]:
    """Each conjunct with the first and with the one before it, unless it is a clause of its own."""
    pos = clauses.words.pos
    rows = np.flatnonzero(
        clauses.conjunct & (pos < PROPN) & ~clauses.has_subject & (clauses.copula == clauses.trees.nobody)
    )
    inner = rows[clauses.previous[rows] != clauses.first[rows]]
    left, right = np.append(clauses.first[rows], clauses.previous[inner]), np.append(rows, inner)
    alike = pos[left] == pos[right]
    yield Found("coordination", left[alike], right[alike])


def _names(clauses: Clauses) -> Iterator[Found]:
    """Each two neighbouring words of a name: "San Francisco"."""
    rows = np.flatnonzero(joined_names(clauses))
    yield Found("proper_name", rows, rows + 1)


def joined_names(clauses: Clauses) -> Mask:
    """The words of a name that the next one continues."""
    trees = clauses.trees
    part = trees.related("flat", "compound")
    whole = np.where(part, trees.head, trees.row)
    whole = whole[whole]
    name = clauses.words.pos == PROPN
    return np.asarray(name & trees.precedes(name) & (whole == np.roll(whole, -1)))
