"""Arguments that the commands which publish a lexicon share."""

import argparse
from collections.abc import Sequence
from typing import Any

import lexgraph
from lexgraph.cli import leads, options
from lexgraph.io import sizes


def seconds(text: str) -> float:
    if not 0 < float(text) < 1e6:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds above 0")
    return float(text)


def size(text: str) -> int:
    try:
        return sizes.in_bytes(text)
    except lexgraph.LexgraphError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def add_publishing(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("description").add_argument
    about = "what the IRIs start with (default: https://example.org/lexicon/LANG/)"
    add("--base-iri", metavar="IRI", help=about)
    add("--title", help="the lexicon's title")
    add("--licence", "--license", metavar="IRI", help="the lexicon's licence, as an IRI or in words")
    add("--corpus-licence", "--corpus-license", metavar="IRI", help="the corpus's licence")
    add("--publisher", metavar="NAME", help="who publishes it")
    _add_selection(parser)


def _add_selection(parser: argparse.ArgumentParser) -> None:
    selection = parser.add_argument_group("selection")
    add = selection.add_argument
    add("--headwords", type=options.Input, metavar="FILE", help="only the words in this file, one a line")
    add("--word", action="append", help="only this word; can be repeated")
    add(
        "--relation", dest="relations", action="append", metavar="NAME", help="only this one; can be repeated"
    )
    options.add_count(selection, "--min-freq", "only collocations seen this often")
    add("--min-log-likelihood", type=float, metavar="G2", help="only collocations with this G²")
    add("--min-log-dice", type=float, metavar="D", help="only collocations with this logDice")
    add(
        "--status",
        choices=("accepted", "unreviewed", "listed"),
        help="only collocations with this review status, or on your lists",
    )
    add("--labelled", action="store_true", help="only collocations with a lexical function, or accepted")
    add("--no-sentences", dest="sentences", action="store_false", help="quote no sentence of the corpus")


def keywords(args: argparse.Namespace, lexicons: Sequence[str], *without: str) -> dict[str, Any]:
    """A word is looked up as in a sketch if there is one lexicon. Of several, not all need have it."""
    from lexgraph.io import files

    words = args.word
    if words and len(lexicons) == 1:
        words = [leads.headword(lexgraph.open(lexicons[0]), word) for word in words]
    if args.headwords:
        lines = files.read_text(args.headwords).splitlines()
        words = [*(words or ()), *(line for line in lines if line.strip())]
    return options.keywords(args, "lexicon", "lexicons", "word", *without) | {"headwords": words}


def selects(args: argparse.Namespace) -> bool:
    """Whether any option of the selection was given."""
    plain = argparse.ArgumentParser()
    _add_selection(plain)
    return any(getattr(args, name) != default for name, default in vars(plain.parse_args([])).items())
