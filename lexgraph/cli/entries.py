"""An entry, or its plain sketch, printed in a terminal."""

import shutil
import sys
import textwrap

import polars as pl

from lexgraph.cli import charts, output
from lexgraph.languages.headings import Headings
from lexgraph.lexicon import entries, functions, layout, lookup
from lexgraph.lexicon.entries import Entries, Row
from lexgraph.lexicon.layout import Line, Sense
from lexgraph.lexicon.subcorpora import Subcorpus

LABEL_SHARE = 0.35
"""Of the terminal's width. A longer label pushes its line to the right."""
BOLD = {"\x02": "\x1b[1m", "\x03": "\x1b[22m"}
"""Marks of one character, which hardly disturb the wrapping, and what a terminal takes for them."""


def show_lone_verb(found: Entries, headings: Headings, limit: int, pos: str | None, *, plain: bool) -> None:
    """The entry of a verb that has only frames. They are in words, unless it is the `plain` sketch."""
    if (verb := found.lone_verbs).height and lookup.part_of_speech(pos or "verb") == "VERB":
        _show_headword(found, headings, "VERB", verb)
        frames = found.frames(headings.code, verb)
        frames = frames if plain else frames.with_columns(frame="pattern")
        _show_frames(frames, headings.word("frames"), limit)


def show(
    found: Entries, headings: Headings, limit: int, *, every_example: bool = False, unfold: bool = False
) -> None:
    items = found.shown(unfold=unfold)
    for article in layout.articles(found, items, headings, limit):
        _show_headword(found, headings, article.pos)
        lines = [line for sense in article.senses for block in sense.blocks for line in block.lines]
        width = max(
            (len(label) for label in map(_line_label, lines) if len(label) <= LABEL_SHARE * _columns()),
            default=0,
        )
        for sense in article.senses:
            _show_sense(sense, article.lemma, headings, width, every_example)
        print()
    if folded := found.arranged.height - items.height:
        print(f"+ {headings.word('folded', folded)} (--all)")


def _show_headword(found: Entries, headings: Headings, pos: str, words: pl.DataFrame | None = None) -> None:
    lemma, freq = (found.words if words is None else words).filter(pos=pos).select("lemma", "freq").row(0)
    about = headings.parts_of_speech[pos]
    about += f", {headings.word('model_written')}" * found.snapshot.is_dictionary
    if found.snapshot.has_corpus and pos != "ADP":  # only content words are counted
        about += f", {headings.word('frequency', freq or 0)}"
    if isinstance(found.snapshot, Subcorpus):
        about += f" {output.plain(found.snapshot.describe(headings))}"
    _wrap(f"{_bold(lemma)}  {about}", "", "")
    for mark, chart in found.charts(headings).get((lemma.lower(), pos), ()):
        output.say("\n    ".join([f"  {mark}", *charts.small(chart, headings)]))


def _show_sense(sense: Sense, lemma: str, headings: Headings, width: int, every_example: bool) -> None:
    if sense.title:
        print()
        _wrap(_bold(sense.title), "  ", "     ")
    indent = " " * (width + 8)
    for block in sense.blocks:
        output.say(f"\n    {block.heading.replace('~', lemma)}")
        for line in block.lines:
            text = "".join(
                output.plain(p.lead) + _bold(p.form) + output.plain(p.marked_tail) for p in line.pairs
            )
            start = f"      {output.plain(_line_label(line)):{width}}  " if line.label else " " * 6
            further = indent if line.label else start
            if text := text + f" (+{headings.number(line.left)})" * bool(line.left):
                _wrap(text.lstrip(), start, further)
            if line.example and (every_example or line is block.quoted):
                _wrap(output.plain(headings.word("quoted", line.example["text"])), further, f"{further} ", 3)
            for at, own in enumerate(line.annotated):
                remarks = output.plain(own.remarks and f" — {own.remarks}")
                _wrap(_bold(own.wording) + remarks, further if at or text else start, f"{further}  ")
                for example in own.examples:
                    quoted = output.plain(headings.word("quoted", example["text"]))
                    _wrap(quoted, f"{further}  ", f"{further}  ")


def _line_label(line: Line) -> str:
    return f"{line.label} ({line.lf})" if line.lf and line.lf != line.label else line.label


def _bold(text: str) -> str:
    return output.plain(text).join(BOLD) if sys.stdout.isatty() else output.plain(text)


def show_sketch(found: Entries, headings: Headings, limit: int, *, every_example: bool, frames: bool) -> None:
    sketch = lookup.as_sketch(found, limit).with_columns(pattern=entries.PATTERN)
    counted = found.snapshot.has_corpus
    marks = {(pos, id): f"[{text}]" for _, pos, id, _, text in found.mark_texts(headings).rows()}
    for (pos,), entry in sketch.group_by("pos", maintain_order=True):
        _show_headword(found, headings, pos)
        width = max(map(len, entry["pattern"]))
        for _, section in entry.group_by("heading", maintain_order=True):
            size, heading = section["in_heading"][0], entries.heading(section.row(0, named=True), headings)
            more = f" ({section.height}/{size})" * (section.height < size)
            print(f"\n  {heading + more:{width + 2}}{'   freq       G²  logDice' * counted}".rstrip())
            for number, row in enumerate(section.iter_rows(named=True)):
                scores = (
                    f"{row['freq'] or 0:6,} {row['log_likelihood'] or 0:8.1f} {row['log_dice'] or 0:8.1f}"
                )
                label = " ".join(filter(None, [_label(row, headings), marks.get((pos, row["id"]))]))
                output.say(f"    {row['pattern']:{width}} {scores * counted}  {label}".rstrip())
                if row["example"] and (every_example or number == 0):
                    _wrap(output.plain(headings.word("quoted", row["example"])), " " * 6, " " * 7, 3)
        if frames and pos == "VERB" and (table := found.frames(headings.code)).height:
            _show_frames(table, headings.word("frames"), limit)
        print()


def _columns() -> int:
    return shutil.get_terminal_size((100, 0)).columns


def _wrap(text: str, first: str, further: str, lines: int | None = None) -> None:
    room = max(_columns(), len(first) + 30)
    wrapped = textwrap.fill(
        text, room, initial_indent=first, subsequent_indent=further, max_lines=lines, break_on_hyphens=False
    )
    print(wrapped.translate(str.maketrans(BOLD)))


def _show_frames(every: pl.DataFrame, heading: str, limit: int) -> None:
    frames = every.head(limit)
    heading += f" ({limit}/{every.height})" * (limit < every.height)
    width = max(len(heading), *map(len, frames["frame"]))
    print(f"\n  {heading:{width + 2}}   freq  share")
    for frame, freq, share, slots in frames.select("frame", "freq", "share", "slots").rows():
        output.say(f"    {frame:{width}} {freq:6,} {share:6.0%}")
        for slot in slots or ():
            nouns = ", ".join(f"{each['noun']} {each['freq']:,}" for each in slot["nouns"][:limit])
            left = len(slot["nouns"]) - limit
            _wrap(output.plain(f"{slot['slot']}: {nouns}") + f" (+{left:,})" * (left > 0), " " * 6, " " * 8)


def _label(row: Row, headings: Headings) -> str:
    if not functions.described(lf := row["lf"]):
        return headings.word(row["kind"]) if row["kind"] in functions.KINDS else ""
    meaning = "" if headings.paraphrase(lf) == lf else headings.word("quoted", headings.paraphrase(lf))
    sure = "✓" if row["lf_by"] == "editor" else row["confidence"] and f"{row['confidence']:.2f}"
    return " ".join(filter(None, (lf, meaning, sure)))
