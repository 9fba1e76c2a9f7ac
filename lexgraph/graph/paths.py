"""Searches through words and synsets together."""

from functools import cached_property
from typing import NamedTuple

import numpy as np
import polars as pl

from lexgraph.errors import LexgraphError
from lexgraph.graph.bidirectional import Neighbours, shortest_path
from lexgraph.graph.network import MEMBERSHIP, Choice, Network
from lexgraph.schema import ROLES
from lexgraph.wordnet.hierarchy import Ints, Links, firsts


def _key(source: str, target: str) -> pl.Expr:
    return (pl.col(source).cast(pl.Int64) * 2**32 + pl.col(target)).alias("key")


class _Ways(NamedTuple):
    """The chosen links, each way once."""

    links: Links
    neighbours: Neighbours
    table: pl.DataFrame
    """Sorted by `key`: the `row` of the first edge that makes the link, and whether it is taken `back`."""


class Paths:
    """Synsets are numbered by their rows, and words after them. A link can be followed either way."""

    def __init__(self, network: Network) -> None:
        self.network, self.synsets = network, network.wordnet.size
        words = pl.concat([network.words, network.members.select("word", "lemma", "pos")])
        words = words.unique("word", maintain_order=True)
        self.words = words.with_columns(number=pl.int_range(pl.len(), dtype=pl.Int64) + self.synsets)
        self._known_ways: dict[Choice, _Ways] = {}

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
            rechunk=True,
        )

    def _chosen(self, choice: Choice) -> pl.Expr:
        """A wordnet relation is of no use to a word without the step to its synsets."""
        return choice.test | pl.col("relation").is_in(MEMBERSHIP) if choice.reaches_wordnet else choice.test

    def _ways(self, choice: Choice) -> _Ways:
        if choice not in self._known_ways:
            edges = self.edges.lazy().with_row_index("row").filter(self._chosen(choice))
            there, back = (
                edges.select(_key(*ends), "row", back=back)
                for ends, back in ((("source", "target"), False), (("target", "source"), True))
            )
            table = pl.concat([there, back]).sort("key", maintain_order=True).collect()
            table = table.filter(firsts(table["key"].to_numpy())).rechunk()
            links = Links(*np.divmod(table["key"].to_numpy(), 2**32), self.synsets + self.words.height)
            self._known_ways[choice] = _Ways(links, Neighbours(links), table)
        return self._known_ways[choice]

    @cached_property
    def _number_of(self) -> dict[str, int]:
        return dict(zip(self.words["word"].to_list(), self.words["number"].to_list(), strict=True))

    def numbers(self, found: pl.DataFrame) -> pl.DataFrame:
        """Each `item` of `Network.find` with its nodes. A sense is its synset, a collocation its two words."""
        pairs = found.select("item", id="collocation").join(self.network.collocations, on="id")
        words = [pairs.select("item", word=f"{role}_node") for role in ROLES]
        words.append(found.filter(pl.col("sense").is_null()).select("item", "word").drop_nulls())
        asked = pl.concat(words)
        parts = [
            asked.select("item", number=pl.Series(map(self._number_of.get, asked["word"]), dtype=pl.Int64))
        ]
        if (senses := found.drop_nulls("sense")).height:
            parts.append(senses.select("item", number=self.network.wordnet.rows(senses["sense"])))
        return pl.concat(parts).filter(pl.col("number") >= 0).sort("item", "number")

    def around(self, found: pl.DataFrame, radius: int, choice: Choice) -> tuple[Ints, pl.DataFrame]:
        """The synset rows and the words within `radius` links."""
        near = self._ways(choice).links.search(self.numbers(found)["number"].to_numpy(), radius) >= 0
        return np.flatnonzero(near[: self.synsets]), self.words.filter(near[self.synsets :]).drop("number")

    def shortest(self, starts: pl.DataFrame, goals: pl.DataFrame, choice: Choice) -> pl.DataFrame:
        """A row for each node on the way from each start to its goal; one of either serves for all."""
        sizes = [found["item"].n_unique() for found in (starts, goals)]
        if sizes[0] != sizes[1] and 1 not in sizes:
            raise LexgraphError(f"{sizes[0]} starts cannot be paired with {sizes[1]} goals.")
        neighbours, steps = self._ways(choice).neighbours, []
        first, last = (
            dict(self.numbers(found).group_by("item").agg("number").rows()) for found in (starts, goals)
        )
        for pair in range(sizes[1] if sizes[0] == 1 else sizes[0]):
            ends = first.get(pair % sizes[0], ()), last.get(pair % max(sizes[1], 1), ())
            path = shortest_path(neighbours, *ends)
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
        ways = self._ways(choice).table
        taken = steps.select(_key("source", "target").drop_nulls().unique())["key"]
        ways = ways[ways["key"].to_numpy().searchsorted(taken.to_numpy())]
        edges = self.edges[ways["row"]].drop("source", "target").with_columns(ways["key"], ways["back"])
        edges = edges.with_columns(
            relation=pl.when("back").then("inverse " + pl.col("relation")).otherwise("relation")
        )
        steps = (
            steps.join(nodes, on="target")
            .with_columns(_key("source", "target"))
            .join(edges, on="key", how="left")
        )
        return steps.drop("source", "target", "key", "back").sort("pair", "step")
