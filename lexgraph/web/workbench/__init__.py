"""The lexicographer's workbench: a dictionary's pages, and the review of its collocations."""

from collections.abc import Mapping
from pathlib import Path

from starlette.routing import Mount, Route

from lexgraph.web.workbench.publication import Publication


def routes(
    lexicons: Mapping[str, Path],
    *,
    edit: bool,
    editor: str | None,
    queries: Mapping[str, str],
    publication: Publication | None = None,
) -> list[Route | Mount]:
    """The pages at `/`, under `/ui/<name>/` and under `/static/`. `queries` are examples, by their titles."""
    from lexgraph.web.workbench import routing

    return routing.routes(lexicons, edit, editor, queries, publication or Publication())
