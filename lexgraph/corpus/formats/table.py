"""CSV, TSV and Parquet: a document in each row, whose other columns are its metadata."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice, pairwise
from typing import NamedTuple

import numpy as np
import polars as pl

from lexgraph.corpus import pieces
from lexgraph.corpus.batch import Batch
from lexgraph.corpus.parsing import pipeline
from lexgraph.corpus.pieces import CorpusFile, Piece, ReadOptions, opening
from lexgraph.errors import in_file
from lexgraph.io import files, tables

_SAMPLE = 200


class Headless(NamedTuple):
    """A table without a header."""

    separator: str
    width: int
    texts: list[int]
    """The columns that may hold the text, from 0."""


def recognise(start: str) -> bool:
    """Whether the first line is a header that names a column of text, or each is an id, a tab and a text."""
    cells = re.split(r"[\t,;|]", re.split("[\r\n]", start)[0].strip())
    header = len(cells) > 1 and all(len(cell) < 40 and not cell.startswith(" ") for cell in cells)
    if header and choose(cells, None) is not None:
        return True
    lines = [line.strip() for line in re.split("[\r\n]", start)[:_SAMPLE] if line.strip()]
    # The numbered lines of a wrapped text are no documents.
    runs_on = sum(bool(re.search(r"[\w,]\n\S+\t[a-z].*\. ", f"{a}\n{b} ")) for a, b in pairwise(lines))
    in_cells = sum("\t" in line for line in lines) >= 0.6 * len(lines) and runs_on <= 0.1 * len(lines)
    return (
        in_cells
        and (found := headless(start, None)) is not None
        and found.separator == "\t"
        and found.width > 1
    )


def column_in(start: str, wanted: str | None) -> str | None:
    """The text column that the first lines of a delimited file name."""
    names = re.split(r"[\t,;|\n]", "\n".join(start.splitlines()[: tables.HEADER_WITHIN]))
    return None if wanted and wanted.isdecimal() else choose(names, wanted)


def headless(start: str, wanted: str | None) -> Headless | None:
    """The layout of a table that has running text from its first row on, or whose column is `wanted` by number."""
    for separator in tables.SEPARATORS:
        rows: list[list[str]] = []
        with suppress(csv.Error):  # the sample ends in mid-cell
            rows.extend(cells for _, cells in islice(_rows(start.removeprefix("\ufeff"), separator), _SAMPLE))
        width, regular = Counter(map(len, rows)).most_common(1)[0] if rows else (0, 0)
        rows = [row for row in rows if len(row) == width] if regular >= 0.6 * len(rows) else []
        # In prose, a space follows the comma.
        if (
            width < 2
            or not rows
            or (separator != "\t" and all(" " in row[0] and row[1][:1] == " " for row in rows))
        ):
            continue
        if wanted and wanted.isdecimal():
            return Headless(separator, width, [int(wanted) - 1])
        words = [sum(len(cell.split()) for cell in column) / len(rows) for column in zip(*rows, strict=True)]
        texts = [number for number, mean in enumerate(words) if mean >= max(3, max(words) / 2)]
        numbered = any(cell.strip().isdecimal() for cell in rows[0])
        if texts and not wanted and (numbered or _is_prose(rows[0][texts[0]])):
            return Headless(separator, width, texts)
        return None
    alone = wanted == "1" or (not wanted and _is_prose(start.lstrip().partition("\n")[0]))
    return Headless("\t", 1, [0]) if alone else None


def _is_prose(cell: str) -> bool:
    """Unlike a heading."""
    return re.search(r"\S \S+ \S|[.!?]$", cell.strip()) is not None


def _rows(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    """Each row with its line. Between tabs a quotation mark is text, unless it closes a whole cell."""
    if separator == "\t":
        text = re.sub(r'(?m)(?<![^\t\n])"(?!(?:[^"\t]|"")*"(?:\t|\r?$))([^\t\r\n]*)', _quoted, text)
    csv.field_size_limit(tables.MAX_CELL)
    rows, line = csv.reader(io.StringIO(text, newline=""), delimiter=separator, strict=True), 1
    for cells in rows:
        if "".join(cells).strip():
            yield line, cells
        line = rows.line_num + 1


def _quoted(cell: re.Match[str]) -> str:
    return '"' + cell[0].replace('"', '""') + '"'


def choose(names: Iterable[str], wanted: str | None) -> str | None:
    present = set(map(plain, names))
    return next(
        (name for name in ([plain(wanted)] if wanted else pipeline.TEXT_FIELDS) if name in present), None
    )


def plain(name: str) -> str:
    """A column's name, from a line that was only split."""
    return tables.column_name(name.strip(' \r"\ufeff'))


