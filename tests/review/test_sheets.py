import shutil
import subprocess
import unicodedata
from pathlib import Path

import openpyxl
import pytest

import lexgraph
from tests.review.helpers import MAKE, OWN_MODEL, PAY, edit, read, state, write
from tests.sentences import transitive

SAVED = Path(__file__).with_name("sheets")
"""Sheets of the demo that the first release wrote, as editors have changed them."""


@pytest.fixture
def sheet(lexicon, tmp_path, cli):
    cli("review", "export", lexicon.path, "-o", tmp_path / "sheet.csv")
    return tmp_path / "sheet.csv"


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
    lexicon.add("1st", "march", relation="verb_object")  # a build lists no numeral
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


@pytest.mark.parametrize("columns", [list, lambda names: [name for name in names if name != "stamp"]])
@pytest.mark.parametrize(
    ("name", "typed", "expected"),
    [
        ("lf", ["Real1", "Oper1", "", "Real1"], ["Real1", "Oper1", None, "Real1"]),
        (
            "status",
            ["rejected", "", "rejected", "accepted"],
            ["rejected", "unreviewed", "rejected", "accepted"],
        ),
        ("note", ["one", "two", ""], ["one", "two", None]),
        ("preposition", ["on", ""], ["on", None]),
    ],
)
def test_a_sheet_is_imported_again_and_again(lexicon, sheet, columns, name, typed, expected):
    write(sheet, list(read(sheet).values()), columns=columns)
    for cell, value in zip(typed, expected, strict=True):
        assert len(lexicon.import_sheet(edit(sheet, MAKE, **{name: cell}))) == 1
        assert state(lexicon, MAKE, name) == (value,)
        again = lexicon.import_sheet(sheet)
        assert again == [] == again.notes


def test_a_sheet_saved_under_a_new_name_is_the_same_sheet(lexicon, sheet):
    for id in (MAKE, PAY, "vo.see.café"):
        edit(sheet, id, status="rejected")
    lexicon.import_sheet(sheet)
    second = edit(sheet, PAY, status="", save_as=sheet.with_name("sheet (1).csv"))
    assert [each.changes for each in lexicon.import_sheet(second)] == [{"status": "unreviewed"}]
    third = edit(second, PAY, status="accepted", save_as=sheet.with_name("sheet (2).csv"))
    assert [each.changes for each in lexicon.import_sheet(third)] == [{"status": "accepted"}]


@pytest.mark.parametrize("second_editor", ["Ana", "Ben"])
def test_another_copy_takes_back_nothing_and_says_so(lexicon, sheet, cli, second_editor):
    other = edit(sheet, PAY, note="mine", save_as=sheet.with_name("other.csv"))
    lexicon.import_sheet(edit(sheet, MAKE, status="rejected"), editor="Ana")
    cli("review", "import", lexicon.path, other, "--editor", second_editor)
    assert "another copy" in cli.err
    assert state(lexicon, MAKE, "status") + state(lexicon, PAY, "note") == ("rejected", "mine")
    with pytest.raises(lexgraph.LexgraphError, match="Ana set the status to 'rejected'"):
        lexicon.import_sheet(edit(other, MAKE, lf="Real1"), editor=second_editor)


def test_an_imported_cell_does_not_undo_later_work(lexicon, sheet):
    lexicon.import_sheet(edit(sheet, MAKE, lf="Real1"), editor="Ana")
    lexicon.decide(MAKE, lf="CausFunc0", editor="Ben")
    saved = lexicon.import_sheet(edit(sheet, PAY, note="more"), editor="Ana")
    assert len(saved) == 1 and "changed or undone since" in saved.notes[0]
    assert state(lexicon, MAKE, "lf") == ("CausFunc0",)
    lexicon.import_sheet(sheet, editor="Ana", force=True)
    assert state(lexicon, MAKE, "lf") == ("Real1",)


def test_an_import_is_undone_whole_and_can_be_made_again(lexicon, sheet, cli):
    lexicon.decide(PAY, note="earlier")
    before = lexicon.collocations(rejected=True)
    rows = read(sheet)
    rows[MAKE]["lf"], rows[PAY]["status"] = "Real1", "rejected"
    write(sheet, [*rows.values(), {"relation": "verb_object", "base": "risk", "collocate": "run"}])
    cli("review", "import", lexicon.path, sheet, "--editor", "Ana")
    assert "review undo" in cli.err
    cli("review", "undo", lexicon.path, 2)
    assert lexicon.collocations(rejected=True).equals(before)
    assert "No import" in cli("review", "undo", lexicon.path, fails=True)
    assert "not imported" in cli("review", "export", lexicon.path, "-o", sheet, fails=True)
    assert len(lexicon.import_sheet(sheet, editor="Ana")) == 3


