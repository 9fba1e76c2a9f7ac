"""Rows gathered by the readers of nested formats."""

from collections import defaultdict
from typing import Any

import polars as pl

from lexgraph import schema
from lexgraph.wordnet.tables import FORMS, LAYERS, LINKS, SYNSETS, Draft

_RENAMED = {
    # EuroWordNet
    **{"has_hyperonym": "hypernym", "has_hyponym": "hyponym", "near_synonym": "similar"},
    **{"belongs_to_class": "instance_hypernym", "has_instance": "instance_hyponym"},
    **{"has_holonym": "holonym", "has_meronym": "meronym", "near_antonym": "antonym"},
    **{f"has_{side}_madeof": f"{side}_substance" for side in ("holo", "mero")},
    **{
        f"has_{side}_{kind}": f"{side}_{kind}"
        for side in ("holo", "mero")
        for kind in ("member", "part", "portion", "location")
    },
    **{"has_subevent": "subevent", "has_derived": "derivation", "is_derived_from": "derivation"},
    **{"pertains_to": "pertainym"},
    # BalkaNet
    **{"also_see": "also", "similar_to": "similar", "verb_group": "similar", "derived": "pertainym"},
    **{"category_domain": "domain_topic", "region_domain": "domain_region", "usage_domain": "exemplifies"},
    **{"eng_derivative": "derivation", "particle": "participle"},
}


def relation_name(name: str) -> str:
    """The Global WordNet Association's name for a relation, where it has one."""
    return _RENAMED.get(name.lower(), name.lower())


Records = defaultdict[str, list[tuple[Any, ...]]]
"""The rows of each of a draft's tables, in the order of `_COLUMNS`."""

_TEXT, _NUMBER = pl.String, pl.Int32

_COLUMNS: dict[str, schema.Columns] = {
    "synsets": {name: kind for name, kind in SYNSETS.items() if name != "near"},
    "senses": {"synset": _TEXT, "lemma": _TEXT, "position": _NUMBER, "rank": _NUMBER, "count": _NUMBER},
    "relations": dict.fromkeys(("source", "relation", "target"), _TEXT)
    | dict.fromkeys(("source_word", "target_word"), _NUMBER),
    "forms": FORMS,
    "links": LINKS,
    "layers": LAYERS,
}


def draft(info: dict[str, Any], found: Records) -> Draft:
    tables: dict[str, Any] = {
        name: pl.DataFrame(found[name], schema=dict(columns), orient="row", strict=False)
        for name, columns in _COLUMNS.items()
    }
    return Draft(info, **tables)
