"""Corrections of a model's heads and labels. `mending.toml` says which a language gets."""

from typing import Any

import numpy as np
import polars as pl

from lexgraph.corpus.batch import Mask, Rows
from lexgraph.corpus.schemes.tree import Tree

SUBJECTS = ("nsubj", "nsubj:pass", "csubj", "expl:subj")


def listed(t: Tree, lemmas: list[str]) -> Mask:
    return t.where(pl.col("lemma").is_in(lemmas)) & ~t.has(t.labelled("compound:prt"))


def unmarked(t: Tree) -> Mask:
    """Nouns and names without a preposition."""
    return t.tagged("NOUN", "PROPN") & ~t.has(t.labelled("case"))


def _lacking_object(t: Tree, own: dict[str, Any]) -> Mask:
    complete = t.has(t.labelled("obj", "ccomp", "xcomp", "aux:pass", "expl:pass", "cop") | t.spelled("se"))
    return t.tagged("VERB") & ~complete & ~listed(t, own["intransitive"] + own["copular"])


def number_from_spelling(t: Tree, own: dict[str, Any]) -> None:
    """ "Déficits" is a plural and "projet" is not, whatever the tagger says."""
    form = pl.col("form").str.to_lowercase()
    inflects = pl.Series(t.tagged("NOUN", "ADJ")[:-1])
    plural = form.str.contains("[sx]$") & ~pl.col("lemma").str.contains("[sx]$")
    feats = pl.col("feats")
    t.tokens = t.tokens.with_columns(
        feats=pl.when(inflects & plural)
        .then(feats.str.replace("Number=Sing", "Number=Plur"))
        .when(inflects & form.str.contains(r"[\p{Ll}--[sxz]]$"))
        .then(feats.str.replace("Number=Plur", "Number=Sing"))
        .otherwise(feats)
    )


def impossible_subjects(t: Tree, own: dict[str, Any]) -> None:
    """The noun in "recordamos el día", "para abrir la puerta" or "él tiene la culpa" cannot be the subject."""
    finite = t.matching("feats", "VerbForm=Fin")
    helper = t.child(t.labelled("aux", "aux:tense") & finite)
    verb = t.either(helper, t.row)[t.head]
    subject = t.labelled("nsubj")
    plural = t.matching("feats", "Number=Plur")
    speaker = (finite & t.matching("feats", "Person=[12]") & (plural | t.matching("form", "[oéí]$")))[verb]
    disagrees = finite[verb] & (plural[verb] != plural) & ~t.has(t.labelled("conj", "nmod"))
    non_finite = t.matching("feats", "VerbForm=(Inf|Ger)")[verb] & ~t.labelled("xcomp")[t.head]
    second = t.child(subject)[t.head] < t.head
    late = subject & unmarked(t) & (t.head < t.row) & _lacking_object(t, own)[t.head]
    t.relabel(late & (speaker | disagrees | non_finite | second), "obj")


def objects_of_infinitives(t: Tree, own: dict[str, Any]) -> None:
    """In "volvió a hacer una aparición", the noun is the object of the verb next to it."""
    infinitive = t.child(t.labelled("xcomp") & _lacking_object(t, own) & (t.head < t.row))[t.head]
    near = (infinitive < t.row) & (t.row - infinitive <= 3)
    moved = t.labelled("nsubj", "obj") & t.tagged("NOUN") & unmarked(t) & near
    moved &= ~t.labelled("acl", "acl:relcl")[t.head]
    t.attach(moved, infinitive)
    t.relabel(moved, "obj")


def speakers_after_quotations(t: Tree, own: dict[str, Any]) -> None:
    """In ", explique le directeur" and "según aseguran testigos", the noun is who speaks."""
    opener = t.matching("form", '^[,"»”—-]$') | t.spelled(*own["reporting_conjunctions"])
    helper = t.child(t.labelled("aux", "aux:tense"))
    inserted = np.roll(opener, 1)[t.either(helper, t.row)] & ~t.labelled("conj")
    inserted &= t.matching("feats", "VerbForm=Fin")[t.either(helper, t.row)]
    reporting = listed(t, own["reporting"]) & inserted & ~t.has(t.labelled(*SUBJECTS))
    t.relabel(t.labelled("obj") & unmarked(t) & (t.head < t.row) & reporting[t.head], "nsubj")


