"""Closures and depths over links that lead upwards, for many synsets at once."""

from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lexgraph.errors import LexgraphError

Ints = NDArray[np.int64]

MAX_DEPTH = (1 << 14) - 1
MAX_PAIRS = 20_000_000
_DEPTH_BITS = MAX_DEPTH.bit_length()


class Closure(NamedTuple):
    """Each start's ancestors, itself among them, in the order of `item` and then `synset`."""

    item: Ints
    synset: Ints
    distance: Ints


def spans(starts: Ints, stops: Ints) -> tuple[Ints, Ints]:
    """Every index of every range, after the number of the range that it is in."""
    lengths = stops - starts
    owner = np.repeat(np.arange(len(starts)), lengths)
    return owner, np.arange(len(owner)) + (stops - lengths.cumsum())[owner]


def boundaries(ordered: Ints, size: int) -> Ints:
    """Where each number below `size` starts in an ordered array, and where the last one ends."""
    return np.concatenate([[0], np.bincount(ordered, minlength=size).cumsum()])


def firsts(ordered: Ints) -> NDArray[np.bool_]:
    """Which elements differ from the one before."""
    return np.concatenate([np.ones(min(len(ordered), 1), bool), ordered[1:] != ordered[:-1]])


class _Seen:
    """A set of numbers as sorted runs of falling size, so that adding a few does not copy them all."""

    def __init__(self) -> None:
        self._runs: list[Ints] = []

    def add(self, ordered: Ints) -> NDArray[np.bool_]:
        """Add these, and tell which were new."""
        new = np.ones(len(ordered), bool)
        for run in self._runs:
            new &= run[np.minimum(run.searchsorted(ordered), len(run) - 1)] != ordered
        added = ordered[new]
        while self._runs and len(self._runs[-1]) <= 2 * len(added):
            added = np.sort(np.concatenate([self._runs.pop(), added]))
        if len(added):
            self._runs.append(added)
        return new


class Links:
    """Directed links among `size` synsets."""

    def __init__(self, source: Ints, target: Ints, size: int) -> None:
        self.size = size
        self.targets = target[np.argsort(source, kind="stable")].astype(np.int64)
        self.starts = boundaries(source, size)

    def step(self, rows: Ints) -> tuple[Ints, Ints]:
        """The synsets one link away, each after the index of the row that it was reached from."""
        owner, index = spans(self.starts[rows], self.starts[rows + 1])
        return owner, self.targets[index]

    def search(self, rows: Ints, radius: int | None = None, goal: int | None = None) -> Ints:
        """For each synset, the one from which a breadth-first search reached it, or -1."""
        reached_from = np.full(self.size, -1)
        reached_from[rows] = rows
        for _ in range(self.size if radius is None else radius):
            if not len(rows) or (goal is not None and reached_from[goal] >= 0):
                break
            owner, reached = self.step(rows)
            fresh = reached_from[reached] < 0
            reached, first = np.unique(reached[fresh], return_index=True)
            reached_from[reached] = rows[owner[fresh][first]]
            rows = reached
        return reached_from

    def shortest_path(self, start: int, goal: int) -> list[int] | None:
        reached_from, path = self.search(np.array([start]), goal=goal), [goal]
        if reached_from[goal] < 0:
            return None
        while path[-1] != start:
            path.append(int(reached_from[path[-1]]))
        return path[::-1]

    def closure(self, rows: Ints, cyclic: NDArray[np.bool_] | None = None) -> Closure:
        """Breadth-first search from all rows together. `cyclic` marks the synsets that may be on a cycle."""
        bits = self.size.bit_length()
        mask = (1 << bits) - 1
        front = np.arange(len(rows)) << bits | rows
        seen = _Seen()
        levels: list[Ints] = []
        total = 0
        while len(front):
            # Only a cycle can keep the search alive, so other repeats wait for the one sort at the end.
            watched = np.arange(len(front)) if cyclic is None else np.flatnonzero(cyclic[front & mask])
            if len(watched):
                front = np.delete(front, watched[~seen.add(front[watched])])
            levels.append(front << _DEPTH_BITS | len(levels))
            synsets = front & mask
            total += int((self.starts[synsets + 1] - self.starts[synsets]).sum())
            if len(levels) > MAX_DEPTH or total > MAX_PAIRS:
                raise _too_deep()
            owner, reached = self.step(synsets)
            front = np.sort((front - synsets)[owner] | reached)
            front = front[firsts(front)]
        found = np.sort(np.concatenate([*levels, front]))
        found = found[firsts(found >> _DEPTH_BITS)]
        return Closure(found >> (bits + _DEPTH_BITS), found >> _DEPTH_BITS & mask, found & MAX_DEPTH)


class Hierarchy:
    """The hypernym links. Those on a cycle count in closures, but not in depths or paths."""

    def __init__(self, source: Ints, target: Ints, cyclic: NDArray[np.bool_], size: int) -> None:
        self.size = size
        self.up = Links(source, target, size)
        self._acyclic = source[~cyclic], target[~cyclic]
        self._on_cycle = np.zeros(size, bool)
        self._on_cycle[target[cyclic]] = True

    def closure(self, rows: Ints) -> Closure:
        return self.up.closure(rows, self._on_cycle)

    @cached_property
    def depths(self) -> tuple[Ints, Ints]:
        """The lengths of each synset's shortest and longest paths to a root."""
        source, target = self._acyclic
        down = Links(target, source, self.size)
        waiting = np.bincount(source, minlength=self.size)
        shortest, longest = np.where(waiting, MAX_DEPTH, 0), np.zeros(self.size, np.int64)
        level = np.flatnonzero(waiting == 0)
        for depth in range(MAX_DEPTH):
            if not len(level):
                return shortest, longest
            longest[level] = depth
            owner, below = down.step(level)
            np.minimum.at(shortest, below, shortest[level][owner] + 1)
            np.subtract.at(waiting, below, 1)
            ready = np.sort(below[waiting[below] == 0])
            level = ready[firsts(ready)]
        raise _too_deep()

    @cached_property
    def _acyclic_up(self) -> Links:
        return Links(*self._acyclic, self.size)

    def paths(self, row: int) -> list[list[int]]:
        """Every way down from a root to this synset."""
        links, done, growing, total = self._acyclic_up, [], [[row]], 0
        while growing:
            path = growing.pop()
            parents = links.targets[links.starts[path[0]] : links.starts[path[0] + 1]].tolist()
            growing += [[parent, *path] for parent in reversed(parents)]
            if not parents:
                done.append(path)
            total += 100 + len(path)
            if total > MAX_PAIRS:
                raise LexgraphError("This synset has too many hypernym paths to list. Ask for its closure.")
        return done


def _too_deep() -> LexgraphError:
    return LexgraphError(
        f"This goes beyond {MAX_DEPTH:,} levels or {MAX_PAIRS:,} ancestors in all. "
        "Ask about fewer synsets at once, or check the wordnet's hypernym links."
    )
