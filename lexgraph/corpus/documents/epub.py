"""E-books: the chapters in reading order, each read as a web page."""

import posixpath
from pathlib import Path
from urllib.parse import unquote

from lexgraph.corpus import documents
from lexgraph.corpus.parsing import plaintext
from lexgraph.corpus.pieces import ReadOptions
from lexgraph.errors import in_file
from lexgraph.io import files


def convert(path: Path, options: ReadOptions) -> documents.Converted:
    with documents.package(path, "EPUB") as parts:
        listing = (
            documents.xml(parts, "META-INF/container.xml").findall(".//{*}rootfile")[0].attrib["full-path"]
        )
        book, folder = documents.xml(parts, str(listing)), posixpath.dirname(str(listing))
        names = {
            item.get("id"): posixpath.normpath(posixpath.join(folder, unquote(item.get("href", ""))))
            for item in book.iter("{*}item")
            if "html" in item.get("media-type", "") and "nav" not in item.get("properties", "").split()
        }
        order = dict.fromkeys(item.get("idref") for item in book.iter("{*}itemref"))
        chapters = list(dict.fromkeys(names[id] for id in order if id in names))
        if (locks := "META-INF/encryption.xml") in parts.namelist():  # many books lock only their fonts
            locked = {
                unquote(each.get("URI", ""))
                for each in documents.xml(parts, locks).iter("{*}CipherReference")
            }
            if locked.intersection(chapters):
                raise in_file(
                    path, None, "this book is encrypted against copying. Use an edition that is not."
                )
        pages = (plaintext.of_page(files.decode(documents.read(parts, name), path)) for name in chapters)
        return documents.of_paragraphs(text for page in pages for text in page.split(plaintext.PARAGRAPH))
