"""RDF terms whose values are table columns, so that a whole table becomes triples at once."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

import polars as pl

from lexgraph.publish.rdf.namespaces import PREFIXES, expand

Value = pl.Expr | str | None
"""A column, or one value for every row. No triple is written where it is null."""

DECIMALS = 5


class Name(NamedTuple):
    prefix: str
    """One of PREFIXES, or "" for the lexicon's base."""
    local: pl.Expr


class Iri(NamedTuple):
    value: pl.Expr


class Text(NamedTuple):
    value: pl.Expr
    lang: str | None = None


class Typed(NamedTuple):
    lexical: pl.Expr
    datatype: str


Term = Name | Iri | Text | Typed | str
"""A string is a prefixed name."""


Properties = dict[str, Term | list[Term]]


class Node(NamedTuple):
    subject: Term
    properties: Properties


class Block(NamedTuple):
    """Each row of the table gives each of the nodes."""

    table: pl.DataFrame
    nodes: Sequence[Node]


def _column(value: Value) -> pl.Expr:
    return value if isinstance(value, pl.Expr) else pl.lit(value, pl.String)


def own(*parts: Value) -> Name:
    """A resource of the lexicon, named by parts that are safe in an IRI, with dots between them."""
    return Name("", pl.concat_str(map(_column, parts), separator="."))


def named(prefix: str, local: Value) -> Name:
    assert prefix in PREFIXES
    return Name(prefix, _column(local))


def chosen(prefix: str, key: pl.Expr, names: Mapping[str, str] | Mapping[bool, str]) -> Name:
    """The name that a column's value stands for, if it stands for one."""
    return named(prefix, key.replace_strict(names, default=None, return_dtype=pl.String))


def iri(value: Value) -> Iri:
    return Iri(_column(value))


def text(value: Value, lang: str | None = None) -> Text:
    return Text(_column(value), lang)


def typed(value: Value, datatype: str) -> Typed:
    return Typed(_column(value), datatype)


def integer(value: pl.Expr | int) -> Typed:
    return Typed((pl.lit(value) if isinstance(value, int) else value).cast(pl.String), "xsd:integer")


def decimal(value: pl.Expr) -> Typed:
    """Rounded, because xsd:decimal has no exponent, and smaller numbers are printed with one."""
    rounded = value.round(DECIMALS)
    finite = pl.when(rounded == 0).then(0.0).when(rounded.is_finite()).then(rounded)
    return Typed(finite.cast(pl.String), "xsd:decimal")


def predicate(verb: str) -> str:
    return expand("rdf:type" if verb == "a" else verb)


def predicates(blocks: Iterable[Block]) -> set[str]:
    return {predicate(verb) for block in blocks for node in block.nodes for verb in node.properties}


def without(blocks: Iterable[Block], left_out: Collection[str]) -> list[Block]:
    """The blocks, less the triples with some predicates."""

    def kept(node: Node) -> Node:
        properties = node.properties.items()
        return Node(
            node.subject, {verb: terms for verb, terms in properties if predicate(verb) not in left_out}
        )

    thinned = (
        Block(table, [node for node in map(kept, nodes) if node.properties]) for table, nodes in blocks
    )
    return [block for block in thinned if block.nodes]


def constant(*nodes: Node) -> Block:
    """Nodes that take nothing from a table."""
    return Block(pl.DataFrame({"row": [0]}), nodes)
