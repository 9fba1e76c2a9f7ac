"""The default method: logistic regression that starts from the untrained verdict and learns its errors.

With no examples it is the untrained verdict, and a few examples move it only a little.
"""

from dataclasses import dataclass, field
from typing import Any, Self

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy import sparse

from lexgraph import schema
from lexgraph.classify.lightverbs.candidates import SYNTAX
from lexgraph.classify.lightverbs.evidence import WEIGHTS, Evidence
from lexgraph.linguistics.coded import Mask
from lexgraph.wordnet.walks import Matrix

Floats = NDArray[np.float64]

NAMED = {
    "verb marker noun": 2.0,
    "verb marker": 1.0,
    "verb marker primitive": 1.0,
    "verb link": 1.0,
    "marker noun": 1.0,
    "verb": 1.0,
    "marker": 1.0,
    "noun": 1.0,
    "link": 1.0,
}
"""Columns whose joint values each get a weight, and how far that weight is free to move."""

MEASURES = ["freq", *schema.SCORES]
"""What a table of pairs may add. Running text has none of them, so that a shard is judged alone."""

PENALTY = 2.0
TRUST = 0.5
"""How much of the untrained log odds training starts from."""

INNER_FOLDS = 3

WEIGHT_COLUMNS: schema.Columns = {
    "kind": pl.String,
    "name": pl.String,
    "centre": pl.Float64,
    "usual": pl.Float64,  # what stands in for a number that a table lacks
    "weight": pl.Float64,
}


@dataclass(frozen=True)
class Linear:
    threshold: float = 0.5
    intercept: float = 0.0
    weights: pl.DataFrame = field(default_factory=lambda: schema.empty(WEIGHT_COLUMNS))
    """Each feature's `kind` is number, hypernym or a key of `NAMED`."""

    @classmethod
    def fit(cls, evidence: Evidence, truth: Mask) -> Self:
        """The threshold is half of the best F1 on inner folds, which is where F1 peaks (Lipton et al. 2014)."""
        features = _features(evidence, truth)
        design, start = _design(evidence, features), _start(evidence.table)
        folds = _inner_folds(evidence.table)
        held_out = np.zeros(len(truth))
        for fold in range(INNER_FOLDS):
            test = folds == fold
            intercept, weights = _solve(design[~test], start[~test], truth[~test])
            held_out[test] = design[test] @ weights + start[test] + intercept
        hits = np.cumsum(truth[np.argsort(-held_out, kind="stable")])
        best = (2 * hits / (np.arange(1, len(hits) + 1) + truth.sum())).max()
        intercept, weights = _solve(design, start, truth)
        kept = (pl.col("weight").abs() > 1e-3) | (pl.col("kind") == "number")
        return cls(float(best / 2), intercept, features.with_columns(weight=weights).filter(kept))

    def chances(self, evidence: Evidence) -> Floats:
        odds = _start(evidence.table) + self.intercept
        if self.weights.height:
            odds += _design(evidence, self.weights) @ self.weights["weight"].to_numpy()
        return _logistic(odds)

    def parts(self) -> tuple[dict[str, Any], dict[str, pl.DataFrame]]:
        return {"threshold": self.threshold, "intercept": self.intercept}, {"weights": self.weights}

    @classmethod
    def from_parts(cls, header: dict[str, Any], tables: dict[str, pl.DataFrame]) -> Self:
        weights = tables["weights"].select(*WEIGHT_COLUMNS).cast(pl.Schema(WEIGHT_COLUMNS))
        return cls(float(header["threshold"]), float(header["intercept"]), weights)


def _inner_folds(table: pl.DataFrame) -> NDArray[np.intp]:
    if "sentence" not in table:
        return np.arange(table.height) % INNER_FOLDS
    place = table["sentence"].rank("dense").to_numpy().astype(np.intp) - 1
    return np.asarray(place * INNER_FOLDS // (place.max() + 1))


def _logistic(odds: Floats) -> Floats:
    return np.asarray(np.exp(-np.logaddexp(0, -odds)))


def _start(table: pl.DataFrame) -> Floats:
    odds = table["prior"] + table["context"] if "context" in table else table["prior"]
    return TRUST * odds.to_numpy().astype(np.float64)


def _numbers(table: pl.DataFrame) -> pl.DataFrame:
    measures = [name for name in MEASURES if name in table]
    return table.select(
        pl.col(name for name in (*WEIGHTS, *SYNTAX) if name in table).cast(pl.Float64),
        *(pl.col(name).cast(pl.Float64).arcsinh() for name in measures),
        start=_start(table),
    )


def _names(table: pl.DataFrame, kind: str) -> pl.Series:
    if "link" not in table:
        table = table.with_columns(
            link=pl.when(pl.col("marker") == "").then(pl.lit("object")).otherwise(pl.lit("prepositional"))
        )
    return table.select(name=pl.concat_str(kind.split(), separator="\t")).to_series()


def _features(evidence: Evidence, truth: Mask) -> pl.DataFrame:
    numbers = _numbers(evidence.table)
    means = numbers.mean().unpivot(variable_name="name", value_name="centre")
    # A type has no syntax of its own. It is judged as built like a construction, not like the average candidate.
    built = pl.Series(numbers.filter(truth).mean().row(0), dtype=pl.Float64)
    means = means.with_columns(usual=pl.when(pl.col("name").is_in(SYNTAX)).then(built).otherwise("centre"))
    found = {
        "number": means.drop_nulls(),
        "hypernym": pl.DataFrame({"name": np.unique(evidence.hypernyms.indices)}),
        **{kind: _names(evidence.table, kind).unique().sort().to_frame() for kind in NAMED},
    }
    return pl.concat(
        schema.conform(table.with_columns(kind=pl.lit(kind)), WEIGHT_COLUMNS) for kind, table in found.items()
    )


def _design(evidence: Evidence, features: pl.DataFrame) -> Matrix:
    """A column for each feature."""
    table, blocks = evidence.table, []
    for (kind,), group in features.group_by("kind", maintain_order=True):
        names = group["name"]
        if kind == "number":
            numbers = schema.conform(_numbers(table), dict.fromkeys(names, pl.Float64)).to_numpy()
            numbers = np.where(np.isnan(numbers), group["usual"].to_numpy(), numbers)
            blocks.append(sparse.csr_array(numbers - group["centre"].to_numpy()))
        elif kind == "hypernym":
            blocks.append(evidence.hypernyms[:, names.cast(pl.Int64).to_numpy()])
        else:
            columns = _names(table, kind).replace_strict(names, np.arange(len(names)), default=-1).to_numpy()
            rows = np.flatnonzero(columns >= 0)
            entries = np.full(len(rows), NAMED[kind]), (rows, columns[rows])
            blocks.append(sparse.csr_array(entries, shape=(table.height, len(names))))
    return sparse.hstack(blocks, format="csr")


def _solve(design: Matrix, start: Floats, truth: Mask) -> tuple[float, Floats]:
    """scikit-learn's logistic regression takes no offset."""
    from scipy.optimize import minimize

    def loss(point: Floats) -> tuple[float, Floats]:
        weights = point[1:]
        odds = design @ weights + start + point[0]
        error = _logistic(odds) - truth
        value = (np.logaddexp(0, odds) - truth * odds).sum() + PENALTY / 2 * (point**2).sum()
        return value, np.append(error.sum(), error @ design) + PENALTY * point

    point = minimize(
        loss, np.zeros(design.shape[1] + 1), jac=True, method="L-BFGS-B", options={"ftol": 1e-6}
    ).x
    return float(point[0]), point[1:]
