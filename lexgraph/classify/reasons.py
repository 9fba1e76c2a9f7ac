"""Why a pair got its label: the nearest pairs that have it, and the concepts shared with the first."""

from collections.abc import Mapping, Sequence

import numpy as np
import polars as pl

from lexgraph import wordnet as wordnets
from lexgraph.classify.neural import Floats
from lexgraph.classify.words import sense_matrix
from lexgraph.wordnet.hierarchy import Ints

SHOWN = 2
DECAY, FAINTEST = 0.6, 0.005
OTHER_LANGUAGE = 0.6
"""A pair in another language has to be much nearer to be shown."""


class Neighbours:
    def __init__(self, known: pl.DataFrame, labels: Sequence[str], lang: str, size: int) -> None:
        self._known, self._labels, self._lang = known, labels, lang
        self._members = [(known["lf"] == label).arg_true().to_numpy() for label in labels]
        self._liking = np.where(known["lang"] == lang, 1, OTHER_LANGUAGE).astype(np.float32)
        self._nearest = np.full((size, SHOWN), -1)

    def note(self, rows: Ints, likeness: Floats, labels: Ints) -> None:
        """Remember each row's nearest pairs under its label; -1 stands for no label."""
        for label in np.unique(labels[labels >= 0]):
            mine, members = np.flatnonzero(labels == label), self._members[label]
            options = likeness[mine, members[0] : members[-1] + 1] * self._liking[members]
            for place in range(min(SHOWN, len(members))):
                best = options.argmax(axis=1)
                self._nearest[rows[mine], place] = members[best]
                options[np.arange(len(mine)), best] = -np.inf

    def explain(self, words: pl.DataFrame, asked: Mapping[str, tuple[pl.DataFrame, Ints]]) -> pl.DataFrame:
        """`words` are the labelled pairs'. `asked` has, for each role, the rows' words and which is whose."""
        rows = np.flatnonzero(self._nearest[:, 0] >= 0)
        nearest = self._nearest[rows]
        base, collocate = (words[self._known[role]] for role in ("base", "collocate"))
        names = pl.select(
            pl.concat_str(
                collocate["text"],
                pl.lit("+"),
                collocate["marker"],
                base["text"],
                pl.when(base["lang"] != self._lang).then("(" + base["lang"] + ")"),
                separator=" ",
                ignore_nulls=True,
            )
        ).to_series()
        shown = pl.concat_list(names.gather(pl.Series(place).replace(-1, None)) for place in nearest.T)
        concepts = pl.concat_list(
            self._shared(
                asked[role][0], asked[role][1][rows], words, self._known[role].to_numpy()[nearest[:, 0]]
            )
            for role in ("collocate", "base")
        )
        shared = concepts.list.drop_nulls().list.unique(maintain_order=True).list.join(", ").replace("", None)
        like = "like " + shown.list.unique(maintain_order=True).list.join(", ")
        return pl.select(
            row=pl.Series(rows),
            lf=self._known["lf"].gather(nearest[:, 0]),
            reason=pl.concat_str(like, shared, separator="; shared concepts: ", ignore_nulls=True),
        )

    def _shared(self, words: pl.DataFrame, rows: Ints, others: pl.DataFrame, other_rows: Ints) -> pl.Series:
        """For each two words, the concept that likely senses of both are closest under."""
        couples, which = np.unique(rows * others.height + other_rows, return_inverse=True)
        above = []
        for table, chosen in zip((words, others), np.divmod(couples, others.height), strict=True):
            distinct, place = np.unique(chosen, return_inverse=True)
            above.append(wordnets.load().hypernym_features(sense_matrix(table[distinct]), decay=DECAY)[place])
        both = above[0].multiply(above[1]).tocoo()
        cells = pl.DataFrame({"couple": both.row, "synset": both.col, "value": both.data})
        best = cells.filter(pl.col("value") > FAINTEST).sort("synset").group_by("couple")
        found = best.agg(pl.col("synset").get(pl.col("value").arg_max()))
        names = pl.repeat(None, len(couples), dtype=pl.String, eager=True)
        if found.height:
            names.scatter(found["couple"], wordnets.load(lang=self._lang).labels(found["synset"]))
        return names.gather(which)
