"""Putting lexicons' triples into a store, and swapping those that decisions have changed."""

import io
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain, zip_longest
from typing import IO, cast

import pyoxigraph as ox

from lexgraph.io.garbage import collected_rarely
from lexgraph.publish.rdf import terms, vocabulary
from lexgraph.publish.rdf.content import gather
from lexgraph.publish.rdf.document import Document
from lexgraph.publish.rdf.syntax import ntriples, triples

Wanted = frozenset[str] | None
"""IRIs among which are the predicates to load, or None for all."""

BULK = 20_000
"""So many new triples go in faster as files of their own than as a transaction."""


class _Reader(io.RawIOBase):
    """Chunks as a file, so that a load needs no copy on disk, shows its progress and can be interrupted."""

    def __init__(self, chunks: Iterator[bytes]) -> None:
        self.chunks, self.current = filter(None, chunks), io.BytesIO()

    def read(self, size: int = -1) -> bytes:
        if not (data := self.current.read(size)):
            self.current = io.BytesIO(next(self.chunks, b""))
        return data or self.current.read(size)


def load(store: ox.Store, documents: Sequence[Document], wanted: Wanted) -> list[str]:
    """Fill an empty store, and return the predicates that it lacks."""
    store.load(vocabulary.turtle(), ox.RdfFormat.TURTLE)
    return _add(store, documents, wanted, None)


def complete(store: ox.Store, documents: Sequence[Document], wanted: Wanted, lacking: list[str]) -> list[str]:
    """Add the wanted predicates of those that a store lacks, and return the rest."""
    if not lacking or (wanted is not None and wanted.isdisjoint(lacking)):
        return lacking
    return _add(store, documents, wanted, lacking)


def _add(
    store: ox.Store, documents: Sequence[Document], wanted: Wanted, lacking: list[str] | None
) -> list[str]:
    blocks = [document.all_blocks() for document in documents]
    every = terms.predicates(chain.from_iterable(blocks))
    absent = every if lacking is None else set(lacking)
    added = absent if wanted is None else absent & wanted
    chunks = (
        document.chunks(blocks=terms.without(its, every - added))
        for document, its in zip(documents, blocks, strict=True)
    )
    stream = cast("IO[bytes]", _Reader(chain.from_iterable(chunks)))
    store.bulk_load(stream, ox.RdfFormat.N_TRIPLES, lenient=True)
    return sorted(absent - added)


@collected_rarely()
def update(store: ox.Store, old: Document, new: Document, lacking: Collection[str]) -> None:
    """Turn a lexicon's triples into those of another moment or description."""
    first, last = sorted((old.snapshot.revision, new.snapshot.revision))
    blocks = [old.description()], [new.description()]
    if first < last:
        decisions = new.snapshot.log.read(last, after=first)
        changed = {decision.id for decision in decisions}
        if words := {decision.key["base"] for decision in decisions if decision.is_on_word}:
            changed.update(new.snapshot.collocations(words)["id"])
        before, after = gather(old.snapshot, only=changed), gather(new.snapshot, only=changed)
        blocks = old.blocks(before.without(after)), new.blocks(after.without(before))
    gone, come = _differing(*(ntriples(terms.without(each, lacking), new.base) for each in blocks))
    for quad in triples([b"\n".join(gone)]):
        store.remove(quad)
    add = store.bulk_load if len(come) > BULK else store.load
    add(b"\n".join(come), ox.RdfFormat.N_TRIPLES, lenient=True)


def _differing(old: Iterable[bytes], new: Iterable[bytes]) -> tuple[set[bytes], set[bytes]]:
    """The lines that only one side has. Most cancel within a chunk, since a decision changes few of a row's."""
    gone: set[bytes] = set()
    come: set[bytes] = set()
    for chunks in zip_longest(old, new, fillvalue=b""):
        before, after = (set(chunk.splitlines()) for chunk in chunks)
        gone |= before - after
        come |= after - before
    return gone - come, come - gone
