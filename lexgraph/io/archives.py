"""The zip and tar files in which corpora and wordnets are handed out."""

import lzma
import tarfile
import zipfile
import zlib
from collections.abc import Generator
from contextlib import closing
from pathlib import Path, PurePosixPath
from shutil import copyfileobj
from typing import IO

from lexgraph.errors import in_file
from lexgraph.io import files

DAMAGE = (tarfile.TarError, zipfile.BadZipFile, EOFError, RuntimeError, lzma.LZMAError, zlib.error)
MOST_GROWTH = 200
SMALL = 100 << 20
"""Beyond this size, nothing real unpacks to more than `MOST_GROWTH` times its archive."""


def is_archive(path: Path) -> bool:
    return path.is_file() and files.suffix(path) in (".zip", ".tar", ".tgz", ".txz", ".tbz2")


def unpack(path: Path, folder: Path, *, max_bytes: int, max_files: int) -> None:
    """Write the archive's ordinary files under `folder`."""
    max_bytes = min(max_bytes, max(SMALL, MOST_GROWTH * path.stat().st_size))

    def check(size: int, count: int) -> None:
        if size > max_bytes or count > max_files:
            limit = f"{max_bytes >> 20:,} MB" if size > max_bytes else f"{max_files:,} files"
            raise in_file(path, None, f"this archive holds over {limit}. Unpack what you need from it.")

    total = 0
    try:
        if files.suffix(path) == ".zip":  # which states all sizes at once
            with zipfile.ZipFile(path) as zipped:
                check(sum(entry.file_size for entry in zipped.infolist()), len(zipped.infolist()))
                if any(entry.flag_bits & 1 for entry in zipped.infolist()):
                    raise in_file(path, None, "this archive is encrypted. Unpack it with its password.")
        with closing(_members(path)) as members:
            for count, (name, size, stream) in enumerate(members, 1):
                check(total := total + size, count)
                parts = PurePosixPath(name.replace("\\", "/").replace(":", "_")).parts
                target = folder.joinpath(*(part for part in parts if part.strip("./")))
                target.parent.mkdir(parents=True, exist_ok=True)
                with target.open("wb") as copy:
                    copyfileobj(stream, copy)
    except (*DAMAGE, FileExistsError, IsADirectoryError, NotADirectoryError) as error:
        raise in_file(path, None, f"the archive is damaged or cut short ({error}). Copy it again.") from error


def _members(path: Path) -> Generator[tuple[str, int, IO[bytes]], None, None]:
    if files.suffix(path) == ".zip":
        with zipfile.ZipFile(path) as zipped:
            for entry in zipped.infolist():
                if not entry.is_dir():
                    with zipped.open(entry) as stream:
                        yield entry.filename, entry.file_size, stream
    else:
        with files.open_bytes(path) as packed, tarfile.open(fileobj=packed, mode="r|") as tar:
            for member in tar:
                if member.isfile() and (content := tar.extractfile(member)):
                    yield member.name, member.size, content
