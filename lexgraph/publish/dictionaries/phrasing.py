"""The parts of an entry that are put into words, so that they read the same in every format."""

import re
from collections.abc import Mapping
from typing import Any

import polars as pl

from lexgraph.lexicon.credits import sentences
from lexgraph.publish.settings import Metadata

SYNONYMS_SHOWN = 3
FILLERS_SHOWN = 5

SLOTS = {
    "n": "subject",
    "x": "expletive",
    "a": "object",
    "d": "indirect object",
    "r": "reflexive",
    "i": "infinitive",
    "s-2": "clause",
    "s-dass": "that-clause",
    "s-ob": "whether-clause",
    "s-w": "wh-clause",
    "k": "complement",
}


def number(column: str) -> pl.Expr:
    return pl.col(column).round(2).cast(pl.String)


def gloss() -> pl.Expr:
    """What tells a sense from its word's others, with no definition at hand: synonyms, else a hypernym."""
    words = pl.col("lemmas").list.set_difference(pl.concat_list("lemma", pl.col("lemma").str.to_lowercase()))
    synonyms = words.list.head(SYNONYMS_SHOWN).list.join(", ").replace("", None)
    return pl.coalesce(synonyms, pl.format("kind of: {}", "kind"))


def pattern() -> pl.Expr:
    """pay attention (to)"""
    return pl.concat_str("wording", pl.format(" ({})", "preposition"), ignore_nulls=True)


def figures() -> pl.Expr:
    scores = pl.format("logDice {}", number("log_dice")), pl.format("G² {}", number("log_likelihood"))
    counted = pl.concat_str(pl.format("frequency {}", "freq"), *scores, separator=", ", ignore_nulls=True)
    return pl.when(pl.col("freq") > 0).then(counted).otherwise(pl.lit("added by an editor"))


def place() -> pl.Expr:
    """Where an example stands in its source."""
    known = (
        pl.format("line {}", "line"),
        pl.format("document {}", "document"),
        pl.format("sentence {}", "sentence_id"),
    )
    return pl.concat_str(known, separator=", ", ignore_nulls=True).replace("", None)


def citation() -> pl.Expr:
    return pl.concat_str("source", "place", separator=", ", ignore_nulls=True).replace("", None)


def _slot(slot: str) -> str:
    return (
        SLOTS.get(slot)
        or re.sub(r"\.([A-Z][a-z]+)$", r" (\1)", slot.removeprefix("p:")).replace("_", " ") + " …"
    )


def frame(slots: str) -> str:
    """
    >>> frame("n a p:mit.Dat")
    'subject + object + mit (Dat) …'
    """
    return " + ".join(map(_slot, slots.split()))


def fillers(table: pl.DataFrame) -> pl.DataFrame:
    """The strongest nouns of each frame: `object: decision, mistake; to …: plan`."""
    names = {slot: _slot(slot) for slot in table["slot"].unique()}
    return (
        table.sort(
            pl.col("frame").str.find(pl.col("slot"), literal=True), "slot", -pl.col("log_likelihood"), "noun"
        )
        .group_by("entry", "frame", "slot", maintain_order=True)
        .agg(pl.col("noun").head(FILLERS_SHOWN).str.join(", "))
        .with_columns(text=pl.format("{}: {}", pl.col("slot").replace(names), "noun"))
        .group_by("entry", "frame")
        .agg(fillers=pl.col("text").str.join("; "))
    )


def frame_line() -> pl.Expr:
    share = (pl.col("share") * 100).round().cast(pl.Int32)
    counted = pl.format("{}: {} ({}%)", "pattern", "freq", share)
    return pl.concat_str(counted, pl.format(" — {}", "fillers"), ignore_nulls=True)


def credits(manifest: Mapping[str, Any], metadata: Metadata) -> list[str]:
    """Sentences on where the content comes from, and on what terms."""
    corpus = ", ".join(manifest["corpus"]["names"])
    corpus += f" ({metadata.corpus_licence})" if metadata.corpus_licence else ""
    lines = [
        metadata.publisher and f"Published by {metadata.publisher}.",
        metadata.licence and f"Licence: {metadata.licence}",
        f"Made with {manifest['software']} from {corpus}.",
        "Senses and lexical functions were assigned by a model, except where an editor decided them.",
        *sentences(manifest["wordnet"]),
    ]
    return [" ".join(line.split()) for line in lines if line]
