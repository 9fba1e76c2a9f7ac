"""Querying stored lexicons."""

import atexit
from collections.abc import Sequence

from lexgraph.lexicon.snapshot import Snapshot
from lexgraph.publish.settings import Metadata
from lexgraph.publish.sparql.cache import CachedStore
from lexgraph.publish.sparql.parsing import QueryError
from lexgraph.publish.sparql.pool import N_TRIPLES, Limits, Pool, Question
from lexgraph.publish.sparql.results import Result

_pool = Pool()
atexit.register(_pool.close)


def query(
    snapshots: Sequence[Snapshot], sparql: str, metadata: Metadata, timeout: float | None, memory: int | None
) -> Result:
    store = CachedStore(snapshots, metadata)
    question, limits = Question(sparql, store.prefixes), Limits(timeout, memory)
    try:
        answer = _pool.run(store.prepare(), question, limits)
    except QueryError as error:
        if error.kind != "store":
            raise
        _pool.close()
        store.discard()  # it is only a cache
        answer = _pool.run(store.prepare(), question, limits)
    return Result(answer.body, graph=answer.media_type == N_TRIPLES, prefixes=store.prefixes)
