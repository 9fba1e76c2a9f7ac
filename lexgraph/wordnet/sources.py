"""Finding what a source names, and compiling it once."""

import hashlib
import os
import re
import shutil
import tempfile
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import polars as pl

from lexgraph import __version__, progress
from lexgraph.errors import LexgraphError, in_file
from lexgraph.io import archives, files
from lexgraph.io.files import StrPath
from lexgraph.wordnet import downloads, formats, tables
from lexgraph.wordnet.tables import Tables

_SPECIFIER = re.compile(r"(?:wn:)?(\w[\w.-]+(?::[\w.+-]+)?)")

MAX_UNPACKED, MAX_FILES = 2 << 30, 10_000


def compiled(
    source: StrPath | None, extras: Sequence[StrPath], lang: str | None, encoding: str | None
) -> Tables:
    """The tables of a file, a folder, a fetched wordnet, `nltk:NAME` or a lexicon installed in `wn`."""
    named = [_locate(extra) or _missing(extra) for extra in extras]
    if source is None:
        return _from_files([], named, lang, encoding)
    if path := _locate(source):
        return _from_files([path], named, lang, encoding)
    return _from_wn(os.fspath(source), named, lang)


def _from_files(main: list[Path], extras: list[Path], lang: str | None, encoding: str | None) -> Tables:
    extras = extras + _maps_at_hand([*main, *extras])
    contents = _checksum(main)

    def make() -> Tables:
        made = _assemble(main, extras, lang, encoding)
        return replace(made, info=made.info | {"checksum": contents}) if main else made

    names = [path.resolve().name for path in (*main, *extras)]
    return _cached([names, contents, _checksum(extras), lang, encoding], make)


def _locate(source: StrPath) -> Path | None:
    name = os.fspath(source)
    if not name:
        raise LexgraphError("The wordnet's name is empty. Give a file, a folder or a name.")
    if (path := Path(name).expanduser()).exists():
        return path
    if name.startswith("nltk:"):
        import nltk.data

        places = (Path(root, "corpora", name[5:] + end) for root in nltk.data.path for end in ("", ".zip"))
        if place := next((place for place in places if place.exists()), None):
            return place
        raise LexgraphError(f"NLTK has no {name[5:]!r}. Run `python -m nltk.downloader {name[5:]}`.")
    return downloads.fetched(name)


def _missing(source: StrPath) -> Path:
    raise in_file(
        source,
        None,
        "no file, folder, fetched wordnet or lexicon of `wn` has this name. "
        "Check its spelling, or see `lexgraph fetch`.",
    )


def _maps_at_hand(paths: list[Path]) -> list[Path]:
    """CILI maps need no naming when they were fetched or lie beside a named file."""
    folders = dict.fromkeys(
        [*(path if path.is_dir() else path.parent for path in paths), *downloads.folders()]
    )
    return [map for folder in folders for map in sorted(folder.glob("ili-map-pwn*.tab*")) if map not in paths]


def _checksum(paths: list[Path], depth: int = formats.FOLDER_DEPTH) -> str:
    digest = hashlib.sha256()
    for path in paths:
        if formats.is_database_file(path):
            path = path.parent
        if path.is_dir():
            for inside in formats.visible(path) if depth else ():
                content = downloads.checksum(inside) if inside.is_file() else _checksum([inside], depth - 1)
                digest.update(os.fsencode(inside.name) + content.encode())
        elif path.is_file():
            digest.update(downloads.checksum(path).encode())
        else:
            raise in_file(path, None, "a wordnet cannot be read from a pipe or device. Save it as a file.")
    return digest.hexdigest()


def _cached(key: object, make: Callable[[], Tables]) -> Tables:
    home = files.cache_folder("wordnets")
    folder = home / hashlib.sha256(ascii([__version__, tables.FORMAT, key]).encode()).hexdigest()[:32]
    with suppress(
        OSError, KeyError, ValueError, pl.exceptions.PolarsError
    ):  # absent or damaged: make it again
        return tables.read(folder)
    with progress.task("Compiling the wordnet"):
        made = make()
    with tempfile.TemporaryDirectory(dir=home) as scratch:
        tables.write(made, Path(scratch, "new"))
        shutil.rmtree(folder, ignore_errors=True)
        with suppress(OSError):  # another process has just stored the same
            Path(scratch, "new").rename(folder)
    return made


def _assemble(main: list[Path], extras: list[Path], lang: str | None, encoding: str | None) -> Tables:
    from lexgraph.wordnet.assembling import assemble

    with tempfile.TemporaryDirectory() as scratch:
        copies = {
            path: Path(scratch, str(number), path.name)
            for number, path in enumerate([*main, *extras])
            if archives.is_archive(path)
        }
        try:
            for path, copy in copies.items():
                copy.mkdir(parents=True)
                archives.unpack(path, copy, max_bytes=MAX_UNPACKED, max_files=MAX_FILES)
            found, extra = (
                [file for path in paths for file in formats.find(copies.get(path, path), encoding)]
                for paths in (main, extras)
            )
            return assemble(found, extra, lang, encoding)
        except LexgraphError as error:
            message = str(error)
            for path, copy in copies.items():
                message = message.replace(str(copy), str(path))
            raise LexgraphError(message) from error


def _from_wn(source: str, extras: list[Path], lang: str | None) -> Tables:
    import wn

    specifier = _SPECIFIER.fullmatch(source)
    database = downloads.wn_config().database_path
    try:
        chain = wn.lexicons(lexicon=specifier[1])[:1] if specifier and database.exists() else []
    except wn.Error as error:
        raise in_file(database, None, f"`wn` cannot read its database: {error}") from error
    if not chain:
        _missing(source)
    while base := chain[-1].extends():
        chain.append(base)
    extras = extras + _maps_at_hand(extras)

    def make() -> Tables:
        with tempfile.TemporaryDirectory() as scratch:
            for number, lexicon in enumerate(chain):
                wn.export([lexicon], Path(scratch, f"{number}.xml"))
            return _assemble([Path(scratch)], extras, lang, None)

    state = database.stat()
    return _cached(
        [chain[0].specifier(), str(database), state.st_size, state.st_mtime_ns, _checksum(extras), lang], make
    )
