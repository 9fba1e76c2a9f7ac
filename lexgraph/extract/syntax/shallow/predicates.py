"""Verb groups and their arguments, in languages whose objects follow the verb.

The attachments of objects and of passive subjects are the seed patterns of `counting.jian`.
"""

import numpy as np

from lexgraph.extract.syntax.shallow.phrases import NOMINAL, attach_subjects, marked
from lexgraph.extract.syntax.shallow.verb_forms import VerbForms
from lexgraph.languages import Language
from lexgraph.linguistics.coded import Mask, Rows
from lexgraph.linguistics.trees import Trees


def build(trees: Trees, language: Language, forms: VerbForms) -> None:
    _verb_groups(trees, language, forms)
    _particles_and_reflexives(trees, language, forms)
    _adverbs(trees, language, forms)
    _copulas(trees, language, forms)
    _twin_verbs(trees, language, forms)
    _active_objects(trees, language, forms)
    _prepositional_phrases(trees, language)
    _subjects(trees, language, forms)
    _distant_subjects(trees, forms)
    _conjoined_verbs(trees, forms)


def _relative(trees: Trees, language: Language) -> Mask:
    listed = trees.lemma_or_form.among(language.grammar.relative_pronouns)
    return trees.tagged("PRON") & (trees.featuring("PronType", "Rel") | listed)


def _arguments(trees: Trees) -> Mask:
    return trees.free & trees.tagged(*NOMINAL) & ~marked(trees) & ~trees.governs("cop")


def _verb_groups(trees: Trees, language: Language, forms: VerbForms) -> None:
    """In "has not been made" and "did the plan work?", the last verb heads the others."""
    lists, verbal = language.patterns, trees.tagged("VERB", "AUX")
    perfect, passive, copula = map(trees.listed, (lists.perfect, lists.passives, lists.copulas))
    modal, adverb = trees.listed(lists.modals), trees.tagged("ADV") | trees.listed(lists.negators)
    opener = trees.tagged("CCONJ", "ADV") | trees.featuring("PronType", "Int")
    asks = trees.form.among(["?"])[trees.next(trees.form.among(["?", ",", "."]))]
    inverted = asks & ((trees.before(opener) == trees.nobody) | modal)
    after = trees.after(adverb | trees.tagged("PRON") & ~_relative(trees, language))
    after = np.where(inverted & trees.tagged(*NOMINAL)[after], trees.after(adverb)[after], after)
    unparted = asks | (trees.after(adverb) == after)

    past = trees.featuring("Tense", "Past")  # taggers confuse "made" and "made"
    helps = perfect & (forms.participle | past)[after] & (unparted | (not lists.compounds))
    helps |= (passive | copula) & (forms.participle | past & trees.tagged("VERB"))[after] & unparted
    helps |= copula & forms.gerund[after]
    helps |= modal & ~(forms.participle | forms.gerund | past)[after] & unparted
    helps |= trees.tagged("AUX") & ~perfect & ~copula
    marker = (
        trees.listed(lists.infinitive_markers) & trees.tagged("PART", "AUX", "ADP", "SCONJ") & verbal[after]
    )
    marker |= trees.tagged("ADP") & ~forms.particle & verbal[trees.after(adverb)] & ~forms.finite[after]
    helps &= verbal & verbal[after] & trees.free & ~marker

    main = trees.next(verbal & trees.free & ~helps & ~marker)
    active = forms.gerund | trees.listed(lists.intransitives)  # "elle est arrivée" is a perfect
    trees.retag(helps, "AUX")
    trees.attach(helps & passive & (after == main) & ~active[main], main, "aux:pass")
    trees.attach(helps, main, "aux")
    trees.attach(marker, main, "mark")
    forms.regroup(trees)
    trees.retag(trees.free & verbal & copula, "AUX")
    trees.retag(trees.free & verbal & (perfect | modal), "VERB")


