"""Tables as users keep them: one reader for what they bring, one writer for what they open."""

import csv
import io
import re
import unicodedata
import warnings
import zipfile
import zlib
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import count, islice, tee
from typing import IO, Any, NamedTuple

import polars as pl
import polars.selectors as cs

from lexgraph.errors import in_file
from lexgraph.io import files, outputs
from lexgraph.io.files import StrPath

LINE = "__line__"
"""The column in which `read_table` gives each row's line, for messages."""

SEPARATORS = "\t,;|"
UNREADABLE_SPREADSHEETS = (".xls", ".ods", ".numbers")
HEADER_WITHIN = 30
MAX_COLUMNS = 16_384
MAX_CELLS = 100_000_000
MAX_CELL = 1 << 24
MAX_WORKBOOK = 512 << 20
MAX_SHEET_ROWS = 1_048_576

# A spreadsheet runs a cell that starts like this. An apostrophe in front keeps it text.
_FORMULA = r"'*[=+\-@\t\r]"
# Polars takes the first two for patterns that select other columns.
_RESERVED = r"\*|\^.*\$|__(line|row)__"


class Row(NamedTuple):
    line: int
    cells: list[str]
    fault: str = ""


def read_table(
    path: StrPath, *, required: Sequence[str], optional: Collection[str] = (), encoding: str | None = None
) -> pl.DataFrame:
    """Read a TSV, CSV, XLSX or Parquet table that has the `required` columns.

    The header is the first row that names them, in any letter case, and it settles the separator.
    Required and optional columns come back under those names, trimmed and in NFC, with null for an
    empty cell. Other columns are left as they are. Text formats give strings.
    """
    tabs = read_tabs(path, required=required, optional=optional, encoding=encoding)
    return next(tab.table for tab in tabs if tab.table is not None)


class Tab(NamedTuple):
    name: str
    """Empty unless the file is a workbook."""
    table: pl.DataFrame | None
    """None if no header names the required columns."""


def read_tabs(
    path: StrPath, *, required: Sequence[str], optional: Collection[str] = (), encoding: str | None = None
) -> Iterator[Tab]:
    """Like `read_table`, for each tab of a workbook that holds anything. One at least must have the header."""
    known, found = {*required, *optional}, False
    if files.suffix(path) == ".parquet":
        yield Tab("", _tidy(_read_parquet(path, required, known), known))
        return
    if files.suffix(path) in UNREADABLE_SPREADSHEETS:
        raise in_file(path, None, "this kind of spreadsheet cannot be read. Save it as XLSX or CSV.")
    if files.suffix(path) == ".xlsx":
        for name, rows in sheets(path):
            opening, rows = tee(rows)
            if header := _find_header(rows, required):
                del opening  # or it would keep every row
                found = True
                yield Tab(name, _tidy(_body(path, header, rows, known), known))
            elif any("".join(row.cells).strip() for row in opening):
                yield Tab(name, None)
    else:
        text = files.read_text(path, encoding)
        for rows in (_delimited(text, separator, path) for separator in SEPARATORS):
            if header := _find_header(rows, required):
                yield Tab("", _tidy(_body(path, header, rows, known), known))
                return
    if not found:
        raise _no_header(path, required)


def grids(
    source: StrPath | pl.DataFrame,
    is_header: Callable[[Sequence[str]], bool],
    *,
    most: int,
    encoding: str | None = None,
) -> Iterator[tuple[str, list[Row]]]:
    """The name and the filled rows of each tab, for a table whose header is not known and may be missing."""
    path = "The table" if isinstance(source, pl.DataFrame) else source
    tabs: Iterable[tuple[str, Iterable[Row]]]
    if isinstance(source, pl.DataFrame) or files.suffix(path) == ".parquet":
        table = source if isinstance(source, pl.DataFrame) else _read_parquet(path, (), ()).drop(LINE)
        texts = (["" if cell is None else str(cell) for cell in row] for row in table.iter_rows())
        tabs = [("", [Row(0, table.columns), *islice(map(Row, count(1), texts), most + 1)])]
    elif files.suffix(path) == ".ods":
        tabs = _open_sheets(path)
    elif files.suffix(path) in (*UNREADABLE_SPREADSHEETS, ".docx", ".doc", ".odt", ".pdf"):
        raise in_file(path, None, "this kind of file cannot be read. Save it as XLSX, CSV or plain text.")
    elif files.suffix(path) == ".xlsx":
        tabs = sheets(path)
    else:
        tabs = [("", _separated(files.read_text(path, encoding), path, is_header))]
    limit = most
    for name, rows in tabs:
        filled = list(islice((row for row in rows if row.fault or "".join(row.cells).strip()), most + 1))
        if (most := most - len(filled)) < 0:
            raise in_file(path, None, f"this has more than {limit:,} rows. Divide it into several files.")
        for line, cells, fault in filled:
            if fault:
                raise in_file(path, line, fault)
            cells[:] = [re.sub(f"^'({_FORMULA})", r"\1", cell) for cell in cells]
            _check_size(path, len(cells), len(filled))
        if filled:
            yield name, filled


