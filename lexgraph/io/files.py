"""Opening users' files, whatever their compression and encoding."""

import codecs
import io
import lzma
import os
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

from lexgraph.errors import LexgraphError, in_file

StrPath = str | os.PathLike[str]

MAX_FILE = 1 << 30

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
    cure = "Save it as UTF-8, or name its --encoding."
    if encoding is None:
        cure += " Older Western European files are mostly cp1252."
    return in_file(path, line, f"this is not {encoding or 'UTF-8'} text. {cure}")


def read_whole(path: StrPath, limit: int | None = None) -> bytes:
    """A file's decompressed bytes, if there are no more than `limit`, or else `MAX_FILE`."""
    limit, data = limit or MAX_FILE, io.BytesIO()
    with open_bytes(path) as stream:
        size = Path(path).stat().st_size
        while size <= limit and data.write(stream.read(1 << 20)):
            size = data.tell()
    if size > limit:
        raise in_file(path, None, f"this holds more than {limit >> 20:,} MB. Divide it, or check the name.")
    return data.getvalue()


def is_binary(start: str) -> bool:
    """Whether it has more than a stray NUL. UTF-16 without accents or a byte-order mark is valid UTF-8."""
    return start.count("\0") > 1 + len(start) / 100


def as_text(data: bytes, path: StrPath, encoding: str | None = None) -> str:
    text = decode(data, path, encoding)
    if is_binary(text[: 1 << 16]):
        raise not_text(path, None, encoding)
    return text


def read_text(path: StrPath, encoding: str | None = None, limit: int | None = None) -> str:
    """A whole, perhaps compressed, text file."""
    return as_text(read_whole(path, limit), path, encoding)


def for_polars(path: Path) -> Any:
    """The path, or its content if the system does not spell it in UTF-8, as Polars demands."""
    return path if os.fsencode(path) == str(path).encode(errors="replace") else path.read_bytes()


def legible(name: str) -> str:
    """A file name or an argument as text. Bytes that the locale could not decode are read as UTF-8."""
    return name.encode(errors="surrogateescape").decode(errors="backslashreplace")


def cache_folder(name: str) -> Path:
    """A folder for things that can be made again, under `LEXGRAPH_CACHE` or the user's cache."""
    from platformdirs import user_cache_path

    folder = Path(os.environ.get("LEXGRAPH_CACHE") or user_cache_path("lexgraph")) / name
    folder.mkdir(parents=True, exist_ok=True)
    return folder
