"""Arguments that several commands share."""

import argparse
from typing import Any

_FILTERS = {
    "lf": "only this lexical function, such as Magn",
    "relation": "only this relation, such as verb_object",
    "pos": "only the noun, verb, adjective or adverb",
}


class Input(str):
    """The argument type of a file that a command reads."""


class Output(str):
    """The argument type of a file that a command writes."""


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of 1 or more")
    return int(text)


class _Conditions(argparse.Action):
    def __call__(
        self, parser: argparse.ArgumentParser, args: argparse.Namespace, text: Any, _: Any = None
    ) -> None:
        if "=" not in text:
            raise argparse.ArgumentError(self, f"{text!r} is not NAME=VALUE, as in genre=news")
        from lexgraph.io.metadata import conditions

        args.where = conditions([text], args.where)


def keywords(args: argparse.Namespace, *without: str) -> dict[str, Any]:
    """A command's arguments, which are named as the keywords of the function that it calls."""
    return {name: value for name, value in vars(args).items() if name not in ("run", *without)}


def add_count(parser: argparse._ActionsContainer, flag: str, about: str, default: int | None = None) -> None:
    if default:
        about = f"{about} (default: {default})"
    parser.add_argument(flag, type=positive, default=default, metavar="N", help=about)


def add_filters(parser: argparse._ActionsContainer, *names: str) -> None:
    for name in names:
        parser.add_argument(f"--{name}", help=_FILTERS[name])


def add_where(parser: argparse._ActionsContainer, about: str = "only documents with this metadata") -> None:
    parser.add_argument("--where", action=_Conditions, metavar="NAME=VALUE", help=f"{about}; can be repeated")


def add_entry(parser: argparse.ArgumentParser) -> None:
    about = "keep free combinations and names in the entries"
    parser.add_argument("--all", dest="unfold", action="store_true", help=about)
    about = "the headings' language: en, es, fr, de, it, pt, nl or bg (default: the lexicon's)"
    parser.add_argument("--headings", metavar="LANG", help=about)


def add_wordnet(parser: argparse.ArgumentParser, default: str = "the built-in one") -> None:
    about = f"a wordnet's file, folder or name (default: {default})"
    parser.add_argument("--wordnet", type=Input, metavar="SOURCE", help=about)


def add_model(parser: argparse.ArgumentParser, flag: str = "--model", of: str = "lexical functions") -> None:
    about = f"a model of {of} that `lexgraph train` made (default: the built-in one)"
    parser.add_argument(flag, type=Input, metavar="MODEL", help=about)


def add_output(parser: argparse.ArgumentParser, metavar: str, about: str, *, required: bool = True) -> None:
    parser.add_argument("-o", "--output", type=Output, required=required, metavar=metavar, help=about)
    add_overwrite(parser)


def add_overwrite(parser: argparse.ArgumentParser) -> None:
    about = "replace a review sheet whose work is not imported"
    parser.add_argument("--overwrite", "--force", action="store_true", help=about)


def add_corpus(parser: argparse.ArgumentParser, *, counting: bool = True) -> None:
    parser.add_argument("corpus", nargs="+", metavar="CORPUS", help="a file, a folder or nltk:NAME")
    add_count(parser, "--jobs", "shards at once (default: one for each core)")
    reading = parser.add_argument_group("reading", "What is not given is recognised.")
    add = reading.add_argument
    add("--lang", help="the corpus's language, such as en, es, fr, de, it, pt, nl or bg")
    add("--encoding", help="the files' encoding, if it is not UTF-8")
    add("--input-format", metavar="NAME", help="the files' format")
    add("--columns", metavar="NAMES", help="a vertical file's columns, as in word,-,lemma,pos")
    add("--tagset", metavar="NAME", help="the part-of-speech tagset, such as penn or stts")
    add_where(reading, "read only documents with this metadata")
    add("--text-column", metavar="NAME", help="the column (or its number) or JSON field with raw text")
    add("--parser", metavar="MODEL", help="the spaCy model for raw text (default: the language's)")
    if not counting:
        return
    add = parser.add_argument_group("counting").add_argument
    about = "how pairs are found (default: dependencies where there is a parse, else tag patterns)"
    add("--method", choices=("dependencies", "patterns", "window"), help=about)
    add("--window", type=positive, metavar="N", help="the distance for --method window (default: 5)")
    about = "how sure the pairs must be from which tag patterns are learned (default: 0.95)"
    add("--confidence-level", type=float, metavar="P", help=about)
    add("--keep-repeats", action="store_true", default=None, help="count a repeated sentence every time")
    add("--memory", metavar="SIZE", help="about how much memory counting may use (default: 2GB)")
    add("--scheduler", metavar="ADDRESS", help="work on this Dask cluster, which shares the file system")


def add_lookup(parser: argparse.ArgumentParser, *words: str) -> None:
    """A lexicon, some words, and how to print the answer."""
    parser.add_argument("lexicon", metavar="LEXICON")
    for word in words:
        parser.add_argument(word, metavar=word.upper())
    parser.add_argument("--format", choices=("table", "tsv", "csv", "json"), default="table")
