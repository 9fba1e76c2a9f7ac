"""The cells of a spreadsheet in LibreOffice's own format, ODS, as it shows them."""

import io
from collections.abc import Iterator
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

MAX_CONTENT = 64 << 20
MAX_COLUMNS = 256

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"

Rows = Iterator[tuple[int, list[str]]]


def sheets(data: bytes) -> Iterator[tuple[str, Rows]]:
    """Each tab's name, and its filled rows with their numbers."""
    content = _content(data)
    for name in ("s", "tab", "line-break"):
        for space in content.iter(_TEXT + name):
            space.text = " "
    for table in content.iterfind(f".//{{*}}spreadsheet/{_TABLE}table"):
        yield table.get(f"{_TABLE}name", ""), _rows(table)


def has_comments(data: bytes) -> bool:
    return _content(data).find(".//{*}annotation") is not None


def _content(data: bytes) -> Element:
    with ZipFile(io.BytesIO(data)) as parts:
        if parts.getinfo("content.xml").file_size > MAX_CONTENT:
            raise ValueError(f"it unpacks to more than {MAX_CONTENT >> 20} MB")
        text = parts.read("content.xml").decode()
    if "<!ENTITY" in text:
        raise ValueError("it declares entities")
    return fromstring(text)


def _rows(table: Element) -> Rows:
    """Equal neighbours are stored once, and so are the million empty rows that follow."""
    line = 1
    for row in table.iter(f"{_TABLE}table-row"):
        cells: list[str] = []
        column, times = 0, int(row.get(f"{_TABLE}number-rows-repeated", 1))
        for cell in row:
            start, column = column, column + int(cell.get(f"{_TABLE}number-columns-repeated", 1))
            if text := "\n".join("".join(each.itertext()) for each in cell.findall(f"{_TEXT}p")):
                if column > MAX_COLUMNS:
                    raise ValueError(f"row {line} has more than {MAX_COLUMNS} columns")
                cells += [""] * (start - len(cells)) + [text] * (column - start)
        if "".join(cells).strip():
            yield from ((number, cells.copy()) for number in range(line, line + times))
        line += times
