"""Ask lexicons, or a remote endpoint, a SPARQL query."""

from __future__ import annotations

import argparse
import os
import sys
import unicodedata
from typing import TYPE_CHECKING

import lexgraph
from lexgraph import LexgraphError, publish
from lexgraph.cli import output, publishing
from lexgraph.publish.sparql import examples

if TYPE_CHECKING:
    from lexgraph.publish.sparql.results import Result


class _ListExamples(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        for name, text in examples.by_name().items():
            print(f"{name:24}{examples.title(text)}")
        parser.exit()


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "lexicons",
        nargs="+",
        metavar="LEXICON",
        help="one or more, with any RDF files of your own; or an endpoint's URL",
    )
    parser.add_argument("query", metavar="QUERY", help="its text, a file, an example's name, or - for input")
    parser.add_argument("--examples", action=_ListExamples, nargs=0, help="list the example queries")
    parser.add_argument("--format", choices=("table", "tsv", "csv", "json", "turtle"), default="table")
    parser.add_argument("--timeout", type=publishing.seconds, metavar="SECONDS", help="default: none")
    parser.add_argument("--memory", type=publishing.size, metavar="SIZE", help="as in 2GB (default: none)")
    parser.add_argument("--user", help="log in to the endpoint, with the password in LEXGRAPH_PASSWORD")
    publishing.add_publishing(parser)


def run(args: argparse.Namespace) -> None:
    from lexgraph.publish.sparql.beside import is_rdf

    sparql = unicodedata.normalize("NFC", _text(args.query))  # as lemmas are
    if not any("://" in each for each in args.lexicons):
        rdf = list(filter(is_rdf, args.lexicons))
        snapshots = [lexgraph.open(path).snapshot() for path in args.lexicons if path not in rdf]
        keywords = publishing.keywords(args, args.lexicons, "query", "examples", "format", "user")
        result = publish.query(snapshots, sparql, rdf=rdf, **keywords)
    elif publishing.selects(args):
        raise LexgraphError("A selection holds for lexicons only. For an endpoint, narrow the query itself.")
    elif len(args.lexicons) == 1:
        result = publish.query_endpoint(args.lexicons[0], sparql, timeout=args.timeout, user=args.user)
    else:
        raise LexgraphError("An endpoint is asked alone. Give its URL, or else lexicons.")
    show(result, args.format)


def _text(argument: str) -> str:
    from lexgraph.io import files
    from lexgraph.publish.sparql.parsing import MAX_QUERY

    if argument == "-":
        if len(data := sys.stdin.buffer.read(MAX_QUERY + 1)) > MAX_QUERY:
            raise LexgraphError(f"The query is longer than {MAX_QUERY >> 20} MB. Divide it.")
        return files.as_text(data, "standard input")
    if os.path.isfile(argument):  # noqa: PTH113 (Path raises on a name as long as a query)
        return files.read_text(argument, limit=MAX_QUERY)
    if "{" in argument or argument.lstrip().lower().startswith(("describe", "prefix", "select ", "ask ")):
        return argument
    if found := examples.by_name().get(argument.removesuffix(".rq")):
        return found
    raise LexgraphError(f"{argument!r} is no query, file or example. See: lexgraph query --examples")


def show(result: Result, style: str) -> None:
    if result.kind == "graph" and style in ("table", "turtle"):
        print(output.plain(result.turtle()), end="")
    elif style == "turtle":
        raise LexgraphError("Only CONSTRUCT and DESCRIBE give Turtle. Choose another --format.")
    elif style == "json":
        print(result.json())
    elif style == "table" and result.kind == "ask":
        print(str(bool(result)).lower())
    else:
        output.show(result.abbreviated() if style == "table" else result.frame, style)
