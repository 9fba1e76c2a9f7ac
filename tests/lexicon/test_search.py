"""Words and options as people type them."""

import polars as pl
import pytest
from starlette.testclient import TestClient

import lexgraph
from lexgraph import LexgraphError
from lexgraph.web.app import create_app
from tests.sentences import transitive


@pytest.fixture
def source(corpus):
    pairs = ("tomar decisión", "tomar medida", "comprar libro", "ver desviación")
    return corpus(*(transitive(*pair.split(), "nuevo") for pair in pairs))


@pytest.fixture
def lexicon(source, tmp_path):
    return lexgraph.build(source, tmp_path / "es.lexicon", lang="es")


def test_inflected_and_unaccented_words_are_found(lexicon, cli):
    typed = ("decisiones", "decision", "tomó", "libro", "xyz")
    assert [lexicon.headword(word) for word in typed] == ["decisión", "decisión", "tomar", "libro", "xyz"]
    assert cli("sketch", lexicon.path, "decisiones", "--sort", "logDice").startswith("decisión  sustantivo")
    assert "listed as 'decisión'" in cli.err
    assert "[decisión]" in cli("concordance", lexicon.path, "tomó", "decisiones")
    assert "decisión" in cli("sketch", lexicon.path, "desición", fails=True)
    assert "comes first" in cli("sketch", "decisión", lexicon.path, fails=True)


@pytest.mark.parametrize("typed", ["decisiones", "decision", "¿Decisión?"])
def test_whatever_takes_a_word_finds_the_same_entry(lexicon, typed):
    client = TestClient(create_app(lexicon.path, edit=True), base_url="http://localhost/ui/es/")
    for ask in (lexicon.collocations, lexicon.sketch, lexicon.similar, lexicon.progress, lexicon.examples):
        assert ask(typed).height and ask(typed).equals(ask("decisión"))
    assert lexicon.queue(word=typed).equals(lexicon.queue(word="decisión"))
    assert lexicon.compare(typed, "libros").equals(lexicon.compare("decisión", "libro"))
    assert "decisión/NOUN" in lexicon.to_networkx(typed)
    for path, name in [("search", "q"), ("word/", "lemma"), ("review", "word"), ("graph.json", "word")]:
        assert "tomar" in client.get(path, params={name: typed}).raise_for_status().text
    assert "second=medida" in client.get("compare", params={"first": typed}).text


def test_phrases_and_misspellings_lead_to_entries(lexicon):
    client = TestClient(create_app(lexicon.path), base_url="http://localhost/ui/es/")
    assert 'id="vo.tomar.decisión"' in client.get("search", params={"q": '"tomó las decisiones"'}).text
    assert 'href="/ui/es/word/libro"' in client.get("search", params={"q": "lbiro"}).text
    assert lexicon.frames("tomó").equals(lexicon.frames("tomar"))


def test_a_new_pair_makes_no_false_headword(lexicon, tmp_path):
    for base, collocate, message in [
        ("tomar", "medida", "swapped"),
        ("medidas", "adoptar", "listed as 'medida'"),
        ("decision", "tomar", "listed as 'decisión'"),
    ]:
        with pytest.raises(LexgraphError, match=message):
            lexicon.add(base, collocate, relation="verb_object")
    assert lexicon.add("cuestión", "zanjar", relation="verb_object").id == "vo.zanjar.cuestión"
    sheet = tmp_path / "new.tsv"
    sheet.write_text("relation\tbase\tcollocate\tlf\nverb_object\tmedidas\ttomar\tOper1\n", encoding="utf-8")
    with pytest.raises(LexgraphError, match=r"row 2: .*'medida'.*\(tomar medidas\)"):
        lexicon.import_sheet(sheet)
    assert [each.id for each in lexicon.import_sheet(sheet, force=True)] == ["vo.tomar.medidas"]


def test_words_relations_and_labels_select(lexicon, cli, tmp_path):
    def written(*command):
        cli(*command, "-o", tmp_path / "out.tsv")
        ids = set(pl.read_csv(tmp_path / "out.tsv", separator="\t")["id"])
        for path in tmp_path.glob("out.tsv*"):
            path.unlink()
        return ids

    both = written("review", "export", lexicon.path, "--word", "tomar", "--word", "comprar")
    assert both == {"vo.tomar.decisión", "vo.tomar.medida", "vo.comprar.libro"}
    assert written("export", lexicon.path, "--relation", "verb_object") == {*both, "vo.ver.desviación"}
    assert written("export", lexicon.path, "--labelled") == {"vo.tomar.decisión", "vo.tomar.medida"}
    assert "medida" in cli("export", lexicon.path, "-o", tmp_path / "x.tsv", "--word", "medidaa", fails=True)


def test_a_rebuild_keeps_a_model_trained_on_the_lexicon(lexicon, source, cli, tmp_path):
    lexicon.decide("vo.tomar.medida", lf="Oper1")
    lexicon.decide("vo.comprar.libro", status="rejected")
    cli("train", lexicon.path, "-o", tmp_path / "own.model", "--lang", "es", "--no-builtin")
    assert "from 2 of your pairs" in cli.err
    for model in (tmp_path / "own.model", None):
        assert (
            lexgraph.build(source, lexicon.path, lang="es", model=model).manifest["model"]["name"]
            == "own.model"
        )
