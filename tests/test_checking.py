import io
import json
import os
import random
import shutil
import tempfile
from pathlib import Path

import docx
import pytest
from starlette.testclient import TestClient

import lexgraph
from lexgraph import languages
from lexgraph.checking import inflection
from lexgraph.checking.places import Original
from lexgraph.corpus.parsing import models
from lexgraph.web.app import create_app
from tests.corpus.toy_model import DECISION, model  # noqa: F401
from tests.sentences import transitive
from tests.web.running import serving

# ruff: noqa: F811

MISTAKE = "They did a mistake."
STRONG_RAIN = "Strong/strong/ADJ/2/amod rain//NOUN/3/nsubj fell/fall/VERB/0/root"
PAST = "Tense=Past|VerbForm=Fin"
THIRD = "Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin"


@pytest.fixture
def toy_parser(model, monkeypatch):
    toy = models.find("en", model)
    monkeypatch.setattr(models, "find", lambda *_: toy)


@pytest.mark.parametrize(
    ("lang", "sentence", "base", "correction"),
    [
        ("en", STRONG_RAIN, "rain", "Heavy rain"),
        ("en", f"I//PRON/2/nsubj did/do/VERB/0/root/{PAST} a//DET/4/det lot//NOUN/2/obj of//ADP/6/case mistakes/mistake/NOUN/4/nmod", "mistake", "made a lot of mistakes"),
        ("en", f"He//PRON/2/nsubj makes/make/VERB/0/root/{THIRD} research//NOUN/2/obj", "research", "does research"),
        ("en", f"War/war/NOUN/2/nsubj explodes/explode/VERB/0/root/{THIRD}", "war", "War breaks out"),
        ("en", "He//PRON/4/nsubj:pass was/be/AUX/4/aux:pass heavily//ADV/4/advmod injured/injure/VERB/0/root/VerbForm=Part", "injure", "seriously injured"),
        ("es", f"Ana//PROPN/2/nsubj juega/jugar/VERB/0/root/{THIRD} la/el/DET/4/det guitarra//NOUN/2/obj", "guitarra", "toca la guitarra"),
        ("es", "lluvias/lluvia/NOUN/0/root/Gender=Fem|Number=Plur pesadas/pesado/ADJ/1/amod", "lluvia", "lluvias intensas"),
        ("fr", f"Il//PRON/2/nsubj fait/faire/VERB/0/root/{THIRD} une/un/DET/4/det décision//NOUN/2/obj", "décision", "prend une décision"),
        ("de", f"Er//PRON/2/nsubj trinkt/trinken/VERB/0/root/{THIRD} die/der/DET/4/det Medizin//NOUN/2/obj", "Medizin", "nimmt die Medizin ein"),
        ("de", "ein//DET/3/det schwerer/schwer/ADJ/3/amod Raucher//NOUN/0/root", "Raucher", "starker Raucher"),
        ("de", "großes/groß/ADJ/2/amod Fieber//NOUN/0/root", "Fieber", "hohes Fieber"),
        ("es", "una/uno/DET/2/det velocidad//NOUN/0/root/Gender=Fem|Number=Sing fuerte//ADJ/2/amod", "velocidad", "gran velocidad"),
        ("es", "un/uno/DET/3/det fuerte//ADJ/3/amod éxito//NOUN/0/root/Gender=Masc|Number=Sing", "éxito", "gran éxito"),
        ("it", f"Lei//PRON/2/nsubj fa/fare/VERB/0/root/{THIRD} questa/questo/DET/4/det decisione//NOUN/2/obj", "decisione", "prende questa decisione"),
        ("pt", f"Ana//PROPN/2/nsubj faz/fazer/VERB/0/root/{THIRD} uma/um/DET/4/det decisão//NOUN/2/obj", "decisão", "toma uma decisão"),
        ("nl", f"Zij//PRON/2/nsubj maakt/maken/VERB/0/root/{THIRD} een//DET/4/det besluit//NOUN/2/obj", "besluit", "neemt een besluit"),
    ],
)  # fmt: skip
def test_an_error_gets_an_inflected_correction(corpus, lang, sentence, base, correction):
    (found,) = lexgraph.check(corpus(sentence), lang=lang).to_dicts()
    assert found["base"] == base
    assert f"“{correction}”" in found["reason"]


def test_listed_and_merely_unlisted_pairs_are_no_errors(corpus):
    fine = [("make", "mistake", "big"), ("photograph", "mistake", "purple"), ("make", "zorb", "strong")]
    assert lexgraph.check(corpus(*(transitive(*words) for words in fine)), lang="en").is_empty()


def test_a_verb_that_belongs_to_an_idiom_is_not_judged_with_its_object(corpus):
    wrong = "They//PRON/2/nsubj put//VERB/0/root the//DET/4/det example//NOUN/2/obj"
    assert lexgraph.check(corpus(wrong), lang="en")["base"].to_list() == ["example"]
    idiom = corpus(f"{wrong} into//ADP/6/case practice//NOUN/2/obl", name="idiom.conllu")
    assert lexgraph.check(idiom, lang="en").is_empty()


