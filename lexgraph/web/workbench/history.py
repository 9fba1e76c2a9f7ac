"""Decisions in words: what each changed, and from what."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from lexgraph.lexicon.decisions import Decision, undone
from lexgraph.lexicon.snapshot import Snapshot
from lexgraph.lexicon.verdicts import by_pair, verdicts
from lexgraph.publish.site import articles
from lexgraph.review.checking import SENSES

_NAMES = {"lf": "label", "choose_example": "example put first", "hide_example": "example hidden"}


class Change(NamedTuple):
    name: str
    old: str | None
    """None where that is not known, or says nothing."""
    new: str


class Told(NamedTuple):
    decision: Decision
    wording: str
    changes: list[Change]
    """Of an undo, those that it took back."""
    undone: bool


def told(snapshot: Snapshot, decisions: Sequence[Decision]) -> list[Told]:
    ids = {each.id for each in decisions}
    log = snapshot.decisions(ids=ids)
    own, gone, numbered = by_pair(log), undone(log), {each.number: each for each in log}
    wordings = dict(snapshot.collocations(ids=ids, rejected=True).select("id", "wording").rows())
    parts = (part for each in log for part in (each.changes, each.proposed or {}))
    concepts = articles.concepts(
        snapshot, {sense for part in parts for name in SENSES if (sense := part.get(name))}
    )

    def spelled(decision: Decision, name: str, value: Any) -> str:
        if name in SENSES and value:
            return articles.gloss(concepts[value], decision.key[name.removesuffix("_sense")])
        if name == "status" and value == "unreviewed":
            return "undecided"
        return str(value["text"] if isinstance(value, Mapping) else value or "none")

    def changes(decision: Decision) -> list[Change]:
        while decision.undoes:
            decision = numbered[decision.undoes]
        before = _before(decision, own[decision.id])
        found = []
        for name, value in decision.changes.items():
            old = spelled(decision, name, before[name]) if before.get(name, value) != value else None
            role = name.removesuffix("_sense")
            title = f"sense of {decision.key[role]}" if name in SENSES else _NAMES.get(name, name)
            found.append(Change(title, old, spelled(decision, name, value)))
        return found

    def wording(each: Decision) -> str:
        words = " ".join(filter(None, (each.key[name] for name in ("collocate", "marker", "base"))))
        return wordings.get(each.id) or (each.proposed or {}).get("wording") or words

    return [Told(each, wording(each), changes(each), each.number in gone) for each in decisions]


def _before(decision: Decision, log: Sequence[Decision]) -> dict[str, str | None]:
    """The fields as a decision found them, as far as the log tells."""
    found = dict(decision.proposed or {})
    if verdict := verdicts([each for each in log if each.number < decision.number]).get(decision.id):
        found |= verdict.corrections | ({"note": verdict.note} if verdict.note else {})
        found |= {"status": verdict.status} if verdict.status != "unreviewed" else {}
    return found
