"""Dividing the counted shards into portions, and writing their counts as `occurrences.py` describes."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
import polars as pl
from numpy.typing import NDArray

from lexgraph.extract.counting.sentences import Part
from lexgraph.extract.subcorpora import occurrences
from lexgraph.io import files, outputs
from lexgraph.io.metadata import PLACE
from lexgraph.io.tables import write_parquet
from lexgraph.linguistics.relations import UNORDERED

SEGMENT_INSTANCES = 1_000_000
"""About how many go into one file. It bounds the memory that a worker needs."""
_ROWS_PER_GROUP = {"pairs": 250_000, "words": 50_000}


class Divided(NamedTuple):
    part: Part
    """Its `kept` has the sentences that count in some subcorpus."""
    portion: NDArray[np.uint32]
    """Of each sentence."""


class Numbers(NamedTuple):
    words: pl.DataFrame
    """The hash (`word`) and `pos` of each, in the order of their numbers."""
    markers: pl.Series


def divide(parts: Sequence[Part], documents: pl.DataFrame) -> tuple[list[Divided], pl.DataFrame]:
    """The parts with their sentences' portions, and the table `portions` without its `content_words`."""
    hashes = documents.select(PLACE).hash_rows().to_numpy()
    order = np.argsort(hashes).astype(np.uint32)
    known = hashes[order]
    rows, lengths = [], []
    for part in parts:
        own = part.read("sentences", ["document", "length"])
        rows.append(order[np.searchsorted(known, own["document"])])
        lengths.append(own["length"].to_numpy())
    starts = np.cumsum([0, *map(len, rows)])
    portion, kept = np.concatenate(rows), np.concatenate([part.kept for part in parts])
    copies = shared_sentences(parts, portion).with_columns(
        portion=pl.struct("hash", "analysis").rle_id() + documents.height,
        passage=pl.col("hash").rle_id() + documents.height,
    )
    at = copies["sentence"].to_numpy()
    portion[at], kept[at] = copies["portion"], copies["portion"].is_first_distinct()
    number = pl.int_range(documents.height, dtype=pl.UInt32, eager=True)
    table = pl.concat(
        [
            pl.DataFrame({"portion": number, "passage": number, "row": number}),
            copies.select("portion", "passage", "row").unique(maintain_order=True),
        ]
    )
    words = np.bincount(portion, np.concatenate(lengths) * kept, documents.height).astype(np.int64)
    divided = [
        Divided(part._replace(kept=kept[start:end]), portion[start:end])
        for part, (start, end) in zip(parts, pairwise(starts), strict=True)
    ]
    return divided, table.with_columns(words=words[table["portion"].to_numpy()])


def shared_sentences(parts: Sequence[Part], rows: NDArray[np.uint32]) -> pl.DataFrame:
    """Every copy of those that several documents have, the preferred first. `rows` has each sentence's document."""
    paths = [files.for_polars(part.folder / "sentences.arrow") for part in parts]
    sentences = pl.scan_ipc(paths, glob=False).select("hash", "analysis", "length").collect()
    repeated = sentences["hash"].filter(~np.concatenate([part.kept for part in parts]))
    copies = sentences.with_row_index("sentence").filter(pl.col("hash").is_in(repeated.implode()))
    copies = copies.with_columns(row=rows[copies["sentence"].to_numpy()])
    return copies.filter(pl.n_unique("row").over("hash") > 1).sort("hash", "analysis", "sentence")


def segments(divided: Sequence[Divided]) -> Iterator[list[Divided]]:
    some: list[Divided] = []
    for each in divided:
        some.append(each)
        if sum(one.part.heights["instances"] for one in some) >= SEGMENT_INSTANCES or each is divided[-1]:
            yield some
            some = []


def write(segment: Sequence[Divided], numbers: Numbers, prefix: Path) -> tuple[pl.DataFrame, pl.DataFrame]:
    """Save and return a segment's instances and its words' frequencies."""
    spellings = [each.part.read("words", ["word", "sentences"]) for each in segment]
    hashes = pl.concat(table["word"] for table in spellings)
    # A segment has few of a large corpus's words, and a small table is quicker to search.
    own = numbers.words.with_row_index("number").filter(pl.col("word").is_in(hashes.implode()))
    instances = _numbered(pl.concat(map(_instances, segment)), own, numbers.markers)
    words = _frequencies(segment, spellings, _numbers(hashes, own["word"], own["number"]))
    for name, table in (("pairs", instances), ("words", words)):
        with outputs.replacing(prefix.with_name(f"{prefix.name}-{name}.parquet"), stored=True) as stream:
            write_parquet(table, stream, _ROWS_PER_GROUP[name])
    return instances, words


def _frequencies(
    segment: Sequence[Divided], spellings: Sequence[pl.DataFrame], numbers: pl.Series
) -> pl.DataFrame:
    """The `freq` of each `word` in each `portion`."""
    sentences = [table["sentences"].explode().drop_nulls().to_numpy() for table in spellings]
    portion = np.concatenate([each.portion[own] for each, own in zip(segment, sentences, strict=True)])
    kept = np.concatenate([each.part.kept[own] for each, own in zip(segment, sentences, strict=True)])
    sizes = pl.concat(table["sentences"].list.len() for table in spellings)
    word = np.repeat(numbers.fill_null(0).cast(pl.Int64).to_numpy(), sizes.to_numpy())
    both, freq = np.unique((word << 32 | portion)[kept], return_counts=True)
    return pl.DataFrame({"word": both >> 32, "portion": both & 2**32 - 1, "freq": freq}).cast(pl.UInt32)


def _instances(divided: Divided) -> pl.DataFrame:
    columns = ["sentence", "relation", "base", "marker", "collocate", "third"]
    table = divided.part.counting(divided.part.read("instances", columns))
    return table.drop("sentence").with_columns(portion=divided.portion[table["sentence"].to_numpy()])


def _numbers(hashes: pl.Series, known: pl.Series, numbers: pl.Series) -> pl.Series:
    """Null for no hash, which most instances have for their marker and their third word."""
    given = (hashes != 0).arg_true()
    found = hashes.gather(given).replace_strict(known, numbers, default=None)
    return found if len(found) == len(hashes) else found.clear(len(hashes)).scatter(given, found)


def _numbered(instances: pl.DataFrame, words: pl.DataFrame, markers: pl.Series) -> pl.DataFrame:
    table = instances.rechunk()
    places = pl.int_range(len(markers), dtype=pl.UInt32, eager=True)
    table = table.with_columns(
        *(_numbers(table[role], words["word"], words["number"]) for role in ("base", "collocate", "third")),
        _numbers(table["marker"], markers, places),
    ).with_columns(pl.col("marker", "collocate").fill_null(0))
    pos = np.zeros(words.select(pl.max("number").fill_null(0)).item() + 1, np.uint8)
    pos[words["number"].to_numpy()] = words["pos"].to_physical()
    alike = pl.Series(pos[table["base"].to_numpy()] == pos[table["collocate"].to_numpy()])
    table = table.select(
        "portion", "third", **occurrences.halves(pl.col("relation").is_in(UNORDERED) & alike)
    )
    # By document a subcorpus is read quickly, and without their order the instances do not give the text away.
    key = table["portion"].to_numpy().astype(np.uint64) << np.uint64(32) | table["left"].to_numpy()
    return table[np.argsort(key)]
