"""What is checked or said before any command runs."""

import argparse
import os
from pathlib import Path

import lexgraph
from lexgraph.cli import output
from lexgraph.cli.options import Input, Output
from lexgraph.errors import LexgraphError, in_file


def check_order(args: argparse.Namespace) -> None:
    """Tell a user who has put the lexicon last, before another message says that there is none."""
    if not hasattr(args, "lexicon"):
        return
    from lexgraph.io.outputs import LEXICON_MARK

    given = [
        value
        for name in ("word", "sheet", "other", "second")
        if isinstance(value := vars(args).get(name), str)
    ]
    lexicons = [path for path in given if os.path.exists(Path(path, LEXICON_MARK))]  # noqa: PTH110 - never raises
    if lexicons and not Path(args.lexicon).is_dir():
        raise LexgraphError(f"The lexicon comes first: put {lexicons[0]} before {args.lexicon}.")


def announce_dictionary(args: argparse.Namespace) -> None:
    """Whatever the command, say who wrote a built-in dictionary."""
    named = [getattr(args, name) for name in ("lexicon", "target") if hasattr(args, name)]
    if named := [*named, *getattr(args, "lexicons", ())]:
        from lexgraph.lexicon import builtin, credits

        if any(map(builtin.is_named, named)):
            output.note(credits.MODEL_WRITTEN)


def check_outputs(args: argparse.Namespace) -> None:
    """Before any work, refuse an output that is an input, the lexicon's corpus, or an editor's sheet."""
    named = [value for value in vars(args).values() if isinstance(value, Output)]
    inputs = [value for value in vars(args).values() if isinstance(value, Input)]
    for path in (path for path in named if Path(path).exists()):
        snapshot = lexgraph.open(args.lexicon).snapshot() if "lexicon" in args else None
        lexgraph.review.check_output(path, *inputs, overwrite=args.overwrite, snapshot=snapshot)
    if len({os.path.realpath(path) for path in named}) < len(named):
        raise in_file(named[-1], None, "this is named for two outputs. Give each a name of its own.")
