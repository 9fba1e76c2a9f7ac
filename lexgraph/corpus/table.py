"""CSV, TSV and Parquet: a document in each row, whose other columns are its metadata."""

import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

import numpy as np
import polars as pl

from lexgraph import files, tables
from lexgraph.corpus.batch import Batch
from lexgraph.corpus.discover import opening
from lexgraph.corpus.pieces import CorpusFile, Piece, ReadOptions
from lexgraph.corpus.raw import parsing
from lexgraph.errors import in_file

stamp = parsing.stamp


def recognise(start: str) -> bool:
    """Whether the first line is a header, not prose, and names a column of text."""
    cells = re.split(r"[\t,;|]", re.split("[\r\n]", start)[0].strip())
    header = len(cells) > 1 and all(len(cell) < 40 and not cell.startswith(" ") for cell in cells)
    return header and choose(cells, None) is not None


def column_in(start: str, wanted: str | None) -> str | None:
    """The text column that the first lines of a delimited file name."""
    return choose(re.split(r"[\t,;|\n]", "\n".join(start.splitlines()[: tables.HEADER_WITHIN])), wanted)


def choose(names: Iterable[str], wanted: str | None) -> str | None:
    present = set(map(plain, names))
    return next(
        (name for name in ([plain(wanted)] if wanted else parsing.TEXT_FIELDS) if name in present), None
    )


def plain(name: str) -> str:
    """A column's name as `read_table` matches it."""
    return re.sub(r"[\s-]+", "_", name.strip(' \r"\ufeff').lower())


def _read(file: CorpusFile, options: ReadOptions) -> tuple[pl.DataFrame, str]:
    if files.suffix(file.path) == ".parquet":
        table = tables.read_table(file.path, required=())
        if column := choose(table.columns, options.text_column):
            return table.rename(lambda name: column if plain(name) == column else name), column
    elif column := column_in(opening(file.path, options.encoding), options.text_column):
        return tables.read_table(file.path, required=[column], encoding=options.encoding), column
    problem = f"no column is called {options.text_column or 'text'!r}."
    raise in_file(file.path, None, f"{problem} Name the one that holds the text with --text-column.")


def sample(file: CorpusFile, options: ReadOptions) -> str:
    if files.suffix(file.path) != ".parquet":
        return opening(file.path, options.encoding)
    table, column = _read(file, options)
    return "\n".join(_values(table[column].head(500)).list.join(" ").drop_nulls())[: 1 << 16]


def cut(file: CorpusFile, options: ReadOptions, size: int) -> Iterator[Piece]:
    """A piece is some rows, in Arrow's format."""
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
            fields=pl.concat_list(fields) if fields else pl.lit([], parsing.FIELDS),
        )
        records.write_ipc_stream(data := io.BytesIO())
        yield Piece(file, rows[tables.LINE][0], data.getvalue())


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
    return parsing.parse_records(pl.concat(records, how="vertical_relaxed"), options)
