"""Lexicons from users' lists."""

import shutil
import subprocess
import zipfile

import openpyxl
import polars as pl
import pytest

import lexgraph
from lexgraph import LexgraphError, wordnet
from lexgraph.building.lists import phrases
from lexgraph.building.lists.analysis import analyser
from lexgraph.building.lists.reading import Table
from tests.sentences import transitive

SHEET = [
    ["Class 2b"],
    [],
    ["Unit", "Collocation", "Spanish", "Example sentence", "Meaning", "lf"],
    [1, "To make a decision", "tomar una decisión", "We made a <b>decision</b>.", "choose & settle"],
    [2, "HEAVY RAIN / SNOW", "=lluvia"],
    [2, "take a deep breath"],
    [3, "give a talk", None, None, None, "real1"],
    [3, "sibling", "hermano"],
    [4, "make decisions"],
]
IDS = {"vo.make.decision", "an.heavy.rain", "an.heavy.snow", "vo.take.breath.deep-a", "vo.give.talk"}


def workbook(path, rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    for cell in book.active["C"]:
        cell.data_type = "s" if cell.value else cell.data_type
    book.save(path)
    return path


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lists")
    return lexgraph.new(folder / "course.lexicon", lang="en", source=workbook(folder / "list.xlsx", SHEET))


@pytest.fixture
def course(original, tmp_path):
    return lexgraph.open(shutil.copytree(original.path, tmp_path / "course.lexicon"))


@pytest.fixture(scope="module")
def english():
    return analyser("en", wordnet.load(lang="en"))


def by_id(table):
    return table.rows_by_key("id", named=True, unique=True)


def analysed(typed, reader):
    text = phrases.tidied(typed, reader.language.code).text
    reader.prepare([text])
    found = [each for _, each in phrases.analysed(text, reader)]
    return "; ".join(
        f"{a.wording} = {a.relation} {a.collocate} {a.marker}+{a.base}" if a else "" for a in found
    )


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("to make sb’s day", "make sb's day = verb_object make +day"),
        ("3. Take sth into account (formal)", "take sth into account = verb_prep_noun take into+account"),
        ("pay attention (to)", "pay attention (to) = verb_object pay +attention"),
        ("Burst Into Tears", "burst into tears = verb_prep_noun burst into+tear"),
        ("prices rise", "prices rise = subject_verb rise +price"),
        ("by mistake - por error", "by mistake = preposition_noun by +mistake"),
        ("good at + -ing", "good at + -ing = word_preposition at +good"),
        ("do sb/sth justice", "do sb/sth justice = verb_object do +justice"),
        ("set up / run a business", "set up a business = verb_object set up +business; run a business = verb_object run +business"),
        ("make a mistake/error", "make a mistake = verb_object make +mistake; make an error = verb_object make +error"),
        ("heavy rain, strong wind", "heavy rain = adjective_noun heavy +rain; strong wind = adjective_noun strong +wind"),
        ("enrol on a course", "enrol on a course = verb_prep_noun enrol on+course"),
        ("make ends meet", "make ends meet = verb_object make +end"),
        ("be made redundant", "be made redundant = verb_adjective make +redundant"),
        ("sibling", ""),
    ],
)  # fmt: skip
def test_phrases_as_teachers_write_them(english, typed, expected):
    assert analysed(typed, english) == expected


def test_german_has_its_own_order_and_capitals():
    german = analyser("de", wordnet.load(lang="de"))
    assert (
        analysed("ZUR VERFÜGUNG STEHEN", german)
        == "zur Verfügung stehen = verb_prep_noun stehen zu+Verfügung"
    )
    assert analysed("der Zug fährt ab", german) == "der Zug fährt ab = subject_verb abfahren +Zug"


