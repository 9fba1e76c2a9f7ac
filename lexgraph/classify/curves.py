"""Wanner's learning curves (tables 4 and 5): quality by the share of the pairs that is trained on."""

from collections.abc import Sequence

import numpy as np
import polars as pl

from lexgraph import languages, progress
from lexgraph.arguments import checked
from lexgraph.classify import evaluation, pairs, tasks
from lexgraph.classify.pairs import Source
from lexgraph.errors import LexgraphError, needs_extra
from lexgraph.io import files, outputs, tables
from lexgraph.io.files import StrPath
from lexgraph.review import check_output

SHARES = (0.05, 0.10, 0.25, 0.50, 0.75, 0.95)
PICTURES = (".png", ".svg", ".pdf")


@checked
def learning_curves(
    labelled: Source | None = None,
    output: StrPath | None = None,
    *,
    lang: str,
    method: str = "default",
    repeats: int = 5,
    labels: Sequence[str] | None = None,
    field: str | None = None,
    meanings: bool = False,
    wordnet: tasks.AnyWordnet = None,
    encoding: str | None = None,
    overwrite: bool = False,
) -> pl.DataFrame:
    """Train on a random share of each label's pairs and no others, test on the rest, and average.

    `output` is a picture (.png, .svg, .pdf) or a table.
    """
    if repeats < 1:
        raise LexgraphError("It takes at least one repeat.")
    check_output(output, labelled, wordnet, overwrite=overwrite)
    if output is not None and files.suffix(output) in PICTURES:
        _figure_class()
    lang = languages.code(lang)
    net = tasks.open_wordnet(wordnet, lang)
    table, _ = evaluation.select(labelled, lang, labels, field, meanings, net, encoding)
    if table["lf"].n_unique() == table.height:
        raise LexgraphError("Every label has a single pair, which leaves none to test on. Add pairs.")
    random, runs = np.random.default_rng(0), []
    with progress.task("Learning curves", len(SHARES) * repeats) as advance:
        for share in np.repeat(SHARES, repeats):
            size = (pl.len() * share).round().clip(upper_bound=pl.len() - 1).clip(1)
            shuffled = table[random.permutation(table.height)]
            chosen = (pl.int_range(pl.len()) < size).over("lf")
            fitted = tasks.fit(
                shuffled.filter(chosen).with_columns(origin=pl.lit(pairs.USER)), method, lang, net
            )
            found = evaluation.predict(fitted, shuffled.filter(~chosen), table)
            runs.append(evaluation.scores(found["lf"], found["predicted"]).with_columns(share=share))
            advance(1)
    curves = (
        pl.concat(runs)
        .group_by("lf", "share")
        .agg(pl.col("precision", "recall", "f1").mean())
        .sort("lf", "share")
    )
    if output is not None:
        (_plot if files.suffix(output) in PICTURES else tables.write_table)(curves, output)
    return curves


def _figure_class() -> type:
    try:
        from matplotlib.figure import Figure
    except ImportError:
        raise needs_extra("A plot, unlike a .tsv file,", "plots") from None
    return Figure


def _plot(curves: pl.DataFrame, path: StrPath) -> None:
    figure = _figure_class()(figsize=(11, 4), layout="constrained")
    panels = figure.subplots(1, 3, sharey=True)
    for axes, measure, title in zip(
        panels, ("precision", "recall", "f1"), ("Precision", "Recall", "F1"), strict=True
    ):
        for number, curve in enumerate(curves.partition_by("lf")):
            name = curve["lf"][0].replace("$", r"\$")  # a dollar would start a formula
            axes.plot(curve["share"] * 100, curve[measure], marker="os^vD"[number // 10 % 5], label=name)
        axes.set(title=title, xlabel="Pairs trained on (%)", ylim=(0, 1))
    figure.legend(
        *panels[0].get_legend_handles_labels(), loc="outside right", ncols=1 + curves["lf"].n_unique() // 16
    )
    with outputs.replacing(path) as stream:
        figure.savefig(stream, format=files.suffix(path)[1:])
