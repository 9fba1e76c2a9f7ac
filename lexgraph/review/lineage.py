"""Which earlier imports were of this very sheet, and not of another copy of the same export."""

import hashlib
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from lexgraph.lexicon import store
from lexgraph.lexicon.decisions import Decision, Origin, undone
from lexgraph.lexicon.snapshot import Snapshot
from lexgraph.review import stamps
from lexgraph.review.sheets import Row, Sheet

Taken = dict[str, tuple[str, Decision]]
"""For some cells of a row, the digest that they had when they were last imported, and the decision."""


class Lineage:
    """A file continues an editor's earlier import if it has that file's path, or most of its edits.

    So a sheet may be saved under a new name, while a second editor's copy takes back nothing of the first's.
    """

    def __init__(self, snapshot: Snapshot, sheet: Sheet, log: Sequence[Decision], editor: str | None) -> None:
        """Without an `editor`, anyone's import counts."""
        self._file = Path(sheet.path).name
        path = store.portable(Path(sheet.path), snapshot.path)
        self._place = hashlib.sha256(path.encode(errors="surrogateescape")).hexdigest()[:12]
        self._rows = {(row.id, row.stamp.text): row for row in sheet.rows}
        copies: dict[tuple[str, str], list[Decision]] = defaultdict(list)
        # An import that was undone as a whole is forgotten, so the file can be imported again.
        forgotten = {number for number, undo in undone(log).items() if undo.origin}
        for each in log:
            if (
                each.origin
                and (each.id, each.origin.get("stamp")) in self._rows
                and each.number not in forgotten
            ):
                copies[each.editor, each.origin["sheet"]].append(each)
        ours = [name for name, some in copies.items() if editor in (None, name[0]) and self._continues(some)]
        self._sheet = ours[0][1] if ours else self._place
        own = sorted((each for name in ours for each in copies[name]), key=lambda each: each.number)
        self.numbers = {each.number for each in own}
        self._own = _taken(own)
        self._others = _taken([each for name, some in copies.items() if name not in ours for each in some])

    def _continues(self, imported: Sequence[Decision]) -> bool:
        if any(each.origin and each.origin["place"] == self._place for each in imported):
            return True
        retained = [
            stamps.digest(name, self._rows[which].cells.get(name)) == digest
            for which, cells in _taken(imported).items()
            for name, (digest, _) in cells.items()
            if digest != self._rows[which].stamp.digest(name)
        ]
        return 2 * sum(retained) > len(retained)

    def taken(self, row: Row) -> Taken | None:
        """None if nothing has been imported from this row."""
        return self._own.get((row.id, row.stamp.text))

    def taken_from_others(self, row: Row) -> Taken:
        return self._others.get((row.id, row.stamp.text), {})

    def origin(self, row: Row, edited: Sequence[str]) -> Origin:
        cells = {name: stamps.digest(name, row.cells[name]) for name in edited}
        file = self._file.encode(errors="replace").decode()
        return {
            "file": file,
            "place": self._place,
            "sheet": self._sheet,
            "stamp": row.stamp.text,
            "cells": cells,
        }


def _taken(imported: Sequence[Decision]) -> dict[tuple[str, str], Taken]:
    found: dict[tuple[str, str], Taken] = {}
    for each in imported:
        assert each.origin
        cells = {name: (digest, each) for name, digest in each.origin["cells"].items()}
        found.setdefault((each.id, each.origin["stamp"]), {}).update(cells)
    return found
