"""Searches through words and synsets together."""

from contextlib import suppress
from functools import cached_property
from itertools import product

import networkx as nx
import numpy as np
import polars as pl

from lexgraph.errors import LexgraphError
from lexgraph.graph.network import MEMBERSHIP, ROLES, Choice, Network
from lexgraph.wordnet.hierarchy import Ints, Links


def _path(graph: nx.Graph, start: int, goal: int) -> list[int]:
    with suppress(nx.NetworkXNoPath, nx.NodeNotFound):
        return list(nx.bidirectional_shortest_path(graph, start, goal))
    return [start] if start == goal else []


class Paths:
    """Synsets are numbered by their rows, and words after them. A link can be followed either way."""

    def __init__(self, network: Network) -> None:
        self.network, self.synsets = network, network.wordnet.size
        words = pl.concat([network.words, network.members.select("word", "lemma", "pos")])
        words = words.unique("word", maintain_order=True)
        self.words = words.with_columns(number=pl.int_range(pl.len(), dtype=pl.Int64) + self.synsets)
        self._graphs: dict[Choice, nx.Graph] = {}

    def _numbered(self, table: pl.DataFrame, column: str, name: str) -> pl.DataFrame:
        numbers = self.words.select(pl.col("word").alias(column), pl.col("number").alias(name))
        return table.join(numbers, on=column, how="left", maintain_order="left")

    @cached_property
    def edges(self) -> pl.DataFrame:
        """Collocations both ways, the strongest first; senses both ways; and the wordnet's relations."""
        sides = self.network.sides.sort(
            "log_likelihood", "collocation", descending=[True, False], nulls_last=True
        )
        sides = self._numbered(self._numbered(sides, "word", "source"), "other", "target")
        members = self._numbered(self.network.members, "word", "number")
        return pl.concat(
            [
                sides.select("source", "target", "relation", "lf", "collocation", "wording"),
                members.select(source="number", target="synset", relation=pl.lit("sense")),
                members.select(source="synset", target="number", relation=pl.lit("word")),
                self.network.wordnet.tables.relations.select("source", "target", "relation"),
            ],
            how="diagonal_relaxed",
        )

    def _chosen(self, choice: Choice) -> pl.Expr:
        """A wordnet relation is of no use to a word without the step to its synsets."""
        return choice.test | pl.col("relation").is_in(MEMBERSHIP) if choice.reaches_wordnet else choice.test

    def _ends(self, choice: Choice) -> tuple[Ints, Ints]:
        edges = self.edges.lazy().filter(self._chosen(choice)).select("source", "target").collect()
        return edges["source"].to_numpy(), edges["target"].to_numpy()

    def _graph(self, choice: Choice) -> nx.Graph:
        if choice not in self._graphs:
            self._graphs[choice] = nx.from_edgelist(
                pl.DataFrame(np.sort(self._ends(choice), axis=0).T).unique(maintain_order=True).iter_rows()
            )
        return self._graphs[choice]

    def numbers(self, found: pl.DataFrame) -> pl.DataFrame:
        """Each `item` of `Network.find` with its nodes. A sense is its synset, a collocation its two words."""
        pairs = found.select("item", id="collocation").join(self.network.collocations, on="id")
        words = [pairs.select("item", word=f"{role}_node") for role in ROLES]
        words.append(found.filter(pl.col("sense").is_null()).select("item", "word").drop_nulls())
        parts = [self._numbered(pl.concat(words), "word", "number").drop("word")]
        if (senses := found.drop_nulls("sense")).height:
            parts.append(senses.select("item", number=self.network.wordnet.rows(senses["sense"])))
        return pl.concat(parts).filter(pl.col("number") >= 0).sort("item", "number")

    def around(self, found: pl.DataFrame, radius: int, choice: Choice) -> tuple[Ints, pl.DataFrame]:
        """The synset rows and the words within `radius` links."""
        a, b = self._ends(choice)
        links = Links(np.concatenate([a, b]), np.concatenate([b, a]), self.synsets + self.words.height)
        near = links.search(self.numbers(found)["number"].to_numpy(), radius) >= 0
        return np.flatnonzero(near[: self.synsets]), self.words.filter(near[self.synsets :]).drop("number")

    def shortest(self, starts: pl.DataFrame, goals: pl.DataFrame, choice: Choice) -> pl.DataFrame:
        """A row for each node on the way from each start to its goal; one of either serves for all."""
        sizes = [found["item"].n_unique() for found in (starts, goals)]
        if sizes[0] != sizes[1] and 1 not in sizes:
            raise LexgraphError(f"{sizes[0]} starts cannot be paired with {sizes[1]} goals.")
        graph, steps = self._graph(choice), []
        first, last = (self.numbers(found).rows_by_key("item") for found in (starts, goals))
        for pair in range(sizes[1] if sizes[0] == 1 else sizes[0]):
            ends = product(first[pair % sizes[0]], last[pair % max(sizes[1], 1)])
            path = min(
                filter(None, (_path(graph, *start, *goal) for start, goal in ends)), key=len, default=[]
            )
            steps += [(pair, step, node) for step, node in enumerate(path)]
        table = pl.DataFrame(steps, dict.fromkeys(("pair", "step", "target"), pl.Int64), orient="row")
        return self._described(table.with_columns(source=pl.col("target").shift().over("pair")), choice)

    def _described(self, steps: pl.DataFrame, choice: Choice) -> pl.DataFrame:
        used = steps["target"].unique().sort()
        rows, wordnet = used.filter(used < self.synsets), self.network.wordnet
        synsets = pl.DataFrame({"target": rows, "node": wordnet.sense_ids.gather(rows)})
        words = self.words[used.filter(used >= self.synsets) - self.synsets]
        nodes = pl.concat(
            [
                synsets.with_columns(kind=pl.lit("synset"), label=wordnet.labels(rows)),
                words.select(target="number", node="word", kind=pl.lit("word"), label="lemma"),
            ]
        )
        among = self.edges.filter(
            pl.col("source").is_in(used.implode()), pl.col("target").is_in(used.implode())
        )
        among = among.filter(self._chosen(choice))
        back = among.with_columns(source="target", target="source", relation="inverse " + pl.col("relation"))
        edges = pl.concat([among, back]).unique(["source", "target"], keep="first", maintain_order=True)
        steps = steps.join(nodes, on="target").join(edges, on=["source", "target"], how="left")
        return steps.drop("source", "target").sort("pair", "step")
