from pathlib import Path

import pyshacl
import pytest
import rdflib
from rdflib import RDF, SH, SKOS

import lexgraph
from lexgraph import publish
from lexgraph.lexicon.snapshot import Snapshot
from lexgraph.linguistics import inventory
from lexgraph.linguistics.relations import RELATIONS
from lexgraph.publish.rdf import vocabulary
from lexgraph.publish.rdf.namespaces import PREFIXES
from tests.publish import tiny

LG = rdflib.Namespace(PREFIXES["lg"])
PAIR, FRAME = ":vo.make.decision", ":make-v.frame.n-a"

BREAKAGES = {
    "Lexicon": "DELETE WHERE { :lexicon lime:language ?o }",
    "Corpus": "DELETE WHERE { :corpus frac:total ?o }",
    "Subcorpus": "INSERT DATA { :corpus.genre.news a lg:Subcorpus ; rdf:value 1 ; dct:isPartOf :corpus }",
    "Spread": f'INSERT DATA {{ {PAIR} lg:trend "rising" }}',
    "Entry": "INSERT DATA { :make-v lexinfo:partOfSpeech lexinfo:noun }",
    "Form": 'INSERT DATA { :make-v.lemma ontolex:writtenRep "untagged" }',
    "Sense": "INSERT DATA { :decision-n.i36266 ontolex:reference ili:i1 }",
    "Article": "INSERT DATA { :decision-n.article lexicog:describes :make-v }",
    "SenseGroup": "DELETE WHERE { :decision-n.group.i36266 rdfs:label ?o }",
    "Concept": "INSERT DATA { :make-v.concept wn:ili <http://ili.globalwordnet.org/ili/i1> }",
    "Collocation": f"INSERT DATA {{ {PAIR} rdfs:member :take-v }}",
    "FunctionRelation": f"INSERT DATA {{ {PAIR}.Oper1 vartrans:category lg:Magn }}",
    "Frequency": f"INSERT DATA {{ {PAIR}.freq rdf:value -1 }}",
    "Attestation": f"DELETE WHERE {{ {PAIR}.att1 frac:quotedText ?o }}",
    "Frame": f"INSERT DATA {{ :take-v synsem:synBehavior {FRAME} }}",
    "Argument": f"DELETE DATA {{ {FRAME} synsem:synArg {FRAME}.arg-a }}",
    "Filler": f"DELETE WHERE {{ {FRAME}.arg-a.decision rdf:value ?o }}",
}


@pytest.fixture(scope="module")
def shapes():
    return rdflib.Graph().parse(data=vocabulary.SHAPES.read_bytes())


@pytest.fixture(scope="module")
def ontology():
    return rdflib.Graph().parse(data=vocabulary.turtle())


def test_a_lexicon_with_decisions_and_odd_words_conforms(tmp_path, shapes):
    folder = tiny.make(tmp_path / "a", tiny.ENGLISH + tiny.ODD)
    tiny.decide(
        folder,
        "an.heavy.rain",
        lf="Magn",
        base_sense="i98034",
        choose_example={"text": "Heavy rain!", "source": "gone.txt"},
    )
    conforms, _, report = pyshacl.validate(publish.to_rdflib(Snapshot(folder)), shacl_graph=shapes)
    assert conforms, report


@pytest.mark.parametrize("name", BREAKAGES)
def test_each_shape_rejects_a_broken_graph(english, shapes, name):
    assert {shape.partition("#")[2] for shape in shapes.subjects(RDF.type, SH.NodeShape)} == set(BREAKAGES)
    graph = lexgraph.open(english).to_rdflib(headwords=["decision", "make"])
    graph.update(BREAKAGES[name])
    _, results, _ = pyshacl.validate(graph, shacl_graph=shapes)
    failed = {shapes.value(None, SH.property, part) for part in results.objects(None, SH.sourceShape)}
    assert [shape.partition("#")[2] for shape in failed] == [name]


def test_the_vocabulary_is_the_inventory(ontology):
    def notations(kind):
        return {str(ontology.value(each, SKOS.notation)) for each in ontology.subjects(RDF.type, kind)}

    assert notations(LG.LexicalFunction) == set(inventory.FUNCTIONS)
    assert notations(LG.Pattern) == set(RELATIONS)
    assert set(ontology.objects(LG.IncepOper1, LG.part)) == {LG.Incep, LG.Oper}
    assert set(ontology.objects(LG.AntiMagn, LG.part)) == {LG.Anti, LG.Magn}
    parts = {
        part for lf in inventory.FUNCTIONS.values() for part in lf.parts if part.isalpha() and part.istitle()
    }
    assert all((LG[part], SKOS.definition, None) in ontology for part in parts)


def test_every_term_of_ours_is_defined(ontology, shapes, english, spanish):
    graphs = [ontology, shapes, *(lexgraph.open(each).to_rdflib() for each in (english, spanish))]
    used = {term for graph in graphs for triple in graph for term in triple if term in LG}
    assert len(used) > 80 and not used - set(ontology.subjects())


def test_the_published_copies_are_current():
    folder = Path(__file__).parents[2] / "ontology"
    assert (folder / "lexgraph.ttl").read_bytes() == vocabulary.turtle(), "Run scripts/make_exports.py"
    assert (folder / "shapes.ttl").read_bytes() == vocabulary.SHAPES.read_bytes()


def test_each_simple_function_points_to_lexfom():
    ontology = rdflib.Graph().parse(data=vocabulary.turtle())
    links = {s.fragment: o.fragment for s, o in ontology.subject_objects(rdflib.RDFS.seeAlso) if "#LFF" in o}
    assert len(links.keys() & inventory.FUNCTIONS.keys()) == 25
    assert all(target.endswith(f"-{name}") for name, target in links.items())
    expected = {"Real2": "LFF-synt-realV-Real2", "Mult": "LFF-par-Mult", "Incep": "LFF-synt-phasV-Incep"}
    assert expected.items() < links.items() and "IncepOper1" not in links
