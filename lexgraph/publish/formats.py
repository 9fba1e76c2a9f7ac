"""The formats that a lexicon is exported in."""

from pathlib import Path
from typing import NamedTuple

from lexgraph.errors import LexgraphError, in_file


class Format(NamedTuple):
    endings: tuple[str, ...]
    writer: str | None = None
    """A dictionary's module in this package, which has `write(dictionary, path)`."""
    media_type: str | None = None
    """Of an RDF syntax."""
    folds: bool = False
    """Whether it is a dictionary, which has free combinations and names only on request, or folded."""


FORMATS = {
    "turtle": Format((".ttl",), media_type="text/turtle"),
    "ntriples": Format((".nt",), media_type="application/n-triples"),
    "jsonld": Format((".jsonld",), media_type="application/ld+json"),
    "rdfxml": Format((".rdf", ".owl"), media_type="application/rdf+xml"),
    "tei-lex0": Format((".tei.xml", ".tei"), "dictionaries.tei", folds=True),
    "dmlex": Format((".dmlex.xml", ".dmlex.json"), "dictionaries.dmlex", folds=True),
    "lift": Format((".lift",), "dictionaries.lift", folds=True),
    "wn-lmf": Format((".lmf.xml",), "dictionaries.wn_lmf", folds=True),
    "stardict": Format((".ifo",), "dictionaries.stardict", folds=True),
    "docx": Format((".docx",), "dictionaries.book", folds=True),
    "html": Format((".html",), "site.writing", folds=True),
    "tsv": Format((".tsv",), "dictionaries.tsv"),
    "xlsx": Format((".xlsx",), "dictionaries.xlsx"),
}
_BOOKS = (".pdf", ".doc", ".odt", ".rtf", ".epub")


def format_of(path: Path, name: str | None) -> Format:
    """The format that is named, else the one that the file's name tells."""
    from lexgraph.io.files import COMPRESSED

    if name in FORMATS:
        return FORMATS[name]
    if name is not None:
        raise LexgraphError(f"Unknown format {name!r}. Choose one of {', '.join(FORMATS)}.")
    plain = path.stem if path.suffix.lower() in COMPRESSED else path.name
    for format in FORMATS.values():
        if plain.lower().endswith(format.endings):
            return format
    if path.suffix.lower() in _BOOKS:
        cure = f"Export the book as {path.with_suffix('.docx').name}, and save that in a word processor."
        raise in_file(path, None, f"lexgraph writes no {path.suffix} files. {cure}")
    usual = "End it in .html for a website, .docx for a book, .xlsx for a table or .ttl for RDF"
    raise in_file(
        path,
        None,
        f"the name does not tell the format. {usual}, or give --format: one of {', '.join(FORMATS)}.",
    )
