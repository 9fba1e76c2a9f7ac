"""The RDF stores in a lexicon's cache.

    cache/rdf/<builds>-<settings>/
      writer/, writer.json    the one store that changes, and the last decisions that it holds
      at-<decisions>/         backups of it, which never change; queries open only these

A store that lags behind the decisions is brought up to date by swapping the triples of the rows that differ.
"""

import copy
import hashlib
import io
import json
import os
import shutil
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import chain, pairwise
from pathlib import Path
from typing import IO, TYPE_CHECKING, cast

from lexgraph import __version__
from lexgraph.io import files, outputs
from lexgraph.lexicon import selection
from lexgraph.lexicon.snapshot import Snapshot
from lexgraph.linguistics import inventory
from lexgraph.publish.settings import Metadata
from lexgraph.publish.sparql import dataset

if TYPE_CHECKING:
    import pyoxigraph as ox
    from filelock import BaseFileLock

KEEP_SECONDS = 900
"""How long a store stays after another took its place, for the queries that are still reading it."""

Mark = tuple[int, str]
"""A revision, and a digest of that decision, which tells a log that was replaced by another."""


def _digest(facts: object) -> str:
    return hashlib.sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()[:12]


def _mark(snapshot: Snapshot, revision: int) -> Mark:
    return revision, _digest(snapshot.log.read(revision, after=revision - 1) if revision else [])


@cache
def _mapping_version() -> str:
    """Whatever changes the triples of a lexicon also changes this."""
    sources = sorted(path for path in (Path(__file__).parents[1] / "rdf").iterdir() if path.is_file())
    sources += [Path(inventory.__file__).with_suffix(".tsv"), Path(selection.__file__)]
    return __version__ + hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()


class _Reader(io.RawIOBase):
    """Chunks as a file, so that a load needs no copy on disk, shows its progress and can be interrupted."""

    def __init__(self, chunks: Iterator[bytes]) -> None:
        self.chunks, self.current = filter(None, chunks), io.BytesIO()

    def read(self, size: int = -1) -> bytes:
        if not (data := self.current.read(size)):
            self.current = io.BytesIO(next(self.chunks, b""))
        return data or self.current.read(size)


