"""List the semantic classes of the nouns in a verb's slots."""

import argparse

import lexgraph
from lexgraph.cli import options, output


def arguments(parser: argparse.ArgumentParser) -> None:
    options.add_lookup(parser, "word")
    options.add_filters(parser, "relation", "pos")
    options.add_count(parser, "--limit", "for each slot", 5)
    options.add_wordnet(parser, "the lexicon's")


def run(args: argparse.Namespace) -> None:
    graph = lexgraph.graph.Graph(args.lexicon, args.wordnet)
    table = graph.slot_classes(args.word, relation=args.relation, pos=args.pos, limit=args.limit)
    if table.is_empty():
        output.note(f"No class stands out: no slot of {args.word!r} has two nouns of one telling kind.")
    if args.format != "table":
        output.show(table, args.format)
    elif table.height:
        output.show(table.drop("word", "pos").with_columns(table["nouns"].list.head(8)))
