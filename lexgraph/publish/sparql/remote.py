"""Other people's stores: asking a SPARQL endpoint, and uploading a lexicon by the Graph Store Protocol."""

import base64
import http.client
import os
import re
import tempfile
import urllib.error
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import quote, urlsplit

from lexgraph import __version__, progress
from lexgraph.errors import LexgraphError
from lexgraph.lexicon.snapshot import Snapshot
from lexgraph.publish.rdf.namespaces import PREFIXES
from lexgraph.publish.settings import Metadata, is_iri
from lexgraph.publish.sparql.results import Result

AGENT = f"lexgraph/{__version__}"
PASSWORD = "LEXGRAPH_PASSWORD"
"""The environment variable that holds a user's password, which a command line would show to others."""

LONGEST_GET = 1500
UPLOAD_SECONDS = 3600

_ACCEPT = (
    "application/sparql-results+json, application/n-triples, text/turtle;q=0.9, application/rdf+xml;q=0.8"
)


def _checked(url: str) -> str:
    try:
        parts = urlsplit(url)
    except ValueError:
        parts = urlsplit("")
    if "@" in parts.netloc:
        raise LexgraphError(f"Leave the password out of the address. Give --user, and set {PASSWORD}.")
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise LexgraphError(f"{url!r} is no endpoint's address. It starts with http:// or https://.")
    return quote(url, safe="%/:=&?~+!$,;'@()*[]")


def _authorization(user: str) -> str:
    if PASSWORD not in os.environ:
        raise LexgraphError(f"Set the environment variable {PASSWORD} to the password of {user}.")
    return "Basic " + base64.b64encode(f"{user}:{os.environ[PASSWORD]}".encode()).decode()


@contextmanager
def _explained(url: str, cure: str) -> Iterator[None]:
    try:
        yield
    except urllib.error.HTTPError as error:
        said = " ".join(error.read(500).decode(errors="replace").split()) or error.reason
        cure = f"Give --user, and set {PASSWORD}." if error.code == 401 else cure
        raise LexgraphError(f"{url} answered {error.code}: {said}\n{cure}") from error
    except (OSError, http.client.HTTPException) as error:
        reason = getattr(error, "reason", error)
        raise LexgraphError(f"{url} gave no whole answer ({reason}). Check that it is running.") from error


def query(url: str, sparql: str, *, timeout: float | None = None, user: str | None = None) -> Result:
    """Ask a remote endpoint. The standard prefixes that the query uses and does not declare are added."""
    import pyoxigraph as ox
    from SPARQLWrapper import JSON, POST, SPARQLWrapper

    class Client(SPARQLWrapper):
        def _createRequest(self) -> urllib.request.Request:
            request = super()._createRequest()
            request.add_header("Accept", _ACCEPT)  # its own guess at the kind of query can be wrong
            if user:
                request.add_unredirected_header("Authorization", _authorization(user))
            return request

    missing = (
        f"PREFIX {name}: <{iri}> "
        for name, iri in PREFIXES.items()
        if f"{name}:" in sparql and not re.search(rf"(?i:prefix)\s+{name}:", sparql)
    )
    client = Client(_checked(url), returnFormat=JSON, agent=AGENT)
    client.setOnlyConneg(True)  # strict endpoints refuse its `format`, `output` and `results` parameters
    client.setQuery("".join(missing) + sparql)
    if client.isSparqlUpdateRequest():
        raise LexgraphError("This is an update, and lexgraph sends only queries.")
    client.timeout = timeout  # type: ignore[assignment]  # its setter drops fractions
    if len(quote(client.queryString)) > LONGEST_GET:
        client.setMethod(POST)
    with (
        _explained(url, "Check the query and the endpoint's address."),
        _unwrapped(),
        client.query().response as response,
    ):
        media_type, body = response.headers.get_content_type(), response.read()
    try:
        if media_type in ("application/sparql-results+json", "application/json"):
            result = Result(body)
            result.columns  # noqa: B018 (a malformed result fails here, and not in the caller's hands)
            return result
        if media_type == "application/sparql-results+xml":
            solutions = ox.parse_query_results(body, ox.QueryResultsFormat.XML)
            return Result(solutions.serialize(format=ox.QueryResultsFormat.JSON) or b"")
        triples = ox.parse(body, ox.RdfFormat.from_media_type(media_type), base_iri=url)
        return Result(ox.serialize(triples, format=ox.RdfFormat.N_TRIPLES) or b"", graph=True)
    except (SyntaxError, ValueError, KeyError, TypeError, AttributeError) as error:
        problem = f"{url} answered with {media_type} that is no whole SPARQL result."
        raise LexgraphError(f"{problem} Check the address: it often ends in /sparql or /query.") from error


@contextmanager
def _unwrapped() -> Iterator[None]:
    """SPARQLWrapper hides the status and the server's words in exceptions of its own."""
    from SPARQLWrapper.SPARQLExceptions import SPARQLWrapperException

    try:
        yield
    except SPARQLWrapperException as error:
        cause = error.__context__
        assert isinstance(cause, urllib.error.HTTPError)
        cause.msg = str(error).partition("Response:")[2].strip()[2:-1][:500] or cause.msg
        raise cause from None


def upload(
    snapshot: Snapshot,
    metadata: Metadata,
    url: str,
    graph: str | None,
    user: str | None,
) -> str:
    """Replace a named graph by the lexicon in one PUT, and return the graph's IRI."""
    from lexgraph.publish.rdf.document import Document

    document = Document(snapshot, metadata)
    graph = graph or f"{document.base}lexicon"
    if not is_iri(graph):
        raise LexgraphError(f"{graph!r} is no name for a graph. Give an IRI, like https://example.org/en.")
    address = f"{_checked(url)}{'&' if '?' in url else '?'}graph={quote(graph, safe='')}"
    headers = {"Content-Type": "text/turtle", "User-Agent": AGENT}
    if user:
        headers["Authorization"] = _authorization(user)
    with tempfile.TemporaryFile() as body:
        document.write(body, "turtle")
        headers["Content-Length"] = str(body.tell())
        body.seek(0)
        request = urllib.request.Request(address, body, headers, method="PUT")
        cure = "Give the address of a writable graph store, which often ends in /store or /data."
        with progress.task("Uploading"), _explained(url, cure):
            urllib.request.urlopen(request, timeout=UPLOAD_SECONDS).close()
    return graph
