"""Wordnets of any format and language as one graph."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from lexgraph import languages
from lexgraph.arguments import checked
from lexgraph.io.files import StrPath
from lexgraph.wordnet import builtin, merging
from lexgraph.wordnet.api import Wordnet, built_in
from lexgraph.wordnet.objects import Sense, Synset, Word

__all__ = ["Sense", "Synset", "Word", "Wordnet", "fetch", "load"]


@checked
def load(
    source: StrPath | None = None,
    *,
    lang: str | None = None,
    encoding: str | None = None,
    extras: Sequence[StrPath] = (),
    alone: bool = False,
) -> Wordnet:
    """A wordnet from a file, folder or archive, a name given to `fetch`, `nltk:NAME` or a `wn` specifier.

    With no source it is the built-in wordnet of `lang`, by default English, and a built-in language's code
    names that too. Otherwise `lang` chooses among several wordnets, and is the language of one that does
    not state its own. `extras` are CILI maps, files of Top or Base Concepts, and WN-LMF extensions.
    A taxonomy, which is a table, is added to the built-in wordnet of `lang` unless it is wanted `alone`.
    Whatever was doubtful in the files is in `describe()["warnings"]`.
    """
    if isinstance(source, str) and source in builtin.folders():
        source, lang = None, source
    lang = languages.usual_code(lang) if lang else None
    if source is None and not extras:
        return built_in(lang or "en")
    from lexgraph.wordnet.sources import compiled

    tables = compiled(source, [extras] if isinstance(extras, str | os.PathLike) else extras, lang, encoding)
    if tables.info.get("source_format") == "taxonomy" and not alone:
        return Wordnet(merging.added_to_built_in(tables, lang or "en"))
    return Wordnet(merging.with_structure(tables))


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
