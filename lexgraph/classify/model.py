"""The default classifier, once fitted: a pair is scored by its likeness to each labelled pair.

Two pairs are as alike as the product of their bases' and their collocates' similarities.
"""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Literal, NamedTuple

import numpy as np
import polars as pl
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits

from lexgraph import progress
from lexgraph.classify import calibration, families, reasons, similarity, syntax, words
from lexgraph.classify.families import FAMILIES
from lexgraph.classify.neural import Floats
from lexgraph.classify.pairs import WORDS
from lexgraph.classify.similarity import Features
from lexgraph.extract.workers import cores
from lexgraph.inventory import FREE
from lexgraph.wordnet import Wordnet
from lexgraph.wordnet.hierarchy import Ints

SAME_SOURCE = 0.25
"""How much more a pair counts when it is from the same language and labeller as the one asked about."""

LEAST_SHARE = 0.03
"""A family less likely than this is not asked."""

FIT = 3.0
"""How much a family's odds rise with the score of its best label, when the relation is not known."""

UNHEARD_OF = 0.5
"""Scales the chances of a collocate that is in no wordnet, vector table or labelled pair: they are a guess."""

RARITY, RAREST = 0.35, 0.01

PAIRS_AT_ONCE, COLLOCATES_AT_ONCE, MOST_THREADS = 256, 8192, 8


Explain = float | Literal["best guess"] | None
"""Which labels need a reason: those with at least this chance, each pair's best guess, or none."""


class Side(NamedTuple):
    """The bases or the collocates of some pairs."""

    features: Features
    """Of the distinct words."""
    which: Ints
    """The word of each pair."""


class Prediction(NamedTuple):
    labels: list[str]
    """The columns of `chances`; `free` is the last."""
    chances: Floats
    """A row sums to less than 1 where the model cannot judge the pair."""
    reasons: pl.DataFrame
    """A `reason` for some `row` and `lf`."""
    favour: Floats | float = 1.0
    """What each function's chance is multiplied by when a best guess is picked."""


