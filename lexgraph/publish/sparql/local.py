"""Querying stored lexicons."""

import atexit
from collections.abc import Sequence

from lexgraph.io.files import StrPath
from lexgraph.lexicon.snapshot import Snapshot
from lexgraph.publish.settings import Metadata
from lexgraph.publish.sparql import beside
from lexgraph.publish.sparql.cache import CachedStore
from lexgraph.publish.sparql.parsing import QueryError
from lexgraph.publish.sparql.pool import N_TRIPLES, Limits, Pool, Question
from lexgraph.publish.sparql.results import Result

_pool = Pool()
atexit.register(_pool.close)


def query(
    snapshots: Sequence[Snapshot], files: Sequence[StrPath], sparql: str, metadata: Metadata, limits: Limits
) -> Result:
    store = CachedStore(snapshots, metadata)

    def ask(*, anew: bool) -> Result:
        if files:
            path, declared = beside.joined(store.prepare(), files, anew=anew)
        else:
            path, declared = store.prepare(sparql), {}
        prefixes = declared | store.prefixes
        answer = _pool.run(path, Question(sparql, prefixes), limits)
        return Result(answer.body, graph=answer.media_type == N_TRIPLES, prefixes=prefixes)

    try:
        return ask(anew=False)
    except QueryError as error:
        if error.kind != "store":
            raise
        _pool.close()
        store.discard()  # it is only a cache
        return ask(anew=True)
