"""The RDF stores in a lexicon's cache.

    cache/rdf/<builds>-<settings>/
      writer/, writer.json      the one store that changes, and what it holds
      at-<decisions>-<titles>/  backups of it, which never change; queries open only these
      ….<lacking>.part/         those that lack some predicates

A large store is loaded a predicate at a time, as queries ask for them. One that lags behind the decisions, or has
another title, is brought up to date by swapping the triples that differ.
"""

import copy
import hashlib
import json
import os
import shutil
import time
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from itertools import pairwise, starmap
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from lexgraph import __version__
from lexgraph.io import files, outputs
from lexgraph.lexicon import selection
from lexgraph.lexicon.snapshot import Snapshot
from lexgraph.linguistics import inventory
from lexgraph.publish.settings import Metadata
from lexgraph.publish.sparql import dataset, reach

if TYPE_CHECKING:
    from filelock import BaseFileLock

KEEP_SECONDS = 900
"""How long a store stays after another took its place, for the queries that are still reading it."""

LOADED_WHOLE = 3000
"""The store of so few collocations is loaded whole, whatever the first query asks."""

_LACKING = "lacking.json"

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


class _Held(NamedTuple):
    """What the writer holds."""

    marks: list[Mark]
    metadata: list[dict[str, str | None]]
    lacking: list[str]
    """The predicates that no query has asked for."""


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
        settings = [*(each.base_iri for each in self.metadata), *(vars(each.selection) for each in snapshots)]
        self.folder = self.root / f"{self._builds}-{_digest(settings)}"
        self._marks = [_mark(snapshot, snapshot.revision) for snapshot in snapshots]
        self._state = self.folder / "writer.json"
        self._moment = f"at-{_digest(self._marks)}"
        self.path = self.folder / f"{self._moment}-{_digest(list(map(vars, self.metadata)))}"
        """The whole store."""

    def loaded_before(self) -> bool:
        """Whether `prepare` has only decisions to catch up with."""
        return any(not path.suffix for path in self.folder.glob("at-*"))

    def prepare(self, query: str | None = None) -> Path:
        """The whole store, or one that has all that a query can match. It is made first if need be."""
        if self.path.exists():
            return self.path
        size = sum(each.built("collocations", columns=["id"]).height for each in self.snapshots)
        wanted = reach.named_iris(query, self.prefixes) if query and size > LOADED_WHOLE else None
        if found := self._backup(wanted):
            return found
        with self._locked():
            found = self._backup(wanted)
            if not found and (held := self._held()):
                with suppress(OSError, RuntimeError):  # a damaged writer is loaded anew
                    found = self._publish(held, wanted)
            found = found or self._publish(None, wanted)
            self._prune()
        return found

    def _backup(self, wanted: frozenset[str] | None) -> Path | None:
        """One of this moment that lacks none of the wanted predicates. None wants them all."""
        if self.path.exists():
            return self.path
        for path in self.folder.glob(f"{self.path.name}.*.part"):
            with suppress(OSError, ValueError):
                if wanted is not None and wanted.isdisjoint(json.loads((path / _LACKING).read_bytes())):
                    return path
        return None

    def discard(self) -> None:
        """Forget a store that turned out to be damaged."""
        with self._locked():
            shutil.rmtree(self.folder, ignore_errors=True)

    def _locked(self) -> "BaseFileLock":
        from filelock import FileLock

        self.root.mkdir(parents=True, exist_ok=True)
        return FileLock(self.root / "lock")

    def _held(self) -> _Held | None:
        """If the writer is undamaged, and its decisions are of these logs."""
        with suppress(OSError, ValueError, TypeError):
            held = _Held(**json.loads(self._state.read_bytes()))
            marks = [(revision, digest) for revision, digest in held.marks]
            same = marks == [_mark(each, mark[0]) for each, mark in zip(self.snapshots, marks, strict=True)]
            if same and (self.folder / "writer").is_dir():
                return held
        return None

    def _publish(self, held: _Held | None, wanted: frozenset[str] | None) -> Path:
        import pyoxigraph as ox

        from lexgraph.publish.rdf.document import Document
        from lexgraph.publish.sparql import loading

        writer, draft = self.folder / "writer", self.folder / "draft"
        self._state.unlink(missing_ok=True)  # until it is back, the writer may be half changed
        for leftover in (draft, writer) if held is None else (draft,):
            shutil.rmtree(leftover, ignore_errors=True)
        self.folder.mkdir(parents=True, exist_ok=True)
        documents = list(starmap(Document, zip(self.snapshots, self.metadata, strict=True)))
        store = ox.Store(writer)
        try:
            if held is None:
                lacking = loading.load(store, documents, wanted)
            else:
                for document, (revision, _), metadata in zip(
                    documents, held.marks, held.metadata, strict=True
                ):
                    earlier = copy.copy(document.snapshot)
                    earlier.revision = revision
                    loading.update(store, Document(earlier, Metadata(**metadata)), document, held.lacking)
                lacking = loading.complete(store, documents, wanted, held.lacking)
            store.flush()
            store.backup(draft)
        finally:
            del store  # closes it, also when a traceback keeps this frame
        (draft / _LACKING).write_text(json.dumps(lacking))
        path = self.path.with_suffix(f".{_digest(lacking)}.part") if lacking else self.path
        if lacking:
            shutil.rmtree(path, ignore_errors=True)  # one whose list was damaged
        draft.rename(path)
        with outputs.replacing(self._state) as stream:
            stream.write(
                json.dumps(_Held(self._marks, list(map(vars, self.metadata)), lacking)._asdict()).encode()
            )
        return path

    def _prune(self) -> None:
        """Remove what was superseded long enough ago: earlier backups, and the stores of other builds."""
        long_ago = time.time() - KEEP_SECONDS
        backups = sorted((path.stat().st_mtime, path) for path in self.folder.glob("at-*"))
        stale = [path for (_, path), (later, _) in pairwise(backups) if later < long_ago]
        # A server may be reading this very moment under another title.
        stale = [path for path in stale if path.suffix or not path.name.startswith(self._moment)]
        others = [path for path in self.root.glob("*-*") if not path.name.startswith(self._builds)]
        others.sort(key=lambda path: path.stat().st_mtime)
        stale += others[:-1] + [path for path in others[-1:] if path.stat().st_mtime < long_ago]
        for log in self.folder.glob("writer/LOG.old*"):  # the engine leaves one each time it is opened
            log.unlink()
        for path in stale:
            shutil.rmtree(path, ignore_errors=True)
