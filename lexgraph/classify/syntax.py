"""Telling the family of a pair whose relation is not given, from the look of its words."""

import numpy as np
import polars as pl
from scipy import sparse
from scipy.special import softmax

from lexgraph import wordnet as wordnets
from lexgraph.classify import families, vectors, words
from lexgraph.classify.families import FAMILIES
from lexgraph.classify.neural import Floats
from lexgraph.classify.similarity import hashes
from lexgraph.wordnet.walks import Matrix, matrix

COLUMNS = {"base": 1 << 10, "collocate": 1 << 13}
USER_WEIGHT = 3

# Labelled pairs are lemmas and single words, so they cannot teach these shifts of the log odds.
PRESENT_TENSE, OTHER_FORM = 5.0, -1.0
"""Of a subject against a complement: *dog, barks*."""
PHRASE = 4.0
"""Of a modifier, for a comparison or a prepositional phrase."""

POSSIBLE = {
    "VERB": ("complement", "subject"),
    "NOUN": ("modifier", "noun"),
    "ADJ": ("modifier",),
    "ADV": ("modifier",),
}


def _clues(texts: pl.Series, lang: str, role: str) -> tuple[Matrix, pl.DataFrame]:
    """What each text looks like, as numbers and as its `opening` and whether it could be in the `present`."""
    table, which = words.distinct(texts.rename("text").to_frame())
    table = words.shapes(table, lang).with_row_index("row").with_columns(lemma="head")
    found = words.find(
        table.with_columns(pos=pl.lit(words.ANY if role == "base" else words.EVEN)), wordnets.load(lang=lang)
    )
    tags = found.group_by("row", "pos", "match").agg(pl.col("weight").sum())
    infinitive = tags.filter(pos="VERB", match="exact")["row"].implode()
    tense = pl.col("head").str.contains(words.phrasing(lang)["present"]) & ~pl.col("row").is_in(infinitive)
    table = table.with_columns(present=tense)
    tag = pl.concat_str("pos", pl.col("match") == "related")
    parts = [tags.select("row", clue=tag, weight="weight"), tags.select("row", clue=lang + tag, weight=0.5)]
    if role == "collocate":
        head, language = pl.col("head"), pl.lit(lang)
        clues = [pl.col("opening"), language + "=" + head]
        clues += [language + "-" + head.str.tail(size) for size in (1, 2, 3, 4)]
        parts += [table.select("row", clue=clue, weight=1.0) for clue in clues]
    cells = pl.concat(parts)
    hashed = matrix(
        cells["row"], hashes(cells["clue"]) % COLUMNS[role], cells["weight"], (table.height, COLUMNS[role])
    )
    meaning = vectors.of_words(table)
    return sparse.hstack([hashed, Matrix(meaning)], format="csr")[which], table.select("opening", "present")[
        which
    ]


def _features(pairs: pl.DataFrame, lang: str, user: Floats) -> tuple[Matrix, pl.DataFrame]:
    base, _ = _clues(pairs["base"], lang, "base")
    collocate, look = _clues(pairs["collocate"], lang, "collocate")
    whole = np.stack(
        [np.ones_like(user), user, user * look["present"].to_numpy(), pairs["marker"].is_not_null()], axis=1
    )
    return sparse.hstack([base, collocate, Matrix(whole.astype(np.float32))], format="csr"), look


def fit(pairs: pl.DataFrame) -> Floats:
    """Logistic regression from the clues to the `family`: a column of weights for each."""
    from sklearn.linear_model import LogisticRegression

    pairs = pairs.sort("lang", maintain_order=True)
    parts = pairs.partition_by("lang")
    clues = sparse.vstack([_features(part, part["lang"][0], part["user"].to_numpy())[0] for part in parts])
    family = pairs["family"].replace_strict(list(FAMILIES), range(len(FAMILIES))).to_numpy()
    seen = np.unique(family)
    weights = np.zeros((clues.shape[1], len(FAMILIES)), np.float32)
    weights[-4] = -50  # the constant clue rules out the families that have no pairs
    weights[-4, seen] = 0
    if len(seen) > 1:
        importance = np.where(pairs["user"], USER_WEIGHT, 1)
        fitted = LogisticRegression(fit_intercept=False, tol=3e-4, max_iter=300).fit(
            clues, family, importance
        )
        weights[:, seen[-len(fitted.coef_) :]] = fitted.coef_.T
    return weights


def shares(pairs: pl.DataFrame, weights: Floats, *, user: bool) -> Floats:
    """How likely each family is for each pair, all of one language. None is, where the relation has none."""
    known = pairs.select((families.of_relation() == name).fill_null(False).alias(name) for name in FAMILIES)
    result = known.to_numpy().astype(np.float32)
    open_rows = pairs["relation"].is_null().arg_true().to_numpy()
    if len(open_rows):
        bare = pairs[open_rows]
        clues, look = _features(bare, bare["lang"][0], np.full(bare.height, user, np.float32))
        odds = clues @ weights
        modifier, complement, subject = (
            list(FAMILIES).index(name) for name in ("modifier", "complement", "subject")
        )
        verbal = np.logaddexp(odds[:, complement], odds[:, subject])
        odds[:, subject] += np.where(look["present"], PRESENT_TENSE, OTHER_FORM)
        odds[:, [complement, subject]] += (verbal - np.logaddexp(odds[:, complement], odds[:, subject]))[
            :, None
        ]
        odds[:, modifier] += PHRASE * look["opening"].is_in(["phrase", "comparison"]).to_numpy()
        for tag, possible in POSSIBLE.items():
            tagged = bare["collocate_pos"].eq_missing(tag).to_numpy()
            odds[tagged] -= [0 if name in possible else 20 for name in FAMILIES]
        result[open_rows] = softmax(odds, axis=1)
    return result