def test_a_verb_is_explained_by_the_one_that_was_meant_and_loose_synonyms_are_left_out(corpus):
    text = corpus("They//PRON/2/nsubj do//VERB/0/root a//DET/4/det mistake//NOUN/2/obj")
    (found,) = lexgraph.check(text, lang="en").to_dicts()
    assert "learners often write it for “make”" in found["reason"]
    assert "contain" not in found["suggestions"]


def test_a_lexicon_quotes_and_attests_until_its_pair_is_rejected(corpus, tmp_path):
    heavy = STRONG_RAIN.replace("Strong/strong", "Heavy/heavy")
    own = lexgraph.build(corpus(heavy, STRONG_RAIN), tmp_path / "own", lang="en", min_freq=1)
    text = corpus(STRONG_RAIN, name="essay.conllu")
    assert lexgraph.check(text, lang="en", lexicon=own).is_empty()
    own.decide(own.collocations("strong")["id"][0], status="rejected", editor="E")
    (found,) = lexgraph.check(text, lang="en", lexicon=own).to_dicts()
    assert (found["lf"], found["suggestions"][0]) == ("Magn", "heavy")
    assert found["reason"].endswith("From the lexicon: “Heavy rain fell”")
    with pytest.raises(lexgraph.LexgraphError, match="lexicon is in en"):
        lexgraph.check(text, lang="fr", lexicon=own)


def test_the_command(cli, corpus):
    wrong, right = corpus(STRONG_RAIN), corpus(transitive("make", "mistake"), name="right.conllu")
    head, row = (
        line.split("\t") for line in cli("check", wrong, "--lang", "en", "--format", "tsv").splitlines()
    )
    assert " ".join(head) == "file line column text base collocate lf suggestions reason"
    assert row[3:7] == ["Strong rain", "rain", "strong", "Magn"]
    assert row[7].startswith("heavy|")
    assert "model-written" in cli.err
    assert json.loads(cli("check", right, "--lang", "en", "--format", "json", "--strict")) == []
    assert "Findings: 1" in cli("check", wrong, right, "--lang", "en", "--strict", fails=True)
    assert "de, en, es, fr" in cli("check", wrong, "--lang", "sv", fails=True)


@pytest.mark.parametrize(
    ("name", "text", "places"),
    [
        ("a.txt", f"{DECISION} {MISTAKE} {MISTAKE}\n", [(1, 28), (1, 48)]),
        ("a.txt", f"\ufeff{MISTAKE}\r\n\r\n  They **did** a mistake.\r\n", [(1, 6), (3, 10)]),
        ("a.html", '<html><body>\n<p title="did">They <b>did</b> a mistake.</p>', [(2, 24)]),
    ],
)
def test_places_are_those_of_the_file(toy_parser, tmp_path, name, text, places):
    (path := tmp_path / name).write_bytes(text.encode())
    assert lexgraph.check(path, lang="en").select("line", "column").rows() == places


def test_every_word_is_found_among_its_repeats():
    rng = random.Random(1)
    sentences = [" ".join(rng.choices(["do", "a", "rain", "the", "it"], k=12)) + "." for _ in range(30)]
    original, passed = Original(None, " ".join(sentences)), 0
    for number, sentence in enumerate(sentences):
        start = sentence.index(" ", rng.randrange(15)) + 1
        assert original.locate(number, sentence, 1, start) == (1, passed + start + 1)
        passed += len(sentence) + 1


def test_a_document_in_another_language_does_not_pass(toy_parser, tmp_path, cli):
    document = docx.Document()
    document.add_paragraph("Hier, nous sommes restés à la maison toute la journée.")
    document.save(tmp_path / "essai.docx")
    error = cli("check", tmp_path / "essai.docx", "--lang", "en", fails=True)
    assert "essai.docx: a passage looks like fr" in error and "Nothing was checked" in error


def test_a_string_is_a_text_and_is_not_kept(toy_parser, tmp_path, monkeypatch):
    monkeypatch.setenv("LEXGRAPH_CACHE", str(tmp_path))
    assert lexgraph.check(MISTAKE, lang="English").select("file", "text").rows() == [(None, "did a mistake")]
    assert not list(Path(os.environ["LEXGRAPH_CACHE"]).rglob("*.parquet"))
    assert lexgraph.check("", lang="en").is_empty()
    with pytest.warns(UserWarning, match="looks like fr"):
        lexgraph.check("Hier, nous sommes restés à la maison toute la journée.", lang="en")
    with pytest.raises(lexgraph.LexgraphError, match="my essay"):
        lexgraph.check("my essay.txt", lang="en")


