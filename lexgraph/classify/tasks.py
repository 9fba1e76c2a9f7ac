"""Training and classifying, from file to file."""

from collections.abc import Mapping
from typing import Any

import polars as pl

from lexgraph import languages, schema
from lexgraph import wordnet as wordnets
from lexgraph.arguments import checked
from lexgraph.classify import builtin as built_in
from lexgraph.classify import families, labelling, store
from lexgraph.classify import pairs as known
from lexgraph.classify.model import Predictor
from lexgraph.classify.pairs import Source
from lexgraph.errors import LexgraphError
from lexgraph.io import tables
from lexgraph.io.files import StrPath
from lexgraph.linguistics.inventory import FREE, FUNCTIONS
from lexgraph.review import check_output
from lexgraph.wordnet import Wordnet

AnyWordnet = Wordnet | StrPath | None


def open_wordnet(wordnet: AnyWordnet, lang: str) -> Wordnet | None:
    return wordnet if wordnet is None or isinstance(wordnet, Wordnet) else wordnets.load(wordnet, lang=lang)


@checked
def classify_pairs(
    pairs: Source,
    output: StrPath | None = None,
    *,
    lang: str,
    model: StrPath | None = None,
    wordnet: AnyWordnet = None,
    best_guess: bool = False,
    threshold: float | None = None,
    encoding: str | None = None,
    overwrite: bool = False,
) -> pl.DataFrame:
    """Label a table of pairs, keeping its rows and other columns, and write it to `output` if one is named."""
    lang = languages.code(lang)
    check_output(output, pairs, model, wordnet, overwrite=overwrite)
    rows, net = known.read(pairs, encoding=encoding), open_wordnet(wordnet, lang)
    predictor = store.load(lang, model, net)
    if predictor is None:
        codes = ", ".join(built_in.languages())
        raise LexgraphError(
            f"No model is built in for {lang!r}, only for {codes}. Make one with `lexgraph train`."
        )
    labelled = labelling.label_with(predictor, rows, pairs, lang, net, best_guess, threshold)
    graph = net or wordnets.load(lang=lang)
    glosses = {f"{name}_gloss": graph.in_words(labelled[name]) for name in known.SENSES}
    labelled = labelled.drop(tables.LINE, strict=False).with_columns(**glosses)
    if output is not None:
        tables.write_table(labelled, output)
    return labelled


@checked
def train(
    labelled: Source | None,
    output: StrPath,
    *,
    lang: str,
    method: str = "default",
    builtin: bool = True,
    wordnet: AnyWordnet = None,
    encoding: str | None = None,
    overwrite: bool = False,
) -> dict[str, Any]:
    """Fit a model to a table of `base`, `collocate` and `lf`, and to the built-in pairs unless told not to.

    Returns what the model file says about itself, with `warnings`.
    """
    lang = languages.code(lang)
    if labelled is None and not builtin:
        raise LexgraphError("There is nothing to train on. Name a table of labelled pairs.")
    check_output(output, labelled, wordnet, overwrite=overwrite)
    own = (
        schema.empty(known.LABELLED)
        if labelled is None
        else known.labelled(labelled, lang, encoding=encoding)
    )
    net = open_wordnet(wordnet, lang)
    if own.is_empty() and lang not in built_in.languages():
        raise LexgraphError(f"No pairs are built in for {lang!r}. Name a table of labelled pairs.")
    header = store.save(fit(own, method, lang, net, builtin=builtin), output, method, lang, net)
    return header | {"warnings": _warnings(own, net or wordnets.load(lang=lang))}


def fit(
    labelled: pl.DataFrame,
    method: str,
    lang: str,
    wordnet: Wordnet | None,
    *,
    builtin: bool = False,
    inherited: Mapping[str, str] | None = None,
    one_against_rest: bool = False,
) -> Predictor:
    from lexgraph.classify import methods

    estimator = methods.make(
        method, lang=lang, wordnet=wordnet, builtin=builtin, one_against_rest=one_against_rest
    )
    estimator.fit_labelled(labelled, inherited)
    return (
        estimator.model_
        if isinstance(estimator, methods.DefaultClassifier)
        else methods.AsPredictor(estimator)
    )


def _warnings(own: pl.DataFrame, wordnet: Wordnet) -> list[str]:
    found = []
    if new := sorted(set(own["lf"]) - {*FUNCTIONS, FREE}):
        found.append(
            f"These labels are not in the inventory, and were learned as your own: {', '.join(new)}."
        )
    placed = (
        own.drop_nulls("relation")
        .filter(pl.col("lf") != FREE)
        .group_by("lf", "relation")
        .len()
        .sort(pl.all())
    )
    for lf, relation, count in placed.rows():
        if not families.admits(lf, relation):
            found.append(f"{lf} cannot hold in {relation} ({count} rows), so that relation was passed over.")
    given = pl.concat(own[column].drop_nulls() for column in known.SENSES)
    if unknown := given.filter(wordnet.rows(given) < 0).unique().sort().to_list():
        found.append(
            f"{len(unknown)} senses are not in the wordnet and were passed over, such as {unknown[0]}."
        )
    return found
