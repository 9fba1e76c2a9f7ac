"""The rules that every built-in dictionary keeps, and how its lines are read."""

import polars as pl
import pytest

from lexgraph import wordnet
from lexgraph.languages import dictionary
from lexgraph.linguistics.inventory import FREE, FUNCTIONS
from lexgraph.linguistics.relations import RELATIONS


def test_lines_are_read_as_an_entry():
    lines = [
        "rain|NOUN|water that falls|i1 i2|adjective_noun||Magn||_ rain|heavy, torrential; driving",
        "||||subject_verb||FinFunc0||the rain _|let up/lets up",
        "||a great many||noun_prep_noun|collocate|idiom|of|a rain of _|blow/blows",
    ]
    cells = [[cell or None for cell in line.split("|")] for line in lines]
    columns = dictionary.read_tsv(dictionary.files("en")[0]).schema
    rows = dictionary.parse(pl.DataFrame(cells, columns, orient="row"))
    assert rows["base", "marker", "collocate", "collocate_pos", "lf", "kind", "wording"].rows() == [
        ("rain", "", "heavy", "ADJ", "Magn", "function", "heavy rain"),
        ("rain", "", "torrential", "ADJ", "Magn", "function", "torrential rain"),
        ("rain", "", "driving", "ADJ", "Magn", "function", "driving rain"),
        ("rain", "", "let up", "VERB", "FinFunc0", "function", "the rain lets up"),
        ("blow", "of", "rain", "NOUN", FREE, "idiom", "a rain of blows"),
    ]
    assert rows["senses"].to_list() == [["i1", "i2"]] * 4 + [[]]
    assert rows["synonyms"].to_list() == [0, 0, 1, 2, 3]


@pytest.fixture(params=dictionary.languages())
def rows(request):
    return dictionary.rows(request.param)


def test_every_cell_is_filled_and_tidy(rows):
    texts = rows.select(pl.col(pl.String).exclude("marker"))
    assert not texts.filter(
        pl.any_horizontal(pl.all().is_null() | pl.all().str.contains(r"^\s|\s$|\s\s|^$"))
    ).rows()
    assert not rows.filter(pl.col("wording").str.contains(r"[_~\[\]]"))["wording"].to_list()


def test_a_preposition_merges_with_the_next_word():
    assert {"al final", "del brazo"} <= set(dictionary.rows("es")["wording"])
    assert "d'office" in dictionary.rows("fr")["wording"]


def test_a_label_can_hold_in_its_relation(rows):
    for lf, relation, role in rows.select("lf", "relation", "role").unique().rows():
        assert relation in RELATIONS
        if lf != FREE:
            assert relation in FUNCTIONS[lf].relations
            assert (role == "collocate") == (relation in FUNCTIONS[lf].reversed_in)


def test_only_a_relation_with_a_preposition_has_a_marker(rows):
    assert not rows.filter(pl.col("relation").str.contains("_prep_") == (pl.col("marker") == ""))[
        "wording"
    ].to_list()


def test_a_group_lists_a_pair_once(rows):
    key = pl.struct("headword", "pos", "group", "role", "relation", "base", "marker", "collocate")
    assert not rows.filter(key.is_duplicated())["wording"].to_list()


def test_a_groups_senses_exist_and_have_its_part_of_speech(rows):
    english = wordnet.load()
    senses = rows.select("pos", "senses").unique().explode("senses").drop_nulls()
    synsets = english.rows(senses["senses"])
    assert (synsets >= 0).all() and english.tables.synsets["pos"].gather(synsets).equals(senses["pos"])
