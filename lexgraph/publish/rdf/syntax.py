"""Blocks as N-Triples: string operations on columns, a slice of rows at a time.

Oxigraph turns these into the other syntaxes. Making its terms one by one would take far longer than all the rest.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain

import polars as pl
import pyoxigraph as ox

from lexgraph.publish.rdf.namespaces import PREFIXES, expand
from lexgraph.publish.rdf.terms import Block, Iri, Name, Term, Text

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


def _term(term: Term, prefixes: Mapping[str, str]) -> Pieces:
    if isinstance(term, str | Name):
        prefix, local = term.split(":") if isinstance(term, str) else term
        return ["<", prefixes[prefix], local, ">"]
    if isinstance(term, Iri):
        return ["<", term.value, ">"]
    if isinstance(term, Text):
        return ['"', term.value.str.replace_many(_ESCAPES), f'"@{term.lang}' if term.lang else '"']
    return ['"', term.lexical, f'"^^<{expand(term.datatype)}>']


def ntriples(blocks: Iterable[Block], base: str) -> Iterator[bytes]:
    """Pieces of a document that each end with a whole statement."""
    prefixes = {"": base, **PREFIXES}
    for table, nodes in (block for block in blocks if block.table.height):
        subjects = {f"subject {n}": _join(*_term(node.subject, prefixes)) for n, node in enumerate(nodes)}
        statements = [
            _join(
                pl.col(subject),
                f" <{expand('rdf:type' if verb == 'a' else verb)}> ",
                *_term(term, prefixes),
                " .\n",
            )
            for subject, node in zip(subjects, nodes, strict=True)
            for verb, terms in node.properties.items()
            for term in (terms if isinstance(terms, list) else [terms])
        ]
        whole = pl.concat_str(statements, ignore_nulls=True).str.join("").cast(pl.Binary)
        for rows in table.iter_slices(ROWS_AT_ONCE):
            yield rows.lazy().with_columns(**subjects).select(whole).collect(engine="in-memory").item()


def triples(chunks: Iterable[bytes]) -> Iterator[ox.Quad]:
    return chain.from_iterable(ox.parse(chunk, ox.RdfFormat.N_TRIPLES, lenient=True) for chunk in chunks)


def fit_for_xml(data: bytes) -> bytes:
    """XML 1.0 cannot hold most control characters, so each becomes its visible symbol: U+0007 gives ␇."""

    def replacement(found: re.Match[bytes]) -> bytes:
        if found[0] == b"\r":  # a parser would read it as a line feed
            return b"&#13;"
        return ("\N{REPLACEMENT CHARACTER}" if found[0][1:] else chr(0x2400 + found[0][0])).encode()

    return re.sub(rb"[\x00-\x08\x0b-\x1f]|\xef\xbf[\xbe\xbf]", replacement, data)
