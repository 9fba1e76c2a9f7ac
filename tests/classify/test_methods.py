import numpy as np
import polars as pl
import pytest
from scipy import sparse
from sklearn.base import clone
from sklearn.exceptions import NotFittedError

from lexgraph import wordnet
from lexgraph.classify import METHODS, methods, pairs
from lexgraph.classify.methods import components, wanner
from lexgraph.classify.methods.prism import Prism
from lexgraph.classify.methods.tan import TreeAugmentedBayes

NOUNS = ["anger", "joy", "fear", "sorrow", "pride", "hatred"]
KNOWN = pl.DataFrame(
    [(noun, verb, lf) for noun in NOUNS for verb, lf in (("feel", "Oper1"), ("arouse", "Caus2Func1"))],
    schema=["base", "collocate", "lf"],
    orient="row",
).with_columns(relation=pl.lit("verb_object"))
ASKED = pl.DataFrame({"base": ["envy", "envy"], "collocate": ["feel", "arouse"], "relation": "verb_object"})


@pytest.mark.parametrize("method", [name for name in METHODS if name != "neural"])
def test_every_method_keeps_the_estimator_contract(method):
    estimator = clone(methods.make(method))
    with pytest.raises(NotFittedError):
        estimator.predict(ASKED)
    assert estimator.fit(KNOWN.drop("lf"), KNOWN["lf"]) is estimator
    assert list(estimator.predict(ASKED)) == ["Oper1", "Caus2Func1"]
    chances = estimator.predict_proba(ASKED)
    assert chances.shape == (2, len(estimator.classes_)) and chances.sum(axis=1) == pytest.approx(1)


def test_equation_1_and_its_footnote_by_hand():
    shared, size, labels = np.array([[2.0, 4.0, 1.0]]), np.array([5.0]), np.array([0, 0, 1])
    part, most = wanner.summand(shared, size, labels, 1.5, footnote=False)
    assert most.tolist() == [[4, 4, 1]]
    assert part[0] == pytest.approx([1.5 * 2 / (4 * 5), 1.5 * 4 / (4 * 5), 1.5 * 1 / (1 * 5)])
    part, _ = wanner.summand(shared, size, labels, 1.5, footnote=True)
    assert part[0] == pytest.approx([1.5 * 2 / 4 + 4 / 5, 1.5 + 4 / 5, 1.5 + 1 / 5])


def test_a_pair_is_rejected_without_a_shared_component_or_under_the_threshold():
    fitted = methods.NearestNeighbour().fit(KNOWN, KNOWN["lf"])
    assert list(fitted.predict(pl.DataFrame({"base": ["joy"], "collocate": ["qxzv"]}))) == [""]
    assert list(fitted.set_params(threshold=9).predict(ASKED)) == ["", ""]


def test_a_sample_nearest_to_another_function_is_removed():
    noisy = pl.concat([KNOWN, KNOWN.head(1).with_columns(base=pl.lit("envy"), lf=pl.lit("Caus2Func1"))])
    fitted = methods.NearestNeighbour(footnote=True).fit(noisy, noisy["lf"])
    assert ("envy", "feel") in fitted.labelled_.filter(~fitted.reliable_)["base", "collocate"].rows()
    assert fitted.reliable_[fitted.labelled_["collocate"] == "arouse"].all()


def test_each_pair_of_senses_has_one_vote():
    fitted = methods.NearestNeighbour(remove_unreliable=False).fit(KNOWN, KNOWN["lf"])
    english = wordnet.load()
    votes = fitted._support(pairs.standard(ASKED, ASKED, "en"))[0].sum()
    assert votes == english.lookup("envy", "NOUN").height * english.lookup("feel", "VERB").height


def test_a_given_sense_is_described_by_its_own_hypernyms():
    english = wordnet.load()
    sense = english.lookup("dog", "NOUN").row(0, named=True)
    asked = pl.DataFrame({"base": ["dog"], "collocate": ["bark"], "base_sense": [sense["sense"]]})
    found, _ = components.readings(pairs.standard(asked, asked, "en"), "base", english, fields=False)
    assert found.shape[0] == 1
    assert {"dog", "canine", "animal", "entity"} <= set(english.labels(found.indices))


def test_rules_can_be_read():
    fitted = methods.make("gelbukh-rules").fit(KNOWN, KNOWN["lf"])
    rules = fitted.rules()
    assert rules["lf", "pairs"].rows() == [("Caus2Func1", 6), ("Oper1", 6)]
    assert rules["text"].str.starts_with("if collocate is a kind of ").all()


def test_one_against_the_rest_answers_for_each_label():
    fitted = methods.make("gelbukh-tree", one_against_rest=True).fit(KNOWN, KNOWN["lf"])
    assert fitted.accepts(ASKED).tolist() == [[False, True], [True, False]]


def test_prism_learns_a_conjunction_and_tan_a_dependency():
    values = np.tile([[0, 0], [0, 1], [1, 0], [1, 1]], (10, 1))
    attributes = sparse.csr_array(values.astype(np.float32))
    rules = Prism().fit(attributes, values.all(axis=1).astype(int)).rules_
    assert [set(rule.tests) for rule in rules if rule.label == 1] == [{0, 1}]
    unequal = values[:, 0] ^ values[:, 1]  # beyond naive Bayes
    assert (TreeAugmentedBayes().fit(attributes, unequal).predict(attributes) == unequal).all()


@pytest.mark.system
def test_the_neural_method():
    fitted = methods.make("neural").fit(KNOWN, KNOWN["lf"])
    assert list(fitted.predict(ASKED.with_columns(collocate=pl.Series(["experience", "provoke"])))) == [
        "Oper1",
        "Caus2Func1",
    ]
