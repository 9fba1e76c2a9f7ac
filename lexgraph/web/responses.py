"""What the read-only routes share: CORS for any page, and errors as plain text."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

import pyoxigraph as ox
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from lexgraph.errors import LexgraphError
from lexgraph.publish.rdf.syntax import fit_for_xml
from lexgraph.publish.sparql.parsing import QueryError
from lexgraph.publish.sparql.pool import Answer, Question
from lexgraph.web import negotiation
from lexgraph.web.engine import Engine, Part

RETRY_AFTER = 5

STATUSES = {
    "syntax": 400,
    "crash": 400,
    "forbidden": 403,
    "missing": 404,
    "unacceptable": 406,
    "too long": 413,
    "content type": 415,
    "cancelled": 503,
    "busy": 503,
    "time": 504,
    "memory": 507,
    "size": 507,
}

HEADERS = {
    "Access-Control-Allow-Origin": "*",
    "Access-Control-Expose-Headers": "Retry-After",
    "X-Content-Type-Options": "nosniff",
    "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; sandbox",
    "Cache-Control": "no-cache",
    "Vary": "Accept",
}


def route(path: str, handler: Callable[[Request], Awaitable[Response]], *methods: str) -> Route:
    allowed = ["GET", "HEAD", "OPTIONS", *methods]
    preflight = {
        "Access-Control-Allow-Methods": ", ".join(allowed),
        "Access-Control-Allow-Headers": "*",
        "Access-Control-Max-Age": "86400",
    }

    async def respond(request: Request) -> Response:
        try:
            response = (
                Response(None, 204, preflight) if request.method == "OPTIONS" else await handler(request)
            )
        except QueryError as error:
            retry = {"Retry-After": str(RETRY_AFTER)} if error.kind == "busy" else None
            response = PlainTextResponse(f"{error}\n".encode(errors="replace"), STATUSES[error.kind], retry)
        except ClientDisconnect:
            response = Response(None, 400)
        except (LexgraphError, OSError) as error:
            response = PlainTextResponse(f"{logged(error)}\n", 500)
        for name, value in HEADERS.items():
            response.headers.setdefault(name, value)  # a page brings its own policy
        return response

    return Route(path, respond, methods=allowed)


def logged(error: Exception) -> str:
    """What a client is told of an error whose message names files of this machine."""
    logging.getLogger(__name__).error("%s", error)
    return "The lexicon cannot be read. The server's log says why."


def graph_type(request: Request) -> str:
    found = negotiation.choose(request, negotiation.GRAPHS)
    if not found:
        raise QueryError("unacceptable", f"Accept one of {', '.join(negotiation.GRAPHS)}.")
    return found


async def body(request: Request, limit: int) -> bytes | None:
    """None if it is longer than the limit."""
    data = b""
    async for chunk in request.stream():
        if len(data := data + chunk) > limit:
            return None
    return data


async def ask(engine: Engine, question: Question, request: Request, part: Part = None) -> Answer:
    """A query whose client has hung up is stopped."""

    async def hang_up() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass
        question.cancelled.set()

    watching = asyncio.create_task(hang_up())
    try:
        return await engine.ask(question, part)
    finally:
        watching.cancel()


async def deliver(answer: Answer) -> Response:
    body = (
        await asyncio.to_thread(fit_for_xml, answer.body)
        if answer.media_type.endswith("xml")
        else answer.body
    )
    return Response(body, media_type=answer.media_type)


async def turtle_as(media_type: str, turtle: bytes, base: str | None = None) -> Response:
    """A small document of our own in the format asked for."""
    if media_type != "text/turtle" or base:
        triples = ox.parse(turtle, ox.RdfFormat.TURTLE, base_iri=base)
        turtle = ox.serialize(triples, format=ox.RdfFormat.from_media_type(media_type)) or b""
    return await deliver(Answer(media_type, turtle))
