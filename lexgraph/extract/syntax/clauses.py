"""Who depends on whom once conjuncts share, relative pronouns stand for nouns and passives are undone."""

from functools import cached_property
from typing import NamedTuple

import numpy as np
import polars as pl

from lexgraph.corpus.batch import Mask, Rows, fixed_point
from lexgraph.corpus.trees import VALUE, Coded
from lexgraph.extract.syntax.words import Words
from lexgraph.languages import casing

MAX_SHARING = 20
"""How many conjoined predicates share an argument. Without a bound, long lists would multiply."""

SUBJECT, OBJECT, DATIVE, OBLIQUE, ADVERBIAL = range(5)


class Arguments(NamedTuple):
    """The nominal arguments of every predicate, as they would be in an active clause."""

    role: Rows
    predicate: Rows
    word: Rows
    """The noun itself, also where a relative pronoun stands for it."""
    site: Rows
    """The word that stands in the clause and bears the marker."""
    plain: Mask
    """Whether the clause is active and has the noun itself as its own dependent."""


class Clauses:
    def __init__(self, words: Words) -> None:
        self.words, self.trees, self.grammar = words, words.trees, words.grammar
        t = self.trees
        self.conjunct = t.related("conj") & (t.head < t.row)
        self.first = fixed_point(np.where(self.conjunct, t.head, t.row))
        self.copula = t.child(t.related("cop"))
        self.has_subject = t.has(t.related("nsubj", "csubj") | t.deprel.among(["expl:subj"]))
        self.has_object = t.has(t.related("obj"))

        # A conjunct plays the part of the first one, unless it starts a clause of its own.
        nominal = t.tagged("NOUN", "PROPN", "PRON", "NUM", "SYM", "X")
        alike = (nominal & nominal[self.first]) | (t.upos.codes == t.upos.codes[self.first])
        alike |= t.related("amod")[self.first] & t.tagged("ADJ", "VERB")
        shares = self.conjunct & alike & ~self.has_subject & (self.copula == t.nobody)
        self.model = np.where(shares, self.first, t.row)
        self._sharers = np.flatnonzero(shares)
        self.governor = t.head[self.model]
        self.marker, self.marked = self._markers()
        self.case_marked = np.zeros(t.nobody + 1, bool)
        """Complements without a preposition, whose marker is the name of their case."""
        if self.grammar.nouns_have_case:
            self._mark_by_case()

    def playing(self, *names: str) -> Mask:
        """Words in one of these relations to their governor, their own or as conjuncts."""
        found = self.trees.related(*names).copy()
        found[self._sharers] = found[self.first[self._sharers]]
        return found

    @cached_property
    def previous(self) -> Rows:
        """The conjunct before each conjunct."""
        rows = np.flatnonzero(self.conjunct)
        rows = rows[np.argsort(self.first[rows], kind="stable")]
        follows = np.append(False, np.diff(self.first[rows]) == 0)[: len(rows)]
        previous = self.trees.row.copy()
        previous[rows] = np.where(follows, np.roll(rows, 1), self.first[rows])
        return previous

    def _markers(self) -> tuple[Coded, Mask]:
        """Each word's whole preposition. A conjunct without its own has the first one's."""
        t = self.trees
        case = t.related("case")
        rows = np.flatnonzero(case | t.related("fixed") & case[t.head])
        owner = np.where(case[rows], t.head[rows], t.head[t.head[rows]])
        # An article can part the words of a preposition without being attached to them.
        opens = np.append(True, (np.diff(owner) != 0) | (np.diff(rows) > 1) & case[rows[1:]])[: len(rows)]
        closes = np.roll(opens, -1)
        plain = t.lower.map(VALUE.replace(self.grammar.markers)) if self.grammar.markers else t.lower
        several = ~(opens & closes)
        pieces = t.tokens.select("written", "space_after")[rows[several]].with_columns(
            run=np.cumsum(opens)[several], last=closes[several], plain=plain[rows[several]]
        )
        spaced = casing.lower(pl.col("written"), t.lang) + pl.when("space_after").then(pl.lit(" ")).otherwise(
            pl.lit("")
        )
        joined = pieces.group_by("run", maintain_order=True).agg(
            pl.when("last").then("plain").otherwise(spaced).str.join().str.replace_all("['’] ?", "'")
        )
        plain = plain.put(rows[opens & several], joined["plain"])
        start = np.full(t.nobody + 1, t.nobody)
        start[owner[opens][::-1]] = rows[opens][::-1]
        start[t.nobody] = t.nobody
        self.marker_row = np.where(start != t.nobody, start, start[self.model])
        return plain.at(self.marker_row), self.marker_row != t.nobody

    def _mark_by_case(self) -> None:
        """Finnish "ryhtyä toimiin" and Russian "управлять страной" have a case where English has a preposition."""
        t, grammar = self.trees, self.grammar
        name = VALUE.str.extract(r"(?:^|\|)Case=(\w+)").replace_strict(
            grammar.oblique_cases, default=None, return_dtype=pl.String
        )
        names = t.feats.map(name)
        recipient = t.featuring("Case", "Dat") & self.playing("iobj", "obl:arg")
        of_verb = self.playing("obl", "iobj") & ~self.playing("obl:tmod", "obl:agent") & ~recipient
        if grammar.genitive_case:  # any other bare genitive is an adverbial: "eines Tages"
            of_verb &= self.playing("obl:arg")
        of_noun = self.playing("nmod") & ~self.playing("nmod:poss") & ~t.featuring("Case", "Gen")
        self.case_marked = (
            names.where(VALUE.is_not_null()) & ~self.marked & (of_verb | of_noun) & self.words.noun
        )
        self.marker = self.marker.unless(self.case_marked, names)

    @cached_property
    def passive(self) -> Mask:
        t, grammar = self.trees, self.grammar
        auxiliary = t.related("aux", "cop")
        form_known = t.featuring("VerbForm")
        participle = t.featuring("VerbForm", "Part") & ~t.featuring("Tense", "Pres")
        passive = t.has(
            t.related("aux:pass", "expl:pass", "nsubj:pass", "csubj:pass") | self.words.passive_pronoun
        )
        passive |= t.featuring("Voice", "Pass")
        helped = t.has(auxiliary & t.lemma_or_form.among(grammar.passive_auxiliaries))
        passive |= helped & (
            participle | ~form_known & t.lower.where(VALUE.str.contains(grammar.participle_forms))
        )
        unaided = ~t.has(auxiliary) & ~self.has_subject & ~self.has_object
        if grammar.participles_are_passive:
            passive |= participle & unaided & t.related("acl")
        # "It was written and signed", but not "It was written and took effect".
        passive |= self.conjunct & passive[self.first] & unaided & (participle | ~form_known)
        # Some treebanks take "la ville se trouve" for a passive.
        passive &= ~t.related("expl:pass")[self.words.reflexive]
        return np.asarray(passive & self.words.verb)

    @cached_property
    def referent(self) -> Rows:
        """For a relative pronoun, its noun; for any other word, itself."""
        t = self.trees
        listed = t.lemma_or_form.among(self.grammar.relative_pronouns) & t.tagged("PRON", "DET")
        listed &= ~t.featuring("PronType") | t.related("acl:relcl")[t.head] & ~t.featuring("PronType", "Dem")
        rows = np.flatnonzero((t.featuring("PronType", "Rel") | listed) & (t.row < t.head))
        relative, inner = t.related("acl"), t.related("conj", "xcomp", "ccomp")
        clause = t.head[rows]
        for _ in range(3):
            clause = np.where(inner[clause], t.head[clause], clause)
        referent = t.row.copy()
        referent[rows] = np.where(relative[clause], t.head[clause], rows)
        return referent

    @cached_property
    def bare(self) -> Mask:
        """Singular nouns with no determiner or modifier, as in "by mail" or "a cabo"."""
        t = self.trees
        described = t.has(t.related("det", "nummod", "amod", "nmod:poss"))
        described |= t.featuring("Number", "Plur") | t.featuring("Definite", "Def")
        return np.asarray(self.words.noun & ~described)

    @cached_property
    def arguments(self) -> Arguments:
        t = self.trees
        nominal = ~t.tagged("VERB", "ADJ", "ADV", "ADP", "PART", "PUNCT")
        subject = self.playing("nsubj") & ~self.playing("nsubj:outer", "nsubj:caus")
        complement = self.playing("obj", "iobj", "obl") | self.playing("compound") & self.words.noun
        sites = np.flatnonzero(subject | complement & nominal & self.words.verb[self.governor])
        sites, predicates = self._shared(sites, subject[sites])
        role = self._roles(sites, predicates, subject[sites])
        word = self.referent[sites]
        plain = (word == sites) & ~self.passive[predicates] & (t.head[sites] == predicates)
        gaps = self._gaps()
        nouns = t.head[self.first[gaps]]
        return Arguments(
            np.append(role, np.full(len(gaps), OBJECT)),
            np.append(predicates, gaps),
            np.append(word, nouns),
            np.append(sites, np.full(len(gaps), t.nobody)),
            np.append(plain, np.zeros(len(gaps), bool)),
        )

    def _shared(self, sites: Rows, is_subject: Mask) -> tuple[Rows, Rows]:
        """Pair each site with its own predicate, and with the conjoined ones that share it."""
        t = self.trees
        owners = self.governor[sites]
        later = np.flatnonzero(self.conjunct & ~self.has_subject & ~t.tagged("ADV"))
        later = later[np.argsort(self.first[later], kind="stable")]
        later = later[
            np.arange(len(later)) - np.searchsorted(self.first[later], self.first[later]) < MAX_SHARING
        ]
        # The subject is that of the nearest conjunct that has one.
        lender = fixed_point(np.where(self.has_subject, t.row, self.previous))[later]
        taker, shared = _matches(lender, owners, is_subject)
        found = [(sites, owners), (sites[shared], later[taker])]

        # A complement is shared if it follows both verbs, or is the pronoun that opens their clause.
        later = later[self.words.verb[later] & ~self.has_object[later]]
        taker, shared = _matches(self.first[later], owners, self.playing("obj")[sites])
        site, verb = sites[shared], later[taker]
        both = (self.model[site] > verb) | (self.referent[site] != site)
        found.append((site[both], verb[both]))
        return np.concatenate([site for site, _ in found]), np.concatenate([verb for _, verb in found])

    def _roles(self, sites: Rows, verbs: Rows, subject: Mask) -> Rows:
        t, grammar, word = self.trees, self.grammar, self.referent[sites]
        marker, marked = self.marker.at(sites), self.marked[sites]
        obj, iobj = self.playing("obj", "compound")[sites], self.playing("iobj")[sites]
        stem, noun = self.words.stem.at(verbs), self.words.key.at(word)
        passive, definite = self.passive[verbs], ~self.bare[word] & ~noun.among(grammar.adverbial_nouns)
        direct = np.zeros(t.nobody + 1, bool)
        direct[verbs[obj & ~marked]] = True

        by = (
            marker.among(grammar.agent_markers)
            & passive
            & ~t.has(t.related("expl:pass") | self.words.passive_pronoun)[verbs]
        )
        agent = self.playing("obl:agent")[sites] | by & definite & ~self.playing("obl:mod", "obl:arg")[sites]
        recipient = stem.among(grammar.dative_verbs) & definite | iobj & grammar.iobj_is_dative
        governs = stem.among(grammar.prepositional_verbs)
        dative = marker.among(grammar.dative_markers) & recipient & ~governs
        unmarked = iobj | (self.playing("obl:arg") & ~t.featuring("Case", "Gen", "Acc"))[sites]
        if grammar.nouns_have_case:
            unmarked |= obj & t.featuring("Case", "Dat")[sites]
        elif grammar.dative_markers:  # only a pronoun is a dative without the marker
            obj = obj | iobj & self.words.noun[sites] & ~marked
            unmarked &= ~self.words.noun[sites]
        dative |= unmarked & ~marked & ~self.case_marked[sites]
        personal = np.zeros(len(sites), bool)
        if grammar.personal_markers:
            person = (
                ~self.words.noun[word] | noun.where(VALUE.str.contains(grammar.personal_nouns)) & definite
            )
            personal = marker.among(grammar.personal_markers) & person & ~governs
            personal &= self.playing("obj", "obl:arg")[sites] & (self.words.reflexive[verbs] == t.nobody)
        tests = {
            # "The plan was given a chance" has an object already.
            DATIVE: subject & passive & direct[verbs] | ~subject & (dative | personal & direct[verbs]),
            OBJECT: subject & passive | ~subject & ~agent & (personal | obj & ~marked),
            SUBJECT: subject | agent,
            OBLIQUE: marked | self.case_marked[sites],
        }
        return np.select(list(tests.values()), list(tests), ADVERBIAL)

    def _gaps(self) -> Rows:
        """Verbs whose object is the noun that they modify: "the decision made", "the decision she made"."""
        t = self.trees
        modifies = t.related("acl")[self.first] & self.words.verb & ~self.has_object
        complete = t.has(t.related("ccomp", "xcomp", "mark") | (self.referent != t.row))
        found = self.passive & ~self.has_subject[self.first] & ~self.has_subject & ~t.has(t.related("aux"))
        found &= ~t.has(t.related("mark"))
        if self.grammar.relative_words:
            # A stranded preposition, or "where" or "whose plan" before the verb, is the gap instead.
            relative = t.featuring("PronType", "Rel", "Int") | t.lower.among(self.grammar.relative_words)
            filled = t.tagged("ADP") & ~t.related("compound:prt") | (relative | t.has(relative)) & (
                t.row < t.head
            )
            missing = t.related("acl:relcl") & self.has_subject & ~complete & ~self.passive & ~t.has(filled)
            found |= missing & ~self.words.key.among(self.grammar.adverbial_nouns)[t.head]
        return np.flatnonzero(modifies & found)


def _matches(wanted: Rows, keys: Rows, eligible: Mask) -> tuple[Rows, Rows]:
    """All pairs of places `(i, j)` with `wanted[i] == keys[j]` and `eligible[j]`."""
    places = np.flatnonzero(eligible)
    places = places[np.argsort(keys[places], kind="stable")]
    low, high = (np.searchsorted(keys[places], wanted, side) for side in ("left", "right"))
    left = np.repeat(np.arange(len(wanted)), high - low)
    return left, places[low[left] + np.arange(len(left)) - np.searchsorted(left, left)]
