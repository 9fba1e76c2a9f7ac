"""Which address shows which page, who may edit, and the headers of every answer."""

import threading
from collections.abc import Callable, Mapping
from contextlib import suppress

from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, RedirectResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from lexgraph.checking import judging, phrases
from lexgraph.errors import LexgraphError
from lexgraph.languages import headings
from lexgraph.lexicon import entries, headwords, search
from lexgraph.lexicon.indexed import CurrentBuild
from lexgraph.publish.site import articles, rendering
from lexgraph.web import responses
from lexgraph.web.workbench import arranging, checker, concordance, editing, pages, reviewing, subcorpora
from lexgraph.web.workbench.page_request import COOKIE, POLICY, Links, PageRequest, Settings, plain_page

Handler = Callable[..., Response]

HEADERS = {
    "Content-Security-Policy": POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",  # a page from before a decision must not come back with the Back button
}

_A_YEAR = 365 * 24 * 3600

READING: dict[str, Handler] = {
    "": pages.home,
    "word/{lemma:path}": pages.word,
    "words": pages.words,
    "search": pages.look_up,
    "complete.json": pages.complete,
    "meaning": pages.meaning,
    "pair/{id}": pages.pair,
    "spread": subcorpora.spread,
    "keywords": subcorpora.keywords,
    "compare": pages.side_by_side,
    "check": checker.check,
    "concordance": concordance.concordance,
    "graph": pages.graph,
    "graph.json": pages.graph_data,
    "sparql": pages.sparql,
}
REVIEWING: dict[str, Handler] = {
    "review": reviewing.queue,
    "progress": reviewing.progress,
    "history": reviewing.history,
    "groups": arranging.groups,
    "choices.json": reviewing.choices,
    "labels.json": reviewing.labels,
}
WRITING: dict[str, Handler] = {
    "decide": editing.decide,
    "add": editing.add,
    "undo": editing.undo,
    "arrange": arranging.arrange,
}


def _missing(_: PageRequest) -> Response:
    raise HTTPException(404, "There is no such page.")


def _warm(builds: Mapping[str, CurrentBuild]) -> None:
    """Load and index each lexicon, so that the first look-up need not."""
    for build in builds.values():
        with suppress(LexgraphError):  # the first request will report it
            snapshot = build.snapshot()
            for lemma in headwords.current(snapshot).top_k(1, by="count")["lemma"]:
                found = entries.Entries(snapshot, snapshot.collocations(lemma), [lemma])
                articles.articles(found, articles.View(), headings.choose(snapshot.lang))
                search.answer(snapshot, lemma)
            if phrases.can_advise(snapshot.lang):
                judging.built_in(snapshot.lang)


def routes(settings: Settings) -> list[Route | Mount]:
    """The pages at `/`, under `/ui/<name>/` and under `/static/`."""
    builds = {name: CurrentBuild(path, settings.selection) for name, path in settings.lexicons.items()}
    edit = settings.editor is not None
    threading.Thread(target=_warm, args=[builds]).start()

    def answer(handler: Handler, request: Request, *body: object) -> Response:
        name = request.path_params["name"]
        if name not in builds:
            raise HTTPException(404, "This server has no such lexicon.")
        asked = PageRequest(request, name, builds[name].snapshot(), settings)
        if not asked.edit and handler in (*REVIEWING.values(), *WRITING.values()):
            raise HTTPException(403, "The built-in dictionary is read-only.")
        response = handler(asked, *body)
        if edit and COOKIE not in request.cookies:
            response.set_cookie(COOKIE, asked.browser, max_age=_A_YEAR, httponly=True)
        return response

    def route(path: str, handler: Handler) -> Route:
        writes = path in WRITING
        read = editing.read_edit if writes else checker.read_form
        methods = ["POST"] if writes else ["GET", "POST"] if handler is checker.check else ["GET"]

        def refused(status: int, problem: str) -> Response:
            if writes or path.endswith(".json"):
                return JSONResponse({"problem": problem}, status)
            return plain_page("refusal", {"problem": problem}, status)

        async def respond(request: Request) -> Response:
            try:
                if not edit and (writes or path in REVIEWING):
                    raise HTTPException(403, "Editing is off. To review, start the server with --edit.")
                body = [await read(request)] if request.method == "POST" else []
                response = await run_in_threadpool(answer, handler, request, *body)
            except HTTPException as refusal:
                response = refused(refusal.status_code, refusal.detail)
            except ClientDisconnect:
                response = Response(None, 400)
            except (LexgraphError, OSError) as error:
                response = refused(500, responses.logged(error))
            response.headers.update(HEADERS)
            return response

        return Route(f"/ui/{{name}}/{path}", respond, methods=methods)

    def front(_: Request) -> Response:
        if len(builds) == 1:
            return RedirectResponse(Links(*builds).page(), 303)
        homes = {name: Links(name).page() for name in builds}
        return plain_page("lexicons", {"homes": homes})

    return [
        Route("/", front),
        *(route(path, handler) for path, handler in {**READING, **REVIEWING, **WRITING}.items()),
        route("{rest:path}", _missing),
        Mount(
            "/static",
            StaticFiles(directory=rendering.STATIC, packages=[("lexgraph.web.workbench", "static")]),
        ),
    ]
