"""The one ASGI application, of the endpoint, the workbench and the resources, and running it under uvicorn."""

import os
import socket
from collections.abc import AsyncIterator, Callable, Collection, Sequence
from contextlib import asynccontextmanager
from urllib.parse import urlsplit

import uvicorn
from starlette.applications import Starlette
from starlette.middleware import Middleware

from lexgraph.errors import LexgraphError
from lexgraph.io.files import StrPath
from lexgraph.lexicon.selection import EVERYTHING, Selection
from lexgraph.lexicon.snapshot import Snapshot
from lexgraph.publish.settings import Metadata
from lexgraph.publish.sparql import dataset
from lexgraph.publish.sparql.pool import Limits
from lexgraph.review.drafting import editor_name
from lexgraph.web import endpoint, resources
from lexgraph.web.defaults import MAX_RESULT, MEMORY, TIMEOUT, WORKERS
from lexgraph.web.engine import Engine
from lexgraph.web.hosts import KnownHosts
from lexgraph.web.statements import StatementPages
from lexgraph.web.workbench import routing
from lexgraph.web.workbench.page_request import Links, Settings

SHUTDOWN_SECONDS = 2
MAX_HEAD = 256 << 10
"""A query sent by GET is part of the request's head."""
LOADED_AT_START = 50_000
"""The store of more collocations waits for the first query: its load would slow the pages, perhaps for nothing."""


def create_app(
    paths: StrPath | Sequence[StrPath],
    *,
    edit: bool = False,
    editor: str | None = None,
    concordance: bool = False,
    timeout: float = TIMEOUT,
    memory: int = MEMORY,
    max_result: int = MAX_RESULT,
    workers: int = WORKERS,
    allowed_hosts: Collection[str] = (),
    base_iri: str | None = None,
    title: str | None = None,
    licence: str | None = None,
    publisher: str | None = None,
    corpus_licence: str | None = None,
    headwords: Collection[str] | None = None,
    min_freq: int | None = None,
    min_log_likelihood: float | None = None,
    min_log_dice: float | None = None,
    status: str | None = None,
    relations: Collection[str] | None = None,
    labelled: bool = False,
    sentences: bool = True,
) -> Starlette:
    """`timeout` (seconds), `memory` and `max_result` (bytes) hold for each query, and `workers` run at once.

    The rest is as in an export. With `edit` the pages show the whole lexicon, and only the RDF is selected.
    Only editors can read the whole corpus, unless `concordance` lets everyone; without `sentences`, nobody can.
    The host of a given `base_iri` is among the allowed ones.
    """
    metadata = Metadata(base_iri, title, licence, publisher, corpus_licence)
    selection = Selection(
        headwords, min_freq, min_log_likelihood, min_log_dice, status, relations, labelled, sentences
    )
    limits = Limits(timeout, memory, max_result)
    return assemble(paths, metadata, selection, edit, editor, concordance, limits, workers, allowed_hosts)


def assemble(
    paths: StrPath | Sequence[StrPath],
    metadata: Metadata,
    selection: Selection,
    edit: bool,
    editor: str | None,
    concordance: bool,
    limits: Limits,
    workers: int,
    allowed_hosts: Collection[str],
) -> Starlette:
    if concordance and not selection.sentences:
        raise LexgraphError("A concordance quotes the corpus. Give either --concordance or --no-sentences.")
    snapshots = [
        Snapshot(path).published(selection)
        for path in ([paths] if isinstance(paths, str | os.PathLike) else paths)
    ]
    folders = [snapshot.path.absolute() for snapshot in snapshots]
    if edit and all(snapshot.is_dictionary for snapshot in snapshots):
        snapshots[0].refuse_decisions()
    size = sum(snapshot.built("collocations", columns=["id"]).height for snapshot in snapshots)
    described = dataset.described(snapshots, metadata)
    names = dataset.names(folders)
    bases = {name: str(each.base_iri) for name, each in zip(names, described, strict=True)}
    engine = Engine(folders, metadata, selection, limits, workers)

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
    concordance = concordance or (edit and selection.sentences)
    shown = EVERYTHING if edit else selection
    settings = Settings(
        lexicons, editor_name(editor) if edit else None, metadata, shown, addresses, prefixes, concordance
    )
    return Starlette(
        routes=[
            *endpoints,
            *routing.routes(settings),
            *resources.routes(engine, StatementPages(bases, addresses), bases),
        ],
        middleware=[Middleware(KnownHosts, [*allowed_hosts, urlsplit(metadata.base_iri or "").netloc])],
        lifespan=lifespan,
    )


def run(app: Starlette, host: str, port: int, started: Callable[[str], None] | None) -> None:
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET, backlog=1024
        )
    except (OSError, OverflowError) as error:
        reason = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        raise LexgraphError(f"Cannot listen on {host}, port {port}: {reason}. Try another --port.") from error
    with listener:
        # Accepted sockets inherit this; without it each answer on a kept connection waits 40 ms.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        config = uvicorn.Config(
            app,
            log_config=None,
            access_log=False,
            server_header=False,
            ws="none",
            timeout_graceful_shutdown=SHUTDOWN_SECONDS,
            h11_max_incomplete_event_size=MAX_HEAD,
        )
        if started:
            shown = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
            started(f"http://{f'[{shown}]' if ':' in shown else shown}:{listener.getsockname()[1]}")
        uvicorn.Server(config).run([listener])
