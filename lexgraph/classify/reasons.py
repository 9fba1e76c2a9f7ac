"""Why a pair got its label: it is listed, or these are the nearest pairs that have it."""

from collections.abc import Sequence

import numpy as np
import polars as pl

from lexgraph import schema
from lexgraph import wordnet as wordnets
from lexgraph.classify.features import Described, Side
from lexgraph.classify.neighbours import Neighbours
from lexgraph.classify.pairs import DICTIONARY, USER, WORDS
from lexgraph.classify.threads import batches, in_threads
from lexgraph.classify.words import sense_matrix
from lexgraph.linguistics.inventory import FREE
from lexgraph.wordnet.hierarchy import Ints

SHOWN = 2
DECAY, FAINTEST = 0.6, 0.005

BASE_FLOOR = 0.6
"""Added to the bases' cosine, since the collocate says more about the function."""

AT_ONCE = 1000

LISTED_IN = {
    DICTIONARY: schema.IN_DICTIONARY,
    USER: "among the pairs that were trained on",
}
LISTED_ELSEWHERE = "among the built-in, model-labelled pairs"


def explain(
    asked: Described, labels: pl.Series, listed: pl.DataFrame, voters: Sequence[Neighbours]
) -> pl.Series:
    """A reason for each pair that has a function. `listed` has a row for each pair; the first voters go first."""
    source = pl.col("origin").replace_strict(LISTED_IN, default=LISTED_ELSEWHERE, return_dtype=pl.String)
    where = pl.concat_str(source, pl.format("under “{}”", "group"), separator=" ", ignore_nulls=True)
    reasons = listed.select(
        reason=pl.when((pl.col("lf") == labels) & (labels != FREE)).then(where)
    ).to_series()
    for each in voters:
        rows = (reasons.is_null() & (labels != FREE)).arg_true().to_numpy().astype(np.int64)
        nearest = _nearest(asked.take(rows), labels.gather(rows), each.known)
        rows, nearest = rows[nearest[:, 0] >= 0], nearest[nearest[:, 0] >= 0]
        if len(rows):
            reasons.scatter(rows, _in_words(asked.take(rows), nearest, each.known))
    return reasons


def _nearest(asked: Described, labels: pl.Series, known: Described) -> Ints:
    """For each pair, the places of the nearest known pairs that have its label; -1 where there are too few."""
    nearest = np.full((len(labels), SHOWN), -1)
    members = dict(known.pairs.select("lf").with_row_index().group_by("lf").agg("index").rows())

    def search(label: str) -> None:
        places, asking = np.array(members[label]), (labels == label).arg_true().to_numpy()
        theirs = {role: np.unique(known.side(role).which[places], return_inverse=True) for role in WORDS}
        embeddings = {role: known.side(role).embedding[used].T for role, (used, _) in theirs.items()}
        for rows in batches(asking, AT_ONCE):
            cosines = {}
            for role in WORDS:
                used, which = np.unique(asked.side(role).which[rows], return_inverse=True)
                alike = asked.side(role).embedding[used] @ embeddings[role] + (BASE_FLOOR * (role == "base"))
                cosines[role] = alike[which].take(theirs[role][1], axis=1)
            likeness = cosines["base"] * cosines["collocate"]
            for place in range(min(SHOWN, len(places))):
                best = likeness.argmax(axis=1)
                nearest[rows, place] = places[best]
                likeness[np.arange(len(rows)), best] = -np.inf

    in_threads(search, set(labels.unique()) & members.keys())
    return nearest


def _in_words(asked: Described, nearest: Ints, known: Described) -> pl.Series:
    name = pl.concat_str("collocate", pl.lit("+"), "marker", "base", separator=" ", ignore_nulls=True)
    names = known.pairs.select(name).to_series()
    shown = pl.concat_list(names.gather(pl.Series(place).replace(-1, None)) for place in nearest.T)
    first, lang = known.take(nearest[:, 0]), asked.pairs["lang"][0]
    concepts = pl.concat_list(
        _shared(asked.side(role), first.side(role), lang) for role in ("collocate", "base")
    )
    shared = concepts.list.drop_nulls().list.unique(maintain_order=True).list.join(", ").replace("", None)
    like = "like " + shown.list.unique(maintain_order=True).list.join(", ")
    return pl.select(
        pl.concat_str(like, shared, separator="; shared concepts: ", ignore_nulls=True)
    ).to_series()


def _shared(one: Side, other: Side, lang: str) -> pl.Series:
    """For each two words, the concept that likely senses of both are closest under."""
    couples, which = np.unique(one.which * other.words.height + other.which, return_inverse=True)
    above = []
    for side, chosen in zip((one, other), np.divmod(couples, other.words.height), strict=True):
        distinct, place = np.unique(chosen, return_inverse=True)
        above.append(
            wordnets.load().hypernym_features(sense_matrix(side.words[distinct]), decay=DECAY)[place]
        )
    both = above[0].multiply(above[1]).tocoo()
    cells = pl.DataFrame({"couple": both.row, "synset": both.col, "value": both.data})
    best = cells.filter(pl.col("value") > FAINTEST).sort("synset").group_by("couple")
    found = best.agg(pl.col("synset").get(pl.col("value").arg_max()))
    names = pl.repeat(None, len(couples), dtype=pl.String, eager=True)
    if found.height:
        names.scatter(found["couple"], wordnets.load(lang=lang).labels(found["synset"]))
    return names.gather(which)
