"""Between a user's text and the engine's parser. Only a worker runs this, since parsing can crash."""

import re
from typing import Any

import pyoxigraph as ox

from lexgraph.errors import LexgraphError
from lexgraph.publish.sparql import query_text

Results = ox.QuerySolutions | ox.QueryBoolean | ox.QueryTriples
Dataset = dict[str, Any]
"""The `default_graph` and the `named_graphs`, if a request names any."""

MAX_QUERY = 16 << 20

_DOTTED_NAME = r":[\w-]+(?:\.[\w-]+){2,}"


class QueryError(LexgraphError):
    """`kind` is syntax, forbidden, unacceptable, time, memory, size, cancelled, crash or store."""

    def __init__(self, kind: str, message: str) -> None:
        super().__init__(message)
        self.kind = kind


def run(store: ox.Store, query: str, prefixes: dict[str, str], dataset: Dataset) -> Results:
    if len(query) > MAX_QUERY:
        raise QueryError("size", f"The query has more than {MAX_QUERY:,} characters. Divide it.")
    for text in dict.fromkeys([query, _escape_dots(query)]):
        try:
            _refuse_service(text, prefixes)
            return _query(store, text, prefixes, dataset)
        except SyntaxError as error:
            refusal = _explain(str(error), text, prefixes)
    raise refusal


def _query(store: ox.Store, query: str, prefixes: dict[str, str], dataset: Dataset) -> Results:
    return store.query(query, prefixes=prefixes, base_iri=prefixes[""], **dataset)


def _escape_dots(query: str) -> str:
    """SPARQL allows `:vo.make.decision`, but the engine reads a second dot in a name only if it is escaped."""
    return re.sub(
        f"({query_text.NOT_CODE})|{_DOTTED_NAME}",
        lambda found: found[1] or found[0].replace(".", r"\."),
        query,
    )


def _refuse_service(query: str, prefixes: dict[str, str]) -> None:
    """The engine follows SERVICE as soon as it has parsed it, so it first gets the query with the word misspelt.

    That does no harm in a string, a name or a comment, and is an error exactly where the word is a keyword.
    """
    misspelt = re.sub("(?i)(servic)(e)", lambda found: found[1] + "qQ"[found[2].isupper()], query)
    try:
        if misspelt != query:
            _query(ox.Store(), misspelt, prefixes, {})
    except SyntaxError as error:
        try:  # GRAPH has the same syntax, so this tells the keyword from some other mistake
            _query(ox.Store(), re.sub(r"(?i)service(\s*silent)?", "GRAPH", query), prefixes, {})
        except SyntaxError:
            raise error from None
        message = "SERVICE is not allowed: a query reads only the lexicons, and makes no request."
        raise QueryError("forbidden", message) from None


def _explain(error: str, query: str, prefixes: dict[str, str]) -> QueryError:
    if query_text.kind(query) == "update":
        return QueryError("forbidden", "This is an update, and only builds and decisions change a lexicon.")
    return QueryError("syntax", query_text.explained(error, query, prefixes))
