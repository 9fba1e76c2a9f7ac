"""Each resource of a lexicon at its own address: RDF for programs, a page for browsers."""

import json
from collections.abc import Iterator, Mapping
from urllib.parse import unquote, urlsplit

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from lexgraph.publish.rdf import vocabulary
from lexgraph.publish.rdf.mapping import PARTS_OF_SPEECH
from lexgraph.publish.rdf.namespaces import PREFIXES, expand
from lexgraph.publish.settings import is_iri
from lexgraph.publish.sparql.parsing import QueryError
from lexgraph.publish.sparql.pool import N_TRIPLES, Question
from lexgraph.web import negotiation, responses
from lexgraph.web.engine import Engine
from lexgraph.web.statements import MOST_LINKS, StatementPages
from lexgraph.web.workbench.page_request import Links

ONTOLOGY = "/ontology"

# What the resource says; what its own parts say, whose names continue its name; and what links to it.
_DESCRIPTION = """CONSTRUCT { THIS ?p ?o . ?part ?q ?v . ?other ?link THIS . ?other rdfs:label ?label } WHERE {
  { THIS ?p ?o }
  UNION { THIS !lime:entry ?part FILTER(isIRI(?part) && STRSTARTS(STR(?part), CONCAT(STR(THIS), "."))) ?part ?q ?v }
  UNION { ?part prov:wasDerivedFrom THIS FILTER(STRSTARTS(STR(?part), CONCAT(STR(THIS), "."))) ?part ?q ?v }
  UNION { LINKS }
}""".replace(
    "LINKS",
    " UNION ".join(
        f"{{ ?other {link} THIS BIND({link} AS ?link) OPTIONAL {{ ?other rdfs:label ?label }} }}"
        for link in (
            "rdfs:member",
            "ontolex:sense",
            "ontolex:isLexicalizedSenseOf",
            "wn:hypernym",
            "lexicog:describes",
            "lg:senseGroup",
            "lg:collocateGroup",
        )
    ),
)

# For a reader: what the resource says and some of what links to it, with a name for each other end.
_NEIGHBOURHOOD = """CONSTRUCT { ?s ?p ?o . ?end rdfs:label ?name } WHERE {
  { THIS ?p ?end BIND(THIS AS ?s) BIND(?end AS ?o) }
  UNION { { SELECT ?end ?p { ?end ?p THIS } LIMIT MOST } BIND(?end AS ?s) BIND(THIS AS ?o) }
  OPTIONAL { ?end rdfs:label|skos:notation|dct:title|(^ontolex:sense|lexicog:describes)/rdfs:label ?label }
  OPTIONAL { ?end rdf:value ?count }
  OPTIONAL { ?frame synsem:synArg ?end ; skos:notation ?slots ; ^synsem:synBehavior/rdfs:label ?verb }
  BIND(COALESCE(?label, ?count, CONCAT(?verb, " (", ?slots, ")")) AS ?name)
}""".replace("MOST", str(MOST_LINKS))

# The collocation or the entry that a resource is, or is a part of.
_OWNER = """SELECT ?pair ?lemma ?pos WHERE {
  { THIS (prov:wasDerivedFrom|^frac:attestation|^frac:frequency|^lg:subcorpusFrequency)? ?pair .
    ?pair a frac:Collocation }
  UNION { THIS (^ontolex:sense|^ontolex:canonicalForm|^frac:frequency|^lg:subcorpusFrequency
                |lexicog:describes)? ?entry .
          ?entry ontolex:canonicalForm/ontolex:writtenRep ?lemma ; lexinfo:partOfSpeech ?pos
          FILTER EXISTS { ?any rdfs:member ?entry } }
} LIMIT 1"""

_TAGS = {expand(f"lexinfo:{name}"): tag for tag, name in PARTS_OF_SPEECH.items()}


def _folders(bases: Mapping[str, str]) -> dict[str, str]:
    """Whose resources each path has. A lexicon is served under its name, and at its base IRI's own path."""
    return {f"/lexicon/{name}/": name for name in bases} | {
        unquote(urlsplit(base).path): name
        for name, base in bases.items()
        if base.startswith("http") and base.endswith("/") and "#" not in base
    }


def addresses(bases: Mapping[str, str]) -> dict[str, str]:
    """For each namespace that we mint IRIs in, what the paths of their pages start with."""
    homes = {bases[name]: folder for folder, name in reversed(_folders(bases).items())}
    return homes | {PREFIXES["lg"]: f"{ONTOLOGY}#"}


def _resource(engine: Engine, pages: StatementPages, path: str, name: str, base: str) -> Route:
    links = Links(name)

    def question(query: str, id: str, graph_type: str | None = None) -> Question:
        return Question(query.replace("THIS", f"<{base}{id}>"), engine.prefixes(), graph_type=graph_type)

    async def page(id: str) -> Response:
        """The dictionary's own page where it has one. A frame's preposition is an entry without one."""
        if id == "lexicon":
            return RedirectResponse(links.page(), 303)
        owners = json.loads((await engine.ask(question(_OWNER, id))).body)["results"]["bindings"]
        owner = {variable: term["value"] for row in owners for variable, term in row.items()}
        if "pair" in owner:
            return RedirectResponse(links.page(f"pair/{owner['pair'].removeprefix(base)}"), 303)
        if owner.get("pos") in _TAGS:
            return RedirectResponse(f"{links.word(owner['lemma'])}#{_TAGS[owner['pos']]}", 303)
        triples = await engine.ask(question(_NEIGHBOURHOOD, id, N_TRIPLES))
        return pages.resource(name, base + id, triples.body)

    async def respond(request: Request) -> Response:
        id = request.path_params.get("id", "lexicon")
        try:
            answer = is_iri(base + id) and await engine.ask(question("ASK { THIS ?p ?o }", id))
            if not answer or not json.loads(answer.body)["boolean"]:
                raise QueryError("missing", "This lexicon has no such resource.")
            if negotiation.wants_html(request):
                return await page(id)
        except QueryError as error:
            if not negotiation.wants_html(request):
                raise
            return pages.refusal(error)
        described = question(_DESCRIPTION, id, responses.graph_type(request))
        return await responses.deliver(await responses.ask(engine, described, request))

    return responses.route(path, respond)


def routes(engine: Engine, pages: StatementPages, bases: Mapping[str, str]) -> Iterator[Route]:
    """`bases` has each lexicon's base IRI by its name."""

    async def ontology(request: Request) -> Response:
        if negotiation.wants_html(request):
            return pages.vocabulary(vocabulary.turtle())
        return await responses.turtle_as(responses.graph_type(request), vocabulary.turtle())

    yield responses.route(ONTOLOGY, ontology)
    for folder, name in _folders(bases).items():
        yield _resource(engine, pages, folder + "{id}", name, bases[name])
        yield _resource(engine, pages, folder, name, bases[name])
