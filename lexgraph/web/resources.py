"""Each resource of a lexicon at its own address: RDF for programs, the word's page for browsers."""

import json
from collections.abc import Iterator, Mapping
from urllib.parse import quote, unquote, urlsplit

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from lexgraph.publish.rdf import vocabulary
from lexgraph.publish.settings import is_iri
from lexgraph.publish.sparql.pool import QueryError, Question
from lexgraph.web import negotiation, reading
from lexgraph.web.engine import Engine

# What the resource says; what its own parts say, whose names continue its name; and what links to it.
_DESCRIPTION = """CONSTRUCT { THIS ?p ?o . ?part ?q ?v . ?other ?link THIS . ?other rdfs:label ?label } WHERE {
  { THIS ?p ?o }
  UNION { THIS !lime:entry ?part FILTER(isIRI(?part) && STRSTARTS(STR(?part), CONCAT(STR(THIS), "."))) ?part ?q ?v }
  UNION { ?part prov:wasDerivedFrom THIS FILTER(STRSTARTS(STR(?part), CONCAT(STR(THIS), "."))) ?part ?q ?v }
  UNION { LINKS }
}"""
_LINKS = " UNION ".join(
    f"{{ ?other {link} THIS BIND({link} AS ?link) OPTIONAL {{ ?other rdfs:label ?label }} }}"
    for link in ("rdfs:member", "ontolex:sense", "ontolex:isLexicalizedSenseOf", "wn:hypernym")
)

# The word whose page shows a resource: an entry's own, or a collocation's base.
_WORD = """SELECT ?lemma WHERE {
  { THIS frac:head?/ontolex:canonicalForm/ontolex:writtenRep ?lemma }
  UNION { THIS (prov:wasDerivedFrom|^frac:attestation|^frac:frequency)/frac:head/rdfs:label ?lemma }
  UNION { ?entry ontolex:sense|ontolex:canonicalForm|frac:frequency|synsem:synBehavior THIS .
          ?entry ontolex:canonicalForm/ontolex:writtenRep ?lemma }
} LIMIT 1"""


def _resource(engine: Engine, path: str, name: str, base: str) -> Route:
    async def respond(request: Request) -> Response:
        id = request.path_params.get("id", "lexicon")
        missing = QueryError("missing", "This lexicon has no such resource.")
        if not is_iri(base + id):
            raise missing

        def question(query: str, graph_type: str | None = None) -> Question:
            return Question(query.replace("THIS", f"<{base}{id}>"), engine.prefixes, graph_type=graph_type)

        if not json.loads((await engine.ask(question("ASK { THIS ?p ?o }"))).body)["boolean"]:
            raise missing
        if negotiation.wants_html(reading.accept(request), request.query_params.get("format")):
            words = json.loads((await engine.ask(question(_WORD))).body)["results"]["bindings"]
            if words:
                lemma = quote(words[0]["lemma"]["value"], safe="")
                return RedirectResponse(f"/ui/{quote(name)}/word/{lemma}", 303)
            if id == "lexicon":
                return RedirectResponse("/", 303)
            answer = await engine.ask(question(_DESCRIPTION.replace("LINKS", _LINKS), "text/turtle"))
            return await reading.deliver(answer._replace(media_type="text/plain"))  # shown, not downloaded
        described = question(_DESCRIPTION.replace("LINKS", _LINKS), reading.graph_type(request))
        return await reading.deliver(await reading.ask(engine, described, request))

    return reading.route(path, respond)


def routes(engine: Engine, bases: Mapping[str, str]) -> Iterator[Route]:
    """Given each lexicon's base IRI by its name, serve it at the base's path and also under its name."""

    async def ontology(request: Request) -> Response:
        return await reading.turtle_as(reading.graph_type(request), vocabulary.turtle())

    yield reading.route("/ontology", ontology)
    folders = {f"/lexicon/{name}/": name for name in bases}
    folders |= {
        unquote(urlsplit(base).path): name
        for name, base in bases.items()
        if base.startswith("http") and base.endswith("/")
    }
    for folder, name in folders.items():
        yield _resource(engine, folder + "{id}", name, bases[name])
        yield _resource(engine, folder, name, bases[name])
