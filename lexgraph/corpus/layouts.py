"""Which column of a vertical file is which, from a header or else from what the columns hold."""

import csv
import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from lexgraph.corpus import tagsets
from lexgraph.corpus.conll_lines import MAX_COLUMNS

TAG_LINE = r"^\s*<[/?!]?[A-Za-z_-][^\t]*>\s*$"
COMMENT = r"^(# [^\t]*|-DOCSTART-.*)$"

_SAMPLE = 400
_LINE_END = r"\r*\n|\r"
_FEWEST_UNMARKED = 5
"""How many lines it takes to know a vertical file that has neither tabs nor XML tags."""
_NAMES = {
    "form": "word|form|token|wordform",
    "lemma": "lemma|lempos|baseform|hw",
    "upos": "upos|upostag|ud_pos",
    "xpos": "xpos|xpostag|pos|tag|postag",
    "feats": "feats|features|morph|ud_feats",
    "id": "id|ref|n|ord|token_id",
    "head": "head|dephead|parent|head_id|head_token_id",
    "deprel": "deprel|dep|rel|dep_rel|func",
}
_RELATIONS = r"(?i)(root|[nc]subj\w*|[dip]?obj|det|[an]mod|advmod|obl|case|prep|punct|sb|oa|nk|mo)(:.*)?"
_DOCUMENTS = ("doc", "text", "document", "article", "file")

Column = Sequence[str]


class Layout(NamedTuple):
    columns: dict[str, int]
    separator: str
    breaks: str
    """What parts the sentences: `s` elements, `blank` lines, or only `punctuation`."""
    document: str
    """The name of the element that holds a document."""
    headings: list[str]
    """The header, if there is one, and the lines above it."""
    lempos: bool
    """Whether lemmas end in a letter for the part of speech, as `rain-n`."""
    offsets: bool
    """Whether heads are distances from the word."""


def guess(start: str, lang: str | None = None) -> Layout | None:
    """The layout of a file that starts so, if it has a word and a known tag on each line."""
    whole = re.split(_LINE_END, start.removeprefix("\ufeff").strip())
    whole = whole[: -1 if len(whole) > _SAMPLE else None]
    lines = [line for line in whole[: 3 * _SAMPLE] if line.strip() and not re.match(COMMENT, line)]
    lines = [line for line in lines if not re.match(TAG_LINE, line)][:_SAMPLE]
    separator = "\t" if 2 * sum("\t" in line for line in lines) > len(lines) else " "
    rows = [line.rstrip(" ").split(separator) for line in lines]
    width, regular = Counter(map(len, rows)).most_common(1)[0] if rows else (0, 0)
    if not 2 <= width <= (MAX_COLUMNS if separator == "\t" else 15) or regular < 0.6 * len(rows):
        return None
    elements = {name.lower() for name in re.findall(r"(?m)^[^\w\n<]*<(\w+)[\s>]", start)}
    # Any few lines of prose have a column of words that could pass for tags.
    may_be_prose = regular < max(_FEWEST_UNMARKED, width + 1, 0.8 * len(rows))
    if separator == " " and may_be_prose and not elements:
        return None
    top = _heading_rows(rows)
    declared = re.search(r"#vrt positional-attributes:(.*?)-->", start)
    named = _named(declared[1].split() if declared else rows[top - 1] if top else [])
    table = list(zip(*(map(str.strip, row) for row in rows[top:] if len(row) == width), strict=True))
    columns = _columns(table, {role: n for role, n in named.items() if n < len(table)}, lang)
    if "form" not in columns or not {"upos", "xpos"} & set(columns):
        return None
    if 2 * sum(" " in word for word in table[columns["form"]]) > len(rows):
        return None

    def share(role: str, pattern: str) -> float:
        return _share(table[columns[role]], pattern) if role in columns else 0

    return Layout(
        columns,
        separator,
        "s" if elements & {"s", "sentence"} else "blank" if _parted_by_blanks(whole) else "punctuation",
        next((name for name in _DOCUMENTS if name in elements), "doc"),
        [line.strip() for line in lines[:top]],
        lempos=share("lemma", ".+-[a-z]") > 0.9,
        offsets=share("head", r"[-+]\d+") > 0.25,
    )


