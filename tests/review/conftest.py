import pytest

import lexgraph
from tests.sentences import transitive


@pytest.fixture
def rebuild(corpus, tmp_path):
    """Build the one lexicon from `verb noun` pairs."""

    def build(*pairs):
        sentences = (transitive(*pair.split(), subject=f"P{n}") for n, pair in enumerate(pairs))
        return lexgraph.build(corpus(*sentences), tmp_path / "my.lexicon", lang="en")

    return build


@pytest.fixture
def lexicon(rebuild):
    return rebuild("make decision", "make decision", "pay bill", "see café true", "march 1st")
