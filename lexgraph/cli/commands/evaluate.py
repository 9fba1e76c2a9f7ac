"""Measure a classifier on labelled pairs, by cross-validation."""

import argparse
import inspect
import json
from collections.abc import Callable
from typing import Any

from lexgraph import LexgraphError, classify
from lexgraph.cli import options, output
from lexgraph.cli.commands.train import add_training, is_about_light_verbs, labelled


def arguments(parser: argparse.ArgumentParser) -> None:
    add_training(parser)
    add = parser.add_argument
    options.add_count(parser, "--folds", "default: the table's fold column, else 10")
    add("--trained", action="store_true", help="fit nothing: measure the built-in model as it is")
    add("--model", type=options.Input, metavar="MODEL", help="fit nothing: measure this model as it is")
    add("--labels", type=lambda text: text.replace(",", " ").split(), help="keep only these: Oper1,Real1")
    add("--field", metavar="NAME", help="keep only bases of one semantic field, such as feeling")
    add("--meanings", action="store_true", help="merge functions into seven generalised meanings")
    add("--one-against-rest", action="store_true", help="score a yes-or-no classifier for each label")
    add("--confusion", type=options.Output, metavar="FILE", help="write the confusion matrix")
    add("--predictions", type=options.Output, metavar="FILE", help="write each pair with its predicted label")
    add(
        "--curves",
        type=options.Output,
        metavar="FILE",
        help="draw learning curves instead (.png, .svg, .pdf or a table)",
    )
    options.add_count(parser, "--repeats", "runs for each point of a curve", 5)
    options.add_overwrite(parser)
    add("--format", choices=("table", "tsv", "csv", "json"), default="table")


def run(args: argparse.Namespace) -> None:
    if is_about_light_verbs(args):
        _light_verbs(args)
        return
    if args.curves:
        taken = _taken(classify.learning_curves, args, "learning curves", "curves", "builtin")
        output.show(classify.learning_curves(labelled(args), args.curves, **taken), args.format)
        return
    taken = _taken(classify.evaluate, args, "lexical functions", "confusion", "predictions")
    result = classify.evaluate(labelled(args), **taken)
    if args.confusion:
        output.write(result.confusion(), args.confusion, "Rows of the confusion matrix")
    if args.predictions:
        output.write(result.predictions, args.predictions, "Predictions")
    if args.format == "json":
        print(
            json.dumps(result.summary | {"labels": result.per_label.to_dicts()}, ensure_ascii=False, indent=2)
        )
        return
    output.show(result.per_label, args.format)
    (print if args.format == "table" else output.note)(_summary(result.summary))


def _taken(
    function: Callable[..., object], args: argparse.Namespace, what: str, *also: str
) -> dict[str, Any]:
    """The command stands for three functions. Each takes some of its options, and the command `also` some."""
    taken = inspect.signature(function).parameters
    given = options.keywords(args, "labelled")
    for name, value in options.keywords(
        args, "labelled", "repeats", "format", "overwrite", *taken, *also
    ).items():
        if bool(value) != (name == "builtin"):
            flag = "--no-builtin" if name == "builtin" else f"--{name.replace('_', '-')}"
            raise LexgraphError(f"{flag} is not for {what}. Leave it out.")
    return {name: given[name] for name in taken if name in given}


def _light_verbs(args: argparse.Namespace) -> None:
    import polars as pl

    evaluate = classify.lightverbs.evaluate
    scores = evaluate(args.labelled, **_taken(evaluate, args, "light verbs"))
    for warning in scores.pop("warnings"):
        output.note(warning)
    if args.format == "json":
        print(json.dumps(scores, indent=2))
    else:
        output.show(pl.DataFrame([scores]), args.format)


def _summary(summary: dict[str, Any]) -> str:
    scores = "{pairs:,} pairs: macro F1 {macro_f1:.3f}, weighted F1 {weighted_f1:.3f}"
    lines = ["", scores.format_map(summary) + (f", in {summary['folds']} folds" if summary["folds"] else "")]
    if 0 < summary.get("not_built_in", {}).get("pairs", 0) < summary["pairs"]:
        lines.append(
            "Without the pairs that are also built in, " + scores.format_map(summary["not_built_in"])
        )
    if summary.get("published", {}).get("precision") and summary["published"]["coverage"]:
        published = "At the default threshold, {coverage:.0%} of collocations get a function"
        lines.append(
            f"{published}, and {{precision:.0%}} of those given are right".format_map(summary["published"])
        )
    return "\n".join(lines)
