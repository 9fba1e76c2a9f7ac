"""Finding the rows and columns of a list, which may have title rows, section headings, several tabs or no header."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path

import polars as pl

from lexgraph import languages, schema
from lexgraph.building.lists.analysis import Analyser
from lexgraph.building.lists.phrases import tidied
from lexgraph.errors import LexgraphError, in_file
from lexgraph.io import files, tables
from lexgraph.io.files import StrPath
from lexgraph.io.tables import nfc
from lexgraph.review.drafting import MAX_TEXT

Source = StrPath | pl.DataFrame

MOST_ROWS = 20_000
SAMPLE = 40
"""So many rows show which column has the phrases."""
LEAST_FIT = 0.3
"""The share of its cells that must look like phrases."""
LONGEST_ASIDE = 5
"""Beside a tab with a header, one of so few rows without any is a cover or a note."""

PHRASE, PART, EXAMPLE = "phrase", "part", "example"
OWN_COLUMNS = (*schema.KEY, "wording", "preposition", "lf", "base_sense", "collocate_sense")
"""Those of lexgraph's own tables that say something about a pair."""
OF_LABEL = ("kind", "confidence", "reason", "lf_by")
_COMPUTED = {
    *schema.COLLOCATIONS,
    *schema.REVIEW,
    *("base_sense_gloss", "collocate_sense_gloss", "sense_group_name", "collocate_group_name"),
    *("headword", "pos", "gloss", "meaning", "source_1", "source_2", "source_3"),
} - {*OWN_COLUMNS, *OF_LABEL, "note"}
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f]")
_SYNONYMS = {"lexical_function": "lf", "function": "lf", "collocator": "collocate"}


@dataclass
class Row:
    place: str
    phrase: str = ""
    cells: dict[str, str] = field(default_factory=dict)
    """Those of `OWN_COLUMNS` and `OF_LABEL`."""
    examples: list[str] = field(default_factory=list)
    fields: dict[str, str] = field(default_factory=dict)


