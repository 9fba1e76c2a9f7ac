"""Choosing the senses in which a pair's two words are meant.

Each sense is scored by its frequency, by how near its walk comes to the other word's, and by how well
it suits the other word's vector, that word's other partners, and the pair's lexical function. The base
is settled first, and the collocate is then held against the senses that the base was given.
"""

from collections.abc import Mapping
from functools import partial
from itertools import permutations
from typing import NamedTuple

import numpy as np
import polars as pl

from lexgraph import wordnet as wordnets
from lexgraph.classify import families, network, vectors, words
from lexgraph.classify.neural import Floats
from lexgraph.classify.threads import batches, in_threads
from lexgraph.linguistics.inventory import FUNCTIONS
from lexgraph.wordnet import Wordnet
from lexgraph.wordnet.hierarchy import Ints
from lexgraph.wordnet.walks import Matrix, matrix, one_hot, scale_rows, unit_rows

WEIGHTS: Mapping[str, Mapping[str, float]] = {
    "base": {"frequency": 1.14, "walk": 1.9, "partner": 2.5, "company": 6.2, "function": 0.1},
    "collocate": {"frequency": 1.06, "walk": 1.7, "partner": 3.7, "company": 4.1, "function": 0.6},
}
"""A conditional logit, fitted on the part of SemCor called brown1."""

SURE = 0.5
"""A word gets a sense only if that one is likelier than all its others together."""

UNCOUNTED = 0.5
"""How far the order of a word's senses is trusted when the wordnet has no counts for them."""

MOST_SENSES = 8
"""Rarer senses are not weighed, but keep their share of the chances."""

AT_ONCE = 1000


def choose(pairs: pl.DataFrame, wordnet: Wordnet, *, best_guess: bool = False) -> pl.DataFrame:
    """`base_sense` and `collocate_sense` for `standard` pairs with their `lf`. One that is given stays."""
    chosen = []
    for role, senses in weigh(pairs, wordnet).items():
        best = senses.filter(best_guess | (pl.col("chance") > SURE + 1e-6))
        best = best.sort("chance", descending=True, maintain_order=True).unique("pair", keep="first")
        ids = pl.repeat(None, pairs.height, dtype=pl.String, eager=True)
        ids.scatter(best["pair"], wordnet.sense_ids.gather(best["synset"]))
        in_name = pl.col("relation").eq_missing("proper_name")
        chosen.append(pl.col(f"{role}_sense").fill_null(pl.when(~in_name).then(ids)))
    return pairs.select(chosen)


def weigh(pairs: pl.DataFrame, wordnet: Wordnet) -> dict[str, pl.DataFrame]:
    """For each role, a row for each `pair` and `synset`: the clues of `WEIGHTS`, and the `chance`."""
    pairs = pairs.with_columns(family=families.of_labelled().fill_null("modifier"))
    sides = dict(zip(WEIGHTS, in_threads(lambda role: _side(pairs, role, wordnet), WEIGHTS), strict=True))
    found = {role: side.senses for role, side in sides.items()}
    overlaps, *contexts = in_threads(
        lambda work: work(),
        [
            partial(_overlaps, sides["base"], sides["collocate"]),
            partial(_contexts, pairs, sides["base"], sides["collocate"], "collocate"),
            partial(_contexts, pairs, sides["collocate"], sides["base"], "base"),
        ],
    )
    for (role, other), near, context in zip(
        permutations(WEIGHTS), (overlaps, overlaps.T), contexts, strict=True
    ):
        senses = found[role]
        function = _function(wordnet.english_rows[senses["synset"]], pairs["lf"].gather(senses["pair"]), role)
        senses = senses.with_columns(
            walk=np.sqrt(near @ found[other]["chance"].to_numpy()), function=function, **context
        )
        odds = pl.sum_horizontal(pl.col(clue) * weight for clue, weight in WEIGHTS[role].items()).exp()
        found[role] = senses.with_columns(chance=odds / odds.sum().over("pair") * pl.col("kept"))
    return found


class _Side(NamedTuple):
    senses: pl.DataFrame
    """A row for each `pair` and `synset`, with its `place` in the two tables below."""
    walks: Matrix
    surroundings: Floats
    """The mean vector of the words that each walk meets."""
    vectors: Floats
    which: Ints
    """Each pair's row of `vectors`."""


