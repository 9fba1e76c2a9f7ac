"""The wordnets inside the package, and the English structure that others borrow."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import polars as pl

from lexgraph import schema
from lexgraph.io import files
from lexgraph.wordnet import tables
from lexgraph.wordnet.tables import HYPERNYMS, Tables

LANGUAGES = Path(__file__).parents[1] / "languages"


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
    return pl.when(row.is_between(0, english().synsets.height - 1)).then(row)


@cache
def _definitions() -> pl.Series:
    """Read alone, since showing a lexicon needs no other table."""
    path = files.for_polars(LANGUAGES / "en" / "wordnet" / "synsets.parquet")
    return pl.read_parquet(path, columns=["definition"], glob=False).to_series()


def english_definition(ili: pl.Expr) -> pl.Expr:
    row = ili.str.slice(1).cast(pl.Int32, strict=False) - 1
    return pl.lit(_definitions()).gather(pl.when(row.is_between(0, len(_definitions()) - 1)).then(row))


def definition_language(lang: str) -> pl.Expr:
    """For a table with `ili` and `definition`: `en` where the definition is borrowed, else `lang`."""
    borrowed = pl.col("definition") == english_definition(pl.col("ili"))
    return pl.when(borrowed).then(pl.lit("en")).otherwise(pl.lit(lang))


def is_described_by(described: Mapping[str, Any], lang: str) -> bool:
    """Whether a build's description of its wordnet is that of the built-in one."""
    own = word_list(lang).info
    return "source_format" not in described and all(described.get(n) == own[n] for n in ("id", "version"))


def lends_to(described: Mapping[str, Any]) -> bool:
    """Whether the wordnet of this description has the English synsets, and so credits their makers."""
    return "structure" in described or (described.get("id"), described.get("version")) == ("pwn", "3.0")


def needs_structure(own: Tables) -> bool:
    """Whether a wordnet has links to the English synsets, but no hierarchy of its own."""
    linked = own.synsets.select(english_rows(pl.coalesce("ili", "near")).count()).item()
    return bool(linked) and not own.relations["relation"].is_in(HYPERNYMS).any()


def borrow(own: Tables) -> Tables:
    """The English synsets, on their own rows, and relations, with the words and definitions of `own`."""
    lender = english()
    size = lender.synsets.height
    row = english_rows(pl.col("ili"))
    synsets = own.synsets.with_columns(row=row.fill_null(row.is_null().cum_sum().cast(pl.Int32) + size - 1))
    rows, unlinked = synsets["row"], synsets.filter(pl.col("row") >= size)
    merged = pl.concat([lender.synsets, unlinked.drop("row")], rechunk=True)
    own_row = pl.repeat(None, merged.height, dtype=pl.Int32, eager=True).scatter(rows, range(len(rows)))
    merged = merged.with_columns(
        synsets[name].gather(own_row).fill_null(merged[name]) for name in ("id", "pos", "definition")
    ).with_columns(synsets["examples"].gather(own_row))

    def moved(*names: str) -> list[pl.Expr]:
        return [pl.lit(rows).gather(pl.col(name)).alias(name) for name in names]

    # A link between two English words still holds between their concepts.
    lent = lender.relations.with_columns(
        pl.lit(None, pl.Int32).alias(n) for n in ("source_word", "target_word")
    )
    near = unlinked.select(source="row", target=english_rows(pl.col("near")), cyclic=False).drop_nulls()
    added = [
        own.relations.with_columns(moved("source", "target")),
        near.with_columns(relation=pl.lit("hypernym")),
        near.with_columns(relation=pl.lit("hyponym"), source="target", target="source"),
    ]
    if any(table.height for table in added):
        lent = pl.concat([lent, *added], how="diagonal").sort("source", maintain_order=True)
    counts = own.info["counts"] | {
        "borrowed_synsets": merged.height - own.synsets.height,
        "borrowed_relations": lender.relations.height,
    }
    structure = {name: lender.info[name] for name in ("title", "version", "licence", "licence_url", "credit")}
    info = own.info | {"counts": counts, "structure": structure}
    return Tables(info, merged, own.senses.with_columns(moved("synset")), lent, own.forms, own.layers)


def rank_by_english(senses: pl.DataFrame, synsets: pl.DataFrame) -> pl.DataFrame:
    """A word list has no sense order, so put first the concepts that tagged English text has most."""
    usage = english().senses.group_by("synset").agg(pl.col("count").sum(), pl.col("rank").min())
    order = usage.sort(-pl.col("count"), "rank", "synset")["synset"].arg_sort()
    ranks = synsets.select(synset="id", rank=pl.lit(order).gather(english_rows(pl.col("ili"))))
    return senses.join(ranks, on="synset", how="left", maintain_order="left")
