"""lexgraph's own classifier as an estimator."""

from collections.abc import Mapping
from typing import Self

import numpy as np
import polars as pl
from sklearn.utils.validation import check_is_fitted

from lexgraph.classify import pairs as tables
from lexgraph.classify.methods.base import PairClassifier
from lexgraph.classify.model import Model
from lexgraph.classify.neural import Floats
from lexgraph.wordnet import Wordnet


class DefaultClassifier(PairClassifier):
    def __init__(
        self, *, neural: bool = False, lang: str = "en", wordnet: Wordnet | None = None, builtin: bool = False
    ) -> None:
        self.neural = neural
        self.lang = lang
        self.wordnet = wordnet
        self.builtin = builtin

    def fit_labelled(self, labelled: pl.DataFrame, inherited: Mapping[str, str] | None = None) -> Self:
        self.model_ = Model(
            self.lang,
            labelled,
            inherited=inherited if self.builtin else {},
            wordnet=self.wordnet,
            neural=self.neural,
        )
        self.classes_ = np.array(self.model_.labels)
        return self

    def predict_proba(self, X: pl.DataFrame) -> Floats:
        check_is_fitted(self)
        pairs = tables.standard(tables.read(X), X, self.lang)
        return self.model_.predict(pairs, counted="freq" in X).chances
