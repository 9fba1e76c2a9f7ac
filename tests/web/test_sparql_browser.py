"""The SPARQL page in headless Chromium."""

import csv
import json
from urllib.parse import urlencode

import pytest
from rdflib.query import Result

from tests.publish import tiny
from tests.web.running import serving

pytestmark = pytest.mark.system

WORDINGS = "SELECT ?c ?label { ?c a frac:Collocation ; rdfs:label ?label }"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sparql")
    english = tiny.make(folder / "en.lexicon", tiny.ENGLISH + tiny.ODD)
    with serving(english, tiny.make(folder / "es.lexicon", tiny.SPANISH, "es")) as server:
        yield server.loaded()


def opened(page, server, query, name="en"):
    page.goto(f"{server.url}/ui/{name}/sparql?{urlencode({'query': query})}")
    page.locator("#results td").first.wait_for()


def run(page, query):
    page.get_by_label("Query", exact=True).fill(query)
    page.keyboard.press("Control+Enter")


def test_the_page_of_a_lexicon_asks_that_one_and_its_iris_are_links(page, server, expect):
    opened(page, server, WORDINGS, "es")
    expect(page.locator("#results td")).to_have_text([":vo.tomar.decisión", "tomar una decisión"])
    page.get_by_role("link", name=":vo.tomar.decisión").click()
    expect(page.locator("h1")).to_have_text("tomar una decisión")
    page.go_back()
    page.get_by_label("ask all lexicons").check()
    page.get_by_role("button", name="Run").click()
    expect(page.locator("#results")).to_contain_text("make a decision")
    run(page, "SELECT ?lf ?script { VALUES (?lf ?script) { (lg:Magn <javascript:alert(1)>) } }")
    expect(page.locator("#results a")).to_have_text(["lg:Magn"])
    page.locator("#results a").click()
    expect(page.locator(":target")).to_contain_text("A high degree")


def test_a_download_is_the_answer_on_the_screen(page, server):
    opened(page, server, "SELECT ?word (-1 AS ?n) { [] ontolex:writtenRep ?word } ORDER BY RAND()")
    shown = page.locator("#results td:first-child").all_text_contents()

    def saved(label):
        with page.expect_download() as download:
            page.get_by_role("link", name=label, exact=True).click()
        return download.value.path()

    assert [
        row["word"]["value"] for row in json.loads(saved("JSON").read_bytes())["results"]["bindings"]
    ] == shown
    with saved("CSV").open(encoding="utf-8", newline="") as stream:
        assert list(csv.reader(stream))[1:] == [[word.replace("=SUM", "'=SUM"), "-1"] for word in shown]
    with saved("TSV").open("rb") as stream:
        assert [str(row.word) for row in Result.parse(stream, format="tsv")] == shown


def test_going_back_never_puts_a_query_above_another_one_s_answer(page, server, expect):
    editor, cells, shuffled = (
        page.get_by_label("Query", exact=True),
        page.locator("#results td"),
        f"{WORDINGS} ORDER BY RAND()",
    )
    opened(page, server, shuffled)
    shown = cells.all_text_contents()
    run(page, "SELECT (7 AS ?n) {}")
    expect(cells).to_have_text(["7"])
    page.go_back()
    expect(editor).to_have_value(shuffled)
    expect(cells).to_have_text(shown)
    editor.fill("ASK { not run yet")
    page.get_by_role("link", name="A–Z").click()
    page.go_back()
    expect(editor).to_have_value("ASK { not run yet")
    expect(cells).to_have_count(0)


def test_an_error_points_to_a_numbered_line(page, server, expect):
    page.goto(f"{server.url}/ui/en/sparql")
    run(page, "# verbs\nSELECT ?vreb { ?verb ?p ?o }\nGROUP BY ?verb")
    expect(page.locator("#outcome")).to_contain_text("line 2, column 8: ?vreb")
    expect(page.locator("#numbers > *")).to_have_text(["1", "2", "3"])
    expect(page.locator("#numbers b")).to_have_text("2")
