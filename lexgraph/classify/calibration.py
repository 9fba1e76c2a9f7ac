"""Turning a family's scores into probabilities."""

from collections.abc import Sequence

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy.special import expit, log_softmax, softmax

from lexgraph.classify import families
from lexgraph.classify.neural import Floats
from lexgraph.wordnet.hierarchy import Ints

Mask = NDArray[np.bool_]

SLOPE = 8.0
"""How steeply log odds rise with a score, before any pairs say otherwise."""


def admitted(labels: Sequence[str], family: str, relations: pl.Series) -> Mask:
    """Which labels each pair's relation allows."""
    options = [None, *families.FAMILIES[family]]
    table = np.array([[families.admits(lf, family, relation) for lf in labels] for relation in options], bool)
    return table[_relation_numbers(family, relations)]


def _relation_numbers(family: str, relations: pl.Series) -> Ints:
    numbers = {name: number for number, name in enumerate(families.FAMILIES[family], 1)}
    return relations.replace_strict(numbers, default=0, return_dtype=pl.Int64).to_numpy()


def among_labels(scores: Floats, allowed: Mask, weights: Sequence[float]) -> Floats:
    """P(label), given that the pair has one. `weights` is a slope, then a bias for each label."""
    odds = weights[0] * scores + np.asarray(weights[1:], np.float32)
    return np.asarray(softmax(np.where(allowed, odds, -1e4), axis=1) * allowed, np.float32)


def fit_labels(scores: Floats, allowed: Mask, truth: Ints, prior: Sequence[float] | None) -> list[float]:
    size = scores.shape[1]
    biases = np.broadcast_to(np.eye(size, dtype=np.float32), (len(scores), size, size))
    design = np.concatenate([scores[:, :, None], biases], axis=2)
    possible = allowed[np.arange(len(truth)), truth]
    return _fit(design[possible], allowed[possible], truth[possible], prior or [SLOPE, *[0.0] * size], 1.0)


def kinds(family: str, relations: pl.Series) -> Floats:
    """A column for each of the family's relations."""
    return np.eye(len(families.FAMILIES[family]) + 1, dtype=np.float32)[
        _relation_numbers(family, relations), 1:
    ]


def evidence(unfree: Floats, scores: Floats, chances: Floats, kinds: Floats) -> Floats:
    """What speaks for a pair's having any label: its own score, its best label's, and its relation."""
    best = (scores * chances).sum(axis=1)
    return np.column_stack([unfree - 0.5, best, chances.max(axis=1), np.ones(len(best)), kinds]).astype(
        np.float32
    )


def any_label(clues: Floats, weights: Sequence[float]) -> Floats:
    return np.asarray(expit(clues @ np.asarray(weights, np.float32)))


def fit_any_label(clues: Floats, truth: Mask, prior: Sequence[float] | None) -> list[float]:
    design = np.stack([np.zeros_like(clues), clues], axis=1)
    centre = prior or [SLOPE / 2, *[0.0] * (clues.shape[1] - 1)]
    return _fit(design, np.ones((len(clues), 2), bool), truth.astype(np.int64), centre, 0.7 if prior else 2.0)


def _fit(design: Floats, allowed: Mask, truth: Ints, prior: Sequence[float], spread: float) -> list[float]:
    """A conditional logit with a normal prior, which keeps a handful of pairs from moving the weights far."""
    from scipy.optimize import minimize

    centre, rows = np.asarray(prior), np.arange(len(truth))
    flat = design.reshape(-1, len(centre)).astype(np.float64)

    def loss(weights: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        logs = log_softmax(np.where(allowed, (flat @ weights).reshape(allowed.shape), -1e4), axis=1)
        errors = np.exp(logs)
        errors[rows, truth] -= 1
        pull = (weights - centre) / spread**2
        return pull @ (weights - centre) / 2 - logs[rows, truth].sum(), pull + errors.ravel() @ flat

    best = minimize(loss, centre, jac=True, method="L-BFGS-B").x if len(truth) else centre
    return [round(float(weight), 4) for weight in best]
