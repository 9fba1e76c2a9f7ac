import math

import networkx as nx
import numpy as np
import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexgraph.errors import LexgraphError
from lexgraph.wordnet import Wordnet, hierarchy, load
from lexgraph.wordnet.compiling import compile_draft
from lexgraph.wordnet.tables import Draft

SIZE = 7
EDGES = st.sets(st.tuples(st.integers(0, SIZE - 1), st.integers(0, SIZE - 1)), max_size=12)


def nouns(edges, size=SIZE):
    ids = [str(number) for number in range(size)]
    links = [{"source": str(a), "relation": "hypernym", "target": str(b)} for a, b in edges]
    synsets, senses = pl.DataFrame({"id": ids, "pos": "NOUN"}), pl.DataFrame({"synset": ids, "lemma": ids})
    graph = nx.DiGraph(list(edges))
    graph.add_nodes_from(range(size))
    return Wordnet(compile_draft(Draft({"language": "und"}, synsets, senses, pl.DataFrame(links)))), graph


@settings(max_examples=30)
@given(EDGES)
def test_any_graph_agrees_with_networkx_even_with_cycles(edges):
    wordnet, graph = nouns(edges)
    up = dict(nx.all_pairs_shortest_path_length(graph))
    assert set(wordnet.closure().rows()) == {(a, b, steps) for a in up for b, steps in up[a].items()}
    knots = [part for part in nx.strongly_connected_components(graph) if graph.subgraph(part).size()]
    assert wordnet.describe()["counts"]["cycles"] == len(knots)

    a, b = np.indices((SIZE, SIZE)).reshape(2, -1)
    expected = [
        min((up[x][c] + up[y][c] for c in up[x] if c in up[y]), default=math.nan)
        for x, y in zip(a, b, strict=True)
    ]
    np.testing.assert_array_equal(wordnet.similarity(a, b, "distance"), expected)
    assert (np.isnan(wordnet.similarity(a, b, "wup")) == np.isnan(expected)).all()

    first = wordnet.synset(0)
    lengths = nx.shortest_path_length(graph.to_undirected(), 0)
    for other in wordnet.all_synsets():
        assert len(first.shortest_path(other) or []) == lengths.get(other.row, -1) + 1
        paths = [len(path) - 1 for path in other.hypernym_paths()]
        assert (other.min_depth(), other.max_depth()) == (min(paths), max(paths))


@settings(max_examples=15)
@given(EDGES)
def test_a_long_walk_is_networkx_pagerank(edges):
    wordnet, graph = nouns({*edges, (0, 1)})
    expected = nx.pagerank(graph.to_undirected(), personalization={0: 1}, tol=1e-10, max_iter=500)
    walk = wordnet.walk([0], steps=100, floor=0).toarray()[0]
    assert walk == pytest.approx([expected[node] for node in range(SIZE)], abs=1e-5)


def test_deep_chains_and_long_cycles_end(monkeypatch):
    chain, _ = nouns([(n + 1, n) for n in range(1499)], 1500)
    assert len(chain.synset(1499).hypernym_paths()[0]) == chain.synset(1499).max_depth() + 1 == 1500
    ring, _ = nouns([(n, (n + 1) % 500) for n in range(500)], 500)
    assert ring.closure().height == 500 * 500
    monkeypatch.setattr(hierarchy, "MAX_PAIRS", 1000)
    with pytest.raises(LexgraphError, match="ancestors in all"):
        ring.closure()


@pytest.mark.parametrize(
    ("first", "second", "path", "lch", "wup"),
    [  # NLTK's answers
        ("dog.n.01", "cat.n.01", 0.2, 2.028, 0.857),
        ("hit.v.01", "slap.v.01", 0.143, 1.312, 0.25),
        ("dog.n.01", "dog.n.01", 1, 3.638, 0.929),
    ],
)
def test_similarities(english, first, second, path, lch, wup):
    found = [
        english.synset(first).similarity(english.synset(second), name) for name in ("path", "lch", "wup")
    ]
    assert found == pytest.approx([path, lch, wup], abs=1e-3)


def test_steps_through_the_graph(english):
    dog, cat = english.synset("dog.n.01"), english.synset("02121620-n")
    assert (
        dog == english.synset("i46360") == english.synset("domestic_dog.n.01") == english.synsets("dogs")[0]
    )
    assert [s.name for s in dog.hypernyms()] == ["canine.n.02", "domestic_animal.n.01"]
    assert [s.name for s in dog.relations()["holo_member"]] == ["canis.n.01", "pack.n.06"]
    assert [s.name for s in dog.lowest_common_hypernyms(cat)] == ["carnivore.n.01"]
    assert len(dog.common_hypernyms(cat)) == 12
    way = [s.lemmas[0] for s in dog.shortest_path(cat, "hypernym")]
    assert way == ["dog", "domestic animal", "domestic cat", "cat"]
    assert dog.similarity(english.synset("run.v.01"), "lch") is None
    assert "Canis familiaris" in [word.lemma for word in english.words("dog", "NOUN")[0].synonyms()]
    assert english.neighbours([cat, dog], "hypernym")["item"].to_list() == [0, 1, 1]
    assert english.lowest_common_hypernyms(dog, [cat, dog])["synset"].to_list() == [
        english.synset("carnivore.n.01").row,
        dog.row,
    ]