def _particles_and_reflexives(trees: Trees, language: Language, forms: VerbForms) -> None:
    """The small words of "give it up" and "se lo toma"."""
    adverb = trees.tagged("ADV") | trees.listed(language.patterns.negators)
    verb = trees.before(trees.tagged(*NOMINAL) | adverb)
    trees.attach(forms.particle & trees.tagged("VERB")[verb], verb, "compound:prt")
    pronouns, verbal = language.grammar.reflexive_pronouns, trees.tagged("VERB", "AUX")
    reflexive = trees.lower.among(pronouns[:1]) | trees.lower.among(pronouns) & trees.featuring(
        "Reflex", "Yes"
    )
    after, before = trees.after(adverb | trees.tagged("PRON")), trees.before()
    host = np.where(verbal[after], after, np.where(verbal[before], before, trees.nobody))
    trees.attach(reflexive & ~marked(trees), host, "expl")


def _adverbs(trees: Trees, language: Language, forms: VerbForms) -> None:
    """Those of "very firmly", "flatly deny", "rain hard" and "deny the claim flatly", in that order."""
    negator = trees.listed(language.patterns.negators)
    adverb = trees.tagged("ADV") & ~trees.featuring("PronType", "Int", "Rel") | negator
    verbal, verb = trees.tagged("VERB", "AUX"), trees.tagged("VERB")
    before, after, next_word = trees.before(adverb), trees.after(adverb), trees.after()
    trees.attach(adverb & adverb[next_word] & ~verbal[after] & ~negator, next_word, "advmod")
    trees.attach(adverb & verbal[after] & ~(verb[before] & ~forms.finite[after]), after, "advmod")
    trees.attach(adverb & verbal[before], before, "advmod")
    earlier = trees.before(adverb | trees.tagged(*NOMINAL))
    trees.attach(adverb & verb[earlier] & ~trees.tagged(*NOMINAL)[after], earlier, "advmod")


def _copulas(trees: Trees, language: Language, forms: VerbForms) -> None:
    """In "the price is high", the predicate takes the copula's place as the head of its clause."""
    after, copula = trees.after(), trees.tagged("AUX") & trees.listed(language.patterns.copulas)
    copula = trees.attach(copula & trees.tagged("ADJ", *NOMINAL)[after], after, "cop")
    forms.finite |= trees.has(copula & forms.finite)
    trees.head = np.where(copula[trees.head], trees.head[trees.head], trees.head)


def _twin_verbs(trees: Trees, language: Language, forms: VerbForms) -> None:
    """In "write and sign a letter" the first verb takes the arguments of both."""
    before, after, verb = trees.before(), trees.after(), trees.tagged("VERB")
    transitive = verb & ~trees.listed(language.patterns.intransitives)
    joins = trees.tagged("CCONJ") & transitive[before] & (verb & ~trees.governs("aux", "mark"))[after]
    joins &= forms.gerund[before] == forms.gerund[after]
    joins &= forms.participle[after] | ~trees.governs("aux:pass")[before]
    trees.attach(joins, after, "cc")
    trees.attach(joins[before], before[before], "conj")


def _active_objects(trees: Trees, language: Language, forms: VerbForms) -> None:
    """Jian's pattern (1), V + ART or POSS + … + N, with any other noun phrase in that place too."""
    lists, before, after = language.patterns, trees.before(), trees.after()
    verb, argument = trees.tagged("VERB"), _arguments(trees)
    timely = trees.listed(lists.times) & ~trees.has(trees.labelled("nmod"))
    follower = trees.after(marked(trees) & ~forms.finite)
    own_clause = (forms.finite & ~(forms.participle & verb))[follower]  # "she said the plan failed"
    first = argument & verb[before]
    _no_objects(trees, language, forms, first, timely)
    first &= trees.free & ~trees.listed(lists.intransitives)[before]
    first &= ~(own_clause & trees.listed(lists.reporting)[before])

    # "Give the plan a chance" and "tell the staff that it failed" start with the indirect object.
    second = argument & first[before] & ~own_clause & ~timely & ~_relative(trees, language)
    given = second & trees.listed(lists.giving)[before[before]]
    clause = trees.tagged("SCONJ") | trees.governs("mark") | trees.featuring("PronType", "Int")
    told = trees.listed(lists.telling)[before] & (clause | argument & forms.finite[after])[after]
    trees.attach(first & (given[after] | told), before, "iobj")
    trees.attach(first, before, "obj")
    trees.attach(given, before[before], "obj")
    before = trees.before()
    trees.attach(trees.tagged("ADJ") & verb[before] & ~trees.governs("cop"), before, "xcomp")