def _read(file: CorpusFile, options: ReadOptions) -> tuple[pl.DataFrame, str]:
    wanted, encoding = options.text_column, options.encoding and pieces.codec(file.path, options.encoding)
    if files.suffix(file.path) == ".parquet":
        table = tables.read_table(file.path, required=())
        if column := choose(table.columns, wanted):
            return table.rename(lambda name: column if plain(name) == column else name), column
    elif column := column_in(start := opening(file.path, options.encoding), wanted):
        return tables.read_table(file.path, required=[column], encoding=encoding), column
    elif layout := headless(start, wanted):
        return _read_headless(file, layout, encoding)
    problem = f"no column is called {wanted or 'text'!r}."
    cure = "Name the one that holds the text with --text-column, or give its number if there is no header."
    raise in_file(file.path, None, f"{problem} {cure}")


def _read_headless(file: CorpusFile, layout: Headless, encoding: str | None) -> tuple[pl.DataFrame, str]:
    """The columns are called `column_1` and so on."""
    text, *others = (number + 1 for number in layout.texts)
    if others or not 1 <= text <= layout.width:
        problem = (
            f"the text may be in column {text} or {others[0]}" if others else f"there is no column {text}"
        )
        raise in_file(file.path, None, f"{problem}. Choose with --text-column, from 1 to {layout.width}.")
    rows: list[list[object]] = []
    try:
        for line, cells in _rows(files.read_text(file.path, encoding), layout.separator):
            # A row with too few or too many cells has lost its id, or has the separator in its text.
            end = max(text + len(cells) - layout.width, 0)
            whole = [*cells[: text - 1], layout.separator.join(cells[text - 1 : end]), *cells[end:]]
            alone = [" ".join(cells) if number == text else None for number in range(1, layout.width + 1)]
            rows.append([line, *(whole if len(cells) >= layout.width else alone)])
    except csv.Error as error:
        where = f"after line {rows[-1][0]}" if rows else "in the first row"
        raise in_file(
            file.path, None, f'{error}, {where}. Write a quote inside a quoted cell as "".'
        ) from error
    columns = {tables.LINE: pl.Int64} | {f"column_{n}": pl.String for n in range(1, layout.width + 1)}
    return pl.DataFrame(rows, columns, orient="row"), f"column_{text}"


def sample(file: CorpusFile, options: ReadOptions) -> str:
    if files.suffix(file.path) != ".parquet":
        return opening(file.path, options.encoding)
    table, column = _read(file, options)
    return "\n".join(_values(table[column].head(500)).list.join(" ").drop_nulls())[: 1 << 16]


def cut(file: CorpusFile, options: ReadOptions, size: int) -> Iterator[Piece]:
    """A piece is some rows, in Arrow's format. Its context is the name of their text column."""
    table, column = _read(file, options)
    lengths = _values(table[column]).list.join("").str.len_bytes().fill_null(0).cast(pl.Int64).to_numpy()
    starts = np.flatnonzero(np.diff((np.cumsum(lengths) - lengths) // size, prepend=-1))
    for start, end in pairwise([*starts.tolist(), table.height]):
        rows = table[start:end]
        fields = [
            _values(other).list.eval(pl.struct(name=pl.lit(other.name), value=pl.element())).fill_null([])
            for other in rows.drop(column, tables.LINE)
        ]
        records = rows.select(
            line=tables.LINE,
            text=_values(rows[column]).list.join("\n\n"),
            fields=pl.concat_list(fields) if fields else pl.lit([], pipeline.FIELDS),
        )
        records.write_ipc_stream(data := io.BytesIO())
        yield Piece(file, rows[tables.LINE][0], data.getvalue(), column.encode())


def _values(column: pl.Series) -> pl.Series:
    """Each cell as a list of strings. Binary and deeply nested data is no metadata."""
    inner = column.dtype.inner if isinstance(column.dtype, pl.List) else column.dtype
    if inner.is_nested() or inner in (pl.Binary, pl.Duration, pl.Object):
        column = pl.repeat(None, len(column), dtype=pl.String, eager=True).alias(column.name)
    if isinstance(column.dtype, pl.List):
        return column.cast(pl.List(pl.String))
    return column.to_frame().select(pl.concat_list(pl.first().cast(pl.String))).to_series()


def parse(shard: Sequence[Piece], options: ReadOptions) -> Batch:
    records = (
        pl.read_ipc_stream(piece.data).with_columns(source=pl.lit(piece.file.source)) for piece in shard
    )
    batch = pipeline.parse_records(pl.concat(records, how="vertical_relaxed"), options)
    return batch.assuming(shard, columns=[piece.context.decode() for piece in shard])