def test_a_sheet_accepts_what_it_showed(lexicon, sheet, rebuild):
    edit(sheet, MAKE, status="accepted")
    rebuild("make decision", model=OWN_MODEL)
    lexicon.import_sheet(edit(sheet, PAY, note="gone, and only noted"))
    assert state(lexicon, MAKE, "lf", "lf_by", "wording") == ("Oper1", "editor", "make a decision")
    assert PAY not in lexicon.collocations()["id"]
    assert state(lexicon, PAY, "note", "wording") == ("gone, and only noted", "pay a bill")


def test_a_row_that_says_rejected_stays_so_under_a_new_label(lexicon, sheet):
    lexicon.import_sheet(edit(sheet, MAKE, status="rejected"))
    lexicon.import_sheet(edit(sheet, MAKE, lf="free"))
    assert state(lexicon, MAKE, "status", "lf") == ("rejected", "free")


def test_examples_are_written_corrected_and_hidden_in_a_sheet(lexicon, sheet):
    quoted = lexicon.examples("pay", "bill")["text"].to_list()
    for cell in ("We payed the bill.", "We paid the bill."):
        lexicon.import_sheet(edit(sheet, PAY, example=cell))
        assert lexicon.examples("pay", "bill")["text"].to_list() == [cell, *quoted]
    hidden = read(sheet)[MAKE]["example"]
    lexicon.import_sheet(edit(sheet, MAKE, example=""))
    assert hidden not in lexicon.examples("make", "decision")["text"]


@pytest.mark.parametrize("min_freq", [1, 2])
def test_blank_rows_decide_nothing(demo, min_freq):
    lexgraph.build(demo.path.with_name("sample.conllu"), demo.path, min_freq=min_freq)
    saved = demo.import_sheet(SAVED / "slim.csv")
    assert [(each.id, each.changes) for each in saved] == [("an.difficult.decision", {"status": "rejected"})]
    assert ["write accepted" in note for note in saved.notes] == [True] * (min_freq == 2)


def test_a_list_of_new_pairs_adds_them(lexicon, tmp_path):
    path, rows = tmp_path / "new.csv", []
    for verb, noun in (("run", "risk"), ("solve", "riddle")):
        rows.append({"relation": "verb_object", "base": noun, "collocate": verb, "status": ""})
        write(path, rows)
        assert [each.id for each in lexicon.import_sheet(path)] == [f"vo.{verb}.{noun}"]
    assert state(lexicon, "vo.solve.riddle", "status", "wording") == ("accepted", "solve a riddle")


def test_every_tab_is_read(demo, tmp_path):
    path = shutil.copy(SAVED / "second-tab.xlsx", tmp_path)
    saved = demo.import_sheet(path)
    assert {each.key["collocate"] for each in saved} >= {"difficult", "final", "hasty", "good"}
    assert [each.changes for each in saved] == [{"status": "rejected"}] * len(saved)
    assert demo.import_sheet(path) == []


def test_what_is_not_read_is_named_and_kept(demo, cli, tmp_path):
    path = shutil.copy(SAVED / "edited-other-cells.xlsx", tmp_path)
    error = cli("review", "import", demo.path, path, fails=True)
    assert all(part in error for part in ("row 11", "collocate", "'Comment'", "'example'"))
    assert "not imported" in cli("review", "export", demo.path, "-o", path, fails=True)

    demo.export_sheet(path, word="decision", overwrite=True)
    book = openpyxl.load_workbook(path)
    page = book.worksheets[0]
    columns = {cell.value: cell.column for cell in page[1]}
    page.cell(2, columns["status"], "rejected")
    page.cell(3, columns["freq"], 99)
    page["A4"].comment = openpyxl.comments.Comment("Really?", "Ana")
    book.create_sheet("Ideas")["A1"] = "overturn a decision"
    book.save(path)
    cli("review", "import", demo.path, path)
    assert all(part in cli.err for part in ("saved: 1", "'freq' was changed in row 3", "'Ideas'", "Comments"))
    assert "not imported" in cli("review", "export", demo.path, "-o", path, fails=True)


