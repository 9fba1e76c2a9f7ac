"""Editors' work on a lexicon: deciding, what to decide next, sheets, and what a rebuild changed."""

from lexgraph.review.changes import diff
from lexgraph.review.deciding import add, decide, undo
from lexgraph.review.priority import queue
from lexgraph.review.records import decided, history, labelled
from lexgraph.review.sheets import export_sheet, import_sheet

__all__ = [
    "add",
    "decide",
    "decided",
    "diff",
    "export_sheet",
    "history",
    "import_sheet",
    "labelled",
    "queue",
    "undo",
]
