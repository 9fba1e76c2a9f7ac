"""Checking an editor's decision, and putting it in the log."""

import getpass
import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

import polars as pl

from lexgraph import inventory, schema
from lexgraph.errors import LexgraphError
from lexgraph.lexicon import keys, lookup, spelling
from lexgraph.lexicon.decisions import FIELDS, Decision, in_force
from lexgraph.lexicon.snapshot import Snapshot
from lexgraph.relations import RELATIONS
from lexgraph.tables import nfc

MAX_TEXT = 10_000

_STATUSES = {
    **dict.fromkeys(("accepted", "accept", "yes", "ok"), "accepted"),
    **dict.fromkeys(("rejected", "reject", "no"), "rejected"),
    "unreviewed": "unreviewed",
}
_RECENT = 200
_SENSES = ("base_sense", "collocate_sense")


def editor_name(editor: str | None) -> str:
    """The name given, else the user's login."""
    return _text(editor or "", "editor's name") or getpass.getuser()


def decide(
    snapshot: Snapshot, id: str, *, editor: str | None = None, seen: int | None = None, **changes: Any
) -> Decision:
    """Change a collocation's `status`, `lf`, `base_sense`, `collocate_sense`, `wording` or `note`, or
    `choose_example` or `hide_example`. With `seen`, a revision, a later decision on the pair is an error.
    """
    rows = snapshot.collocations(ids=[id], rejected=True)
    if rows.is_empty():
        raise LexgraphError(
            f"This lexicon has no collocation {id!r}. Check the id and its accents, or add the pair."
        )
    return save(snapshot, [Checker(snapshot).decision(rows.row(0, named=True), changes, editor)], seen)[0]


def add(
    snapshot: Snapshot,
    *,
    relation: str,
    base: str,
    collocate: str,
    marker: str = "",
    base_pos: str | None = None,
    editor: str | None = None,
    force: bool = False,
    **changes: Any,
) -> Decision:
    """Accept a collocation that the corpus may lack. Takes the changes that `decide` does.

    With `force`, words that look swapped or inflected are taken as they are.
    """
    row = new_row(
        {"relation": relation, "base": base, "marker": marker, "collocate": collocate, "base_pos": base_pos}
    )
    row["id"] = pl.DataFrame([row]).select(keys.collocation_id()).item()
    row = next(snapshot.collocations(ids=[row["id"]], rejected=True).iter_rows(named=True), row)
    if "status" not in row and not force:
        check_words(snapshot, row)
    return save(snapshot, [Checker(snapshot).decision(row, {"status": "accepted", **changes}, editor)])[0]


def undo(snapshot: Snapshot, *, editor: str | None = None, number: int | None = None) -> Decision:
    """Take back a decision: by default, the editor's latest one that still stands."""
    editor = editor_name(editor)
    # What is undone is nearly always recent, and only a later row can have undone it already.
    for after in (max(snapshot.revision - _RECENT, 0), 0):
        for each in reversed(in_force(snapshot.decisions(after=after))):
            if each.number == number or (number is None and each.editor == editor):
                return save(snapshot, [Decision(each.id, each.key, {}, editor, undoes=each.number)])[0]
    raise LexgraphError(f"Decision {number} is not in force." if number else f"{editor} has nothing to undo.")


def save(snapshot: Snapshot, decisions: Sequence[Decision], seen: int | None = None) -> list[Decision]:
    senses = {sense for decision in decisions for name in _SENSES if (sense := decision.changes.get(name))}
    concepts = snapshot.concepts(senses).to_dicts() if senses else []
    return snapshot.log.append(snapshot.lang, decisions, concepts, seen=seen)


def new_row(given: Mapping[str, Any]) -> dict[str, Any]:
    """The columns of `schema.KEY` for a pair as an editor typed it."""
    row = {name: _text(given.get(name) or "", name) for name in ("relation", "base", "marker", "collocate")}
    if missing := [name for name in ("relation", "base", "collocate") if not row[name]]:
        raise LexgraphError(f"A collocation needs its {' and '.join(missing)}.")
    relation = RELATIONS[lookup.relation_name(row["relation"])]
    if bool(row["marker"]) != ("_prep_" in relation.name):
        need = "takes no preposition" if row["marker"] else "needs its preposition"
        raise LexgraphError(f"The relation {relation.name} {need} as the marker.")
    base_pos = relation.base_pos or lookup.part_of_speech(given.get("base_pos") or "noun")
    collocate_pos = relation.collocate_pos or lookup.part_of_speech(given.get("collocate_pos") or base_pos)
    if not relation.base_pos and base_pos == collocate_pos:
        row["base"], row["collocate"] = sorted((row["base"], row["collocate"]))
    row |= {"relation": relation.name, "marker": row["marker"].lower()}
    return row | {"base_pos": base_pos, "collocate_pos": collocate_pos}


