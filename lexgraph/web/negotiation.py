"""Choosing a media type by an Accept header (RFC 9110, section 12.5.1)."""

from collections.abc import Mapping, Sequence

from lexgraph.publish.rdf.formats import FORMATS

TABLES = {
    "application/sparql-results+json": ("json", "application/json"),
    "application/sparql-results+xml": ("xml", "application/xml", "text/xml"),
    "text/csv": ("csv",),
    "text/tab-separated-values": ("tsv",),
}
"""The formats of SELECT and ASK, the default first, each with its other names."""

GRAPHS = {
    FORMATS["turtle"].media_type: ("turtle", "ttl", "application/turtle", "application/x-turtle", "text/n3"),
    FORMATS["ntriples"].media_type: ("ntriples", "nt", "text/plain"),
    FORMATS["jsonld"].media_type: ("jsonld", "json-ld", "json", "application/json"),
    FORMATS["rdfxml"].media_type: ("rdfxml", "xml", "application/xml", "text/xml"),
}

HTML = "text/html"


def _qualities(accept: str) -> dict[str, float]:
    found = {}
    for item in (accept.strip() or "*/*").lower().split(","):
        name, *parameters = (part.strip() for part in item.split(";"))
        weights = [parameter[2:] for parameter in parameters if parameter.startswith("q=")]
        try:
            found[name] = float(weights[0]) if weights else 1.0
        except ValueError:
            continue
    return found


def choose(accept: str, offers: Mapping[str, Sequence[str]], asked: str | None = None) -> str | None:
    """The offer that is `asked` for by name, else the best for the header, or None if it accepts none."""
    qualities, best = _qualities(accept), None
    for place, (media_type, aliases) in enumerate(offers.items()):
        if asked and asked.lower() in (media_type, *aliases):
            return media_type
        ranges = [media_type, *aliases, f"{media_type.split('/')[0]}/*", "*/*"]
        match = next((name for name in ranges if name in qualities), None)
        if match and qualities[match] > 0:
            rank = (qualities[match], match == media_type, "*" not in match, -place)
            best = max(best or (rank, media_type), (rank, media_type))
    return best[1] if best else None


def wants_html(accept: str, asked: str | None = None) -> bool:
    return choose(accept, {**GRAPHS, HTML: ("html", "application/xhtml+xml")}, asked) == HTML
