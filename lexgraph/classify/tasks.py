"""Training and classifying, from file to file."""

from typing import Any

import polars as pl

from lexgraph import files, tables
from lexgraph import wordnet as wordnets
from lexgraph.classify import families, labelling, store
from lexgraph.classify import pairs as known
from lexgraph.classify.labelling import Predictor
from lexgraph.classify.model import Model
from lexgraph.classify.pairs import USER, Source
from lexgraph.errors import LexgraphError
from lexgraph.files import StrPath
from lexgraph.inventory import FREE, FUNCTIONS
from lexgraph.wordnet import Wordnet
from lexgraph.wordnet.codes import language_code

AnyWordnet = Wordnet | StrPath | None


def open_wordnet(wordnet: AnyWordnet, lang: str) -> Wordnet | None:
    return wordnet if wordnet is None or isinstance(wordnet, Wordnet) else wordnets.load(wordnet, lang=lang)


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
) -> pl.DataFrame:
    """Label a table of pairs, keeping its rows and other columns, and write it to `output` if one is named."""
    lang = language_code(lang)
    if output is not None:
        files.refuse_overwriting(
            output, [p for p in (pairs, model) if not isinstance(p, pl.DataFrame | None)]
        )
    rows, net = known.read(pairs, encoding=encoding), open_wordnet(wordnet, lang)
    predictor = labelling.load(lang, model, net)
    if predictor is None:
        built_in = ", ".join(store.default().pairs["lang"].unique().sort())
        raise LexgraphError(
            f"No model is built in for {lang!r}, only for {built_in}. Make one with `lexgraph train`."
        )
    labelled = labelling.label_with(predictor, rows, pairs, lang, net, best_guess, threshold)
    labelled = labelled.drop(tables.LINE, strict=False)
    if output is not None:
        tables.write_table(labelled, output)
    return labelled


def train(
    labelled: Source | None,
    output: StrPath,
    *,
    lang: str,
    method: str = "default",
    builtin: bool = True,
    wordnet: AnyWordnet = None,
    encoding: str | None = None,
) -> dict[str, Any]:
    """Fit a model to a table of `base`, `collocate` and `lf`, and to the built-in pairs unless told not to.

    Returns what the model file says about itself, with `warnings`.
    """
    lang = language_code(lang)
    if labelled is None and not builtin:
        raise LexgraphError("There is nothing to train on. Name a table of labelled pairs.")
    own = known.builtin().clear()
    if labelled is not None:
        files.refuse_overwriting(output, [] if isinstance(labelled, pl.DataFrame) else [labelled])
        own = known.labelled(labelled, lang, encoding=encoding)
    net = open_wordnet(wordnet, lang)
    everything = known.with_builtin(own, known.builtin()) if builtin else own
    if lang not in everything["lang"]:
        raise LexgraphError(f"No pairs are built in for {lang!r}. Name a table of labelled pairs.")
    header = save(fit(everything, method, lang, net), everything, output, method, [lang], net)
    return header | {"warnings": _warnings(own, net or wordnets.load(lang=lang))}


def fit(
    labelled: pl.DataFrame, method: str, lang: str, wordnet: Wordnet | None, **options: bool
) -> Predictor:
    from lexgraph.classify import methods

    estimator = methods.make(method, lang=lang, wordnet=wordnet, **options).fit_labelled(labelled)
    return (
        estimator.model_
        if isinstance(estimator, methods.DefaultClassifier)
        else methods.AsPredictor(estimator)
    )


def save(
    fitted: Predictor,
    labelled: pl.DataFrame,
    output: StrPath,
    method: str,
    languages: list[str],
    wordnet: Wordnet | None,
) -> dict[str, Any]:
    if isinstance(fitted, Model):
        settings, stored = fitted.settings, store.tables_of(fitted)
    else:
        labelled = labelled.filter(pl.col("lang").is_in(languages))
        settings, stored = {}, {"labelled": labelled}
    own = labelled["origin"].eq(USER).sum()
    graph = (wordnet or wordnets.load()).describe()
    header = {
        "method": method,
        "languages": languages,
        "labels": labelled["lf"].unique().sort().to_list(),
        "training_pairs": {"user": own, "built_in": labelled.height - own},
        "labelled_by": "the built-in pairs are model-labelled",
        "builtin_digest": known.builtin_digest() if own < labelled.height else None,
        "wordnet": f"{graph['id']}:{graph['version']}",
    }
    store.write(output, header | {"settings": settings}, stored)
    return header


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
        if not families.admits(lf, "", relation):
            found.append(f"{lf} cannot hold in {relation} ({count} rows), so that relation was passed over.")
    given = pl.concat(own[column].drop_nulls() for column in known.SENSES)
    if unknown := given.filter(wordnet.rows(given) < 0).unique().sort().to_list():
        found.append(
            f"{len(unknown)} senses are not in the wordnet and were passed over, such as {unknown[0]}."
        )
    return found
