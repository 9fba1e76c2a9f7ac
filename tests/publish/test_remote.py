"""Against the real Oxigraph server, and against a small one that misbehaves."""

import http.server
import shutil
import socket
import subprocess
import sysconfig
import threading
import time
from contextlib import suppress

import pytest

from lexgraph import LexgraphError, publish
from lexgraph.lexicon.snapshot import Snapshot
from tests.publish import tiny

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
    assert size(f"{tiny.BASE}lexicon") == len(publish.to_rdflib(Snapshot(english), headwords=["problem"]))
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


@pytest.fixture(scope="module")
def odd():
    answers = {
        "/xml": (
            "xml",
            b'<sparql xmlns="http://www.w3.org/2005/sparql-results#"><head/><boolean>true</boolean></sparql>',
        ),
        "/cut": ("json", b'{"head": {"vars": ["a"]}, "results": {"bindings": [{"a": '),
        "/other": ("json", b'{"results": {"bindings": [1]}}'),
        "/private": ("json", b'{"head": {}, "boolean": true}'),
    }

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            path, _, parameters = self.path.partition("?")
            self.rfile.read(int(self.headers.get("Content-Length", 0)))
            if path == "/silent":
                self.rfile.read(1)
                return
            allowed = path != "/private" or self.headers["Authorization"] == "Basic YW5hOnPDqXNhbWU="
            self.send_response(400 if "&" in parameters else 200 if allowed else 401)
            self.send_header("Content-Type", f"application/sparql-results+{answers[path][0]}")
            self.end_headers()
            self.wfile.write(answers[path][1])

        do_PUT = do_GET

        def log_message(self, *_):
            pass

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_odd_answers(odd):
    assert publish.query_endpoint(f"{odd}/xml", "ASK {}")
    for path in ("cut", "other", "silent"):
        with pytest.raises(LexgraphError, match="no whole"):
            publish.query_endpoint(f"{odd}/{path}", "SELECT * {}", timeout=0.2 if path == "silent" else None)


def test_logging_in(cli, odd, english, monkeypatch):
    monkeypatch.delenv("LEXGRAPH_PASSWORD", raising=False)
    for command in (["query", f"{odd}/private", "ASK {}"], ["upload", english, f"{odd}/private"]):
        assert "--user" in cli(*command, fails=True)
        assert "LEXGRAPH_PASSWORD" in cli(*command, "--user", "ana", fails=True)
        with monkeypatch.context() as patch:
            patch.setenv("LEXGRAPH_PASSWORD", "sésame")
            cli(*command, "--user", "ana")
