"""The answer to a query, from our own store or from a remote endpoint."""

import json
from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Any

import polars as pl

from lexgraph.publish.rdf.namespaces import PREFIXES

if TYPE_CHECKING:
    import rdflib

_INTEGERS = ("integer", "int", "long", "short", "nonNegativeInteger", "positiveInteger")
_TYPES: list[tuple[tuple[str, ...], type[pl.DataType]]] = [
    (_INTEGERS, pl.Int64),
    ((*_INTEGERS, "decimal", "double", "float"), pl.Float64),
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
    def frame(self) -> pl.DataFrame:
        """A column for each variable: numbers or booleans if all its values are, else text; null where unbound.

        A graph has `subject`, `predicate` and `object`, and an ASK result the one cell `answer`.
        """
        if self.kind == "ask":
            return pl.DataFrame({"answer": [self._document["boolean"]]})
        if self.kind == "graph":
            import pyoxigraph as ox

            triples = ox.parse(self.data, ox.RdfFormat.N_TRIPLES, lenient=True)
            rows = [[getattr(term, "value", str(term)) for term in quad.triple] for quad in triples]
            return pl.DataFrame(
                rows, dict.fromkeys(("subject", "predicate", "object"), pl.String), orient="row"
            )
        bindings = self._document["results"]["bindings"]
        return pl.DataFrame(
            [_column(name, [row.get(name) for row in bindings]) for name in self._document["head"]["vars"]]
        )

    def to_rdflib(self) -> "rdflib.Graph":
        """The triples of a CONSTRUCT or DESCRIBE query."""
        import rdflib

        if self.kind != "graph":
            raise TypeError("only CONSTRUCT and DESCRIBE give a graph")
        return rdflib.Graph().parse(data=self.data, format="nt")

    def turtle(self) -> str:
        """The same triples as text."""
        import pyoxigraph as ox

        triples = sorted(ox.parse(self.data, ox.RdfFormat.N_TRIPLES, lenient=True), key=str)
        used = {name: iri for name, iri in self.prefixes.items() if f"<{iri}".encode() in self.data}
        return (ox.serialize(triples, format=ox.RdfFormat.TURTLE, prefixes=used) or b"").decode()

    def json(self) -> str:
        """The SPARQL results format or, for a graph, JSON-LD."""
        if self.kind != "graph":
            return self.data.decode()
        import pyoxigraph as ox

        triples = ox.parse(self.data, ox.RdfFormat.N_TRIPLES, lenient=True)
        return (ox.serialize(triples, format=ox.RdfFormat.JSON_LD) or b"").decode()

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
        return self.frame.iter_rows(named=True)

    def __len__(self) -> int:
        return len(self._document["results"]["bindings"]) if self.kind == "select" else self.frame.height

    def __getitem__(self, row: int) -> dict[str, Any]:
        return self.frame.row(range(len(self))[row], named=True)

    def __bool__(self) -> bool:
        return bool(self._document["boolean"]) if self.kind == "ask" else len(self) > 0

    def __repr__(self) -> str:
        return repr(bool(self) if self.kind == "ask" else self.abbreviated())


def _column(name: str, terms: list[dict[str, Any] | None]) -> pl.Series:
    values = pl.Series(name, [term and str(term["value"]) for term in terms], pl.String)
    datatypes = {term.get("datatype", "").removeprefix(PREFIXES["xsd"]) for term in terms if term}
    if datatypes == {"boolean"}:
        return values.is_in(["true", "1"])
    for names, dtype in _TYPES:
        if datatypes and datatypes <= set(names):
            numbers = values.cast(dtype, strict=False)
            if numbers.null_count() == values.null_count():
                return numbers
    return values
