"""The page that checks a pasted text or a document."""

from email import message_from_bytes
from email.policy import HTTP
from typing import NamedTuple
from urllib.parse import parse_qs

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from lexgraph.errors import LexgraphError
from lexgraph.web import responses
from lexgraph.web.workbench.page_request import PageRequest

MAX_TEXT = 50_000
MAX_FORM = 1 << 20
MAX_UPLOAD = 10 << 20


class Form(NamedTuple):
    text: str = ""
    file_name: str = ""
    content: bytes = b""


class Sent(NamedTuple):
    content_type: str
    body: bytes

    def form(self) -> Form:
        if not self.content_type.startswith("multipart/"):
            return Form(parse_qs(self.body.decode(errors="replace")).get("text", [""])[0])
        heading = f"Content-Type: {self.content_type}\r\n\r\n".encode()
        form = Form()
        for part in message_from_bytes(heading + self.body, policy=HTTP).iter_parts():
            name, content = (
                part.get_param("name", header="content-disposition"),
                part.get_payload(decode=True),
            )
            if name == "text" and isinstance(content, bytes):
                form = form._replace(text=content.decode(errors="replace"))
            elif name == "file" and isinstance(content, bytes):
                form = form._replace(file_name=part.get_filename(""), content=content)
        return form


async def read_form(request: Request) -> Sent:
    content_type = request.headers.get("content-type", "")
    limit = MAX_UPLOAD if content_type.startswith("multipart/") else MAX_FORM
    if (body := await responses.body(request, limit)) is None:
        raise HTTPException(413, f"This page takes {limit >> 20} MB. Check more with: lexgraph check")
    return Sent(content_type, body)


def check(request: PageRequest, sent: Sent | None = None) -> Response:
    """A document's text takes the place of the pasted one, so that it can be corrected and checked again."""
    from lexgraph import checking
    from lexgraph.checking import uploads

    form, lang = sent.form() if sent else Form(), request.snapshot.lang
    text, warning = form.text, ""
    shown = {"text": text, "suffixes": uploads.SUFFIXES}
    try:
        if form.file_name:
            text, warning = uploads.text_of(form.file_name, form.content, lang)
        if len(text) > MAX_TEXT:
            raise LexgraphError(f"This page takes {MAX_TEXT:,} characters. Check more with: lexgraph check")
        report = checking.of_text(text, lang, request.snapshot) if text.strip() else None
    except LexgraphError as error:
        return request.show("check", shown | {"problem": str(error)}, 400)
    return request.show("check", shown | {"text": text, "problem": warning, "report": report})
