"""Words, senses, synsets and collocations as one graph, and the questions that need both of its halves."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING

import polars as pl

from lexgraph import review
from lexgraph.arguments import checked
from lexgraph.errors import LexgraphError
from lexgraph.graph import classes, translation, views, writing
from lexgraph.graph.neighbours import neighbours
from lexgraph.graph.network import NOUN_SLOTS, Items, Network
from lexgraph.io.files import StrPath
from lexgraph.lexicon import lookup
from lexgraph.lexicon.snapshot import Snapshot
from lexgraph.wordnet import Wordnet

if TYPE_CHECKING:
    import networkx as nx

    from lexgraph.graph.inference import Inference
    from lexgraph.graph.paths import Paths


@checked
class Graph:
    """A lexicon at one moment, with its wordnet. Answers are Polars data frames.

    `wordnet` is a source as for `lexgraph.wordnet.load`, or a loaded one. Without it, a lexicon that was
    built with a wordnet of your own has only the part that it stores: its words' senses and their hypernyms.
    """

    def __init__(self, lexicon: Snapshot | StrPath, wordnet: Wordnet | StrPath | None = None) -> None:
        self.snapshot = lexicon if isinstance(lexicon, Snapshot) else Snapshot(lexicon)
        self._network = Network(self.snapshot, wordnet)
        self.wordnet = self._network.wordnet

    def __repr__(self) -> str:
        return f"<Graph {self.snapshot.path.name} ({self.snapshot.lang})>"

    @cached_property
    def _paths(self) -> Paths:
        from lexgraph.graph.paths import Paths

        return Paths(self._network)

    def neighbours(self, items: Items, *relations: str, pos: str | None = None) -> pl.DataFrame:
        """What one or many items lead to, by any link or by these relations and lexical functions.

        A word has its collocates, its senses, and the links of its senses. An unknown item has no rows.
        The relation `sense_group` leads to a word's groups, and a group's id to the collocates in it.
        """
        network = self._network
        return neighbours(network, network.find(items, pos), network.choose(relations))

    def shortest_path(
        self, start: Items, goal: Items, *relations: str, pos: str | None = None
    ) -> pl.DataFrame:
        """The nodes of a shortest path, each with the link that led to it; no rows if there is none.

        With many starts or goals, `pair` numbers the paths.
        """
        network = self._network
        return self._paths.shortest(
            network.need(start, pos), network.need(goal, pos), network.choose(relations)
        )

    def to_networkx(
        self,
        word: Items | None = None,
        *,
        radius: int = 1,
        pos: str | None = None,
        relations: Iterable[str] | str = (),
        senses: bool = False,
        collocation_nodes: bool = False,
        groups: bool = False,
        whole_wordnet: bool = False,
    ) -> nx.MultiDiGraph:
        """All collocations with their words' senses and hypernyms, or what is within `radius` links of words.

        Nodes have a `kind` and edges a `relation`. `relations` keeps only these relations and lexical
        functions. Senses and collocations are edges, unless `senses` or `collocation_nodes` makes them nodes.
        `groups` adds a node for each sense group.
        """
        network = self._network
        choice = network.choose(relations)
        if word is None:
            rows, words = views.everything(network, choice, whole_wordnet)
        else:
            rows, words = self._paths.around(network.need(word, pos), radius, choice)
        return views.view(
            network, rows, words, choice, senses=senses, collocation_nodes=collocation_nodes, groups=groups
        )

    def write(self, path: StrPath, view: nx.MultiDiGraph | None = None, *, overwrite: bool = False) -> None:
        """Write a view from `to_networkx`, by default the whole one, as GraphML or GEXF, as the suffix says."""
        review.check_output(path, overwrite=overwrite, snapshot=self.snapshot)
        writing.write(self.to_networkx() if view is None else view, path)

    def slot_classes(
        self, words: Items, *, relation: str | None = None, pos: str | None = None, limit: int = 5
    ) -> pl.DataFrame:
        """The semantic classes of the nouns in each slot of a verb or adjective: *drink* takes beverages.

        A word that is a verb is taken as one, unless `pos` or `relation` says otherwise.
        """
        found = self._network.need(words, pos)
        if relation is None:
            verb = pl.col("pos") == "VERB"
            found = found.join(self._network.words, on="word", how="semi")
            found = found.filter(verb | ~verb.any().over("item"))
        return classes.slot_classes(self._network, found, relation, _positive(limit))

    @cached_property
    def _inference(self) -> Inference:
        from lexgraph.graph.inference import Inference

        return Inference(self._network, self._network.collocations.filter(NOUN_SLOTS))

    def infer_collocates(
        self,
        nouns: Iterable[str] | str,
        *,
        lf: str | None = None,
        relation: str | None = None,
        limit: int = 5,
    ) -> pl.DataFrame:
        """Collocates that the lexicon lacks for a noun but similar nouns have, up to `limit` in each relation.

        These are guesses: their `status` is `inferred`, and none is stored. A withheld pair is never offered.
        """
        from lexgraph.graph.inference import nouns_meant

        network = self._network
        allowed = lookup.narrowed(self.snapshot, network.collocations.filter(NOUN_SLOTS), lf, relation)
        return self._inference.infer(
            nouns_meant(network, nouns), allowed, network.known_pairs, _positive(limit)
        )

    def translate(
        self,
        other: Graph | Snapshot | StrPath,
        word: str | None = None,
        collocate: str | None = None,
        *,
        lf: str | None = None,
        relation: str | None = None,
        limit: int = 3,
        min_score: float = 0.1,
    ) -> pl.DataFrame:
        """The other lexicon's collocations that say the same, up to `limit` for each, the likeliest first.

        Translates all collocations, those of a word or of two, or one given by its id or as a phrase.
        """
        theirs = (other if isinstance(other, Graph) else Graph(other))._network
        sources = translation.asked_for(self._network, word, collocate)
        sources = lookup.narrowed(self.snapshot, sources, lf, relation)
        return translation.translate(self._network, theirs, sources, _positive(limit), min_score)


def _positive(limit: int) -> int:
    if limit < 1:
        raise LexgraphError(f"A limit is 1 or more, not {limit}.")
    return limit
