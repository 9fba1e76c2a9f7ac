"""Wordnets of any format and language as one graph."""

from functools import cache

from lexgraph.errors import LexgraphError
from lexgraph.files import StrPath
from lexgraph.wordnet import builtin
from lexgraph.wordnet.core import Wordnet

__all__ = ["Wordnet", "load"]


def load(source: StrPath | None = None, *, lang: str = "en", encoding: str | None = None) -> Wordnet:
    """The built-in wordnet of a language."""
    if source is not None:
        raise LexgraphError("Only the built-in wordnets can be loaded.")
    return _built_in(lang)


@cache
def _built_in(lang: str) -> Wordnet:
    own = builtin.word_list(lang)
    return Wordnet(own if lang == "en" else builtin.borrow(own))