@pytest.mark.parametrize(
    ("text", "fields"),
    [
        ("heavy rain\r\n\r\nmake, take a decision\r\n", {}),
        ("heavy\x07rain\nmake, take a decision", {}),
        ("Unit 3: Weather\nheavy rain\nmake, take a decision", {"Unit": "3: Weather"}),
        ("\ufeffNivel;Inglés\nB1;heavy rain\nB2;make, take a decision\n", {"Nivel": "B1"}),
        ('lluvia fuerte,heavy rain\ndecidirse,"make, take a decision"\n', {"column 1": "lluvia fuerte"}),
        ("Adjective\tNoun\theavy\nheavy\train\tx\nmake, take\ta decision\n", {"heavy": "x"}),
    ],
)
def test_layouts(english, tmp_path, text, fields):
    (path := tmp_path / "list.csv").write_bytes(text.encode())
    rows = Table(path, english, None, None).rows
    assert [row.phrase for row in rows] == ["heavy rain", "make, take a decision"]
    assert rows[0].fields == fields


@pytest.mark.system
@pytest.mark.parametrize("ending", ["ods", "xlsx"])
def test_as_libreoffice_saves_it(english, tmp_path, ending):
    lines = [
        "Class 2b",
        "",
        "Phrase,A,B,C,Taught on,Example",
        'heavy rain,,x,x,2026-10-03,"It  fell.\nA <lot>."',
    ]
    lines += ["", "", "make a decision,,,1", "make a decision,,,1"]
    (tmp_path / "list.csv").write_text("\n".join(lines), encoding="utf-8")
    office = [shutil.which("soffice"), f"-env:UserInstallation={(tmp_path.parent / 'office').as_uri()}"]
    subprocess.run([*office, "--headless", "--convert-to", ending, "list.csv"], cwd=tmp_path, check=True)
    rows = Table(tmp_path / f"list.{ending}", english, None, None).rows
    assert [(row.place, row.phrase, row.fields, row.examples) for row in rows] == [
        ("line 4", "heavy rain", {"B": "x", "C": "x", "Taught on": "2026-10-03"}, ["It fell.", "A <lot>."]),
        ("line 7", "make a decision", {"C": "1"}, []),
        ("line 8", "make a decision", {"C": "1"}, []),
    ]


@pytest.mark.parametrize(
    ("prologue", "row", "cell", "message"),
    [
        ("", 'number-rows-repeated="999999999"', 'name=""', "more than 20,000 rows"),
        ("", 'name=""', 'number-columns-repeated="999999999"', "more than 256 columns"),
        ('<!DOCTYPE a [<!ENTITY b "c">]>', 'name=""', 'name=""', "entities"),
        ("<", 'name=""', 'name=""', "not a readable ODS"),
    ],
)
def test_an_oversized_or_damaged_ods_is_refused(english, tmp_path, prologue, row, cell, message):
    spaces = " ".join(f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("table", "text"))
    cells = f"<table:table-cell table:{cell}><text:p>heavy rain</text:p></table:table-cell>"
    table = f"<table:table><table:table-row table:{row}>{cells}</table:table-row></table:table>"
    with zipfile.ZipFile(path := tmp_path / "list.ods", "w") as parts:
        parts.writestr("content.xml", f"{prologue}<a {spaces}><spreadsheet>{table}</spreadsheet></a>")
    with pytest.raises(LexgraphError, match=message):
        Table(path, english, None, None)


def test_a_cover_tab_is_no_list(english, tmp_path):
    book = openpyxl.load_workbook(path := workbook(tmp_path / "list.xlsx", SHEET[2:4]))
    book.create_sheet("Read me", 0).append(["Second draft"])
    book.save(path)
    table = Table(path, english, None, None)
    assert [row.phrase for row in table.rows] == ["To make a decision"]
    assert "'Read me' was not read" in table.notes[0]


