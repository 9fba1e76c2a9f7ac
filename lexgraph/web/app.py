"""The one ASGI application: the endpoint, the workbench and the resources."""

import os
from collections.abc import AsyncIterator, Collection, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from starlette.applications import Starlette
from starlette.middleware import Middleware

from lexgraph import publish
from lexgraph.io.files import StrPath
from lexgraph.lexicon.selection import EVERYTHING
from lexgraph.lexicon.snapshot import Snapshot
from lexgraph.publish.settings import applied, split
from lexgraph.publish.sparql import dataset
from lexgraph.publish.sparql.pool import Limits
from lexgraph.web import MAX_RESULT, MEMORY, TIMEOUT, WORKERS, endpoint, resources, workbench
from lexgraph.web.engine import Engine
from lexgraph.web.hosts import KnownHosts
from lexgraph.web.statements import StatementPages
from lexgraph.web.workbench.publication import Publication
from lexgraph.web.workbench.visit import Links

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
    **settings: Any,
) -> Starlette:
    """`timeout` (seconds), `memory` and `max_result` (bytes) hold for each query, and `workers` run at once.

    `settings` are those of an export. With `edit` the pages show the whole lexicon, and only the RDF is selected.
    The host of a given `base_iri` is among the allowed ones.
    """
    folders = [Path(path).absolute() for path in ([paths] if isinstance(paths, str | os.PathLike) else paths)]
    metadata, selection = split(settings)
    snapshots = [applied(Snapshot(folder), settings)[0] for folder in folders]
    size = sum(snapshot.manifest["summary"].get("collocations", 0) for snapshot in snapshots)
    described = dataset.described(snapshots, metadata)
    names = dataset.names(folders)
    bases = {name: str(each.base_iri) for name, each in zip(names, described, strict=True)}
    engine = Engine(folders, metadata, selection, Limits(timeout, memory, max_result), workers)

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        if size <= LOADED_AT_START:
            engine.start()
        yield
        engine.close()

    lexicons = dict(zip(names, folders, strict=True))
    iris = {name: f"{base}lexicon" for name, base in bases.items()}
    editors = {name: Links(name).page("sparql") for name in names}
    together = editors[names[0]] + ("?all=1" if len(names) > 1 else "")
    endpoints = [endpoint.route(endpoint.PATH, engine, None, list(iris.values()), together)]
    prefixes = {endpoint.PATH: engine.prefixes()}
    for part, name in enumerate(names):
        path = f"{endpoint.PATH}/{name}"
        endpoints.append(endpoint.route(path, engine, part, [iris[name]], editors[name]))
        prefixes[path] = engine.prefixes(part)
    addresses = resources.addresses(bases)
    publication = Publication(metadata, EVERYTHING if edit else selection, addresses, prefixes)
    queries = publish.example_queries()
    return Starlette(
        routes=[
            *endpoints,
            *workbench.routes(lexicons, edit=edit, editor=editor, queries=queries, publication=publication),
            *resources.routes(engine, StatementPages(bases, addresses), bases),
        ],
        middleware=[Middleware(KnownHosts, [*allowed_hosts, urlsplit(metadata.base_iri or "").netloc])],
        lifespan=lifespan,
    )
