"""Arguments that several commands share."""

import argparse
import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lexgraph.cli import output
from lexgraph.errors import LexgraphError, in_file

if TYPE_CHECKING:
    from lexgraph import Lexicon

_OUTPUTS = ("output", "confusion", "predictions", "curves")
_INPUTS = ("labelled", "model", "wordnet", "headwords")


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of 1 or more")
    return int(text)


def _condition(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"{text!r} is not NAME=VALUE, as in genre=news")
    return name.strip(), value.strip()


_READING: dict[str, dict[str, Any]] = {
    "lang": {"help": "the corpus's language, such as en, es, de, fr or bg (default: recognised)"},
    "encoding": {"help": "the files' encoding (default: UTF-8)"},
    "input_format": {"metavar": "NAME", "help": "the files' format (default: recognised)"},
    "columns": {
        "metavar": "NAMES",
        "help": "a vertical file's columns, as in word,-,lemma,pos (default: recognised)",
    },
    "tagset": {
        "metavar": "NAME",
        "help": "the part-of-speech tagset, such as penn or stts (default: recognised)",
    },
    "where": {
        "type": _condition,
        "action": "append",
        "metavar": "NAME=VALUE",
        "help": "read only documents with this metadata; can be repeated",
    },
    "text_column": {"metavar": "NAME", "help": "the column (or its number) or JSON field with raw text"},
    "parser": {"metavar": "MODEL", "help": "the spaCy model for raw text (default: the language's)"},
}

_COUNTING: dict[str, dict[str, Any]] = {
    "method": {
        "choices": ("dependencies", "patterns", "window"),
        "help": "how pairs are found (default: dependencies where there is a parse, else tag patterns)",
    },
    "window": {"type": positive, "metavar": "N", "help": "the distance for --method window (default: 5)"},
    "confidence_level": {
        "type": float,
        "metavar": "P",
        "help": "how sure the pairs must be from which tag patterns are learned (default: 0.95)",
    },
    "keep_repeats": {"action": "store_true", "help": "count a repeated sentence every time"},
    "jobs": {
        "type": positive,
        "metavar": "N",
        "help": "shards to work on at once (default: one for each core)",
    },
    "memory": {"metavar": "SIZE", "help": "about how much memory counting may use (default: 2GB)"},
    "scheduler": {"metavar": "ADDRESS", "help": "work on this Dask cluster, which shares the file system"},
}


def add_corpus(parser: argparse.ArgumentParser, *, counting: bool = True) -> None:
    parser.add_argument("corpus", nargs="+", metavar="CORPUS", help="a file, a folder or nltk:NAME")
    for title, options in (("reading", _READING), ("counting", _COUNTING if counting else {})):
        group = parser.add_argument_group(title)
        for name, settings in options.items():
            group.add_argument(f"--{name.replace('_', '-')}", **settings)


def corpus_options(args: argparse.Namespace) -> dict[str, Any]:
    options = {name: getattr(args, name) for name in _READING | _COUNTING if hasattr(args, name)}
    where: dict[str, str] = {}
    for name, value in args.where or ():
        where[name] = f"{where[name]}|{value}" if name in where else value
    return options | {"where": where}


def check_order(args: argparse.Namespace) -> None:
    """Tell a user who has put the lexicon last, before another message says that there is none."""
    if not hasattr(args, "lexicon"):
        return
    from lexgraph.io.outputs import LEXICON_MARK

    given = [
        value
        for name in ("lexicon", "word", "sheet", "other", "second")
        if isinstance(value := getattr(args, name, None), str)
    ]
    lexicons = [path for path in given if os.path.exists(Path(path, LEXICON_MARK))]  # noqa: PTH110 - never raises
    if lexicons and not Path(args.lexicon).is_dir():
        raise LexgraphError(f"The lexicon comes first: put {lexicons[0]} before {args.lexicon}.")


def add_force(parser: argparse.ArgumentParser) -> None:
    """Give `--force` to each command that writes a file."""
    for action in parser._actions:
        for command in action.choices.values() if isinstance(action.choices, dict) else ():
            add_force(command)
    if any(action.dest in _OUTPUTS and action.metavar != "LEXICON" for action in parser._actions):
        parser.add_argument(
            "--force", action="store_true", help="replace a review sheet whose work is not imported"
        )


def check_outputs(args: argparse.Namespace) -> None:
    """Before any work, refuse an output that is an input, the lexicon's corpus, or an editor's sheet."""
    named = [path for name in _OUTPUTS if (path := getattr(args, name, None))]
    if not named:
        return
    from lexgraph.io import outputs

    inputs = [path for name in _INPUTS if (path := getattr(args, name, None))]
    snapshot = None
    if hasattr(args, "lexicon"):
        from lexgraph.lexicon.snapshot import Snapshot

        snapshot = Snapshot(args.lexicon)
        inputs += snapshot.corpus_paths()
    for path in named:
        outputs.refuse_overwriting(path, inputs)
        if Path(path).is_file() and not getattr(args, "force", False):
            from lexgraph import review

            review.refuse_unimported(path, snapshot)
    if len({Path(path).resolve() for path in named}) < len(named):
        raise in_file(named[-1], None, "this is named for two outputs. Give each a name of its own.")


def headword(lexicon: "Lexicon", word: str) -> str:
    """The lemma that a typed word stands for. It is an error if that has no collocation."""
    from lexgraph.lexicon.search import why_nothing

    if (lemma := lexicon.headword(word)) != word:
        output.note(f"{word!r} is listed as {lemma!r}.")
    elif lexicon.collocations(word).is_empty():
        raise LexgraphError(why_nothing(lexicon.snapshot(), word))
    return lemma


def add_lookup(parser: argparse.ArgumentParser, *words: str) -> None:
    """A lexicon, some words, and how to print the answer."""
    parser.add_argument("lexicon", metavar="LEXICON")
    for word in words:
        parser.add_argument(word, metavar=word.upper())
    parser.add_argument("--format", choices=("table", "tsv", "csv", "json"), default="table")
