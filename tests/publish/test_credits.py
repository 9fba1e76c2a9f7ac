"""A Spanish lexicon holds the work of three others, and its wordnet export has to stand alone."""

import html
import subprocess
import sys
import tomllib
from pathlib import Path

import polars as pl
import pytest
from starlette.testclient import TestClient

import lexgraph
from lexgraph import publish, wordnet
from lexgraph.lexicon import credits
from lexgraph.lexicon.snapshot import Snapshot
from lexgraph.web.app import create_app
from tests.publish.dictionary_cases import ENDINGS, awkward, edited, in_wn
from tests.publish.test_selection import text_of

ROOT = Path(__file__).parents[2]
DEMANDED = [
    "Multilingual Central Repository",
    "https://creativecommons.org/licenses/by/3.0/",
    "WordNet 3.0 Copyright 2006 by Princeton University. All rights reserved.",
    "PRINCETON UNIVERSITY MAKES NO REPRESENTATIONS OR WARRANTIES",
    "LICENSEE agrees to preserve same.",
    "Collaborative Interlingual Index",
    "https://creativecommons.org/licenses/by/4.0/",
]


@pytest.fixture(scope="module")
def lexicon(tmp_path_factory):
    folder = tmp_path_factory.mktemp("credits") / "es.lexicon"
    return lexgraph.build(ROOT / "tests" / "cases" / "grammar-es.conllu", folder, lang="es", min_freq=1)


def missing(text, demanded=DEMANDED):
    return [phrase for phrase in demanded if phrase not in html.unescape(text)]


@pytest.mark.parametrize("ending", [*ENDINGS, "ttl", "nt", "jsonld", "rdf", "html"])
def test_every_export_has_every_licence(lexicon, tmp_path, ending):
    lexicon.export(
        tmp_path / f"a.{ending}", licence="The lexicon's terms", corpus_licence="The corpus's terms"
    )
    text = text_of(tmp_path / ("a.tsv.licence.txt" if ending == "tsv" else f"a.{ending}"))
    assert missing(text, [*DEMANDED, "The lexicon's terms", "The corpus's terms"]) == []


def test_so_have_the_graph_files_and_the_server(lexicon, tmp_path):
    for name in ("a.graphml", "a.gexf"):
        lexicon.graph.write(tmp_path / name)
        assert missing(text_of(tmp_path / name)) == []
    assert missing(TestClient(create_app(lexicon.path), base_url="http://localhost").get("/").text) == []


def test_another_princeton_wordnet_gets_its_own_notice():
    notice = credits.sentences({"credit": "WordNet 3.1 Copyright 2011 by Princeton University"})[-1]
    assert "WordNet 3.1 Copyright 2011 by Princeton University. All rights" in notice and "3.0" not in notice


def test_the_package_declares_the_licences_of_its_data():
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["license"]
    for lang in wordnet.builtin.folders():
        for source in credits.sources(wordnet.load(lang=lang).describe()):
            name = source.licence.removesuffix(" licence").replace(" ", "-").lower()
            assert name in [part.removeprefix("licenseref-") for part in declared.lower().split(" and ")]


@pytest.mark.parametrize("make", [None, edited, awkward])
def test_the_base_of_a_wn_lmf_export_passes_wn_s_validator(lexicon, tmp_path, make):
    publish.export(Snapshot(make(tmp_path / "en.lexicon") if make else lexicon), tmp_path / "a.lmf.xml")
    command = [sys.executable, "-m", "wn", "--dir", tmp_path, "validate", tmp_path / "a-base.lmf.xml"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 0 and "passed" in done.stdout, done.stdout


def test_its_hypernyms_step_over_concepts_without_a_word(lexicon, tmp_path):
    lexicon.export(tmp_path / "a.lmf.xml")
    spanish = wordnet.load(lang="es")
    with in_wn(tmp_path, tmp_path / "a-base.lmf.xml") as base:
        linked = [synset for synset in base.synsets() if synset.ili]
        assert len(linked) > 3
        for synset in linked:
            above = spanish.concepts([synset.ili]).filter(pl.col("lemmas").list.len() > 0)
            assert {each.ili for each in synset.closure("hypernym")} | {synset.ili} == set(above["ili"])


@pytest.mark.parametrize(
    ("ending", "marked"),
    [
        ("ttl", r'skos:definition "{}"@en'),
        ("tei.xml", '<def xml:lang="en">{}</def>'),
        ("lift", '<definition><form lang="en"><text>{}</text>'),
        ("lmf.xml", '<Definition language="en">{}</Definition>'),
    ],
)
def test_a_borrowed_definition_is_marked_as_english(lexicon, tmp_path, ending, marked):
    lexicon.export(tmp_path / f"a.{ending}")
    text = "".join(map(text_of, tmp_path.iterdir()))
    definitions = Snapshot(lexicon.path).concepts()["definition"]
    written = [each for each in definitions if f">{each}<" in text or f'definition "{each}"' in text]
    assert written
    assert all(marked.format(each) in text for each in written)


def test_a_taxonomy_is_credited_beside_the_wordnet_that_it_adds_to(tmp_path):
    taxonomy = tmp_path / "oficios.tsv"
    taxonomy.write_text("word\thypernym\tdefinition\ndecisión\tacto\tlo resuelto\n", encoding="utf-8")
    corpus = ROOT / "tests" / "cases" / "grammar-es.conllu"
    lexicon = lexgraph.build(corpus, tmp_path / "es.lexicon", lang="es", min_freq=1, wordnet=taxonomy)
    lexicon.export(tmp_path / "a.ttl")
    assert missing(text_of(tmp_path / "a.ttl"), [*DEMANDED, "oficios", "dct:source :general"]) == []
    assert lexgraph.graph.Graph(lexicon.path).wordnet.synsets("perro")
    taxonomy.unlink()
    stored = lexgraph.graph.Graph(lexicon.path).wordnet
    assert stored.synsets("decisión")[0].definition == "lo resuelto"
