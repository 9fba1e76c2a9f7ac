"""Review in a spreadsheet.

Each row carries a stamp of the values that it was written with. Reading the sheet back takes only the
cells that differ from their stamp, so an old sheet's untouched cells never undo newer decisions.
"""

import codecs
import hashlib
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import polars as pl

from lexgraph import files, inventory, schema, tables
from lexgraph.errors import LexgraphError, in_file
from lexgraph.files import StrPath
from lexgraph.lexicon import keys
from lexgraph.lexicon.decisions import FIELDS, Decision
from lexgraph.lexicon.snapshot import Snapshot
from lexgraph.review import deciding, priority
from lexgraph.workbooks import write_xlsx

PROBLEMS_SHOWN = 20

_WORDS = ("base", "marker", "collocate", "wording", "note")
_SHOWN = (
    *(
        "relation",
        "base",
        "marker",
        "collocate",
        "wording",
        "status",
        "lf",
        "note",
        "confidence",
        "freq",
        "log_dice",
    ),
    *("example", "base_sense", "collocate_sense", "base_pos", "collocate_pos", "id", "stamp"),
)
# What a spreadsheet would turn into a date, a number or a truth value when it opens a CSV file.
_CONVERTED = (
    r"(?i)^'*(true|false|wahr|falsch|vrai|faux|verdadero|falso|[(.$€£]?\d.{0,20}|\pL{3,9}\.?[ /-]\d+)$"
)


def export_sheet(
    snapshot: Snapshot,
    path: StrPath,
    *,
    limit: int | None = None,
    word: str | Sequence[str] | None = None,
    overwrite: bool = False,
) -> int:
    """Write a sheet and return its number of rows: everything, some words' entries, or the top of the queue."""
    if files.suffix(path) not in (".xlsx", ".csv", ".tsv"):
        raise in_file(path, None, "a sheet's name must end in .xlsx, .csv or .tsv.")
    if not overwrite and Path(path).exists() and not _all_imported(snapshot, path):
        raise in_file(path, None, "this file may hold work that is not imported. Import it, or use --force.")
    words: Sequence[str | None] = [word] if isinstance(word, str) else word or [None]
    table = (
        pl.concat(snapshot.collocations(each, rejected=True) for each in words)
        .unique("id")
        .sort("base", "base_pos", "relation", -pl.col("freq"), "id")
    )
    if limit is not None:
        table = priority.most_useful(table, limit)
    examples = snapshot.examples(table["id"].to_list()).filter(rank=1).select("id", example="text")
    stamps = [_stamp(snapshot.revision, row) for row in table.select(FIELDS).iter_rows(named=True)]
    table = (
        table.with_columns(
            pl.col("confidence", "log_dice").round(2), stamp=pl.Series(stamps, dtype=pl.String)
        )
        .with_columns(pl.col("status").replace("unreviewed", None))
        .join(examples, on="id", how="left", maintain_order="left")
        .select(_SHOWN)
    )
    with files.replacing(path) as stream:
        if files.suffix(path) == ".xlsx":
            choices = {
                "status": ["accepted", "rejected", "unreviewed"],
                "lf": [*inventory.FUNCTIONS, inventory.FREE],
            }
            write_xlsx(table, stream, choices=choices, widths={"note": 24, "status": 12})
        else:
            stream.write(codecs.BOM_UTF8)  # without it, Excel misreads accents
            guarded = table.with_columns(pl.col(_WORDS).str.replace(_CONVERTED, "'${0}"))
            tables.write_delimited(guarded, stream, "," if files.suffix(path) == ".csv" else "\t")
    return table.height


def _all_imported(snapshot: Snapshot, path: StrPath) -> bool:
    try:
        return not _Reader(snapshot, None, force=False).decisions(path, None)
    except LexgraphError:
        return False


def import_sheet(
    snapshot: Snapshot,
    path: StrPath,
    *,
    editor: str | None = None,
    force: bool = False,
    encoding: str | None = None,
) -> list[Decision]:
    """Save a sheet's changes, all of them or none. With `force`, they override newer decisions."""
    decisions = _Reader(snapshot, editor, force=force).decisions(path, encoding)
    return deciding.save(snapshot, decisions, seen=snapshot.revision) if decisions else []


def _problem(row: Mapping[str, Any], error: LexgraphError) -> str:
    words = " ".join(str(row[name])[:40] for name in ("collocate", "marker", "base") if row.get(name))
    return f"{error} ({words})" if words else str(error)


def _digest(name: str, value: str | None) -> str:
    plain = tables.nfc(value or ("unreviewed" if name == "status" else "")).lstrip("'")
    return hashlib.sha256((plain if name in _WORDS else plain.lower()).encode()).hexdigest()[:6]


def _stamp(revision: int, row: Mapping[str, Any]) -> str:
    return f"r{revision}x" + "".join(_digest(name, row[name]) for name in FIELDS)


