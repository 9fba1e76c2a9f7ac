"""Measure the classifiers and rewrite the tables of docs/quality.md: python -m scripts.label_tables [TABLE...]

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
from sklearn.model_selection import KFold, StratifiedKFold

from lexgraph import classify, schema, wordnet
from lexgraph.classify import builtin, evaluation, pairs, tasks
from lexgraph.languages import dictionary
from lexgraph.linguistics.inventory import FREE, FUNCTIONS
from scripts import semcor

ROOT = Path(__file__).parents[1]
GOLD = Path(os.environ.get("LEXGRAPH_SHARED") or ROOT.parent / "shared") / "data/gold/lexical-functions"
LANGUAGES = ("en", "es", "fr")
LAYERS = [
    GOLD.parents[1] / "wordnets" / name
    for name in (
        "top-ontology/tco-wn30.derived.tsv.gz",
        "top-ontology/wei_to_relations.tsv",
        "balkanet/bcs-wn30.derived.tsv",
    )
]
PAPERS = [name for name in classify.METHODS if name not in ("default", "neural")]

# Wanner's tables 2 and 3, and the mean F1 of each experiment in his tables 7 and 9.
EMOTIONS = {"Caus2Func1": 63, "ContOper1": 14, "FinFunc0": 40, "Oper1": 37, "IncepFunc1": 23}
ANY_FIELD = {"CausFunc0": 53, "Oper1": 87, "Oper2": 48, "Real1": 52, "Real2": 53}
WANNER = {
    "default": ("", ""),
    "wanner": (0.85, 0.60),
    "wanner-footnote": ("", ""),
    "wanner-bayes": ("", 0.51),
    "wanner-id3": ("", 0.53),
    "wanner-tan": ("", 0.52),
    "typical-verb": ("", 0.29),
}
# Section 5.1 of Gelbukh and Kolesnikova, and the weighted F1 in their table 4.
MEANINGS = {
    "do": 266,
    "make": 109,
    "begin": 24,
    "continue": 16,
    "exist": 16,
    "act accordingly": 60,
    "undergo": 28,
}
GELBUKH = {"default": ""} | {
    f"gelbukh-{name}": f1
    for name, f1 in {"bayes": 0.55, "neighbour": 0.66, "svm": 0.86, "tree": 0.83, "rules": 0.84}.items()
}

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


def as_in_the_paper(sizes: dict[str, int], label: pl.Expr, where: pl.Expr | bool = True) -> pl.DataFrame:
    """As many verb-noun pairs of the Spanish dictionary for each label as a paper had, or all that there are."""
    known = builtin.pairs("es").filter(where, origin=pairs.DICTIONARY, base_pos="NOUN", collocate_pos="VERB")
    known = (
        known.drop_nulls("base_sense")
        .with_columns(lf=label)
        .unique(pairs.WORDS, keep="first", maintain_order=True)
    )
    drawn = (
        known.filter(lf=lf).sample(fraction=1, shuffle=True, seed=0).head(size) for lf, size in sizes.items()
    )
    return pl.concat(drawn).with_columns(relation=pl.lit(None, pl.String))


@cache
def with_layers() -> wordnet.Wordnet:
    return wordnet.load(lang="es", extras=LAYERS)


def over_splits(
    table: pl.DataFrame, method: str, splits: Any, *, tested_with_senses: bool
) -> dict[str, float]:
    """F1 over the test parts of all the splits together, with Base Concepts and Top Concepts in the wordnet."""
    parts = []
    for training, test in splits.split(table, table["lf"]):
        fitted = tasks.fit(table[training], method, "es", with_layers())
        asked = (
            table[test]
            if tested_with_senses
            else table[test].with_columns(base_sense=pl.lit(None, pl.String))
        )
        parts.append(evaluation.predict(fitted, asked, table))
    found = pl.concat(parts)
    return evaluation.averages(evaluation.scores(found["lf"], found["predicted"]))


def wanner() -> Rows:
    english = wordnet.load()
    feelings = english.sense_ids.filter(english.tables.synsets["lexfile"] == "noun.feeling").implode()
    tables = (
        as_in_the_paper(
            EMOTIONS, pl.col("lf"), pl.col("senses").list.eval(pl.element().is_in(feelings)).list.any()
        ),
        as_in_the_paper(ANY_FIELD, pl.col("lf")),
    )
    splits = KFold(20, shuffle=True, random_state=0)
    yield [
        "Macro F1",
        f"Emotions ({tables[0].height} pairs)",
        "The paper",
        f"Any field ({tables[1].height} pairs)",
        "The paper",
    ]
    for method, theirs in WANNER.items():
        ours = [over_splits(table, method, splits, tested_with_senses=False)["macro_f1"] for table in tables]
        yield [f"`{method}`", ours[0], theirs[0], ours[1], theirs[1]]


def gelbukh() -> Rows:
    meaning = pl.col("lf").replace_strict({name: lf.meaning for name, lf in FUNCTIONS.items()}, default=None)
    table, splits = as_in_the_paper(MEANINGS, meaning), StratifiedKFold(10, shuffle=True, random_state=0)
    yield ["Weighted F1", f"Seven meanings ({table.height} pairs)", "The paper"]
    for method, theirs in GELBUKH.items():
        yield [
            f"`{method}`",
            over_splits(table, method, splits, tested_with_senses=True)["weighted_f1"],
            theirs,
        ]


def corpus() -> Rows:
    """The built-in pairs from corpora that the network was kept from. The dictionary lists none of them."""
    yield ["Language", "Pairs", "Precision", "Recall", "Functions called free"]
    for lang in builtin.languages():
        part = classify.evaluate(lang=lang).predictions.filter(builtin.counted())
        found, free = (
            evaluation.published(part),
            part.filter(pl.col("lf") != FREE)["published"].eq_missing(FREE),
        )
        if len(free):
            yield [lang, f"{part.height:,}", found["precision"], found["recall"], f"{free.mean():.0%}"]


def size() -> Rows:
    yield [
        "Language",
        "Headwords",
        "Sense groups",
        "Collocations",
        "With a function",
        "Corpus pairs",
        "Other pairs",
    ]
    for lang in builtin.languages():
        rows, origins = dictionary.rows(lang), builtin.pairs(lang)["origin"]
        distinct = rows.unique(list(schema.KEY), keep="first")
        entries = rows["headword", "pos"].n_unique(), rows["headword", "pos", "group"].n_unique()
        counts = (
            *entries,
            distinct.height,
            (distinct["lf"] != FREE).sum(),
            *((origins == o).sum() for o in ("corpus", "written")),
        )
        yield [lang, *(f"{count:,}" for count in counts)]


def senses() -> Rows:
    found = semcor.measure()
    yield ["Polysemous nouns", "Given a sense", "Right", "The first sense is right", "We depart from it"]
    shares = ("given", "right", "first_sense_right", "departures")
    yield [f"{found['nouns']:,}", *(f"{found[name]:.1%}" for name in shares)]


def syntagnet() -> Rows:
    gold = pl.read_csv(GOLD.with_name("senses") / "en.tsv", separator="\t", quote_char=None).filter(
        part="test"
    )
    asked = gold.select(base="noun", collocate="verb", base_pos=pl.lit("NOUN"), collocate_pos=pl.lit("VERB"))
    guessed, published = (classify.label(asked, lang="en", best_guess=guess) for guess in (True, False))
    yield ["Polysemous words", "Pairs", "First sense", "Best guess", "Given a sense", "Of those, right"]
    for word, column in (("noun", "base_sense"), ("verb", "collocate_sense")):
        found = wordnet.load().lookup(gold[word], word.upper()).filter(pl.len().over("word") > 1)
        rows, first = found.unique("word", keep="first", maintain_order=True)["word", "sense"]
        true = gold[f"{word}_senses"].gather(rows).str.extract_all(r"i\d+").list
        given = published[column].gather(rows)
        shares = (
            true.contains(first),
            true.contains(guessed[column].gather(rows)),
            given.is_not_null(),
            true.contains(given).filter(given.is_not_null()),
        )
        yield [f"{word.capitalize()}s", f"{len(rows):,}", *(f"{share.mean():.1%}" for share in shares)]


TABLES = {
    t.__name__: t
    for t in (size, shipped, corpus, default, neural, papers, wanner, gelbukh, senses, syntagnet)
}


def main(names: Iterable[str]) -> None:
    page = ROOT / "docs/quality.md"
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
