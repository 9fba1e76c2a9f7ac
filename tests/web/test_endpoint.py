import io
import json
import socket
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from urllib.parse import quote, urlencode, urlsplit

import psutil
import pytest
import rdflib
from filelock import FileLock
from rdflib.plugins.stores.sparqlstore import SPARQLStore
from rdflib.query import Result
from SPARQLWrapper import CSV, GET, JSON, POST, TURTLE, XML, SPARQLWrapper

from tests.publish import tiny
from tests.web.running import serving

LABEL = "SELECT ?label { :vo.make.decision rdfs:label ?label }"
TRIPLE = "CONSTRUCT WHERE { :vo.make.decision rdfs:label ?label }"
BROWSER = {"Accept": "text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8"}
GRAPH_TYPES = ["text/turtle", "application/n-triples", "application/ld+json", "application/rdf+xml"]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tiny.make(tmp_path_factory.mktemp("served") / "My Words.lexicon", tiny.ENGLISH + tiny.ODD)


@pytest.fixture(scope="module")
def server(folder):
    spanish = tiny.make(folder.with_name("es.lexicon"), tiny.SPANISH, "es")
    with serving(folder, spanish, "--timeout", 3, "--allow-host", "Dict.example") as server:
        yield server.loaded()


def labels(response):
    return [row["label"]["value"] for row in json.loads(response.text)["results"]["bindings"]]


def graph_of(response):
    return rdflib.Graph().parse(data=response.text, format=response.headers.get_content_type())


def test_get_and_both_posts(server):
    query = 'SELECT ?label { ?entry a ontolex:Word ; rdfs:label ?label FILTER(?label = "decisión"@es) }'
    direct = {"Content-Type": "application/sparql-query; charset=UTF-8"}
    for response in (
        server.fetch(query=query),
        server.fetch(data=urlencode({"query": query}).encode()),
        server.fetch(data=query.encode(), headers=direct),
    ):
        assert labels(response) == ["decisión"]
    assert labels(server.fetch(query=LABEL, **{"default-graph-uri": "urn:another"})) == []


@pytest.mark.parametrize(
    ("accept", "expected"),
    [
        ("*/*", "application/sparql-results+json"),
        ("application/json", "application/sparql-results+json"),
        (BROWSER["Accept"], "application/sparql-results+xml"),
        ("text/csv;q=0.9, application/sparql-results+json;q=0.1", "text/csv"),
        ("text/*, text/csv;q=0", "text/tab-separated-values"),
    ],
)
def test_result_formats(server, accept, expected):
    response = server.fetch(query=LABEL, headers={"Accept": accept})
    assert response.headers.get_content_type() == expected
    rows = Result.parse(io.BytesIO(response.text.encode()), content_type=expected)
    assert [str(row[0]) for row in rows] == ["make a decision"]


@pytest.mark.parametrize("accept", GRAPH_TYPES)
def test_graphs_resources_and_the_description_in_each_format(server, accept):
    def fetch(*path, **parameters):
        response = server.fetch(*path, headers={"Accept": accept}, **parameters)
        assert response.headers.get_content_type() == accept
        return graph_of(response)

    assert len(fetch(query=TRIPLE)) == 1
    service = rdflib.URIRef("http://www.w3.org/ns/sparql-service-description#endpoint")
    assert list(fetch().objects(None, service)) == [rdflib.URIRef(server.endpoint)]
    about = {subject.removeprefix(tiny.BASE) for subject in fetch("/lexicon/en/vo.make.decision").subjects()}
    assert about == {f"vo.make.decision{part}" for part in ("", ".freq", ".att1", ".Oper1")}
    assert (None, rdflib.SKOS.notation, rdflib.Literal("Magn")) in fetch("/ontology")


def test_resources(server):
    assert "tomar una decisión" in server.fetch(quote("/lexicon/es/decisión-n")).text
    assert "make a decision" in server.fetch("/lexicon/my__words/make-v").text
    assert "Collocations of My Texts" in server.fetch("/lexicon/en/").text
    for id in ("zebra-n", quote("x> } UNION { ?s ?p ?o"), "%00", "%ff", "THIS"):
        assert server.fetch(f"/lexicon/en/{id}").status == 404
    assert server.fetch("/lexicon/en/make-v", headers={"Accept": "image/png"}).status == 406