def conjuncts_by_their_preposition(t: Tree, own: dict[str, Any]) -> None:
    """*De* is repeated, so "los años de los escritos y los temas" joins *temas* to *años*."""
    noun = t.tagged("NOUN")
    genitive = t.labelled("nmod") & t.has(t.labelled("case") & t.matching("form", own["genitive"]))
    lacking = t.labelled("conj") & noun & unmarked(t) & t.has(t.labelled("det")) & (t.head < t.row)
    for _ in range(3):
        t.attach(lacking & genitive[t.head] & noun[t.head[t.head]], t.head[t.head])


def conjuncts_of_genitives(t: Tree, own: dict[str, Any]) -> None:
    """In "aider la rédaction des lois et des décrets", the second *des* shows what it is joined to."""
    marked = t.has(t.labelled("case") & t.matching("form", own["genitive"]))
    genitive = t.child(t.labelled("nmod") & marked, last=True)[t.head]
    stray = t.labelled("conj") & t.tagged("NOUN", "PROPN") & marked & (unmarked(t) & t.tagged("NOUN"))[t.head]
    t.attach(stray & (genitive < t.row), genitive)


def agreeing_relative_clauses(t: Tree, own: dict[str, Any]) -> None:
    """In "los países de la zona que exportan", the plural verb belongs to the plural noun."""
    plural, finite = t.matching("feats", "Number=Plur"), t.matching("feats", "VerbForm=Fin")
    verb = t.either(t.child(t.labelled("aux", "aux:tense", "aux:pass", "cop") & finite), t.row)
    relative = t.has(t.labelled("nsubj", "nsubj:pass") & t.matching("feats", "PronType=[^|]*Rel"))
    single = t.tagged("NOUN", "PROPN") & ~t.has(t.labelled("conj"))
    wrong = t.labelled("acl", "acl:relcl") & relative & finite[verb] & (plural[verb] != plural[t.head])
    above = t.head[t.head]
    fits = t.labelled("nmod")[t.head] & t.tagged("NOUN")[above] & (plural[verb] == plural[above])
    t.attach(wrong & single[t.head] & fits, above)


def objects_with_partitive_articles(t: Tree, own: dict[str, Any]) -> None:
    """In "ajoute du sens", the model has found the object, yet gives it a preposition."""
    governed = t.labelled("obj") & ~listed(t, own["with_de"] + own["intransitive"])[t.head]
    article = t.labelled("case") & t.matching("form", own["genitive"]) & governed[t.head]
    article &= ~t.has(t.labelled("fixed")) & ~t.has(t.labelled("expl:comp", "expl:pass"))[t.head[t.head]]
    t.relabel(article, "det")
    t.retag(article, "DET")


def _finite_verb(t: Tree) -> Rows:
    """Each verb's auxiliary, if that bears the person and number, else the verb itself."""
    helpers = t.labelled("aux", "aux:tense", "aux:pass", "cop") & t.matching("feats", "VerbForm=Fin")
    return t.either(t.child(helpers), t.row)


def _relative_subjects(t: Tree, own: dict[str, Any]) -> Mask:
    pronoun = t.labelled("nsubj") & t.spelled(own["relative"]) & (t.row < t.head)
    return pronoun & t.labelled("acl", "acl:relcl")[t.head]


def relative_pronouns_as_objects(t: Tree, own: dict[str, Any]) -> None:
    """In "los planes que presenta" and "el piso que compré", the verb does not agree, so *que* is its object."""
    verb, plural = _finite_verb(t), t.matching("feats", "Number=Plur")
    single = t.tagged("NOUN") & ~t.has(t.labelled("conj", "nmod")) & ~t.labelled("nmod", "conj")
    disagrees = single[t.head] & (plural[verb] != plural[t.head]) | t.matching("feats", "Person=1")[verb]
    pronoun = _relative_subjects(t, own)
    other_subject = t.has(t.labelled("nsubj") & ~pronoun)
    chosen = (disagrees | other_subject | listed(t, own["transitive"])) & _lacking_object(t, own)
    t.relabel(pronoun & chosen[t.head], "obj")


