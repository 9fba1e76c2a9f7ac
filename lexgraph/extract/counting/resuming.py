"""Counting a whole corpus into a folder of shards, leaving alone what is there already."""

import hashlib
import json
import re
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from functools import cache
from itertools import groupby, product
from pathlib import Path
from typing import Any, NamedTuple

import polars as pl

from lexgraph import languages, progress
from lexgraph.corpus import Corpus, Unit
from lexgraph.corpus.parsing.pipeline import stamp
from lexgraph.corpus.pieces import CorpusFile
from lexgraph.extract.counting.folders import usable
from lexgraph.extract.counting.shards import count_into
from lexgraph.extract.counting.workers import Workers
from lexgraph.extract.settings import Counting

WORTH_PROCESSES = 200 << 20
"""From so many bytes on, the time that threads wait for each other outweighs starting processes."""

PLAIN_SHARDS = 1.5
"""Without details, a shard of so many times the size fits in the same memory, and has fewer types for each word."""


class Counted(NamedTuple):
    shards: list[Path]
    """In the corpus's order."""
    reused: int
    names: set[str]
    """What in the folder belongs to this corpus."""


def checksums(corpus: Corpus, workers: Workers) -> dict[str, str]:
    """Each file's SHA-256, by its source name."""
    found: dict[str, str] = {}
    with progress.task("Checking files", len(corpus.files)) as advance:
        for some in workers.map(_checksums, ((unit.files,) for unit in corpus.units)):
            found |= some
            advance(len(some))
    return found


def checksum(contents: dict[str, str]) -> str:
    """One for the whole corpus, whatever its files are called."""
    return hashlib.sha256(" ".join(sorted(contents.values())).encode()).hexdigest()


def _checksums(some: list[CorpusFile]) -> dict[str, str]:
    found = {}
    for file in some:
        with file.path.open("rb") as stream:
            found[file.source] = hashlib.file_digest(stream, "sha256").hexdigest()
    return found


def count_corpus(
    corpus: Corpus, counting: Counting, folder: Path, workers: Workers, contents: dict[str, str] | None = None
) -> Counted:
    """Count each shard that `folder` lacks. `contents`, the checksums, make the folder safe to use again."""
    folder.mkdir(parents=True, exist_ok=True)
    keys = [_key(unit, counting, contents) for unit in corpus.units]
    lengths = {key: length for key in keys if (length := _finished(folder, key))}
    pending = [(unit, key) for unit, key in zip(corpus.units, keys, strict=True) if key not in lengths]
    size, made = sum(unit.size for unit, _ in pending), 0

    large = size > WORTH_PROCESSES

    with progress.task("Reading the corpus", size) as advance:
        under_way: deque[int] = deque()  # the tasks' sizes, which count once they are done

        def tasks(units: Iterable[tuple[Unit, str]]) -> Iterator[tuple[Any, ...]]:
            for unit, key in units:
                left, lengths[key] = unit.size, 0
                for shard in unit.shards(PLAIN_SHARDS if large and not counting.details else 1):
                    left -= (step := min(left, sum(len(piece.data) for piece in shard.pieces)))
                    if usable(target := folder / f"{key}-{lengths[key]}"):
                        advance(step)
                    else:
                        under_way.append(step)
                        yield target, shard, counting
                    lengths[key] += 1
                (folder / f"{key}.length").write_bytes(b"%d\n" % lengths[key])
                advance(left)

        for parsing, units in groupby(pending, lambda entry: entry[0].format.raw):
            for _ in workers.map(count_into, tasks(units), processes=large, parsing=parsing):
                made += 1
                advance(under_way.popleft())

    shards = [folder / f"{key}-{number}" for key in keys for number in range(lengths[key])]
    return Counted(
        shards, len(shards) - made, {shard.name for shard in shards} | {f"{k}.length" for k in keys}
    )


def _finished(folder: Path, key: str) -> int:
    """How many shards a unit has, if they are all there, else 0."""
    record = folder / f"{key}.length"
    written = re.fullmatch(rb"(\d+)\n", record.read_bytes()) if record.exists() else None
    length = int(written[1]) if written else 0
    return length if all(usable(folder / f"{key}-{number}") for number in range(length)) else 0


def _key(unit: Unit, counting: Counting, contents: dict[str, str] | None) -> str:
    inputs = [(file.source, contents and contents[file.source]) for file in unit.files]
    settings = [unit.format, asdict(unit.options), asdict(counting), unit.format.raw and stamp(unit.options)]
    return hashlib.sha256(json.dumps([_software(), inputs, settings], default=str).encode()).hexdigest()[:24]


@cache
def _software() -> str:
    """Counts made by other code or rules are not used, and Polars may hash differently in another version."""
    package = languages.FOLDER.parent
    digest = hashlib.sha256(pl.__version__.encode())
    for folder, suffix in product(("corpus", "extract", "languages", "linguistics"), ("py", "toml")):
        for path in sorted((package / folder).rglob(f"*.{suffix}")):
            digest.update(path.read_bytes())
    return digest.hexdigest()
