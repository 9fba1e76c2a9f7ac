"""Write a lexicon as RDF or as a dictionary."""

import argparse
from pathlib import Path

import lexgraph
from lexgraph import publish
from lexgraph.cli import options, output, publishing


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("lexicon", metavar="LEXICON")
    options.add_output(parser, "FILE", "RDF may end in .gz, .xz or .zst")
    parser.add_argument(
        "--format", choices=tuple(publish.FORMATS), help="default: what the file's name tells"
    )
    options.add_entry(parser)
    publishing.add_publishing(parser)


def run(args: argparse.Namespace) -> None:
    keywords = publishing.keywords(args, [args.lexicon], "output")
    lexicon = lexgraph.open(args.lexicon)
    written = lexicon.export(args.output, **keywords)
    if publish.format_of(Path(args.output), args.format).folds and not (
        args.unfold or lexicon.snapshot().is_dictionary
    ):
        output.note("Free combinations and names are left out of the entries. --all keeps them in.")
    output.note(f"Wrote {', '.join(map(str, written))}")
