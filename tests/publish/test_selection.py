"""Only what was chosen leaves a lexicon, by whatever way."""

import re
import shutil
import zipfile

import polars as pl
import pytest
from starlette.testclient import TestClient

import lexgraph
from lexgraph import publish
from lexgraph.graph import Graph
from lexgraph.lexicon import compare, lookup
from lexgraph.lexicon.selection import Selection
from lexgraph.lexicon.snapshot import Snapshot
from lexgraph.publish.sparql import examples
from lexgraph.web.app import create_app
from tests.publish import tiny
from tests.publish.dictionary_cases import ENDINGS, stored
from tests.sentences import conllu

PAIRS = [("make", "decision"), ("make", "choice"), ("take", "choice"), ("make", "plan"), ("take", "plan")]
NAMED = re.compile("decision", re.IGNORECASE)
"""No other collocation has this word, so every trace of it comes from *make a decision*."""
EXPORTS = [*ENDINGS, "ttl", "nt", "jsonld", "rdf", "html"]


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("selection")
    sentences = (
        f"We//PRON/2/nsubj {v}//VERB/0/root a//DET/4/det {n}//NOUN/2/obj .//PUNCT/2/punct" for v, n in PAIRS
    )
    (folder / "corpus.conllu").write_text(conllu(*sentences), encoding="utf-8")
    path = lexgraph.build(folder / "corpus.conllu", folder / "my.lexicon", lang="en", min_freq=1).path
    reason = pl.lit("like make + decision, make + promise; shared concepts: make, decision")
    return stored(
        path,
        collocations=lambda table: table.with_columns(
            lf=pl.lit("Oper1"), confidence=0.9, reason=reason, base_sense=None, collocate_sense=None
        ),
    )


@pytest.fixture
def lexicon(built, tmp_path):
    return lexgraph.open(shutil.copytree(built, tmp_path / "my.lexicon"))


def text_of(path):
    if path.suffix != ".xlsx":
        return path.read_bytes().decode(errors="replace")
    with zipfile.ZipFile(path) as book:
        return "".join(book.read(name).decode() for name in book.namelist())


def without_definitions(text):
    """The vocabulary has *make a decision* as its own example of Oper1."""
    return text.replace("make a decision, have a cold", "")


def exported(lexicon, folder, settings):
    for ending in EXPORTS:
        lexicon.export(folder / f"a.{ending}", **settings)
    return {path.name: text_of(path) for path in folder.rglob("*") if path.is_file()}


def served(lexicon, settings):
    paths = ["", "words?letter=d", "words?letter=m", "meaning", "meaning?lf=Oper1", "complete.json?q=de"]
    paths += [
        "word/make",
        "word/make?by=meaning",
        "word/choice?by=relation",
        "pair/vo.make.choice",
        "search?q=make+a",
    ]
    paths += ["compare?first=make&second=take", "compare?first=choice", "graph.json?word=make"]
    everything = "SELECT ?s ?p ?o { ?s ?p ?o FILTER(!STRSTARTS(STR(?s), STR(lg:))) }"
    with TestClient(create_app(lexicon.path, **settings), base_url="http://localhost") as client:
        while client.get("/sparql", params={"query": "ASK {}"}).status_code == 503:
            pass
        responses = {path: client.get(f"/ui/my/{path}") for path in paths}
        responses["sparql"] = client.get("/sparql", params={"query": everything})
        responses |= {id: client.get(f"/lexicon/my/{id}") for id in ("make-v", "make-v.frame.n-a.arg-a")}
    assert {response.status_code for response in responses.values()} == {200}
    return {name: response.text for name, response in responses.items()}


