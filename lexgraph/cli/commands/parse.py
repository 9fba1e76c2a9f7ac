"""Parse raw text, or convert an annotated corpus, and save it as CoNLL-U."""

import argparse

import lexgraph
from lexgraph.cli import options, output, summary


def arguments(parser: argparse.ArgumentParser) -> None:
    options.add_output(parser, "OUT.conllu", "may end in .gz, .xz or .zst")
    options.add_corpus(parser, counting=False)


def run(args: argparse.Namespace) -> None:
    summary.show_reading(lexgraph.parse(**options.keywords(args)))
    output.note(f"Wrote {args.output}.")
