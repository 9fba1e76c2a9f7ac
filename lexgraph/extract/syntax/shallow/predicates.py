"""Verb groups and their arguments, in languages whose objects follow the verb.

The attachments of objects and of passive subjects are the seed patterns of `counting.jian`.
"""

import numpy as np

from lexgraph.extract.syntax.shallow.phrases import NOMINAL, marked
from lexgraph.extract.syntax.shallow.verb_forms import VerbForms
from lexgraph.languages import Language
from lexgraph.linguistics.coded import Mask
from lexgraph.linguistics.trees import Trees


def build(trees: Trees, language: Language, forms: VerbForms) -> None:
    _verb_groups(trees, language, forms)
    _adverbs(trees, language, forms)
    _copulas(trees, language, forms)
    _twin_verbs(trees, language, forms)
    _active_objects(trees, language, forms)
    _prepositional_phrases(trees, language)
    _subjects(trees, language, forms)
    _other_verbs(trees, forms)


def _relative(trees: Trees, language: Language) -> Mask:
    listed = trees.featuring("PronType", "Rel") | trees.lemma_or_form.among(
        language.grammar.relative_pronouns
    )
    return listed & trees.tagged("PRON")


def _verb_groups(trees: Trees, language: Language, forms: VerbForms) -> None:
    lists = language.patterns
    verbal = trees.tagged("VERB", "AUX")
    light = trees.tagged("ADV") | trees.listed(lists.negators)
    # A question has its subject inside the group: "did the plan work?"
    opens = (
        trees.before(trees.tagged("CCONJ", "ADV") | trees.featuring("PronType", "Int")) == trees.nobody
    ) | trees.listed(lists.modals)
    pronoun = trees.tagged("PRON")
    after = trees.after(light | pronoun & ~_relative(trees, language))
    asks = trees.form.among(["?"])[trees.next(trees.form.among(["?", ",", "."]))]
    after = np.where(opens & asks & trees.tagged(*NOMINAL)[after], trees.after(light)[after], after)
    pronoun_between = trees.after(light) != after
    perfect, passive, copula = (
        trees.listed(lists.perfect),
        trees.listed(lists.passives),
        trees.listed(lists.copulas),
    )
    past = trees.featuring("Tense", "Past")  # taggers confuse "made" and "made"
    plain = ~forms.participle & ~forms.gerund & ~past
    helps = perfect & (forms.participle | past)[after] & (asks | ~pronoun_between | (not lists.compounds))
    helps |= (
        (passive | copula)
        & (forms.participle | past & trees.tagged("VERB"))[after]
        & (asks | ~pronoun_between)
    )
    helps |= copula & forms.gerund[after]
    helps |= trees.tagged("AUX") & ~perfect & ~copula | trees.listed(lists.modals) & plain[after] & (
        asks | ~pronoun_between
    )
    helps &= verbal & verbal[after] & trees.free
    marker = (
        trees.listed(lists.infinitive_markers) & verbal[after] & trees.tagged("PART", "AUX", "ADP", "SCONJ")
    )
    marker |= trees.tagged("ADP") & ~forms.particle & verbal[trees.after(light)] & ~forms.finite[after]
    helps &= ~marker
    main = trees.next(verbal & trees.free & ~helps & ~marker)
    undergoes = helps & passive & (after == main) & ~forms.gerund[main]
    # "Elle est arrivée" is a perfect.
    undergoes &= ~trees.listed(lists.intransitives)[main]
    finite = forms.finite.copy()
    trees.retag(helps, "AUX")
    trees.attach(undergoes, main, "aux:pass")
    trees.attach(helps, main, "aux")
    trees.attach(marker, main, "mark")
    helped = trees.governs("aux")
    forms.finite = np.where(
        helped, trees.has(trees.labelled("aux", "aux:pass") & finite), finite
    ) & ~trees.governs("mark")
    forms.participle &= ~helped
    forms.gerund &= ~helped
    trees.retag(trees.free & verbal & copula, "AUX")
    trees.retag(trees.free & verbal & (perfect | trees.listed(lists.modals)), "VERB")

    verb = trees.before(trees.tagged(*NOMINAL) | light)
    trees.attach(forms.particle & trees.tagged("VERB")[verb], verb, "compound:prt")
    reflexive = trees.lower.among(language.grammar.reflexive_pronouns[:1]) | trees.lower.among(
        language.grammar.reflexive_pronouns
    ) & trees.featuring("Reflex", "Yes")
    after, before = trees.after(light | pronoun), trees.before()
    host = np.where(verbal[after], after, np.where(verbal[before], before, trees.nobody))
    trees.attach(reflexive & ~marked(trees), host, "expl")


