"""Start a lexicon from your own list, from the built-in dictionary, or empty; or add a list to one."""

import argparse
from typing import TYPE_CHECKING

import lexgraph
from lexgraph.cli import options, output, summary

if TYPE_CHECKING:
    from lexgraph.summaries import Brought


def arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "-o",
        "--output",
        required=True,
        metavar="LEXICON",
        help="a new folder, or a lexicon to add the list to",
    )
    add("--lang", help="its language, such as en")
    add(
        "--from",
        dest="source",
        metavar="LIST",
        help="a .txt, .csv, .tsv, .xlsx or .ods file, or a dictionary's code such as en",
    )
    add("--column", metavar="NAME", help="the heading of the phrases (default: recognised)")
    add("--encoding", help="the list's encoding (default: UTF-8)")
    add("--editor", metavar="NAME", help="who brings the list in (default: your login)")


def run(args: argparse.Namespace) -> None:
    from lexgraph.lexicon import credits

    lexicon, path = lexgraph.new(**options.keywords(args)), output.quoted(args.output)
    snapshot = lexicon.snapshot()
    if lexicon.brought:
        _show(lexicon.brought, path)
        summary.show_gaps(snapshot, args.output)
    elif snapshot.began_as_dictionary:
        output.note(f"{snapshot.collocations().height:,} collocations. {credits.MODEL_WRITTEN}")
    else:
        output.note(f"Wrote {args.output}, which is empty. Next: lexgraph serve {path} --edit")
        return
    output.note(f"Next: lexgraph serve {path} --edit, or lexgraph export {path} -o site --format html")


def _show(brought: "Brought", path: str) -> None:
    counts = f"{brought['collocations']:,} collocations, {brought['labelled']:,} of them with a function"
    output.note(f"Read {brought['rows']:,} rows: {counts}.")
    if brought["columns"]:
        output.note(f"Your columns, which readers will see: {', '.join(brought['columns'])}.")
    for note in brought["notes"]:
        output.note(note)
    for place, text, reason in brought["left_out"]:
        output.note(f"Left out: {place}, {text[:80]!r}, since {reason}.")
    if brought["taken_off"]:
        output.note(f"No longer on the list: {'; '.join(brought['taken_off'])}.")
    if brought["number"] is None:
        output.note("The lexicon has all of this list already.")
    else:
        saved = f"Saved: {brought['new']:,} new" + f", {brought['changed']:,} changed" * bool(
            brought["changed"]
        )
        output.note(f"{saved}. To take that back: lexgraph review undo {path} {brought['number']}")
