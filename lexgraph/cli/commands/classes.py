"""List the semantic classes of the nouns in a verb's slots."""

import argparse

from lexgraph.cli import options, output


def arguments(parser: argparse.ArgumentParser) -> None:
    options.add_lookup(parser, "word")
    parser.add_argument("--relation", help="only this slot, such as verb_object or subject_verb")
    parser.add_argument("--pos", help="the verb, adjective or noun (default: the verb, if there is one)")
    parser.add_argument(
        "--limit", type=options.positive, default=5, metavar="N", help="for each slot (default: 5)"
    )
    parser.add_argument(
        "--wordnet", metavar="SOURCE", help="default: the one that the lexicon was built with"
    )


def run(args: argparse.Namespace) -> None:
    from lexgraph.graph import Graph

    graph = Graph(args.lexicon, args.wordnet)
    table = graph.slot_classes(args.word, relation=args.relation, pos=args.pos, limit=args.limit)
    if table.is_empty():
        output.note(f"No class stands out: no slot of {args.word!r} has two nouns of one telling kind.")
    if args.format != "table":
        output.show(table, args.format)
    elif table.height:
        output.show(table.drop("word", "pos").with_columns(table["nouns"].list.head(8)))
