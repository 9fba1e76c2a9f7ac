"""The answer to a query, from our own store or from a remote endpoint."""

import json
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property
from operator import attrgetter
from typing import TYPE_CHECKING, Any

import polars as pl
import pyoxigraph as ox

from lexgraph.publish.rdf.namespaces import PREFIXES

if TYPE_CHECKING:
    import rdflib


def _xsd(names: str) -> set[str]:
    return {PREFIXES["xsd"] + name for name in names.split()}


def _int64(text: str) -> int:
    if abs(number := int(text)) >= 1 << 63:
        raise ValueError(text)
    return number


_INTEGERS = _xsd("integer int long short nonNegativeInteger positiveInteger")
_CONVERSIONS: list[tuple[set[str], Callable[[str], object]]] = [
    (_INTEGERS, _int64),
    (_INTEGERS | _xsd("decimal double float"), float),
    (_xsd("boolean"), lambda text: text in ("true", "1")),
]


class Result:
    """Iterate for rows as dicts, or use `frame`. An ASK result is true or false, and so is any other with rows.

    `kind` is select, ask or graph. `data` is SPARQL results JSON or, for a graph, N-Triples.
    """

    def __init__(self, data: bytes, *, graph: bool = False, prefixes: dict[str, str] = PREFIXES) -> None:
        self.data, self.prefixes = data, prefixes
        self._document: dict[str, Any] = {} if graph else json.loads(data)
        self.kind = "graph" if graph else "ask" if "boolean" in self._document else "select"

    @cached_property
    def columns(self) -> dict[str, list[Any]]:
        """Each variable's values: numbers or booleans if all of them are, else text; None where it is unbound.

        A graph has `subject`, `predicate` and `object`, and an ASK result the one cell `answer`.
        """
        if self.kind == "ask":
            return {"answer": [self._document["boolean"]]}
        if self.kind == "graph":
            quads = self._triples()
            terms = {name: map(attrgetter(name), quads) for name in ("subject", "predicate", "object")}
            return {name: [getattr(term, "value", str(term)) for term in terms[name]] for name in terms}
        rows = self._document["results"]["bindings"]
        return {name: _values([row.get(name) for row in rows]) for name in self._document["head"]["vars"]}

    @cached_property
    def frame(self) -> pl.DataFrame:
        return pl.DataFrame(self.columns).cast({pl.Null: pl.String})

    def to_rdflib(self) -> "rdflib.Graph":
        """The triples of a CONSTRUCT or DESCRIBE query."""
        import rdflib

        if self.kind != "graph":
            raise TypeError("only CONSTRUCT and DESCRIBE give a graph")
        return rdflib.Graph().parse(data=self.data, format="nt")

    def turtle(self) -> str:
        """The same triples as text."""
        used = {name: iri for name, iri in self.prefixes.items() if f"<{iri}".encode() in self.data}
        return (
            ox.serialize(sorted(self._triples(), key=str), None, ox.RdfFormat.TURTLE, prefixes=used) or b""
        ).decode()

    def json(self) -> str:
        """The SPARQL results format or, for a graph, JSON-LD."""
        if self.kind != "graph":
            return self.data.decode()
        return (ox.serialize(self._triples(), None, ox.RdfFormat.JSON_LD) or b"").decode()

    def _triples(self) -> list[ox.Quad]:
        return list(ox.parse(self.data, ox.RdfFormat.N_TRIPLES, lenient=True))

    def abbreviated(self) -> pl.DataFrame:
        """`frame` with prefixed names for IRIs, to be read by people."""
        short = {iri: f"{name}:" for name, iri in self.prefixes.items()}
        columns = []
        for column in self.frame:
            for iri in sorted(short, key=len, reverse=True) if column.dtype == pl.String else ():
                column = column.str.replace(f"^{pl.escape_regex(iri)}", short[iri])
            columns.append(column)
        return pl.DataFrame(columns)

    def __iter__(self) -> Iterator[dict[str, Any]]:
        return (dict(zip(self.columns, row, strict=True)) for row in zip(*self.columns.values(), strict=True))

    def __len__(self) -> int:
        return (
            len(self._document["results"]["bindings"])
            if self.kind == "select"
            else len(next(iter(self.columns.values())))
        )

    def __getitem__(self, row: int) -> dict[str, Any]:
        return {name: values[row] for name, values in self.columns.items()}

    def __bool__(self) -> bool:
        return bool(self._document["boolean"]) if self.kind == "ask" else len(self) > 0

    def __repr__(self) -> str:
        return repr(bool(self) if self.kind == "ask" else self.abbreviated())


def _values(terms: list[dict[str, Any] | None]) -> list[Any]:
    texts = [None if term is None else str(term["value"]) for term in terms]
    datatypes = {term.get("datatype") for term in terms if term}
    for accepted, convert in _CONVERSIONS:
        if datatypes <= accepted:
            with suppress(ValueError):  # a literal may be ill-typed
                return [None if text is None else convert(text) for text in texts]
    return texts
