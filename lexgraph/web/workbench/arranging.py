"""The page on which an editor arranges a word's sense groups, and its requests."""

from starlette.exceptions import HTTPException
from starlette.responses import Response

from lexgraph.errors import LexgraphError
from lexgraph.lexicon import entries
from lexgraph.lexicon.decisions import Decision
from lexgraph.review import senses
from lexgraph.review.arranging import Arranger, word_meant
from lexgraph.review.words import UNNAMED
from lexgraph.web.workbench import editing
from lexgraph.web.workbench.page_request import PageRequest

DECISIONS_SHOWN = 10


def groups(request: PageRequest) -> Response:
    snapshot = request.snapshot
    try:
        word = word_meant(snapshot, request.text("word"), request.text("pos") or None)
    except LexgraphError as error:
        raise HTTPException(404, str(error)) from None
    sides = entries.ranked(word.sides.unique(["id", "group"], maintain_order=True))
    examples = (
        snapshot.examples(sides["id"].to_list()).filter(rank=1).rows_by_key("id", named=True, unique=True)
    )
    log = [
        each
        for each in snapshot.decisions(ids=[word.id, *sides["id"]])
        if each.is_on_word or "step" in (each.origin or {})
    ]
    context = {
        "lemma": sides["headword"][0],
        "pos": word.pos,
        "groups": word.groups.fill_null(UNNAMED).to_dicts(),
        "pairs": sides.rows_by_key("group", named=True),
        "examples": examples,
        "senses": senses.described(word),
        "fixed": word.fixed,
        "decisions": log[::-1][:DECISIONS_SHOWN],
    }
    return request.show("groups", context)


def arrange(request: PageRequest, edit: editing.Edit) -> Response:
    def make(editor: str | None) -> Decision:
        editing.refuse_rebuilt(request, edit)
        arranger = Arranger(
            request.snapshot, edit.word, edit.pos, editor, edit.seen, {"browser": request.browser}
        )
        match edit.action:
            case "rename":
                return arranger.rename(edit.group, edit.name)
            case "merge":
                return arranger.merge(edit.group, edit.to or "")
            case "split":
                return arranger.split(edit.pairs, edit.name, edit.to)
            case "move":
                return arranger.move(edit.pairs, edit.to or "")
            case "fix":
                return arranger.fix_sense(edit.to)
        raise HTTPException(400, "An action is rename, merge, split, move or fix.")

    return editing.answered(request, edit, make)
