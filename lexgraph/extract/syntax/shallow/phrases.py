"""Noun phrases and prepositional phrases, from tags."""

import numpy as np

from lexgraph.extract.syntax.shallow.verb_forms import VerbForms
from lexgraph.languages import Language
from lexgraph.linguistics.coded import Mask
from lexgraph.linguistics.trees import Trees

NOMINAL = ("NOUN", "PROPN", "PRON", "NUM", "SYM")


def build(trees: Trees, language: Language, forms: VerbForms) -> None:
    _hyphens(trees, language, forms)
    adjective = trees.tagged("ADJ") | _attributive_participles(trees, language, forms)
    _adjective_phrases(trees, language, adjective)
    trees.attach(
        trees.written(language.patterns.enclitics)
        & trees.tagged("ADJ", "NOUN")[trees.before()]
        & ~forms.finite[trees.after()],
        trees.before(),
        "det",
    )
    _before_nouns(trees, language, forms, adjective)
    if language.patterns.adjectives_follow:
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
    hyphen &= (
        ~(trees.tagged("DET", "ADP") | forms.finite & ~forms.participle)[after]
        | trees.tagged("VERB", "NOUN")[before] & language.patterns.compounds
    )
    last = trees.next(trees.free & ~hyphen & ~hyphen[after])
    trees.retag(hyphen[before] & trees.tagged("VERB", "ADP") & trees.tagged("NOUN", "ADJ")[after], "ADJ")
    trees.attach(hyphen[after], last, "compound")
    trees.attach(hyphen, last, "punct")


def _attributive_participles(trees: Trees, language: Language, forms: VerbForms) -> Mask:
    """As in "the frozen food" and "of frozen food", but not "has frozen food" or "by freezing food"."""
    lists = language.patterns
    back, after = trees.before(trees.tagged("ADV")), trees.after()
    opener = trees.tagged("DET", "ADJ", "NUM") & ~trees.lower.among(
        language.grammar.relative_pronouns
    ) | possessive(trees, language)
    governor = trees.tagged("ADP") | trees.tagged("VERB") & ~trees.listed(lists.perfect) & ~trees.listed(
        lists.passives
    )
    follows = opener[back] | forms.participle & (governor[back] | (back == trees.nobody))
    # "As running mates", but not "by running tests".
    follows |= trees.opening(forms.gerund, language.grammar.gerund_compounds)
    attribute = (
        trees.tagged("VERB")
        & (forms.participle | forms.gerund)
        & follows
        & trees.tagged("NOUN", "ADJ")[after]
    )
    return np.asarray(attribute & lists.compounds)


def _adjective_phrases(trees: Trees, language: Language, adjective: Mask) -> None:
    lists = language.patterns
    after = trees.after()
    adverb = trees.tagged("ADV") & ~trees.featuring("PronType", "Int", "Rel")
    degree = adverb & ~trees.listed(lists.particles) & ~trees.listed(lists.negators)
    trees.attach(degree & adjective[after], after, "advmod")

    before, after = trees.before(), trees.after()
    number = trees.tagged("NUM")
    joins = trees.tagged("CCONJ") & (adjective[before] & adjective[after] | number[before] & number[after])
    trees.attach(joins, after, "cc")
    trees.attach(joins[before], before[before], "conj")
    before, after = trees.before(), trees.after()
    if not lists.adjectives_follow:
        trees.attach(trees.form.among([","]) & adjective[before] & adjective[after], after, "punct")


def possessive(trees: Trees, language: Language) -> Mask:
    return trees.tagged("PRON", "DET") & (
        trees.featuring("Poss", "Yes") | trees.written(language.patterns.possessives)
    )


def _before_nouns(trees: Trees, language: Language, forms: VerbForms, adjective: Mask) -> None:
    """A run of determiners, numbers, adjectives and perhaps nouns belongs to the noun that ends it."""
    lists = language.patterns
    before, after = trees.before(), trees.after()
    noun, name, number = trees.tagged("NOUN", "PROPN"), trees.tagged("PROPN"), trees.tagged("NUM")
    owner = possessive(trees, language)
    determiner = trees.tagged("DET") | owner
    inner = noun | adjective | number | trees.tagged("SYM")
    joins = (
        determiner & (inner | determiner)[after] | (adjective | number) & inner[after] | name & name[after]
    )
    if lists.compounds:
        when = trees.listed(lists.times) & trees.written(lists.days)
        compound = noun & noun[after] & ~(when & ~noun[after])[after]
        compound |= name & adjective[after] & noun[after[after]]
        # In "letters Galois wrote", a plural ends its phrase.
        joins |= compound & ~(trees.plural & ~name & name[after])
    if lists.adjectives_follow:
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

    before, after = trees.before(), trees.after()
    marker = trees.tagged("PART") & trees.lower.among(language.grammar.genitive_markers) & noun[before]
    trees.attach(marker, before, "case")
    trees.attach(marker[after] & noun[trees.after()], trees.after(), "nmod:poss")
    before = trees.before()
    clause = lists.compounds & trees.plural[before] & forms.finite[trees.after()]
    trees.attach((name | number) & noun[before] & ~trees.governs("det", "amod") & ~clause, before, "appos")