def test_rows_are_suggestions_and_none_is_lost(original):
    rows = by_id(original.collocations())
    assert set(rows) == IDS
    assert original.brought["left_out"] == [("line 8", "sibling", "it is one word")]
    assert {(row["status"], row["freq"]) for row in rows.values()} == {("unreviewed", None)}
    assert [rows["an.heavy.rain"][name] for name in ("lf", "lf_by", "wording")] == [
        "Magn",
        "model",
        "heavy rain",
    ]
    assert rows["an.heavy.rain"]["sense_group_name"]
    assert original.labelled().select("collocate", "lf").rows() == [("give", "Real1")]
    decision = by_id(original.listed())["vo.make.decision"]
    assert (decision["Unit"], decision["also"]) == ("1; 4", "make decisions")
    assert original.collocations("deep")["wording"].to_list() == ["take a deep breath"]


@pytest.mark.parametrize(
    "ending", ["nt", "tei.xml", "lift", "dmlex.json", "lmf.xml", "tsv", "docx", "ifo", "html"]
)
def test_every_export_has_the_own_columns(original, tmp_path, ending):
    original.export(path := tmp_path / f"out.{ending}")
    written = [each.read_bytes() for each in tmp_path.rglob("*") if each.is_file()]
    text = b"".join([zipfile.ZipFile(path).read("word/document.xml")] if ending == "docx" else written)
    for own in ("tomar una decisión", "settle", "We made" if ending in ("nt", "tsv") else "We "):
        assert own.encode() in text
    for untrue in (b"frequency 0", b"in the corpus", b"frac#frequency", b"\t=lluvia"):
        assert untrue not in text.replace(b"Occurrences in the corpus", b"")
    assert ending != "html" or b"&lt;b&gt;" in text


def test_a_preposition_has_no_sense(course, corpus, cli):
    lexgraph.build(corpus("Come//VERB/0/root in//ADP/3/case time//NOUN/1/obl"), course, lang="en")
    lexgraph.new(course, source=pl.DataFrame({"Phrase": ["in the long run", "afraid of"]}))
    rows = course.collocations().filter(collocate_pos="ADP")
    assert rows.height == 2
    assert rows.select("collocate_sense", "collocate_group_name").unique().rows() == [(None, None)]
    assert cli("sketch", course.path, "in").startswith("in  preposition\n")


def test_commands_show_no_figures(original, cli):
    entry = cli("sketch", original.path, "decision") + cli("sketch", original.path, "decision", "--plain")
    assert "choose & settle" in entry
    assert "freq" not in entry
    assert "no corpus yet" in cli("concordance", original.path, "rain", fails=True)


def test_a_list_is_revised_and_undone(course, tmp_path):
    path = workbook(tmp_path / "list.xlsx", SHEET)
    assert lexgraph.new(course, source=path).brought["number"] is None
    course.decide("vo.make.decision", lf="Oper2")
    revised = [*SHEET[:3], [1, "make a decision", "decidir"], *SHEET[4:6]]
    assert lexgraph.new(course, source=workbook(path, revised)).brought["taken_off"] == ["give a talk"]
    decision = by_id(course.listed())["vo.make.decision"]
    assert (decision["Spanish"], decision["lf"], decision["example"]) == ("decidir", "Oper2", None)
    course.undo_import()
    assert set(course.collocations()["id"]) == IDS
    lexgraph.new(
        course, source=workbook(path, [["Phrase"], ["strong wind"]])
    )  # next week's, by the same name
    assert set(course.collocations()["id"]) == IDS | {"an.strong.wind"}


def test_another_format_is_the_same_list_and_an_example_goes_to_its_alternative(course, tmp_path):
    rows = [
        "Phrase,Example",
        "make a decision",
        "heavy rain / snow,Heavy snow fell.",
        "give a talk,I gave a talk.",
    ]
    (path := tmp_path / "list.csv").write_text("\n".join(rows), encoding="utf-8")
    assert lexgraph.new(course, source=path).brought["taken_off"] == ["take a deep breath"]
    assert course.examples("heavy")["id"].to_list() == ["an.heavy.snow"]
    assert course.examples("talk").select("collocate_start", "collocate_end").rows() == [(2, 6)]


