"""Set two words' collocates side by side."""

import argparse

import lexgraph
from lexgraph.cli import leads, options, output


def arguments(parser: argparse.ArgumentParser) -> None:
    options.add_lookup(parser, "first", "second")
    options.add_filters(parser, "pos")
    options.add_count(parser, "--limit", "words on a table's line", 8)


def run(args: argparse.Namespace) -> None:
    from lexgraph.lexicon import compare, keys

    lexicon = lexgraph.open(args.lexicon)
    snapshot, typed = lexicon.snapshot(), (args.first, args.second)
    for word in typed:
        leads.need(snapshot, word)
    profiles = compare.profiles(snapshot, typed, args.pos)
    first, second = (
        leads.listed_as(word, own["headword"][0]) for word, own in zip(typed, profiles, strict=True)
    )
    table = compare.side_by_side(snapshot, profiles)
    if args.format != "table":
        output.show(table, args.format)
        return
    titles = {"first": first, "both": "both", "second": second}
    width = max(map(len, titles.values()))
    counted = lexicon.snapshot().has_corpus
    title = f"Frequencies with {first} / {second}" if counted else f"{first} and {second}"
    output.say(f"{title} ({keys.POS_NAMES[profiles[0]['pos'][0]]}s)")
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
