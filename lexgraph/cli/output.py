"""Printing: results go to standard output, everything else to standard error."""

from __future__ import annotations

import os
import re
import shlex
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from lexgraph.progress import Advance

if TYPE_CHECKING:
    import polars as pl


def plain(text: str) -> str:
    """Corpus text without the control characters that would steer a terminal."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "\N{REPLACEMENT CHARACTER}", text)


def quoted(argument: object) -> str:
    """An argument as it must be typed in a command that we suggest."""
    return subprocess.list2cmdline([str(argument)]) if os.name == "nt" else shlex.quote(str(argument))


def say(text: str) -> None:
    print(plain(text))


def note(message: str) -> None:
    print(plain(message), file=sys.stderr)


def show(table: pl.DataFrame, style: str = "table", *, indent: str = "") -> None:
    """Print a table as aligned columns, `tsv`, `csv` or `json`."""
    import polars as pl

    from lexgraph.io.tables import write_delimited

    if style == "json":
        print(table.write_json())
    elif style in ("tsv", "csv"):
        sys.stdout.flush()
        lists = [name for name, dtype in table.schema.items() if dtype == pl.List(pl.String)]
        write_delimited(
            table.with_columns(pl.col(lists).list.join(", ")),
            sys.stdout.buffer,
            "\t" if style == "tsv" else ",",
        )
    else:
        columns = []
        for column in table:
            cells = [plain(column.name), *map(_cell, column.to_list())]
            width = max(map(len, cells))
            columns.append([(str.rjust if column.dtype.is_numeric() else str.ljust)(c, width) for c in cells])
        for row in zip(*columns, strict=True):
            print(indent + "  ".join(row).rstrip())


def write(table: pl.DataFrame, path: str, rows: str) -> None:
    from lexgraph.io.tables import write_table

    write_table(table, path)
    note(f"{rows} written: {table.height:,}.")


def _cell(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.2f}"
    if isinstance(value, list):
        return ", ".join(map(_cell, value))
    return "" if value is None else plain(" ".join(str(value).split()))


@contextmanager
def progress_bar(description: str, total: float | None) -> Iterator[Advance]:
    """A bar that shows on a terminal while the work lasts."""
    if not sys.stderr.isatty():
        yield lambda amount: None
        return
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bars:
        bar = bars.add_task(escape(description), total=total)
        yield lambda amount: bars.advance(bar, amount)
