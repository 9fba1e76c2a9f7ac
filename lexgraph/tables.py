"""Tables as users keep them: one reader for what they bring, one writer for what they open."""

import csv
import io
import re
import unicodedata
from collections.abc import Collection, Iterator, Sequence
from typing import IO

import polars as pl
import polars.selectors as cs

from lexgraph import files
from lexgraph.errors import in_file
from lexgraph.files import StrPath

LINE = "__line__"
"""The column in which `read_table` gives each row's line, for messages."""

SEPARATORS = "\t,;|"
HEADER_WITHIN = 30
MAX_CELL = 1 << 24

# A spreadsheet runs a cell that starts like this. An apostrophe in front keeps it text.
_FORMULA = r"'*[=+\-@\t\r]"


def read_table(
    path: StrPath, *, required: Sequence[str], optional: Collection[str] = (), encoding: str | None = None
) -> pl.DataFrame:
    """Read a TSV, CSV or Parquet table that has the `required` columns.

    The header is the first row that names them, in any letter case, and it settles the separator.
    Required and optional columns come back under those names, trimmed and in NFC, with null for an
    empty cell. Other columns are left as they are. Text formats give strings.
    """
    known = {*required, *optional}
    if files.suffix(path) == ".parquet":
        return _tidy(_read_parquet(path, required, known), known)
    text = files.read_text(path, encoding)
    csv.field_size_limit(MAX_CELL)
    for separator in SEPARATORS:
        rows = csv.reader(io.StringIO(text, newline=""), delimiter=separator, strict=True)
        header = _find_header(rows, required)
        if header:
            break
    else:
        raise _no_header(path, required)
    while not header[-1].strip():
        header.pop()
    names = [_name(cell, known) or f"column_{number}" for number, cell in enumerate(header, 1)]
    if repeated := sorted({name for name in names if names.count(name) > 1}):
        raise in_file(path, rows.line_num, f"two columns are called {repeated[0]!r}. Rename one.")
    body, lines, line = [], [], rows.line_num + 1
    try:
        for row in rows:
            if any(cell.strip() for cell in row[len(names) :]):
                problem = f"{len(row)} cells under {len(names)} headings."
                raise in_file(path, line, f"{problem} Put quotes around a cell that holds {separator!r}.")
            if "".join(row).strip():
                body.append(row[: len(names)] + [""] * (len(names) - len(row)))
                lines.append(line)
            line = rows.line_num + 1
    except csv.Error as error:
        raise in_file(path, line, f'{error}. Write a quote inside a quoted cell as "".') from error
    table = pl.DataFrame(body, schema=dict.fromkeys(names, pl.String), orient="row")
    table = table.with_columns(pl.all().str.replace(f"^'({_FORMULA})", "${1}").replace("", None))
    return _tidy(table.with_columns(pl.Series(LINE, lines, pl.Int64)), known)


def _name(cell: str, known: Collection[str]) -> str:
    plain = re.sub(r"[\s-]+", "_", cell.strip().lower())
    return plain if plain in known else cell.strip()


def _find_header(rows: Iterator[list[str]], required: Sequence[str]) -> list[str] | None:
    for _ in range(HEADER_WITHIN):
        try:
            row = next(rows, [])
        except csv.Error:  # a title, or another separator
            continue
        if {_name(cell, required) for cell in row} >= set(required):
            return row
    return None


def _no_header(path: StrPath, required: Sequence[str]) -> Exception:
    return in_file(path, None, f"no header row names the columns {', '.join(required)}. Add one.")


def _read_parquet(path: StrPath, required: Sequence[str], known: Collection[str]) -> pl.DataFrame:
    with files.open_bytes(path) as stream:
        data = stream.read()
    try:
        table = pl.read_parquet(data).rename(lambda name: _name(name, known))
    except pl.exceptions.PolarsError as error:
        raise in_file(path, None, f"this is not a readable Parquet table ({error}).") from error
    if not set(required) <= set(table.columns):
        raise _no_header(path, required)
    return table.with_columns(pl.int_range(1, pl.len() + 1).alias(LINE))


def _tidy(table: pl.DataFrame, known: Collection[str]) -> pl.DataFrame:
    text = cs.by_name(*known, require_all=False) & cs.string()
    return table.with_columns(text.str.strip_chars().str.normalize("NFC").replace("", None))


def nfc(text: str) -> str:
    """A word as a user typed it, spelled as the tables spell it."""
    return unicodedata.normalize("NFC", " ".join(text.split()))


def write_delimited(table: pl.DataFrame, stream: IO[bytes], separator: str = "\t") -> None:
    """Write UTF-8 that a spreadsheet opens without running any cell; `read_table` undoes the guard."""
    guard = f"^({_FORMULA})"
    risky = table.select(cs.string().str.contains(guard).any())
    table = table.with_columns(pl.col(c.name).str.replace(guard, "'${1}") for c in risky if c.item())
    table = table.with_columns(pl.when(pl.col(name) != "").then(name) for name in risky.columns)
    table = table.rename(lambda name: re.sub(guard, r"'\1", name))
    for start in range(0, max(table.height, 1), 100_000):
        buffer = io.BytesIO()  # Polars would write past a compressing stream, straight to its file
        table.slice(start, 100_000).write_csv(buffer, separator=separator, include_header=start == 0)
        stream.write(buffer.getbuffer())


def write_table(table: pl.DataFrame, path: StrPath) -> None:
    """Write Parquet, CSV or, for any other suffix, TSV."""
    table = table.drop(LINE, strict=False)
    with files.replacing(path) as stream:
        if files.suffix(path) == ".parquet":
            table.write_parquet(stream)
        else:
            write_delimited(table, stream, "," if files.suffix(path) == ".csv" else "\t")
