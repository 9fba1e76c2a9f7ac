"""A build kept in memory with indexes, for processes that look up many words."""

import threading
from collections.abc import Callable, Collection, Hashable
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
import polars as pl
from numpy.typing import NDArray

from lexgraph.lexicon import overlay
from lexgraph.lexicon.selection import EVERYTHING, Selection
from lexgraph.lexicon.snapshot import Snapshot

T = TypeVar("T")


class Index:
    """Finds a column's rows by binary search. A filter reads the whole column for every look-up."""

    def __init__(self, column: pl.Series) -> None:
        order = column.arg_sort()
        self.rows: NDArray[np.uint32] = order.to_numpy()
        self.keys = column.gather(order).rechunk().set_sorted()

    def find(self, values: Collection[str]) -> NDArray[np.uint32]:
        wanted = pl.Series(list(values), dtype=pl.String)
        starts, ends = (self.keys.search_sorted(wanted, side) for side in ("left", "right"))
        places = pl.int_ranges(starts, ends, eager=True).explode().drop_nulls()
        return self.rows.take(places.to_numpy())


class Memory:
    """What has been worked out from one build. A build never changes, so what is kept never goes stale."""

    def __init__(self) -> None:
        self.whole: tuple[int, pl.DataFrame] | None = None
        """A revision, and all collocations as decided up to it."""
        self._kept: dict[Hashable, Any] = {}
        self._lock = threading.RLock()

    def keep(self, key: Hashable, make: Callable[[], T]) -> T:
        if key not in self._kept:
            with self._lock:
                if key not in self._kept:
                    self._kept[key] = make()
        found: T = self._kept[key]
        return found


class IndexedSnapshot(Snapshot):
    """A snapshot that reads each stored table once. Decisions are read anew each time."""

    def __init__(self, snapshot: Snapshot, memory: Memory | None = None) -> None:
        vars(self).update(vars(snapshot))
        self._disk, self.memory = snapshot, memory or Memory()

    def built(self, name: str, *tests: pl.Expr, columns: Collection[str] | None = None) -> pl.DataFrame:
        table = self.memory.keep(name, lambda: self._disk.built(name).rechunk())
        table = table.filter(tests) if tests else table
        return table.select(columns) if columns else table

    def having(self, name: str, columns: Collection[str], values: Collection[str]) -> pl.DataFrame:
        rows = np.concatenate([self._index(name, column).find(values) for column in columns])
        return self.built(name)[np.unique(rows)]

    def collocations(
        self,
        word: str | Collection[str] | None = None,
        *,
        ids: Collection[str] | None = None,
        rejected: bool = False,
    ) -> pl.DataFrame:
        if word is not None or ids is not None:
            return super().collocations(word, ids=ids, rejected=rejected)
        # The whole table is costly, and holds until the next decision.
        whole = self.memory.whole
        if whole is None or whole[0] != self.revision:
            self.memory.whole = whole = self.revision, super().collocations(rejected=True)
        return whole[1] if rejected else whole[1].filter(overlay.LISTED)

    def kept(self, key: Hashable, make: Callable[[], T]) -> T:
        return self.memory.keep(key, make)

    def lemmas_like(self, lower: Collection[str]) -> pl.Series:
        lemmas = self.built("words")["lemma"]
        return lemmas.gather(self.memory.keep("lower", lambda: Index(lemmas.str.to_lowercase())).find(lower))

    def _index(self, name: str, column: str) -> Index:
        return self.memory.keep((name, column), lambda: Index(self.built(name)[column]))


class CurrentBuild:
    """One lexicon's current build. A rebuild takes the old one's place at the next request."""

    def __init__(self, path: Path, selection: Selection = EVERYTHING) -> None:
        self.path, self.selection = path, selection
        self._current = "", Memory()

    def snapshot(self) -> IndexedSnapshot:
        snapshot, current = Snapshot(self.path).select(self.selection), self._current
        if current[0] != snapshot.build:
            self._current = current = snapshot.build, Memory()
        return IndexedSnapshot(snapshot, current[1])
