"""A wordnet, or a part of one, as a networkx graph."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

import numpy as np
import polars as pl
import polars.selectors as cs

from lexgraph.io.garbage import collected_rarely
from lexgraph.wordnet.core import SynsetGraph
from lexgraph.wordnet.hierarchy import Ints

if TYPE_CHECKING:
    import networkx as nx

# XML has no way to write these. Each gets a sign of its own, so that two words never become one node.
_NOT_XML = {chr(code): chr(0x2400 + code) for code in range(32) if chr(code) not in "\t\n\r"}
_NOT_XML |= {"\ufffe": "\ufffc", "\uffff": "\ufffd"}


def word_node(lemma: pl.Expr, pos: pl.Expr) -> pl.Expr:
    """The node of a word: `dog/NOUN`."""
    return pl.concat_str(lemma, pos, separator="/")


def graph_tables(
    graph: SynsetGraph,
    rows: Ints,
    relations: Sequence[str] = (),
    *,
    senses: bool = False,
    members: pl.DataFrame | None = None,
) -> tuple[list[pl.DataFrame], list[pl.DataFrame]]:
    """Tables of nodes and of edges for these synsets, their words and the relations among them.

    The first two tables of nodes are the synsets and the words. `members` replaces the table of senses.
    """
    inside = np.zeros(graph.size, bool)
    inside[rows] = True
    ids, tables = graph.sense_ids, graph.tables
    synsets = tables.synsets[rows].select(
        "pos",
        "ili",
        "lexfile",
        "definition",
        node=ids.gather(rows),
        kind=pl.lit("synset"),
        label=graph.labels(rows),
    )
    members = tables.senses if members is None else members
    members = members.filter(inside[members["synset"].to_numpy()])
    if "pos" not in members:
        members = members.with_columns(tables.synsets["pos"].gather(members["synset"]))
    members = members.with_columns(concept=ids.gather(members["synset"]))
    members = members.with_columns(word=word_node(pl.col("lemma"), pl.col("pos")))
    words = members.unique("word", maintain_order=True).select(
        "pos", node="word", kind=pl.lit("word"), label="lemma"
    )
    links = tables.relations.filter(
        inside[tables.relations["source"].to_numpy()] & inside[tables.relations["target"].to_numpy()]
    )
    links = links.filter(pl.col("relation").is_in(relations)) if relations else links
    links = links.with_columns(start=ids.gather(links["source"]), end=ids.gather(links["target"]))
    nodes = [synsets, words]
    if senses:
        members = members.with_columns(node=pl.col("word") + "/" + pl.col("concept"))
        nodes.append(members.select("node", "pos", "rank", "count", kind=pl.lit("sense"), label="lemma"))
        edges = [
            *both_ways(members, "word", "sense", "node", "word"),
            *both_ways(members, "node", "synset", "concept", "member"),
        ]
        for side, name in (("source", "start"), ("target", "end")):
            own = members.select("node", **{side: "synset", f"{side}_word": "position"})
            links = links.join(own, on=[side, f"{side}_word"], how="left", maintain_order="left")
            links = links.with_columns(pl.coalesce("node", name).alias(name)).drop("node")
    else:
        edges = both_ways(members, "word", "sense", "concept", "word", "rank", "count")
    return nodes, [*edges, links.select("relation", source="start", target="end").unique(maintain_order=True)]


def both_ways(
    table: pl.DataFrame, one: str, there: str, other: str, back: str, *more: str
) -> list[pl.DataFrame]:
    return [
        table.select(*more, source=source, target=target, relation=pl.lit(relation))
        for source, relation, target in ((one, there, other), (other, back, one))
    ]


@collected_rarely()
def to_networkx(nodes: Iterable[pl.DataFrame], edges: Iterable[pl.DataFrame]) -> nx.MultiDiGraph:
    """Nodes have a `node` column, edges `source` and `target`; the other columns become attributes.

    The GraphML and GEXF writers refuse None, and use an edge's key as its id, so nulls are left out and
    keys are unique in the graph.
    """
    import networkx as nx

    graph, count = nx.MultiDiGraph(), 0
    for table in nodes:
        table = table.with_columns(cs.string().str.replace_many(_NOT_XML))
        graph.add_nodes_from(zip(table["node"], _attributes(table.drop("node")), strict=True))
    for table in edges:
        table = table.with_columns(cs.string().str.replace_many(_NOT_XML))
        keys, count = range(count, count + table.height), count + table.height
        attributes = _attributes(table.drop("source", "target"))
        graph.add_edges_from(zip(table["source"], table["target"], keys, attributes, strict=True))
    return graph


def _attributes(table: pl.DataFrame) -> Iterable[dict[str, object]]:
    return (
        {name: value for name, value in row.items() if value is not None}
        for row in table.iter_rows(named=True)
    )
