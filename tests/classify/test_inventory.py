import pytest

from lexgraph.classify import builtin, families, pairs
from lexgraph.linguistics import inventory
from lexgraph.linguistics.inventory import FREE, FUNCTIONS, normalise
from lexgraph.linguistics.relations import RELATIONS


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ("oper1", "Oper1"),
        ("Oper₁", "Oper1"),
        (" Caus_2 Func_1", "Caus2Func1"),
        ("FREE", FREE),
        ("Oper", None),
    ],
)
def test_labels_are_read_however_they_are_written(written, name):
    assert normalise(written) == name


def test_each_function_is_its_parts_and_holds_in_real_relations():
    for lf in FUNCTIONS.values():
        assert "".join(lf.parts) == lf.name
        assert lf.reversed_in <= lf.relations <= RELATIONS.keys()
        assert lf.paraphrase and lf.definition


def test_the_seven_generalised_meanings_are_all_there():
    meanings = {lf.meaning for lf in FUNCTIONS.values()} - {None}
    assert meanings == {"do", "make", "begin", "continue", "exist", "act accordingly", "undergo"}


def test_a_phrase_that_modifies_its_verb_runs_the_other_way():
    assert ("verb_prep_noun", "Magn") in inventory.reversed_pairs()
    assert ("verb_prep_noun", "Oper1") not in inventory.reversed_pairs()


@pytest.mark.parametrize("lang", builtin.languages())
def test_built_in_pairs_use_the_inventory(lang):
    for lf, relation in builtin.pairs(lang).select("lf", "relation").unique().rows():
        assert relation in families.OF_RELATION and (lf == FREE or relation in FUNCTIONS[lf].relations)


@pytest.mark.reference
def test_every_function_of_the_gold_files_is_there(shared):
    tables = (shared / "data/gold/lexical-functions").glob("*.tsv")
    used = {lf for path in tables for lf in pairs.read(path)["lf"]}
    assert len(used) > 30 and used <= FUNCTIONS.keys()
