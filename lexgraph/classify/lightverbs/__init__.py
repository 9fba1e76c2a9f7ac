"""Light verb constructions: in *make a decision* the noun carries the meaning, and the verb adds little.

Each function is imported when it is first used.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from lexgraph.classify.lightverbs.annotation import annotate
    from lexgraph.classify.lightverbs.detector import mark
    from lexgraph.classify.lightverbs.evaluation import evaluate
    from lexgraph.classify.lightverbs.training import train

__all__ = ["METHODS", "annotate", "evaluate", "mark", "train"]

METHODS = {
    "default": "logistic regression on the parse, the wordnet and the built-in light verbs",
    "j48": "Stoyanova's candidates and features, with a pruned decision tree",
    "j48-filtered": "the same after her filters",
    "random-tree": "Stoyanova's candidates and features, with a random tree",
    "random-tree-filtered": "the same after her filters",
}

_HOMES = {"annotate": "annotation", "evaluate": "evaluation", "mark": "detector", "train": "training"}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
