"""What a page says of the word in one of its fields: what else it may be, or why it has nothing."""

from typing import NamedTuple

from lexgraph.checking import phrases
from lexgraph.languages import headings
from lexgraph.lexicon import search
from lexgraph.lexicon.snapshot import Snapshot

_ENGLISH = headings.choose("en")


class Leads(NamedTuple):
    why: str = ""
    advice: list[phrases.Reason] | None = None
    label: str = ""
    words: list[str] | None = None


def advice(snapshot: Snapshot, typed: str) -> list[phrases.Reason]:
    return phrases.reasons(phrases.advice(snapshot, typed), _ENGLISH)


def of(snapshot: Snapshot, typed: str, *, rejected: bool) -> Leads:
    if not typed:
        return Leads()
    word, pairs = search.find(snapshot, typed, rejected=rejected)
    if pairs.height:
        return Leads(label=_ENGLISH.say("see_also"), words=search.see_also(snapshot, typed, word))
    found, reasons = search.answer(snapshot, typed, rejected=rejected), advice(snapshot, typed)
    label = _ENGLISH.say("did_you_mean" if found.suggestions else "see_also")
    why = "" if reasons else search.lack(snapshot, typed)
    return Leads(why, reasons, label, found.suggestions or found.parts)
