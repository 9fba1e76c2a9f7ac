import json

import polars as pl
import pytest

from lexgraph import schema
from lexgraph.errors import LexgraphError
from lexgraph.wordnet import builtin, load

CASES = {
    "en": [
        ("DECISION", "NOUN", "decision", "exact"),
        ("carry_out", "VERB", "carry out", "exact"),
        ("ice-cream", "NOUN", "ice cream", "spelling"),
        ("geese", "NOUN", "goose", "inflection"),
        ("gave up", "VERB", "give up", "inflection"),
        ("bus stops", "NOUN", "bus stop", "inflection"),
        ("exert himself", "VERB", "exert", "reflexive"),
        ("muddled on", "VERB", "muddle", "part"),
    ],
    "es": [
        ("decisio\u0301n", "NOUN", "decisión", "exact"),
        ("decisiones", "NOUN", "decisión", "inflection"),
        ("tomó", "VERB", "tomar", "inflection"),
        ("producirse", "VERB", "producir", "reflexive"),
        ("dar a luz", "VERB", "dar a luz", "exact"),
    ],
    "fr": [
        ("se produire", "VERB", "se produire", "exact"),
        ("s’élever", "VERB", "s'élever", "exact"),
        ("se aggraver", "VERB", "aggraver", "reflexive"),
        ("chevaux", "NOUN", "cheval", "inflection"),
        ("ex-ministre", "NOUN", "ministre", "part"),
    ],
    "de": [
        ("sich freuen", "VERB", "freuen", "reflexive"),
        ("Bäume", "NOUN", "Baum", "inflection"),
        ("Entscheidungsprozess", "NOUN", "Prozess", "part"),
    ],
    "bg": [
        ("смея се", "VERB", "смея се", "exact"),
        ("смея", "VERB", "смея се", "reflexive"),
        ("решението", "NOUN", "решение", "inflection"),
    ],
}


@pytest.mark.parametrize("lang", CASES)
def test_words_are_found_however_they_are_written(lang):
    asked, pos, lemmas, matches = zip(*CASES[lang], strict=True)
    found = load(lang=lang).lookup(asked, pos)
    firsts = found.unique("word", keep="first", maintain_order=True)
    assert firsts.select("lemma", "match").rows() == list(zip(lemmas, matches, strict=True))
    assert found.group_by("word").agg(pl.col("weight").sum())["weight"].to_list() == pytest.approx(
        [1] * len(asked)
    )


@pytest.mark.parametrize("lang", CASES)
def test_each_built_in_list_carries_its_licence_and_has_the_english_definitions(lang):
    about = json.loads(json.dumps(load(lang=lang).describe()))
    assert all(about[name] for name in ("id", "title", "version", "licence", "licence_url", "credit"))
    assert about["language"] == lang
    synsets = load(lang=lang).tables.synsets
    assert (synsets["definition"].null_count(), synsets["examples"].count()) == (0, 0)
    assert load(lang=lang).synset("i46360").definition.startswith("a member of the genus Canis")
    assert about["credit"] in (builtin.folders()[lang] / "LICENSE").read_text(encoding="utf-8")


def test_senses_come_with_rank_and_count(english):
    found = english.lookup("dog", "n")
    assert found.select("sense", "rank", "count").row(0) == ("i46360", 1, 42)
    assert found["rank"].to_list() == [1, 2, 3, 4, 5, 6, 7]


def test_a_name_weighs_less_than_a_word_in_the_same_case(english):
    def weight(word):
        return english.lookup(word, "NOUN").filter(lemma="Turkey")["weight"].sum()

    assert weight("turkey") < 0.1 < weight("Turkey")


@pytest.mark.parametrize("word", ["dog", "Well", "ran", "muddle on", "qqq", "", " ice  cream "])
def test_one_word_is_found_as_it_is_among_many(english, word):
    many = english.lookup(["cat", word]).filter(pl.col("word") == 1, pl.col("match") != "part")
    assert [synset.row for synset in english.synsets(word)] == many["synset"].to_list()


def test_words_and_tags_must_pair_up(english):
    assert english.lookup([], []).is_empty()
    assert english.lookup([None, "dog"], [None, "PRON"]).is_empty()
    with pytest.raises(LexgraphError, match="2 words came with 1"):
        english.lookup(["a", "b"], ["NOUN"])


def test_coverage_counts_content_words_that_are_known_whole(english):
    rows = [("dog", "NOUN", 6), ("muddle on", "VERB", 1), ("qqq", "ADJ", 1), ("the", "DET", 90)]
    coverage = english.coverage(pl.DataFrame(rows, schema.WORDS, orient="row"))
    assert (coverage["types"], coverage["tokens"]) == (1 / 3, 6 / 8)
    assert english.coverage(schema.empty(schema.WORDS))["tokens"] == 0


def test_a_language_without_a_list_has_the_structure_and_no_words(english):
    wordnet = load(lang="fi")
    assert (wordnet.size, wordnet.language, wordnet.synsets("dog")) == (english.size, "fi", [])
    assert "--wordnet" in wordnet.describe()["warnings"][0]


def test_concepts_hold_every_ancestor(english):
    concepts = english.concepts(["i46360", None, "unknown"])
    assert concepts.schema == pl.Schema(schema.CONCEPTS)
    assert concepts.height == 15
    assert set(concepts["hypernyms"].explode().drop_nulls()) == set(concepts["sense"]) - {"i46360"}
    assert concepts.filter(sense="i46360")["lemmas"][0].to_list() == [
        "dog",
        "domestic dog",
        "Canis familiaris",
    ]
