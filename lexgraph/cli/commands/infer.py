"""Guess a rare noun's collocates from those of similar nouns."""

import argparse

import lexgraph
from lexgraph.cli import options, output


def arguments(parser: argparse.ArgumentParser) -> None:
    options.add_lookup(parser)
    parser.add_argument("nouns", nargs="+", metavar="NOUN")
    options.add_filters(parser, "lf", "relation")
    options.add_count(parser, "--limit", "for each relation", 5)
    options.add_wordnet(parser, "the lexicon's")


def run(args: argparse.Namespace) -> None:
    graph = lexgraph.graph.Graph(args.lexicon, args.wordnet)
    table = graph.infer_collocates(args.nouns, lf=args.lf, relation=args.relation, limit=args.limit)
    if table.is_empty():
        output.note("Nothing can be inferred: no similar noun has such a collocate.")
    if args.format != "table":
        output.show(table, args.format)
    elif table.height:
        print("Inferred from similar nouns; none of these pairs is in the lexicon.\n")
        output.show(table.drop("collocate_pos", "status"))
