"""Genres and periods as parts of the corpus, with FrAC frequencies in each.

They hang on a subproperty of frac:frequency, so that a query for a pair's one frequency still gets one answer.
"""

from collections.abc import Iterator

import polars as pl

from lexgraph.publish.rdf.content import Content
from lexgraph.publish.rdf.mapping import CORPUS, ID
from lexgraph.publish.rdf.namespaces import FREQUENCY
from lexgraph.publish.rdf.terms import Block, Node, Properties, integer, own, text


def blocks(content: Content) -> Iterator[Block]:
    part = pl.col("subcorpus")
    subcorpus, total = own("corpus", part), own("corpus", part, "tokens")
    described: Properties = {
        "a": ["lg:Subcorpus", "dcmitype:Collection"],
        "dct:title": text(pl.format("{}={}", "name", "value")),
        "lg:dividedBy": text(pl.col("name")),
        "rdf:value": text(pl.col("value")),
        "dct:isPartOf": CORPUS,
        "frac:total": total,
    }

    def frequency(count: str) -> Properties:
        return {"a": FREQUENCY, "rdf:value": integer(pl.col(count)), "frac:observedIn": subcorpus}

    size = Node(total, frequency("words") | {"frac:unit": "lexinfo:tokens"})
    yield Block(content.subcorpora, [Node(subcorpus, described), size])
    count = own(ID, "freq", part)
    yield Block(
        content.spreads, [Node(own(ID), {"lg:subcorpusFrequency": count}), Node(count, frequency("freq"))]
    )
    trend = text(pl.when(part.is_null()).then("mark"))
    yield Block(content.marks, [Node(own(ID), {"lg:mostlyIn": subcorpus, "lg:trend": trend})])
