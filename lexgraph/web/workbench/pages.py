"""The pages that only read."""

from dataclasses import replace
from typing import Any

import polars as pl
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse, RedirectResponse, Response

from lexgraph import schema
from lexgraph.errors import LexgraphError
from lexgraph.io.tables import nfc
from lexgraph.languages import headings
from lexgraph.languages.headings import Headings
from lexgraph.lexicon import compare, entries, functions, headwords, lookup, search, spreads
from lexgraph.lexicon.entries import RELATION_ORDER, Row
from lexgraph.lexicon.keys import POS_NAMES
from lexgraph.linguistics import inventory
from lexgraph.linguistics.relations import RELATIONS
from lexgraph.publish.site import articles, listings
from lexgraph.publish.site.articles import View
from lexgraph.publish.sparql import examples
from lexgraph.web.workbench import diagram, leads, subcorpora
from lexgraph.web.workbench.page_request import PAGE, PageRequest

MAX_OPEN = 30
"""Words whose collocates one graph shows."""
MAX_WORDING = 200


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
    snapshot, word = request.snapshot, lemma
    if (table := snapshot.collocations(lemma, rejected=request.edit)).is_empty():
        meant = search.entries(snapshot, lemma, rejected=request.edit)["lemma"]
        if meant.is_empty():
            return _results(request, lemma, 404)
        word, table = meant[0], snapshot.collocations(meant[0], rejected=request.edit)
    part, table, shown = subcorpora.narrowed(request, table, view.sort)
    view = replace(view, edit=shown.get("edit", view.edit))
    found = articles.articles(
        entries.Entries(part, entries.ranked(table, view.sort), [word]), view, request.headings
    )
    if not found:
        return _results(request, lemma, 404)
    others = search.see_also(snapshot, request.text("q", lemma), word)
    return request.show(
        "entry",
        {
            "entries": found[word.lower()],
            "view": view,
            "page": request.page,
            "per_page": PAGE,
            "see_also": others,
            **shown,
        },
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
    meant = search.entries(request.snapshot, typed, rejected=request.edit)["lemma"]
    if meant.is_empty():
        return _results(request, typed, 200)
    # The entry's page names the other readings.
    ambiguous = len(meant) > 1 and meant[0].lower() != typed.lower()
    return RedirectResponse(request.links.word(meant[0], q=typed * ambiguous), 303)


def _results(request: PageRequest, typed: str, status: int) -> Response:
    """For what is no headword: the pairs that it has or starts, what to say instead, and words and meanings like it."""
    snapshot = request.snapshot
    found, advice = search.answer(snapshot, typed, rejected=request.edit), leads.advice(snapshot, typed)
    words = search.completions(headwords.current(snapshot), typed, 60)
    table = found.pairs
    if table.is_empty() and not advice:
        table = snapshot.collocations(rejected=request.edit)
        worded = pl.col("wording").str.contains(rf"(?i)(^|\s){pl.escape_regex(typed[:MAX_WORDING])}")
        table = entries.ranked(table.filter(worded))
    why = "" if table.height or advice else search.lack(snapshot, typed)
    if why and len(found.parts) > 1 and not found.suggestions:
        why = headings.choose("en").say("not_listed")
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
            "found": found,
            "advice": advice,
            "words": words.to_dicts(),
            "pairs": listings.pairs(snapshot, table.head(PAGE // 2)),
            "meanings": meanings,
            "why": why,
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
    keyword = request.headword(keyword)
    table = snapshot.collocations(keyword or None)
    if not lf:
        return request.show("meanings", {"counts": articles.label_counts(table)})
    table = entries.ranked(table.filter(lf=pl.lit(lf)))
    # *Best friend* is "intense" of *friend*, not of *good*.
    of = pl.when(schema.REVERSED).then("collocate").otherwise("base").str.to_lowercase()
    own = of == keyword.lower() if keyword else pl.lit(True)
    return request.show(
        "meaning",
        {
            "lf": lf,
            "keyword": keyword,
            "used_for": table.filter(~own).height,
            **listings.paged(snapshot, table.filter(own), request.page, PAGE),
        },
    )


def pair(request: PageRequest) -> Response:
    id = request.http.path_params["id"]
    rows = articles.detailed(request.snapshot, request.snapshot.collocations(ids=[id], rejected=request.edit))
    if not rows:
        raise HTTPException(404, "This lexicon has no such collocation.")
    charts = spreads.charts(request.snapshot, [id]).get(id, [])
    return request.show(
        "pair",
        {"pair": rows[0], "charts": charts, **listings.log(request.snapshot.decisions(ids=[id]), 1, 1000)},
    )


def side_by_side(request: PageRequest) -> Response:
    snapshot, typed = request.snapshot, [request.text(name) for name in ("first", "second")]
    pos = request.choice("pos", POS_NAMES) or None
    found: dict[str, Any] = {"first": typed[0], "second": typed[1], "pos": pos}
    given = {name: found[name] for name in ("first", "second") if found[name]}
    # The page explains a word that has nothing.
    if not given or any(search.find(snapshot, word).collocations.is_empty() for word in given.values()):
        return request.show("compare", found)
    try:
        profiles = compare.profiles(snapshot, list(given.values()), pos)
        found |= {name: own["headword"][0] for name, own in zip(given, profiles, strict=True)}
        found["compared_as"] = tag = profiles[0]["pos"][0]
        if len(profiles) == 2:
            found["sections"] = _compared(compare.side_by_side(snapshot, profiles), request.headings)
        else:
            found["similar"] = compare.similar(snapshot, *given.values(), pos=tag, limit=12).to_dicts()
    except LexgraphError as error:
        found["problem"] = str(error)
    return request.show("compare", found)


def _compared(table: pl.DataFrame, words: Headings) -> list[Row]:
    table = table.sort(
        RELATION_ORDER,
        "heading",
        -(pl.col("first_freq") + pl.col("second_freq")),
        pl.when(pl.col("difference").is_not_null()).then(pl.struct("other", "marker")),
        maintain_order=True,
    )
    return [
        {"heading": words.relations[relation][heading != RELATIONS[relation].under_base]}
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
