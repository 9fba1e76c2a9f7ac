"""What a review sheet holds, before a lexicon is consulted."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import polars as pl

from lexgraph import schema
from lexgraph.errors import LexgraphError, in_file
from lexgraph.io import tables
from lexgraph.io.files import StrPath
from lexgraph.io.workbooks import CHOICES_TAB
from lexgraph.lexicon import keys
from lexgraph.linguistics.relations import UNORDERED
from lexgraph.messages import some
from lexgraph.review import additions, stamps
from lexgraph.review.stamps import DEFINITIONS, EDITABLE, FIGURES, Stamp

COLUMNS = (
    *("relation", "base", "marker", "collocate", "wording", "preposition", "status", "lf", "note"),
    *(*FIGURES, "example", "sense_group_name", "collocate_group_name"),
    *("base_sense", "base_definition", "collocate_sense", "collocate_definition", *schema.PLACEMENT),
    *("base_pos", "collocate_pos", "id", "stamp"),
)
READ = (*COLUMNS, "third")
"""An editor adds the last to write a phrase. An exported one is known by its id."""
GROUP_NAMES = {f"{name}_name": name for name in schema.PLACEMENT}
TEXTS = ("base", "marker", "collocate", "wording", "note", "example", *GROUP_NAMES, *DEFINITIONS)
CONVERTED = (
    r"(?i)^'*(true|false|wahr|falsch|vrai|faux|verdadero|falso|[(.$€£]?\d.{0,20}|\pL{3,9}\.?[ /-]\d+)$"
)
"""What a spreadsheet would turn into a date, a number or a truth value when it opens a CSV file."""

PROBLEMS_SHOWN = 20
PLACES_SHOWN = 5

_OTHER_WORDS = (
    "the words are not those of the id: the columns base, marker, collocate and relation cannot be changed."
    " Restore them, and add the other pair in a new row, without id and stamp."
)
_SEVERAL = (
    "the lexicon has these words with several parts of speech. Add the columns base_pos and collocate_pos."
)


class Place(NamedTuple):
    tab: str
    """Empty if the file has only one."""
    line: int

    def __str__(self) -> str:
        return f"row {self.line}" + (f" of the tab {self.tab!r}" if self.tab else "")


def listed(places: Iterable[Place]) -> str:
    return some(sorted(set(places)), PLACES_SHOWN)


def contradiction(first: Place) -> LexgraphError:
    return LexgraphError(f"{first} has the same pair with other values. Delete one.")


@dataclass
class Row:
    """One pair. Where it stands in several rows, each cell comes from the row in which it was edited."""

    place: Place
    id: str
    key: dict[str, str]
    stamp: Stamp
    typed_in: bool
    """Whether an editor wrote the row, and no export."""
    states_pos: bool
    """Whether it says which parts of speech it means. If not, `id` and `key` have the usual ones."""
    third: str = ""
    """The word that makes a typed pair a phrase. Only a lexicon can tell that phrase's `id`."""
    cells: dict[str, str | None] = field(default_factory=dict)
    group_names: dict[str, str] = field(default_factory=dict)
    """By the column of its id, each group's name in a row that has no stamp to tell which of the two was edited."""

    def edited(self, name: str) -> bool:
        return name in self.cells and stamps.digest(name, self.cells[name]) != self.stamp.digest(name)

    def is_as_written(self) -> bool:
        return bool(self.stamp.lang) and not any(map(self.edited, self.cells))


def _key(cells: Mapping[str, Any]) -> dict[str, str]:
    of_id = keys.key_of(cells["id"]) if cells.get("id") else {}
    stated = {name: cells[name] for name in schema.KEY if cells.get(name)}
    for name in schema.ROLES if of_id else ():
        # The apostrophe of *'70s* looks like the one that keeps a cell text.
        if of_id[name].startswith("'") and name in stated:
            stated[name] = re.sub("[^'].*", "", of_id[name]) + stated[name].lstrip("'")
    return additions.key_as_typed(of_id | stated, checked=not (of_id or cells.get("stamp")))


def _words(key: Mapping[str, str]) -> tuple[str, ...]:
    words = [key["base"].lower(), key["collocate"].lower()]
    return key["relation"], key["marker"], *(sorted(words) if key["relation"] in UNORDERED else words)


