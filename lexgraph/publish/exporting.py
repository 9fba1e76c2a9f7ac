"""Choosing an export's format, and handing the work to its writer."""

from pathlib import Path

from lexgraph.errors import LexgraphError, in_file
from lexgraph.io import files
from lexgraph.io.files import StrPath
from lexgraph.lexicon.snapshot import Snapshot
from lexgraph.publish import FORMATS
from lexgraph.publish.rdf import formats as rdf
from lexgraph.publish.settings import Metadata

ENDINGS = {
    **{suffix: name for name, format in rdf.FORMATS.items() for suffix in format.suffixes},
    ".tei.xml": "tei-lex0",
    ".tei": "tei-lex0",
    ".dmlex.xml": "dmlex",
    ".dmlex.json": "dmlex",
    ".lift": "lift",
    ".lmf.xml": "wn-lmf",
    ".ifo": "stardict",
    ".html": "html",
    ".tsv": "tsv",
    ".xlsx": "xlsx",
}


def format_of(path: StrPath, format: str | None = None) -> str:
    """The format that is named, else the one that the file's name tells."""
    known = ", ".join(FORMATS)
    if format is not None:
        if format not in FORMATS:
            raise LexgraphError(f"Unknown format {format!r}. Choose one of {known}.")
        return format
    name = Path(Path(path).name.lower())
    plain = name.stem if name.suffix in files.COMPRESSED else name.name
    for ending, found in ENDINGS.items():
        if plain.endswith(ending):
            return found
    raise in_file(path, None, f"the name does not tell the format. Give --format: one of {known}.")


def refuse_inside(path: StrPath, snapshot: Snapshot) -> None:
    if Path(path).resolve().is_relative_to(snapshot.path.resolve()):
        raise in_file(path, None, "this is inside the lexicon. Write the export somewhere else.")


def export(snapshot: Snapshot, path: StrPath, format: str, metadata: Metadata) -> list[Path]:
    refuse_inside(path, snapshot)
    if format in rdf.FORMATS:
        from lexgraph.publish.rdf.document import Document

        with files.replacing(path) as stream:
            Document(snapshot, metadata).write(stream, format)
        return [Path(path)]
    if format == "html":
        raise LexgraphError("A site is written by lexgraph.web.export, which takes the same arguments.")
    from lexgraph.publish import dictionaries

    return dictionaries.export(snapshot, Path(path), format, metadata)
