"""Breadth-first search from both ends. A whole level is one set, so most of the work is done by set operations."""

from collections.abc import Collection

from lexgraph.wordnet.hierarchy import Links


class Neighbours(dict[int, frozenset[int]]):
    """Of each node that has been asked about. The links must go both ways."""

    def __init__(self, links: Links) -> None:
        self._targets, self._starts = links.targets, links.starts

    def __missing__(self, node: int) -> frozenset[int]:
        found = self[node] = frozenset(self._targets[self._starts[node] : self._starts[node + 1]].tolist())
        return found


def shortest_path(neighbours: Neighbours, starts: Collection[int], goals: Collection[int]) -> list[int]:
    """The nodes from any start to any goal, or none."""
    forward, backward = [frozenset(starts)], [frozenset(goals)]
    if common := forward[0] & backward[0]:
        return [min(common)]
    while forward[-1] and backward[-1]:
        near, far = (forward, backward) if len(forward[-1]) <= len(backward[-1]) else (backward, forward)
        is_apart = far[-1].isdisjoint
        # The last level would be by far the largest, so look for a link across before making it.
        for node in near[-1]:
            if not is_apart(neighbours[node]):
                path = [*_back(neighbours, node, near[:-1])[::-1], *_back(neighbours, node, far)[1:]]
                return path if near is forward else path[::-1]
        near.append(frozenset[int]().union(*map(neighbours.__getitem__, near[-1])).difference(*near[-2:]))
    return []


def _back(neighbours: Neighbours, node: int, levels: list[frozenset[int]]) -> list[int]:
    """From a node through each of the levels, the last first."""
    path = [node]
    for level in reversed(levels):
        path.append(min(neighbours[path[-1]] & level))
    return path
