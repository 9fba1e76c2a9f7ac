"""Noun phrases and prepositional phrases, from tags."""

import numpy as np
import polars as pl

from lexgraph.corpus.batch import Mask
from lexgraph.corpus.trees import VALUE
from lexgraph.extract.syntax.shallow.cascade import Cascade

NOMINAL = ("NOUN", "PROPN", "PRON", "NUM", "SYM")


def build(c: Cascade) -> None:
    _hyphens(c)
    adjective = c.tagged("ADJ") | _attributive_participles(c)
    _adjective_phrases(c, adjective)
    c.attach(
        c.written("enclitics") & c.tagged("ADJ", "NOUN")[c.before()] & ~c.finite[c.after()], c.before(), "det"
    )
    _before_nouns(c, adjective)
    if c.patterns["adjectives_follow"]:
        _after_nouns(c)
    _prepositions(c)
    _conjuncts(c, ~c.has(c.labelled("det", "nmod:poss")))
    _noun_complements(c)
    _conjuncts(c, c.free)


def _hyphens(c: Cascade) -> None:
    """Quotation marks go, and "well - known" becomes one word."""
    t = c.trees
    c.free &= ~(c.tagged("PUNCT") & t.form.where(VALUE.str.contains("""^["'`“”„‘’«»]+$""")))
    before, after = c.before(), c.after()
    word = c.tagged("NOUN", "PROPN", "ADJ", "ADV", "VERB", "NUM", "X", "ADP", "DET")
    hyphen = t.form.among(["-"]) & word[before] & word[after] & c.patterns["hyphens"]
    hyphen &= (
        ~(c.tagged("DET", "ADP") | c.finite & ~c.participle)[after]
        | c.tagged("VERB", "NOUN")[before] & c.patterns["compounds"]
    )
    last = c.next(c.free & ~hyphen & ~hyphen[after])
    c.retag(hyphen[before] & c.tagged("VERB", "ADP") & c.tagged("NOUN", "ADJ")[after], "ADJ")
    c.attach(hyphen[after], last, "compound")
    c.attach(hyphen, last, "punct")


def _attributive_participles(c: Cascade) -> Mask:
    """As in "the frozen food" and "of frozen food", but not "has frozen food" or "by freezing food"."""
    t, back, after = c.trees, c.before(c.tagged("ADV")), c.after()
    opener = c.tagged("DET", "ADJ", "NUM") & ~t.lower.among(c.grammar.relative_pronouns) | possessive(c)
    governor = c.tagged("ADP") | c.tagged("VERB") & ~c.listed("perfect") & ~c.listed("passives")
    follows = opener[back] | c.participle & (governor[back] | (back == c.nobody))
    # "As running mates", but not "by running tests".
    gerunds = np.flatnonzero(c.gerund[:-1])
    phrases = t.lower[gerunds] + " " + t.lower[gerunds + 1]
    follows[gerunds] |= phrases.str.contains(c.grammar.gerund_compounds).fill_null(False).to_numpy()
    attribute = c.tagged("VERB") & (c.participle | c.gerund) & follows & c.tagged("NOUN", "ADJ")[after]
    return np.asarray(attribute & c.patterns["compounds"])


def _adjective_phrases(c: Cascade, adjective: Mask) -> None:
    t, after = c.trees, c.after()
    adverb = c.tagged("ADV") & ~t.featuring("PronType", "Int", "Rel")
    degree = adverb & ~c.listed("particles") & ~c.listed("negators")
    c.attach(degree & adjective[after], after, "advmod")

    before, after = c.before(), c.after()
    number = c.tagged("NUM")
    joins = c.tagged("CCONJ") & (adjective[before] & adjective[after] | number[before] & number[after])
    c.attach(joins, after, "cc")
    c.attach(joins[before], before[before], "conj")
    before, after = c.before(), c.after()
    if not c.patterns["adjectives_follow"]:
        c.attach(t.form.among([","]) & adjective[before] & adjective[after], after, "punct")


def possessive(c: Cascade) -> Mask:
    return c.tagged("PRON", "DET") & (c.trees.featuring("Poss", "Yes") | c.written("possessives"))


def _before_nouns(c: Cascade, adjective: Mask) -> None:
    """A run of determiners, numbers, adjectives and perhaps nouns belongs to the noun that ends it."""
    t, before, after = c.trees, c.before(), c.after()
    noun, name, number = c.tagged("NOUN", "PROPN"), c.tagged("PROPN"), c.tagged("NUM")
    owner = possessive(c)
    determiner = c.tagged("DET") | owner
    inner = noun | adjective | number | c.tagged("SYM")
    joins = (
        determiner & (inner | determiner)[after] | (adjective | number) & inner[after] | name & name[after]
    )
    if c.patterns["compounds"]:
        when = c.listed("times") & (t.lower.where(VALUE.str.contains("(.day|morrow|.night)$")))
        compound = noun & noun[after] & ~(when & ~noun[after])[after]
        compound |= name & adjective[after] & noun[after[after]]
        # In "letters Galois wrote", a plural ends its phrase.
        joins |= compound & ~(t.featuring("Number", "Plur") & ~name & name[after])
    if c.patterns["adjectives_follow"]:
        joins &= ~(adjective & noun[before])
    end = c.next(c.free & ~joins)
    inside = joins & inner[end]
    c.attach(inside & owner, end, "nmod:poss")
    c.attach(inside & determiner, end, "det")
    c.attach(inside & number, end, "nummod")
    c.attach(inside & adjective, end, "amod")
    # In "bus stop sign" each noun most often modifies the next.
    c.attach(inside & noun, np.where(noun[after], after, end), "compound")
    c.retag(c.free & determiner, "PRON")
    c.retag(c.free & c.tagged("ADJ") & c.has(c.labelled("det")), "PRON")

    before, after = c.before(), c.after()
    marker = c.tagged("PART") & t.lower.among(c.grammar.genitive_markers) & noun[before]
    c.attach(marker, before, "case")
    c.attach(marker[after] & noun[c.after()], c.after(), "nmod:poss")
    before = c.before()
    clause = c.patterns["compounds"] & t.featuring("Number", "Plur")[before] & c.finite[c.after()]
    c.attach((name | number) & noun[before] & ~c.has(c.labelled("det", "amod")) & ~clause, before, "appos")