def spreadsheet_separator(start: str) -> str | None:
    """The separator of a file that would be vertical if it had tabs and no quotes around its cells."""
    lines = re.split(_LINE_END, start.removeprefix("\ufeff"))[:_SAMPLE]
    for separator in "\t;,":
        with suppress(csv.Error):
            layout = guess("\n".join(map("\t".join, csv.reader(lines, delimiter=separator))))
            if layout and layout.separator == "\t" and len(lines) >= _FEWEST_UNMARKED:
                return separator
    return None


def _heading_rows(rows: Sequence[list[str]]) -> int:
    """How many rows a header takes up, with any title above it. A title has another number of cells."""
    filled = [sum(bool(cell.strip()) for cell in row) for row in rows[:10]]
    for number, cells in enumerate(filled):
        named = _named(rows[number])
        if "form" in named and len(named) > 1 and cells not in filled[:number]:
            return number + 1
    return 0


def _parted_by_blanks(lines: Sequence[str]) -> bool:
    """Blank lines part no sentences if they follow every word, or stray among the full stops."""
    gaps = {number for number, (a, b) in enumerate(pairwise(lines)) if a.strip() and not b.strip()}
    stops = {number for number, line in enumerate(lines[:-1]) if re.search(r"(?<!\S)[.!?](?!\S)", line)}
    usual = len(gaps) >= len(stops) or len(gaps & stops) > len(stops) / 10
    return usual and 0 < len(gaps) < sum(bool(line.strip()) for line in lines) / 1.2


def _named(names: Sequence[str]) -> dict[str, int]:
    return {
        role: number
        for number, name in reversed(list(enumerate(names)))
        for role, pattern in _NAMES.items()
        if re.fullmatch(pattern, name.strip("/ ").lower())
    }


def _share(column: Column, pattern: str) -> float:
    return sum(n for value, n in Counter(column).items() if re.fullmatch(pattern, value)) / len(column)


def _columns(table: Sequence[Column], named: dict[str, int], lang: str | None) -> dict[str, int]:
    found = dict(named)

    def free() -> list[int]:
        return [number for number in range(len(table)) if number not in found.values()]

    def take(role: str, fitting: list[int]) -> None:
        if fitting:
            found.setdefault(role, fitting[0])

    numbers = [n for n in free() if _share(table[n], r"[-+]?\d{1,9}") > 0.95]
    take("id", [n for n in numbers if _counts_up(table[n])])
    take("head", [n for n in numbers if n in free() and _share(table[n], "0|-1") > 0 and _varies(table[n])])
    take("deprel", [n for n in free() if _share(table[n], _RELATIONS) > 0.3 and not _tagset(table[n], lang)])
    take("feats", [n for n in free() if _share(table[n], r"[A-Z]\w+=.+") > 0.2])
    tags = {n: tagset for n in free() if (tagset := _tagset(table[n], lang))}
    take("upos", [n for n in tags if tags[n] == tagsets.UNIVERSAL])
    take("xpos", [n for n in tags if tags[n] != tagsets.UNIVERSAL])
    texts = [n for n in free() if n not in tags and n not in numbers]
    take("form", texts)
    if "form" in found:
        words = [word.lower() for word in table[found["form"]]]
        # Sketch Engine's `lc` column is only the word in lower case.
        alike = {n: _alike(words, table[n]) for n in texts if n in free() and list(table[n]) != words}
        take("lemma", sorted((n for n in alike if alike[n] > 0.4), key=lambda n: -round(alike[n], 1)))
    if "deprel" not in found:  # heads without labels give no relations, whereas the tags do
        found.pop("head", None)
    return found


def _tagset(column: Column, lang: str | None) -> str | None:
    counts = Counter(column)
    return tagsets.identify(counts, lang) if len(counts) <= 20 + len(column) / 2 else None


def _varies(column: Column) -> bool:
    return len(set(column)) > 1


def _counts_up(column: Column) -> bool:
    steps = [a.isdecimal() and b in (str(int(a[:9]) + 1), "1") for a, b in pairwise(column)]
    return _varies(column) and sum(steps) > 0.9 * len(steps)


def _alike(words: Column, lemmas: Column) -> float:
    return sum(a[:1] == b[:1].lower() for a, b in zip(words, lemmas, strict=True)) / len(words)
