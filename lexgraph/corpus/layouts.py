"""Which column of a vertical file is which, from a header or else from what the columns hold."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from lexgraph.corpus import tagsets
from lexgraph.corpus.conll_lines import MAX_COLUMNS

TAG_LINE = r"^\s*<[/?!]?[A-Za-z_-][^\t]*>\s*$"
COMMENT = r"^(# [^\t]*|-DOCSTART-.*)$"

_SAMPLE = 400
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
    header: str | None
    lempos: bool
    """Whether lemmas end in a letter for the part of speech, as `rain-n`."""
    offsets: bool
    """Whether heads are distances from the word."""


def guess(start: str, lang: str | None = None) -> Layout | None:
    """The layout of a file that starts so, if it has a word and a known tag on each line."""
    whole = start.removeprefix("\ufeff").strip().splitlines()
    whole = whole[: -1 if len(whole) > _SAMPLE else None]
    lines = [line for line in whole[: 3 * _SAMPLE] if line.strip() and not re.match(COMMENT, line)]
    lines = [line for line in lines if not re.match(TAG_LINE, line)][:_SAMPLE]
    separator = "\t" if 2 * sum("\t" in line for line in lines) > len(lines) else " "
    rows = [line.rstrip(" ").split(separator) for line in lines]
    width, regular = Counter(map(len, rows)).most_common(1)[0] if rows else (0, 0)
    if not 2 <= width <= (MAX_COLUMNS if separator == "\t" else 15) or regular < 0.6 * len(rows):
        return None
    header = lines[0].strip() if "form" in _named(rows[0]) and len(_named(rows[0])) > 1 else None
    declared = re.search(r"#vrt positional-attributes:(.*?)-->", start)
    named = _named(declared[1].split() if declared else rows[0] if header else [])
    table = list(zip(*(row for row in rows[bool(header) :] if len(row) == width), strict=True))
    columns = _columns(table, {role: n for role, n in named.items() if n < len(table)}, lang)
    if "form" not in columns or not {"upos", "xpos"} & set(columns):
        return None
    if 2 * sum(" " in word for word in table[columns["form"]]) > len(rows):
        return None

    def share(role: str, pattern: str) -> float:
        return _share(table[columns[role]], pattern) if role in columns else 0

    blanks = sum(not line.strip() for line in whole)
    marked = re.search(r"(?m)^\W*<(s|sentence)[\s>]", start)
    return Layout(
        columns,
        separator,
        "s" if marked else "blank" if 0 < blanks < len(whole) / 2.2 else "punctuation",
        next((name for name in _DOCUMENTS if re.search(rf"(?m)^\W*<{name}[\s>]", start)), "doc"),
        header,
        lempos=share("lemma", ".+-[a-z]") > 0.9,
        offsets=share("head", r"[-+]\d+") > 0.25,
    )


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
