"""List the words, terms and collocations that mark a domain."""

import argparse

import lexgraph
from lexgraph.cli import options, output
from lexgraph.messages import some

SHOWN = 30
NAMES_SHOWN = 12


def arguments(parser: argparse.ArgumentParser) -> None:
    options.add_lookup(parser)
    parser.add_argument(
        "--reference", metavar="LEXICON", help="the lexicon to compare with (default: general English)"
    )
    options.add_where(parser, "compare the documents that have this metadata with the rest")
    kinds = ("word", "term", "collocation", "name", "free")
    parser.add_argument(
        "--kind", choices=kinds, help="only these (default: all but names and free combinations)"
    )
    options.add_count(parser, "--limit", f"how many (default: {SHOWN} in a table, and else all)")


def run(args: argparse.Namespace) -> None:
    from lexgraph.lexicon import general, keyness

    reference = None if args.reference is None else lexgraph.open(args.reference).snapshot()
    compared = keyness.Comparison(lexgraph.open(args.lexicon).snapshot(), reference, args.where)
    table = keyness.of_kind(found := compared.keywords, args.kind)
    if table.is_empty():
        output.note("Nothing of this kind is significantly more frequent here. Compare larger parts.")
    if args.format != "table":
        output.show(table[: args.limit], args.format)
        return
    against = general.NAME if compared.is_general else f"{compared.reference.size:,}"
    output.say(f"{compared.focus.size:,} words against {against}\n")
    shown = table[: args.limit or SHOWN]
    if shown.height:
        output.show(shown.select("wording", "kind", "freq", "reference_freq", "documents", "keyness"))
    if table.height > shown.height:
        print(f"+ {table.height - shown.height:,} more (--limit)")
    if not args.kind and (names := keyness.of_kind(found, "name")["wording"]).len():
        output.say(f"\nNames: {some(names, NAMES_SHOWN)} (--kind name)")
