"""A whole lexicon as one RDF document, streamed, and the same bytes for the same stored lexicon."""

import io
import json
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import IO, TYPE_CHECKING, cast

import pyoxigraph as ox

from lexgraph import progress
from lexgraph.io import outputs
from lexgraph.lexicon.snapshot import Snapshot
from lexgraph.publish.rdf import description, frames, mapping, subcorpora, vocabulary
from lexgraph.publish.rdf.content import Content, gather
from lexgraph.publish.rdf.namespaces import PREFIXES
from lexgraph.publish.rdf.syntax import ROWS_AT_ONCE, fit_for_xml, jsonld, ntriples, triples
from lexgraph.publish.rdf.terms import Block
from lexgraph.publish.settings import Metadata

if TYPE_CHECKING:
    import rdflib


class Document:
    def __init__(self, snapshot: Snapshot, metadata: Metadata) -> None:
        self.snapshot = snapshot
        self.metadata = metadata.filled(snapshot)
        self.base = str(self.metadata.base_iri)
        self.lang = snapshot.lang.replace("_", "-").lower()
        self.prefixes = {"": self.base, **PREFIXES}

    def description(self) -> Block:
        return description.about(self.snapshot, self.metadata, self.lang)

    def blocks(self, content: Content) -> list[Block]:
        """The lexicon's description, and the triples of some of its rows."""
        return [
            self.description(),
            *mapping.blocks(
                content, self.lang, "general" if "adds_to" in self.snapshot.manifest["wordnet"] else "wordnet"
            ),
            *frames.blocks(content, self.lang),
            *subcorpora.blocks(content),
            *description.files(content),
        ]

    def all_blocks(self) -> list[Block]:
        return [*self.blocks(gather(self.snapshot)), *vocabulary.blocks(full=False)]

    def chunks(
        self,
        writer: Callable[[list[Block], str], Iterator[bytes]] = ntriples,
        blocks: list[Block] | None = None,
    ) -> Iterator[bytes]:
        blocks = self.all_blocks() if blocks is None else blocks
        total = sum(-(-block.table.height // ROWS_AT_ONCE) for block in blocks)
        with progress.task("Writing triples", total) as advance:
            for chunk in writer(blocks, self.base):
                yield chunk
                advance(1)

    def write(self, stream: IO[bytes], media_type: str) -> None:
        syntax, prefixes = ox.RdfFormat.from_media_type(media_type), self.prefixes
        if syntax in (ox.RdfFormat.N_TRIPLES, ox.RdfFormat.JSON_LD):
            stream.writelines(self.chunks(jsonld if syntax == ox.RdfFormat.JSON_LD else ntriples))
            return
        if syntax == ox.RdfFormat.RDF_XML:
            stream, prefixes = cast("IO[bytes]", _XmlStream(stream)), PREFIXES
        ox.serialize(triples(self.chunks()), stream, syntax, prefixes=prefixes)
        stream.write(b"\n")

    def save(self, path: Path, media_type: str) -> Path:
        with outputs.replacing(path) as stream:
            self.write(stream, media_type)
        return path

    def to_rdflib(self) -> "rdflib.Graph":
        import rdflib

        graph = rdflib.Graph(bind_namespaces="none")
        for prefix, namespace in self.prefixes.items():
            graph.bind(prefix, namespace)
        node = cache(_rdflib_term)
        for chunk in self.chunks():
            for line in chunk.splitlines():
                subject, predicate, value = line[:-2].split(b" ", 2)
                graph.store.add((node(subject), node(predicate), node(value)), graph)
        return graph


def _rdflib_term(written: bytes) -> "rdflib.URIRef | rdflib.Literal":
    """Of our own N-Triples, whose escapes are also JSON's. rdflib's parser would make a term anew at each use."""
    import rdflib

    if written.startswith(b"<"):
        return rdflib.URIRef(written[1:-1].decode())
    quoted, _, rest = written.decode().rpartition('"')
    text = json.loads(f'{quoted}"') if "\\" in quoted else quoted[1:]
    if rest.startswith("^^"):
        return rdflib.Literal(text, datatype=rest[3:-1])
    return rdflib.Literal(text, lang=rest[1:] or None)


class _XmlStream(io.RawIOBase):
    def __init__(self, stream: IO[bytes]) -> None:
        self.stream = stream

    def write(self, data: bytes) -> int:  # type: ignore[override]
        self.stream.write(fit_for_xml(bytes(data)))
        return len(data)
