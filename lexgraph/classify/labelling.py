"""Labelling a table of pairs with a stored model."""

import hashlib
from pathlib import Path
from typing import Any, Protocol

import numpy as np
import polars as pl

from lexgraph import schema
from lexgraph import wordnet as wordnets
from lexgraph.classify import families, senses, store
from lexgraph.classify.model import Explain, Prediction
from lexgraph.classify.pairs import WORDS, Source, read, standard
from lexgraph.errors import LexgraphError, in_file
from lexgraph.files import StrPath
from lexgraph.inventory import FREE
from lexgraph.wordnet import Wordnet
from lexgraph.wordnet.codes import language_code

THRESHOLD, COUNTED_THRESHOLD = 0.75, 0.6
"""The confidence that a label needs in order to be published: in a list of collocations, and in a corpus."""

COLUMNS = {name: dtype for name, dtype in schema.LABELS.items() if name != "lvc"}


class Predictor(Protocol):
    def predict(
        self, pairs: pl.DataFrame, *, counted: bool, wordnet: Wordnet | None = None, explain: Explain = None
    ) -> Prediction: ...


def label(
    pairs: pl.DataFrame,
    *,
    lang: str,
    wordnet: Wordnet | None = None,
    model: StrPath | None = None,
    best_guess: bool = False,
    threshold: float | None = None,
) -> pl.DataFrame:
    """The same rows with `lf`, `confidence`, `base_sense`, `collocate_sense` and `reason`.

    Only `base` and `collocate` are required. A `freq` column says that the pairs were counted in a
    corpus, where most are free. In a language that has no model, the new columns are null.
    """
    lang = language_code(lang)
    return label_with(load(lang, model, wordnet), pairs, pairs, lang, wordnet, best_guess, threshold)


def label_with(
    predictor: Predictor | None,
    table: pl.DataFrame,
    source: Source,
    lang: str,
    wordnet: Wordnet | None,
    best_guess: bool,
    threshold: float | None,
) -> pl.DataFrame:
    counted = "freq" in table
    threshold = default_threshold(counted) if threshold is None else threshold
    if not 0 <= threshold <= 1:
        raise LexgraphError(f"The threshold is a confidence between 0 and 1, not {threshold}.")
    pairs = standard(read(table), source, lang).with_row_index("row").drop_nulls(WORDS)
    found = schema.empty(COLUMNS | {"row": pl.UInt32})
    if predictor and pairs.height:
        asked = pairs
        if best_guess:
            asked = pairs.with_columns(pl.when(families.of_relation().is_not_null()).then("relation"))
        prediction = predictor.predict(
            asked, counted=counted, wordnet=wordnet, explain="best guess" if best_guess else threshold
        )
        labels = decide(prediction, best_guess=best_guess, threshold=threshold)
        chosen = senses.choose(
            pairs.with_columns(labels["lf"]), wordnet or wordnets.load(lang=lang), store.default()
        )
        found = labels.hstack(chosen).with_columns(pairs["row"])
    rows = pl.select(row=pl.int_range(table.height, dtype=pl.UInt32))
    return table.with_columns(
        schema.conform(rows.join(found, on="row", how="left", maintain_order="left"), COLUMNS)
    )


def default_threshold(counted: bool) -> float:
    return COUNTED_THRESHOLD if counted else THRESHOLD


def decide(prediction: Prediction, *, best_guess: bool, threshold: float) -> pl.DataFrame:
    """Each pair's `lf`, `confidence` and `reason`. The first is null where no label is sure enough."""
    chances = prediction.chances
    chosen = (chances[:, :-1] * prediction.favour if best_guess else chances).argmax(axis=1)
    confidence = chances[np.arange(len(chosen)), chosen].astype(np.float64).round(3)
    best = pl.lit(pl.Series(prediction.labels).gather(chosen))
    return (
        pl.DataFrame({"confidence": confidence, "row": np.arange(len(chances))})
        .with_columns(lf=pl.when((pl.col("confidence") >= threshold) | best_guess).then(best))
        .join(
            prediction.reasons.filter(pl.col("lf") != FREE),
            on=["row", "lf"],
            how="left",
            maintain_order="left",
        )
        .select("lf", "confidence", "reason")
    )


def load(lang: str, path: StrPath | None, wordnet: Wordnet | None = None) -> Predictor | None:
    """A user's model, else the built-in one, else None for a language that has none."""
    if path is None:
        return store.default() if lang in store.default().pairs["lang"] else None
    header, tables = store.read(path)
    try:
        _check_language(path, header, lang)
        if "words" in tables:
            return store.model_of(header, tables)
        from lexgraph.classify import methods

        return methods.refit(header, tables["labelled"], wordnet)
    except store.UNREADABLE as error:
        raise store.not_a_model(path) from error


def _check_language(path: StrPath, header: dict[str, Any], lang: str) -> None:
    if lang not in header["languages"]:
        problem = f"this model is for {', '.join(header['languages'])}, not {lang}."
        raise in_file(path, None, f"{problem} Give that language, or another model.")


def describe_model(lang: str, model: StrPath | None = None) -> dict[str, Any]:
    """Where a model comes from, ready for JSON. `method` is None for a language that has no model."""
    lang = language_code(lang)
    path = Path(model or store.DEFAULT)
    header = store.read(path)[0]
    if model is None and lang not in header["languages"]:
        return {"name": None, "method": None, "language": lang}
    _check_language(path, header, lang)
    return {
        "name": "built-in" if model is None else path.name,
        "language": lang,
        "sha256": hashlib.sha256(path.read_bytes()).hexdigest(),
        "threshold": COUNTED_THRESHOLD,
        **{
            key: header.get(key) for key in ("method", "features", "wordnet", "training_pairs", "labelled_by")
        },
    }
