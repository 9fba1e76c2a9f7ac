"""The SPARQL endpoint and the workbench. Each function imports what it needs."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from lexgraph.io.files import StrPath
    from lexgraph.lexicon.snapshot import Snapshot

PORT = 8000
TIMEOUT = 30.0
MEMORY = 1 << 30
MAX_RESULT = 128 << 20
WORKERS = 8


def serve(
    paths: StrPath | Sequence[StrPath],
    *,
    host: str = "127.0.0.1",
    port: int = PORT,
    started: Callable[[str], None] | None = None,
    **settings: Any,
) -> None:
    """Serve lexicons until interrupted. `started` is called with the address; port 0 takes a free one.

    `settings` are those of `lexgraph.web.app.create_app`, such as `edit`, `editor`, `timeout` and `base_iri`.
    """
    from lexgraph.web import server

    server.serve(paths, host, port, started, settings)


def export(snapshot: Snapshot, path: StrPath, *, format: str | None = None, **settings: Any) -> list[Path]:
    """Like `lexgraph.publish.export`, and also for `html`, which is made of the workbench's pages."""
    from lexgraph import publish
    from lexgraph.publish import exporting

    if exporting.format_of(path, format) != "html":
        return publish.export(snapshot, path, format=format, **settings)
    from lexgraph.publish.settings import applied
    from lexgraph.web.workbench import site

    exporting.refuse_inside(path, snapshot)
    site.export(*applied(snapshot, settings), Path(path))
    return [Path(path)]
