"""A collocation's row stands on the pages of both its words and of its function, and is rendered only once."""

from collections.abc import Callable

import polars as pl
from markupsafe import Markup

from lexgraph.lexicon.entries import Row
from lexgraph.lexicon.snapshot import Snapshot
from lexgraph.publish.site import articles

_BAR = b'<rect width="'
"""Its length is all that differs between pages. No text can imitate this, since text is escaped."""


class RenderedRows:
    def __init__(self, render: Callable[[Row], str]) -> None:
        self._render = render
        self._rendered: dict[str, bytes] = {}

    def __call__(self, snapshot: Snapshot, table: pl.DataFrame) -> list[Row]:
        """In place of `articles.detailed`: each row's `html`, and the columns that say where it stands."""
        is_new = pl.Series([id not in self._rendered for id in table["id"]], dtype=pl.Boolean)
        if (new := table.filter(is_new).unique("id")).height:
            for row in articles.detailed(snapshot, new.with_columns(bar=pl.lit(""))):
                self._rendered[row["id"]] = self._render(row).encode()
        rows = table.select(name for name in ("id", "bar", *articles.PLACE) if name in table).to_dicts()
        for row in rows:
            text = self._rendered[row["id"]].replace(_BAR, b"%s%d" % (_BAR, row["bar"]), 1)
            row["html"] = Markup(text.decode())
        return rows
