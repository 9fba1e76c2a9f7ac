"""The editors' append-only log. No build touches it. `verdicts.py` says what its decisions mean."""

import json
import sqlite3
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NamedTuple, TypedDict

from lexgraph import schema
from lexgraph.errors import LexgraphError, in_file
from lexgraph.io.garbage import collected_rarely
from lexgraph.io.migrations import Format

PROPOSED = ("lf", "base_sense", "collocate_sense", "wording", "preposition", *schema.PLACEMENT)
"""The fields for which a build proposes a value."""

FIELDS = ("status", *PROPOSED, "note")
"""What a decision can set."""

CHANGES = (*FIELDS, "choose_example", "hide_example")
"""All that a decision on a pair can do. It chooses a QUOTATION, and hides a text."""

WORD_CHANGES = ({"group", "name"}, {"group", "merged_into"}, {"fixed_sense", "fixed_group"})
"""A decision on a word has the changes of one of these: it renames a group, merges one, or fixes the sense."""

_FIRST_TABLES = (
    f"""CREATE TABLE decisions (
        number INTEGER PRIMARY KEY, time TEXT NOT NULL, editor TEXT NOT NULL, lang TEXT NOT NULL,
        id TEXT NOT NULL, {", ".join(f"{name} TEXT NOT NULL" for name in schema.KEY)},
        changes TEXT NOT NULL, undoes INTEGER REFERENCES decisions)""",
    "CREATE INDEX by_id ON decisions (id)",
    "CREATE INDEX by_base ON decisions (base)",
    "CREATE INDEX by_collocate ON decisions (collocate)",
    # The senses that decisions name, in case a later build has another wordnet or lacks their word.
    "CREATE TABLE concepts (sense TEXT PRIMARY KEY, concept TEXT NOT NULL)",
)


def _add_circumstances(database: sqlite3.Connection) -> sqlite3.Connection:
    for column in ("proposed TEXT", "origin TEXT", "batch INTEGER", "groups TEXT"):
        database.execute(f"ALTER TABLE decisions ADD COLUMN {column}")
    return database


FORMAT = Format("this log of decisions", {2: _add_circumstances})


class Origin(TypedDict, total=False):
    """Where a decision was made."""

    browser: str
    """Tells apart the workbench's editors who give no name."""
    file: str
    """The name of an imported file. An undo that has one took back the whole import."""
    place: str
    """A digest of that file's path."""
    sheet: str
    """The `place` of the first import of the same sheet, which may have had another name."""
    stamp: str
    cells: dict[str, str]
    """Digests of the cells that were taken from the row with that stamp."""
    step: str
    """The same for decisions that were made as one, such as a split. They are undone together."""


class Group(TypedDict):
    name: str | None
    senses: list[str]


class Label(TypedDict):
    """What goes with a function."""

    kind: str | None
    confidence: float | None
    reason: str | None
    lvc: bool | None
    lf_by: str | None


class Listing(TypedDict):
    """What a user's list says of a pair. The decision's `proposed` has its wording, function and senses."""

    key: str
    """The same for all versions of one list."""
    name: str
    given: list[str]
    """Those of `proposed` that the list itself gave. The others are suggestions, and give way to a build's."""
    label: Label
    fields: dict[str, str]
    examples: list[dict[str, Any]]


LIST, UNLIST = "list", "unlist"
"""The only change of a decision that brings a pair in with a `Listing`, or takes it off the list with a key."""


class Decision(NamedTuple):
    id: str
    key: Mapping[str, str]
    """The columns of `schema.KEY`. A decision on a word has its entry's id, and only `base` and `base_pos`."""
    changes: Mapping[str, Any]
    editor: str
    undoes: int | None = None
    """The number of the decision that this one takes back."""
    number: int = 0
    time: str = ""
    proposed: Mapping[str, str | None] | None = None
    """The `PROPOSED` fields as the editor met them, beneath any corrections. Format 1 did not record them."""
    origin: Origin | None = None
    batch: int | None = None
    """For the decisions of one import, the number of the first."""
    groups: Mapping[str, Group] | None = None
    """The sense groups that it names, as they were. A later build may lack them."""

    @property
    def is_on_word(self) -> bool:
        return not self.key["relation"]


