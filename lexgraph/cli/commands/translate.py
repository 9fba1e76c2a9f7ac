"""Translate collocations into another lexicon's, by base and lexical function."""

import argparse

import lexgraph
from lexgraph.cli import options, output


def arguments(parser: argparse.ArgumentParser) -> None:
    options.add_lookup(parser)
    parser.add_argument("target", metavar="TARGET", help="a lexicon of the other language")
    parser.add_argument(
        "words", nargs="*", metavar="WORD", help="a word, a phrase or an id (default: everything)"
    )
    options.add_filters(parser, "lf", "relation")
    options.add_count(parser, "--limit", "for each collocation", 3)
    parser.add_argument(
        "--min-score", type=float, default=0.1, metavar="X", help="from 0 to 1 (default: 0.1)"
    )


def run(args: argparse.Namespace) -> None:
    from lexgraph.lexicon.functions import FIXED

    keywords = options.keywords(args, "lexicon", "target", "words", "format")
    table = lexgraph.graph.Graph(args.lexicon).translate(
        args.target, " ".join(args.words) or None, **keywords
    )
    if table.is_empty():
        output.note(
            f"{args.target} has no collocation that says the same. A lower --min-score allows looser matches."
        )
    if args.format != "table":
        output.show(table, args.format)
    elif table.height:
        counted = ["freq"] if table["freq"].count() else []
        output.show(
            table.select(
                "wording", FIXED.fill_null(table["lf"]).alias("lf"), "translation", "by", "score", *counted
            )
        )
