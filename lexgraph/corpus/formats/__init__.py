"""The corpus formats. A new one is a module and a line in `FORMATS`.

A format's module has three functions:

- `recognise(start: str) -> bool` says whether a file that starts so is in the format;
- `cut(file, options, size) -> Iterator[Piece]` divides a file, cheaply and in order;
- `parse(pieces, options) -> Batch` does the work, on any thread or machine.
"""

from importlib import import_module
from types import ModuleType
from typing import NamedTuple


class Format(NamedTuple):
    name: str
    suffixes: tuple[str, ...]
    """Endings that settle the format without a look at the content."""
    shard_bytes: int = 20 << 20
    raw: bool = False
    """Whether it needs a parser. That holds the interpreter, so that threads would take turns."""
    read_as: str | None = None
    """For a format that its module in `corpus/documents` converts first, the module that reads the result."""

    @property
    def reader(self) -> ModuleType:
        return import_module(f"{__name__}.{self.read_as or self.name}")


_PARSED_BY_SPACY = 200_000

FORMATS = {
    format.name: format
    for format in (
        Format("conllu", (".conllu", ".conllup", ".cupt", ".conllx")),
        Format("subtitles", (".srt", ".vtt", ".ass", ".ssa"), _PARSED_BY_SPACY, raw=True),
        Format("html", (".html", ".htm", ".xhtml"), _PARSED_BY_SPACY, raw=True),
        Format("vertical", (".vrt", ".vert"), 4 << 20),
        Format("tei", (), 8 << 20),
        Format("tagged", (), 2 << 20),
        Format("jsonl", (".jsonl", ".ndjson"), _PARSED_BY_SPACY, raw=True),
        # A vertical or CoNLL file may be called .tsv or .csv.
        Format("table", (".parquet",), _PARSED_BY_SPACY, raw=True),
        Format("text", (), _PARSED_BY_SPACY, raw=True),
        *(
            Format(name, (f".{name}",), _PARSED_BY_SPACY, True, "converted")
            for name in ("docx", "odt", "pdf", "epub")
        ),
        *(Format(name, (f".{name}",), _PARSED_BY_SPACY, True, "jsonl") for name in ("xlsx", "json")),
    )
}
"""In the order in which they are tried on a file's content."""