class Conflict(LexgraphError):
    """Another decision is in the way, which the editor may not know of."""

    def __init__(self, message: str, id: str = "") -> None:
        super().__init__(message)
        self.id = id


_MANY = 100


class Log:
    def __init__(self, folder: Path) -> None:
        self.path = folder / "decisions.sqlite"
        self._parsed: dict[int, Decision] = {}
        """The decisions of long reads, by their numbers. A row never changes, and an export reads each often."""

    @contextmanager
    def _connected(self) -> Iterator[sqlite3.Connection]:
        try:
            with closing(sqlite3.connect(self.path, timeout=30, isolation_level=None)) as database:
                FORMAT.refuse_newer(_version(database), self.path)
                yield database
        except sqlite3.DatabaseError as error:
            cure = "Check the disk's space and permissions, or restore the file from a backup."
            raise in_file(self.path, None, f"{error}. {cure}") from error

    def _select(self, query: str, *parameters: object) -> list[Any]:
        if not self.path.exists():
            return []
        with self._connected() as database:
            if _version(database) == FORMAT.version:
                return database.execute(query, parameters).fetchall()
            # Reading changes no file, so an older log is upgraded in memory until the next decision.
            with closing(sqlite3.connect(":memory:")) as copy:
                database.backup(copy)
                self._upgrade(copy)
                return copy.execute(query, parameters).fetchall()

    def _upgrade(self, database: sqlite3.Connection) -> None:
        if (version := _version(database)) != FORMAT.version:
            for statement in () if version else _FIRST_TABLES:
                database.execute(statement)
            FORMAT.upgraded(database, version, self.path).execute(f"PRAGMA user_version = {FORMAT.version}")

    def revision(self) -> int:
        """The number of the latest decision, or 0."""
        return next((number for (number,) in self._select("SELECT max(number) FROM decisions") if number), 0)

    def read(
        self,
        until: int | None = None,
        *,
        after: int = 0,
        words: Collection[str] | None = None,
        ids: Collection[str] | None = None,
    ) -> list[Decision]:
        """Decisions in order; if `words` or `ids` are given, only those on pairs that have one."""
        tests: dict[str, list[Any]] = {"number > ?": [after], "number <= ?": [] if until is None else [until]}
        listed = "IN (SELECT value FROM json_each(?))"
        tests[f"(base {listed} OR collocate {listed})"] = (
            [] if words is None else [json.dumps(list(words))] * 2
        )
        tests[f"id {listed}"] = [] if ids is None else [json.dumps(list(ids))]
        chosen = f"FROM decisions WHERE {' AND '.join(test for test, values in tests.items() if values)}"
        parameters = [value for values in tests.values() for value in values]
        with collected_rarely():
            if self._parsed:
                numbers = self._select(f"SELECT number {chosen} ORDER BY number", *parameters)
                if all(number in self._parsed for (number,) in numbers):
                    return [self._parsed[number] for (number,) in numbers]
            found = list(
                map(_decision, self._select(f"SELECT {_COLUMNS} {chosen} ORDER BY number", *parameters))
            )
        if len(found) > _MANY:
            self._parsed = {each.number: each for each in found} | self._parsed
        return found

    def words(self, until: int) -> list[tuple[str]]:
        """The words of the pairs that have a decision."""
        each = (f"SELECT {role} FROM decisions WHERE number <= ?" for role in ("base", "collocate"))
        return self._select(" UNION ".join(each), until, until)

    def on_words(self, until: int) -> list[Decision]:
        return self.read(until, words=[""])

    def phrases(self) -> list[str]:
        """The ids that may be those of phrases."""
        return [id for (id,) in self._select("SELECT DISTINCT id FROM decisions WHERE id GLOB '*-[nvar]'")]

    def groups(self, ids: Collection[str], until: int) -> dict[str, Group]:
        """What the latest decision that names each of some groups says of it."""
        query = (
            "SELECT named.key, named.value FROM decisions, json_each(groups) AS named"
            " WHERE number <= ? AND named.key IN (SELECT value FROM json_each(?)) ORDER BY number"
        )
        return {id: json.loads(group) for id, group in self._select(query, until, json.dumps(list(ids)))}

    def concepts(self) -> list[dict[str, Any]]:
        return [json.loads(concept) for (concept,) in self._select("SELECT concept FROM concepts")]

    def append(
        self,
        lang: str,
        decisions: Sequence[Decision],
        concepts: Iterable[Mapping[str, Any]] = (),
        *,
        seen: int | None = None,
        as_batch: bool = False,
    ) -> list[Decision]:
        """Put all the decisions on disk, or none, and return them numbered.

        With `seen`, the revision that they were based on, a later decision on one of their pairs is a
        `Conflict`. A decision may undo one of the others by the provisional `number` that this has.
        """
        time = f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ}"
        named = {each.id: f"“{each.key['base']}”" if each.is_on_word else each.id for each in decisions}
        with self._connected() as database:
            database.execute("PRAGMA synchronous = EXTRA")
            database.execute("BEGIN IMMEDIATE")
            self._upgrade(database)
            later = database.execute("SELECT id, editor FROM decisions WHERE number > ?", (seen,)).fetchall()
            for id, editor in reversed(later):
                if id in named:
                    raise Conflict(f"{editor} has decided on {named[id]} meanwhile. Look at it again.", id)
            first = 1 + (database.execute("SELECT max(number) FROM decisions").fetchone()[0] or 0)
            final = {each.number: number for number, each in enumerate(decisions, first)}
            saved = [
                each._replace(
                    number=number,
                    time=each.time or time,
                    undoes=each.undoes and final.get(each.undoes, each.undoes),
                    batch=first if as_batch else None,
                )
                for number, each in enumerate(decisions, first)
            ]
            places = ", ".join("?" * (_COLUMNS.count(",") + 2))
            database.executemany(
                f"INSERT INTO decisions (lang, {_COLUMNS}) VALUES ({places})",
                ((lang, *_row(each)) for each in saved),
            )
            rows = ((concept["sense"], json.dumps(concept)) for concept in concepts)
            database.executemany("INSERT OR IGNORE INTO concepts VALUES (?, ?)", rows)
            database.execute("COMMIT")
        return saved


