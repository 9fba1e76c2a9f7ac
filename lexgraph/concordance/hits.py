"""What a search finds: a table with a row for each line, in the corpus's order.

`base` and `base_last` are the first and last token of a word or phrase. A pair has the same of its collocate.
"""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np
import polars as pl
from numpy.typing import NDArray

from lexgraph import schema
from lexgraph.concordance.index import Index, Shard
from lexgraph.linguistics.coded import Rows

HITS: schema.Columns = {
    **dict.fromkeys(("shard", "sentence", "base", "base_last", "collocate", "collocate_last"), pl.UInt32),
    "id": pl.String,
}
FIRST, LAST = pl.min_horizontal("base", "collocate"), pl.max_horizontal("base_last", "collocate_last")


def table(found: Iterable[tuple[Shard, dict[str, Rows]]], names: Sequence[str]) -> pl.DataFrame:
    """One table of each shard's columns, of which `sentence` comes as the shard's own number."""
    parts: dict[str, list[NDArray[np.uint32]]] = {
        name: [np.zeros(0, np.uint32)] for name in ("shard", *names)
    }
    for shard, own in found:
        if size := len(own["base"]):
            own |= {"shard": np.full(size, shard.number), "sentence": own["sentence"] + shard.first_sentence}
            for name, columns in parts.items():
                columns.append(own[name].astype(np.uint32))
    return pl.DataFrame({name: np.concatenate(columns) for name, columns in parts.items()})


def by_shard(index: Index, hits: pl.DataFrame) -> Iterator[tuple[Shard, pl.DataFrame]]:
    """For hits in the corpus's order."""
    start = 0
    for length, number in hits["shard"].rle().struct.unnest().iter_rows():
        yield Shard(index, number), hits.slice(start, length)
        start += length
