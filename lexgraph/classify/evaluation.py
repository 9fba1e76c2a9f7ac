"""Measuring a classifier on labelled pairs."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import polars as pl
from sklearn.metrics import precision_recall_fscore_support
from sklearn.model_selection import GroupKFold

from lexgraph import inventory, progress
from lexgraph import wordnet as wordnets
from lexgraph.classify import labelling, methods, pairs, tasks, words
from lexgraph.classify.labelling import Predictor
from lexgraph.classify.pairs import WORDS, Source
from lexgraph.errors import LexgraphError
from lexgraph.files import StrPath
from lexgraph.inventory import FREE, FUNCTIONS
from lexgraph.wordnet import Wordnet
from lexgraph.wordnet.codes import language_code

REJECTED = "(none)"


@dataclass(frozen=True)
class Evaluation:
    predictions: pl.DataFrame
    """Each pair with its `lf`, the `predicted` one, the `published` one or null, the `confidence`, and
    whether it is `built_in` too."""
    per_label: pl.DataFrame
    summary: dict[str, Any]

    def confusion(self) -> pl.DataFrame:
        """A row for each true label, a column for each predicted one."""
        counts = self.predictions.group_by("lf", "predicted").len().sort("predicted")
        return counts.pivot("predicted", index="lf", values="len").fill_null(0).sort("lf")


def evaluate(
    labelled: Source | None = None,
    *,
    lang: str,
    method: str = "default",
    folds: int | None = None,
    builtin: bool = True,
    trained: bool = False,
    model: StrPath | None = None,
    labels: Sequence[str] | None = None,
    field: str | None = None,
    meanings: bool = False,
    one_against_rest: bool = False,
    wordnet: tasks.AnyWordnet = None,
    encoding: str | None = None,
) -> Evaluation:
    """Cross-validate a method on a table of labelled pairs, or on the language's built-in ones.

    No base is in two folds, unless the table's own `fold` column says so. With `trained` or a `model`,
    nothing is fitted: that model, or the built-in one, labels the whole table. `labels` keeps only
    some functions, `field` only the nouns of one lexicographer file, and `meanings` merges functions
    into Gelbukh and Kolesnikova's seven.
    """
    lang = language_code(lang)
    net = tasks.open_wordnet(wordnet, lang)
    table, others = select(labelled, lang, labels, field, meanings, net, encoding)
    accepted = []
    if trained := trained or model is not None:
        if meanings or one_against_rest or method != "default":
            raise LexgraphError("A trained model has its own method and labels. Leave out those options.")
        if not (fixed := labelling.load(lang, model, net)):
            raise LexgraphError(f"No model is built in for {lang!r}. Name one, or cross-validate.")
        parts = [predict(fixed, table, table, net)]
    else:
        table, parts = table.with_columns(fold=_folds(table, folds)), []
        with progress.task("Cross-validating", table.height) as advance:
            for test in table.partition_by("fold"):
                training = table.filter(pl.col("fold") != test["fold"][0])
                training = pairs.with_builtin(training, others) if builtin else training
                fitted = tasks.fit(training, method, lang, net, one_against_rest=one_against_rest)
                parts.append(predict(fitted, test, table, net))
                if one_against_rest:
                    accepted += _accepted(fitted, test)
                advance(test.height)
    key = pl.concat_str(words.spelling(pl.col(WORDS)), separator="\t")
    known = pairs.builtin().filter(lang=lang).select(key).to_series().implode()
    predictions = pl.concat(parts).with_columns(built_in=key.is_in(known) & (labelled is not None))
    per_label = scores(predictions["lf"], accepted or predictions["predicted"])
    summary: dict[str, Any] = {
        "pairs": table.height,
        "folds": None if trained else len(parts),
        **averages(per_label),
    }
    summary["accuracy"] = (predictions["lf"] == predictions["predicted"]).mean()
    if (unseen := predictions.filter(~pl.col("built_in"))).height and not one_against_rest:
        summary["not_built_in"] = {
            "pairs": unseen.height,
            **averages(scores(unseen["lf"], unseen["predicted"])),
        }
    # A model that has seen no free pair is too sure for this figure to say what users would get.
    if trained or FREE in table["lf"]:
        summary["published"] = published(predictions)
    return Evaluation(predictions, per_label, summary)


def select(
    labelled: Source | None,
    lang: str,
    labels: Sequence[str] | None,
    field: str | None,
    meanings: bool,
    wordnet: Wordnet | None,
    encoding: str | None,
) -> tuple[pl.DataFrame, pl.DataFrame]:
    """The pairs to measure on, and the other built-in pairs that have the same labels."""
    others = pairs.builtin()
    if labelled is None:
        table, others = others.filter(lang=lang), others.filter(pl.col("lang") != lang)
    else:
        table = pairs.labelled(labelled, lang, encoding=encoding)
    if labels:
        wanted = [inventory.normalise(label) or label for label in labels]
        if missing := [label for label in wanted if label not in table["lf"]]:
            raise LexgraphError(f"No pair is labelled {missing[0]}. Leave it out of the labels.")
        table = table.filter(pl.col("lf").is_in(wanted))
    if field:
        table = _in_field(table, field, wordnet or wordnets.load(lang=lang))
    if meanings:
        coarse = {name: lf.meaning for name, lf in FUNCTIONS.items()} | {FREE: None}
        table, others = (
            t.with_columns(pl.col("lf").replace(coarse)).drop_nulls("lf") for t in (table, others)
        )
    if table.is_empty():
        raise LexgraphError("No labelled pairs are left to measure on. Name a table, or keep more of it.")
    return table, others.filter(pl.col("lf").is_in(table["lf"].unique().implode()))


def _in_field(table: pl.DataFrame, field: str, wordnet: Wordnet) -> pl.DataFrame:
    fields = [name.removeprefix("noun.") for name in wordnet.lexfiles if name.startswith("noun.")]
    if (field := field.removeprefix("noun.")) not in fields:
        raise LexgraphError(f"The wordnet has no field {field!r}. Choose one of {', '.join(fields)}.")
    files = wordnet.lexfile_features(wordnet.sense_matrix(table["base"], "NOUN")).toarray()
    share = files[:, wordnet.lexfiles.index(f"noun.{field}")]
    return table.filter((share > 0) & (share >= files.max(axis=1)))


def _folds(table: pl.DataFrame, folds: int | None) -> pl.Series:
    if folds is None and not table["fold"].has_nulls() and table["fold"].n_unique() > 1:
        return table["fold"]
    bases = words.distinct(table.select(words.spelling(pl.col("base"))))[1]
    count = min(10, bases.max() + 1) if folds is None else folds
    if not 2 <= count <= bases.max() + 1:
        raise LexgraphError(
            f"{bases.max() + 1} bases cannot fill {count} folds. It takes two, with a base each."
        )
    fold = np.zeros(table.height, int)
    for number, (_, rows) in enumerate(GroupKFold(count).split(bases, groups=bases)):
        fold[rows] = number
    return pl.Series(fold).cast(pl.String)


def predict(
    predictor: Predictor, test: pl.DataFrame, table: pl.DataFrame, wordnet: Wordnet | None
) -> pl.DataFrame:
    parts = []
    for part in test.partition_by("origin"):
        counted = part["origin"][0] == pairs.CORPUS
        found = predictor.predict(part, counted=counted, wordnet=wordnet)
        sure = labelling.decide(found, best_guess=False, threshold=labelling.default_threshold(counted))
        best = labelling.decide(found, best_guess=FREE not in table["lf"], threshold=0)
        parts.append(
            part.select("relation", "base", "marker", "collocate", "origin", "fold", "lf").with_columns(
                predicted=pl.when(pl.Series(found.chances.sum(axis=1)) > 0)
                .then(best["lf"])
                .otherwise(pl.lit(REJECTED)),
                published=sure["lf"],
                confidence=best["confidence"],
            )
        )
    return pl.concat(parts)


def _accepted(fitted: Predictor, test: pl.DataFrame) -> list[list[str]]:
    assert isinstance(fitted, methods.AsPredictor)
    parts = test.partition_by("origin")
    return [list(fitted.estimator.classes_[row]) for part in parts for row in fitted.estimator.accepts(part)]


def scores(truth: pl.Series, predicted: pl.Series | list[list[str]]) -> pl.DataFrame:
    """Precision, recall and F1 of each label in `truth`, from one prediction or several for each pair."""
    names = truth.unique().sort().to_numpy()
    if isinstance(predicted, list):
        found = precision_recall_fscore_support(
            truth.to_numpy()[:, None] == names,
            np.array([np.isin(names, row) for row in predicted]),
            zero_division=0,
        )
    else:
        found = precision_recall_fscore_support(
            truth.to_numpy(), predicted.to_numpy(), labels=names, zero_division=0
        )
    columns = dict(zip(("precision", "recall", "f1", "pairs"), found, strict=True))
    return pl.DataFrame({"lf": names.tolist(), **columns}).with_columns(pl.col("pairs").cast(pl.Int64))


def averages(per_label: pl.DataFrame) -> dict[str, float]:
    f1, size = pl.col("f1"), pl.col("pairs")
    return per_label.select(macro_f1=f1.mean(), weighted_f1=(f1 * size).sum() / size.sum()).row(0, named=True)


def published(predictions: pl.DataFrame) -> dict[str, float | None]:
    """Of the functions given at the default threshold: how many are right, and how many pairs get one."""
    given, bound = pl.col("published").fill_null(FREE) != FREE, pl.col("lf") != FREE
    right = given & pl.col("published").eq_missing(pl.col("lf"))
    found = predictions.select(
        precision=right.filter(given).mean(),
        recall=right.filter(bound).mean(),
        coverage=given.filter(bound).mean(),
    )
    return found.row(0, named=True)