class _Reader:
    def __init__(self, snapshot: Snapshot, editor: str | None, *, force: bool) -> None:
        self.snapshot, self.editor, self.force = snapshot, editor, force
        self.checker = deciding.Checker(snapshot)
        log = snapshot.decisions()
        self.latest: dict[tuple[str, str], Decision] = {}
        """The last decision, or undoing of one, that bore on each field of each pair."""
        numbered = {decision.number: decision for decision in log}
        for decision in log:
            origin = decision
            while origin.undoes:
                origin = numbered[origin.undoes]
            self.latest |= {(decision.id, name): decision for name in origin.changes}

    def decisions(self, path: StrPath, encoding: str | None) -> list[Decision]:
        optional = ("id", "stamp", *schema.KEY, *FIELDS)
        sheet = tables.read_table(path, required=("base", "collocate"), optional=optional, encoding=encoding)
        if not set(FIELDS) & set(sheet.columns):
            raise in_file(path, None, f"no column holds decisions. Add one of {', '.join(FIELDS)}.")
        sheet = sheet.with_columns(pl.col(name).cast(pl.String) for name in optional if name in sheet)
        for name in set(_WORDS) & set(sheet.columns):
            cell = pl.col(name)
            sheet = sheet.with_columns(
                pl.when(cell.str.contains(_CONVERTED)).then(cell.str.strip_prefix("'")).otherwise(cell)
            )
        problems, rows = {}, []
        for row in sheet.iter_rows(named=True):
            try:
                if edits := self._edits(row):
                    rows.append((row, edits, self._key(row)))
            except LexgraphError as error:
                problems[row[tables.LINE]] = _problem(row, error)
        ids = pl.DataFrame([key for *_, key in rows], schema=dict(schema.KEY)).select(keys.collocation_id())[
            "id"
        ]
        current = self.snapshot.collocations(ids=ids.to_list(), rejected=True)
        known = {row["id"]: row for row in current.iter_rows(named=True)}
        found: dict[str, tuple[int, Decision]] = {}
        for (row, edits, key), id in zip(rows, ids, strict=True):
            try:
                if row.get("id") not in (None, id):
                    raise LexgraphError("the words are not those of the id. To add a pair, use a new row.")
                decision = self._decision(row, edits, known.get(id) or {"id": id, **key})
                if decision and found.setdefault(id, (row[tables.LINE], decision))[1] != decision:
                    raise LexgraphError(
                        f"row {found[id][0]} has the same pair with other values. Delete one."
                    )
            except LexgraphError as error:
                problems[row[tables.LINE]] = _problem(row, error)
        if problems:
            listed = [
                f"\n  row {line}: {problem}" for line, problem in sorted(problems.items())[:PROBLEMS_SHOWN]
            ]
            more = f"\n  and {len(problems) - len(listed):,} more" * (len(problems) > len(listed))
            raise in_file(path, None, f"nothing was imported. Correct these rows:{''.join(listed)}{more}")
        return [decision for _, decision in found.values()]

    def _edits(self, row: Mapping[str, Any]) -> dict[str, Any]:
        """The cells that the editor changed. In a row without a stamp, an empty cell says nothing."""
        if not row.get("stamp"):
            given = {name: row[name] for name in FIELDS if row.get(name)}
            return given or ({} if row.get("id") else {"status": "accepted"})
        if not re.fullmatch(rf"r\d+x[0-9a-f]{{{6 * len(FIELDS)}}}", row["stamp"], re.IGNORECASE):
            raise LexgraphError("the stamp was changed. Restore it, or empty the cell.")
        digests = re.findall(".{6}", row["stamp"].lower().partition("x")[2])
        stamped = zip(FIELDS, digests, strict=True)
        return {
            name: row[name] for name, digest in stamped if name in row and _digest(name, row[name]) != digest
        }

    def _key(self, row: Mapping[str, Any]) -> dict[str, Any]:
        stated = {name: row[name] for name in schema.KEY if row.get(name)}
        return deciding.new_row((keys.key_of(row["id"]) if row.get("id") else {}) | stated)

    def _decision(
        self, row: Mapping[str, Any], edits: dict[str, Any], now: dict[str, Any]
    ) -> Decision | None:
        if "status" in edits:
            edits["status"] = edits["status"] or "unreviewed"
        changes = {name: self.checker.value(now, name, value) for name, value in edits.items()}
        changes = {name: value for name, value in changes.items() if value != now.get(name)}
        if not changes:
            return None
        revision = int(row["stamp"].lower()[1:].partition("x")[0]) if row.get("stamp") else 0
        for name in () if self.force else changes:
            if (newer := self.latest.get((now["id"], name))) and newer.number > revision:
                problem = f"{newer.editor} set the {name} to {now.get(name)!r} on {newer.time[:10]}"
                raise LexgraphError(f"{problem}, which this sheet does not show. Use --force to override.")
        if "status" not in now:
            if not self.force and not row.get("id"):
                deciding.check_words(self.snapshot, now)
            changes = {"status": "accepted"} | changes
        # What the editor accepts is what the sheet showed, if a rebuild has changed the model's mind since.
        shown = {name: row[name] for name in FIELDS[1:5] if name in row and row.get("stamp")}
        shown = {name: value for name, value in shown.items() if (now["id"], name) not in self.latest}
        if "lf" in shown:
            shown["lf"] = inventory.normalise(shown["lf"] or "")
        return self.checker.decision(now | shown, changes, self.editor)
