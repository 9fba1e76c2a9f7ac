import json
import shutil
import subprocess
from pathlib import Path

import pytest

import lexgraph
from tests.review.helpers import MAKE, OWN_MODEL, PAY
from tests.sentences import transitive


@pytest.fixture
def texts(corpus):
    corpus(
        *(transitive("make", "decision", subject=name) for name in "AB"),
        transitive("take", "bus"),
        name="c/news.conllu",
    )
    return corpus(*(transitive("pay", "bill", subject=name) for name in "AB"), name="c/private.conllu").parent


def objects(path):
    return set(lexgraph.open(path).collocations(relation="verb_object")["id"])


def as_the_first_release_wrote_it(path):
    manifest = json.loads((path / "manifest.json").read_bytes())
    del manifest["options"]
    (path / "manifest.json").write_text(json.dumps(manifest))


@pytest.mark.parametrize("aged", [Path.exists, as_the_first_release_wrote_it])
def test_a_rebuild_keeps_its_options_and_says_so(texts, tmp_path, cli, aged):
    model, path = shutil.copy(OWN_MODEL, tmp_path / "my.model"), tmp_path / "my.lexicon"
    options = ("--where", "source=news*", "--min-freq", 2, "--model", model, "--examples", 1)
    cli("build", texts, "-o", path, "--lang", "en", *options)
    aged(path)
    cli("build", texts, "-o", path)
    assert "--where 'source=news*' --min-freq 2 --examples 1 --model my.model" in cli.err
    assert objects(path) == {MAKE}
    lexgraph.build(texts, path, min_freq=1)
    assert objects(path) == {MAKE, "vo.take.bus"}
    assert lexgraph.open(path).manifest["model"]["name"] == "my.model"
    model.unlink()
    assert "--model" in cli("build", texts, "-o", path, fails=True)
    cli("build", texts, "-o", path, "--reset", "--lang", "en")
    assert "As in the last build" not in cli.err
    assert PAY in objects(path)


def test_the_encoding_of_one_corpus_is_not_kept_for_another(corpus, tmp_path):
    old, new = (corpus(transitive("see", "café"), name=name) for name in ("old.conllu", "new.conllu"))
    old.write_bytes(old.read_text(encoding="utf-8").encode("cp1252"))
    lexgraph.build(old, tmp_path / "my.lexicon", lang="en", encoding="cp1252")
    for path in (old, new):
        assert objects(lexgraph.build(path, tmp_path / "my.lexicon", lang="en")) == {"vo.see.café"}


def test_a_lexicon_does_not_name_its_makers_home(corpus, tmp_path, monkeypatch):
    home = tmp_path / "zoltan"
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(home))
    path = corpus(transitive("make", "decision"), name="zoltan/texts/a.conllu")
    model = shutil.copy(OWN_MODEL, home)
    lexicon = lexgraph.build(path, tmp_path / "shared" / "my.lexicon", lang="en", model=model)
    assert not any(b"zoltan" in each.read_bytes() for each in lexicon.path.rglob("*.json"))
    shutil.rmtree(lexicon.path / "cache")
    assert lexicon.concordance("make", "decision").height == 1
    assert lexgraph.build(path, lexicon.path).manifest["model"]["name"] == OWN_MODEL.name


@pytest.mark.system
def test_git_takes_a_lexicon_without_its_cache(lexicon, tmp_path):
    lexicon.decide(MAKE, status="accepted")
    lexicon.query("ASK {}")
    for command in (["init", "-q"], ["add", "my.lexicon"], ["checkout-index", "-a", "--prefix=copy/"]):
        subprocess.run(["git", *command], cwd=tmp_path, check=True)
    copy = lexgraph.open(tmp_path / "copy" / "my.lexicon")
    assert not (copy.path / "cache").exists()
    assert copy.collocations().equals(lexicon.collocations())
