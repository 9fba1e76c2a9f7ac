"""Line-based files as tables that remember their line numbers."""

from pathlib import Path

import polars as pl

from lexgraph.errors import in_file
from lexgraph.io import files


def read_lines(path: Path, encoding: str | None) -> pl.DataFrame:
    """The `line` number and `text` of each line that is not blank."""
    text = files.read_text(path, encoding)
    text = text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")
    lines = pl.DataFrame({"text": text.split("\n")}).with_row_index("line", 1)
    return lines.with_columns(pl.col("text").str.strip_chars_end()).filter(pl.col("text") != "")


def require(lines: pl.DataFrame, good: pl.Expr, path: Path, message: str) -> None:
    """Refuse the file at the first line that is not good."""
    bad = lines.filter(~good.fill_null(False))
    if bad.height:
        raise in_file(path, bad["line"][0], message)
