"""Who depends on whom once conjuncts share, relative pronouns stand for nouns and passives are undone."""

from functools import cached_property
from typing import NamedTuple

import numpy as np
import polars as pl

from lexgraph.extract.syntax.words import Words
from lexgraph.languages import casing
from lexgraph.linguistics.coded import VALUE, Coded, Mask, Rows
from lexgraph.linguistics.trees import SUBJECTS, fixed_point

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
        trees = self.trees
        self.conjunct = trees.related("conj") & trees.after_head
        self.first = fixed_point(np.where(self.conjunct, trees.head, trees.row))
        self.copula = trees.dependent("cop")
        self.has_subject, self.has_object = trees.governs(*SUBJECTS), trees.governs("obj")
        self._sharers = np.flatnonzero(self._shares_its_function())
        self.model = trees.row.copy()
        """The word whose function each word has: the first conjunct, or itself."""
        self.model[self._sharers] = self.first[self._sharers]
        self.governor = trees.head[self.model]
        self.marker_row, self.marker = self._prepositions()
        self.marked: Mask = self.marker_row != trees.nobody
        self.case_marked = np.zeros_like(self.marked)
        """Complements without a preposition, whose marker is the name of their case."""
        if self.grammar.nouns_have_case:
            self._mark_by_case()

    # --- Coordination

    def _shares_its_function(self) -> Mask:
        """In "buy bread and milk", *milk* is an object too. A conjunct that starts a clause of its own is not."""
        trees, first = self.trees, self.first
        nominal = trees.tagged("NOUN", "PROPN", "PRON", "NUM", "SYM", "X")
        alike: Mask = (nominal & nominal[first]) | (trees.upos.codes == trees.upos.codes[first])
        attribute = trees.related("amod")[first] & trees.tagged("ADJ", "VERB")
        return self.conjunct & (alike | attribute) & ~self.has_subject & ~trees.governs("cop")

    def playing(self, *relations: str) -> Mask:
        """Words in one of these relations to their governor, their own or as conjuncts."""
        found = self.trees.related(*relations).copy()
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

    def _shared_arguments(self, sites: Rows, is_subject: Mask) -> tuple[Rows, Rows]:
        """Each site with the conjoined predicates that share it: "the board *wrote* and *signed* the letter"."""
        later = np.flatnonzero(self.conjunct & ~self.has_subject & ~self.trees.tagged("ADV"))
        later = later[np.argsort(self.first[later], kind="stable")]
        rank = np.arange(len(later)) - np.searchsorted(self.first[later], self.first[later])
        later, owners = later[rank < MAX_SHARING], self.governor[sites]
        # The subject is that of the nearest conjunct that has one.
        lender = fixed_point(np.where(self.has_subject, self.trees.row, self.previous))[later]
        taker, subject = _matches(lender, owners, is_subject)
        # An object is shared if it follows both verbs, or is the pronoun that opens their clause.
        lacking = later[self.words.verb[later] & ~self.has_object[later]]
        verb, obj = _matches(self.first[lacking], owners, self.playing("obj")[sites])
        verb, obj = lacking[verb], sites[obj]
        both = (self.model[obj] > verb) | (self.referent[obj] != obj)
        return np.append(sites[subject], obj[both]), np.append(later[taker], verb[both])

    # --- Markers

    def _prepositions(self) -> tuple[Rows, Coded]:
        """Where each word's preposition starts, and all of it: "*because of* the rain and the wind", for both."""
        trees = self.trees
        case = trees.related("case")
        rows = np.flatnonzero(case | trees.related("fixed") & case[trees.head])
        owner = np.where(case[rows], trees.head[rows], trees.head[trees.head[rows]])
        # An article can part the words of a preposition without being attached to them.
        opens = np.append(True, (np.diff(owner) != 0) | (np.diff(rows) > 1) & case[rows[1:]])[: len(rows)]
        closes = np.roll(opens, -1)
        plain = trees.lower.map(VALUE.replace(self.grammar.markers)) if self.grammar.markers else trees.lower
        several = ~(opens & closes)
        pieces = trees.tokens.select("written", "space_after")[rows[several]].with_columns(
            run=np.cumsum(opens)[several], last=closes[several], plain=plain[rows[several]]
        )
        space = pl.when("space_after").then(pl.lit(" ")).otherwise(pl.lit(""))
        spaced = casing.lower(pl.col("written"), self.words.language.code) + space
        joined = pieces.group_by("run", maintain_order=True).agg(
            pl.when("last").then("plain").otherwise(spaced).str.join().str.replace_all("['’] ?", "'")
        )
        own = trees.links(owner[opens][::-1], rows[opens][::-1])
        start = trees.either(own, own[self.model])
        return start, plain.put(rows[opens & several], joined["plain"]).at(start)

    def _mark_by_case(self) -> None:
        """Finnish "ryhtyä toimiin" and Russian "управлять страной" have a case where English has a preposition."""
        trees, cases = self.trees, self.grammar.oblique_cases
        case = VALUE.str.extract(r"(?:^|\|)Case=(\w+)")
        names = trees.feats.map(case.replace_strict(cases, default=None, return_dtype=pl.String))
        recipient = trees.featuring("Case", "Dat") & self.playing("iobj", "obl:arg")
        of_verb = self.playing("obl", "iobj") & ~self.playing("obl:tmod", "obl:agent") & ~recipient
        if self.grammar.genitive_case:  # any other bare genitive is an adverbial: "eines Tages"
            of_verb &= self.playing("obl:arg")
        of_noun = self.playing("nmod") & ~self.playing("nmod:poss") & ~trees.featuring("Case", "Gen")
        oblique = names.where(VALUE.is_not_null()) & self.words.noun
        self.case_marked = oblique & ~self.marked & (of_verb | of_noun)
        self.marker = self.marker.unless(self.case_marked, names)

    @cached_property
    def bare(self) -> Mask:
        """Singular nouns with no determiner or modifier, as in "by mail" or "a cabo"."""
        trees = self.trees
        described = trees.governs("det", "nummod", "amod", "nmod:poss") | trees.featuring("Definite", "Def")
        return self.words.noun & ~described & ~trees.plural

    # --- Passives

    @cached_property
    def passive(self) -> Mask:
        passive = self._labelled_passive() | self._auxiliary_passive() | self._reduced_passive()
        passive |= self._conjoined_passive(passive)
        # Some treebanks take "la ville se trouve" for a passive.
        return passive & self.words.verb & ~self.trees.related("expl:pass")[self.words.reflexive]

    def _labelled_passive(self) -> Mask:
        """The parse says so, or the pronoun does: "se toman medidas"."""
        trees = self.trees
        signs = (
            trees.related("aux:pass", "expl:pass", "nsubj:pass", "csubj:pass") | self.words.passive_pronoun
        )
        return trees.has(signs) | trees.featuring("Voice", "Pass")

    def _auxiliary_passive(self) -> Mask:
        """The auxiliary and the participle of "was taken", where the parse marks no passives."""
        trees, grammar = self.trees, self.grammar
        auxiliary = trees.related("aux", "cop") & trees.lemma_or_form.among(grammar.passive_auxiliaries)
        looks_like_one = ~trees.featuring("VerbForm") & trees.lower.matching(grammar.participle_forms)
        return trees.has(auxiliary) & (trees.past_participle | looks_like_one)

    def _reduced_passive(self) -> Mask:
        """The participle of "the decision taken"."""
        modifies = self.trees.past_participle & self.trees.related("acl")
        return modifies & self._alone() & self.grammar.participles_are_passive

    def _conjoined_passive(self, passive: Mask) -> Mask:
        """The second verb of "it was written and signed", but not of "it was written and took effect"."""
        participle = self.trees.past_participle | ~self.trees.featuring("VerbForm")
        return self.conjunct & passive[self.first] & self._alone() & participle

    def _alone(self) -> Mask:
        return ~self.trees.governs("aux", "cop") & ~self.has_subject & ~self.has_object

    # --- Relative clauses

    @cached_property
    def referent(self) -> Rows:
        """For the pronoun of "the plan which they hope to adopt", *plan*; for any other word, itself."""
        trees = self.trees
        listed = trees.lemma_or_form.among(self.grammar.relative_pronouns) & trees.tagged("PRON", "DET")
        in_relative_clause = trees.related("acl:relcl")[trees.head] & ~trees.featuring("PronType", "Dem")
        pronoun = trees.featuring("PronType", "Rel") | listed & (
            ~trees.featuring("PronType") | in_relative_clause
        )
        rows = np.flatnonzero(pronoun & trees.before_head)
        clause, embedded = trees.head[rows], trees.related("conj", "xcomp", "ccomp")
        for _ in range(3):
            clause = np.where(embedded[clause], trees.head[clause], clause)
        referent = trees.row.copy()
        referent[rows] = np.where(trees.related("acl")[clause], trees.head[clause], rows)
        return referent

    def _reduced_relative(self) -> Mask:
        """The verb of "the decision made"."""
        subjectless = ~self.has_subject & ~self.has_subject[self.first]
        return self.passive & subjectless & ~self.trees.governs("aux", "mark")

    def _relative_without_pronoun(self) -> Mask:
        """The verb of "the decision she made", but not of "the day she left" or "the town she lives in"."""
        trees, grammar = self.trees, self.grammar
        if not grammar.relative_words:
            return np.zeros_like(self.passive)
        relative = trees.featuring("PronType", "Rel", "Int") | trees.lower.among(grammar.relative_words)
        fronted = (relative | trees.has(relative)) & trees.before_head  # "where", "whose plan"
        stranded = trees.tagged("ADP") & ~trees.related("compound:prt")
        pronoun = self.referent != trees.row
        complete = trees.has(trees.related("ccomp", "xcomp", "mark") | pronoun | fronted | stranded)
        active = trees.related("acl:relcl") & self.has_subject & ~self.passive
        return active & ~complete & ~self.words.adverbial[trees.head]

    # --- Arguments

    @cached_property
    def arguments(self) -> Arguments:
        columns = zip(self._stated_arguments(), self._gaps(), strict=True)
        return Arguments._make(np.append(stated, gaps) for stated, gaps in columns)

    def _stated_arguments(self) -> Arguments:
        trees, words = self.trees, self.words
        nominal = ~trees.tagged("VERB", "ADJ", "ADV", "ADP", "PART", "PUNCT")
        subject = self.playing("nsubj") & ~self.playing("nsubj:outer", "nsubj:caus")
        complement = self.playing("obj", "iobj", "obl") | self.playing("compound") & words.noun
        own = np.flatnonzero(subject | complement & nominal & words.verb[self.governor])
        shared, sharing = self._shared_arguments(own, subject[own])
        site, predicate = np.append(own, shared), np.append(self.governor[own], sharing)
        word = self.referent[site]
        plain = (word == site) & ~self.passive[predicate] & (trees.head[site] == predicate)
        return Arguments(_Roles(self, site, predicate).of(subject[site]), predicate, word, site, plain)

    def _gaps(self) -> Arguments:
        """Objects that stand outside their clause, as the noun that it modifies."""
        trees = self.trees
        modifies = trees.related("acl")[self.first] & self.words.verb & ~self.has_object
        verb = np.flatnonzero(modifies & (self._reduced_relative() | self._relative_without_pronoun()))
        noun, nowhere = trees.head[self.first[verb]], np.full_like(verb, trees.nobody)
        return Arguments(np.full_like(verb, OBJECT), verb, noun, nowhere, np.zeros(len(verb), bool))


