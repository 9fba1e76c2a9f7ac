"""The `lexgraph` command: argument parsing and printing, nothing else."""

import argparse
import io
import os
import pkgutil
import signal
import sys
from collections.abc import Sequence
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
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        args = make_parser().parse_args(argv)
        options.check_outputs(args)
        with progress.reporting(output.progress_bar):
            args.run(args)
        sys.stdout.flush()
    except BrokenPipeError:  # `| head` has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except LexgraphError as error:
        output.note(f"lexgraph: {error}")
        return 1
    except OSError as error:
        from lexgraph.files import NO_ROOM

        place = f"{error.filename}: " if error.filename else ""
        cure = ". Make room on that disk, and run the command again." if error.errno in NO_ROOM else ""
        output.note(f"lexgraph: {place}{error.strerror or error}{cure}")
        return 1
    except KeyboardInterrupt:
        output.note("lexgraph: interrupted. No file is left half written.")
        return 128 + signal.SIGINT
    return 0
