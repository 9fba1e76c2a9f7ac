"""The pages that only read."""

from typing import Any

import polars as pl
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse, RedirectResponse, Response

from lexgraph.errors import LexgraphError
from lexgraph.io.tables import nfc
from lexgraph.languages.headings import Headings
from lexgraph.lexicon import compare, entries, functions, headwords, lookup, search
from lexgraph.lexicon.entries import RELATION_ORDER, Row
from lexgraph.lexicon.keys import POS_NAMES
from lexgraph.linguistics import inventory
from lexgraph.linguistics.relations import RELATIONS
from lexgraph.publish.site import articles, listings
from lexgraph.publish.site.articles import View
from lexgraph.publish.sparql import examples
from lexgraph.web.workbench import diagram
from lexgraph.web.workbench.page_request import PAGE, PageRequest

MAX_OPEN = 30
"""Words whose collocates one graph shows."""


def home(request: PageRequest) -> Response:
    summary = listings.overview(request.snapshot.collocations(), headwords.current(request.snapshot))
    return request.show("home", summary)


def word(request: PageRequest) -> Response:
    lemma = nfc(request.http.path_params["lemma"]) or request.text("lemma")
    section = request.text("section") or None
    view = View(
        by=request.choice("by", articles.GROUPINGS, "relation" if section else "sense"),
        sort=request.choice("sort", lookup.SORT_KEYS, "log_likelihood"),
        pos=request.choice("pos", POS_NAMES) or None,
        section=section,
        start=(request.page - 1) * PAGE if section else 0,
        limit=PAGE if section else articles.SHOWN,
        edit=request.edit,
    )
    word, table = search.find(request.snapshot, lemma, rejected=request.edit)
    found = articles.articles(
        entries.Entries(request.snapshot, entries.ranked(table, view.sort), [word]), view, request.headings
    )
    if not found:
        return _results(request, lemma, 404)
    return request.show(
        "entry", {"entries": found[word.lower()], "view": view, "page": request.page, "per_page": PAGE}
    )


def complete(request: PageRequest) -> Response:
    words = search.completions(headwords.current(request.snapshot), request.text("q")).select(
        "lemma", "kinds"
    )
    return JSONResponse(
        [{"text": lemma, "hint": kinds, "url": request.links.word(lemma)} for lemma, kinds in words.rows()]
    )


def look_up(request: PageRequest) -> Response:
    typed = request.text("q")
    if not typed:
        return RedirectResponse(request.links.page(), 303)
    best = search.completions(headwords.current(request.snapshot), typed, 1)
    if typed.lower() in (*best["word"], *best["key"]):
        return RedirectResponse(request.links.word(best["lemma"][0]), 303)
    if (found := search.find(request.snapshot, typed, rejected=request.edit)).collocations.height:
        return RedirectResponse(request.links.word(found.word), 303)
    return _results(request, typed, 200)


