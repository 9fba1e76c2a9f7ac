import json
import subprocess
import sys
import unicodedata

import numpy as np
import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexgraph import wordnet
from lexgraph.classify import (
    adaptation,
    builtin,
    describe_model,
    features,
    label,
    model,
    neighbours,
    network,
    pairs,
    vectors,
    words,
)
from lexgraph.classify.model import COUNTED_THRESHOLD
from lexgraph.errors import LexgraphError
from lexgraph.linguistics.inventory import FREE, FUNCTIONS
from lexgraph.linguistics.relations import RELATIONS

ADDED = ["lf", "kind", "confidence", "base_sense", "collocate_sense", "reason"]


def table(*rows, columns=("base", "collocate", "relation")):
    return pl.DataFrame(list(rows), schema=dict.fromkeys(columns[: len(rows[0])], pl.String), orient="row")


def unlisted(lang, *rows):
    """The rows, which no built-in pair has."""
    known = set(builtin.pairs(lang).select(pl.col("base", "collocate").str.to_lowercase()).rows())
    assert not known & {(base.lower(), collocate.lower()) for base, collocate, *_ in rows}
    return table(*rows)


def test_the_built_in_network_is_not_stale():
    assert network.load().builtin_digest == builtin.digest(), "Run python -m scripts.fit_network."


def test_a_listed_pair_gets_its_listed_label():
    """The dictionary is the answer here: this is a look-up, and no test of learning."""
    for lang in builtin.languages():
        known = builtin.pairs(lang).filter(pl.len().over("base", "collocate") == 1).sample(300, seed=0)
        found = label(known.select(*pairs.WORDS, *pairs.OPTIONAL, freq=3), lang=lang)
        assert (found["lf"] == known["lf"]).fill_null(False).mean() > 0.99
        assert (found["kind"] == known["kind"]).fill_null(False).mean() > 0.99


@pytest.mark.parametrize(
    ("lang", "rows"),
    [
        (
            "en",
            [("drizzle", "torrential", "Magn"), ("retraction", "issue", "Oper1"), ("whelp", "barks", "Son")],
        ),
        ("es", [("chubascos", "torrenciales", "Magn"), ("biopsias", "realizar", "Oper1")]),
        ("fr", [("embellie", "légère", "AntiMagn"), ("biopsies", "effectuer", "Oper1")]),
        ("de", [("Obduktionen", "durchführen", "Oper1"), ("Nachbeben", "heftige", "Magn")]),
        ("bg", [("аутопсия", "извършвам", "Oper1"), ("виелица", "силна", "Magn")]),
    ],
)
def test_a_bare_list_of_inflected_pairs_that_are_not_listed(lang, rows):
    found = label(unlisted(lang, *(row[:2] for row in rows)), lang=lang, best_guess=True)
    assert found["lf"].to_list() == [row[2] for row in rows]
    assert found["reason"].str.starts_with("like ").all()


@pytest.mark.parametrize(
    ("base", "collocate", "lf"),
    [
        ("decisions", "make", "Oper1"),
        ("law", "abide by", "Real2"),
        ("law", "abide", "Real2"),
        ("price", "increase", "CausPredPlus"),
        ("price", "increases", "IncepPredPlus"),
        ("white", "as a sheet", "Magn"),
        ("white", "as white as a sheet", "Magn"),
    ],
)
def test_a_listed_pair_is_found_as_people_type_it(base, collocate, lf):
    found = label(table((base, collocate)), lang="en")
    assert found["lf"][0] == lf and "model-written dictionary" in found["reason"][0]


def test_a_listed_pair_in_another_sense_is_judged_afresh():
    asked = table(("interest", "pay", "verb_object"))
    listed = label(asked, lang="en").row(0, named=True)
    senses = wordnet.load().lookup("interest", "NOUN")["sense"]
    assert listed["base_sense"] == senses[3] and "dictionary" in listed["reason"]
    hobby = label(asked.with_columns(base_sense=pl.lit(senses[6])), lang="en", best_guess=True)
    assert hobby["reason"][0].startswith("like ")


def test_pairs_without_a_function_have_a_kind():
    asked = table(
        ("rate", "interest", "noun_compound"),
        ("time", "kill", "verb_object"),
        ("bank", "company", "coordination"),
        ("United", "States", "proper_name"),
    )
    found = label(asked.with_columns(freq=5), lang="en")
    assert found["lf", "kind"].rows() == [(FREE, kind) for kind in ("term", "idiom", "free", "name")]


