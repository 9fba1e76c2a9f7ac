"""Languages that have no folder of rules."""

from pathlib import Path

import polars as pl
import pytest

import lexgraph
from lexgraph.languages import casing

CASES = Path(__file__).parents[1] / "cases"


def pairs(source, lang, *relations):
    table = lexgraph.extract_pairs(source, lang=lang, min_freq=1).pairs
    table = table.filter(pl.col("relation").is_in(relations))
    return set(table.select("collocate", "marker", "base", "freq").iter_rows())


@pytest.mark.parametrize(
    ("lang", "word", "small"),
    [("tr", "IŞIK", "ışık"), ("az-Latn", "İnsan", "insan"), ("en", "INDIA", "india"), (None, "I", "i")],
)
def test_small_letters(lang, word, small):
    assert casing.lower_word(word, lang) == pl.select(casing.lower(pl.lit(word), lang)).item() == small
    assert pl.select(casing.capitalised(pl.lit(small), lang)).item()[0] == word[0]


def test_turkish_capitals_make_no_second_word(tmp_path):
    source = CASES / "turkish.conllu"
    assert pairs(source, "tr", "subject_verb") == {("ver", "", "insan", 2), ("yan", "", "ışık", 2)}
    lexicon = lexgraph.build(source, tmp_path / "tr.lexicon", lang="tr")
    assert lexicon.concordance("ışık", "yan").height == 2


def test_a_typed_turkish_word_is_folded_as_the_corpus_is(corpus, tmp_path, cli):
    source = corpus(
        "İnsan//NOUN/2/nsubj geldi/gel/VERB/0/root",
        "Işık//NOUN/2/nsubj yandı/yan/VERB/0/root",
        "kır//NOUN/2/nsubj yeşerdi/yeşer/VERB/0/root",
        "kir//NOUN/2/nsubj çıktı/çık/VERB/0/root",
        "İzmir//PROPN/0/root Körfezi//PROPN/1/flat",
    )
    lexicon = lexgraph.build(source, tmp_path / "tr.lexicon", lang="tr")
    partners = {"İnsan": "gel", "İNSAN": "gel", "Işık": "yan", "KIR": "yeşer", "KİR": "çık"}
    for typed, partner in (partners | dict.fromkeys(["İzmir", "izmir", "İZMİR"], "Körfezi")).items():
        assert lexicon.collocations(typed)["collocate"].to_list() == [partner], typed
        assert lexicon.concordance(typed).height == 1, typed
        assert partner in cli("sketch", lexicon.path, typed), typed


def test_a_particle_is_in_its_lemma_once():
    found = pairs(CASES / "particle.conllu", "nl", "verb_object", "subject_verb")
    assert found == {("uitvoeren", "", "plan", 2), ("plaatsvinden", "", "vergadering", 2)}


@pytest.mark.parametrize(
    ("lang", "verb", "particle", "noun", "expected"),
    [
        ("nl", "voert/voeren", "uit", "dorpspleinen/dorp_plein", ("uitvoeren", "dorpsplein")),
        ("en", "gave/give_up", "up", "ice_creams/ice_cream", ("give up", "ice_cream")),
        ("sv", "gav/ge", "upp", "hoppet/hopp", ("ge upp", "hopp")),
    ],
)
def test_seams_in_lemmas(corpus, lang, verb, particle, noun, expected):
    source = corpus(f"{verb}/VERB/0/root {noun}/NOUN/1/obj {particle}//ADP/1/compound:prt")
    assert pairs(source, lang, "verb_object") == {(expected[0], "", expected[1], 1)}


def test_a_case_marks_a_complement(tmp_path):
    lexicon = lexgraph.build(CASES / "oblique.conllu", tmp_path / "fi.lexicon", lang="fi")
    found = lexicon.collocations().filter(relation="verb_prep_noun")
    assert set(found.select("collocate", "base", "marker", "case", "wording").iter_rows()) == {
        ("ryhtyä", "toimi", "illative", "Ill", "ryhtyä toimiin"),
        ("osallistua", "kokous", "illative", "Ill", "osallistua kokoukseen"),
    }


def test_only_a_dative_is_an_indirect_object(corpus):
    source = corpus(
        "управляет/управлять/VERB/0/root страной/страна/NOUN/1/iobj/Case=Ins",
        "помогает/помогать/VERB/0/root другу/друг/NOUN/1/iobj/Case=Dat",
        "владение//NOUN/0/root языком/язык/NOUN/1/nmod/Case=Ins",
    )
    assert pairs(source, "ru", "verb_dative") == {("помогать", "", "друг", 1)}
    assert pairs(source, "ru", "verb_prep_noun", "noun_prep_noun", "noun_compound") == {
        ("управлять", "instrumental", "страна", 1),
        ("владение", "instrumental", "язык", 1),
    }


def test_a_language_is_the_same_by_any_of_its_codes(corpus, tmp_path):
    sentences = corpus("нов//ADJ/2/amod план//NOUN/0/root")
    assert lexgraph.build(sentences, tmp_path / "a.lexicon", lang="rus").lang == "ru"
    manifest = tmp_path / "a.lexicon" / "manifest.json"  # as an earlier release wrote it
    manifest.write_text(manifest.read_text("utf-8").replace('"ru"', '"rus"'), "utf-8")
    assert lexgraph.build(sentences, tmp_path / "a.lexicon", lang="rus").lang == "ru"