def test_mistakes_are_named(english):
    dog = english.synset("dog.n.01")
    for mistake, message in [
        (lambda: dog.related("hypernyms"), "Try hypernym"),
        (lambda: dog.similarity(dog, "resnik"), "No measure"),
        (lambda: english.synset("dog.n.99"), "no synset 'dog.n.99'"),
        (lambda: english.similarity([0, 1], [0, 1, 2]), "cannot be paired"),
        (lambda: english.similarity(-1, 0), "must be from 0"),
        (lambda: dog.similarity(dog.translate("es")), "another wordnet"),
        (lambda: dog.translate("xx"), "No word list"),
    ]:
        with pytest.raises(LexgraphError, match=message):
            mistake()


@pytest.mark.parametrize("measure", ["path", "wup", "lch", "walk"])
def test_word_similarity(english, measure):
    words = ["car", "truck", "sorrow", "qqq"]
    table = english.similarity_matrix(words, measure=measure, pos="NOUN")
    assert table[0, 0] > table[0, 1] > table[0, 2]
    assert np.isnan(table[3]).all()
    np.testing.assert_allclose(english.word_similarity("car", words, measure, "NOUN"), table[0])
    if measure != "walk":
        senses = [(a, b) for a in english.synsets("car") for b in english.synsets("truck", "NOUN")]
        assert table[0, 1] == max(a.similarity(b, measure) for a, b in senses)


def test_walk_similarity_of_scattered_pairs_is_the_cosine(english):
    rows = np.arange(40000, 40040)
    a, b = english.walk(rows).toarray(), english.walk(rows + 1).toarray()
    expected = (a * b).sum(axis=1) / np.linalg.norm(a, axis=1) / np.linalg.norm(b, axis=1)
    np.testing.assert_allclose(english.similarity(rows, rows + 1, "walk"), expected, atol=1e-5)


def test_features(english):
    row = {
        name: english.synset(name).row
        for name in ("dog.n.01", "carnivore.n.01", "hot.a.01", "temperature.n.01")
    }
    features = english.hypernym_features([row["dog.n.01"], -1, english.synset("baking.s.01").row], decay=0.5)
    assert features[0, row["carnivore.n.01"]] == 0.25
    assert features[[1]].nnz == 0
    assert (features[2, row["hot.a.01"]], features[2, row["temperature.n.01"]]) == (0.5, 0.25)
    quickly = english.closure([english.synset("quickly.r.01").row], modifiers=True)
    assert "quick" in english.labels(quickly["synset"])
    files = english.lexfile_features(english.sense_matrix(["dog", "qqq"], "NOUN")).toarray()
    assert english.lexfiles[files[0].argmax()] == "noun.animal"
    assert files.sum(axis=1) == pytest.approx([1, 0])


def test_translation(english):
    found = load(lang="es").translate(["qqq", "perros"], english, "NOUN")
    assert found.select("word", "translation").row(0) == (1, "dog")
    assert "Hund" in english.synset("dog.n.01").translate("de").lemmas


@pytest.mark.parametrize("senses", [False, True])
def test_networkx_accepts_the_view_around_a_word(english, senses, tmp_path):
    graph = english.to_networkx("hot", "ADJ", senses=senses)
    path = nx.shortest_path(graph, "hot/ADJ", "cold/ADJ")
    relations = [next(iter(graph[a][b].values()))["relation"] for a, b in nx.utils.pairwise(path)]
    assert relations == ["sense", "antonym", "word"]
    assert graph.nodes[path[1]]["kind"] == ("sense" if senses else "synset")
    assert sum(nx.pagerank(graph).values()) == pytest.approx(1)
    for write, read in (nx.write_graphml, nx.read_graphml), (nx.write_gexf, nx.read_gexf):
        write(graph, tmp_path / "graph")
        again = read(tmp_path / "graph")
        assert sorted(again.edges(data="relation")) == sorted(graph.edges(data="relation"))


def test_the_whole_view(texts, write, tmp_path):
    wordnet = load(write("a.tsv", texts.taxonomy.replace("è", "\x01")), alone=True)
    graph = wordnet.to_networkx(relations=["hypernym"])
    assert sorted(kind for _, kind in graph.nodes(data="kind")) == ["synset"] * 3 + ["word"] * 4
    assert [relation for *_, relation in graph.edges(data="relation")].count("hypernym") == 2
    nx.write_graphml(graph, tmp_path / "graph")
    assert len(nx.read_graphml(tmp_path / "graph")) == 7
    assert len(wordnet.to_networkx("qqq")) == 0


def test_a_sense_id_can_always_be_said_in_words(write):
    wordnet = load(write("a.csv", "id,word,parent,gloss\n1,,,a tool\n2,awl,1,\n"), alone=True)
    assert wordnet.labels([0, 1]).to_list() == ["a tool", "awl"]
    assert wordnet.in_words(["a:1:2", None, "i0", "a:1:1"]).to_list() == ["awl", None, None, "a tool"]
    assert wordnet.in_words([]).to_list() == []
