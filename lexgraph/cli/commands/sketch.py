"""Print a word's entry: its collocations, by sense and by what they mean."""

import argparse

import lexgraph
from lexgraph.cli import leads, options, output
from lexgraph.io.garbage import collected_rarely

SHOWN = 10
ON_LINE = 20


def arguments(parser: argparse.ArgumentParser) -> None:
    options.add_lookup(parser, "word")
    options.add_filters(parser, "lf", "pos", "relation")
    parser.add_argument("--sort", default="log_likelihood", metavar="SCORE", help="default: log_likelihood")
    about = f"collocations on each line (default: {ON_LINE}), or under each heading of a sketch ({SHOWN} in a table)"
    options.add_count(parser, "--limit", about)
    parser.add_argument("--examples", action="store_true", help="quote a sentence for every line")
    parser.add_argument(
        "--plain", action="store_true", help="the plain sketch: every pair by relation, with scores"
    )
    options.add_entry(parser)
    options.add_where(parser, "count only in documents with this metadata")
    about = "give the frequencies for each value of this metadata, such as genre or decade"
    parser.add_argument("--by", metavar="NAME", help=about)


@collected_rarely()
def run(args: argparse.Namespace) -> None:
    from lexgraph.cli import charts, entries
    from lexgraph.languages.headings import choose
    from lexgraph.lexicon import lookup, search, subcorpora

    lexicon = lexgraph.open(args.lexicon)
    headings = choose(lexicon.lang, args.headings)
    chosen = {name: getattr(args, name) for name in ("pos", "lf", "relation", "sort", "where")}
    all_scores = args.format != "table" and args.by is None
    found = lookup.entries_of(lexicon.snapshot(), args.word, **chosen, all_scores=all_scores)
    leads.announce(found, args.word, args.lexicon, "in these documents" if args.where else "of this kind")
    if args.by is not None and args.format == "table":
        charts.show(subcorpora.spread(found, args.by), headings, args.limit or ON_LINE)
    elif args.by is not None:
        output.show(subcorpora.spread(found, args.by, args.limit), args.format)
    elif args.format != "table":
        output.show(lookup.as_sketch(found, args.limit).drop("in_heading"), args.format)
    elif args.plain:
        frames = not (args.lf or args.relation)
        entries.show_sketch(found, headings, args.limit or SHOWN, every_example=args.examples, frames=frames)
    else:
        entries.show(found, headings, args.limit or ON_LINE, every_example=args.examples, unfold=args.unfold)
    if args.format == "table" and not (
        args.lf or args.relation or args.where or args.by or search.is_phrase(found.snapshot, args.word)
    ):
        entries.show_lone_verb(found, headings, args.limit or SHOWN, args.pos, plain=args.plain)
