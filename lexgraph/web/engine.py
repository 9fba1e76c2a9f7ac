"""The server's way to the store: loading it in the background, and queueing queries for the workers."""

import asyncio
import logging
import threading
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from lexgraph.lexicon.selection import Selection
from lexgraph.lexicon.snapshot import Snapshot
from lexgraph.publish.settings import Metadata
from lexgraph.publish.sparql import dataset
from lexgraph.publish.sparql.cache import CachedStore
from lexgraph.publish.sparql.parsing import QueryError
from lexgraph.publish.sparql.pool import Answer, Limits, Pool, Question

WAIT_FOR_LOAD = 2.0
WAIT_FOR_UPDATE = 60.0
"""How many seconds a query waits for the first load, and for new decisions, before it is told to come back."""

MAX_WAITING = 1000

Part = int | None
"""The place of the one lexicon to ask, or None for all together."""


class Engine:
    def __init__(
        self, paths: Sequence[Path], metadata: Metadata, selection: Selection, limits: Limits, workers: int
    ) -> None:
        self.paths, self.metadata, self.selection, self.limits = paths, metadata, selection, limits
        snapshots = [Snapshot(path) for path in paths]
        self._described = dataset.described(snapshots, metadata)
        self._prefixes = {part: self._store(part).prefixes for part in (None, *range(len(paths)))}
        self._pool, self._threads = Pool(), ThreadPoolExecutor(workers)
        self._asked: list[Question] = []
        self._making: dict[Path, Future[Path]] = {}
        self._lock = threading.Lock()

    def prefixes(self, part: Part = None) -> dict[str, str]:
        return self._prefixes[part]

    def _store(self, part: Part) -> CachedStore:
        """One of several lexicons has a store of its own too, with the IRIs that it has among the others."""
        if part is None or len(self.paths) == 1:
            return CachedStore([Snapshot(path).select(self.selection) for path in self.paths], self.metadata)
        return CachedStore([Snapshot(self.paths[part]).select(self.selection)], self._described[part])

    def start(self, part: Part = None) -> tuple[Future[Path], float]:
        """The store of the lexicons as they are now, made if need be, and how long it is worth waiting for."""
        store = self._store(part)
        made: Future[Path] = Future()
        made.set_running_or_notify_cancel()  # so that one query that gives up does not cancel it for all

        def make() -> None:
            try:
                made.set_result(store.prepare())
            except Exception as error:
                logging.getLogger(__name__).error("The RDF store cannot be made: %s", error)
                made.set_exception(error)
            finally:
                self._making.pop(store.path, None)

        if store.path.exists():
            made.set_result(store.path)
            return made, WAIT_FOR_LOAD
        with self._lock:
            making = self._making.setdefault(store.path, made)
        if making is made:
            threading.Thread(target=make, daemon=True).start()  # a daemon, so Ctrl-C need not wait for a load
        return making, WAIT_FOR_UPDATE if store.loaded_before() else WAIT_FOR_LOAD

    async def ask(self, question: Question, part: Part = None) -> Answer:
        if len(self._asked) >= MAX_WAITING:
            raise QueryError("busy", "Too many queries are waiting. Try again in a moment.")
        self._asked.append(question)
        try:
            making, patience = await asyncio.to_thread(self.start, part)
            try:
                path = await asyncio.wait_for(asyncio.wrap_future(making), patience)
            except TimeoutError:
                raise QueryError("busy", "The RDF store is being loaded. Try again in a moment.") from None
            return await asyncio.wrap_future(self._threads.submit(self._run, path, question, part))
        finally:
            question.cancelled.set()
            self._asked.remove(question)

    def _run(self, path: Path, question: Question, part: Part) -> Answer:
        try:
            return self._pool.run(path, question, self.limits)
        except QueryError as error:
            if error.kind != "store":
                raise
            self._pool.close()
            with suppress(OSError):
                self._store(part).discard()  # it is only a cache
            raise QueryError("busy", "The RDF store was damaged. Try again while it is made anew.") from error

    def close(self) -> None:
        for question in self._asked:
            question.cancelled.set()
        self._threads.shutdown(cancel_futures=True)
        self._pool.close()
