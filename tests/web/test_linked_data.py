"""Every IRI that lexgraph mints, opened as a browser opens it."""

import pytest
import rdflib
from lxml import html
from starlette.testclient import TestClient

from lexgraph import publish
from lexgraph.lexicon.snapshot import Snapshot
from lexgraph.publish.rdf import vocabulary
from lexgraph.publish.rdf.namespaces import PREFIXES
from lexgraph.web.app import create_app
from tests.publish import tiny

BROWSER = {"Accept": "text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8"}
ROWS = [
    *tiny.ENGLISH[:2],
    *tiny.ENGLISH[7:9],
    *tiny.ODD[2:5],
    ("verb_object", "work", "make", "", "make work", 9, "My label", None),
    ("subject_verb", "ябълка", "work", "", "it works", 2, None, None),
]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tiny.make(tmp_path_factory.mktemp("linked") / "my.lexicon", ROWS)


@pytest.fixture(scope="module")
def browser(folder):
    with TestClient(create_app(folder), base_url="http://localhost", headers=BROWSER) as client:
        while client.get("/lexicon/my/corpus").status_code == 503:
            pass
        yield client


def read(browser, path):
    response = browser.get(path)
    assert (response.status_code, response.headers["content-type"]) == (200, "text/html; charset=utf-8"), path
    assert "default-src 'none'" in response.headers["content-security-policy"]
    page = html.fromstring(response.text)
    assert not response.url.fragment or page.xpath("//*[@id=$id]", id=response.url.fragment)
    return page


def minted(graph, namespace):
    terms = {term for triple in graph for term in triple if isinstance(term, rdflib.URIRef)}
    return {term.removeprefix(namespace) for term in terms if term.startswith(namespace)} - {""}


def test_every_iri_of_a_lexicon_opens_a_page(browser, folder):
    ids = minted(publish.to_rdflib(Snapshot(folder)), tiny.BASE)
    assert {"out__of-prep", "make-v.frame.n-a.arg-a.decision", "concept.i76043", "lf-my__label"} < ids
    for id in ids:
        assert read(browser, f"/lexicon/en/{id}").findtext(".//h1"), id


def test_every_term_of_the_vocabulary_has_its_place_on_one_page(browser):
    terms = minted(rdflib.Graph().parse(data=vocabulary.turtle()), PREFIXES["lg"])
    page = read(browser, "/ontology")
    assert terms <= set(page.xpath("//@id")) and len(terms) > 80
    assert "A high degree" in page.get_element_by_id("Magn").text_content()


@pytest.mark.parametrize(
    ("id", "heading", "links"),
    [
        ("concept.i76043", "emotion", {"feeling": "concept.i35579", "love": "concept.i76400"}),
        ("concept.i36266", "decision, conclusion", {"decision": "decision-n.i36266"}),
        ("make-v.frame.n-a", "n a", {"make": "make-v", "60": "make-v.frame.n-a.freq"}),
        ("out__of-prep", "out of", {"make (n a p:out_of.Dat)": "make-v.frame.n-a-p.out_5f_of_2e_dat.arg-p"}),
    ],
)
def test_a_page_names_what_it_links_to(browser, id, heading, links):
    page = read(browser, f"/lexicon/my/{id}")
    found = {(link.text, link.get("href")) for link in page.iter("a")}
    assert page.findtext(".//h1") == heading
    assert {(text, f"/lexicon/my/{target}") for text, target in links.items()} <= found


def test_a_word_opens_at_its_part_of_speech_and_a_collocation_at_its_row(browser):
    assert browser.get("/lexicon/my/work-v").url.fragment == "VERB"
    for id in ("sv.work.ябълка", "sv.work.ябълка.att1"):
        assert read(browser, f"/lexicon/my/{id}").findtext(".//h1") == "it works"


def test_a_browser_is_told_of_a_missing_resource_and_can_have_the_data(browser):
    response = browser.get("/lexicon/my/zebra-n")
    assert response.status_code == 404 and "<h1>" in response.text
    assert browser.get("/ontology?format=turtle").content == vocabulary.turtle()


def test_several_lexicons_are_served_under_a_base_that_ends_in_a_hash(folder, tmp_path):
    spanish = tiny.make(tmp_path / "es.lexicon", tiny.SPANISH, "es")
    app = create_app([folder, spanish], base_iri="https://dict.example#")
    assert TestClient(app, base_url="http://localhost").get("/ui/es/").status_code == 200
