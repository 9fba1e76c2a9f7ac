"""No output replaces its own input, or a review sheet whose work is not in a lexicon."""

from os import PathLike
from pathlib import Path
from stat import S_ISREG

from lexgraph.errors import LexgraphError, in_file
from lexgraph.io import files, tables
from lexgraph.io.files import StrPath
from lexgraph.lexicon.snapshot import Snapshot
from lexgraph.review import receipts
from lexgraph.review.importing import Reading
from lexgraph.review.sheets import Sheet

_OF_OTHER_OUTPUTS = {"lf_by", "change"}
"""Dictionaries and diffs have a status too, and one of these columns."""


def check_output(
    path: StrPath | None,
    *inputs: object,
    overwrite: bool,
    snapshot: Snapshot | None = None,
    taken_for_sheet: bool = False,
) -> None:
    """Whatever writes a file that a user names calls this first. `overwrite` gives up a sheet, never an input.

    `snapshot` is the lexicon at hand, if there is one. Its corpus counts as an input.
    """
    try:  # any other fault of the name shows now, before the work
        if path is None or not S_ISREG(Path(path).stat().st_mode):
            return
    except FileNotFoundError:
        return
    for each in (*inputs, *(snapshot.corpus_paths() if snapshot else ())):
        if isinstance(each, str | PathLike) and Path(each).exists() and Path(each).samefile(path):
            raise in_file(path, None, "this is also an input. Choose another name for the output.")
    if overwrite or not Path(path).stat().st_size:
        return
    if (taken_for_sheet or _is_sheet(path)) and not _all_imported(path, snapshot):
        cure = "Import it with `lexgraph review import`, choose another name, or use --overwrite."
        raise in_file(path, None, f"this file may hold work that is not imported. {cure}")


def _is_sheet(path: StrPath) -> bool:
    if files.suffix(path) in tables.UNREADABLE_SPREADSHEETS:  # no command writes these
        return True
    if files.suffix(path) == ".parquet":
        return False
    try:
        return any(
            "stamp" in names or (bool({"status", "note"} & names) and not _OF_OTHER_OUTPUTS & names)
            for names in tables.opening_rows(path)
            if {"base", "collocate"} <= names or {"id", "stamp"} <= names
        )
    except LexgraphError:
        return False


def _all_imported(path: StrPath, snapshot: Snapshot | None) -> bool:
    receipt = receipts.read(path)
    try:
        sheet = Sheet(path, receipt.encoding if receipt else None)
        snapshot = Snapshot(receipt.lexicon) if receipt else snapshot
        if snapshot is None or any(row.stamp.lang not in (None, snapshot.lang) for row in sheet.rows):
            return sheet.is_untouched()
        return not (Reading(snapshot, sheet, None).work or sheet.problems or sheet.unread)
    except LexgraphError:
        return False
