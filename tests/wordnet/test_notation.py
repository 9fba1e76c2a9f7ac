"""A word is found as people spell it, and shown as its source does."""

import pytest

from lexgraph.wordnet import load


@pytest.fixture
def wordnet(tmp_path):
    def with_words(lang, *lemmas, more=""):
        synsets = ("02084071-n", "06410904-n", "10794014-n")
        rows = "".join(
            f"{synset}\t{lang}:lemma\t{lemma}\n" for synset, lemma in zip(synsets, lemmas, strict=False)
        )
        (tmp_path / "a.tab").write_text(f"# Toy\t{lang}\thttp://example.org/\tCC0\n{rows}{more}", "utf-8")
        return load(tmp_path / "a.tab")

    return with_words


@pytest.mark.parametrize(
    ("lang", "lemma", "spellings"),
    [
        ("arb", "كَلْب", ["كلب", "كَلب"]),
        ("arb", "أَسَد", ["أسد", "اسد"]),
        ("heb", "כֶּלֶב", ["כלב"]),
        ("heb", "!כֶּלֶב קָטָן", ["כלב קטן"]),
        ("heb", "שֻׁלְחָן", ["שלחן", "שולחן"]),
        ("heb", "חֹדֶשׁ", ["חודש"]),
        ("heb", "סִפּוּר", ["סיפור"]),
        ("cmn", "优秀+的", ["优秀", "优秀的"]),
        ("jpn", "綺麗+な", ["綺麗"]),
        ("rus", "соба\u0301ка", ["собака"]),
        ("tur", "İnsan", ["insan", "İNSAN"]),
        ("tur", "Irak", ["ırak", "IRAK"]),
        ("tur", "ışık", ["Işık", "IŞIK"]),
    ],
)
def test_a_word_is_found_without_its_notation(wordnet, lang, lemma, spellings):
    net = wordnet(lang, lemma)
    for spelling in [lemma, *spellings]:
        assert [sense.lemma for sense in net.senses(spelling)] == [lemma]
    assert net.lookup(spellings)["lemma"].to_list() == [lemma] * len(spellings)


def test_points_that_are_typed_tell_words_apart(wordnet):
    net = wordnet("arb", "عِلْم", "عَلَم", "كَاتِب", more="10794014-n\tarb:lemma:brokenplural\tكُتَّاب\n")
    assert {sense.lemma for sense in net.senses("علم")} == {"عِلْم", "عَلَم"}
    assert [sense.lemma for sense in net.senses("عَلَم")] == ["عَلَم"]
    assert [sense.lemma for sense in net.senses("كتاب")] == ["كَاتِب"]


def test_one_source_s_notation_is_not_another_s(wordnet):
    net = wordnet("ita", "C++", "Yahoo!", "Italia")
    assert not net.senses("C") + net.senses("Yahoo") + net.senses("ıtalia")
    assert net.senses("italia")
