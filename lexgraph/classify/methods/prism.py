"""Readable rules: PRISM (Cendrowska 1987), on attributes that a pair has or lacks."""

from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray
from sklearn.base import BaseEstimator, ClassifierMixin

from lexgraph.classify.neural import Floats
from lexgraph.wordnet.hierarchy import Ints, spans
from lexgraph.wordnet.walks import Matrix, matrix


class Rule(NamedTuple):
    label: int
    tests: tuple[int, ...]
    """The attributes that must all be present."""
    covered: int
    precision: float


class Prism(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """For each class, grow a rule by its most precise test, set aside what it covers, and go on.

    Precision is smoothed by `prior` imagined counterexamples, or every rule would be about one pair.
    """

    def __init__(self, *, prior: float = 2.0, max_tests: int = 3) -> None:
        self.prior = prior
        self.max_tests = max_tests

    def fit(self, X: Matrix, y: Ints) -> Self:
        self.classes_, labels, sizes = np.unique(y, return_inverse=True, return_counts=True)
        self.usual_ = sizes / sizes.sum()
        rows, columns = Matrix(X), Matrix(X.T)
        self.rules_: list[Rule] = []

        def counts(chosen: Ints) -> Ints:
            cells = spans(rows.indptr[chosen], rows.indptr[chosen + 1])[1]
            return np.bincount(rows.indices[cells], minlength=rows.shape[1])

        for label in range(len(self.classes_)):
            wanted, left = labels == label, np.ones(len(labels), bool)
            hits, misses = counts(np.flatnonzero(wanted)), counts(np.flatnonzero(~wanted))
            while hits.any():
                tests: list[int] = []
                covered, right, wrong, best = np.flatnonzero(left), hits, misses, 0.0
                while len(tests) < self.max_tests:
                    precision = right / (right + wrong + self.prior)
                    if precision[test := int(precision.argmax())] <= best:
                        break
                    best, tests = precision[test], [*tests, test]
                    having = columns.indices[columns.indptr[test] : columns.indptr[test + 1]]
                    covered = np.intersect1d(covered, having, assume_unique=True)
                    right, wrong = counts(covered[wanted[covered]]), counts(covered[~wanted[covered]])
                done = covered[wanted[covered]]
                self.rules_.append(Rule(label, tuple(tests), len(done), float(best)))
                left[done], hits = False, hits - right
        return self

    def fired(self, X: Matrix) -> Matrix:
        """Rows by rules: the precision of each rule whose tests the row passes."""
        sizes = np.array([len(rule.tests) for rule in self.rules_])
        tests = np.concatenate([rule.tests for rule in self.rules_])
        passed = X @ matrix(tests, np.repeat(np.arange(len(sizes)), sizes), 1, (X.shape[1], len(sizes)))
        precision = np.array([rule.precision for rule in self.rules_])
        passed.data = (passed.data == sizes[passed.indices]) * precision[passed.indices]
        passed.eliminate_zeros()
        return passed

    def predict_proba(self, X: Matrix) -> Floats:
        """The most precise rule of each class speaks for it; without any, the classes' sizes do."""
        fired, labels = self.fired(X).tocoo(), np.array([rule.label for rule in self.rules_])
        support = np.tile(self.usual_ / 100, (X.shape[0], 1))
        np.maximum.at(support, (fired.row, labels[fired.col]), fired.data)
        return np.asarray(support / support.sum(axis=1, keepdims=True))

    def predict(self, X: Matrix) -> NDArray[Any]:
        return np.asarray(self.classes_[self.predict_proba(X).argmax(axis=1)])
