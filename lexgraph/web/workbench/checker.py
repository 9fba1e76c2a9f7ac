"""The page that checks a pasted text."""

from urllib.parse import parse_qs

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from lexgraph.errors import LexgraphError
from lexgraph.web import responses
from lexgraph.web.workbench.page_request import PageRequest

MAX_TEXT = 50_000
MAX_FORM = 1 << 20


async def read_text(request: Request) -> str:
    if (body := await responses.body(request, MAX_FORM)) is None:
        raise HTTPException(413, "This text is too long for the page. Check it with: lexgraph check")
    return parse_qs(body.decode(errors="replace")).get("text", [""])[0]


def check(request: PageRequest, text: str = "") -> Response:
    from lexgraph import checking

    try:
        if len(text) > MAX_TEXT:
            raise LexgraphError(f"This page takes {MAX_TEXT:,} characters. Check more with: lexgraph check")
        report = checking.of_text(text, request.snapshot.lang, request.snapshot) if text.strip() else None
    except LexgraphError as error:
        return request.show("check", {"text": text, "problem": str(error)}, 400)
    return request.show("check", {"text": text, "report": report})
