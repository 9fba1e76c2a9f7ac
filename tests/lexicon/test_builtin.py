"""The built-in dictionary as a lexicon. Most tests put a few lines of their own in its place."""

import json
import re
import subprocess
import sys

import lxml.etree
import pyshacl
import pytest
import rdflib
from starlette.testclient import TestClient

import lexgraph
from lexgraph import LexgraphError
from lexgraph.languages import dictionary
from lexgraph.lexicon import builtin
from lexgraph.publish.rdf import vocabulary
from lexgraph.web.app import create_app
from tests.publish.test_selection import text_of
from tests.sentences import transitive

LINES = {
    "en": """\
rain|NOUN|falling water|i98034|adjective_noun||Magn||_ rain|torrential, heavy; steady
||||verb_object||Real2||_ rain|forecast
||||preposition_noun||Locin||_ the rain|in
||||noun_compound|collocate|term||rain _|forest
||||coordination||idiom||rain or _|shine
||a great many||adjective_noun||AntiBon||a _ rain|heavy
white|ADJ|of the colour of snow|i2129|adjective_prep_noun|collocate|Magn|as|as white as a _|sheet
snow|NOUN|frozen water|i98072|adjective_noun||Magn||_ snow|deep, heavy
interest|NOUN|money paid on a loan|i106756|noun_compound|collocate|term||interest _|rate
||||adjective_noun||Magn||_ interest|high
||curiosity|i66414|adjective_noun||Magn||_ interest|keen
""",
    "es": """\
lluvia|NOUN|agua que cae|i98034|adjective_noun||Magn||lluvia _|intenso/intensa, torrencial
interés|NOUN|curiosidad|i66414|adjective_noun||Magn||_ interés|vivo
||rédito|i106756|adjective_noun||Magn||interés _|elevado
""",
}
FIGURES = (
    r"0×|not in the corpus|% sure|logDice \d|frequency \d|added by an editor|\bNone\b|times? in the corpus"
)


@pytest.fixture
def small(tmp_path, monkeypatch):
    columns = dictionary.read_tsv(dictionary.files("en")[0]).columns

    def write(lang, lines):
        text = "\t".join(columns) + "\n" + lines.replace("|", "\t")
        (tmp_path / f"{lang}.tsv").write_text(text, encoding="utf-8")

    def stored_from_lines(lang, stored=builtin.stored):
        """Only the lexicon sees them, since the classifier and the checker keep what they have once read."""
        path = tmp_path / f"{lang}.tsv"
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(dictionary, "files", lambda lang: [path])
            patch.setattr(dictionary, "rows", lambda lang: dictionary.parse(dictionary.read_tsv(path)))
            return stored(lang)

    for lang, lines in LINES.items():
        write(lang, lines)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(builtin, "stored", stored_from_lines)
    return write


@pytest.mark.long
def test_first_uses_at_once_share_one_lexicon(tmp_path, monkeypatch):
    monkeypatch.setenv("LEXGRAPH_CACHE", str(tmp_path / "cache"))
    command = [sys.executable, "-m", "lexgraph", "sketch", "es", "decisión", "--format", "tsv"]
    runs = [
        subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        for _ in range(3)
    ]
    [(out, err)] = {run.communicate() for run in runs}
    assert b"tomar" in out and b"model-written" in err and b"MIT" in err
    assert len(list(tmp_path.glob("cache/dictionaries/*/*/builds/*/collocations.parquet"))) == 1


def test_the_sketch_keeps_the_dictionarys_order(small, cli):
    text = " ".join(cli("sketch", "en", "rains").split())
    assert text == (
        "rain noun, model-written 1. falling water adjective + rain intense (Magn) torrential, heavy | steady rain"
        " verb + rain to respond as it asks (Real2) forecast rain prepositions in or at it (Locin) in the rain"
        " terms rain forest idioms rain or shine 2. a great many adjective + rain bad (AntiBon) a heavy rain"
    )
    rows = lexgraph.open("en").sketch("rain").filter(id="an.heavy.rain")
    assert rows.select("group_name", "lf", "freq").rows() == [
        ("falling water", "Magn", None),
        ("a great many", "AntiBon", None),
    ]
    assert lexgraph.open("en").collocations("rain", lf="Magn")["collocate"].to_list() == [
        "torrential",
        "heavy",
        "steady",
    ]
    assert "heavy rain | snow" in cli("sketch", "en", "heavy") and "preposition" in cli("sketch", "en", "in")


def test_changed_data_and_a_cleaned_cache_make_it_anew(small):
    first = lexgraph.open("en")
    next(first.path.glob("builds/*/words.parquet")).unlink()
    assert "snow" in lexgraph.open("en").words()["lemma"]
    small("en", LINES["en"].replace("deep", "thick"))
    assert "thick snow" in lexgraph.open("en").collocations("snow")["wording"]
    assert "deep snow" in first.collocations("snow")["wording"]


def test_a_path_that_exists_wins(small, corpus, cli):
    lexgraph.build(corpus(transitive("make", "decision")), "en", lang="en")
    assert "frequency 1" in cli("sketch", "en", "decision") and "model-written" not in cli.err
    assert "built-in dictionaries are" in cli("sketch", "xx", "rain", fails=True)


