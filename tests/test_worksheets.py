import datetime
import io
import zipfile

import openpyxl
import pytest
import xlsxwriter
from openpyxl.utils.escape import unescape

from lexgraph.io import worksheets

PLAIN = ["a <b> & 'c'", " two\nlines ", "\x07", "é😀", 3, -2.5, 1e21, None, "", "007"]
ODD = [True, datetime.datetime(2024, 3, 1, 9, 30), "=1+1"]


def workbook(last, **options):
    """Forty rows, with gaps, and `last` in the one before the end."""
    stream = io.BytesIO()
    with xlsxwriter.Workbook(stream, {"default_date_format": "d mmm", **options}) as book:
        sheet = book.add_worksheet()
        for row in range(1, 80, 2):
            sheet.write_row(row, row % 3, [*PLAIN, row, last if row == 77 else "end"])
        sheet.write_rich_string(80, 0, "in ", book.add_format({"bold": True}), "bold")
    return stream


def assert_read_as_by_openpyxl(stream):
    def trimmed(rows):
        return ["\0".join(cells).rstrip("\0") for cells in rows]

    theirs = openpyxl.load_workbook(stream, data_only=True).active.iter_rows(values_only=True)
    expected = (["" if value is None else unescape(str(value)) for value in row] for row in theirs)
    assert trimmed(worksheets.rows(worksheets.worksheets(stream)[0])) == trimmed(expected)


@pytest.mark.parametrize("inline", [False, True])
@pytest.mark.parametrize("last", ["plain", *ODD])
def test_cells_are_those_that_openpyxl_reads(monkeypatch, last, inline):
    monkeypatch.setattr(worksheets, "BYTES_AT_ONCE", 2000)
    assert_read_as_by_openpyxl(workbook(last, constant_memory=inline))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b">end<", b"><![CDATA[<end>]]><"),
        (b">end<", b">&#150;&#x41;&#13;<"),
        (b">end<", b">e\r\nnd<"),
        (b'<row r="4"', b'<!-- <row r="3"></row> --><row r="4"'),
        (b'<row r="2"', b"<row r='2'"),
        (b'<c r="B2" t="inlineStr"', b"<c t='inlineStr' r='B2'"),
    ],
)
def test_xml_that_is_written_otherwise(old, new):
    changed = io.BytesIO()
    with (
        zipfile.ZipFile(workbook("x", constant_memory=True)) as source,
        zipfile.ZipFile(changed, "w") as target,
    ):
        assert old in source.read("xl/worksheets/sheet1.xml")
        for name in source.namelist():
            target.writestr(name, source.read(name).replace(old, new))
    assert_read_as_by_openpyxl(changed)


def test_a_date_without_a_time_is_a_date():
    rows = list(worksheets.rows(worksheets.worksheets(workbook(datetime.date(2024, 3, 1)))[0]))
    assert "2024-03-01" in rows[77]
