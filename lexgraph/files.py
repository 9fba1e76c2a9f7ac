"""Opening users' files, and replacing them only when the new content is complete."""

import codecs
import lzma
import os
import secrets
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from lexgraph.errors import LexgraphError, in_file

StrPath = str | os.PathLike[str]

LEXICON_MARK = ".lexgraph"
"""An empty file that tells a lexicon, also an unfinished one, from a folder of other things."""
_LEXICON_PARTS = ("manifest.json", "builds", "decisions.sqlite")

COMPRESSED = (".gz", ".xz", ".bz2", ".zst")


def suffix(path: StrPath) -> str:
    """The lower-cased suffix that tells the format: `.conllu` for `a.CoNLLU.gz`."""
    name = Path(Path(path).name.lower())
    return (name.with_suffix("") if name.suffix in COMPRESSED else name).suffix


@contextmanager
def open_bytes(path: StrPath) -> Iterator[IO[bytes]]:
    """Open a plain, gzip, xz, bzip2 or zstd file for reading its decompressed bytes."""
    from xopen import xopen

    try:
        with xopen(path, "rb", threads=0) as stream:
            yield stream
    except Exception as error:
        if isinstance(error, OSError) and error.errno is not None:
            raise
        # The optional fast decompressors each have an exception class of their own.
        from_codec = any(name in type(error).__module__.lower() for name in ("isal", "zlib", "zstd"))
        if from_codec or isinstance(error, EOFError | OSError | lzma.LZMAError | zlib.error):
            raise in_file(
                path, None, f"the archive is damaged or cut short ({error}). Copy it again."
            ) from error
        raise


def decode(data: bytes, path: StrPath, encoding: str | None = None, first_line: int = 1) -> str:
    """Strict UTF-8, with or without a byte-order mark, unless an encoding is named."""
    try:
        return data.decode(codecs.lookup(encoding or "utf-8").name).removeprefix("\ufeff")
    except LookupError:
        raise LexgraphError(f"Unknown encoding {encoding!r}. Try one like cp1252 or utf-16.") from None
    except UnicodeDecodeError as error:
        raise not_text(path, first_line + error.object.count(b"\n", 0, error.start), encoding) from error


def not_text(path: StrPath, line: int | None, encoding: str | None) -> LexgraphError:
    return in_file(
        path, line, f"this is not {encoding or 'UTF-8'} text. Save it as UTF-8, or name its --encoding."
    )


def read_text(path: StrPath, encoding: str | None = None) -> str:
    """A whole, perhaps compressed, text file."""
    with open_bytes(path) as stream:
        return decode(stream.read(), path, encoding)


def refuse_overwriting(output: StrPath, inputs: Iterable[StrPath]) -> None:
    """Stop before a result is written over what it is made from."""
    target = Path(output)
    if target.exists() and any(Path(path).exists() and target.samefile(path) for path in inputs):
        raise in_file(output, None, "this is also an input. Choose another name for the output.")


@contextmanager
def replacing(path: StrPath, *, stored: bool = False) -> Iterator[IO[bytes]]:
    """A stream whose content takes the place of `path` if the block ends well. The suffix may compress.

    Only what is `stored` by a build may be one of a lexicon's own files.
    """
    from xopen import xopen

    target = Path(path)
    if target.is_dir():
        raise in_file(path, None, "this is a folder. Give the name of a file to write.")
    if target.exists() and not target.is_file():  # a pipe or a device cannot be replaced
        with target.open("wb") as stream:
            yield stream
        return
    target = target.resolve()
    for folder in () if stored else target.parents:
        if target.relative_to(folder).parts[0] in _LEXICON_PARTS and (folder / LEXICON_MARK).exists():
            raise in_file(path, None, "this is inside a lexicon, which needs it. Choose another name.")
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".{secrets.token_hex(4)}.{target.name}")
    try:
        with xopen(draft, "wb", threads=0) as stream:
            yield stream
        sync(draft)
        if target.exists():
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def sync(path: Path) -> None:
    """Wait until a written file is on disk."""
    with path.open("r+b") as stream:
        os.fsync(stream.fileno())


def cache_folder(name: str) -> Path:
    """A folder for things that can be made again, under `LEXGRAPH_CACHE` or the user's cache."""
    from platformdirs import user_cache_path

    folder = Path(os.environ.get("LEXGRAPH_CACHE") or user_cache_path("lexgraph")) / name
    folder.mkdir(parents=True, exist_ok=True)
    return folder
