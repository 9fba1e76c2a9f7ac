"""Put a lexicon into a graph of another RDF store, replacing what that graph held."""

import argparse

import lexgraph
from lexgraph import publish
from lexgraph.cli import output, publishing


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("lexicon", metavar="LEXICON")
    parser.add_argument("url", metavar="URL", help="the graph store, such as http://localhost:7878/store")
    parser.add_argument(
        "--graph",
        metavar="IRI",
        help="the graph to replace, or the word default (without it: the lexicon's own IRI)",
    )
    parser.add_argument("--user", help="log in as this user, with the password in LEXGRAPH_PASSWORD")
    publishing.add_publishing(parser)


def run(args: argparse.Namespace) -> None:
    graph = publish.upload(
        lexgraph.open(args.lexicon).snapshot(), **publishing.keywords(args, [args.lexicon])
    )
    place = "the default graph" if graph == "default" else f"the graph <{graph}>"
    output.note(f"Uploaded {args.lexicon} as {place}")
