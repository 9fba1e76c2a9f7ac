"""Saving the work in a sheet.

Only cells that have changed since the sheet was written, or since it was last imported, are decisions. So an
old sheet's untouched cells never undo newer decisions, and a cell that is set back takes its edit back.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

from lexgraph import schema
from lexgraph.errors import LexgraphError, in_file
from lexgraph.io.files import StrPath
from lexgraph.io.garbage import collected_rarely
from lexgraph.lexicon.decisions import FIELDS, PROPOSED, Conflict, Decision, in_force
from lexgraph.lexicon.snapshot import Snapshot
from lexgraph.lexicon.verdicts import by_pair
from lexgraph.linguistics import inventory
from lexgraph.review import additions, deciding, receipts, records, sheets, stamps
from lexgraph.review.drafting import SENSES, Drafter, editor_name
from lexgraph.review.lineage import Lineage
from lexgraph.review.sheets import Place, Row, Sheet

Pair = Mapping[str, Any]

_OLD_EXAMPLE = "The column 'example' differs from the lexicon in {}, but is not read from so old a sheet."
_INSIST = "{} If it is right, use --force."
_NOT_ADDED = "The lexicon lacks the pair in {}. To add it, write accepted as its status."
_NOTHING_TO_REJECT = "The lexicon lacked the pair that is rejected in {}. Check its words."
_OVERRULED = "What was imported from {} has been changed or undone since. To import it again, use --force."
_OTHER_COPY = (
    "Edits that were imported from another copy of this sheet, or by another editor, are missing in {}."
    " They stay; `lexgraph review undo` takes an import back."
)


class Imported(list[Decision]):
    """The decisions that an import saved."""

    def __init__(self, decisions: Iterable[Decision], notes: Iterable[str] = ()) -> None:
        super().__init__(decisions)
        self.notes = list(notes)
        """Says what in the file had no effect, and why."""


@collected_rarely()
def import_sheet(
    snapshot: Snapshot,
    path: StrPath,
    *,
    editor: str | None = None,
    force: bool = False,
    encoding: str | None = None,
) -> Imported:
    """Save a sheet's changes or a written log's decisions, all or none. With `force`, they override newer ones."""
    snapshot.refuse_decisions()
    if records.is_log(path):
        decisions, notes = records.unrestored(snapshot, path, force=force, encoding=encoding), []
    else:
        sheet = Sheet(path, encoding)
        reading = Reading(snapshot, sheet, editor_name(editor), force=force)
        decisions, notes = reading.decisions(), [*sheet.unread, *reading.remarks()]
        receipts.write(path, receipts.Receipt(snapshot.path, encoding))
    saved = deciding.save(snapshot, decisions, snapshot.revision, as_batch=True) if decisions else []
    return Imported(saved, notes)


class Reading:
    """A sheet held against a lexicon. What it cannot take is added to the sheet's `problems` and `unread`."""

    def __init__(self, snapshot: Snapshot, sheet: Sheet, editor: str | None, *, force: bool = False) -> None:
        self.snapshot, self.sheet, self.editor, self.force = snapshot, sheet, editor, force
        vague = any(not row.states_pos for row in sheet.rows)
        sheet.identify(snapshot.collocations(ids=None if vague else [], rejected=True))
        self._identify_phrases()
        sheet.compare_typed_rows()
        log = snapshot.decisions(ids=[row.id for row in sheet.rows])
        imported = {each.id for each in log if each.origin}
        # A row that is as an export wrote it asks for nothing, unless it was imported in another state.
        rows = [row for row in sheet.rows if row.id in imported or not row.is_as_written()]
        ids = [row.id for row in rows]
        self.lineage, self.drafter = Lineage(snapshot, sheet, log, editor), Drafter(snapshot, ids)
        self.standing = by_pair(in_force(log))
        self.known = snapshot.with_group_names(snapshot.collocations(ids=ids, rejected=True)).rows_by_key(
            "id", named=True, include_key=True, unique=True
        )
        for row in rows:
            self._take_group_names(row)
        self.examples = snapshot.examples(ids).select("id", "text", "source").rows_by_key("id")
        self._remarks: dict[str, list[Place]] = defaultdict(list)
        self._unread: dict[str, list[Place]] = defaultdict(list)
        self._has_stamps = any(row.stamp.text for row in sheet.rows)
        # In a sheet without stamps, blank rows of undecided pairs show that a blank row is no request to add.
        self._is_checklist = not self._has_stamps and any(
            not row.cells.get("status")
            and not self._edits(row)
            and self.known[row.id]["status"] == "unreviewed"
            for row in sheet.rows
            if row.id in self.known
        )
        self._refuse_other_language()
        self.work = [(row, edits) for row in rows if (edits := self._work(row)) is not None]
        """The rows that ask for something, each with the names of its changed cells."""
        sheet.unread += [text.format(sheets.listed(places)) for text, places in self._unread.items()]

    def _identify_phrases(self) -> None:
        for row in [row for row in self.sheet.rows if row.third]:
            try:
                row.id = additions.phrase_id(self.snapshot, row.id, row.third, force=self.force)
            except additions.DoubtfulWords as doubt:
                self.sheet.complain(row.place, row.key, LexgraphError(_INSIST.format(doubt)))
                self.sheet.rows.remove(row)

    def _take_group_names(self, row: Row) -> None:
        """Without a stamp, a group's name counts unless its id has been edited, now or for an earlier import."""
        now = self.known.get(row.id, {})
        for name, typed in row.group_names.items():
            id = row.cells.get(name)
            untouched = id is None or (
                id == now.get(name) and stamps.digest(name, id) != self._before(row, name)
            )
            moved_before = stamps.digest(name, typed) == self._before(row, name)
            if moved_before or (untouched and typed != now.get(f"{name}_name")):
                row.cells[name] = typed

    def _refuse_other_language(self) -> None:
        rows, lang = self.sheet.rows, self.snapshot.lang
        if other := {row.stamp.lang for row in rows} - {None, lang}:
            problem = f"this sheet is of a lexicon in {other.pop()}, not {lang}."
            raise in_file(self.sheet.path, None, f"{problem} Name that lexicon.")
        new = [row for row in rows if row.id not in self.known and not row.stamp.lang]
        if self.force or 2 * len(new) <= len(rows):
            return
        words = [(row.key[role], row.key[f"{role}_pos"]) for row in new for role in schema.ROLES]
        found = additions.exist(self.snapshot, words)
        # Languages share some words, such as "error", and an editor may add one that is known nowhere.
        if 2 * sum(found) < len(found) or (2 * sum(found) == len(found) and not new[0].typed_in):
            problem = f"this lexicon and its wordnet lack most of the words. Is the sheet in {lang}?"
            raise in_file(self.sheet.path, None, f"{problem} If so, import it with --force.")

    def _before(self, row: Row, name: str) -> str:
        """The digest of what a cell held when it was last imported, or else written."""
        taken = self.lineage.taken(row) or {}
        return taken[name][0] if name in taken else row.stamp.digest(name)

    def _holds(self, row: Row, name: str) -> bool:
        """Whether the lexicon has what a cell says."""
        if name == "example":
            now = next((text for text, _ in self.examples.get(row.id, ())), None)
        else:
            now = self.known.get(row.id, {}).get(name)
        cell = row.cells[name]
        if name == "lf" and cell:
            cell = inventory.normalise(cell) or cell
        if name in schema.PLACEMENT and cell and now and cell != now and row.edited(name):
            with suppress(LexgraphError):
                cell = self.drafter.value(self.known[row.id], name, cell)
        return stamps.digest(name, cell) == stamps.digest(name, now)

    def _edits(self, row: Row) -> list[str]:
        """The changed cells. Without a stamp, one that agrees with the lexicon may be a copy of it."""
        changed = [
            name for name, cell in row.cells.items() if stamps.digest(name, cell) != self._before(row, name)
        ]
        verdict = self.drafter.verdicts.get(row.id)
        # Typing what a later build happens to propose is still a decision, and so is a change of mind.
        meant = set(PROPOSED) - set(verdict.values if verdict else ()) if row.stamp.text else set()
        meant |= set(self.lineage.taken(row) or ())
        return [name for name in changed if name in meant or not self._holds(row, name)]

    def _work(self, row: Row) -> list[str] | None:
        edits = self._edits(row)
        if "example" in edits and row.stamp.text and "example" not in row.stamp.digests:
            edits.remove("example")
            if row.cells["example"] not in (text for text, _ in self.examples.get(row.id, ())):
                self._unread[_OLD_EXAMPLE].append(row.place)
        differing = [name for name in row.cells if name not in edits and not self._holds(row, name)]
        taken, from_others = self.lineage.taken(row), self.lineage.taken_from_others(row)
        for name in differing:
            if taken and name in taken and not self._is_ours(row, name, taken[name][1]):
                if self.force:
                    edits.append(name)
                else:
                    self._remarks[_OVERRULED].append(row.place)
            elif name in from_others and from_others[name][1] == self._latest(row, name):
                self._remarks[_OTHER_COPY].append(row.place)
        asks = row.stamp.text or row.cells.get("status") or row.cells.get("lf") or self._adds(row)
        if row.id not in self.known and taken is None and not asks:
            self._unread[_NOT_ADDED].append(row.place)
        elif (
            row.id not in self.known
            and row.typed_in
            and (row.cells.get("status") or "").lower() == "rejected"
        ):
            self._remarks[_NOTHING_TO_REJECT].append(row.place)
        return edits if edits or self._adds(row) else None

    def _is_ours(self, row: Row, name: str, imported: Decision) -> bool:
        """Whether the last word on a cell is that of this sheet's import, or of a later one of it."""
        latest = self._latest(row, name)
        return (
            latest is not None and latest.number >= imported.number and latest.number in self.lineage.numbers
        )

    def _adds(self, row: Row) -> bool:
        """Whether the row, by being there, asks for its pair to be accepted."""
        imported_before = self.lineage.taken(row) is not None
        if not row.typed_in or row.cells.get("status") or self._is_checklist or imported_before:
            return False
        if row.id not in self.known:
            return True
        return self._has_stamps and self.known[row.id]["status"] != "accepted"

    def remarks(self) -> list[str]:
        return [text.format(sheets.listed(places)) for text, places in self._remarks.items()]

    def decisions(self) -> list[Decision]:
        new = {row.id: row.key for row, _ in self.work if row.id not in self.known}
        pairs = self.known | (additions.new_rows(self.snapshot, new) if new else {})
        found: dict[str, tuple[Row, Decision]] = {}
        for row, edits in self.work:
            try:
                decision = self._decision(row, edits, pairs[row.id])
                first, same = found.setdefault(row.id, (row, decision))
                if same.changes != decision.changes:
                    raise sheets.contradiction(first.place)
            except LexgraphError as error:
                self.sheet.complain(row.place, row.key, error)
        self.sheet.refuse_problems()
        return [decision for _, decision in found.values()]

    def _decision(self, row: Row, edits: list[str], now: Pair) -> Decision:
        typed: dict[str, Any] = {name: row.cells[name] for name in edits if name in FIELDS}
        if "status" in typed:
            typed["status"] = typed["status"] or "unreviewed"
        elif self._adds(row):
            typed["status"] = "accepted"
        elif "lf" in typed and row.cells.get("status") and self._holds(row, "status"):
            typed["status"] = row.cells["status"]  # the row says so, beside its new label
        if "example" in edits:
            typed |= self._example_changes(row)
        changes = {name: self.drafter.value(now, name, value) for name, value in typed.items()}
        if row.third and row.id not in self.known and "wording" not in changes:
            raise LexgraphError(additions.UNWORDED)
        if row.typed_in and not self.force:
            try:
                if row.id not in self.known:
                    additions.check_words(self.snapshot, row.key)
                elif self._has_stamps and self.lineage.taken(row) is None:
                    additions.check_wording(self.snapshot, now, changes.get("wording"))
            except additions.DoubtfulWords as doubt:
                raise LexgraphError(_INSIST.format(doubt)) from None
        decision = self.drafter.of_checked(
            self._as_shown(row, now), changes, self.editor, self.lineage.origin(row, edits)
        )
        for name in () if self.force else FIELDS:
            if name in decision.changes and decision.changes[name] != now.get(name):
                self._refuse_conflict(row, name, now)
        return decision

    def _example_changes(self, row: Row) -> dict[str, str]:
        """An emptied cell hides its sentence. So does a rewritten one, if an editor had written that too."""
        text, before = row.cells["example"], self._before(row, "example")
        changes = {"choose_example": text} if text else {}
        for earlier, source in self.examples.get(row.id, ()):
            replaced = stamps.digest("example", earlier) == before != stamps.digest("example", text)
            if replaced and not (text and source):
                changes["hide_example"] = earlier
        return changes

    def _as_shown(self, row: Row, now: Pair) -> Pair:
        """What an editor accepts is what the sheet showed, also if a rebuild has proposed something else since."""
        shown = {
            name: row.cells[name]
            for name in PROPOSED
            if name in row.stamp.digests and name in row.cells and not row.edited(name)
        }
        if label := shown.get("lf"):
            shown["lf"] = inventory.normalise(label) or label
        return {**now, **shown}

    def _latest(self, row: Row, name: str) -> Decision | None:
        """The last decision in force that bears on a cell."""

        def bears(changes: Mapping[str, Any]) -> bool:
            if name == "example":
                return "choose_example" in changes or "hide_example" in changes
            return name in changes or (name in PROPOSED and changes.get("status") == "accepted")

        return next((each for each in reversed(self.standing[row.id]) if bears(each.changes)), None)

    def _refuse_conflict(self, row: Row, name: str, now: Pair) -> None:
        other = self._latest(row, name) if name in row.cells or name not in schema.PLACEMENT else None
        if other is None or other.number in self.lineage.numbers:
            return
        if other.number > row.stamp.revision or stamps.digest(name, now.get(name)) != self._before(row, name):
            value = "" if name in (*SENSES, *schema.PLACEMENT) else f" to {now.get(name)!r}"
            problem = f"{other.editor} set the {name}{value} on {other.time[:10]}"
            raise Conflict(f"{problem}, which this sheet does not show. Use --force to override.")
