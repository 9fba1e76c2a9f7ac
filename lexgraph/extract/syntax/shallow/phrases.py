"""Noun phrases and prepositional phrases, from tags."""

import numpy as np

from lexgraph.extract.syntax.shallow.verb_forms import VerbForms
from lexgraph.languages import Language
from lexgraph.linguistics.coded import Mask, Rows
from lexgraph.linguistics.trees import Trees

NOMINAL = ("NOUN", "PROPN", "PRON", "NUM", "SYM")


def build(trees: Trees, language: Language, forms: VerbForms) -> None:
    _hyphens(trees, language, forms)
    adjective = trees.tagged("ADJ") | _attributive_participles(trees, language, forms)
    _adjective_phrases(trees, language, adjective)
    _enclitic_possessives(trees, language, forms)
    _before_nouns(trees, language, adjective)
    _owners_and_appositions(trees, language, forms)
    if language.grammar.adjectives_follow:
        _after_nouns(trees)
    _prepositions(trees, language, forms)
    _conjuncts(trees, language, forms, ~trees.governs("det", "nmod:poss"))
    _noun_complements(trees, language)
    _conjuncts(trees, language, forms, trees.free)


def _hyphens(trees: Trees, language: Language, forms: VerbForms) -> None:
    """Quotation marks go, and "well - known" becomes one word."""
    trees.free &= ~(trees.tagged("PUNCT") & trees.form.matching("^[\"'`“”„‘’«»]+$"))
    before, after = trees.before(), trees.after()
    word = trees.tagged("NOUN", "PROPN", "ADJ", "ADV", "VERB", "NUM", "X", "ADP", "DET")
    hyphen = trees.form.among(["-"]) & word[before] & word[after] & language.patterns.hyphens
    function_word = trees.tagged("DET", "ADP") | forms.finite & ~forms.participle
    hyphen &= ~function_word[after] | trees.tagged("VERB", "NOUN")[before] & language.patterns.compounds
    last = trees.next(trees.free & ~hyphen & ~hyphen[after])
    trees.retag(hyphen[before] & trees.tagged("VERB", "ADP") & trees.tagged("NOUN", "ADJ")[after], "ADJ")
    trees.attach(hyphen[after], last, "compound")
    trees.attach(hyphen, last, "punct")


def _attributive_participles(trees: Trees, language: Language, forms: VerbForms) -> Mask:
    """As in "the frozen food" and "of frozen food", but not "has frozen food" or "by freezing food"."""
    lists = language.patterns
    back, after = trees.before(trees.tagged("ADV")), trees.after()
    relative = trees.lower.among(language.grammar.relative_pronouns)
    opener = trees.tagged("DET", "ADJ", "NUM") & ~relative | possessive(trees, language)
    auxiliary = trees.listed(lists.perfect) | trees.listed(lists.passives)
    governor = trees.tagged("ADP") | trees.tagged("VERB") & ~auxiliary
    follows = opener[back] | forms.participle & (governor[back] | (back == trees.nobody))
    # "As running mates", but not "by running tests".
    follows |= trees.opening(forms.gerund, language.grammar.gerund_compounds)
    non_finite = trees.tagged("VERB") & (forms.participle | forms.gerund)
    return np.asarray(non_finite & follows & trees.tagged("NOUN", "ADJ")[after] & lists.compounds)


def _adjective_phrases(trees: Trees, language: Language, adjective: Mask) -> None:
    """ "Very cold", "cold and wet" and "two or three" each become one word."""
    lists, after = language.patterns, trees.after()
    adverb = trees.tagged("ADV") & ~trees.featuring("PronType", "Int", "Rel")
    degree = adverb & ~trees.listed(lists.particles) & ~trees.listed(lists.negators)
    trees.attach(degree & adjective[after], after, "advmod")

    before, after = trees.before(), trees.after()
    number = trees.tagged("NUM")
    joins = trees.tagged("CCONJ") & (adjective[before] & adjective[after] | number[before] & number[after])
    trees.attach(joins, after, "cc")
    trees.attach(joins[before], before[before], "conj")
    before, after = trees.before(), trees.after()
    if not language.grammar.adjectives_follow:
        trees.attach(trees.form.among([","]) & adjective[before] & adjective[after], after, "punct")


