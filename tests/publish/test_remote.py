"""Against the real Oxigraph server, and against a small one that misbehaves."""

import hashlib
import http.server
import re
import shutil
import socket
import subprocess
import sysconfig
import threading
import time
from contextlib import contextmanager, suppress
from urllib.parse import parse_qs

import httpx
import polars as pl
import pytest

import lexgraph
from lexgraph import LexgraphError, publish
from lexgraph.lexicon.snapshot import Snapshot
from tests.publish import tiny
from tests.publish.dictionary_cases import stored

COUNT = "SELECT (COUNT(*) AS ?n) {{ GRAPH <{}> {{ ?s ?p ?o }} }}"


@pytest.fixture
def oxigraph():
    program = shutil.which("oxigraph", path=sysconfig.get_path("scripts"))
    assert program, "Install the development dependencies: oxigraph is one."
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = free.getsockname()
    command = [program, "serve", "--union-default-graph", "--bind", "{}:{}".format(*address)]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            assert any("Listening" in line for line in server.stderr)
            for _ in range(500):
                with suppress(OSError), socket.create_connection(address):
                    break
                time.sleep(0.02)
            yield "http://{}:{}".format(*address)
        finally:
            server.kill()


def test_upload_replaces_its_own_graph_only(cli, oxigraph, english, spanish):
    def size(graph):
        return publish.query_endpoint(f"{oxigraph}/query", COUNT.format(graph))[0]["n"]

    graph = "https://example.org/graphs?name=ñ&x=1"
    cli("upload", spanish, f"{oxigraph}/store", "--graph", graph)
    cli("upload", english, f"{oxigraph}/store")
    assert size(f"{tiny.BASE}lexicon") == len(publish.to_rdflib(Snapshot(english)))
    cli("upload", english, f"{oxigraph}/store", "--word", "problem")
    assert size(f"{tiny.BASE}lexicon") == len(lexgraph.open(english).to_rdflib(headwords=["problem"]))
    assert size(graph) == len(publish.to_rdflib(Snapshot(spanish)))


def test_a_remote_answer_is_the_local_one(cli, oxigraph, english):
    publish.upload(Snapshot(english), f"{oxigraph}/store")
    url = f"{oxigraph}/query"
    for name in ("begin-emotion", "word-sketch", "is-it-said", "as-links"):
        remote, local = (
            cli("query", where, name, "--format", "tsv").splitlines() for where in (url, english)
        )
        assert sorted(remote) == sorted(local) and len(local) > 1
    long = 'ASK { ?entry a ontolex:Word ; rdfs:label "make"@en }' + " " * 20_000
    assert cli("query", url, long) == "true\n"


def test_the_servers_complaints_are_passed_on(cli, oxigraph, english):
    assert "answered 400: error at 1:" in cli("query", f"{oxigraph}/query", "SELECT {", fails=True)
    assert "answered 404" in cli("query", f"{oxigraph}/nothing", "ASK {}", fails=True)
    assert "no whole SPARQL result" in cli("query", f"{oxigraph}/", "ASK {}", fails=True)
    assert "only queries" in cli("query", f"{oxigraph}/update", "DELETE WHERE { ?s ?p ?o }", fails=True)
    assert "graph store" in cli("upload", english, f"{oxigraph}/query", fails=True)
    assert "no name for a graph" in cli(
        "upload", english, f"{oxigraph}/store", "--graph", "my graph", fails=True
    )
    assert "asked alone" in cli("query", oxigraph, english, "ASK {}", fails=True)
    assert "http://" in cli("query", english.as_uri(), "ASK {}", fails=True)
    assert "secret" not in cli("query", oxigraph.replace("//", "//me:secret@"), "ASK {}", fails=True)


def test_upload_to_the_default_graph(cli, oxigraph, english, spanish):
    def sizes():
        query = "SELECT (COUNT(DISTINCT ?g) AS ?n) { GRAPH ?g { ?s ?p ?o } }"
        stored = httpx.get(f"{oxigraph}/store?default", headers={"Accept": "application/n-triples"})
        return len(stored.text.splitlines()), publish.query_endpoint(f"{oxigraph}/query", query)[0]["n"]

    cli("upload", english, f"{oxigraph}/store?default")
    assert "the default graph" in cli.err and sizes() == (len(publish.to_rdflib(Snapshot(english))), 0)
    cli("upload", spanish, f"{oxigraph}/store", "--graph", "default")
    assert sizes() == (len(publish.to_rdflib(Snapshot(spanish))), 0)
    assert publish.upload(Snapshot(spanish), f"{oxigraph}/store?graph=urn%3Aes") == "urn:es"
    assert "only one" in cli("upload", english, f"{oxigraph}/store?default", "--graph", "urn:a", fails=True)


JSON = "application/sparql-results+json"
YES = b'{"head": {}, "boolean": true}'
DESCRIPTION = ("text/turtle", b"<> a <http://www.w3.org/ns/sparql-service-description#Service> .")
ANSWERS = {
    "/xml": (
        "application/sparql-results+xml",
        b'<sparql xmlns="http://www.w3.org/2005/sparql-results#"><head/><boolean>true</boolean></sparql>',
    ),
    "/cut": (JSON, b'{"head": {"vars": ["a"]}, "results": {"bindings": [{"a": '),
    "/other": (JSON, b'{"results": {"bindings": [1]}}'),
    "/deaf": DESCRIPTION,
}
PARTIAL = {
    "/timed-out": {"X-SQL-State": "S1TAT", "X-SQL-Message": "Returning incomplete results"},
    "/anytime": {"X-SPARQL-Anytime": "timeout=1000; max_timeout=1000"},
    "/capped": {"X-SPARQL-MaxRows": "10000"},
}


