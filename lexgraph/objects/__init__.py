"""Entries, sense groups, collocations and synsets as objects that lead on to each other: `lexicon["rain"]`.

They are views of the one entry model, and all that one of them leads to sees the lexicon at the same moment.
Each class leads to the others, so they share a module.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, overload

import polars as pl

from lexgraph.arguments import checked
from lexgraph.checking.phrases import why_nothing
from lexgraph.errors import LexgraphError, NotListed
from lexgraph.graph.wordnets import wordnet_of
from lexgraph.languages.headings import choose
from lexgraph.lexicon import entries, lookup, search
from lexgraph.lexicon.entries import Entries, Row
from lexgraph.lexicon.overlay import REVIEWED
from lexgraph.lexicon.snapshot import Snapshot, among
from lexgraph.linguistics import inventory
from lexgraph.objects import notebook
from lexgraph.wordnet import Wordnet
from lexgraph.wordnet.objects import Synset

KINDS = ("function", *inventory.KINDS)


@checked
class Reader:
    """A snapshot with its wordnet, from which the objects are made."""

    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot, self.headings = snapshot, choose(snapshot.lang)

    @cached_property
    def wordnet(self) -> Wordnet:
        return wordnet_of(self.snapshot, None)

    @cached_property
    def groups(self) -> pl.DataFrame:
        return self.snapshot.groups()

    def entry(self, word: str, pos: str | None = None) -> Entry:
        """Of a typed word. Without `pos`, its commonest part of speech."""
        tag = lookup.part_of_speech(pos) if pos else None
        found = lookup.entries_of(self.snapshot, search.find(self.snapshot, word, pos=tag).word)
        if found.sides.is_empty():
            raise NotListed(why_nothing(self.snapshot, word))
        present = found.arranged["pos"].unique(maintain_order=True).to_list()
        if (wanted := tag or present[0]) not in present:
            raise NotListed(f"{word!r} has no entry as {wanted}. It has one as {' and '.join(present)}.")
        return Entry(self, found, wanted)

    def concepts(self, senses: Sequence[str]) -> list[Concept]:
        """Those of the senses that the wordnet has."""
        rows = self.wordnet.rows(senses).tolist() if senses else []
        return [Concept(self.wordnet, row, self) for row in rows if row >= 0]

    def covering(self, senses: Collection[str]) -> Collocations:
        """The collocations in every sense group that covers one of the senses."""
        groups = self.groups.explode("senses").filter(among("senses", senses))
        words = groups["lemma"].unique().to_list()
        has_word = (pl.col(role).str.to_lowercase().is_in(words) for role in ("base", "collocate"))
        pairs = entries.ranked(self.snapshot.collocations().filter(pl.any_horizontal(has_word)))
        found = Entries(self.snapshot, pairs, words)
        return Collocations(self, found, found.arranged.filter(among("group", groups["id"].to_list())))


@checked
class Collocations(Sequence["Collocation"]):
    """A list of collocations, in the order of their entries."""

    def __init__(self, reader: Reader, found: Entries, items: pl.DataFrame) -> None:
        self._reader, self._found, self._items = reader, found, items

    def __len__(self) -> int:
        return self._items.height

    @overload
    def __getitem__(self, index: int) -> Collocation: ...
    @overload
    def __getitem__(self, index: slice) -> Collocations: ...
    def __getitem__(self, index: int | slice) -> Collocation | Collocations:
        if isinstance(index, slice):
            return self._some(self._items[index])
        return Collocation(self._reader, self._items.row(range(len(self))[index], named=True))

    def __iter__(self) -> Iterator[Collocation]:
        return (Collocation(self._reader, row) for row in self._items.iter_rows(named=True))

    def __repr__(self) -> str:
        return repr(list(self))

    def _repr_html_(self) -> str:
        return notebook.articles(self._found, self._items, self._reader.headings)

    def _some(self, items: pl.DataFrame) -> Collocations:
        return Collocations(self._reader, self._found, items)

    def where(
        self, lf: str | None = None, *, relation: str | None = None, kind: str | None = None
    ) -> Collocations:
        """Those with this lexical function, in this relation, or of this kind."""
        if kind not in (None, *KINDS):
            raise LexgraphError(f"Unknown kind {kind!r}. Choose from {', '.join(KINDS)}.")
        items = lookup.narrowed(self._reader.snapshot, self._items, lf, relation)
        return self._some(items if kind is None else items.filter(kind=kind))

    @property
    def frame(self) -> pl.DataFrame:
        """As a table: the headword, its group's name, and the columns of `Lexicon.collocations`."""
        return self._items.select("headword", "group_name", *lookup.PUBLIC_COLUMNS)


