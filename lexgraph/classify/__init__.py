"""Lexical functions, senses and light verbs. Each function is imported when it is first used."""

from typing import TYPE_CHECKING

from lexgraph.lazy import on_demand

if TYPE_CHECKING:
    from lexgraph.classify.curves import learning_curves
    from lexgraph.classify.evaluation import Evaluation, evaluate
    from lexgraph.classify.labelling import label
    from lexgraph.classify.store import describe_model
    from lexgraph.classify.tasks import classify_pairs, train

__all__ = [
    "METHODS",
    "Evaluation",
    "classify_pairs",
    "describe_model",
    "evaluate",
    "label",
    "learning_curves",
    "train",
]

METHODS = {
    "default": "the built-in dictionary and network, corrected by kernel ridge regression on your pairs",
    "neural": "the same with a sentence encoder's own vectors (needs the neural extra)",
    "wanner": "Wanner's nearest neighbour, equation 1",
    "wanner-footnote": "the same with the metric of his footnote 6",
    "wanner-bayes": "naive Bayes on Wanner's meaning components",
    "wanner-id3": "ID3 on Wanner's meaning components",
    "wanner-tan": "tree-augmented Bayes on Wanner's meaning components",
    "typical-verb": "Wanner's baseline: a function's commonest collocates",
    "gelbukh-bayes": "naive Bayes on Gelbukh and Kolesnikova's hypernym sets",
    "gelbukh-neighbour": "one nearest neighbour on hypernym sets",
    "gelbukh-svm": "a linear SVM on hypernym sets",
    "gelbukh-tree": "a CART decision tree on hypernym sets",
    "gelbukh-rules": "PRISM rules on hypernym sets",
}

_HOMES = {
    "learning_curves": "curves",
    "Evaluation": "evaluation",
    "evaluate": "evaluation",
    "describe_model": "store",
    "label": "labelling",
    "classify_pairs": "tasks",
    "train": "tasks",
}

__getattr__ = on_demand(__name__, _HOMES)