def possessive(trees: Trees, language: Language) -> Mask:
    return trees.tagged("PRON", "DET") & (
        trees.featuring("Poss", "Yes") | trees.written(language.patterns.possessives)
    )


def _enclitic_possessives(trees: Trees, language: Language, forms: VerbForms) -> None:
    """The pronoun of "решението му"."""
    before, enclitic = trees.before(), trees.written(language.patterns.enclitics)
    trees.attach(enclitic & trees.tagged("ADJ", "NOUN")[before] & ~forms.finite[trees.after()], before, "det")


def _before_nouns(trees: Trees, language: Language, adjective: Mask) -> None:
    """A run of determiners, numbers, adjectives and perhaps nouns belongs to the noun that ends it."""
    lists = language.patterns
    before, after = trees.before(), trees.after()
    noun, name, number = trees.tagged("NOUN", "PROPN"), trees.tagged("PROPN"), trees.tagged("NUM")
    owner = possessive(trees, language)
    determiner = trees.tagged("DET") | owner
    inner = noun | adjective | number | trees.tagged("SYM")
    joins = determiner & (inner | determiner)[after] | (adjective | number) & inner[after]
    joins |= name & name[after]
    if lists.compounds:
        when = trees.listed(lists.times) & trees.written(lists.days)
        compound = noun & noun[after] & ~(when & ~noun[after])[after]
        compound |= name & adjective[after] & noun[after[after]]
        # In "letters Galois wrote", a plural ends its phrase.
        joins |= compound & ~(trees.plural & ~name & name[after])
    if language.grammar.adjectives_follow:
        joins &= ~(adjective & noun[before])
    end = trees.next(trees.free & ~joins)
    inside = joins & inner[end]
    trees.attach(inside & owner, end, "nmod:poss")
    trees.attach(inside & determiner, end, "det")
    trees.attach(inside & number, end, "nummod")
    trees.attach(inside & adjective, end, "amod")
    # In "bus stop sign" each noun most often modifies the next.
    trees.attach(inside & noun, np.where(noun[after], after, end), "compound")
    trees.retag(trees.free & determiner, "PRON")
    trees.retag(trees.free & trees.tagged("ADJ") & trees.governs("det"), "PRON")


def _owners_and_appositions(trees: Trees, language: Language, forms: VerbForms) -> None:
    """ "The board's plan" and "chapter 5", but not "letters Galois wrote"."""
    before, after, noun = trees.before(), trees.after(), trees.tagged("NOUN", "PROPN")
    marker = trees.tagged("PART") & trees.lower.among(language.grammar.genitive_markers) & noun[before]
    trees.attach(marker, before, "case")
    trees.attach(marker[after] & noun[trees.after()], trees.after(), "nmod:poss")
    before = trees.before()
    clause = language.patterns.compounds & trees.plural[before] & forms.finite[trees.after()]
    label = trees.tagged("PROPN", "NUM") & ~trees.governs("det", "amod")
    trees.attach(label & noun[before] & ~clause, before, "appos")


def _after_nouns(trees: Trees) -> None:
    """The adjectives of "crisis económica mundial"."""
    adjective = trees.tagged("ADJ")
    noun = trees.before(adjective)
    trees.attach(adjective & trees.tagged("NOUN", "PROPN")[noun], noun, "amod")


