"""What a dictionary lists besides pairs of content words: a word's prepositions, and whole names."""

from collections.abc import Iterator

import numpy as np

from lexgraph.extract.syntax.clauses import DATIVE, OBLIQUE, Clauses
from lexgraph.extract.syntax.dependencies import Found, joined_names
from lexgraph.extract.syntax.words import PROPN
from lexgraph.linguistics.coded import Mask, joined

LONGEST_NAME = 8


def find(clauses: Clauses) -> Iterator[Found]:
    yield from _prepositions(clauses)
    yield _whole_names(clauses)


def _prepositions(clauses: Clauses) -> Iterator[Found]:
    """ "On holiday"; "fear of", "depend on" and "proud of"."""
    trees, words, grammar, arguments = clauses.trees, clauses.words, clauses.grammar, clauses.arguments
    own = clauses.marked & ~clauses.conjunct & ~clauses.marker.among(grammar.genitive_markers)
    oblique = trees.mask(arguments.site[arguments.role == OBLIQUE])
    attribute = ~words.verb[trees.head] & ~clauses.marker.among(grammar.genitive_prepositions)
    rows = np.flatnonzero(own & words.noun & (oblique | attribute | trees.governs("cop")))
    yield Found("preposition_noun", rows, clauses.marker_row[rows], rows)
    of_verb = (oblique | trees.mask(arguments.site[arguments.role == DATIVE])) & words.verb[trees.head]
    of_noun = trees.related("nmod") & words.noun[trees.head] & (clauses.marker_row == trees.head + 1)
    of_adjective = trees.related("obl", "nmod", "obj", "iobj") & words.adjective[trees.head]
    participle = trees.lower.matching(grammar.participle_adjectives)[trees.head]
    of_adjective &= ~(participle & clauses.marker.among(grammar.agent_markers))
    rows = np.flatnonzero(own & (of_verb | of_noun | of_adjective))
    yield Found("word_preposition", trees.head[rows], clauses.marker_row[rows], rows)


def _whole_names(clauses: Clauses) -> Found:
    """The first and the last word of "New York Stock Exchange", unless they are a pair already."""
    trees, words = clauses.trees, clauses.words
    name = (words.pos == PROPN) & trees.form.matching(r"^\p{Lu}") & ~words.title
    # "Europäisches Parlament"
    name |= words.noun & trees.capitalised & trees.follows(name & trees.related("amod"))
    inside = name | _links(clauses, name)
    continues = inside & trees.follows(inside)
    first = np.flatnonzero(inside & ~continues)
    last = np.flatnonzero(inside & ~trees.precedes(continues))
    # Two names that only stand side by side have two words whose head is outside.
    run = np.cumsum(inside & ~continues) * inside
    heads = np.bincount(run[name & (run[trees.head] != run)], minlength=len(first) + 1)[1:]
    new = (last > first + 1) | (last == first + 1) & ~joined_names(clauses)[first]
    whole = new & (heads == 1) & (last - first < LONGEST_NAME)
    first, last = first[whole], last[whole]
    between = (np.where(first + n < last, first + n, trees.nobody) for n in range(1, LONGEST_NAME - 1))
    inner = joined(trees.form[rows] for rows in between).replace("", None)
    return Found("proper_name", first, last, between=inner)


def _links(clauses: Clauses, name: Mask) -> Mask:
    """The small words of "Bank of England", "Tribunal de la Haya" and "Procter & Gamble"."""
    trees, grammar = clauses.trees, clauses.grammar
    link = trees.lower.among(grammar.name_links) & trees.follows(
        name & trees.lower.among(grammar.institutions)
    )
    article = trees.lower.among(grammar.articles.get("definite", [])) & trees.follows(link)
    article &= trees.precedes(name)
    sign = trees.form.among(["&", "-"]) & trees.follows(name) & trees.precedes(name)
    return link & trees.precedes(name | article) | article | sign
