"""The pages and requests of a review. Each decision is on disk before its answer is sent."""

import json
import re
from collections.abc import Callable, Mapping
from typing import Any

import polars as pl
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from lexgraph import inventory, review
from lexgraph.errors import LexgraphError
from lexgraph.lexicon import functions, lookup
from lexgraph.lexicon.decisions import FIELDS, Decision
from lexgraph.relations import RELATIONS
from lexgraph.web.workbench import entries, listings
from lexgraph.web.workbench.entries import Row
from lexgraph.web.workbench.visit import PAGE, Refusal, Visit

MAX_REQUEST = 1 << 18
_KINDS = {str: "text", int: "a whole number", dict: "an object"}

LISTS = {
    "queue": "To decide",
    "accepted": "Accepted",
    "rejected": "Rejected",
    "noted": "With notes",
    "unattested": "Not in the corpus",
}
_TESTS = {
    "accepted": pl.col("status") == "accepted",
    "rejected": pl.col("status") == "rejected",
    "noted": pl.col("note").is_not_null(),
    "unattested": pl.col("freq") == 0,
}


def queue(visit: Visit) -> Response:
    snapshot, shown = visit.snapshot, visit.choice("list", LISTS, "queue")
    table = snapshot.collocations(rejected=True)
    sizes = table.select(queue=pl.col("status") == "unreviewed", **_TESTS).sum().row(0, named=True)
    if shown == "queue":
        table = review.queue(snapshot, visit.page * PAGE)
    else:
        table = table.filter(_TESTS[shown]).sort("decided", "id", descending=[True, False])
    listed = listings.paged(snapshot, table, visit.page, PAGE) | {
        "pages": listings.page_count(sizes[shown], PAGE)
    }
    return visit.show("review", lists=LISTS, sizes=sizes, shown=shown, **listed)


def history(visit: Visit) -> Response:
    return visit.show(
        "history", lists=LISTS, **listings.log(visit.snapshot.decisions(), visit.page, 2 * PAGE)
    )


def choices(visit: Visit) -> Response:
    """The senses and the examples that an editor can choose from for a collocation."""
    snapshot, id = visit.snapshot, visit.text("id")
    pair = next(snapshot.collocations(ids=[id], rejected=True).iter_rows(named=True), None)
    if pair is None:
        raise Refusal(404, "This lexicon has no such collocation.")
    senses = []
    for role in ("base", "collocate"):
        stored = snapshot.having("senses", ["lemma"], [pair[role]]).filter(pos=pl.lit(pair[f"{role}_pos"]))
        known = entries.concepts(snapshot, set(stored["sense"]))
        for sense, rank in stored.sort("rank").select("sense", "rank").iter_rows():
            text, hint = (
                f"{pair[role]} {rank}: {entries.gloss(known[sense], pair[role])}",
                known[sense].get("definition"),
            )
            senses.append(_choice(text, hint, f"{role}_sense", sense, pair))
        senses.append(_choice(f"{pair[role]}: no sense", None, f"{role}_sense", None, pair))
    shown = snapshot.examples([id])["text"].to_list()
    examples: list[Row] = [
        {"text": text, "hint": "put first", "changes": {"choose_example": text}} for text in shown
    ]
    examples += [{"text": text, "hint": "hide", "changes": {"hide_example": text}} for text in shown]
    for example in snapshot.having("examples", ["id"], [id]).drop("id", "rank").iter_rows(named=True):
        if example["text"] not in shown:
            examples.append(
                {"text": example["text"], "hint": "show again", "changes": {"choose_example": example}}
            )
    return JSONResponse({"senses": senses, "examples": examples})


def _choice(text: str, hint: str | None, name: str, value: str | None, pair: Row) -> Row:
    return {"text": text, "hint": hint, "changes": {name: value}, "current": pair[name] == value}


def labels(visit: Visit) -> Response:
    """For each relation, the labels that it admits."""
    found: dict[str, list[Row]] = {}
    for name, function in inventory.FUNCTIONS.items():
        for relation in function.relations:
            option = {"text": f"{name}: {function.paraphrase}", "hint": function.definition, "lf": name}
            found.setdefault(relation, []).append(option)
    for name in functions.in_use(lookup.built_labels(visit.snapshot)):
        for relation in () if name in inventory.FUNCTIONS else RELATIONS:
            found.setdefault(relation, []).append(
                {"text": name, "hint": functions.OWN_DEFINITION, "lf": name}
            )
    return JSONResponse(found)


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
    body = b""
    async for chunk in request.stream():
        body += chunk
        if len(body) > MAX_REQUEST:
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
    known = (*FIELDS, "choose_example", "hide_example")
    if not set(changes) <= set(known):
        raise Refusal(400, f"A decision can change {', '.join(known)}.")
    return changes


def _answer(visit: Visit, body: Mapping[str, Any], make: Callable[[str | None], Decision]) -> Response:
    """Save, and send the collocation as it now stands; also if it was refused, since the page may be stale."""
    snapshot, id = visit.snapshot, _field(body, "id", str)
    try:
        decision = make(_field(body, "editor", str) or visit.settings.editor)
        id, answer, status = decision.id, {"number": decision.number}, 200
    except LexgraphError as error:
        problem: Row = {"problem": str(error).removeprefix(f"{snapshot.log.path}: ")}
        answer, status = problem, 422
    snapshot.revision = snapshot.log.revision()
    rows = entries.detailed(snapshot, snapshot.collocations(ids=[id] if id else [], rejected=True))
    row = rows and {
        "html": visit.html("row", pair=rows[0]),
        "wording": rows[0]["wording"],
        "url": visit.links.page(f"pair/{id}"),
    }
    return JSONResponse({"id": id, **answer, **(row or {})}, status)


def decide(visit: Visit, body: Mapping[str, Any]) -> Response:
    id, seen, changes = _field(body, "id", str, required=True), _field(body, "seen", int), _changes(body)

    def make(editor: str | None) -> Decision:
        # Accepting confirms the label, which must be the one that the editor saw.
        if _field(body, "build", str) not in (None, visit.snapshot.build):
            raise LexgraphError("the lexicon has been rebuilt since this page was made. Reload it.")
        return review.decide(visit.snapshot, id, editor=editor, seen=seen, **changes)

    return _answer(visit, body, make)


def add(visit: Visit, body: Mapping[str, Any]) -> Response:
    key = {
        name: _field(body, name, str) or ""
        for name in ("relation", "base", "collocate", "marker", "base_pos")
    }
    given: dict[str, Any] = key | _changes(body)
    return _answer(visit, body, lambda editor: review.add(visit.snapshot, editor=editor, **given))


def undo(visit: Visit, body: Mapping[str, Any]) -> Response:
    number = _field(body, "number", int)
    return _answer(visit, body, lambda editor: review.undo(visit.snapshot, editor=editor, number=number))