def asked(lexicon, settings):
    snapshot = lexicon.snapshot().select(Selection(**settings))
    graph = Graph(snapshot)
    tables = {
        "collocations": lookup.collocations(snapshot),
        "sketch": lookup.sketch(snapshot, "make"),
        "frames": lookup.frames(snapshot),
        "compare": compare.compare(snapshot, "make", "take"),
        "similar": compare.similar(snapshot, "choice"),
        "neighbours": graph.neighbours("make", "verb_object"),
        "inferred": graph.infer_collocates(["decision", "verdict"]).filter(
            (pl.col("base") == "verdict") | (pl.col("collocate") == "make")
        ),
    }
    answers = {name: table.write_json() for name, table in tables.items()}
    queries = examples.by_name()
    return answers | {
        name: lexicon.query(queries[name], **settings).json() for name in ("frames", "as-links")
    }


def traces(lexicon, folder, **settings):
    texts = exported(lexicon, folder, settings) | served(lexicon, settings) | asked(lexicon, settings)
    return {name for name, text in texts.items() if NAMED.search(without_definitions(text))}


def test_a_rejected_pair_is_in_no_export_page_or_answer(lexicon, tmp_path, cli):
    before = traces(lexicon, tmp_path / "out")
    assert {f"a.{ending}" for ending in EXPORTS if ending != "ifo"} | {"a.dict", "word-make.html"} <= before
    assert {
        "word/make",
        "word/choice?by=relation",
        "words?letter=d",
        "sparql",
        "frames",
        "similar",
        "inferred",
    } <= before
    decision = lexicon.decide("vo.make.decision", status="rejected")
    assert traces(lexicon, tmp_path / "out") == set()
    cli("graph", lexicon.path, "-o", tmp_path / "a.graphml", "--relation", "verb_object")
    assert "plan" in (graphml := text_of(tmp_path / "a.graphml")) and not NAMED.search(graphml)
    for style in ("table", "tsv", "json"):
        assert not NAMED.search(cli("sketch", lexicon.path, "make", "--format", style))
    assert set(lexicon.collocations()["reason"]) == {"like make + promise"}
    lexicon.undo(decision.number)
    assert "decision" in lexicon.query(examples.by_name()["frames"]).columns["object"]


def test_nor_is_a_pair_that_is_not_selected(lexicon, tmp_path):
    for verb, noun in PAIRS[1:]:
        lexicon.decide(f"vo.{verb}.{noun}", status="accepted")
    assert traces(lexicon, tmp_path / "out", status="accepted") == set()
    assert "decision" in str(lexicon.frames("make")["fillers"].to_list())


def test_a_running_server_follows_a_rejection_and_its_undoing(lexicon):
    client = TestClient(create_app(lexicon.path), base_url="http://localhost/ui/my/")

    def offered():
        return [each["text"] for each in client.get("complete.json", params={"q": "d"}).json()]

    assert offered() == ["decision"]
    decision = lexicon.decide("vo.make.decision", status="rejected")
    assert offered() == []
    lexicon.undo(decision.number)
    assert offered() == ["decision"]


FILLERS = [
    ("make", "n a", "a", "decision"),
    ("make", "n a", "n", "decision"),
    ("make", "n a", "a", "Noise"),
    ("fall", "n p:in.Acc", "p:in.Acc", "love"),
    ("fall", "n p:out_of", "p:out_of", "love"),
]


@pytest.fixture
def framed(editable):
    frames = [
        ("make", "n a", 60),
        ("make", "x s-dass", 5),
        ("fall", "n p:in.Acc", 20),
        ("fall", "n p:out_of", 2),
    ]
    return stored(
        editable,
        frames=lambda _: pl.DataFrame(frames, ["verb", "frame", "freq"], orient="row"),
        fillers=lambda _: pl.DataFrame(FILLERS, ["verb", "frame", "slot", "noun"], orient="row"),
    )


