"""Reading a workbook's cells as text.

openpyxl makes several objects of each cell. So plainly written rows, which is what spreadsheets save, are read here by
one pattern, and openpyxl takes over at the first that is not.
"""

import html
import re
from collections.abc import Iterator
from datetime import datetime, time
from functools import cache
from itertools import islice
from typing import IO, Any

from openpyxl.cell.text import Text
from openpyxl.reader.excel import ExcelReader
from openpyxl.utils import column_index_from_string
from openpyxl.utils.escape import unescape
from openpyxl.xml.constants import SHARED_STRINGS, SHEET_MAIN_NS
from openpyxl.xml.functions import iterparse

BYTES_AT_ONCE = 1 << 18

_HEAD = re.compile(
    rb"""(?:<\?xml version="1.0"(?: encoding="(?i:utf-8)")?(?: standalone="\w+")?\?>\s*)?"""
    rb"""<worksheet [^>]*?xmlns="%s"(?:[^<]|<(?![!?]))*?<sheetData>""" % SHEET_MAIN_NS.encode()
)
_TOKEN = re.compile(
    r"""<c[ ]r="([A-Z]{1,3})\d+"(?:[ ]s="(\d+)")?(?:[ ]t="(s|n|inlineStr)")?
      (?:/>|>(?:<v>([^<&]*)</v>|<is><t(?:[ ]xml:space="preserve")?>([^<]*)</t></is>)?</c>)
    | <row[ ]r="(\d+)"(?![^>]*xmlns)[^>]*>
    | </row>
    | (<)""",
    re.VERBOSE,
)
_RARE_IN_TEXT = re.compile(r"&(?!(?:amp|lt|gt|quot|apos|#10|#13|#9);)")

_column = cache(column_index_from_string)


class _Unusual(Exception):
    """The XML needs a real parser."""


class _Reader(ExcelReader):  # type: ignore[misc]
    def read_strings(self) -> None:
        if (part := self.package.find(SHARED_STRINGS)) is None:
            return
        item, plain = f"{{{SHEET_MAIN_NS}}}si", f"{{{SHEET_MAIN_NS}}}t"
        with self.archive.open(part.PartName[1:]) as stream:
            for _, node in iterparse(stream):
                if node.tag == item:
                    is_plain = len(node) == 1 and node[0].tag == plain
                    self.shared_strings.append(
                        node[0].text or "" if is_plain else Text.from_tree(node).content
                    )
                    node.clear()


def worksheets(stream: IO[bytes]) -> list[Any]:
    reader = _Reader(stream, read_only=True, data_only=True)
    reader.read()
    return list(reader.wb.worksheets)


def rows(sheet: Any) -> Iterator[list[str]]:
    """Each row from the first, empty ones too."""
    done = 0
    try:
        for line, cells in _plain_rows(sheet):
            if line <= done:
                raise _Unusual
            yield from ([] for _ in range(done + 1, line))
            done = line
            yield cells
    except _Unusual:
        sheet.reset_dimensions()  # other programs state them wrongly
        for values in islice(sheet.iter_rows(values_only=True), done, None):
            yield list(map(_as_text, values))


def _as_text(value: object) -> str:
    """A workbook stores a date as its midnight."""
    if isinstance(value, datetime) and value.time() == time.min:
        return str(value.date())
    return "" if value is None else unescape(str(value))


def _plain_rows(sheet: Any) -> Iterator[tuple[int, list[str]]]:
    strings, dates = sheet._shared_strings, set(map(str, sheet.parent._date_formats))
    dates |= {""} if "0" in dates else set()
    for text in _whole_rows(sheet):
        found: list[tuple[int, list[str]]] = []
        cells: list[str] = []
        for column, style, kind, value, inline, line, other in _TOKEN.findall(text):
            if column:
                if gap := _column(column) - 1 - len(cells):
                    if gap < 0:
                        raise _Unusual
                    cells += [""] * gap
                if kind == "inlineStr":
                    value = html.unescape(inline) if "&" in inline else inline
                elif value and kind == "s":
                    value = strings[int(value)]
                elif value and style in dates:
                    raise _Unusual
                elif value:
                    value = str(int(value) if value.lstrip("-").isdigit() else float(value))
                cells.append(unescape(value) if "_x" in value else value)
            elif line:
                found.append((int(line), cells := []))
            elif other:
                raise _Unusual
        yield from found


def _whole_rows(sheet: Any) -> Iterator[str]:
    """The XML of the rows, some at a time."""
    with sheet._get_source() as stream:
        if not (head := _HEAD.match(data := stream.read(BYTES_AT_ONCE))):
            raise _Unusual
        data, ended = data[head.end() :], b""
        while not ended:
            some, ended, _ = (data := data + stream.read(BYTES_AT_ONCE)).partition(b"</sheetData>")
            if not ended:
                some, last, data = data.rpartition(b"</row>")
                if not last:
                    raise _Unusual
            if _RARE_IN_TEXT.search(text := some.decode()) or "\r" in text:
                raise _Unusual
            yield text
