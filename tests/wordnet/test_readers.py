import gzip
import re
import unicodedata
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexgraph.errors import LexgraphError
from lexgraph.wordnet import load


def counts(wordnet, *names):
    return [wordnet.describe()["counts"][name] for name in names]


def warned(wordnet):
    return " ".join(wordnet.describe()["warnings"])


def test_every_format_gives_the_same_facts_however_it_was_saved(sample, write):
    name, text = sample
    untidy = unicodedata.normalize("NFD", "\ufeff\n" + text.rstrip()).replace("\n", "\r\n")
    for path in write(name, text), write(name.upper() + ".gz", gzip.compress(untidy.encode())):
        wordnet = load(path, lang="it", alone=True)
        (dog,) = wordnet.synsets("Cane", "NOUN")
        assert dog.definition == "è fedele"
        assert wordnet.synsets("animale")[0] in dog.closure()
        assert wordnet.language == "it"


def test_labels_may_be_in_any_case(sample, write):
    name, text = sample
    labels = r'"n"|hypernym|has_hyperonym|ita:def|(?<=15388)-n\tlemma'
    wordnet = load(write(name, re.sub(labels, lambda found: found[0].upper(), text)), lang="it", alone=True)
    (dog,) = wordnet.synsets("cane", "NOUN")
    assert dog.definition == "è fedele"
    assert wordnet.synsets("animale", "NOUN")[0] in dog.closure()


def test_base_concept_sets_saved_as_decimals(write):
    sets = write("bcs.csv", "ili,bcs\ni46360,2.0\n")
    assert load(extras=[sets]).upper.base_concepts.rows() == [(46359, "2")]


@pytest.mark.parametrize("name", ["index.noun", "cntlist.rev", "noun.exc"])
def test_a_database_file_in_utf16_is_refused(database, texts, name):
    (database / name).write_bytes(texts.database[name].encode("utf-16-le"))
    with pytest.raises(LexgraphError, match=f"{name}: this is not UTF-8"):
        load(database)


def test_another_encoding_must_be_named(sample, write):
    name, text = sample
    path = write(name, text.encode("utf-16"))
    with pytest.raises(LexgraphError, match="--encoding"):
        load(path)
    assert load(path, encoding="utf-16").synsets("cane")[0].definition == "è fedele"


def test_damaged_files_load_or_are_refused_in_words(sample, write):
    name, text = sample
    junk = st.sampled_from(["", "\n", "\t", '"', "<", "0", "-1", "9" * 30, " x ", "\x00", "</SYNSET>"])

    @settings(max_examples=25)
    @given(st.integers(0, len(text)), st.sampled_from([0, 1, 5, 40, 9999]), junk)
    def check(start, length, inserted):
        with suppress(LexgraphError):
            wordnet = load(write(name, text[:start] + inserted + text[start + length :]))
            assert wordnet.concepts(wordnet.lookup("cane")["sense"])["sense"].is_unique().all()

    check()


def test_damaged_databases_load_or_are_refused_in_words(texts, database):
    @settings(max_examples=25)
    @given(
        st.sampled_from(sorted(texts.database)),
        st.integers(0, 250),
        st.integers(0, 9),
        st.text("0fz |@\n", max_size=3),
    )
    def check(name, start, length, inserted):
        for each, text in texts.database.items():
            (database / each).write_text(text, encoding="utf-8")
        text = texts.database[name]
        (database / name).write_text(text[:start] + inserted + text[start + length :], encoding="utf-8")
        with suppress(LexgraphError):
            # One that has lost its hierarchy gets the English synsets, as any list of words does.
            assert 0 < load(database).tables.senses["synset"].n_unique() <= 6

    check()


def test_a_princeton_database(database):
    wordnet = load(database)
    rascal, dog = wordnet.senses("doggoes")
    assert (rascal.rank, dog.rank, dog.count, dog.key) == (1, 2, 42, "dog%1:05:00::")
    synset = dog.synset
    assert (synset.lemmas, synset.lexfile) == (["dog", "Canis familiaris"], "noun.animal")
    assert (synset.definition, synset.examples) == ("it barks", ["a good dog"])
    assert wordnet.senses("baking")[0].key == "baking%5:00:00:hot:01"
    assert wordnet.synset("00000100-a").related("similar") == [wordnet.synset("baking.s.01")]
    assert [sense.lemma for sense in wordnet.senses("hot")[0].related("antonym")] == ["cold"]
    assert load(database / "data.noun").describe()["counts"] == wordnet.describe()["counts"]


def test_a_database_cut_short_is_refused_at_its_line(database, texts, write):
    write("dict/data.noun", texts.database["data.noun"][:170])
    with pytest.raises(LexgraphError, match=r"data\.noun, line 3: this is not a whole synset"):
        load(database)


def test_lmf(texts, write):
    wordnet = load(write("a.xml", texts.lmf))
    pup, animal = wordnet.senses("bestiola")
    assert animal.synset.lemmas == ["bestia", "animale", "bestiola"]
    assert [sense.lemma for sense in pup.related("derivation")] == ["bestia"]
    assert (pup.synset.ili, pup.synset.sense_id) == (None, "mini-it:2:s-pup")
    assert wordnet.senses("cani")[0].count == 7
    assert wordnet.synset("s-dog").examples == ["il cane abbaia"]
    assert counts(wordnet, "synsets", "linked_synsets", "dangling_relations") == [3, 2, 1]
    assert "outside it were dropped: 1" in warned(wordnet)


