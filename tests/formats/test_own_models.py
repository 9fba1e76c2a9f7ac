"""A label that a user's model gives, from outside the inventory, reaches every reader of the lexicon."""

import json
import shutil
from html import unescape
from urllib.parse import urljoin

import openpyxl
import polars as pl
import pyshacl
import pytest
import rdflib
from lxml import etree
from starlette.testclient import TestClient

import lexgraph
from lexgraph.publish.rdf import vocabulary
from lexgraph.web.app import create_app
from tests.formats.make import labelled
from tests.publish.test_dictionaries_elsewhere import validate, validators  # noqa: F401
from tests.sentences import conllu, transitive
from tests.web.test_workbench import Page

# ruff: noqa: F811

LABEL = "Hide/cover <up> & é."
HIDE = "vo.hide.truth"


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("own label")
    table = labelled().with_columns(pl.col("lf").replace("Conceal", LABEL))
    lexgraph.train(table, folder / "my.model", lang="en", builtin=False)
    (folder / "a.conllu").write_text(conllu(transitive("hide", "truth"), transitive("take", "walk")))
    return lexgraph.build(folder / "a.conllu", folder / "my.lexicon", lang="en", model=folder / "my.model")


@pytest.fixture
def lexicon(built, tmp_path):
    return lexgraph.open(shutil.copytree(built.path, tmp_path / "my.lexicon"))


def test_sketch_and_graph(built, cli):
    assert LABEL in cli("sketch", built.path, "truth")
    found = json.loads(cli("sketch", built.path, "truth", "--lf", LABEL.upper(), "--format", "json"))
    assert (HIDE, LABEL) in [(row["id"], row["lf"]) for row in found]
    assert {row["lf"] for row in found} == {LABEL}
    graph = built.to_networkx("truth", relations=[LABEL])
    assert {lf for *_, lf in graph.edges(data="lf") if lf} == {LABEL}


def test_rdf(lexicon, tmp_path):
    graph = lexicon.to_rdflib()
    conforms, _, report = pyshacl.validate(graph, shacl_graph=rdflib.Graph().parse(vocabulary.SHAPES))
    assert conforms, report
    for name in ("a.ttl", "a.jsonld", "a.rdf"):
        lexicon.export(tmp_path / name)
        assert set(rdflib.Graph().parse(tmp_path / name)) == set(graph)
    query = f"SELECT ?name {{ ?r prov:wasDerivedFrom :{HIDE} ; vartrans:category/skos:notation ?name }}"
    assert list(lexicon.query(query)) == [{"name": LABEL}]
    lexicon.decide(HIDE, lf="Oper1")
    assert list(lexicon.query(query)) == [{"name": "Oper1"}]


@pytest.mark.parametrize(
    ("name", "path"),
    [
        ("a.tei.xml", "//*[local-name()='gram'][@type='mwe']/@value"),
        ("a.dmlex.xml", "//*[local-name()='relation']/@type"),
        ("a.lift", "//relation/@type"),
        ("a.lmf.xml", "//SenseRelation/@*[local-name()='type']"),
    ],
)
def test_xml_dictionaries(built, tmp_path, name, path):
    built.export(tmp_path / name)
    assert {LABEL, "Oper1"} <= set(etree.parse(tmp_path / name).xpath(path))
    assert "ontology#Hide" not in (tmp_path / name).read_text(encoding="utf-8")


def test_other_dictionaries(built, tmp_path):
    for name in ("a.dmlex.json", "a.ifo", "a.tsv", "a.xlsx"):
        built.export(tmp_path / name)
    assert LABEL in {
        each["type"] for each in json.loads((tmp_path / "a.dmlex.json").read_bytes())["relations"]
    }
    assert f"<abr>{LABEL}</abr>" in unescape((tmp_path / "a.dict").read_text(encoding="utf-8"))
    assert pl.read_csv(tmp_path / "a.tsv", separator="\t").filter(id=HIDE)["lf"].item() == LABEL
    assert LABEL in [row[0] for row in openpyxl.load_workbook(tmp_path / "a.xlsx")["Functions"].values]


@pytest.mark.reference
def test_dictionaries_pass_their_schemas(built, validators, tmp_path):
    validate(validators, built.path, tmp_path)


def test_the_site(built, tmp_path):
    built.export(tmp_path / "site", format="html")
    entry = Page((tmp_path / "site/pages/word-truth.html").read_text(encoding="utf-8"))
    assert LABEL in entry.text and "Free combination" not in entry.text
    link = next(link for link in entry.links if link.startswith("label"))
    assert HIDE in Page((tmp_path / "site/pages" / link).read_text(encoding="utf-8")).pairs


def test_the_workbench(lexicon):
    app = create_app(lexicon.path, edit=True, editor="ana")
    client = TestClient(app, base_url="http://localhost/ui/my/")
    for path in (
        "",
        "meaning",
        "word/truth",
        "word/hide?by=meaning",
        f"pair/{HIDE}",
        "review",
        "search?q=hide/",
    ):
        response = client.get(path)
        page = Page(response.text)
        assert response.status_code == 200 and LABEL in page.text, path
        assert "Free combination" not in page.text and "<up>" not in response.text
    listed = [client.get(urljoin("http://localhost/", link)) for link in page.links if "lf=" in link]
    assert listed and all(HIDE in Page(each.text).pairs for each in listed)
    assert LABEL in [option["lf"] for option in client.get("labels.json").json()["verb_object"]]


def test_an_accepted_label_outlives_its_model(lexicon, built):
    lexicon.decide(HIDE, status="accepted")
    lexgraph.build(built.path.with_name("a.conllu"), lexicon.path, lang="en", reset=True)
    assert lexicon.collocations(lf=LABEL)["id"].to_list() == [HIDE]


def test_the_command_trains_on_a_cupt_file(cli, corpus, tmp_path):
    path = corpus(transitive("make", "decision"), transitive("take", "walk"), transitive("take", "apple"))
    cli("annotate", path, "--lang", "en", "-o", tmp_path / "a.cupt")
    cli("train", tmp_path / "a.cupt", "--lang", "en", "-o", tmp_path / "a.model")
    assert "2 light verb constructions among 3" in cli.err
    cli("annotate", path, "--lang", "en", "--model", tmp_path / "a.model", "-o", tmp_path / "b.cupt")
    assert "Marked 2 LVC.full" in cli.err
