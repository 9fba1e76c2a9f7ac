"""Decisions in words: what each changed, and from what."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from lexgraph.lexicon.decisions import LIST, UNLIST, Decision, undone
from lexgraph.lexicon.groups import COLUMNS
from lexgraph.lexicon.snapshot import Snapshot
from lexgraph.lexicon.verdicts import Arrangement, by_pair, verdicts
from lexgraph.review import senses
from lexgraph.review.drafting import SENSES
from lexgraph.review.words import UNNAMED

_NAMES = {"lf": "label", "choose_example": "example put first", "hide_example": "example hidden"}
_ROLES = {column: role for role, column in COLUMNS.items()}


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
    on_words = snapshot.log.on_words(snapshot.revision)

    @cache
    def sense_in_words(lemma: str, sense: str) -> str:
        return senses.in_words(snapshot, lemma, [sense]).get(sense, "a sense of another wordnet")

    def group_name(decision: Decision, id: str) -> str:
        """As the editor knew it."""
        names = Arrangement([each for each in on_words if each.number < decision.number]).names
        group = (decision.groups or {}).get(id)
        name = (
            names.get(id)
            or (group and group["name"])
            or snapshot.groups_by_id([id], arranged=False)["name"][0]
        )
        return f"“{name}”" if name else UNNAMED

    def on_word(decision: Decision) -> Change:
        made, old = (
            decision.changes,
            group_name(decision, decision.changes["group"]) if "group" in decision.changes else None,
        )
        if "name" in made:
            new = f"“{made['name']}”"
            return Change("new group", None, new) if old == new else Change("group renamed", old, new)
        if "merged_into" in made:
            return Change("groups merged", old, group_name(decision, made["merged_into"]))
        if made["fixed_sense"]:
            return Change("sense fixed", None, sense_in_words(decision.key["base"], made["fixed_sense"]))
        return Change(
            "sense fixed",
            None,
            group_name(decision, made["fixed_group"]) if made["fixed_group"] else "no longer",
        )

    def spelled(decision: Decision, name: str, value: Any) -> str:
        if name in SENSES and value:
            return sense_in_words(decision.key[name.removesuffix("_sense")], value)
        if name in _ROLES and value:
            return group_name(decision, value)
        if name == "status" and value == "unreviewed":
            return "undecided"
        return str(value["text"] if isinstance(value, Mapping) else value or "none")

    def changes(decision: Decision) -> list[Change]:
        while decision.undoes:
            decision = numbered[decision.undoes]
        if decision.is_on_word:
            return [on_word(decision)]
        if LIST in decision.changes:
            return [Change("listed in", None, decision.changes[LIST]["name"])]
        if UNLIST in decision.changes:
            return [Change("list", None, "taken off")]
        before = _before(decision, own[decision.id])
        found = []
        for name, value in decision.changes.items():
            old = spelled(decision, name, before[name]) if before.get(name, value) != value else None
            role = name.removesuffix("_sense")
            title = f"sense of {decision.key[role]}" if name in SENSES else _NAMES.get(name, name)
            title = f"group of {decision.key[_ROLES[name]]}" if name in _ROLES else title
            # Moving a pair also pins its sense, and the other way round. What stays as it was says nothing.
            if old or name not in before or name not in (*SENSES, *_ROLES) or len(decision.changes) == 1:
                found.append(Change(title, old, spelled(decision, name, value)))
        return found or [Change("group", None, "confirmed")]

    def wording(each: Decision) -> str:
        each = numbered[each.undoes] if each.undoes else each
        words = " ".join(filter(None, (each.key[name] for name in ("collocate", "marker", "base"))))
        return (
            wordings.get(each.id)
            or each.changes.get("wording")
            or (each.proposed or {}).get("wording")
            or words
        )

    return [Told(each, wording(each), changes(each), each.number in gone) for each in decisions]


def _before(decision: Decision, log: Sequence[Decision]) -> dict[str, str | None]:
    """The fields as a decision found them, as far as the log tells."""
    found = dict(decision.proposed or {})
    if verdict := verdicts([each for each in log if each.number < decision.number]).get(decision.id):
        found |= verdict.corrections | ({"note": verdict.note} if verdict.note else {})
        found |= {"status": verdict.status} if verdict.status != "unreviewed" else {}
    return found
