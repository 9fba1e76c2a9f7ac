"""Excel workbooks in which text stays text: no cell is run, and none is turned into a date or a number."""

import io
import re
import shutil
import tempfile
from collections.abc import Collection, Iterator, Mapping, Sequence
from datetime import datetime
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZipFile

import polars as pl
import polars.selectors as cs

from lexgraph import progress
from lexgraph.errors import LexgraphError

MAX_ROWS = 1_048_576
MAX_COLUMNS = 16_384
MAX_CELL = 32_767
"""In UTF-16 units, as Excel counts."""

CHOICES_TAB = "Choices"
WIDEST = 60
# The file must say when it was made. A fixed date keeps equal tables equal as files.
CREATED = datetime(2000, 1, 1)
FORMATS = {
    "heading": {"bold": True, "bottom": 1, "bg_color": "#EEEEEE"},
    "String": {"num_format": "@"},  # which also keeps what an editor types from being run or converted
    "Float64": {"num_format": "0.00"},
}
CELLS_AT_ONCE = 200_000
ESCAPES = {"&": "&amp;", "<": "&lt;", ">": "&gt;"} | {
    chr(code): f"_x{code:04X}_" for code in (*range(32), 0xFFFE, 0xFFFF) if chr(code) not in "\t\n"
}


def write_xlsx(
    table: pl.DataFrame,
    stream: IO[bytes],
    *,
    sheet: str = "Collocations",
    widths: Mapping[str, float] | None = None,
    choices: Mapping[str, Sequence[str]] | None = None,
    hidden: Collection[str] = (),
    properties: Mapping[str, str] | None = None,
    others: Mapping[str, pl.DataFrame] | None = None,
) -> None:
    """Write a table as a workbook's first sheet, under a frozen header with filters.

    A column is as wide as most of its content unless `widths` says otherwise, in characters. `choices` gives
    a column a drop-down list, and warns of any other value. `properties` are the document's (title, author,
    comments), and `others` are further sheets by name.
    """
    import xlsxwriter

    sheets = {name: _cells(part) for name, part in {sheet: table, **(others or {})}.items()}
    # xlsxwriter lays the workbook out. It takes each cell through Python, so the rows are put in afterwards.
    layout = io.BytesIO()
    with xlsxwriter.Workbook(layout, {"in_memory": True}) as book:
        book.set_properties({**(properties or {}), "created": CREATED})
        formats = {name: book.add_format(style) for name, style in FORMATS.items()}
        rows = {}
        for number, (name, part) in enumerate(sheets.items(), 1):
            styles = _lay_out(book.add_worksheet(name), part, formats, widths or {}, hidden)
            rows[f"xl/worksheets/sheet{number}.xml"] = part, styles
        if choices:
            _add_choices(book, book.worksheets()[0], table, choices)
    with tempfile.TemporaryFile() as packed:  # a zip file is finished by seeking, which a pipe cannot
        with ZipFile(layout) as source, ZipFile(packed, "w", ZIP_DEFLATED, compresslevel=1) as target:
            for name in source.namelist():
                content = source.read(name)
                large = name in rows and _may_be_large(rows[name][0])
                with target.open(name, "w", force_zip64=large) as member:
                    member.writelines(_filled(content, *rows[name]) if name in rows else [content])
        packed.seek(0)
        shutil.copyfileobj(packed, stream)


def _may_be_large(table: pl.DataFrame) -> bool:
    """Whether a sheet could pass 2 GB. Some spreadsheets cannot open ZIP64, so smaller ones do without."""
    return table.height * table.width * 100 + table.estimated_size() * 2 >= 2**31


def _cells(table: pl.DataFrame) -> pl.DataFrame:
    """The table as numbers, truth values and text, if Excel can hold it."""
    cure = "Choose fewer, or write TSV."
    if table.height >= MAX_ROWS:
        raise LexgraphError(f"{table.height:,} rows are more than Excel's {MAX_ROWS - 1:,}. {cure}")
    if table.width > MAX_COLUMNS:
        raise LexgraphError(f"{table.width:,} columns are more than Excel's {MAX_COLUMNS:,}. {cure}")
    table = table.with_columns((~cs.numeric() & ~cs.boolean()).cast(pl.String))
    for column in table.select(cs.string()):
        units = column.str.len_chars() + column.str.count_matches(r"[\x{10000}-\x{10FFFF}]")
        if (units > MAX_CELL).any():
            place = f"Row {(units > MAX_CELL).arg_true()[0] + 2} of the column {column.name!r}"
            raise LexgraphError(f"{place} is longer than Excel's {MAX_CELL:,} characters. Write TSV.")
    # Excel has no infinity and no NaN.
    return table.with_columns(pl.when(cs.float().is_finite()).then(cs.float()).name.keep())


