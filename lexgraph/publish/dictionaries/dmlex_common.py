"""DMLex 1.0 without its crosslingual module: what its XML and its JSON share."""

from typing import Any

import polars as pl

from lexgraph.linguistics.inventory import FUNCTIONS
from lexgraph.linguistics.relations import RELATIONS
from lexgraph.publish.dictionaries import phrasing
from lexgraph.publish.dictionaries.content import Dictionary, Part
from lexgraph.publish.dictionaries.templating import ONTOLOGY
from lexgraph.publish.rdf.namespaces import PREFIXES

Tags = dict[str, list[dict[str, Any]]]

INDICATOR = pl.when(pl.struct("n", "gloss").is_first_distinct()).then("gloss")
"""No two senses of an entry may have the same."""

DESCRIPTION = phrasing.described()
BASE = pl.when("keyword").then("sense_id").otherwise("other_sense_id")
COLLOCATE = pl.when("keyword").then("other_sense_id").otherwise("sense_id")


def examples(part: Part) -> pl.DataFrame:
    """A sense may quote a sentence only once, so its collocations share it and each marks its own word."""
    return part.examples.with_columns(pl.min("quote").over("sense_id", "text"))


def tags(dictionary: Dictionary) -> Tags:
    """The controlled values in use, as the JSON has them."""
    used = dictionary.all
    frames = (
        used.frames.select(tag="frame", typeTag=pl.lit("frame"), description="pattern").unique().sort("tag")
    )
    functions = [
        {
            "tag": f.name,
            "typeTag": "lexicalFunction",
            "description": dictionary.headings.paraphrase(f.name),
            "sameAs": [ONTOLOGY + f.name] if f.name in FUNCTIONS else [],
        }
        for f in dictionary.functions
    ]
    sources = sorted(set(used.examples["source"].drop_nulls().unique()) - {dictionary.title})
    return {
        "labelTags": functions + frames.to_dicts(),
        "labelTypeTags": [
            {"tag": "lexicalFunction", "description": "What a collocate means with its base"},
            {"tag": "frame", "description": "The complements that a verb takes"},
        ],
        "partOfSpeechTags": [
            {"tag": name, "description": name, "sameAs": [PREFIXES["lexinfo"] + name.replace(" n", "N")]}
            for name in sorted(used.entries["pos_name"].unique())
        ],
        # DMLex has no other place for a licence and credits.
        "sourceIdentityTags": [
            {"tag": dictionary.title, "description": " ".join(dictionary.credits)},
            *({"tag": source} for source in sources),
        ],
    }


def relation_types(dictionary: Dictionary) -> Tags:
    members = [
        {"role": role, "type": "sense", "min": 1, "max": 1, "hint": "navigate"}
        for role in ("base", "collocate")
    ]
    used = set(dictionary.all.items["type"].unique())
    functions = [
        {
            "type": f.name,
            "description": f"{dictionary.headings.paraphrase(f.name)}. {f.definition}",
            "memberTypes": members,
            "sameAs": [ONTOLOGY + f.name] if f.name in FUNCTIONS else [],
        }
        for f in dictionary.functions
    ]
    others = [
        {"type": name, "description": f"{relation.title}, with no lexical function", "memberTypes": members}
        for name, relation in RELATIONS.items()
        if name in used
    ]
    return {"relationTypes": functions + others}
