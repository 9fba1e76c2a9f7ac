"""The process that parses and runs users' queries: it can be killed, and a crash costs only its query.

A request is a line of JSON. An answer is a line of JSON and then as many bytes as that says.
"""

import faulthandler
import io
import json
import os
import queue
import signal
import sys
import threading
from typing import Any

import pyoxigraph as ox

from lexgraph.publish.sparql import parsing
from lexgraph.publish.sparql.parsing import QueryError
from lexgraph.publish.sparql.sandbox import deny_sockets

GRACE = 10
"""So many seconds after its time limit, a query that nobody has killed ends the process."""


class _Bounded(io.BytesIO):
    def __init__(self, limit: int | None) -> None:
        self.limit = limit

    def write(self, data: Any) -> int:
        if self.limit and self.tell() + len(data) > self.limit:
            size = f"{self.limit / 2**20:g} MB"
            raise QueryError(
                "size", f"The result is larger than {size}. Ask for less, with LIMIT and OFFSET."
            )
        return super().write(data)


def answer(store: ox.Store, request: dict[str, Any]) -> tuple[str, bytes]:
    """The media type and the whole result, so that a failure can never look like a short answer."""
    prefixes = request["prefixes"]
    dataset = {name: [ox.NamedNode(iri) for iri in iris] for name, iris in request["dataset"].items()}
    result = parsing.run(store, request["query"], prefixes, dataset)
    media_type = request["graph_type" if isinstance(result, ox.QueryTriples) else "table_type"]
    if media_type is None:
        raise QueryError(
            "unacceptable", "The result of this kind of query has none of the formats that you accept."
        )
    output = _Bounded(request["max_bytes"])
    if isinstance(result, ox.QueryTriples):
        names = {name: iri for name, iri in prefixes.items() if name or media_type == "text/turtle"}
        ox.serialize(result, output, ox.RdfFormat.from_media_type(media_type), prefixes=names)
    else:
        result.serialize(output, ox.QueryResultsFormat.from_media_type(media_type))
    return media_type, output.getvalue()


def _listen(requests: "queue.SimpleQueue[bytes]") -> None:
    for line in sys.stdin.buffer:
        requests.put(line)
    os._exit(0)  # the parent is gone, perhaps in the middle of a query


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the whole group, and the parent decides
    deny_sockets()
    requests: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(requests,), daemon=True).start()
    store, opened = ox.Store(), None
    while request := json.loads(requests.get()):
        if request["timeout"]:
            faulthandler.dump_traceback_later(request["timeout"] + GRACE, exit=True)
        body = b""
        try:
            if request["store"] != opened:
                path = os.fsencode(request["store"]).decode()  # Oxigraph takes UTF-8, whatever the locale
                store, opened = ox.Store.read_only(path), request["store"]
            media_type, body = answer(store, request)
            head: dict[str, Any] = {"media_type": media_type}
        except QueryError as error:
            head = {"error": error.kind, "message": str(error)}
        except (OSError, RuntimeError, ValueError) as error:
            broken = opened != request["store"] or str(error).startswith(("Corruption", "IO error"))
            head = {"error": "store" if broken else "syntax", "message": f"The query failed: {error}."}
        faulthandler.cancel_dump_traceback_later()
        sys.stdout.buffer.write(json.dumps(head | {"length": len(body)}).encode() + b"\n")
        sys.stdout.buffer.write(body)
        sys.stdout.buffer.flush()
