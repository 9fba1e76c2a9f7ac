"""The pages that only read."""

from typing import Any

import polars as pl
from starlette.responses import JSONResponse, RedirectResponse, Response

from lexgraph.errors import LexgraphError
from lexgraph.io.tables import nfc
from lexgraph.lexicon import compare, functions, lookup, spelling
from lexgraph.lexicon.snapshot import among
from lexgraph.linguistics import inventory
from lexgraph.linguistics.relations import PARTS_OF_SPEECH, RELATIONS
from lexgraph.web.workbench import entries, headwords, listings, network
from lexgraph.web.workbench.entries import Row, View
from lexgraph.web.workbench.visit import PAGE, Refusal, Visit

MAX_OPEN = 30
"""Words whose collocates one graph shows."""


def home(visit: Visit) -> Response:
    summary = listings.overview(visit.snapshot.collocations(), headwords.current(visit.snapshot))
    return visit.show("home", **summary, manifest=visit.snapshot.manifest)


def word(visit: Visit) -> Response:
    lemma = nfc(visit.request.path_params["lemma"]) or visit.text("lemma")
    section = visit.text("section") or None
    view = View(
        by=visit.choice("by", entries.GROUPINGS, "relation"),
        sort=visit.choice("sort", lookup.SORT_KEYS, "log_likelihood"),
        pos=visit.choice("pos", PARTS_OF_SPEECH) or None,
        section=section,
        start=(visit.page - 1) * PAGE if section else 0,
        limit=PAGE if section else entries.SHOWN,
    )
    table = entries.sides(visit.snapshot.collocations(lemma, rejected=visit.edit))
    found = entries.entries(visit.snapshot, table.filter(word=pl.lit(lemma.lower())), view)
    if not found:
        return _results(visit, lemma, 404)
    return visit.show("entry", entries=found[lemma.lower()], view=view, page=visit.page, per_page=PAGE)


def _offers(visit: Visit, words: pl.DataFrame) -> list[Row]:
    return [
        {"text": row["lemma"], "hint": row["kinds"], "url": visit.links.word(row["lemma"])}
        for row in words.iter_rows(named=True)
    ]


def complete(visit: Visit) -> Response:
    return JSONResponse(
        _offers(visit, headwords.completions(headwords.current(visit.snapshot), visit.text("q")))
    )


def search(visit: Visit) -> Response:
    typed = visit.text("q")
    if not typed:
        return RedirectResponse(visit.links.page(), 303)
    best = headwords.completions(headwords.current(visit.snapshot), typed, 1)
    if typed.lower() in (*best["word"], *best["key"]):
        return RedirectResponse(visit.links.word(best["lemma"][0]), 303)
    if visit.edit and visit.snapshot.collocations(typed, rejected=True).height:  # a wholly rejected entry
        return RedirectResponse(visit.links.word(typed), 303)
    if best.is_empty() and (lemma := spelling.headword(visit.snapshot, typed)) != typed:
        return RedirectResponse(visit.links.word(lemma), 303)
    return _results(visit, typed, 200)


