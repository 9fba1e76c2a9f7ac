"""A collocation's row stands on the pages of both its words and of its function, and is rendered only once.

Rows are most of a site, and each macro around them would copy them. So a page is rendered with a stand-in for each,
which is replaced last. No text can imitate a stand-in or a bar, since text is escaped.
"""

import re
from collections.abc import Callable

import polars as pl

from lexgraph.lexicon.entries import Row
from lexgraph.lexicon.snapshot import Snapshot
from lexgraph.publish.site import articles
from lexgraph.publish.site.environment import escaped

_STAND_IN = re.compile(rb"<row (\d+) ([^>]+)>")
"""The length of a row's bar, which is all that differs between pages, and its id."""
_BAR = b'<rect width="'
_AT_ONCE = 30_000


def stand_ins(snapshot: Snapshot, table: pl.DataFrame) -> list[str]:
    """In place of `articles.detailed`."""
    return table.select(pl.format("{} {}", "bar", "id")).to_series().to_list()


class RenderedRows:
    def __init__(self, snapshot: Snapshot, pairs: pl.DataFrame, render: Callable[[Row], str]) -> None:
        self._rendered = {
            escaped(row["id"]).encode(): render(row).encode()
            for some in pairs.with_columns(bar=pl.lit("")).iter_slices(_AT_ONCE)
            for row in articles.detailed(snapshot, some)
        }

    def filled(self, page: bytes) -> bytes:
        return _STAND_IN.sub(lambda row: self._rendered[row[2]].replace(_BAR, _BAR + row[1], 1), page)
