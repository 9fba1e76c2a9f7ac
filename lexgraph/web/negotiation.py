"""The media types that the server offers, and the one that a request gets."""

from collections.abc import Mapping, Sequence

import mimeparse
from starlette.requests import Request

TABLES = {
    "application/sparql-results+json": ("json", "application/json"),
    "application/sparql-results+xml": ("xml", "application/xml", "text/xml"),
    "text/csv": ("csv",),
    "text/tab-separated-values": ("tsv",),
}
"""The formats of SELECT and ASK, the default first, each with its other names."""

GRAPHS = {
    "text/turtle": ("turtle", "ttl", "application/turtle", "application/x-turtle", "text/n3"),
    "application/n-triples": ("ntriples", "nt", "text/plain"),
    "application/ld+json": ("jsonld", "json-ld", "json", "application/json"),
    "application/rdf+xml": ("rdfxml", "xml", "application/xml", "text/xml"),
}


def choose(request: Request, offers: Mapping[str, Sequence[str]], asked: str | None = None) -> str | None:
    """The offer that is `asked` for by name, else the best for the Accept header, or None if it accepts none."""
    named = {name: name for name in offers} | {name: offer for offer in offers for name in offers[offer]}
    if (asked := (asked or request.query_params.get("format", "")).lower()) in named:
        return named[asked]
    accept = ",".join(request.headers.getlist("accept")).lower().strip() or "*/*"
    # A wildcard stands for no other name, and of equally good types `best_match` takes the last.
    types = [name for name in reversed(named) if name in offers or ("/" in name and name in accept)]
    try:
        return named.get(mimeparse.best_match(types, accept))
    except mimeparse.MimeTypeParseException:
        return None


def wants_html(request: Request, asked: str | None = None) -> bool:
    return choose(request, {**GRAPHS, "text/html": ("html", "application/xhtml+xml")}, asked) == "text/html"
