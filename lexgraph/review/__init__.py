"""Editors' work on a lexicon: deciding, what to decide next, sheets, and what a rebuild changed."""

import lazy_loader

# What `__init__.pyi` names is imported when it is first used.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
