"""What the XML formats share: a document's text, without what could make a parser run wild."""

import re
from pathlib import Path

from lexgraph.errors import in_file
from lexgraph.io import files

_PROLOGUE = re.compile(r"(?:\s+|<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^>\[]*(?:\[.*?\])?\s*>)*+", re.DOTALL)


def read_xml(path: Path, encoding: str | None) -> tuple[str, str]:
    """What comes before the first element, and the rest."""
    data = files.read_whole(path)
    declared = re.match(rb"\s*<\?xml[^>]*encoding=[\"'](?!(?i:utf))([\w-]+)", data[:200])
    text = files.as_text(data, path, encoding or (declared[1].decode() if declared else None))
    text = text.removeprefix("\ufeff")
    start = _PROLOGUE.match(text).end()  # type: ignore[union-attr]
    if "<!ENTITY" in text[:start]:
        raise in_file(path, None, "this XML defines entities, which are not read. Write them out as text.")
    return text[:start], text[start:]