@pytest.mark.parametrize(
    ("rejected", "fillers"),
    [
        ("vo.make.decision", [1, 2, 3, 4]),
        ("sv.make.decision", [0, 2, 3, 4]),
        ("vo.make.noise", [0, 1, 3, 4]),
        ("vp.fall.love.in", [0, 1, 2, 4]),
        ("vp.fall.love.out__of", [0, 1, 2, 3]),
        ("wi.fall-v.love-n", [0, 1, 2]),
    ],
)
def test_a_rejection_takes_the_noun_out_of_its_own_slot_only(framed, rejected, fillers):
    tiny.decide(framed, rejected, status="rejected")
    found = Snapshot(framed).frames()
    assert found.fillers[:, :4].rows() == [FILLERS[place] for place in fillers]
    assert found.frames.height == 4


@pytest.mark.parametrize(
    ("settings", "frames", "fillers"),
    [
        ({"status": "accepted"}, ["n p:in.Acc"], [3]),
        ({"status": "unreviewed"}, ["n a", "x s-dass", "n p:in.Acc", "n p:out_of"], [0]),
        ({"labelled": True}, ["n a", "n p:in.Acc"], [0, 3]),
        ({"relations": "verb-object"}, ["n a"], [0]),
        ({"min_freq": 50}, ["n a", "n p:in.Acc"], [3]),
        ({"headwords": ["Make"]}, ["n a", "x s-dass"], [0, 1, 2]),
    ],
)
def test_frames_obey_each_filter(framed, settings, frames, fillers):
    tiny.decide(framed, "vp.fall.love.in", status="accepted")
    found = Snapshot(framed).select(Selection(**settings)).frames()
    assert found.frames["frame"].to_list() == frames
    assert found.fillers[:, :4].rows() == [FILLERS[place] for place in fillers]


@pytest.mark.parametrize(
    ("reason", "left"),
    [
        (
            "like make + choice, fall + in love; shared concepts: make",
            "like make + choice; shared concepts: make",
        ),
        ("like fall + in love, make + choice; shared concepts: fall, love", "like make + choice"),
        ("like fall + in love", None),
        ("like fall + love, fall + in love (fr)", "like fall + love, fall + in love (fr)"),
        ("the verb is a kind of change", "the verb is a kind of change"),
    ],
)
def test_a_reason_keeps_what_is_not_withheld(editable, reason, left):
    stored(editable, collocations=lambda table: table.with_columns(reason=pl.lit(reason)))
    tiny.decide(editable, "vp.fall.love.in", status="rejected")
    assert set(Snapshot(editable).collocations("decision")["reason"]) == {left}


def test_the_store_of_a_selection_follows_decisions(editable):
    def labels():
        query = "SELECT ?label { [] a frac:Collocation ; rdfs:label ?label } ORDER BY ?label"
        return publish.query(Snapshot(editable), query, status="accepted").columns["label"]

    tiny.decide(editable, "an.minor.problem", status="accepted")
    assert labels() == ["minor problem"]
    tiny.decide(editable, "vo.make.decision", status="accepted")
    assert labels() == ["make a decision", "minor problem"]


def test_an_export_of_the_labelled_is_updated(cli, editable, tmp_path):
    for _ in range(2):
        cli("export", editable, "-o", tmp_path / "site", "--format", "html", "--labelled")
        found = (tmp_path / "site" / "pages" / "word-minor.html").exists()
        assert found == (Snapshot(editable).revision == 0)
        tiny.decide(editable, "an.minor.problem", status="rejected")


def test_the_pages_have_the_description_and_the_selection(english):
    settings = {"title": "My <words>", "licence": "CC BY 4.0", "publisher": "Ana", "sentences": False}
    for edit in (False, True):
        client = TestClient(create_app(english, edit=edit, **settings), base_url="http://localhost/ui/en/")
        page = client.get("word/decision").text
        assert all(fact in page for fact in ("My &lt;words&gt;", "CC BY 4.0", "Ana"))
        assert ("it is said" in page) == edit


def test_an_endpoint_takes_no_selection(cli):
    with tiny.untouched_listener() as url:
        assert "lexicons only" in cli("query", url, "ASK {}", "--labelled", fails=True)