def _results(request: PageRequest, typed: str, status: int) -> Response:
    """For what is no headword: words that start so, collocations worded so, and meanings called so."""
    snapshot, parts = request.snapshot, typed.lower().split()
    words = search.completions(headwords.current(snapshot), typed, 60)
    table = snapshot.collocations(rejected=request.edit)
    both = search.in_phrase(snapshot, typed) if len(parts) > 1 else pl.lit(False)
    worded = (" " + pl.col("wording").str.to_lowercase()).str.contains(f" {typed.lower()}", literal=True)
    table = entries.ranked(table.filter(both | worded)).head(PAGE // 2)
    meanings = [
        name
        for name, function in (inventory.FUNCTIONS | functions.in_use(lookup.built_labels(snapshot))).items()
        if typed.lower() in f"{function.paraphrase}\n{request.headings.paraphrase(name)}".lower()
        or name == inventory.normalise(typed)
    ]
    return request.show(
        "results",
        {
            "typed": typed,
            "words": words.to_dicts(),
            "pairs": listings.pairs(snapshot, table),
            "meanings": meanings,
            "similar": search.suggestions(snapshot, typed) if len(parts) == 1 else [],
            "why": search.why_nothing(snapshot, typed) if status == 404 or len(parts) == 1 else "",
        },
        status,
    )


def words(request: PageRequest) -> Response:
    return request.show(
        "words", listings.letter(headwords.current(request.snapshot), request.text("letter"), request.page)
    )


def meaning(request: PageRequest) -> Response:
    snapshot, keyword = request.snapshot, request.text("word")
    typed = request.text("lf")
    lf = typed and (inventory.normalise(typed) or lookup.own_label(snapshot, typed))
    if typed and not functions.described(lf):
        raise HTTPException(404, f"There is no lexical function “{typed}”.")
    if keyword and not lf:
        return RedirectResponse(request.links.word(keyword, by="meaning"), 303)
    keyword, table = search.find(snapshot, keyword) if keyword else ("", snapshot.collocations())
    if not lf:
        return request.show("meanings", {"counts": articles.label_counts(table)})
    table = entries.ranked(table.filter(lf=pl.lit(lf)))
    return request.show(
        "meaning", {"lf": lf, "keyword": keyword, **listings.paged(snapshot, table, request.page, PAGE)}
    )


def pair(request: PageRequest) -> Response:
    id = request.http.path_params["id"]
    rows = articles.detailed(request.snapshot, request.snapshot.collocations(ids=[id], rejected=request.edit))
    if not rows:
        raise HTTPException(404, "This lexicon has no such collocation.")
    return request.show(
        "pair", {"pair": rows[0], **listings.log(request.snapshot.decisions(ids=[id]), 1, 1000)}
    )


def side_by_side(request: PageRequest) -> Response:
    first, second = (request.headword(request.text(name)) for name in ("first", "second"))
    pos = request.choice("pos", POS_NAMES) or None
    found: dict[str, Any] = {}
    try:
        if first and second:
            table = compare.compare(request.snapshot, first, second, pos=pos)
            found["sections"] = _compared(table, request.headings)
        elif first or second:
            found["similar"] = compare.similar(
                request.snapshot, first or second, pos=pos, limit=12
            ).to_dicts()
    except LexgraphError as error:
        found["problem"] = str(error)
    return request.show("compare", {"first": first, "second": second, **found})


def _compared(table: pl.DataFrame, headings: Headings) -> list[Row]:
    table = table.sort(
        RELATION_ORDER,
        "heading",
        -(pl.col("first_freq") + pl.col("second_freq")),
        pl.when(pl.col("difference").is_not_null()).then(pl.struct("other", "marker")),
        maintain_order=True,
    )
    return [
        {"heading": headings.relations[relation][heading != RELATIONS[relation].under_base]}
        | {side: rows.filter(prefers=side).to_dicts() for side in ("first", "both", "second")}
        for (relation, heading), rows in table.group_by("relation", "heading", maintain_order=True)
    ]


def _opened(request: PageRequest) -> list[str]:
    opened = list(dict.fromkeys(filter(None, map(nfc, request.http.query_params.getlist("word")))))
    if len(opened) > MAX_OPEN:
        raise HTTPException(400, f"A graph shows the collocates of {MAX_OPEN} words at most. Close one.")
    return list(dict.fromkeys(request.headword(word) for word in opened))


def graph(request: PageRequest) -> Response:
    richest = headwords.current(request.snapshot).filter(kinds="noun").top_k(1, by="count")["lemma"]
    return request.show("graph", {"opened": _opened(request) or richest.to_list()})


def graph_data(request: PageRequest) -> Response:
    return JSONResponse(diagram.around(request.snapshot, _opened(request)))


def sparql(request: PageRequest) -> Response:
    queries = {examples.title(text): text for text in examples.by_name().values()}
    first = next(text for text in queries.values() if "\nSELECT" in text)
    return request.show(
        "sparql", {"queries": queries, "query": request.http.query_params.get("query") or first}
    )
