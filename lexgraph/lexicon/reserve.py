"""The counts and examples of accepted and listed pairs that a build leaves out, such as those under its thresholds.

A build puts in the pairs that are accepted or listed by then, and a decision those that come later. A row
says what the build's corpus has, so it never changes.
"""

import json
import sqlite3
from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import polars as pl

from lexgraph import schema
from lexgraph.errors import in_file


class Pairs(NamedTuple):
    collocations: pl.DataFrame
    examples: pl.DataFrame


class Reserve:
    def __init__(self, build: Path) -> None:
        self.path = build / "reserve.sqlite"

    @contextmanager
    def _connected(self) -> Iterator[sqlite3.Connection]:
        try:
            with closing(sqlite3.connect(self.path, timeout=30)) as database, database:
                database.execute(
                    "CREATE TABLE IF NOT EXISTS pairs (id TEXT PRIMARY KEY, collocation, examples)"
                )
                yield database
        except sqlite3.DatabaseError as error:
            raise in_file(
                self.path, None, f"{error}. Build the lexicon again; decisions are kept."
            ) from error

    def add(self, pairs: Pairs) -> None:
        quoted = schema.conform(pairs.examples, schema.EXAMPLES).rows_by_key(
            "id", named=True, include_key=True
        )
        rows = [
            (row["id"], json.dumps(row), json.dumps(quoted.get(row["id"], [])))
            for row in schema.conform(pairs.collocations, schema.COLLOCATIONS).iter_rows(named=True)
        ]
        if rows:
            with self._connected() as database:
                database.executemany("INSERT OR IGNORE INTO pairs VALUES (?, ?, ?)", rows)

    def _read(self, column: str, ids: Collection[str]) -> list[Any]:
        if not ids or not self.path.exists():
            return []
        query = f"SELECT {column} FROM pairs WHERE id IN (SELECT value FROM json_each(?)) ORDER BY id"
        with self._connected() as database:
            return [json.loads(text) for (text,) in database.execute(query, [json.dumps(list(ids))])]

    def collocations(self, ids: Collection[str]) -> dict[str, dict[str, Any]]:
        return {row["id"]: row for row in self._read("collocation", ids)}

    def examples(self, ids: Collection[str]) -> pl.DataFrame:
        rows = [row for some in self._read("examples", ids) for row in some]
        return pl.DataFrame(rows, schema=dict(schema.EXAMPLES))
