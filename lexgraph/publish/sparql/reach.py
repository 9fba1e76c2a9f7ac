"""Which triples a query can match, so that a large store need not be loaded whole to answer it.

The engine does not show its parse. So the tokens are read here, and whatever is in doubt reaches every triple.
"""

import re
from collections.abc import Mapping

from lexgraph.publish.rdf.namespaces import expand
from lexgraph.publish.sparql.query_text import STRING

LONGEST = 20_000

_TOKEN = re.compile(
    rf"""\#.*
    | (?P<variable>[?$]\w+)
    | <(?P<iri>[^<>"\s]*)>
    | (?P<literal>{STRING}|@[\w-]+|\d*\.?\d+(?:[eE][+-]?\d+)?|(?i:true|false)(?![\w.-]*:))
    | (?P<name>(?:\w[\w.-]*)?:(?:[\w:%.-]*[\w:%-])?)
    | (?P<word>\w+)
    | (?P<sign>\S)""",
    re.VERBOSE,
)
_ABSOLUTE = re.compile(r"[a-z]+://")
_KEYWORDS = {"select": "L", "by": "L", "values": "L", "construct": "C", "prefix": "P"}
_HARMLESS = """where from named distinct reduced ask optional union minus filter bind exists not in as graph group
order having asc desc limit offset undef separator"""

# A query's outline has a letter for each token: v is a variable, t another term, L opens a list of variables.
_NO_PATTERN = re.compile(r"L[^{}]*|C\{[^{}]*\}")
_REACHES_ALL = re.compile(
    r"""[vt;\[\]]v[vt\[(+-]  # a variable as predicate
    | ![t(^]                 # every predicate but some
    | [t)][*?]               # a path of no steps matches every node
    | <<|\{\|                # a statement about a statement
    | w(?!\()                # DESCRIBE, BASE, and any other word that calls no function""",
    re.VERBOSE,
)


def named_iris(query: str, prefixes: Mapping[str, str]) -> frozenset[str] | None:
    """The IRIs in a query, if it matches only triples whose predicate is one of them."""
    if len(query) > LONGEST or re.search(r"\\[uU]", query):
        return None
    declared, iris, outline, name = dict(prefixes), set(), "", ""
    for token in _TOKEN.finditer(query.replace("\r", "\n")):
        kind, text = token.lastgroup, token[0]
        if kind == "iri":
            if not _ABSOLUTE.match(token[kind]):
                return None
            if outline.endswith("Pt"):
                declared[name] = token[kind]
            iris.add(token[kind])
        elif kind == "name":
            name, _, local = text.partition(":")
            if name not in declared and not outline.endswith("P"):
                return None
            iris.add(declared.get(name, "") + local)
        elif text == "a":
            iris.add(expand("rdf:type"))
        elif kind == "sign" and text not in "{}()[].,;=!<>&|*?/+-^":
            return None
        outline += _letter(kind, text)
    return None if _REACHES_ALL.search(_NO_PATTERN.sub("k", outline)) else frozenset(iris)


def _letter(kind: str | None, text: str) -> str:
    if kind == "word" and text != "a":
        return _KEYWORDS.get(text.lower(), "k" if text.lower() in _HARMLESS.split() else "w")
    return {None: "", "variable": "v", "sign": text}.get(kind, "t")
