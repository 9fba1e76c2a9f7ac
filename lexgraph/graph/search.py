"""Breadth-first search from both ends, for many pairs at once."""

import numpy as np
import polars as pl
from numpy.typing import NDArray

from lexgraph.wordnet.hierarchy import Ints, Links, firsts

BITS = 27
NODE = (1 << BITS) - 1
"""A key is a pair's number, followed by this many bits for a node."""

_BATCH = 256


class _Side:
    """What one end of each pair has `reached`: keys in order, each followed by the node before it."""

    def __init__(self, keys: Ints) -> None:
        self.front = keys
        self.reached = keys << BITS | keys & NODE

    def cost(self, links: Links) -> Ints:
        nodes = self.front & NODE
        return np.bincount(self.front >> BITS, links.starts[nodes + 1] - links.starts[nodes], _BATCH).astype(
            np.int64
        )

    def before(self, keys: Ints) -> Ints:
        """The node from which each key was reached, or -1."""
        if not len(self.reached):
            return np.full(len(keys), -1)
        found = self.reached[np.minimum(self.reached.searchsorted(keys << BITS), len(self.reached) - 1)]
        return np.where(found >> BITS == keys, found & NODE, -1)

    def widen(self, links: Links, chosen: NDArray[np.bool_]) -> Ints:
        """Take one step for the chosen pairs, and return the new keys."""
        moving = chosen[self.front >> BITS]
        front = self.front[moving]
        owner, reached = links.step(front & NODE)
        steps = np.sort(((front & ~NODE)[owner] | reached) << BITS | (front & NODE)[owner])
        steps = steps[firsts(steps >> BITS)]
        steps = steps[self.before(steps >> BITS) < 0]
        self.reached = np.sort(np.concatenate([self.reached, steps]), kind="stable")
        new: Ints = steps >> BITS
        self.front = np.concatenate([self.front[~moving], new])
        return new

    def back(self, keys: Ints) -> list[Ints]:
        """The keys at each step on the way back to the end."""
        way = []
        while len(keys):
            earlier = keys & ~NODE | self.before(keys)
            way.append(keys := earlier[earlier != keys])
        return way


def shortest_paths(links: Links, starts: Ints, goals: Ints) -> pl.DataFrame:
    """Each `step` of each `pair` that has a path, with its `source` and `target`. The ends are ordered keys."""
    keys, places = [starts[:0]], [starts[:0]]
    for first in range(0, (int(starts.max(initial=0)) >> BITS) + 1, _BATCH):
        bounds = np.array([first, first + _BATCH]) << BITS
        sides = [_Side(ends[slice(*ends.searchsorted(bounds))] - bounds[0]) for ends in (starts, goals)]
        middle = _meet(links, *sides)
        before, after = (side.back(middle) for side in sides)
        for place, level in enumerate([*before[::-1], middle, *after]):
            keys.append(level + bounds[0])
            places.append(np.full(len(level), place))
    found = np.concatenate(keys)
    steps = pl.DataFrame({"pair": found >> BITS, "step": np.concatenate(places), "target": found & NODE})
    return steps.sort("pair", "step").with_columns(
        step=pl.int_range(pl.len()).over("pair"), source=pl.col("target").shift().over("pair")
    )


def _meet(links: Links, one: _Side, other: _Side) -> Ints:
    """A key in the middle of each pair's path. Each pair widens whichever side has fewer links to follow."""
    met, middles = np.intersect1d(one.front, other.front), []
    while True:
        middles.append(met[firsts(met >> BITS)])
        costs = one.cost(links), other.cost(links)
        searching = (costs[0] > 0) & (costs[1] > 0)
        searching[met >> BITS] = False
        if not searching.any():
            return np.concatenate(middles)
        for side in one, other:
            side.front = side.front[searching[side.front >> BITS]]
        new = one.widen(links, costs[0] <= costs[1]), other.widen(links, costs[0] > costs[1])
        met = np.concatenate([new[0][other.before(new[0]) >= 0], new[1][one.before(new[1]) >= 0]])
