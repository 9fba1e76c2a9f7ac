"""Finding the files of a corpus, and their formats."""

import os
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from lexgraph import files
from lexgraph.corpus.formats import FORMATS, Format
from lexgraph.corpus.pieces import CorpusFile
from lexgraph.errors import LexgraphError, in_file

_ABOUT_THE_CORPUS = re.compile(
    r"(readme|licen[cs]e|copying|copyright|changelog|contributing|citation|notice|thumbs|desktop)"
    r"([-_. ].*)?|.*~|~\$.*",
    re.IGNORECASE,
)


def opening(path: Path, encoding: str | None, size: int = 1 << 16) -> str:
    """The start of a file, good enough to recognise its format and language by."""
    files.decode(b"", path, encoding)
    with files.open_bytes(path) as stream:
        return stream.read(size).decode(encoding or "utf-8", errors="replace")


def discover(
    paths: Sequence[Path], format: str | None, encoding: str | None
) -> tuple[list[tuple[Format, CorpusFile]], list[str]]:
    """The corpus files under `paths`, each once, and the names of what was passed over."""
    if format is not None and format not in FORMATS:
        raise LexgraphError(f"Unknown corpus format {format!r}. Choose from {', '.join(FORMATS)}.")
    found: dict[Path, tuple[Format, CorpusFile]] = {}
    passed_over = []
    for root, name in zip(paths, _distinct_names(paths), strict=True):
        if not root.exists():
            raise in_file(root, None, "there is no such file or folder. Check the path.")
        if not root.is_dir() and not root.is_file():
            raise in_file(root, None, "a pipe cannot be read as a corpus. Save it to a file first.")
        for path, stray in _walk(root) if root.is_dir() else [(root, False)]:
            source = (name / path.relative_to(root)).as_posix().encode(errors="replace").decode()
            kind = None if stray else FORMATS[format] if format else _format_of(path, encoding)
            if kind:
                found.setdefault(path.resolve(), (kind, CorpusFile(path, source, path.stat().st_size)))
            elif path == root:
                cure = f"Name it with --input-format ({', '.join(FORMATS)})."
                raise in_file(path, None, f"the corpus format is not recognised. {cure}")
            else:
                passed_over.append(source)
    if not found:
        raise in_file(paths[0], None, f"no corpus files here. The formats read are {', '.join(FORMATS)}.")
    return sorted(found.values(), key=lambda entry: (entry[0].name, entry[1].source)), sorted(passed_over)


def _distinct_names(paths: Sequence[Path]) -> list[Path]:
    """Each path's last part, with as many folders before it as tell it from the others."""
    parts = [Path(os.path.abspath(path)).parts[1:] for path in paths]  # noqa: PTH100 - keeps a link's name
    tails = Counter(whole[-depth:] for whole in set(parts) for depth in range(1, len(whole) + 1))
    return [
        Path(*next((whole[-n:] for n in range(1, len(whole)) if tails[whole[-n:]] == 1), whole))
        for whole in parts
    ]


def _walk(root: Path) -> Iterator[tuple[Path, bool]]:
    """Every file below a folder, and whether it is plainly no part of the corpus."""
    seen = set()
    pending = [root]
    while pending:
        folder = pending.pop()
        if folder.resolve() in seen:  # a link back up
            continue
        seen.add(folder.resolve())
        for path in sorted(folder.iterdir()):
            if path.name.startswith(".") or path.name == "__MACOSX":
                yield path, True
            elif not path.is_dir():
                named = _by_suffix(path) is None and _ABOUT_THE_CORPUS.fullmatch(path.name) is not None
                yield path, named or not path.is_file()
            elif (path / ".lexgraph").exists():  # a lexicon built in place
                yield path, True
            else:
                pending.append(path)


def _by_suffix(path: Path) -> Format | None:
    suffix = files.suffix(path)
    return next((format for format in FORMATS.values() if suffix in format.suffixes), None)


def _format_of(path: Path, encoding: str | None) -> Format | None:
    if known := _by_suffix(path):
        return known
    start = opening(path, encoding)
    return next((format for format in FORMATS.values() if format.reader.recognise(start)), None)
