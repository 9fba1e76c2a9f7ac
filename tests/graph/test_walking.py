import random

import networkx as nx
import numpy as np
import polars as pl
import pytest

import lexgraph
from lexgraph.errors import LexgraphError
from lexgraph.graph import Graph
from tests.graph.lexicons import DECIDING, ENGLISH, make, pair


def test_neighbours_by_function_and_relation(graph):
    assert graph.neighbours("Decision", "oper1")["label"].to_list() == ["make", "take"]
    objects = graph.neighbours("drink", "verb_object")
    assert set(objects["label"]) == {"beer", "wine", "coffee", "tea"}
    assert set(objects["role"]) == {"base"}


def test_many_words_keep_their_order_and_unknown_ones_have_no_rows(graph):
    found = graph.neighbours(["snow", "qwzx", "problem", "rain"], "Magn")
    assert found.select("item", "label").rows() == [
        ("snow", "heavy"),
        ("problem", "serious"),
        ("rain", "heavy"),
    ]
    assert graph.neighbours([]).is_empty()


def test_a_word_has_the_links_of_its_senses(graph):
    expected = {above.sense_id for own in graph.wordnet.synsets("dog", "NOUN") for above in own.hypernyms()}
    assert set(graph.neighbours("dogs", "hypernym", pos="noun")["target"]) == expected
    assert set(graph.neighbours("hot", "antonym")["target"]) == {"cold/ADJ"}
    assert set(graph.neighbours("large/ADJ", "antonym")["label"]) == {"small"}
    assert "determination" in graph.neighbours("decision", "synonym")["label"]


def test_senses_synsets_and_collocations_have_neighbours_too(graph):
    synset = graph.wordnet.synset(DECIDING)
    for item in (
        DECIDING,
        synset,
        "decision.n.01",
        f"decision/NOUN/{DECIDING}",
        graph.wordnet.senses("decision")[0],
    ):
        assert graph.neighbours(item, "Oper1", "hypernym")["label"].to_list() == ["make", "choice"]
    assert graph.neighbours(synset, "word")["label"].to_list() == synset.lemmas
    assert set(graph.neighbours("vo.make.decision")["target"]) == {"make/VERB", "decision/NOUN"}


def test_a_path_crosses_both_halves(graph):
    path = graph.shortest_path("lager", "shirt", pos="noun")
    assert path["label"].to_list() == ["lager", "lager", "beer", "beer", "buy", "shirt"]
    assert path["relation"].to_list() == [None, "sense", "hypernym", "word", "verb_object", "verb_object"]
    assert graph.shortest_path("rain", "snow", "Magn")["label"].to_list() == ["rain", "heavy", "snow"]
    assert graph.shortest_path("rain", "problem", "Magn").is_empty()
    assert graph.shortest_path("beer", "beer").height == 1


def test_paths_are_as_short_as_those_of_networkx(graph):
    view = graph.to_networkx("decision", radius=4).to_undirected(as_view=True)
    near = nx.single_source_shortest_path_length(view, "decision/NOUN", 4)
    goals = random.Random(0).sample(sorted(near), 300)
    paths = graph.shortest_path("decision/NOUN", goals).group_by("pair", maintain_order=True).agg("node")
    assert [len(nodes) - 1 for nodes in paths["node"]] == [near[goal] for goal in goals]
    assert all(nx.is_path(view, nodes) for nodes in paths["node"].to_list())


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda graph: graph.neighbours("rain", "hypernim"), "Try hypernym"),
        (lambda graph: graph.shortest_path("decisoin", "rain"), "Did you mean decision"),
        (lambda graph: graph.shortest_path(["rain", "snow"], ["beer", "tea", "wine"]), "cannot be paired"),
        (lambda graph: graph.to_networkx("decision", pos="verb"), "no verb"),
        (lambda graph: graph.to_networkx("rain", radius=-1), "radius cannot be -1"),
        (lambda graph: graph.slot_classes("drink", limit=0), "1 or more"),
        (lambda graph: graph.infer_collocates("qwzx"), "not in this lexicon"),
    ],
)
def test_mistakes_are_named(graph, ask, message):
    with pytest.raises(LexgraphError, match=message):
        ask(graph)


def test_the_view_has_typed_nodes_and_edges(english):
    view = lexgraph.open(english).to_networkx()
    facts = [facts for *_, facts in view.edges(data=True)]
    assert sum("freq" in edge for edge in facts) == len(ENGLISH)
    assert {"hypernym", "sense", "word", "collocate_of", "verb_object"} <= {
        edge["relation"] for edge in facts
    }
    assert {kind for _, kind in view.nodes("kind")} == {"word", "synset"}
    (made,) = view["decision/NOUN"]["make/VERB"].values()
    assert (made["lf"], made["freq"], made["base_sense"]) == ("Oper1", 40, DECIDING)
    assert view.nodes["make/VERB"]["freq"] == 100
    assert [edge.get("lf") for edge in view["bore/VERB"]["tear/NOUN"].values()] == ["Magn"]
    assert "entity" in {view.nodes[node]["label"] for node in nx.descendants(view, "Internet/NOUN")}
    assert sum(nx.pagerank(view).values()) == pytest.approx(1)


def test_the_view_around_a_word(graph):
    def words(**options):
        return set(graph.to_networkx("beer", relations="verb_object", **options))

    assert words(radius=0) == {"beer/NOUN"}
    assert words() == {"beer/NOUN", "drink/VERB", "buy/VERB"}
    assert "tea/NOUN" in words(radius=2) and "wear/VERB" not in words(radius=2)
    assert set(graph.to_networkx(relations=["Oper1"])) == {"decision/NOUN", "make/VERB", "take/VERB"}


