"""JSON Lines: a document on each line, whose other fields are its metadata."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import polars as pl

from lexgraph import schema
from lexgraph.corpus import pieces
from lexgraph.corpus.batch import SKIPPED, Batch
from lexgraph.corpus.parsing import pipeline
from lexgraph.corpus.pieces import CorpusFile, Piece, ReadOptions, opening
from lexgraph.io import files

_RECORDS: schema.Columns = {
    "source": pl.String,
    "line": pl.Int64,
    "text": pl.String,
    "fields": pipeline.FIELDS,
}


def recognise(start: str) -> bool:
    return re.match(r'\ufeff?\s*\{ *"[^\n]*\} *\r?\n\s*\{ *"', start) is not None


def sample(file: CorpusFile, options: ReadOptions) -> str:
    """The start of the file, with the letters that JSON escapes."""
    start = opening(file.converted, None) if file.converted else opening(file.path, options.encoding)
    start = start.replace("\\n", " ")
    return re.sub(r"\\u(0[0-9a-fA-F]{3})", lambda match: chr(int(match[1], 16)), start)


def cut(file: CorpusFile, options: ReadOptions, size: int) -> Iterator[Piece]:
    return pieces.cut_lines(file, options.encoding, size, lambda data: data.rfind(b"\n") + 1)


def parse(shard: Sequence[Piece], options: ReadOptions) -> Batch:
    records, skipped = [], []
    for piece in shard:
        lines = files.decode(piece.data, piece.file.path, first_line=piece.first_line).split("\n")
        for number, line in enumerate(lines, piece.first_line):
            if not line.strip():
                continue
            try:
                records.append((piece.file.source, number, *_record(line, options.text_column)))
            except ValueError as error:
                skipped.append((str(error), piece.file.source, number, None))
    batch = pipeline.parse_records(pl.DataFrame(records, _RECORDS, orient="row"), options)
    return replace(
        batch, skipped=pl.concat([pl.DataFrame(skipped, dict(SKIPPED), orient="row"), batch.skipped])
    )


def has_text(record: object, options: ReadOptions) -> bool:
    try:
        return " " in _record(json.dumps(record), options.text_column)[0]
    except (ValueError, RecursionError):
        return False


def _record(line: str, text_field: str | None) -> tuple[str, list[dict[str, str]]]:
    """A line's text and its other fields. A list of strings is so many paragraphs."""
    try:
        record = json.loads(line.lstrip("\ufeff"))
        fields = list(_flat(record, "")) if isinstance(record, dict) else None
    except (ValueError, RecursionError):
        fields = None
    if fields is None:
        raise ValueError("a line that is no JSON object")
    present = {name.lower() for name, _ in fields}
    wanted = [text_field.lower()] if text_field else pipeline.TEXT_FIELDS
    chosen = next((name for name in wanted if name in present), None)
    if chosen is None:
        raise ValueError(f"a line without the field {wanted[0]!r} (--text-column names another)")
    text = "\n\n".join(value for name, value in fields if name.lower() == chosen)
    return text, [
        {"name": name, "value": value} for name, value in fields if name.lower() != chosen and value
    ]


def _flat(value: Any, name: str) -> Iterator[tuple[str, str]]:
    """Nested fields under names like `author.name`; a list gives its name several values."""
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _flat(inner, f"{name}.{key}" if name else key)
    elif isinstance(value, list):
        for inner in value or [None]:
            yield from _flat(inner, name)
    else:
        text = value if isinstance(value, str) else "" if value is None else json.dumps(value)
        # JSON can hold half of a surrogate pair, as in a message that was cut inside an emoji.
        yield name.encode(errors="ignore").decode(), text.encode(errors="ignore").decode()