class ClauseRules:
    """The base of each set of rules that reads a shard's clauses."""

    def __init__(self, clauses: Clauses) -> None:
        self.clauses, self.words = clauses, clauses.words
        self.trees, self.grammar = clauses.trees, clauses.grammar


class _Roles(ClauseRules):
    """What each of some sites is to its verb."""

    def __init__(self, clauses: Clauses, site: Rows, verb: Rows) -> None:
        super().__init__(clauses)
        self.site, self.verb, self.noun = site, verb, clauses.referent[site]
        self.marker, self.marked = clauses.marker.at(site), clauses.marked[site]
        self.particular: Mask = ~(clauses.bare | self.words.adverbial)[self.noun]
        """Nouns that may name a participant, as those of "by mail" and "by the end" do not."""
        self.governs_preposition: Mask = self.words.stem.among(self.grammar.prepositional_verbs)[verb]

    def of(self, subject: Mask) -> Rows:
        passive, agent, personal = self.clauses.passive[self.verb], self._agent(), self._personal_object()
        direct = self._playing("obj", "compound") & ~self.marked
        has_direct = self.trees.mask(self.verb[direct])[self.verb]
        dative = self._dative_with_preposition() | self._bare_dative()
        tests = {
            # "The plan was given a chance" has an object already.
            DATIVE: np.where(subject, passive & has_direct, dative | personal & has_direct),
            OBJECT: np.where(subject, passive, ~agent & (personal | direct | self._mislabelled_object())),
            SUBJECT: subject | agent,
            OBLIQUE: self.marked | self.clauses.case_marked[self.site],
        }
        return np.select(list(tests.values()), list(tests), ADVERBIAL)

    def _playing(self, *relations: str) -> Mask:
        return self.clauses.playing(*relations)[self.site]

    def _agent(self) -> Mask:
        """The subject in "approved by the board". A passive with a reflexive pronoun has none."""
        reflexive = self.trees.has(self.trees.related("expl:pass") | self.words.passive_pronoun)
        by = self.marker.among(self.grammar.agent_markers) & (self.clauses.passive & ~reflexive)[self.verb]
        return self._playing("obl:agent") | by & self.particular & ~self._playing("obl:mod", "obl:arg")

    def _dative_with_preposition(self) -> Mask:
        """The recipient in "donner un livre à un ami"."""
        grammar = self.grammar
        giving = self.words.stem.among(grammar.dative_verbs)[self.verb] & self.particular
        recipient: Mask = giving | self._playing("iobj") & grammar.iobj_is_dative
        return self.marker.among(grammar.dative_markers) & recipient & ~self.governs_preposition

    def _bare_dative(self) -> Mask:
        """The recipient in "give the plan a chance" and "dem Kind helfen"."""
        trees, site = self.trees, self.site
        dative: Mask = (
            self._playing("iobj") | self._playing("obl:arg") & ~trees.featuring("Case", "Gen", "Acc")[site]
        )
        if self.grammar.nouns_have_case:
            dative |= self._playing("obj", "compound") & trees.featuring("Case", "Dat")[site]
        elif self.grammar.dative_markers:  # only a pronoun is a dative without the marker
            dative &= ~self.words.noun[site]
        return np.asarray(dative & ~self.marked & ~self.clauses.case_marked[site])

    def _mislabelled_object(self) -> Mask:
        """Where a dative noun needs its preposition, an `iobj` without one is a direct object."""
        needs_marker = bool(self.grammar.dative_markers) and not self.grammar.nouns_have_case
        return self._playing("iobj") & self.words.noun[self.site] & ~self.marked & needs_marker

    def _personal_object(self) -> Mask:
        """The direct object in "ver a un amigo"."""
        words, grammar = self.words, self.grammar
        if not grammar.personal_markers:
            return np.zeros_like(self.marked)
        person: Mask = (
            ~words.noun[self.noun] | words.key.matching(grammar.personal_nouns)[self.noun] & self.particular
        )
        transitive: Mask = ~self.governs_preposition & (words.reflexive[self.verb] == self.trees.nobody)
        marked: Mask = self.marker.among(grammar.personal_markers) & self._playing("obj", "obl:arg")
        return marked & person & transitive


def _matches(wanted: Rows, keys: Rows, eligible: Mask) -> tuple[Rows, Rows]:
    """All pairs of places `(i, j)` with `wanted[i] == keys[j]` and `eligible[j]`."""
    places = np.flatnonzero(eligible)
    places = places[np.argsort(keys[places], kind="stable")]
    low, high = (np.searchsorted(keys[places], wanted, side) for side in ("left", "right"))
    left = np.repeat(np.arange(len(wanted)), high - low)
    return left, places[low[left] + np.arange(len(left)) - np.searchsorted(left, left)]
