"""Running the application under uvicorn."""

import socket
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import uvicorn

from lexgraph.errors import LexgraphError
from lexgraph.io.files import StrPath
from lexgraph.web.app import create_app
from lexgraph.web.hosts import is_loopback

SHUTDOWN_SECONDS = 2
MAX_HEAD = 256 << 10
"""A query sent by GET is part of the request's head."""


def serve(
    paths: StrPath | Sequence[StrPath],
    host: str,
    port: int,
    started: Callable[[str], None] | None,
    settings: Mapping[str, Any],
) -> None:
    names = [*settings.get("allowed_hosts", ()), host, *([] if is_loopback(host) else [socket.gethostname()])]
    app = create_app(paths, **{**settings, "allowed_hosts": names})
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
