"""Measure the classifiers and rewrite the tables of docs/labels.md: python -m scripts.label_tables [TABLE...]

Needs the reference data (LEXGRAPH_SHARED), NLTK's `semcor` data and the `neural` extra.
"""

import os
import re
import sys
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

import polars as pl

from lexgraph import classify
from lexgraph.classify import evaluation, fitting, labelling, pairs
from scripts import semcor

ROOT = Path(__file__).parents[1]
GOLD = Path(os.environ.get("LEXGRAPH_SHARED") or ROOT.parent / "shared") / "data/gold/lexical-functions"
LANGUAGES = ("en", "es", "fr")
WANNERS_FIVE = ("CausFunc0", "Oper1", "Oper2", "Real1", "Real2")
PAPERS = [name for name in classify.METHODS if name not in ("default", "neural")]

# The mean F1 over Wanner's five functions in his tables 7 and 9.
WANNER = {"wanner": 0.60, "wanner-bayes": 0.51, "wanner-id3": 0.53, "wanner-tan": 0.52, "typical-verb": 0.29}
# The weighted F1 in table 4 of Gelbukh and Kolesnikova.
GELBUKH = {"bayes": 0.55, "neighbour": 0.66, "svm": 0.86, "tree": 0.83, "rules": 0.84}

Rows = Iterator[Iterable[object]]


@cache
def measured(lang: str, **options: Any) -> classify.Evaluation:
    return classify.evaluate(GOLD / f"{lang}.tsv", lang=lang, **options)


def f1(predictions: pl.DataFrame) -> str:
    found = evaluation.averages(evaluation.scores(predictions["lf"], predictions["predicted"]))
    return "{macro_f1:.3f} / {weighted_f1:.3f}".format_map(found).replace("0.", ".")


def row(title: str, where: pl.Expr | bool = True, **options: Any) -> list[str]:
    return [title, *(f1(measured(lang, **options).predictions.filter(where)) for lang in LANGUAGES)]


def ours(title: str, **options: Any) -> Rows:
    yield ["Classifier", *LANGUAGES]
    yield row(title, **options)
    yield row("… on pairs that are not built in", ~pl.col("built_in"), **options)
    yield row("… on folds 0 to 4", pl.col("fold").cast(int) < 5, **options)


def default() -> Rows:
    return ours("`default`, with the built-in pairs")


def neural() -> Rows:
    return ours("`neural`, with the built-in pairs", method="neural")


def shipped() -> Rows:
    yield from ours("The built-in model, never trained on gold", trained=True)
    published = [measured(lang, trained=True).summary["published"] for lang in LANGUAGES]
    yield ["Pairs that get a label", *(f"{found['coverage']:.1%}" for found in published)]
    yield ["Labels that are right", *(f"{found['precision']:.1%}" for found in published)]


def papers() -> Rows:
    yield ["Method, on gold pairs alone", *LANGUAGES]
    for method in ("default", *PAPERS):
        yield row(f"`{method}`", method=method, builtin=False)


def five() -> Rows:
    yield ["Wanner's five functions", *LANGUAGES, "The paper, on other data (macro)"]
    for method in ("default", *PAPERS):
        yield [*row(f"`{method}`", method=method, builtin=False, labels=WANNERS_FIVE), WANNER.get(method, "")]


def meanings() -> Rows:
    yield ["Generalised meanings", *LANGUAGES, "The paper, on other data (weighted)"]
    for method, theirs in {"default": "", **{f"gelbukh-{name}": f for name, f in GELBUKH.items()}}.items():
        yield [*row(f"`{method}`", method=method, builtin=False, meanings=True), theirs]


def corpus() -> Rows:
    """Three folds of the built-in pairs that were drawn from corpora."""
    fold = pl.when(pl.col("origin") == pairs.CORPUS).then(pl.int_range(pl.len()).shuffle(0) % 3)
    known, parts = pairs.builtin().with_columns(fold=fold.otherwise(-1).cast(pl.String)), []
    for held_out in "012":
        model = fitting.fit(known.filter(pl.col("fold") != held_out))
        for test in known.filter(fold=held_out).partition_by("lang"):
            chances = model.predict(test, counted=True)
            found = labelling.decide(chances, best_guess=False, threshold=labelling.COUNTED_THRESHOLD)
            parts.append(test.with_columns(published=found["lf"]))
    yield ["Language", "Pairs", "Precision", "Recall"]
    for part in pl.concat(parts).sort("lang").partition_by("lang"):
        found = evaluation.published(part)
        yield [part["lang"][0], f"{part.height:,}", f"{found['precision']:.2f}", f"{found['recall']:.2f}"]


def senses() -> Rows:
    found = semcor.measure()
    yield ["Polysemous nouns", "Given a sense", "Right", "The first sense is right", "We depart from it"]
    shares = ("given", "right", "first_sense_right", "departures")
    yield [f"{found['nouns']:,}", *(f"{found[name]:.1%}" for name in shares)]


TABLES = {t.__name__: t for t in (shipped, corpus, default, neural, papers, five, meanings, senses)}


def main(names: Iterable[str]) -> None:
    page = ROOT / "docs/labels.md"
    for name in names:
        header, *rows = (
            [f"{c:.2f}" if isinstance(c, float) else str(c) for c in cells] for cells in TABLES[name]()
        )
        table = "".join(f"| {' | '.join(cells)} |\n" for cells in (header, ["---"] * len(header), *rows))
        print(table, flush=True)
        text = re.sub(rf"(<!-- {name} -->\n)(?:\|.*\n)*", rf"\g<1>{table}", page.read_text(encoding="utf-8"))
        page.write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main(sys.argv[1:] or TABLES)
