"""One request for one lexicon's pages."""

import secrets
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlencode

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from lexgraph import review
from lexgraph.errors import LexgraphError
from lexgraph.io.tables import nfc
from lexgraph.languages import headings
from lexgraph.lexicon import search
from lexgraph.lexicon.indexed import IndexedSnapshot
from lexgraph.lexicon.selection import Selection
from lexgraph.publish.settings import Metadata
from lexgraph.publish.site import rendering
from lexgraph.web import responses
from lexgraph.web.workbench import history, leads

PAGE = 50
TEMPLATES = Path(__file__).with_name("templates")
POLICY = f"{rendering.POLICY}; frame-ancestors 'none'"
COOKIE = "lexgraph-browser"
HEADINGS_COOKIE = "lexgraph-headings"


class Links:
    """Where the server has each page. The static site has a class with the same methods."""

    def __init__(self, name: str) -> None:
        self.root = f"/ui/{quote(name, safe='')}/"

    def page(self, path: str = "", **query: str | int | None) -> str:
        given = urlencode({name: value for name, value in query.items() if value}, doseq=True)
        return self.root + path + (given and f"?{given}")

    def word(self, lemma: str, **query: str | int | None) -> str:
        if lemma in (".", "..") or "\n" in lemma:  # no path can hold these
            return self.page("word/", lemma=lemma, **query)
        path = f"word/{quote(lemma, safe='')}"
        return self.page(path, **query) if query else self.root + path

    def groups(self, lemma: str, pos: str) -> str:
        return self.page("groups", word=lemma, pos=pos)

    def meaning(self, lf: str | None = None, page: int = 1) -> str:
        return self.page("meaning", lf=lf, page=page > 1 and page)

    def letter(self, letter: str | None = None, page: int = 1) -> str:
        return self.page("words", letter=letter, page=page > 1 and page)

    def static(self, name: str) -> str:
        return f"/static/{name}"


@dataclass(frozen=True)
class Settings:
    lexicons: Mapping[str, Path]
    editor: str | None
    """The name that decisions get unless the editor types another; None if editing is off."""
    metadata: Metadata
    selection: Selection
    addresses: Mapping[str, str]
    """For each namespace that this server has pages for, what their paths start with."""
    prefixes: Mapping[str, Mapping[str, str]]
    """The prefixes of each SPARQL endpoint, by its path."""
    concordance: bool
    """Whether the pages may show every sentence of the corpus."""


class PageRequest:
    def __init__(self, http: Request, name: str, snapshot: IndexedSnapshot, settings: Settings) -> None:
        self.http, self.name, self.snapshot, self.settings = http, name, snapshot, settings
        self.links = Links(name)
        self.edit = settings.editor is not None and not snapshot.is_dictionary
        self.browser = http.cookies.get(COOKIE) or secrets.token_hex(6)
        kept = http.cookies.get(HEADINGS_COOKIE)
        asked = self.choice("headings", headings.codes()) or (kept if kept in headings.codes() else None)
        self.headings = headings.choose(snapshot.lang, asked)

    def progress(self, word: str | None) -> dict[str, Any] | None:
        """How far the review of the entry on this page has come, or of `word`'s."""
        word = word or self.http.path_params.get("lemma")
        return next(review.progress(self.snapshot, word).iter_rows(named=True), None) if word else None

    def text(self, name: str, default: str = "") -> str:
        return nfc(self.http.query_params.get(name, "")) or default

    def headword(self, typed: str) -> str:
        return typed and search.find(self.snapshot, typed, rejected=self.edit).word

    def leads_of(self, name: str) -> leads.Leads:
        return leads.of(self.snapshot, self.text(name), rejected=self.edit)

    def choice(self, name: str, options: Collection[str], default: str = "") -> str:
        if (value := self.text(name, default)) != default and value not in options:
            raise HTTPException(400, f"“{name}” cannot be “{value}”. Choose from {', '.join(options)}.")
        return value

    @property
    def page(self) -> int:
        text = self.text("page", "1")
        if not (text.isdecimal() and len(text) < 8 and int(text)):
            raise HTTPException(400, "A page is a number from 1 up.")
        return int(text)

    def problem(self, error: LexgraphError) -> str:
        """What a page can say of an error, without the server's paths."""
        problem = str(error).removeprefix(f"{self.snapshot.path}: ")
        paths = map(str, [self.snapshot.path, *self.settings.lexicons.values()])
        return responses.logged(error) if any(path in problem for path in paths) else problem

    def changed(self, **query: str | int | None) -> str:
        """This page's address with some parameters changed."""
        merged = {**self.http.query_params, "page": None, **query}
        return "?" + urlencode({name: value for name, value in merged.items() if value})

    def html(self, template: str, context: Mapping[str, object]) -> str:
        metadata = self.settings.metadata.filled(self.snapshot)
        shared = {
            "links": self.links,
            "title": metadata.title,
            "metadata": metadata,
            "manifest": self.snapshot.manifest,
            "dictionary": self.snapshot.is_dictionary,
            "counted": self.snapshot.has_corpus,
            "name": self.name,
            "headings": self.headings,
            "lang": self.snapshot.lang,
            "build": self.snapshot.build,
            "revision": self.snapshot.revision,
            "live": True,
            "edit": self.edit,
            "settings": self.settings,
            "concordance": self.settings.concordance and not self.snapshot.is_dictionary,
            "changed": self.changed,
            "leads_of": self.leads_of,
            "home_of": lambda name: Links(name).page(),
            "progress": self.progress,
            "told": partial(history.told, self.snapshot),
        }
        return rendering.render(template, {**shared, **context}, TEMPLATES)

    def show(self, template: str, context: Mapping[str, object], status: int = 200) -> Response:
        response = HTMLResponse(self.html(template, context), status)
        if self.text("headings"):
            response.set_cookie(HEADINGS_COOKIE, self.headings.code, path=self.links.root, samesite="strict")
        return response


def plain_page(template: str, context: Mapping[str, object], status: int = 200) -> Response:
    """A page that reads no lexicon."""
    html = rendering.render(template, {"links": Links(""), **context}, TEMPLATES)
    return HTMLResponse(html, status, {"Content-Security-Policy": POLICY})
