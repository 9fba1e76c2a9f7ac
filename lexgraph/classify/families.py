"""Relations that admit the same functions form a family."""

from collections.abc import Sequence

import numpy as np
import polars as pl
from numpy.typing import NDArray

from lexgraph.classify.words import ANY, EVEN, MODIFIER, TAGS
from lexgraph.linguistics.inventory import FUNCTIONS
from lexgraph.linguistics.relations import RELATIONS

FAMILIES = {
    "modifier": ("adjective_noun", "predicative", "noun_compound", "adverb_verb", "adverb_adjective"),
    "complement": ("verb_object", "verb_dative", "verb_prep_noun", "verb_adjective"),
    "subject": ("subject_verb",),
    "noun": ("noun_prep_noun", "noun_genitive", "adjective_prep_noun"),
    "preposition": ("preposition_noun",),
    "coordination": ("coordination",),
}

OF_RELATION = {relation: family for family, relations in FAMILIES.items() for relation in relations}

OF_LABEL = {
    lf.name: next(family for family, relations in FAMILIES.items() if lf.relations.intersection(relations))
    for lf in FUNCTIONS.values()
}

BINDING = [name for name in RELATIONS if any(name in lf.relations for lf in FUNCTIONS.values())]
"""The relations in which some function can hold."""

_USUAL_POS = {
    "base": dict.fromkeys(FAMILIES, "NOUN") | {"modifier": ANY},
    "collocate": dict.fromkeys(FAMILIES, MODIFIER)
    | {"complement": "VERB", "subject": "VERB", "noun": "NOUN"},
}
_UNKNOWN_POS = {"base": ANY, "collocate": EVEN}


def of_relation() -> pl.Expr:
    return pl.col("relation").replace_strict(OF_RELATION, default=None)


def of_labelled() -> pl.Expr:
    """A labelled pair's family is its relation's, else its function's."""
    return pl.coalesce(of_relation(), pl.col("lf").replace_strict(OF_LABEL, default=None))


def admits(label: str, relation: str | None) -> bool:
    """Whether a label can hold. A user's own label can wherever any function can."""
    if relation is None:
        return True
    if label in FUNCTIONS:
        return relation in FUNCTIONS[label].relations
    return relation in BINDING


def relation_numbers(relations: pl.Series) -> NDArray[np.int64]:
    """0 for an unknown relation, then 1, 2, ... in the order of `RELATIONS`."""
    numbers = {name: number for number, name in enumerate(RELATIONS, 1)}
    return relations.replace_strict(numbers, default=0, return_dtype=pl.Int64).to_numpy()


def admitted(labels: Sequence[str], relations: pl.Series) -> NDArray[np.bool_]:
    """Which labels each pair's relation allows."""
    table = np.array([[admits(lf, relation) for lf in labels] for relation in (None, *RELATIONS)], bool)
    return np.asarray(table[relation_numbers(relations)])


def words_of(pairs: pl.DataFrame, role: str) -> pl.DataFrame:
    """Each pair's base or collocate, with the part of speech that its relation, or any `family`, implies."""
    usual = {name: getattr(relation, f"{role}_pos") for name, relation in RELATIONS.items()}
    options = [pl.col(f"{role}_pos"), pl.col("relation").replace_strict(usual, default=None)]
    options = [pl.when(pos.is_in(TAGS)).then(pos) for pos in options]
    if "family" in pairs:
        options.append(pl.col("family").replace_strict(_USUAL_POS[role], default=None))
    return pairs.select(
        text=role, pos=pl.coalesce(*options, pl.lit(_UNKNOWN_POS[role])), sense=f"{role}_sense"
    )
