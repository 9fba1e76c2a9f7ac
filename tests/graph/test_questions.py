import json
from math import log2

import pytest

import lexgraph
from benchmarks.graph import hidden_pairs
from lexgraph.graph import Graph
from tests.graph.lexicons import DECIDING, ENGLISH, make, pair


def test_each_slot_has_its_classes(graph):
    found = graph.slot_classes(["drink", "wear"], relation="verb_object")
    assert found.select("word", "class", "share").rows() == [("drink", "beverage", 1), ("wear", "garment", 1)]
    assert found["nouns"][0].to_list() == ["beer", "coffee", "tea", "wine"]
    assert graph.slot_classes("make").is_empty()


def test_association_is_resniks(tmp_path):
    # Each noun has one sense. Poodles and terriers are all that is walked, and a quarter of all objects.
    others = ["trombone", "oboe", "carafe", "harpsichord", "sonnet", "theorem"]
    pairs = [pair("poodle", "walk"), pair("terrier", "walk"), *(pair(noun, "like") for noun in others)]
    found = Graph(make(tmp_path / "en.lexicon", pairs)).slot_classes("walk")
    assert found.select("class", "association").rows() == [("dog", pytest.approx(log2(4)))]


def test_a_rare_noun_takes_after_its_neighbours(graph):
    found = graph.infer_collocates(["cider", "blouses"], relation="verb_object", limit=1)
    assert found.select("base", "collocate", "lf", "status").rows() == [
        ("cider", "drink", "Real1", "inferred"),
        ("blouse", "wear", "Real1", "inferred"),
    ]
    assert all(wording.startswith("drink ") for wording in found["like"][0])
    assert graph.infer_collocates("drizzle", lf="Magn", relation="adjective_noun")["collocate"][0] == "heavy"


def test_known_and_rejected_pairs_are_not_inferred(tmp_path):
    lexicon = lexgraph.open(make(tmp_path / "en.lexicon", ENGLISH, unpaired=["kombucha"]))
    lexicon.decide("vo.buy.beer", status="rejected", editor="E")
    found = lexicon.graph.infer_collocates(["beer", "wine", "kombucha"], relation="verb_object", limit=20)
    pairs = set(found.select("base", "collocate").rows())
    assert ("wine", "buy") in pairs
    assert "kombucha" not in found["base"]  # nothing is known of it, so nothing is guessed
    assert not pairs & {("beer", "buy"), ("beer", "drink"), ("wine", "drink")}


@pytest.mark.parametrize(
    "asked", [("decision", "make"), ("Make", "decision"), ("vo.make.decision",), ("she made a decision",)]
)
def test_translation_keeps_the_function_and_not_the_verb(graph, spanish, asked):
    found = graph.translate(spanish, *asked)
    assert found.select("collocate", "base", "sense").rows() == [
        ("tomar", "decisión", DECIDING),
        ("adoptar", "decisión", DECIDING),
    ]


def test_translating_a_whole_lexicon_and_back(graph, english, spanish):
    found = graph.translate(lexgraph.open(spanish), limit=1)
    assert {wording: rest for wording, *rest in found.select("wording", "collocate", "by").rows()} == {
        "make decisions": ["tomar", "lf"],
        "take decision": ["tomar", "both"],
        "heavy rain": ["torrencial", "lf"],
        "buy book": ["comprar", "words"],
        "drink beer": ["beber", "both"],
    }
    assert Graph(spanish).translate(graph, "lluvia", lf="Magn")["translation"].to_list() == ["heavy rain"]
    assert Graph(spanish).translate(english, "lluvia", lf="AntiMagn").is_empty()


def test_commands(cli, english, spanish):
    assert "beverage" in cli("classes", english, "drink")
    assert cli("classes", english, "make", "--format", "json").strip() == "[]" and "No class" in cli.err
    assert cli("infer", english, "cider").startswith("Inferred")
    assert json.loads(cli("infer", english, "cider", "--format", "json"))[0]["status"] == "inferred"
    assert "\tinferred\t" in cli("infer", english, "cider", "--format", "tsv")
    assert "tomar decisión" in cli("translate", english, spanish, "make", "a", "decision")
    assert "torrencial" in cli("translate", english, spanish, "--lf", "Magn")
    assert "no collocation" in cli("translate", english, spanish, "eat a decision", fails=True)


@pytest.mark.reference
def test_on_treebanks(shared, tmp_path):
    def build(lang, *names):
        return lexgraph.build(
            [shared / "data" / "corpora" / name for name in names], tmp_path / lang, lang=lang
        )

    english, spanish = build("en", "en-ewt", "en-gum"), build("es", "es-ancora", "es-gsd")
    classes = english.graph.slot_classes(["drink", "wear"], relation="verb_object", limit=1)
    assert classes["class"].to_list() == ["beverage", "clothing"]
    best = english.graph.translate(spanish, "make a decision").row(0, named=True)
    assert (best["collocate"], best["base"]) == ("tomar", "decisión")
    found = hidden_pairs(english, every=True)
    assert found["inferred"] > 1.2 * max(found["most nouns"], found["most frequent"])
