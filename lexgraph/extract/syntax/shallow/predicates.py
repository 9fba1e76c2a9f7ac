"""Verb groups and their arguments, in languages whose objects follow the verb.

The attachments of objects and of passive subjects are the seed patterns of `extract.jian`.
"""

import numpy as np

from lexgraph.corpus.batch import Mask
from lexgraph.extract.syntax.shallow.cascade import Cascade
from lexgraph.extract.syntax.shallow.phrases import NOMINAL, marked


def build(c: Cascade) -> None:
    _verb_groups(c)
    _adverbs(c)
    _copulas(c)
    _twin_verbs(c)
    _active_objects(c)
    _prepositional_phrases(c)
    _subjects(c)
    _other_verbs(c)


def _relative(c: Cascade) -> Mask:
    t = c.trees
    listed = t.featuring("PronType", "Rel") | t.lemma_or_form.among(c.grammar.relative_pronouns)
    return listed & c.tagged("PRON")


def _verb_groups(c: Cascade) -> None:
    t = c.trees
    verbal = c.tagged("VERB", "AUX")
    light = c.tagged("ADV") | c.listed("negators")
    # A question has its subject inside the group: "did the plan work?"
    opens = (c.before(c.tagged("CCONJ", "ADV") | t.featuring("PronType", "Int")) == c.nobody) | c.listed(
        "modals"
    )
    pronoun = c.tagged("PRON")
    after = c.after(light | pronoun & ~_relative(c))
    asks = t.form.among(["?"])[c.next(t.form.among(["?", ",", "."]))]
    after = np.where(opens & asks & c.tagged(*NOMINAL)[after], c.after(light)[after], after)
    pronoun_between = c.after(light) != after
    perfect, passive, copula = c.listed("perfect"), c.listed("passives"), c.listed("copulas")
    past = t.featuring("Tense", "Past")  # taggers confuse "made" and "made"
    plain = ~c.participle & ~c.gerund & ~past
    helps = perfect & (c.participle | past)[after] & (asks | ~pronoun_between | (not c.patterns["compounds"]))
    helps |= (passive | copula) & (c.participle | past & c.tagged("VERB"))[after] & (asks | ~pronoun_between)
    helps |= copula & c.gerund[after]
    helps |= c.tagged("AUX") & ~perfect & ~copula | c.listed("modals") & plain[after] & (
        asks | ~pronoun_between
    )
    helps &= verbal & verbal[after] & c.free
    marker = c.listed("infinitive_markers") & verbal[after] & c.tagged("PART", "AUX", "ADP", "SCONJ")
    marker |= c.tagged("ADP") & ~c.particle & verbal[c.after(light)] & ~c.finite[after]
    helps &= ~marker
    main = c.next(verbal & c.free & ~helps & ~marker)
    undergoes = helps & passive & (after == main) & ~c.gerund[main]
    # "Elle est arrivée" is a perfect.
    undergoes &= ~c.listed("intransitives")[main]
    finite = c.finite.copy()
    c.retag(helps, "AUX")
    c.attach(undergoes, main, "aux:pass")
    c.attach(helps, main, "aux")
    c.attach(marker, main, "mark")
    helped = c.has(c.labelled("aux", "aux:pass"))
    c.finite = np.where(helped, c.has(c.labelled("aux", "aux:pass") & finite), finite) & ~c.has(
        c.labelled("mark")
    )
    c.participle &= ~helped
    c.gerund &= ~helped
    c.retag(c.free & verbal & copula, "AUX")
    c.retag(c.free & verbal & (perfect | c.listed("modals")), "VERB")

    verb = c.before(c.tagged(*NOMINAL) | light)
    c.attach(c.particle & c.tagged("VERB")[verb], verb, "compound:prt")
    reflexive = t.lower.among(c.grammar.reflexive_pronouns[:1]) | t.lower.among(
        c.grammar.reflexive_pronouns
    ) & t.featuring("Reflex", "Yes")
    after, before = c.after(light | pronoun), c.before()
    host = np.where(verbal[after], after, np.where(verbal[before], before, c.nobody))
    c.attach(reflexive & ~marked(c), host, "expl")


def _adverbs(c: Cascade) -> None:
    adverb = c.tagged("ADV") & ~c.trees.featuring("PronType", "Int", "Rel") | c.listed("negators")
    verbal, verb = c.tagged("VERB", "AUX"), c.tagged("VERB")
    before, after = c.before(adverb), c.after(adverb)
    next_word = c.after()
    c.attach(adverb & adverb[next_word] & ~verbal[after] & ~c.listed("negators"), next_word, "advmod")
    c.attach(adverb & verbal[after] & ~(verb[before] & ~c.finite[after]), after, "advmod")
    c.attach(adverb & verbal[before], before, "advmod")
    # "deny the claim flatly"
    earlier = c.before(adverb | c.tagged(*NOMINAL))
    c.attach(adverb & verb[earlier] & ~c.tagged(*NOMINAL)[after], earlier, "advmod")


