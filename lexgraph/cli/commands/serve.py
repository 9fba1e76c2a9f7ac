"""Serve lexicons: pages to browse and review, a SPARQL endpoint, and linked data."""

import argparse
from collections.abc import Callable
from contextlib import suppress

from lexgraph import LexgraphError, web
from lexgraph.cli import options, output, publishing

LIMITS: dict[str, tuple[Callable[[str], float], float, str, str]] = {
    "--timeout": (publishing.seconds, web.TIMEOUT, "SECONDS", f"for each (default: {web.TIMEOUT:g})"),
    "--memory": (publishing.size, web.MEMORY, "SIZE", f"for each (default: {web.MEMORY >> 30}GB)"),
    "--max-result": (publishing.size, web.MAX_RESULT, "SIZE", f"default: {web.MAX_RESULT >> 20}MB"),
    "--workers": (options.positive, web.WORKERS, "N", f"queries at once (default: {web.WORKERS})"),
}


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("lexicons", nargs="+", metavar="LEXICON")
    parser.add_argument("--port", type=int, default=web.PORT, help="default: %(default)s; 0 takes a free one")
    parser.add_argument("--host", default="127.0.0.1", help="where to listen (default: this machine only)")
    parser.add_argument(
        "--allow-host", action="append", default=[], metavar="NAME", help="also answer to this host name"
    )
    parser.add_argument("--edit", action="store_true", help="let the pages save decisions")
    parser.add_argument("--editor", metavar="NAME", help="whose decisions they are")
    group = parser.add_argument_group("limits on queries")
    for flag, (kind, default, metavar, text) in LIMITS.items():
        group.add_argument(flag, type=kind, default=default, metavar=metavar, help=text)
    publishing.add_metadata(parser)
    publishing.add_selection(parser)


def run(args: argparse.Namespace) -> None:
    from lexgraph.lexicon.selection import EVERYTHING, Selection
    from lexgraph.web.hosts import is_loopback

    if args.editor and not args.edit:
        raise LexgraphError("--editor names who edits. Add --edit.")

    selection = publishing.selection(args, *args.lexicons)

    def started(address: str) -> None:
        output.note(
            f"Serving at {address}/ ({'editing is on' if args.edit else 'read-only'}). Ctrl-C stops it."
        )
        output.note(f"The SPARQL endpoint is {address}/sparql")
        if args.edit and Selection(**selection) != EVERYTHING:
            output.note(
                "The selection holds for the RDF only: with --edit, the pages show the whole lexicon."
            )
        if args.edit and not is_loopback(args.host):
            output.note("There is no login: everyone who can reach this machine can edit.")

    settings = {
        name: getattr(args, name)
        for name in ("host", "port", "edit", "editor", "timeout", "memory", "max_result", "workers")
    }
    with suppress(KeyboardInterrupt):
        web.serve(
            args.lexicons,
            started=started,
            allowed_hosts=args.allow_host,
            **settings,
            **publishing.metadata(args),
            **selection,
        )