def _separated(text: str, path: StrPath, is_header: Callable[[Sequence[str]], bool]) -> Iterator[Row]:
    """By the separator that shows a header, or else that most lines have. Without one, a line is a cell."""
    openings = {each: list(islice(_delimited(text, each, path), HEADER_WITHIN)) for each in SEPARATORS}
    wide = {each: [row for row in rows if len(row.cells) > 1] for each, rows in openings.items()}
    lines = sum(bool(row.cells) for row in openings["\t"])
    headed = [each for each in SEPARATORS if any(is_header(row.cells) for row in wide[each])]
    usual = [each for each in SEPARATORS if len(wide[each]) > lines * (0 if each == "\t" else 0.6)]
    if separators := headed or usual:
        return _delimited(text, max(separators, key=lambda each: len(wide[each])), path)
    quoted = (re.fullmatch(r'"(.*)"', line) or line for line in re.split(r"\r\n?|\n", text))
    cells = (line if isinstance(line, str) else line[1].replace('""', '"') for line in quoted)
    return (Row(number, [cell]) for number, cell in enumerate(cells, 1))


def opening_rows(path: StrPath) -> Iterator[set[str]]:
    """Each row that could be a header, with its cells spelled as column names. Little of the file is read."""
    rows: Iterable[Sequence[str]]
    if files.suffix(path) == ".parquet":
        rows = [_read_parquet(path, (), ()).columns]
    elif files.suffix(path) == ".xlsx":
        rows = (row.cells for _, tab in sheets(path) for row in islice(tab, HEADER_WITHIN))
    else:
        with files.open_bytes(path) as stream:
            # Column names are ASCII, so they can be made out whatever the encoding.
            lines = stream.read(1 << 16).replace(b"\0", b"").decode("ascii", "ignore").splitlines()
        rows = (re.split(f"[{SEPARATORS}]", line.replace('"', "")) for line in lines[:HEADER_WITHIN])
    return ({column_name(cell) for cell in row} for row in rows)


def has_comments(path: StrPath) -> bool:
    """Whether a workbook has comments attached to cells, which no table holds."""
    if files.suffix(path) not in (".xlsx", ".ods"):
        return False
    with _as_workbook(path):
        if files.suffix(path) == ".ods":
            from lexgraph.io import opendocument

            return opendocument.has_comments(files.read_whole(path))
        return any(
            "comments" in name.lower()
            for name in zipfile.ZipFile(io.BytesIO(files.read_whole(path))).namelist()
        )


def _delimited(text: str, separator: str, path: StrPath) -> Iterator[Row]:
    csv.field_size_limit(MAX_CELL)
    rows = csv.reader(io.StringIO(text, newline=""), delimiter=separator, strict=True)
    while True:
        line = rows.line_num + 1
        try:
            yield Row(line, next(rows))
        except StopIteration:
            return
        except csv.Error as error:  # harmless in a title, or with the wrong separator
            long = f"a cell has more than {MAX_CELL:,} characters. Shorten it, or close its quotes."
            quote = f'{error}. Write a quote inside a quoted cell as "".'
            yield Row(line, [], long if "field limit" in str(error) else quote)


def sheets(path: StrPath) -> Iterator[tuple[str, Iterator[Row]]]:
    from lexgraph.io import worksheets

    def rows(sheet: Any) -> Iterator[Row]:
        with _as_workbook(path):
            for line, cells in enumerate(worksheets.rows(sheet), 1):
                if line > MAX_SHEET_ROWS:
                    raise ValueError(f"a sheet has more than {MAX_SHEET_ROWS:,} rows")
                yield Row(line, cells)

    data = io.BytesIO(files.read_whole(path))
    with _as_workbook(path), warnings.catch_warnings(action="ignore"):
        if sum(part.file_size for part in zipfile.ZipFile(data).infolist()) > MAX_WORKBOOK:
            raise in_file(path, None, f"it unpacks to more than {MAX_WORKBOOK >> 20} MB. Save it as CSV.")
        tabs = worksheets.worksheets(data)
    return ((sheet.title, rows(sheet)) for sheet in tabs)


