"""Write a corpus's scored pairs as a table, without labels."""

import argparse

import lexgraph
from lexgraph.cli import options, output, summary


def arguments(parser: argparse.ArgumentParser) -> None:
    options.add_output(parser, "PAIRS", "a .tsv, .csv or .parquet file")
    options.add_count(parser, "--min-freq", "only pairs seen this often", 1)
    options.add_corpus(parser)


def run(args: argparse.Namespace) -> None:
    found = lexgraph.extract_pairs(**options.keywords(args))
    summary.show_reading(found.summary)
    output.note(f"Wrote {found.pairs.height:,} pairs to {args.output}.")