def _after_nouns(c: Cascade) -> None:
    adjective = c.tagged("ADJ")
    noun = c.before(adjective)
    c.attach(adjective & c.tagged("NOUN", "PROPN")[noun], noun, "amod")


def _prepositions(c: Cascade) -> None:
    t, nominal = c.trees, c.tagged(*NOMINAL)
    c.retag(c.free & c.written("verbal_prepositions") & ~c.tagged("AUX", "PRON")[c.before()], "ADP")
    c.retag(c.free & c.listed("infinitive_markers") & c.tagged("PART") & nominal[c.after()], "ADP")
    if c.patterns["postpositions"]:
        before = c.before(c.tagged("ADP"))
        c.attach(c.tagged("ADP") & nominal[before], before, "case")
        return
    rows = np.flatnonzero(c.tagged("ADP")[1:] & c.free[:-1])
    pairs = pl.Series(t.lower[rows] + " " + t.lower[rows + 1])
    long = np.zeros(c.nobody + 1, bool)
    long[rows] = pairs.str.contains(f"(?x)^({c.patterns['long_prepositions']})$").to_numpy()
    long &= nominal[c.after()[c.after()]]
    c.retag(long, "ADP")
    c.attach(long[c.before()], c.before(), "fixed")

    before, after = c.before(), c.after()
    if c.patterns["objects"] == "adjacent":
        verb = c.tagged("VERB")
        c.particle |= (
            c.written("particles")
            & ~long
            & (verb[before] | verb[before[before]] & ~nominal[after] & c.tagged("ADP"))
        )
    c.attach(c.tagged("ADP") & ~c.particle & nominal[after], after, "case")


def marked(c: Cascade) -> Mask:
    """The heads of prepositional phrases."""
    return c.has(c.labelled("case") & c.tagged("ADP"))


def _conjuncts(c: Cascade, allowed: Mask) -> None:
    """Nouns joined by a conjunction, with those that commas add before them."""
    noun, comma, conjunction = c.tagged("NOUN", "PROPN"), c.trees.form.among([","]), c.tagged("CCONJ")
    before, previous, phrase = c.before(), c.before(comma | conjunction), marked(c)
    verb = c.tagged("VERB", "AUX")
    earlier_verb = c.last(verb) != c.nobody
    linked = c.free & noun & allowed & ~phrase & noun[previous] & (before != previous)
    # In "he sold the car and his wife bought one", the second noun starts a clause.
    if c.patterns["objects"] == "adjacent":
        linked &= ~(c.finite[c.after(c.tagged("ADV") | phrase)] & (c.last(c.finite) != c.nobody))
    linked &= conjunction[before] | earlier_verb | ~phrase[previous]
    linked &= ~(conjunction[before] & comma[before[before]]) | linked[previous]
    closing = c.next(c.free & ~comma & ~conjunction & ~(linked & ~conjunction[before]))
    linked &= conjunction[before] | (linked & conjunction[before])[closing]
    following = c.after(comma | conjunction)
    c.attach(conjunction & linked[following], following, "cc")
    c.attach(comma & linked[following], following, "punct")
    c.attach(linked, c.before(linked), "conj")


def _noun_complements(c: Cascade) -> None:
    """Genitives, and the phrases whose preposition ties them to the noun before."""
    t, before, phrase = c.trees, c.before(), marked(c)
    nominal = c.tagged(*NOMINAL)
    # The nearest noun may be out of sight already, as the last of several conjuncts.
    conjunct = c.last(c.labelled("conj") & nominal)
    host = np.where(
        (conjunct != c.nobody) & (conjunct > before) & (c.head[conjunct] == before), conjunct, before
    )
    tied = c.has(c.labelled("case") & c.listed("noun_prepositions"))
    genitive = t.featuring("Case", "Gen") | c.has(
        c.labelled("det", "nmod:poss") & c.written("genitives") & ~t.featuring("Case", "Nom", "Dat")
    )
    bare = (
        c.tagged("NOUN")
        & ~c.has(c.labelled("det", "amod", "nummod", "nmod:poss"))
        & c.patterns["adjectives_follow"]
    )
    noun = c.tagged("NOUN", "PROPN")
    c.attach(
        nominal & tied & nominal[before] & (~c.tagged("PRON") | c.patterns["compounds"])[before], host, "nmod"
    )
    c.attach(noun & ~phrase & (genitive | bare) & noun[before], host, "nmod")
