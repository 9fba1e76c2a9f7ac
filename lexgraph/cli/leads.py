"""The headword that a typed word stands for, what the terminal says about that, and the commands that lead on."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lexgraph.cli import output
from lexgraph.errors import LexgraphError

if TYPE_CHECKING:
    from lexgraph.api import Lexicon
    from lexgraph.lexicon.entries import Entries
    from lexgraph.lexicon.snapshot import Snapshot


def need(snapshot: Snapshot, word: str, pos: str | None = None) -> str:
    """The lemma that a typed word stands for. It is an error if that has no collocation."""
    from lexgraph.lexicon import lookup, search

    lemma, pairs = search.find(snapshot, word, pos=pos and lookup.part_of_speech(pos))
    if pairs.is_empty():
        from lexgraph.checking.phrases import why_nothing

        raise LexgraphError(why_nothing(snapshot, word))
    return lemma


def listed_as(word: str, lemma: str) -> str:
    if lemma.lower() != word.lower():
        output.note(f"{word!r} is listed as {lemma!r}.")
    return lemma


def headword(lexicon: Lexicon, word: str, pos: str | None = None) -> str:
    """`need`, with a note if the lemma is another word."""
    return listed_as(word, need(lexicon.snapshot(), word, pos))


def announce(found: Entries, typed: str, lexicon: str, narrowed: str) -> None:
    """Say how the entries were found, and what else may be meant. It is an error if there is nothing by that name."""
    from lexgraph.lexicon import search, subcorpora

    snapshot, [word] = subcorpora.whole(found.snapshot), found.headwords
    if found.sides.is_empty():
        if found.lone_verbs.is_empty() and search.find(snapshot, typed).collocations.is_empty():
            from lexgraph.checking.phrases import why_nothing

            raise LexgraphError(why_nothing(snapshot, typed))
        listed = snapshot.collocations(word).height
        output.note(f"{word!r} has no collocation {narrowed if listed else 'above the thresholds'}.")
    as_typed = word.lower() == typed.lower()
    others = search.see_also(snapshot, typed, word, examples=not as_typed)
    if not as_typed and search.is_phrase(snapshot, typed) and search.entries(snapshot, typed).is_empty():
        from lexgraph.checking.phrases import in_words

        if advice := in_words(snapshot, typed):
            output.note(advice)
        output.note(f"{typed!r} is listed under {word!r}.")
        others = [word]
    else:
        listed_as(typed, word)
    for other in others:
        output.note(f"See also: lexgraph sketch {output.quoted(lexicon)} {output.quoted(other)}")