class Entry:
    """A word in one part of speech. `entry["heavy"]` is its collocation with that word, or of that wording."""

    def __init__(self, reader: Reader, found: Entries, pos: str) -> None:
        self._reader, self._found, self._items = reader, found, found.arranged.filter(pos=pos)
        lemma, freq = found.words.filter(pos=pos).select("lemma", "freq").row(0)
        self.lemma: str = lemma
        self.pos = pos
        self.freq: int | None = freq

    def __repr__(self) -> str:
        return f"Entry({self.lemma!r}, {self.pos!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Entry) and self._key == other._key

    def __hash__(self) -> int:
        return hash(self._key)

    @property
    def _key(self) -> tuple[object, ...]:
        return self._reader.snapshot.path.absolute(), self.lemma, self.pos

    def _repr_html_(self) -> str:
        shown = self._items if self._items["folded"].all() else self._items.filter(folded=False)
        return notebook.articles(self._found, shown, self._reader.headings, self._items.height - shown.height)

    def __iter__(self) -> Iterator[Collocation]:
        return iter(self.collocations())

    def __contains__(self, other: str) -> bool:
        return not self._with(other).is_empty()

    def __getitem__(self, other: str) -> Collocation:
        if (items := self._with(other)).is_empty():
            raise NotListed(f"The entry {self.lemma!r} has no collocation with {other!r}.")
        return Collocation(self._reader, items.row(0, named=True))

    def _with(self, typed: str) -> pl.DataFrame:
        """A pair comes before its phrases."""
        for word in (typed.strip(), search.headword(self._reader.snapshot, typed)):
            same = pl.col("other", "form", "wording").str.to_lowercase() == word.lower()
            if (items := self._items.filter(pl.any_horizontal(same))).height:
                break
        return items.sort(pl.col("third").is_not_null(), maintain_order=True)

    def collocations(
        self, lf: str | None = None, *, relation: str | None = None, kind: str | None = None
    ) -> Collocations:
        return Collocations(self._reader, self._found, self._items).where(lf, relation=relation, kind=kind)

    def groups(self) -> list[SenseGroup]:
        """The senses as a dictionary divides them, in the entry's order."""
        ids = self._items["group"].drop_nulls().unique(maintain_order=True)
        known = {row["id"]: row for row in self._reader.snapshot.groups_by_id(ids.to_list()).to_dicts()}
        return [SenseGroup(self, known[id]) for id in ids]

    def synsets(self) -> list[Concept]:
        """Those that its groups cover."""
        return list(dict.fromkeys(synset for group in self.groups() for synset in group.synsets()))

    def homographs(self) -> list[Entry]:
        """The entries of the same word in other parts of speech."""
        others = self._found.arranged["pos"].unique(maintain_order=True)
        return [Entry(self._reader, self._found, pos) for pos in others if pos != self.pos]


class SenseGroup:
    """One numbered sense of an entry."""

    def __init__(self, entry: Entry, row: Row) -> None:
        self.entry = entry
        self.id: str = row["id"]
        self.name: str = row["name"]
        self._senses: list[str] = row["senses"] or []

    def __repr__(self) -> str:
        return f"SenseGroup({self.entry.lemma!r}, {self.name!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, SenseGroup) and (self.entry, self.id) == (other.entry, other.id)

    def __hash__(self) -> int:
        return hash(self.id)

    def _repr_html_(self) -> str:
        return self.collocations()._repr_html_()

    def collocations(
        self, lf: str | None = None, *, relation: str | None = None, kind: str | None = None
    ) -> Collocations:
        every = self.entry.collocations(lf, relation=relation, kind=kind)
        return every._some(every._items.filter(group=self.id))

    def synsets(self) -> list[Concept]:
        """The wordnet's senses that it covers, the main one first."""
        return self.entry._reader.concepts(self._senses)

    @property
    def synset(self) -> Concept | None:
        """The main one, if the wordnet has this sense."""
        return next(iter(self.synsets()), None)


