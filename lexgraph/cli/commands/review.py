"""Review a lexicon in a spreadsheet, or list its decisions."""

import argparse
from collections import Counter
from typing import TYPE_CHECKING

import lexgraph
from lexgraph.cli import options, output

if TYPE_CHECKING:
    from lexgraph.review import Imported


def arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(required=True)

    def action(name: str, about: str, run: object, written: str | None = None) -> argparse.ArgumentParser:
        parser = actions.add_parser(name, help=about, description=about)
        parser.add_argument("lexicon", metavar="LEXICON")
        if written:
            options.add_output(parser, written, "a .xlsx, .csv or .tsv file")
        parser.set_defaults(run=run)
        return parser

    parser = action("export", "write a sheet to review", _export, "SHEET")
    parser.add_argument("--word", action="append", help="only this word's collocations; can be repeated")
    options.add_count(parser, "--limit", "only the N most useful to decide")
    parser = action("import", "save the changes made in a sheet, or restore a written log", _import)
    parser.add_argument("sheet", metavar="SHEET")
    parser.add_argument("--editor", metavar="NAME", help="who decided (default: your login)")
    parser.add_argument("--encoding", help="a CSV file's encoding (default: UTF-8)")
    parser.add_argument(
        "--force", action="store_true", help="override newer decisions, and add doubtful words as typed"
    )
    parser = action("undo", "take back an import", _undo)
    parser.add_argument(
        "number", nargs="?", type=options.positive, metavar="NUMBER", help="default: the latest"
    )
    parser.add_argument("--editor", metavar="NAME", help="who takes it back (default: your login)")
    action("log", "write every decision, for version control", _log, "TABLE")
    action("labels", "write the editors' labels, for `lexgraph train`", _labels, "TABLE")


def _export(args: argparse.Namespace) -> None:
    lexicon = lexgraph.open(args.lexicon)
    words = args.word and [options.headword(lexicon, word) for word in args.word]
    rows = lexicon.export_sheet(args.output, word=words, limit=args.limit, overwrite=args.overwrite)
    paths = f"{output.quoted(args.lexicon)} {output.quoted(args.output)}"
    output.note(
        f"Wrote {rows:,} rows. Edit status, lf, wording, note, example or a sense, then: lexgraph review import {paths}"
    )


def _import(args: argparse.Namespace) -> None:
    lexicon = lexgraph.open(args.lexicon)
    saved = lexicon.import_sheet(args.sheet, editor=args.editor, force=args.force, encoding=args.encoding)
    if saved:
        undoing = f"lexgraph review undo {output.quoted(args.lexicon)} {saved[0].number}"
        output.note(f"Decisions saved: {len(saved):,}{_kinds(saved)}. To take them back: {undoing}")
    else:
        output.note(
            "Nothing was saved." if saved.notes else "The file has no change that is not saved already."
        )
    for note in saved.notes:
        output.note(f"Warning: {note}")


def _kinds(saved: "Imported") -> str:
    statuses = Counter(filter(None, (each.changes.get("status") for each in saved)))
    listed = ", ".join(f"{number:,} {status}" for status, number in sorted(statuses.items()))
    return listed and f" ({listed})"


def _undo(args: argparse.Namespace) -> None:
    undos = lexgraph.open(args.lexicon).undo_import(args.number, editor=args.editor)
    output.note(f"Decisions taken back: {len(undos):,}.")


def _log(args: argparse.Namespace) -> None:
    output.write(lexgraph.open(args.lexicon).history(), args.output, "Decisions")


def _labels(args: argparse.Namespace) -> None:
    output.write(lexgraph.open(args.lexicon).labelled(), args.output, "Labelled pairs")
