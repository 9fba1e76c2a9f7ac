"""Editors' work on a lexicon: deciding, what to decide next, sheets, and what a rebuild changed."""

from lexgraph.review.changes import diff
from lexgraph.review.deciding import add, decide, undo, undo_import
from lexgraph.review.exporting import export_sheet
from lexgraph.review.importing import Imported, import_sheet
from lexgraph.review.priority import progress, queue
from lexgraph.review.protection import check_output
from lexgraph.review.records import decided, history, labelled

__all__ = [
    "Imported",
    "add",
    "check_output",
    "decide",
    "decided",
    "diff",
    "export_sheet",
    "history",
    "import_sheet",
    "labelled",
    "progress",
    "queue",
    "undo",
    "undo_import",
]