class Collocation:
    """A collocation as an entry lists it. `collocation["log_dice"]` is any column of its row."""

    def __init__(self, reader: Reader, row: Row) -> None:
        self._reader, self._row = reader, row
        self.id: str = row["id"]
        self.wording: str = row["wording"]
        self.relation: str = row["relation"]
        self.lf: str | None = row["lf"]
        self.kind: str | None = row["kind"]
        self.freq: int | None = row["freq"]

    def __repr__(self) -> str:
        label = self._row["function"] or self.kind
        return f"Collocation({self.wording!r}" + (f", {label!r})" if label else ")")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Collocation) and self.id == other.id

    def __hash__(self) -> int:
        return hash(self.id)

    def __getitem__(self, column: str) -> Any:
        if column not in REVIEWED:
            raise NotListed(f"A collocation has no {column!r}. Choose from {', '.join(REVIEWED)}.")
        return self._row[column]

    def _repr_html_(self) -> str:
        examples = self._reader.snapshot.examples([self.id]).to_dicts()
        return notebook.collocation(self._row, self.meaning, examples, self._reader.headings)

    @property
    def meaning(self) -> str | None:
        """The lexical function in plain words."""
        return self._reader.headings.paraphrase(lf) if (lf := self._row["function"]) else None

    @property
    def base(self) -> Entry:
        return self._reader.entry(self._row["base"], self._row["base_pos"])

    @property
    def collocate(self) -> Entry:
        return self._reader.entry(self._row["collocate"], self._row["collocate_pos"])

    @property
    def entry(self) -> Entry:
        """The one that this was found in."""
        return self._reader.entry(self._row["headword"], self._row["pos"])

    @property
    def group(self) -> SenseGroup | None:
        """Where it stands in that entry."""
        return next((group for group in self.entry.groups() if group.id == self._row["group"]), None)

    @property
    def synset(self) -> Concept | None:
        """The sense of that entry's word: the exact one where it is sure, else its group's main one."""
        exact = self._reader.concepts([self._row["sense"]]) if self._row["sense"] else []
        return exact[0] if exact else group.synset if (group := self.group) else None

    def examples(self) -> list[str]:
        """The best sentences. `Lexicon.examples` has their sources."""
        return self._reader.snapshot.examples([self.id])["text"].to_list()


@dataclass(frozen=True, slots=True, repr=False, eq=False)
class Concept(Synset):
    """A synset that knows its collocations, as do all that it leads to."""

    _reader: Reader

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Synset) and (self.wordnet, self.row) == (other.wordnet, other.row)

    __hash__ = Synset.__hash__

    def _synsets(self, rows: list[int]) -> list[Synset]:
        return [Concept(self.wordnet, row, self._reader) for row in rows]

    def _repr_html_(self) -> str:
        return notebook.synset(self) + self.collocations()._repr_html_()

    def collocations(
        self,
        lf: str | None = None,
        *,
        relation: str | None = None,
        kind: str | None = None,
        below: bool = False,
    ) -> Collocations:
        """Those of its words in this sense, and with `below` also those of all its hyponyms."""
        synsets = [self, *(self.closure("hyponym", "instance_hyponym") if below else ())]
        every = self._reader.covering([synset.sense_id for synset in synsets])
        return every.where(lf, relation=relation, kind=kind)

    def entries(self) -> list[Entry]:
        """The entries that have this sense."""
        groups = self._reader.groups.filter(pl.col("senses").list.contains(self.sense_id))
        return [
            self._reader.entry(*word) for word in groups.select("lemma", "pos").unique().sort("lemma").rows()
        ]