def test_a_build_keeps_the_list_and_shows_the_gaps(course, corpus, tmp_path):
    said = [("make", "decision")] + [("pay", "attention"), ("break", "promise")] * 12
    sentences = [transitive(verb, noun, f"a{n}", f"P{n}") for n, (verb, noun) in enumerate(said)]
    lexgraph.build(corpus(*sentences), course, lang="en", min_freq=3)
    rows = by_id(course.listed())
    assert {id: row["freq"] for id, row in rows.items()} == dict.fromkeys(IDS, 0) | {"vo.make.decision": 1}
    assert (rows["vo.give.talk"]["lf"], rows["an.heavy.rain"]["lf"]) == ("Real1", "Magn")
    assert course.examples("decision")["source"].to_list() == [None, "corpus.conllu"]
    gaps = dict(course.gaps().group_by("gap").agg(pl.col("id").sort()).rows())
    assert gaps["not in the list"] == ["vo.break.promise", "vo.pay.attention"]
    assert set(gaps["not in the corpus"]) == IDS - {"vo.make.decision"}

    course.history().write_csv(log := tmp_path / "log.csv")
    restored = lexgraph.new(tmp_path / "restored.lexicon", lang="en")
    restored.import_sheet(log)
    assert restored.listed().drop("freq").equals(course.listed().drop("freq"))
    course.undo_import()
    assert not IDS & set(course.collocations()["id"])


def test_a_log_is_restored_in_which_a_phrase_was_undone(course, tmp_path):
    course.decide("vo.take.breath.deep-a", status="rejected")
    course.undo()
    course.history().write_csv(log := tmp_path / "log.csv")
    restored = lexgraph.new(tmp_path / "restored.lexicon", lang="en")
    restored.import_sheet(log)
    assert set(restored.collocations()["id"]) == IDS


def test_labels_from_classify_stay_a_models(tmp_path):
    table = pl.DataFrame({"base": ["rain"], "collocate": ["heavy"], "lf": ["Bon"], "confidence": [0.6]})
    pairs = lexgraph.new(tmp_path / "l", lang="en", source=table).collocations()
    assert pairs.select("id", "lf", "lf_by", "confidence").rows() == [("an.heavy.rain", "Bon", "model", 0.6)]


def test_a_copy_of_the_dictionary_survives_a_build(tmp_path, corpus):
    copy = lexgraph.new(tmp_path / "mine.lexicon", source="bg")
    ids = set(lexgraph.open("bg").collocations()["id"])
    assert copy.collocations()["freq"].count() == 0
    copy.decide(rejected := min(ids), status="rejected")
    lexgraph.build(corpus(transitive("вземам", "решение", "нов")), copy, lang="bg", min_freq=1)
    listed = copy.listed()
    assert set(listed["id"]) == ids - {rejected}
    assert by_id(listed)["vo.вземам.решение"]["freq"] == 1


def test_refusals_leave_nothing_behind(original, tmp_path):
    (path := tmp_path / "list.txt").write_text(
        "tomar una decisión\nlluvia fuerte\ndar un paseo\nhacer cola\n"
    )
    with pytest.raises(LexgraphError, match="no phrases in en"):
        lexgraph.new(tmp_path / "l", lang="en", source=path)
    with pytest.raises(LexgraphError, match="Did you mean 'Collocation'"):
        lexgraph.new(original, source=original.path.parent / "list.xlsx", column="Colocation")
    with pytest.raises(LexgraphError, match="no such file or dictionary"):
        lexgraph.new(tmp_path / "l", source="eng")
    assert not (tmp_path / "l").exists()
    with pytest.raises(LexgraphError, match="this lexicon exists"):
        lexgraph.new(original, lang="en")
