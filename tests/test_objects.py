"""`lexicon["rain"]` and what it leads to."""

import lxml.html
import pytest

import lexgraph


@pytest.fixture(scope="module")
def english():
    return lexgraph.open("en")


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    return lexgraph.demo(tmp_path_factory.mktemp("objects") / "sample.lexicon")


def wordings(collocations):
    return {each.wording for each in collocations}


def test_one_chain_leads_from_an_entry_to_the_collocations_of_its_kin(english):
    rain = english["rains"]
    assert (rain.lemma, rain.pos, rain.homographs()) == ("rain", "NOUN", [english["rain", "verb"]])
    heavy = rain["heavy"]
    assert (heavy.wording, heavy.lf, heavy.meaning) == ("heavy rain", "Magn", "intense")
    assert (heavy.base, heavy.collocate.lemma, heavy.group) == (rain, "heavy", rain.groups()[0])
    assert heavy == rain["Heavy rain"] and heavy in heavy.collocate.collocations()
    above = heavy.synset.hypernyms()[0]
    assert above.name == "precipitation.n.03" and above == above.wordnet.synset(above.name)
    assert {"heavy rain", "heavy snow"} <= wordings(above.collocations("Magn", below=True))
    assert "heavy rain" not in wordings(above.collocations())
    assert rain in heavy.synset.entries()


def test_a_synset_has_only_the_collocations_of_that_sense(english):
    interest = english["interest"]
    money, feeling = interest["accrue"].synset, interest["keen"].synset
    assert interest["accrue"] in money.collocations() and interest["keen"] not in money.collocations()
    assert interest["keen"] in feeling.collocations("Magn")


def test_entries_agree_with_the_tables(sample):
    table = sample.collocations("decision")
    entry = sample["decision"]
    assert {each.id: each["log_dice"] for each in entry} == dict(table["id", "log_dice"].rows())
    assert (
        entry.collocations(kind="function")
        .frame["id"]
        .sort()
        .equals(table.filter(kind="function")["id"].sort())
    )
    assert entry["make"].examples() == sample.examples("make", "decision")["text"].to_list()
    assert entry.collocations()[-1] == list(entry)[-1] and len(entry.collocations()[1:3]) == 2
    assert {"decision", "make"} <= set(sample) and "decisions" in sample and "make" in entry


def test_what_is_missing_is_a_key_error_with_a_cure(sample):
    assert "decison" not in sample and ("decision", "VERB") not in sample and "rain" not in sample["decision"]
    with pytest.raises(KeyError, match="Did you mean decision"):
        sample["decison"]
    with pytest.raises(lexgraph.LexgraphError, match="has one as NOUN"):
        sample["decision", "VERB"]
    with pytest.raises(TypeError):
        sample[0]


def test_a_notebook_shows_decisions_and_users_text_as_text(tmp_path):
    lexicon, marked = lexgraph.demo(tmp_path / "a.lexicon"), "make <script>x</script> a decision"
    before = lexicon["decision"]
    lexicon.decide("vo.make.decision", wording=marked)
    lexicon.decide(before["final"].id, status="rejected")
    entry = lexicon["decision"]
    assert "final" in before and "final" not in entry
    made = entry["make"]
    for each in (entry, made, made.group, made.synset, entry.collocations("Oper1")):
        page = lxml.html.fromstring(each._repr_html_())
        assert "<script>x</script>" in page.text_content() and not page.xpath("//script")
    assert entry.collocations("Son")._repr_html_()
