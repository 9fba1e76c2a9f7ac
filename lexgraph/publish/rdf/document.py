"""A whole lexicon as one RDF document, streamed, and the same bytes for the same stored lexicon."""

import io
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import IO, TYPE_CHECKING, cast

from lexgraph import progress
from lexgraph.lexicon.snapshot import Snapshot
from lexgraph.publish.rdf import description, frames, mapping, vocabulary
from lexgraph.publish.rdf.content import Content, gather
from lexgraph.publish.rdf.formats import fit_for_xml
from lexgraph.publish.rdf.syntax import ROWS_AT_ONCE, SYNTAXES, NTriples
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

    def content(self, only: Iterable[str] | None = None) -> Content:
        ids = None if only is None else list(only)
        return gather(self.snapshot, only=ids)

    def blocks(self, content: Content) -> list[Block]:
        """The lexicon's description, and the triples of some of its rows."""
        return [
            description.about(self.snapshot, self.metadata, self.lang),
            *mapping.blocks(content, self.lang),
            *frames.blocks(content, self.lang),
            *description.files(content),
        ]

    def chunks(self, syntax: type[NTriples] = NTriples) -> Iterator[bytes]:
        """Pieces of the document that each end with a whole statement."""
        writer = syntax(self.base)
        blocks = [*self.blocks(self.content()), *vocabulary.blocks(full=False)]
        total = 2 + sum(-(-block.table.height // ROWS_AT_ONCE) for block in blocks)
        with progress.task("Writing triples", total) as advance:
            for chunk in writer.document(blocks):
                yield chunk
                advance(1)

    def write(self, stream: IO[bytes], format: str) -> None:
        if format in SYNTAXES:
            for chunk in self.chunks(SYNTAXES[format]):
                stream.write(chunk)
            return
        import pyoxigraph as ox

        triples = chain.from_iterable(
            ox.parse(c, ox.RdfFormat.N_TRIPLES, lenient=True) for c in self.chunks()
        )
        prefixes = {name: iri for name, iri in NTriples(self.base).prefixes.items() if name}
        ox.serialize(triples, cast("IO[bytes]", _XmlStream(stream)), ox.RdfFormat.RDF_XML, prefixes=prefixes)
        stream.write(b"\n")

    def to_rdflib(self) -> "rdflib.Graph":
        import rdflib

        graph = rdflib.Graph(bind_namespaces="none")
        for prefix, namespace in NTriples(self.base).prefixes.items():
            graph.bind(prefix, namespace)
        for chunk in filter(None, self.chunks()):
            graph.parse(data=chunk, format="nt")
        return graph


class _XmlStream(io.RawIOBase):
    def __init__(self, stream: IO[bytes]) -> None:
        self.stream = stream

    def write(self, data: bytes) -> int:  # type: ignore[override]
        self.stream.write(fit_for_xml(bytes(data)))
        return len(data)
