import gzip
import json
import unicodedata
from decimal import Decimal

import polars as pl
import pyoxigraph as ox
import pytest
import rdflib
from hypothesis import given
from hypothesis import strategies as st
from rdflib import RDF, RDFS, Literal, URIRef

import lexgraph
from lexgraph import LexgraphError, publish
from lexgraph.lexicon.snapshot import Snapshot
from lexgraph.publish.rdf import syntax, terms
from lexgraph.publish.rdf.namespaces import PREFIXES
from tests.publish import tiny

SUFFIXES = {"ttl": "turtle", "nt": "nt", "jsonld": "json-ld", "rdf": "xml"}
HERE = rdflib.Namespace(tiny.BASE)
LG, ONTOLEX, VARTRANS, FRAC, LEXINFO, WN, ILI, PROV, DCT, SYNSEM, LIME = (
    rdflib.Namespace(PREFIXES[name])
    for name in "lg ontolex vartrans frac lexinfo wn ili prov dct synsem lime".split()  # noqa: SIM905
)


@pytest.fixture(scope="module")
def graph(english):
    return publish.to_rdflib(Snapshot(english))


def exported(cli, lexicon, path, *options):
    cli("export", lexicon, "-o", path, *options)
    return rdflib.Graph().parse(data=path.read_bytes(), format=SUFFIXES[path.suffix[1:]])


def collocations(graph):
    return {pair.removeprefix(HERE) for pair in graph.subjects(RDF.type, FRAC.Collocation)}


def test_a_collocation_has_what_was_counted(graph):
    pair = graph.resource(HERE["vo.make.decision"])
    assert pair.value(RDFS.label) == Literal("make a decision", lang="en")
    assert set(graph.objects(pair.identifier, RDFS.member)) == {HERE["make-v"], HERE["decision-n"]}
    assert pair.value(FRAC.head).identifier == HERE["decision-n"]
    assert pair.value(LG.pattern).identifier == LG.verbObject
    assert pair.value(FRAC.frequency).value(RDF.value).toPython() == 40
    assert pair.value(LEXINFO.logDice).toPython() == Decimal("9.25")
    assert pair.value(LEXINFO.logLikelihood).toPython() == 100
    assert (pair.identifier, RDF.type, LG.LightVerbConstruction) in graph
    quote = pair.value(FRAC.attestation)
    assert str(quote.value(FRAC.quotedText)) == "They make a decision,\r\nit is said."
    assert str(quote.value(FRAC.locus).value(DCT.title)) == "My Texts/a.conllu"


def test_a_function_relates_senses(graph):
    relation = graph.resource(HERE["vo.make.decision.Oper1"])
    assert relation.value(VARTRANS.category).identifier == LG.Oper1
    assert relation.value(WN.confidenceScore).toPython() == Decimal("0.75")
    assert relation.value(PROV.wasAttributedTo).identifier == HERE.model
    assert relation.value(VARTRANS.source).value(ONTOLEX.reference).identifier == ILI.i36266
    assert relation.value(VARTRANS.target).value(ONTOLEX.reference).identifier == HERE["make-v.concept"]


def test_a_phrase_that_modifies_its_verb_is_the_target(graph):
    relation = HERE["vp.bore.tear.to.Magn"]
    assert (HERE["bore-v"], ONTOLEX.sense, graph.value(relation, VARTRANS.source)) in graph
    assert (HERE["tear-n"], ONTOLEX.sense, graph.value(relation, VARTRANS.target)) in graph


def test_free_and_unlabelled_pairs_have_no_function(graph):
    for id in ("vo.discuss.decision", "vo.discuss.problem"):
        assert id in collocations(graph) and not graph.value(None, PROV.wasDerivedFrom, HERE[id])
    assert set(graph.subjects(RDF.type, LG.FreeCombination)) == {HERE["vo.discuss.decision"]}


