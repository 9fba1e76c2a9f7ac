"""Learning from a user's pairs: kernel ridge regression on what the built-in model gets wrong about them.

Two pairs are as alike as the product of their bases' and their collocates' similarities. They are alike, too, if the
built-in model says the same of both, which is how a user's different reading of a whole function is learned.
"""

from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray
from scipy import linalg
from scipy.special import expit, log_softmax, logit, softmax

from lexgraph.classify import families, network
from lexgraph.classify.features import Described
from lexgraph.classify.neural import Floats
from lexgraph.classify.threads import batches, in_threads
from lexgraph.linguistics.coded import Mask
from lexgraph.wordnet.hierarchy import Ints


class Similarity(NamedTuple):
    floor: float
    """What any two words have in common. It lets the pair's other word count on its own."""
    cosine: float
    near: float
    """The cosine again, sharpened so that only close words count."""


SIMILARITY = {"base": Similarity(0.7, 0.8, 0.2), "collocate": Similarity(0.2, 0.7, 0.2)}
SHARPNESS = 4
SAME_MARKER, SAME_RELATION, SAME_OPINION = 0.1, 0.1, 0.5

RIDGE = 0.4

MOST_LANDMARKS = 4000
"""Beyond so many pairs, the kernel is approximated through a sample of them (Williams and Seeger 2001)."""

AT_ONCE = 1024

FAINTEST = 0.002
"""Added to every chance before its logarithm is taken, so that the built-in model can be overruled."""

LABEL_SLOPE, BOUND_SLOPE = 7.0, 4.0
"""How steeply log odds rise with a correction, before any pairs say otherwise."""


class Opinion(NamedTuple):
    """What a model says of some pairs."""

    bound: Floats
    """The chance that the pair has a function at all."""
    among: Floats
    """The chance of each label, if it has."""

    def take(self, rows: Ints) -> "Opinion":
        return Opinion(self.bound[rows], self.among[rows])


class Adaptation(NamedTuple):
    landmarks: Ints
    """The labelled pairs that a new one is compared with."""
    coefficients: Floats
    """Landmarks by labels, then a column for being bound."""
    among: list[float]
    """The weights of the built-in log odds and of the correction, then a bias for each label."""
    bound: list[float]

    @classmethod
    def fit(cls, known: Described, prior: Opinion, labels: list[str], truth: Ints, own: Mask) -> Self:
        """`truth` is a place in `labels`, or -1 for free. A pair that is not the user's `own` has no error to learn."""
        is_bound = truth >= 0
        errors = (np.eye(len(labels), dtype=np.float32)[truth] - prior.among) * is_bound[:, None]
        errors = np.column_stack([errors, is_bound - prior.bound]).astype(np.float32) * own[:, None]
        landmarks = np.sort(np.random.default_rng(0).permutation(len(truth))[:MOST_LANDMARKS])
        coefficients, left_out = ridge(_likeness(known, prior, landmarks, known, prior), landmarks, errors)

        allowed = families.admitted(labels, known.pairs["relation"])
        rows = np.flatnonzero(own & is_bound & allowed[np.arange(len(truth)), truth])
        clues = np.stack([np.log(prior.among[rows] + FAINTEST), left_out[rows, :-1]], axis=2)
        among = _fit_logit(clues, allowed[rows], truth[rows], [1.0, LABEL_SLOPE])
        # A table without free pairs says nothing about how common they are.
        rows = np.flatnonzero(own & (own & ~is_bound).any())
        clues = np.column_stack([_log_odds(prior.bound[rows]), left_out[rows, -1]])
        clues = np.stack([np.zeros_like(clues), clues], axis=1)
        bound = _fit_logit(
            clues, np.ones((len(rows), 2), bool), is_bound[rows].astype(np.int64), [1.0, BOUND_SLOPE]
        )
        return cls(landmarks, coefficients, among, bound)

    def revise(
        self,
        known: Described,
        known_prior: Opinion,
        asked: Described,
        prior: Opinion,
        allowed: Mask,
        used: Mask,
    ) -> Opinion:
        """`used` marks the labels that the user's pairs have."""
        corrections = np.vstack(
            [
                _likeness(known, known_prior, self.landmarks, asked.take(rows), prior.take(rows))
                @ self.coefficients
                for rows in batches(np.arange(asked.pairs.height), 8 * AT_ONCE)
            ]
        )
        trust, slope, *biases = self.among
        # Only these can overrule. Added to every label, FAINTEST would take a tenth of each pair's confidence.
        floor = np.where(used, FAINTEST, FAINTEST**2)
        odds = trust * np.log(prior.among + floor) + slope * corrections[:, :-1] + biases
        among = softmax(np.where(allowed, odds, -1e4), axis=1) * allowed
        trust, slope, free_bias, bound_bias = self.bound
        bound = expit(trust * _log_odds(prior.bound) + slope * corrections[:, -1] + bound_bias - free_bias)
        return Opinion(bound.astype(np.float32), among.astype(np.float32))


