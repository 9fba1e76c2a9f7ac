"""Lexicons of real corpora against other people's vocabularies, shapes and parsers."""

import subprocess
from itertools import islice

import pyoxigraph as ox
import pyshacl
import pytest
import rdflib
from rdflib import SH

import lexgraph
from lexgraph import publish
from lexgraph.publish.rdf import vocabulary
from lexgraph.publish.rdf.namespaces import PREFIXES

pytestmark = pytest.mark.reference

CORPORA = ["en-ewt", "es-ancora", "de-gsd", "fr-sequoia", "bg-btb"]
FAMILY = tuple(PREFIXES[name] for name in ("ontolex", "vartrans", "synsem", "lime", "frac", "lexinfo", "wn"))


@pytest.fixture(scope="module", params=CORPORA)
def real(request, shared, tmp_path_factory):
    """A lexicon and, since pySHACL needs minutes for a whole one, a few of its verbs that have a function."""
    corpus, folder = shared / "data" / "corpora" / request.param, tmp_path_factory.mktemp("real")
    lexicon = lexgraph.build(corpus, folder, lang=request.param[:2])
    verbs = lexicon.collocations(lf="Oper1")["collocate"].unique(maintain_order=True)
    small = (verb for verb in verbs if lexicon.collocations(verb).height <= 12)
    return lexicon.snapshot(), list(islice(small, 3))


@pytest.fixture(scope="module")
def defined(shared):
    files = [path for path in (shared / "data" / "vocab").rglob("*.ttl") if "shapes" not in path.name]
    return {str(subject) for path in files for subject in rdflib.Graph().parse(path).subjects()}


def test_no_term_of_the_family_is_made_up(real, defined, tmp_path):
    publish.export(real[0], tmp_path / "whole.ttl")
    quads = list(ox.parse(path=tmp_path / "whole.ttl"))
    assert len(set(quads)) == len(quads) > 10_000
    quads += ox.parse(vocabulary.turtle(), ox.RdfFormat.TURTLE)
    used = {term.value for quad in quads for term in quad.triple if isinstance(term, ox.NamedNode)}
    assert {iri for iri in used if iri.startswith(FAMILY)} - defined == set()


def test_our_shapes_and_the_communitys(real, shared):
    graph = lexgraph.open(real[0].path).to_rdflib(headwords=real[1])
    conforms, _, report = pyshacl.validate(graph, shacl_graph=rdflib.Graph().parse(vocabulary.SHAPES))
    assert conforms, report
    theirs = rdflib.Graph().parse(shared / "data" / "vocab" / "ontolex-shacl" / "ontolex-shapes.ttl")
    for shape in list(theirs.subjects(SH.severity, SH.Info)):  # it notes every triple of FrAC, DCT and PROV
        if (shape, SH.target, None) in theirs:
            theirs.remove((shape, None, None))
    conforms, _, report = pyshacl.validate(graph, shacl_graph=theirs, advanced=True)
    assert conforms, report


@pytest.mark.system
def test_rapper_and_rdflib_read_the_same_graph(real, tmp_path):
    graphs = []
    for suffix, syntax in {"ttl": "turtle", "nt": "ntriples", "rdf": "rdfxml", "jsonld": None}.items():
        path = tmp_path / f"a.{suffix}"
        lexgraph.open(real[0].path).export(path, headwords=real[1])
        graphs.append(set(rdflib.Graph().parse(path)))
        if syntax:
            converted = subprocess.check_output(["rapper", "-q", "-i", syntax, "-o", "ntriples", path])
            graphs.append(set(rdflib.Graph().parse(data=converted, format="nt")))
    assert all(graph == graphs[0] for graph in graphs) and len(graphs[0]) > 500
