import io
import json
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import polars as pl
import pyoxigraph as ox
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rdflib import RDF

from lexgraph import LexgraphError, publish
from lexgraph.lexicon.snapshot import Snapshot
from lexgraph.publish.rdf import vocabulary
from lexgraph.publish.sparql import cache, examples, loading, reach
from lexgraph.publish.sparql.parsing import QueryError
from tests.publish import tiny

OPER1 = """SELECT ?label ?freq ?score ?sense ?light WHERE {
    ?r vartrans:category lg:Oper1 ; prov:wasDerivedFrom ?c .
    ?c rdfs:label ?label ; frac:frequency/rdf:value ?freq ; lexinfo:logLikelihood ?score .
    OPTIONAL { ?c lg:baseSense ?sense } BIND(EXISTS { ?c a lg:LightVerbConstruction } AS ?light)
} ORDER BY DESC(?freq)"""


def ask(folder, query, **settings):
    return publish.query(Snapshot(folder), query, **settings)


def test_rows_have_their_types(english):
    result = ask(english, OPER1)
    assert result.frame.dtypes == [pl.String, pl.Int64, pl.Float64, pl.String, pl.Boolean]
    sense = f"{tiny.BASE}decision-n.i36266"
    assert result[0] == {"label": "make a decision", "freq": 40, "score": 100, "sense": sense, "light": True}
    assert [(row["freq"], row["sense"]) for row in result] == [(40, sense), (9, sense), (7, None)]
    assert ask(english, "SELECT ?a { ?a a lg:Nothing }").frame.schema == {"a": pl.String}
    mixed = "SELECT ?a ?b ?c { VALUES (?a ?b ?c) { (1 1 1) (2.5 'x'^^xsd:integer 100000000000000000000) } }"
    assert ask(english, mixed).frame.rows() == [(1.0, "1", 1), (2.5, "x", 1e20)]


def test_ask_and_construct(english):
    assert ask(english, "ASK { :make-v a ontolex:Word }") and not ask(english, "ASK { :make-n ?p ?o }")
    result = ask(english, "CONSTRUCT WHERE { :make-v rdfs:label ?label }")
    assert result.frame["object"].to_list() == ["make"] and len(result.to_rdflib()) == 1


def test_a_prefixed_name_may_have_many_dots(english):
    query = """SELECT ?n (':a.b.c' AS ?text) { :vo.make.decision.freq rdf:value ?n.
        en:vo.make.decision frac:head <decision-n>.}"""
    assert list(ask(english, query)) == [{"n": 40, "text": ":a.b.c"}]


def test_the_command(cli, english, tmp_path, monkeypatch):
    assert cli("query", english, OPER1).splitlines()[1].split()[3:6] == ["40", "100.00", ":decision-n.i36266"]
    assert cli("query", english, "ASK {}") == "true\n"
    assert ":make-v" in cli("query", english, "DESCRIBE :make-v")
    assert json.loads(cli("query", english, "DESCRIBE :make-v", "--format", "json"))[0]["@id"].endswith(
        "make-v"
    )
    saved = tmp_path / "my query.rq"
    saved.write_bytes(("\ufeff" + OPER1.replace("\n", "\r\n")).encode())
    first = json.loads(cli("query", english, saved, "--format", "json"))["results"]["bindings"][0]
    assert first["label"] == {"type": "literal", "value": "make a decision", "xml:lang": "en"}
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b'SELECT ("=1+1" AS ?x) {}')))
    assert cli("query", english, "-", "--format", "csv") == "x\n'=1+1\n"
    assert "torrential rain" in cli("query", english, "intensify")
    assert "no query, file or example" in cli("query", english, "missing.rq", fails=True)


@pytest.mark.parametrize("name", examples.by_name())
def test_each_example_has_an_answer_and_rdflib_agrees(english, spanish, both, name):
    query = examples.by_name()[name]
    ours, theirs = publish.query([Snapshot(english), Snapshot(spanish)], query), both.query(query)
    assert ours and len(ours) == len(theirs)
    if ours.kind == "select":
        assert [str(row[0]) for row in theirs] == ours.frame[:, 0].cast(pl.String).to_list()


@pytest.fixture(scope="module")
def both(english, spanish):
    return publish.to_rdflib(Snapshot(english)) + publish.to_rdflib(Snapshot(spanish))


