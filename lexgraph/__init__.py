"""Turn a corpus into a collocation dictionary that says what each collocation means.

lexicon = lexgraph.build("corpus/", "my.lexicon", lang="en")
lexicon.collocations("rain", lf="Magn")
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from lexgraph.errors import LexgraphError

if TYPE_CHECKING:
    from lexgraph.api import Lexicon, build, extract_pairs, open

__version__ = "0.1.0"
__all__ = ["LexgraphError", "Lexicon", "build", "extract_pairs", "open"]


def __getattr__(name: str) -> Any:
    """Load the API on first use, so that `lexgraph --help` starts at once."""
    if name not in __all__:
        raise AttributeError(f"module 'lexgraph' has no attribute {name!r}")
    return getattr(import_module("lexgraph.api"), name)


def __dir__() -> list[str]:
    return __all__
