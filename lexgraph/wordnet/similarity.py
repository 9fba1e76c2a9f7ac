"""Similarity in the hypernym hierarchy, for many pairs of synsets at once, with NLTK's conventions.

Verbs, adjectives and adverbs have no common top, so a root is imagined one step above the farthest
ancestor of each. Nouns get none. A measure that is undefined is NaN.
"""

from collections.abc import Callable
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from lexgraph.wordnet.core import SynsetGraph
from lexgraph.wordnet.hierarchy import Ints, boundaries, firsts, spans

Floats = NDArray[np.float64]

_CELLS = 1 << 20
"""How many ancestors are compared at a time, at most."""


class Ancestry:
    """Every synset's ancestors, and the measures that they give."""

    def __init__(self, graph: SynsetGraph) -> None:
        self._graph = graph
        item, self._synset, self._distance = graph.hierarchy.closure(np.arange(graph.size))
        self._starts = boundaries(item, graph.size)
        self._to_root = np.maximum.reduceat(self._distance, self._starts[:-1]) + 1
        pos = graph.tables.synsets["pos"]
        self._pos, self._noun = pos.rank("dense").to_numpy(), (pos == "NOUN").to_numpy()
        self._batch = max(1, _CELLS // int(np.diff(self._starts).max()))

    def measure(self, function: Callable[["Ancestry", Ints, Ints], Floats], a: Ints, b: Ints) -> Floats:
        starts = range(0, len(a), self._batch)
        parts = [function(self, a[i : i + self._batch], b[i : i + self._batch]) for i in starts]
        return np.concatenate([np.zeros(0), *parts])

    def common(self, a: Ints, b: Ints) -> tuple[Ints, Ints, Ints]:
        """For each ancestor that a pair shares: the pair's index, the ancestor, and the path's length."""
        pair, left = spans(self._starts[a], self._starts[a + 1])
        other, right = spans(self._starts[b], self._starts[b + 1])
        keys, other_keys = pair << 32 | self._synset[left], other << 32 | self._synset[right]
        at = np.minimum(other_keys.searchsorted(keys), len(other_keys) - 1)
        shared = np.flatnonzero(other_keys[at] == keys)
        left, right = left[shared], right[at[shared]]
        return pair[shared], self._synset[left], self._distance[left] + self._distance[right]

    def distance(self, a: Ints, b: Ints, rooted: NDArray[np.bool_] | None = None) -> Floats:
        """The links on the shortest path through a common hypernym. `rooted` pairs share an imagined root."""
        pair, _, length = self.common(a, b)
        shortest = np.full(len(a), np.inf)
        if rooted is not None:
            shortest[rooted] = (self._to_root[a] + self._to_root[b])[rooted]
        np.minimum.at(shortest, pair, length.astype(np.float64))
        return np.where(np.isinf(shortest), np.nan, shortest)

    def path(self, a: Ints, b: Ints) -> Floats:
        """1 / (distance + 1)."""
        return 1 / (self.distance(a, b, self._rooted(a, b)) + 1)

    def leacock_chodorow(self, a: Ints, b: Ints) -> Floats:
        """-log((distance + 1) / 2D), where D is the hierarchy's depth (Leacock and Chodorow 1998)."""
        depth = np.where(self._pos[a] == self._pos[b], self._pos_depth[a], np.nan)
        return np.asarray(-np.log((self.distance(a, b, self._rooted(a, b)) + 1) / (2 * depth)))

    def wu_palmer(self, a: Ints, b: Ints) -> Floats:
        """2N / (N1 + N2 + 2N): N is the subsumer's depth, N1 and N2 the ways to it (Wu and Palmer 1994)."""
        shortest, longest = self._graph.hierarchy.depths
        pair, synset, _ = self.common(a, b)
        # The subsumer is the common hypernym whose nearest root is farthest. Among equals it is the first
        # synset itself, then the imagined root, then the first by name.
        rooted, size = self._rooted(a, b), self._graph.size
        turn = np.where(synset == a[pair], size + 1, self._name_order[synset])
        merit = shortest[synset] * (size + 2) + turn
        best = np.where(rooted, size, -1)
        np.maximum.at(best, pair, merit)
        chosen = np.flatnonzero(merit == best[pair])
        pair, subsumer = pair[chosen], synset[chosen]
        result = np.where(rooted, 2 / (self._to_root[a] + self._to_root[b] + 2), np.nan)
        depth = longest[subsumer] + 1
        ways = sum(self.distance(side[pair], subsumer, rooted[pair]) for side in (a, b))
        result[pair] = 2 * depth / (ways + 2 * depth)
        return result

    def lowest_common(self, a: Ints, b: Ints) -> tuple[Ints, Ints]:
        """Each pair's index with its deepest common hypernyms, in the order of their names."""
        pair, synset, _ = self.common(a, b)
        depth = self._graph.hierarchy.depths[1][synset]
        order = np.lexsort((-self._name_order[synset], -depth, pair))
        pair, synset, depth = pair[order], synset[order], depth[order]
        first = firsts(pair)
        deepest = depth == depth[first][first.cumsum() - 1]
        return pair[deepest], synset[deepest]

    def _rooted(self, a: Ints, b: Ints) -> NDArray[np.bool_]:
        return np.asarray(~(self._noun[a] & self._noun[b]))

    @cached_property
    def _pos_depth(self) -> Floats:
        deepest = np.zeros(self._pos.max() + 1, np.int64)
        np.maximum.at(deepest, self._pos, self._graph.hierarchy.depths[1] + ~self._noun)
        return np.asarray(np.where(deepest, deepest, np.nan)[self._pos])

    @cached_property
    def _name_order(self) -> Ints:
        """The highest number for the synset whose name comes first. Only hypernyms can tie with another."""
        rows = np.flatnonzero(np.bincount(self._graph.hierarchy.up.targets, minlength=self._graph.size))
        order = np.zeros(self._graph.size, np.int64)
        order[rows[self._graph.names.gather(rows).arg_sort(descending=True).to_numpy()]] = np.arange(
            len(rows)
        )
        return order


MEASURES = {
    "distance": Ancestry.distance,
    "path": Ancestry.path,
    "lch": Ancestry.leacock_chodorow,
    "wup": Ancestry.wu_palmer,
}
