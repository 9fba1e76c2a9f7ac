"""Finding the files of a corpus, and their formats."""

import os
import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from lexgraph import languages, progress
from lexgraph.corpus.formats import FORMATS, Format, layouts
from lexgraph.corpus.pieces import CorpusFile, ReadOptions, opening
from lexgraph.errors import LexgraphError, in_file
from lexgraph.io import archives, files
from lexgraph.schema import is_paged

MAX_UNPACKED, MAX_FILES = 20 << 30, 500_000

Entry = tuple[Format, CorpusFile]

_OLD_DOCUMENTS = (".doc", ".rtf", ".pages", ".xls", ".ods")
# No ending, or one that numbers the file or names its language.
_TEXT_SUFFIX = re.compile(rf"(\.(te?xt|\d+|{'|'.join(languages.BUILT_IN)}))?")
_MAY_BE_UTF16 = ("", ".txt", ".csv", ".tsv", ".xml", ".tei", ".conll")
_NOTICES = "licen[cs]e|copying|copyright|changelog|contributing|citation|notice"
_LICENCES = r"mit|a?l?gpl|cc|by|sa|nc|nd|bsd|apache|data|code|v?\d\.\d"
# Not an article that only starts with such a word, as license-to-kill.txt does.
_ABOUT_THE_CORPUS = re.compile(
    rf"(?i:readme([-_. ].*)?|({_NOTICES})([-_. ]({_LICENCES}|[a-z]{{2}}))*(\.\w+)*|thumbs\.db|desktop\.ini)"
    rf"|({_NOTICES.upper()})[-_][^-_ ]+|.*~|~\$.*|.*\.licence\.txt"
)
_OWN_OUTPUT = re.compile(
    r'<meta name="generator" content="lexgraph">|\A[\w"\t,;\ufeff]*\bbase\b[\w"\t,;]*\bcollocate\b'
)
"""A page or a table of pairs that was written into its corpus's folder must not be counted by the next build."""


def sample(format: Format, file: CorpusFile, options: ReadOptions) -> str:
    """Some of a file's words, to tell their language by."""
    own = getattr(format.reader, "sample", None)
    return str(own(file, options)) if own else opening(file.path, options.encoding)


class Found(NamedTuple):
    files: list[Entry]
    passed_over: list[str]
    warnings: list[str]


def discover(roots: Mapping[Path, str], options: ReadOptions, scratch: Callable[[], Path]) -> Found:
    """The corpus files under `roots`, each once. A root that comes with a name is cited by that name.

    `scratch` makes a new folder, which lasts as long as the corpus.
    """
    if options.input_format is not None and options.input_format not in FORMATS:
        raise LexgraphError(
            f"Unknown corpus format {options.input_format!r}. Choose from {', '.join(FORMATS)}."
        )
    found: dict[Path, Entry] = {}
    finder, named = _Finder(options, scratch), {Path(os.path.realpath(root)) for root in roots}
    for root, name in zip(roots, _distinct_names(list(roots)), strict=True):
        if not os.path.exists(root):  # noqa: PTH110 - Path.exists fails on a name that is too long
            raise in_file(root, None, "there is no such file or folder. Check the path.")
        if not root.is_dir() and not root.is_file():
            raise in_file(root, None, "a pipe cannot be read as a corpus. Save it to a file first.")
        here = finder.converted(list(finder.under(root, name)), named)
        if roots[root]:
            exported = root.suffix != ".parquet"  # whose lines are the rows of the user's table
            here = [(kind, file._replace(source=roots[root], exported=exported)) for kind, file in here]
        if aside := _side_texts(here) - named:
            finder.passed_over += [file.source for _, file in here if file.path.resolve() in aside]
            here = [entry for entry in here if entry[1].path.resolve() not in aside]
            cure = "To add a file, name it too."
            finder.warnings.append(f"{name} is mostly annotated, so its raw text was not read. {cure}")
        for kind, file in here:
            found.setdefault(file.path.resolve(), (kind, file))
    if finder.unreadable and not found:
        raise LexgraphError("\n".join(finder.unreadable.values()))
    if not found:
        problem = f"no corpus files here. If there are, name their --input-format ({', '.join(FORMATS)})"
        raise in_file(next(iter(roots)), None, f"{problem}, or name one file to learn why it is passed over.")
    return Found(
        sorted(found.values(), key=lambda entry: (entry[0].name, entry[1].source)),
        sorted(finder.passed_over),
        [*finder.warnings, *(f"Not read: {each}" for each in finder.unreadable.values())],
    )


