"""A lexicon, or a part of one, as tables of nodes and edges for networkx."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np
import polars as pl

from lexgraph.graph.network import GROUP, Choice, Network
from lexgraph.lexicon import credits
from lexgraph.lexicon.snapshot import among
from lexgraph.schema import ROLES
from lexgraph.wordnet import views
from lexgraph.wordnet.hierarchy import Ints

if TYPE_CHECKING:
    import networkx as nx

# The GEXF writer gives `id`, `type`, `weight`, `start` and `end` meanings of its own, so none is among these.
_FACTS = (
    *("marker", "lf", "confidence", "lvc", "status", "wording", "collocation_kind"),
    *("base_sense", "base_definition", "collocate_sense", "collocate_definition"),
    *("sense_group", "sense_group_name", "collocate_group", "collocate_group_name"),
    *("freq", "log_likelihood", "log_dice", "pmi", "t_score"),
)


def everything(network: Network, choice: Choice, whole_wordnet: bool) -> tuple[Ints, pl.DataFrame]:
    """The synset rows and words of the view that is around nothing."""
    if not choice.reaches_wordnet:
        words = network.sides.filter(choice.test).select("word", "lemma", "pos").unique().sort("word")
        return np.empty(0, np.int64), words
    if whole_wordnet:
        return np.arange(network.wordnet.size), network.words
    rows = np.unique(network.senses["synset"].to_numpy()).astype(np.int64)
    return np.unique(network.wordnet.hierarchy.closure(rows).synset), network.words


def view(
    network: Network,
    rows: Ints,
    words: pl.DataFrame,
    choice: Choice,
    *,
    senses: bool,
    collocation_nodes: bool,
    groups: bool,
) -> nx.MultiDiGraph:
    """These synsets with their words, these words, and the chosen links among them."""
    nodes, edges = views.graph_tables(
        network.wordnet, rows, choice.names, senses=senses, members=network.members
    )
    freq = network.snapshot.built("words").select(
        "freq", node=views.word_node(pl.col("lemma"), pl.col("pos"))
    )
    own = words.select("pos", node="word", kind=pl.lit("word"), label="lemma")
    all_words = pl.concat([own, nodes[1]]).unique("node", maintain_order=True)
    nodes[1] = all_words.join(freq, on="node", how="left", maintain_order="left")
    pairs = network.collocations.filter(
        choice.test, *(among(f"{role}_node", words["word"]) for role in ROLES)
    )
    pairs = pairs.with_columns(pl.col("marker").replace("", None), collocation_kind="kind")
    pairs = pairs.with_columns(
        network.wordnet.in_words(pairs[f"{role}_sense"]).alias(f"{role}_definition") for role in ROLES
    )
    if collocation_nodes:
        edges += _spokes(pairs, pl.concat(table["node"] for table in nodes), senses)
        nodes.append(
            pairs.select("relation", *_FACTS, node="id", kind=pl.lit("collocation"), label="wording")
        )
    else:
        edges += _between_words(pairs)
    if groups:
        named = network.groups.filter(among("word", words["word"]))
        sides = network.sides.filter(among("collocation", pairs["id"]), among(GROUP, named[GROUP]))
        covered = named.explode("senses").filter(among("senses", nodes[0]["node"]))
        nodes.append(named.select("pos", "rank", node=GROUP, kind=pl.lit("group"), label="name"))
        edges += views.both_ways(named, "word", GROUP, GROUP, "word")
        edges += views.both_ways(covered, GROUP, "covers", "senses", "covered_by")
        edges += views.both_ways(
            sides, GROUP, "lists", "collocation" if collocation_nodes else "other", "listed_in"
        )
    graph = views.to_networkx(nodes, edges)
    origin = [credits.MODEL_WRITTEN] * network.snapshot.is_dictionary
    graph.graph["description"] = " ".join(origin + credits.sentences(network.wordnet.describe()))
    return graph


def _between_words(pairs: pl.DataFrame) -> list[pl.DataFrame]:
    """Only the edge from the keyword has the facts: Oper1(decision) is make, and not the other way round."""
    usual = pl.col("keyword") == "base"
    keyword = pl.when(usual).then("base_node").otherwise("collocate_node")
    value = pl.when(usual).then("collocate_node").otherwise("base_node")
    return [
        pairs.select("relation", *_FACTS, collocation="id", source=keyword, target=value),
        pairs.select(collocation="id", source=value, target=keyword, relation=pl.lit("collocate_of")),
    ]


def _spokes(pairs: pl.DataFrame, present: pl.Series, senses: bool) -> list[pl.DataFrame]:
    edges = []
    for role in ROLES:
        word, sense = pl.col(f"{role}_node"), pl.col(f"{role}_sense")
        meant = pairs.select("id", meaning=word + "/" + sense if senses else sense).filter(
            among("meaning", present)
        )
        edges += views.both_ways(pairs, "id", role, f"{role}_node", f"{role}_of")
        edges += views.both_ways(meant, "id", f"{role}_sense", "meaning", f"{role}_sense_of")
    return edges
