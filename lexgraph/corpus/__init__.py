"""Corpus files in, token tables out, a shard at a time."""

import os
import zlib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import chain, groupby, islice
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from lexgraph import languages
from lexgraph.corpus import schemes
from lexgraph.corpus.batch import Batch
from lexgraph.corpus.discover import discover, sample
from lexgraph.corpus.formats import Format, columns
from lexgraph.corpus.pieces import CorpusFile, Piece, ReadOptions, opening
from lexgraph.corpus.schemes import tagsets
from lexgraph.errors import LexgraphError
from lexgraph.io import files
from lexgraph.io.files import StrPath

if TYPE_CHECKING:
    import polars as pl

__all__ = ["Batch", "Corpus", "CorpusSource", "ReadOptions", "Shard", "Unit", "open_corpus"]

CorpusSource: TypeAlias = "StrPath | pl.DataFrame | pl.LazyFrame | Iterable[Any]"
"""Files, folders and `nltk:NAME`s; or spaCy documents; or a Polars or pandas table of texts or of tokens."""

TYPICAL_COMPRESSION = 6
UNCLEAR_LANGUAGE = "The language is not clear. Name it with --lang, as in --lang en."
_UNSTATED = ReadOptions()


class Shard(NamedTuple):
    """As much of a corpus as is parsed at once. It can be sent to another process."""

    format: Format
    pieces: list[Piece]
    options: ReadOptions
    schemes: Mapping[str, str] = {}
    """The dependency scheme with which each source opens."""

    def read(self) -> Batch:
        batch: Batch = self.format.reader.parse(self.pieces, self.options)
        if self.options.where:
            from lexgraph.corpus.subcorpus import select

            batch = select(batch, self.options.where)
        batch = schemes.to_ud(batch, self.schemes)
        if exported := [piece.file.source for piece in self.pieces if piece.file.exported]:
            batch = batch.without_lines(exported)
        return batch.accounted(self.format.name, self.pieces)


class Unit(NamedTuple):
    """A large file, or a run of small ones: what is read again when one of its files changes."""

    format: Format
    files: list[CorpusFile]
    options: ReadOptions

    @property
    def size(self) -> int:
        """About how many bytes it holds, decompressed."""
        return sum(map(_expanded_size, self.files))

    def shards(self, times: float = 1) -> Iterator[Shard]:
        """Those of annotated text are so many `times` their format's usual size."""
        wanted = int(self.format.shard_bytes * (1 if self.format.raw else times))
        pieces: list[Piece] = []
        opens_with: dict[str, str] = {}
        size = 0
        for file in self.files:
            if not self.format.raw:
                opens_with[file.source] = schemes.of_opening(opening(file.path, self.options.encoding))
            for piece in self.format.reader.cut(file, self.options, wanted):
                pieces.append(piece)
                size += len(piece.data)
                if size >= wanted * 0.9:
                    yield Shard(self.format, pieces, self.options, dict(opens_with))
                    pieces, size = [], 0
        if pieces:
            yield Shard(self.format, pieces, self.options, dict(opens_with))


@dataclass(frozen=True)
class Corpus:
    paths: list[Path]
    units: list[Unit]
    options: ReadOptions
    passed_over: list[str]
    warnings: list[str]
    scratch: list[TemporaryDirectory[str]] = field(default_factory=list, repr=False)
    """The files that came from memory, from archives or from documents. They last as long as this object."""

    @property
    def files(self) -> list[CorpusFile]:
        return [file for unit in self.units for file in unit.files]

    def batches(self) -> Iterator[Batch]:
        """The whole corpus in order, on this thread."""
        for unit in self.units:
            yield from map(Shard.read, unit.shards())


