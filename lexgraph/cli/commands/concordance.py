"""List the occurrences of any word, pair or phrase in the corpus."""

import argparse
import sys
from typing import Any

import lexgraph
from lexgraph.cli import options, output
from lexgraph.io.garbage import collected_rarely

CONTEXT = 45
PAGE = 50


def arguments(parser: argparse.ArgumentParser) -> None:
    options.add_lookup(parser)
    about = 'a form or a lemma, or a phrase in quotation marks; * stands for any letters: "by * large"'
    parser.add_argument("word", metavar="WORD", help=about)
    # With nargs="?", an option between the two words would end them.
    parser.add_argument("other", metavar="[OTHER]", help="a word in a relation with it").required = False
    finding = parser.add_argument_group("what to find")
    options.add_where(finding)
    options.add_filters(finding, "relation", "pos")
    finding.add_argument(
        "--exact", action="store_true", help="only this form, not those of which it is the lemma"
    )
    options.add_count(finding, "--within", "the two words at most so far apart, in a relation or not")
    about = "also the pair's instances in relations that the lexicon does not list"
    finding.add_argument("--all", dest="every", action="store_true", help=about)
    showing = parser.add_argument_group("what to show")
    about = "by the words to the left or the right (default: the corpus's order)"
    showing.add_argument("--sort", choices=("corpus", "left", "right"), default="corpus", help=about)
    options.add_count(showing, "--sample", "so many lines, drawn at random")
    showing.add_argument(
        "--seed", type=int, default=0, metavar="N", help="another number draws another sample"
    )
    options.add_count(showing, "--limit", f"lines on a page (default: {PAGE} on the screen, all in a table)")
    options.add_count(showing, "--page", "which page", 1)
    options.add_count(showing, "--context", "also so many sentences before and after each line")
    options.add_output(parser, "FILE", "write a .tsv, .csv, .xlsx or .parquet file instead", required=False)


@collected_rarely()
def run(args: argparse.Namespace) -> None:
    from lexgraph.concordance.searching import Concordance, Query
    from lexgraph.lexicon.snapshot import Snapshot

    pair = args.other is not None
    asked = {name: getattr(args, name) for name in ("relation", "pos", "exact", "within", "where")}
    query = Query(args.word, args.other, listed_first=pair and not args.every, **asked)
    found = Concordance(Snapshot(args.lexicon), query)
    if found.hits.is_empty():
        raise lexgraph.LexgraphError(found.summary)
    # A program that reads a pair's lines gets them all.
    to_read = args.format == "table" and not args.output and (not pair or sys.stdout.isatty())
    limit = args.limit or (PAGE if args.page > 1 or (to_read and not args.sample) else None)
    hits = found.page(sort=args.sort, sample=args.sample, seed=args.seed, limit=limit, page=args.page)
    total = min(found.hits.height, args.sample or found.hits.height)
    pages = -(-total // (limit or total))
    if args.page > pages:
        raise lexgraph.LexgraphError(f"There is no page {args.page:,}. The last is {pages:,}.")
    table = found.lines(hits, args.context or 0)
    if args.output:
        output.write(table, args.output, "Instances")
    elif args.format != "table":
        output.show(table, args.format)
    else:
        output.say(
            "\n".join(map(_in_sentences if args.context else _in_context, table.iter_rows(named=True)))
        )
    sys.stdout.flush()
    for note in (*found.notes, found.summary):
        output.note(note)
    if found.unlisted:
        output.note(f"--all adds {found.unlisted:,} in relations that the lexicon does not list.")
    if pages > 1:
        more = f" For the next, add --page {args.page + 1}; for more at once, --limit N." * (
            args.page < pages
        )
        output.note(f"This is page {args.page:,} of {pages:,}.{more}")


def _parts(row: dict[str, Any]) -> tuple[str, str, str]:
    """What is left of the first word, the words in brackets, and the rest."""
    spans = [(row[f"{role}_start"], row[f"{role}_end"]) for role in ("base", "collocate")]
    (a, b), *second = sorted(span for span in spans if span[0] is not None)
    text = row["text"].replace("\n", " ").replace("\t", " ")
    node, end = f"[{text[a:b]}]", b
    for c, d in second:
        if c >= b:
            node, end = f"{node}{text[b:c]}[{text[c:d]}]", d
    return text[:a], node, text[end:]


def _source(row: dict[str, Any]) -> str:
    from lexgraph.schema import is_paged

    page = "page " if is_paged(row["source"]) else ""
    return f"{row['source']}:{page}{row['line'] or row['document']}"


def _in_context(row: dict[str, Any]) -> str:
    left, node, right = _parts(row)
    room = max(CONTEXT + 15, len(node))
    return f"{left[-CONTEXT:]:>{CONTEXT}}{(node + right)[:room]:{room}}  {_source(row)}"


def _in_sentences(row: dict[str, Any]) -> str:
    text = " ".join(f"{row['before']} {''.join(_parts(row))} {row['after']}".split())
    return f"{_source(row)}\n  {text}\n"
