"""Light verb detection as an estimator. `X` is a Polars table of pairs, and `y` says which are constructions."""

from collections.abc import Iterable
from typing import Self

import numpy as np
import polars as pl
from numpy.typing import NDArray
from sklearn.utils.validation import check_is_fitted

from lexgraph.classify.lightverbs import detector
from lexgraph.classify.lightverbs.detector import DEFAULT, Detector
from lexgraph.classify.lightverbs.evidence import Evidence
from lexgraph.classify.methods.base import Estimator
from lexgraph.classify.neural import Floats
from lexgraph.wordnet import Wordnet


class LightVerbClassifier(Estimator):
    """`X` may also be the `Evidence` of a text's candidates, and `y` a table with the flags of `SEEN` beside `lvc`."""

    def __init__(self, *, method: str = DEFAULT, lang: str = "en", wordnet: Wordnet | None = None) -> None:
        self.method = method
        self.lang = lang
        self.wordnet = wordnet

    def fit(self, X: pl.DataFrame | Evidence, y: Iterable[bool] | pl.DataFrame) -> Self:
        labels = y if isinstance(y, pl.DataFrame) else pl.DataFrame({"lvc": list(y)})
        self.detector_ = Detector.fit(
            self._evidence(X), labels, detector.method_named(self.method), self.lang
        )
        self.classes_ = np.array([False, True])
        return self

    def predict_proba(self, X: pl.DataFrame | Evidence) -> Floats:
        check_is_fitted(self)
        chances = self.detector_.chances(self._evidence(X)).astype(np.float32)
        return np.column_stack([1 - chances, chances])

    def predict(self, X: pl.DataFrame | Evidence) -> NDArray[np.bool_]:
        """Constructions are rare, so the threshold is the one that `fit` found best for F1."""
        return self.predict_proba(X)[:, 1] > self.detector_.scorer.threshold

    def _evidence(self, X: pl.DataFrame | Evidence) -> Evidence:
        if isinstance(X, Evidence):
            return X
        wordnet = detector.open_wordnet(self.wordnet, self.lang)
        return detector.describe_types(detector.types_of(X, self.lang), self.method, self.lang, wordnet)
