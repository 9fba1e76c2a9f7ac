"""Write a lexicon as RDF or as a dictionary."""

import argparse

import lexgraph
from lexgraph import publish
from lexgraph.cli import options, output, publishing


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("lexicon", metavar="LEXICON")
    options.add_output(parser, "FILE", "RDF may end in .gz, .xz or .zst")
    parser.add_argument(
        "--format", choices=tuple(publish.FORMATS), help="default: what the file's name tells"
    )
    publishing.add_publishing(parser)


def run(args: argparse.Namespace) -> None:
    keywords = publishing.keywords(args, [args.lexicon], "output")
    written = lexgraph.open(args.lexicon).export(args.output, **keywords)
    output.note(f"Wrote {', '.join(map(str, written))}")
