"""Publishing a lexicon: RDF, SPARQL and dictionary formats. Each function imports what it needs."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pathlib import Path

    import rdflib

    from lexgraph.io.files import StrPath
    from lexgraph.lexicon.snapshot import Snapshot
    from lexgraph.publish.sparql.results import Result

FORMATS = (
    *("turtle", "ntriples", "jsonld", "rdfxml"),
    *("tei-lex0", "dmlex", "lift", "wn-lmf", "stardict", "html", "tsv", "xlsx"),
)


def export(snapshot: Snapshot, path: StrPath, *, format: str | None = None, **settings: Any) -> list[Path]:
    """Write one of FORMATS, and return its files. `settings` are the fields of `Metadata` and `Selection`.

    A site is made of the workbench's pages, so for `html` call `lexgraph.web.export`, which takes every format.
    """
    from lexgraph.publish import exporting
    from lexgraph.publish.settings import applied

    format = exporting.format_of(path, format)
    selected, metadata = applied(snapshot, settings)
    return exporting.export(selected, path, format, metadata)


def to_rdflib(snapshot: Snapshot, **settings: Any) -> rdflib.Graph:
    """The triples that `export` writes, as a graph with the prefixes bound."""
    from lexgraph.publish.rdf.document import Document
    from lexgraph.publish.settings import applied

    return Document(*applied(snapshot, settings)).to_rdflib()


def query(
    snapshots: Snapshot | Sequence[Snapshot],
    sparql: str,
    *,
    timeout: float | None = None,
    memory: int | None = None,
    **settings: Any,
) -> Result:
    """Ask one lexicon or several together. `timeout` is in seconds, and `memory` in bytes.

    The standard prefixes are declared, and `:` is the first lexicon's base. The first query loads a store.
    `settings` are those of `export`.
    """
    from lexgraph.publish.settings import applied, split
    from lexgraph.publish.sparql import local

    several = snapshots if isinstance(snapshots, Sequence) else [snapshots]
    selected = [applied(snapshot, settings)[0] for snapshot in several]
    return local.query(selected, sparql, split(settings)[0], timeout, memory)


def query_endpoint(url: str, sparql: str, *, timeout: float | None = None, user: str | None = None) -> Result:
    """Ask a remote SPARQL endpoint. A user's password is read from `LEXGRAPH_PASSWORD`."""
    from lexgraph.publish.sparql import remote

    return remote.query(url, sparql, timeout=timeout, user=user)


def upload(
    snapshot: Snapshot, url: str, *, graph: str | None = None, user: str | None = None, **settings: Any
) -> str:
    """Replace a graph in a remote graph store by the lexicon, and return the graph's IRI, or `default`."""
    from lexgraph.publish.settings import applied
    from lexgraph.publish.sparql import remote

    return remote.upload(*applied(snapshot, settings), url, graph, user)


def example_queries() -> dict[str, str]:
    """The text of each example query, by the question that it answers."""
    from lexgraph.publish.sparql import examples

    return examples.by_title()
