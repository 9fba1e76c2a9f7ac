"""Other people's stores: asking a SPARQL endpoint, and uploading a lexicon by the Graph Store Protocol."""

import os
import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO
from urllib.parse import urlencode

import httpx
import pyoxigraph as ox

from lexgraph import __version__, progress
from lexgraph.errors import LexgraphError
from lexgraph.lexicon.snapshot import Snapshot
from lexgraph.publish.rdf.namespaces import PREFIXES
from lexgraph.publish.settings import Metadata, is_iri
from lexgraph.publish.sparql import query_text
from lexgraph.publish.sparql.results import Result

PASSWORD = "LEXGRAPH_PASSWORD"
"""The environment variable that holds a user's password, which a command line would show to others."""

DEFAULT_GRAPH = "default"

LONGEST_GET = 1500
MOST_REDIRECTS = 10
UPLOAD_SECONDS = 3600

_TABLES = "application/sparql-results+json, application/sparql-results+xml;q=0.9"
_GRAPHS = "application/n-triples, text/turtle;q=0.9, application/rdf+xml;q=0.8"


def _parsed(address: str) -> httpx.URL:
    try:
        url = httpx.URL(address)
    except httpx.InvalidURL:
        url = httpx.URL()
    if url.userinfo:
        raise LexgraphError(f"Leave the password out of the address. Give --user, and set {PASSWORD}.")
    if url.scheme not in ("http", "https") or not url.host:
        raise LexgraphError(f"{address!r} is no endpoint's address. It starts with http:// or https://.")
    return url


def _shown(url: httpx.URL) -> str:
    """Its parameters may hold a token."""
    return str(url.copy_with(query=None, fragment=None, userinfo=b""))


def _with(url: httpx.URL, name: str, value: str | None) -> httpx.URL:
    """With one parameter set or removed. The others keep their spelling, which a signature may depend on."""
    others = [part for part in url.query.split(b"&") if part and part.partition(b"=")[0] != name.encode()]
    own = [] if value is None else [urlencode({name: value}).encode()]
    return url.copy_with(query=b"&".join(others + own) or None)


class _Session:
    """Requests to one store, with the login that it asks for."""

    def __init__(self, client: httpx.Client, url: httpx.URL, user: str | None) -> None:
        self.client, self.url, self.user = client, url, user
        if user:
            if PASSWORD not in os.environ:
                raise LexgraphError(f"Set the environment variable {PASSWORD} to the password of {user}.")
            self._digest = httpx.DigestAuth(user, os.environ[PASSWORD])
            # Basic shows the password, so first see whether the store asks for better.
            asks_digest = _asks_digest(client.head(url))
            self._login = self._digest if asks_digest else httpx.BasicAuth(user, os.environ[PASSWORD])

    def send(self, request: httpx.Request) -> httpx.Response:
        if not self.user or not self._trusts(request.url):
            return self.client.send(request)
        response = self.client.send(request, auth=self._login)
        if self._login is not self._digest and _asks_digest(response):
            self._login = self._digest
            del request.headers["Authorization"]
            return self.send(request)
        return response

    def _trusts(self, url: httpx.URL) -> bool:
        """The password follows a redirect only within the store's origin, or to HTTPS on its host."""
        same = (url.scheme, url.port) == (self.url.scheme, self.url.port)
        return url.host == self.url.host and (same or (url.scheme == "https" and url.port is None))

    def refusal(self, response: httpx.Response, cure: str) -> LexgraphError:
        if response.is_redirect and response.has_redirect_location:
            target = _shown(response.url.join(response.headers["Location"]))
            cure = f"It points to {target}. If that is the store, give that address."
        elif response.status_code in (401, 403) and not self.user:
            cure = f"Give --user, and set {PASSWORD}."
        elif response.status_code in (401, 403) and not self._trusts(response.url):
            cure = "The password was not sent to this other address. If you trust it, give it directly."
        elif response.status_code in (401, 403):
            cure = f"Check the password in {PASSWORD}, and that {self.user} is allowed to do this."
        said = " ".join(response.text[:500].split()) or response.reason_phrase
        return LexgraphError(f"{_shown(response.url)} answered {response.status_code}: {said}\n{cure}")


def _asks_digest(response: httpx.Response) -> bool:
    challenges = response.headers.get_list("WWW-Authenticate")
    return response.status_code == 401 and any(each.lower().startswith("digest ") for each in challenges)


@contextmanager
def _session(url: httpx.URL, user: str | None, timeout: float | None) -> Iterator[_Session]:
    try:
        with httpx.Client(headers={"User-Agent": f"lexgraph/{__version__}"}, timeout=timeout) as client:
            yield _Session(client, url, user)
    except (httpx.HTTPError, httpx.InvalidURL, NotImplementedError) as error:
        raise LexgraphError(
            f"{_shown(url)} gave no whole answer ({error}). Check that it is running."
        ) from error


