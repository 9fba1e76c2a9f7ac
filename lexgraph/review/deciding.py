"""Making decisions and taking them back."""

from collections.abc import Mapping, Sequence
from itertools import product
from typing import Any

from lexgraph import schema
from lexgraph.errors import LexgraphError
from lexgraph.lexicon import keys
from lexgraph.lexicon.decisions import LIST, Conflict, Decision, Group, Origin, in_force, undone
from lexgraph.lexicon.snapshot import Snapshot
from lexgraph.lexicon.verdicts import Verdict
from lexgraph.review import additions, senses
from lexgraph.review.drafting import SENSES, Drafter, as_text, editor_name

_RECENT = 200
GROUPS = (*schema.PLACEMENT, "group", "merged_into", "fixed_group")
"""The changes whose values are groups."""


def decide(
    snapshot: Snapshot,
    id: str,
    changes: Mapping[str, Any],
    *,
    editor: str | None = None,
    seen: int | None = None,
    origin: Origin | None = None,
) -> Decision:
    """Make some of the `CHANGES` to a collocation. With `seen`, a revision, a later decision is a `Conflict`."""
    snapshot.refuse_decisions()
    rows = snapshot.collocations(ids=[id], rejected=True)
    if rows.is_empty():
        raise LexgraphError(
            f"This lexicon has no collocation {id!r}. Check the id and its accents, or add the pair."
        )
    decision = Drafter(snapshot, [id]).decision(rows.row(0, named=True), changes, editor, origin)
    return save(snapshot, [decision], seen)[0]


def add(
    snapshot: Snapshot,
    pair: Mapping[str, str | None],
    changes: Mapping[str, Any],
    *,
    editor: str | None = None,
    force: bool = False,
    origin: Origin | None = None,
) -> Decision:
    """Accept a collocation, given by the columns of `schema.KEY` and perhaps `third`, that the lexicon may lack.

    With `force`, doubtful words are taken as they are, and earlier decisions on the pair are overruled.
    """
    snapshot.refuse_decisions()
    key = additions.key_as_typed(pair)
    [id] = additions.ids_of([key])
    if third := as_text(pair.get("third"), "third word"):
        id = additions.phrase_id(snapshot, id, third, force=force)
    known = next(snapshot.collocations(ids=[id], rejected=True).iter_rows(named=True), None)
    if known is None and not force:
        additions.check_words(snapshot, key)
    if known is None and third and not changes.get("wording"):
        raise LexgraphError(additions.UNWORDED)
    row = known or additions.new_rows(snapshot, {id: key})[id]
    drafter = Drafter(snapshot, [id])
    decision = drafter.decision(row, {"status": "accepted", **changes}, editor, origin)
    if verdict := drafter.verdicts.get(id):
        differing = {name for name, value in decision.changes.items() if value != row.get(name)}
        if not differing:  # it was added before
            return verdict.latest
        if not force:
            _refuse_overruling(verdict, differing, row)
    if known and not force:
        additions.check_wording(snapshot, known, decision.changes.get("wording"))
    return save(snapshot, [decision], seen=snapshot.revision)[0]


def _refuse_overruling(verdict: Verdict, differing: set[str], row: Mapping[str, Any]) -> None:
    """Whoever adds a pair has not seen it, nor what was decided about it."""
    decided = {
        *verdict.values,
        *["note"] * bool(verdict.note),
        *["status"] * (verdict.status != "unreviewed"),
    }
    if differing & decided:
        details = "".join(
            f", with the {name} {row[name]!r}" for name in ("lf", "note") if name in decided and row[name]
        )
        who = f"{verdict.latest.editor} has decided on this pair on {verdict.latest.time[:10]}"
        raise Conflict(f"{who}: {row['wording']!r} is {verdict.status}{details}.", row["id"])


def undo(
    snapshot: Snapshot, *, editor: str | None = None, number: int | None = None, browser: str | None = None
) -> Decision:
    """Take back a decision: by default the editor's latest that still stands, or the latest from a `browser`."""
    snapshot.refuse_decisions()
    editor = editor_name(editor)

    def meant(each: Decision) -> bool:
        if number is not None:
            return each.number == number
        return each.editor == editor and browser in (None, (each.origin or {}).get("browser"))

    # What is undone is nearly always recent, and only a later row can have undone it already.
    for after in (max(snapshot.revision - _RECENT, 0), 0):
        for each in filter(meant, reversed(in_force(snapshot.decisions(after=after)))):
            undos = [Decision(one.id, one.key, {}, editor, one.number) for one in _made_with(snapshot, each)]
            return save(snapshot, undos)[-1]
    raise LexgraphError(f"Decision {number} is not in force." if number else f"{editor} has nothing to undo.")


