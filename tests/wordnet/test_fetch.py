import gzip
import hashlib
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
import wn

from lexgraph.errors import LexgraphError
from lexgraph.wordnet import downloads, fetch, load


@pytest.fixture
def publisher(texts, tmp_path, monkeypatch):
    """The address of a server on loopback, which is the only publisher that the index knows."""
    served = {
        "/mini.xml.gz": gzip.compress(texts.lmf.encode(), mtime=0),
        "/mini.xml": texts.lmf.encode(),
        "/page.html": b"<html>Sign in</html>",
        "/map.tab": b"i46360\t01422174-n\t1\ni35563\t00008030-n\t1\n",
    }

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            short, moved = self.path.startswith("/short"), self.path.startswith("/moved")
            body = served.get("/" + self.path.rpartition("/")[2], b"")
            body = gzip.compress(body) if self.path.startswith("/encoded") else body
            self.send_response(302 if moved else 200 if body else 404)
            self.send_header("Location", self.path.removeprefix("/moved"))
            if self.path.startswith(("/encoded", "/labelled")):
                self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", len(body) + short)
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *args):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        address = f"http://127.0.0.1:{server.server_port}"
        monkeypatch.setenv("LEXGRAPH_CACHE", str(tmp_path / "cache"))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr(downloads, "MAPS", {"ili-map-pwn15": f"{address}/map.tab"})
        monkeypatch.setattr(wn.config, "_data_directory", tmp_path / "wn")
        monkeypatch.setattr(wn.config, "_dbpath", tmp_path / "wn" / "wn.db")
        monkeypatch.setattr(wn.config, "_projects", {})
        wn.config.add_project("mini-it", label="Mini", language="it")
        wn.config.add_project_version("mini-it", "2", url=f"{address}/gone.xml {address}/moved/mini.xml.gz")
        yield address
        server.shutdown()


def test_a_language_s_wordnet_comes_from_the_first_address_that_answers(publisher, cli):
    assert "--wordnet mini-it:2" in cli("fetch", "it")
    for name in "mini-it", "mini-it:2":
        assert load(name).synsets("cane")[0].definition == "è fedele"
    assert cli("fetch").splitlines()[1].split() == ["mini-it", "True", "it", "Mini"]


def test_an_address_with_or_without_a_name(publisher, cli):
    assert "--wordnet mini\n" in cli("fetch", f"{publisher}/mini.xml.gz")
    assert "--wordnet mine\n" in cli("fetch", "mine", "--url", f"{publisher}/mini.xml.gz")
    assert load("mini").size == load("mine").size == 3


@pytest.mark.parametrize("path", ["labelled/mini.xml.gz", "encoded/mini.xml.gz", "encoded/mini.xml"])
def test_a_gzip_encoding_leaves_the_file_as_it_was_published(publisher, texts, path):
    published = gzip.compress(texts.lmf.encode(), mtime=0) if path.endswith(".gz") else texts.lmf.encode()
    fetch("mine", url=f"{publisher}/{path}", sha256=hashlib.sha256(published).hexdigest())
    assert load("mine").size == 3


def test_usual_names_are_found_in_the_real_index():
    expected = {
        "zh": "omw-cmn",
        "ar": "omw-arb",
        "ms": "omw-zsm",
        "pwn": "omw-en",
        "pwn:3.1": "omw-en31",
        "de": "odenet",
    }
    assert {name: downloads.addresses(name)[0].partition(":")[0] for name in expected} == expected
    assert all(downloads.addresses(name)[1] for name in downloads.catalogue()["name"])


def test_a_fetched_map_is_used_from_then_on(publisher, cli, texts, write):
    path = write("a.txt", texts.polaris)
    assert load(path).synsets("cane")[0].ili is None
    assert "will now use it" in cli("fetch", "ili-map-pwn15")
    assert load(path).synsets("cane")[0].ili == "i46360"


@pytest.mark.parametrize(
    ("path", "sha256", "message"),
    [
        ("/gone.xml", None, "answered 404"),
        ("/short/mini.xml.gz", None, "Could not fetch"),
        ("/page.html", None, r"/page\.html: this is not a wordnet"),
        ("/mini.xml.gz", hashlib.sha256().hexdigest(), "was not kept"),
    ],
)
def test_a_failed_fetch_keeps_what_was_there(publisher, path, sha256, message):
    fetch("mini-it")
    with pytest.raises(LexgraphError, match=message):
        fetch("mini-it:2", url=publisher + path, sha256=sha256)
    assert load("mini-it").size == 3
    assert len(list(downloads.folders()[0].parent.iterdir())) == 1


def test_limits_and_names(publisher, monkeypatch):
    with pytest.raises(LexgraphError, match="lists the names"):
        fetch("nothing")
    with pytest.raises(LexgraphError, match="cannot name a wordnet"):
        fetch("../up", url=f"{publisher}/mini.xml.gz")
    monkeypatch.setattr(downloads, "MAX_BYTES", 10)
    with pytest.raises(LexgraphError, match="is over"):
        fetch("mini-it")