@pytest.mark.parametrize("dtd", ["1.0", "relaxed-1.0", "1.2", "1.3", "1.4"])
def test_lmf_versions(texts, write, dtd):
    assert load(write("a.xml", texts.lmf.replace("LMF-1.1", f"LMF-{dtd}"))).size == 3


def test_lmf_extensions_join_their_base(texts, write):
    extension = texts.lmf[: texts.lmf.index("<Lexicon ")] + (
        '<LexiconExtension id="more" label="More" language="it" email="a" license="CC0" version="1">'
        '<Extends id="mini-it" version="2"/>'
        '<ExternalLexicalEntry id="w1"><Sense id="w1-2" synset="s-hammer"/></ExternalLexicalEntry>'
        '<Synset id="s-hammer" ili="" partOfSpeech="n"/></LexiconExtension></LexicalResource>'
    )
    base, extension = write("b.xml", texts.lmf), write("a.xml", extension)
    assert "extends mini-it:2, which is missing" in warned(load(extension))
    for wordnet in load(base.parent), load(base, extras=[extension]):
        assert [synset.id for synset in wordnet.synsets("cane")] == ["s-dog", "s-hammer"]
        assert wordnet.describe()["id"] == "mini-it"


def test_polaris(texts, write):
    wordnet = load(write("a.txt", texts.polaris))
    assert wordnet.synsets("cane")[0].examples == ['il cane fa "bau"']
    assert wordnet.synsets("animale")[0].hyponyms() == wordnet.synsets("cane")
    assert wordnet.synsets("bene")[0].pos == "ADV"
    assert counts(wordnet, "synsets", "dangling_relations") == [3, 1]


def test_visdic(texts, write):
    rooted = f'<?xml version="1.0" encoding="ISO-8859-1"?>\n<WN>{texts.visdic}</WN>'
    wordnet = load(write("a.xml", rooted.encode("latin-1")))
    assert wordnet.synset("i46360").definition == "è fedele"
    assert wordnet.synsets("pianta")[0].related("antonym") == wordnet.synsets("animale")
    assert wordnet.upper.base_concepts.rows() == [(0, "2")]


def test_omw_keeps_to_its_language_and_spells_out_optional_reflexives(texts, write):
    more = "02759614-v\tlemma\tencender(se)\n00001740-n\tlemma\tGAP!\n"
    wordnet = load(write("a.tab", texts.omw + more))
    assert sorted(wordnet.tables.senses["lemma"]) == ["animale", "cane", "encender", "encenderse"]


def test_a_taxonomy_with_ids(write):
    table = "ID;Label;Parent;POS\n1;Tool;i39546;n\n2;saw;1;noun\n3;saw;;verb\n4;jigsaw;saw;\n5;awl;99;n\n"
    wordnet = load(write("tools.csv", table), alone=True)
    assert [[synset.id for synset in path] for path in wordnet.synset("4").hypernym_paths()] == [
        ["1", "2", "4"]
    ]
    assert wordnet.english_rows.tolist() == [39545, 39545, -1, 39545, -1]
    assert counts(wordnet, "dangling_relations") == [1]


def test_without_ids_a_word_in_any_case_names_its_concept(write):
    wordnet = load(write("a.csv", "child,parent\nsaw,Tool\nawl,tool\njigsaw,SAW\nawl,weapon\n"), alone=True)
    assert wordnet.lemmas.to_list() == [["saw"], ["awl"], ["jigsaw"], ["Tool"], ["weapon"]]
    assert wordnet.related("hypernym").rows() == [(0, 3), (1, 3), (1, 4), (2, 0)]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.txt", "", "not a wordnet in a known format"),
        ("a.tsv", "word\thypernym\n", "no rows"),
        ("a.tsv", "word\thypernym\n\tx\n", "line 2: the word cell is empty"),
        ("a.tsv", "word\thypernym\tpos\na\tb\tthing\n", "line 2: the pos cell"),
        ("a.tab", "00001740-n\tlemma\ta\n1740 b\n", "line 2: expected a synset"),
        ("a.txt", '0 WORD_MEANING\n  1 PART_OF_SPEECH "n"\n  oops\n', "line 3: expected a level"),
        ("a.txt", '0 WORD_MEANING\n  ١ PART_OF_SPEECH "n"\n', "line 2: expected a level"),
        ("a.xml", "\n<SYNSET><ID>1</ID>\n</SYNSE>", "line 3: mismatched tag"),
        ("a.xml", "<SYNSET></SYNSET>", "has no ID"),
        ("a.xml", "<SYNSET>" + "<a>" * 500, "nest over 100 deep"),
        ("a.xml", '<!DOCTYPE a [<!ENTITY b "c">]><LexicalResource/>', "defines entities"),
        ("a.xml", "<LexicalResource>\n\n\n<Oops/></LexicalResource>", "line 4: unexpected element: Oops"),
        ("a.xml", "<LexicalResource>\n<Lexicon", "line 2: unclosed token"),
        ("a.xml", '<LexicalResource><Lexicon id="a"/></LexicalResource>', "missing required attribute"),
        ("a.xml", '<!DOCTYPE a SYSTEM "WN-LMF-9.0.dtd"><LexicalResource/>', "too new"),
    ],
)
def test_faults_are_named(write, name, text, message):
    with pytest.raises(LexgraphError, match=message):
        load(write(name, text))
