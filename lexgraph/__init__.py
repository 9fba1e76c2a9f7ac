"""Turn a corpus into a collocation dictionary that says what each collocation means.

lexicon = lexgraph.build("corpus/", "my.lexicon", lang="en")
lexicon.collocations("rain", lf="Magn")
"""

from typing import TYPE_CHECKING

from lexgraph.errors import LexgraphError
from lexgraph.lazy import on_demand

if TYPE_CHECKING:
    from lexgraph.api import Lexicon, build, demo, extract_pairs, open
    from lexgraph.building.conversion import parse
    from lexgraph.classify import classify_pairs, evaluate, train
    from lexgraph.classify.lightverbs import annotate
    from lexgraph.web import serve

__version__ = "0.1.0"
__all__ = [
    "LexgraphError",
    "Lexicon",
    "annotate",
    "build",
    "classify_pairs",
    "demo",
    "evaluate",
    "extract_pairs",
    "open",
    "parse",
    "serve",
    "train",
]

_HOMES = {
    **dict.fromkeys(("Lexicon", "build", "demo", "extract_pairs", "open"), "api"),
    **dict.fromkeys(("classify_pairs", "evaluate", "train"), "classify"),
    "annotate": "classify.lightverbs",
    "parse": "building.conversion",
    "serve": "web",
    "wordnet": "wordnet",
}

__getattr__ = on_demand(__name__, _HOMES)


def __dir__() -> list[str]:
    return __all__
