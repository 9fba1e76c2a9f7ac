"""Writing a corpus as CoNLL-U."""

from collections.abc import Iterable
from typing import IO

import polars as pl

from lexgraph.corpus.batch import POSITION, Batch
from lexgraph.corpus.offsets import locate

_ONE_LINE = r"[\t\r\n]+"


def blocks(batch: Batch) -> pl.DataFrame:
    """Each sentence's `source`, `document`, `sentence_id`, its document's `header`, and its own `lines`."""
    sentences = batch.sentences.with_columns(
        text=locate(batch)[0] if batch.sentences.height else pl.lit(""), words=_words(batch.tokens)
    )
    line = pl.format(
        "# meta::{} = {}\n", *(pl.col(c).str.replace_all(_ONE_LINE, " ") for c in ("name", "value"))
    )
    headers = (
        batch.metadata.unique(maintain_order=True).group_by("source", "document").agg(header=line.str.join())
    )
    return sentences.join(
        headers, on=["source", "document"], how="left", nulls_equal=True, maintain_order="left"
    ).select(
        "source",
        "document",
        "sentence_id",
        "header",
        lines=pl.format("# text = {}\n{}\n", pl.col("text").str.replace_all(_ONE_LINE, " "), "words"),
    )


def _words(tokens: pl.DataFrame) -> pl.Series:
    def row(*cells: pl.Expr) -> pl.Expr:
        filled = (cell.cast(pl.String).str.replace_all(_ONE_LINE, " ").fill_null("_") for cell in cells)
        return pl.concat_str(*filled, separator="\t") + "\n"

    tokens = tokens.with_columns(id=POSITION, token=(pl.col("written") != "").cum_sum()).with_columns(
        last=pl.col("id").max().over("token"), spaced=pl.col("space_after").last().over("token")
    )
    blank, unspaced = pl.lit("_"), pl.when(~pl.col("spaced")).then(pl.lit("SpaceAfter=No"))
    opens = (pl.col("written") != "") & (pl.col("last") > pl.col("id"))
    whole = row(pl.format("{}-{}", "id", "last"), pl.col("written"), *[blank] * 7, unspaced)
    columns = map(pl.col, ("id", "form", "lemma", "upos", "xpos", "feats", "head", "deprel"))
    word = row(*columns, blank, pl.when(~opens & (pl.col("written") != "")).then(unspaced))
    lines = tokens.select("sentence", lines=pl.when(opens).then(whole).otherwise(pl.lit("")) + word)
    return lines.group_by("sentence", maintain_order=True).agg(pl.col("lines").str.join())["lines"]


def write(parts: Iterable[pl.DataFrame], stream: IO[bytes], *, name_sources: bool = True) -> int:
    """Write the `blocks` of a corpus's shards, in order, and return the number of sentences.

    With `name_sources`, a document's id starts with its file's name, so that ids stay distinct.
    """
    count, previous = 0, None
    for part in parts:
        if part.is_empty():
            continue
        named = ["source", "document"] if name_sources else [pl.coalesce("document", "source")]
        name = pl.concat_str(named, separator="#", ignore_nulls=True).str.replace_all(_ONE_LINE, " ")
        part = part.with_columns(name=name)
        opening = pl.format("# newdoc id = {}\n{}", "name", pl.col("header").fill_null(""))
        number = pl.int_range(count + 1, count + 1 + pl.len()).cast(pl.String)
        text = pl.concat_str(
            pl.when(pl.col("name").ne_missing(pl.col("name").shift(fill_value=previous))).then(opening),
            pl.format("# sent_id = {}\n", pl.col("sentence_id").fill_null(number)),
            "lines",
            ignore_nulls=True,
        )
        stream.write(part.select(text.str.join()).item().encode())
        count, previous = count + part.height, part["name"][-1]
    return count
