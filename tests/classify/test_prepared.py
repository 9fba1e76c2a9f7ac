"""What the classifier keeps in the user's cache."""

from typing import NamedTuple

import numpy as np
import polars as pl
import pytest

from lexgraph.classify import prepared
from lexgraph.classify.neural import Floats
from lexgraph.wordnet.walks import Matrix, matrix


class Facts(NamedTuple):
    table: pl.DataFrame
    words: pl.Series
    numbers: tuple[Floats, Matrix]


@pytest.fixture
def run(tmp_path, monkeypatch):
    """A look-up as a new process makes it. `made` lists the languages that had to be worked out."""
    monkeypatch.setenv("LEXGRAPH_CACHE", str(tmp_path / "cache"))

    def facts(lang: str) -> Facts:
        look_up.made.append(lang)
        numbers = np.arange(6, dtype=np.float32).reshape(2, 3).T, matrix([1], [2], 5, (2, 4))
        return Facts(pl.DataFrame({"senses": [[lang], None]}), pl.Series("word", ["é", lang]), numbers)

    def look_up(lang):
        table, words, (dense, sparse) = prepared.prepared(facts)(lang)
        assert table.to_dict(as_series=False) == {"senses": [[lang], None]}
        assert (words.name, list(words)) == ("word", ["é", lang])
        assert dense.tolist() == [[0, 3], [1, 4], [2, 5]]
        assert sparse.toarray().tolist() == [[0, 0, 0, 0], [0, 0, 5, 0]]

    look_up.made = []
    return look_up


def test_each_language_is_worked_out_once(run):
    for lang in ("en", "es", "en", "es"):
        run(lang)
    assert run.made == ["en", "es"]


@pytest.mark.parametrize("share", [0, 0.02, 0.2, 0.6, 0.999])
def test_a_file_that_was_cut_short_is_made_again(run, tmp_path, share):
    run("en")
    [file] = tmp_path.glob("cache/classifier/*/*")
    file.write_bytes(file.read_bytes()[: int(file.stat().st_size * share)])
    run("en"), run("en")
    assert run.made == ["en", "en"]


def test_it_works_without_a_cache(run, tmp_path):
    (tmp_path / "cache").write_text("a file in the folder's place")
    run("en"), run("en")
    assert run.made == ["en", "en"]


def test_another_installation_makes_its_own_and_old_ones_go(run, tmp_path, monkeypatch):
    for version in "12345":
        monkeypatch.setattr(prepared, "_installation", lambda version=version: version)
        run("en")
    kept = [folder.name for folder in tmp_path.glob("cache/classifier/*")]
    assert len(run.made) == 5 and len(kept) == prepared.INSTALLATIONS_KEPT and "5" in kept


def test_a_code_that_a_wordnet_states_names_no_other_folder(run, tmp_path):
    run("x/../../../../y"), run("x/../../../../y")
    assert len(run.made) == 1
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == [
        *tmp_path.glob("cache/classifier/*/*")
    ]
