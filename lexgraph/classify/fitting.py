"""Fitting the default classifier: kernel ridge regression, calibrated on its leave-one-out scores."""

from typing import Any

import numpy as np
import polars as pl
from scipy import linalg

from lexgraph import progress
from lexgraph.classify import calibration, families, store, syntax, words
from lexgraph.classify.families import FAMILIES
from lexgraph.classify.model import SAME_SOURCE, Model
from lexgraph.classify.neural import Floats
from lexgraph.classify.pairs import CORPUS, USER, WORDS
from lexgraph.errors import LexgraphError
from lexgraph.inventory import FREE
from lexgraph.wordnet import Wordnet

RIDGE = {"modifier": 0.09}
USUAL_RIDGE = 0.3
FREE_RIDGE = 0.5

MAX_PAIRS = 25_000
"""In one family. Fitting holds a few square matrices of that side, each of 2.5 GB."""

KEPT = ("lang", "text", "folded", "lemma", "head", "opening", "last", "tag", "marker", "relation")


def fit(labelled: pl.DataFrame, *, wordnet: Wordnet | None = None, neural: bool = False) -> Model:
    """Fit to pairs as `pairs.labelled` gives them. `wordnet` is for the language of the user's pairs."""
    pairs = _with_families(families.with_phrases(labelled).with_columns(user=pl.col("origin") == USER))
    pairs = pairs.sort("family", pl.col("lf") == FREE, "lf", maintain_order=True)
    pairs = pairs.filter((pl.col("lf") != FREE).any().over("family"))
    if pairs.is_empty():
        raise LexgraphError("No pair has both a lexical function and a relation that admits one. Add some.")
    if (largest := pairs["family"].value_counts(sort=True).row(0))[1] > MAX_PAIRS:
        raise LexgraphError(f"There are {largest[1]:,} {largest[0]} pairs. Train on {MAX_PAIRS:,} at most.")
    user = pairs.filter("user")["lang"].first()
    table, which = words.distinct(pl.concat(families.words_of(pairs, role) for role in WORDS))
    table = pl.concat(
        words.read(part, lang, wordnet if lang == user else None).select(*KEPT, "synsets", "weights")
        for (lang,), part in table.group_by("lang", maintain_order=True)
    )
    numbered = pairs.with_columns(base=which[: pairs.height], collocate=which[pairs.height :])
    settings = {"neural": neural, "user": user, "shares": _shares(pairs), "families": {}}
    model = Model(settings, table, numbered, syntax.fit(pairs))
    coefficients = []
    with progress.task("Training", pairs.height) as advance:
        for part in numbered.partition_by("family"):
            model.settings["families"][part["family"][0]], fitted = _fit_family(model, part)
            coefficients.append(fitted)
            advance(part.height)
    model.pairs = numbered.select("family", "lf", "lang", "user", *WORDS).hstack(pl.concat(coefficients))
    return model


def _with_families(pairs: pl.DataFrame) -> pl.DataFrame:
    """A pair's family is its relation's, else its label's, else what the built-in model takes it for.

    Where a relation does not admit the label, it is the label that is believed.
    """
    seen = pairs.select("lf", "relation").drop_nulls().unique().rows()
    wrong = [f"{lf} {relation}" for lf, relation in seen if not families.admits(lf, "", relation)]
    fits = ~pl.concat_str("lf", "relation", separator=" ").is_in(wrong)
    pairs = pairs.with_columns(relation=pl.when(fits).then("relation"))
    by_label = pl.col("lf").replace_strict(families.OF_LABEL, default=None)
    pairs = pairs.with_columns(
        family=pl.when(pl.col("relation").is_null()).then(by_label).otherwise(families.of_relation())
    )
    parts = [pairs.drop_nulls("family")]
    for part in pairs.filter(pl.col("family").is_null(), pl.col("relation").is_null()).partition_by("lang"):
        shares = syntax.shares(part, store.default().syntax, user=False)
        parts.append(part.with_columns(family=pl.Series(list(FAMILIES)).gather(shares.argmax(axis=1))))
    return pl.concat(parts)


