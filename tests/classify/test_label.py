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
from lexgraph.classify import describe_model, fitting, label, model, pairs, similarity, store, vectors, words
from lexgraph.classify.labelling import THRESHOLD
from lexgraph.errors import LexgraphError
from lexgraph.inventory import FREE, FUNCTIONS
from lexgraph.relations import RELATIONS

ADDED = ["lf", "confidence", "base_sense", "collocate_sense", "reason"]


def table(*rows, columns=("base", "collocate", "relation")):
    return pl.DataFrame(list(rows), schema=dict.fromkeys(columns[: len(rows[0])], pl.String), orient="row")


def test_the_built_in_model_is_not_stale():
    header = store.read(store.DEFAULT)[0]
    assert header["builtin_digest"] == pairs.builtin_digest(), "Run scripts/fit_models.py."


def test_what_ships_is_small():
    assert sum(path.stat().st_size for path in vectors.FOLDER.iterdir()) < 4_000_000


def test_support_verbs_are_recognised_when_left_out_of_training():
    asked = table(("decision", "make", "verb_object"), ("attention", "pay", "verb_object"))
    known = pairs.builtin().filter(lang="en", relation="verb_object")
    fitted = fitting.fit(known.join(asked, on=["base", "collocate"], how="anti"))
    found = fitted.predict(pairs.standard(asked, asked, "en"), counted=True)
    assert [found.labels[best] for best in found.chances.argmax(axis=1)] == ["Oper1", "Oper1"]
    assert found.chances.sum(axis=1) == pytest.approx(1)


@pytest.mark.parametrize(
    ("lang", "rows"),
    [
        ("en", [("promises", "kept", "Real1"), ("snowfall", "heavy", "Magn"), ("puppy", "barks", "Son")]),
        ("es", [("decisiones", "tomar", "Oper1"), ("lluvias", "torrenciales", "Magn")]),
        ("fr", [("décisions", "prendre", "Oper1"), ("hausse", "légère", "AntiMagn")]),
        ("de", [("Entscheidungen", "treffen", "Oper1"), ("Schmerzen", "starke", "Magn")]),
        ("bg", [("решение", "вземам", "Oper1"), ("болка", "силна", "Magn")]),
    ],
)
def test_a_bare_list_of_inflected_pairs(lang, rows):
    found = label(table(*(row[:2] for row in rows)), lang=lang, best_guess=True)
    assert found["lf"].to_list() == [row[2] for row in rows]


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
    assert found["confidence"][1] >= THRESHOLD
    assert found["reason"][1].startswith("like make + ") and "shared concepts: " in found["reason"][1]
    guessed = label(asked, lang="en", best_guess=True)["lf"]
    assert guessed.null_count() == 1 and set(guessed.drop_nulls()) <= FUNCTIONS.keys()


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
    asked = pairs.builtin().filter(lang="en", relation="subject_verb").head(40)
    whole = store.default().predict(asked, counted=False).chances
    monkeypatch.setattr(model, "PAIRS_AT_ONCE", 7)
    monkeypatch.setattr(model, "COLLOCATES_AT_ONCE", 9)
    assert store.default().predict(asked.reverse(), counted=False).chances[::-1] == pytest.approx(
        whole, abs=1e-3
    )


@settings(max_examples=8)
@given(st.lists(st.tuples(st.text(max_size=12), st.text(max_size=12)), min_size=1, max_size=20))
def test_any_text_gets_a_row(rows):
    found = label(table(*rows), lang="en")
    assert found.height == len(rows)
    assert found["confidence"].drop_nulls().is_between(0, 1).all()


def test_no_rows_and_no_model():
    assert label(table(("rain", "heavy")).clear(), lang="en").columns == ["base", "collocate", *ADDED]
    assert label(table(("pioggia", "forte")), lang="it").select(ADDED).row(0) == (None,) * 5
    assert describe_model("it")["method"] is None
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
    walks = similarity.signed_walk(words.sense_matrix(read))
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
    left_out = fitting.ridge(kernel.copy(), targets, 0.5)[1]
    for row in range(12):
        rest = np.arange(12) != row
        weights = np.linalg.solve(kernel[rest][:, rest] + 0.5 * np.eye(11), targets[rest])
        assert left_out[row] == pytest.approx(kernel[row, rest] @ weights, abs=1e-3)


def test_labelling_does_without_scikit_learn():
    code = (
        "import sys, lexgraph.classify as c; assert 'polars' not in sys.modules; import polars as pl;"
        "c.label(pl.DataFrame({'base': ['dog'], 'collocate': ['barks']}), lang='en');"
        "assert 'sklearn' not in sys.modules"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
