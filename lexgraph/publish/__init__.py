"""Publishing a lexicon: RDF, SPARQL, dictionary formats and a site. Each function imports what it needs."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from importlib import import_module
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from lexgraph.arguments import checked
from lexgraph.errors import in_file
from lexgraph.io.garbage import collected_rarely
from lexgraph.publish.formats import FORMATS as FORMATS
from lexgraph.publish.formats import format_of as format_of
from lexgraph.publish.settings import UNDESCRIBED, Metadata

if TYPE_CHECKING:
    import rdflib

    from lexgraph.io.files import StrPath
    from lexgraph.lexicon.snapshot import Snapshot
    from lexgraph.publish.sparql.results import Result


def export(
    snapshot: Snapshot,
    path: StrPath,
    *,
    format: str | None = None,
    metadata: Metadata = UNDESCRIBED,
    headings: str | None = None,
    unfold: bool = False,
) -> list[Path]:
    """Write what a snapshot selects in one of FORMATS, and return the files."""
    from lexgraph.publish.dictionaries.content import Dictionary
    from lexgraph.publish.rdf.document import Document

    path = Path(path)
    chosen = format_of(path, format)
    if path.resolve().is_relative_to(snapshot.path.resolve()):
        raise in_file(path, None, "this is inside the lexicon. Write the export somewhere else.")
    if chosen.media_type:
        return [Document(snapshot, metadata).save(path, chosen.media_type)]
    dictionary = Dictionary(snapshot, metadata, headings, unfold=unfold or not chosen.folds)
    with collected_rarely():
        return list(import_module(f"{__name__}.{chosen.writer}").write(dictionary, path))


def to_rdflib(snapshot: Snapshot, metadata: Metadata = UNDESCRIBED) -> rdflib.Graph:
    """The triples that `export` writes, as a graph with the prefixes bound."""
    from lexgraph.publish.rdf.document import Document

    with collected_rarely():
        return Document(snapshot, metadata).to_rdflib()


@checked
def query(
    snapshots: Snapshot | Sequence[Snapshot],
    sparql: str,
    *,
    rdf: StrPath | Sequence[StrPath] = (),
    timeout: float | None = None,
    memory: int | None = None,
    base_iri: str | None = None,
    title: str | None = None,
    licence: str | None = None,
    publisher: str | None = None,
    corpus_licence: str | None = None,
    headwords: Collection[str] | None = None,
    min_freq: int | None = None,
    min_log_likelihood: float | None = None,
    min_log_dice: float | None = None,
    status: str | None = None,
    relations: Collection[str] | None = None,
    labelled: bool = False,
    sentences: bool = True,
) -> Result:
    """Ask one lexicon or several together, with any `rdf` files. `timeout` is in seconds, and `memory` in bytes.

    The standard prefixes are declared, and `:` is the first lexicon's base. The first query loads a store.
    The other keywords are the fields of `Metadata` and `Selection`.
    """
    from lexgraph.lexicon.selection import Selection
    from lexgraph.publish.sparql import local
    from lexgraph.publish.sparql.pool import Limits

    metadata = Metadata(base_iri, title, licence, publisher, corpus_licence)
    selection = Selection(
        headwords, min_freq, min_log_likelihood, min_log_dice, status, relations, labelled, sentences
    )
    several = snapshots if isinstance(snapshots, Sequence) else [snapshots]
    files = [rdf] if isinstance(rdf, str | PathLike) else list(rdf)
    selected = [each.published(selection) for each in several]
    return local.query(selected, files, sparql, metadata, Limits(timeout, memory))


@checked
def query_endpoint(url: str, sparql: str, *, timeout: float | None = None, user: str | None = None) -> Result:
    """Ask a remote SPARQL endpoint. A user's password is read from `LEXGRAPH_PASSWORD`."""
    from lexgraph.publish.sparql import remote

    return remote.query(url, sparql, timeout=timeout, user=user)


@checked
def upload(
    snapshot: Snapshot,
    url: str,
    *,
    graph: str | None = None,
    user: str | None = None,
    base_iri: str | None = None,
    title: str | None = None,
    licence: str | None = None,
    publisher: str | None = None,
    corpus_licence: str | None = None,
    headwords: Collection[str] | None = None,
    min_freq: int | None = None,
    min_log_likelihood: float | None = None,
    min_log_dice: float | None = None,
    status: str | None = None,
    relations: Collection[str] | None = None,
    labelled: bool = False,
    sentences: bool = True,
) -> str:
    """Replace a graph in a remote graph store by the lexicon, and return the graph's IRI, or `default`."""
    from lexgraph.lexicon.selection import Selection
    from lexgraph.publish.sparql import remote

    metadata = Metadata(base_iri, title, licence, publisher, corpus_licence)
    selection = Selection(
        headwords, min_freq, min_log_likelihood, min_log_dice, status, relations, labelled, sentences
    )
    return remote.upload(snapshot.published(selection), metadata, url, graph, user)
