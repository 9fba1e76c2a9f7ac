"""Counting a whole corpus into a folder of shards, leaving alone what is there already."""

import hashlib
import json
from collections.abc import Iterator
from dataclasses import asdict
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

import polars as pl

from lexgraph import files, languages, progress
from lexgraph.corpus import Corpus, Unit
from lexgraph.corpus.pieces import CorpusFile
from lexgraph.extract.settings import Counting
from lexgraph.extract.shards import count_into, usable
from lexgraph.extract.workers import Workers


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
    lengths: dict[str, int] = {}
    made = 0

    with progress.task("Reading the corpus", sum(unit.size for unit in corpus.units)) as advance:

        def tasks(units: list[tuple[Unit, str]]) -> Iterator[tuple[Any, ...]]:
            for unit, key in units:
                left, record = unit.size, folder / f"{key}.length"
                length = int(record.read_bytes() or 0) if record.exists() else 0
                if not length or not all(usable(folder / f"{key}-{n}") for n in range(length)):
                    for length, shard in enumerate(unit.shards(), 1):
                        if not usable(target := folder / f"{key}-{length - 1}"):
                            yield target, shard, counting
                        advance(step := min(left, sum(len(piece.data) for piece in shard.pieces)))
                        left -= step
                    if contents:
                        with files.replacing(record) as stream:
                            stream.write(b"%d" % length)
                lengths[key] = length
                advance(left)

        for processes, units in groupby(
            zip(corpus.units, keys, strict=True), lambda e: e[0].format.needs_processes
        ):
            made += sum(1 for _ in workers.map(count_into, tasks(list(units)), processes=processes))

    shards = [folder / f"{key}-{number}" for key in keys for number in range(lengths[key])]
    return Counted(
        shards, len(shards) - made, {shard.name for shard in shards} | {f"{k}.length" for k in keys}
    )


def _key(unit: Unit, counting: Counting, contents: dict[str, str] | None) -> str:
    inputs = [(file.source, contents and contents[file.source]) for file in unit.files]
    stamp = getattr(unit.format.reader, "stamp", None)
    settings = [unit.format, asdict(unit.options), asdict(counting), stamp and stamp(unit.options)]
    return hashlib.sha256(json.dumps([_software(), inputs, settings], default=str).encode()).hexdigest()[:24]


@cache
def _software() -> str:
    """Counts made by other code or rules are not used, and Polars may hash differently in another version."""
    package = languages.FOLDER.parent
    digest = hashlib.sha256(pl.__version__.encode())
    for pattern in ("corpus/**/*.*", "extract/**/*.*", "languages/**/rules.toml"):
        for path in sorted(package.glob(pattern)):
            if "__pycache__" not in path.parts:
                digest.update(path.read_bytes())
    return digest.hexdigest()
