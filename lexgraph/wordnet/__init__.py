"""Wordnets of any format and language as one graph."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from lexgraph.arguments import checked
from lexgraph.io.files import StrPath
from lexgraph.wordnet import builtin
from lexgraph.wordnet.api import Wordnet, built_in
from lexgraph.wordnet.codes import language_code
from lexgraph.wordnet.objects import Sense, Synset, Word

__all__ = ["Sense", "Synset", "Word", "Wordnet", "fetch", "load"]


@checked
def load(
    source: StrPath | None = None,
    *,
    lang: str | None = None,
    encoding: str | None = None,
    extras: Sequence[StrPath] = (),
) -> Wordnet:
    """A wordnet from a file, folder or archive, a name given to `fetch`, `nltk:NAME` or a `wn` specifier.

    With no source it is the built-in wordnet of `lang`, by default English, and a built-in language's code
    names that too. Otherwise `lang` chooses among several wordnets, and is the language of one that does
    not state its own. `extras` are CILI maps, files of Top or Base Concepts, and WN-LMF extensions.
    Whatever was doubtful in the files is in `describe()["warnings"]`.
    """
    if isinstance(source, str) and source in builtin.folders():
        source, lang = None, source
    lang = language_code(lang) if lang else None
    if source is None and not extras:
        return built_in(lang or "en")
    from lexgraph.wordnet.sources import compiled

    tables = compiled(source, [extras] if isinstance(extras, str | os.PathLike) else extras, lang, encoding)
    borrows = builtin.needs_structure(tables) or not tables.synsets.height
    return Wordnet(builtin.borrow(tables) if borrows else tables)


@checked
def fetch(
    name: str,
    *,
    url: str | None = None,
    sha256: str | None = None,
    lang: str | None = None,
    encoding: str | None = None,
) -> str:
    """Download a wordnet or a CILI map, check that it loads, and return the name that `load` knows it by.

    `name` is a wordnet (`oewn`, `omw-es:1.4`), a language, a map (`ili-map-pwn15`) or a web address.
    With `url`, the file comes from there and `name` is any name to keep it under.
    """
    from lexgraph.wordnet import downloads

    if url is None and re.match("https?://", name):
        name, url = downloads.file_name(name).partition(".")[0], name
    name, urls = (name, [url]) if url else downloads.addresses(name)

    def check(path: Path) -> Wordnet:
        return load(path, lang=lang, encoding=encoding)

    downloads.download(name, urls, sha256, check)
    return name
