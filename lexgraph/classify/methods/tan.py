"""Tree-augmented naive Bayes (Friedman, Geiger and Goldszmidt 1997), on yes-or-no attributes."""

from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from scipy.sparse.csgraph import breadth_first_order, minimum_spanning_tree
from scipy.special import softmax, xlogy
from sklearn.base import BaseEstimator, ClassifierMixin

from lexgraph.classify.neural import Floats
from lexgraph.wordnet.hierarchy import Ints
from lexgraph.wordnet.walks import Matrix


class TreeAugmentedBayes(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """Each attribute depends on the class and on one other attribute.

    The tree is found among all pairs of attributes, so only the commonest `max_attributes` are kept.
    """

    def __init__(self, *, max_attributes: int = 600, alpha: float = 0.1) -> None:
        self.max_attributes = max_attributes
        self.alpha = alpha

    def fit(self, X: Matrix, y: Ints) -> Self:
        self.classes_, labels, sizes = np.unique(y, return_inverse=True, return_counts=True)
        self.columns_ = np.sort(np.argsort(-X.sum(axis=0), kind="stable")[: self.max_attributes])
        values = X[:, self.columns_].toarray().astype(np.float32)
        groups = [values[labels == label] for label in range(len(sizes))]

        # The mutual information of two attributes given the class, but for a constant factor.
        information = np.zeros((len(self.columns_),) * 2)
        for group in groups:
            both, ones, size = group.T @ group, group.sum(axis=0), len(group)
            cells = (both, ones[:, None] - both, ones - both, size - ones[:, None] - ones + both)
            n_log_n = xlogy(np.arange(size + 1), np.arange(size + 1))
            single = n_log_n[ones.astype(int)] + n_log_n[size - ones.astype(int)]
            information += (
                sum(n_log_n[cell.astype(int)] for cell in cells) - single - single[:, None] + n_log_n[size]
            )
        tree = minimum_spanning_tree(np.triu(information.max() + 1 - information, 1))
        self.parents_ = breadth_first_order(tree, 0, directed=False)[1]

        counts = (
            np.array([[cell.sum(axis=0) for cell in self._cells(group)] for group in groups]) + self.alpha
        )
        counts = counts.reshape(len(sizes), 2, 2, -1)
        self.log_chances_ = np.log(counts / counts.sum(axis=2, keepdims=True)).reshape(len(sizes), -1)
        self.log_priors_ = np.log(sizes / sizes.sum())
        return self

    def _cells(self, values: Floats) -> list[Floats]:
        """Which of the four combinations each attribute and its parent are in. The root's parent is 0."""
        parents = values[:, np.maximum(self.parents_, 0)] * (self.parents_ >= 0)
        return [parent * child for parent in (1 - parents, parents) for child in (1 - values, values)]

    def predict_proba(self, X: Matrix) -> Floats:
        cells = np.hstack(self._cells(X[:, self.columns_].toarray()))
        return np.asarray(softmax(cells @ self.log_chances_.T + self.log_priors_, axis=1))

    def predict(self, X: Matrix) -> NDArray[Any]:
        return np.asarray(self.classes_[self.predict_proba(X).argmax(axis=1)])
