"""RDF export and SPARQL against rdflib, on a lexicon of about a million triples, and the endpoint under load."""

import gc
import subprocess
import sys
import time
import urllib.error
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pyoxigraph as ox
import rdflib

from benchmarks.harness import ONE_CORE, Bench, Timing
from benchmarks.inputs import lexicons
from lexgraph import publish
from lexgraph.lexicon import keys
from lexgraph.lexicon.decisions import Decision, Log
from lexgraph.lexicon.snapshot import Snapshot
from lexgraph.publish.sparql import examples

RDFLIB = ONE_CORE.format("rdflib")
CLIENTS = 50
RUNAWAY = "SELECT (COUNT(*) AS ?n) { ?a ?b ?c . ?d ?e ?f . FILTER(STR(?c) < STR(?f)) }"

Spec = tuple[str] | tuple[str, str | None, str | None]


def _spec(term: ox.NamedNode | ox.Literal) -> Spec:
    if isinstance(term, ox.NamedNode):
        return (term.value,)
    plain = term.language or term.datatype.value.endswith("#string")
    return term.value, term.language, None if plain else term.datatype.value


def _build(triples: list[tuple[Spec, ...]], graph: rdflib.Graph) -> None:
    """rdflib starts from finished strings, and makes each distinct term only once."""
    terms: dict[Spec, rdflib.term.Node] = {}
    for triple in triples:
        for spec in triple:
            if spec not in terms:
                terms[spec] = rdflib.Literal(*spec) if spec[1:] else rdflib.URIRef(spec[0])
        graph.store.add(tuple([terms[spec] for spec in triple]), graph)


def _exports(bench: Bench, snapshot: Snapshot) -> rdflib.Graph:
    dump, theirs = bench.work / "publish.nt", bench.work / "publish-rdflib"
    publish.export(snapshot, dump)  # each side runs once before its one timed try
    ours = {
        "N-Triples": ("nt", bench.call(lambda: publish.export(snapshot, dump))),
        "Turtle": ("turtle", bench.call(lambda: publish.export(snapshot, dump.with_suffix(".ttl")))),
    }
    triples = [tuple(map(_spec, quad.triple)) for quad in ox.parse(path=dump)]
    gc.freeze()  # or rdflib would pay for collecting our list
    graph = rdflib.Graph()
    _build(triples[:1000], trial := rdflib.Graph())
    for format, _ in ours.values():
        trial.serialize(format=format, encoding="utf-8")
    building = bench.call(lambda: _build(triples, graph))
    for name, (format, timing) in ours.items():
        writing = bench.call(lambda format=format: graph.serialize(theirs, format, encoding="utf-8"))
        task = f"Export {len(graph):,} triples as {name}"
        bench.report(
            task, timing, f"{RDFLIB}: build a graph, write it", Timing(building.seconds + writing.seconds)
        )
    for path in (dump, dump.with_suffix(".ttl"), theirs):
        path.unlink()
    return graph


def _queries(bench: Bench, snapshot: Snapshot, graph: rdflib.Graph) -> None:
    bench.report("Load the RDF store, once", bench.call(lambda: publish.query(snapshot, "ASK { ?s ?p ?o }")))
    gc.freeze()
    timings = {}
    for name, query in examples.by_name().items():
        assert len(publish.query(snapshot, query)) == len(graph.query(query)), name
        timings[name] = (
            bench.call(lambda query=query: list(publish.query(snapshot, query)), 3),
            bench.call(lambda query=query: list(graph.query(query)), 3),
        )
    ours, theirs = (Timing(sum(pair[side].seconds for pair in timings.values())) for side in (0, 1))
    bench.report(f"The {len(timings)} example queries", ours, RDFLIB, theirs)
    ranked = sorted(timings, key=lambda name: timings[name][1].seconds / timings[name][0].seconds)
    for title, name in (("median", ranked[len(ranked) // 2]), ("least", ranked[0])):
        bench.report(f"The query with the {title} gain, {name}", timings[name][0], RDFLIB, timings[name][1])


def _decision(bench: Bench, path: Path) -> None:
    id = "vo.make.decision"
    Log(path).append("en", [Decision(id, keys.key_of(id), {"lf": "Real1"}, "benchmark")])
    asked = f"ASK {{ :{id}.Real1 ?p ?o }}"
    bench.report("The first query after a decision", bench.call(lambda: publish.query(Snapshot(path), asked)))


def _post(url: str, query: str) -> tuple[int, float]:
    request = urllib.request.Request(url, query.encode(), {"Content-Type": "application/sparql-query"})
    start = time.perf_counter()
    try:
        with urllib.request.urlopen(request) as response:
            response.read()
            return response.status, time.perf_counter() - start
    except urllib.error.HTTPError as error:
        return error.code, time.perf_counter() - start


def _crowd(bench: Bench, path: Path) -> None:
    command = [sys.executable, "-m", "lexgraph", "serve", path, "--port", "0", "--timeout", "10"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            url = next(line.split()[-1] for line in server.stderr if line.rstrip().endswith("/sparql"))
            queries = list(examples.by_name().values())
            with ThreadPoolExecutor(CLIENTS) as clients:
                runaway = clients.submit(_post, url, RUNAWAY)
                rounds = clients.map(lambda _: [_post(url, query) for query in queries], range(CLIENTS - 1))
                answers = [answer for each in rounds for answer in each]
        finally:
            server.terminate()
    assert runaway.result()[0] == 504
    errors = sum(status != 200 for status, _ in answers)
    slow = sorted(seconds for _, seconds in answers)[len(answers) * 95 // 100]
    task = f"{CLIENTS} clients, one a runaway: {len(answers)} queries, {errors} errors; 95% answered in"
    bench.report(task, Timing(slow))


def run(bench: Bench) -> None:
    path = lexicons.english(bench, "small")
    snapshot = Snapshot(path)
    _queries(bench, snapshot, _exports(bench, snapshot))
    _decision(bench, path)
    _crowd(bench, path)
    gc.unfreeze()
