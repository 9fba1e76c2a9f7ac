import io

import openpyxl
import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl.utils.escape import unescape

from lexgraph.errors import LexgraphError
from lexgraph.io import workbooks


def written(table, **settings):
    stream = io.BytesIO()
    workbooks.write_xlsx(table, stream, **settings)
    return stream.getvalue()


def opened(table, **settings):
    return openpyxl.load_workbook(io.BytesIO(written(table, **settings)))


def test_text_stays_text():
    words = ["=1+1", "{=A1}", "+x", "@a", "007", "true", "march 1", "http://a.example", " pad ", "<r>a</r>"]
    words += ["дъжд", "a\x00\x07b", "_x0041_", "_x0041_x0042_", "_x0041\x01", "a\r\nb", "\uffff"]
    cells = [row[0] for row in opened(pl.DataFrame({"=word": words})).active]
    assert [unescape(cell.value) for cell in cells] == ["=word", *words]
    assert {cell.data_type for cell in cells} == {"s"}


@given(st.lists(st.text(min_size=1), min_size=1, max_size=4))
def test_any_text_comes_back(words):
    sheet = opened(pl.DataFrame({"word": words})).active
    assert [unescape(row[0].value) for row in sheet][1:] == words


def test_numbers_truth_values_and_gaps():
    table = pl.DataFrame(
        {"n": [1, None, 3], "x": [0.125, float("inf"), float("nan")], "b": [True, False, None], "none": None}
    )
    assert list(opened(table).active.values)[1:] == [
        (1, 0.125, True, None),
        (None, None, False, None),
        (3, None, None, None),
    ]


def test_layout_and_lists():
    labels = [f"Function{number}" for number in range(60)]
    table = pl.DataFrame({"id": ["a"], "lf": ["Magn"]})
    key = pl.DataFrame({"lf": ["Magn"]})
    book = opened(table, widths={"lf": 33}, choices={"lf": labels}, hidden=["id"], others={"Key": key})
    sheet = book.active
    assert (sheet.freeze_panes, sheet.auto_filter.ref) == ("A2", "A1:B2")
    assert sheet.column_dimensions["A"].hidden
    assert int(sheet.column_dimensions["B"].width) == 33
    (rule,) = sheet.data_validations.dataValidation
    assert str(rule.sqref) == "B2:B1048576"
    page, area = rule.formula1.split("!")
    assert [cell.value for cell in book[page][area][0]] == labels
    assert list(book["Key"].values) == [("lf",), ("Magn",)]


def test_equal_tables_give_equal_files():
    table = pl.DataFrame({"word": ["rain"]})
    assert written(table) == written(table)
    assert opened(table).properties.created.year == 2000


@pytest.mark.parametrize(
    ("table", "message"),
    [
        (pl.DataFrame({"n": pl.int_range(1_048_576, eager=True)}), "1,048,576 rows"),
        (pl.DataFrame({"text": ["a", "𝔞" * 16_384]}), "Row 3 of the column 'text'"),
    ],
)
def test_what_excel_cannot_hold_is_refused(table, message):
    with pytest.raises(LexgraphError, match=message):
        written(table)
