"""Mark the light verb constructions of a corpus, in PARSEME's .cupt format."""

import argparse

from lexgraph.cli import options, output


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-o", "--output", required=True, metavar="OUT.cupt", help="the file to write")
    parser.add_argument("--model", help="a model trained on light verbs (default: the built-in knowledge)")
    parser.add_argument("--wordnet", metavar="SOURCE", help="default: the built-in one")
    parser.add_argument(
        "--min-freq",
        type=options.positive,
        metavar="N",
        help="the frequency cut, for a model of Stoyanova's methods (default: by the corpus's size)",
    )
    parser.add_argument(
        "--jobs",
        type=options.positive,
        metavar="N",
        help="shards to work on at once (default: one for each core)",
    )
    options.add_corpus(parser, counting=False)


def run(args: argparse.Namespace) -> None:
    from lexgraph.classify import lightverbs

    done = lightverbs.annotate(
        args.corpus,
        args.output,
        model=args.model,
        wordnet=args.wordnet,
        min_freq=args.min_freq,
        **options.corpus_options(args),
    )
    for warning in done["warnings"]:
        output.note(f"Warning: {warning}")
    output.note(
        f"Marked {done['LVC.full']:,} LVC.full and {done['LVC.cause']:,} LVC.cause in {done['words']:,} words "
        f"(language: {done['lang']}). Wrote {args.output}."
    )
