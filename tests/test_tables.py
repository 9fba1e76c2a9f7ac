import contextlib
import io
import random

import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexgraph import LexgraphError
from lexgraph.io import tables

CLEAN = "base\tcollocate\tmine\ncafé\tnull\t007\nNA\t#\t\n"


def read(tmp_path, data, name="pairs.tsv", **options):
    (tmp_path / name).write_bytes(data if isinstance(data, bytes) else data.encode())
    return tables.read_table(tmp_path / name, required=["base", "collocate"], **options).drop(tables.LINE)


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("é", "e\u0301").rstrip(),
        "\n\n" + CLEAN.replace("\n", "\n\t\t\n"),
        CLEAN.replace("\t", ";"),
        CLEAN.replace("\t", ",").replace("base,collocate", "Base, COLLOCATE "),
        'My "best" pairs, 2027\n\n' + CLEAN,
    ],
)
def test_a_table_as_people_save_it(tmp_path, text):
    assert read(tmp_path, text).rows() == [("café", "null", "007"), ("NA", "#", None)]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (CLEAN.encode("cp1252"), "line 2: this is not UTF-8"),
        (CLEAN.encode("utf-16"), "line 1: this is not UTF-8"),
        ("base,collocate\na,b\n".encode("utf-16-le"), "this is not UTF-8"),
        ("rain\theavy\n", "no header row"),
        ("base,collocate\na,b,c\n", "line 2: there are more cells"),
        ('base,collocate\na,b\n"c,d\ne,f\n', "line 3: unexpected end"),
        ("base,collocate,__line__\n", "called '__line__'. Rename"),
        ("base,collocate,*\n", r"called '\*'. Rename"),
        ("base,collocate,Base\n", "two columns are called 'base'"),
    ],
)
def test_what_is_ambiguous_is_named(tmp_path, data, message):
    with pytest.raises(LexgraphError, match=message):
        read(tmp_path, data)


def test_a_named_encoding(tmp_path):
    assert read(tmp_path, CLEAN.encode("utf-16"), encoding="utf-16")["base"][0] == "café"


@pytest.mark.parametrize("name", ["a.xlsx", "a.parquet", "a.ods"])
def test_a_file_that_is_not_what_its_name_says(tmp_path, name):
    with pytest.raises(LexgraphError, match=name):
        read(tmp_path, CLEAN, name)


def test_a_workbook_with_a_damaged_directory(tmp_path):
    tables.write_table(pl.DataFrame({"base": ["a"], "collocate": ["b"]}), tmp_path / "a.xlsx")
    data = bytearray((tmp_path / "a.xlsx").read_bytes())
    data[data.index(b"PK\1\2") + 6] = 247  # the version of zip that is needed
    with pytest.raises(LexgraphError, match="not a readable XLSX"):
        read(tmp_path, bytes(data), "a.xlsx")


@pytest.mark.parametrize("suffix", ["parquet", "xlsx"])
def test_a_damaged_table_is_read_or_refused(tmp_path, suffix):
    tables.write_table(read(tmp_path, CLEAN), path := tmp_path / f"a.{suffix}")
    sound, chance = path.read_bytes(), random.Random(0)
    for _ in range(300):
        data = bytearray(sound)
        data[chance.randrange(len(data))] = chance.randrange(256)
        path.write_bytes(data)
        with contextlib.suppress(LexgraphError):
            assert "base" in tables.read_table(path, required=["base"])


CELL = st.text(
    st.sampled_from("='+-@\"\t\r\n,;x ") | st.characters(codec="utf-8", min_codepoint=32), min_size=1
)


@pytest.mark.parametrize("suffix", ["tsv", "csv.gz", "parquet"])
@given(cells=st.lists(CELL, max_size=5))
def test_what_is_written_is_read_back(tmp_path_factory, suffix, cells):
    table = pl.DataFrame({"mine": pl.Series(cells, dtype=pl.String)}).with_columns(
        base=pl.lit("a"), collocate=pl.lit("b")
    )
    path = tmp_path_factory.getbasetemp() / f"round.{suffix}"
    tables.write_table(table, path)
    assert tables.read_table(path, required=["base", "collocate"])["mine"].to_list() == cells


def test_no_cell_starts_like_a_formula():
    stream = io.BytesIO()
    tables.write_delimited(pl.DataFrame({"=a": ["=1", "-ish", "@x", "plain"], "n": [-1, 2, 3, 4]}), stream)
    assert stream.getvalue() == b"'=a\tn\n'=1\t-1\n'-ish\t2\n'@x\t3\nplain\t4\n"


@given(
    st.lists(st.sampled_from([b"base", b"collocate", b",", b"\t", b"\n", b"\r", b'"', b"\0", b"\xff", b" "]))
)
def test_any_bytes_give_a_table_or_a_message(tmp_path_factory, parts):
    with contextlib.suppress(LexgraphError):
        assert {"base", "collocate"} <= set(
            read(tmp_path_factory.getbasetemp(), b"base,collocate" + b"".join(parts)).columns
        )
