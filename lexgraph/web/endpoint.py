"""The query operation of the SPARQL 1.1 Protocol, and the service description."""

from urllib.parse import parse_qs

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from lexgraph.publish.sparql.parsing import QueryError
from lexgraph.publish.sparql.pool import Question
from lexgraph.web import negotiation, responses
from lexgraph.web.engine import Engine, Part

PATH = "/sparql"
MAX_REQUEST = 1 << 20

_FORMATS = (
    *("SPARQL_Results_JSON", "SPARQL_Results_XML", "SPARQL_Results_CSV", "SPARQL_Results_TSV"),
    *("Turtle", "N-Triples", "JSON-LD", "RDF_XML"),
)
_DATASET = {"default-graph-uri": "default_graph", "named-graph-uri": "named_graphs"}


async def _body(request: Request) -> bytes:
    if (body := await responses.body(request, MAX_REQUEST)) is None:
        raise QueryError("too long", f"A query may have {MAX_REQUEST >> 20} MB at most.")
    return body


async def _parameters(request: Request) -> dict[str, list[str]]:
    """Those of the address and of the body together. Ones that the protocol does not know do no harm."""
    fields, direct = request.scope["query_string"], b""
    if request.method == "POST":
        content_type = request.headers.get("content-type", "").split(";")[0].strip().lower()
        if content_type == "application/sparql-update":
            return {"update": []}
        if content_type == "application/x-www-form-urlencoded":
            fields += b"&" + await _body(request)
        elif content_type == "application/sparql-query":
            direct = await _body(request)
        else:
            types = "application/sparql-query or application/x-www-form-urlencoded"
            raise QueryError("content type", f"Send a query as {types}.")
    try:
        found = parse_qs(fields.decode(), keep_blank_values=True, errors="strict")
        if direct:
            found.setdefault("query", []).append(direct.decode())
    except UnicodeDecodeError:
        raise QueryError("syntax", "The query is not UTF-8 text.") from None
    return found


def _description(engine: Engine, lexicons: list[str]) -> bytes:
    formats = ", ".join(f"<http://www.w3.org/ns/formats/{name}>" for name in _FORMATS)
    limits = f"Read-only. SERVICE is refused, and a query is stopped after {engine.limits.seconds:g} s."
    parts = "".join(f"<#graph> void:subset <{iri}> . <{iri}> void:sparqlEndpoint <> .\n" for iri in lexicons)
    return f"""
        @prefix sd: <http://www.w3.org/ns/sparql-service-description#> .
        @prefix void: <http://rdfs.org/ns/void#> .
        <> a sd:Service ; sd:endpoint <> ; sd:supportedLanguage sd:SPARQL11Query ; sd:resultFormat {formats} ;
            <http://www.w3.org/2000/01/rdf-schema#comment> "{limits}"@en ; sd:defaultDataset <#dataset> .
        <#dataset> a sd:Dataset ; sd:defaultGraph <#graph> .
        <#graph> a sd:Graph, void:Dataset .
        {parts}""".encode()


def route(path: str, engine: Engine, part: Part, lexicons: list[str], editor_page: str) -> Route:
    """`lexicons` are the IRIs of those that it asks. A browser that brings no query is sent to `editor_page`."""

    async def respond(request: Request) -> Response:
        parameters = await _parameters(request)
        queries, asked = parameters.get("query", []), parameters.get("format", [None])[0]
        if "update" in parameters:
            raise QueryError("forbidden", "This endpoint is read-only.")
        if not queries and request.method != "POST":
            if negotiation.wants_html(request, asked):
                return RedirectResponse(editor_page, 303)
            address = str(request.url.replace(query=""))
            return await responses.turtle_as(
                responses.graph_type(request), _description(engine, lexicons), address
            )
        if len(queries) != 1:
            raise QueryError("syntax", "Send exactly one query, in the parameter `query`.")
        question = Question(
            queries[0].removeprefix("\ufeff"),
            engine.prefixes(part),
            table_type=negotiation.choose(request, negotiation.TABLES, asked),
            graph_type=negotiation.choose(request, negotiation.GRAPHS, asked),
            dataset={
                ours: parameters[name] for name, ours in _DATASET.items() if any(parameters.get(name, ()))
            },
        )
        return await responses.deliver(await responses.ask(engine, question, request, part))

    return responses.route(path, respond, "POST")
