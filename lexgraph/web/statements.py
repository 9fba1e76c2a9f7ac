"""Triples as pages that a person can read: one resource, or the whole vocabulary."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

import pyoxigraph as ox
from starlette.responses import Response

from lexgraph.publish.rdf.namespaces import PREFIXES, expand
from lexgraph.publish.sparql.parsing import QueryError
from lexgraph.web import responses
from lexgraph.web.workbench.page_request import Links, plain_page

MOST_LINKS = 500
"""How many of the links to a resource its page lists."""

_NAMING = [expand(name) for name in ("rdfs:label", "skos:prefLabel", "skos:notation", "dct:title")]
_TYPE = expand("rdf:type")

_GROUPS = {
    "lg:LexicalFunction": "Lexical functions",
    "lg:FunctionPart": "Parts of functions",
    "lg:Pattern": "Patterns",
    "owl:Class": "Classes",
    "owl:ObjectProperty": "Properties that link",
    "owl:DatatypeProperty": "Properties with a value",
}


class Term(NamedTuple):
    text: str
    url: str | None = None
    name: str | None = None
    """An IRI's prefixed name."""


class Description(NamedTuple):
    iri: str
    subject: Term
    kinds: list[Term]
    says: dict[Term, list[Term]]
    """The values of each of its properties."""
    is_said: dict[Term, list[Term]]
    """What has it as the value of each property."""


class _Reader:
    """Some triples, with a name and an address for each term."""

    def __init__(
        self, quads: Iterable[ox.Quad], prefixes: Mapping[str, str], addresses: Mapping[str, str]
    ) -> None:
        self.prefixes, self.addresses = prefixes, addresses
        self.outgoing: dict[str, list[ox.Quad]] = defaultdict(list)
        self.incoming: dict[str, list[ox.Quad]] = defaultdict(list)
        for quad in sorted(set(quads), key=str):
            if isinstance(quad.subject, ox.NamedNode) and not isinstance(quad.object, ox.BlankNode):
                self.outgoing[quad.subject.value].append(quad)
                if isinstance(quad.object, ox.NamedNode):
                    self.incoming[quad.object.value].append(quad)

    def _prefixed(self, iri: str) -> str:
        fitting = (
            f"{name}:{iri.removeprefix(start)}"
            for name, start in self.prefixes.items()
            if iri.startswith(start)
        )
        return min(fitting, key=len, default=iri)

    def _url(self, iri: str) -> str | None:
        if start := max((start for start in self.addresses if iri.startswith(start)), key=len, default=None):
            return self.addresses[start] + iri.removeprefix(start)
        return iri if re.match("https?://", iri) else None

    def _term(self, term: object) -> Term:
        if not isinstance(term, ox.NamedNode):
            return Term(getattr(term, "value", ""))
        said = {quad.predicate.value: quad.object for quad in self.outgoing.get(term.value, ())}
        name = self._prefixed(term.value)
        label = next((self._term(said[naming]).text for naming in _NAMING if naming in said), name)
        return Term(label, self._url(term.value), name)

    def _in_words(self, term: object) -> Term:
        """`isLexicalizedSenseOf` as *is lexicalized sense of*."""
        found = self._term(term)
        local = re.split("[:#/]", found.name or "")[-1]
        return found._replace(text=re.sub("(?<=[a-z])(?=[A-Z])", " ", local).lower())

    def describe(self, iri: str) -> Description:
        kinds, says, is_said = [], defaultdict(list), defaultdict(list)
        for quad in self.outgoing.get(iri, ()):
            if quad.predicate.value == _TYPE:
                kinds.append(self._in_words(quad.object))
            else:
                says[self._in_words(quad.predicate)].append(self._term(quad.object))
        for quad in self.incoming.get(iri, ()):
            is_said[self._in_words(quad.predicate)].append(self._term(quad.subject))
        return Description(iri, self._term(ox.NamedNode(iri)), kinds, says, is_said)


class StatementPages:
    def __init__(self, bases: Mapping[str, str], addresses: Mapping[str, str]) -> None:
        """`bases` has each lexicon's base IRI by its name, and `addresses` each namespace's path."""
        self.bases, self.addresses = bases, addresses

    def resource(self, lexicon: str, iri: str, triples: bytes) -> Response:
        quads = ox.parse(triples, ox.RdfFormat.N_TRIPLES, lenient=True)
        reader = _Reader(quads, PREFIXES | {"": self.bases[lexicon]}, self.addresses)
        about = reader.describe(iri)
        cut = sum(map(len, about.is_said.values())) >= MOST_LINKS
        return plain_page("resource", {"links": Links(lexicon), "name": lexicon, "about": about, "cut": cut})

    def vocabulary(self, turtle: bytes) -> Response:
        reader = _Reader(ox.parse(turtle, ox.RdfFormat.TURTLE), PREFIXES, self.addresses)
        groups: dict[str, list[Description]] = {title: [] for title in (*_GROUPS.values(), "Other terms")}
        for iri in (iri for iri in reader.outgoing if iri.startswith(PREFIXES["lg"])):
            about = reader.describe(iri)._replace(is_said={})
            titles = (_GROUPS[kind.name] for kind in about.kinds if kind.name in _GROUPS)
            groups[next(titles, "Other terms")].append(about)
        about = reader.describe(PREFIXES["lg"].rstrip("#"))._replace(is_said={})
        return plain_page("ontology", {"about": about, "groups": groups})

    def refusal(self, error: QueryError) -> Response:
        """While the store loads, the page asks again by itself."""
        page = plain_page("refusal", {"problem": str(error)}, responses.STATUSES[error.kind])
        if error.kind == "busy":
            page.headers.update(dict.fromkeys(("Refresh", "Retry-After"), str(responses.RETRY_AFTER)))
        return page
