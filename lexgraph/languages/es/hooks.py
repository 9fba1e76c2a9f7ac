"""Spanish: the pronouns that are written onto a verb, and the corrections of its parser that no other needs."""

import re

import numpy as np
import polars as pl

from lexgraph.languages import Language
from lexgraph.linguistics.trees import NOMINAL, Trees


def enclitics() -> tuple[pl.Expr, dict[str, pl.Expr], dict[str, pl.Expr]]:
    """*Producirse* is *producir se*. Gives the verbs that have a pronoun, and the columns of the two words."""
    form = pl.col("form").str.to_lowercase()
    pattern = "^(.+?(?:[aeiáéí]r|[aáeé]ndo))((?:se|me|te|nos|os|l[eoa]s?){1,2})$"
    verb, pronoun = form.str.extract(pattern, 1), form.str.extract(pattern, 2)
    verb = verb.str.replace_many({"ár": "ar", "ér": "er", "ánd": "and", "énd": "end"})
    verb = verb.str.replace("([^aeo])ír$", "${1}ir")
    infinitive = verb.str.ends_with("r")
    # "Parte" and "comparte" are no infinitives with a pronoun.
    chosen = pronoun.is_not_null() & ~(infinitive & pl.col("feats").fill_null("").str.contains("=Fin"))
    persons = {"me": "yo", "no": "yo", "te": "tú", "os": "tú"}
    relations = {"se": "expl:pv", "lo": "obj", "la": "obj", "los": "obj", "las": "obj"}
    first = {
        "form": verb,
        "lemma": pl.when(infinitive).then(verb).otherwise("lemma"),
        "feats": pl.when(infinitive).then(pl.lit("VerbForm=Inf")).otherwise(pl.lit("VerbForm=Ger")),
    }
    second = {
        "form": pronoun,
        "lemma": pronoun.str.head(2).replace_strict(persons, default="él"),
        "feats": pronoun.replace_strict({"se": "PronType=Prs|Reflex=Yes"}, default="PronType=Prs"),
        "deprel": pronoun.replace_strict(relations, default="iobj"),
    }
    return chosen, first, second


def without_enclitics(verb: str) -> str:
    """The command *cómpralo* is a form of *compra*."""
    command = re.fullmatch(r"(.*[áéíóú].*?)(se|me|te|nos|l[aeo]s?){1,2}", verb)
    return command[1].translate(str.maketrans("áéíóú", "aeiou")) if command else verb


def states(trees: Trees, language: Language) -> None:
    """In "estoy de acuerdo con él", the model sees the preposition "de acuerdo con", and no complement."""
    acuerdo = trees.labelled("fixed") & trees.spelled("acuerdo") & (trees.head == trees.row - 1)
    de = np.flatnonzero(acuerdo) - 1
    verb, between = de - 1, trees.tagged("ADV") | trees.spelled("todos")
    for _ in range(2):
        verb = verb - between[verb]
    partner, depth = trees.head[de], trees.depth()
    has_partner = trees.labelled("case", "mark")[de] & (partner > de) & (partner != trees.nobody)
    # The word that stands for the clause, where the verb should.
    predicate = np.where(has_partner & (trees.head[verb] == de), partner, trees.head[verb])
    top = np.where(trees.labelled("cop")[verb], predicate, verb)
    sound = trees.spelled("estar", "poner", "mostrar", "quedar")[verb] & (
        trees.sentence[verb] == trees.sentence[de]
    )
    sound &= (top >= verb) & (depth[top] <= depth[de]) & ((top <= de) | (top == partner))
    de, verb, top, partner, has_partner = (rows[sound] for rows in (de, verb, top, partner, has_partner))

    # "Con" is the preposition of the partner alone.
    to_partner = trees.links(de[has_partner], partner[has_partner])[trees.head]
    con = trees.labelled("fixed") & (trees.row > trees.head + 1) & trees.mask(de)[trees.head]
    trees.relabel(con, "mark")
    trees.relabel(con & trees.tagged(*NOMINAL)[to_partner], "case")
    trees.reattach(con, to_partner)

    # The verb takes the top word's place, and "de acuerdo" becomes its complement.
    place, label, to_verb = trees.head[top], trees.deprel[top], trees.links(top, verb)
    early = trees.row < trees.links(top, np.where(top > de, de, trees.nobody))[trees.head]
    trees.reattach(early, to_verb[trees.head])
    trees.reattach(trees.mask(de)[trees.head], trees.links(de, verb)[trees.head])
    trees.reattach(trees.mask(top), to_verb)
    for tags, name in ((("VERB", "ADJ"), "ccomp"), (NOMINAL, "obl"), (("ADV",), "advmod")):
        trees.relabel(trees.mask(top) & trees.tagged(*tags), name)
    trees.head[verb], trees.head[de], trees.deprel = place, de + 1, trees.deprel.put(verb, label)
    trees.relabel(trees.mask(de), "case")
    trees.relabel(trees.mask(de + 1), "compound")
    trees.retag(trees.mask(verb), "VERB")


def nominalised_adjectives(trees: Trees, language: Language) -> None:
    """In "ayuda en lo posible", the adjective is no attribute."""
    trees.relabel(trees.labelled("amod") & trees.has(trees.spelled("lo")) & trees.governs("case"), "nmod")


def roles_are_no_objects(trees: Trees, language: Language) -> None:
    """In "sirvió como capitán", the noun is no object."""
    noun = trees.labelled("obj") & trees.tagged("NOUN")
    como = trees.labelled("mark") & trees.spelled("como") & noun[trees.head]
    trees.relabel(como, "case")
    trees.relabel(trees.has(como), "obl")


def absolute_participles(trees: Trees, language: Language) -> None:
    """ "Dada la situación" and "incluido el viaje" have prepositions, not verbs with objects."""
    opener = trees.written("(dad|incluid|excluid)[oa]s?") & ~trees.governs("aux", "cop")
    trees.relabel(trees.labelled("obj", "nsubj") & opener[trees.head] & trees.after_head, "dep")


def fronted_objects(trees: Trees, language: Language) -> None:
    """In "qué medidas propone" and "una cosa digo", the verb does not agree, so the noun is not the subject."""
    noun = trees.labelled("nsubj") & trees.unmarked & trees.tagged("NOUN")
    singular = trees.finite & trees.featuring("Number", "Sing")
    asked = trees.plural & trees.has(trees.spelled("qué"))
    speaker = trees.featuring("Person", "1") & trees.form.matching("o$")
    lacking = singular & ~trees.governs("obj", "xcomp", "ccomp", "cop")
    trees.relabel(noun & lacking[trees.head] & (asked | speaker[trees.head]), "obj")
