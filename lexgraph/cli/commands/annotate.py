"""Mark the light verb constructions of a corpus, in PARSEME's .cupt format."""

import argparse

import lexgraph
from lexgraph.cli import options, output


def arguments(parser: argparse.ArgumentParser) -> None:
    options.add_output(parser, "OUT.cupt", "the file to write")
    options.add_model(parser, of="light verbs")
    options.add_wordnet(parser)
    options.add_count(parser, "--min-freq", "for Stoyanova's methods (default: suits the corpus's size)")
    options.add_corpus(parser, counting=False)


def run(args: argparse.Namespace) -> None:
    done = lexgraph.annotate(**options.keywords(args))
    for warning in done["warnings"]:
        output.note(f"Warning: {warning}")
    output.note(
        f"Marked {done['LVC.full']:,} LVC.full and {done['LVC.cause']:,} LVC.cause in {done['words']:,} words "
        f"(language: {done['lang']}). Wrote {args.output}."
    )
