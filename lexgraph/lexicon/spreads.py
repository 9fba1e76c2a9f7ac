"""What a build has found of each word's and collocation's spread over genres and periods: marks, and their charts."""

from collections.abc import Collection
from typing import NamedTuple

import polars as pl

from lexgraph import schema
from lexgraph.extract.subcorpora.divisions import is_telling
from lexgraph.io.metadata import PERIODS, folded
from lexgraph.languages.headings import Headings
from lexgraph.lexicon.documents import are_kept
from lexgraph.lexicon.snapshot import Snapshot

BARS_SHOWN = 5
"""In an entry's chart of anything but time."""
FEW_BARS = 30
PER_MILLION = (1e6 * pl.col("freq") / pl.col("words")).fill_nan(0)


class Bar(NamedTuple):
    value: str
    freq: int
    per_million: float

    def share(self, among: Collection["Bar"]) -> float:
        """Of the longest."""
        return self.per_million and self.per_million / max(each.per_million for each in among)


class Chart(NamedTuple):
    name: str
    bars: list[Bar]
    """One for each value, in their order."""

    @property
    def is_time(self) -> bool:
        return folded(self.name) in PERIODS

    def commonest(self, limit: int) -> list[Bar]:
        """The values that have most of the item."""
        return sorted((bar for bar in self.bars if bar.freq), key=lambda bar: -bar.freq)[:limit]

    def leading(self, limit: int = BARS_SHOWN) -> list[Bar]:
        """All periods in their order, or else the `commonest` values."""
        return self.bars if self.is_time else self.commonest(limit)

    def ranked(self) -> list[Bar]:
        """All periods in their order, or else the values by their rates. Of many, only those that have the item."""
        shown = self.bars if len(self.bars) <= FEW_BARS else self.leading(len(self.bars))
        return shown if self.is_time else sorted(shown, key=lambda bar: -bar.per_million)


def _stored(snapshot: Snapshot, name: str, ids: Collection[str] | None = None) -> pl.DataFrame:
    if not are_kept(snapshot):
        return schema.empty(schema.DIVIDED[name])
    return snapshot.built(name) if ids is None else snapshot.having(name, ["id"], ids)


def parts(snapshot: Snapshot) -> pl.DataFrame:
    """The subcorpora that the build has compared, each with its number (`part`)."""
    return _stored(snapshot, "parts").with_row_index("part").cast({"part": pl.UInt16})


def frequencies(snapshot: Snapshot, ids: Collection[str] | None = None) -> pl.DataFrame:
    """The `freq` of each `id` in each `part` that has it."""
    table = _stored(snapshot, "spreads", ids).rename({"parts": "part", "freqs": "freq"})
    return table.explode("part", "freq")


def marks(snapshot: Snapshot, ids: Collection[str] | None = None) -> pl.DataFrame:
    """Each `id` with a `mark`, the `name` of its metadata and, for `mostly`, its `part` and `value`."""
    if (found := _stored(snapshot, "marks", ids)).is_empty():
        return found.with_columns(name=pl.lit(None, pl.String), value=pl.lit(None, pl.String))
    known = parts(snapshot)
    period = next((name for name in PERIODS if name in known["name"]), None)
    found = found.join(known.select("part", "name", "value"), on="part", how="left", maintain_order="left")
    return found.with_columns(pl.col("name").fill_null(pl.lit(period, pl.String)))


def text(mark: str, name: str, value: str | None, headings: Headings) -> str:
    if value is None:
        return headings.word(mark)
    if name in PERIODS:
        return headings.word("mostly_decade" if name == "decade" else "mostly_year", value.removesuffix("s"))
    return headings.word(mark, value if is_telling(name) else f"{name} {headings.word('quoted', value)}")


def worded(found: pl.DataFrame, headings: Headings) -> pl.DataFrame:
    """Some `marks`, each with its `text`."""
    kinds = found.select("mark", "name", "value").unique()
    texts = [text(mark, name, value, headings) for mark, name, value in kinds.rows()]
    kinds = kinds.with_columns(text=pl.Series(texts, dtype=pl.String))
    return found.join(kinds, on=["mark", "name", "value"], nulls_equal=True, maintain_order="left")


def charts(snapshot: Snapshot, ids: Collection[str]) -> dict[str, list[Chart]]:
    """For each id, a chart for each name by which the build has compared."""
    if not ids or (counted := frequencies(snapshot, ids)).is_empty():
        return {}
    grid = counted.select("id").unique().join(parts(snapshot), how="cross")
    grid = grid.join(counted, on=["id", "part"], how="left").sort("id", "part")
    return as_charts(grid.with_columns(pl.col("freq").fill_null(0)))


def as_charts(table: pl.DataFrame) -> dict[str, list[Chart]]:
    """From a row for each `id`, `name` and `value`, with its `freq` and the `words` that have that value."""
    found: dict[str, list[Chart]] = {}
    table = table.unique(["id", "name", "value"], keep="first", maintain_order=True)
    rows = table.group_by("id", "name", maintain_order=True).agg("value", "freq", PER_MILLION.alias("rate"))
    for id, name, *columns in rows.iter_rows():
        found.setdefault(id, []).append(Chart(name, list(map(Bar, *columns))))
    return found