def _copulas(c: Cascade) -> None:
    """The predicate takes the copula's place, as the head of its clause."""
    after = c.after()
    copula = c.attach(c.tagged("AUX") & c.listed("copulas") & c.tagged("ADJ", *NOMINAL)[after], after, "cop")
    c.finite |= c.has(copula & c.finite)
    c.head = np.where(copula[c.head], c.head[c.head], c.head)


def _twin_verbs(c: Cascade) -> None:
    """In "write and sign a letter" the first verb takes the arguments of both."""
    before, after, verb = c.before(), c.after(), c.tagged("VERB")
    alone = verb & ~c.has(c.labelled("aux", "aux:pass", "mark"))
    joins = c.tagged("CCONJ") & (verb & ~c.listed("intransitives"))[before] & alone[after]
    joins &= (c.gerund[before] == c.gerund[after]) & (
        c.participle[after] | ~c.has(c.labelled("aux:pass"))[before]
    )
    c.attach(joins, after, "cc")
    c.attach(joins[before], before[before], "conj")


def _arguments(c: Cascade) -> Mask:
    return c.free & c.tagged(*NOMINAL) & ~marked(c) & ~c.has(c.labelled("cop"))


def _active_objects(c: Cascade) -> None:
    """Jian's pattern (1), V + ART or POSS + … + N, with any other noun phrase in that place too."""
    t, before, after = c.trees, c.before(), c.after()
    verb, argument, passive = c.tagged("VERB"), _arguments(c), c.has(c.labelled("aux:pass"))
    first = argument & verb[before]
    timely = c.listed("times") & ~c.has(c.labelled("nmod"))
    follower = c.after(marked(c) & ~c.finite)
    own_clause = c.finite[follower] & ~(c.participle & c.tagged("VERB"))[follower]
    speaker = (
        c.listed("inverting")
        & c.finite
        & (t.form.among([",", "-", "--", "–", "—"]) | c.tagged("SCONJ", "ADP"))[before]
    )
    speaker |= c.listed("intransitives") & c.patterns["adjectives_follow"]
    c.attach(first & timely & ~c.listed("time_verbs")[before], before, "obl")
    c.attach(
        first & (c.listed("linking") | c.listed("naming") & (passive | c.participle & ~c.finite))[before],
        before,
        "xcomp",
    )
    c.attach(first & speaker[before], before, "nsubj")
    first &= c.free & ~(own_clause & c.listed("reporting")[before]) & ~c.listed("intransitives")[before]

    second = argument & first[before] & ~own_clause & ~timely & ~_relative(c)
    giver = c.listed("giving")
    given = second & giver[before[before]]
    clause = c.tagged("SCONJ") | c.has(c.labelled("mark")) | t.featuring("PronType", "Int")
    told = c.listed("telling")[before] & (clause[after] | c.finite[after[after]] & argument[after])
    c.attach(first & (given[after] | told), before, "iobj")
    c.attach(first, before, "obj")
    c.attach(given, before[before], "obj")
    before = c.before()
    c.attach(c.tagged("ADJ") & verb[before] & ~c.has(c.labelled("cop")), before, "xcomp")


def _prepositional_phrases(c: Cascade) -> None:
    """A phrase belongs to the verb before it. Where there is none, or one with a noun between, it is less sure."""
    phrase = marked(c) & c.free & ~c.has(c.labelled("cop"))
    governor = c.before(phrase)
    word = c.last((c.free | c.labelled("obj", "nmod", "conj", "xcomp")) & ~c.tagged("VERB", "ADJ") | c.free)
    of_verbs = c.has(c.labelled("case") & c.listed("verb_prepositions"))
    verb = c.tagged("VERB")[governor]
    c.attach(phrase & c.tagged("NOUN")[word] & ~verb & ~(of_verbs & phrase[word]), word, "nmod")
    personal = c.has(c.labelled("case") & c.trees.lower.among(c.grammar.personal_markers))
    c.attach(phrase & verb & personal & (word == governor), governor, "obl:arg")
    c.attach(phrase & verb & (of_verbs | ~c.tagged("NOUN")[word]), governor, "obl")
    c.attach(phrase & c.tagged("NOUN")[word] & ~of_verbs, word, "nmod")
    c.attach(phrase & c.tagged("ADJ")[governor], governor, "obl")
    # The rest get out of the way between a subject and its verb.
    c.attach(phrase & c.tagged(*NOMINAL)[governor], governor, "dep")