def _no_objects(trees: Trees, language: Language, forms: VerbForms, noun: Mask, timely: Mask) -> None:
    """The noun after the verb in "wait a week", "become president" and ", said the minister"."""
    lists, verb = language.patterns, trees.before()
    passive = trees.governs("aux:pass") | forms.participle & ~forms.finite
    linking = trees.listed(lists.linking) | trees.listed(lists.naming) & passive
    opener = trees.form.among([",", "-", "--", "–", "—"]) | trees.tagged("SCONJ", "ADP")
    inverting = trees.listed(lists.inverting) & forms.finite & opener[trees.before()]
    inverting |= trees.listed(lists.intransitives) & language.grammar.adjectives_follow
    trees.attach(noun & timely & ~trees.listed(lists.time_verbs)[verb], verb, "obl")
    trees.attach(noun & linking[verb], verb, "xcomp")
    trees.attach(noun & inverting[verb], verb, "nsubj")


def _prepositional_phrases(trees: Trees, language: Language) -> None:
    """ "Rely on luck" has its phrase from the verb. In "put a tax on fuel", the preposition decides."""
    phrase = marked(trees) & trees.free & ~trees.governs("cop")
    governor = trees.before(phrase)
    word = trees.last(
        trees.free | trees.labelled("obj", "nmod", "conj", "xcomp") & ~trees.tagged("VERB", "ADJ")
    )
    verb, noun = trees.tagged("VERB")[governor], trees.tagged("NOUN")[word]
    of_verbs = trees.marked_by(trees.listed(language.patterns.verb_prepositions))
    trees.attach(phrase & noun & ~verb & ~(of_verbs & phrase[word]), word, "nmod")
    personal = trees.marked_by(trees.lower.among(language.grammar.personal_markers))
    trees.attach(phrase & verb & personal & (word == governor), governor, "obl:arg")
    trees.attach(phrase & verb & (of_verbs | ~noun), governor, "obl")
    trees.attach(phrase & noun & ~of_verbs, word, "nmod")
    trees.attach(phrase & trees.tagged("ADJ")[governor], governor, "obl")
    # The rest get out of the way between a subject and its verb.
    trees.attach(phrase & trees.tagged(*NOMINAL)[governor], governor, "dep")


def _subjects(trees: Trees, language: Language, forms: VerbForms) -> None:
    """With a passive verb, this is Jian's pattern (2): ART or POSS + N + … + be + Ved."""
    # The noun that a clause describes may be out of sight, as an object or in a phrase.
    hidden, comma = (
        trees.labelled("obj", "nmod", "obl", "conj", "xcomp", "obl:arg", "dep"),
        trees.form.among([","]),
    )
    described = trees.last((trees.free | hidden) & ~comma)
    _reduced_relatives(trees, language, forms, described)
    argument, after_noun = _arguments(trees), trees.free & trees.tagged("NOUN", "PROPN")[described]
    _object_pronouns(trees, language, forms)
    before, verb = trees.before(), trees.after()
    subject = argument & forms.finite[verb]
    attach_subjects(trees, subject, verb)

    lacking = _lacking_object(trees, language, argument | forms.finite)
    verb = np.where(subject, verb, trees.after())
    _relatives(trees, language, after_noun & forms.finite[verb], argument, verb, lacking, described)
    if language.grammar.relative_words:  # "the decision she made"
        host = described[trees.last(subject)]
        bare = trees.has(
            subject & trees.tagged("NOUN", "PROPN")[described] & ~comma[before] & ~trees.governs("det")
        )
        fronted = marked(trees) & (trees.last(forms.finite) == trees.nobody)
        trees.attach(
            bare & lacking & ~(fronted | trees.listed(language.patterns.times))[host], host, "acl:relcl"
        )


