"""The `lexgraph` command: argument parsing and printing, nothing else."""

import argparse
import atexit
import gc
import io
import os
import signal
import sys
from collections.abc import Sequence
from importlib import import_module

from lexgraph import __version__, progress
from lexgraph.cli import commands, guards, output
from lexgraph.errors import LexgraphError
from lexgraph.io.garbage import KEEP_FREED_MEMORY, collected_rarely


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="lexgraph",
        description="Turn a corpus into a collocation dictionary that says what each collocation means.",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"lexgraph {__version__}")
    subparsers = parser.add_subparsers(metavar="COMMAND", required=True, help="one of those below")
    listing = []
    for task, names in commands.BY_TASK.items():
        listing.append(f"\nto {task}:")
        for name in names:
            module = import_module(f"{commands.__name__}.{name}")
            command = subparsers.add_parser(name, description=module.__doc__)
            command.set_defaults(run=getattr(module, "run", None))  # or each of its own commands has one
            module.arguments(command)
            listing.append(f"  {name:13}{str(module.__doc__).splitlines()[0]}")
    parser.epilog = "\n".join([*listing, "\nNew here? Run: lexgraph demo"]).lstrip()
    return parser


def _let_ctrl_c_end_waits() -> None:
    """Polars, once imported, has the system resume a wait that Ctrl-C breaks into, which may last minutes."""
    import_module("polars")
    if sys.platform != "win32":
        signal.siginterrupt(signal.SIGINT, True)


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    if argv is None:  # the process is lexgraph's own
        atexit.register(gc.freeze)  # Python's last search for cycles is a tenth of a look-up's time
        os.environ.update(KEEP_FREED_MEMORY | os.environ)
    try:
        with collected_rarely():  # imports make many objects, and little garbage
            args = make_parser().parse_args(argv)
            _let_ctrl_c_end_waits()
            guards.check_order(args)
            guards.announce_dictionary(args)
        guards.check_outputs(args)
        with progress.reporting(output.progress_bar):
            args.run(args)
        sys.stdout.flush()
    except BrokenPipeError:  # `| head` has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except LexgraphError as error:
        output.note(f"lexgraph: {error}")
        return 1
    except OSError as error:
        from lexgraph.io.outputs import NO_ROOM

        place = f"{error.filename}: " if error.filename else ""
        cure = ". Make room on that disk, and run the command again." if error.errno in NO_ROOM else ""
        output.note(f"lexgraph: {place}{error.strerror or error}{cure}")
        return 1
    except KeyboardInterrupt:
        output.note("lexgraph: interrupted. No file is left half written.")
        return 128 + signal.SIGINT
    return 0