def _results(visit: Visit, typed: str, status: int) -> Response:
    """For what is no headword: words that start so, collocations worded so, and meanings called so."""
    snapshot, parts = visit.snapshot, typed.lower().split()
    words = headwords.completions(headwords.current(snapshot), typed, 60)
    table = snapshot.collocations(rejected=visit.edit)
    lemmas = [*parts, *(spelling.headword(snapshot, part) for part in parts if 1 < len(parts) <= 4)]
    lemmas = [spelled for lemma in lemmas[:8] for spelled in snapshot.spellings(lemma)]
    both = among("base", lemmas) & among("collocate", lemmas) & (pl.col("base") != pl.col("collocate"))
    worded = (" " + pl.col("wording").str.to_lowercase()).str.contains(f" {typed.lower()}", literal=True)
    table = entries.ranked(table.filter(both | worded), "log_likelihood").head(PAGE // 2)
    meanings = [
        name
        for name, function in (inventory.FUNCTIONS | functions.in_use(lookup.built_labels(snapshot))).items()
        if typed.lower() in function.paraphrase.lower() or name == inventory.normalise(typed)
    ]
    return visit.show(
        "results",
        status,
        typed=typed,
        words=words.to_dicts(),
        pairs=listings.pairs(snapshot, table),
        meanings=meanings,
        why=spelling.why_nothing(snapshot, typed) if status == 404 or len(parts) == 1 else "",
    )


def words(visit: Visit) -> Response:
    return visit.show(
        "words", **listings.letter(headwords.current(visit.snapshot), visit.text("letter"), visit.page)
    )


def meaning(visit: Visit) -> Response:
    snapshot, keyword = visit.snapshot, visit.text("word")
    typed = visit.text("lf")
    lf = typed and (inventory.normalise(typed) or lookup.own_label(snapshot, typed))
    if typed and not functions.described(lf):
        raise Refusal(404, f"There is no lexical function “{typed}”.")
    if keyword and not lf:
        return RedirectResponse(visit.links.word(keyword, by="meaning"), 303)
    table = snapshot.collocations(keyword or None)
    if not lf:
        return visit.show("meanings", counts=entries.label_counts(table))
    table = entries.ranked(table.filter(lf=pl.lit(lf)), "log_likelihood")
    return visit.show("meaning", lf=lf, keyword=keyword, **listings.paged(snapshot, table, visit.page, PAGE))


def pair(visit: Visit) -> Response:
    id = visit.request.path_params["id"]
    rows = entries.detailed(visit.snapshot, visit.snapshot.collocations(ids=[id], rejected=visit.edit))
    if not rows:
        raise Refusal(404, "This lexicon has no such collocation.")
    return visit.show("pair", pair=rows[0], **listings.log(visit.snapshot.decisions(ids=[id]), 1, 1000))


def side_by_side(visit: Visit) -> Response:
    first, second = visit.text("first"), visit.text("second")
    pos = visit.choice("pos", PARTS_OF_SPEECH) or None
    found: dict[str, Any] = {}
    try:
        if first and second:
            table = compare.compare(visit.snapshot, first, second, pos=pos)
            found["sections"] = _compared(table)
        elif first or second:
            found["similar"] = compare.similar(visit.snapshot, first or second, pos=pos, limit=12).to_dicts()
    except LexgraphError as error:
        found["problem"] = str(error)
    return visit.show("compare", first=first, second=second, **found)


def _compared(table: pl.DataFrame) -> list[Row]:
    table = table.sort(
        pl.col("relation").cast(pl.Enum(list(RELATIONS))),
        "heading",
        -(pl.col("first_freq") + pl.col("second_freq")),
        "other",
        "marker",
    )
    return [
        {"heading": heading}
        | {side: rows.filter(prefers=side).to_dicts() for side in ("first", "both", "second")}
        for (_, heading), rows in table.group_by("relation", "heading", maintain_order=True)
    ]


def _opened(visit: Visit) -> list[str]:
    opened = list(dict.fromkeys(filter(None, map(nfc, visit.request.query_params.getlist("word")))))
    if len(opened) > MAX_OPEN:
        raise Refusal(400, f"A graph shows the collocates of {MAX_OPEN} words at most. Close one.")
    return opened


def graph(visit: Visit) -> Response:
    richest = headwords.current(visit.snapshot).filter(kinds="noun").top_k(1, by="count")["lemma"]
    return visit.show("graph", opened=_opened(visit) or richest.to_list())


def graph_data(visit: Visit) -> Response:
    return JSONResponse(network.around(visit.snapshot, _opened(visit)))


def sparql(visit: Visit) -> Response:
    first = next((text for text in visit.settings.queries.values() if "\nSELECT" in text), "")
    return visit.show("sparql", query=visit.request.query_params.get("query") or first)
