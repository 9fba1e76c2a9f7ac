"""Frequencies over genres and periods, drawn in a terminal."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import TYPE_CHECKING

import polars as pl

from lexgraph.cli import output
from lexgraph.lexicon import spreads

if TYPE_CHECKING:
    from lexgraph.languages.headings import Headings

LEVELS = "·▁▂▃▄▅▆▇█"
BAR_WIDTH = 24
COLUMNS = 12
"""With more values than this, a collocation's line names only those that have most of it."""


def sparkline(chart: spreads.Chart) -> str:
    return "".join(LEVELS[math.ceil(bar.share(chart.bars) * (len(LEVELS) - 1))] for bar in chart.bars)


def small(chart: spreads.Chart, headings: Headings) -> Iterator[str]:
    """The lines of the chart that goes with an entry's mark."""
    if chart.is_time:
        yield f"{chart.bars[0].value} {sparkline(chart)} {chart.bars[-1].value}"
    else:
        yield from bars(chart.leading(), headings)


def bars(shown: list[spreads.Bar], headings: Headings) -> Iterator[str]:
    width = max((len(bar.value) for bar in shown), default=0)
    for bar in shown:
        drawn = "█" * math.ceil(bar.share(shown) * BAR_WIDTH)
        rate = headings.word("per_million", headings.number(bar.per_million if bar.freq else 0))
        yield f"{bar.value:{width}}  {drawn:{BAR_WIDTH}} {headings.number(bar.freq):>7}×  {rate}"


def show(table: pl.DataFrame, headings: Headings, limit: int) -> None:
    """What `subcorpora.spread` gives: each headword's chart, and a line for its first collocations."""
    charts = spreads.as_charts(table)
    items = table.unique(["pos", "id"], keep="first", maintain_order=True)
    for (pos,), entry in items.group_by("pos", maintain_order=True):
        for id, lemma in entry.filter(pl.col("relation").is_null()).select("id", "wording").rows():
            [chart] = charts[id]
            output.say(f"{lemma}  {headings.parts_of_speech[pos]}\n")
            for line in bars(chart.ranked(), headings):
                output.say(f"  {line}")
            print()
        pairs = entry.drop_nulls("relation")
        _show_pairs(
            {(wording, id): charts[id][0] for id, wording in pairs.select("id", "wording").rows()[:limit]},
            headings,
        )
        if pairs.height > limit:
            print(f"  + {headings.word('more', pairs.height - limit)} (--limit)")
        print()


def _show_pairs(charts: dict[tuple[str, str], spreads.Chart], headings: Headings) -> None:
    width = max((len(wording) for wording, _ in charts), default=0)
    for number, ((wording, _), chart) in enumerate(charts.items()):
        drawn = f"{sparkline(chart)}  " * chart.is_time
        if len(chart.bars) > COLUMNS:
            counts = ", ".join(f"{bar.value} {headings.number(bar.freq)}×" for bar in chart.commonest(3))
        else:
            cells = [(bar.value.rjust(6), headings.number(bar.freq)) for bar in chart.bars]
            counts = " ".join(freq.rjust(len(value)) for value, freq in cells)
            if not number:
                output.say(" " * (width + 4 + len(drawn)) + " ".join(value for value, _ in cells))
        output.say(f"  {wording:{width}}  {drawn}{counts}")
