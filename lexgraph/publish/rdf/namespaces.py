"""The prefixes that exports declare, and that every query can use without declaring them."""

PREFIXES = {
    "lg": "https://w3id.org/lexgraph/ontology#",
    "ontolex": "http://www.w3.org/ns/lemon/ontolex#",
    "vartrans": "http://www.w3.org/ns/lemon/vartrans#",
    "synsem": "http://www.w3.org/ns/lemon/synsem#",
    "lime": "http://www.w3.org/ns/lemon/lime#",
    "lexicog": "http://www.w3.org/ns/lemon/lexicog#",
    "frac": "http://www.w3.org/ns/lemon/frac#",
    "lexinfo": "http://www.lexinfo.net/ontology/3.0/lexinfo#",
    "wn": "https://globalwordnet.github.io/schemas/wn#",
    "ili": "http://globalwordnet.org/ili/",
    "dct": "http://purl.org/dc/terms/",
    "dcmitype": "http://purl.org/dc/dcmitype/",
    "dcat": "http://www.w3.org/ns/dcat#",
    "void": "http://rdfs.org/ns/void#",
    "prov": "http://www.w3.org/ns/prov#",
    "skos": "http://www.w3.org/2004/02/skos/core#",
    "owl": "http://www.w3.org/2002/07/owl#",
    "rdf": "http://www.w3.org/1999/02/22-rdf-syntax-ns#",
    "rdfs": "http://www.w3.org/2000/01/rdf-schema#",
    "xsd": "http://www.w3.org/2001/XMLSchema#",
}

# FrAC is a draft, and a later revision renames these two classes.
FREQUENCY = "frac:Frequency"
ATTESTATION = "frac:Attestation"


def expand(name: str) -> str:
    """The IRI of a prefixed name."""
    prefix, _, local = name.partition(":")
    return PREFIXES[prefix] + local
