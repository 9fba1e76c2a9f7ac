import os
import pkgutil
import shutil
from functools import cache
from importlib import import_module
from pathlib import Path

import pytest
from hypothesis import settings

import lexgraph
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
def _own_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LEXGRAPH_CACHE", str(tmp_path_factory.mktemp("cache")))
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
