"""OpenDocument texts: the body as it reads with all changes accepted. Headers, comments and indexes stay out."""

from pathlib import Path

from lexgraph.corpus import documents
from lexgraph.corpus.pieces import ReadOptions
from lexgraph.errors import in_file

_UNREAD = (
    *("annotation", "tracked-changes", "note-citation", "ruby-text", "binary-data", "desc", "title"),
    *("table-of-content", "alphabetical-index", "illustration-index", "table-index", "bibliography"),
)


def convert(path: Path, options: ReadOptions) -> documents.Converted:
    from lxml import etree

    with documents.package(path, "ODT") as parts:
        if documents.xml(parts, "META-INF/manifest.xml").find(".//{*}encryption-data") is not None:
            raise in_file(path, None, "this has a password. Save it without one.")
        content = documents.xml(parts, "content.xml")
    etree.strip_elements(content, *(f"{{*}}{name}" for name in _UNREAD), with_tail=False)
    for space in content.iter("{*}s", "{*}tab", "{*}line-break"):
        space.text = " "
    texts = []
    # A note or a text box lies inside its paragraph, and so is taken out first.
    for paragraph in reversed(list(content.iter("{*}p", "{*}h"))):
        texts.append(etree.tostring(paragraph, method="text", encoding=str, with_tail=False))
        paragraph.clear(keep_tail=True)
    return documents.of_paragraphs(reversed(texts))
