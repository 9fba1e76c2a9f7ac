"""How a vertical file is laid out: its separator, header, sentences and documents."""

import csv
import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from lexgraph.corpus.formats import columns as roles
from lexgraph.corpus.formats.conll_lines import MAX_COLUMNS
from lexgraph.corpus.pieces import ReadOptions

TAG_LINE = r"^\s*<[/?!]?[A-Za-z_-][^\t]*>\s*$"
COMMENT = r"^(# [^\t]*|-DOCSTART-.*)$"
TEXT_MARKER = r"^(?:[^\t\n]*\t){0,2}(?:@@|##)(\d+)(?:\s|$)"
"""How COCA and the corpora that go with it open a text."""

_SAMPLE = 400
_LINE_END = r"\r*\n|\r"
_FEWEST_UNMARKED = 5
"""How many lines it takes to know a vertical file that has neither tabs nor XML tags."""
_DOCUMENTS = ("doc", "text", "document", "article", "file")
_CONTRIBUTIONS = ("speech", "u", "sp", "utterance", "turn", "post", "posting", "comment", "message")
_NO_DOCUMENTS = ("s", "sentence", "p", "paragraph", "seg", "corpus", "head", "g", "name", "ne", "hi")


class Layout(NamedTuple):
    columns: dict[str, int]
    width: int
    separator: str
    breaks: str
    """What parts the sentences: `s` elements, `blank` lines, a column of `numbers`, or only `punctuation`."""
    documents: list[str]
    """The name of the element that holds a document, and of any within it that has metadata of its own."""
    headings: list[str]
    """The header, if there is one, and the lines above it."""
    lempos: bool
    """Whether lemmas end in a letter for the part of speech, as `rain-n`."""
    offsets: bool
    """Whether heads are distances from the word."""
    rival: dict[str, int] | None
    """Another reading of the columns that is as likely."""

    @property
    def tagged(self) -> bool:
        return bool({"upos", "xpos"} & set(self.columns))


def guess(start: str, options: ReadOptions | None = None) -> Layout | None:
    """The layout of a file that starts so, if it has a word on each line. It may have no known tags."""
    whole = re.split(_LINE_END, start.removeprefix("\ufeff").strip("\r\n "))
    whole = whole[: -1 if len(whole) > _SAMPLE else None]
    no_word = re.compile("|".join([COMMENT, TAG_LINE, TEXT_MARKER]))
    lines = [line for line in whole[: 3 * _SAMPLE] if line.strip() and not no_word.match(line)][:_SAMPLE]
    separator = "\t" if 2 * sum("\t" in line for line in lines) > len(lines) else " "
    rows = [line.rstrip(" ").split(separator) for line in lines]
    width, regular = Counter(map(len, rows)).most_common(1)[0] if rows else (0, 0)
    if not 2 <= width <= (MAX_COLUMNS if separator == "\t" else 15) or regular < 0.6 * len(rows):
        return None
    elements = {name.lower() for name in re.findall(r"(?m)^[^\w\n<]*<(\w+)[\s>]", start)}
    # Any few lines of prose have a column of words that could pass for tags.
    may_be_prose = regular < max(_FEWEST_UNMARKED, width + 1, 0.8 * len(rows))
    if separator == " " and may_be_prose and not elements and not (options and options.columns):
        return None
    top = _heading_rows(rows)
    table = list(zip(*(map(str.strip, row) for row in rows[top:] if len(row) == width), strict=True))
    if options and options.columns:
        columns, rival = roles.stated(options.columns), None
    else:
        declared = re.search(r"#vrt positional-attributes:(.*?)-->", start)
        named = roles.named(declared[1].split() if declared else rows[top - 1] if top else [])
        columns, rival = roles.guess(table, {role: n for role, n in named.items() if n < len(table)}, options)
    if "form" not in columns:
        return None

    def share(role: str, pattern: str) -> float:
        return roles.share(table[columns[role]], pattern) if columns.get(role, width) < len(table) else 0

    if share("form", ".* .*") > 0.5:
        return None
    numbered = "sentence" in columns or 0 < share("id", r"\D*1") < 1
    if elements & {"s", "sentence"}:
        breaks = "s"
    else:
        breaks = "blank" if _parted_by_blanks(whole) else "numbers" if numbered else "punctuation"
    return Layout(
        columns,
        width,
        separator,
        breaks,
        _documents(start, elements),
        [line.strip() for line in lines[:top]],
        lempos=share("lemma", ".+-[a-z]") > 0.9,
        offsets=share("head", r"[-+]\d+") > 0.25,
        rival=rival,
    )