def check_words(snapshot: Snapshot, row: Mapping[str, Any]) -> None:
    """Refuse a new pair that would make a false headword of a word which the corpus has."""

    def known(role: str, place: str) -> bool:
        same = pl.col("lemma").str.to_lowercase() == row[role].lower()
        return not snapshot.built("words", same, pl.col("pos") == row[f"{place}_pos"]).is_empty()

    unknown = [role for role in ("base", "collocate") if not known(role, role)]
    override = "If it is right, add it from a sheet with --force."
    if len(unknown) == 2 and known("base", "collocate") and known("collocate", "base"):
        raise LexgraphError(f"The words look swapped: the base should be {row['collocate']!r}. {override}")
    for role in unknown:
        if lemmas := spelling.dictionary_forms(snapshot, row[role], row[f"{role}_pos"]):
            raise LexgraphError(f"{row[role]!r} is listed as {lemmas[0]!r}. Write that. {override}")


class Checker:
    """Turns what an editor typed into decisions."""

    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot

    def decision(self, row: Mapping[str, Any], changes: Mapping[str, Any], editor: str | None) -> Decision:
        """`row` is the collocation as the editor saw it."""
        if not changes:
            raise LexgraphError("This decision changes nothing.")
        checked = {name: self.value(row, name, value) for name, value in changes.items()}
        # Whoever corrects a label vouches for the pair, and accepts what was shown, not a later model's guess.
        if "lf" in checked and "status" not in checked and row.get("status", "unreviewed") == "unreviewed":
            checked["status"] = "accepted"
        if checked.get("status") == "accepted":
            checked = {name: row[name] for name in ("lf", *_SENSES, "wording") if row.get(name)} | checked
        return Decision(row["id"], {name: row[name] for name in schema.KEY}, checked, editor_name(editor))

    def value(self, row: Mapping[str, Any], name: str, value: Any) -> Any:
        if name == "choose_example":
            return self._example(row, value)
        if name not in (*FIELDS, "hide_example"):
            raise LexgraphError(f"A decision cannot change {name!r}, only {', '.join(FIELDS)} and examples.")
        text = _text(value or "", name, keep_lines=name in ("note", "hide_example"))
        if name == "status":
            if text.lower() not in _STATUSES:
                raise LexgraphError(f"Unknown status {text!r}. Write accepted, rejected or unreviewed.")
            return _STATUSES[text.lower()]
        if not text:
            if name in ("wording", "hide_example"):
                raise LexgraphError(f"The {name.replace('hide_', '')} cannot be empty.")
            return None
        if name == "lf":
            return _function(lookup.lexical_function(self.snapshot, text), row["relation"])
        return self._sense(text) if name in _SENSES else text

    def _sense(self, sense: str) -> str:
        sense = sense.lower() if re.fullmatch(r"I\d+", sense) else sense
        # Any ILI id will do: a word that an editor adds has senses that the lexicon has not stored.
        if not re.fullmatch(r"i[1-9]\d{0,5}", sense) and sense not in self._known:
            raise LexgraphError(
                f"Unknown sense {sense!r}. Give an ILI id such as i35545; see `lexgraph wordnet`."
            )
        return sense

    @cached_property
    def _known(self) -> set[str]:
        return set(self.snapshot.concepts()["sense"])

    def _example(self, row: Mapping[str, Any], value: Any) -> dict[str, Any]:
        given = dict(value) if isinstance(value, Mapping) else {"text": value}
        text = _text(given.get("text") or "", "example", keep_lines=True)
        if not text:
            raise LexgraphError("The example cannot be empty.")
        stored = self.snapshot.examples([row["id"]]).filter(text=text)
        found = next(stored.iter_rows(named=True), None) or _marked(text, row) | given | {"text": text}
        example: dict[str, Any] = {name: found.get(name) for name in schema.QUOTATION}
        for name, part in example.items():
            most = 2**62 if name == "line" else len(text)
            textual = schema.QUOTATION[name] == pl.String
            if part is not None and not (
                isinstance(part, str) if textual else type(part) is int and 0 <= part <= most
            ):
                raise LexgraphError(f"The example's {name} cannot be {part!r}.")
        return example


def _marked(text: str, row: Mapping[str, Any]) -> dict[str, Any]:
    """Where an editor's own sentence has each word, judging by its first letters."""
    found: dict[str, Any] = {}
    for role in ("base", "collocate"):
        word = max(row[role].split(), key=len)
        if match := re.search(rf"\b{re.escape(word[: max(3, len(word) - 2)])}\w*", text, re.IGNORECASE):
            found |= {f"{role}_start": match.start(), f"{role}_end": match.end()}
    return found


def _function(name: str, relation: str) -> str:
    if name in inventory.FUNCTIONS and relation not in (relations := inventory.FUNCTIONS[name].relations):
        where = f"only in {', '.join(sorted(relations))}" if relations else "in none of lexgraph's relations"
        raise LexgraphError(f"{name} cannot hold in {relation}, {where}.")
    return name


def _text(value: object, name: str, *, keep_lines: bool = False) -> str:
    if not isinstance(value, str) or len(value) > MAX_TEXT or re.search("[\ud800-\udfff]", value):
        raise LexgraphError(f"The {name} must be text of at most {MAX_TEXT:,} characters.")
    return unicodedata.normalize("NFC", value.strip()) if keep_lines else nfc(value)