def _open_sheets(path: StrPath) -> Iterator[tuple[str, Iterator[Row]]]:
    from lexgraph.io import opendocument

    def rows(sheet: opendocument.Rows) -> Iterator[Row]:
        with _as_workbook(path):
            yield from (Row(line, cells) for line, cells in sheet)

    data = files.read_whole(path)
    with _as_workbook(path):
        yield from ((name, rows(sheet)) for name, sheet in opendocument.sheets(data))


@contextmanager
def _as_workbook(path: StrPath) -> Iterator[None]:
    try:
        yield
    except (
        zipfile.BadZipFile,
        zlib.error,
        EOFError,
        LookupError,
        OSError,
        RuntimeError,
        SyntaxError,
        TypeError,
        ValueError,
    ) as error:
        kind = "ODS" if files.suffix(path) == ".ods" else "XLSX"
        problem = f"this is not a readable {kind} workbook ({error})."
        raise in_file(path, None, f"{problem} Save it again.") from error


def _body(path: StrPath, header: Row, rows: Iterator[Row], known: Collection[str]) -> pl.DataFrame:
    width = max(number for number, cell in enumerate(header.cells, 1) if cell.strip())
    _check_size(path, width, 0)
    names = [_name(cell, known) or f"column_{number}" for number, cell in enumerate(header.cells[:width], 1)]
    if repeated := [name for name, times in Counter(names).items() if times > 1]:
        raise in_file(path, header.line, f"two columns are called {repeated[0]!r}. Rename one.")
    if reserved := [name for name in names if re.fullmatch(_RESERVED, name)]:
        raise in_file(path, header.line, f"no column may be called {reserved[0]!r}. Rename it.")
    body, lines = [], []
    for line, cells, fault in rows:
        if fault:
            raise in_file(path, line, fault)
        if "".join(cells[width:]).strip():
            cure = "Give the column a heading, or put quotes around a cell that holds the separator."
            raise in_file(path, line, f"there are more cells than the {width} headings. {cure}")
        if "".join(cells).strip():
            body.append(cells[:width])
            lines.append(line)
            _check_size(path, width, len(body))
    for cells in body:
        cells += [""] * (width - len(cells))
    table = pl.DataFrame(body, schema=dict.fromkeys(names, pl.String), orient="row")
    cell = pl.all().str.replace(f"^'({_FORMULA})", "${1}")
    return table.with_columns(cell.replace("", None), pl.Series(LINE, lines, pl.Int64))


def _check_size(path: StrPath, width: int, height: int) -> None:
    if width > MAX_COLUMNS:
        raise in_file(path, None, f"this has more than {MAX_COLUMNS:,} columns. Leave out those not needed.")
    if width * height > MAX_CELLS:
        raise in_file(path, None, f"this has more than {MAX_CELLS:,} cells. Divide it into several files.")


def column_name(cell: str) -> str:
    """`base_pos` for the heading "Base POS"."""
    return re.sub(r"[\s-]+", "_", cell.strip().lower())


def _name(cell: str, known: Collection[str]) -> str:
    return column_name(cell) if column_name(cell) in known else cell.strip()


def _find_header(rows: Iterator[Row], required: Sequence[str]) -> Row | None:
    for row in islice(rows, HEADER_WITHIN):
        if {_name(cell, required) for cell in row.cells} >= set(required):
            return row
    return None


def _no_header(path: StrPath, required: Sequence[str]) -> Exception:
    cure = "Add one, with tabs, commas or semicolons between the names."
    return in_file(path, None, f"no header row names the columns {', '.join(required)}. {cure}")


def _read_parquet(path: StrPath, required: Sequence[str], known: Collection[str]) -> pl.DataFrame:
    data = files.read_whole(path)
    try:
        stated = pl.scan_parquet(data)
        _check_size(path, len(stated.collect_schema()), stated.select(pl.len()).collect().item())
        table = pl.read_parquet(data).rename(lambda name: _name(name, known))
    except (pl.exceptions.PolarsError, pl.exceptions.PanicException) as error:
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


def write_parquet(table: pl.DataFrame, stream: IO[bytes], rows_per_group: int | None = None) -> None:
    buffer = io.BytesIO()  # Polars would call a full disk a malformed file
    table.write_parquet(buffer, row_group_size=rows_per_group, compression_level=1)
    stream.write(buffer.getbuffer())


def write_table(table: pl.DataFrame, path: StrPath) -> None:
    """Write Parquet, XLSX, CSV or, for any other suffix, TSV."""
    table = table.drop(LINE, strict=False)
    with outputs.replacing(path) as stream:
        if files.suffix(path) == ".parquet":
            write_parquet(table, stream)
        elif files.suffix(path) == ".xlsx":
            from lexgraph.io.workbooks import write_xlsx

            write_xlsx(table, stream)
        else:
            write_delimited(table, stream, "," if files.suffix(path) == ".csv" else "\t")
