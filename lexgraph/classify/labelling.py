"""Labelling a table of pairs with a model."""

import numpy as np
import polars as pl

from lexgraph import progress, schema
from lexgraph import wordnet as wordnets
from lexgraph.classify import families, senses, store
from lexgraph.classify.model import COUNTED_THRESHOLD, THRESHOLD, Prediction, Predictor
from lexgraph.classify.pairs import SENSES, WORDS, Source, read, standard
from lexgraph.errors import LexgraphError
from lexgraph.io.files import StrPath
from lexgraph.linguistics.inventory import FREE
from lexgraph.wordnet import Wordnet
from lexgraph.wordnet.codes import language_code

FREE_ODDS = 5
"""Of a corpus's pairs, so many are free for one that is not. `free` needs that much longer odds than a function."""

AT_ONCE = 150_000

COLUMNS = {name: dtype for name, dtype in schema.LABELS.items() if name != "lvc"}


def label(
    pairs: pl.DataFrame,
    *,
    lang: str,
    wordnet: Wordnet | None = None,
    model: StrPath | None = None,
    best_guess: bool = False,
    threshold: float | None = None,
) -> pl.DataFrame:
    """The same rows with `lf`, `kind`, `confidence`, `base_sense`, `collocate_sense` and `reason`.

    Only `base` and `collocate` are required. A `freq` column says that the pairs were counted in a
    corpus, where most are free. In a language that has no model, the new columns are null.
    """
    lang = language_code(lang)
    return label_with(store.load(lang, model, wordnet), pairs, pairs, lang, wordnet, best_guess, threshold)


def label_with(
    predictor: Predictor | None,
    table: pl.DataFrame,
    source: Source,
    lang: str,
    wordnet: Wordnet | None,
    best_guess: bool,
    threshold: float | None,
) -> pl.DataFrame:
    if threshold is not None and not 0 <= threshold <= 1:
        raise LexgraphError(f"The threshold is a confidence between 0 and 1, not {threshold}.")
    pairs = standard(read(table), source, lang).with_row_index("row").drop_nulls(WORDS)
    found, counted = schema.empty(COLUMNS | {"row": pl.UInt32}), "freq" in table
    if predictor and pairs.height:
        graph, parts = wordnet or wordnets.load(lang=lang), []
        with progress.task("Labelling", pairs.height) as advance:
            for part in pairs.iter_slices(AT_ONCE):
                parts.append(_label_part(predictor, part, graph, counted, best_guess, threshold))
                advance(part.height)
        found = pl.concat(parts)
        found = found.with_columns(senses.choose(found, graph, best_guess=best_guess))
    rows = pl.select(row=pl.int_range(table.height, dtype=pl.UInt32))
    return table.with_columns(
        schema.conform(rows.join(found, on="row", how="left", maintain_order="left"), COLUMNS)
    )


def _label_part(
    predictor: Predictor,
    pairs: pl.DataFrame,
    wordnet: Wordnet,
    counted: bool,
    best_guess: bool,
    threshold: float | None,
) -> pl.DataFrame:
    asked = pairs
    if best_guess:
        asked = pairs.with_columns(pl.when(pl.col("relation").is_in(families.BINDING)).then("relation"))
    prediction = predictor.predict(asked, counted=counted)
    labelled = pairs.hstack(decide(prediction, counted=counted, best_guess=best_guess, threshold=threshold))
    details = schema.conform(prediction.details, COLUMNS) if prediction.details is not None else None
    kind = (
        pl.when(pl.col("lf") != FREE)
        .then(pl.lit("function"))
        .when(pl.col("relation") == "proper_name")
        .then(pl.lit("name"))
        .when(pl.col("lf") == FREE)
        .then(None if details is None else details["kind"])
    )
    if details is not None:
        labelled = labelled.with_columns(
            pl.col(name).fill_null(
                pl.when(details[name].is_in(wordnet.sense_ids.implode())).then(details[name])
            )
            for name in SENSES
        )
    return labelled.with_columns(kind=kind, reason=prediction.explain(labelled["lf"]))


def decide(
    prediction: Prediction, *, counted: bool, best_guess: bool, threshold: float | None = None
) -> pl.DataFrame:
    """Each pair's `lf` and `confidence`. The first is null where no label is sure enough."""
    if threshold is None:
        threshold = COUNTED_THRESHOLD if counted else THRESHOLD
    odds = FREE_ODDS if counted else 1
    for_free = odds * threshold / (odds * threshold + 1 - threshold)
    chances = prediction.chances
    chosen = (chances[:, :-1] * prediction.favour if best_guess else chances).argmax(axis=1)
    confidence = chances[np.arange(len(chosen)), chosen].astype(np.float64).round(3)
    sure = best_guess | (confidence >= np.where(chosen == len(prediction.labels) - 1, for_free, threshold))
    best = pl.Series("lf", prediction.labels).gather(chosen)
    return pl.DataFrame({"lf": best.set(pl.Series(~sure), None), "confidence": confidence})
