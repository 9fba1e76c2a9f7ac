"""Searches through words and synsets together."""

from functools import cached_property

import numpy as np
import polars as pl

from lexgraph.errors import LexgraphError
from lexgraph.graph.network import MEMBERSHIP, ROLES, Choice, Network
from lexgraph.wordnet.hierarchy import Ints, Links


class Paths:
    """Synsets are numbered by their rows, and words after them. A link can be followed either way."""

    def __init__(self, network: Network) -> None:
        self.network, self.synsets = network, network.wordnet.size
        words = pl.concat([network.words, network.members.select("word", "lemma", "pos")])
        words = words.unique("word", maintain_order=True)
        self.words = words.with_columns(number=pl.int_range(pl.len(), dtype=pl.Int64) + self.synsets)
        self._links: dict[Choice, Links] = {}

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

    def links(self, choice: Choice) -> Links:
        if choice not in self._links:
            edges = self.edges.lazy().filter(self._chosen(choice)).select("source", "target").collect()
            a, b = edges["source"].to_numpy(), edges["target"].to_numpy()
            size = self.synsets + self.words.height
            self._links[choice] = Links(np.concatenate([a, b]), np.concatenate([b, a]), size)
        return self._links[choice]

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
        if radius < 0:
            raise LexgraphError(f"A radius is 0 or more, not {radius}.")
        near = self.links(choice).search(self.numbers(found)["number"].to_numpy(), radius) >= 0
        return np.flatnonzero(near[: self.synsets]), self.words.filter(near[self.synsets :]).drop("number")

    def shortest(self, starts: pl.DataFrame, goals: pl.DataFrame, choice: Choice) -> pl.DataFrame:
        """A row for each node on the way from each start to its goal; one of either serves for all."""
        sources, targets = (self._groups(found) for found in (starts, goals))
        if len(sources) != len(targets) and 1 not in (len(sources), len(targets)):
            raise LexgraphError(f"{len(sources)} starts cannot be paired with {len(targets)} goals.")
        count = len(targets) if len(sources) == 1 else len(sources)
        search = _Search(self.links(choice))
        paths = [search.between(sources[n % len(sources)], targets[n % len(targets)]) for n in range(count)]
        steps = pl.DataFrame({"target": paths}, {"target": pl.List(pl.Int64)}).with_row_index("pair")
        steps = steps.explode("target").drop_nulls()
        steps = steps.with_columns(
            step=pl.int_range(pl.len()).over("pair"), source=pl.col("target").shift().over("pair")
        )
        return self._described(steps, choice)

    def _groups(self, found: pl.DataFrame) -> list[Ints]:
        nodes = self.numbers(found).group_by("item").agg("number")
        items = found.select("item").unique().join(nodes, on="item", how="left").sort("item")
        return [np.array(group or [], np.int64) for group in items["number"].to_list()]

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


class _Search:
    """Breadth-first search from both ends, always widening the smaller front."""

    def __init__(self, links: Links) -> None:
        self._links = links
        self._came_from = np.full((2, links.size), -1, np.int32)

    def between(self, starts: Ints, goals: Ints) -> list[int]:
        came_from, fronts = self._came_from, [starts, goals]
        came_from.fill(-1)
        came_from[0, starts], came_from[1, goals] = starts, goals
        met = starts[came_from[1, starts] >= 0]
        while not len(met) and len(fronts[0]) and len(fronts[1]):
            side = int(len(fronts[1]) < len(fronts[0]))
            owner, reached = self._links.step(fronts[side])
            fresh = came_from[side][reached] < 0
            reached, first = np.unique(reached[fresh], return_index=True)
            came_from[side][reached] = fronts[side][owner[fresh][first]]
            fronts[side], met = reached, reached[came_from[1 - side][reached] >= 0]
        return self._back(0, int(met[0]))[::-1] + self._back(1, int(met[0]))[1:] if len(met) else []

    def _back(self, side: int, node: int) -> list[int]:
        path = [node]
        while (before := int(self._came_from[side, path[-1]])) != path[-1]:
            path.append(before)
        return path