def open_corpus(
    source: CorpusSource, given: ReadOptions = _UNSTATED, *, assume_english: bool = True
) -> Corpus:
    """Find a corpus's files and language. With `assume_english`, one that is too short to tell is read as English."""
    lang = given.lang or None
    source = _peeked(source)
    folders: list[TemporaryDirectory[str]] = []

    def scratch() -> Path:
        if not folders:
            folders.append(TemporaryDirectory(dir=files.cache_folder("objects"), ignore_cleanup_errors=True))
        return Path(mkdtemp(dir=folders[0].name))

    if (named := _as_paths(source)) is None:
        from lexgraph.corpus import objects

        file, own_lang = objects.save(source, scratch(), given.text_column)
        paths, roots, lang = [Path(file.stem)], {file: file.stem}, lang or own_lang
        given = replace(given, encoding=None, input_format=None)
    else:
        paths, roots = [], {}
        for path in named:
            if str(path).startswith("nltk:") and not path.exists():
                from lexgraph.corpus.formats import nltk_corpora

                export = nltk_corpora.export(path.as_posix(), lang, raw=bool(given.parser))
                roots[export.file], lang, path = export.name, lang or export.lang, Path(export.name)
            else:
                roots[path] = ""
            paths.append(path)
    if not paths:
        raise LexgraphError("No corpus was given. Name a file or a folder.")
    provisional = replace(given, lang=languages.code(lang) if lang else "", where=dict(given.where or {}))
    _check_names(provisional)
    found, passed_over, warnings = discover(roots, provisional, scratch)
    if any(format.name in ("html", "subtitles") for format, _ in found):
        from lexgraph.corpus.parsing import models

        models.require_extra()  # their samples need it already
    samples = {file: sample(format, file, provisional) for format, file in found[:: -(-len(found) // 40)]}
    text = "\n".join(samples.values())
    if provisional.columns and all(format.name != "vertical" for format, _ in found):
        cure = "Leave it out, or read them as such with --input-format vertical."
        raise LexgraphError(
            f"--columns is for files with a word to a line, and these are {found[0][0].name}. {cure}"
        )
    # Raw text in another language is left out, a paragraph at a time.
    warnings += _mixed_languages({f: samples[f] for kind, f in found if f in samples and not kind.raw})
    apparent = languages.guess(text)
    if lang is None and apparent is None:
        if len(text) > 2000 or not assume_english:
            raise LexgraphError(" ".join([UNCLEAR_LANGUAGE, *_mixed_languages(samples)]))
        warnings.append("The corpus is too short to tell its language, and was read as English. See --lang.")
    options = replace(provisional, lang=languages.code(lang or apparent or "en"))
    if apparent not in (None, options.lang) and options.lang in languages.BUILT_IN:
        warnings.append(f"The corpus looks like --lang {apparent}, but was read as {options.lang}.")
    if any(format.raw for format, _ in found):
        from lexgraph.corpus.parsing import pipeline

        pipeline.prepare(options)
    elif unknown := schemes.unknown_labels(text):
        warnings.append(
            f"The dependency labels {', '.join(unknown[:5])} are not of UD, ClearNLP or TIGER. Sentences "
            "with mostly such labels are read by their tags alone. Convert the corpus to UD to use its parse."
        )
    units = [
        Unit(format, run, options)
        for format, entries in groupby(found, key=lambda entry: entry[0])
        for run in _runs([file for _, file in entries], format.shard_bytes)
    ]
    return Corpus(paths, units, options, passed_over, warnings, folders)


def _check_names(options: ReadOptions) -> None:
    if options.encoding == "":
        raise LexgraphError("The encoding's name is empty. Try one like cp1252 or utf-16.")
    if options.columns is not None:
        columns.stated(options.columns)
    if options.tagset is not None:
        tagsets.named(options.tagset)


def _mixed_languages(samples: Mapping[CorpusFile, str]) -> list[str]:
    """A warning, if files that are long enough to tell are in different languages."""
    told = {languages.guess(text[:20_000]): file for file, text in samples.items() if len(text) > 2000}
    found = [f"{file.source} is {lang}" for lang, file in told.items() if lang]
    cure = "A lexicon has one language, so give each language's files apart."
    return [f"The files are in different languages: {', '.join(found)}. {cure}"] * (len(found) > 1)


def _peeked(source: Any) -> Any:
    """Any collection of paths, such as a glob's, as a list. A stream of documents stays a stream."""
    if not isinstance(source, Iterator | tuple | set):
        return source
    items = iter(source)
    first = list(islice(items, 1))
    return [*first, *items] if _as_paths(first) is not None else chain(first, items)


def _as_paths(source: Any) -> list[Path] | None:
    """The paths that a source names, or None if it is a corpus in itself."""
    named = source if isinstance(source, list) else [source]
    if not all(isinstance(path, str | os.PathLike) for path in named):
        return None
    return [Path(path) for path in named if path]  # an empty name is not the current folder


def _expanded_size(file: CorpusFile) -> int:
    compressed = file.path.suffix.lower() in files.COMPRESSED and not file.converted
    return file.size * (TYPICAL_COMPRESSION if compressed else 1)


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
