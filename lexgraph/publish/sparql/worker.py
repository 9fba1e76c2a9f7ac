"""The process that parses and runs users' queries: it can be killed, and a crash costs only its query.

A request is a line of JSON. An answer is a line of JSON and then as many bytes as that says.
"""

import faulthandler
import io
import json
import os
import queue
import re
import signal
import sys
import threading
from typing import Any

import pyoxigraph as ox

from lexgraph.publish.sparql.sandbox import deny_sockets

GRACE = 10
"""So many seconds after its time limit, a query that nobody has killed ends the process."""


class Refused(Exception):
    def __init__(self, kind: str, message: str) -> None:
        self.kind, self.message = kind, message


class _Bounded(io.BytesIO):
    def __init__(self, limit: int | None) -> None:
        self.limit = limit

    def write(self, data: Any) -> int:
        if self.limit and self.tell() + len(data) > self.limit:
            size = f"{self.limit / 2**20:g} MB"
            raise Refused("size", f"The result is larger than {size}. Ask for less, with LIMIT and OFFSET.")
        return super().write(data)


def _syntax_error(query: str, prefixes: dict[str, str], base: str | None) -> str | None:
    try:
        ox.Store().query(query, prefixes=prefixes, base_iri=base)
    except SyntaxError as error:
        return str(error)
    return None


def refuse_service(query: str, prefixes: dict[str, str], base: str | None) -> None:
    """The engine follows SERVICE as soon as it has parsed it, so it first parses the query with the word misspelt.

    That does no harm in a string, a name or a comment, and is an error exactly where the word is a keyword.
    """
    misspelt = re.sub("(?i)(servic)(e)", lambda found: found[1] + "qQ"[found[2].isupper()], query)
    if misspelt == query or not (error := _syntax_error(misspelt, prefixes, base)):
        return
    if _syntax_error(re.sub(r"(?i)service(\s*silent)?", "GRAPH", query), prefixes, base):
        raise SyntaxError(error)
    raise Refused(
        "forbidden", "SERVICE is not allowed: a query reads only the lexicons, and makes no request."
    )


def _explain(error: SyntaxError, query: str, prefixes: dict[str, str]) -> Refused:
    """The parser often expects just the last thing that it tried, so look for the usual causes first."""
    code = re.sub(r"""<[^<>\s]*>|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|#.*""", " ", query)
    declared = {*prefixes, *re.findall(r"(?i)prefix\s+([\w.-]*):", code), "_"}
    unknown = [name for name in re.findall(r"(?<![\w.:-])([\w-]*):", code) if name not in declared]
    if re.match(
        r"(?i)(\s*(prefix\s+\S*:|base))*\s*(insert|delete|load|clear|drop|create|copy|move|add|with)\b", code
    ):
        return Refused(
            "forbidden", "This is an update, and a lexicon is changed only by builds and decisions."
        )
    cause = f"the prefix {unknown[0]}: is not declared" if unknown else " ".join(str(error).split())[:200]
    place = re.match(r"error at (\d+):(\d+): ", str(error))
    if not place:
        return Refused("syntax", f"The query is not SPARQL: {cause}.")
    line = query.split("\n")[int(place[1]) - 1][max(int(place[2]) - 60, 0) : int(place[2]) + 20].strip()
    where = f"line {place[1]}, column {place[2]}"
    return Refused(
        "syntax", f"The query is not SPARQL at {where}: {cause.removeprefix(place[0])}. Near: {line}"
    )


def answer(store: ox.Store, request: dict[str, Any]) -> tuple[str, bytes]:
    """The media type and the whole result, so that a failure can never look like a short answer."""
    query, prefixes, base = request["query"], request["prefixes"], request["prefixes"].get("")
    dataset = {name: [ox.NamedNode(iri) for iri in iris] for name, iris in request["dataset"].items()}
    try:
        refuse_service(query, prefixes, base)
        result = store.query(query, prefixes=prefixes, base_iri=base, **dataset)  # type: ignore[arg-type]
    except SyntaxError as error:
        raise _explain(error, query, prefixes) from None
    media_type = request["graph_type" if isinstance(result, ox.QueryTriples) else "table_type"]
    if media_type is None:
        raise Refused(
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
                store, opened = ox.Store.read_only(request["store"]), request["store"]
            media_type, body = answer(store, request)
            head: dict[str, Any] = {"media_type": media_type}
        except Refused as error:
            head = {"error": error.kind, "message": error.message}
        except (OSError, RuntimeError, ValueError) as error:
            broken = isinstance(error, OSError) or opened != request["store"] or "orruption" in str(error)
            head = {"error": "store" if broken else "syntax", "message": f"The query failed: {error}."}
        faulthandler.cancel_dump_traceback_later()
        sys.stdout.buffer.write(json.dumps(head | {"length": len(body)}).encode() + b"\n")
        sys.stdout.buffer.write(body)
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
