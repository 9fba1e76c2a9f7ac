"""Parse raw text, or convert an annotated corpus, and save it as CoNLL-U."""

import argparse

from lexgraph.cli import options, output, summary


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "-o", "--output", required=True, metavar="OUT.conllu", help="may end in .gz, .xz or .zst"
    )
    parser.add_argument("--jobs", type=options.positive, metavar="N", help="default: one for each core")
    options.add_corpus(parser, counting=False)


def run(args: argparse.Namespace) -> None:
    from lexgraph.building.conversion import parse

    written = parse(args.corpus, args.output, **options.corpus_options(args))
    summary.show_reading(written | {"repeated": 0, "unparsed": 0})
    output.note(f"Wrote {args.output}.")
