"""The tables that every wordnet becomes, and their form on disk."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import polars as pl

from lexgraph import schema
from lexgraph.io import files
from lexgraph.io.tables import nfc

FORMAT = 1

POS = {"n": "NOUN", "v": "VERB", "a": "ADJ", "s": "ADJ", "r": "ADV", "b": "ADV"}
"""The letters of wordnet files as UPOS tags."""

LETTERS = {"NOUN": "n", "VERB": "v", "ADJ": "a", "ADV": "r"}

HYPERNYMS = ("hypernym", "instance_hypernym")

SYNSETS: schema.Columns = {
    "id": pl.String,
    "ili": pl.String,
    "near": pl.String,  # for a synset with no ILI id of its own, the closest concept that has one
    "pos": pl.String,
    "lexfile": pl.String,
    "definition": pl.String,
    "examples": pl.List(pl.String),
}

SENSES: schema.Columns = {  # in the order of `fold(lemma)`, which look-up bisects
    "lemma": pl.String,
    "synset": pl.Int32,  # a row of SYNSETS
    "position": pl.Int32,  # among the words of its synset, from 1
    "rank": pl.Int32,  # among the senses of its word, from 1
    "count": pl.Int32,  # in a sense-tagged corpus
    "tag": pl.String,  # what follows the % of a Princeton sense key
}

RELATIONS: schema.Columns = {  # in the order of `source`
    "source": pl.Int32,
    "relation": pl.String,  # as the Global WordNet Association names it
    "target": pl.Int32,
    "source_word": pl.Int32,  # a `position`, or null where whole synsets are related
    "target_word": pl.Int32,
    "cyclic": pl.Boolean,  # a hypernym link that is part of a cycle
}

FORMS: schema.Columns = {"form": pl.String, "pos": pl.String, "lemma": pl.String}

LAYERS: schema.Columns = {
    "layer": pl.String,  # "top" for a Top Concept, "base" for a Base Concept set, or "parent"
    "subject": pl.String,  # an ILI id or a synset's `id`; for "parent", a Top Concept
    "value": pl.String,
}

LINKS: schema.Columns = {  # from a draft's synsets to Princeton's
    "id": pl.String,
    "offset": pl.String,  # 00001740-n
    "version": pl.String,  # of WordNet; null where the file does not say
    "equal": pl.Boolean,  # or only near
}

TABLES = {"synsets": SYNSETS, "senses": SENSES, "relations": RELATIONS, "forms": FORMS}


@dataclass(frozen=True)
class Draft:
    """What a reader found. Tables name synsets by `id`, and may lack any column that has no value."""

    info: dict[str, Any] = field(default_factory=dict)
    synsets: pl.DataFrame = field(default_factory=pl.DataFrame)
    senses: pl.DataFrame = field(default_factory=pl.DataFrame)
    relations: pl.DataFrame = field(default_factory=pl.DataFrame)
    forms: pl.DataFrame = field(default_factory=pl.DataFrame)
    links: pl.DataFrame = field(default_factory=pl.DataFrame)
    layers: pl.DataFrame = field(default_factory=pl.DataFrame)
    states_inverses: bool = False
    """Whether the format gives each relation in both directions, so that none is to be inferred."""


@dataclass(frozen=True)
class Tables:
    info: dict[str, Any]
    synsets: pl.DataFrame
    senses: pl.DataFrame
    relations: pl.DataFrame
    forms: pl.DataFrame
    layers: pl.DataFrame = field(default_factory=lambda: schema.empty(LAYERS))
    preferred: Sequence[int] = field(default=(), kw_only=True)
    """The rows of `senses` that a taxonomy has put before the built-in ones."""


def fold(text: pl.Expr) -> pl.Expr:
    """The spelling under which a word is looked up."""
    return text.str.to_lowercase().str.replace_all("’", "'", literal=True)


def fold_word(word: str) -> str:
    """`fold(tidy(word))` for one word, without the cost of a query."""
    return nfc(word.replace("_", " ")).lower().replace("’", "'")


def tidy(text: pl.Expr) -> pl.Expr:
    """A word in NFC, with single spaces between its parts."""
    return text.str.replace_all(r"[\s_]+", " ").str.strip_chars().str.normalize("NFC")


def table_of(found: pl.DataFrame, columns: schema.Columns) -> pl.DataFrame:
    """`schema.conform` for a table that may have no columns at all."""
    return schema.conform(found, columns) if found.height else schema.empty(columns)


def write(tables: Tables, folder: Path, *, level: int = 1) -> None:
    """The description is written last: a folder that has one is complete."""
    folder.mkdir(parents=True, exist_ok=True)
    for name in [*TABLES, "layers"] if tables.layers.height else TABLES:
        table = getattr(tables, name)
        with (folder / f"{name}.parquet").open("wb") as stream:
            table.write_parquet(stream, compression_level=level, statistics=False)
    description = json.dumps({"format": FORMAT, **tables.info}, ensure_ascii=False, indent=2)
    (folder / "wordnet.json").write_text(description + "\n", encoding="utf-8", newline="\n")


def read(folder: Path) -> Tables:
    info = json.loads((folder / "wordnet.json").read_text(encoding="utf-8"))
    del info["format"]
    paths = [folder / f"{name}.parquet" for name in TABLES] + list(folder.glob("layers.parquet"))
    return Tables(
        info, *pl.collect_all(pl.scan_parquet(files.for_polars(path), glob=False) for path in paths)
    )
