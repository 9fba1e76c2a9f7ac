"""What speaks for a verb and a noun being a light verb construction, and the untrained verdict on it."""

from functools import cache
from typing import NamedTuple

import numpy as np
import polars as pl
from numpy.typing import NDArray

from lexgraph import wordnet as wordnets
from lexgraph.classify.lightverbs import knowledge, nouns
from lexgraph.classify.lightverbs.knowledge import CAUSING, SUPPORTING, TYPE
from lexgraph.wordnet import Wordnet
from lexgraph.wordnet.walks import Matrix

WEIGHTS = {
    "light_verb": 1.0,
    "always": 3.2,
    "often": 1.6,
    "typical": 4.0,
    "idiom": -9.0,
    "supporting": 2.0,
    "causing": 1.0,
    "other_function": -1.0,
    "akin": 2.0,
    "eventive": 2.0,
    "action": 0.5,
    "deverbal": 0.5,
    "concept": 0.5,
    "suffixed": 0.8,
    "listed_noun": 1.2,
    "plain_noun": -3.0,
    "stray_marker": -5.0,
}
"""The log odds that each piece of evidence adds to `START`. They are judgements, fitted to no data."""

START = -7.0

LEAST_TYPICAL = 1.5
"""The log odds of a listed construction, however little else is known of its noun."""


class Evidence(NamedTuple):
    table: pl.DataFrame
    hypernyms: Matrix
    """For each row, its noun's `nouns.vectors`."""

    def take(self, rows: NDArray[np.intp]) -> "Evidence":
        return Evidence(self.table[rows], self.hypernyms[rows])


def describe(pairs: pl.DataFrame, lang: str, wordnet: Wordnet) -> Evidence:
    """Add the columns of `WEIGHTS` to a table of `TYPE`, and `primitive` and the log odds, `prior`.

    The table's own `lf`, if it has one, speaks for the pairs that the project has not labelled.
    """
    known = knowledge.of(lang)
    distinct = pairs["noun"].unique().sort()
    which = distinct.search_sorted(pairs["noun"]).to_numpy()
    traits, vectors = nouns.describe(distinct, lang, wordnet)
    frames = known.types.select("verb", "marker", framed=True).unique()
    kind, lf = pl.col("kind"), pl.col("lf")
    table = (
        pairs.drop("noun", "lf", strict=False)
        .hstack(traits[which])
        .join(known.verbs.with_columns(light_verb=True), on="verb", how="left", maintain_order="left")
        .join(known.types, on=TYPE, how="left", maintain_order="left")
        .join(knowledge.labelled(lang), on=TYPE, how="left", maintain_order="left")
        .join(frames, on=["verb", "marker"], how="left", maintain_order="left")
        .with_columns(lf.fill_null(pairs["lf"]) if "lf" in pairs else lf)
        .with_columns(
            typical=kind != "idioms",
            idiom=kind == "idioms",
            supporting=lf.is_in(SUPPORTING),
            causing=lf.is_in(CAUSING),
            other_function=~lf.is_in([*SUPPORTING, *CAUSING]) & kind.is_null(),
            stray_marker=(pl.col("marker") != "") & pl.col("framed").is_null(),
            # A verb that is light with an object is seldom so with a prepositional phrase.
            always=pl.col("always") & (pl.col("marker") == ""),
            often=pl.col("often") & (pl.col("marker") == ""),
            akin=_akin(pairs, which, vectors, lang),
        )
        .with_columns(pl.col(*WEIGHTS).cast(pl.Float32).fill_null(0))
    )
    prior = START + pl.sum_horizontal(pl.col(name) * weight for name, weight in WEIGHTS.items())
    prior = pl.when(pl.col("typical") > 0).then(prior.clip(LEAST_TYPICAL)).otherwise(prior)
    table = table.drop("kind", "lf", "framed", "causative").with_columns(prior=prior)
    return Evidence(table, vectors[which])


@cache
def _typical(lang: str) -> tuple[pl.DataFrame, Matrix]:
    types = knowledge.of(lang).types.filter(pl.col("kind") != "idioms")
    vectors = nouns.vectors(nouns.senses(types["noun"], wordnets.load(lang=lang)), types.height)
    return types.with_row_index().group_by("verb", "marker").agg(typical="index"), vectors


def _akin(pairs: pl.DataFrame, which: NDArray[np.integer], vectors: Matrix, lang: str) -> NDArray[np.float32]:
    """Each noun's likeness to the nearest one that its verb typically takes."""
    akin = np.zeros(pairs.height, np.float32)
    if lang in knowledge.LANGUAGES:
        frames, typical = _typical(lang)
        # Each product transposes a matrix, which takes as long as it is wide.
        shared = np.unique(typical.indices)
        vectors, typical = vectors[:, shared], typical[:, shared]
        asked = pairs.select("verb", "marker").with_row_index().group_by("verb", "marker").agg("index")
        for rows, listed in asked.join(frames, on=["verb", "marker"]).select("index", "typical").iter_rows():
            distinct, places = np.unique(which[rows], return_inverse=True)
            akin[rows] = (vectors[distinct] @ typical[listed].T).toarray().max(axis=1)[places]
    return akin
