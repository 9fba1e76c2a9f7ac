"""Draw and score the blind checks.

python -m scripts.blind_checks draw-corpus LEXICON | draw-functions LEXICON... | draw-dictionary | score

A draw writes a table to benchmarks/blind/ with an empty `judged` column. The judge is shown each `wording` with its
relation, in the table's order and without `ours`, and answers with a function, a kind, or `x` for what people do not
say. A table is drawn once.
"""

import sys
from pathlib import Path

import numpy as np
import polars as pl

import lexgraph
from lexgraph.languages import dictionary
from lexgraph.linguistics.inventory import FREE, FUNCTIONS, KINDS

FOLDER = Path(__file__).parents[1] / "benchmarks" / "blind"
CORPUS, DICTIONARY, PUBLISHED = (FOLDER / f"{name}.tsv" for name in ("corpus", "dictionary", "functions"))

STRATA = {"function": 300, FREE: 300, "open": 200}
DICTIONARY_ROWS, PUBLISHED_ROWS = 300, 200
PAIR = ("relation", "base", "marker", "collocate", "wording")


def write(table: pl.DataFrame, path: Path) -> None:
    if path.exists():
        sys.exit(f"{path.name} has been drawn.")
    table.with_columns(judged=None).write_csv(path, separator="\t", quote_style="never")


def read(path: Path) -> pl.DataFrame:
    return pl.read_csv(path, separator="\t", quote_char=None, infer_schema_length=None)


def draw_corpus(lexicon: str) -> None:
    """`weight` is the number of the lexicon's pairs that each drawn one stands for."""
    stratum = pl.when(pl.col("lf") != FREE).then(pl.lit("function")).otherwise("lf").fill_null("open")
    table = (
        lexgraph.open(lexicon)
        .collocations()
        .filter(pl.col("relation") != "word_preposition")
        .sort("id")
        .with_columns(stratum=stratum)
    )
    parts = []
    for name, size in STRATA.items():
        members = table.filter(stratum=name)
        parts.append(members.sample(size, seed=0).with_columns(weight=round(members.height / size, 4)))
    drawn = pl.concat(parts).sample(fraction=1, shuffle=True, seed=0).sort("relation", maintain_order=True)
    write(drawn.select(*PAIR, "weight", ours="lf"), CORPUS)


def draw_functions(*lexicons: str) -> None:
    """Of the pairs that have a function. `built_in` ones are in the dictionary, or among the pairs beside it."""
    parts = (
        lexicon.collocations()
        .filter(pl.col("lf") != FREE)
        .sort("id")
        .sample(PUBLISHED_ROWS, shuffle=True, seed=0)
        .with_columns(lang=pl.lit(lexicon.lang))
        for lexicon in map(lexgraph.open, lexicons)
    )
    drawn = pl.concat(parts).sort("lang", "relation", maintain_order=True)
    built_in = pl.col("reason").str.contains("^(listed in|among) the")
    write(drawn.select("lang", *PAIR, built_in=built_in, ours="lf"), PUBLISHED)


def draw_dictionary() -> None:
    label = pl.when(pl.col("lf") == FREE).then("kind").otherwise("lf")
    parts = (
        dictionary.rows(lang).sample(DICTIONARY_ROWS, shuffle=True, seed=0).with_columns(lang=pl.lit(lang))
        for lang in dictionary.languages()
    )
    drawn = pl.concat(parts).sort("lang", "relation", maintain_order=True)
    write(drawn.select("lang", "headword", "group", *PAIR, ours=label), DICTIONARY)


def corpus_figures(table: pl.DataFrame) -> dict[str, float]:
    given, true = (pl.col(name).is_in(list(FUNCTIONS)).fill_null(False) for name in ("ours", "judged"))
    weight, right = pl.col("weight"), given & (pl.col("ours") == pl.col("judged"))
    return table.select(
        precision=weight.dot(right) / weight.dot(given),
        recall=weight.dot(right) / weight.dot(true),
        any_function_precision=weight.dot(given & true) / weight.dot(given),
        any_function_recall=weight.dot(given & true) / weight.dot(true),
        called_free=weight.dot(true & pl.col("ours").eq_missing(FREE)) / weight.dot(true),
    ).row(0, named=True)


def score() -> None:
    table, random = read(CORPUS), np.random.default_rng(0)
    again = pl.DataFrame(
        corpus_figures(table[random.integers(table.height, size=table.height)]) for _ in range(1000)
    )
    for name, figure in corpus_figures(table).items():
        print(
            f"{name}: {figure:.3f} ({again[name].quantile(0.025):.2f} to {again[name].quantile(0.975):.2f})"
        )
    ours, judged = pl.col("ours"), pl.col("judged")
    same = (ours == judged) | ours.is_in(KINDS) & judged.is_in(KINDS)
    figures = {
        "said": (judged != "x").mean(),
        "same_function": same.filter(~ours.is_in(KINDS)).mean(),
        "all": same.mean(),
    }
    print(read(DICTIONARY).group_by("lang", maintain_order=True).agg(**figures))
    figures = {
        "same_function": same.mean(),
        "built_in": same.filter("built_in").mean(),
        "others": same.filter(~pl.col("built_in")).mean(),
        "any_function": judged.is_in(list(FUNCTIONS)).mean(),
    }
    print(read(PUBLISHED).group_by("lang", maintain_order=True).agg(**figures))


if __name__ == "__main__":
    commands = (draw_corpus, draw_functions, draw_dictionary, score)
    {each.__name__.replace("_", "-"): each for each in commands}[sys.argv[1]](*sys.argv[2:])