def test_free_needs_longer_odds_in_a_corpus():
    from lexgraph.classify.labelling import decide

    chances = np.array([[0.7, 0.3], [0.3, 0.7], [0.05, 0.95]], np.float32)
    prediction = model.Prediction(["Magn", FREE], chances, lambda labels: labels)
    assert decide(prediction, counted=True, best_guess=False)["lf"].to_list() == ["Magn", None, FREE]


def test_corpus_pairs_are_labelled_free_or_left_open_and_keep_their_place():
    asked = table(
        ("table", "wooden", "adjective_noun"),
        ("mistake", "make", "verb_object"),
        ("law", "order", "coordination"),
        (None, "make", "verb_object"),
        ("qxzv", "zzyqk", "adjective_noun"),
    ).with_columns(freq=5, note=pl.int_range(5))
    found = label(asked, lang="en")
    assert found.columns == [*asked.columns, *ADDED]
    assert found.select(asked.columns).equals(asked)
    assert found["lf"].to_list()[:4] == [FREE, "Oper1", FREE, None]
    assert found["lf"][4] in (FREE, None)
    assert found["confidence"][1] >= COUNTED_THRESHOLD
    guessed = label(asked, lang="en", best_guess=True)["lf"]
    assert guessed.null_count() == 1 and set(guessed.drop_nulls()) <= FUNCTIONS.keys()


def test_a_reason_names_the_nearest_pairs_and_what_they_share():
    reason = label(unlisted("en", ("misjudgment", "commit", "verb_object")), lang="en", best_guess=True)[
        "reason"
    ][0]
    assert reason.startswith("like commit + ") and "shared concepts: " in reason


def test_the_relation_limits_the_labels():
    found = label(table(*(("price", "increase", name) for name in RELATIONS)), lang="en", threshold=0)
    assert all(lf == FREE or name in FUNCTIONS[lf].relations for name, lf in found["relation", "lf"].rows())
    assert found["lf"][:2].to_list() == ["CausPredPlus", "IncepPredPlus"]


def test_case_and_composition_change_nothing():
    written = [
        ("decisión", "tomar"),
        (" DECISIÓN ", "Tomar"),
        (unicodedata.normalize("NFD", "decisión"), "tomar"),
    ]
    found = label(table(*written), lang="es").select(ADDED)
    assert found.drop("confidence").n_unique() == 1
    # A matrix product rounds each row a little differently.
    assert found["confidence"].max() - found["confidence"].min() < 0.0015


def test_batches_change_nothing(monkeypatch):
    asked = table(
        *((noun, verb) for noun in ("storm", "tax", "whelp") for verb in ("rages", "face", "heavy"))
    )
    asked = pairs.standard(asked, asked, "en")
    whole = model.Model("en").predict(asked, counted=False).chances
    monkeypatch.setattr(network, "AT_ONCE", 4)
    monkeypatch.setattr(neighbours, "AT_ONCE", 2)
    assert model.Model("en").predict(asked.reverse(), counted=False).chances[::-1] == pytest.approx(
        whole, abs=1e-3
    )
    assert whole.sum(axis=1) == pytest.approx(1, abs=1e-4)


def test_votes_are_those_of_a_plain_count():
    rows = [
        ("joy", "feel", "Oper1"),
        ("fear", "feel", "Oper1"),
        ("pulse", "feel", "Real1"),
        ("envy", "arouse", "Caus2Func1"),
    ]
    voters = neighbours.Neighbours.of(
        pairs.labelled(table(*rows, columns=("base", "collocate", "lf")), "en"), "en"
    )
    asked = table(("envy", "feel"))
    asked = features.describe(pairs.standard(asked, asked, "en"), "en")
    votes = voters.votes(asked, voters.keys_of(asked))[0].astype(float)
    oper, real, cause = (neighbours.CLASSES.index(lf) for lf in ("Oper1", "Real1", "Caus2Func1"))
    assert np.expm1(votes[0, [oper, real, cause]]) == pytest.approx([2, 1, 0], abs=0.01)
    assert np.expm1(votes[6, [oper, real, cause]]) == pytest.approx([0, 0, 1], abs=0.01)
    assert votes[1, oper] > votes[1, real] and votes[2].sum() == pytest.approx(1, abs=0.01)


