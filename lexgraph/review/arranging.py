"""Arranging a word's sense groups: renaming, merging, splitting, moving pairs, and fixing the word's sense."""

import re
import secrets
from collections import defaultdict
from collections.abc import Collection, Mapping
from itertools import count

import polars as pl

from lexgraph import schema
from lexgraph.errors import LexgraphError
from lexgraph.io.tables import nfc
from lexgraph.lexicon import groups, keys, lookup, search
from lexgraph.lexicon.decisions import Decision, Group, Origin
from lexgraph.lexicon.snapshot import Snapshot
from lexgraph.review import deciding
from lexgraph.review.drafting import Drafter, as_text, editor_name
from lexgraph.review.words import Word

MAX_NAME = 200

Pairs = str | Collection[str]
"""Collocations, each given by its id, its wording or its other word."""


def word_meant(snapshot: Snapshot, typed: str, pos: str | None) -> Word:
    lemma, pairs = search.need(snapshot, typed, rejected=True, pos=pos and lookup.part_of_speech(pos))
    tags = keys.POS_NAMES if pos is None else [lookup.part_of_speech(pos)]
    tags = [tag for tag in tags if tag in pairs["base_pos"] or tag in pairs["collocate_pos"]]
    found = [word for tag in tags if (word := Word(snapshot, lemma, tag)).sides.height]
    if not found:
        raise LexgraphError(f"{lemma!r} has no sense groups{' as that part of speech' if pos else ''}.")
    if len(found) > 1:
        kinds = " or ".join(keys.POS_NAMES[word.pos] for word in found)
        raise LexgraphError(f"{lemma!r} has several entries. Give its part of speech: {kinds}.")
    return found[0]


class Arranger:
    """Makes one decision on a word. A group is given by its id, its name or its number.

    With `seen`, a revision, a later decision on the word or on a pair that is moved is a `Conflict`.
    """

    def __init__(
        self,
        snapshot: Snapshot,
        word: str,
        pos: str | None = None,
        editor: str | None = None,
        seen: int | None = None,
        origin: Origin | None = None,
    ) -> None:
        snapshot.refuse_decisions()
        self.snapshot, self.word = snapshot, word_meant(snapshot, word, pos)
        self.editor, self.seen = editor_name(editor), snapshot.revision if seen is None else seen
        self.origin: Origin = {**(origin or {}), "step": secrets.token_hex(6)}
        self.drafter = Drafter(snapshot, self.word.sides["id"].to_list())

    def rename(self, group: str | int, name: str) -> Decision:
        id = self.word.group(str(group))["id"]
        return self._save(self._on_word(group=id, name=self._free_name(name, id)))

    def merge(self, group: str | int, into: str | int) -> Decision:
        gone, kept = (self.word.group(str(each))["id"] for each in (group, into))
        if gone == kept:
            raise LexgraphError("A group cannot be merged into itself. Choose another.")
        return self._save(self._on_word(group=gone, merged_into=kept))

    def split(self, pairs: Pairs, name: str, sense: str | None = None) -> Decision:
        name, sense = self._free_name(name), self.drafter.sense(sense) if sense else None
        taken = {*self.word.groups["id"], *self.word.arrangement.merged}
        anchors = (f"{name} {number}" if number > 1 else sense or name for number in count(1))
        id = next(id for id in map(self.word.group_id, anchors) if id not in taken)
        decisions = [self._on_word(group=id, name=name), *self._moves(pairs, {"group": id, "sense": sense})]
        described = {id: Group(name=name, senses=[sense] if sense else [])}
        return self._save(*(each._replace(groups=described) for each in decisions))

    def move(self, pairs: Pairs, group: str | int) -> Decision:
        """In place of a group, a sense may be given."""
        return self._save(*self._moves(pairs, self._group_or_sense(str(group))))

    def fix_sense(self, sense: str | int | None) -> Decision:
        """A group stands for its main sense, and None leaves the senses to the build again."""
        if sense is None:
            if not self.word.fixed:
                raise LexgraphError(f"The sense of {self.word.lemma!r} is not fixed.")
            return self._save(self._on_word(fixed_sense=None, fixed_group=None))
        meant = self._group_or_sense(str(sense))
        id = meant.get("group") or self.word.group_of(str(meant["sense"]))
        chosen = meant.get("sense") or next(iter(self.word.group(id)["senses"]), None)
        return self._save(self._on_word(fixed_sense=chosen, fixed_group=id))

    def _group_or_sense(self, typed: str) -> dict[str, str | None]:
        if groups.is_sense(typed := as_text(typed, "group")) and not self.word.find(typed):
            return {"sense": self.drafter.sense(typed)}
        return {"group": self.word.group(typed)["id"]}

    def _free_name(self, typed: str, own_id: str | None = None) -> str:
        name = as_text(typed, "name")
        if len(name) > MAX_NAME or not re.search(r"[^\W\d]", name):
            raise LexgraphError(f"A group's name is a few words, of at most {MAX_NAME} characters.")
        for id, other in self.word.groups.select("id", "name").drop_nulls().rows():
            if id != own_id and other.casefold() == name.casefold():
                raise LexgraphError(
                    f"{self.word.lemma!r} has a group {other!r} already. Choose another name."
                )
        return name

    def _moves(self, pairs: Pairs, target: Mapping[str, str | None]) -> list[Decision]:
        if not pairs:
            raise LexgraphError("Choose at least one collocation.")
        sides = pl.concat(self._sides(typed) for typed in ([pairs] if isinstance(pairs, str) else pairs))
        rows, changes = {}, defaultdict[str, dict[str, str | None]](dict)
        for row in sides.iter_rows(named=True):  # a word that is paired with itself has two
            columns = {"group": groups.COLUMNS[row["role"]], "sense": f"{row['role']}_sense"}
            rows[row["id"]] = row
            changes[row["id"]] |= {columns[name]: value for name, value in target.items()}
        return [self.drafter.of_checked(rows[id], changes[id], self.editor, self.origin) for id in rows]

    def _sides(self, typed: str) -> pl.DataFrame:
        for column in ("id", "wording", "other"):
            if (
                found := self.word.sides.filter(pl.col(column).str.to_lowercase() == nfc(typed).lower())
            ).height:
                return found
        cure = "Give its wording, its other word or its id."
        raise LexgraphError(f"{self.word.lemma!r} has no collocation {typed!r}. {cure}")

    def _on_word(self, **changes: str | None) -> Decision:
        key = dict.fromkeys(schema.KEY, "") | {"base": self.word.lemma, "base_pos": self.word.pos}
        return Decision(self.word.id, key, changes, self.editor, origin=self.origin)

    def _save(self, *decisions: Decision) -> Decision:
        return deciding.save(self.snapshot, decisions, self.seen)[0]
