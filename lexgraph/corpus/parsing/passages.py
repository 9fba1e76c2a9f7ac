"""Running text, divided into the passages that a parser takes one at a time."""

import re
from itertools import compress
from typing import NamedTuple

import numpy as np
import polars as pl

from lexgraph import languages
from lexgraph.corpus.parsing import line_ends
from lexgraph.corpus.parsing.plaintext import BREAK, PARAGRAPH, SPACE_AT_LINE_END
from lexgraph.linguistics.coded import Mask, Rows

MAX_PASSAGE = 5000
"""A longer one is divided, at the end of a sentence if there is one."""
MAX_WORD = 200
"""A longer run of characters is data, not a word. The tokeniser would take quadratic time over it."""

_STRETCH = re.compile(
    rf"(?:.{{1,{MAX_PASSAGE}}}$|.{{1,{MAX_PASSAGE}}}(?<=[^\W\d_]{{4}})[.!?][\"”’»)]? |.{{1,{MAX_PASSAGE}}} )"
)

_FORUM_AND_WIKI_MARKS = (
    r"(?i)\[\[(?:[^\]|]*\|)?([^\]]*)\]\]|'''([^']+)'''|"
    r"\[/?(?:[biu]|url|quote|color|size|font|spoiler)(?:=[^\]]*)?\]"
)

_TEXT = pl.col("text")


class Passages(NamedTuple):
    texts: list[str]
    lines: pl.DataFrame
    """The given lines that have text, each with its `passage` and its `offset` in the passages laid end to end."""

    def keeping(self, wanted: Mask) -> "Passages":
        lines = self.lines.filter(wanted[self.lines["passage"].to_numpy()])
        return Passages(list(compress(self.texts, wanted)), _placed(lines))

    def line_at(self, offsets: Rows) -> pl.DataFrame:
        return self.lines[np.searchsorted(self.lines["offset"].to_numpy(), offsets, side="right") - 1]


def _clean(text: pl.Expr) -> pl.Expr:
    return (
        text.str.replace_all(rf"(?-u:[!-~]){{{MAX_WORD},}}", " ")
        .str.replace_all(r"[\u200b\u2060\ufeff]", "")
        .str.replace_all("[\u2010\u2011]", "-")
        .str.replace_all(r" ?\[(\d{1,3}|citation needed)\]", "")  # footnote marks
        .str.replace_all(_FORUM_AND_WIKI_MARKS, "${1}${2}")
        .str.replace_all(r"[\s\p{Cc}]{2,}|[\s\p{Cc}--[ ]]", " ")
        .str.strip_chars()
        .str.replace(r"^(> ?)+|^[-=*_~\u00ad ]*$", "")  # quoted mail, and rules
        .str.replace(
            r"^[(\[]?\d+(?::\d+)+[)\]]? (\p{Lu})", "${1}"
        )  # a verse's number, or a transcript's time
    )


def _lines(texts: pl.DataFrame, lang: str) -> pl.DataFrame:
    """The lines that have text, each with its `number` in its row and whether it `ends` a passage."""
    heading = r"(?m)^#{1,6} +(.*?)[ #]*$"
    marked = _TEXT.fill_null("").str.replace_all(heading, f"{PARAGRAPH}${{1}}{PARAGRAPH}")
    ends_of_file = f"[\n{SPACE_AT_LINE_END}]"
    below = _TEXT.str.count_matches(ends_of_file).cast(pl.Int64)
    leading = _TEXT.str.extract(rf"^[ \t{SPACE_AT_LINE_END}]*", 0).str.count_matches(SPACE_AT_LINE_END)
    breaks = f"\n{BREAK}{PARAGRAPH}"
    apart = (_TEXT.shift(1, fill_value="") == "") | (_TEXT.shift(-1, fill_value="") == "")
    numbered = rf"^(?:[-–—] ?|(?i:{languages.load(lang).grammar.page}) )?\d{{1,4}}(?: ?[-–—])?$"
    page_number = _TEXT.str.contains(numbered) & apart & (pl.len().over("row") > 2)
    lines = (
        texts.with_row_index("row")
        .with_columns(marked.str.extract_all(f"[^{breaks}]*[{breaks}]|[^{breaks}]+"))
        .explode("text")
        .drop_nulls("text")
        .with_columns(
            _clean(_TEXT),
            number=(below.cum_sum() - below).over("row") + leading,
            paragraphs=_TEXT.str.ends_with(PARAGRAPH).shift(fill_value=False).cum_sum(),
        )
        .with_row_index("place")
        .filter(_TEXT != "", ~page_number)
    )
    lines = lines.with_columns(
        gap=(pl.col("place").shift(-1) - pl.col("place") - 1).fill_null(0),
        closed=pl.col("paragraphs").ne_missing(pl.col("paragraphs").shift(-1)),
    )
    return line_ends.with_ends(line_ends.without_numbers(lines), lang).drop(
        "place", "paragraphs", "gap", "closed"
    )


def last_break(data: bytes, lang: str) -> int:
    """Where to cut a block of a file: after its last whole passage, else sentence, else word."""
    start = max(len(data) - 4 * MAX_PASSAGE, 0)
    lines = data[start:].split(b"\n")
    judged = _lines(pl.DataFrame({"text": [data[start:].decode(errors="replace")]}), lang)
    # The first line and the last may be incomplete, and the decision needs both sides of a break.
    whole = judged.head(-2).filter("ends", pl.col("number").is_between(1, len(lines) - 2))
    if whole.height:
        return start + sum(len(line) + 1 for line in lines[: whole["number"][-1] + 1])
    for pattern in (rb"(?s).*[^\s.]{4}[.!?]\s", rb"(?s).*\s"):
        if match := re.compile(pattern).match(data, start):
            return match.end()
    return 0


def divide(texts: pl.DataFrame, lang: str) -> Passages:
    """The passages of a table's plain `text`s. Each line keeps its row's other columns."""
    lines = _lines(texts, lang)
    if (lines["text"].str.len_chars() > MAX_PASSAGE).any():
        stretches = pl.Series([_stretches(text) for text in lines["text"]])
        lines = lines.with_columns(text=stretches).explode("text")
    passage = pl.col("ends").shift(fill_value=True).cum_sum()
    part = (_TEXT.str.len_chars() + 1).cum_sum().over("passage") // MAX_PASSAGE
    lines = lines.with_columns(passage=passage).with_columns(passage=pl.struct("passage", part).rle_id())
    lines = line_ends.joined(lines.with_columns(ends=pl.col("passage").is_last_distinct()), lang)
    joined = lines.group_by("passage", maintain_order=True).agg(_TEXT.str.join())["text"].to_list()
    lines = lines.with_columns(length=_TEXT.str.len_chars().cast(pl.Int64)).drop("text", "ends", "row")
    return Passages(joined, _placed(lines))


def _placed(lines: pl.DataFrame) -> pl.DataFrame:
    return lines.with_columns(
        pl.col("passage").rle_id(), offset=pl.col("length").cum_sum() - pl.col("length")
    )


def _stretches(line: str) -> list[str]:
    found, at = [], 0
    while at < len(line):
        match = _STRETCH.match(line, at)
        end = match.end() if match else at + MAX_PASSAGE
        found.append(line[at:end].strip())
        at = end
    return found
