"""The zip and tar files in which publishers and NLTK hand out wordnets."""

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

MAX_BYTES = 2 << 30
MAX_FILES = 10_000


def is_archive(path: Path) -> bool:
    return path.is_file() and files.suffix(path) in (".zip", ".tar", ".tgz", ".txz")


def unpack(path: Path, folder: Path) -> None:
    """Write the archive's ordinary files under `folder`."""
    total = 0
    try:
        with closing(_members(path)) as members:
            for count, (name, size, stream) in enumerate(members, 1):
                total += size
                if total > MAX_BYTES or count > MAX_FILES:
                    limit = f"{MAX_BYTES >> 30} GB or {MAX_FILES:,} files"
                    raise in_file(path, None, f"this archive holds over {limit}. Unpack the wordnet from it.")
                parts = PurePosixPath(name.replace("\\", "/").replace(":", "_")).parts
                target = folder.joinpath(*(part for part in parts if part.strip("./")))
                target.parent.mkdir(parents=True, exist_ok=True)
                with target.open("wb") as copy:
                    copyfileobj(stream, copy)
    except (
        tarfile.TarError,
        zipfile.BadZipFile,
        EOFError,
        RuntimeError,
        lzma.LZMAError,
        zlib.error,
    ) as error:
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
