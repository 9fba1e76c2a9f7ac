"""Corrections of a model's parts of speech and features. `mending.toml` says which a language gets."""

from typing import Any

import numpy as np
import polars as pl

from lexgraph import languages
from lexgraph.corpus.batch import Mask
from lexgraph.corpus.parsing import lemmas
from lexgraph.corpus.schemes.tree import Tree

_AUXILIARIES = ("aux", "aux:pass", "aux:tense", "cop")


def _capital_inside(t: Tree) -> Mask:
    after_word = np.roll(t.matching("form", r"[\pL\d,]$"), 1) & ~t.opens_sentence()
    return np.asarray(t.matching("form", r"^\p{Lu}") & after_word)


def _in_dictionary(t: Tree, chosen: Mask, lang: str) -> Mask:
    """Those of the chosen words that the dictionary has in small letters."""
    forms = t.tokens["form"].gather(np.flatnonzero(chosen)).unique()
    known = [form for form in forms if lemmas.is_word(form.lower(), lang)]
    return chosen & t.where(pl.col("form").is_in(known))


def _past_participle(t: Tree, own: dict[str, Any]) -> Mask:
    return t.matching("form", own["past_participle"])


def unknown_capitals_are_names(t: Tree, own: dict[str, Any], lang: str) -> None:
    """ "Le jeune Noè" has no common noun."""
    capital = t.tagged("NOUN") & _capital_inside(t) & t.matching("form", r"\p{Ll}|\d")
    t.retag(capital & ~_in_dictionary(t, capital, lang), "PROPN")


def small_names_are_nouns(t: Tree, own: dict[str, Any], lang: str) -> None:
    """In "accepte l'offre", a word in small letters is no name."""
    small = t.tagged("PROPN") & t.matching("form", r"^\p{Ll}{3,}$") & ~t.labelled("flat", "flat:name")
    t.retag(_in_dictionary(t, small & ~t.has(t.labelled("flat", "flat:name")), lang), "NOUN")


def nouns_by_their_place(t: Tree, own: dict[str, Any], lang: str) -> None:
    """In "erró tres penales" and "tirer parti", the object has been tagged as an adjective or a participle."""
    determined = t.has(t.labelled("det", "nummod") & ~t.spelled(*own["nominalisers"]))
    argument = t.labelled("obj", "nsubj", "nsubj:pass") & ~t.has(t.labelled("mark", "obj", *_AUXILIARIES))
    argument &= ~t.spelled(*own["pronominal_adjectives"]) & ~t.matching("feats", "NumType=|VerbForm=Inf")
    t.retag(argument & determined & t.tagged("ADJ", "VERB"), "NOUN")


def verbs_by_their_arguments(t: Tree, own: dict[str, Any], lang: str) -> None:
    """ "Levanto una barretina" opens with a verb, and "il signe un contrat" has one, whatever their tags."""
    clause = t.has(t.labelled("obj")) & ~t.has(t.labelled("cop", "det", "case", "flat", "flat:name"))
    opening = clause & t.tagged("PROPN", "NOUN", "ADJ") & t.opens_sentence()
    t.retag(_in_dictionary(t, opening, lang), "VERB")
    attribute = t.labelled("amod") & t.tagged("VERB", "ADJ") & clause & ~_past_participle(t, own)
    t.retag(attribute & t.matching("feats", "VerbForm="), "VERB")
    t.relabel(attribute & t.tagged("VERB"), "acl")


def participles_with_complements_are_verbs(t: Tree, own: dict[str, Any], lang: str) -> None:
    """ "Un marché dopé par la demande" and "fue extinguido" are passives."""
    agent = t.has(t.labelled("case") & t.spelled(*own["agent_markers"])) & t.labelled(
        "obl", "obl:agent", "obl:mod"
    )
    passive = t.has(t.labelled("aux:pass") | t.labelled("obl:agent") | agent)
    verb = t.tagged("ADJ") & _past_participle(t, own) & passive
    t.retag(verb, "VERB")
    t.relabel(verb & t.labelled("amod"), "acl")
    t.relabel(t.labelled("cop") & verb[t.head], "aux:pass")
    t.add_feature(verb, "Tense=Past|VerbForm=Part")


def participles_with_phrases_are_verbs(t: Tree, own: dict[str, Any], lang: str) -> None:
    """ "Un programme limité à deux villes" has a verb, as "une institution privée" has not."""
    phrase = t.labelled("obl", "obl:mod", "obl:arg", "nmod") & (t.head < t.row)
    verb = t.tagged("ADJ") & t.labelled("amod", "acl") & _past_participle(t, own) & t.has(phrase)
    t.retag(verb, "VERB")
    t.relabel(verb, "acl")
    t.add_feature(verb, "Tense=Past|VerbForm=Part")


def false_verbs_are_adjectives(t: Tree, own: dict[str, Any], lang: str) -> None:
    """There is no verb for "contrôles inopinés" or "le comité est inchangé"."""
    chosen = t.tagged("VERB") & t.matching("feats", "VerbForm=Part") & ~t.has(t.labelled("obj"))
    kinds = t.tokens.select("form", "lemma")[np.flatnonzero(chosen)].unique().drop_nulls()
    false = [form for form, lemma in kinds.iter_rows() if lemmas.lacks_verb(form, lemma, lang)]
    adjective = chosen & t.where(pl.col("form").is_in(false))
    t.retag(adjective, "ADJ")
    t.relabel(adjective & t.labelled("acl"), "amod")
    t.relabel(t.labelled("aux:pass", "aux:tense") & adjective[t.head], "cop")
    t.relabel(t.labelled("nsubj:pass") & adjective[t.head], "nsubj")


def adverbs_by_their_ending(t: Tree, own: dict[str, Any], lang: str) -> None:
    """ "Necesitamos urgentemente" has no adjective."""
    adverb = t.tagged("ADJ", "NOUN", "VERB") & t.matching("form", own["adverb"])
    t.retag(adverb, "ADV")
    t.relabel(adverb & t.labelled("obj", "xcomp", "amod", "obl", "nmod"), "advmod")


def surnames_as_subjects(t: Tree, own: dict[str, Any], lang: str) -> None:
    """ "Sims says" is no plural of *sim*, and "Mr Baker" no baker."""
    capital = t.tagged("NOUN") & t.matching("form", r"^\p{Lu}\p{Ll}")
    singular_verb = t.matching("xpos", "^VBZ$")[t.head] & t.labelled("nsubj") & t.matching("xpos", "^NNS$")
    alone = ~t.has(t.row != t.nobody)
    t.retag(capital & (singular_verb & alone | np.roll(t.spelled(*own["titles"]), 1)), "PROPN")


def gerunds_in_compounds(t: Tree, own: dict[str, Any], lang: str) -> None:
    """ "Doping offences" are not doped."""
    gerund = t.tagged("VERB") & t.matching("xpos", "^VBG$")
    t.relabel(gerund & t.labelled("compound") & t.tagged("NOUN")[t.head], "amod")
    listed = t.where(
        (pl.col("form") + " " + pl.col("form").shift(-1)).str.contains(
            languages.load(lang).grammar.gerund_compounds
        )
    )
    noun = np.roll(gerund & listed, 1) & t.labelled("obj") & (t.head == t.row - 1)
    clausal = t.promote(t.child(noun), "amod")
    noun = np.roll(clausal, 1)
    t.relabel(t.labelled("mark") & noun[t.head], "case")
    for clause, phrase in (("advcl", "obl"), ("acl", "nmod"), ("xcomp", "obj"), ("csubj", "nsubj")):
        t.relabel(noun & t.labelled(clause), phrase)