def _after_nouns(trees: Trees) -> None:
    adjective = trees.tagged("ADJ")
    noun = trees.before(adjective)
    trees.attach(adjective & trees.tagged("NOUN", "PROPN")[noun], noun, "amod")


def _prepositions(trees: Trees, language: Language, forms: VerbForms) -> None:
    lists = language.patterns
    nominal = trees.tagged(*NOMINAL)
    trees.retag(
        trees.free & trees.written(lists.verbal_prepositions) & ~trees.tagged("AUX", "PRON")[trees.before()],
        "ADP",
    )
    trees.retag(
        trees.free & trees.listed(lists.infinitive_markers) & trees.tagged("PART") & nominal[trees.after()],
        "ADP",
    )
    if lists.postpositions:
        before = trees.before(trees.tagged("ADP"))
        trees.attach(trees.tagged("ADP") & nominal[before], before, "case")
        return
    long = trees.opening(
        trees.precedes(trees.tagged("ADP")) & trees.free, f"(?x)^({lists.long_prepositions})$"
    )
    long &= nominal[trees.after()[trees.after()]]
    trees.retag(long, "ADP")
    trees.attach(long[trees.before()], trees.before(), "fixed")

    before, after = trees.before(), trees.after()
    if lists.objects == "adjacent":
        verb = trees.tagged("VERB")
        forms.particle |= (
            trees.written(lists.particles)
            & ~long
            & (verb[before] | verb[before[before]] & ~nominal[after] & trees.tagged("ADP"))
        )
    trees.attach(trees.tagged("ADP") & ~forms.particle & nominal[after], after, "case")


def marked(trees: Trees) -> Mask:
    """The heads of prepositional phrases."""
    return trees.has(trees.labelled("case") & trees.tagged("ADP"))


def _conjuncts(trees: Trees, language: Language, forms: VerbForms, allowed: Mask) -> None:
    """Nouns joined by a conjunction, with those that commas add before them."""
    noun, comma, conjunction = trees.tagged("NOUN", "PROPN"), trees.form.among([","]), trees.tagged("CCONJ")
    before, previous, phrase = trees.before(), trees.before(comma | conjunction), marked(trees)
    verb = trees.tagged("VERB", "AUX")
    earlier_verb = trees.last(verb) != trees.nobody
    linked = trees.free & noun & allowed & ~phrase & noun[previous] & (before != previous)
    # In "he sold the car and his wife bought one", the second noun starts a clause.
    if language.patterns.objects == "adjacent":
        linked &= ~(
            forms.finite[trees.after(trees.tagged("ADV") | phrase)]
            & (trees.last(forms.finite) != trees.nobody)
        )
    linked &= conjunction[before] | earlier_verb | ~phrase[previous]
    linked &= ~(conjunction[before] & comma[before[before]]) | linked[previous]
    closing = trees.next(trees.free & ~comma & ~conjunction & ~(linked & ~conjunction[before]))
    linked &= conjunction[before] | (linked & conjunction[before])[closing]
    following = trees.after(comma | conjunction)
    trees.attach(conjunction & linked[following], following, "cc")
    trees.attach(comma & linked[following], following, "punct")
    trees.attach(linked, trees.before(linked), "conj")


def _noun_complements(trees: Trees, language: Language) -> None:
    """Genitives, and the phrases whose preposition ties them to the noun before."""
    lists = language.patterns
    before, phrase = trees.before(), marked(trees)
    nominal = trees.tagged(*NOMINAL)
    # The nearest noun may be out of sight already, as the last of several conjuncts.
    conjunct = trees.last(trees.labelled("conj") & nominal)
    host = np.where(
        (conjunct != trees.nobody) & (conjunct > before) & (trees.head[conjunct] == before), conjunct, before
    )
    tied = trees.has(trees.labelled("case") & trees.listed(lists.noun_prepositions))
    genitive = trees.featuring("Case", "Gen") | trees.has(
        trees.labelled("det", "nmod:poss")
        & trees.written(lists.genitives)
        & ~trees.featuring("Case", "Nom", "Dat")
    )
    bare = (
        trees.tagged("NOUN") & ~trees.governs("det", "amod", "nummod", "nmod:poss") & lists.adjectives_follow
    )
    noun = trees.tagged("NOUN", "PROPN")
    trees.attach(
        nominal & tied & nominal[before] & (~trees.tagged("PRON") | lists.compounds)[before], host, "nmod"
    )
    trees.attach(noun & ~phrase & (genitive | bare) & noun[before], host, "nmod")
