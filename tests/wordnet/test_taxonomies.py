import random

import polars as pl
import pytest

from lexgraph.lexicon import credits
from lexgraph.wordnet import load

OIL = """word\thypernym\tili\tdefinition
oil measure\ti108173\t\t
Barrel|bbl\toil measure\t\t159 litres of oil
repo\ti107149|i46360\t\t
contango\t\t\t
bank|lender of last resort\t\t{bank}\t
"""


@pytest.fixture
def oil(english, write):
    return write("oil.tsv", OIL.format(bank=english.synsets("bank")[1].ili))


def test_general_words_keep_their_senses_and_hierarchy(english, oil):
    wordnet = load(oil)
    words = [*random.Random(1).sample(english.tables.senses["lemma"].to_list(), 2000), "geese", "gave up"]
    assert wordnet.lookup(words).drop("entry").equals(english.lookup(words).drop("entry"))
    rows = english.lookup(words)["synset"]
    assert wordnet.closure(rows).equals(english.closure(rows))
    assert [sense.lemma for sense in wordnet.senses("hot", "ADJ")[0].related("antonym")] == ["cold"]


def test_a_taxonomy_s_senses_come_first(english, oil):
    wordnet = load(oil)
    found = wordnet.lookup("barrel", "NOUN")
    assert found["sense"].to_list() == ["oil:1:barrel-n", *english.lookup("barrel", "NOUN")["sense"]]
    assert found["rank"].to_list() == list(range(1, found.height + 1))
    assert found["weight"][0] == pytest.approx(0.8)
    assert wordnet.synsets("barrel")[0].definition == "159 litres of oil"
    assert (
        wordnet.lookup("barrel", "VERB").drop("entry").equals(english.lookup("barrel", "VERB").drop("entry"))
    )
    assert wordnet.lookup("contango")["weight"].to_list() == [1]


def test_a_row_with_an_ili_is_the_built_in_concept(english, oil):
    slope, lender, *rest = english.synsets("bank", "NOUN")
    found = load(oil).synsets("bank", "NOUN")
    assert [each.ili for each in found] == [each.ili for each in (lender, slope, *rest)]
    assert found[0].lemmas == [*lender.lemmas, "lender of last resort"]
    assert found[0].definition == lender.definition


def test_concepts_hang_under_their_links_or_under_nothing(english, oil):
    wordnet = load(oil)
    unit = english.synset("i108173")
    above = [each.ili for each in wordnet.synsets("bbl")[0].closure()]
    assert above == [None, unit.ili, *(each.ili for each in unit.closure())]
    assert {each.ili for each in wordnet.synsets("repo")[0].hypernyms()} == {"i107149", "i46360"}
    assert wordnet.synsets("contango")[0].closure() == []
    assert wordnet.synset("i46360").id == "02084071-n"


def test_a_link_neither_changes_a_part_of_speech_nor_hangs_on_a_cycle(english, write):
    drill, dog = english.synsets("drill", "VERB")[0], english.synset("dog.n.01")
    animal = english.synset("animal.n.01")
    rows = f"word,ili,hypernym\nspud,{drill.ili},\nmutt,{dog.ili},\nbeast,{animal.ili},mutt\nx,,i999999\n"
    wordnet = load(write("a.csv", rows))
    assert wordnet.synsets("spud", "VERB")[0].ili == wordnet.synsets("drill", "VERB")[0].ili == drill.ili
    assert wordnet.synset(dog.ili).hypernym_paths()
    assert "i999999 (for x-n)" in wordnet.describe()["warnings"][0]


@pytest.mark.parametrize(
    ("lang", "word", "credited"),
    [
        ("en", "rain", ["oil", "Princeton WordNet"]),
        ("de", "Regen", ["oil", "German words from Wiktionary", "Princeton WordNet"]),
        ("sv", "bbl", ["oil", "Princeton WordNet"]),
    ],
)
def test_each_language_s_own_wordnet_is_added_to_and_credited(oil, lang, word, credited):
    wordnet = load(oil, lang=lang)
    assert wordnet.synsets(word)[0].closure()
    assert [source.title for source in credits.sources(wordnet.describe())][:-1] == credited
    assert wordnet.describe()["warnings"] == []


def test_a_taxonomy_alone_and_a_full_wordnet_have_no_general_words(oil, texts, write):
    for wordnet in load(oil, alone=True), load(write("a.xml", texts.lmf), lang="en"):
        assert wordnet.lookup("rain").filter(pl.col("match") != "part").is_empty()


def test_a_taxonomy_may_be_a_workbook(tmp_path):
    pl.DataFrame({"Term": ["repo"], "Broader": ["i107149"]}).write_excel(tmp_path / "a.xlsx")
    assert load(tmp_path / "a.xlsx").synsets("repo")[0].hypernyms()[0].lemmas == ["loan"]
