import argparse
from contextlib import suppress

from lexgraph import LexgraphError, web
from lexgraph.cli import options, output, publishing
from lexgraph.cli.commands import Subparsers


def register(subparsers: Subparsers) -> None:
    about = "serve lexicons: pages to browse and review, a SPARQL endpoint, and linked data"
    parser = subparsers.add_parser("serve", help=about, description=about)
    parser.add_argument("lexicons", nargs="+", metavar="LEXICON")
    parser.add_argument("--port", type=int, default=web.PORT, help="default: %(default)s; 0 takes a free one")
    parser.add_argument("--host", default="127.0.0.1", help="where to listen (default: this machine only)")
    parser.add_argument(
        "--allow-host", action="append", default=[], metavar="NAME", help="also answer to this host name"
    )
    parser.add_argument("--edit", action="store_true", help="let the pages save decisions")
    parser.add_argument("--editor", metavar="NAME", help="whose decisions they are")
    limits = parser.add_argument_group("limits of each query")
    limits.add_argument(
        "--timeout",
        type=publishing.seconds,
        default=web.TIMEOUT,
        metavar="SECONDS",
        help="default: %(default)g",
    )
    limits.add_argument(
        "--memory",
        type=publishing.megabytes,
        default=web.MEMORY,
        metavar="SIZE",
        help=f"default: {web.MEMORY >> 30}GB",
    )
    limits.add_argument(
        "--max-result",
        type=publishing.megabytes,
        default=web.MAX_RESULT,
        metavar="SIZE",
        help=f"default: {web.MAX_RESULT >> 20}MB",
    )
    limits.add_argument(
        "--workers",
        type=options.positive,
        default=web.WORKERS,
        metavar="N",
        help="queries at once (default: %(default)s)",
    )
    publishing.add_metadata(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from lexgraph.web.hosts import is_loopback

    if args.editor and not args.edit:
        raise LexgraphError("--editor names who edits. Add --edit.")

    def started(address: str) -> None:
        output.note(
            f"Serving at {address}/ ({'editing is on' if args.edit else 'read-only'}). Ctrl-C stops it."
        )
        output.note(f"The SPARQL endpoint is {address}/sparql")
        if args.no_sentences:
            output.note("--no-sentences holds for the RDF only: the pages still quote the corpus.")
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
        )
