"""What each decision means. Python, sheets and the workbench all decide and read by these rules.

A field shows the editors' latest correction. Without one, an accepted pair shows what it showed when it
was accepted, also if that was nothing, and any other pair shows what the current build proposes. What a
user's list gave lies over the build's proposals, and under all that editors decide.

A word's fixed sense stands between the two: it overrules what was proposed or accepted, but no pair's own
correction. A merged group stands for the one that it was merged into, wherever it is named.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from lexgraph.lexicon.decisions import LIST, PROPOSED, UNLIST, Decision, Listing, in_force
from lexgraph.lexicon.groups import COLUMNS


def with_consequences(
    changes: Mapping[str, Any], shown: Mapping[str, Any], group_of: Callable[[str, str], str | None]
) -> dict[str, Any]:
    """What an editor who makes some changes to a pair means by them. `group_of` takes a role and a sense."""
    implied: dict[str, Any] = {}
    for role, column in COLUMNS.items():
        if sense := changes.get(f"{role}_sense"):
            implied |= {column: group} if (group := group_of(role, sense)) else {}
        elif column in changes:  # a sense of another group would contradict the move
            sense = shown.get(f"{role}_sense")
            implied[f"{role}_sense"] = sense if sense and group_of(role, sense) == changes[column] else None
    if "lf" in changes:  # whoever labels a pair vouches for it
        implied["status"] = "accepted"
    if "wording" in changes and (preposition := shown.get("preposition")):
        # The governed preposition is printed after the wording, unless the editor has written it in.
        times = [f" {each['wording'].lower()} ".count(f" {preposition} ") for each in (changes, shown)]
        implied |= {"preposition": None} if times[0] > times[1] else {}
    return {**changes, **{name: value for name, value in implied.items() if name not in changes}}


@dataclass
class Verdict:
    """What the decisions in force on one pair come to."""

    latest: Decision
    status: str = "unreviewed"
    note: str | None = None
    corrections: dict[str, str | None] = field(default_factory=dict)
    held: dict[str, str | None] = field(default_factory=dict)
    """The proposals that an acceptance has fixed, or that a correction covers."""
    examples: dict[str, dict[str, Any] | None] = field(default_factory=dict)
    """By their texts, the chosen ones, and None for the hidden ones."""
    listed: dict[str, Decision] = field(default_factory=dict)
    """By the key of each list that has the pair, the decision that brought it in. The latest comes last."""
    _perhaps_proposed: set[str] = field(default_factory=set)
    """Format 1 wrote what an editor accepted among the changes, so these corrections may be none."""

    @property
    def values(self) -> dict[str, str | None]:
        """The `PROPOSED` fields that no longer follow the build."""
        # Format 1 had no groups. None leaves the pair to the group of its sense.
        by_sense = [column for role, column in COLUMNS.items() if self.corrections.get(f"{role}_sense")]
        return dict.fromkeys(by_sense) | self.held | self.corrections

    def corrects(self, name: str) -> bool:
        return name in self.corrections and name not in self._perhaps_proposed

    @property
    def says_nothing(self) -> bool:
        return not (self.is_judged or self.listed)

    @property
    def is_judged(self) -> bool:
        """Whether an editor has done more than bring the pair in with a list."""
        return self.status != "unreviewed" or bool(self.note or self.corrections or self.examples)

    @property
    def listings(self) -> list[Listing]:
        return [each.changes[LIST] for each in self.listed.values()]

    def apply(self, decision: Decision) -> None:
        changes, proposed = decision.changes, decision.proposed or {}
        if LIST in changes or UNLIST in changes:
            key = changes.get(UNLIST) or changes[LIST]["key"]
            self.listed.pop(key, None)
            self.listed |= {key: decision} if LIST in changes else {}
            return
        self.latest, self.note = decision, changes.get("note", self.note)
        corrected = {name: changes[name] for name in PROPOSED if name in changes}
        self.corrections |= corrected
        self.held = {name: proposed[name] for name in corrected if name in proposed} | self.held
        self._perhaps_proposed -= set(corrected)
        self.status = changes.get("status", self.status)
        if changes.get("status") == "accepted":
            self.held = {**proposed, **self.held}
            self._perhaps_proposed |= set(corrected if decision.proposed is None else ())
        elif "status" in changes:
            self._release(proposed)
        if chosen := changes.get("choose_example"):
            self.examples[chosen["text"]] = {**chosen, "id": decision.id, "rank": -decision.number}
        if hidden := changes.get("hide_example"):
            self.examples[hidden] = None

    def _release(self, proposed: Mapping[str, str | None]) -> None:
        """Withdraw the acceptance. Corrections stay."""
        for name in self._perhaps_proposed & set(proposed) & set(self.corrections):
            if self.corrections[name] == proposed[name]:
                del self.corrections[name]
        self.held = {name: value for name, value in self.held.items() if name in self.corrections}


def verdicts(decisions: Sequence[Decision]) -> dict[str, Verdict]:
    """By their ids, the pairs about which a log says something."""
    found: dict[str, Verdict] = {}
    for decision in in_force(decisions):
        if decision.is_on_word:
            continue
        if decision.id not in found:
            found[decision.id] = Verdict(decision)
        found[decision.id].apply(decision)
    return {id: verdict for id, verdict in found.items() if not verdict.says_nothing}


class Arrangement:
    """What the decisions in force on words come to."""

    def __init__(self, decisions: Sequence[Decision]) -> None:
        self.names: dict[str, str] = {}
        self.merged: dict[str, str] = {}
        """For a group that was merged, the one that has its pairs now."""
        self.fixed: dict[str, Decision] = {}
        """By their entries' ids, the words that have one sense throughout."""
        self.main_senses: dict[str, tuple[Decision, str | None]] = {}
        """Each group that was arranged. A build that lacks it still gives it the pairs with this sense."""
        for decision in in_force(decisions):
            self._apply(decision)

    def _apply(self, decision: Decision) -> None:
        changes = decision.changes
        for id, group in (decision.groups or {}).items():
            self.main_senses[id] = decision, next(iter(group["senses"]), None)
        if "name" in changes:
            self.names[changes["group"]] = changes["name"]
        elif "merged_into" in changes:
            gone, kept = self.now(changes["group"]), self.now(changes["merged_into"])
            if gone != kept:
                self.merged = {id: kept if to == gone else to for id, to in self.merged.items()} | {
                    gone: kept
                }
        elif changes["fixed_group"]:
            self.fixed[decision.id] = decision
        else:
            self.fixed.pop(decision.id, None)

    def now(self, group: str) -> str:
        return self.merged.get(group, group)


def kept(decided: Mapping[str, Verdict]) -> list[str]:
    """The pairs that are counted whatever the thresholds: those that are accepted, or on a user's list."""
    return [id for id, verdict in decided.items() if verdict.status == "accepted" or verdict.listed]


def by_pair(decisions: Sequence[Decision]) -> defaultdict[str, list[Decision]]:
    found = defaultdict(list)
    for decision in decisions:
        found[decision.id].append(decision)
    return found
