"""Opening users' files, and replacing them only when the new content is complete."""

import codecs
import errno
import io
import lzma
import os
import platform
import secrets
import shutil
import tempfile
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import IO, Any

from lexgraph.errors import LexgraphError, in_file

StrPath = str | os.PathLike[str]

LEXICON_MARK = ".lexgraph"
"""An empty file that tells a lexicon, also an unfinished one, from a folder of other things."""
_LEXICON_PARTS = ("manifest.json", "builds", "decisions.sqlite", LEXICON_MARK)

NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)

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
    return in_file(
        path, line, f"this is not {encoding or 'UTF-8'} text. Save it as UTF-8, or name its --encoding."
    )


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


def refuse_overwriting(output: StrPath, inputs: Iterable[StrPath]) -> None:
    """Stop before a result is written over what it is made from."""
    try:
        target = Path(output).stat()
    except FileNotFoundError:
        return
    if any(Path(path).exists() and os.path.samestat(target, Path(path).stat()) for path in inputs):
        raise in_file(output, None, "this is also an input. Choose another name for the output.")


def refuse_strays(main: StrPath, companions: Iterable[StrPath]) -> None:
    """The user named only `main`. Without it, a file with a companion's name is not from an earlier run."""
    for path in () if Path(main).exists() else companions:
        if Path(path).exists():
            problem = f"writing {Path(main).name} would replace this file too."
            raise in_file(path, None, f"{problem} Move it, or choose another name.")


def refuse_lexicon_part(path: StrPath) -> None:
    target = Path(path).resolve()
    for folder in target.parents:
        if target.relative_to(folder).parts[0] in _LEXICON_PARTS and (folder / LEXICON_MARK).exists():
            raise in_file(path, None, "this is inside a lexicon, which needs it. Choose another name.")


@contextmanager
def replacing(path: StrPath, *, stored: bool = False) -> Iterator[IO[bytes]]:
    """A stream whose content takes the place of `path` if the block ends well. The suffix may compress.

    Only what is `stored` by a build may be one of a lexicon's own files.
    """
    with replacing_together([path], stored=stored) as (stream,):
        yield stream


@contextmanager
def replacing_together(paths: Sequence[StrPath], *, stored: bool = False) -> Iterator[list[IO[bytes]]]:
    """Like `replacing`, for a file and those that belong to it. None is replaced until all are on disk."""
    from xopen import xopen

    for path in paths:
        if Path(path).is_dir():
            raise in_file(path, None, "this is a folder. Give the name of a file to write.")
    refuse_strays(paths[0], paths[1:])
    drafts: dict[Path, Path] = {}

    def opened(path: Path) -> IO[bytes]:
        if path.exists() and not path.is_file():  # a pipe or a device cannot be replaced
            return path.open("wb")
        if not stored:
            refuse_lexicon_part(path)
        target = path.resolve()
        # A long name leaves no room for more, and only its end tells the compression.
        draft = drafts[target] = _temporary(target.parent, target.name[-40:])
        return xopen(draft, "wb", threads=0)

    try:
        with writing(paths[0]):
            with ExitStack() as stack:
                yield [stack.enter_context(opened(Path(path))) for path in paths]
            for target, draft in drafts.items():
                sync(draft)
                if target.exists():
                    draft.chmod(target.stat().st_mode)
            for target, draft in drafts.items():
                draft.replace(target)
    except Exception as error:
        if type(error).__module__.startswith("polars"):
            # Polars calls a disk that fills within Parquet's footer a malformed file. Let the system say.
            for draft in drafts.values():
                with writing(paths[0]), draft.open("ab") as stream:
                    stream.write(bytes(1 << 16))
        raise
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()


@contextmanager
def scratch(near: Path | None = None) -> Iterator[Path]:
    """A folder for the time of some work, in `near` or else among the system's temporary files."""
    near = near or Path(tempfile.gettempdir())
    folder = _temporary(near.resolve(), "work")
    try:
        with writing(near):
            folder.mkdir(mode=0o700)
            yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def _temporary(folder: Path, ending: str) -> Path:
    """A hidden name that tells its process, so that what killed processes have left in `folder` can go."""
    folder.mkdir(parents=True, exist_ok=True)
    prefix = f"{LEXICON_MARK}-{_machine()}-"
    for path in folder.glob(f"{prefix}*"):
        from psutil import pid_exists

        owner = path.name.removeprefix(prefix).partition("-")[0]
        if owner.isdecimal() and not pid_exists(int(owner)):
            with suppress(OSError):  # it may be another user's
                shutil.rmtree(path) if path.is_dir() else path.unlink()
    return folder / f"{prefix}{os.getpid()}-{secrets.token_hex(4)}.{ending}"


@cache
def _machine() -> str:
    """Where this process's id means something: a folder may be shared with other hosts and containers."""
    namespace = Path("/proc/self/ns/pid")
    place = (platform.node(), namespace.exists() and namespace.stat().st_ino)
    return f"{zlib.crc32(ascii(place).encode()):08x}"


@contextmanager
def writing(path: StrPath) -> Iterator[None]:
    """Name `path` in the error of a full disk, which names nothing, and of a draft, which the user never sees."""
    try:
        yield
    except Exception as error:
        if isinstance(error, OSError) and error.filename:
            if f"{LEXICON_MARK}-{_machine()}-" in str(error.filename):
                raise OSError(error.errno, error.strerror, os.fspath(path)) from error
            raise
        for number in () if isinstance(error, LexgraphError) else NO_ROOM:
            if os.strerror(number) in str(error):  # Polars passes on only the system's words
                raise OSError(number, os.strerror(number), os.fspath(path)) from error
        raise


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
