"""The exports before the official schemas, and in the programs that read them."""

import json
import os
import subprocess

import jsonschema
import pytest
import wn
import xmlschema
from lxml import etree

import lexgraph
from lexgraph import publish
from lexgraph.lexicon.snapshot import Snapshot
from tests.publish.dictionary_cases import LONG, SENTENCE, WORDS, awkward, edited, in_wn
from tests.sentences import conllu, transitive

CORPORA = {"en": "en-ewt", "es": "es-gsd", "de": "de-gsd", "fr": "fr-gsd", "bg": "bg-btb"}


@pytest.fixture(scope="module")
def validators(shared):
    vocab = shared / "data" / "vocab"

    def lxml(schema):
        return lambda path: schema.assertValid(etree.parse(path))

    rules = json.loads((vocab / "dmlex" / "dmlex_no-crosslingual.schema.json").read_bytes())
    return {
        "tei.xml": lxml(etree.RelaxNG(file=str(vocab / "tei-lex0" / "TEILex0.rng"))),
        "lift": lxml(etree.RelaxNG(file=str(vocab / "lift" / "lift-0.13.rng"))),
        "lmf.xml": lxml(etree.DTD(str(vocab / "gwn" / "WN-LMF-1.4.dtd"))),
        "dmlex.xml": xmlschema.XMLSchema11(vocab / "dmlex" / "dmlex_no-crosslingual.xsd").validate,
        "dmlex.json": lambda path: jsonschema.validate(json.loads(path.read_bytes()), rules),
    }


def validate(validators, lexicon, folder, **settings):
    for ending, check in validators.items():
        lexgraph.open(lexicon).export(folder / f"a.{ending}", **settings)
        for path in folder.glob(f"a*.{ending}"):
            check(path)


@pytest.mark.reference
@pytest.mark.parametrize("make", [edited, awkward])
@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"headwords": ["make"], "licence": "All <rights> reserved"},
        {"sentences": False, "licence": "https://a.example/"},
    ],
)
def test_hard_cases_pass_the_schemas(validators, tmp_path, make, settings):
    validate(validators, make(tmp_path / "en.lexicon"), tmp_path, **settings)


@pytest.mark.reference
@pytest.mark.parametrize("lang", CORPORA)
def test_real_lexicons_pass_the_schemas(validators, shared, tmp_path, lang):
    lexgraph.build(shared / "data" / "corpora" / CORPORA[lang], tmp_path / "real.lexicon", lang=lang)
    strongest = Snapshot(tmp_path / "real.lexicon").collocations()["log_likelihood"].top_k(150).min()
    validate(validators, tmp_path / "real.lexicon", tmp_path, min_log_likelihood=strongest)


@pytest.mark.reference
@pytest.mark.parametrize(("lang", "words"), [("en", ["interest", "white", "rain"]), ("de", ["Entscheidung"])])
def test_the_built_in_dictionaries_pass_the_schemas(validators, tmp_path, lang, words):
    validate(validators, lang, tmp_path, headwords=words)


@pytest.mark.reference
def test_a_published_wordnet_is_extended(validators, shared, tmp_path):
    base = shared / "data" / "wordnets" / "lmf" / "mini-lmf-1.0.xml"
    corpus = tmp_path / "a.conllu"
    corpus.write_text(conllu(transitive("illustrate", "example"), transitive("give", "information")))
    lexgraph.build(corpus, tmp_path / "en.lexicon", lang="en", wordnet=base)
    validate(validators, tmp_path / "en.lexicon", tmp_path)
    with in_wn(tmp_path, base, tmp_path / "a.lmf.xml") as wordnet:
        assert [each.id for each in wn.lexicons(lexicon="lexgraph-en")[0].extends().extensions()] == [
            "lexgraph-en"
        ]
        linked = [sense for sense in wordnet.senses("information") if sense.get_related("other")]
        assert [sense.synset().lexicon().id for sense in linked] == ["test-en"]


def sdcv(folder, *words):
    command = [
        "sdcv",
        "-n",
        "-e",
        "-x",
        "-j",
        "--utf8-input",
        "--utf8-output",
        "-2",
        folder,
        "--",
        *words,
    ]
    found = subprocess.run(command, capture_output=True, env=os.environ | {"HOME": str(folder)}, check=True)
    return [json.loads(line) for line in found.stdout.split(b"\n") if line.startswith(b"[")]


@pytest.mark.system
def test_sdcv_finds_words_and_phrases(tmp_path):
    publish.export(Snapshot(edited(tmp_path / "en.lexicon")), tmp_path / "out" / "en.ifo")
    for (found,) in sdcv(tmp_path / "out", "decision", "make a decision"):
        assert found["word"] == "decision"
        assert "to do it: make | take a decision (on)" in found["definition"]
        assert SENTENCE in found["definition"]


@pytest.mark.system
def test_sdcv_finds_odd_words(tmp_path):
    publish.export(Snapshot(awkward(tmp_path / "en.lexicon")), tmp_path / "out" / "en.ifo")
    # sdcv takes ? and \ for pattern characters, and an argument cannot hold NUL.
    words = [word for word in WORDS if word != LONG and not set(word) & set("?\\\0")]
    for word, (found,) in zip(words, sdcv(tmp_path / "out", *words), strict=True):
        assert found["word"] == word
        assert not word.isprintable() or f"to do it: make {word}" in found["definition"]
