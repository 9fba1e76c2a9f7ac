"""Measuring light verb detection: on instances, as PARSEME does, or on types, as the paper does."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import polars as pl

from lexgraph.arguments import checked
from lexgraph.classify.folds import FOLDS, by_group, cross_validate
from lexgraph.classify.lightverbs import candidates, detector, stoyanova
from lexgraph.classify.lightverbs.detector import Detector
from lexgraph.classify.lightverbs.knowledge import TYPE
from lexgraph.classify.lightverbs.stoyanova import PAIR
from lexgraph.classify.lightverbs.training import Annotated, Examples, is_table, read_types
from lexgraph.corpus import CorpusSource
from lexgraph.errors import LexgraphError
from lexgraph.io.files import StrPath
from lexgraph.linguistics.coded import Mask, Rows
from lexgraph.wordnet import Wordnet

DRAWS = 5


@checked
def evaluate(
    corpus: CorpusSource,
    *,
    lang: str | None = None,
    method: str | None = None,
    folds: int | None = None,
    trained: bool = False,
    model: StrPath | None = None,
    balanced: bool = False,
    wordnet: Wordnet | StrPath | None = None,
    min_freq: int | None = None,
    encoding: str | None = None,
) -> dict[str, Any]:
    """Cross-validate a method on .cupt files, by sentence, or on a table of labelled pairs, by type.

    With `trained` or a `model`, nothing is fitted: that model, or the built-in knowledge, judges everything.
    An instance is right if exactly its words are marked, whatever its category. `balanced` scores the
    types of .cupt files instead: the constructions among the paper's candidates, and as many other pairs,
    as a mean over several draws.
    """
    method, folds = detector.method_named(method), FOLDS if folds is None else folds
    if folds < 2:
        raise LexgraphError("Cross-validation needs two folds or more.")
    annotated, warnings = None, []
    scores: dict[str, Any]
    if is_table(corpus):
        types, labels, lang = read_types(corpus, lang, encoding)
    else:
        annotated = Annotated.read(corpus, lang, encoding)
        lang, warnings = annotated.text.lang, annotated.warnings
    fixed = Detector.load(model, lang) if trained or model else None
    method, net = fixed.method if fixed else method, detector.open_wordnet(wordnet, lang)

    if annotated and not balanced:
        examples = annotated.examples(method, net, min_freq)
        # Runs of sentences, so that a document's repeated phrases are seldom on both sides.
        fold = examples.cases.table["sentence"].to_numpy() * folds // len(annotated.text.trees.starts)
        nobody = annotated.text.trees.nobody
        found = pl.concat(
            fitted.instances(examples.cases.take(rows), nobody)
            for fitted, rows in _folds(examples, fold, fixed, method, lang)
        )
        right = found.join(annotated.gold, on="rows", how="semi").height
        scores = {
            "unit": "instances",
            **_scores(right, found.height, annotated.gold.height + annotated.unreadable),
        }
    else:
        if annotated:
            types, labels = corpus_types(annotated, min_freq)
        examples = Examples(detector.describe_types(types, method, lang, net), labels)
        distinct = types.select(pl.struct(TYPE).rank("dense")).to_series().to_numpy()
        random, outcomes = np.random.default_rng(0), []
        for rows in _draws(labels["lvc"].to_numpy(), random) if balanced else [np.arange(types.height)]:
            drawn, count = examples.take(rows), min(folds, len(np.unique(distinct[rows])))
            fold = (
                rows
                if fixed
                else by_group(random.permutation(types.height + 1)[distinct[rows]], count, "pairs")
            )
            outcomes.append(_of_types(drawn, _folds(drawn, fold, fixed, method, lang)))
        scores = {"unit": "types", **pl.DataFrame(outcomes).mean().row(0, named=True)}
        scores |= {name: round(scores[name]) for name in ("gold", "found", "right")}
    return {"method": method, "lang": lang, "folds": None if fixed else folds, **scores, "warnings": warnings}


def corpus_types(annotated: Annotated, min_freq: int | None = None) -> tuple[pl.DataFrame, pl.DataFrame]:
    """The paper's candidate types, and their labels: a construction is one that is marked at least once."""
    found = stoyanova.candidates(annotated.text)
    flags = annotated.labels(found).hstack(found.select(PAIR)).group_by(PAIR).max()
    types = stoyanova.analyse([annotated.text], min_freq).join(flags, on=PAIR, maintain_order="left")
    # As in a build's table, the default method knows how the parse ties a pair, if it does.
    parsed = candidates.find(annotated.text).sort("context", descending=True, maintain_order=True)
    types = types.join(
        parsed.group_by(PAIR).agg(pl.col("link", "context").first()),
        on=PAIR,
        how="left",
        maintain_order="left",
    ).with_columns(
        pl.col("link").fill_null("none"), pl.col("context").fill_null(min(candidates.LINKS.values()))
    )
    names = flags.drop(PAIR).columns
    return types.drop(names), types.select(names)


def _draws(truth: Mask, random: np.random.Generator) -> list[Rows]:
    """All the constructions and as many other pairs, several times over."""
    positive, negative = np.flatnonzero(truth), np.flatnonzero(~truth)
    return [np.append(positive, random.permutation(negative)[: len(positive)]) for _ in range(DRAWS)]


def _folds(
    examples: Examples, fold: Rows, fixed: Detector | None, method: str, lang: str
) -> Iterator[tuple[Detector, Rows]]:
    """Each fold's rows, with a detector that has not seen them."""
    if fixed:
        return iter([(fixed, np.arange(len(fold)))])
    return cross_validate(fold, lambda rows: examples.take(rows).fit(method, lang))


def _of_types(examples: Examples, folds: Iterator[tuple[Detector, Rows]]) -> dict[str, float]:
    from sklearn.metrics import average_precision_score

    truth = examples.labels["lvc"].to_numpy()
    chances, accepted = np.zeros(len(truth)), np.zeros(len(truth), bool)
    for fitted, rows in folds:
        chances[rows] = fitted.chances(examples.cases.take(rows))
        accepted[rows] = chances[rows] > fitted.scorer.threshold
    scores = _scores(int((accepted & truth).sum()), int(accepted.sum()), int(truth.sum()))
    return scores | {
        "average_precision": float(average_precision_score(truth, chances)) if truth.any() else 0.0
    }


def _scores(right: int, found: int, gold: int) -> dict[str, float]:
    return {
        "gold": gold,
        "found": found,
        "right": right,
        "precision": right / max(found, 1),
        "recall": right / max(gold, 1),
        "f1": 2 * right / max(found + gold, 1),
    }
