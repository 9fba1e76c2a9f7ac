"""Verbs and their arguments, in languages whose objects may be anywhere in the clause, such as German.

The attachments of objects and of passive subjects are the seed patterns of `extract.jian`.
"""

import numpy as np

from lexgraph.corpus.batch import Mask, Rows
from lexgraph.extract.syntax.shallow.cascade import Cascade
from lexgraph.extract.syntax.shallow.phrases import NOMINAL, marked


class _Clauses:
    """The stretches between punctuation marks and conjunctions."""

    def __init__(self, c: Cascade) -> None:
        self.cascade = c
        self.border = c.free & c.tagged("PUNCT", "SCONJ", "CCONJ")
        self.number = np.cumsum(self.border | (c.trees.position == 0))

    def last(self, mask: Mask) -> Rows:
        """For each word, the last word of its clause that passes the test."""
        return self._pick(np.flatnonzero(mask))

    def first(self, mask: Mask) -> Rows:
        return self._pick(np.flatnonzero(mask)[::-1])

    def _pick(self, rows: Rows) -> Rows:
        found = np.full(self.number[-1] + 1, self.cascade.nobody)
        found[self.number[rows]] = rows
        return np.asarray(found[self.number])

    def having(self, mask: Mask) -> Mask:
        return np.asarray(self.last(mask) != self.cascade.nobody)


def build(c: Cascade) -> None:
    clauses = _Clauses(c)
    verb = _verbs(c, clauses)
    _arguments(c, clauses, verb)
    c.attach(c.tagged("ADV", "ADJ") & c.tagged("VERB")[verb], verb, "advmod")
    c.attach(marked(c) & c.tagged("VERB")[verb], verb, "obl")


def _verbs(c: Cascade, clauses: _Clauses) -> Rows:
    """Gather each clause's verbs under the main one, and return that for each word."""
    verbal = c.free & c.tagged("VERB", "AUX")
    perfect, copula, passive = c.listed("perfect"), c.listed("copulas"), c.listed("passives")
    helper = verbal & (c.tagged("AUX") | perfect | copula | passive | c.listed("modals"))
    main = clauses.last(verbal)
    for better in (verbal & (perfect | copula | passive), verbal & copula, verbal & ~helper):
        main = np.where(clauses.having(better), clauses.last(better), main)
    c.finite = c.finite & ~c.listed("infinitive_markers")[c.before()]
    c.finite[main[c.finite]] = True
    c.attach(helper & passive & c.participle[main], main, "aux:pass")
    c.attach(helper, main, "aux")
    c.retag(c.free & verbal & perfect, "VERB")
    c.attach(c.listed("infinitive_markers") & c.tagged("PART"), main, "mark")

    after = c.after()
    closing = clauses.border[after] | (after == c.nobody)
    particle = c.particle | c.written("particles") & closing & ~c.has(c.labelled("aux", "aux:pass"))[main]
    c.attach(particle & (main < c.row) & c.tagged("VERB")[main], main, "compound:prt")
    predicate = clauses.last(c.free & c.tagged("ADJ"))
    linked = c.attach((main == c.row) & copula, predicate, "cop")
    c.finite |= c.has(linked)
    return np.where(linked[main], predicate, main)


def _arguments(c: Cascade, clauses: _Clauses, verb: Rows) -> None:
    """Case tells the roles where it shows; otherwise the subject comes first."""
    t = c.trees
    argument = c.free & c.tagged(*NOMINAL) & ~marked(c)
    known = t.featuring("Case") | c.has(c.labelled("det") & t.featuring("Case"))

    def in_case(case: str, words: str) -> Mask:
        shows = t.featuring("Case", case) | c.written(words) & ~known[c.head] & ~known
        return np.asarray(argument & (shows | c.has(c.labelled("det", "nmod:poss") & shows)))

    nominative, accusative, dative = map(
        in_case, ("Nom", "Acc", "Dat"), ("nominatives", "accusatives", "datives")
    )
    reflexive = c.attach(argument & t.lower.among(c.grammar.reflexive_pronouns), verb, "obj")
    c.attach(dative, verb, "iobj")
    timely = c.listed("times") & ~c.listed("time_verbs")[verb] & ~nominative
    c.attach(argument & (timely | c.tagged("NUM")), verb, "obl")
    argument &= c.free

    # "… und nahm das Buch" and "das Buch zu nehmen" have no subject of their own.
    opening = clauses.first(c.free & ~clauses.border | c.labelled("aux", "aux:pass"))
    shares = c.tagged("CCONJ")[clauses.first(clauses.border)] & (
        c.tagged("VERB", "AUX")[opening]
        | (clauses.first(argument) == clauses.last(argument)) & (verb > clauses.last(argument))
    )
    subject = np.where(
        clauses.having(nominative), clauses.first(nominative), clauses.first(argument & ~accusative)
    )
    subject = (subject == c.row) & (nominative | c.finite[verb] & ~shares)
    passive = c.has(c.labelled("aux:pass"))[verb]
    c.attach(subject & passive, verb, "nsubj:pass")
    c.attach(subject, verb, "nsubj")
    transitive = c.tagged("VERB") & ~c.listed("intransitives") & ~c.listed("linking") & ~c.has(reflexive)
    rest = argument & c.free & ~nominative
    c.attach((clauses.last(rest) == c.row) & transitive[verb] & ~passive, verb, "obj")