def query(address: str, sparql: str, *, timeout: float | None = None, user: str | None = None) -> Result:
    """Ask a remote endpoint. The standard prefixes that the query uses and does not declare are added."""
    kind = query_text.kind(sparql)
    if kind == "update":
        raise LexgraphError("This is an update, and lexgraph sends only queries.")
    missing = (
        f"PREFIX {name}: <{iri}> "
        for name, iri in PREFIXES.items()
        if f"{name}:" in sparql and not re.search(rf"(?i:prefix)\s+{name}:", sparql)
    )
    text, url = "".join(missing) + sparql, _parsed(address)
    with _session(url, user, timeout) as session:
        for _ in range(MOST_REDIRECTS):
            response = session.send(
                _request(session.client, url, text, _GRAPHS if kind == "graph" else _TABLES)
            )
            if not response.has_redirect_location:
                break
            # Ask again there. A client's own redirects would drop the query, and get the service description.
            url = url.join(response.headers["Location"])
        if not response.is_success:
            raise session.refusal(response, "Check the query and the endpoint's address.")
    _refuse_partial(response)
    return _result(response, kind)


def _request(client: httpx.Client, url: httpx.URL, text: str, accept: str) -> httpx.Request:
    headers = {"Accept": accept}
    if len(urlencode({"query": text})) <= LONGEST_GET:
        return client.build_request("GET", _with(url, "query", text), headers=headers)
    return client.build_request("POST", _with(url, "query", None), data={"query": text}, headers=headers)


def _refuse_partial(response: httpx.Response) -> None:
    """Virtuoso answers with what it has when it reaches a limit, and may say so only in a header."""
    headers, store = response.headers, _shown(response.url)
    if rows := headers.get("X-SPARQL-MaxRows"):
        cure = "Ask for fewer at a time, with ORDER BY, LIMIT and OFFSET."
        raise LexgraphError(f"{store} cut its answer at its limit of {rows} rows. {cure}")
    stopped = headers.get("X-SQL-State", "00000") != "00000" or "X-SPARQL-Anytime" in headers
    if stopped or response.status_code == 206:
        reason = headers.get("X-SQL-Message", "it reached a limit")
        raise LexgraphError(f"{store} gave only part of its answer ({reason}). Narrow the query.")


def _result(response: httpx.Response, kind: str | None) -> Result:
    media_type = response.headers.get("Content-Type", "no type").partition(";")[0].strip().lower()
    try:
        if media_type in ("application/sparql-results+json", "application/json"):
            result = Result(response.content)
            result.columns  # noqa: B018 (a malformed result fails here, and not in the caller's hands)
        elif media_type == "application/sparql-results+xml":
            solutions = ox.parse_query_results(response.content, ox.QueryResultsFormat.XML)
            result = Result(solutions.serialize(format=ox.QueryResultsFormat.JSON) or b"")
        else:
            syntax = ox.RdfFormat.from_media_type(media_type)
            triples = ox.parse(response.content, syntax, base_iri=_shown(response.url))
            result = Result(ox.serialize(triples, format=ox.RdfFormat.N_TRIPLES) or b"", graph=True)
        if result.kind != kind:
            raise ValueError("it answers another kind of query")
    except (SyntaxError, ValueError, KeyError, TypeError, AttributeError) as error:
        problem = (
            f"{_shown(response.url)} answered with {media_type} that is no whole SPARQL result of this query."
        )
        raise LexgraphError(f"{problem} Check the address: it often ends in /sparql or /query.") from error
    return result


class _Repeatable:
    """A file as the body of a request that a login may have to send again."""

    def __init__(self, stream: IO[bytes]) -> None:
        self.stream = stream

    def __iter__(self) -> Iterator[bytes]:
        self.stream.seek(0)
        while chunk := self.stream.read(1 << 16):
            yield chunk


def _target(url: httpx.URL, graph: str | None, own: str) -> tuple[httpx.URL, str]:
    """The graph's address and its name. The store's address may already say which graph is meant."""
    named = DEFAULT_GRAPH if "default" in url.params else url.params.get("graph", url.params.get("graph-uri"))
    if named and graph not in (None, named):
        raise LexgraphError(f"The address names the graph {named}, and --graph names {graph}. Give only one.")
    if named:
        return url, named
    if graph == DEFAULT_GRAPH:
        return url.copy_with(query=b"&".join(filter(None, [url.query, b"default"]))), graph
    if graph and not is_iri(graph):
        cure = f"Give an IRI, like https://example.org/en, or {DEFAULT_GRAPH}."
        raise LexgraphError(f"{graph!r} is no name for a graph. {cure}")
    return _with(url, "graph", graph or own), graph or own


def upload(snapshot: Snapshot, metadata: Metadata, address: str, graph: str | None, user: str | None) -> str:
    """Replace a graph by the lexicon in one PUT, and return the graph's name. A redirect is not followed."""
    from lexgraph.publish.rdf.document import Document

    document = Document(snapshot, metadata)
    url, graph = _target(_parsed(address), graph, f"{document.base}lexicon")
    with _session(url, user, UPLOAD_SECONDS) as session, tempfile.TemporaryFile() as body:
        document.write(body, "text/turtle")
        headers = {"Content-Type": "text/turtle", "Content-Length": str(body.tell())}
        with progress.task("Uploading"):
            response = session.send(
                session.client.build_request("PUT", url, content=_Repeatable(body), headers=headers)
            )
        if not response.is_success:
            cure = "Give the address of a writable graph store, which often ends in /store or /data."
            raise session.refusal(response, cure)
    return graph
