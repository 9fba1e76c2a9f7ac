"""A language's `Rewrites`, applied to one word or phrase."""

import polars as pl

from lexgraph.languages.fields import Rewrites
from lexgraph.linguistics.coded import rewritten


def rewrite(text: str, rules: Rewrites) -> str:
    """The patterns are in Polars's notation, so Python's `re` cannot apply them."""
    return str(pl.select(rewritten(pl.lit(text), rules)).item())