class Sheet:
    def __init__(self, path: StrPath, encoding: str | None = None) -> None:
        self.path = path
        self.problems: dict[Place, str] = {}
        self.unread: list[str] = []
        """Says what the file holds that no import takes."""
        self._rows: dict[tuple[str, str, str], Row] = {}
        self._changed_figures: dict[str, list[Place]] = defaultdict(list)
        tabs = list(tables.read_tabs(path, required=("base", "collocate"), optional=READ, encoding=encoding))
        found = {name: table for name, table in tabs if table is not None}
        if not any({*EDITABLE, *GROUP_NAMES} & set(table.columns) for table in found.values()):
            raise in_file(path, None, f"no column holds decisions. Add one of {', '.join(EDITABLE)}.")
        for name, table in found.items():
            self._read_tab(name if len(found) > 1 else "", table)
        self.rows = list(self._rows.values())
        for name, places in self._changed_figures.items():
            self.unread.append(
                f"The column {name!r} was changed in {listed(places)}, but only a build sets it."
            )
        for name in (name for name, table in tabs if table is None and name != CHOICES_TAB):
            self.unread.append(f"The tab {name!r} was not read: it has no columns base and collocate.")
        if tables.has_comments(path):
            self.unread.append("Comments on cells were not read. Write them into the column note.")

    def _read_tab(self, tab: str, table: pl.DataFrame) -> None:
        for column in table.drop(*READ, tables.LINE, strict=False):
            if column.null_count() < table.height:
                cure = "Move what should be kept into the column note."
                self.unread.append(
                    f"The column {column.name!r}{tab and f' of the tab {tab!r}'} was not read. {cure}"
                )
        table = table.with_columns(pl.col(name).cast(pl.String) for name in READ if name in table)
        for cell in map(pl.col, set(TEXTS) & set(table.columns)):
            table = table.with_columns(
                pl.when(cell.str.contains(CONVERTED)).then(cell.str.strip_prefix("'")).otherwise(cell)
            )
        lines = []
        for cells in table.iter_rows(named=True):
            place = Place(tab, cells[tables.LINE])
            try:
                lines.append((place, cells, _key(cells), stamps.read(cells.get("stamp"))))
            except LexgraphError as error:
                self.complain(place, cells, error)
        ids = additions.ids_of([key for _, _, key, _ in lines])
        for (place, cells, key, stamp), id in zip(lines, ids, strict=True):
            id = cells["id"] if keys.pair_of(cells.get("id") or "") == id else id
            typed_in = not (stamp.text or cells.get("id"))
            states_pos = bool(
                cells.get("id") or (not stamp.text and (cells.get("base_pos") or cells.get("collocate_pos")))
            )
            try:
                third = tables.nfc(cells.get("third") or "") if typed_in else ""
                self._take(Row(place, id, key, stamp, typed_in, states_pos, third), cells)
            except LexgraphError as error:
                self.complain(place, cells, error)

    def _take(self, row: Row, cells: Mapping[str, Any]) -> None:
        if cells.get("id") not in (None, row.id):
            raise LexgraphError(_OTHER_WORDS)
        for name in {*FIGURES, *DEFINITIONS} & set(cells) & set(row.stamp.digests):
            if cells[name] and stamps.digest(name, cells[name]) != row.stamp.digest(name):
                self._changed_figures[name].append(row.place)
        row.cells = {name: cells[name] for name in EDITABLE if name in cells}
        for shown, name in GROUP_NAMES.items():
            # An editor moves a pair by writing over its group's name, and leaves the id as it is.
            renamed = stamps.digest(shown, cells.get(shown)) != row.stamp.digest(shown)
            if cells.get(shown) and not row.stamp.text:
                row.group_names[name] = cells[shown]
            elif cells.get(shown) and renamed and not row.edited(name):
                row.cells[name] = cells[shown]
        first = self._rows.setdefault((row.id, row.third.lower(), row.stamp.text), row)
        for name, value in () if first is row else row.cells.items():
            if not first.edited(name):
                first.cells[name] = value
                first.place = row.place if row.edited(name) else first.place
            elif row.edited(name) and stamps.digest(name, value) != stamps.digest(name, first.cells[name]):
                raise contradiction(first.place)

    def identify(self, pairs: pl.DataFrame) -> None:
        """Settle which of a lexicon's pairs the rows without parts of speech are."""
        alike: dict[tuple[str, ...], dict[str, dict[str, str]]] = defaultdict(dict)
        for pair in pairs.select("id", *schema.KEY).iter_rows(named=True):
            alike[_words(pair)][pair.pop("id")] = pair
        for row in self.rows:
            candidates = {} if row.states_pos else alike[_words(row.key)]
            stamped = row.stamp.digests.get("id")
            # Two typed words are a pair, never one of its phrases.
            fitting = [
                id
                for id in candidates
                if (stamped == stamps.digest("id", id) if stamped else keys.pair_of(id) == id)
            ]
            if len(fitting) == 1:
                row.id, row.key = fitting[0], candidates[fitting[0]]
            elif fitting and row.id not in fitting and any(row.cells.values()):
                self.complain(row.place, row.key, LexgraphError(_SEVERAL))
            elif stamped not in (None, stamps.digest("id", row.id)):
                self.complain(row.place, row.key, LexgraphError(_OTHER_WORDS))

    def compare_typed_rows(self) -> None:
        """A typed row may not contradict what was edited in its pair's own row, or imports would alternate."""
        exported = {row.id: row for row in self.rows if not row.typed_in}
        for row in self.rows:
            if (
                row.typed_in
                and (own := exported.get(row.id))
                and any(
                    value
                    and own.edited(name)
                    and stamps.digest(name, value) != stamps.digest(name, own.cells[name])
                    for name, value in row.cells.items()
                )
            ):
                self.complain(row.place, row.key, contradiction(own.place))

    def complain(self, place: Place, words: Mapping[str, Any], error: LexgraphError) -> None:
        pair = " ".join(str(words[name])[:40] for name in ("collocate", "marker", "base") if words.get(name))
        self.problems[place] = f"{error} ({pair})" if pair else str(error)

    def refuse_problems(self) -> None:
        if self.problems:
            shown = [f"\n  {place}: {text}" for place, text in sorted(self.problems.items())[:PROBLEMS_SHOWN]]
            more = f"\n  and {len(self.problems) - len(shown):,} more" * (len(self.problems) > len(shown))
            also = "".join(f"\n{text}" for text in self.unread)
            raise in_file(
                self.path, None, f"nothing was imported. Correct these rows:{''.join(shown)}{more}{also}"
            )

    def is_untouched(self) -> bool:
        """Whether it is as an export wrote it, but for its order and for what was deleted."""
        self.identify(schema.empty(schema.COLLOCATIONS))
        edited = (not row.stamp.text or any(map(row.edited, row.stamp.digests)) for row in self.rows)
        return not (self.problems or self.unread or any(edited))
