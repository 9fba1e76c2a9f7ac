"""The parts of an entry that are put into words, so that they read the same in every format."""

import polars as pl

from lexgraph.languages.headings import Headings
from lexgraph.lexicon.credits import sentences
from lexgraph.lexicon.functions import FIXED
from lexgraph.lexicon.overlay import ON_LIST
from lexgraph.lexicon.snapshot import Snapshot
from lexgraph.publish.settings import Metadata
from lexgraph.schema import PAGED


def number(column: str) -> pl.Expr:
    return pl.col(column).round(2).cast(pl.String)


def remarks() -> pl.Expr:
    """That a pair is a term or an idiom, and its figures and a list's own columns if it has any."""
    scores = pl.format("logDice {}", number("log_dice")), pl.format("G² {}", number("log_likelihood"))
    counted = pl.concat_str(pl.format("frequency {}", "freq"), *scores, separator=", ", ignore_nulls=True)
    lacking = pl.when(ON_LIST).then(pl.lit("not in the corpus")).otherwise(pl.lit("added by an editor"))
    figures = pl.when(pl.col("freq") > 0).then(counted).when(freq=0).then(lacking)
    return pl.concat_str(FIXED, figures, "own_fields", separator="; ", ignore_nulls=True).replace("", None)


def described() -> pl.Expr:
    return pl.concat_str("pattern", pl.format(" ({})", "remarks"), ignore_nulls=True)


def place() -> pl.Expr:
    """Where an example stands in its source."""
    known = (
        pl.when(pl.col("source").str.contains(PAGED))
        .then(pl.format("page {}", "line"))
        .otherwise(pl.format("line {}", "line")),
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


def credits(snapshot: Snapshot, metadata: Metadata, headings: Headings) -> list[str]:
    """Sentences on where the content comes from, and on what terms. Others' notices stay as they are worded."""
    manifest, say = snapshot.manifest, headings.say
    if snapshot.is_dictionary:
        origin = [say("made_with", manifest["software"]) + ".", say("model_written")]
    elif not snapshot.has_corpus:
        origin = [say("made_with", manifest["software"]) + ".", say("model_labelled")]
    else:
        corpus = ", ".join(manifest["corpus"]["names"])
        corpus += f" ({metadata.corpus_licence})" if metadata.corpus_licence else ""
        origin = [say("made_from", manifest["software"], corpus) + ".", say("model_labelled")]
    lines = [
        metadata.publisher and say("publisher", metadata.publisher),
        metadata.licence and say("licence", metadata.licence),
        *origin,
        say("from_dictionary") if snapshot.began_as_dictionary else None,
        *sentences(manifest["wordnet"]),
    ]
    return [" ".join(line.split()) for line in lines if line]
