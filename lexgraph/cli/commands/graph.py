"""Write words, synsets and collocations as GraphML or GEXF."""

import argparse

from lexgraph.cli import options, output


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("lexicon", metavar="LEXICON")
    parser.add_argument("words", nargs="*", metavar="WORD", help="write only the part around these")
    options.add_output(parser, "FILE", "a .graphml or .gexf file")
    parser.add_argument(
        "--radius", type=int, default=1, metavar="N", help="links from the words (default: 1)"
    )
    options.add_filters(parser, "pos")
    parser.add_argument(
        "--relation",
        dest="relations",
        default=[],
        action="append",
        metavar="NAME",
        help="keep only this relation or lexical function; can be repeated",
    )
    parser.add_argument("--senses", action="store_true", help="make each sense a node")
    parser.add_argument("--groups", action="store_true", help="make each sense group a node")
    parser.add_argument("--collocation-nodes", action="store_true", help="make each collocation a node")
    parser.add_argument(
        "--whole-wordnet", action="store_true", help="also the synsets that no collocation reaches"
    )
    options.add_wordnet(parser, "the lexicon's")


def run(args: argparse.Namespace) -> None:
    from lexgraph.graph import Graph, writing

    writing.file_format(args.output)
    keywords = options.keywords(args, "lexicon", "wordnet", "output", "words", "overwrite")
    graph = Graph(args.lexicon, args.wordnet)
    view = graph.to_networkx(args.words or None, **keywords)
    graph.write(args.output, view, overwrite=args.overwrite)
    output.note(f"Wrote {len(view):,} nodes and {view.number_of_edges():,} edges to {args.output}.")
