"""The one ASGI application: the endpoint, the workbench and the resources."""

import os
from collections.abc import AsyncIterator, Collection, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlsplit

from starlette.applications import Starlette
from starlette.middleware import Middleware

from lexgraph import publish
from lexgraph.files import StrPath
from lexgraph.lexicon.snapshot import Snapshot
from lexgraph.publish.settings import Metadata
from lexgraph.publish.sparql import dataset
from lexgraph.publish.sparql.pool import Limits
from lexgraph.web import MAX_RESULT, MEMORY, TIMEOUT, WORKERS, endpoint, resources, workbench
from lexgraph.web.engine import Engine
from lexgraph.web.hosts import KnownHosts

LOADED_AT_START = 50_000
"""The store of more collocations waits for the first query: its load would slow the pages, perhaps for nothing."""


def create_app(
    paths: StrPath | Sequence[StrPath],
    *,
    edit: bool = False,
    editor: str | None = None,
    timeout: float = TIMEOUT,
    memory: int = MEMORY,
    max_result: int = MAX_RESULT,
    workers: int = WORKERS,
    allowed_hosts: Collection[str] = (),
    **description: Any,
) -> Starlette:
    """`timeout` (seconds), `memory` and `max_result` (bytes) hold for each query, and `workers` run at once.

    `description` are the fields of `Metadata`. The host of a given `base_iri` is among the allowed ones.
    """
    folders = [Path(path).absolute() for path in ([paths] if isinstance(paths, str | os.PathLike) else paths)]
    metadata = Metadata(**description)
    snapshots = [Snapshot(folder) for folder in folders]
    size = sum(snapshot.manifest["summary"].get("collocations", 0) for snapshot in snapshots)
    described = dataset.described(snapshots, metadata)
    names = dataset.names(folders)
    bases = {name: str(each.base_iri) for name, each in zip(names, described, strict=True)}
    engine = Engine(folders, metadata, Limits(timeout, memory, max_result), workers)

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        if size <= LOADED_AT_START:
            engine.start()
        yield
        engine.close()

    lexicons = dict(zip(names, folders, strict=True))
    pages = workbench.routes(lexicons, edit=edit, editor=editor, queries=publish.example_queries())
    return Starlette(
        routes=[
            endpoint.route(
                engine, [f"{base}lexicon" for base in bases.values()], f"/ui/{quote(names[0])}/sparql"
            ),
            *pages,
            *resources.routes(engine, bases),
        ],
        middleware=[Middleware(KnownHosts, [*allowed_hosts, urlsplit(metadata.base_iri or "").netloc])],
        lifespan=lifespan,
    )