def _adverbs(trees: Trees, language: Language, forms: VerbForms) -> None:
    adverb = trees.tagged("ADV") & ~trees.featuring("PronType", "Int", "Rel") | trees.listed(
        language.patterns.negators
    )
    verbal, verb = trees.tagged("VERB", "AUX"), trees.tagged("VERB")
    before, after = trees.before(adverb), trees.after(adverb)
    next_word = trees.after()
    trees.attach(
        adverb & adverb[next_word] & ~verbal[after] & ~trees.listed(language.patterns.negators),
        next_word,
        "advmod",
    )
    trees.attach(adverb & verbal[after] & ~(verb[before] & ~forms.finite[after]), after, "advmod")
    trees.attach(adverb & verbal[before], before, "advmod")
    # "deny the claim flatly"
    earlier = trees.before(adverb | trees.tagged(*NOMINAL))
    trees.attach(adverb & verb[earlier] & ~trees.tagged(*NOMINAL)[after], earlier, "advmod")


def _copulas(trees: Trees, language: Language, forms: VerbForms) -> None:
    """The predicate takes the copula's place, as the head of its clause."""
    after = trees.after()
    copula = trees.attach(
        trees.tagged("AUX") & trees.listed(language.patterns.copulas) & trees.tagged("ADJ", *NOMINAL)[after],
        after,
        "cop",
    )
    forms.finite |= trees.has(copula & forms.finite)
    trees.head = np.where(copula[trees.head], trees.head[trees.head], trees.head)


def _twin_verbs(trees: Trees, language: Language, forms: VerbForms) -> None:
    """In "write and sign a letter" the first verb takes the arguments of both."""
    before, after, verb = trees.before(), trees.after(), trees.tagged("VERB")
    alone = verb & ~trees.governs("aux", "mark")
    joins = (
        trees.tagged("CCONJ") & (verb & ~trees.listed(language.patterns.intransitives))[before] & alone[after]
    )
    joins &= (forms.gerund[before] == forms.gerund[after]) & (
        forms.participle[after] | ~trees.governs("aux:pass")[before]
    )
    trees.attach(joins, after, "cc")
    trees.attach(joins[before], before[before], "conj")


def _arguments(trees: Trees) -> Mask:
    return trees.free & trees.tagged(*NOMINAL) & ~marked(trees) & ~trees.governs("cop")


def _active_objects(trees: Trees, language: Language, forms: VerbForms) -> None:
    """Jian's pattern (1), V + ART or POSS + … + N, with any other noun phrase in that place too."""
    lists = language.patterns
    before, after = trees.before(), trees.after()
    verb, argument, passive = trees.tagged("VERB"), _arguments(trees), trees.governs("aux:pass")
    first = argument & verb[before]
    timely = trees.listed(lists.times) & ~trees.has(trees.labelled("nmod"))
    follower = trees.after(marked(trees) & ~forms.finite)
    own_clause = forms.finite[follower] & ~(forms.participle & trees.tagged("VERB"))[follower]
    speaker = (
        trees.listed(lists.inverting)
        & forms.finite
        & (trees.form.among([",", "-", "--", "–", "—"]) | trees.tagged("SCONJ", "ADP"))[before]
    )
    speaker |= trees.listed(lists.intransitives) & lists.adjectives_follow
    trees.attach(first & timely & ~trees.listed(lists.time_verbs)[before], before, "obl")
    trees.attach(
        first
        & (
            trees.listed(lists.linking)
            | trees.listed(lists.naming) & (passive | forms.participle & ~forms.finite)
        )[before],
        before,
        "xcomp",
    )
    trees.attach(first & speaker[before], before, "nsubj")
    first &= (
        trees.free
        & ~(own_clause & trees.listed(lists.reporting)[before])
        & ~trees.listed(lists.intransitives)[before]
    )

    second = argument & first[before] & ~own_clause & ~timely & ~_relative(trees, language)
    giver = trees.listed(lists.giving)
    given = second & giver[before[before]]
    clause = trees.tagged("SCONJ") | trees.governs("mark") | trees.featuring("PronType", "Int")
    told = trees.listed(lists.telling)[before] & (
        clause[after] | forms.finite[after[after]] & argument[after]
    )
    trees.attach(first & (given[after] | told), before, "iobj")
    trees.attach(first, before, "obj")
    trees.attach(given, before[before], "obj")
    before = trees.before()
    trees.attach(trees.tagged("ADJ") & verb[before] & ~trees.governs("cop"), before, "xcomp")


def _prepositional_phrases(trees: Trees, language: Language) -> None:
    """A phrase belongs to the verb before it. Where there is none, or one with a noun between, it is less sure."""
    phrase = marked(trees) & trees.free & ~trees.governs("cop")
    governor = trees.before(phrase)
    word = trees.last(
        (trees.free | trees.labelled("obj", "nmod", "conj", "xcomp")) & ~trees.tagged("VERB", "ADJ")
        | trees.free
    )
    of_verbs = trees.has(trees.labelled("case") & trees.listed(language.patterns.verb_prepositions))
    verb = trees.tagged("VERB")[governor]
    trees.attach(phrase & trees.tagged("NOUN")[word] & ~verb & ~(of_verbs & phrase[word]), word, "nmod")
    personal = trees.has(trees.labelled("case") & trees.lower.among(language.grammar.personal_markers))
    trees.attach(phrase & verb & personal & (word == governor), governor, "obl:arg")
    trees.attach(phrase & verb & (of_verbs | ~trees.tagged("NOUN")[word]), governor, "obl")
    trees.attach(phrase & trees.tagged("NOUN")[word] & ~of_verbs, word, "nmod")
    trees.attach(phrase & trees.tagged("ADJ")[governor], governor, "obl")
    # The rest get out of the way between a subject and its verb.
    trees.attach(phrase & trees.tagged(*NOMINAL)[governor], governor, "dep")


