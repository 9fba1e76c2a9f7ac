"""Turn a corpus into a collocation dictionary that says what each collocation means.

lexicon = lexgraph.build("corpus/", "my.lexicon", lang="en")
lexicon.collocations("rain", lf="Magn")
"""

import lazy_loader

# What `__init__.pyi` names is imported when it is first used.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
__version__ = "0.1.0"
