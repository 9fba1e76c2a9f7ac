"""Blocks as N-Triples or JSON-LD: string operations on columns, a slice of rows at a time.

Oxigraph turns N-Triples into the other syntaxes. Its JSON-LD takes five times as long, and has no context.
"""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, starmap

import polars as pl
import pyoxigraph as ox

from lexgraph.publish.rdf.namespaces import PREFIXES, expand
from lexgraph.publish.rdf.terms import Block, Iri, Name, Term, Text, Typed, predicate

ROWS_AT_ONCE = 4000

_ESCAPES = {chr(code): f"\\u{code:04X}" for code in (*range(0x20), 0x7F, 0x85, 0x2028, 0x2029)}
_ESCAPES |= {"\\": "\\\\", '"': '\\"', "\n": "\\n", "\r": "\\r", "\t": "\\t"}
_CONTROLS = bytes(code for code in range(0x20) if code not in b"\t\n")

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


def _term(term: Term, prefixes: Mapping[str, str]) -> Pieces:
    if isinstance(term, str | Name):
        prefix, local = term.split(":") if isinstance(term, str) else term
        return ["<", prefixes[prefix], local, ">"]
    if isinstance(term, Iri):
        return ["<", term.value, ">"]
    if isinstance(term, Text):
        return ['"', term.value.str.replace_many(_ESCAPES), f'"@{term.lang}' if term.lang else '"']
    return ['"', term.lexical, f'"^^<{expand(term.datatype)}>']


def _rendered(
    table: pl.DataFrame, subjects: Mapping[str, pl.Expr], statements: list[pl.Expr]
) -> Iterator[bytes]:
    whole = pl.concat_str(statements, ignore_nulls=True).str.join("").cast(pl.Binary)
    for rows in table.iter_slices(ROWS_AT_ONCE):
        yield rows.lazy().with_columns(**subjects).select(whole).collect(engine="in-memory").item()


def ntriples(blocks: Iterable[Block], base: str) -> Iterator[bytes]:
    """Pieces of a document that each end with a whole statement."""
    prefixes = {"": base, **PREFIXES}
    for table, nodes in (block for block in blocks if block.table.height):
        subjects = {f"subject {n}": _join(*_term(node.subject, prefixes)) for n, node in enumerate(nodes)}
        statements = [
            _join(
                pl.col(subject),
                f" <{predicate(verb)}> ",
                *_term(term, prefixes),
                " .\n",
            )
            for subject, node in zip(subjects, nodes, strict=True)
            for verb, terms in node.properties.items()
            for term in (terms if isinstance(terms, list) else [terms])
        ]
        yield from _rendered(table, subjects, statements)


def _json(term: Term, *, bare: bool = False) -> pl.Expr:
    """JSON escapes its strings as N-Triples does. A `bare` name is a string and no node."""
    if isinstance(term, Text):
        quoted = _term(Text(term.value), {})
        return (
            _join('{"@value": ', *quoted, f', "@language": "{term.lang}"}}') if term.lang else _join(*quoted)
        )
    if isinstance(term, Typed):
        general = _join('{"@value": "', term.lexical, f'", "@type": "{term.datatype}"}}')
        return term.lexical if term.datatype == "xsd:integer" else general
    name: Pieces = (
        [term]
        if isinstance(term, str)
        else [term.value]
        if isinstance(term, Iri)
        else [f"{term.prefix}:", term.local]
    )
    if isinstance(name[0], str) and name[0].startswith(":"):
        name.insert(0, "this")
    return _join('"', *name, '"') if bare else _join('{"@id": "', *name, '"}')


def _member(verb: str, terms: Term | list[Term]) -> pl.Expr:
    values = [_json(term, bare=verb == "a") for term in (terms if isinstance(terms, list) else [terms])]
    listed = pl.concat_str(values, separator=", ", ignore_nulls=True).replace("", None)
    return _join(f'"{"@type" if verb == "a" else verb}": ', *(["[", listed, "]"] if values[1:] else values))


def jsonld(blocks: Iterable[Block], base: str) -> Iterator[bytes]:
    """Compact and flat, a node on each line."""
    context = json.dumps({"this": base, **PREFIXES}, indent=1, ensure_ascii=False)
    yield f'{{"@context": {context},\n"@graph": [\n'.encode()
    for table, nodes in (block for block in blocks if block.table.height):
        members = (
            pl.concat_str(starmap(_member, node.properties.items()), separator=", ", ignore_nulls=True)
            for node in nodes
        )
        lines = [
            _join('{"@id": ', _json(node.subject, bare=True), ", ", each.replace("", None), "},\n")
            for node, each in zip(nodes, members, strict=True)
        ]
        yield from _rendered(table, {}, lines)
    yield b'{"@id": "this:lexicon"}\n]}\n'  # every node ends in a comma, so the last is one that says nothing


def triples(chunks: Iterable[bytes]) -> Iterator[ox.Quad]:
    return chain.from_iterable(ox.parse(chunk, ox.RdfFormat.N_TRIPLES, lenient=True) for chunk in chunks)


def fit_for_xml(data: bytes) -> bytes:
    """XML 1.0 cannot hold most control characters, so each becomes its visible symbol: U+0007 gives ␇."""

    def replacement(found: re.Match[bytes]) -> bytes:
        if found[0] == b"\r":  # a parser would read it as a line feed
            return b"&#13;"
        return ("\N{REPLACEMENT CHARACTER}" if found[0][1:] else chr(0x2400 + found[0][0])).encode()

    if b"\xef" not in data and len(data.translate(None, _CONTROLS)) == len(
        data
    ):  # far quicker than the search
        return data
    return re.sub(rb"[\x00-\x08\x0b-\x1f]|\xef\xbf[\xbe\xbf]", replacement, data)
