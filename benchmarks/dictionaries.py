"""The dictionary exports on a lexicon of some 90,000 collocations.

Ours run from the stored lexicon. Each peer is handed our finished content, and only has to write it.
Both get two tries.
"""

import gc
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import polars as pl
import wn.lmf
import xlsxwriter
from lxml import etree

from benchmarks.harness import ONE_CORE, Bench
from benchmarks.inputs import lexicons
from lexgraph import publish
from lexgraph.lexicon.snapshot import Snapshot

FORMATS = {
    "TEI Lex-0": "tei.xml",
    "DMLex XML": "dmlex.xml",
    "DMLex JSON": "dmlex.json",
    "LIFT": "lift",
    "WN-LMF": "lmf.xml",
    "StarDict": "ifo",
    "TSV": "tsv",
    "XLSX": "xlsx",
}

Spec = tuple[int, str, dict[str, str], str | None, str | None]
"""An element's depth, name, attributes, text and tail."""


def _specs(element: etree._Element, depth: int = 0) -> list[Spec]:
    below = (spec for child in element for spec in _specs(child, depth + 1))
    return [(depth, element.tag, dict(element.attrib), element.text, element.tail), *below]


def _with_lxml(specs: list[Spec], path: Path) -> None:
    open_elements = {0: etree.Element(specs[0][1], specs[0][2])}
    for depth, name, attributes, text, tail in specs[1:]:
        element = open_elements[depth] = etree.SubElement(open_elements[depth - 1], name, attributes)
        element.text, element.tail = text, tail
    etree.ElementTree(open_elements[0]).write(path, encoding="utf-8")


def _with_xlsxwriter(rows: list[Sequence[object]], path: Path) -> None:
    """Its fastest way: each row is written at once, and no text is searched for addresses or formulas."""
    options = {"constant_memory": True, "strings_to_urls": False, "strings_to_formulas": False}
    with xlsxwriter.Workbook(path, options) as book:
        sheet = book.add_worksheet()
        for number, row in enumerate(rows):
            sheet.write_row(number, 0, row)


def _peer(ending: str, ours: Path, theirs: Path) -> tuple[str, Callable[[], object]] | None:
    if ending == "tei.xml":
        specs = _specs(etree.parse(ours).getroot())
        return "lxml: build a tree, write it", lambda: _with_lxml(specs, theirs)
    if ending == "lmf.xml":
        both = [wn.lmf.load(path, progress_handler=None) for path in ours.parent.glob("ours*.lmf.xml")]
        return "wn.lmf.dump", lambda: [wn.lmf.dump(resource, theirs) for resource in both]
    if ending == "xlsx":
        table = pl.read_csv(ours.with_suffix(".tsv"), separator="\t", infer_schema_length=None)
        return "XlsxWriter", partial(_with_xlsxwriter, [table.columns, *table.rows()], theirs)
    return None


def run(bench: Bench) -> None:
    snapshot = Snapshot(lexicons.english(bench, "large"))
    size = snapshot.collocations().height
    with TemporaryDirectory(dir=bench.work) as folder:
        for name, ending in FORMATS.items():
            ours, theirs = Path(folder, f"ours.{ending}"), Path(folder, f"theirs.{ending}")
            timing = bench.call(partial(publish.export, snapshot, ours), 2)
            peer = _peer(ending, ours, theirs)
            gc.freeze()  # or the peer would pay for collecting its input
            beside = (ONE_CORE.format(peer[0]), bench.call(peer[1], 2)) if peer else ()
            gc.unfreeze()
            bench.report(f"Export {size:,} collocations as {name}", timing, *beside)
