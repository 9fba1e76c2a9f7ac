"""Write a lexicon as RDF or as a dictionary."""

import argparse
from pathlib import Path

import lexgraph
from lexgraph import publish
from lexgraph.cli import options, output, publishing


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("lexicon", metavar="LEXICON")
    options.add_output(parser, "FILE", "RDF may end in .gz, .xz or .zst")
    parser.add_argument(
        "--format", choices=tuple(publish.FORMATS), help="default: what the file's name tells"
    )
    options.add_entry(parser)
    about = (
        "only what marks some documents against the rest, or the lexicon against another or against "
        "general English (en); can be repeated"
    )
    parser.add_argument("--keywords", action="append", metavar="NAME=VALUE|LEXICON", help=about)
    publishing.add_publishing(parser)


def _against(given: list[str] | None) -> dict[str, str] | str | None:
    from lexgraph.io.metadata import conditions

    if given and len(given) == 1 and ("=" not in given[0] or Path(given[0]).is_dir()):
        return given[0]
    return conditions(given) if given else None


def run(args: argparse.Namespace) -> None:
    keywords = publishing.keywords(args, [args.lexicon], "output")
    keywords["keywords"] = _against(args.keywords)
    lexicon = lexgraph.open(args.lexicon)
    written = lexicon.export(args.output, **keywords)
    if publish.format_of(Path(args.output), args.format).folds and not (
        args.unfold or args.keywords or args.status == "listed" or not lexicon.snapshot().has_corpus
    ):
        output.note("Free combinations and names are left out of the entries. --all keeps them in.")
    output.note(f"Wrote {', '.join(map(str, written))}")
