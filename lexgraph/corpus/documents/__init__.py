"""Documents as people have them, turned into plain text or JSON Lines before a corpus is read.

Each module has `convert(path, options) -> Converted`, and raises a `LexgraphError` that names the cause.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from zipfile import ZipFile

from lexgraph.corpus.parsing.plaintext import PARAGRAPH
from lexgraph.errors import LexgraphError, in_file
from lexgraph.io import archives

if TYPE_CHECKING:
    from lxml.etree import _Element as Element

MAX_BYTES = 512 << 20
"""Of a document's text and markup, unpacked. Pictures do not count."""


class Converted(NamedTuple):
    text: str
    warning: str = ""


class NoCorpus(LexgraphError):
    """A sound file that holds something other than texts. In a folder, it is passed over."""


def of_paragraphs(paragraphs: Iterable[str]) -> Converted:
    """A line for each."""
    lines = (" ".join(paragraph.split()) for paragraph in paragraphs)
    return Converted("".join(f"{line}{PARAGRAPH}\n" for line in lines if line))


@contextmanager
def package(path: Path, kind: str) -> Iterator[ZipFile]:
    """The zip file that a DOCX, ODT or EPUB is."""
    with path.open("rb") as stream:
        if stream.read(4) == b"\xd0\xcf\x11\xe0":
            problem = "this has a password, or is in the format of Word 97."
            raise in_file(path, None, f"{problem} Save it as {kind} without a password.")
        try:
            with ZipFile(stream) as parts:
                marked_up = (part for part in parts.infolist() if part.filename.lower().endswith(_MARKUP))
                if sum(part.file_size for part in marked_up) > MAX_BYTES:
                    raise in_file(
                        path, None, f"its text unpacks to more than {MAX_BYTES >> 20} MB. Divide it."
                    )
                yield parts
        except (*archives.DAMAGE, LookupError, SyntaxError, ValueError) as error:
            problem = f"this is damaged, or no {kind} file ({error})."
            raise in_file(path, None, f"{problem} Save it again.") from error


_MARKUP = ("ml", "htm", ".rels", ".opf")


def read(parts: ZipFile, name: str) -> bytes:
    if parts.getinfo(name).file_size > MAX_BYTES:
        raise ValueError(f"{name} is too large")
    return parts.read(name)


def xml(parts: ZipFile, name: str) -> "Element":
    from lxml import etree

    return etree.fromstring(read(parts, name), etree.XMLParser(resolve_entities=False))
