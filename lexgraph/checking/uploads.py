"""The text of a document that someone sends to be checked."""

from importlib import import_module
from pathlib import PurePath
from threading import Lock

from lexgraph.corpus import ReadOptions, documents
from lexgraph.corpus.formats import FORMATS
from lexgraph.corpus.parsing import models
from lexgraph.corpus.parsing.plaintext import BREAK, PARAGRAPH
from lexgraph.errors import LexgraphError, in_file
from lexgraph.io import files, outputs

_DOCUMENTS = {each.suffixes[0]: each.name for each in FORMATS.values() if each.read_as == "converted"}
SUFFIXES = (*_DOCUMENTS, ".txt", ".md")

_ONE_AT_A_TIME = Lock()
"""PDFium cannot work on several threads."""


def text_of(name: str, content: bytes, lang: str) -> documents.Converted:
    """With an empty line between paragraphs. Nothing of it stays on disk."""
    suffix = PurePath(name).suffix.lower()
    if suffix not in SUFFIXES:
        raise in_file(name, None, f"this kind of file is not read. Save it as one of {', '.join(SUFFIXES)}.")
    found = _converted(name, suffix, content, lang) if suffix in _DOCUMENTS else _plain(name, content)
    if not found.text.strip():
        raise in_file(name, None, "this has no text.")
    paragraphs = (each.strip("\n") for each in found.text.replace(BREAK, "\n").split(PARAGRAPH))
    return found._replace(text="\n\n".join(filter(None, paragraphs)))


def _plain(name: str, content: bytes) -> documents.Converted:
    try:
        return documents.Converted(files.decode(content, name))
    except LexgraphError:
        raise in_file(name, None, "this is not UTF-8 text. Save it as that, or paste it.") from None


def _converted(name: str, suffix: str, content: bytes, lang: str) -> documents.Converted:
    models.require_extra()
    convert = import_module(f"{documents.__name__}.{_DOCUMENTS[suffix]}").convert
    with _ONE_AT_A_TIME, outputs.scratch() as folder:
        (path := folder / f"upload{suffix}").write_bytes(content)
        try:
            return documents.Converted(*convert(path, ReadOptions(lang)))
        except LexgraphError as error:
            raise LexgraphError(str(error).replace(str(path), name)) from None
