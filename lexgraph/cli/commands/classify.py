"""Label a table of word pairs with lexical functions and senses."""

import argparse

import lexgraph
from lexgraph.cli import options, output


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("pairs", metavar="PAIRS", help="a table with the columns base and collocate")
    options.add_output(parser, "OUT", "a .tsv, .csv or .parquet file")
    add_common(parser)
    options.add_model(parser)
    parser.add_argument("--best-guess", action="store_true", help="always name a function, however unsure")
    parser.add_argument("--threshold", type=float, metavar="P", help="the confidence that a label needs")


def add_common(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--lang", required=True, help="the pairs' language, such as en, es or pt")
    options.add_wordnet(parser)
    parser.add_argument("--encoding", help="the table's encoding (default: UTF-8)")


def run(args: argparse.Namespace) -> None:
    from lexgraph.linguistics.inventory import FREE

    table = lexgraph.classify_pairs(**options.keywords(args))
    free, unsure = int((table["lf"] == FREE).sum()), table["lf"].null_count()
    counts = f"{table.height - free - unsure:,} with a function, {free:,} free, {unsure:,} left open"
    output.note(f"Wrote {table.height:,} pairs to {args.output}: {counts}.")
