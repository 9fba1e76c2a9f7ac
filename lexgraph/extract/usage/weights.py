"""How much say each instance has in its pair's wording: votes out of 100."""

import numpy as np
from numpy.typing import NDArray

from lexgraph.extract.syntax.dependencies import Found
from lexgraph.extract.usage.forms import AGREEING, Forms
from lexgraph.extract.usage.nouns import NONE, Nouns
from lexgraph.linguistics.coded import Mask, Rows

ROUNDABOUT = 0.2  # a passive or a relative clause: "decisions were made"
BY_ARTICLE = np.array([1, 1, 0.9, 0.7, 0.1])  # none, indefinite, definite, possessive, other
BARE_BY_ADJECTIVE = 0.5  # "auf nationaler Ebene" may owe that to the adjective, which the wording lacks
DISTANT_ARTICLE = 0.9  # only one next to its noun has the right form for it: "an old decision"
BARE_AND_ROUNDABOUT = 0.6  # far from its verb, a noun may have lost its article to the parser
BARE_CONJUNCT = 0.2  # "the rights and duties"
DEFINITE_FORM = 0.2  # "силният дъжд", in a wording that has no article
OBLIQUE_PLURAL = 0.3  # "guten Vorschlägen"
REBUILT_PRESENT = 0.6  # "prices rose", which rules turn into "prices rise"
NOT_FINITE = 0.3  # a participle after its subject, in a language without such rules
DISAGREEING = 0.2  # "cooperación y diálogo estrechos"
COMPARED = 0.05  # "high prices" if the corpus has it at all, else "higher prices"
POSTPOSED = 0.2  # "the money available"
IDIOM_DISCOUNT, UNSURE_DIVISOR = 10, 11


def by_form(found: Found, nouns: Nouns, forms: Forms) -> Rows:
    """An instance counts for less the further it is from a citation form."""
    trees, grammar, base, collocate = nouns.trees, nouns.grammar, found.base, found.collocate
    roundabout = np.zeros(len(base), bool) if found.plain is None else ~found.plain
    weight = 100 * np.where(roundabout, ROUNDABOUT, 1.0)
    if "article" in grammar.wordings[found.relation].split():
        article = nouns.article[base]
        bare = nouns.undetermined[base]
        weight *= BY_ARTICLE[article]
        weight[bare & ~nouns.clauses.bare[base]] *= BARE_BY_ADJECTIVE
        weight[(article != NONE) & (nouns.determiner[base] != base - 1)] *= DISTANT_ARTICLE
        weight[bare & roundabout] *= BARE_AND_ROUNDABOUT
        weight[(article == NONE) & nouns.clauses.conjunct[base]] *= BARE_CONJUNCT
    else:
        definite = trees.featuring("Definite", "Def")
        weight[definite[base] | definite[collocate]] *= DEFINITE_FORM
        weight[nouns.plural[base] & trees.featuring("Case", "Dat", "Gen")[base]] *= OBLIQUE_PLURAL
    if found.relation == "subject_verb":
        cited, factor = (
            (forms.is_present, REBUILT_PRESENT) if grammar.third_person else (forms.is_finite, NOT_FINITE)
        )
        weight[~cited[collocate]] *= factor
    if found.relation in AGREEING:
        weight[forms.differs(collocate, base)] *= DISAGREEING
        weight[trees.featuring("Degree", "Cmp", "Sup")[collocate]] *= COMPARED
    if found.relation == "adjective_noun" and not grammar.adjectives_follow:
        weight[collocate > base] *= POSTPOSED
    return np.asarray(np.ceil(weight), np.intp)


def by_evidence(votes: Rows, in_idiom: Mask, unsure: Mask, doubtful: Mask) -> NDArray[np.uint8]:
    """Of two wordings that are as common, the one without an idiom wins. An unsure instance is a last resort."""
    votes = votes - votes // IDIOM_DISCOUNT * in_idiom
    return np.where(doubtful, 1, np.where(unsure, votes // UNSURE_DIVISOR + 1, votes)).astype(np.uint8)
