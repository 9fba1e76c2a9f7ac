"""Fit a classifier to your own labelled pairs."""

import argparse
from pathlib import Path
from typing import Any

import lexgraph
from lexgraph import classify
from lexgraph.classify.method_names import LIGHT_VERB_METHODS
from lexgraph.cli import options, output
from lexgraph.cli.commands.classify import add_common


def arguments(parser: argparse.ArgumentParser) -> None:
    options.add_output(parser, "MODEL", "the model file to write")
    add_training(parser)


def add_training(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "labelled",
        type=options.Input,
        nargs="?",
        metavar="LABELLED",
        help="a table with the columns base, collocate and lf or lvc, a reviewed lexicon, or a .cupt file "
        "(default: the built-in pairs alone)",
    )
    add_common(parser)
    methods = "; ".join(f"{name}: {about}" for name, about in classify.METHODS.items())
    parser.add_argument("--method", default="default", metavar="NAME", help=methods)
    parser.add_argument(
        "--no-builtin", dest="builtin", action="store_false", help="leave the built-in pairs out of training"
    )


def labelled(args: argparse.Namespace) -> Any:
    """The table that was named, or a lexicon's editors' labels."""
    is_lexicon = args.labelled and Path(args.labelled).is_dir()
    return lexgraph.open(args.labelled).labelled() if is_lexicon else args.labelled


def is_about_light_verbs(args: argparse.Namespace) -> bool:
    """Whether the labels are in .cupt files or in an `lvc` column. Beside an `lf` column, the method decides."""
    from lexgraph.io import files, tables

    if not args.labelled:
        return False
    path = Path(args.labelled)
    if path.is_dir():
        return any(files.suffix(each) == ".cupt" for each in path.rglob("*.cupt*"))
    if files.suffix(path) == ".cupt":
        return True
    if not path.is_file():  # a pipe can be read only once
        return False
    table = tables.read_table(
        path, required=("base", "collocate"), optional=("lf", "lvc"), encoding=args.encoding
    )
    only_theirs = args.method in LIGHT_VERB_METHODS and args.method not in classify.METHODS
    return "lvc" in table and ("lf" not in table or only_theirs)


def run(args: argparse.Namespace) -> None:
    if is_about_light_verbs(args):
        made = classify.lightverbs.train(args.labelled, **options.keywords(args, "labelled", "builtin"))
        about = (
            ", from {constructions:,} light verb constructions among {candidates:,} candidates".format_map(
                made
            )
        )
    else:
        made = classify.train(labelled(args), **options.keywords(args, "labelled"))
        sources = "{user:,} of your pairs and {built_in:,} built-in ones".format_map(made["training_pairs"])
        about = f": {len(made['labels'])} labels, from {sources}"
    for warning in made["warnings"]:
        output.note(warning)
    output.note(f"Wrote {args.output}{about}.")
