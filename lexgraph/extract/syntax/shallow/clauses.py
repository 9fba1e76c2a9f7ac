"""Verbs and their arguments, in languages whose objects may be anywhere in the clause, such as German.

The attachments of objects and of passive subjects are the seed patterns of `counting.jian`.
"""

import numpy as np

from lexgraph.extract.syntax.shallow.phrases import NOMINAL, attach_subjects, marked
from lexgraph.extract.syntax.shallow.verb_forms import VerbForms
from lexgraph.languages import Language
from lexgraph.linguistics.coded import Mask, Rows
from lexgraph.linguistics.trees import Trees


class _Clauses:
    """The stretches between punctuation marks and conjunctions."""

    def __init__(self, trees: Trees) -> None:
        self.trees = trees
        self.border = trees.free & trees.tagged("PUNCT", "SCONJ", "CCONJ")
        self.number = np.cumsum(self.border | (trees.position == 0))

    def last(self, mask: Mask) -> Rows:
        """For each word, the last word of its clause that passes the test."""
        return self._pick(np.flatnonzero(mask))

    def first(self, mask: Mask) -> Rows:
        return self._pick(np.flatnonzero(mask)[::-1])

    def _pick(self, rows: Rows) -> Rows:
        found = np.full(self.number[-1] + 1, self.trees.nobody)
        found[self.number[rows]] = rows
        return np.asarray(found[self.number])


def build(trees: Trees, language: Language, forms: VerbForms) -> None:
    clauses = _Clauses(trees)
    verb = _verbs(trees, language, forms, clauses)
    _arguments(trees, language, forms, clauses, verb)
    trees.attach(trees.tagged("ADV", "ADJ") & trees.tagged("VERB")[verb], verb, "advmod")
    trees.attach(marked(trees) & trees.tagged("VERB")[verb], verb, "obl")


def _verbs(trees: Trees, language: Language, forms: VerbForms, clauses: _Clauses) -> Rows:
    """Gather each clause's verbs under the main one, and return that for each word."""
    lists = language.patterns
    verbal = trees.free & trees.tagged("VERB", "AUX")
    perfect, copula, passive = map(trees.listed, (lists.perfect, lists.copulas, lists.passives))
    helper = verbal & (trees.tagged("AUX") | perfect | copula | passive | trees.listed(lists.modals))
    main = clauses.last(verbal)
    for better in (verbal & (perfect | copula | passive), verbal & copula, verbal & ~helper):
        main = trees.either(clauses.last(better), main)
    forms.finite = forms.finite & ~trees.listed(lists.infinitive_markers)[trees.before()]
    forms.finite[main[forms.finite]] = True
    trees.attach(helper & passive & forms.participle[main], main, "aux:pass")
    trees.attach(helper, main, "aux")
    trees.retag(trees.free & verbal & perfect, "VERB")
    trees.attach(trees.listed(lists.infinitive_markers) & trees.tagged("PART"), main, "mark")

    after = trees.after()
    closing = clauses.border[after] | (after == trees.nobody)
    particle = forms.particle | trees.written(lists.particles) & closing & ~trees.governs("aux")[main]
    trees.attach(particle & (main < trees.row) & trees.tagged("VERB")[main], main, "compound:prt")
    predicate = clauses.last(trees.free & trees.tagged("ADJ"))
    linked = trees.attach((main == trees.row) & copula, predicate, "cop")
    forms.finite |= trees.has(linked)
    return np.where(linked[main], predicate, main)


def _arguments(trees: Trees, language: Language, forms: VerbForms, clauses: _Clauses, verb: Rows) -> None:
    """Case tells the roles where it shows; otherwise the subject comes first."""
    lists = language.patterns
    argument = trees.free & trees.tagged(*NOMINAL) & ~marked(trees)
    known = trees.featuring("Case") | trees.has(trees.labelled("det") & trees.featuring("Case"))

    def in_case(case: str, words: str) -> Mask:
        shows = trees.featuring("Case", case) | trees.written(words) & ~known[trees.head] & ~known
        return argument & (shows | trees.has(trees.labelled("det", "nmod:poss") & shows))

    nominative, accusative = in_case("Nom", lists.nominatives), in_case("Acc", lists.accusatives)
    dative = in_case("Dat", lists.datives)
    reflexive = trees.attach(argument & trees.lower.among(language.grammar.reflexive_pronouns), verb, "obj")
    trees.attach(dative, verb, "iobj")
    timely = trees.listed(lists.times) & ~trees.listed(lists.time_verbs)[verb] & ~nominative
    trees.attach(argument & (timely | trees.tagged("NUM")), verb, "obl")
    argument &= trees.free

    # "… und nahm das Buch" and "das Buch zu nehmen" have no subject of their own.
    opening = clauses.first(trees.free & ~clauses.border | trees.labelled("aux", "aux:pass"))
    alone_before_verb = (clauses.first(argument) == clauses.last(argument)) & (verb > clauses.last(argument))
    shares = trees.tagged("CCONJ")[clauses.first(clauses.border)]
    shares &= trees.tagged("VERB", "AUX")[opening] | alone_before_verb
    subject = trees.either(clauses.first(nominative), clauses.first(argument & ~accusative)) == trees.row
    attach_subjects(trees, subject & (nominative | forms.finite[verb] & ~shares), verb)
    objectless = trees.listed(lists.intransitives) | trees.listed(lists.linking) | trees.has(reflexive)
    transitive = trees.tagged("VERB") & ~objectless & ~trees.governs("aux:pass")
    rest = argument & trees.free & ~nominative
    trees.attach((clauses.last(rest) == trees.row) & transitive[verb], verb, "obj")
