"""Wanner, Bohnet and Giereth (2005), Making sense of collocations."""

import numpy as np
import polars as pl

from lexgraph.classify import words
from lexgraph.classify.methods import components
from lexgraph.classify.methods.base import PairClassifier
from lexgraph.classify.neural import Floats
from lexgraph.classify.pairs import WORDS
from lexgraph.wordnet import Wordnet
from lexgraph.wordnet.hierarchy import Ints, boundaries
from lexgraph.wordnet.walks import Matrix

AT_ONCE = 200

TIE = 1e-3
"""Equation 1 often ties, since each function's best instance has f = f_max. More shared components win."""


def summand(
    shared: Floats, size: Floats, labels: Ints, weight: float, *, footnote: bool
) -> tuple[Floats, Floats]:
    """One word's part of the similarity of candidates K (rows) to instances I (columns), and its f_max.

        equation 1:  sim(I, K) = β f_b / (f_b_max |N|)  +  γ f_c / (f_c_max |V|)
        footnote 6:  sim(I, K) = β f_b / f_b_max + f_b_max / |N|  +  γ f_c / f_c_max + f_c_max / |V|

    `shared` is f, `size` is |N| or |V|, and f_max is the largest f among the instances of I's function.
    """
    _, starts, group = np.unique(labels, return_index=True, return_inverse=True)
    most = np.maximum.reduceat(shared, starts, axis=1)[:, group]
    share, size = weight * shared / np.maximum(most, 1), size[:, None]
    return share + most / size if footnote else share / size, most


class NearestNeighbour(PairClassifier):
    """Each pair of senses votes for the function of its nearest instance (sections 3 and 6).

    `free` is learned like any function, as the pseudo-function of section 8.
    """

    def __init__(
        self,
        *,
        beta: float = 1.0,
        gamma: float = 1.5,
        footnote: bool = False,
        remove_unreliable: bool = True,
        threshold: float = 0.0,
        lang: str = "en",
        wordnet: Wordnet | None = None,
        builtin: bool = False,
    ) -> None:
        self.beta = beta
        self.gamma = gamma
        self.footnote = footnote
        self.remove_unreliable = remove_unreliable
        self.threshold = threshold
        self.lang = lang
        self.wordnet = wordnet
        self.builtin = builtin

    def _fit(self, pairs: pl.DataFrame, labels: Ints) -> None:
        self.instances_ = {
            role: components.merged(pairs, role, self._wordnet(), fields=True) for role in WORDS
        }
        self.labels_ = labels
        self.reliable_ = np.ones(len(labels), bool)
        if self.remove_unreliable:
            for start in range(0, len(labels), AT_ONCE):
                rows = np.arange(start, min(start + AT_ONCE, len(labels)))
                similarity = sum(self._part(role, self.instances_[role][rows], rows) for role in WORDS)
                nearest = np.argmax(similarity, axis=1)
                rejected = np.isinf(np.max(similarity, axis=1))
                self.reliable_[rows] = rejected | (labels[nearest] == labels[rows])
            # With one instance for each function, say, none is reliable and nothing would be left.
            self.reliable_ |= not self.reliable_.any()
            self.instances_ = {role: known[self.reliable_] for role, known in self.instances_.items()}
            self.labels_ = labels[self.reliable_]

    def _part(self, role: str, senses: Matrix, themselves: Ints | None = None) -> Floats:
        shared = (senses @ self.instances_[role].T).toarray()
        columns = np.arange(0) if themselves is None else themselves
        own = np.arange(len(columns)), columns
        shared[own] = 0
        weight, size = self.beta if role == "base" else self.gamma, senses.sum(axis=1)
        part, most = summand(shared, size, self.labels_, weight, footnote=self.footnote)
        part += np.float32(TIE) * shared / size[:, None] ** 2
        if role == "collocate":
            part[most == 0] = -np.inf
        part[own] = -np.inf
        return part

    def _support(self, pairs: pl.DataFrame) -> Floats:
        votes = np.zeros((pairs.height, len(self.classes_)), np.float32)
        readings = {role: components.readings(pairs, role, self._wordnet(), fields=True) for role in WORDS}
        bounds = {role: boundaries(pair, pairs.height) for role, (_, pair) in readings.items()}
        for start in range(0, pairs.height, AT_ONCE):
            edges = {role: bounds[role][start : start + AT_ONCE + 1] for role in WORDS}
            parts = [
                np.split(self._part(role, readings[role][0][at[0] : at[-1]]), at[1:-1] - at[0])
                for role, at in edges.items()
            ]
            for row, (nouns, verbs) in enumerate(zip(*parts, strict=True), start):
                similarity = (nouns[:, None] + verbs).reshape(-1, len(self.labels_))
                nearest = similarity.argmax(axis=1)[similarity.max(axis=1) >= self.threshold]
                votes[row] = np.bincount(self.labels_[nearest], minlength=len(self.classes_))
        return votes


class TypicalCollocate(PairClassifier):
    """The baseline of table 9: a pair has a function if its collocate is among that function's commonest."""

    def __init__(
        self, *, typical: int = 3, lang: str = "en", wordnet: Wordnet | None = None, builtin: bool = False
    ) -> None:
        self.typical = typical
        self.lang = lang
        self.wordnet = wordnet
        self.builtin = builtin

    def _fit(self, pairs: pl.DataFrame, labels: Ints) -> None:
        counts = pairs.with_columns(label=labels).group_by("label", words.spelling(pl.col("collocate"))).len()
        ranked = counts.sort("len", "collocate", descending=[True, False])
        self.typical_ = ranked.group_by("label", maintain_order=True).head(self.typical)

    def _support(self, pairs: pl.DataFrame) -> Floats:
        found = (
            pairs.select(words.spelling(pl.col("collocate")))
            .with_row_index()
            .join(self.typical_, on="collocate")
        )
        support = np.zeros((pairs.height, len(self.classes_)), np.float32)
        support[found["index"], found["label"]] = found["len"]
        return support
