"""Every classifier as a scikit-learn estimator. `X` is a Polars table of pairs, `y` their labels."""

from typing import Any

from sklearn.naive_bayes import BernoulliNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.svm import LinearSVC
from sklearn.tree import DecisionTreeClassifier

from lexgraph.classify.method_names import METHODS
from lexgraph.classify.methods.base import AsPredictor, PairClassifier
from lexgraph.classify.methods.default import DefaultClassifier
from lexgraph.classify.methods.gelbukh import AttributeClassifier
from lexgraph.classify.methods.prism import Prism
from lexgraph.classify.methods.tan import TreeAugmentedBayes
from lexgraph.classify.methods.wanner import NearestNeighbour, TypicalCollocate
from lexgraph.errors import LexgraphError
from lexgraph.wordnet import Wordnet

__all__ = [
    "AsPredictor",
    "AttributeClassifier",
    "DefaultClassifier",
    "NearestNeighbour",
    "TypicalCollocate",
    "make",
]


def make(
    method: str,
    *,
    lang: str = "en",
    wordnet: Wordnet | None = None,
    builtin: bool = False,
    one_against_rest: bool = False,
) -> PairClassifier:
    """The estimator for one of `METHODS`. With `builtin`, it adds the project's pairs to those it is given."""
    if method not in METHODS:
        raise LexgraphError(f"There is no method {method!r}. Choose one of {', '.join(METHODS)}.")
    common: dict[str, Any] = {"lang": lang, "wordnet": wordnet, "builtin": builtin}
    learners = {
        "wanner-bayes": BernoulliNB(alpha=0.01),
        # On yes-or-no attributes, an unpruned tree split by entropy is ID3.
        "wanner-id3": DecisionTreeClassifier(criterion="entropy", random_state=0),
        "wanner-tan": TreeAugmentedBayes(),
        "gelbukh-bayes": BernoulliNB(alpha=0.01),
        "gelbukh-neighbour": KNeighborsClassifier(1),
        "gelbukh-svm": LinearSVC(C=0.1, random_state=0),
        "gelbukh-tree": DecisionTreeClassifier(min_samples_leaf=2, random_state=0),
        "gelbukh-rules": Prism(),
    }
    if method in learners:
        wanner = method.startswith("wanner")
        return AttributeClassifier(
            learners[method], fields=wanner, one_against_rest=one_against_rest, **common
        )
    if one_against_rest:
        raise LexgraphError(f"One against the rest needs one of these methods: {', '.join(learners)}.")
    if method == "typical-verb":
        return TypicalCollocate(**common)
    if method.startswith("wanner"):
        return NearestNeighbour(footnote=method == "wanner-footnote", **common)
    return DefaultClassifier(neural=method == "neural", **common)
