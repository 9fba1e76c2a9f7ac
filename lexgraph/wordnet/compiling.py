"""From what a reader found to checked tables, with every fault counted."""

from typing import Any

import numpy as np
import polars as pl

from lexgraph import schema
from lexgraph.wordnet.tables import (
    FORMS,
    HYPERNYMS,
    LAYERS,
    RELATIONS,
    SENSES,
    SYNSETS,
    Draft,
    Tables,
    fold,
    table_of,
    tidy,
)

DESCRIPTION = ("id", "title", "version", "language", "licence", "licence_url", "credit")

_PAIRS = {
    "hypernym": "hyponym",
    "instance_hypernym": "instance_hyponym",
    "holonym": "meronym",
    "antonym": "antonym",
    "similar": "similar",
    **{f"holo_{kind}": f"mero_{kind}" for kind in ("member", "part", "substance", "portion", "location")},
}
INVERSES = _PAIRS | {inverse: name for name, inverse in _PAIRS.items()}
"""Many wordnets state these in one direction only."""


def compile_draft(draft: Draft) -> Tables:
    synsets = table_of(draft.synsets, SYNSETS).unique("id", keep="first", maintain_order=True)
    # A sense id must name one synset, so a second claim to an ILI id is only a near link.
    ili = pl.when(pl.col("ili").str.contains(r"^i\d+$")).then("ili")
    synsets = synsets.with_columns(
        ili=pl.when(ili.is_first_distinct()).then(ili),
        near=pl.when(ili.is_null() | ~ili.is_first_distinct()).then(pl.coalesce(ili, "near")),
        definition=pl.col("definition")
        .str.replace_all(r"\s+", " ")
        .str.strip_chars()
        .str.normalize("NFC")
        .replace("", None),
    )
    senses, homeless = _senses(draft.senses, synsets)
    relations, dangling = _relations(draft, synsets)
    relations, cycles = mark_cycles(relations, synsets.height)
    forms = table_of(draft.forms, FORMS).with_columns(fold(tidy(pl.col("form", "lemma"))))
    counts = {
        "synsets": synsets.height,
        "words": senses.select("lemma", synsets["pos"].gather(senses["synset"])).n_unique(),
        "senses": senses.height,
        "relations": relations.height,
        "linked_synsets": synsets["ili"].count(),
        "definitions": synsets["definition"].count(),
        "repeated_synsets": draft.synsets.height - synsets.height,
        "dangling_senses": homeless,
        "dangling_relations": dangling,
        "cycles": cycles,
    }
    info: dict[str, Any] = dict.fromkeys(DESCRIPTION) | {"warnings": []} | draft.info | {"counts": counts}
    forms = forms.drop_nulls().unique(maintain_order=True)
    return Tables(info, synsets, senses, relations, forms, table_of(draft.layers, LAYERS))


def _rows(synsets: pl.DataFrame, *names: str) -> pl.Expr:
    rows = pl.int_range(synsets.height, dtype=pl.Int32, eager=True)
    return pl.col(*names).replace_strict(synsets["id"], rows, default=None, return_dtype=pl.Int32)


def _senses(found: pl.DataFrame, synsets: pl.DataFrame) -> tuple[pl.DataFrame, int]:
    senses = (
        table_of(found, {**SENSES, "synset": pl.String})
        .with_columns(tidy(pl.col("lemma")), _rows(synsets, "synset"), pl.col("count").fill_null(0))
        .filter(pl.col("lemma") != "")
    )
    homeless = senses["synset"].null_count()
    senses = senses.drop_nulls("synset").unique(["synset", "lemma"], keep="first", maintain_order=True)
    in_turn = pl.int_range(1, pl.len() + 1)
    senses = (
        senses.with_columns(
            pl.col("position").fill_null(in_turn.over("synset")),
            key=fold(pl.col("lemma")),
            pos=synsets["pos"].gather(senses["synset"]),
        )
        .sort("key", "pos", "rank", nulls_last=True, maintain_order=True)
        .with_columns(rank=pl.col("synset").rle_id().over("key", "pos") + 1)
    )
    return schema.conform(senses, SENSES), homeless


def _relations(draft: Draft, synsets: pl.DataFrame) -> tuple[pl.DataFrame, int]:
    stated = table_of(draft.relations, {**RELATIONS, "source": pl.String, "target": pl.String})
    relations = stated.with_columns(_rows(synsets, "source", "target")).drop_nulls(["source", "target"])
    implied = relations.filter(pl.col("source_word").is_null(), not draft.states_inverses).with_columns(
        pl.col("relation").replace_strict(INVERSES, default=None), source="target", target="source"
    )
    complete = pl.concat([relations, implied]).drop_nulls("relation").unique(maintain_order=True)
    return complete.sort("source", maintain_order=True), stated.height - relations.height


def mark_cycles(relations: pl.DataFrame, size: int) -> tuple[pl.DataFrame, int]:
    from scipy.sparse import csr_array
    from scipy.sparse.csgraph import connected_components

    source, target = relations["source"].to_numpy(), relations["target"].to_numpy()
    up = relations["relation"].is_in(HYPERNYMS).to_numpy()
    graph = csr_array((np.ones(up.sum()), (source[up], target[up])), shape=(size, size))
    component = connected_components(graph, connection="strong")[1]
    cyclic = up & (component[source] == component[target])
    return relations.with_columns(cyclic=pl.Series(cyclic)), len(np.unique(component[source[cyclic]]))
