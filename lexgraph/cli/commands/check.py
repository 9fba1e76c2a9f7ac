"""Find wrong collocates in a text, and suggest the right ones."""

import argparse
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from lexgraph.cli import output
from lexgraph.errors import LexgraphError


def arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("files", nargs="+", metavar="FILE", help="a text, a folder of them, or - for standard input")
    add("--lang", help="en, es, fr, de, it, pt or nl, if the text is too short to tell its language")
    add("--lexicon", dest="own", metavar="LEXICON", help="a lexicon that adds to the built-in dictionary")
    add("--encoding", help="the files' encoding, if it is not UTF-8")
    add("--format", choices=("table", "tsv", "json"), default="table")
    add("--strict", action="store_true", help="end with status 1 if anything is found")


@contextmanager
def _without_torch() -> Iterator[None]:
    """spaCy imports PyTorch if it can, which takes as long as the check. Only its plug-ins need it."""
    from importlib.metadata import entry_points

    hidden = "torch" not in sys.modules and not entry_points(group="spacy_factories")
    if hidden:
        sys.modules["torch"] = None  # type: ignore[assignment]
    try:
        yield
    finally:
        if hidden:
            del sys.modules["torch"]


def run(args: argparse.Namespace) -> None:
    import polars as pl

    from lexgraph import checking
    from lexgraph.io import files
    from lexgraph.lexicon import credits
    from lexgraph.lexicon.snapshot import Snapshot
    from lexgraph.schema import is_paged

    lexicon = Snapshot(args.own) if args.own else None
    with _without_torch():
        if args.files == ["-"]:
            text = files.decode(sys.stdin.buffer.read(), Path("stdin"), args.encoding)
            report = checking.of_text(text, args.lang, lexicon, "stdin")
        else:
            report = checking.of_files(args.files, args.lang, lexicon, args.encoding)
    for note in (credits.MODEL_WRITTEN, *report.notes):
        output.note(note)
    if report.notes and not report.sentences:
        raise LexgraphError("Nothing was checked.")
    if args.format == "table":
        for each in report.findings:
            line = f"page {each.line}" if is_paged(each.file) else each.line
            place = ":".join(str(part) for part in (each.file, line, each.column) if part)
            output.say(f"{place}: {each.text}\n  {each.reason}")
    elif args.format == "tsv":
        output.show(report.table().with_columns(pl.col("suggestions").list.join("|")), "tsv")
    else:
        output.show(report.table(), "json")
    count = f"Findings: {len(report.findings):,}."
    if args.strict and report.findings:
        raise LexgraphError(count)
    output.note(count)