def test_concepts_are_those_in_use_and_all_above(graph):
    above = graph.transitive_objects(HERE["concept.i76400"], WN.hypernym)
    assert [str(graph.value(concept, RDFS.label)) for concept in above] == ["love", "emotion", "feeling"]
    assert (None, WN.ili, ILI.i99) not in graph


def test_frames(graph):
    frames = {
        str(graph.value(f, rdflib.SKOS.notation)): f
        for f in graph.objects(HERE["make-v"], SYNSEM.synBehavior)
    }
    assert set(frames) == {"n a", "n a p:out_of.Dat", "x s-dass"}
    assert (frames["n a"], RDF.type, LEXINFO.TransitiveFrame) in graph
    filler = graph.resource(frames["n a"]).value(LEXINFO.directObject).value(LG.filler)
    assert (str(filler.value(RDFS.label)), int(filler.value(RDF.value))) == ("decision", 40)
    phrase = graph.resource(frames["n a p:out_of.Dat"]).value(LEXINFO.prepositionalObject)
    assert str(phrase.value(SYNSEM.marker).value(RDFS.label)) == "out of"
    assert phrase.value(LG.markerCase).identifier == LEXINFO.dativeCase


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_every_format_holds_the_same_graph_and_the_same_bytes_each_time(
    cli, english, graph, tmp_path, suffix
):
    first, second = tmp_path / f"a.{suffix}", tmp_path / f"B.{suffix.upper()}.gz"
    assert set(exported(cli, english, first)) == set(graph)
    cli("export", english, "-o", second)
    assert gzip.decompress(second.read_bytes()) == first.read_bytes()
    assert english.parent.name.encode() not in first.read_bytes()


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_odd_lemmas_stay_text_and_apart(cli, tmp_path, suffix):
    path = tmp_path / f"odd.{suffix}"
    graph = exported(cli, tiny.make(tmp_path / "odd", tiny.ODD), path)
    lemmas = sorted(str(graph.value(entry, RDFS.label)) for entry in graph.objects(None, FRAC.head))
    assert lemmas == sorted(
        word.replace("\x07", "␇" if suffix == "rdf" else "\x07") for word in tiny.ODD_WORDS
    )
    assert len(set(ox.parse(path=path))) == len(graph)


@given(st.lists(st.tuples(st.none() | st.text(), st.none() | st.floats(-1e12, 1e12)), min_size=1, max_size=5))
def test_any_text_and_number_is_read_back(rows):
    table = pl.DataFrame(rows, {"text": pl.String, "number": pl.Float64}, orient="row").with_row_index()
    values = {"rdf:value": [terms.text(pl.col("text"), "en"), terms.decimal(pl.col("number"))]}
    block = terms.Block(table, [terms.Node(terms.own(pl.col("index").cast(pl.String)), values)])
    document = b"".join(syntax.ntriples([block], tiny.BASE))
    found = [[None, None] for _ in rows]
    for quad in ox.parse(document, ox.RdfFormat.N_TRIPLES):
        row, value = found[int(quad.subject.value.removeprefix(tiny.BASE))], quad.object
        if value.language:
            row[0] = value.value
        else:
            assert value.datatype.value.endswith("#decimal") and "e" not in value.value
            row[1] = float(value.value)
    assert found == [[text, number and pytest.approx(number, abs=1e-5, rel=1e-12)] for text, number in rows]


def test_slices_join_up(english, graph, tmp_path, monkeypatch):
    monkeypatch.setattr(syntax, "ROWS_AT_ONCE", 7)
    publish.export(Snapshot(english), tmp_path / "a.jsonld")
    assert json.loads((tmp_path / "a.jsonld").read_bytes())["@context"]["this"] == tiny.BASE
    assert set(rdflib.Graph().parse(data=(tmp_path / "a.jsonld").read_bytes(), format="json-ld")) == set(
        graph
    )


