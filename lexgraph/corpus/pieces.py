"""What a format's reader is given, and the cutting of a large file into parts that parse alone."""

import codecs
import io
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import IO, NamedTuple

import numpy as np

from lexgraph.errors import in_file
from lexgraph.io import files

MAX_UNBROKEN_BYTES = 64 << 20
MAY_BE_PATH = {"may_be_path": True}


@dataclass(frozen=True)
class ReadOptions:
    """Everything but the files themselves that decides which tokens are read."""

    lang: str = ""
    """Empty until it is recognised."""
    encoding: str | None = None
    input_format: str | None = None
    """The name of a format, in place of recognising it."""
    where: Mapping[str, str] | None = None
    """The metadata that a document must have to be read."""
    parser: str | None = field(default=None, metadata=MAY_BE_PATH)
    """The spaCy model for raw text, in place of the language's default."""
    text_column: str | None = None
    """The column of a table, or the field of JSON Lines, that holds the text."""
    columns: str | None = None
    """What the columns of a vertical file hold, with commas between, in place of telling it from them."""
    tagset: str | None = None
    """The name of the corpus's tagset, in place of recognising it."""


class CorpusFile(NamedTuple):
    path: Path
    source: str
    """The name by which examples cite it."""
    size: int
    exported: bool = False
    """Whether it is a copy that lexgraph made, whose lines would mean nothing to a reader."""
    converted: Path | None = None
    """What is read in place of a document, in UTF-8. The `size` is that of this."""
    archive: Path | None = None
    """What it was unpacked from."""

    @property
    def users_own(self) -> Path:
        return self.archive or self.path


class Piece(NamedTuple):
    """Whole sentences of one file, in UTF-8."""

    file: CorpusFile
    first_line: int
    data: bytes
    context: bytes = b""
    """Whole lines from earlier in the file that are still in force, such as its document's header."""
    offset: int | None = None
    """Where the file has `data`, unless that was unpacked or decoded."""

    def __reduce__(self) -> tuple[Callable[..., "Piece"], tuple[object, ...]]:
        """Another process reads the data from the file in a fraction of the time that a pipe takes."""
        if self.offset is None:
            return Piece, tuple(self)
        emptied = self._replace(data=b"", offset=None)
        return _filled, (emptied, self.file.path.absolute(), self.offset, len(self.data))


def _filled(piece: Piece, path: Path, offset: int, size: int) -> Piece:
    with path.open("rb") as stream:
        stream.seek(offset)
        return piece._replace(data=stream.read(size))


def codec(path: Path, encoding: str) -> str:
    """The codec of a named encoding. Windows's have gaps, which the UTF-8 files of a mixed folder fall into."""
    from ftfy.bad_codecs.sloppy import CODECS

    files.decode(b"", path, encoding)
    sloppy = f"sloppy_{codecs.lookup(encoding).name}"
    return sloppy if sloppy in CODECS else encoding


def ungarbled(text: str) -> str:
    """*café* for *cafÃ©*: a file that was in UTF-8 after all, when another encoding was named."""
    from ftfy import fix_encoding

    return fix_encoding(text)


def opening(path: Path, encoding: str | None, size: int = 1 << 16) -> str:
    """The start of a file, good enough to recognise its format and language by."""
    with files.open_bytes(path) as stream:
        start = stream.read(size).decode(codec(path, encoding) if encoding else "utf-8", "replace")
    return ungarbled(start) if encoding else start


def count_lines(data: bytes) -> int:
    """Unlike `bytes.count`, this lets the threads that parse run meanwhile. Each part fits the processor's cache."""
    parts = np.array_split(np.frombuffer(data, np.uint8), (len(data) >> 18) + 1)
    return sum(int(np.count_nonzero(part == ord("\n"))) for part in parts)


def cut(
    file: CorpusFile, encoding: str | None, size: int, boundary: Callable[[bytes], int]
) -> Iterator[Piece]:
    """Pieces of about `size` bytes. `boundary` gives the last offset at which a block may end, or 0."""
    encoding = None if file.converted else encoding
    with files.open_bytes(file.converted or file.path) as stream:
        uncompressed = isinstance(getattr(stream, "raw", None), io.FileIO)
        # A cluster's machines see the user's files, but not the copies that were made here.
        as_stored = uncompressed and not (encoding or file.converted or file.archive or file.exported)
        offset = 0
        for line, data in _runs(file.path, _blocks(file.path, stream, encoding, size), boundary):
            yield Piece(file, line, data, offset=offset if as_stored else None)
            offset += len(data)


def cut_lines(
    file: CorpusFile, encoding: str | None, size: int, boundary: Callable[[bytes], int]
) -> Iterator[Piece]:
    """`cut`, for a format that gives its line ends a meaning."""
    for piece in cut(file, encoding, size, boundary):
        if piece.data.find(b"\n", 0, -1) < 0 and b"\r" in piece.data.rstrip():
            cure = "Save the file with Unix or Windows line ends."
            raise in_file(file.path, piece.first_line, f"the lines end in carriage returns alone. {cure}")
        yield piece


def _runs(
    path: Path, blocks: Iterator[bytes], boundary: Callable[[bytes], int]
) -> Iterator[tuple[int, bytes]]:
    """Join and split blocks so that each ends at a boundary, and give each its first line."""
    line, rest = 1, b""
    block = next(blocks, b"")
    size = len(block)
    while block:
        following = next(blocks, b"")
        data = rest + block
        end = boundary(data) if following else len(data)
        if end:
            yield line, data[:end]
            line += count_lines(data) - count_lines(data[end:]) if following else 0
        elif len(data) > MAX_UNBROKEN_BYTES:
            problem = f"no sentence ends within {MAX_UNBROKEN_BYTES >> 20} MB."
            raise in_file(path, line, f"{problem} Check that the file is in the format that its name says.")
        else:  # doubling keeps the repeated search from taking quadratic time
            more = min(len(data), MAX_UNBROKEN_BYTES - len(data)) // size
            following = b"".join([following, *islice(blocks, more)])
        rest, block = data[end:], following


def _blocks(path: Path, stream: IO[bytes], encoding: str | None, size: int) -> Iterator[bytes]:
    if encoding is None:
        yield from iter(lambda: stream.read(size), b"")
        return
    text = io.TextIOWrapper(stream, codec(path, encoding), newline="")
    try:
        yield from iter(lambda: ungarbled(text.read(size) + text.readline(size)).encode(), b"")
    except UnicodeError as error:
        raise files.not_text(path, None, encoding) from error
