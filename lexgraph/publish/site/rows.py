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

_STAND_IN = re.compile(rb"<row (\d+) (\d+)>")
"""A row's number and the length of its bar, which is all that differs between pages."""
_BAR = b'<rect width="'
_AT_ONCE = 50_000


class RenderedRows:
    def __init__(self, snapshot: Snapshot, pairs: pl.DataFrame, render: Callable[[Row], str]) -> None:
        self._numbers = {id: number for number, id in enumerate(pairs["id"].to_list())}
        self._rendered = [
            render(row).encode()
            for some in pairs.with_columns(bar=pl.lit("")).iter_slices(_AT_ONCE)
            for row in articles.detailed(snapshot, some)
        ]

    def stand_ins(self, snapshot: Snapshot, table: pl.DataFrame) -> list[str]:
        """In place of `articles.detailed`."""
        return [f"{self._numbers[id]} {bar}" for id, bar in table.select("id", "bar").rows()]

    def filled(self, page: bytes) -> bytes:
        return _STAND_IN.sub(lambda row: self._rendered[int(row[1])].replace(_BAR, _BAR + row[2], 1), page)
