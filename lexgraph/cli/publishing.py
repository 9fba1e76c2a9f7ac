"""Arguments that the commands which publish a lexicon share."""

import argparse
import math
from typing import Any

import lexgraph
from lexgraph.cli.options import headword, positive
from lexgraph.io import sizes


def seconds(text: str) -> float:
    if not 0 < float(text) < 1e6:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds above 0")
    return float(text)


def score(text: str) -> float:
    if not math.isfinite(float(text)):
        raise ValueError(text)
    return float(text)


def size(text: str) -> int:
    try:
        return sizes.in_bytes(text)
    except lexgraph.LexgraphError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


_METADATA: dict[str, dict[str, Any]] = {
    "base_iri": {
        "metavar": "IRI",
        "help": "what the IRIs start with (default: https://example.org/lexicon/LANG/)",
    },
    "title": {"help": "the lexicon's title"},
    "licence": {"metavar": "IRI", "help": "the lexicon's licence, as an IRI or in words"},
    "corpus_licence": {"metavar": "IRI", "help": "the corpus's licence"},
    "publisher": {"metavar": "NAME", "help": "who publishes it"},
}

_SELECTION: dict[str, dict[str, Any]] = {
    "min_freq": {"type": positive, "metavar": "N", "help": "only collocations seen this often"},
    "min_log_likelihood": {"type": score, "metavar": "G2", "help": "only collocations with this G²"},
    "min_log_dice": {"type": score, "metavar": "D", "help": "only collocations with this logDice"},
    "status": {"choices": ("accepted", "unreviewed"), "help": "only collocations with this review status"},
}


def add_metadata(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("description")
    for name, settings in _METADATA.items():
        flag = f"--{name.replace('_', '-')}"
        group.add_argument(*dict.fromkeys([flag, flag.replace("licence", "license")]), **settings)


def metadata(args: argparse.Namespace) -> dict[str, Any]:
    return {name: getattr(args, name) for name in _METADATA}


def add_selection(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("selection")
    group.add_argument("--headwords", metavar="FILE", help="only the words in this file, one on each line")
    group.add_argument("--word", action="append", help="only this word; can be repeated")
    group.add_argument("--relation", action="append", help="only this relation; can be repeated")
    for name, settings in _SELECTION.items():
        group.add_argument(f"--{name.replace('_', '-')}", **settings)
    about = "only collocations with a lexical function, or accepted"
    group.add_argument("--labelled", dest="only_labelled", action="store_true", help=about)
    group.add_argument("--no-sentences", action="store_true", help="quote no sentence of the corpus")


def selection(args: argparse.Namespace, *lexicons: str) -> dict[str, Any]:
    """A word is looked up as in a sketch if there is one lexicon. Of several, not all need have it."""
    from lexgraph.io import files

    words = args.word
    if words and len(lexicons) == 1:
        words = [headword(lexgraph.open(lexicons[0]), word) for word in words]
    if args.headwords:
        lines = files.read_text(args.headwords).splitlines()
        words = [*(words or ()), *(line for line in lines if line.strip())]
    return {name: getattr(args, name) for name in _SELECTION} | {
        "headwords": words,
        "relations": args.relation,
        "labelled": args.only_labelled,
        "sentences": not args.no_sentences,
    }