def test_senses_and_collocations_as_nodes(graph):
    view = graph.to_networkx("decision", senses=True, collocation_nodes=True)
    assert {kind for _, kind in view.nodes("kind")} == {"word", "sense", "synset", "collocation"}
    assert {(end, name) for _, end, name in view.edges("vo.make.decision", "relation")} == {
        ("decision/NOUN", "base"),
        ("make/VERB", "collocate"),
        (f"decision/NOUN/{DECIDING}", "base_sense"),
    }


@pytest.mark.parametrize("options", [[], ["--senses", "--collocation-nodes"]])
@pytest.mark.parametrize(("suffix", "read"), [("graphml", nx.read_graphml), ("gexf", nx.read_gexf)])
def test_files_hold_any_word(tmp_path, cli, suffix, read, options):
    odd = ["a\x00b", "a\x01b", "a\uffffb", '<b>&"', "null", "a/NOUN", "ябълка", "😀", "rain"]
    lexicon = make(tmp_path / "odd.lexicon", [pair(word, "zap", None, log_dice=None) for word in odd])
    cli("graph", lexicon, "zap", "-o", tmp_path / f"my graph.{suffix}", *options)
    view = read(tmp_path / f"my graph.{suffix}")
    made = lexgraph.open(lexicon).to_networkx("zap", senses=bool(options), collocation_nodes=bool(options))
    assert set(view) == set(made) and view.number_of_edges() == made.number_of_edges()
    assert (
        sum(facts["kind"] == "word" and facts.get("freq") == 100 for _, facts in view.nodes(data=True))
        == len(odd) + 1
    )
    assert ".graphml" in cli("graph", lexicon, "-o", tmp_path / "a.png", fails=True)


@pytest.mark.parametrize("extra", [1.5, 'a\t"b" & <c>\r\n', True, np.float64(2)])
@pytest.mark.parametrize("suffix", ["graphml", "gexf"])
def test_files_read_back_as_those_of_networkx(tmp_path, suffix, extra):
    lexicon = lexgraph.open(make(tmp_path / "en.lexicon", ENGLISH))
    view = lexicon.to_networkx("decision", radius=2, groups=True)
    view.nodes["decision/NOUN"]["extra"] = extra
    lexicon.graph.write(tmp_path / f"ours.{suffix}", view)
    getattr(nx, f"write_{suffix}")(view, tmp_path / f"theirs.{suffix}")
    ours, theirs = (
        getattr(nx, f"read_{suffix}")(tmp_path / f"{name}.{suffix}") for name in ("ours", "theirs")
    )
    assert dict(ours.nodes) == dict(theirs.nodes)
    assert list(ours.edges(data=True)) == list(theirs.edges(data=True))


def test_a_graph_without_a_description_is_written(graph, tmp_path):
    graph.write(tmp_path / "own.gexf", nx.MultiDiGraph([("rain", "heavy")]))
    assert list(nx.read_gexf(tmp_path / "own.gexf").edges()) == [("rain", "heavy")]


def test_decisions_are_in_the_graph(tmp_path):
    lexicon = lexgraph.open(make(tmp_path / "en.lexicon", ENGLISH))
    lexicon.decide("vo.take.decision", status="rejected", editor="E")
    lexicon.add("decision", "arrive", relation="verb_prep_noun", marker="at", lf="Oper1", editor="E")
    assert lexicon.graph.neighbours("decision", "Oper1")["label"].to_list() == ["make", "arrive"]
    view = lexicon.to_networkx()
    assert not view.has_edge("decision/NOUN", "take/VERB")
    assert "sense" in {name for *_, name in view.edges("arrive/VERB", "relation")}


def test_a_wordnet_of_ones_own(tmp_path):
    taxonomy = tmp_path / "tools.tsv"
    rows = [
        "word\thypernym",
        "thing\t",
        "zorb\tthing",
        "quib\tthing",
        *(f"{n}\tzorb" for n in ("blick", "dax", "wug")),
    ]
    taxonomy.write_text("\n".join([*rows, *(f"q{n}\tquib" for n in range(4))]), encoding="utf-8")
    pairs = [pair("blick", "twirl"), pair("dax", "twirl"), *(pair(f"q{n}", "stack") for n in range(4))]
    path = make(tmp_path / "own.lexicon", pairs, wordnet=taxonomy)
    stored, full = Graph(path), Graph(path, taxonomy)
    for graph in stored, full:
        assert graph.neighbours("dax", "hypernym")["label"].to_list() == ["zorb"]
        assert graph.slot_classes("twirl").select("class", "nouns").rows() == [("zorb", ["blick", "dax"])]
    assert set(stored.to_networkx()) == set(full.to_networkx())
    assert stored.neighbours("wug").is_empty()
    assert full.infer_collocates("wug")["collocate"][0] == "twirl"


def test_a_lexicon_without_collocations(tmp_path, english):
    lexicon = lexgraph.open(make(tmp_path / "en.lexicon", [pair("beer", "drink")]))
    lexicon.decide("vo.drink.beer", status="rejected", editor="E")
    graph = lexicon.graph
    assert len(graph.to_networkx()) == 0
    answers = graph.slot_classes("drink"), graph.infer_collocates("wine"), graph.translate(english)
    assert all(isinstance(answer, pl.DataFrame) and answer.is_empty() for answer in answers)
