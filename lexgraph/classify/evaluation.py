"""Measuring a classifier on labelled pairs."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
import polars as pl
from sklearn.metrics import precision_recall_fscore_support

from lexgraph import languages
from lexgraph import wordnet as wordnets
from lexgraph.arguments import checked
from lexgraph.classify import builtin as built_in
from lexgraph.classify import features, labelling, listing, methods, pairs, store, tasks, words
from lexgraph.classify.folds import by_group, cross_validate
from lexgraph.classify.model import Model, Predictor, builtin_neighbours
from lexgraph.classify.neighbours import Neighbours
from lexgraph.classify.pairs import Source
from lexgraph.errors import LexgraphError
from lexgraph.io.files import StrPath
from lexgraph.linguistics import inventory
from lexgraph.linguistics.inventory import FREE, FUNCTIONS
from lexgraph.wordnet import Wordnet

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


@checked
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
    """Cross-validate a method on a table of labelled pairs, or on the built-in ones that the network has not seen.

    No base is in two folds, unless the table's own `fold` column says so. With `trained` or a `model`,
    nothing is fitted: that model, or the built-in one, labels the whole table. `labels` keeps only
    some functions, `field` only the nouns of one lexicographer file, and `meanings` merges functions
    into Gelbukh and Kolesnikova's seven.
    """
    lang = languages.code(lang)
    net = tasks.open_wordnet(wordnet, lang)
    trained = trained or (labelled is None and builtin and method == "default" and not (meanings or folds))
    table, inherited = select(labelled, lang, labels, field, meanings, net, encoding)
    accepted = []
    if trained := trained or model is not None:
        if meanings or one_against_rest or method != "default":
            raise LexgraphError("A trained model has its own method and labels. Leave out those options.")
        if not (fixed := store.load(lang, model, net)):
            raise LexgraphError(f"No model is built in for {lang!r}. Name one, or cross-validate.")
        parts = [predict(_unaware(fixed, lang) if labelled is None else fixed, table, table)]
    else:
        table, parts = table.with_columns(fold=_folds(table, folds)), []
        fit = partial(
            tasks.fit,
            method=method,
            lang=lang,
            wordnet=net,
            builtin=builtin and labelled is not None,
            inherited=inherited,
            one_against_rest=one_against_rest,
        )
        for fitted, rows in cross_validate(table["fold"].to_numpy(), lambda rows: fit(table[rows])):
            parts.append(predict(fitted, table[rows], table))
            if one_against_rest:
                accepted += _accepted(fitted, table[rows])
    predictions = pl.concat(parts)
    predictions = predictions.with_columns(built_in=_is_listed(predictions, lang) & (labelled is not None))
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


def _unaware(fitted: Predictor, lang: str) -> Predictor:
    """The same model, with the pairs that it is measured on taken from its list and its voters."""
    if isinstance(fitted, Model) and fitted.neighbours:
        known = built_in.pairs(lang)
        fitted.neighbours = Neighbours.of(known.filter(~built_in.held_out(known)), lang)
    return fitted


def _is_listed(table: pl.DataFrame, lang: str) -> pl.Series:
    listed = pl.repeat(False, table.height, eager=True)
    if neighbours := builtin_neighbours(lang):
        asked = features.describe(pairs.standard(table, table, lang), lang)
        listed.scatter(listing.find(asked, neighbours.keys_of(asked), neighbours)["row"], True)
    return listed


def select(
    labelled: Source | None,
    lang: str,
    labels: Sequence[str] | None,
    field: str | None,
    meanings: bool,
    wordnet: Wordnet | None,
    encoding: str | None,
) -> tuple[pl.DataFrame, dict[str, str]]:
    """The pairs to measure on, and each built-in label that stands for one of theirs."""
    names: dict[str, str | None] = {name: name for name in (*FUNCTIONS, FREE)}
    if labelled is None:
        table = built_in.pairs(lang).filter(built_in.held_out(built_in.pairs(lang)))
        table = table.with_columns(pl.lit(None, pl.String).alias(name) for name in pairs.SENSES)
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
        names = {name: lf.meaning for name, lf in FUNCTIONS.items()} | {FREE: None}
        table = table.with_columns(pl.col("lf").replace(names)).drop_nulls("lf")
    if table.is_empty():
        raise LexgraphError("No labelled pairs are left to measure on. Name a table, or keep more of it.")
    return table, {name: label for name, label in names.items() if label and label in table["lf"]}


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
    return pl.Series(by_group(bases, folds, "bases")).cast(pl.String)


def predict(predictor: Predictor, test: pl.DataFrame, table: pl.DataFrame) -> pl.DataFrame:
    parts = []
    for part in test.partition_by("origin"):
        counted = part["origin"][0] == pairs.CORPUS
        found = predictor.predict(part, counted=counted)
        sure = labelling.decide(found, counted=counted, best_guess=False)
        best = labelling.decide(found, counted=counted, best_guess=FREE not in table["lf"], threshold=0)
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
