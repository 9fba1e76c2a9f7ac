"""Write a lexicon as RDF or as a dictionary."""

import argparse

from lexgraph import publish
from lexgraph.cli import output, publishing


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("lexicon", metavar="LEXICON")
    parser.add_argument(
        "-o", "--output", required=True, metavar="FILE", help="RDF may end in .gz, .xz or .zst"
    )
    parser.add_argument(
        "--format", choices=tuple(publish.FORMATS), help="default: what the file's name tells"
    )
    publishing.add_metadata(parser)
    publishing.add_selection(parser)


def run(args: argparse.Namespace) -> None:
    from lexgraph.lexicon.selection import Selection
    from lexgraph.lexicon.snapshot import Snapshot
    from lexgraph.publish.settings import Metadata

    metadata = Metadata(**publishing.metadata(args))
    snapshot = Snapshot(args.lexicon).published(Selection(**publishing.selection(args, args.lexicon)))
    written = publish.export(snapshot, args.output, format=args.format, metadata=metadata)
    output.note(f"Wrote {', '.join(map(str, written))}")