@pytest.mark.parametrize(
    ("id", "page"),
    [
        ("carry__out-v", "word/carry%20out#VERB"),
        ("vo.make.decision", "pair/vo.make.decision"),
        ("vo.make.decision.Oper1", "pair/vo.make.decision"),
        ("decision-n.i36266", "word/decision#NOUN"),
        ("a_2f_b_23_c_3f_d-n", "word/a%2Fb%23c%3Fd#NOUN"),
    ],
)
def test_a_browser_is_sent_to_the_dictionary(server, id, page):
    response = server.fetch(f"/lexicon/en/{id}", headers=BROWSER)
    assert (response.status, response.headers["Location"]) == (303, f"/ui/my__words/{page}")


def test_a_browser_arrives_at_a_page(server):
    for path in ("/lexicon/en/vo.make.decision", "/lexicon/en/a_2f_b_23_c_3f_d-n", "/sparql"):
        page = server.fetch(server.fetch(path, headers=BROWSER).headers["Location"], headers=BROWSER)
        assert (page.status, page.headers.get_content_type()) == (200, "text/html")
    assert "emotion" in server.fetch("/lexicon/en/concept.i76043", headers=BROWSER).text


def test_each_lexicon_has_an_endpoint_of_its_own(server):
    query = "SELECT ?label { :lexicon lime:entry ?word . ?pair frac:head ?word ; rdfs:label ?label }"
    while (response := server.fetch("/sparql/es", query=query)).status == 503:
        pass
    assert labels(response) == ["tomar una decisión"]
    everything = "SELECT ?label { [] a frac:Collocation ; rdfs:label ?label }"
    assert labels(server.fetch("/sparql/es", query=everything)) == ["tomar una decisión"]
    assert {"tomar una decisión", "make a decision"} < set(labels(server.fetch(query=everything)))


def test_sparqlwrapper_as_it_comes(server):
    def ask(query, format=XML, method=GET):
        client = SPARQLWrapper(server.endpoint, returnFormat=format)
        client.setMethod(method)
        client.setQuery(query)
        return client.queryAndConvert()

    assert ask(LABEL, JSON, POST)["results"]["bindings"][0]["label"]["value"] == "make a decision"
    assert ask(LABEL, CSV).split(b"\r\n")[1] == b"make a decision"
    assert len(ask(TRIPLE)) == 1 and b"make a decision" in ask(TRIPLE, TURTLE)
    found = ask("SELECT ?label { ?pair frac:head/rdfs:label ?label }").getElementsByTagName("literal")
    assert {word.replace("\x07", "␇") for word in tiny.ODD_WORDS} <= {each.firstChild.data for each in found}


def test_rdflibs_store_as_it_comes(server):
    graph = rdflib.Graph(SPARQLStore(server.endpoint))
    assert graph.value(rdflib.URIRef(f"{tiny.BASE}make-v"), rdflib.RDFS.label) == rdflib.Literal(
        "make", lang="en"
    )
    assert [str(row.label) for row in graph.query(LABEL)] == ["make a decision"]
    assert len(graph) > 1000


@pytest.mark.system
def test_curl_as_it_comes(server):
    for method in (["--get"], []):
        command = ["curl", "-fs", *method, "--data-urlencode", f"query={LABEL}", server.endpoint]
        assert b"make a decision" in subprocess.check_output(command)


@pytest.mark.parametrize(
    ("request_", "status"),
    [
        ({"query": "SELEKT"}, 400),
        ({"query": ""}, 400),
        ({"query": [LABEL, LABEL]}, 400),
        ({"query": LABEL, "default-graph-uri": "no iri"}, 400),
        ({"data": b"query=%ff"}, 400),
        ({"data": b"other=1"}, 400),
        ({"data": b"update=CLEAR+ALL"}, 403),
        ({"data": b"CLEAR ALL", "headers": {"Content-Type": "application/sparql-update"}}, 403),
        ({"query": "DELETE WHERE { ?s ?p ?o }"}, 403),
        ({"data": b"{}", "headers": {"Content-Type": "application/json"}}, 415),
        ({"data": b"query=" + b"+" * (1 << 20)}, 413),
        ({"query": LABEL, "headers": {"Accept": "text/turtle"}}, 406),
        ({"query": "CONSTRUCT { :a rdf:li 1 } {}", "format": "rdfxml"}, 400),
        ({"query": "SELECT (<urn:Corruption>(1) AS ?x) {}"}, 400),
        ({"query": LABEL, "method": "PUT"}, 405),
    ],
)
def test_refusals(server, request_, status):
    response = server.fetch(**request_)
    assert (response.status, response.headers.get_content_type()) == (status, "text/plain")


