"""EuroWordNet's upper layers over a wordnet: Base Concepts, and Top Concepts with their inheritance."""

from functools import cached_property

import numpy as np
import polars as pl
from numpy.typing import ArrayLike

from lexgraph.wordnet.core import SynsetGraph
from lexgraph.wordnet.hierarchy import Links


class UpperLayers:
    def __init__(self, graph: SynsetGraph) -> None:
        self._graph = graph

    @cached_property
    def hierarchy(self) -> pl.DataFrame:
        """Each `top_concept` with its `parent`."""
        return self._graph.tables.layers.filter(layer="parent").select(top_concept="subject", parent="value")

    @cached_property
    def base_concepts(self) -> pl.DataFrame:
        """Each `synset` that is a Base Concept, with its `base_set`: 1 for EuroWordNet's own."""
        return self._layer("base").group_by("synset").agg(base_set=pl.col("value").min()).sort("synset")

    @cached_property
    def top_concept_names(self) -> pl.Series:
        """Every Top Concept that a synset has or that the hierarchy names, in order."""
        return pl.concat([self._assigned["value"], *self.hierarchy.get_columns()]).unique().sort()

    def top_concepts(self, rows: ArrayLike, *, inherit: bool = True) -> pl.DataFrame:
        """Each `item` of `rows` with each `top_concept` that it has.

        With `inherit`, those of its hypernyms and all that lie above any of them count too.
        """
        ancestors = self._graph.closure(rows)
        if not inherit:
            ancestors = ancestors.filter(distance=0)
        found = ancestors.join(self._assigned, on="synset").select("item", top_concept="value")
        if inherit:
            found = pl.concat(
                [found, found.join(self._above, on="top_concept").select("item", top_concept="above")]
            )
        return found.unique().sort("item", "top_concept")

    def descriptions(self, rows: ArrayLike) -> pl.DataFrame:
        """The hypernym hierarchy of each `item` of `rows`, as in Figure 1 of Wanner et al. (2005).

        Each level has its words, its `base_concept` (what the paper calls so is the lexicographer file),
        its `base_set` and its own `top_concepts`.
        """
        graph, levels = self._graph, self._graph.closure(rows).sort("item", "distance", "synset")
        tops = self._assigned.group_by("synset").agg(top_concepts=pl.col("value").sort())
        lexfile = graph.tables.synsets["lexfile"].str.replace(r"^(noun|verb)\.", "").alias("base_concept")
        return (
            levels.with_columns(
                column.gather(levels["synset"]) for column in (graph.sense_ids, graph.lemmas, lexfile)
            )
            .join(self.base_concepts, on="synset", how="left", maintain_order="left")
            .join(tops, on="synset", how="left", maintain_order="left")
            .with_columns(pl.col("top_concepts").fill_null([]))
        )

    @cached_property
    def _assigned(self) -> pl.DataFrame:
        return self._layer("top")

    def _layer(self, name: str) -> pl.DataFrame:
        layer = self._graph.tables.layers.filter(layer=name)
        synsets = self._graph.tables.synsets.with_columns(synset=pl.int_range(pl.len(), dtype=pl.Int64))
        keys = pl.concat([synsets.select("synset", subject=key) for key in ("ili", "id")])
        return layer.join(keys, on="subject").select("synset", "value").unique()

    @cached_property
    def _above(self) -> pl.DataFrame:
        """Each Top Concept with all those above it, short of the root, which says nothing."""
        names = pl.concat(self.hierarchy.get_columns()).unique().sort()
        child, parent = (names.search_sorted(column).to_numpy().astype(np.int64) for column in self.hierarchy)
        item, above, _ = Links(child, parent, len(names)).closure(np.arange(len(names)))
        pairs = pl.DataFrame({"top_concept": names.gather(item), "above": names.gather(above)})
        return pairs.filter(pl.col("above") != "Top")