@pytest.mark.parametrize("left_out", [(), ("stamp",), ("stamp", "id")])
def test_a_sheet_in_another_language_is_refused(lexicon, corpus, tmp_path, cli, left_out):
    pairs = ["tomar decisión difícil", "cometer error grave", "prestar atención especial"]
    path = corpus(*(transitive(*pair.split()) for pair in pairs), name="es.conllu")
    lexgraph.build(path, tmp_path / "es.lexicon", lang="es").export_sheet(sheet := tmp_path / "es.csv")
    rows = [row | {"status": "accepted"} for row in read(sheet).values()]
    write(sheet, rows, columns=lambda names: [name for name in names if name not in left_out])
    assert " en" in cli("review", "import", lexicon.path, sheet, fails=True).partition("es.csv")[2]
    assert lexicon.history().is_empty()


def writers(lexicon):
    corpus = lexicon.corpus_paths()[0]
    return [
        ("export", lexicon.path),
        ("export", lexicon.path, "--format", "turtle"),
        ("review", "export", lexicon.path),
        ("review", "labels", lexicon.path),
        ("review", "log", lexicon.path),
        ("concordance", lexicon.path, "make", "decision"),
        ("extract", corpus),
        ("parse", corpus),
    ]


@pytest.mark.parametrize("name", ["unimported.xlsx", "slim.csv"])
def test_no_output_replaces_unimported_work(demo, cli, tmp_path, name):
    path = Path(shutil.copy(SAVED / name, tmp_path))
    for command in writers(demo.snapshot()):
        assert "not imported" in cli(*command, "-o", path, fails=True)
    for call in (demo.export, lambda path: lexgraph.extract_pairs(demo.snapshot().corpus_paths(), path)):
        with pytest.raises(lexgraph.LexgraphError, match="not imported"):
            call(path)
    assert path.read_bytes() == (SAVED / name).read_bytes()
    cli("extract", demo.snapshot().corpus_paths()[0], "-o", path, "--force")
    assert path.read_bytes() != (SAVED / name).read_bytes()


@pytest.mark.parametrize("suffix", ["tsv", "xlsx"])
def test_other_outputs_are_replaced(lexicon, cli, tmp_path, suffix):
    lexicon.decide(MAKE, lf="Real1", note="a note")
    commands = [each for each in writers(lexicon.snapshot()) if each[0] != "parse" and "turtle" not in each]
    commands.insert(0, commands.pop(1))  # an untouched sheet comes first
    for command in commands:
        cli(*command, "-o", tmp_path / f"out.{suffix}")


def test_an_imported_sheet_is_replaced_until_it_is_edited_again(lexicon, sheet, cli):
    extract = ("extract", lexicon.snapshot().corpus_paths()[0], "-o", sheet)
    lexicon.import_sheet(edit(sheet, MAKE, status="rejected"))
    edit(sheet, MAKE, status="")
    assert "not imported" in cli(*extract, fails=True)
    lexicon.import_sheet(edit(sheet, MAKE, status="accepted"))
    cli(*extract)


@pytest.mark.parametrize("kept", [[], ["stamp"]])
def test_rows_without_parts_of_speech_find_their_pairs(demo, tmp_path, kept):
    demo.export_sheet(path := tmp_path / "sheet.csv")
    rows = read(path)
    id = next(
        id for id, row in rows.items() if row["relation"] == "coordination" and row["base_pos"] == "VERB"
    )
    rows[id]["status"] = "rejected"
    typo = {"relation": "verb_object", "base": "decision", "collocate": "bake", "status": "rejected"}
    write(
        path,
        [*rows.values(), typo],
        columns=lambda _: ["relation", "base", "marker", "collocate", "status", *kept],
    )
    saved = demo.import_sheet(path)
    assert [each.id for each in saved] == [id, "vo.bake.decision"]
    assert ["Check its words" in note for note in saved.notes] == [True]


def test_changed_words_are_noticed_without_the_id(lexicon, sheet, cli):
    rows = read(edit(sheet, MAKE, collocate="take"))
    write(sheet, list(rows.values()), columns=lambda names: [name for name in names if name != "id"])
    assert "cannot be changed" in cli("review", "import", lexicon.path, sheet, fails=True)


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_a_word_may_begin_with_an_apostrophe(rebuild, tmp_path, suffix):
    lexicon = rebuild("love '70s", "love 70s", "miss '80s")
    assert (
        lexicon.export_sheet(tmp_path / f"sheet.{suffix}") >= 3 and "'80s" in lexicon.collocations()["base"]
    )
    assert lexicon.import_sheet(tmp_path / f"sheet.{suffix}") == []
