"""The wordnets inside the package."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import polars as pl

from lexgraph import schema
from lexgraph.io import files
from lexgraph.wordnet import tables
from lexgraph.wordnet.tables import Tables

LANGUAGES = Path(__file__).parents[1] / "languages"
ENGLISH_SYNSETS = 117_659


def folders() -> dict[str, Path]:
    """Each language that has a built-in word list, with the folder that holds it."""
    return {path.parents[1].name: path.parent for path in sorted(LANGUAGES.glob("*/wordnet/wordnet.json"))}


_read = cache(tables.read)


def english() -> Tables:
    return _read(LANGUAGES / "en" / "wordnet")


def word_list(lang: str) -> Tables:
    """A language's own tables, which are empty where none is built in."""
    if folder := folders().get(lang):
        return _read(folder)
    info = english().info | {
        "language": lang,
        "counts": dict.fromkeys(english().info["counts"], 0),
        "warnings": [f"No word list is built in for {lang!r}. Name a wordnet with --wordnet."],
    }
    return Tables(info, *map(schema.empty, tables.TABLES.values()))


def english_rows(ili: pl.Expr) -> pl.Expr:
    """The built-in synset that has each ILI id. Row N has the id N + 1."""
    row = ili.str.slice(1).cast(pl.Int32, strict=False) - 1
    return pl.when(row.is_between(0, ENGLISH_SYNSETS - 1)).then(row)


@cache
def _definitions() -> pl.Series:
    """Read alone, since showing a lexicon needs no other table."""
    path = files.for_polars(LANGUAGES / "en" / "wordnet" / "synsets.parquet")
    return pl.read_parquet(path, columns=["definition"], glob=False).to_series()


def english_definition(ili: pl.Expr) -> pl.Expr:
    return pl.lit(_definitions()).gather(english_rows(ili))


def definition_language() -> pl.Expr:
    """For a table with `ili` and `definition`: `en` where the definition is the built-in one, else null."""
    return pl.when(pl.col("definition") == english_definition(pl.col("ili"))).then(pl.lit("en"))


def is_described_by(described: Mapping[str, Any], lang: str) -> bool:
    """Whether a build's description of its wordnet is that of the built-in one."""
    own = word_list(lang).info
    return "source_format" not in described and all(described.get(n) == own[n] for n in ("id", "version"))


def lends_to(described: Mapping[str, Any]) -> bool:
    """Whether the wordnet of this description has the English synsets, and so credits their makers."""
    is_princeton = (described.get("id"), described.get("version")) == ("pwn", "3.0")
    return is_princeton or "structure" in described or "adds_to" in described


def rank_by_english(senses: pl.DataFrame, synsets: pl.DataFrame) -> pl.DataFrame:
    """A word list has no sense order, so put first the concepts that tagged English text has most."""
    usage = english().senses.group_by("synset").agg(pl.col("count").sum(), pl.col("rank").min())
    order = usage.sort(-pl.col("count"), "rank", "synset")["synset"].arg_sort()
    ranks = synsets.select(synset="id", rank=pl.lit(order).gather(english_rows(pl.col("ili"))))
    return senses.join(ranks, on="synset", how="left", maintain_order="left")
