"""Finding the files of a corpus, and their formats."""

import os
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from lexgraph import languages
from lexgraph.corpus.formats import FORMATS, Format, layouts
from lexgraph.corpus.pieces import CorpusFile, ReadOptions, opening
from lexgraph.errors import LexgraphError, in_file
from lexgraph.io import files

# No ending, or one that numbers the file or names its language.
_TEXT_SUFFIX = re.compile(rf"(\.(te?xt|\d+|{'|'.join(languages.BUILT_IN)}))?")
_MAY_BE_UTF16 = ("", ".txt", ".csv", ".tsv", ".xml", ".tei", ".conll")
_NOTICES = "licen[cs]e|copying|copyright|changelog|contributing|citation|notice"
_LICENCES = r"mit|a?l?gpl|cc|by|sa|nc|nd|bsd|apache|data|code|v?\d\.\d"
# Not an article that only starts with such a word, as license-to-kill.txt does.
_ABOUT_THE_CORPUS = re.compile(
    rf"(?i:readme([-_. ].*)?|({_NOTICES})([-_. ]({_LICENCES}|[a-z]{{2}}))*(\.\w+)*|thumbs\.db|desktop\.ini)"
    rf"|({_NOTICES.upper()})[-_][^-_ ]+|.*~|~\$.*"
)


def sample(format: Format, file: CorpusFile, options: ReadOptions) -> str:
    """Some of a file's words, to tell their language by."""
    own = getattr(format.reader, "sample", None)
    return str(own(file, options)) if own else opening(file.path, options.encoding)


class Found(NamedTuple):
    files: list[tuple[Format, CorpusFile]]
    passed_over: list[str]
    warnings: list[str]


def discover(roots: Mapping[Path, str], options: ReadOptions) -> Found:
    """The corpus files under `roots`, each once. A root that comes with a name is cited by that name."""
    if options.input_format is not None and options.input_format not in FORMATS:
        raise LexgraphError(
            f"Unknown corpus format {options.input_format!r}. Choose from {', '.join(FORMATS)}."
        )
    found: dict[Path, tuple[Format, CorpusFile]] = {}
    passed_over, warnings, named = [], [], {Path(os.path.realpath(root)) for root in roots}
    for root, name in zip(roots, _distinct_names(list(roots)), strict=True):
        if not os.path.exists(root):  # noqa: PTH110 - Path.exists fails on a name that is too long
            raise in_file(root, None, "there is no such file or folder. Check the path.")
        if not root.is_dir() and not root.is_file():
            raise in_file(root, None, "a pipe cannot be read as a corpus. Save it to a file first.")
        here, exported = [], roots[root].startswith("nltk:")
        for path, stray in _walk(root) if root.is_dir() else [(root, False)]:
            source = files.legible((name / path.relative_to(root)).as_posix())
            if kind := None if stray else _format_of(path, options, named=path == root):
                here.append((kind, CorpusFile(path, roots[root] or source, path.stat().st_size, exported)))
            elif path == root:
                cure = f"Name it with --input-format ({', '.join(FORMATS)})."
                raise in_file(path, None, f"the corpus format is not recognised. {cure}")
            else:
                passed_over.append(source)
        aside = _side_texts(here) - named
        if aside:
            passed_over += [file.source for _, file in here if file.path.resolve() in aside]
            here = [entry for entry in here if entry[1].path.resolve() not in aside]
            cure = "To add a file, name it too."
            warnings.append(f"{name} is mostly annotated, so its raw text was not read. {cure}")
        for kind, file in here:
            found.setdefault(file.path.resolve(), (kind, file))
    if not found:
        problem = f"no corpus files here. If there are, name their --input-format ({', '.join(FORMATS)})"
        raise in_file(next(iter(roots)), None, f"{problem}, or name one file to learn why it is passed over.")
    return Found(
        sorted(found.values(), key=lambda entry: (entry[0].name, entry[1].source)),
        sorted(passed_over),
        warnings,
    )


def _side_texts(entries: Sequence[tuple[Format, CorpusFile]]) -> set[Path]:
    """The raw text in a treebank's folder, which is notes, or the same sentences again."""
    raw = [file for kind, file in entries if kind.raw]
    aside = 2 * sum(file.size for file in raw) < sum(file.size for _, file in entries)
    return {file.path.resolve() for file in raw} if aside else set()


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


def _format_of(path: Path, options: ReadOptions, *, named: bool) -> Format | None:
    """A file that the user `named` is read if that is at all possible; one in a folder, only if it is meant."""
    known = FORMATS[options.input_format] if options.input_format else _by_suffix(path)
    suffix = files.suffix(path)
    if suffix == ".parquet":
        return known
    start = opening(path, options.encoding)
    if files.is_binary(start):
        marked = start.startswith("\ufffd\ufffd") and suffix in _MAY_BE_UTF16
        if known or named or marked:
            raise files.not_text(path, None, options.encoding)
        return None
    if known:
        return known
    if options.columns and layouts.guess(start, options) and (named or layouts.is_table_of_words(start)):
        return FORMATS["vertical"]
    marked_up = (format for format in FORMATS.values() if format.name != "text")
    if known := next((format for format in marked_up if format.reader.recognise(start)), None):
        return known
    is_table, table = suffix in (".csv", ".tsv"), FORMATS["table"].reader
    if is_table and table.column_in(start, options.text_column):
        return FORMATS["table"]
    if layouts.spreadsheet_separator(start):  # no prose, and its reader says how to save it
        return FORMATS["vertical"] if named else None
    if layouts.is_table_of_words(start) and not (is_table and options.text_column):
        return FORMATS["vertical"] if named or options.tagset else None
    if is_table:
        return FORMATS["table"] if named or table.headless(start, options.text_column) else None
    if suffix != ".txt" and not ((named or _TEXT_SUFFIX.fullmatch(suffix)) and _is_prose(start)):
        return None
    # Words with tags of an unknown set are no prose either, and that reader says so.
    if FORMATS["tagged"].reader.has_tags(start):
        return FORMATS["tagged"] if named or options.tagset else None
    return FORMATS["text"]


def _is_prose(start: str) -> bool:
    return bool(FORMATS["text"].reader.recognise(start))
