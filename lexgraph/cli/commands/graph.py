"""Write words, synsets and collocations as GraphML or GEXF."""

import argparse

from lexgraph.cli import output


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("lexicon", metavar="LEXICON")
    parser.add_argument("words", nargs="*", metavar="WORD", help="write only the part around these")
    parser.add_argument("-o", "--output", required=True, metavar="FILE", help="a .graphml or .gexf file")
    parser.add_argument(
        "--radius", type=int, default=1, metavar="N", help="links from the words (default: 1)"
    )
    parser.add_argument("--pos", help="the words as nouns, verbs, adjectives or adverbs")
    parser.add_argument(
        "--relation",
        action="append",
        metavar="NAME",
        help="keep only this relation or lexical function; can be repeated",
    )
    parser.add_argument("--senses", action="store_true", help="make each sense a node")
    parser.add_argument("--collocation-nodes", action="store_true", help="make each collocation a node")
    parser.add_argument(
        "--whole-wordnet", action="store_true", help="also the synsets that no collocation reaches"
    )
    parser.add_argument(
        "--wordnet", metavar="SOURCE", help="the full wordnet, if the lexicon was built with your own"
    )


def run(args: argparse.Namespace) -> None:
    from lexgraph.graph import Graph

    graph = Graph(args.lexicon, args.wordnet).write(
        args.output,
        args.words or None,
        radius=args.radius,
        pos=args.pos,
        relations=args.relation or (),
        senses=args.senses,
        collocation_nodes=args.collocation_nodes,
        whole_wordnet=args.whole_wordnet,
    )
    output.note(f"Wrote {len(graph):,} nodes and {graph.number_of_edges():,} edges to {args.output}.")