def _prepositions(trees: Trees, language: Language, forms: VerbForms) -> None:
    """Those of "on time", "including tax" and "because of rain", but not the particle of "give up hope"."""
    lists, nominal = language.patterns, trees.tagged(*NOMINAL)
    verbal = trees.written(lists.verbal_prepositions) & ~trees.tagged("AUX", "PRON")[trees.before()]
    no_infinitive = trees.listed(lists.infinitive_markers) & trees.tagged("PART") & nominal[trees.after()]
    trees.retag(trees.free & (verbal | no_infinitive), "ADP")
    if lists.postpositions:
        before = trees.before(trees.tagged("ADP"))
        trees.attach(trees.tagged("ADP") & nominal[before], before, "case")
        return
    long = trees.precedes(trees.tagged("ADP")) & trees.free & nominal[trees.after()[trees.after()]]
    long = trees.opening(long, f"(?x)^({lists.long_prepositions})$")
    trees.retag(long, "ADP")
    trees.attach(long[trees.before()], trees.before(), "fixed")

    before, after = trees.before(), trees.after()
    if lists.objects == "adjacent":
        verb = trees.tagged("VERB")
        after_object = verb[before[before]] & ~nominal[after] & trees.tagged("ADP")
        forms.particle |= trees.written(lists.particles) & ~long & (verb[before] | after_object)
    trees.attach(trees.tagged("ADP") & ~forms.particle & nominal[after], after, "case")


def marked(trees: Trees) -> Mask:
    """The heads of prepositional phrases."""
    return trees.marked_by(trees.tagged("ADP"))


def attach_subjects(trees: Trees, subject: Mask, verb: Rows) -> None:
    trees.attach(subject & trees.governs("aux:pass")[verb], verb, "nsubj:pass")
    trees.attach(subject, verb, "nsubj")


def _conjuncts(trees: Trees, language: Language, forms: VerbForms, allowed: Mask) -> None:
    """Nouns joined by a conjunction, with those that commas add before them."""
    noun, comma, conjunction = trees.tagged("NOUN", "PROPN"), trees.form.among([","]), trees.tagged("CCONJ")
    before, previous, phrase = trees.before(), trees.before(comma | conjunction), marked(trees)
    verb = trees.tagged("VERB", "AUX")
    earlier_verb = trees.last(verb) != trees.nobody
    linked = trees.free & noun & allowed & ~phrase & noun[previous] & (before != previous)
    # In "he sold the car and his wife bought one", the second noun starts a clause.
    if language.patterns.objects == "adjacent":
        before_verb = forms.finite[trees.after(trees.tagged("ADV") | phrase)]
        linked &= ~(before_verb & (trees.last(forms.finite) != trees.nobody))
    linked &= conjunction[before] | earlier_verb | ~phrase[previous]
    linked &= ~(conjunction[before] & comma[before[before]]) | linked[previous]
    closing = trees.next(trees.free & ~comma & ~conjunction & ~(linked & ~conjunction[before]))
    linked &= conjunction[before] | (linked & conjunction[before])[closing]
    following = trees.after(comma | conjunction)
    trees.attach(conjunction & linked[following], following, "cc")
    trees.attach(comma & linked[following], following, "punct")
    trees.attach(linked, trees.before(linked), "conj")


def _noun_complements(trees: Trees, language: Language) -> None:
    """ "Der Preis des Öls" and "the price of oil", whose preposition ties it to the noun before."""
    lists, before = language.patterns, trees.before()
    nominal, noun = trees.tagged(*NOMINAL), trees.tagged("NOUN", "PROPN")
    # The nearest noun may be out of sight already, as the last of several conjuncts.
    conjunct = trees.last(trees.labelled("conj") & nominal)
    nearer = (conjunct != trees.nobody) & (conjunct > before) & (trees.head[conjunct] == before)
    host = np.where(nearer, conjunct, before)
    article = trees.labelled("det", "nmod:poss") & trees.written(lists.genitives)
    genitive = trees.featuring("Case", "Gen") | trees.has(article & ~trees.featuring("Case", "Nom", "Dat"))
    bare = trees.tagged("NOUN") & ~trees.governs("det", "amod", "nummod", "nmod:poss")
    tied = nominal & trees.marked_by(trees.listed(lists.noun_prepositions))
    trees.attach(tied & (nominal & (~trees.tagged("PRON") | lists.compounds))[before], host, "nmod")
    trees.attach(
        noun & ~marked(trees) & (genitive | bare & language.grammar.adjectives_follow) & noun[before],
        host,
        "nmod",
    )
