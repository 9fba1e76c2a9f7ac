"""The pages that compare parts of the corpus: a word by genre or period, and a domain's keywords."""

from typing import Any

import polars as pl
from starlette.exceptions import HTTPException
from starlette.responses import Response

from lexgraph.errors import LexgraphError
from lexgraph.extract.subcorpora.divisions import is_telling
from lexgraph.io import metadata
from lexgraph.languages.headings import choose
from lexgraph.lexicon import (
    builtin,
    documents,
    general,
    headwords,
    keyness,
    lookup,
    search,
    spreads,
    subcorpora,
)
from lexgraph.lexicon.overlay import LISTED
from lexgraph.lexicon.snapshot import Snapshot
from lexgraph.web.workbench.page_request import PAGE, PageRequest

SUGGESTED = 400
"""Conditions that a form offers."""


def _groups(request: PageRequest) -> dict[str, list[str]]:
    """The names that a form offers. Without concordances, those are only genres, periods and what the RDF has."""
    snapshot = request.snapshot
    if not documents.are_kept(snapshot):
        return {}
    groups = snapshot.memory.keep("groups of documents", lambda: documents.Documents(snapshot).groups())
    if request.settings.concordance:
        return groups
    published = spreads.parts(snapshot)["name"]
    return {name: values for name, values in groups.items() if name in published or is_telling(name)}


def _allow(request: PageRequest, *names: str) -> None:
    """Single documents' titles and words are shown only by a server that shows their sentences."""
    if request.settings.concordance:
        return
    documents.need(request.snapshot)
    known = _groups(request)
    for name in names:
        if metadata.folded(name) not in map(metadata.folded, known):
            raise LexgraphError(
                f"This server does not divide the corpus by “{name}”. It has: {', '.join(known) or 'nothing'}."
            )


def conditions(request: PageRequest) -> dict[str, str]:
    if where := metadata.conditions(request.text("where").split(";")):
        _allow(request, *where)
    return where


def narrowed(
    request: PageRequest, pairs: pl.DataFrame, sort: str
) -> tuple[Snapshot, pl.DataFrame, dict[str, Any]]:
    """An entry's snapshot and collocations in the subcorpus that is asked for, and what its page says of that."""
    parts = spreads.parts(request.snapshot).group_by("name", maintain_order=True).agg("value")
    shown: dict[str, Any] = {"divisions": dict(parts.rows())}
    try:
        if where := conditions(request):
            part = subcorpora.Subcorpus(request.snapshot, where, log_ratio=sort == "log_ratio")
            if (own := part.recounted(pairs.filter(LISTED))).is_empty():
                raise LexgraphError(f"This word has no collocation in {documents.described(where)}.")
            # A decision would put the whole corpus's counts back into its row.
            about = {"where": request.text("where"), "subcorpus": part.describe(choose("en")), "edit": False}
            return part, own, shown | about
    except LexgraphError as error:
        shown["problem"] = f"{request.problem(error)} This is its entry in the whole corpus."
    return request.snapshot, pairs, shown


def _offered(request: PageRequest) -> dict[str, object]:
    groups, first = _groups(request), set(spreads.parts(request.snapshot)["name"])
    names = sorted(groups, key=lambda name: name not in first)
    return {
        "names": names,
        "conditions": [f"{name}={value}" for name in names for value in groups[name]][:SUGGESTED],
    }


def spread(request: PageRequest) -> Response:
    shown = _offered(request)
    names = [*spreads.parts(request.snapshot)["name"], *_groups(request), "genre"]
    word, name = request.text("word"), request.text("by", names[0])
    shown |= {"word": word, "by": name, "where": request.text("where")}
    try:
        _allow(request, name)
        lemma = search.need(request.snapshot, word).word
        table = subcorpora.spread(
            lookup.entries_of(request.snapshot, lemma, where=conditions(request)), name, PAGE
        )
    except LexgraphError as error:
        return request.show("spread", shown | {"problem": request.problem(error)}, 400)
    items = table.unique(["pos", "id"], keep="first", maintain_order=True)
    entries = items.rows_by_key("pos", named=True)
    return request.show(
        "spread", shown | {"word": lemma, "entries": entries, "charts": spreads.as_charts(table)}
    )


def keywords(request: PageRequest) -> Response:
    paths = {name: path for name, path in request.settings.lexicons.items() if name != request.name}
    others = {
        name: other for name, path in paths.items() if _compares(other := Snapshot(path), request.snapshot)
    }
    names = [*others, general.NAME] if request.snapshot.lang == general.LANG else list(others)
    reference, kind = request.choice("reference", names), request.choice("kind", keyness.KINDS)
    shown = _offered(request) | {"others": names, "reference": reference, "kind": kind}
    shown |= {"where": request.text("where"), "parts_compared": spreads.parts(request.snapshot).to_dicts()}
    if request.snapshot.is_dictionary:
        raise HTTPException(404, "The built-in dictionary has no corpus, and so no keywords.")
    try:
        documents.need(request.snapshot)
        if (where := conditions(request)) or reference:
            if reference == general.NAME:
                others[reference] = Snapshot(builtin.stored(general.LANG))
            compared = keyness.Comparison(request.snapshot, others.get(reference), where)
            found = _visible(request, compared.keywords)
            table = keyness.of_kind(found, kind or None)
            table = table.with_columns(bar=(100 * pl.col("keyness") / pl.max("keyness")).cast(int))
            shown |= {
                "compared": compared,
                "sizes": {each: keyness.of_kind(found, each or None).height for each in ("", *keyness.KINDS)},
                "rows": table.slice((request.page - 1) * PAGE, PAGE).to_dicts(),
                "page": request.page,
                "pages": -(-table.height // PAGE),
            }
    except LexgraphError as error:
        return request.show("keywords", shown | {"problem": request.problem(error)}, 400)
    return request.show("keywords", shown)


def _visible(request: PageRequest, found: pl.DataFrame) -> pl.DataFrame:
    """Each keyword with whether it is `listed`. Words without an entry are shown only where their sentences are."""
    has_entry = pl.col("base").str.to_lowercase().is_in(headwords.current(request.snapshot)["word"].implode())
    found = found.with_columns(listed=has_entry | pl.col("relation").is_not_null())
    return found if request.settings.concordance else found.filter("listed")


def _compares(other: Snapshot, own: Snapshot) -> bool:
    return other.lang == own.lang and documents.are_kept(other)
