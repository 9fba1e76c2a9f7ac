"""Pairs and phrases that an editor types into a German lexicon that began as a list."""

import shutil

import polars as pl
import pytest

import lexgraph
from lexgraph import LexgraphError
from lexgraph.web.workbench import history
from tests.review.helpers import read, state, write

PHRASES = ["eine Rolle spielen", "jdm. zur Verfügung stehen", "hoher Preis", "Wert legen auf + Akk."]
ROLE, BIG_ROLE = "vo.spielen.rolle", "vo.spielen.rolle.groß-a"
PLAY = {"relation": "verb_object", "base": "Rolle", "collocate": "spielen"}
PLAYS = (
    "Er/er/PRON/2/nsubj spielt/spielen/VERB/0/root eine/ein/DET/5/det {0}e/{0}/ADJ/5/amod Rolle//NOUN/2/obj"
)


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    folder = tmp_path_factory.mktemp("adding") / "kurs.lexicon"
    return lexgraph.new(folder, lang="de", source=pl.DataFrame({"Phrase": PHRASES}))


@pytest.fixture
def course(original, tmp_path):
    return lexgraph.open(shutil.copytree(original.path, tmp_path / "kurs.lexicon"))


def test_a_phrase_is_added_beside_its_pair_and_counted_by_a_build(course, corpus, cli):
    with pytest.raises(LexgraphError, match=r"as 'eine Rolle spielen'.*'große' as the third word"):
        course.add(**PLAY, wording="eine große Rolle spielen")
    with pytest.raises(LexgraphError, match="needs its wording"):
        course.add(**PLAY, third="groß")
    with pytest.raises(LexgraphError, match="unknown"):
        course.add(**PLAY, third="grßo", wording="eine große Rolle spielen")
    with pytest.raises(LexgraphError, match="listed as 'groß'"):
        course.add(**PLAY, third="große", wording="eine große Rolle spielen")
    added = course.add(**PLAY, third="groß", wording="eine große Rolle spielen")
    assert added.id == BIG_ROLE
    meaning = "lf", "base_sense", "sense_group"
    assert state(course, BIG_ROLE, *meaning) == state(course, ROLE, *meaning)
    assert course.add(**PLAY, third="groß", wording="eine große Rolle spielen").number == added.number
    course.add(**PLAY, wording="(k)eine Rolle spielen", force=True)
    course.add("Preis", "hoch", relation="adjective_noun", wording="hohe Preise")

    lexgraph.build(corpus(*map(PLAYS.format, ("groß", "klein", "wichtig"))), course, lang="de")
    assert state(course, BIG_ROLE, "wording", "freq") == ("eine große Rolle spielen", 1)
    assert state(course, ROLE, "freq") == (3,)
    cli("concordance", course.path, "rolle", "spielen")
    assert "'Rolle' + 'spielen'" in cli.err
    assert "Did you mean" not in cli("concordance", course.path, "Verfügung", fails=True)


def test_a_sheet_adds_a_phrase_by_its_third_word(course, tmp_path):
    course.export_sheet(sheet := tmp_path / "sheet.csv")
    rows = {id: row | {"third": ""} for id, row in read(sheet).items()}
    typed = PLAY | {"wording": "eine große Rolle spielen"}
    write(sheet, [*rows.values(), typed])
    with pytest.raises(LexgraphError, match="as the third word"):
        course.import_sheet(sheet)
    write(sheet, [*rows.values(), typed | {"third": "groß"}])
    assert [each.id for each in course.import_sheet(sheet)] == [BIG_ROLE]
    assert not course.import_sheet(sheet)
    assert state(course, ROLE, "wording", "status") == ("eine Rolle spielen", "unreviewed")


def test_a_typed_row_cannot_contradict_the_edited_row_of_its_pair(course, tmp_path):
    course.export_sheet(sheet := tmp_path / "sheet.csv")
    edited = read(sheet)[ROLE] | {"wording": "Rollen spielen"}
    write(sheet, [edited, PLAY | {"wording": "eine Rolle spielen"}])
    with pytest.raises(LexgraphError, match="row 2 has the same pair with other values"):
        course.import_sheet(sheet)


def test_an_added_pair_joins_its_word_however_that_was_typed(course):
    with pytest.raises(LexgraphError, match="'zur' is listed as 'zu'"):
        course.add("Verfügung", "stellen", relation="verb_prep_noun", marker="zur")
    with pytest.raises(LexgraphError, match="'Preise' is listed as 'Preis'"):
        course.add("Preise", "senken", relation="verb_object")
    course.add("verfügung", "Stellen", relation="verb_prep_noun", marker="zu")
    (group,) = course["Verfügung"].groups()
    assert set(group.collocations().frame.select("base", "collocate").rows()) == {
        ("Verfügung", "stehen"),
        ("Verfügung", "stellen"),
    }
    assert state(course, course.add("miete", "zahlen", relation="verb_object").id, "base") == ("Miete",)


def test_pairs_in_no_group_come_last(course):
    course.add("Frage", "beantworten", relation="verb_object")
    lexgraph.new(course.path, source=pl.DataFrame({"Phrase": ["eine Frage stellen"]}))
    assert course.groups("Frage")["name"].is_null().to_list() == [False, True]


def test_a_listed_phrase_stays_as_written_and_is_not_corrected(course):
    assert course.collocations("Wert")["wording"].to_list() == ["Wert legen auf + Akk."]
    assert "correction" not in course.search("eine wichtige Rolle spielen")["match"]
    assert "correction" in course.search("eine wichtige Rolle machen")["match"]


def test_undoing_says_what_went(course, cli, tmp_path):
    (tmp_path / "more.txt").write_text("starker Regen\n")
    cli("new", "-o", course.path, "--from", tmp_path / "more.txt", "--editor", "Ana")
    cli("review", "undo", course.path)
    assert "taken back: 1. Ana had made them from more.txt" in cli.err


def test_a_build_names_the_work_that_it_leaves_unpublished(lexicon, cli):
    lexicon.decide("vo.pay.bill", choose_example="Who pays the bill?")
    cli("build", lexicon.path.with_name("corpus.conllu"), "-o", lexicon.path, "--min-freq", 2)
    assert "To publish them, accept them: pay " in cli.err


def test_the_history_names_an_undone_phrase_as_it_was_typed(course):
    course.add(**PLAY, third="groß", wording="eine große Rolle spielen")
    course.undo()
    snapshot = course.snapshot()
    assert {each.wording for each in history.told(snapshot, snapshot.decisions()[-2:])} == {
        "eine große Rolle spielen"
    }