def _side(pairs: pl.DataFrame, role: str, wordnet: Wordnet) -> _Side:
    senses, meanings, which = _candidates(pairs, role, wordnet)
    used, place = np.unique(senses["synset"].to_numpy(), return_inverse=True)
    walks = wordnet.walk(used, steps=2, floor=2e-3)
    surroundings = vectors.of_concepts(walks @ one_hot(wordnet.english_rows, wordnets.load().size))
    return _Side(
        senses.with_columns(place=place),
        unit_rows(walks.sqrt()).sorted_indices(),
        surroundings,
        meanings,
        which,
    )


def _overlaps(base: _Side, collocate: _Side) -> Matrix:
    """The rows of both sides' senses, with the cosine of their walks where they are of one pair."""
    both = (side.senses.select("pair", "place").with_row_index() for side in (base, collocate))
    cells = next(both).join(next(both), on="pair")
    mine, theirs = cells["place"].to_numpy(), cells["place_right"].to_numpy()

    def cosines(rows: Ints) -> Floats:
        return np.asarray(base.walks[mine[rows]].multiply(collocate.walks[theirs[rows]]).sum(axis=1))

    values = np.concatenate(in_threads(cosines, batches(np.arange(cells.height), AT_ONCE * 10)))
    return matrix(cells["index"], cells["index_right"], values, (base.senses.height, collocate.senses.height))


def _contexts(pairs: pl.DataFrame, side: _Side, other: _Side, other_role: str) -> dict[str, Floats]:
    """How well each sense suits the other word, and that word's other partners in this table.

    Their mean vector is shrunk when they are few.
    """
    group = words.distinct(pairs.select("relation", "marker", other_role))[1]
    totals = matrix(group, side.which, 1, (group.max() + 1, len(side.vectors))) @ side.vectors
    pair, place = side.senses["pair"].to_numpy(), side.senses["place"].to_numpy()
    partner, company = np.zeros((2, len(pair)), np.float32)
    for rows in batches(np.arange(len(pair)), AT_ONCE):
        own, of = side.surroundings[place[rows]], pair[rows]
        partner[rows] = np.einsum("ij,ij->i", own, other.vectors[other.which[of]])
        company[rows] = np.einsum("ij,ij->i", own, totals[group[of]] - side.vectors[side.which[of]])
    return {"partner": partner, "company": company / (np.bincount(group)[group[pair]] + 1)}


def _candidates(pairs: pl.DataFrame, role: str, wordnet: Wordnet) -> tuple[pl.DataFrame, Floats, Ints]:
    """The senses of each pair's word, the distinct words' vectors, and which is whose."""
    table, which = words.distinct(families.words_of(pairs, role).select("text", "pos"))
    table = words.shapes(table, wordnet.language).with_columns(lemma="head")
    found = words.find(table, wordnet)
    trust = pl.when(pl.col("count").sum().over("row") > 0).then(1).otherwise(UNCOUNTED)
    found = (
        found.filter(~pl.col("match").is_in(["part", "related"]))
        .with_columns(whole=pl.col("weight").sum().over("row"))
        .filter(pl.col("weight").rank("ordinal", descending=True).over("row") <= MOST_SENSES)
        .with_columns(kept=pl.col("weight").sum().over("row") / pl.col("whole"))
        .select("row", "synset", "rank", "kept", frequency=pl.col("weight").log() * trust)
        .with_columns(chance=pl.col("frequency").exp() / pl.col("frequency").exp().sum().over("row"))
    )
    asked = pl.DataFrame({"row": which}, schema={"row": pl.UInt32}).with_row_index("pair")
    return asked.join(found, on="row", maintain_order="left_right"), vectors.of_words(table), which


def _function(synsets: Ints, labels: pl.Series, role: str) -> Floats:
    """How much more each sense is like the labelled words under its pair's label than like the rest."""
    english = wordnets.load()
    features = english.lexfile_features if role == "base" else vectors.of_definitions
    members = network.load().walk_votes[role][:, : len(FUNCTIONS)].T.tocsr()
    profiles = features(scale_rows(members, members.sum(axis=1)))
    if role == "base":
        shares = Matrix(profiles).toarray()
        profiles = np.log((shares + 0.02) / (shares.mean(axis=0) + 0.02))
    asked = labels.replace_strict(list(FUNCTIONS), range(len(FUNCTIONS)), default=-1).to_numpy()
    rows = np.flatnonzero(asked >= 0)
    fit = np.zeros(len(asked), np.float32)
    distinct, which = np.unique(synsets[rows], return_inverse=True)
    fit[rows] = (features(one_hot(distinct, english.size)) @ profiles.T)[which, asked[rows]]
    return fit
