"""Choosing the senses in which a pair's two words are meant.

Each sense is scored by its frequency, by how near its walk comes to the other word's, and by how well
it suits the company that the other word keeps and the pair's lexical function. The base is settled
first, and the collocate is then held against the senses that the base was given.
"""

from collections.abc import Mapping

import numpy as np
import polars as pl

from lexgraph import wordnet as wordnets
from lexgraph.classify import families, vectors, words
from lexgraph.classify.model import Model
from lexgraph.classify.neural import Floats
from lexgraph.wordnet import Wordnet
from lexgraph.wordnet.hierarchy import Ints
from lexgraph.wordnet.walks import Matrix, matrix, one_hot, unit_rows

WEIGHTS: Mapping[str, Mapping[str, float]] = {
    "base": {"frequency": 1.0, "walk": 2.0, "company": 1.0, "function": 0.5},
    "collocate": {"frequency": 1.0, "walk": 2.0, "company": 0.0, "function": 3.0},
}

SURE = 0.6
"""The chance below which a word is published without a sense."""

UNCOUNTED = 0.5
"""How far the order of a word's senses is trusted when the wordnet has no counts for them."""

MOST_SENSES = 8
AT_ONCE = 50_000


def choose(pairs: pl.DataFrame, wordnet: Wordnet, model: Model) -> pl.DataFrame:
    """`base_sense` and `collocate_sense` for `standard` pairs with their `lf`. One that is given stays."""
    chosen = {}
    for role, senses in weigh(pairs, wordnet, model).items():
        best = senses.filter(pl.col("chance") >= SURE)
        ids = pl.repeat(None, pairs.height, dtype=pl.String, eager=True)
        ids.scatter(best["pair"], wordnet.sense_ids.gather(best["synset"]))
        chosen[f"{role}_sense"] = pairs[f"{role}_sense"].fill_null(ids)
    return pl.DataFrame(chosen)


def weigh(pairs: pl.DataFrame, wordnet: Wordnet, model: Model) -> dict[str, pl.DataFrame]:
    """For each role, a row for each `pair` and `synset`: the clues of `WEIGHTS`, and the `chance`."""
    by_label = pl.col("lf").replace_strict(families.OF_LABEL, default="modifier")
    pairs = pairs.with_columns(family=pl.coalesce(families.of_relation(), by_label))
    found = {role: _candidates(pairs, role, wordnet) for role in WEIGHTS}
    used = np.unique(np.concatenate([senses["synset"].to_numpy() for senses in found.values()]))
    walks = unit_rows(wordnet.walk(used, steps=2, floor=2e-3).sqrt())
    for role, other in (("base", "collocate"), ("collocate", "base")):
        senses, partner = found[role], found[other]
        synsets, pair = senses["synset"].to_numpy(), senses["pair"].to_numpy()
        meant = matrix(
            partner["pair"],
            np.searchsorted(used, partner["synset"]),
            partner["chance"],
            (pairs.height, len(used)),
        )
        company = words.distinct(pairs.select("relation", "marker", other))[1]
        english = one_hot(wordnet.english_rows[synsets], wordnets.load().size)
        senses = senses.with_columns(
            walk=_nearness(walks, np.searchsorted(used, synsets), meant, pair),
            company=_company(senses, company[pair], wordnet),
            function=_function(english, pairs["lf"].gather(pair), role, model),
        )
        odds = pl.sum_horizontal(pl.col(clue) * weight for clue, weight in WEIGHTS[role].items()).exp()
        found[role] = senses.with_columns(chance=odds / odds.sum().over("pair"))
    return found


def _candidates(pairs: pl.DataFrame, role: str, wordnet: Wordnet) -> pl.DataFrame:
    table, which = words.distinct(families.words_of(pairs, role).select("text", "pos"))
    found = words.find(words.shapes(table, wordnet.language), wordnet)
    trust = pl.when(pl.col("count").sum().over("row") > 0).then(1).otherwise(UNCOUNTED)
    found = (
        found.filter(~pl.col("match").is_in(["part", "related"]))
        .filter(pl.col("weight").rank("ordinal", descending=True).over("row") <= MOST_SENSES)
        .select("row", "synset", "rank", frequency=pl.col("weight").log() * trust)
        .with_columns(chance=pl.col("frequency").exp() / pl.col("frequency").exp().sum().over("row"))
    )
    asked = pl.DataFrame({"row": which}, schema={"row": pl.UInt32}).with_row_index("pair")
    return asked.join(found, on="row", maintain_order="left_right")


def _nearness(walks: Matrix, senses: Ints, meant: Matrix, pair: Ints) -> Floats:
    near = np.zeros(len(senses), np.float32)
    for start in range(0, len(senses), AT_ONCE):
        part = slice(start, start + AT_ONCE)
        distinct, which = np.unique(pair[part], return_inverse=True)
        near[part] = walks[senses[part]].multiply((meant[distinct] @ walks)[which]).sum(axis=1)
    return np.sqrt(near)


def _company(senses: pl.DataFrame, partner: Ints, wordnet: Wordnet) -> pl.Series:
    """Resnik's (1996) selectional association: does the other word favour this lexicographer file?

    Its other partners in the same table are the evidence, smoothed towards all words' files.
    """
    table = senses.with_columns(wordnet.tables.synsets["lexfile"].gather(senses["synset"]), partner=partner)
    chance = pl.col("chance")
    usual = chance.sum().over("lexfile") / chance.sum()
    others = chance.sum().over("partner", "lexfile") - chance.sum().over("partner", "lexfile", "row")
    total = chance.sum().over("partner") - chance.sum().over("partner", "row")
    smoothing = 8
    return table.select(((others / usual + smoothing) / (total + smoothing)).log()).to_series()


def _function(senses: Matrix, labels: pl.Series, role: str, model: Model) -> Floats:
    """How much more each sense is like the labelled words under its pair's label than like the rest."""
    english = wordnets.load()
    features = english.lexfile_features if role == "base" else vectors.of_definitions
    known = model.pairs.filter(pl.col("votes").is_not_null())
    names, label = np.unique(known["lf"].to_numpy(), return_inverse=True)
    members = matrix(label, known[role], 1 / np.bincount(label)[label], (len(names), model.words.height))
    profiles = features(members @ words.sense_matrix(model.words))
    profiles = profiles.toarray() if role == "base" else profiles
    profiles = np.log((profiles + 0.02) / (profiles.mean(axis=0) + 0.02)) if role == "base" else profiles
    asked = labels.replace_strict(names.tolist(), range(len(names)), default=-1).to_numpy()
    rows = np.flatnonzero(asked >= 0)
    fit = np.zeros(len(asked), np.float32)
    fit[rows] = (features(senses[rows]) @ profiles.T)[np.arange(len(rows)), asked[rows]]
    return fit
