"""One module for each command.

A module's `register(subparsers)` adds its parser and sets `run` to a function of the parsed arguments.
All of them are imported for `--help`, so they import the library only inside `run`.
"""

import argparse
from typing import TypeAlias

Subparsers: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"
