"""The requests that decide. Each decision is on disk before its answer is sent."""

from collections.abc import Callable
from typing import Annotated, Any

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from lexgraph import review
from lexgraph.errors import LexgraphError
from lexgraph.lexicon.decisions import CHANGES, Conflict, Decision
from lexgraph.lexicon.entries import Row
from lexgraph.publish.site import articles
from lexgraph.review import additions
from lexgraph.web import responses
from lexgraph.web.workbench.page_request import COOKIE, PageRequest

MAX_REQUEST = 1 << 18

Number = Annotated[int, msgspec.Meta(ge=0, le=2**63 - 1)]


class Edit(msgspec.Struct):
    editor: str | None = None
    changes: dict[str, Any] = {}
    # To decide: the pair, and the build and the last decision that the editor saw.
    id: str | None = None
    build: str | None = None
    seen: Number | None = None
    # To add a pair.
    relation: str | None = None
    base: str | None = None
    base_pos: str | None = None
    marker: str | None = None
    collocate: str | None = None
    third: str | None = None
    force: bool = False
    # To arrange a word's groups. `to` is a group or a sense.
    action: str = ""
    word: str = ""
    pos: str | None = None
    group: str = ""
    name: str = ""
    to: str | None = None
    pairs: list[str] = []
    # To undo.
    number: Number | None = None
    whole_import: bool = False


async def read_edit(request: Request) -> Edit:
    """The JSON object of a request that this server's own pages, or a program, sent.

    A browser tells where a request comes from, and lets another site send JSON only after a
    preflight, which these addresses do not answer.
    """
    site, origin = request.headers.get("sec-fetch-site"), request.headers.get("origin")
    ours = site == "same-origin" if site else not origin or origin.partition("://")[2] == request.url.netloc
    if not ours:
        raise HTTPException(403, "Only the workbench's own pages can edit.")
    if request.headers.get("content-type", "").split(";")[0].strip().lower() != "application/json":
        raise HTTPException(415, "Send a decision as application/json.")
    if (body := await responses.body(request, MAX_REQUEST)) is None:
        raise HTTPException(413, f"A decision may have {MAX_REQUEST >> 10} kB at most.")
    try:
        edit = msgspec.json.decode(body, type=Edit)
    except (ValueError, RecursionError) as error:
        raise HTTPException(400, f"This is no decision: {error}.") from None
    if not set(edit.changes) <= set(CHANGES):
        raise HTTPException(400, f"A decision can change {', '.join(CHANGES)}.")
    return edit


def answered(request: PageRequest, edit: Edit, make: Callable[[str | None], Decision]) -> Response:
    """Save, and send the collocation as it now stands; also if it was refused, since the page may be stale."""
    snapshot, id = request.snapshot, edit.id
    answer: Row
    try:
        decision = make(edit.editor or request.settings.editor)
        id, answer, status = decision.id, {"number": decision.number}, 200
        answer |= {"wording": decision.key["base"]} if decision.is_on_word else {}
    except LexgraphError as error:
        id = error.id if isinstance(error, Conflict) else id
        problem = str(error).removeprefix(f"{snapshot.log.path}: ")
        can_force = isinstance(error, Conflict | additions.DoubtfulWords)
        answer, status = {"problem": problem, "can_force": can_force}, 422
    snapshot.revision = snapshot.log.revision()
    for row in articles.detailed(snapshot, snapshot.collocations(ids=[id] if id else [], rejected=True)):
        answer |= {
            "html": request.html("row", {"pair": row}),
            "wording": row["wording"],
            "url": request.links.page(f"pair/{id}"),
        }
        if "problem" in answer:
            answer["problem"] = answer["problem"].replace(id, f"“{row['wording']}”")
    return JSONResponse({"id": id, **answer}, status)


def refuse_rebuilt(request: PageRequest, edit: Edit) -> None:
    """Accepting confirms the label, which must be the one that the editor saw."""
    if edit.build not in (None, request.snapshot.build):
        raise LexgraphError("the lexicon has been rebuilt since this page was made. Look at it again.")


def decide(request: PageRequest, edit: Edit) -> Response:
    def make(editor: str | None) -> Decision:
        refuse_rebuilt(request, edit)
        return review.decide(
            request.snapshot,
            edit.id or "",
            edit.changes,
            editor=editor,
            seen=edit.seen,
            origin={"browser": request.browser},
        )

    return answered(request, edit, make)


def add(request: PageRequest, edit: Edit) -> Response:
    pair = {
        name: getattr(edit, name) for name in ("relation", "base", "collocate", "marker", "base_pos", "third")
    }

    def make(editor: str | None) -> Decision:
        return review.add(
            request.snapshot,
            pair,
            edit.changes,
            editor=editor,
            force=edit.force,
            origin={"browser": request.browser},
        )

    return answered(request, edit, make)


def undo(request: PageRequest, edit: Edit) -> Response:
    # Editors without a name share the server's, and are told apart by their browsers.
    browser = None if edit.editor else request.http.cookies.get(COOKIE)

    def make(editor: str | None) -> Decision:
        if edit.whole_import:
            return review.undo_import(request.snapshot, editor=editor, number=edit.number)[-1]
        return review.undo(request.snapshot, editor=editor, number=edit.number, browser=browser)

    return answered(request, edit, make)
