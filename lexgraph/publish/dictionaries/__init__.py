"""Dictionary formats. Each is one module that lays out the entries of `entries.Dictionary`."""

from importlib import import_module
from pathlib import Path

from lexgraph.io import files
from lexgraph.lexicon.snapshot import Snapshot
from lexgraph.publish.dictionaries.entries import Dictionary
from lexgraph.publish.settings import Metadata

WRITERS = {
    "tei-lex0": "tei",
    "dmlex": "dmlex_xml",
    "lift": "lift",
    "wn-lmf": "wn_lmf",
    "stardict": "stardict",
    "tsv": "tsv",
    "xlsx": "xlsx",
}


def export(snapshot: Snapshot, path: Path, format: str, metadata: Metadata) -> list[Path]:
    """Write a dictionary, and return its files: StarDict has four, and LIFT, TSV and WN-LMF a second."""
    name = "dmlex_json" if format == "dmlex" and files.suffix(path) == ".json" else WRITERS[format]
    writer = import_module(f"{__name__}.{name}")
    written: list[Path] = writer.write(Dictionary(snapshot, metadata), path)
    return written
