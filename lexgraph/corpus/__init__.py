"""Corpus files in, token tables out, a shard at a time."""

import os
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from lexgraph import files, languages
from lexgraph.corpus.batch import Batch
from lexgraph.corpus.discover import discover, opening
from lexgraph.corpus.formats import Format
from lexgraph.corpus.pieces import CorpusFile, Piece, ReadOptions
from lexgraph.errors import LexgraphError
from lexgraph.files import StrPath

__all__ = ["Batch", "Corpus", "CorpusSource", "ReadOptions", "Shard", "Unit", "open_corpus"]

CorpusSource: TypeAlias = StrPath | Sequence[StrPath]

TYPICAL_COMPRESSION = 6


class Shard(NamedTuple):
    """As much of a corpus as is parsed at once. It can be sent to another process."""

    format: Format
    pieces: list[Piece]
    options: ReadOptions

    def read(self) -> Batch:
        batch: Batch = self.format.reader.parse(self.pieces, self.options)
        return batch


class Unit(NamedTuple):
    """A large file, or a run of small ones: what is read again when one of its files changes."""

    format: Format
    files: list[CorpusFile]
    options: ReadOptions

    @property
    def size(self) -> int:
        """About how many bytes it holds, decompressed."""
        return sum(map(_expanded_size, self.files))

    def shards(self) -> Iterator[Shard]:
        pieces: list[Piece] = []
        size = 0
        for file in self.files:
            for piece in self.format.reader.cut(file, self.options, self.format.shard_bytes):
                pieces.append(piece)
                size += len(piece.data)
                if size >= self.format.shard_bytes * 0.9:
                    yield Shard(self.format, pieces, self.options)
                    pieces, size = [], 0
        if pieces:
            yield Shard(self.format, pieces, self.options)


@dataclass(frozen=True)
class Corpus:
    paths: list[Path]
    units: list[Unit]
    options: ReadOptions
    passed_over: list[str]
    warnings: list[str]

    @property
    def files(self) -> list[CorpusFile]:
        return [file for unit in self.units for file in unit.files]

    def batches(self) -> Iterator[Batch]:
        """The whole corpus in order, on this thread."""
        return (shard.read() for unit in self.units for shard in unit.shards())


def open_corpus(source: CorpusSource, *, lang: str | None = None, **settings: Any) -> Corpus:
    """Find a corpus's files and language. `settings` are the other fields of `ReadOptions`."""
    paths = [Path(path) for path in ([source] if isinstance(source, str | os.PathLike) else source)]
    if not paths:
        raise LexgraphError("No corpus was given. Name a file or a folder.")
    encoding = settings.get("encoding")
    found, passed_over = discover(paths, settings.get("input_format"), encoding)
    spread = found[:: -(-len(found) // 40)]
    sample = "\n".join(opening(file.path, encoding) for _, file in spread)
    apparent, warnings = languages.guess(sample), []
    if lang is None and apparent is None:
        if len(sample) > 2000:
            raise LexgraphError("The corpus's language is not clear. Name it with --lang, as in --lang en.")
        warnings.append("The corpus is too short to tell its language, and was read as English. See --lang.")
    options = ReadOptions(languages.code(lang or apparent or "en"), **settings)
    if apparent not in (None, options.lang) and options.lang in languages.BUILT_IN:
        warnings.append(f"The corpus looks like --lang {apparent}, but was read as {options.lang}.")
    units = [
        Unit(format, run, options)
        for format, entries in groupby(found, key=lambda entry: entry[0])
        for run in _runs([file for _, file in entries], format.shard_bytes)
    ]
    return Corpus(paths, units, options, passed_over, warnings)


def _expanded_size(file: CorpusFile) -> int:
    return file.size * (TYPICAL_COMPRESSION if file.path.suffix.lower() in files.COMPRESSED else 1)


def _runs(ordered: list[CorpusFile], size: int) -> Iterator[list[CorpusFile]]:
    """Group files into runs of about `size` bytes.

    Whether a run ends after a file depends on that file alone, so adding or removing one leaves the
    other runs, and their cached counts, as they were.
    """
    run: list[CorpusFile] = []
    for file in ordered:
        if run and _expanded_size(file) >= size:
            yield run
            run = []
        run.append(file)
        if zlib.crc32(file.source.encode()) / 2**32 < _expanded_size(file) / size:
            yield run
            run = []
    if run:
        yield run
