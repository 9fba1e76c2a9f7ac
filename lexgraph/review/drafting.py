"""From what an editor typed to a decision."""

import getpass
import re
import unicodedata
from collections.abc import Collection, Mapping
from typing import Any

import polars as pl

from lexgraph import schema
from lexgraph.errors import LexgraphError
from lexgraph.io.tables import nfc
from lexgraph.lexicon import groups, lookup
from lexgraph.lexicon.decisions import CHANGES, FIELDS, PROPOSED, Decision, Origin
from lexgraph.lexicon.snapshot import Snapshot
from lexgraph.lexicon.verdicts import verdicts, with_consequences
from lexgraph.linguistics import inventory
from lexgraph.review import senses
from lexgraph.review.quotations import quotation, word_offsets
from lexgraph.review.words import Word

MAX_TEXT = 10_000
SENSES = ("base_sense", "collocate_sense")

_STATUSES = {
    **dict.fromkeys(("accepted", "accept", "yes", "ok"), "accepted"),
    **dict.fromkeys(("rejected", "reject", "no"), "rejected"),
    "unreviewed": "unreviewed",
}


def editor_name(editor: str | None) -> str:
    """The name given, else the user's login."""
    return as_text(editor, "editor's name") or getpass.getuser()


class Drafter:
    """Drafts decisions, which are yet to be saved, on some pairs, given by their ids, or on any."""

    def __init__(self, snapshot: Snapshot, ids: Collection[str] | None = None) -> None:
        self.snapshot, self.verdicts = snapshot, verdicts(snapshot.decisions(ids=ids))
        self._existing: set[str] = set()
        self._named = snapshot.arrangement().names
        self._words: dict[tuple[str, str], Word] = {}

    def word(self, row: Mapping[str, Any], role: str) -> Word | None:
        """None for a name."""
        which = row[role].lower(), row[f"{role}_pos"]
        if which[1] == "PROPN" or row["relation"] == "proper_name":
            return None
        if which not in self._words:
            self._words[which] = Word(self.snapshot, *which)
        return self._words[which]

    def decision(
        self,
        row: Mapping[str, Any],
        changes: Mapping[str, Any],
        editor: str | None,
        origin: Origin | None = None,
    ) -> Decision:
        """`row` is the collocation as the editor saw it."""
        if not changes:
            raise LexgraphError("This decision changes nothing.")
        checked = {name: self.value(row, name, value) for name, value in changes.items()}
        return self.of_checked(row, checked, editor, origin)

    def of_checked(
        self, row: Mapping[str, Any], changes: Mapping[str, Any], editor: str | None, origin: Origin | None
    ) -> Decision:
        def group_of(role: str, sense: str) -> str | None:
            word = self.word(row, role)
            return word.group_of(sense) if word else None

        key, meant = {name: row[name] for name in schema.KEY}, with_consequences(changes, row, group_of)
        return Decision(
            row["id"],
            key,
            meant,
            editor_name(editor),
            proposed=self._proposed(row),
            origin=origin,
        )

    def _proposed(self, row: Mapping[str, Any]) -> dict[str, str | None]:
        found = {name: row.get(name) for name in PROPOSED}
        for name in schema.PLACEMENT:
            # No reader sees a group that has neither sense nor name, so accepting keeps no pair in it.
            if "." not in (found[name] or "") and found[name] not in self._named:
                del found[name]
        if verdict := self.verdicts.get(row["id"]):
            found |= verdict.held
            if covered := set(verdict.corrections) - set(verdict.held):  # by a decision of format 1
                for built in (
                    self.snapshot.having("collocations", ["id"], [row["id"]]).select(covered).to_dicts()
                ):
                    found |= built
        return found

    def value(self, row: Mapping[str, Any], name: str, value: Any) -> Any:
        if name not in CHANGES:
            raise LexgraphError(f"A decision cannot change {name!r}, only {', '.join(FIELDS)} and examples.")
        if name == "choose_example":
            return self._example(row, value)
        text = as_text(value, name, keep_lines=name in ("note", "hide_example"))
        if name == "status":
            if text.lower() not in _STATUSES:
                raise LexgraphError(f"Unknown status {text!r}. Write accepted, rejected or unreviewed.")
            return _STATUSES[text.lower()]
        for role, column in groups.COLUMNS.items():
            if name == column:
                if word := self.word(row, role):
                    return word.group(text)["id"]
                raise LexgraphError(f"{row[role]!r} is a name here, and has no sense groups.")
        if not text:
            if name in ("wording", "hide_example"):
                raise LexgraphError(f"The {name.replace('hide_', '')} cannot be empty.")
            return None
        if name == "lf":
            return _function(lookup.lexical_function(self.snapshot, text), row["relation"])
        if name == "preposition":
            return text.lower()
        return self.sense(text) if name in SENSES else text

    def sense(self, sense: str) -> str:
        sense = sense.lower() if re.fullmatch(r"I\d+", sense) else sense
        if sense not in self._existing and sense not in senses.concepts(self.snapshot, [sense])["sense"]:
            cure = "Give an ILI id such as i35545; see `lexgraph wordnet`."
            raise LexgraphError(f"Unknown sense {sense!r}: this lexicon's wordnet does not have it. {cure}")
        self._existing.add(sense)
        return sense

    def _example(self, row: Mapping[str, Any], value: Any) -> dict[str, Any]:
        given = dict(value) if isinstance(value, Mapping) else {"text": value}
        text = as_text(given.get("text"), "example", keep_lines=True)
        if not text:
            raise LexgraphError("The example cannot be empty.")
        for stored in known_examples(self.snapshot, row["id"]).iter_rows(named=True):
            if nfc(stored["text"]) == nfc(text):
                return quotation(stored)
        marked = word_offsets(text, row, self.snapshot.lang)
        if not marked and len(text.split()) == 1:
            raise LexgraphError(
                f"{text!r} is no example of {row['wording']!r}. Write a phrase or a sentence."
            )
        return quotation(marked | given | {"text": text})


def known_examples(snapshot: Snapshot, id: str) -> pl.DataFrame:
    """A pair's examples as decided, and then those of its corpus, whether hidden or not."""
    return pl.concat(
        [snapshot.examples([id]), snapshot.having("examples", ["id"], [id]), snapshot.reserve.examples([id])]
    )


def _function(name: str, relation: str) -> str:
    if name in inventory.FUNCTIONS and relation not in (relations := inventory.FUNCTIONS[name].relations):
        where = f"only in {', '.join(sorted(relations))}" if relations else "in none of lexgraph's relations"
        raise LexgraphError(f"{name} cannot hold in {relation}, {where}.")
    return name


def as_text(value: object, name: str, *, keep_lines: bool = False) -> str:
    value = "" if value is None else value
    if not isinstance(value, str) or len(value) > MAX_TEXT or re.search("[\ud800-\udfff]", value):
        raise LexgraphError(f"The {name} must be text of at most {MAX_TEXT:,} characters.")
    return unicodedata.normalize("NFC", value.strip()) if keep_lines else nfc(value)
