"""Saving and opening a model of lexical functions. It holds its training pairs, so any release can refit it."""

import hashlib
from pathlib import Path
from typing import Any

import numpy as np
import polars as pl

from lexgraph import __version__, languages
from lexgraph import wordnet as wordnets
from lexgraph.classify import archive, builtin, network
from lexgraph.classify.adaptation import Adaptation
from lexgraph.classify.model import COUNTED_THRESHOLD, Model, Predictor
from lexgraph.classify.pairs import USER
from lexgraph.io.files import StrPath
from lexgraph.wordnet import Wordnet

OUR_METHODS = ("default", "neural")
LABELLED_BY = "the built-in pairs are model-labelled"


def save(fitted: Predictor, path: StrPath, method: str, lang: str, wordnet: Wordnet | None) -> dict[str, Any]:
    """Write a model, and return what it says about itself."""
    from lexgraph.classify.methods import AsPredictor

    settings: dict[str, Any] = {}
    if isinstance(fitted, Model):
        tables, labels = {"labelled": fitted.own}, fitted.labels
        built_in = network.load().training_pairs if fitted.inherited else 0
        if adaptation := fitted.adaptation:
            tables["adaptation"] = pl.DataFrame(
                {"pair": adaptation.landmarks, "coefficients": adaptation.coefficients}
            )
            settings = {
                "among": adaptation.among,
                "bound": adaptation.bound,
                "fits": _foundation(wordnet, lang),
            }
    else:
        assert isinstance(fitted, AsPredictor)
        tables, labels = {"labelled": fitted.estimator.labelled_}, list(fitted.estimator.classes_)
        built_in = int((fitted.estimator.labelled_["origin"] != USER).sum())
    header = {
        "method": method,
        "languages": [lang],
        "labels": sorted(labels),
        "training_pairs": {"user": (tables["labelled"]["origin"] == USER).sum(), "built_in": built_in},
        "labelled_by": LABELLED_BY,
        "wordnet": _name(wordnet, lang),
    }
    archive.write(path, archive.FUNCTIONS, header | {"settings": settings}, tables)
    return header


def load(lang: str, path: StrPath | None, wordnet: Wordnet | None = None) -> Predictor | None:
    """A user's model, else the built-in one, else None for a language that has none."""
    if path is None:
        return Model(lang, wordnet=wordnet) if lang in builtin.languages() else None
    with archive.reading(path, archive.FUNCTIONS, lang) as (header, tables):
        if header["method"] not in OUR_METHODS:
            from lexgraph.classify import methods

            estimator = methods.make(header["method"], lang=lang, wordnet=wordnet)
            return methods.AsPredictor(estimator.fit_labelled(tables["labelled"]))
        settings, adaptation = header["settings"], None
        if settings.get("fits") == _foundation(wordnet, lang):
            landmarks, coefficients = (column.to_numpy() for column in tables["adaptation"])
            adaptation = Adaptation(
                landmarks, coefficients.astype(np.float32), settings["among"], settings["bound"]
            )
        return Model(
            lang,
            tables["labelled"],
            inherited=None if header["training_pairs"]["built_in"] else {},
            wordnet=wordnet,
            neural=header["method"] == "neural",
            adaptation=adaptation,
        )


def _foundation(wordnet: Wordnet | None, lang: str) -> str:
    """What stored coefficients depend on. Where any of it has changed, they are fitted again."""
    return " ".join((__version__, network.sha256()[:16], builtin.digest(), _name(wordnet, lang)))


def _name(wordnet: Wordnet | None, lang: str) -> str:
    return "{id}:{version}".format_map((wordnet or wordnets.load(lang=lang)).describe())


def describe_model(lang: str, model: StrPath | None = None) -> dict[str, Any]:
    """Where a model comes from, ready for JSON. `method` is None for a language that has no model."""
    lang = languages.code(lang)
    if model is None and lang not in builtin.languages():
        return {"name": None, "method": None, "language": lang}
    if model is None:
        pairs = {"user": 0, "built_in": network.load().training_pairs}
        header = {
            "method": "default",
            "wordnet": _name(None, "en"),
            "training_pairs": pairs,
            "labelled_by": LABELLED_BY,
        }
    else:
        with archive.reading(model, archive.FUNCTIONS, lang) as opened:
            header = opened.header
    return {
        "name": "built-in" if model is None else Path(model).name,
        "language": lang,
        "sha256": network.sha256() if model is None else hashlib.sha256(Path(model).read_bytes()).hexdigest(),
        "threshold": COUNTED_THRESHOLD,
        **{key: header.get(key) for key in ("method", "wordnet", "training_pairs", "labelled_by")},
    }
