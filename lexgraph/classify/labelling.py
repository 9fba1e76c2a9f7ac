"""Labelling a table of pairs with a model."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import NamedTuple

import numpy as np
import polars as pl
from threadpoolctl import threadpool_limits

from lexgraph import languages, progress, schema
from lexgraph import wordnet as wordnets
from lexgraph.classify import families, store
from lexgraph.classify.lightverbs import knowledge, nouns
from lexgraph.classify.model import (
    COUNTED_THRESHOLD,
    DETAILS,
    THRESHOLD,
    Prediction,
    Predictor,
    builtin_neighbours,
)
from lexgraph.classify.pairs import SENSES, WORDS, Source, read, standard
from lexgraph.classify.senses import choice, grouping, partners, readings
from lexgraph.errors import LexgraphError
from lexgraph.io.files import StrPath
from lexgraph.lexicon import groups
from lexgraph.linguistics.inventory import FREE
from lexgraph.wordnet import Wordnet

FREE_ODDS = 5
"""Of a corpus's pairs, so many are free for one that is not. `free` needs that much longer odds than a function."""

AT_ONCE = 150_000

SENTENCES = 3
"""So many of a pair's examples help to choose its senses."""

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
    lang = languages.code(lang)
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
    found = schema.empty(COLUMNS | {"row": pl.UInt32})
    if predictor and pairs.height:
        settings = _Settings(wordnet or wordnets.load(lang=lang), "freq" in table, best_guess, threshold)
        found, _ = _understood(predictor, pairs, settings)
    rows = pl.select(row=pl.int_range(table.height, dtype=pl.UInt32))
    return table.with_columns(
        schema.conform(rows.join(found, on="row", how="left", maintain_order="left"), COLUMNS)
    )


def load_knowledge(lang: str) -> None:
    """Load now what labelling a corpus will need. The first time after installing, that takes seconds."""
    builtin_neighbours(lang), readings.listed_groups(lang), partners.of_groups(lang), partners.of_senses()
    nouns.listed_concepts(), knowledge.labelled(lang), wordnets.load(lang=lang).index


class Understood(NamedTuple):
    collocations: pl.DataFrame
    groups: pl.DataFrame
    examples: pl.DataFrame


def label_corpus(
    table: pl.DataFrame,
    examples: pl.DataFrame,
    *,
    wordnet: Wordnet,
    lang: str,
    model: StrPath | None = None,
    counted: bool = True,
) -> Understood:
    """Give a lexicon's collocations their labels, senses and sense groups. Of `counted` ones, most are free."""
    predictor, settings = store.load(lang, model, wordnet), _Settings(wordnet, counted)
    pairs = standard(table, table, lang)
    found, weighed = _understood(predictor, pairs, settings, sentences(table["id"], examples))
    listing = schema.conform(found, DETAILS).drop("kind")
    sides, described = grouping.divide(table.with_columns(listing), weighed, wordnet)
    found = found.with_row_index("pair")
    if predictor and (moved := _in_another_group(pairs, found, sides)).height:
        again = _labelled(predictor, moved, settings).drop(SENSES)
        found = found.update(again, on="pair", include_nulls=True)
    for role, column in groups.COLUMNS.items():
        own = found.select("pair").join(sides.filter(role=role), on="pair", how="left", maintain_order="left")
        sense = found[f"{role}_sense"]
        found = found.with_columns(
            own["id"].alias(column), pl.when(own["senses"].list.contains(sense)).then(sense)
        )
    table = table.with_columns(schema.conform(found, COLUMNS | dict(schema.PLACEMENT)))
    return Understood(table, described, _by_sense(examples, table, described, weighed["base"]))


