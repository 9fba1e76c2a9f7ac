"""Which sentences count: one of each that is repeated, anywhere in the corpus."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import polars as pl

from lexgraph.extract.counting.folders import heights, read
from lexgraph.extract.counting.shuffle import Shuffle
from lexgraph.linguistics.coded import Mask


class Part(NamedTuple):
    """A counted shard within its corpus."""

    number: int
    folder: Path
    kept: Mask
    """For each sentence, whether it counts."""
    heights: dict[str, int]
    accepted: Mask | None = None
    """The last instances are only candidates of the tag patterns. For each, whether it counts."""

    def read(self, name: str, columns: Sequence[str] | None = None) -> pl.DataFrame:
        return read(self.folder, name, columns)

    def keeping(self, table: pl.DataFrame) -> pl.DataFrame:
        return table if self.kept.all() else table.filter(self.kept[table["sentence"].to_numpy()])

    def counting(self, instances: pl.DataFrame) -> pl.DataFrame:
        """Of a table with a row for each of the shard's instances, the rows that count."""
        if self.accepted is not None:
            certain = np.ones(instances.height - len(self.accepted), bool)
            instances = instances.filter(np.append(certain, self.accepted))
        return self.keeping(instances)


def without_repeats(folders: list[Path], shuffle: Shuffle, *, keep_repeats: bool) -> list[Part]:
    parts = []
    for number, folder in enumerate(folders):
        rows = heights(folder)
        parts.append(Part(number, folder, np.ones(rows["sentences"], bool), rows))
    if not keep_repeats:
        size = sum(len(part.kept) for part in parts) * 100
        tasks = [(part.number, part.folder) for part in parts]
        for repeats in shuffle.merge("Finding repeats", _hashes, tasks, size, "hash", _repeats):
            for number, sentences in repeats.group_by("shard").agg("sentence").iter_rows():
                parts[number].kept[sentences] = False
    return parts


def _hashes(number: int, folder: Path) -> pl.DataFrame:
    table = read(folder, "sentences", ["hash", "analysis"]).with_row_index("sentence")
    return table.with_columns(shard=pl.lit(number, pl.UInt32))


def _repeats(hashes: pl.DataFrame) -> pl.DataFrame:
    """Where copies were parsed differently, their content settles which one stays, not their place."""
    copies = hashes.filter(pl.col("hash").is_duplicated()).sort("analysis", "shard", "sentence")
    return copies.filter(~pl.col("hash").is_first_distinct()).select("shard", "sentence")
