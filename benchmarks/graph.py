"""The graph over a lexicon beside networkx, and inferred collocates beside the commonest ones.

`python -m benchmarks.graph LEXICON...` prints the second comparison.
"""

import sys
import zlib
from contextlib import suppress

import networkx as nx
import numpy as np
import polars as pl

import lexgraph
from benchmarks.harness import ONE_CORE, Bench
from benchmarks.inputs import lexicons
from lexgraph.graph.inference import SLOT, Inference
from lexgraph.graph.network import NOUN_SLOTS, Network
from lexgraph.io.files import StrPath
from lexgraph.lexicon.snapshot import Snapshot

RARE = 10
"""A rare noun has at most this many collocations."""
GUESSES = 10
TEST_FOLDS = range(3, 10)
"""Of ten. The method's weights were chosen on the first three."""


def hidden_pairs(lexicon: StrPath, *, every: bool) -> dict[str, float]:
    """Hide `every` pair of some rare nouns, or one of each, and count those among ten guesses for their relation."""
    network = Network(Snapshot(lexicon))
    pairs = network.collocations.filter(NOUN_SLOTS)
    pairs = pairs.with_columns(
        fold=pl.Series([zlib.crc32(noun.encode()) % 10 for noun in pairs["base"]]),
        lot=pl.Series([zlib.crc32(id.encode()) for id in pairs["id"]]),
        size=pl.len().over("base"),
    )
    hidden_in_all, found = 0, dict.fromkeys(("inferred", "most nouns", "most frequent"), 0)
    for fold in TEST_FOLDS:
        # A language has so few prepositions that any ten guesses find them.
        hidden = pairs.filter(pl.col("size") <= RARE, pl.col("collocate_pos") != "ADP", fold=fold)
        if not every:
            hidden = hidden.filter(pl.col("size") > 1).sort("lot").unique("base", keep="first")
        seen, nouns = pairs.join(hidden, on="id", how="anti"), hidden["base"].unique().sort()
        guesses = {
            "inferred": Inference(network, seen).infer(nouns, seen, seen, GUESSES),
            "most nouns": _commonest(seen, nouns, pl.len()),
            "most frequent": _commonest(seen, nouns, pl.col("freq").sum()),
        }
        hidden_in_all += hidden.height
        for name, table in guesses.items():
            found[name] += hidden.join(table, on=["base", *SLOT], how="semi").height
    return {"hidden": hidden_in_all} | {name: count / hidden_in_all for name, count in found.items()}


def _commonest(seen: pl.DataFrame, nouns: pl.Series, count: pl.Expr) -> pl.DataFrame:
    place = pl.int_range(pl.len())
    ranked = seen.group_by(SLOT).agg(count=count, freq=pl.col("freq").sum())
    ranked = ranked.sort("count", "freq", *SLOT, descending=True).filter(
        place.over("relation") < GUESSES + RARE
    )
    table = nouns.to_frame("base").join(ranked, how="cross", maintain_order="left_right")
    table = table.join(seen, on=["base", *SLOT], how="anti", maintain_order="left")
    return table.filter(place.over("base", "relation") < GUESSES)


def run(bench: Bench) -> None:
    lexicon = lexgraph.open(lexicons.english(bench, "small"))
    bench.report("A lexicon as a networkx graph", bench.call(lexicon.to_networkx, repeat=2))

    # Both graphs are made before their clocks start, and each side's best try counts.
    graph, theirs = lexicon.graph, lexicon.to_networkx(whole_wordnet=True)
    words = lexicon.collocations().select(pl.format("{}/{}", "base", "base_pos")).to_series().unique().sort()
    pairs = np.random.default_rng(0).choice(words.to_numpy(), (2, 100 if bench.quick else 2_000))

    either_way = nx.Graph(theirs.edges())
    either_way.add_nodes_from(theirs)

    def their_paths() -> None:
        for start, goal in pairs.T.tolist():
            with suppress(nx.NetworkXNoPath):
                nx.bidirectional_shortest_path(either_way, start, goal)

    def their_neighbours() -> object:
        return [
            (word, synset, target, facts)
            for word in words
            for _, synset, relation in theirs.edges(word, "relation")
            if relation == "sense"
            for _, target, facts in theirs.edges(synset, True)
            if facts["relation"] == "hypernym"
        ]

    ours = bench.call(lambda: graph.shortest_path(*pairs), repeat=5)
    bench.report(
        f"{pairs.shape[1]:,} shortest paths between words",
        ours,
        ONE_CORE.format("networkx with a plain Graph"),
        bench.call(their_paths, repeat=5),
    )
    ours = bench.call(lambda: graph.neighbours(words, "hypernym"), repeat=3)
    bench.report(
        f"Hypernyms of {len(words):,} words",
        ours,
        ONE_CORE.format("networkx"),
        bench.call(their_neighbours, repeat=3),
    )
    nouns = lexicon.words().filter(pos="NOUN").bottom_k(1_000, by=["freq", "lemma"])["lemma"]
    bench.report(
        "Inferred collocates of 1,000 nouns", bench.call(lambda: lexicon.graph.infer_collocates(nouns))
    )


if __name__ == "__main__":
    for name in sys.argv[1:]:
        for title, every in ("all hidden", True), ("one hidden", False):
            print(
                name, title, {key: round(value, 3) for key, value in hidden_pairs(name, every=every).items()}
            )