def _by_sense(
    examples: pl.DataFrame, table: pl.DataFrame, described: pl.DataFrame, base: choice.Weighed
) -> pl.DataFrame:
    """Where the base has several groups, the examples that show another sense than the pair's go last."""
    divided = described.filter(pl.len().over("lemma", "pos") > 1).select("senses", sense_group="id")
    placed = table.select("id", "sense_group").with_row_index("pair").join(divided, on="sense_group")
    rivals = (
        examples.with_row_index().filter(pl.len().over("id") > 1).join(placed, on="id", maintain_order="left")
    )
    if rivals.is_empty():
        return examples
    doubted = rivals["index"].filter(grouping.misleading(rivals, table, base))
    order = pl.int_range(pl.len()).is_in(doubted.implode()) * (pl.max("rank") + 1) + pl.col("rank")
    ranked = examples.with_columns(order=order)
    rank = pl.col("order").rank("ordinal").over("id") - 1 + pl.min("rank").over("id")
    return ranked.with_columns(rank=rank.cast(examples["rank"].dtype)).drop("order").sort("id", "rank")


def _in_another_group(pairs: pl.DataFrame, found: pl.DataFrame, sides: pl.DataFrame) -> pl.DataFrame:
    """The listed pairs that this corpus uses in another sense group than gave their label, with that group's sense."""
    listed = (
        found.select("pair", "listed_group", role="listed_role").join(sides, on=["pair", "role"]).sort("pair")
    )
    moved = listed.filter(
        pl.col("listed_group").is_not_null(), pl.col("group_id").ne_missing(pl.col("listed_group"))
    )
    senses = {f"{role}_sense": pl.when(role=role).then(pl.col("senses").list.first()) for role in WORDS}
    return pairs[moved["pair"]].with_columns(moved.select("pair", **senses))


def sentences(ids: pl.Series, examples: pl.DataFrame) -> pl.Series:
    """For each collocation, its first examples as one text."""
    first = examples.sort("rank").group_by("id").agg(pl.col("text").head(SENTENCES).str.join(" "))
    return ids.to_frame("id").join(first, on="id", how="left", maintain_order="left")["text"]


class _Settings(NamedTuple):
    wordnet: Wordnet
    counted: bool
    best_guess: bool = False
    threshold: float | None = None


def _understood(
    predictor: Predictor | None, pairs: pl.DataFrame, settings: _Settings, texts: pl.Series | None = None
) -> tuple[pl.DataFrame, dict[str, choice.Weighed]]:
    """The pairs with their labels and senses. A pair without a relation needs its label first, to show its shape."""
    unlabelled = pairs.with_columns(lf=pl.lit(None, pl.String))
    weigh = partial(choice.weigh, wordnet=settings.wordnet, counted=settings.counted, sentences=texts)
    with threadpool_limits(1, "blas"), ThreadPoolExecutor(1) as beside:
        early = None if pairs["relation"].has_nulls() else beside.submit(weigh, unlabelled)
        found = _labelled(predictor, pairs, settings) if predictor else unlabelled
        weighed = early.result() if early else weigh(found)
    senses = choice.choose(found, weighed, settings.wordnet, best_guess=settings.best_guess)
    return found.with_columns(senses), weighed


def _labelled(predictor: Predictor, pairs: pl.DataFrame, settings: _Settings) -> pl.DataFrame:
    parts = []
    with progress.task("Labelling", pairs.height) as advance:
        for part in pairs.iter_slices(AT_ONCE):
            parts.append(_label_part(predictor, part, settings))
            advance(part.height)
    return pl.concat(parts)


def _label_part(predictor: Predictor, pairs: pl.DataFrame, settings: _Settings) -> pl.DataFrame:
    _, counted, best_guess, threshold = settings
    asked = pairs
    if best_guess:
        asked = pairs.with_columns(pl.when(pl.col("relation").is_in(families.BINDING)).then("relation"))
    prediction = predictor.predict(asked, counted=counted)
    labelled = pairs.hstack(decide(prediction, counted=counted, best_guess=best_guess, threshold=threshold))
    details = schema.conform(
        pairs.select("lang") if prediction.details is None else prediction.details, DETAILS
    )
    kind = (
        pl.when(pl.col("lf") != FREE)
        .then(pl.lit("function"))
        .when(pl.col("relation") == "proper_name")
        .then(pl.lit("name"))
        .when(pl.col("lf") == FREE)
        .then(details["kind"])
    )
    return labelled.with_columns(*details.drop("kind"), kind=kind, reason=prediction.explain(labelled["lf"]))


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
