"""The sample lexicon: its published files, and the example queries on it."""

import pyoxigraph as ox
import pytest

import lexgraph
from lexgraph import publish
from lexgraph.publish.sparql import examples
from scripts import make_exports

FOLDER = make_exports.ROOT / "exports"


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_the_published_queries_are_the_packages():
    assert contents(FOLDER / "queries") == contents(examples.FOLDER), "Run scripts/make_exports.py"
    assert len(set(map(examples.title, examples.by_name().values()))) == len(examples.by_name()) >= 15


def test_the_published_files_hold_one_graph():
    graphs = [set(ox.parse(path=FOLDER / f"sample.{suffix}")) for suffix in ("ttl", "nt", "jsonld", "rdf")]
    assert len(graphs[0]) > 1000 and all(graph == graphs[0] for graph in graphs)
    assert all(b"make a decision" in (FOLDER / name).read_bytes() for name in make_exports.FILES)
    assert sum(path.stat().st_size for path in FOLDER.rglob("*")) < 2_000_000


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    return lexgraph.build(make_exports.SAMPLE, tmp_path_factory.mktemp("sample"), lang="en").snapshot()


@pytest.mark.parametrize("name", sorted(set(examples.by_name()) - {"two-languages"}))
def test_each_example_finds_something_in_the_sample(sample, name):
    assert publish.query(sample, examples.by_name()[name])