class CachedStore:
    """The store of some lexicons as they are in these snapshots."""

    def __init__(self, snapshots: Sequence[Snapshot], metadata: Metadata) -> None:
        self.snapshots, self.metadata = snapshots, dataset.described(snapshots, metadata)
        self.prefixes = dataset.prefixes(snapshots, self.metadata)
        paths = [snapshot.path.resolve() for snapshot in snapshots]
        if len(paths) == 1 and os.access(paths[0], os.W_OK):
            self.root = paths[0] / "cache" / "rdf"
        else:
            self.root = files.cache_folder("rdf").resolve() / _digest(list(map(str, paths)))
        self._builds = _digest([_mapping_version(), *(snapshot.build for snapshot in snapshots)])
        settings = [*self.metadata, *(snapshot.selection for snapshot in snapshots)]
        self.folder = self.root / f"{self._builds}-{_digest(list(map(vars, settings)))}"
        self._marks = [_mark(snapshot, snapshot.revision) for snapshot in snapshots]
        self._state = self.folder / "writer.json"
        self.path = self.folder / f"at-{_digest(self._marks)}"

    def loaded_before(self) -> bool:
        """Whether `prepare` has only decisions to catch up with."""
        return any(self.folder.glob("at-*"))

    def prepare(self) -> Path:
        """The store to query, made first if need be."""
        if not self.path.exists():
            with self._locked():
                if not self.path.exists():
                    if held := self._held():
                        with suppress(OSError, RuntimeError):  # a damaged writer is loaded anew
                            self._publish(held)
                    if not self.path.exists():
                        self._publish(None)
                    self._prune()
        return self.path

    def discard(self) -> None:
        """Forget a store that turned out to be damaged."""
        with self._locked():
            shutil.rmtree(self.folder, ignore_errors=True)

    def _locked(self) -> "BaseFileLock":
        from filelock import FileLock

        self.root.mkdir(parents=True, exist_ok=True)
        return FileLock(self.root / "lock")

    def _held(self) -> list[int] | None:
        """The revisions that the writer holds, if it is whole and they are of these logs."""
        with suppress(OSError, ValueError, TypeError):
            marks = [tuple(mark) for mark in json.loads(self._state.read_bytes())]
            same = marks == [_mark(each, mark[0]) for each, mark in zip(self.snapshots, marks, strict=True)]
            if same and (self.folder / "writer").is_dir():
                return [revision for revision, _ in marks]
        return None

    def _publish(self, held: Sequence[int] | None) -> None:
        import pyoxigraph as ox

        writer, draft = self.folder / "writer", self.folder / "draft"
        self._state.unlink(missing_ok=True)  # until it is back, the writer may be half changed
        for leftover in (draft, writer) if held is None else (draft,):
            shutil.rmtree(leftover, ignore_errors=True)
        self.folder.mkdir(parents=True, exist_ok=True)
        store = ox.Store(writer)
        try:
            if held is None:
                self._load(store)
            else:
                self._update(store, held)
            store.flush()
            store.backup(draft)
        finally:
            del store  # closes it, also when a traceback keeps this frame
        draft.rename(self.path)
        with outputs.replacing(self._state) as stream:
            stream.write(json.dumps(self._marks).encode())

    def _load(self, store: "ox.Store") -> None:
        import pyoxigraph as ox

        from lexgraph.publish.rdf import vocabulary
        from lexgraph.publish.rdf.document import Document

        documents = (Document(*each).chunks() for each in zip(self.snapshots, self.metadata, strict=True))
        stream = _Reader(chain([vocabulary.turtle()], chain.from_iterable(documents)))
        store.bulk_load(cast("IO[bytes]", stream), ox.RdfFormat.TURTLE, lenient=True)

    def _update(self, store: "ox.Store", held: Sequence[int]) -> None:
        from lexgraph.publish.rdf.content import gather
        from lexgraph.publish.rdf.document import Document
        from lexgraph.publish.rdf.syntax import ntriples, triples

        for snapshot, metadata, revision in zip(self.snapshots, self.metadata, held, strict=True):
            if revision == snapshot.revision:
                continue
            earlier = copy.copy(snapshot)
            earlier.revision = revision
            first, last = sorted((revision, snapshot.revision))
            decisions = snapshot.log.read(last, after=first)
            changed = {decision.id for decision in decisions}
            for word in {decision.key["base"] for decision in decisions if decision.is_on_word}:
                changed.update(snapshot.collocations(word)["id"])
            old, new = Document(earlier, metadata), Document(snapshot, metadata)
            before, after = gather(earlier, only=changed), gather(snapshot, only=changed)
            gone, come = (
                set(triples(ntriples(each.blocks(rows), each.base)))
                for each, rows in ((old, before.without(after)), (new, after.without(before)))
            )
            for quad in gone - come:
                store.remove(quad)
            store.extend(come - gone)

    def _prune(self) -> None:
        """Remove what was superseded long enough ago: earlier backups, and the stores of other builds."""
        long_ago = time.time() - KEEP_SECONDS
        backups = sorted((path.stat().st_mtime, path) for path in self.folder.glob("at-*"))
        stale = [path for (_, path), (later, _) in pairwise(backups) if later < long_ago]
        others = [path for path in self.root.glob("*-*") if not path.name.startswith(self._builds)]
        others.sort(key=lambda path: path.stat().st_mtime)
        stale += others[:-1] + [path for path in others[-1:] if path.stat().st_mtime < long_ago]
        for log in self.folder.glob("writer/LOG.old*"):  # the engine leaves one each time it is opened
            log.unlink()
        for path in stale:
            shutil.rmtree(path, ignore_errors=True)
