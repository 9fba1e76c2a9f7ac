"""The requests that decide. Each decision is on disk before its answer is sent."""

import json
import re
from collections.abc import Callable, Mapping
from typing import Any

from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from lexgraph import review
from lexgraph.errors import LexgraphError
from lexgraph.lexicon.decisions import CHANGES, Conflict, Decision
from lexgraph.lexicon.entries import Row
from lexgraph.publish.site import articles
from lexgraph.review import additions
from lexgraph.web import responses
from lexgraph.web.workbench.page_request import COOKIE, PageRequest, Refusal

MAX_REQUEST = 1 << 18
_KINDS = {str: "text", int: "a whole number", dict: "an object", bool: "true or false"}


async def read_edit(request: Request) -> dict[str, Any]:
    """The JSON object of a request that this server's own pages, or a program, sent.

    A browser tells where a request comes from, and lets another site send JSON only after a
    preflight, which these addresses do not answer.
    """
    site, origin = request.headers.get("sec-fetch-site"), request.headers.get("origin")
    ours = site == "same-origin" if site else not origin or origin.partition("://")[2] == request.url.netloc
    if not ours:
        raise Refusal(403, "Only the workbench's own pages can edit.")
    if request.headers.get("content-type", "").split(";")[0].strip().lower() != "application/json":
        raise Refusal(415, "Send a decision as application/json.")
    if (body := await responses.body(request, MAX_REQUEST)) is None:
        raise Refusal(413, f"A decision may have {MAX_REQUEST >> 10} kB at most.")
    try:
        found = json.loads(body)
    except (ValueError, RecursionError):
        found = None
    if not isinstance(found, dict):
        raise Refusal(400, "A decision is a JSON object.")
    return found


def _field(body: Mapping[str, Any], name: str, kind: type, *, required: bool = False) -> Any:
    value = body.get(name)
    if type(value) is not kind and (required or value is not None):
        raise Refusal(400, f"“{name}” must be {_KINDS[kind]}.")
    if isinstance(value, int) and not 0 <= value < 2**63:
        raise Refusal(400, f"“{name}” is no decision’s number.")
    if isinstance(value, str) and re.search("[\ud800-\udfff]", value):
        raise Refusal(400, f"“{name}” is not Unicode text.")
    return value


def _changes(body: Mapping[str, Any]) -> dict[str, Any]:
    changes: dict[str, Any] = _field(body, "changes", dict) or {}
    if not set(changes) <= set(CHANGES):
        raise Refusal(400, f"A decision can change {', '.join(CHANGES)}.")
    return changes


def _answer(
    request: PageRequest, body: Mapping[str, Any], make: Callable[[str | None], Decision]
) -> Response:
    """Save, and send the collocation as it now stands; also if it was refused, since the page may be stale."""
    snapshot, id = request.snapshot, _field(body, "id", str)
    answer: Row
    try:
        decision = make(_field(body, "editor", str) or request.settings.editor)
        id, answer, status = decision.id, {"number": decision.number}, 200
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


def decide(request: PageRequest, body: Mapping[str, Any]) -> Response:
    id, seen, changes = _field(body, "id", str, required=True), _field(body, "seen", int), _changes(body)

    def make(editor: str | None) -> Decision:
        # Accepting confirms the label, which must be the one that the editor saw.
        if _field(body, "build", str) not in (None, request.snapshot.build):
            raise LexgraphError(
                "the lexicon has been rebuilt since this page was made. Look at the pair again."
            )
        return review.decide(
            request.snapshot, id, changes, editor=editor, seen=seen, origin={"browser": request.browser}
        )

    return _answer(request, body, make)


def add(request: PageRequest, body: Mapping[str, Any]) -> Response:
    pair = {name: _field(body, name, str) for name in ("relation", "base", "collocate", "marker", "base_pos")}
    changes, force = _changes(body), bool(_field(body, "force", bool))

    def make(editor: str | None) -> Decision:
        return review.add(
            request.snapshot, pair, changes, editor=editor, force=force, origin={"browser": request.browser}
        )

    return _answer(request, body, make)


def undo(request: PageRequest, body: Mapping[str, Any]) -> Response:
    number, whole_import = _field(body, "number", int), _field(body, "whole_import", bool)
    # Editors without a name share the server's, and are told apart by their browsers.
    browser = None if _field(body, "editor", str) else request.http.cookies.get(COOKIE)

    def make(editor: str | None) -> Decision:
        if whole_import:
            return review.undo_import(request.snapshot, editor=editor, number=number)[-1]
        return review.undo(request.snapshot, editor=editor, number=number, browser=browser)

    return _answer(request, body, make)
