"""The four RDF formats that lexgraph writes."""

import re
from typing import NamedTuple


class Format(NamedTuple):
    media_type: str
    suffixes: tuple[str, ...]


FORMATS = {
    "turtle": Format("text/turtle", (".ttl",)),
    "ntriples": Format("application/n-triples", (".nt",)),
    "jsonld": Format("application/ld+json", (".jsonld",)),
    "rdfxml": Format("application/rdf+xml", (".rdf", ".owl")),
}


def fit_for_xml(data: bytes) -> bytes:
    """XML 1.0 cannot hold most control characters, so each becomes its visible symbol: U+0007 gives ␇."""

    def replacement(found: re.Match[bytes]) -> bytes:
        if found[0] == b"\r":  # a parser would read it as a line feed
            return b"&#13;"
        return ("\N{REPLACEMENT CHARACTER}" if found[0][1:] else chr(0x2400 + found[0][0])).encode()

    return re.sub(rb"[\x00-\x08\x0b-\x1f]|\xef\xbf[\xbe\xbf]", replacement, data)
