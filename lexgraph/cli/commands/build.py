import argparse

import lexgraph
from lexgraph.cli import options, output, summary
from lexgraph.cli.commands import Subparsers


def register(subparsers: Subparsers) -> None:
    about = "build a labelled lexicon from a corpus"
    parser = subparsers.add_parser("build", help=about, description=about)
    parser.add_argument("-o", "--output", required=True, metavar="LEXICON", help="the folder to build it in")
    parser.add_argument(
        "--min-freq", type=options.positive, metavar="N", help="default: suits the corpus's size"
    )
    parser.add_argument(
        "--min-log-likelihood", type=float, metavar="G2", help="default: suits the corpus's size"
    )
    parser.add_argument(
        "--examples", type=options.positive, default=3, metavar="N", help="for each pair (default: 3)"
    )
    parser.add_argument("--wordnet", metavar="W", help="a wordnet's file, folder or name (default: built in)")
    parser.add_argument("--model", metavar="M", help="a model made by `lexgraph train` (default: built in)")
    options.add_corpus(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    lexicon = lexgraph.build(
        args.corpus,
        args.output,
        min_freq=args.min_freq,
        min_log_likelihood=args.min_log_likelihood,
        examples=args.examples,
        wordnet=args.wordnet,
        model=args.model,
        **options.corpus_options(args),
    )
    summary.show_build(lexicon.manifest)
    output.note(f"Wrote {args.output}. Next: lexgraph sketch {output.quoted(args.output)} WORD")