def _made_with(snapshot: Snapshot, decision: Decision) -> list[Decision]:
    """What stands of the step that a decision is part of, the latest first."""
    if not (step := (decision.origin or {}).get("step")):
        return [decision]
    return [
        each for each in reversed(in_force(snapshot.decisions())) if (each.origin or {}).get("step") == step
    ]


def undo_import(
    snapshot: Snapshot, *, editor: str | None = None, number: int | None = None
) -> list[Decision]:
    """Take back all that stands of an import: by default the latest, or the one with a decision's `number`."""
    snapshot.refuse_decisions()
    editor, log = editor_name(editor), snapshot.decisions()
    gone = undone(log)
    # An imported log can hold undos. Those of its own decisions need no taking back.
    standing = [
        each for each in log if each.batch and each.number not in gone and (each.undoes or 0) < each.batch
    ]
    named = standing if number is None else [each for each in log if each.number == number]
    undos = [
        Decision(
            each.id, each.key, {}, editor, each.number, origin={"file": (each.origin or {}).get("file", "")}
        )
        for each in reversed(standing)
        if named and each.batch == named[-1].batch
    ]
    if not undos:
        raise LexgraphError(f"Import {number} is not in force." if number else "No import is in force.")
    return save(snapshot, undos, seen=snapshot.revision)


def save(
    snapshot: Snapshot, decisions: Sequence[Decision], seen: int | None = None, *, as_batch: bool = False
) -> list[Decision]:
    if seen is not None:
        _refuse_rearranged(snapshot, decisions, seen)
    _count_unlisted(snapshot, decisions)
    decisions = _with_groups(snapshot, decisions)
    named = {sense for each in decisions for sense in _values(each, (*SENSES, "fixed_sense"))}
    named |= {
        sense for each in decisions for group in (each.groups or {}).values() for sense in group["senses"]
    }
    concepts = senses.concepts(snapshot, named).to_dicts() if named else []
    return snapshot.log.append(snapshot.lang, decisions, concepts, seen=seen, as_batch=as_batch)


def _refuse_rearranged(snapshot: Snapshot, decisions: Sequence[Decision], seen: int) -> None:
    """A pair whose word has been merged or fixed meanwhile may not be in the group that the editor saw."""
    later = [
        each for each in snapshot.decisions(after=seen) if each.is_on_word and "name" not in each.changes
    ]
    for other, each in product(reversed(later), decisions):
        word = other.key["base"], other.key["base_pos"]
        if word in ((each.key[role].lower(), each.key[f"{role}_pos"]) for role in schema.ROLES):
            problem = f"{other.editor} has arranged the senses of {word[0]!r} meanwhile."
            raise Conflict(f"{problem} Look at it again.", each.id)


def _values(decision: Decision, names: Sequence[str]) -> list[str]:
    parts = decision.changes, decision.proposed or {}
    return [value for part in parts for name in names if (value := part.get(name))]


def _with_groups(snapshot: Snapshot, decisions: Sequence[Decision]) -> list[Decision]:
    """Have each decision describe the groups that it names, as they would be without any renaming or merging."""
    named = [_values(each, GROUPS) for each in decisions]
    table = snapshot.groups_by_id({id for ids in named for id in ids}, arranged=False)
    known = {
        id: Group(name=name, senses=some) for id, name, some in table.select("id", "name", "senses").rows()
    }
    return [
        each._replace(groups={id: (each.groups or {}).get(id) or known[id] for id in ids} or None)
        for each, ids in zip(decisions, named, strict=True)
    ]


def _count_unlisted(snapshot: Snapshot, decisions: Sequence[Decision]) -> None:
    """Have the counts ready of each pair that these decisions may leave accepted or listed."""
    pairs = {
        each.id: each.key
        for each in decisions
        if not each.is_on_word
        and (each.undoes or LIST in each.changes or each.changes.get("status") == "accepted")
    }
    if snapshot.having("collocations", ["id"], pairs).height < len(pairs):
        from lexgraph.lexicon import recounting

        recounting.fill_reserve(snapshot, keys.table(pairs))
