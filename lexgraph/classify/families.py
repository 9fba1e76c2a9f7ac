"""Relations that admit the same functions form a family, and each family has a classifier of its own."""

import polars as pl

from lexgraph import schema
from lexgraph.classify.words import ANY, MODIFIER, TAGS
from lexgraph.inventory import FUNCTIONS
from lexgraph.relations import RELATIONS

FAMILIES = {
    "modifier": ("adjective_noun", "predicative", "noun_compound", "adverb_verb", "adverb_adjective"),
    "complement": ("verb_object", "verb_dative", "verb_prep_noun", "verb_adjective"),
    "subject": ("subject_verb",),
    "noun": ("noun_prep_noun", "noun_genitive"),
    "preposition": (),
}

OF_RELATION = {relation: family for family, relations in FAMILIES.items() for relation in relations}

OF_LABEL = {"Locin": "preposition", "Gener": "noun", "S1": "noun"} | {
    lf.name: next(family for family, relations in FAMILIES.items() if lf.relations.intersection(relations))
    for lf in FUNCTIONS.values()
    if lf.relations
}

_USUAL_POS = {
    "base": dict.fromkeys(FAMILIES, "NOUN") | {"modifier": ANY},
    "collocate": dict.fromkeys(FAMILIES, MODIFIER)
    | {"complement": "VERB", "subject": "VERB", "noun": "NOUN"},
}


def of_relation() -> pl.Expr:
    return pl.col("relation").replace_strict(OF_RELATION, default=None)


def admits(label: str, family: str, relation: str | None) -> bool:
    """Whether a label can hold. A user's own label can wherever it has been seen."""
    if label not in FUNCTIONS:
        return True
    return relation in FUNCTIONS[label].relations if relation else OF_LABEL[label] == family


def words_of(pairs: pl.DataFrame, role: str) -> pl.DataFrame:
    """Each pair's base or collocate, with the part of speech that its relation or `family` implies."""
    usual = {name: getattr(relation, f"{role}_pos") for name, relation in RELATIONS.items()}
    pos = pl.coalesce(
        pl.when(pl.col(f"{role}_pos").is_in(TAGS)).then(f"{role}_pos"),
        pl.col("relation").replace_strict(usual, default=None),
        pl.col("family").replace_strict(_USUAL_POS[role]),
    )
    construction = (pl.when(role == "collocate").then(name).alias(name) for name in ("relation", "marker"))
    return pairs.select("lang", *construction, text=role, pos=pos, sense=f"{role}_sense")


def with_phrases(pairs: pl.DataFrame) -> pl.DataFrame:
    """Add (bore, to tears) for (tears, to, bore), since that is how a bare list has it."""
    turned = pairs.filter(schema.REVERSED).with_columns(
        pl.lit(None, pl.String).alias(name)
        for name in ("relation", "base_pos", "collocate_pos", "collocate_sense")
    )
    phrase = pl.concat_str("marker", "base", separator=" ", ignore_nulls=True)
    nothing = pl.lit(None, pl.String)
    return pl.concat(
        [pairs, turned.with_columns(base="collocate", collocate=phrase, marker=nothing, base_sense=nothing)]
    )