def _subjects(trees: Trees, language: Language, forms: VerbForms) -> None:
    """With a passive verb, this is Jian's pattern (2): ART or POSS + N + … + be + Ved."""
    lists = language.patterns
    noun = trees.tagged("NOUN", "PROPN")
    passive = trees.governs("aux:pass")
    # The noun that a clause describes may be out of sight, as an object or in a phrase.
    comma = trees.form.among([","])
    described = trees.last(
        (trees.free | trees.labelled("obj", "nmod", "obl", "conj", "xcomp", "obl:arg", "dep")) & ~comma
    )
    before = trees.before()
    later_verb = trees.next(forms.finite & trees.free & ~forms.participle) != trees.nobody
    reduced = trees.tagged("VERB") & forms.participle & noun[described] & ~trees.governs("obj")
    reduced &= (
        ~forms.finite
        | later_verb & (trees.after() == trees.next(forms.finite))
        | trees.has(
            trees.has(trees.labelled("case") & trees.lower.among(language.grammar.agent_markers))
            & trees.labelled("obl")
        )
        | ~_arguments(trees)[before]
    )
    reduced = trees.attach(reduced & ~trees.governs("mark"), described, "acl")
    forms.finite &= ~reduced

    # Taggers often take a relative "that" for the conjunction.
    doubtful = (
        trees.tagged("SCONJ")
        & trees.lower.among(language.grammar.relative_pronouns)
        & bool(language.grammar.relative_words)
    )
    relative = (_relative(trees, language) | doubtful) & trees.free & noun[described]
    argument, after = _arguments(trees), trees.after()
    clitic = (
        trees.tagged("PRON")
        & argument
        & argument[trees.before()]
        & forms.finite[after]
        & lists.adjectives_follow
    )
    trees.attach(
        clitic
        & ~_relative(trees, language)
        & ~_relative(trees, language)[trees.before()]
        & ~noun[trees.before()],
        after,
        "expl",
    )
    before, after = trees.before(), trees.after()
    subject = argument & forms.finite[after]
    trees.attach(subject & passive[after], after, "nsubj:pass")
    trees.attach(subject, after, "nsubj")
    predicate = np.where(subject, after, trees.after())
    opens = relative & forms.finite[predicate]
    lacking = trees.tagged("VERB") & ~trees.governs("obj") & ~passive & ~trees.listed(lists.intransitives)
    lacking &= ~(trees.governs("mark") | trees.tagged("ADP", "SCONJ"))[trees.after()]
    lacking &= ~trees.governs("xcomp") & ~(
        trees.listed(lists.reporting) & (argument | forms.finite)[trees.after()]
    )
    opens &= ~doubtful | lacking[predicate]
    trees.retag(opens & doubtful, "PRON")
    trees.attach(opens & (argument | doubtful) & lacking[predicate], predicate, "obj")
    trees.attach(opens, predicate, "obl")
    pronoun = trees.last(opens)
    trees.attach(trees.has(opens), described[pronoun], "acl:relcl")

    if language.grammar.relative_words:  # "the decision she made"
        host = described[trees.last(subject)]
        bare = trees.has(subject & noun[described] & ~comma[before] & ~trees.governs("det"))
        fronted = marked(trees)[host] & (trees.last(forms.finite)[host] == trees.nobody)
        trees.attach(bare & lacking & ~fronted & ~trees.listed(lists.times)[host], host, "acl:relcl")

    # What is left of "the plan, which failed, was dropped" is a noun, commas and a verb.
    bracket = trees.form.among(["("])
    aside = (trees.last(bracket | trees.form.among([")"])) == trees.last(bracket)) & (
        trees.last(bracket) != trees.nobody
    ) | bracket
    after = trees.after(comma | aside)
    subject = _arguments(trees) & ~aside & (forms.finite & ~trees.governs("nsubj"))[after]
    trees.attach(subject & passive[after], after, "nsubj:pass")
    trees.attach(subject, after, "nsubj")


def _other_verbs(trees: Trees, forms: VerbForms) -> None:
    """A verb after a conjunction is joined to the one before it, if their forms agree."""
    verb, comma = trees.tagged("VERB"), trees.form.among([","])
    conjunction = trees.before()
    previous = trees.last(verb & ~trees.labelled("amod", "compound"))
    alike = (forms.gerund == forms.gerund[previous]) & (forms.finite <= forms.finite[previous])
    alone = ~trees.governs("nsubj")
    near = trees.before(comma)[conjunction]
    joined = (
        verb
        & trees.tagged("CCONJ")[conjunction]
        & alone
        & alike
        & ((near == previous) | ~trees.free[previous])
    )
    trees.attach(joined[trees.after()] & trees.tagged("CCONJ"), trees.after(), "cc")
    trees.attach(joined, previous, "conj")
