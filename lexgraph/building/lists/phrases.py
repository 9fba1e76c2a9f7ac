"""From a cell of a list to the phrases that it holds."""

import re
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from lexgraph import languages
from lexgraph.building.lists.analysis import MOST_WORDS, Analyser, Analysis
from lexgraph.languages.fields import Phrases
from lexgraph.languages.rewriting import rewrite

MOST_ALTERNATIVES = 12

_NUMBERING = r"^(?:\d+[.)]|[a-z]\)|[-–—•*·▪►✓]+)\s*|^\d+\s+(?=[-–—])"
_GLOSS = r"\s+[-–—]\s+|\s*[=:→]\s*"
_UNEQUAL = 1.0
"""What it costs if one alternative has a word more than another."""


class Cell(NamedTuple):
    text: str
    remark: str
    """What followed a dash or a colon, or stood in brackets and is no part of the phrase."""


def tidied(typed: str, lang: str) -> Cell:
    """Without numbering, quotation marks and remarks."""
    rules = languages.load(lang).phrases
    text = re.sub(_NUMBERING, "", re.sub("[’‘`´]", "'", " ".join(typed.split())))
    text, *remarks = re.split(_GLOSS, text, maxsplit=1)
    grammatical = {*rules.prepositions, *rules.slots, *rules.determiners, *rules.infinitive_markers}
    grammatical |= {*rules.particles, *languages.load(lang).grammar.reflexive_pronouns}

    def without_remark(brackets: re.Match[str]) -> str:
        words = {word.removesuffix("'s") for word in re.findall(r"[\w'-]+", brackets[1].lower())}
        if words and words <= grammatical:
            return brackets[0]
        remarks.insert(0, brackets[1].strip())
        return ""

    text = re.sub(r"\s*[(\[]([^()\[\]]*)[)\]]\W*$", without_remark, text)
    text = re.sub(
        r"^\((\w+)\)", lambda first: first[1] if first[1] in rules.infinitive_markers else first[0], text
    )
    text = text.strip(' "“”„«»*!?¡¿;,…').removesuffix("...").strip()
    if text.rpartition(" ")[2].rstrip(".").lower() not in rules.slots and "+" not in text:  # + Akk.
        text = text.rstrip(".")
    return Cell(text, "; ".join(filter(None, remarks)))


def analysed(text: str, analyser: Analyser) -> list[tuple[str, Analysis | None]]:
    """Each phrase that a text stands for: *heavy rain / snow* is two."""
    if len(text.split()) > MOST_WORDS * MOST_ALTERNATIVES:
        return [(text, None)]
    if len(whole := re.split(r"\s*;\s*", text)) > 1:
        return [each for part in whole if part for each in analysed(part, analyser)]

    def worth(option: tuple[list[str], int]) -> tuple[int, float]:
        found = [analyser.analyse(phrase) for phrase in option[0]]
        scores = [each.score for each in found if each]
        return -found.count(None), sum(scores) / len(found) - _UNEQUAL * option[1]

    phrases = max(_expansions(_parts(text, analyser), analyser.rules), key=worth, default=([text], 0))[0]
    if len(phrases) > 1:  # a mistake, an error
        phrases = [rewrite(phrase, analyser.grammar.spelling) for phrase in phrases]
    return [
        (phrase, analyser.analyse(phrase) or analyser.analyse(re.sub("[()]", "", phrase)))
        for phrase in phrases
    ]


def _parts(text: str, analyser: Analyser) -> list[list[str]]:
    """The words between slashes and commas. *sb/sth* and *a/the* are no alternatives of the phrase."""
    rules = analyser.rules
    parts = [part.split() for part in re.split(r"[/|,](?![^(]*\))", text) if part.strip()]
    joined = parts[:1]
    for part in parts[1:]:
        sides = {word.lower().rstrip(".").removesuffix("'s") for word in (joined[-1][-1], part[0])}
        is_ending = len(part) == 1 and part[0].lstrip("-") in rules.other_endings
        if (
            is_ending
            or sides <= {*rules.slots, *rules.determiners}
            or ("/" in text and sides <= set(rules.prepositions))
        ):
            joined[-1] = [*joined[-1][:-1], f"{joined[-1][-1]}/{part[0]}", *part[1:]]
        else:
            joined.append(part)
    return joined


def _expansions(parts: list[list[str]], rules: Phrases) -> Iterator[tuple[list[str], int]]:
    """Each way to share words among the alternatives, with how much those differ in length."""
    if not 1 < len(parts) <= MOST_ALTERNATIVES or max(map(len, parts)) > MOST_WORDS:
        return
    first, *middle, last = parts
    for start, end in product(range(len(first)), range(len(last), 0, -1)):
        alternatives = [first[start:], *middle, last[:end]]
        if end < len(last) and last[end - 1].lower() in rules.determiners:
            continue
        lengths = [sum(word.lower() not in rules.particles for word in each) for each in alternatives]
        yield (
            [" ".join([*first[:start], *each, *last[end:]]) for each in alternatives],
            max(lengths) - min(lengths),
        )
    # Each slash may also join just its two neighbours: make/take a quick/hasty decision.
    choices = [word.split("\0") for word in "\0".join(map(" ".join, parts)).split(" ")]
    if 1 < sum(len(each) > 1 for each in choices) <= 3:
        yield [" ".join(words) for words in product(*choices)], 0
