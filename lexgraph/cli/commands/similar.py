"""List the words that share a word's collocates."""

import argparse

import lexgraph
from lexgraph.cli import leads, options, output


def arguments(parser: argparse.ArgumentParser) -> None:
    options.add_lookup(parser, "word")
    options.add_filters(parser, "pos")
    options.add_count(parser, "--limit", "how many", 20)


def run(args: argparse.Namespace) -> None:
    lexicon = lexgraph.open(args.lexicon)
    output.show(
        lexicon.similar(leads.headword(lexicon, args.word, args.pos), pos=args.pos, limit=args.limit),
        args.format,
    )