def _log_odds(chances: Floats) -> Floats:
    return np.asarray(logit(chances.clip(FAINTEST, 1 - FAINTEST)))


def _likeness(
    known: Described, known_prior: Opinion, landmarks: Ints, asked: Described, prior: Opinion
) -> Floats:
    """The kernel: asked pairs by landmarks."""
    known, opinions = known.take(landmarks), known_prior.among[landmarks].T * np.float32(SAME_OPINION)
    theirs = {role: np.unique(known.side(role).which, return_inverse=True) for role in SIMILARITY}
    embeddings = {role: known.side(role).embedding[used].T for role, (used, _) in theirs.items()}
    (relations, markers), (their_relations, their_markers) = map(network.construction, (asked, known))
    kernel = np.empty((asked.pairs.height, len(landmarks)), np.float32)

    def fill(rows: Ints) -> None:
        alike = {}
        for role, (floor, cosine, near) in SIMILARITY.items():
            used, which = np.unique(asked.side(role).which[rows], return_inverse=True)
            cosines = asked.side(role).embedding[used] @ embeddings[role]
            similarity = floor + cosine * cosines + near * np.exp(SHARPNESS * (cosines - 1))
            alike[role] = similarity.take(theirs[role][1], axis=1)[which]
        alike["collocate"] += (markers[rows, None] == their_markers) * np.float32(SAME_MARKER)
        alike["collocate"] += (relations[rows, None] == their_relations) * np.float32(SAME_RELATION)
        kernel[rows] = alike["base"] * alike["collocate"] + prior.among[rows] @ opinions

    in_threads(fill, batches(np.arange(len(kernel)), AT_ONCE))
    return kernel


def ridge(kernel: Floats, landmarks: Ints, targets: Floats) -> tuple[Floats, Floats]:
    """The coefficients of the landmarks, and what is predicted for each pair when that one is left out.

    The second needs only the hat matrix's diagonal (Rifkin and Lippert 2007). `kernel` is overwritten.
    """
    identity = np.eye(len(landmarks), dtype=np.float32)
    # Two pairs of the same words would make the landmarks' own kernel singular.
    root = linalg.cholesky(kernel[landmarks] + np.float32(0.01) * identity, lower=True, check_finite=False)
    features = linalg.solve_triangular(root, kernel.T, lower=True, overwrite_b=True, check_finite=False)
    penalised = linalg.cholesky(
        features @ features.T + np.float32(RIDGE) * identity, lower=True, check_finite=False
    )
    whitened = linalg.solve_triangular(penalised, features, lower=True, overwrite_b=True, check_finite=False)
    weights = whitened @ targets
    leverage = np.einsum("ij,ij->j", whitened, whitened)[:, None]
    left_out = (whitened.T @ weights - leverage * targets) / (1 - leverage)
    for factor in (penalised, root):
        weights = linalg.solve_triangular(factor, weights, lower=True, trans="T", check_finite=False)
    return weights, left_out


def _fit_logit(clues: Floats, allowed: Mask, truth: Ints, slopes: list[float]) -> list[float]:
    """A conditional logit: a slope for each clue, then a bias for each answer.

    Its normal prior, around `slopes` and no bias, keeps a handful of pairs from moving the weights far.
    """
    from scipy.optimize import minimize

    centre = np.array([*slopes, *[0.0] * allowed.shape[1]])
    spread, rows = np.array([0.1, 1.0, *[0.5] * allowed.shape[1]]), np.arange(len(truth))

    def loss(weights: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        logs = log_softmax(np.where(allowed, clues @ weights[:2] + weights[2:], -1e4), axis=1)
        errors = np.exp(logs)
        errors[rows, truth] -= 1
        pull = (weights - centre) / spread**2
        gradient = np.concatenate([np.einsum("ij,ijk->k", errors, clues), errors.sum(axis=0)])
        return pull @ (weights - centre) / 2 - logs[rows, truth].sum(), pull + gradient

    best = minimize(loss, centre, jac=True, method="L-BFGS-B").x if len(truth) else centre
    return [round(float(weight), 4) for weight in best]
