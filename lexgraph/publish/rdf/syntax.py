"""Blocks as N-Triples, Turtle or JSON-LD: string operations on columns, a slice of rows at a time."""

import json
from collections.abc import Iterable, Iterator, Mapping

import polars as pl

from lexgraph.publish.rdf.namespaces import PREFIXES, expand
from lexgraph.publish.rdf.terms import Block, Iri, Name, Node, Term, Text, Typed

ROWS_AT_ONCE = 4000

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


def _list(items: list[pl.Expr], separator: str) -> pl.Expr:
    """The items that are not null, and null if all are."""
    if len(items) == 1:
        return items[0]
    return pl.concat_str(items, separator=separator, ignore_nulls=True).replace("", None)


def _properties(node: Node) -> Iterator[tuple[str, list[Term]]]:
    return ((verb, terms if isinstance(terms, list) else [terms]) for verb, terms in node.properties.items())


class NTriples:
    epilogue = b""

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
            for verb, terms in _properties(node)
            for term in terms
        ]

    def write(self, block: Block) -> Iterator[bytes]:
        if block.table.is_empty():
            return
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
        yield self.epilogue


class Turtle(NTriples):
    def prologue(self) -> bytes:
        lines = (f"@prefix {prefix}: <{namespace}> .\n" for prefix, namespace in self.prefixes.items())
        return ("".join(lines) + "\n").encode()

    def name(self, prefix: str, local: str | pl.Expr) -> Pieces:
        return [prefix, ":", local]

    def typed(self, lexical: pl.Expr, datatype: str) -> Pieces:
        return [lexical] if datatype in ("xsd:integer", "xsd:decimal") else super().typed(lexical, datatype)

    def statements(self, subject: pl.Expr, node: Node) -> list[pl.Expr]:
        pairs = [
            _join(verb, " ", _list([_join(*self.term(term)) for term in terms], ", "))
            for verb, terms in _properties(node)
        ]
        return [_join(subject, " ", _list(pairs, " ;\n    "), " .\n")]


class JsonLd(NTriples):
    """Compact and flat, a node on each line. JSON escapes its strings as N-Triples does."""

    # Every node ends in a comma, so the last is one that says nothing.
    epilogue = b'{"@id": "this:lexicon"}\n]}\n'

    def prologue(self) -> bytes:
        context = {prefix or "this": namespace for prefix, namespace in self.prefixes.items()}
        return f'{{"@context": {json.dumps(context, indent=1, ensure_ascii=False)},\n"@graph": [\n'.encode()

    def name(self, prefix: str, local: str | pl.Expr) -> Pieces:
        return ['"', prefix or "this", ":", local, '"']

    def value(self, term: Term) -> Pieces:
        if isinstance(term, Text):
            quoted = self.term(Text(term.value))
            return ['{"@value": ', *quoted, f', "@language": "{term.lang}"}}'] if term.lang else quoted
        if isinstance(term, Typed):
            general: Pieces = ['{"@value": "', term.lexical, f'", "@type": "{term.datatype}"}}']
            return [term.lexical] if term.datatype == "xsd:integer" else general
        return ['{"@id": ', *(['"', term.value, '"'] if isinstance(term, Iri) else self.term(term)), "}"]

    def statements(self, subject: pl.Expr, node: Node) -> list[pl.Expr]:
        pairs = []
        for verb, terms in _properties(node):
            key, render = ("@type", self.term) if verb == "a" else (verb, self.value)
            values = _list([_join(*render(term)) for term in terms], ", ")
            pairs.append(_join(f'"{key}": ', *(["[", values, "]"] if terms[1:] else [values])))
        return [_join('{"@id": ', subject, ", ", _list(pairs, ", "), "},\n")]


SYNTAXES = {"ntriples": NTriples, "turtle": Turtle, "jsonld": JsonLd}
