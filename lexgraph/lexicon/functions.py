"""The lexical functions in a lexicon: the inventory's, and labels that a user's own model has given."""

from collections.abc import Iterable
from itertools import groupby

import polars as pl

from lexgraph.lexicon import keys
from lexgraph.linguistics.inventory import FREE, FUNCTIONS, LexicalFunction
from lexgraph.linguistics.relations import TERMS

OWN_DEFINITION = "A label of this lexicon's own, from outside lexgraph's inventory."

HAS_FUNCTION = pl.col("lf").is_not_null() & (pl.col("lf") != FREE)
IS_OWN = HAS_FUNCTION & ~pl.col("lf").is_in(list(FUNCTIONS))

OWN_ID = pl.when(IS_OWN).then("lf-" + keys.escaped(pl.col("lf").str.to_lowercase()))
"""An own label may be any text. This stands for it in IRIs, and is null for other labels."""

KINDS = {"term": "terms", "idiom": "idioms", "name": "names"}
"""The pairs without a function that are not free either, and what to call several."""
FIXED = pl.when(pl.col("kind").is_in(list(KINDS))).then("kind")
"""The `kind` of such a pair, and null for any other."""


STRONG = 8.0
"""The logDice with which a pair without a label earns a place in the entry."""

_BELONGS = (
    pl.when(pl.col("kind") == "name")
    .then(False)
    .otherwise(
        HAS_FUNCTION
        | FIXED.is_not_null()
        | (pl.col("relation") == "word_preposition")
        | pl.col("lf").is_null() & (pl.col("relation") != "proper_name") & (pl.col("log_dice") >= STRONG)
    )
)
DOMAIN_TERM = pl.col("relation").is_in(TERMS) & ~HAS_FUNCTION & ~pl.col("kind").eq_missing("name")
"""In a domain, *refined products* is a term, though its words combine freely elsewhere."""
FOLDED = ~(_BELONGS | (pl.col("status") == "accepted") | pl.col("listed_in").is_not_null()).fill_null(False)
"""What an entry shows only on request: free combinations, names, and weak pairs that the classifier left open."""


def described(label: str | None) -> LexicalFunction | None:
    """None for a free or unlabelled pair. An own label is its own paraphrase."""
    if label is None or label == FREE:
        return None
    return FUNCTIONS.get(label) or LexicalFunction(
        label, (), frozenset(), label, OWN_DEFINITION, None, frozenset()
    )


def in_use(labels: Iterable[str | None]) -> dict[str, LexicalFunction]:
    """The functions among some labels: in the inventory's order, and then the own ones."""
    used = set(filter(None, labels))
    names = [*(name for name in FUNCTIONS if name in used), *sorted(used - set(FUNCTIONS))]
    return {name: function for name in names if (function := described(name))}


FAMILIES = ("qualities", "doing", "using", "causing", "acting", "parts", "circumstances", "own")
"""What a reader looks for functions under."""


def family(label: str) -> str:
    """Its name among `FAMILIES`, by what the function is made of and where it holds."""
    if (function := FUNCTIONS.get(label)) is None:
        return "own"
    by_relation = {
        "adjective_noun": "qualities",
        "subject_verb": "acting",
        "noun_genitive": "parts",
        "preposition_noun": "circumstances",
    }
    if found := next(
        (name for relation, name in by_relation.items() if relation in function.relations), None
    ):
        return found
    if {"Real", "Labreal", "Fact"}.intersection(function.parts):
        return "using"
    return "causing" if {"Caus", "Liqu", "Perm"}.intersection(function.parts) else "doing"


def by_family(labels: Iterable[str]) -> dict[str, list[str]]:
    ordered = sorted(labels, key=lambda label: FAMILIES.index(family(label)))
    return {name: list(some) for name, some in groupby(ordered, family)}
