"""A word's sense groups as an editor meets them, and which of them the editor means."""

from typing import Any

import polars as pl

from lexgraph import schema
from lexgraph.errors import LexgraphError
from lexgraph.lexicon import entries, groups, keys, overlay
from lexgraph.lexicon.snapshot import Snapshot, among

UNNAMED = "(no name)"


class Word:
    def __init__(self, snapshot: Snapshot, lemma: str, pos: str) -> None:
        self.snapshot, self.lemma, self.pos = snapshot, lemma.lower(), pos
        self.id = self.group_id(None)
        self.arrangement = snapshot.arrangement()
        fixed = self.arrangement.fixed.get(self.id)
        self.fixed = self.arrangement.now(fixed.changes["fixed_group"]) if fixed else None
        """The group of the sense that it is fixed to."""
        own = pl.coalesce(pl.when(role=pl.lit(role)).then(name) for role, name in groups.COLUMNS.items())
        sides = entries.sides(snapshot.collocations(lemma, rejected=True)).with_columns(group=own)
        self._placed: dict[str, str] = {}
        self.sides = sides.filter(word=pl.lit(self.lemma), pos=pl.lit(pos)).drop_nulls("group")
        """Its collocations, the rejected ones too, each with the `role` and the `group` of this word."""
        built = snapshot.having("groups", ["lemma"], [self.lemma]).filter(pos=pl.lit(pos))
        arranged = [id for id, (each, _) in self.arrangement.main_senses.items() if each.id == self.id]
        table = snapshot.groups_by_id({*built["id"], *self.sides["group"], *arranged})
        is_empty = ~among("id", self.sides.filter(overlay.LISTED)["group"].to_list())
        self.groups = table.sort(is_empty, "rank").with_columns(rank=pl.int_range(1, pl.len() + 1))
        """Those that readers see come first, so that a number means the same in `Snapshot.groups`."""

    def group_id(self, anchor: str | None) -> str:
        word = pl.DataFrame({"lemma": self.lemma, "pos": self.pos})
        return str(word.select(keys.group_id(pl.lit(anchor, pl.String))).item())

    def group_of(self, sense: str) -> str:
        """Where a pair with this sense belongs. That may be a new group."""
        if sense not in self._placed:
            pair = pl.DataFrame(
                {"relation": "", "base": self.lemma, "base_pos": self.pos, "base_sense": sense}
            )
            placed = groups.filled(schema.conform(pair, schema.COLLOCATIONS), self.groups)
            self._placed[sense] = self.arrangement.now(placed["sense_group"].item())
        return self._placed[sense]

    def find(self, typed: str) -> list[dict[str, Any]]:
        """The groups that have this id, or else this name, number or beginning of a name."""
        rows, typed = self.groups.to_dicts(), typed.casefold()
        names = [(row, (row["name"] or UNNAMED).casefold()) for row in rows]
        return (
            [row for row in rows if row["id"] == self.arrangement.now(typed)]
            or [row for row, name in names if typed in (name, f"{row['rank']}. {name}")]
            or [row for row in rows if typed == str(row["rank"])]
            or [row for row, name in names if typed and name.startswith(typed)]
        )

    def group(self, typed: str) -> dict[str, Any]:
        if len(found := self.find(typed)) == 1:
            return found[0]
        listed = "; ".join(
            f"{rank}. {name or UNNAMED}" for rank, name in self.groups.select("rank", "name").rows()
        )
        problem = f"{self.lemma!r} has {'several sense groups' if found else 'no sense group'} {typed!r}."
        raise LexgraphError(
            f"{problem} Give the name or the number of one of these: {listed}" if listed else problem
        )
