from . import graph as graph
from . import publish as publish
from . import review as review
from . import web as web
from . import wordnet as wordnet
from .api import Lexicon as Lexicon
from .api import build as build
from .api import demo as demo
from .api import new as new
from .api import open as open
from .building.conversion import parse as parse
from .building.extraction import extract_pairs as extract_pairs
from .checking import check as check
from .classify import classify_pairs as classify_pairs
from .classify import evaluate as evaluate
from .classify import train as train
from .classify.lightverbs import annotate as annotate
from .errors import LexgraphError as LexgraphError
from .web import serve as serve

__version__: str