@dataclass
class Model:
    settings: dict[str, Any]
    """`neural`, the `user`'s language if they gave pairs, the labels' `shares`, and each family's calibration."""
    words: pl.DataFrame
    """The labelled pairs' words, as `words.read` gives them."""
    pairs: pl.DataFrame
    """`family`, `lf`, `lang`, `user`, the rows of `words` that are its `base` and `collocate`, and its
    coefficients: `unfree` for having any label, and `votes` for each. In the order of family and label."""
    syntax: Floats
    _sides: dict[tuple[str, str], Side] = field(default_factory=dict, repr=False)

    @property
    def labels(self) -> list[str]:
        return [
            *sorted({lf for family in self.settings["families"].values() for lf in family["labels"]}),
            FREE,
        ]

    def side(self, family: str, role: str) -> Side:
        if (family, role) not in self._sides:
            rows, which = np.unique(self.pairs.filter(family=family)[role].to_numpy(), return_inverse=True)
            self._sides[family, role] = Side(self._describe(self.words[rows], family, role), which)
        return self._sides[family, role]

    def _describe(self, table: pl.DataFrame, family: str, role: str) -> Features:
        return similarity.describe(table, similarity.weights(family, role), neural=self.settings["neural"])

    def predict(
        self, pairs: pl.DataFrame, *, counted: bool, wordnet: Wordnet | None = None, explain: Explain = None
    ) -> Prediction:
        """The chance of each label for `standard` pairs of one language.

        Pairs `counted` in a corpus are mostly free; those of a list mostly are not.
        """
        labels, user = self.labels, pairs["lang"].first() == self.settings["user"]
        shares = syntax.shares(pairs, self.syntax, user=user)
        shares[shares < LEAST_SHARE] = 0
        chances = np.zeros((pairs.height, len(labels)), np.float32)
        explained = [pl.DataFrame(schema={"row": pl.Int64, "lf": pl.String, "reason": pl.String})]
        with progress.task("Labelling", int(np.count_nonzero(shares))) as advance:
            for family, share in zip(FAMILIES, shares.T, strict=True):
                rows = np.flatnonzero(share)
                if len(rows) and family in self.settings["families"]:
                    asked = pairs[rows].with_columns(family=pl.lit(family))
                    found, fit, why = self._ask(family, asked, counted, wordnet, explain, advance)
                    columns = np.array(
                        [labels.index(lf) for lf in (*self.settings["families"][family]["labels"], FREE)]
                    )
                    share[rows] *= np.exp(FIT * fit)
                    chances[np.ix_(rows, columns)] += found * share[rows, None]
                    explained.append(why.with_columns(row=rows[why["row"].to_numpy()]))
        chances /= np.maximum(shares.sum(axis=1, keepdims=True), 1e-9)
        chances[~shares.any(axis=1), -1] = 1
        why = pl.concat(explained).unique(["row", "lf"], keep="first")
        return Prediction(labels, chances, why, self._favour(labels[:-1]))

    def _favour(self, labels: list[str]) -> Floats:
        """Always guessing the likeliest label would seldom name a rare one, and cost F1."""
        shares = np.array([self.settings["shares"].get(lf, 0) for lf in labels], np.float32)
        return np.asarray(np.maximum(shares, RAREST) ** -RARITY)

    def _ask(
        self,
        family: str,
        asked: pl.DataFrame,
        counted: bool,
        wordnet: Wordnet | None,
        explain: Explain,
        advance: progress.Advance,
    ) -> tuple[Floats, Floats, pl.DataFrame]:
        """Within one family: the chances of its labels and of `free`, the best label's score, and the reasons."""
        fitted, lang = self.settings["families"][family], asked["lang"][0]
        known, labels = self.pairs.filter(family=family), fitted["labels"]
        sides, read = {}, {}
        for role in WORDS:
            table, which = words.distinct(families.words_of(asked, role))
            read[role] = words.read(table, lang, wordnet), which
            sides[role] = Side(self._describe(read[role][0], family, role), which)
        same = (known["lang"] == lang) & (known["user"] == (lang == self.settings["user"]))
        votes = known["votes"].drop_nulls().explode().to_numpy().reshape(-1, len(labels)).astype(np.float32)
        votes *= 1 + np.float32(SAME_SOURCE) * same.to_numpy()[: len(votes), None]
        unfree = known["unfree"].to_numpy().astype(np.float32)
        allowed = calibration.admitted(labels, family, asked["relation"])
        chances, fit = np.zeros(allowed.shape, np.float32), np.zeros(asked.height, np.float32)
        neighbours = reasons.Neighbours(known, labels, lang, asked.height)
        kinds = calibration.kinds(family, asked["relation"])

        def judge(rows: Ints, likeness: Floats) -> None:
            scores = likeness[:, : len(votes)] @ votes
            found = calibration.among_labels(scores, allowed[rows], fitted["among"])
            fit[rows] = (scores * found).sum(axis=1)
            if "counted" in fitted:
                clues = calibration.evidence(
                    np.einsum("ij,j->i", likeness, unfree), scores, found, kinds[rows]
                )
                weights = fitted.get(f"counted {lang}", fitted["counted"]) if counted else fitted["listed"]
                found *= calibration.any_label(clues, weights)[:, None]
            chances[rows] = found
            if explain == "best guess":
                neighbours.note(rows, likeness, (found * self._favour(labels)).argmax(axis=1))
            elif explain is not None:
                neighbours.note(
                    rows, likeness, np.where(found.max(axis=1) >= explain, found.argmax(axis=1), -1)
                )
            advance(len(rows))

        self.compare(family, sides["base"], sides["collocate"], judge)
        chances = np.column_stack([chances, np.maximum(1 - chances.sum(axis=1), 0)])
        chances[self._unheard_of(*read["collocate"], sides["collocate"].features)] *= UNHEARD_OF
        return chances, fit, neighbours.explain(self.words, read)

    def _unheard_of(self, table: pl.DataFrame, which: Ints, features: Features) -> NDArray[np.bool_]:
        unlisted = (table["synsets"].list.len() == 0) & ~table["lemma"].is_in(self.words["lemma"].implode())
        return np.asarray((unlisted.to_numpy() & ~features.vector.any(axis=1))[which])

    def compare(
        self, family: str, bases: Side, collocates: Side, use: Callable[[Ints, Floats], None]
    ) -> None:
        """Call `use` on some pairs at a time, with their likeness to every labelled pair of the family.

        The calls come from several threads: gathering and multiplying take as long as the matrix products.
        """
        known = {role: self.side(family, role) for role in WORDS}
        compare = {r: similarity.comparer(known[r].features, similarity.weights(family, r)) for r in WORDS}

        def of_collocates(some: Ints) -> Floats:
            return compare["collocate"](collocates.features.take(some))

        def of_pairs(compared: Floats, rows: Ints, collocate: Ints) -> None:
            distinct, base = np.unique(bases.which[rows], return_inverse=True)
            likeness = compared[collocate].take(known["collocate"].which, axis=1)
            likeness *= compare["base"](bases.features.take(distinct)).take(known["base"].which, axis=1)[base]
            use(rows, likeness)

        # Sorting keeps a word's pairs together, so that it is compared about once.
        batches = collocates.which // COLLOCATES_AT_ONCE
        with threadpool_limits(1, "blas"), ThreadPoolExecutor(min(cores(), MOST_THREADS)) as pool:
            for batch in np.unique(batches):
                rows = np.flatnonzero(batches == batch)
                rows = rows[np.argsort(bases.which[rows], kind="stable")]
                distinct, collocate = np.unique(collocates.which[rows], return_inverse=True)
                compared = np.vstack(list(pool.map(of_collocates, _chunks(distinct))))
                list(pool.map(partial(of_pairs, compared), _chunks(rows), _chunks(collocate)))


def _chunks(rows: Ints) -> list[Ints]:
    return np.split(rows, range(PAIRS_AT_ONCE, len(rows), PAIRS_AT_ONCE))