_COLUMNS = (
    f"id, editor, undoes, number, time, batch, changes, proposed, origin, groups, {', '.join(schema.KEY)}"
)


def _row(each: Decision) -> tuple[Any, ...]:
    plain = (each.id, each.editor, each.undoes, each.number, each.time, each.batch)
    nested = map(as_json, (each.changes, each.proposed, each.origin, each.groups))
    return (*plain, *nested, *(each.key[name] for name in schema.KEY))


def _decision(row: Sequence[Any]) -> Decision:
    id, editor, undoes, number, time, batch = row[:6]
    changes, proposed, origin, groups = json.loads(f"[{','.join([text or 'null' for text in row[6:10]])}]")
    key = dict(zip(schema.KEY, row[10:], strict=True))
    return Decision(id, key, changes, editor, undoes, number, time, proposed, origin, batch, groups)


def as_json(part: Mapping[str, Any] | None) -> str | None:
    return None if part is None else json.dumps(part, ensure_ascii=False)


def _version(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])


def undone(decisions: Sequence[Decision]) -> dict[int, Decision]:
    """The numbers of the decisions that are taken back, each with its undo. An undo can itself be undone."""
    found: dict[int, Decision] = {}
    for decision in reversed(decisions):
        if decision.undoes and decision.number not in found:
            found[decision.undoes] = decision
    return found


def in_force(decisions: Sequence[Decision]) -> list[Decision]:
    """Without the decisions that were undone, and without the undoing."""
    gone = undone(decisions)
    return [decision for decision in decisions if not decision.undoes and decision.number not in gone]