def _reduced_relatives(trees: Trees, language: Language, forms: VerbForms, described: Rows) -> None:
    """The participle of "the decision made was wrong" and "the decision made by the board"."""
    participle = trees.tagged("VERB") & forms.participle & ~trees.governs("obj", "mark")
    later_verb = trees.next(forms.finite & trees.free & ~forms.participle) != trees.nobody
    agent = trees.marked_by(trees.lower.among(language.grammar.agent_markers)) & trees.labelled("obl")
    signs = ~forms.finite | ~_arguments(trees)[trees.before()] | trees.has(agent)
    signs |= later_verb & (trees.after() == trees.next(forms.finite))
    forms.finite &= ~trees.attach(
        participle & signs & trees.tagged("NOUN", "PROPN")[described], described, "acl"
    )


def _object_pronouns(trees: Trees, language: Language, forms: VerbForms) -> None:
    """In "elle le prend", the second pronoun is not the subject."""
    before, after, argument = trees.before(), trees.after(), _arguments(trees)
    pronoun = argument & ~_relative(trees, language) & ~trees.tagged("NOUN", "PROPN")
    clitic = pronoun & trees.tagged("PRON") & pronoun[before] & forms.finite[after]
    trees.attach(clitic & language.grammar.adjectives_follow, after, "expl")


def _lacking_object(trees: Trees, language: Language, opens_clause: Mask) -> Mask:
    """The verb of "that she made", but not of "that she came", "that she relied on" or "that she said he made"."""
    lists, after = language.patterns, trees.after()
    complete = trees.governs("obj", "xcomp", "aux:pass") | trees.listed(lists.intransitives)
    complete |= (trees.governs("mark") | trees.tagged("ADP", "SCONJ"))[after]
    return trees.tagged("VERB") & ~complete & ~(trees.listed(lists.reporting) & opens_clause[after])


def _relatives(
    trees: Trees, language: Language, placed: Mask, argument: Mask, verb: Rows, lacking: Mask, described: Rows
) -> None:
    """ "The decision that she made", where taggers often take *that* for the conjunction."""
    grammar = language.grammar
    doubtful = (
        trees.tagged("SCONJ") & trees.lower.among(grammar.relative_pronouns) & bool(grammar.relative_words)
    )
    opens = placed & (_relative(trees, language) | doubtful & lacking[verb])
    trees.retag(opens & doubtful, "PRON")
    trees.attach(opens & (argument | doubtful) & lacking[verb], verb, "obj")
    trees.attach(opens, verb, "obl")
    trees.attach(trees.has(opens), described[trees.last(opens)], "acl:relcl")


def _distant_subjects(trees: Trees, forms: VerbForms) -> None:
    """What is left of "the plan, which failed, was dropped" is a noun, commas and a verb."""
    opening = trees.form.among(["("])
    aside = opening | opening[trees.last(trees.form.among(["(", ")"]))]
    verb = trees.after(trees.form.among([","]) | aside)
    attach_subjects(trees, _arguments(trees) & ~aside & (forms.finite & ~trees.governs("nsubj"))[verb], verb)


def _conjoined_verbs(trees: Trees, forms: VerbForms) -> None:
    """In "she wrote a letter and left", the second verb is joined to the first, since their forms agree."""
    verb, conjunction = trees.tagged("VERB"), trees.before()
    previous = trees.last(verb & ~trees.labelled("amod", "compound"))
    alike = (forms.gerund == forms.gerund[previous]) & (forms.finite <= forms.finite[previous])
    near = (trees.before(trees.form.among([","]))[conjunction] == previous) | ~trees.free[previous]
    joined = verb & trees.tagged("CCONJ")[conjunction] & ~trees.governs("nsubj") & alike & near
    trees.attach(joined[trees.after()] & trees.tagged("CCONJ"), trees.after(), "cc")
    trees.attach(joined, previous, "conj")