def _lay_out(
    page: Any,
    table: pl.DataFrame,
    formats: Mapping[str, Any],
    widths: Mapping[str, float],
    hidden: Collection[str],
) -> list[Any]:
    """Give a sheet its header, and return each column's style."""
    styles = [formats.get(str(dtype)) for dtype in table.dtypes]
    for number, (column, style) in enumerate(zip(table, styles, strict=True)):
        width = widths.get(column.name) or _width(column)
        page.set_column(number, number, width, style, {"hidden": column.name in hidden})
        page.write_string(0, number, column.name, formats["heading"])
    page.freeze_panes(1, 0)
    if table.width:
        page.autofilter(0, 0, table.height, table.width - 1)
    return styles


def _filled(sheet: bytes, table: pl.DataFrame, styles: Sequence[Any]) -> Iterator[bytes]:
    """A sheet's XML with the table's rows after its header."""
    from xlsxwriter.utility import xl_col_to_name

    head, end, tail = sheet.partition(b"</sheetData>")
    corner = f"{xl_col_to_name(max(table.width - 1, 0))}{table.height + 1}"
    yield re.sub(b'<dimension ref="[^"]*"', f'<dimension ref="A1:{corner}"'.encode(), head, count=1)
    step = CELLS_AT_ONCE // max(table.width, 1)
    with progress.task("Writing the workbook", table.height) as advance:
        for start in range(0, table.height, step):
            part = table.slice(start, step)
            row = pl.lit(pl.int_range(start + 2, start + 2 + part.height, eager=True).cast(pl.String))
            cells = (
                pl.concat_str(pl.lit(f'<c r="{xl_col_to_name(number)}'), row, *_cell(number, dtype, style))
                for number, (dtype, style) in enumerate(zip(table.dtypes, styles, strict=True))
            )
            line = pl.concat_str(
                pl.lit('<row r="'), row, pl.lit('">'), *cells, pl.lit("</row>"), ignore_nulls=True
            )
            yield part.select(line.str.join()).item().encode()
            advance(part.height)
    yield end + tail


def _cell(number: int, dtype: pl.DataType, style: Any) -> tuple[pl.Expr, ...]:
    """What follows a cell's address; null for an empty cell."""
    value, opening = pl.nth(number), f'" s="{style.xf_index if style else 0}"'
    if dtype == pl.String:
        # Excel writes a control character as _x0007_, so text that looks like that is escaped first.
        value = value.str.replace_all("_(x[0-9a-fA-F]{4})", "_x005F_${1}").str.replace_many(ESCAPES)
        return pl.lit(f'{opening} t="inlineStr"><is><t xml:space="preserve">'), value, pl.lit("</t></is></c>")
    if dtype == pl.Boolean:
        value, opening = value.cast(pl.Int8), f'{opening} t="b"'
    return pl.lit(f"{opening}><v>"), value.cast(pl.String), pl.lit("</v></c>")


def _width(column: pl.Series) -> float:
    usual = column.str.len_chars().quantile(0.95) if column.dtype == pl.String else 8
    return min(WIDEST, max(len(column.name) + 3, usual or 0) + 1)  # the filter's button takes three


def _add_choices(book: Any, page: Any, table: pl.DataFrame, choices: Mapping[str, Sequence[str]]) -> None:
    """A list written into the rule itself may have only 255 characters, so the lists get a hidden sheet."""
    from xlsxwriter.utility import xl_range_abs

    lists = book.add_worksheet(CHOICES_TAB)
    lists.hide()
    for row, (name, values) in enumerate(choices.items()):
        for number, value in enumerate(values):
            lists.write_string(row, number, value)
        column = table.get_column_index(name)
        source = f"={CHOICES_TAB}!{xl_range_abs(row, 0, row, len(values) - 1)}"
        rule = {"validate": "list", "source": source, "error_type": "warning"}
        page.data_validation(1, column, MAX_ROWS - 1, column, rule)
