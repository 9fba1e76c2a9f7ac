"""Which address shows which page, who may edit, and the headers of every answer."""

import logging
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, JSONResponse, RedirectResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from lexgraph.errors import LexgraphError
from lexgraph.review.checking import editor_name
from lexgraph.web.workbench import editing, entries, headwords, pages, rendering, reviewing
from lexgraph.web.workbench.publication import Publication
from lexgraph.web.workbench.resident import Shelf
from lexgraph.web.workbench.visit import COOKIE, Links, Refusal, Settings, Visit

Handler = Callable[..., Response]

HEADERS = {
    "Content-Security-Policy": f"{rendering.POLICY}; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",  # a page from before a decision must not come back with the Back button
}

_A_YEAR = 365 * 24 * 3600

READING: dict[str, Handler] = {
    "": pages.home,
    "word/{lemma:path}": pages.word,
    "words": pages.words,
    "search": pages.search,
    "complete.json": pages.complete,
    "meaning": pages.meaning,
    "pair/{id}": pages.pair,
    "compare": pages.side_by_side,
    "graph": pages.graph,
    "graph.json": pages.graph_data,
    "sparql": pages.sparql,
}
REVIEWING: dict[str, Handler] = {
    "review": reviewing.queue,
    "progress": reviewing.progress,
    "history": reviewing.history,
    "choices.json": reviewing.choices,
    "labels.json": reviewing.labels,
}
WRITING: dict[str, Handler] = {"decide": editing.decide, "add": editing.add, "undo": editing.undo}


def _missing(_: Visit) -> Response:
    raise Refusal(404, "There is no such page.")


def _warm(shelves: Mapping[str, Shelf]) -> None:
    """Load and index each lexicon, so that the first look-up need not."""
    for shelf in shelves.values():
        with suppress(LexgraphError):  # the first request will report it
            snapshot = shelf.snapshot()
            for lemma in headwords.current(snapshot).top_k(1, by="count")["lemma"]:
                entries.entries(snapshot, entries.sides(snapshot.collocations(lemma)), entries.View())


def routes(
    lexicons: Mapping[str, Path],
    edit: bool,
    editor: str | None,
    queries: Mapping[str, str],
    publication: Publication,
) -> list[Route | Mount]:
    shelves = {name: Shelf(path, publication.selection) for name, path in lexicons.items()}
    settings = Settings(list(shelves), editor_name(editor) if edit else None, queries, publication)
    threading.Thread(target=_warm, args=[shelves]).start()

    def visit(handler: Handler, request: Request, *body: object) -> Response:
        name = request.path_params["name"]
        if name not in shelves:
            raise Refusal(404, "This server has no such lexicon.")
        visitor = Visit(request, name, shelves[name].snapshot(), settings)
        response = handler(visitor, *body)
        if edit and COOKIE not in request.cookies:
            response.set_cookie(COOKIE, visitor.browser, max_age=_A_YEAR, httponly=True)
        return response

    def route(path: str, handler: Handler) -> Route:
        writes = path in WRITING

        async def respond(request: Request) -> Response:
            try:
                if not edit and (writes or path in REVIEWING):
                    raise Refusal(403, "Editing is off. To review, start the server with --edit.")
                body = [await editing.read_edit(request)] if writes else []
                response = await run_in_threadpool(visit, handler, request, *body)
            except Refusal as refusal:
                response = _refused(refusal, as_json=writes or path.endswith(".json"))
            except ClientDisconnect:
                response = Response(None, 400)
            except (LexgraphError, OSError) as error:  # its message names files of this machine
                logging.getLogger(__name__).error("%s", error)
                refusal_ = Refusal(500, "The lexicon cannot be read. The server's log says why.")
                response = _refused(refusal_, as_json=writes or path.endswith(".json"))
            response.headers.update(HEADERS)
            return response

        return Route(f"/ui/{{name}}/{path}", respond, methods=["POST" if writes else "GET"])

    def front(_: Request) -> Response:
        if len(shelves) == 1:
            return RedirectResponse(Links(settings.names[0]).page(), 303)
        homes = {name: Links(name).page() for name in shelves}
        return HTMLResponse(rendering.render("lexicons", links=Links(""), homes=homes), headers=HEADERS)

    return [
        Route("/", front),
        *(route(path, handler) for path, handler in {**READING, **REVIEWING, **WRITING}.items()),
        route("{rest:path}", _missing),
        Mount("/static", StaticFiles(directory=rendering.STATIC)),
    ]


def _refused(refusal: Refusal, *, as_json: bool) -> Response:
    if as_json:
        return JSONResponse({"problem": str(refusal)}, refusal.status)
    return HTMLResponse(rendering.render("refusal", links=Links(""), problem=str(refusal)), refusal.status)