class _Finder:
    """A document or an archive that cannot be read is noted with the cause, and the rest goes on."""

    def __init__(self, options: ReadOptions, scratch: Callable[[], Path]) -> None:
        self.options, self.scratch = options, scratch
        self.passed_over: list[str] = []
        self.warnings: list[str] = []
        self.unreadable: dict[str, str] = {}

    def under(self, root: Path, name: Path, archive: Path | None = None) -> Iterator[Entry]:
        """An archive counts as a folder, but not inside another."""
        for path, stray in _walk(root) if root.is_dir() else [(root, False)]:
            place = name / path.relative_to(root)
            source = files.legible(place.as_posix())
            if stray or (archive and archives.is_archive(path)):
                self.passed_over.append(source)
            elif archives.is_archive(path):
                yield from self._unpacked(path, place)
            elif kind := _format_of(path, self.options, named=path == root):
                yield kind, CorpusFile(path, source, path.stat().st_size, archive=archive)
            elif files.suffix(path) in _OLD_DOCUMENTS:
                self.unreadable[source] = f"{source}: this format is not read. Save it as DOCX or XLSX."
            elif path == root:
                cure = f"Name it with --input-format ({', '.join(FORMATS)})."
                raise in_file(path, None, f"the corpus format is not recognised. {cure}")
            else:
                self.passed_over.append(source)

    def _unpacked(self, path: Path, place: Path) -> Iterator[Entry]:
        folder = self.scratch() / path.name  # so that a message about a file in it names the archive
        folder.mkdir()
        try:
            with progress.task(f"Unpacking {files.legible(path.name)}"):
                archives.unpack(path, folder, max_bytes=MAX_UNPACKED, max_files=MAX_FILES)
        except LexgraphError as error:
            self._note(error, path, files.legible(place.as_posix()))
        else:
            yield from self.under(folder, place, path)

    def converted(self, entries: list[Entry], named: set[Path]) -> list[Entry]:
        """With each document's text in a file of its own."""
        kept = [entry for entry in entries if not entry[0].read_as]
        if not (waiting := [entry for entry in entries if entry[0].read_as]):
            return kept
        from lexgraph.corpus import documents
        from lexgraph.corpus.parsing import models

        models.require_extra()
        folder = self.scratch()
        with progress.task("Opening the documents", sum(file.size for _, file in waiting)) as advance:
            for number, (kind, file) in enumerate(waiting):
                try:
                    text, warning = import_module(f"{documents.__name__}.{kind.name}").convert(
                        file.path, self.options
                    )
                    if not text.strip():
                        raise in_file(
                            file.path, None, "this has no text. If it holds scans, run them through OCR."
                        )
                except LexgraphError as error:
                    if isinstance(error, documents.NoCorpus) and file.path.resolve() not in named:
                        self.passed_over.append(file.source)
                    else:
                        self._note(error, file.path, file.source)
                else:
                    size = (copy := folder / str(number)).write_bytes(text.encode(errors="replace"))
                    paged = is_paged(file.source)
                    kept.append((kind, file._replace(size=size, converted=copy, exported=not paged)))
                    self.warnings += [f"{file.source}: {warning}"] if warning else []
                advance(file.size)
        return kept

    def _note(self, error: LexgraphError, path: Path, source: str) -> None:
        self.unreadable[source] = source + str(error).removeprefix(str(path))


def _side_texts(entries: Sequence[Entry]) -> set[Path]:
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
                is_corpus = (kind := _by_suffix(path)) is not None and not kind.read_as
                named = not is_corpus and _ABOUT_THE_CORPUS.fullmatch(path.name) is not None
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
    if suffix == ".parquet" or (known and known.read_as and known.name != "json"):
        return known
    if suffix in _OLD_DOCUMENTS and not known:
        return None
    start = opening(path, options.encoding)
    if not named and _OWN_OUTPUT.search(start):
        return None
    if known and known.read_as:  # many files of JSON Lines end in .json
        return FORMATS["jsonl"] if FORMATS["jsonl"].reader.recognise(start) else known
    if files.is_binary(start):
        marked = start.startswith("\ufffd\ufffd") and suffix in _MAY_BE_UTF16
        if known or named or marked:
            raise files.not_text(path, None, options.encoding)
        return None
    if known:
        return known
    if options.columns and layouts.guess(start, options) and (named or layouts.is_table_of_words(start)):
        return FORMATS["vertical"]
    marked_up = (format for format in FORMATS.values() if format.name != "text" and not format.read_as)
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
