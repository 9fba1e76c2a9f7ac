import pytest

import lexgraph
from tests.graph.lexicons import ENGLISH, SPANISH, make


@pytest.fixture(scope="session")
def english(tmp_path_factory):
    return make(tmp_path_factory.mktemp("graph") / "en.lexicon", ENGLISH)


@pytest.fixture(scope="session")
def spanish(tmp_path_factory):
    return make(tmp_path_factory.mktemp("graph") / "es.lexicon", SPANISH, "es")


@pytest.fixture(scope="session")
def graph(english):
    return lexgraph.open(english).graph
