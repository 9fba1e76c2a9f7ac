"""List every instance of a collocation in the corpus."""

import argparse
from typing import Any

import lexgraph
from lexgraph.cli import options, output

CONTEXT = 45


def arguments(parser: argparse.ArgumentParser) -> None:
    options.add_lookup(parser, "word", "other")
    options.add_filters(parser, "relation")
    options.add_output(parser, "FILE", "write a .tsv, .csv or .parquet file instead", required=False)


def run(args: argparse.Namespace) -> None:
    lexicon = lexgraph.open(args.lexicon)
    word, other = (options.headword(lexicon, each) for each in (args.word, args.other))
    table = lexicon.concordance(word, other, relation=args.relation)
    if table.is_empty():
        raise lexgraph.LexgraphError(
            f"This lexicon has no collocation of {word!r} with {other!r}. The pair may be under its thresholds."
        )
    if args.output:
        output.write(table, args.output, "Instances")
    elif args.format != "table":
        output.show(table, args.format)
    else:
        for row in table.iter_rows(named=True):
            output.say(f"{_in_context(row)}  {row['source']}:{row['line'] or row['document']}")


def _in_context(row: dict[str, Any]) -> str:
    (a, b), (c, d) = sorted((row[f"{role}_start"], row[f"{role}_end"]) for role in ("base", "collocate"))
    text = row["text"].replace("\n", " ")
    right = f"[{text[a:b]}]" + (f"{text[b:c]}[{text[c:d]}]" if c >= b else "")
    room = max(CONTEXT + 15, len(right))
    return f"{text[:a][-CONTEXT:]:>{CONTEXT}}{(right + text[d:])[:room]:{room}}"
