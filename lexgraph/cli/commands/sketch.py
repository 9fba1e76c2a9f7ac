"""Print a word's collocations and what they mean."""

from __future__ import annotations

import argparse
import shutil
import textwrap
from typing import TYPE_CHECKING

import lexgraph
from lexgraph.cli import options, output

if TYPE_CHECKING:
    import polars as pl

    from lexgraph.lexicon.entries import Entries, Row

SHOWN = 10
LABEL_WIDTH = 40


def arguments(parser: argparse.ArgumentParser) -> None:
    options.add_lookup(parser, "word")
    options.add_filters(parser, "lf", "pos", "relation")
    parser.add_argument("--sort", default="log_likelihood", metavar="SCORE", help="default: log_likelihood")
    about = f"rows under each heading (default: {SHOWN} in a table, but all of a dictionary's entry)"
    options.add_count(parser, "--limit", about)
    parser.add_argument("--examples", action="store_true", help="in a table, quote a sentence for every row")


def run(args: argparse.Namespace) -> None:
    from lexgraph.lexicon import lookup

    lexicon = lexgraph.open(args.lexicon)
    limit = args.limit or (SHOWN if args.format == "table" else None)
    found = lookup.entries_of(
        lexicon.snapshot(), args.word, pos=args.pos, lf=args.lf, relation=args.relation, sort=args.sort
    )
    if args.word.lower() not in found.sides["word"]:
        word = options.headword(lexicon, args.word)
        if found.sides.is_empty():
            output.note(f"{word!r} has no collocation of this kind.")
    if args.format != "table":
        output.show(lookup.as_sketch(found, limit).drop("in_heading"), args.format)
    elif found.snapshot.is_dictionary:
        show_dictionary(found, args.limit)
    else:
        show(found, limit or SHOWN, every_example=args.examples, frames=not (args.lf or args.relation))


def show(found: Entries, limit: int, *, every_example: bool = False, frames: bool = False) -> None:
    from lexgraph.lexicon import entries, lookup
    from lexgraph.lexicon.keys import POS_NAMES

    sketch = lookup.as_sketch(found, limit).with_columns(pattern=entries.PATTERN)
    for (pos,), entry in sketch.group_by("pos", maintain_order=True):
        word = found.words.filter(pos=pos).row(0, named=True)
        output.say(f"{word['lemma']}  {POS_NAMES[pos]}, frequency {word['freq'] or 0:,}")
        width = max(map(len, entry["pattern"]))
        for (heading,), section in entry.group_by("heading", maintain_order=True):
            size = section["in_heading"][0]
            more = f" ({section.height} of {size})" * (section.height < size)
            print(f"\n  {heading + more:{width + 2}}   freq       G²  logDice")
            for number, row in enumerate(section.iter_rows(named=True)):
                scores = f"{row['freq']:6,} {row['log_likelihood'] or 0:8.1f} {row['log_dice'] or 0:8.1f}"
                output.say(f"    {row['pattern']:{width}} {scores}  {_label(row)}".rstrip())
                if row["example"] and (every_example or number == 0):
                    _wrap(f"“{row['example']}”", " " * 6, " " * 7, 3)
        if frames and pos == "VERB" and found.frames.height:
            _show_frames(found.frames.head(limit))
        print()


def show_dictionary(found: Entries, limit: int | None = None) -> None:
    """`limit` is for each line. Without it, only what other entries list is cut short."""
    from lexgraph.lexicon import entries, functions
    from lexgraph.lexicon.keys import POS_NAMES

    groups = found.groups.rows_by_key(["pos", "group"], named=True, unique=True)
    for (pos,), entry in found.lines().group_by("pos", maintain_order=True):
        output.say(f"{found.words.filter(pos=pos)['lemma'].item()}  {POS_NAMES[pos]}, model-written")
        labels = {
            name: f"{name} “{function.paraphrase}”"
            for name, function in functions.in_use(entry["lf"]).items()
        }
        width = min(max(map(len, labels.values()), default=0), LABEL_WIDTH)
        for (key,), section in entry.group_by("group", maintain_order=True):
            group = groups[pos, key]
            print(
                f"\n  {group['group_number']}. {group['group_name']}" if key else f"\n  {entries.ELSEWHERE}"
            )
            for (subheading,), lines in section.group_by("subheading", maintain_order=True):
                print(f"\n    {subheading}")
                for label, sets in lines.select("label", "sets").rows():
                    text = _side_by_side(sets, limit or (None if key else SHOWN))
                    start = f"      {labels[label]:{width}}  " if label in labels else " " * 6
                    _wrap(text, start, " " * min(len(start), width + 8))
        print()


def _side_by_side(sets: list[list[Row]], limit: int | None) -> str:
    """Commas join near-synonyms, and semicolons part them."""
    pieces = [
        f"{', ' if place else '; '}{pair['wording']}" for each in sets for place, pair in enumerate(each)
    ]
    left = len(pieces) - len(pieces[:limit])
    return "".join(pieces[:limit]).removeprefix("; ") + f" and {left:,} more" * bool(left)


def _wrap(text: str, first: str, further: str, lines: int | None = None) -> None:
    room = max(shutil.get_terminal_size((100, 0)).columns, len(first) + 30)
    output.say(
        textwrap.fill(
            text,
            room,
            initial_indent=first,
            subsequent_indent=further,
            max_lines=lines,
            break_on_hyphens=False,
        )
    )


def _show_frames(frames: pl.DataFrame) -> None:
    width = max(10, *map(len, frames["frame"]))
    print(f"\n  {'frames':{width + 2}}   freq  share")
    for frame, freq, share, fillers in frames.select("frame", "freq", "share", "fillers").rows():
        output.say(f"    {frame:{width}} {freq:6,} {share:6.0%}  {'; '.join(fillers or ())}".rstrip())


def _label(row: Row) -> str:
    from lexgraph.lexicon import functions

    function = functions.described(row["lf"])
    if function is None:
        return str(row["kind"]) if row["kind"] in functions.KINDS else ""
    meaning = "" if function.paraphrase == function.name else f"“{function.paraphrase}” "
    return f"{function.name} {meaning}" + ("✓" if row["lf_by"] == "editor" else f"{row['confidence']:.2f}")