@settings(max_examples=8)
@given(st.lists(st.tuples(st.text(max_size=12), st.text(max_size=12)), min_size=1, max_size=20))
def test_any_text_gets_a_row(rows):
    found = label(table(*rows), lang="en")
    assert found.height == len(rows)
    assert found["confidence"].drop_nulls().is_between(0, 1).all()


def test_no_rows_and_no_model():
    assert label(table(("rain", "heavy")).clear(), lang="en").columns == ["base", "collocate", *ADDED]
    assert label(table(("regn", "kraftig")), lang="sv").select(ADDED).row(0) == (None,) * 6
    assert describe_model("sv")["method"] is None
    assert json.loads(json.dumps(describe_model("de")))["training_pairs"]["user"] == 0


def test_wrong_input_is_named():
    with pytest.raises(LexgraphError, match="no column 'collocate'"):
        label(pl.DataFrame({"base": ["rain"]}), lang="en")
    with pytest.raises(LexgraphError, match="Row 1: 'amod' is no relation"):
        label(table(("rain", "heavy", "amod")), lang="en")
    with pytest.raises(LexgraphError, match="between 0 and 1"):
        label(table(("rain", "heavy")), lang="en", threshold=80)


def test_a_word_has_a_sense_only_if_one_stands_out():
    found = label(table(("oxygen", "breathe", "verb_object"), ("qxzv", "run", "verb_object")), lang="en")
    assert found["base_sense"].to_list() == [wordnet.load().lookup("oxygen")["sense"].item(), None]
    assert found["collocate_sense"][1] is None


def test_a_sense_departs_from_the_first_when_the_evidence_is_strong():
    nouns = ("plant", "tree", "flower", "shrub", "seedling", "vegetable", "grass", "herb")
    found = label(table(*((noun, "water", "verb_object") for noun in nouns)), lang="en")
    factory, organism = wordnet.load().lookup("plant", "NOUN")["sense"][:2]
    assert found["base_sense"][0] == organism != factory


def test_a_given_sense_stays():
    found = label(table(("bank", "steep", "i85041"), columns=("base", "collocate", "base_sense")), lang="en")
    assert found["base_sense"].to_list() == ["i85041"]


def test_the_walk_makes_antonyms_opposite():
    read = words.read(pl.DataFrame({"text": ["hot", "cold", "scorching"], "pos": "ADJ"}), "en")
    walks = features.signed_walk(words.sense_matrix(read))
    hot = (walks @ walks.T).toarray()[0]
    assert hot[1] < 0 < hot[2] < hot[0] == pytest.approx(1)


def test_two_bits_keep_the_angles_between_vectors():
    random = np.random.default_rng(0)
    full = vectors.unit(random.normal(size=(50, 6)) @ random.normal(size=(6, 128)))
    small = vectors.unpack(vectors.pack(full))
    assert np.abs(small @ small.T - full @ full.T).mean() < 0.06


def test_leave_one_out_scores_are_those_of_refitting():
    random = np.random.default_rng(0)
    points, targets = random.normal(size=(12, 4)).astype(np.float32), random.random((12, 2), np.float32)
    kernel = points @ points.T
    kernel += np.eye(12, dtype=np.float32)
    coefficients, left_out = adaptation.ridge(kernel.copy(), np.arange(12), targets)
    exact = np.linalg.solve(kernel + adaptation.RIDGE * np.eye(12), targets)
    assert kernel @ coefficients == pytest.approx(kernel @ exact, abs=0.01)
    for row in range(12):
        rest = np.arange(12) != row
        weights = np.linalg.solve(kernel[rest][:, rest] + adaptation.RIDGE * np.eye(11), targets[rest])
        assert left_out[row] == pytest.approx(kernel[row, rest] @ weights, abs=0.03)


def test_labelling_does_without_scikit_learn():
    code = (
        "import sys, lexgraph.classify as c; assert 'polars' not in sys.modules; import polars as pl;"
        "c.label(pl.DataFrame({'base': ['dog'], 'collocate': ['barks']}), lang='en');"
        "assert 'sklearn' not in sys.modules"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
