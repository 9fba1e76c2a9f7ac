import shutil

import pytest

import lexgraph
from tests.sentences import transitive


def _sentences(*pairs):
    return [transitive(*pair.split(), subject=f"P{n}") for n, pair in enumerate(pairs)]


@pytest.fixture
def rebuild(corpus, tmp_path):
    """Build the one lexicon from `verb noun` pairs."""
    return lambda *pairs, **options: lexgraph.build(
        corpus(*_sentences(*pairs)), tmp_path / "my.lexicon", lang="en", **options
    )


@pytest.fixture
def lexicon(lexicon_of):
    return lexicon_of(*_sentences("make decision", "make decision", "pay bill", "see café true", "march 1st"))


@pytest.fixture(scope="session")
def _demo(tmp_path_factory):
    return lexgraph.demo(tmp_path_factory.mktemp("demo") / "sample.lexicon")


@pytest.fixture
def demo(_demo, tmp_path):
    return lexgraph.open(shutil.copytree(_demo.path.parent, tmp_path / "demo") / _demo.path.name)
