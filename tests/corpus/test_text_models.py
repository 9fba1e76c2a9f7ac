import functools
import hashlib
import http.server
import io
import json
import tarfile
import threading
from concurrent.futures import ThreadPoolExecutor
from importlib import metadata
from pathlib import Path

import pytest

from benchmarks import text as benchmark
from lexgraph.corpus import ReadOptions, open_corpus
from lexgraph.corpus.parsing import models, parser
from lexgraph.errors import LexgraphError
from tests.corpus.toy_model import model  # noqa: F401

# ruff: noqa: F811


@pytest.fixture
def channel(tmp_path, model, monkeypatch):
    """A local conda channel that offers the toy model as the English default."""
    name, version = "spacy-model-en_core_web_md", metadata.version("spacy")
    (folder := tmp_path / "channel" / "noarch").mkdir(parents=True)
    archive = folder / f"{name}-{version}-0.tar.bz2"
    with tarfile.open(archive, "w:bz2") as tar:
        tar.add(model, "site-packages/en_core_web_md/en_core_web_md-1")
    record = {
        "name": name,
        "version": version,
        "build": "0",
        "build_number": 0,
        "depends": [],
        "subdir": "noarch",
    }
    record["sha256"] = hashlib.sha256(archive.read_bytes()).hexdigest()
    (folder / "repodata.json").write_text(json.dumps({"packages": {archive.name: record}}))
    requests = []

    class Handler(http.server.SimpleHTTPRequestHandler):
        def log_message(self, *args):
            requests.append(self.path)

    server = http.server.ThreadingHTTPServer(
        ("127.0.0.1", 0), functools.partial(Handler, directory=folder.parent)
    )
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    monkeypatch.setattr(models, "CHANNEL", f"http://127.0.0.1:{server.server_port}/")
    monkeypatch.setattr(models, "_installed", lambda name: None)
    monkeypatch.setenv("LEXGRAPH_CACHE", str(tmp_path / "cache"))
    yield archive, requests
    server.shutdown()
    server.server_close()


def test_a_model_is_downloaded_once(channel):
    archive, requests = channel
    with ThreadPoolExecutor(3) as pool:
        (found,) = set(pool.map(models.find, ["en"] * 3))
    assert parser.run(found, ["They made a decision."])["lemma"][1] == "make"
    assert sum(path.endswith(archive.name) for path in requests) == 1


def test_a_failed_download_names_the_cure_and_keeps_nothing(channel, tmp_path):
    with pytest.raises(LexgraphError, match="spacy download de_core_news_md"):
        models.find("de")
    with tarfile.open(channel[0], "w:bz2") as tar:
        tar.addfile(tarfile.TarInfo("site-packages/en_core_web_md/other"), io.BytesIO())
    with pytest.raises(LexgraphError, match="could not be downloaded"):
        models.find("en")
    assert not [path for path in (tmp_path / "cache" / "parsers").iterdir() if path.is_dir()]


def test_an_installed_model_comes_first(tmp_path, model, monkeypatch):
    (data := tmp_path / "en_core_web_lg" / "data").mkdir(parents=True)
    (data.parent / "__init__.py").touch()
    for name in ("config.cfg", "meta.json"):
        (data / name).write_bytes(Path(model, name).read_bytes())
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(models, "SIZES", ("none", "lg"))
    assert models.find("en").folder == data


def test_models_that_cannot_serve(tmp_path, model):
    (tmp_path / "a.txt").write_text("Те взеха решение.", "utf-8")
    with pytest.raises(LexgraphError, match=r"UDPipe or Stanza.*CoNLL-U"):
        open_corpus(tmp_path, ReadOptions(lang="bg"))
    for name, message in (
        (model, "parses en, not de"),
        (str(tmp_path), "no spaCy model"),
        ("a.b c", "--parser"),
    ):
        with pytest.raises(LexgraphError, match=message):
            models.find("de", name)


@pytest.mark.system
def test_the_short_cuts_change_no_parse():
    import spacy

    found = models.find("en")
    texts = (Path(parser.__file__).parents[2] / "sample/sample.txt").read_text("utf-8").split("\n\n")[:30]
    texts = [text.strip() for text in texts if text.isascii()]
    assert parser.run(found, texts).equals(parser.words(spacy.load(found.folder).pipe(texts)))


LEAST_F1 = {
    "English, GUM news and biographies": 0.84,
    "Spanish, AnCora": 0.82,
    "Spanish, GSD": 0.68,
    "French, Sequoia without its medical part": 0.8,
    "French, GSD": 0.76,
    "German, GSD": 0.79,
    "Italian, ISDT": 0.83,
    "Portuguese, Bosque": 0.88,
    "Dutch, Alpino": 0.73,
}


@pytest.mark.system
@pytest.mark.reference
@pytest.mark.parametrize("name", benchmark.HELD_OUT)
def test_raw_text_agrees_with_the_gold_parse(shared, name):
    assert benchmark.agreement(shared, name)[-1] >= LEAST_F1[name]


def test_a_lemmatizer_of_edit_trees_finds_its_strings(tmp_path):
    import spacy
    from spacy.training import Example

    nlp = spacy.blank("de")
    nlp.add_pipe("trainable_lemmatizer", config={"min_tree_freq": 1})
    nlp.initialize(lambda: [Example.from_dict(nlp.make_doc("gemacht"), {"lemmas": ["machen"]})])
    nlp.to_disk(tmp_path)
    assert parser.run(models.find("de", str(tmp_path)), ["gelacht"])["lemma"].to_list() == ["lachen"]
