"""How the objects look in a notebook. Colours are the notebook's own, so that a dark theme works."""

from functools import cache
from pathlib import Path
from typing import Any

import polars as pl

from lexgraph.languages.headings import Headings
from lexgraph.lexicon import layout
from lexgraph.lexicon.entries import ENTRY, Entries, Row
from lexgraph.wordnet.objects import Synset

ENTRIES_SHOWN = 20
ON_LINE = 20


@cache
def _macros() -> Any:
    import jinja2

    files = jinja2.FileSystemLoader(Path(__file__).parent)
    environment = jinja2.Environment(loader=files, autoescape=True, trim_blocks=True)
    return environment.get_template("notebook.html", globals={"marked": layout.marked}).module


def articles(found: Entries, items: pl.DataFrame, headings: Headings, folded: int = 0) -> str:
    """Some of `found.arranged` as running text, with a count of what is `folded` away or has no room."""
    shown = items.filter(pl.struct(ENTRY).rle_id() < ENTRIES_SHOWN)
    written = layout.articles(found, shown, headings, ON_LINE) if shown.height else ()
    notes = [
        headings.word("more", items.height - shown.height) * (shown.height < items.height),
        f"+ {headings.word('folded', folded)}" * bool(folded),
        headings.word("model_written") * found.snapshot.is_dictionary,
    ]
    return str(_macros().articles(written, headings, filter(None, notes)))


def collocation(row: Row, meaning: str | None, examples: list[Row], headings: Headings) -> str:
    return str(_macros().collocation(row, meaning, examples, headings))


def synset(concept: Synset) -> str:
    return str(_macros().synset(concept))
