"""The paper's two decision trees, after Weka's J48 and RandomTree, kept as a table of nodes."""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np
import polars as pl
from numpy.typing import NDArray

from lexgraph import schema
from lexgraph.classify.lightverbs import stoyanova
from lexgraph.classify.lightverbs.linear import Floats
from lexgraph.linguistics.coded import Mask

ATTRIBUTES = ["share", *stoyanova.FEATURES]

CONFIDENCE = 0.25
"""C4.5's default for pruning."""

NODES: schema.Columns = {
    "attribute": pl.Int64,  # a place in ATTRIBUTES; -1 in a leaf
    "limit": pl.Float64,
    "low": pl.Int64,  # the node for values up to the limit; children come after their parent
    "high": pl.Int64,
    "chance": pl.Float64,
}


@dataclass(frozen=True)
class DecisionTree:
    nodes: pl.DataFrame
    verbs: pl.DataFrame
    """Each `verb` with the `share` of its pairs that were constructions, and whether it is `light`.

    A split on this share is the best split of the lemmas into two sets (Breiman et al. 1984).
    """
    usual: list[float]
    """What stands in for each attribute where it is not known."""
    filtered: bool
    threshold: float = 0.5

    @classmethod
    def fit(cls, features: pl.DataFrame, truth: Mask, method: str, light_verbs: pl.Series) -> Self:
        from sklearn.tree import DecisionTreeClassifier

        # The paper classifies types, and a pair is a construction if it is one anywhere.
        pairs = features.with_columns(truth=truth).group_by(stoyanova.PAIR, maintain_order=True)
        features = pairs.agg(pl.exclude("truth").first(), pl.col("truth").any())
        truth = features["truth"].to_numpy()
        seen = features.with_columns(share=truth).group_by("verb").agg(pl.col("share").mean())
        verbs = (
            seen.join(
                light_verbs.to_frame("verb").with_columns(light=True), on="verb", how="full", coalesce=True
            )
            .with_columns(pl.col("share").fill_null(0), light=pl.col("light").fill_null(pl.col("share") > 0))
            .sort("verb")
        )
        values = _values(features, verbs)
        usual = pl.DataFrame(values).fill_nan(None).median().fill_null(0).row(0)
        pruned = method.startswith("j48")
        tree = DecisionTreeClassifier(
            criterion="entropy",
            min_samples_leaf=2 if pruned else 1,
            max_features=None if pruned else len(ATTRIBUTES).bit_length(),
            random_state=0,
        )
        grown = tree.fit(np.where(np.isnan(values), usual, values), truth).tree_
        low, high, chance = grown.children_left, grown.children_right, grown.value[:, 0] @ tree.classes_
        leaf = _leaves_after_pruning(low, high, chance, grown.n_node_samples) if pruned else low < 0
        columns = np.where(leaf, -1, grown.feature), grown.threshold, low, high, chance
        nodes = pl.DataFrame(dict(zip(NODES, columns, strict=True)))
        return cls(nodes, verbs, list(usual), method.endswith("filtered"))

    def chances(self, features: pl.DataFrame) -> Floats:
        values = _values(features, self.verbs)
        values = np.where(np.isnan(values), self.usual, values)
        attribute, limit, low, high, chance = (self.nodes[name].to_numpy() for name in NODES)
        node = np.zeros(len(values), np.intp)
        while len(rows := np.flatnonzero(attribute[node] >= 0)):
            at = node[rows]
            node[rows] = np.where(values[rows, attribute[at]] <= limit[at], low[at], high[at])
        passed = stoyanova.passes(features, self.verbs.filter("light")["verb"]).to_numpy()
        return np.asarray(chance[node] * (passed | (not self.filtered)))

    def parts(self) -> tuple[dict[str, Any], dict[str, pl.DataFrame]]:
        return {"usual": self.usual, "filtered": self.filtered}, {"nodes": self.nodes, "verbs": self.verbs}

    @classmethod
    def from_parts(cls, header: dict[str, Any], tables: dict[str, pl.DataFrame]) -> Self:
        nodes = tables["nodes"].select(*NODES).cast(pl.Schema(NODES))
        onwards = pl.all_horizontal(
            pl.col("low", "high").is_between(pl.int_range(pl.len()), pl.len(), "none")
        )
        sound = (pl.col("attribute") < 0) | onwards & (pl.col("attribute") < len(ATTRIBUTES))
        if not nodes.height or not nodes.select(sound.fill_null(False).all()).item():
            raise ValueError("the nodes are no tree")
        usual = [float(value) for value, _ in zip(header["usual"], ATTRIBUTES, strict=True)]
        return cls(nodes, tables["verbs"].select("verb", "share", "light"), usual, bool(header["filtered"]))


def _values(features: pl.DataFrame, verbs: pl.DataFrame) -> NDArray[np.float32]:
    table = features.join(verbs, on="verb", how="left", maintain_order="left")
    return table.with_columns(pl.col("share").fill_null(0)).select(ATTRIBUTES).cast(pl.Float32).to_numpy()


def _leaves_after_pruning(
    low: NDArray[np.intp], high: NDArray[np.intp], chance: Floats, size: Floats
) -> Mask:
    """C4.5's subtree replacement: a node becomes a leaf if its pessimistic error is no higher so."""
    from scipy.special import betaincinv

    wrong = np.round(size * np.minimum(chance, 1 - chance))
    errors = size * betaincinv(wrong + 1, size - wrong, 1 - CONFIDENCE)
    leaf = low < 0
    for node in np.flatnonzero(~leaf)[::-1]:
        below = errors[low[node]] + errors[high[node]]
        leaf[node] = errors[node] <= below
        errors[node] = min(errors[node], below)
    return leaf
