"""What the estimators share."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, Self

import numpy as np
import polars as pl
from numpy.typing import NDArray
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils.validation import check_is_fitted

from lexgraph import wordnet as wordnets
from lexgraph.classify import builtin
from lexgraph.classify import pairs as tables
from lexgraph.classify.model import Prediction
from lexgraph.classify.neural import Floats
from lexgraph.linguistics.inventory import FREE, FUNCTIONS
from lexgraph.wordnet import Wordnet

REJECTED = ""
"""What `predict` gives for a pair that the method takes for no label."""


class Estimator(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """What classifies the pairs of one language."""

    lang: str
    wordnet: Wordnet | None


class PairClassifier(Estimator):
    """What gives them lexical functions."""

    builtin: bool

    def fit(self, X: pl.DataFrame, y: Iterable[str]) -> Self:
        labelled = tables.labelled(X.with_columns(lf=pl.Series(list(y), dtype=pl.String)), self.lang)
        return self.fit_labelled(labelled)

    def fit_labelled(self, labelled: pl.DataFrame, inherited: Mapping[str, str] | None = None) -> Self:
        """Fit to what `pairs.labelled` gives. `inherited` keeps only some built-in functions, under these labels."""
        if self.builtin:
            labelled = tables.with_builtin(labelled, builtin.sample(self.lang, inherited))
        self.labelled_ = labelled.sort("lf", maintain_order=True)
        self.classes_, labels = np.unique(self.labelled_["lf"].to_numpy(), return_inverse=True)
        self._fit(self.labelled_, labels)
        return self

    def predict_proba(self, X: pl.DataFrame) -> Floats:
        """Each label's share of the evidence. A rejected pair has a row of zeros."""
        check_is_fitted(self)
        pairs = tables.standard(tables.read(X), X, self.lang)
        support = self._support(pairs)
        for column, label in enumerate(self.classes_):
            if label in FUNCTIONS:
                fits = pairs["relation"].is_in(list(FUNCTIONS[label].relations)).fill_null(True)
                support[:, column] *= fits.to_numpy()
        return np.asarray(support / np.maximum(support.sum(axis=1, keepdims=True), 1e-30), np.float32)

    def predict(self, X: pl.DataFrame) -> NDArray[Any]:
        chances = self.predict_proba(X)
        return np.where(chances.any(axis=1), self.classes_[chances.argmax(axis=1)], REJECTED)

    def explain(self, pairs: pl.DataFrame) -> pl.DataFrame:
        """The `reason` for some `row` and `lf`, from the methods that can give one."""
        return pl.DataFrame(schema={"row": pl.Int64, "lf": pl.String, "reason": pl.String})

    def _wordnet(self) -> Wordnet:
        return self.wordnet or wordnets.load(lang=self.lang)

    def _fit(self, pairs: pl.DataFrame, labels: NDArray[np.int64]) -> None:
        """`labels` are indices into `classes_`, in order."""
        raise NotImplementedError

    def _support(self, pairs: pl.DataFrame) -> Floats:
        raise NotImplementedError


class AsPredictor(NamedTuple):
    """A fitted estimator in the place of a `Model`."""

    estimator: PairClassifier

    def predict(self, pairs: pl.DataFrame, *, counted: bool) -> Prediction:
        labels, chances = self.estimator.classes_, self.estimator.predict_proba(pairs)
        bound = labels != FREE
        chances = np.column_stack([chances[:, bound], chances[:, ~bound].sum(axis=1)])

        def explain(given: pl.Series) -> pl.Series:
            rows = pl.DataFrame({"row": np.arange(len(given)), "lf": given})
            reasons = self.estimator.explain(pairs).filter(pl.col("lf") != FREE)
            return rows.join(reasons, on=["row", "lf"], how="left", maintain_order="left")["reason"]

        return Prediction([*labels[bound], FREE], chances, explain)