class Table:
    def __init__(self, source: Source, analyser: Analyser, column: str | None, encoding: str | None) -> None:
        self.analyser, self.column, self.lang = analyser, column, analyser.language.code
        self.name = "a table" if isinstance(source, pl.DataFrame) else files.legible(Path(source).name)
        self._source = self.name if isinstance(source, pl.DataFrame) else source
        self.rows: list[Row] = []
        self.notes: list[str] = []
        """Says what was not read, or had to be guessed."""
        self._roles = _roles(self.lang)
        tabs = list(tables.grids(source, self._is_header, encoding=encoding, most=MOST_ROWS))
        self._several = len(tabs) > 1
        self._has_header = any(self._header_at(rows) >= 0 for _, rows in tabs)
        read = {tab: found for tab, rows in tabs if (found := list(self._read(tab, rows)))}
        for tab, rows_read in read.items():
            for row in rows_read if len(read) > 1 else ():
                row.fields.setdefault("tab", tab)
            self.rows += rows_read
        if not self.rows:
            cure = "Name its column of phrases with --column, and check --lang."
            problem = (
                f"no column is called {column!r}.{_did_you_mean(column, tabs)}"
                if column
                else f"no phrases in {self.lang} were found. {cure}"
            )
            raise self.refusal(problem)
        if not isinstance(source, pl.DataFrame) and tables.has_comments(source):
            self.notes.append("Comments on cells were not read. Put them in a column.")

    def refusal(self, problem: str) -> LexgraphError:
        return in_file(self._source, None, problem)

    def _role(self, heading: str) -> str | None:
        """*Examples*, *Example 2* and *Example sentence (from the book)* are all examples."""
        name = nfc(heading).lower().strip(" :*")
        if self.column is not None and name == nfc(self.column).lower():
            return PHRASE
        if (own := _SYNONYMS.get(plain := tables.column_name(name), plain)) in (*OWN_COLUMNS, *OF_LABEL):
            return own
        words = re.findall(r"[^\W\d_][\w.-]*", re.sub(r"\(.*|_", " ", name))
        found = [self._roles.get(word) or self._roles.get(word.removesuffix("s")) for word in words]
        if len(words) > 3 or not words or (found[0] is None and found[-1] is None):
            return None
        # Spanish phrase, English meaning, phrase type
        order = ("other", "foreign", EXAMPLE, schema.DEFINITION, "section", PHRASE, "language", PART)
        return next(role for role in order if role in found)

    def _is_header(self, cells: Sequence[str]) -> bool:
        names = [nfc(cell).lower().strip(" :*") for cell in cells if cell.strip()]
        if self.column is not None:
            return nfc(self.column).lower() in names
        if len(names) == 1:  # a title or a phrase may have a heading's word in it
            return PHRASE in (self._roles.get(names[0]), self._roles.get(names[0].removesuffix("s")))
        known = [name for name in names if self._role(name) and not re.search(r"\d", name)]
        return bool(known) and (len(known) > 1 or known[0].removesuffix("s") in self._roles)

    def _header_at(self, rows: list[tables.Row]) -> int:
        opening = enumerate(rows[: tables.HEADER_WITHIN])
        return next((at for at, row in opening if self._is_header(row.cells)), -1)

    def _read(self, tab: str, rows: list[tables.Row]) -> Iterator[Row]:
        where = f"tab {tab!r}, " * self._several
        start = self._header_at(rows)
        headed = start >= 0
        header, body = rows[start].cells if headed else [], rows[start + 1 :]
        width = max(len(row.cells) for row in rows)
        names = _distinct([nfc(cell) for cell in header] + [""] * (width - len(header)))
        roles = [self._role(name) for name in names[: len(header)]] + [None] * (width - len(header))
        if "stamp" in map(str.lower, names):
            raise self.refusal("this is a review sheet. Save its changes with: lexgraph review import")
        is_aside = not headed and (self.column or (self._has_header and len(rows) <= LONGEST_ASIDE))
        if is_aside or not self._choose_phrases(names, roles, body, where):
            self.notes.append(f"The tab {tab!r} was not read, since it has no column of phrases.")
            return
        if {"base", "collocate"} <= set(roles) and {"confidence", "log_likelihood"} & set(names):
            computed = [
                name for name in names if name in _COMPUTED or (name == "definition" and "gloss" in names)
            ]
            roles = ["unread" if name in computed else role for name, role in zip(names, roles, strict=True)]
        else:
            roles = [None if role in OF_LABEL else role for role in roles]
        if start > 0:
            self.notes.append(f"What stands above the header in {where}line {rows[start].line} was not read.")
        sections: dict[str, str] = {}
        for line, cells, _ in body:
            filled = [cell.strip() for cell in cells if cell.strip()]
            if len(filled) == 1 and (heading := self._section(filled[0])):
                sections |= heading
            elif filled != [cell.strip() for cell in header if cell.strip()]:
                if max(map(len, filled)) > MAX_TEXT:
                    raise in_file(
                        self._source, line, f"a cell has more than {MAX_TEXT:,} characters. Shorten it."
                    )
                row = _row(f"{where}line {line}", names, roles, [_CONTROL.sub(" ", cell) for cell in cells])
                row.fields |= {name: value for name, value in sections.items() if name not in row.fields}
                yield row

    def _section(self, text: str) -> dict[str, str]:
        """*Unit 3: Weather* holds for the rows below it."""
        found = re.fullmatch(r"[\W_]*(\w+?)\s*(\d.*?|:.*?)[\s=*_-]*", nfc(text))
        if found and self._roles.get(found[1].lower()) == "section":
            return {found[1].capitalize(): found[2].strip(": ")}
        return {}

    def _choose_phrases(
        self, names: list[str], roles: list[str | None], body: list[tables.Row], where: str
    ) -> bool:
        """Leave the role `PHRASE` to the columns that make the phrase. Whether the tab has any pairs."""
        chosen = [
            at for at, name in enumerate(names) if self.column and name.lower() == nfc(self.column).lower()
        ]
        if not chosen and {"base", "collocate"} <= set(roles):
            chosen = [at for at, role in enumerate(roles) if role in ("wording", PHRASE)][:1]
        elif not chosen:
            named = [at for at, role in enumerate(roles) if role in (PHRASE, "wording", "language")]
            others = [at for at, role in enumerate(roles) if role in (None, "collocate", "foreign")]
            if not named and roles.count(PART) > 1:
                chosen = [at for at, role in enumerate(roles) if role == PART]
            elif len(named) == 1 and roles[named[0]] != "language":
                chosen = named
            elif (best := self._likeliest_column(named or others, names, body, where)) is not None:
                chosen = [best]
            else:
                return False
        for at, role in enumerate(roles):
            roles[at] = PHRASE if at in chosen else None if role in (PHRASE, "wording") else role
        return True

    def _likeliest_column(
        self, columns: list[int], names: list[str], body: list[tables.Row], where: str
    ) -> int | None:
        """The one whose cells look most like phrases, if any do."""
        fits = {at: self._fit([row.cells[at] for row in body if at < len(row.cells)]) for at in columns}
        best = max(fits, key=lambda at: round(fits[at], 1), default=None)
        if best is None or fits[best] < LEAST_FIT:
            return None
        if len(fits) > 1:
            self.notes.append(f"The phrases were taken from {where}{names[best]!r}. --column names another.")
        return best

    def _fit(self, cells: list[str]) -> float:
        """The share of a column's cells that are short phrases of known words."""
        filled = [cell for cell in cells if cell.strip()]
        texts = [tidied(cell[:200], self.lang).text for cell in filled[:: max(len(filled) // SAMPLE, 1)]]
        self.analyser.prepare(texts)
        short = [text for text in texts if len(text.split()) < 7 and self.analyser.analyse(text)]
        known = sum(not self.analyser.unknown(text.lower()) for text in short)
        return known / max(len(texts), 1) * min(2 * len(filled) / max(len(cells), 1), 1)


def _did_you_mean(column: str, tabs: list[tuple[str, list[tables.Row]]]) -> str:
    cells = [cell[:80] for _, rows in tabs for row in rows[: tables.HEADER_WITHIN] for cell in row.cells]
    return "".join(f" Did you mean {name!r}?" for name in get_close_matches(column, cells, 1))


def _row(place: str, names: list[str], roles: list[str | None], cells: list[str]) -> Row:
    row = Row(place)
    for name, role, cell in zip(names, roles, cells, strict=False):
        if not (text := nfc(cell)) or role == "unread":
            continue
        lines = list(filter(None, map(nfc, cell.splitlines())))
        if role == PHRASE:
            row.phrase = f"{row.phrase} {'; '.join(lines)}".strip()
        elif role == EXAMPLE:
            # A line that goes on in lower case is the same sentence.
            row.examples += [nfc(each) for each in re.split(r"(?<=[.!?”\"])\s*\n", cell) if each.strip()]
        elif role in (*OWN_COLUMNS, *OF_LABEL) and role not in row.cells:
            row.cells[role] = text
        else:
            defines = role == schema.DEFINITION and schema.DEFINITION not in row.fields
            row.fields[schema.DEFINITION if defines else name] = text
    return row


def _distinct(headings: list[str]) -> list[str]:
    seen: Counter[str] = Counter()

    def names() -> Iterator[str]:
        for number, heading in enumerate(headings, 1):
            name = heading.strip(" :") or f"column {number}"
            seen[name.lower()] += 1
            yield name if seen[name.lower()] == 1 else f"{name} {seen[name.lower()]}"

    return list(names())


def _roles(lang: str) -> dict[str, str]:
    """Teachers head their columns in any language. A column named after another than the list's is `foreign`."""
    return {
        word: "foreign" if role == "language" and code != lang else role
        for code in reversed(languages.having("phrases.toml"))
        for role, words in languages.load(code).phrases.columns.items()
        for word in words
    }