@pytest.mark.parametrize(
    ("lang", "model_lemma", "written", "feats", "lemma", "form"),
    [
        ("en", "do", "done", "", "cut", "cut"),
        ("en", "make", "making", "", "commit", "committing"),
        ("en", "make", "made", "Tense=Past|VerbForm=Part", "take", "taken"),
        ("en", "put", "put", PAST, "pay", "paid"),
        ("en", "put", "put", "Tense=Pres|VerbForm=Fin", "pay", "pay"),
        ("es", "hacer", "hice", "", "sacar", "saqué"),
        ("es", "tener", "tuvo", "", "leer", "leyó"),
        ("es", "decir", "dice", "", "contar", "cuenta"),
        ("fr", "faire", "fait", "Tense=Past|VerbForm=Part", "prendre", "pris"),
        ("fr", "faire", "faisons", "", "lancer", "lançons"),
        ("de", "machen", "gemacht", "", "treffen", "getroffen"),
        ("de", "geben", "gab", "", "leisten", "leistete"),
    ],
)
def test_inflection(lang, model_lemma, written, feats, lemma, form):
    assert inflection.verb(lemma, model_lemma, written, feats.split("|"), lang) == (form, "")


@pytest.mark.parametrize("lang", languages.having("inflection.toml"))
def test_each_row_of_a_paradigm_fills_its_cells(lang):
    for paradigm in languages.load(lang).inflection.paradigms:
        for row in paradigm.endings.strip().replace("\n", ";").split(";"):
            assert len(row.split(":")[1].split()) == len(paradigm.cells), row


def test_the_page(toy_parser):
    with TestClient(create_app("en"), base_url="http://localhost/ui/en/") as client:
        assert "Findings" not in client.get("check").text
        page = client.post("check", data={"text": f"{MISTAKE}\r\n\r\n</textarea><i>x</i>"}).text
        assert "<mark>did a mistake</mark>" in page
        assert "<li>made a mistake</li>" in page
        assert "<i>x</i>" not in page
        assert "No wrong collocate" in client.post("check", data={"text": DECISION}).text
        refused = client.post("check", data={"text": "word " * 20_000})
        assert (refused.status_code, refused.text.count("word ") >= 20_000) == (400, True)
        assert client.post("compare").status_code == 405


def test_the_page_takes_a_document_and_keeps_nothing(toy_parser, tmp_path, monkeypatch):
    document = docx.Document()
    for text in (DECISION, MISTAKE):
        document.add_paragraph(text)
    document.save(essay := io.BytesIO())
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    with TestClient(create_app("en"), base_url="http://localhost/ui/en/") as client:

        def send(name, content):
            return client.post("check", data={"text": "Typed é."}, files={"file": (name, content)})

        page = send("Essay.DOCX", essay.getvalue()).text
        assert f"{DECISION}\n\n{MISTAKE}</textarea>" in page
        assert "<mark>did a mistake</mark>" in page and "line 3" in page
        assert "<mark>did a mistake</mark>" in send("essay.txt", MISTAKE.encode()).text
        for name, content, problem in (
            ("<é>.docx", b"PK", "&lt;é&gt;.docx: this is damaged"),
            ("essay.pdf", b"", "essay.pdf: this is damaged"),
            ("essay.zip", b"PK", "not read"),
            ("essay.txt", b"caf\xe9", "not UTF-8"),
            ("essay.txt", b" ", "no text"),
        ):
            refused = send(name, content)
            assert refused.status_code == 400
            assert problem in refused.text and "Typed é." in refused.text
            assert str(tmp_path) not in refused.text
        assert send("essay.docx", bytes(11 << 20)).status_code == 413
    assert not list(tmp_path.rglob("upload*"))


def test_the_language_is_the_texts_or_the_lexicons(toy_parser, corpus, lexicon_of, cli):
    german = "Er//PRON/2/nsubj trinkt/trinken/VERB/0/root die/der/DET/4/det Medizin//NOUN/2/obj und//CCONJ/7/cc das/der/DET/7/det Wasser//NOUN/2/obl nicht//PART/2/advmod"
    assert "trinkt die Medizin" in cli("check", corpus(german, name="de.conllu"))
    assert lexgraph.check(f"{MISTAKE}\n\nIt was the first of the year.")["base"].to_list() == ["mistake"]
    short = corpus(STRONG_RAIN, name="short.conllu")
    assert "language is not clear" in cli("check", short, fails=True)
    assert "Heavy rain" in cli("check", short, "--lexicon", lexicon_of(transitive("pay", "bill")).path)


@pytest.mark.system
def test_in_a_browser_with_the_real_parser():
    from playwright.sync_api import sync_playwright

    with serving("en") as server, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.set_default_timeout(120_000)
        page.goto(server.url)
        page.get_by_role("link", name="Check", exact=True).click()
        for text, marked, first in (
            ("\nWe had <b>strong</b> rain, and 1 < 2 & so on.", "strong rain", "heavy rain"),
            ("She did two mistakes.</textarea>", "did two mistakes", "made two mistakes"),
        ):
            page.get_by_label("Text", exact=True).fill(text)
            page.get_by_role("button", name="Check").click()
            page.get_by_text(first, exact=True).wait_for()
            assert page.locator("mark").all_inner_texts() == [marked]
            assert page.get_by_label("Text", exact=True).input_value() == text
