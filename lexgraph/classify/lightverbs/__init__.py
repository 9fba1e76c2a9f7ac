"""Light verb constructions: in *make a decision* the noun carries the meaning, and the verb adds little.

Each function is imported when it is first used.
"""

from typing import TYPE_CHECKING

from lexgraph.lazy import on_demand

if TYPE_CHECKING:
    from lexgraph.classify.lightverbs.annotation import annotate
    from lexgraph.classify.lightverbs.detector import Detector, mark
    from lexgraph.classify.lightverbs.estimator import LightVerbClassifier
    from lexgraph.classify.lightverbs.evaluation import evaluate
    from lexgraph.classify.lightverbs.training import train

__all__ = ["METHODS", "Detector", "LightVerbClassifier", "annotate", "evaluate", "mark", "train"]

METHODS = {
    "default": "logistic regression on the parse, the wordnet and the built-in light verbs",
    "j48": "Stoyanova's candidates and features, with a pruned decision tree",
    "j48-filtered": "the same after her filters",
    "random-tree": "Stoyanova's candidates and features, with a random tree",
    "random-tree-filtered": "the same after her filters",
}

_HOMES = {
    "Detector": "detector",
    "LightVerbClassifier": "estimator",
    "annotate": "annotation",
    "evaluate": "evaluation",
    "mark": "detector",
    "train": "training",
}

__getattr__ = on_demand(__name__, _HOMES)
