"""The nodes and edges of the graph page: words, their collocates, and the concepts above them."""

from collections import Counter
from collections.abc import Sequence

import polars as pl

from lexgraph.lexicon import entries, functions
from lexgraph.lexicon.entries import Row
from lexgraph.lexicon.snapshot import Snapshot
from lexgraph.publish.site import articles

COLLOCATES = 16
LEVELS = 3
"""How far the graph climbs from an opened word."""


def around(snapshot: Snapshot, words: Sequence[str]) -> dict[str, list[Row]]:
    """A collocate's hypernym is there only if it joins two words."""
    nodes: dict[str, Row] = {}
    edges: dict[str, Row] = {}
    senses: dict[str, str] = {}
    for word in words:
        table = entries.sides(entries.ranked(snapshot.collocations(word)))
        table = table.filter(word=pl.lit(word.lower())).with_columns(articles.bar("log_likelihood"))
        if not snapshot.has_corpus:  # it ranks nothing, so each function gets its turn
            table = table.sort(pl.col("role"), pl.int_range(pl.len()).over("lf"), maintain_order=True)
        source = f"word:{word.lower()}"
        for row in table.head(COLLOCATES).iter_rows(named=True):
            target = f"word:{row['other'].lower()}"
            if not nodes.get(source, {}).get("open"):
                nodes[source] = {"label": row["headword"], "kind": table["pos"].mode().min(), "open": True}
            nodes.setdefault(target, {"label": row["other"], "kind": row["other_pos"], "open": False})
            function = functions.described(row["lf"])
            edge = {"source": source, "target": target, "title": row["wording"], "weight": row["bar"] / 100}
            fixed = row["kind"] if row["kind"] in functions.KINDS else None
            label = function.paraphrase if function else fixed
            edges.setdefault(row["id"], edge | {"label": label, "kind": "pair"})
            if sense := row["collocate_sense" if row["role"] == "base" else "base_sense"]:
                senses.setdefault(target, sense)
        if own := table["sense"].drop_nulls().to_list():
            senses[source] = Counter(own).most_common(1)[0][0]
    _add_hypernyms(snapshot, senses, nodes, edges)
    return {
        "nodes": [node | {"id": id} for id, node in nodes.items()],
        "edges": [edge for edge in edges.values() if edge["source"] != edge["target"]],
    }


def _add_hypernyms(
    snapshot: Snapshot, senses: dict[str, str], nodes: dict[str, Row], edges: dict[str, Row]
) -> None:
    concepts = {row["sense"]: row for row in snapshot.concepts(set(senses.values())).iter_rows(named=True)}

    def above(sense: str) -> list[str]:
        """The nearest concepts that the lexicon's language has a word for, following first hypernyms."""
        chain: list[str] = []
        while (
            sense := next(iter(concepts.get(sense, {}).get("hypernyms") or ()), "")
        ) and sense not in chain:
            chain.append(sense)
        return [each for each in chain if concepts.get(each, {}).get("lemmas")][:LEVELS]

    chains = {id: above(sense) for id, sense in senses.items()}
    shared = Counter(sense for chain in chains.values() for sense in chain)
    for id, chain in chains.items():
        lower = id
        for sense in chain if nodes[id]["open"] else [each for each in chain if shared[each] > 1][:1]:
            lemmas = concepts[sense]["lemmas"]
            title = concepts[sense]["definition"] or ", ".join(lemmas)
            nodes[sense] = {"label": lemmas[0], "kind": "concept", "title": title}
            edges[f"{lower} {sense}"] = {"source": lower, "target": sense, "kind": "hypernym", "weight": 0}
            lower = sense
