"""The SPARQL endpoint and the workbench."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from typing import TYPE_CHECKING

from lexgraph.arguments import checked
from lexgraph.web.defaults import MAX_RESULT, MEMORY, PORT, TIMEOUT, WORKERS

if TYPE_CHECKING:
    from lexgraph.io.files import StrPath

__all__ = ["MAX_RESULT", "MEMORY", "PORT", "TIMEOUT", "WORKERS", "serve"]


@checked
def serve(
    paths: StrPath | Sequence[StrPath],
    *,
    host: str = "127.0.0.1",
    port: int = PORT,
    started: Callable[[str], None] | None = None,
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
) -> None:
    """Serve lexicons until interrupted. `started` is called with the address; port 0 takes a free one.

    The other keywords are those of `lexgraph.web.app.create_app`.
    """
    from lexgraph.lexicon.selection import Selection
    from lexgraph.publish.settings import Metadata
    from lexgraph.publish.sparql.pool import Limits
    from lexgraph.web import app, hosts

    metadata = Metadata(base_iri, title, licence, publisher, corpus_licence)
    selection = Selection(
        headwords, min_freq, min_log_likelihood, min_log_dice, status, relations, labelled, sentences
    )
    limits, names = Limits(timeout, memory, max_result), [*allowed_hosts, *hosts.names_of(host)]
    app.run(
        app.assemble(paths, metadata, selection, edit, editor, concordance, limits, workers, names),
        host,
        port,
        started,
    )
