"""Say what is new, gone, relabelled or regrouped since the build before, or from one lexicon to another."""

import argparse

import lexgraph
from lexgraph.cli import options, output

SHOWN = 20


def arguments(parser: argparse.ArgumentParser) -> None:
    options.add_lookup(parser)
    parser.add_argument("newer", nargs="?", metavar="NEWER")


def run(args: argparse.Namespace) -> None:
    table = lexgraph.open(args.newer or args.lexicon).diff(args.newer and args.lexicon)
    if args.format != "table":
        output.show(table, args.format)
        return
    for change in ("new", "gone", "relabelled", "regrouped"):
        rows = table.filter(change=change)
        if change == "regrouped" and rows.is_empty():
            break
        facts = (
            ("word", "old_group", "group") if change == "regrouped" else ("old_freq", "freq", "old_lf", "lf")
        )
        print(
            f"{rows.height:,} {change}"
            + f" (the commonest {SHOWN}; --format tsv lists all)" * (rows.height > SHOWN)
        )
        if not rows.is_empty():
            output.show(rows.head(SHOWN).select("wording", *facts, "status"), indent="  ")
            print()