class Store(http.server.BaseHTTPRequestHandler):
    """Each path behaves as some real store does. Without a query, it describes itself."""

    def do_GET(self):
        path, _, parameters = self.path.partition("?")
        self.server.seen.append((self.command, self.path, self.headers["Authorization"]))
        if not self.logged_in(path):  # refused before the body is read
            scheme = "Basic" if path == "/basic" else 'Digest nonce="n1", qop="auth",'
            return self.reply(401, {"WWW-Authenticate": f'{scheme} realm="r"'})
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if path == "/silent":
            return self.rfile.read(1)
        if path.startswith("/moved"):
            return self.reply(int(path[-3:]), {"Location": parse_qs(parameters).get("to", ["/sparql"])[0]})
        if self.command == "PUT":
            self.server.stored = body
            return self.reply(204, {})
        fields = parse_qs(f"{parameters}&{body.decode()}")
        if set(fields) - {"query", "token"} or (path == "/token" and fields.get("token") != ["a+b"]):
            return self.reply(400, {})
        media_type, answer = ANSWERS.get(path, (JSON, YES)) if "query" in fields else DESCRIPTION
        return self.reply(200, {"Content-Type": media_type, **PARTIAL.get(path, {})}, answer)

    do_PUT = do_POST = do_HEAD = do_GET

    def logged_in(self, path):
        def md5(*parts):
            return hashlib.md5(":".join(parts).encode()).hexdigest()

        given = self.headers["Authorization"] or ""
        if path == "/basic":
            return given == "Basic YW5hOnPDqXNhbWU="
        if path == "/digest" or (path == "/digest-to-write" and self.command == "PUT"):
            said = dict(re.findall(r'(\w+)="?([^",]*)', given))
            steps = (said.get(name, "") for name in ("nc", "cnonce", "qop"))
            return said.get("response") == md5(
                md5("ana", "r", "sésame"), "n1", *steps, md5(self.command, self.path)
            )
        return True

    def reply(self, status, headers, body=b""):
        self.send_response(status)
        for name, value in (headers | {"Content-Length": len(body)}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(b"" if self.command == "HEAD" else body)

    def log_message(self, *_):
        pass


@contextmanager
def running_store():
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Store) as server:
        server.seen, server.url = [], f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        try:
            yield server
        finally:
            server.shutdown()


@pytest.fixture
def store():
    with running_store() as server:
        yield server


def test_odd_answers(store):
    assert publish.query_endpoint(f"{store.url}/xml", "ASK {}")
    for path in ("cut", "other", "silent", "deaf", "sparql"):
        with pytest.raises(LexgraphError, match="no whole"):
            publish.query_endpoint(
                f"{store.url}/{path}", "SELECT * {}", timeout=0.2 if path == "silent" else None
            )


@pytest.mark.parametrize("query", ["ASK {}", "ASK {}" + " " * 5000], ids=["GET", "POST"])
@pytest.mark.parametrize("path", ["moved301", "moved302", "moved303", "moved307", "token?token=a%2Bb"])
def test_the_query_arrives_after_a_redirect_and_beside_a_token(cli, store, path, query):
    assert cli("query", f"{store.url}/{path}", query) == "true\n"


def test_errors_of_an_address(cli, store, english):
    assert "secret" not in cli("query", f"{store.url}/token?token=secret", "ASK {}", fails=True)
    assert f"It points to {store.url}/sparql" in cli("upload", english, f"{store.url}/moved302", fails=True)


@pytest.mark.parametrize(
    ("path", "message"),
    [("timed-out", "incomplete results"), ("anytime", "only part"), ("capped", "limit of 10000 rows")],
)
def test_a_partial_answer_is_an_error(cli, store, path, message):
    assert message in cli("query", f"{store.url}/{path}", "ASK {}", fails=True)


@pytest.mark.parametrize("path", ["basic", "digest"])
def test_logging_in(cli, store, english, monkeypatch, path):
    monkeypatch.delenv("LEXGRAPH_PASSWORD", raising=False)
    for command in (["query", f"{store.url}/{path}", "ASK {}"], ["upload", english, f"{store.url}/{path}"]):
        assert "--user" in cli(*command, fails=True)
        assert "LEXGRAPH_PASSWORD" in cli(*command, "--user", "ana", fails=True)
        with monkeypatch.context() as patch:
            patch.setenv("LEXGRAPH_PASSWORD", "wrong")
            assert "Check the password" in cli(*command, "--user", "ana", fails=True)
            patch.setenv("LEXGRAPH_PASSWORD", "sésame")
            cli(*command, "--user", "ana")
    assert {login.split()[0].lower() for *_, login in store.seen if login} == {path}


def test_a_large_upload_that_is_refused_early_says_so(cli, store, editable, monkeypatch, tmp_path):
    stored(editable, examples=lambda table: table.with_columns(text=pl.lit("word " * 400_000)))
    assert "answered 401" in cli("upload", editable, f"{store.url}/basic", fails=True)
    monkeypatch.setenv("LEXGRAPH_PASSWORD", "sésame")
    cli("upload", editable, f"{store.url}/digest-to-write", "--user", "ana")
    cli("export", editable, "-o", tmp_path / "a.ttl")
    assert store.stored == (tmp_path / "a.ttl").read_bytes()


def test_the_password_stays_with_its_store(cli, store, monkeypatch):
    monkeypatch.setenv("LEXGRAPH_PASSWORD", "sésame")
    with running_store() as other:
        address = f"{store.url}/moved307?to={other.url}/basic"
        assert "was not sent" in cli("query", address, "ASK {}", "--user", "ana", fails=True)
    assert [login for *_, login in other.seen] == [None]
