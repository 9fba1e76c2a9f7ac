"""Indexes that make a single step through the graph cheap."""

from collections.abc import Sequence
from difflib import get_close_matches
from functools import cached_property
from typing import NamedTuple

import numpy as np

from lexgraph.errors import LexgraphError
from lexgraph.wordnet import builtin
from lexgraph.wordnet.core import SynsetGraph
from lexgraph.wordnet.hierarchy import Ints, boundaries


class Link(NamedTuple):
    relation: str
    target: int
    source_word: int | None
    target_word: int | None


class Steps:
    def __init__(self, graph: SynsetGraph) -> None:
        self._graph = graph

    def members(self, synset: int) -> list[int]:
        """The rows of a synset's senses, in its order."""
        order, starts = self._members
        return list(order[starts[synset] : starts[synset + 1]].tolist())

    def links(self, synset: int, relations: Sequence[str] = ()) -> list[Link]:
        self.check(relations)
        columns, starts = self._links
        links = map(Link, *(column[starts[synset] : starts[synset + 1]] for column in columns))
        return [link for link in links if not relations or link.relation in relations]

    def check(self, relations: Sequence[str]) -> None:
        """Refuse a misspelt relation, which would otherwise look like one that nothing has."""
        for name in relations:
            if name not in self._relations:
                close = get_close_matches(name, self._relations) or sorted(self._relations)
                raise LexgraphError(f"No relation is called {name!r}. Try {', '.join(close)}.")

    @cached_property
    def row_of(self) -> dict[str, int]:
        """The row of each synset's name, own id and sense id."""
        graph = self._graph
        columns = graph.names, graph.tables.synsets["id"], graph.sense_ids
        return {key: row for column in columns for row, key in enumerate(column.to_list())}

    @cached_property
    def _relations(self) -> set[str]:
        return {
            name for t in (self._graph.tables, builtin.english()) for name in t.relations["relation"].unique()
        }

    @cached_property
    def _members(self) -> tuple[Ints, Ints]:
        synset, position = (self._graph.tables.senses[name].to_numpy() for name in ("synset", "position"))
        return np.argsort(synset.astype(np.int64) << 32 | position), boundaries(synset, self._graph.size)

    @cached_property
    def _links(self) -> tuple[list[list[object]], list[int]]:
        relations = self._graph.tables.relations
        starts = boundaries(relations["source"].to_numpy(), self._graph.size)
        return [relations[name].to_list() for name in Link._fields], starts.tolist()
