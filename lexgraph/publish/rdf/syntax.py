"""Blocks as Turtle or N-Triples: string operations on columns, a slice of rows at a time."""

from collections.abc import Iterable, Iterator, Mapping

import polars as pl

from lexgraph.publish.rdf.namespaces import PREFIXES, expand
from lexgraph.publish.rdf.terms import Block, Iri, Name, Node, Term, Text

ROWS_AT_ONCE = 10_000

_ESCAPES = {chr(code): f"\\u{code:04X}" for code in (*range(0x20), 0x7F, 0x85, 0x2028, 0x2029)}
_ESCAPES |= {"\\": "\\\\", '"': '\\"', "\n": "\\n", "\r": "\\r", "\t": "\\t"}

Pieces = list[str | pl.Expr]


def _join(*pieces: str | pl.Expr) -> pl.Expr:
    """Null if any piece is."""
    merged: Pieces = []
    for piece in pieces:
        if isinstance(piece, str) and merged and isinstance(merged[-1], str):
            merged[-1] += piece
        else:
            merged.append(piece)
    return pl.concat_str(pl.lit(piece) if isinstance(piece, str) else piece for piece in merged)


def _objects(node: Node) -> Iterator[tuple[str, Term]]:
    for predicate, terms in node.properties.items():
        for term in terms if isinstance(terms, list) else [terms]:
            yield predicate, term


class NTriples:
    def __init__(self, base: str) -> None:
        self.prefixes: Mapping[str, str] = {"": base, **PREFIXES}

    def prologue(self) -> bytes:
        return b""

    def name(self, prefix: str, local: str | pl.Expr) -> Pieces:
        return ["<", self.prefixes[prefix], local, ">"]

    def typed(self, lexical: pl.Expr, datatype: str) -> Pieces:
        return ['"', lexical, '"^^', *self.term(datatype)]

    def term(self, term: Term) -> Pieces:
        if isinstance(term, str):
            return self.name(*term.split(":"))
        if isinstance(term, Name):
            return self.name(*term)
        if isinstance(term, Iri):
            return ["<", term.value, ">"]
        if isinstance(term, Text):
            return ['"', term.value.str.replace_many(_ESCAPES), f'"@{term.lang}' if term.lang else '"']
        return self.typed(*term)

    def statements(self, subject: pl.Expr, node: Node) -> list[pl.Expr]:
        return [
            _join(subject, f" <{expand('rdf:type' if verb == 'a' else verb)}> ", *self.term(term), " .\n")
            for verb, term in _objects(node)
        ]

    def write(self, block: Block) -> Iterator[bytes]:
        subjects = {f"subject {n}": _join(*self.term(node.subject)) for n, node in enumerate(block.nodes)}
        parts = [
            statement
            for subject, node in zip(subjects, block.nodes, strict=True)
            for statement in self.statements(pl.col(subject), node)
        ]
        whole = pl.concat_str(parts, ignore_nulls=True).str.join("").cast(pl.Binary)
        for rows in block.table.iter_slices(ROWS_AT_ONCE):
            yield rows.lazy().with_columns(**subjects).select(whole).collect(engine="in-memory").item()

    def document(self, blocks: Iterable[Block]) -> Iterator[bytes]:
        yield self.prologue()
        for block in blocks:
            yield from self.write(block)


class Turtle(NTriples):
    def prologue(self) -> bytes:
        lines = (f"@prefix {prefix}: <{namespace}> .\n" for prefix, namespace in self.prefixes.items())
        return ("".join(lines) + "\n").encode()

    def name(self, prefix: str, local: str | pl.Expr) -> Pieces:
        return [prefix, ":", local]

    def typed(self, lexical: pl.Expr, datatype: str) -> Pieces:
        return [lexical] if datatype in ("xsd:integer", "xsd:decimal") else super().typed(lexical, datatype)

    def statements(self, subject: pl.Expr, node: Node) -> list[pl.Expr]:
        pairs = [_join(verb, " ", *self.term(term)) for verb, term in _objects(node)]
        body = pl.concat_str(pairs, separator=" ;\n    ", ignore_nulls=True) if pairs[1:] else pairs[0]
        return [_join(subject, " ", body.replace("", None), " .\n")]
