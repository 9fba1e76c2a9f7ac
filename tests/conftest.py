import os
import pkgutil
import shutil
from functools import cache
from importlib import import_module
from pathlib import Path

import pytest
from hypothesis import settings

import lexgraph
from lexgraph.building import choosing
from lexgraph.corpus import ReadOptions, open_corpus
from lexgraph.extract.counting.merging import Merger
from lexgraph.extract.counting.resuming import count_corpus
from lexgraph.extract.counting.workers import Resources, Workers
from lexgraph.extract.settings import Counting, Thresholds
from lexgraph.io import outputs
from tests.sentences import conllu

settings.register_profile("quick", derandomize=True, max_examples=40, deadline=None, database=None)
settings.load_profile("quick")


def pytest_collection_finish(session):
    """Hypothesis draws on the constants of the modules loaded so far, which must not depend on a worker's share."""
    if hasattr(session.config, "workerinput"):
        for module in pkgutil.walk_packages(lexgraph.__path__, "lexgraph."):
            if module.name != "lexgraph.__main__":
                import_module(module.name)


@pytest.fixture(scope="session", autouse=True)
def _own_cache(tmp_path_factory, worker_id):
    """The processes of one run share it, as a user's commands do."""
    own = tmp_path_factory.getbasetemp()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LEXGRAPH_CACHE", str((own if worker_id == "master" else own.parent) / "cache"))
        yield


@pytest.fixture(scope="session")
def shared():
    """The folder of public corpora and gold data that `reference` tests read."""
    folder = Path(os.environ.get("LEXGRAPH_SHARED") or Path(__file__).parents[2] / "shared")
    assert folder.is_dir(), "Set LEXGRAPH_SHARED to the folder of reference data."
    return folder


@pytest.fixture(scope="session")
def nltk_data():
    """The full NLTK data folder that `system` tests read."""
    assert os.environ.get("NLTK_DATA"), "Set NLTK_DATA to a full NLTK data folder."
    return Path(os.environ["NLTK_DATA"])


@pytest.fixture
def cli(capsys):
    """Run a command; return its standard output, or its standard error if it is meant to fail."""
    from lexgraph.cli import main

    def run(*args, fails=False):
        try:
            status = main([str(arg) for arg in args])
        except SystemExit as early:
            if early.code:
                raise
            status = 0
        out, run.err = capsys.readouterr()
        assert status == int(fails), run.err
        return run.err if fails else out

    return run


@pytest.fixture
def corpus(tmp_path):
    """Write sentences in the notation of `tests.sentences` to a CoNLL-U file."""

    def write(*sentences, name="corpus.conllu"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(conllu(*sentences), encoding="utf-8")
        return path

    return write


@pytest.fixture
def listed(corpus, tmp_path):
    """The collocations that a build of some sentences would list, in a third of its time since they get no labels."""

    def count(*sentences, lang="en", min_freq=1):
        opened, workers = open_corpus(corpus(*sentences), ReadOptions(lang)), Workers(Resources())
        with outputs.scratch(tmp_path) as scratch:
            shards = count_corpus(opened, Counting(details=True), scratch, workers).shards
            merger = Merger(lang, shards, workers, scratch)
            return choosing.strong(merger, Thresholds(min_freq, None), 0, {}).collocations

    return count


@pytest.fixture(scope="session")
def _built(tmp_path_factory):
    @cache
    def folder_with_lexicon(sentences, name):
        folder = tmp_path_factory.mktemp("built")
        (folder / "corpus.conllu").write_text(conllu(*sentences), encoding="utf-8")
        lexgraph.build(folder / "corpus.conllu", folder / name, lang="en")
        return folder

    return folder_with_lexicon


@pytest.fixture
def lexicon_of(_built, tmp_path):
    """The test's own copy of the English lexicon of some sentences, and of their corpus beside it."""

    def copy(*sentences, name="my.lexicon"):
        shutil.copytree(_built(sentences, name), tmp_path, dirs_exist_ok=True)
        return lexgraph.open(tmp_path / name)

    return copy
