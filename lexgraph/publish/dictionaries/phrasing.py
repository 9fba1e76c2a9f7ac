"""The parts of an entry that are put into words, so that they read the same in every format."""

from collections.abc import Mapping
from typing import Any

import polars as pl

from lexgraph.lexicon.credits import sentences
from lexgraph.publish.settings import Metadata


def number(column: str) -> pl.Expr:
    return pl.col(column).round(2).cast(pl.String)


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