def _subjects(c: Cascade) -> None:
    """With a passive verb, this is Jian's pattern (2): ART or POSS + N + … + be + Ved."""
    t, noun = c.trees, c.tagged("NOUN", "PROPN")
    passive = c.has(c.labelled("aux:pass"))
    # The noun that a clause describes may be out of sight, as an object or in a phrase.
    comma = t.form.among([","])
    described = c.last(
        (c.free | c.labelled("obj", "nmod", "obl", "conj", "xcomp", "obl:arg", "dep")) & ~comma
    )
    before = c.before()
    later_verb = c.next(c.finite & c.free & ~c.participle) != c.nobody
    reduced = c.tagged("VERB") & c.participle & noun[described] & ~c.has(c.labelled("obj"))
    reduced &= (
        ~c.finite
        | later_verb & (c.after() == c.next(c.finite))
        | c.has(c.has(c.labelled("case") & t.lower.among(c.grammar.agent_markers)) & c.labelled("obl"))
        | ~_arguments(c)[before]
    )
    reduced = c.attach(reduced & ~c.has(c.labelled("mark")), described, "acl")
    c.finite &= ~reduced

    # Taggers often take a relative "that" for the conjunction.
    doubtful = c.tagged("SCONJ") & t.lower.among(c.grammar.relative_pronouns) & bool(c.grammar.relative_words)
    relative = (_relative(c) | doubtful) & c.free & noun[described]
    argument, after = _arguments(c), c.after()
    clitic = (
        c.tagged("PRON") & argument & argument[c.before()] & c.finite[after] & c.patterns["adjectives_follow"]
    )
    c.attach(clitic & ~_relative(c) & ~_relative(c)[c.before()] & ~noun[c.before()], after, "expl")
    before, after = c.before(), c.after()
    subject = argument & c.finite[after]
    c.attach(subject & passive[after], after, "nsubj:pass")
    c.attach(subject, after, "nsubj")
    predicate = np.where(subject, after, c.after())
    opens = relative & c.finite[predicate]
    lacking = c.tagged("VERB") & ~c.has(c.labelled("obj")) & ~passive & ~c.listed("intransitives")
    lacking &= ~(c.has(c.labelled("mark")) | c.tagged("ADP", "SCONJ"))[c.after()]
    lacking &= ~c.has(c.labelled("xcomp")) & ~(c.listed("reporting") & (argument | c.finite)[c.after()])
    opens &= ~doubtful | lacking[predicate]
    c.retag(opens & doubtful, "PRON")
    c.attach(opens & (argument | doubtful) & lacking[predicate], predicate, "obj")
    c.attach(opens, predicate, "obl")
    pronoun = c.last(opens)
    c.attach(c.has(opens), described[pronoun], "acl:relcl")

    if c.grammar.relative_words:  # "the decision she made"
        host = described[c.last(subject)]
        bare = c.has(subject & noun[described] & ~comma[before] & ~c.has(c.labelled("det")))
        fronted = marked(c)[host] & (c.last(c.finite)[host] == c.nobody)
        c.attach(bare & lacking & ~fronted & ~c.listed("times")[host], host, "acl:relcl")

    # What is left of "the plan, which failed, was dropped" is a noun, commas and a verb.
    bracket = t.form.among(["("])
    aside = (c.last(bracket | t.form.among([")"])) == c.last(bracket)) & (
        c.last(bracket) != c.nobody
    ) | bracket
    after = c.after(comma | aside)
    subject = _arguments(c) & ~aside & (c.finite & ~c.has(c.labelled("nsubj", "nsubj:pass")))[after]
    c.attach(subject & passive[after], after, "nsubj:pass")
    c.attach(subject, after, "nsubj")


def _other_verbs(c: Cascade) -> None:
    """A verb after a conjunction is joined to the one before it, if their forms agree."""
    verb, comma = c.tagged("VERB"), c.trees.form.among([","])
    conjunction = c.before()
    previous = c.last(verb & ~c.labelled("amod", "compound"))
    alike = (c.gerund == c.gerund[previous]) & (c.finite <= c.finite[previous])
    alone = ~c.has(c.labelled("nsubj", "nsubj:pass"))
    near = c.before(comma)[conjunction]
    joined = verb & c.tagged("CCONJ")[conjunction] & alone & alike & ((near == previous) | ~c.free[previous])
    c.attach(joined[c.after()] & c.tagged("CCONJ"), c.after(), "cc")
    c.attach(joined, previous, "conj")
