import csv
import shutil
import subprocess
import unicodedata

import openpyxl
import pytest

MAKE, PAY = "vo.make.decision", "vo.pay.bill"


def read(path):
    with path.open(encoding="utf-8-sig", newline="") as stream:
        return {row["id"]: row for row in csv.DictReader(stream)}


def write(path, rows, *, delimiter=",", title="", header=str, columns=list):
    names = columns(list(rows[0]))
    with path.open("w", encoding="utf-8", newline="") as stream:
        stream.write(title)
        csv.writer(stream, delimiter=delimiter).writerows(
            [map(header, names), *([r.get(n) for n in names] for r in rows)]
        )


@pytest.fixture
def sheet(lexicon, tmp_path, cli):
    cli("review", "export", lexicon.path, "-o", tmp_path / "sheet.csv")
    return tmp_path / "sheet.csv"


def state(lexicon, id, *names):
    return lexicon.collocations(rejected=True).filter(id=id).select(names).row(0)


@pytest.mark.parametrize(
    "saved",
    [
        {},
        {"delimiter": ";", "title": '\ufeff"My" review;;\r\n\r\n'},
        {"delimiter": "\t", "header": lambda name: name.upper().replace("_", " ")},
        {"columns": lambda names: names[::-1]},
    ],
)
def test_a_sheet_comes_back_however_it_was_saved(lexicon, sheet, cli, saved):
    rows = read(sheet)
    rows[PAY]["lf"], rows[MAKE]["status"] = "oper₂", "Rejected"
    rows["vo.see.café"] |= {"note": "=1+1", "base": unicodedata.normalize("NFD", "café")}
    added = {"relation": "verb_object", "base": "risk", "collocate": "run", "lf": "oper1"}
    write(sheet, [*list(rows.values())[::-1], {}, added], **saved)
    cli("review", "import", lexicon.path, sheet, "--editor", "A")
    assert state(lexicon, PAY, "lf", "editor") == ("Oper2", "A")
    assert state(lexicon, MAKE, "status") == ("rejected",)
    assert state(lexicon, "vo.see.café", "note") == ("=1+1",)
    assert state(lexicon, "vo.run.risk", "lf", "status") == ("Oper1", "accepted")
    assert lexicon.import_sheet(sheet) == []
    assert lexicon.history().height == 4
    lexicon.export_sheet(sheet)
    assert read(sheet)["vo.see.café"]["note"] == "'=1+1"


def test_bad_rows_are_named_and_nothing_is_applied(lexicon, sheet, cli):
    rows = read(sheet)
    rows[MAKE]["status"], rows[PAY]["lf"] = "accepted", "Opre1"
    write(
        sheet,
        [rows[MAKE], rows[PAY], rows[MAKE] | {"status": "rejected"}, rows[MAKE] | {"base": "x", "note": "n"}],
    )
    error = cli("review", "import", lexicon.path, sheet, fails=True)
    assert all(
        part in error for part in ("row 3: Unknown lexical", "row 4: row 2 has the same", "row 5: the words")
    )
    assert lexicon.history().is_empty()


def test_a_stale_sheet(lexicon, sheet, cli):
    rows = read(sheet)
    lexicon.decide(PAY, lf="Oper2", editor="B")
    lexicon.decide(MAKE, lf="CausFunc0", editor="B")
    rows[MAKE]["note"] = "no clash"
    write(sheet, list(rows.values()))
    cli("review", "import", lexicon.path, sheet)
    assert state(lexicon, MAKE, "lf", "note") == ("CausFunc0", "no clash")
    rows[PAY]["lf"] = "LiquFunc0"
    write(sheet, list(rows.values()))
    assert "B set the lf to 'Oper2'" in cli("review", "import", lexicon.path, sheet, fails=True)
    assert "not imported" in cli("review", "export", lexicon.path, "-o", sheet, fails=True)
    cli("review", "import", lexicon.path, sheet, "--force")
    assert state(lexicon, PAY, "lf") == ("LiquFunc0",)


def test_a_workbook(lexicon, tmp_path):
    path = tmp_path / "sheet.xlsx"
    lexicon.decide(MAKE, note="'=cmd|x")
    assert lexicon.export_sheet(path, word="decision") == 2
    book = openpyxl.load_workbook(path)
    page = book.worksheets[0]
    columns = {cell.value: cell.column for cell in page[1]}
    row = next(
        cell.row
        for (cell,) in page.iter_rows(min_col=columns["id"], max_col=columns["id"])
        if cell.value == MAKE
    )
    page.cell(row, columns["wording"], "make decisions")
    page.insert_rows(1)
    page["A1"] = "Review of January"
    book.save(path)
    assert [decision.changes for decision in lexicon.import_sheet(path)] == [{"wording": "make decisions"}]


@pytest.mark.system
@pytest.mark.parametrize(
    ("written", "saved"), [("csv", "xlsx"), ("csv", "csv"), ("xlsx", "xlsx"), ("xlsx", "csv")]
)
def test_libreoffice_changes_nothing(lexicon, tmp_path, written, saved):
    for id, note in {MAKE: "=1+1", PAY: "march 1", "vo.see.café": "true", "vo.march.1st": "3/4"}.items():
        lexicon.decide(id, note=note)
    lexicon.export_sheet(tmp_path / f"sheet.{written}")
    # Field separator, quote and UTF-8, with the detection of dates and numbers on.
    options = ["--infilter=CSV:44,34,76,1,,1033,false,true"] * (written == "csv")
    target = "csv:Text - txt - csv (StarCalc):59,34,76" if saved == "csv" else saved
    office = [
        shutil.which("soffice"),
        f"-env:UserInstallation={(tmp_path.parent / 'office').as_uri()}",
        "--headless",
    ]
    subprocess.run(
        [*office, *options, "--convert-to", target, "--outdir", "out", f"sheet.{written}"],
        cwd=tmp_path,
        check=True,
    )
    assert lexicon.import_sheet(tmp_path / "out" / f"sheet.{saved}") == []
