"""Set two words' collocates side by side."""

import argparse

import lexgraph
from lexgraph.cli import options, output


def arguments(parser: argparse.ArgumentParser) -> None:
    options.add_lookup(parser, "first", "second")
    options.add_filters(parser, "pos")
    options.add_count(parser, "--limit", "words on a table's line", 8)


def run(args: argparse.Namespace) -> None:
    lexicon = lexgraph.open(args.lexicon)
    first, second = (options.headword(lexicon, word) for word in (args.first, args.second))
    table = lexicon.compare(first, second, pos=args.pos)
    if args.format != "table":
        output.show(table, args.format)
        return
    titles = {"first": first, "both": "both", "second": second}
    width = max(map(len, titles.values()))
    counted = not lexicon.snapshot().is_dictionary
    output.say(f"Frequencies with {first} / {second}" if counted else f"{first} and {second}")
    for (heading,), section in table.group_by("heading", maintain_order=True):
        print(f"\n  {heading}")
        for side, title in titles.items():
            rows = section.filter(prefers=side)
            rows = rows.sort(-(rows["first_freq"] + rows["second_freq"]), "other") if counted else rows
            words = [
                f"{row['other']}{row['marker'] and ' + '}{row['marker']}"
                + f" {row['first_freq']}/{row['second_freq']}" * counted
                for row in rows.head(args.limit).iter_rows(named=True)
            ]
            if words:
                output.say(f"    {title:{width}}  {', '.join(words)}")
