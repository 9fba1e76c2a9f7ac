"""Floors a little under the figures of docs/quality.md."""

import pytest

from lexgraph import classify
from scripts import label_tables, semcor


def gold(shared, lang):
    return shared / f"data/gold/lexical-functions/{lang}.tsv"


@pytest.mark.reference
@pytest.mark.parametrize(
    ("lang", "f1", "precision"), [("en", 0.73, 0.8), ("es", 0.79, 0.83), ("fr", 0.71, 0.82)]
)
def test_the_built_in_model_on_gold_pairs(shared, lang, f1, precision):
    found = classify.evaluate(gold(shared, lang), lang=lang, trained=True).summary
    assert found["weighted_f1"] >= f1
    assert found["published"]["precision"] >= precision and found["published"]["coverage"] >= 0.65


@pytest.mark.reference
def test_the_default_beats_both_papers_on_the_same_folds(shared):
    found = {
        method: classify.evaluate(gold(shared, "es"), lang="es", method=method, builtin=False).summary
        for method in ("default", "wanner-footnote", "gelbukh-svm")
    }
    ours = found.pop("default")
    for measure in ("macro_f1", "weighted_f1"):
        assert all(ours[measure] > theirs[measure] + 0.03 for theirs in found.values())


@pytest.mark.system
def test_senses_beat_the_first_sense(nltk_data):
    found = semcor.measure()
    assert found["given"] >= 0.55 and found["right"] > max(0.82, found["first_sense_right"])


@pytest.mark.reference
def test_senses_on_pairs_that_experts_labelled(shared):
    _, *rows = label_tables.syntagnet()
    floors = {"Nouns": (67, 55, 78), "Verbs": (58, 40, 70)}
    for words, _, _, *figures in rows:
        assert all(float(found[:-1]) >= floor for found, floor in zip(figures, floors[words], strict=True))
