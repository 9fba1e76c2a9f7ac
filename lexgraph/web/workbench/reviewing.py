"""What an editor reads: the lists, the headwords' progress, the history, and what can be chosen."""

import polars as pl
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse, Response

from lexgraph import review
from lexgraph.lexicon import functions, glosses, lookup, overlay
from lexgraph.lexicon.entries import Row
from lexgraph.lexicon.groups import COLUMNS
from lexgraph.linguistics import inventory
from lexgraph.linguistics.relations import RELATIONS
from lexgraph.publish.site import listings
from lexgraph.review import drafting, priority, senses
from lexgraph.review.words import UNNAMED
from lexgraph.web.workbench.page_request import PAGE, PageRequest

LISTS = {
    "queue": "To decide",
    "accepted": "Accepted",
    "rejected": "Rejected",
    "noted": "With notes",
    "unattested": "Not in the corpus",
}
_TESTS = {
    "queue": (pl.col("status") == "unreviewed") & overlay.LISTED,
    "accepted": pl.col("status") == "accepted",
    "rejected": pl.col("status") == "rejected",
    "noted": pl.col("note").is_not_null(),
    "unattested": pl.col("freq") == 0,
}

_LEFT, _ALL = pl.col("left"), pl.col("collocations")
STAGES = {"begun": _LEFT.is_between(0, _ALL, "none"), "untouched": _LEFT == _ALL, "finished": _LEFT == 0}


def queue(request: PageRequest) -> Response:
    snapshot, shown, word = (
        request.snapshot,
        request.choice("list", LISTS, "queue"),
        request.headword(request.text("word")) or None,
    )
    table = snapshot.collocations(word, rejected=True)
    sizes = table.select(**_TESTS).sum().row(0, named=True)
    if shown == "queue":
        table = priority.most_useful(table, request.page * PAGE)
    else:
        table = table.filter(_TESTS[shown]).sort("decided", "id", descending=[True, False])
    listed = listings.paged(snapshot, table, request.page, PAGE) | {
        "pages": listings.page_count(sizes[shown], PAGE)
    }
    return request.show("review", {"lists": LISTS, "sizes": sizes, "shown": shown, "word": word, **listed})


def progress(request: PageRequest) -> Response:
    table = review.progress(request.snapshot)
    sizes = table.select(**STAGES).sum().row(0, named=True)
    stage = request.choice("stage", STAGES, next((name for name, size in sizes.items() if size), "begun"))
    per_page = 3 * PAGE
    return request.show(
        "progress",
        {
            "lists": LISTS,
            "stages": sizes,
            "stage": stage,
            "words": table.filter(STAGES[stage]).slice((request.page - 1) * per_page, per_page).to_dicts(),
            "page": request.page,
            "pages": listings.page_count(sizes[stage], per_page),
        },
    )


def history(request: PageRequest) -> Response:
    snapshot, word, editor = (
        request.snapshot,
        request.headword(request.text("word")) or None,
        request.text("editor"),
    )
    log = snapshot.decisions(words=snapshot.spellings(word) if word else None)
    editors = sorted({each.editor for each in log} | {editor} - {""})
    shown = [each for each in log if editor in ("", each.editor)]
    listed = listings.log(shown, request.page, 2 * PAGE)
    return request.show(
        "history", {"lists": LISTS, "word": word, "editors": editors, "editor": editor, **listed}
    )


def choices(request: PageRequest) -> Response:
    """The senses, the groups and the examples that an editor can choose from for a collocation."""
    snapshot, id = request.snapshot, request.text("id")
    pair = next(snapshot.collocations(ids=[id], rejected=True).iter_rows(named=True), None)
    if pair is None:
        raise HTTPException(404, "This lexicon has no such collocation.")
    offered, groups, drafter = [], [], drafting.Drafter(snapshot, [id])
    for role, column in COLUMNS.items():
        lemma, name = pair[role], f"{role}_sense"
        own = senses.of_word(snapshot, lemma, pair[f"{role}_pos"])
        known = {sense: {"sense": sense} for sense in own} | glosses.concepts(senses.concepts(snapshot, own))
        for rank, sense in enumerate(own, 1):
            text = f"{lemma} {rank}: {'; '.join(glosses.of(known[sense], lemma))}".removesuffix(": ")
            offered.append(_choice(text, known[sense].get("definition"), name, sense, pair))
        offered.append(_choice(f"{lemma}: no sense", None, name, None, pair))
        if word := drafter.word(pair, role):
            groups += [
                _choice(f"{lemma}: {group_name or UNNAMED}", None, column, group, pair)
                for group, group_name in word.groups.select("id", "name").rows()
            ]
    shown = snapshot.examples([id])["text"].to_list()
    hidden = [
        text
        for text in drafting.known_examples(snapshot, id)["text"].unique(maintain_order=True)
        if text not in shown
    ]
    actions = [(text, *action) for text in shown for action in (("put first", "choose"), ("hide", "hide"))]
    examples = [
        {"text": text, "hint": hint, "changes": {f"{verb}_example": text}}
        for text, hint, verb in (*actions, *((text, "show again", "choose") for text in hidden))
    ]
    return JSONResponse({"senses": offered, "groups": groups, "examples": examples})


def _choice(text: str, hint: str | None, name: str, value: str | None, pair: Row) -> Row:
    return {"text": text, "hint": hint, "changes": {name: value}, "current": pair[name] == value}


def labels(request: PageRequest) -> Response:
    """For each relation, the labels that it admits."""
    found: dict[str, list[Row]] = {}
    for name, function in inventory.FUNCTIONS.items():
        for relation in function.relations:
            option = {"text": f"{name}: {function.paraphrase}", "hint": function.definition, "lf": name}
            found.setdefault(relation, []).append(option)
    for name in functions.in_use(lookup.built_labels(request.snapshot)):
        for relation in () if name in inventory.FUNCTIONS else RELATIONS:
            found.setdefault(relation, []).append(
                {"text": name, "hint": functions.OWN_DEFINITION, "lf": name}
            )
    return JSONResponse(found)