def test_answers_through_hypernyms_and_across_languages(cli, english, spanish):
    assert cli("query", english, "begin-emotion", "--format", "tsv").splitlines()[1:] == [
        "fall in love\tIncepOper1"
    ]
    assert cli("query", spanish, 'ASK { ?entry rdfs:label "decisio\u0301n"@es }') == "true\n"
    assert "make a decision  tomar una decisión" in cli("query", english, spanish, "two-languages")


def test_lexicons_of_one_language_stay_apart(english, editable):
    query = "SELECT ?lexicon { ?lexicon a lime:Lexicon } ORDER BY ?lexicon"
    found = publish.query([Snapshot(english), Snapshot(editable)], query).frame["lexicon"]
    assert set(found) == {f"{tiny.BASE}en/lexicon", f"{tiny.BASE}en-2/lexicon"}
    with pytest.raises(LexgraphError, match="twice"):
        publish.query([Snapshot(english)] * 2, query)


@pytest.mark.parametrize(
    "pattern",
    [
        "SERVICE <URL> { ?s ?p ?o }",
        "service silent <URL> { ?s ?p ?o }",
        "SERVICESILENT<URL>{ ?s ?p ?o }",
        "?a ?b 1SERVICE<URL>{ ?s ?p ?o }",
        "SERVICE:x { ?s ?p ?o }",
        ":a.b.c ?p ?o SERVICE :d.e.f { ?s ?p ?o }",
        "SeRvIcE # a comment\n ?where { ?s ?p ?o } VALUES ?where { <URL> }",
        "FILTER EXISTS { { SELECT * { SERVICE <URL> { ?s ?p ?o } } } }",
        "\\u0053ERVICE <URL> { ?s ?p ?o }",
    ],
)
def test_service_is_refused_however_it_is_written(english, pattern):
    with (
        tiny.untouched_listener() as url,
        pytest.raises(QueryError, match=r"SERVICE is not allowed|not SPARQL.*u0053"),
    ):
        ask(english, f"PREFIX : <URL> SELECT * {{ {pattern} }}".replace("URL", url), timeout=20)


def test_nothing_else_fetches_either(english):
    with tiny.untouched_listener() as url:
        assert not ask(english, f"SELECT * FROM <{url}> {{ ?s ?p ?o }}", timeout=20)
        with pytest.raises(QueryError, match="an update"):
            ask(english, f"LOAD <{url}>", timeout=20)


def test_service_is_also_a_word(english):
    query = (
        'SELECT ?service { ?service rdfs:label "service"@en . :service-n ?p ontolex:Word } # SERVICE <x> {}'
    )
    assert list(ask(english, query)) == [{"service": f"{tiny.BASE}service-n"}]


