"""The `lexgraph` command: argument parsing and printing, nothing else."""

import argparse
import io
import os
import pkgutil
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module

from lexgraph import __version__, progress
from lexgraph.cli import commands, options, output
from lexgraph.errors import LexgraphError


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="lexgraph",
        description="Turn a corpus into a collocation dictionary that says what each collocation means.",
        epilog="New here? Run: lexgraph demo",
    )
    parser.add_argument("--version", action="version", version=f"lexgraph {__version__}")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for module in pkgutil.iter_modules(commands.__path__):
        import_module(f"{commands.__name__}.{module.name}").register(subparsers)
    options.add_force(parser)
    return parser


def _let_ctrl_c_end_waits() -> None:
    """Polars, once imported, has the system resume a wait that Ctrl-C breaks into, as for a worker or a server."""
    import_module("polars")
    if sys.platform != "win32":
        signal.siginterrupt(signal.SIGINT, True)


@contextmanager
def _interruption_first() -> Iterator[None]:
    """A library that Ctrl-C catches half way may fail again as it tidies up. That error says nothing new."""
    try:
        yield
    except Exception as error:
        earlier = error.__context__
        while earlier is not None and not isinstance(earlier, KeyboardInterrupt):
            earlier = earlier.__context__
        if earlier is None:
            raise
        raise KeyboardInterrupt from error


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        args = make_parser().parse_args(argv)
        _let_ctrl_c_end_waits()
        options.decode_texts(args)
        options.check_order(args)
        options.check_outputs(args)
        with _interruption_first(), progress.reporting(output.progress_bar):
            args.run(args)
        sys.stdout.flush()
    except BrokenPipeError:  # `| head` has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except LexgraphError as error:
        output.note(f"lexgraph: {error}")
        return 1
    except OSError as error:
        from lexgraph.io.files import NO_ROOM

        place = f"{error.filename}: " if error.filename else ""
        cure = ". Make room on that disk, and run the command again." if error.errno in NO_ROOM else ""
        output.note(f"lexgraph: {place}{error.strerror or error}{cure}")
        return 1
    except KeyboardInterrupt:
        output.note("lexgraph: interrupted. No file is left half written.")
        return 128 + signal.SIGINT
    return 0