def _documents(start: str, elements: set[str]) -> list[str]:
    described = [name.lower() for name in re.findall(r"(?m)^[^\w\n<]*<(\w+) [^\t\n]*=", start)]
    outer = [name for name in _DOCUMENTS if name in elements][:1]
    inner = [name for name in _CONTRIBUTIONS if name in described][:1]
    first = re.match(r"\ufeff?\s*(?:<[?!][^>]*>\s*|<corpus[^>]*>\s*)*<(\w+) [^\t\n]*=", start)
    own = [first[1].lower()] if first and first[1].lower() not in _NO_DOCUMENTS else []
    return (outer or [name for name in own if name not in inner]) + inner or ["doc"]


def is_table_of_words(start: str) -> bool:
    """Whether it is no prose, be it for want of known tags that it is no corpus either."""
    lines = [line for line in re.split(_LINE_END, start)[:_SAMPLE] if line.strip()]
    lines = [line.strip() for line in lines if not re.match(f"{TAG_LINE}|{COMMENT}", line)]
    in_cells = sum("\t" in line and not re.search(r"\S+ \S+ \S+ \S", line) for line in lines)
    # With spaces between the columns, it shows in a lemma that is its word again, or in a lone full stop.
    again = sum(bool(re.fullmatch(r"(?i)(\d+ )?(\S+)( \S+)? \2( \S+)*", line)) for line in lines)
    widths = Counter(line.count(" ") for line in lines)
    stops = sum(bool(re.match(r"(\d+ )?[.,!?] \S", line)) for line in lines)
    regular = len(lines) >= _FEWEST_UNMARKED and max(widths.values()) >= 0.8 * len(lines) and min(widths) < 9
    return in_cells > max(0.6 * len(lines), 1) or (regular and again + 10 * stops > 0.4 * len(lines))


def spreadsheet_separator(start: str) -> str | None:
    """The separator of a file that would be vertical if it had tabs and no quotes around its cells."""
    lines = re.split(_LINE_END, start.removeprefix("\ufeff"))[:_SAMPLE]
    quoted = re.search(r'(?m)^\ufeff?"[^\t\n]+"\t|\t"[^\t\n]+"', start)
    for separator in "\t" if quoted else "" if start.count("\t") > len(lines) / 2 else ";,":
        with suppress(csv.Error):
            layout = guess("\n".join(map("\t".join, csv.reader(lines, delimiter=separator))))
            if layout and layout.tagged and layout.separator == "\t" and len(lines) >= _FEWEST_UNMARKED:
                return separator
    return None


def _heading_rows(rows: Sequence[list[str]]) -> int:
    """How many rows a header takes up, with any title above it. A title has another number of cells."""
    filled = [sum(bool(cell.strip()) for cell in row) for row in rows[:10]]
    for number, cells in enumerate(filled):
        named = roles.named(rows[number])
        if "form" in named and len(named) > 1 and cells not in filled[:number]:
            return number + 1
    return 0


def _parted_by_blanks(lines: Sequence[str]) -> bool:
    """Blank lines part no sentences if they follow every word, or stray among the full stops."""
    gaps = {number for number, (a, b) in enumerate(pairwise(lines)) if a.strip() and not b.strip()}
    stops = {number for number, line in enumerate(lines[:-1]) if re.search(r"(?<!\S)[.!?](?!\S)", line)}
    usual = len(gaps) >= len(stops) or len(gaps & stops) > len(stops) / 10
    return usual and 0 < len(gaps) < sum(bool(line.strip()) for line in lines) / 1.2
