"""Words, senses and synsets as objects, for moving through a wordnet one step at a time."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np
import polars as pl

from lexgraph.wordnet.tables import HYPERNYMS

if TYPE_CHECKING:
    from lexgraph.wordnet.api import Wordnet


@dataclass(frozen=True, slots=True, repr=False)
class Synset:
    """A concept. Wherever a method takes a row, it takes a Synset too."""

    wordnet: Wordnet
    row: int

    def __repr__(self) -> str:
        return f"Synset({self.name!r})"

    def __index__(self) -> int:
        return self.row

    @property
    def id(self) -> str:
        """The id in its own wordnet: `02084071-n`."""
        return str(self.wordnet.tables.synsets.item(self.row, "id"))

    @property
    def sense_id(self) -> str:
        """What a lexicon stores: the ILI id, else `wordnet:version:synset`."""
        return str(self.wordnet.sense_ids[self.row])

    @property
    def name(self) -> str:
        return str(self.wordnet.names[self.row])

    @property
    def pos(self) -> str:
        return str(self._cell("pos"))

    @property
    def ili(self) -> str | None:
        return self._cell("ili")

    @property
    def lexfile(self) -> str | None:
        return self._cell("lexfile")

    @property
    def definition(self) -> str | None:
        return self._cell("definition")

    @property
    def examples(self) -> list[str]:
        examples = self.wordnet.tables.synsets.item(self.row, "examples")
        return [] if examples is None else list(examples)

    @property
    def lemmas(self) -> list[str]:
        return [sense.lemma for sense in self.senses()]

    def senses(self) -> list[Sense]:
        return [Sense(self.wordnet, row) for row in self.wordnet.steps.members(self.row)]

    def relations(self) -> dict[str, list[Synset]]:
        """The neighbours under each relation, including those that only one of its words has."""
        found: dict[str, dict[int, None]] = {}
        for link in self.wordnet.steps.links(self.row):
            found.setdefault(link.relation, {})[link.target] = None
        return {name: self._synsets(list(rows)) for name, rows in found.items()}

    def related(self, *relations: str) -> list[Synset]:
        """The neighbours under these relations, or under any."""
        links = self.wordnet.steps.links(self.row, relations)
        return self._synsets(list(dict.fromkeys(link.target for link in links)))

    def hypernyms(self) -> list[Synset]:
        """What this is a kind or an instance of."""
        return self.related(*HYPERNYMS)

    def hyponyms(self) -> list[Synset]:
        return self.related("hyponym", "instance_hyponym")

    def closure(self, *relations: str) -> list[Synset]:
        """All that these relations lead to, nearest first. By default, all hypernyms."""
        _, rows, distance = self.wordnet.links(relations or HYPERNYMS).closure(np.array([self.row]))
        return self._synsets(rows[np.argsort(distance, kind="stable")][1:].tolist())

    def hypernym_paths(self) -> list[list[Synset]]:
        """Each path from a root down to this synset."""
        return [self._synsets(path) for path in self.wordnet.hierarchy.paths(self.row)]

    def min_depth(self) -> int:
        return int(self.wordnet.hierarchy.depths[0][self.row])

    def max_depth(self) -> int:
        return int(self.wordnet.hierarchy.depths[1][self.row])

    def common_hypernyms(self, other: Synset) -> list[Synset]:
        return self._synsets(
            self.wordnet.ancestry.common(*map(self.wordnet.to_rows, (self, other)))[1].tolist()
        )

    def lowest_common_hypernyms(self, other: Synset) -> list[Synset]:
        pair = map(self.wordnet.to_rows, (self, other))
        return self._synsets(self.wordnet.ancestry.lowest_common(*pair)[1].tolist())

    def shortest_path(self, other: Synset, *relations: str) -> list[Synset] | None:
        """The synsets from this to the other, along these relations (or any) in either direction."""
        links = self.wordnet.links(relations, both_ways=True)
        path = links.shortest_path(self.row, int(self.wordnet.to_rows(other)[0]))
        return None if path is None else self._synsets(path)

    def similarity(self, other: Synset, measure: str = "path") -> float | None:
        """`path`, `wup`, `lch`, `walk` or `distance`; None where the measure is undefined."""
        value = float(self.wordnet.similarity(self, other, measure)[0])
        return None if math.isnan(value) else value

    def translate(self, target: Wordnet | str) -> Synset | None:
        """The same concept in another wordnet, or in the built-in one of a language."""
        other = self.wordnet.other(target)
        row = other.steps.row_of.get(self.ili or "")
        return None if row is None else Synset(other, row)

    def top_concepts(self, *, inherit: bool = True) -> list[str]:
        return self.wordnet.upper.top_concepts([self.row], inherit=inherit)["top_concept"].to_list()

    def description(self) -> pl.DataFrame:
        """This synset and its hypernyms, each with its words, Base Concept and Top Concepts."""
        return self.wordnet.upper.descriptions([self.row]).drop("item", "synset")

    def _cell(self, name: str) -> str | None:
        value: str | None = self.wordnet.tables.synsets.item(self.row, name)
        return value

    def _synsets(self, rows: list[int]) -> list[Synset]:
        return [Synset(self.wordnet, row) for row in rows]


@dataclass(frozen=True, slots=True, repr=False)
class Sense:
    """One word in one synset."""

    wordnet: Wordnet
    row: int

    def __repr__(self) -> str:
        return f"Sense({self.lemma!r}, {self.synset.name!r})"

    @property
    def lemma(self) -> str:
        return str(self.wordnet.tables.senses.item(self.row, "lemma"))

    @property
    def synset(self) -> Synset:
        return Synset(self.wordnet, self._number("synset"))

    @property
    def word(self) -> Word:
        return Word(self.wordnet, self.lemma, self.synset.pos)

    @property
    def rank(self) -> int:
        return self._number("rank")

    @property
    def count(self) -> int:
        return self._number("count")

    @property
    def key(self) -> str | None:
        """Princeton's sense key, where the wordnet has them: `dog%1:05:00::`."""
        tag = self.wordnet.tables.senses.item(self.row, "tag")
        return f"{self.lemma.lower().replace(' ', '_')}%{tag}" if tag else None

    def related(self, *relations: str) -> list[Sense]:
        """The senses that this very word is linked to, such as its `antonym` or `derivation`."""
        position = self._number("position")
        return [
            sense
            for link in self.wordnet.steps.links(self._number("synset"), relations)
            if link.source_word == position
            for sense in Synset(self.wordnet, link.target).senses()
            if link.target_word in (None, sense._number("position"))
        ]

    def _number(self, name: str) -> int:
        return int(self.wordnet.tables.senses.item(self.row, name))


@dataclass(frozen=True, slots=True, repr=False)
class Word:
    """A lemma, as the wordnet spells it, with its part of speech."""

    wordnet: Wordnet
    lemma: str
    pos: str

    def __repr__(self) -> str:
        return f"Word({self.lemma!r}, {self.pos!r})"

    def senses(self) -> list[Sense]:
        senses = (Sense(self.wordnet, row) for row in self.wordnet.index.exactly(self.lemma))
        return [sense for sense in senses if sense.word == self]

    def synsets(self) -> list[Synset]:
        return [sense.synset for sense in self.senses()]

    def synonyms(self) -> list[Word]:
        words = (sense.word for synset in self.synsets() for sense in synset.senses())
        return [word for word in dict.fromkeys(words) if word != self]
