"""Corrections of a model's parts of speech and features that several languages share."""

import numpy as np

from lexgraph.corpus.parsing import lemmas, vocabulary
from lexgraph.languages import Language
from lexgraph.linguistics.coded import Mask
from lexgraph.linguistics.trees import Trees


def _in_dictionary(trees: Trees, chosen: Mask, language: Language) -> Mask:
    """Those of the chosen words that the dictionary has in small letters."""
    forms = trees.tokens["form"].gather(np.flatnonzero(chosen)).unique()
    known = [form for form in forms if form.lower() in vocabulary.dictionary(language.code)]
    return chosen & trees.form.among(known)


def signs_and_numbers(trees: Trees) -> None:
    """ "%" and "1/2" are no nouns."""
    trees.retag(trees.tagged("NOUN", "ADJ", "VERB", "ADV") & ~trees.form.matching(r"[\pL\d]"), "SYM")
    trees.retag(trees.tagged("NOUN", "VERB") & trees.form.matching(r"^[\d.,/-]+$"), "NUM")
    trees.retag(trees.tagged("NOUN", "VERB", "ADJ") & trees.form.matching(r"^\d+\.?[ºª°]$"), "NUM")


def heads_of_clauses(trees: Trees, language: Language) -> Mask:
    """In "they lower prices", the parser has seen more than the tagger. Returns the words that became verbs."""
    helped = trees.governs("aux") & trees.form.matching(language.parser.participle)
    clause = (helped | trees.governs("obj")) & ~trees.governs("cop", "det", "case")
    verb = clause & trees.tagged("NOUN", "ADJ") & ~trees.labelled("amod") & trees.form.matching(r"^\p{Ll}")
    trees.retag(verb, "VERB")
    trees.retag_verbs()
    return verb


def unknown_capitals_are_names(trees: Trees, language: Language) -> None:
    """ "Le jeune Noè" has no common noun."""
    inside = trees.follows(trees.form.matching(r"[\pL\d,]$"))
    capital = trees.tagged("NOUN") & inside & trees.form.matching(r"^\p{Lu}.*[\p{Ll}\d]")
    trees.retag(capital & ~_in_dictionary(trees, capital, language), "PROPN")


def small_names_with_objects_are_verbs(trees: Trees, language: Language) -> None:
    """In "un governo che sbarri la porta", the tagger has taken a rare verb for a name."""
    small = trees.tagged("PROPN") & trees.form.matching(r"^\p{Ll}{3,}$") & ~trees.related("flat")
    clause = trees.governs("obj") & ~trees.governs("cop", "det", "case", "flat")
    trees.retag(_in_dictionary(trees, small & clause, language), "VERB")


def small_names_are_nouns(trees: Trees, language: Language) -> None:
    """In "accepte l'offre", a word in small letters is no name."""
    small = trees.tagged("PROPN") & trees.form.matching(r"^\p{Ll}{3,}$") & ~trees.related("flat")
    trees.retag(_in_dictionary(trees, small & ~trees.governs("flat"), language), "NOUN")


def nouns_by_their_place(trees: Trees, language: Language) -> None:
    """In "erró tres penales" and "tirer parti", the object has been tagged as an adjective or a participle."""
    determined = trees.has(trees.labelled("det", "nummod") & ~trees.spelled(*language.parser.nominalisers))
    argument = trees.labelled("obj", "nsubj", "nsubj:pass") & ~trees.governs("mark", "obj", "aux", "cop")
    argument &= ~trees.spelled(*language.parser.pronominal_adjectives) & ~trees.featuring("NumType")
    argument &= ~trees.featuring("VerbForm", "Inf")
    trees.retag(argument & determined & trees.tagged("ADJ", "VERB"), "NOUN")


def verbs_by_their_arguments(trees: Trees, language: Language) -> None:
    """ "Levanto una barretina" opens with a verb, and "il signe un contrat" has one, whatever their tags."""
    clause = trees.governs("obj") & ~trees.governs("cop", "det", "case", "flat")
    opening = clause & trees.tagged("PROPN", "NOUN", "ADJ") & (trees.position == 0)
    trees.retag(_in_dictionary(trees, opening, language), "VERB")
    participle = trees.form.matching(language.parser.past_participle)
    attribute = clause & trees.labelled("amod") & trees.tagged("VERB", "ADJ") & ~participle
    trees.retag(attribute & trees.featuring("VerbForm"), "VERB")
    trees.relabel(attribute & trees.tagged("VERB"), "acl")


def participles_with_complements_are_verbs(trees: Trees, language: Language) -> None:
    """ "Un marché dopé par la demande" and "fue extinguido" are passives."""
    by = trees.marked_by(trees.spelled(*language.grammar.agent_markers))
    agent = by & trees.labelled("obl", "obl:mod")
    passive = trees.has(trees.labelled("aux:pass") | trees.labelled("obl:agent") | agent)
    verb = trees.tagged("ADJ") & trees.form.matching(language.parser.past_participle) & passive
    trees.retag(verb, "VERB")
    trees.relabel(verb & trees.labelled("amod"), "acl")
    trees.relabel(trees.labelled("cop") & verb[trees.head], "aux:pass")
    trees.add_feature(verb, "Tense=Past|VerbForm=Part")


def participles_with_phrases_are_verbs(trees: Trees, language: Language) -> None:
    """ "Un programme limité à deux villes" has a verb, as "une institution privée" has not."""
    phrase = trees.labelled("obl", "obl:mod", "obl:arg", "nmod") & trees.after_head
    participle = trees.tagged("ADJ") & trees.form.matching(language.parser.past_participle)
    verb = participle & trees.labelled("amod", "acl") & trees.has(phrase)
    trees.retag(verb, "VERB")
    trees.relabel(verb, "acl")
    trees.add_feature(verb, "Tense=Past|VerbForm=Part")


def false_verbs_are_adjectives(trees: Trees, language: Language) -> None:
    """There is no verb for "contrôles inopinés" or "le comité est inchangé"."""
    chosen = trees.tagged("VERB") & trees.featuring("VerbForm", "Part") & ~trees.governs("obj")
    kinds = trees.tokens.select("form", "lemma")[np.flatnonzero(chosen)].unique().drop_nulls()
    false = [form for form, lemma in kinds.iter_rows() if lemmas.lacks_verb(form, lemma, language)]
    adjective = chosen & trees.form.among(false)
    trees.retag(adjective, "ADJ")
    trees.relabel(adjective & trees.labelled("acl"), "amod")
    trees.relabel(trees.labelled("aux:pass", "aux:tense") & adjective[trees.head], "cop")
    trees.relabel(trees.labelled("nsubj:pass") & adjective[trees.head], "nsubj")


def adverbs_by_their_ending(trees: Trees, language: Language) -> None:
    """ "Necesitamos urgentemente" has no adjective."""
    adverb = trees.tagged("ADJ", "NOUN", "VERB") & trees.form.matching(language.parser.adverb)
    trees.retag(adverb, "ADV")
    trees.relabel(adverb & trees.labelled("obj", "xcomp", "amod", "obl", "nmod"), "advmod")
