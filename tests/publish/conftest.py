import pytest

from tests.publish import tiny


@pytest.fixture(scope="session")
def english(tmp_path_factory):
    """Shared, so no test decides anything in it."""
    return tiny.make(tmp_path_factory.mktemp("tiny lexicons") / "en.lexicon")


@pytest.fixture(scope="session")
def spanish(english):
    return tiny.make(english.with_name("es.lexicon"), tiny.SPANISH, "es")


@pytest.fixture
def editable(tmp_path):
    return tiny.make(tmp_path / "en.lexicon")
