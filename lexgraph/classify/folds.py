"""Cross-validation, for lexical functions and light verbs alike."""

from collections.abc import Callable, Iterator
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray
from sklearn.model_selection import GroupKFold

from lexgraph import progress
from lexgraph.errors import LexgraphError
from lexgraph.wordnet.hierarchy import Ints

FOLDS = 10

Fitted = TypeVar("Fitted")


def by_group(groups: Ints, count: int | None, what: str) -> Ints:
    """A fold for each row, such that no group is in two. `what` names the groups, in the plural."""
    size = len(np.unique(groups))
    count = min(FOLDS, size) if count is None else count
    if not 2 <= count <= size:
        raise LexgraphError(
            f"{size} {what} cannot fill {count} folds. It takes two folds or more, none empty."
        )
    fold = np.zeros(len(groups), np.int64)
    for number, (_, rows) in enumerate(GroupKFold(count).split(groups, groups=groups)):
        fold[rows] = number
    return fold


def cross_validate(fold: NDArray[Any], fit: Callable[[Ints], Fitted]) -> Iterator[tuple[Fitted, Ints]]:
    """Each fold's rows, with what `fit` makes of all the other rows."""
    if len(names := np.unique(fold)) < 2:
        raise LexgraphError("There are too few examples to cross-validate. Add more.")
    with progress.task("Cross-validating", len(names)) as advance:
        for name in names:
            yield fit(np.flatnonzero(fold != name)), np.flatnonzero(fold == name)
            advance(1)
