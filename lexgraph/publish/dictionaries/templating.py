"""Building a format's text column by column.

A template's value is null if a value in it is, and `joined` leaves nulls out: that makes a piece optional.
"""

import json
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

import polars as pl

from lexgraph.io import files, outputs
from lexgraph.publish.rdf.namespaces import PREFIXES

# XML cannot hold most control characters, even as references, so their pictures stand in for them.
PICTURES = {chr(code): chr(0x2400 + code) for code in range(32)} | dict.fromkeys("\ufffe\uffff", "\ufffd")
ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&apos;"}

DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'
MADE_WITH = "Made with lexgraph"
ONTOLOGY, ILI = PREFIXES["lg"], PREFIXES["ili"]


class Syntax:
    """Templates with `{}` for each value, which is a column or an expression, and is escaped."""

    def __init__(self, escapes: Mapping[str, str]) -> None:
        self.escapes = dict(escapes)
        self._table = str.maketrans(self.escapes)

    def __call__(self, template: str, *values: str | pl.Expr) -> pl.Expr:
        first, *rest = template.split("{}")
        pieces = [pl.lit(first)]
        for value, after in zip(values, rest, strict=True):
            column = pl.col(value) if isinstance(value, str) else value
            pieces += [column.cast(pl.String).str.replace_many(self.escapes), pl.lit(after)]
        return pl.concat_str(pieces)

    def text(self, template: str, *values: str | None) -> str:
        """The same for plain strings."""
        if None in values:
            return ""
        return template.format(*[str(value).translate(self._table) for value in values])


xml = Syntax(PICTURES | ENTITIES | {space: f"&#{ord(space)};" for space in "\t\n\r"})
js = Syntax({letter: json.dumps(letter)[1:-1] for letter in ['"', "\\", *map(chr, range(32))]})


def legible(text: str) -> str:
    """For a library that escapes XML itself, or a format that has one fact on a line."""
    return text.translate(str.maketrans(PICTURES))


def joined(*pieces: str | pl.Expr) -> pl.Expr:
    """Strings stand for themselves."""
    return pl.concat_str((pl.lit(p) if isinstance(p, str) else p for p in pieces), ignore_nulls=True)


def only(condition: str | pl.Expr, piece: str | pl.Expr) -> pl.Expr:
    return pl.when(condition).then(pl.lit(piece) if isinstance(piece, str) else piece)


def around(before: str, column: str, after: str) -> pl.Expr:
    """Finished text in a wrapper, or null if there is none."""
    return pl.concat_str(pl.lit(before), column, pl.lit(after))


def nest(
    parents: pl.DataFrame, children: pl.DataFrame, on: str, separator: str = "", **text: pl.Expr
) -> pl.DataFrame:
    """Give each parent the text of its children, in their order; null where it has none."""
    texts = children.select(on, **text).drop_nulls().group_by(on).agg(pl.all())
    texts = texts.with_columns(pl.col(*text).list.join(separator))
    return parents.join(texts, on=on, how="left", maintain_order="left")


def marks(examples: pl.DataFrame) -> pl.DataFrame:
    """A row for each word to mark in a `quote`: `start`, `end`, and whether it is the `headword`.

    An editor's own sentence may have none. Of two that overlap, the first is kept.
    """
    both = pl.concat(
        examples.select(
            "quote",
            "text",
            "other",
            "function",
            start=f"{role}_start",
            end=f"{role}_end",
            headword=pl.col("role") == role,
        )
        for role in ("base", "collocate")
    )
    start, end = pl.col("start"), pl.col("end")
    both = both.filter(start >= 0, start < end, end <= pl.col("text").str.len_chars())
    both = both.sort("quote", "start", ~pl.col("headword"), pl.col("function").is_null(), maintain_order=True)
    # With the quote's number in the high bits, a running maximum starts again at each quote.
    shift = pl.col("quote").cast(pl.Int64) * 2**32
    return both.filter(start + shift >= (end + shift).cum_max().shift(fill_value=0))


WORD = pl.col("text").str.slice(pl.col("start"), pl.col("end") - pl.col("start"))
"""The text of a mark."""


def marked(examples: pl.DataFrame, syntax: Syntax, headword: pl.Expr, other: pl.Expr) -> pl.DataFrame:
    """Each quote once, with its `marked` text. `headword` and `other` are templates around WORD."""
    quote, text = pl.col("quote"), pl.col("text")
    previous = pl.when(quote == quote.shift()).then(pl.col("end").shift()).otherwise(0)
    piece = joined(
        syntax("{}", text.str.slice(previous, pl.col("start") - previous)),
        pl.when("headword").then(headword).otherwise(other),
        only(quote.ne_missing(quote.shift(-1)), syntax("{}", text.str.slice(pl.col("end")))),
    )
    quotes = nest(examples.filter(quote.is_first_distinct()), marks(examples), "quote", marked=piece)
    return quotes.with_columns(pl.col("marked").fill_null(syntax("{}", text)))


def rendered(table: pl.DataFrame, text: pl.Expr) -> str:
    result: str = table.select(text.str.join()).item()
    return result


def separated(chunks: Iterable[str], separator: str) -> Iterator[str]:
    """Chunks in which every member starts with the separator, without the very first."""
    for number, chunk in enumerate(filter(None, chunks)):
        yield chunk if number else chunk.removeprefix(separator)


def companion(path: Path, name: str) -> list[Path]:
    """The file of this name beside an export, which has to say MADE_WITH. A pipe or a device has none.

    One that a deleted export left behind is removed, or it would pass for a file of the user's.
    """
    beside = path.with_name(name)
    if not path.exists() and beside.is_file() and MADE_WITH.encode() in files.read_whole(beside):
        beside.unlink()
    return [] if path.exists() and not path.is_file() else [beside]


def save(documents: Mapping[Path, Iterable[str]]) -> list[Path]:
    """No file is replaced until all are written."""
    with outputs.replacing_together(list(documents)) as streams:
        for stream, chunks in zip(streams, documents.values(), strict=True):
            for chunk in chunks:
                stream.write(chunk.encode())
    return list(documents)