def test_it_takes_no_decisions(small, cli):
    english = lexgraph.open("en")
    for change in (
        lambda: english.decide("an.heavy.rain", status="rejected"),
        lambda: english.add("rain", "soft", relation="adjective_noun"),
        lambda: english.export_sheet("sheet.csv"),
        lambda: english.import_sheet("en.tsv"),
        lambda: create_app("en", edit=True),
        english.undo,
    ):
        with pytest.raises(LexgraphError, match="read-only"):
            change()
    assert english.history().is_empty()
    assert "no corpus" in cli("concordance", "en", "heavy", "rain", fails=True)
    assert "no corpus" in cli("review", "gaps", "en", fails=True)


def test_pages_show_groups_and_no_figures(small, corpus):
    own = lexgraph.build(corpus(transitive("make", "decision")), "my.lexicon", lang="en")
    client = TestClient(create_app(["en", own], edit=True), base_url="http://localhost/ui/en/")
    entries = [f"word/rain?by={by}" for by in ("sense", "meaning", "relation")]
    for path in (
        "",
        "word/in",
        *entries,
        "meaning?lf=Magn",
        "pair/nc.rain.forest",
        "compare?first=rain&second=snow",
        "compare?first=rain",
        "search?q=heavy+rains",
    ):
        text = client.get(path).raise_for_status().text
        assert "model-written" in text and "MIT" in text and not re.search(FIGURES, text), path
    text = re.sub("<[^>]+>", "", client.get("word/rain").text)
    assert (
        text.index("1. falling water")
        < text.index("torrential, heavy | steady rain")
        < text.index("2. a great")
    )
    assert client.get("graph.json?word=rain").json()["edges"]
    assert client.post("decide", json={"id": "an.heavy.rain", "changes": {"note": "x"}}).status_code == 403
    assert client.get("../my/review").status_code == 200


@pytest.mark.parametrize(
    "name",
    [
        "a.tei.xml",
        "a.dmlex.xml",
        "a.dmlex.json",
        "a.lift",
        "a.lmf.xml",
        "a.ifo",
        "a.tsv",
        "a.xlsx",
        "a.html",
        "a.ttl",
        "a.jsonld",
    ],
)
def test_every_export_says_what_it_is(small, tmp_path, name):
    (folder := tmp_path / "out").mkdir()
    lexgraph.open("en").export(folder / name)
    text = " ".join(text_of(path) for path in folder.rglob("*") if path.is_file() and path.suffix != ".js")
    text = re.sub("</?(b|kref|a)( [^>]*)?>", "", text)
    assert all(
        words in text for words in ("model-written", "MIT licence", "as white as a sheet", "in the rain")
    )
    assert re.search(r"\bidiom", text, re.IGNORECASE) and not re.search(FIGURES, text)
    assert "falling water" in text
    if name.endswith("xml"):
        ids = lxml.etree.parse(folder / name).xpath("//@id | //@xml:id")
        assert len(ids) == len(set(ids))


def test_its_rdf_has_the_shapes_and_no_counts(small, cli):
    graph = lexgraph.open("en").to_rdflib()
    conforms, _, report = pyshacl.validate(graph, shacl_graph=rdflib.Graph().parse(vocabulary.SHAPES))
    assert conforms, report
    assert not [verb for verb in graph.predicates() if re.search("frequency|observedIn|Score|logDice", verb)]
    groups = (
        lexgraph.open("en")
        .query("SELECT ?name { :an.heavy.rain lg:senseGroup/rdfs:label ?name }")
        .columns["name"]
    )
    assert sorted(groups) == ["a great many", "falling water"]
    assert lexgraph.open("en").query("ASK { :nc.rain.forest a lg:Term }")
    assert "torrential rain" in cli("query", "en", "intensify")


def test_translation_keeps_to_the_sense_group(small, cli):
    def translated(phrase):
        return [
            row["translation"] for row in json.loads(cli("translate", "en", "es", phrase, "--format", "json"))
        ]

    assert translated("high interest") == ["interés elevado"]
    assert translated("keen interest") == ["vivo interés"]
    small("es", LINES["es"].replace("_ interés|vivo", "_ interés|gran").replace("|elevado", "|gran"))
    assert translated("high interest") == translated("keen interest") == ["gran interés"]
    assert translated("torrential rain")[0] == "lluvia torrencial"


def test_a_pairs_kind_is_in_the_graphs_tables_and_in_a_comparison(small, cli):
    english = lexgraph.open("en")
    assert english.graph.neighbours("forest", "free")["collocation_kind"].to_list() == ["term"]
    assert english.compare("rain", "snow").filter(other="shine")["first_kind"].to_list() == ["idiom"]
    assert re.search(r"interest rate +term +interest rate", cli("translate", "en", "en", "interest rate"))


def test_a_misspelling_is_mended_without_frequencies(small, cli):
    small("en", LINES["en"] + "ruin|NOUN|remains||adjective_noun||Magn||_ ruin|utter\n")
    assert "Did you mean rain or ruin" in cli("sketch", "en", "rein", fails=True)


def test_words_are_compared_without_figures(small, cli, tmp_path):
    table = lexgraph.open("en").compare("rain", "snow").filter(relation="adjective_noun")
    assert dict(table.select("other", "prefers").rows()) == {
        "torrential": "first",
        "heavy": "both",
        "steady": "first",
        "deep": "second",
    }
    assert not re.search(r"\d", cli("compare", "en", "rain", "snow"))
    assert lexgraph.open("en").similar("rain")["word"].to_list() == ["snow"]
    cli("graph", "en", "rain", "-o", "rain.graphml")
    assert "model-written" in text_of(tmp_path / "rain.graphml")
