"""Gelbukh and Kolesnikova (2012): any learner, on the union of both words' hypernym sets."""

from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy import sparse
from scipy.special import softmax
from sklearn.base import clone
from sklearn.dummy import DummyClassifier
from sklearn.multiclass import OneVsRestClassifier

from lexgraph.classify import pairs as tables
from lexgraph.classify.methods import components
from lexgraph.classify.methods.base import PairClassifier
from lexgraph.classify.methods.prism import Prism
from lexgraph.classify.neural import Floats
from lexgraph.wordnet import Wordnet
from lexgraph.wordnet.hierarchy import Ints
from lexgraph.wordnet.walks import Matrix


class AttributeClassifier(PairClassifier):
    """Each component of the base and of the collocate is a yes-or-no attribute.

    With `fields` the components are Wanner's, as in his table 9. With `one_against_rest` each label
    has a learner of its own, as in the first of Gelbukh and Kolesnikova's experiments.
    """

    def __init__(
        self,
        learner: Any,
        *,
        fields: bool = False,
        one_against_rest: bool = False,
        lang: str = "en",
        wordnet: Wordnet | None = None,
        builtin: bool = False,
    ) -> None:
        self.learner = learner
        self.fields = fields
        self.one_against_rest = one_against_rest
        self.lang = lang
        self.wordnet = wordnet
        self.builtin = builtin

    def _attributes(self, pairs: pl.DataFrame) -> Matrix:
        sets = [components.merged(pairs, role, self._wordnet(), fields=self.fields) for role in tables.WORDS]
        return sparse.hstack(sets, format="csr")

    def _fit(self, pairs: pl.DataFrame, labels: Ints) -> None:
        attributes = self._attributes(pairs)
        self.columns_, self.width_ = np.unique(attributes.indices), attributes.shape[1] // 2
        learner = clone(self.learner) if len(self.classes_) > 1 else DummyClassifier()
        if self.one_against_rest:
            learner, labels = OneVsRestClassifier(learner), np.eye(len(self.classes_), dtype=int)[labels]
        self.learner_ = learner.fit(attributes[:, self.columns_], labels)

    def _support(self, pairs: pl.DataFrame) -> Floats:
        attributes = self._attributes(pairs)[:, self.columns_]
        if hasattr(self.learner_, "predict_proba"):
            return np.asarray(self.learner_.predict_proba(attributes))
        margins = self.learner_.decision_function(attributes)
        # An SVM has no probabilities. A margin of 1 against all others becomes about 0.95.
        return np.asarray(
            softmax(3 * (np.column_stack([-margins, margins]) if margins.ndim == 1 else margins), axis=1)
        )

    def accepts(self, X: pl.DataFrame) -> NDArray[np.bool_]:
        """With `one_against_rest`, each label's own yes or no for each pair."""
        attributes = self._attributes(tables.standard(X, X, self.lang))[:, self.columns_]
        return np.asarray(self.learner_.predict(attributes), bool).reshape(X.height, -1)

    def rules(self) -> pl.DataFrame:
        """What `Prism` learned: each rule's `lf`, its `text`, and the pairs that it covers."""
        wordnet, learned = self._wordnet(), self.learner_.rules_
        side, column = np.divmod(self.columns_, self.width_)
        names = wordnet.labels(np.minimum(column, wordnet.size - 1)).to_list()
        for role, at in zip(tables.WORDS, (side == 0, side == 1), strict=True):
            unknown = components.unknown_columns(self.labelled_[role]) + wordnet.size
            spelled = dict(zip(unknown, self.labelled_[role], strict=True))
            for index in np.flatnonzero(at):
                is_word = column[index] >= wordnet.size
                names[index] = f"{role} is " + (
                    spelled[column[index]] if is_word else f"a kind of {names[index]}"
                )
        return pl.DataFrame(
            [
                (self.classes_[r.label], "if " + " and ".join(names[t] for t in r.tests), r.covered)
                for r in learned
            ],
            schema={"lf": pl.String, "text": pl.String, "pairs": pl.Int64},
            orient="row",
        )

    def explain(self, pairs: pl.DataFrame) -> pl.DataFrame:
        if not isinstance(self.learner_, Prism) or self.fields or pairs.is_empty():
            return super().explain(pairs)
        fired = self.learner_.fired(self._attributes(pairs)[:, self.columns_]).tocoo()
        rules = self.rules().gather(fired.col).with_columns(row=pl.Series(fired.row, dtype=pl.Int64))
        widest = rules.sort("pairs", descending=True, maintain_order=True).unique(["row", "lf"], keep="first")
        return widest.select("row", "lf", reason="text")
