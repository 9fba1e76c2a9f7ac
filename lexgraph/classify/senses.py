"""Choosing the senses in which a pair's two words are meant.

Each sense is scored by its frequency, by how near its walk comes to the other word's, and by how well
it suits the other word's vector, that word's other partners, and the pair's lexical function. The base
is settled first, and the collocate is then held against the senses that the base was given.
"""

from collections.abc import Mapping

import numpy as np
import polars as pl

from lexgraph import wordnet as wordnets
from lexgraph.classify import families, network, vectors, words
from lexgraph.classify.neural import Floats
from lexgraph.inventory import FUNCTIONS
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

AT_ONCE = 50_000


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
    found, meaning = {}, {}
    for role in WEIGHTS:
        found[role], meaning[role] = _candidates(pairs, role, wordnet)
    used = np.unique(np.concatenate([senses["synset"].to_numpy() for senses in found.values()]))
    walks = wordnet.walk(used, steps=2, floor=2e-3)
    surroundings = vectors.of_concepts(walks @ one_hot(wordnet.english_rows, wordnets.load().size))
    walks = unit_rows(walks.sqrt())
    for role, other in (("base", "collocate"), ("collocate", "base")):
        senses, partner = found[role], found[other]
        sense, pair = np.searchsorted(used, senses["synset"]), senses["pair"].to_numpy()
        places = partner["pair"], np.searchsorted(used, partner["synset"])
        meant = matrix(*places, partner["chance"], (pairs.height, len(used)))
        company = _company(meaning[role], words.distinct(pairs.select("relation", "marker", other))[1])
        clues = np.zeros((3, senses.height), np.float32)
        for start in range(0, senses.height, AT_ONCE):
            part = slice(start, start + AT_ONCE)
            distinct, which = np.unique(pair[part], return_inverse=True)
            clues[0, part] = np.sqrt(
                walks[sense[part]].multiply((meant[distinct] @ walks)[which]).sum(axis=1)
            )
            for row, context in ((1, meaning[other]), (2, company)):
                clues[row, part] = np.einsum("ij,ij->i", surroundings[sense[part]], context[pair[part]])
        function = _function(wordnet.english_rows[senses["synset"]], pairs["lf"].gather(pair), role)
        senses = senses.with_columns(walk=clues[0], partner=clues[1], company=clues[2], function=function)
        odds = pl.sum_horizontal(pl.col(clue) * weight for clue, weight in WEIGHTS[role].items()).exp()
        found[role] = senses.with_columns(chance=odds / odds.sum().over("pair") * pl.col("kept"))
    return found


def _candidates(pairs: pl.DataFrame, role: str, wordnet: Wordnet) -> tuple[pl.DataFrame, Floats]:
    """The senses of each pair's word, and that word's vector."""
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
    return asked.join(found, on="row", maintain_order="left_right"), vectors.of_words(table)[which]


def _company(meaning: Floats, partner: Ints) -> Floats:
    """The mean vector of the other words that the same partner has in this table, shrunk when they are few."""
    members = matrix(partner, np.arange(len(partner)), 1, (partner.max() + 1, len(partner)))
    return np.asarray(
        ((members @ meaning)[partner] - meaning) / (np.bincount(partner)[partner, None] + 1), np.float32
    )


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