def test_a_worker_gets_no_socket_where_the_system_can_deny_it():
    code = (
        "from lexgraph.publish.sparql.sandbox import *; print(deny_sockets()); import socket; socket.socket()"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert done.stdout.strip() == str("PermissionError" in done.stderr)


@pytest.mark.parametrize(
    ("query", "limits", "message"),
    [
        (tiny.RUNAWAY, {"timeout": 0.3}, "time limit of 0.3 s"),
        (
            "SELECT * { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i } ORDER BY ?i",
            {"memory": 120 << 20},
            "memory limit of 120 MB",
        ),
        ("ASK { FILTER" + "(" * 50_000 + "1" + ")" * 50_000 + "}", {"timeout": 20}, "nested too deeply"),
        ("SELECT ?s {\n ?s foo:bar ?o }", {}, "line 2.*prefix foo: is not declared"),
        ("INSERT DATA { :a :b :c }", {}, "an update"),
        ("# to do\n", {}, "empty"),
        ("SELECT (<urn:f>(1) AS ?x) {}", {}, "not supported"),
    ],
    ids=["time", "memory", "nesting", "prefix", "update", "empty", "function"],
)
def test_a_bad_query_is_explained_and_the_next_one_runs(english, query, limits, message):
    with pytest.raises(QueryError, match=message):
        ask(english, query, **limits)
    assert len(ask(english, OPER1)) == 3


@pytest.mark.parametrize(
    ("query", "message"),
    [
        (
            "# ?a\nSELECT ?vreb (COUNT(*) AS ?n) {\n ?verb ?p ?o }\nGROUP BY ?verb\n",
            "line 2, column 8: ?vreb is selected",
        ),
        ("SELECT (SUM(STRLEN(?o)) AS ?n) ?s {\n ?s ?p ?o }", "line 1, column 32: ?s is selected"),
        ("SELECT ?s (STR(?o) AS ?x) { ?s ?p ?o } GROUP BY ?s ORDER BY ?o", "column 16: ?o is selected"),
        ("SELECT ?s {\n { SELECT ?vreb { ?s ?p ?o } GROUP BY ?s } }", "line 2, column 11: ?vreb is selected"),
        ("SELECT * { ?s ?p ?o } GROUP BY ?s", "SELECT * is not authorized with GROUP BY"),
        ("SELECT ?s {\n ?s ?p ?o\n\n", "line 2, column 9: it ends too early"),
    ],
)
def test_a_syntax_error_names_its_cause_and_a_line_that_exists(english, query, message):
    with pytest.raises(QueryError) as raised:
        ask(english, query)
    assert message in str(raised.value)


@given(
    st.lists(
        st.sampled_from([*"{}()<>.;:#\"'\\\n\ré\x00\ud800", "SELECT * ", "ASK", "?s ", "service", "a "]),
        max_size=12,
    )
)
def test_any_text_is_answered_or_refused(english, pieces):
    try:
        assert ask(english, "".join(pieces)).kind in ("select", "ask")
    except QueryError as error:
        assert error.kind in ("syntax", "forbidden")


def assert_store_is_the_export(snapshot, path):
    publish.export(snapshot, path)
    expected = ox.Store()  # which normalises numbers, as the one under test does
    expected.load(path=path)
    expected.load(vocabulary.turtle(), ox.RdfFormat.TURTLE)
    found = publish.query(snapshot, "CONSTRUCT WHERE { ?s ?p ?o }").data
    assert set(ox.parse(found, ox.RdfFormat.N_TRIPLES)) == set(expected)


IDS = ["vo.make.decision", "vo.take.decision", "vp.fall.love.in", "an.heavy.rain", "an.serious.problem"]
CHANGES = [
    {"status": "rejected"},
    {"status": "accepted"},
    {"lf": "Bon"},
    {"lf": "free"},
    {"base_sense": "i99"},
    {"base_sense": None},
    {"wording": 'as "said"'},
    {"choose_example": {"text": "A better one.", "source": "gone.txt"}},
    {"hide_example": "They make a decision,\r\nit is said."},
]


@settings(max_examples=2)
@given(st.lists(st.tuples(st.sampled_from(IDS), st.sampled_from(CHANGES)), min_size=5, max_size=8))
def test_an_updated_store_equals_a_fresh_export(tmp_path_factory, steps):
    folder = tiny.make(tmp_path_factory.mktemp("updates") / "a")
    ask(folder, "ASK {}")
    with pytest.MonkeyPatch.context() as patch:
        patch.delattr(loading, "load")
        for number, (id, changes) in enumerate([*steps, (IDS[0], CHANGES[0])], 1):
            tiny.decide(folder, id, **changes)
            if number % 3 == 0:
                assert_store_is_the_export(Snapshot(folder), folder.with_suffix(".nt"))
        before = Snapshot(folder)
        tiny.decide(folder, IDS[0], undoes=number)
        for snapshot in (Snapshot(folder), before):
            assert_store_is_the_export(snapshot, folder.with_suffix(".nt"))


def test_another_title_shares_the_store(editable, monkeypatch):
    described = "SELECT ?t ?r { :lexicon dct:title ?t OPTIONAL { :lexicon dct:rights ?r } }"
    plain = ask(editable, described).frame.rows()
    monkeypatch.delattr(loading, "load")
    assert ask(editable, described, title="Mine", licence="Free").frame.rows() == [("Mine", "Free")]
    tiny.decide(editable, "vo.make.decision", lf="Real1")
    assert ask(editable, described, title="Ours").frame.rows() == [("Ours", None)]
    assert ask(editable, described).frame.rows() == plain
    assert_store_is_the_export(Snapshot(editable), editable.with_suffix(".nt"))


def test_a_store_loaded_by_predicates_answers_as_the_whole(editable, english, monkeypatch):
    queries = [OPER1, *(examples.by_name()[name] for name in ("sentences", "as-links", "sources", "review"))]
    ask(english, "ASK {}")
    monkeypatch.setattr(cache, "LOADED_WHOLE", 0)
    for query in queries:
        assert ask(editable, query).frame.equals(ask(english, query).frame)
    tiny.decide(editable, "vo.make.decision", lf="Real1", wording="make up one's mind")
    assert len(ask(editable, OPER1)) == 2
    assert {path.suffix for path in editable.glob("cache/rdf/*/at-*")} == {".part"}
    monkeypatch.delattr(loading, "load")
    assert_store_is_the_export(Snapshot(editable), editable.with_suffix(".nt"))


@pytest.mark.parametrize(
    "pattern",
    [
        "?s ?p ?o",
        "?s?p?o",
        ":s ?p :o",
        "[] ?p -1",
        "[ ?p true ]",
        "?s :p ?o ; ?q 'x'",
        "?s :p 'x'@by . ?s ?p ?o",
        "?s :p ?o # note\r. ?s ?p ?o",
        "{ SELECT ?s { ?s :p ?o } ORDER BY ?s } ?s ?p [ :q 1 ]",
        "VALUES ?s { :a } ?s $p ()",
        "FILTER(?a<1)?s?p?o.FILTER(?b>1)",
        "FILTER EXISTS { ?s ?p ?o }",
        "?s !:p ?o",
        "?s !(a|^:p) ?o",
        "?s :p* ?o",
        "?s (:p/:q)? ?o",
        "?s <p> ?o",
        "?s :\\u0070 ?o",
        "?s :p\\.q ?o",
        "?s a:p ?o",
        "} DESCRIBE :s {",
    ],
)
def test_a_query_that_may_match_any_predicate_gets_the_whole_store(pattern):
    assert reach.named_iris(f"SELECT * {{ {pattern} }}", {"": "http://x/"}) is None


def test_the_predicates_of_a_query_are_found_however_they_are_spelled():
    query = """PREFIX : <http://y/la> SELECT ?a ?b (COUNT(*) AS ?n) {
        ?a :bel ?b. FILTER(?b != "x:no") ?b a ?c ; ^x:p/<http://z/q>+ [ x:r.s 1.5 ] } GROUP BY ?a ?b"""
    found = reach.named_iris(query, {"": "http://x/", "x": "http://x/"})
    assert found >= {"http://y/label", "http://x/p", "http://z/q", "http://x/r.s", str(RDF.type)}
    assert "http://x/no" not in found


def test_a_rebuild_or_another_log_is_noticed(editable, monkeypatch):
    monkeypatch.setattr(cache, "KEEP_SECONDS", -1)
    tiny.decide(editable, "vo.make.decision", status="rejected")
    assert len(ask(editable, OPER1)) == 2
    (editable / "decisions.sqlite").unlink()
    tiny.decide(editable, "vo.make.decision", status="accepted")
    assert len(ask(editable, OPER1)) == 3
    tiny.make(editable, tiny.ENGLISH[:1])
    assert len(ask(editable, OPER1)) == 1
    assert len(list(editable.glob("cache/rdf/*/at-*"))) == 1


def test_a_deleted_or_damaged_store_is_made_again(editable, english):
    def after(damage):
        assert len(ask(editable, OPER1)) == 3
        ask(english, "ASK {}")  # the worker lets go of the store
        damage()
        return len(ask(editable, OPER1))

    assert after(lambda: shutil.rmtree(editable / "cache")) == 3
    assert after(lambda: [os.truncate(path, 10) for path in editable.glob("cache/rdf/*/at-*/*.sst")]) == 3
    next(editable.glob("cache/rdf/*/writer.json")).unlink()  # as a crash in the middle of an update leaves it
    assert after(lambda: tiny.decide(editable, "vo.make.decision", lf="Real1")) == 2
    ask(english, "ASK {}")
    damage = [os.truncate(path, 10) for path in editable.glob("cache/rdf/*/writer/MANIFEST*")]
    tiny.decide(editable, "vo.take.decision", lf="Real1")
    assert damage and len(ask(editable, OPER1)) == 1


def test_many_first_queries_at_once(editable):
    with ThreadPoolExecutor(3) as threads:
        assert list(threads.map(lambda _: len(ask(editable, OPER1)), range(3))) == [3] * 3


def test_importing_is_light():
    code = "import sys, lexgraph.publish, lexgraph.web; print({'polars', 'pyoxigraph', 'starlette'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
