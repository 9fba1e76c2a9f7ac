"""Which column of a vertical file is which: from the user, from a header, or from what the columns hold."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from lexgraph.corpus.pieces import ReadOptions
from lexgraph.corpus.schemes import tagsets
from lexgraph.errors import LexgraphError

_NAMES = {
    "form": "word|form|token|wordform",
    "lemma": "lemma|lempos|baseform|hw",
    "upos": "upos|upostag|ud_pos",
    "xpos": "pos|xpos|xpostag|tag|postag",
    "feats": "feats|features|morph|ud_feats",
    "id": "id|ref|n|ord|token_id",
    "head": "head|dephead|parent|head_id|head_token_id|dep_head_id",
    "deprel": "deprel|dep|rel|dep_rel|func",
    "document": "document|doc|doc_id|document_id|textid|text_id",
    "sentence": "sentence|sent|sent_id|sentence_id",
}
"""The names of each role. Messages use the first."""
_UNREAD = "-"
_RELATIONS = r"(?i)(root|[nc]subj\w*|[dip]?obj|det|[an]mod|advmod|obl|case|prep|punct|sb|oa|nk|mo)([:_].*)?"
_NUMBER = r"(?:[a-z]+\.?)?[-+]?\d{1,12}"
_STOPS = (".", "!", "?")

Column = Sequence[str]
Roles = dict[str, int]


class Guess(NamedTuple):
    columns: Roles
    rival: Roles | None = None


def named(names: Sequence[str]) -> Roles:
    return {
        role: number
        for number, name in reversed(list(enumerate(names)))
        for role, pattern in _NAMES.items()
        if re.fullmatch(pattern, name.strip("/ ").lower())
    }


def stated(option: str) -> Roles:
    """The roles in `--columns`."""
    names = re.split(r"\s*,\s*|\s+", option.strip())
    roles = named(names)
    faults = [
        name for n, name in enumerate(names) if n not in roles.values() and name not in (_UNREAD, "_", "")
    ]
    if faults or "form" not in roles or not {"upos", "xpos"} & set(roles):
        problem = "needs word, and pos or upos"
        if faults:
            problem = f"has {faults[0]!r}, which is " + ("there twice" if named(faults[:1]) else "unknown")
        known = ", ".join(pattern.partition("|")[0] for pattern in _NAMES.values())
        raise LexgraphError(
            f"--columns {problem}. Name the columns in order, as in word,-,lemma,pos. "
            f"The names are {known}, and {_UNREAD} for a column that is not to be read."
        )
    return roles


def spelled(roles: Mapping[str, int]) -> str:
    """The roles as `--columns` takes them."""
    names = {number: _NAMES[role].partition("|")[0] for role, number in roles.items()}
    return ",".join(names.get(number, "_" if number == 0 else _UNREAD) for number in range(max(names) + 1))


def share(column: Column, pattern: str) -> float:
    return sum(n for value, n in Counter(column).items() if re.fullmatch(pattern, value)) / len(column)


def guess(table: Sequence[Column], known: Roles, options: ReadOptions | None) -> Guess:
    found = dict(known)

    def free() -> list[int]:
        return [number for number in range(len(table)) if number not in found.values()]

    def take(role: str, fitting: list[int]) -> None:
        if fitting:
            found.setdefault(role, fitting[0])

    tags = {n: name for n in free() if (name := _tagset(table[n], options))}
    numbers = [n for n in free() if share(table[n], f"{_NUMBER}|[-_]") > 0.95 and n not in tags]
    take("id", [n for n in numbers if _counts_up(table[n])])
    take("deprel", [n for n in free() if share(table[n], _RELATIONS) > 0.3 and n not in tags])
    take("feats", [n for n in free() if share(table[n], r"[A-Z]\w+=.+") > 0.2])
    take("upos", [n for n in tags if tags[n] == tagsets.UNIVERSAL])
    take("xpos", [n for n in tags if tags[n] != tagsets.UNIVERSAL])
    places = [n for n in free() if _names_stretches(table[n]) and n not in tags]
    if "deprel" in found:  # heads without labels give no relations, whereas the tags do
        take("head", [n for n in numbers if n in free() and n not in places and len(set(table[n])) > 1])
    else:
        found.pop("head", None)
    texts = [n for n in free() if n not in (*tags, *numbers, *places)]
    take("form", texts)
    if "form" not in found:
        return Guess(found)
    found = _places(table, [n for n in places if n < found["form"]], table[found["form"]]) | found
    if "lemma" in found:
        return Guess(found)
    return _with_lemma(table, found, [n for n in texts if n in free()], form_is_sure="form" in known)


def _tagset(column: Column, options: ReadOptions | None) -> str | None:
    counts = Counter(column)
    if len(counts) > 20 + len(column) / 2:
        return None
    return next(iter(tagsets.fitting(counts, options)), None)


def _counts_up(column: Column) -> bool:
    numbers = [int(found[0]) if (found := re.search(r"\d{1,12}$", cell)) else -9 for cell in column]
    steps = [b == a + 1 or (b in (0, 1) and b == min(numbers) and a > b) for a, b in pairwise(numbers)]
    return len(set(column)) > 1 and sum(steps) > 0.9 * len(steps)


def _changes(column: Column) -> set[int]:
    return {row for row, (a, b) in enumerate(pairwise(column)) if a != b}


def _names_stretches(column: Column) -> bool:
    """Whether it stays the same for word after word, as the id of a sentence or a document does."""
    rising = len(_changes(column)) < 1.5 * len(set(column))
    return (
        len(column) > 3
        and len(_changes(column)) < len(column) / 4
        and rising
        and column[0] not in ("-", "_", "")
    )


def _places(table: Sequence[Column], candidates: list[int], words: Column) -> Roles:
    """A sentence's id changes at most full stops, and a document's at few."""
    stops = {row for row, word in enumerate(words[:-1]) if word in _STOPS}
    found: Roles = {}
    for number in candidates:
        changes = _changes(table[number])
        found.setdefault("sentence" if changes and len(changes) > 0.7 * len(stops) else "document", number)
    return found


def _with_lemma(table: Sequence[Column], found: Roles, texts: list[int], *, form_is_sure: bool) -> Guess:
    """Of the columns that look like the words, the lemmas are those with the fewest different values."""
    words = table[found["form"]]
    plain = {n: [re.sub(r"^\|(.*)\|$|-[a-z]$", r"\1", cell).lower() for cell in table[n]] for n in texts}
    lower = [word.lower() for word in words]
    alike = {n: _agreeing([w[:1] for w in lower], [cell[:1] for cell in plain[n]]) for n in texts}
    # Sketch Engine's `lc` column is only the word in lower case.
    texts = [n for n in texts if alike[n] > max(0.4, max(alike.values()) - 0.3) and list(table[n]) != lower]
    if not texts:
        return Guess(found)
    changed = {n: 1 - _agreeing(lower, plain[n]) for n in texts}
    best, *others = sorted(texts, key=lambda n: (changed[n] == 0, len(set(plain[n])), -changed[n]))
    reading = found | {"lemma": best}
    for other in others:
        as_few = len(set(plain[other])) == len(set(plain[best]))
        if as_few and changed[other] > changed[best] / 2 and _agreeing(plain[best], plain[other]) < 0.8:
            return Guess(reading, found | {"lemma": other})
    if form_is_sure:
        return Guess(reading)
    # Words have more forms than lemmas, and capitals where they open a sentence.
    swapped = found | {"form": best, "lemma": found["form"]}
    more_forms = len(set(plain[best])) - len(set(lower))
    more_capitals = _opening_capitals(table[best]) - _opening_capitals(words)
    if more_forms > 0.05 * len(set(lower)):
        return Guess(swapped) if more_capitals >= 0 else Guess(reading, swapped)
    return Guess(swapped if more_forms >= 0 and more_capitals > 0 else reading)


def _agreeing(some: Column, others: Column) -> float:
    return sum(a == b for a, b in zip(some, others, strict=True)) / len(some)


def _opening_capitals(column: Column) -> int:
    return sum(before in _STOPS and word[:1].isupper() for before, word in pairwise([".", *column]))