def _shares(pairs: pl.DataFrame) -> dict[str, float]:
    """How common each function is among the user's pairs, else in corpora. A few pairs of the user's count little."""
    bound = pairs.filter(pl.col("lf") != FREE)
    weight = pl.col("origin").replace_strict({USER: 1.0, CORPUS: 0.1}, default=0.001)
    shares = bound.group_by("lf").agg(share=weight.sum()).sort("lf")
    return dict(shares.with_columns((pl.col("share") / pl.col("share").sum()).round(4)).rows())


def _fit_family(model: Model, pairs: pl.DataFrame) -> tuple[dict[str, Any], pl.DataFrame]:
    family, size = pairs["family"][0], pairs.height
    kernel = np.empty((size, size), np.float32)
    model.compare(family, model.side(family, "base"), model.side(family, "collocate"), kernel.__setitem__)

    bound = (pairs["lf"] != FREE).to_numpy()
    count = int(bound.sum())
    labels = pairs["lf"][:count].unique(maintain_order=True).to_list()
    truth = pairs["lf"][:count].replace_strict(labels, range(len(labels))).to_numpy()
    source = words.distinct(pairs.select("lang", "user"))[1]
    weighted = kernel[:, :count].copy()
    np.multiply(weighted, np.float32(1 + SAME_SOURCE), out=weighted, where=source[:, None] == source[:count])
    targets = np.eye(len(labels), dtype=np.float32)[truth]
    votes, left_out = ridge(weighted[:count], targets, RIDGE.get(family, USUAL_RIDGE))
    scores = np.vstack([left_out, weighted[count:] @ votes])
    del weighted

    # Each step starts from the one before, so few pairs of the closer kind change little.
    allowed = calibration.admitted(labels, family, pairs["relation"])
    user, corpus = pairs["user"].to_numpy(), (pairs["origin"] == CORPUS).to_numpy()
    among = None
    for chosen in (~user, corpus, user):
        rows = np.flatnonzero(chosen & bound)
        among = calibration.fit_labels(scores[rows], allowed[rows], truth[rows], among)
    assert among is not None
    settings: dict[str, Any] = {"labels": labels, "among": among}

    unfree = np.zeros((size, 1), np.float32)
    if count < size:
        unfree, left_out = ridge(kernel, bound[:, None].astype(np.float32), FREE_RIDGE)
        chances = calibration.among_labels(scores, allowed, among)
        clues = calibration.evidence(
            left_out[:, 0], scores, chances, calibration.kinds(family, pairs["relation"])
        )
        # A user's table without free pairs says nothing about how common they are.
        telling = user & (user & ~bound).any()
        listed = ~corpus & ~user | telling
        counted = corpus | telling if corpus.any() else listed
        for name, chosen in (("listed", listed), ("counted", counted)):
            settings[name] = calibration.fit_any_label(clues[chosen], bound[chosen], None)
        # Scores are weaker where the wordnet is small, so each language gets its own correction.
        for lang in pairs["lang"].filter(counted).unique().sort():
            chosen = counted & (pairs["lang"] == lang).to_numpy()
            settings[f"counted {lang}"] = calibration.fit_any_label(
                clues[chosen], bound[chosen], settings["counted"]
            )
    as_lists = pl.Series(votes.astype(np.float16)).arr.to_list().extend_constant(None, size - count)
    return settings, pl.DataFrame({"unfree": unfree[:, 0].astype(np.float16), "votes": as_lists})


def ridge(kernel: Floats, targets: Floats, penalty: float) -> tuple[Floats, Floats]:
    """Kernel ridge regression's coefficients, and what it predicts for each pair when that one is left out.

    The second needs only the inverse's diagonal (Rifkin and Lippert 2007). `kernel` is overwritten.
    """
    kernel[np.diag_indices_from(kernel)] += penalty
    factor = linalg.cholesky(kernel.T, lower=True, overwrite_a=True, check_finite=False)
    coefficients = linalg.cho_solve((factor, True), targets, check_finite=False)
    inverse, _ = linalg.lapack.strtri(factor, lower=True, overwrite_c=True)
    return coefficients, targets - coefficients / np.einsum("ij,ij->j", inverse, inverse)[:, None]
