"""Word documents: the body as it reads with all changes accepted, then the notes. Headers and comments stay out."""

import posixpath
import re
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING
from zipfile import ZipFile

from lexgraph.corpus import documents
from lexgraph.corpus.pieces import ReadOptions

if TYPE_CHECKING:
    from lxml.etree import _Element as Element

_CHARACTERS = {"tab": " ", "br": " ", "cr": " ", "noBreakHyphen": "-"}
_UNREAD = ("{*}del", "{*}moveFrom", "{*}Fallback", "{*}rt")
_CONTENTS = re.compile(r"(?i)(toc|contents|index) ?\d|table of figures")


def convert(path: Path, options: ReadOptions) -> documents.Converted:
    with documents.package(path, "DOCX") as parts:
        for name in _related(parts, "", "core-properties"):
            if documents.xml(parts, name).findtext("{*}lastModifiedBy") == "lexgraph":
                raise documents.NoCorpus(f"{path}: this is a dictionary that lexgraph wrote, and no corpus.")
        body = _related(parts, "", "officeDocument")[0]
        styles = (style for name in _related(parts, body, "styles") for style in documents.xml(parts, name))
        contents = {
            _attribute(style, "styleId")
            for style in styles
            if _CONTENTS.fullmatch(_attribute(style.find("{*}name"), "val"))
        }
        names = [body, *_related(parts, body, "footnotes"), *_related(parts, body, "endnotes")]
        return documents.of_paragraphs(
            text for name in names for text in _paragraphs(documents.xml(parts, name), contents)
        )


def _related(parts: ZipFile, name: str, kind: str) -> list[str]:
    folder, file = posixpath.split(name)
    listing = posixpath.join(folder, "_rels", f"{file}.rels")
    links = documents.xml(parts, listing) if not name or listing in parts.namelist() else ()
    targets = (link.get("Target", "") for link in links if link.get("Type", "").endswith(f"/{kind}"))
    return [posixpath.normpath(posixpath.join("/", folder, target))[1:] for target in targets]


def _attribute(element: "Element | None", name: str) -> str:
    """In whichever of Word's two namespaces."""
    pairs = () if element is None else element.items()
    return next((str(value) for key, value in pairs if str(key).endswith(f"}}{name}")), "")


def _paragraphs(root: "Element", contents: set[str]) -> Iterator[str]:
    from lxml import etree

    etree.strip_elements(root, *_UNREAD)
    for paragraph in root.iter("{*}p"):
        if _attribute(paragraph.find("{*}pPr/{*}pStyle"), "val") in contents:
            continue
        # A text box has paragraphs of its own, inside one of this paragraph's runs.
        runs = (run for run in paragraph.iter("{*}r") if next(run.iterancestors("{*}p")) is paragraph)
        pieces = ((etree.QName(each).localname, each) for run in runs for each in run.iterchildren("{*}*"))
        yield "".join(each.text or "" if tag == "t" else _CHARACTERS.get(tag, "") for tag, each in pieces)
