"""Mark the light verb constructions of a corpus, in PARSEME's .cupt format."""

import argparse

import lexgraph
from lexgraph.cli import options, output


def arguments(parser: argparse.ArgumentParser) -> None:
    options.add_output(parser, "OUT.cupt", "the file to write")
    parser.add_argument(
        "--model", type=options.Input, help="a model trained on light verbs (default: the built-in knowledge)"
    )
    parser.add_argument("--wordnet", type=options.Input, metavar="SOURCE", help="default: the built-in one")
    parser.add_argument(
        "--min-freq",
        type=options.positive,
        metavar="N",
        help="the frequency cut, for a model of Stoyanova's methods (default: by the corpus's size)",
    )
    options.add_corpus(parser, counting=False)


def run(args: argparse.Namespace) -> None:
    done = lexgraph.annotate(**options.keywords(args))
    for warning in done["warnings"]:
        output.note(f"Warning: {warning}")
    output.note(
        f"Marked {done['LVC.full']:,} LVC.full and {done['LVC.cause']:,} LVC.cause in {done['words']:,} words "
        f"(language: {done['lang']}). Wrote {args.output}."
    )
