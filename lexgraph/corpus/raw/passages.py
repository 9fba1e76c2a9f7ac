"""Running text, divided into the passages that a parser takes one at a time.

A line break ends a passage unless it looks like the wrapping of a paragraph. That is judged from the two
lines alone, so headlines, one sentence to a line and wrapped prose can all stand in one file.
"""

import re
from typing import NamedTuple

import numpy as np
import polars as pl

from lexgraph.corpus.batch import Rows

MAX_PASSAGE = 5000
"""A longer one is divided, at the end of a sentence if there is one."""
MAX_WORD = 200
"""A longer run of characters is data, not a word. The tokeniser would take quadratic time over it."""

_WIDEST_WRAP = 130
_CLOSERS = "\"'”’“»«)\\] "
_ABBREVIATION = r"(^|[\s(])(\p{Lu}\p{Ll}?|Mrs|Prof|Sra|Mme|Gen|Sen|Rep|Gov|\pL+\.\pL|\d\d?|vs|bzw|ca)\.$"
_STRETCH = re.compile(
    rf"(?:.{{1,{MAX_PASSAGE}}}$|.{{1,{MAX_PASSAGE}}}(?<=[^\W\d_]{{4}})[.!?][\"”’»)]? |.{{1,{MAX_PASSAGE}}} )"
)

_TEXT = pl.col("text")


class Passages(NamedTuple):
    texts: list[str]
    lines: pl.DataFrame
    """The given lines that have text, each with its `offset` in the passages laid end to end."""

    def line_at(self, offsets: Rows) -> pl.DataFrame:
        return self.lines[np.searchsorted(self.lines["offset"].to_numpy(), offsets, side="right") - 1]


def _clean(text: pl.Expr) -> pl.Expr:
    return (
        text.str.replace_all(r"[\u00ad\u200b\u2060\ufeff]|\x1b\[[\d;]*m", "")
        .str.replace_all(r" ?\[(\d{1,3}|citation needed)\]", "")  # footnote marks
        .str.normalize("NFC")
        .str.replace_many(["ﬀ", "ﬁ", "ﬂ", "ﬃ", "ﬄ"], ["ff", "fi", "fl", "ffi", "ffl"])
        .str.replace_all(r"[\s\p{Cc}]{2,}|[\s\p{Cc}--[ ]]", " ")
        .str.strip_chars()
    )


def _ends_passage() -> pl.Expr:
    following = _TEXT.shift(-1).fill_null("")
    width, next_width = _TEXT.str.len_chars(), following.str.len_chars()
    stop = _TEXT.str.contains(f"[.!?…][{_CLOSERS}]*$") & ~_TEXT.str.contains(_ABBREVIATION)
    item = following.str.contains(r"^([•*·–—-]|\d\d?[.)]) ")
    # If the next word would have fitted easily, the line was not wrapped.
    short = width + following.str.find(" |$") + 10 < next_width
    heading = ~_TEXT.str.contains(r"\p{Ll}") & following.str.contains(r"\p{Ll}")
    fresh = following.str.contains(r"^\W*[\p{Lu}\d]") & ~_TEXT.str.contains("[,;]$") & (short | heading)
    return (next_width == 0) | (width == 0) | (width > _WIDEST_WRAP) | stop | item | fresh


def last_break(data: bytes) -> int:
    """Where to cut a block of a file: after its last whole passage, else sentence, else word."""
    start = max(len(data) - 4 * MAX_PASSAGE, 0)
    lines = data[start:].split(b"\n")
    table = pl.DataFrame({"text": [line.decode(errors="replace") for line in lines]})
    ends = table.select(_clean(_TEXT)).select(_ends_passage()).to_series().to_numpy()
    # The first line and the last may be incomplete, and the decision needs both sides of a break.
    if len(found := np.flatnonzero(ends[1:-2])):
        return start + sum(len(line) + 1 for line in lines[: found[-1] + 2])
    for pattern in (rb"(?s).*[^\s.]{4}[.!?]\s", rb"(?s).*\s"):
        if match := re.compile(pattern).match(data, start):
            return match.end()
    return 0


def divide(texts: pl.DataFrame) -> Passages:
    """The passages of a table's `text`s. Each line keeps its row's other columns, and gets its `number`."""
    lines = (
        texts.with_row_index("row")
        .with_columns(_TEXT.fill_null("").str.replace_all("\r+\n|[\r\u2028\u2029]", "\n").str.split("\n"))
        .with_columns(number=pl.int_ranges(_TEXT.list.len()))
        .explode("text", "number")
        .with_columns(_clean(_TEXT.str.replace_all(rf"(?-u:[!-~]){{{MAX_WORD},}}", " ")))
        .with_columns(ends=_ends_passage() | pl.col("row").ne_missing(pl.col("row").shift(-1)))
        .filter(_TEXT != "")
    )
    if (lines["text"].str.len_chars() > MAX_PASSAGE).any():
        stretches = pl.Series([_stretches(text) for text in lines["text"]])
        lines = lines.with_columns(text=stretches).explode("text")
    passage = pl.col("ends").shift(fill_value=True).cum_sum()
    part = (_TEXT.str.len_chars() + 1).cum_sum().over("passage") // MAX_PASSAGE
    lines = lines.with_columns(passage=passage).with_columns(passage=pl.struct("passage", part).rle_id())
    last = pl.col("passage").ne_missing(pl.col("passage").shift(-1))
    hyphenated = _TEXT.str.contains(r"\p{Ll}-$") & _TEXT.shift(-1).str.contains(r"^\p{Ll}")
    hyphenated &= ~_TEXT.shift(-1).str.contains(r"^(and|or|und|oder|bzw|sowie)\b")
    lines = lines.with_columns(
        text=pl.when(last).then(_TEXT).when(hyphenated).then(_TEXT.str.head(-1)).otherwise(_TEXT + " ")
    )
    joined = lines.group_by("passage", maintain_order=True).agg(_TEXT.str.join())["text"].to_list()
    offset = _TEXT.str.len_chars().cast(pl.Int64).cum_sum().shift(fill_value=0)
    return Passages(joined, lines.with_columns(offset=offset).drop("text", "ends", "passage", "row"))


def _stretches(line: str) -> list[str]:
    found, at = [], 0
    while at < len(line):
        match = _STRETCH.match(line, at)
        end = match.end() if match else at + MAX_PASSAGE
        found.append(line[at:end].strip())
        at = end
    return found
