"""Replacing files, only when the new content is complete and nothing that matters is lost."""

import errno
import os
import platform
import secrets
import shutil
import tempfile
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import IO

from lexgraph.errors import in_file
from lexgraph.io.files import StrPath

LEXICON_MARK = ".lexgraph"
"""An empty file that tells a lexicon, also an unfinished one, from a folder of other things."""
_LEXICON_PARTS = ("manifest.json", "builds", "decisions.sqlite", LEXICON_MARK)

NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)

# A process's id means something only on its own machine, and a folder may be shared.
_DRAFT = f"{LEXICON_MARK}-{zlib.crc32(os.fsencode(platform.node())):08x}-"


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
        with _naming(paths[0]):
            with ExitStack() as stack:
                yield [stack.enter_context(opened(Path(path))) for path in paths]
            for target, draft in drafts.items():
                sync(draft)
                if target.exists():
                    draft.chmod(target.stat().st_mode)
            for target, draft in drafts.items():
                draft.replace(target)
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
        with _naming(near):
            folder.mkdir(mode=0o700)
            yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def _temporary(folder: Path, ending: str) -> Path:
    """A hidden name that tells its process, so that what killed processes have left in `folder` can go."""
    folder.mkdir(parents=True, exist_ok=True)
    for path in folder.glob(f"{_DRAFT}*"):
        from psutil import pid_exists

        owner = path.name.removeprefix(_DRAFT).partition("-")[0]
        if owner.isdecimal() and not pid_exists(int(owner)):
            with suppress(OSError):  # it may be another user's
                shutil.rmtree(path) if path.is_dir() else path.unlink()
    return folder / f"{_DRAFT}{os.getpid()}-{secrets.token_hex(4)}.{ending}"


@contextmanager
def _naming(path: StrPath) -> Iterator[None]:
    """Name `path` in the error of a full disk, which names nothing, and of a draft, which the user never sees."""
    try:
        yield
    except OSError as error:
        if _DRAFT in str(error.filename) if error.filename else error.errno in NO_ROOM:
            raise OSError(error.errno, error.strerror, os.fspath(path)) from error
        raise


def sync(path: Path) -> None:
    """Wait until a written file is on disk."""
    with path.open("r+b") as stream:
        os.fsync(stream.fileno())
