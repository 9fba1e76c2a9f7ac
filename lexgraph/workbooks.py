"""Excel workbooks in which text stays text: no cell is run, and none is turned into a date or a number."""

from collections.abc import Collection, Mapping, Sequence
from datetime import datetime
from typing import IO, Any

import polars as pl
import polars.selectors as cs

from lexgraph import progress
from lexgraph.errors import LexgraphError

MAX_ROWS = 1_048_576
MAX_COLUMNS = 16_384
MAX_CELL = 32_767
"""In UTF-16 units, as Excel counts."""

WIDEST = 60
# The file must say when it was made. A fixed date keeps equal tables equal as files.
CREATED = datetime(2000, 1, 1)
TEXT = {"num_format": "@"}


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
    book = xlsxwriter.Workbook(stream, {"constant_memory": True, "use_zip64": True})
    book.set_properties({**(properties or {}), "created": CREATED})
    pages = [_add_sheet(book, name, part, widths or {}, hidden) for name, part in sheets.items()]
    if choices:
        _add_choices(book, pages[0], table, choices)
    book.close()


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


def _add_sheet(
    book: Any, name: str, table: pl.DataFrame, widths: Mapping[str, float], hidden: Collection[str]
) -> Any:
    page = book.add_worksheet(name)
    heading = book.add_format({"bold": True, "bottom": 1, "bg_color": "#EEEEEE"})
    # The text format also keeps what an editor types later from being run or converted.
    text, fraction = book.add_format(TEXT), book.add_format({"num_format": "0.00"})
    writers = []
    for number, column in enumerate(table):
        if column.dtype == pl.String:
            style, write = text, page.write_string
        elif column.dtype == pl.Boolean:
            style, write = None, page.write_boolean
        else:
            style, write = (fraction if column.dtype.is_float() else None), page.write_number
        width = widths.get(column.name) or _width(column)
        page.set_column(number, number, width, style, {"hidden": column.name in hidden})
        page.write_string(0, number, column.name, heading)
        writers.append(write)
    page.freeze_panes(1, 0)
    if table.width:
        page.autofilter(0, 0, table.height, table.width - 1)
    with progress.task("Writing the workbook", table.height) as advance:
        for row, values in enumerate(table.iter_rows(), 1):
            for number, value in enumerate(values):
                if value is not None:
                    writers[number](row, number, value)
            advance(1)
    return page


def _width(column: pl.Series) -> float:
    usual = column.str.len_chars().quantile(0.95) if column.dtype == pl.String else 8
    return min(WIDEST, max(len(column.name) + 3, usual or 0) + 1)  # the filter's button takes three


def _add_choices(book: Any, page: Any, table: pl.DataFrame, choices: Mapping[str, Sequence[str]]) -> None:
    """A list written into the rule itself may have only 255 characters, so the lists get a hidden sheet."""
    from xlsxwriter.utility import xl_range_abs

    lists = book.add_worksheet("Choices")
    lists.hide()
    for row, (name, values) in enumerate(choices.items()):
        for number, value in enumerate(values):
            lists.write_string(row, number, value)
        column = table.get_column_index(name)
        source = f"=Choices!{xl_range_abs(row, 0, row, len(values) - 1)}"
        rule = {"validate": "list", "source": source, "error_type": "warning"}
        page.data_validation(1, column, MAX_ROWS - 1, column, rule)
