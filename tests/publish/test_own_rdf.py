"""Queries over a lexicon and the user's own RDF files."""

import gzip

import pytest
import rdflib

import lexgraph

OTHER = """@prefix other: <https://example.org/> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
other:e1 rdfs:label "decision"@en ; other:translation "Entscheidung"@de ."""
JOINED = """SELECT ?german { ?ours a ontolex:Word ; rdfs:label ?word .
    ?theirs rdfs:label ?word ; <https://example.org/translation> ?german }"""


def germans(lexicon, *paths):
    return lexgraph.open(lexicon).query(JOINED, rdf=paths).frame["german"].to_list()


@pytest.mark.parametrize(
    ("name", "syntax"), [("a.nt", "nt"), ("a.JSONLD", "json-ld"), ("a.owl", "xml"), ("a.trig.gz", "trig")]
)
def test_each_syntax_joins_the_lexicon(english, tmp_path, name, syntax):
    graph = rdflib.Graph(identifier="https://example.org/graph").parse(data=OTHER)
    data = graph.serialize(format=syntax, encoding="utf-8")
    (path := tmp_path / name).write_bytes(gzip.compress(data) if name.endswith(".gz") else data)
    assert germans(english, path) == ["Entscheidung"]


def test_a_changed_file_is_read_again_and_none_stays_in_the_lexicon(english, tmp_path, cli):
    (path := tmp_path / "other.ttl").write_text(OTHER, encoding="utf-8-sig", newline="\r\n")
    assert "other:e1" in cli("query", path, english, "SELECT ?e { ?e other:translation [] }")
    path.write_text(OTHER.replace("Entscheidung", "Beschluss"))
    assert germans(english, path) == ["Beschluss"]
    assert germans(english) == []


def test_decisions_reach_the_joined_store(editable, tmp_path):
    (path := tmp_path / "other.ttl").write_text(OTHER)
    lexicon, ask = lexgraph.open(editable), "ASK { :vo.make.decision a frac:Collocation . other:e1 ?p ?o }"
    assert lexicon.query(ask, rdf=path)
    lexicon.decide("vo.make.decision", status="rejected")
    assert not lexicon.query(ask, rdf=path)


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("bad.ttl", f"{OTHER}\nother:e2 other:x", "bad.ttl, line 3: this is not valid Turtle"),
        ("far.jsonld", '{"@context": "context.json", "@id": "x", "a": "b"}', "far.jsonld"),
        ("gone.ttl", None, "gone.ttl"),
    ],
)
def test_a_bad_file_is_named_each_time(english, tmp_path, cli, name, text, message):
    if text:
        (tmp_path / name).write_text(text)
    for _ in range(2):
        assert message in cli("query", english, tmp_path / name, "ASK {}", fails=True)