def subjects_after_relative_verbs(t: Tree, own: dict[str, Any]) -> None:
    """In "algo que querían las corredoras" and "la brújula que le regaló un amigo", the last noun is the subject."""
    verb, plural = _finite_verb(t), t.matching("feats", "Number=Plur")
    noun = t.labelled("obj") & unmarked(t) & (t.head < t.row) & (plural == plural[verb[t.head]])
    noun &= (t.has(t.labelled("det")) | t.tagged("PROPN")) & t.matching("feats", "Person=3")[verb[t.head]]
    pronoun = _relative_subjects(t, own)
    lone = ~t.has(t.labelled("conj", "nmod")) & ~t.labelled("nmod", "conj") & t.matching("feats", "Number=")
    disagrees = lone[t.head] & (plural[verb] != plural[t.head])
    thing = t.tagged("NOUN") & ~t.matching("lemma", own["persons"])
    acts = t.matching("lemma", own["persons"]) & thing[t.head[t.head]]
    taken = t.has(t.labelled("obj") & t.spelled(own["relative"]))
    subject = noun & (
        t.has(pronoun)[t.head] & (disagrees[t.head] | acts) | (taken & ~t.has(t.labelled(*SUBJECTS)))[t.head]
    )
    t.relabel(pronoun & t.has(subject)[t.head], "obj")
    t.relabel(subject, "nsubj")


def names_given(t: Tree, own: dict[str, Any]) -> None:
    """In "elle est désignée meilleure joueuse" and "lo llaman río", the noun is a predicate."""
    passive = t.matching("feats", "VerbForm=Part") & ~t.has(
        t.labelled("aux", "aux:tense") & t.spelled(*own["perfect"])
    )
    has_object = t.has(t.labelled("obj") & t.tagged("PRON") | t.spelled("se"))
    naming = listed(t, own["naming"]) & (passive | has_object)
    t.relabel(t.labelled("obj") & unmarked(t) & (t.head < t.row) & naming[t.head], "xcomp")


def absolute_participles(t: Tree, own: dict[str, Any]) -> None:
    """ "Dada la situación" and "incluido el viaje" have prepositions, not verbs with objects."""
    opener = t.matching("form", own["absolute"]) & ~t.has(t.labelled("aux", "aux:pass", "aux:tense", "cop"))
    t.relabel(t.labelled("obj", "nsubj") & opener[t.head] & (t.head < t.row), "dep")


def dates_as_adverbials(t: Tree, own: dict[str, Any]) -> None:
    """ "Jugará la próxima temporada" and "créé l'année suivante" say when."""
    dated = listed(t, own["times"]) & t.has(t.spelled(*own["dating"]) & t.labelled("det", "amod"))
    t.relabel(t.labelled("obj") & unmarked(t) & dated & ~listed(t, own["spending"])[t.head], "obl")


def perfects_of_intransitives(t: Tree, own: dict[str, Any]) -> None:
    """ "Elle est apparue" and "les soldats tombés" are no passives."""
    active = listed(t, own["intransitive"] + own["copular"]) | t.has(
        t.spelled("se") & t.labelled("expl:comp")
    )
    t.relabel(t.labelled("aux:pass") & active[t.head], "aux:tense")
    t.relabel(t.labelled("nsubj:pass") & active[t.head], "nsubj")
    feats = pl.col("feats")
    without = feats.str.replace(r"\|?Voice=Pass", "")
    t.tokens = t.tokens.with_columns(feats=pl.when(pl.Series(active[:-1])).then(without).otherwise(feats))


def roles_are_no_objects(t: Tree, own: dict[str, Any]) -> None:
    """In "sirvió como capitán", the noun is no object."""
    compared = (
        t.labelled("mark") & t.spelled(own["role_marker"]) & (t.labelled("obj") & t.tagged("NOUN"))[t.head]
    )
    t.relabel(compared, "case")
    t.relabel(t.has(compared), "obl")


RULES = (
    roles_are_no_objects,
    relative_pronouns_as_objects,
    subjects_after_relative_verbs,
    names_given,
    absolute_participles,
    dates_as_adverbials,
    perfects_of_intransitives,
    number_from_spelling,
    impossible_subjects,
    objects_of_infinitives,
    speakers_after_quotations,
    conjuncts_by_their_preposition,
    conjuncts_of_genitives,
    agreeing_relative_clauses,
    objects_with_partitive_articles,
)
