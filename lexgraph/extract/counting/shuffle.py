"""Regrouping the rows of all shards by a key, so that each part can be merged in memory."""

import secrets
import shutil
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import polars as pl

from lexgraph import progress
from lexgraph.extract.counting.workers import Workers
from lexgraph.io import files

T = TypeVar("T")


class Shuffle(NamedTuple):
    workers: Workers
    scratch: Path

    def merge(
        self,
        description: str,
        load: Callable[..., pl.DataFrame],
        tasks: Sequence[tuple[Any, ...]],
        size: int,
        by: str,
        reduce: Callable[[pl.DataFrame], T],
    ) -> Iterator[T]:
        """Load all rows, and reduce them in parts that each hold all rows of their keys.

        `size` is the bytes that reducing them at once would take. What does not fit goes through the disk.
        """
        parts = -(-size // (self.workers.resources.memory_bytes // 2))
        if self.workers.resources.scheduler:
            parts = max(parts, self.workers.jobs)
        with progress.task(description, 2 * max(parts, 1)) as advance:
            if parts <= 1:
                yield reduce(pl.concat(self.workers.map(load, tasks)))
                return
            folder = self.scratch / f"shuffle-{secrets.token_hex(6)}"
            folder.mkdir()
            try:
                # A file for each group and part: groups are as large as the workers can hold together.
                step = max(1, len(tasks) // (parts * self.workers.jobs))
                groups = [tasks[start : start + step] for start in range(0, len(tasks), step)]
                scatter = ((load, group, by, parts, folder / str(n)) for n, group in enumerate(groups))
                for _ in self.workers.map(_scatter, scatter):
                    advance(parts / len(groups))
                gather = (
                    (reduce, [folder / f"{n}-{part}" for n in range(len(groups))]) for part in range(parts)
                )
                for result in self.workers.map_large(_gather, gather):
                    advance(1)
                    yield result
            finally:
                shutil.rmtree(folder, ignore_errors=True)


def _scatter(
    load: Callable[..., pl.DataFrame], tasks: Sequence[tuple[Any, ...]], by: str, parts: int, prefix: Path
) -> None:
    table = pl.concat(load(*task) for task in tasks)
    found = table.with_columns(part=pl.col(by).hash() % parts).partition_by(
        "part", as_dict=True, include_key=False
    )
    for part in range(parts):
        with Path(f"{prefix}-{part}").open("wb") as stream:
            found.get((part,), table.clear()).write_ipc(stream)


def _gather(reduce: Callable[[pl.DataFrame], T], paths: list[Path]) -> T:
    return reduce(pl.scan_ipc(list(map(files.for_polars, paths)), glob=False).collect())
