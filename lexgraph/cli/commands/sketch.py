"""Print a word's collocations and what they mean."""

from __future__ import annotations

import argparse
import shutil
import textwrap
from functools import partial
from typing import TYPE_CHECKING, Any

import lexgraph
from lexgraph.cli import options, output
from lexgraph.linguistics.relations import PARTS_OF_SPEECH

if TYPE_CHECKING:
    import polars as pl

SHOWN = 10


def arguments(parser: argparse.ArgumentParser) -> None:
    options.add_lookup(parser, "word")
    parser.add_argument("--lf", help="only this lexical function, such as Magn")
    parser.add_argument("--pos", help="only the noun, verb, adjective or adverb")
    parser.add_argument("--relation", help="only this relation, such as verb_object")
    parser.add_argument("--sort", default="log_likelihood", metavar="SCORE", help="default: log_likelihood")
    parser.add_argument(
        "--limit",
        type=options.positive,
        metavar="N",
        help=f"rows under each heading (default: {SHOWN} in a table)",
    )
    parser.add_argument("--examples", action="store_true", help="in a table, quote a sentence for every row")


def run(args: argparse.Namespace) -> None:
    lexicon = lexgraph.open(args.lexicon)
    limit = args.limit or (SHOWN if args.format == "table" else None)
    find = partial(
        lexicon.sketch, pos=args.pos, lf=args.lf, relation=args.relation, sort=args.sort, limit=limit
    )
    if (sketch := find(args.word)).is_empty():
        sketch = find(word := options.headword(lexicon, args.word))
        if sketch.is_empty():
            output.note(f"{word!r} has no collocation of this kind.")
    if args.format != "table":
        output.show(sketch.drop("in_heading"), args.format)
        return
    show(lexicon, sketch, every_example=args.examples, frames=not (args.lf or args.relation), limit=limit)


def show(
    lexicon: lexgraph.Lexicon, sketch: pl.DataFrame, *, every_example: bool, frames: bool, limit: int | None
) -> None:
    import polars as pl

    for (headword, pos), entry in sketch.group_by("headword", "pos", maintain_order=True):
        freq = (
            lexicon.snapshot().built("words", pl.col("lemma") == headword, pl.col("pos") == pos)["freq"].sum()
        )
        print(output.plain(f"{headword}  {PARTS_OF_SPEECH[pos]}, frequency {freq:,}"))
        width = max(len(_wording(row)) for row in entry.iter_rows(named=True))
        for (heading,), section in entry.group_by("heading", maintain_order=True):
            more = f" ({section.height} of {section['in_heading'][0]})" * (
                section.height < section["in_heading"][0]
            )
            print(f"\n  {heading + more:{width + 2}}   freq       G²  logDice")
            for number, row in enumerate(section.iter_rows(named=True)):
                scores = f"{row['freq']:6,} {row['log_likelihood'] or 0:8.1f} {row['log_dice'] or 0:8.1f}"
                print(output.plain(f"    {_wording(row):{width}} {scores}  {_label(row)}".rstrip()))
                if row["example"] and (every_example or number == 0):
                    room = max(shutil.get_terminal_size((100, 0)).columns, 40)
                    quote = textwrap.fill(
                        f"“{row['example']}”",
                        room,
                        initial_indent=" " * 6,
                        subsequent_indent=" " * 7,
                        max_lines=3,
                    )
                    print(output.plain(quote))
        if frames and pos == "VERB":
            _show_frames(lexicon.frames(headword).head(limit or SHOWN))
        print()


def _show_frames(frames: pl.DataFrame) -> None:
    width = max([10, *map(len, frames["frame"])])
    if not frames.is_empty():
        print(f"\n  {'frames':{width + 2}}   freq  share")
    for row in frames.iter_rows(named=True):
        slots: dict[str, list[str]] = {slot: [] for slot in row["frame"].split()}
        for filler in row["fillers"]:
            slots[filler["slot"]].append(filler["noun"])
        fillers = "; ".join(
            f"{slot.partition(':')[0]}: {', '.join(nouns[:4])}" for slot, nouns in slots.items() if nouns
        )
        print(
            output.plain(
                f"    {row['frame']:{width}} {row['freq']:6,} {row['share']:6.0%}  {fillers}".rstrip()
            )
        )


def _wording(row: dict[str, Any]) -> str:
    return str(row["wording"] + (f" ({row['preposition']})" if row["preposition"] else ""))


def _label(row: dict[str, Any]) -> str:
    from lexgraph.lexicon import functions

    function = functions.described(row["lf"])
    if function is None:
        return ""
    meaning = "" if function.paraphrase == function.name else f"“{function.paraphrase}” "
    return f"{function.name} {meaning}" + ("✓" if row["lf_by"] == "editor" else f"{row['confidence']:.2f}")
