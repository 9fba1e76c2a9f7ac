"""Serve lexicons: pages to browse and review, a SPARQL endpoint, and linked data."""

import argparse
from contextlib import suppress

from lexgraph import LexgraphError, web
from lexgraph.cli import options, output, publishing
from lexgraph.web import MAX_RESULT, MEMORY, TIMEOUT, WORKERS


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("lexicons", nargs="+", metavar="LEXICON")
    parser.add_argument("--port", type=int, default=web.PORT, help="default: %(default)s; 0 takes a free one")
    parser.add_argument("--host", default="127.0.0.1", help="where to listen (default: this machine only)")
    parser.add_argument(
        "--allow-host",
        dest="allowed_hosts",
        action="append",
        default=[],
        metavar="NAME",
        help="also answer to this host name",
    )
    parser.add_argument("--edit", action="store_true", help="let the pages save decisions")
    parser.add_argument("--editor", metavar="NAME", help="whose decisions they are")
    about = "let everyone search and read the whole corpus, as editors can"
    parser.add_argument("--concordance", action="store_true", help=about)
    limits = parser.add_argument_group("limits on each query")
    add = limits.add_argument
    add("--timeout", type=publishing.seconds, default=TIMEOUT, metavar="SECONDS", help="default: %(default)g")
    add("--memory", type=publishing.size, default=MEMORY, metavar="SIZE", help=f"default: {MEMORY >> 30}GB")
    about = f"default: {MAX_RESULT >> 20}MB"
    add("--max-result", type=publishing.size, default=MAX_RESULT, metavar="SIZE", help=about)
    options.add_count(limits, "--workers", "queries at once", WORKERS)
    publishing.add_publishing(parser)


def run(args: argparse.Namespace) -> None:
    from lexgraph.web.hosts import is_loopback

    if args.editor and not args.edit:
        raise LexgraphError("--editor names who edits. Add --edit.")

    def started(address: str) -> None:
        output.note(
            f"Serving at {address}/ ({'editing is on' if args.edit else 'read-only'}). Ctrl-C stops it."
        )
        output.note(f"The SPARQL endpoint is {address}/sparql")
        if args.edit and publishing.selects(args):
            output.note(
                "The selection holds for the RDF only: with --edit, the pages show the whole lexicon."
            )
        if args.edit and not is_loopback(args.host):
            and_read = " and read the whole corpus" * args.sentences
            output.note(f"There is no login: everyone who can reach this machine can edit{and_read}.")

    with suppress(KeyboardInterrupt):
        web.serve(args.lexicons, started=started, **publishing.keywords(args, args.lexicons))
