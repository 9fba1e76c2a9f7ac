"""The editors' append-only log. No build touches it."""

import json
import sqlite3
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NamedTuple

from lexgraph import schema
from lexgraph.errors import in_file

FORMAT_VERSION = 1

FIELDS = ("status", "lf", "base_sense", "collocate_sense", "wording", "note")
"""What a decision can set. It can also `choose_example` (a QUOTATION) and `hide_example` (a text)."""

_TABLES = (
    f"""CREATE TABLE decisions (
        number INTEGER PRIMARY KEY, time TEXT NOT NULL, editor TEXT NOT NULL, lang TEXT NOT NULL,
        id TEXT NOT NULL, {", ".join(f"{name} TEXT NOT NULL" for name in schema.KEY)},
        changes TEXT NOT NULL, undoes INTEGER REFERENCES decisions)""",
    "CREATE INDEX by_id ON decisions (id)",
    "CREATE INDEX by_base ON decisions (base)",
    "CREATE INDEX by_collocate ON decisions (collocate)",
    # The senses that decisions name, in case a later build has another wordnet or lacks their word.
    "CREATE TABLE concepts (sense TEXT PRIMARY KEY, concept TEXT NOT NULL)",
    f"PRAGMA user_version = {FORMAT_VERSION}",
)


class Decision(NamedTuple):
    id: str
    key: Mapping[str, str]
    """The columns of `schema.KEY`."""
    changes: Mapping[str, Any]
    editor: str
    undoes: int | None = None
    """The number of the decision that this one takes back."""
    number: int = 0
    time: str = ""


class Log:
    def __init__(self, folder: Path) -> None:
        self.path = folder / "decisions.sqlite"

    @contextmanager
    def _connected(self) -> Iterator[sqlite3.Connection]:
        try:
            with closing(sqlite3.connect(self.path, timeout=30, isolation_level=None)) as database:
                if _version(database) > FORMAT_VERSION:
                    raise in_file(self.path, None, "these decisions are in a newer format. Upgrade lexgraph.")
                yield database
        except sqlite3.DatabaseError as error:
            cure = "Check the disk's space and permissions, or restore the file from a backup."
            raise in_file(self.path, None, f"{error}. {cure}") from error

    def _select(self, query: str, *parameters: object) -> list[Any]:
        if not self.path.exists():
            return []
        with self._connected() as database:
            return database.execute(query, parameters).fetchall() if _version(database) else []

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
        rows = self._select(
            f"SELECT id, changes, editor, undoes, number, time, {', '.join(schema.KEY)} FROM decisions"
            f" WHERE {' AND '.join(test for test, values in tests.items() if values)} ORDER BY number",
            *(value for values in tests.values() for value in values),
        )
        return [
            Decision(row[0], dict(zip(schema.KEY, row[6:], strict=True)), json.loads(row[1]), *row[2:6])
            for row in rows
        ]

    def concepts(self) -> list[dict[str, Any]]:
        return [json.loads(concept) for (concept,) in self._select("SELECT concept FROM concepts")]

    def append(
        self,
        lang: str,
        decisions: Sequence[Decision],
        concepts: Iterable[Mapping[str, Any]] = (),
        *,
        seen: int | None = None,
    ) -> list[Decision]:
        """Put all the decisions on disk, or none, and return them numbered.

        With `seen`, the revision that they were based on, a later decision on one of their pairs is an error.
        """
        time = f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ}"
        saved = []
        with self._connected() as database:
            database.execute("PRAGMA synchronous = EXTRA")
            database.execute("BEGIN IMMEDIATE")
            for statement in () if _version(database) else _TABLES:
                database.execute(statement)
            later = database.execute("SELECT id, editor FROM decisions WHERE number > ?", (seen,)).fetchall()
            ids = {decision.id for decision in decisions}
            for id, editor in later:
                if id in ids:
                    raise in_file(
                        self.path, None, f"{editor} has decided on {id} meanwhile. Look at it again."
                    )
            for each in decisions:
                key = [each.key[name] for name in schema.KEY]
                changes = json.dumps(each.changes, ensure_ascii=False)
                row = (None, each.time or time, each.editor, lang, each.id, *key, changes, each.undoes)
                cursor = database.execute(f"INSERT INTO decisions VALUES ({', '.join('?' * len(row))})", row)
                saved.append(each._replace(number=cursor.lastrowid or 0, time=each.time or time))
            rows = ((concept["sense"], json.dumps(concept)) for concept in concepts)
            database.executemany("INSERT OR IGNORE INTO concepts VALUES (?, ?)", rows)
            database.execute("COMMIT")
        return saved


def _version(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])


def in_force(decisions: Sequence[Decision]) -> list[Decision]:
    """Without the decisions that were undone, and without the undoing. An undo can itself be undone."""
    undone, standing = set(), []
    for decision in reversed(decisions):
        if decision.number in undone:
            continue
        if decision.undoes:
            undone.add(decision.undoes)
        else:
            standing.append(decision)
    return standing[::-1]