def test_the_publisher_describes_it(cli, english, tmp_path):
    base, licence = "http://dict.example/ü#", "https://creativecommons.org/licenses/by/4.0/"
    options = [
        "--base-iri",
        base,
        "--title",
        'My "own"',
        "--license",
        licence,
        "--corpus-licence",
        "Ask first",
    ]
    graph = exported(cli, english, tmp_path / "a.ttl", *options, "--no-sentences")
    lexicon = graph.resource(URIRef(f"{base}lexicon"))
    assert str(lexicon.value(DCT.title)) == 'My "own"'
    assert lexicon.value(DCT.license).identifier == URIRef(licence)
    assert str(graph.value(URIRef(f"{base}corpus"), DCT.rights)) == "Ask first"
    assert graph.value(URIRef(f"{base}wordnet"), DCT.license) == URIRef("https://example.org/free")
    assert (
        b"it is said" not in (tmp_path / "a.ttl").read_bytes() and (None, FRAC.attestation, None) not in graph
    )


def test_decisions_show(editable):
    tiny.decide(editable, "vp.fall.love.in", status="rejected")
    tiny.decide(editable, "vo.make.decision", lf="Real1", status="accepted", note="private")
    tiny.decide(editable, "an.heavy.rain", status="accepted", lf="Magn", base_sense="i98034")
    graph = publish.to_rdflib(Snapshot(editable))
    assert not [
        triple
        for triple in graph
        if "love" in triple[0] or "private" in triple[2] or "A. Editor" in triple[2]
    ]
    assert graph.value(HERE["vo.make.decision.Real1"], PROV.wasAttributedTo) == HERE.editor
    assert (HERE["vo.make.decision.Oper1"], None, None) not in graph
    added = graph.resource(HERE["an.heavy.rain"])
    assert int(added.value(FRAC.frequency).value(RDF.value)) == 0 and added.value(LEXINFO.logDice) is None
    assert added.value(LG.baseSense).value(ONTOLEX.reference).identifier == ILI.i98034


def test_selection(cli, editable, tmp_path):
    tiny.decide(editable, "an.minor.problem", status="accepted")
    out = tmp_path / "a.nt"
    strong = exported(cli, editable, out, "--min-freq", 20)
    assert collocations(strong) == {"vo.make.decision", "vp.fall.love.in", "an.minor.problem"}
    assert (HERE["take-v"], None, None) not in strong
    assert collocations(exported(cli, editable, out, "--status", "accepted")) == {"an.minor.problem"}
    assert collocations(exported(cli, editable, out, "--word", "take", "--word", "tear")) == {
        "vo.take.decision",
        "vp.bore.tear.to",
    }


def test_a_headword_list_as_people_save_it(cli, spanish, tmp_path):
    words = tmp_path / "words.txt"
    words.write_bytes(unicodedata.normalize("NFD", "\ufeff Decisión \r\n\r\notra").encode())
    cli("export", spanish, "-o", tmp_path / "a.ttl", "--headwords", words)
    assert "tomar una decisión" in (tmp_path / "a.ttl").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("a.xml", [], "--format"),
        ("a.ttl", ["--base-iri", "my lexicon/"], "no base IRI"),
        ("a.ttl", ["--base-iri", "https://example.org/x"], "ends in / or #"),
        ("a.ttl", ["--word", "zebra"], "not in this lexicon"),
        ("a.ttl", ["--relation", "window"], "No collocation passes"),
    ],
)
def test_a_refused_export_leaves_the_old_file(cli, english, tmp_path, name, options, message):
    (tmp_path / name).write_text("old")
    assert message in cli("export", english, "-o", tmp_path / name, *options, fails=True)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_nothing_is_written_into_the_lexicon(english):
    with pytest.raises(LexgraphError, match="inside the lexicon"):
        publish.export(Snapshot(english), english / "manifest.json", format="jsonld")
    with pytest.raises(TypeError, match="colour"):
        lexgraph.open(english).export("a.ttl", colour="red")