def test_no_outside_request(server):
    with tiny.untouched_listener() as url:
        assert server.fetch(query=f"ASK {{ SERVICE SILENT <{url}> {{ ?s ?p ?o }} }}").status == 403
        assert server.fetch(data=urlencode({"update": f"LOAD <{url}>"}).encode()).status == 403
        assert server.fetch(query="ASK {}", **{"default-graph-uri": url}).status == 200


def test_cors_is_only_for_reading(server):
    origin = {"Origin": "https://elsewhere.example", "Access-Control-Request-Method": "POST"}
    preflight = server.fetch(headers=origin, method="OPTIONS")
    assert preflight.status == 204 and "POST" in preflight.headers["Access-Control-Allow-Methods"]
    for response in (preflight, server.fetch(query="bad"), server.fetch("/lexicon/en/make-v")):
        assert response.headers["Access-Control-Allow-Origin"] == "*"
    assert "Access-Control-Allow-Origin" not in server.fetch("/", headers=origin).headers


def test_host_names(server):
    def status(host, path="/sparql"):
        return server.fetch(path, headers={"Host": host}).status

    assert {status(host) for host in ("localhost:8000", "[::1]:80", "127.0.0.1", "DICT.example.")} == {200}
    for host in (
        "rebound.example",
        "localhost.rebound.example",
        "127.0.0.1.rebound.example",
        "localhost@x",
        "",
    ):
        assert (status(host), status(host, "/")) == (400, 400)


def test_fifty_clients_and_a_runaway(server):
    with ThreadPoolExecutor(51) as clients:
        runaway = clients.submit(server.fetch, query=tiny.RUNAWAY)
        answers = list(clients.map(lambda _: labels(server.fetch(query=LABEL)), range(100)))
    assert answers == [["make a decision"]] * 100
    assert runaway.result().status == 504 and "time limit" in runaway.result().text


def test_a_decision_shows_at_once(server, folder):
    query = "SELECT ?label { :an.minor.problem rdfs:label ?label }"
    for wording in ("a small problem", "a slight problem"):
        tiny.decide(folder, "an.minor.problem", wording=wording)
        assert labels(server.fetch(query=query)) == [wording]
    tiny.decide(folder, "an.minor.problem", status="rejected")
    assert server.fetch("/lexicon/en/minor-a").status == 404


def test_a_server_from_loading_to_being_killed(tmp_path):
    folder = tiny.make(tmp_path / "a.lexicon")
    (folder / "cache" / "rdf").mkdir()
    options = [
        "--base-iri",
        "https://dict.example/id/",
        "--workers",
        1,
        "--timeout",
        1000,
        "--max-result",
        "1MB",
    ]
    with FileLock(folder / "cache" / "rdf" / "lock") as loading, serving(folder, *options) as server:
        response = server.fetch(query=LABEL)
        assert response.status == 503 and int(response.headers["Retry-After"]) > 0
        assert server.fetch().status == 200
        loading.release()
        response = server.loaded().fetch(
            "/id/make-v", headers={"Host": "dict.example", "Accept": "text/plain"}
        )
        assert "<https://dict.example/id/make-v> " in response.text
        response = server.fetch(query="SELECT * { ?a ?b ?c . ?d ?e ?f }")
        assert response.status == 507 and "larger than 1 MB" in response.text  # never a short answer

        def start_runaway():
            """Its connection, once the only worker is at it."""
            (worker,) = psutil.Process(server.process.pid).children(recursive=True)[-1:]
            idle = worker.cpu_times().user
            client = socket.create_connection(("127.0.0.1", urlsplit(server.url).port))
            client.sendall(
                f"GET /sparql?query={quote(tiny.RUNAWAY)} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode()
            )
            while worker.cpu_times().user < idle + 0.1:
                time.sleep(0.02)
            return client, worker

        start_runaway()[0].close()  # hanging up frees the worker
        assert labels(server.fetch(query=LABEL)) == ["make a decision"]
        client, worker = start_runaway()
        with client:
            server.process.kill()
            with suppress(psutil.NoSuchProcess):
                for _ in range(1000):
                    if worker.status() == psutil.STATUS_ZOMBIE:
                        return
                    time.sleep(0.02)
                worker.kill()
                pytest.fail("a query outlived the server")


def test_the_command_explains(cli, folder, tmp_path):
    assert "no lexicon here" in cli("serve", tmp_path, fails=True)
    assert "Add --edit" in cli("serve", folder, "--editor", "Ana", fails=True)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "another --port" in cli("serve", folder, "--port", taken.getsockname()[1], fails=True)
