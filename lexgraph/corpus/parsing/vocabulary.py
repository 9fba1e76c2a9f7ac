"""What a text's words show before it is parsed: its language, and which capitals are only a headline's."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any

from lexgraph import languages
from lexgraph.corpus.parsing import unpacked

_WORD = re.compile(r"[^\W\d_]+(?:['’][a-z]+)?")
_LONGEST_LOWER_CASE_IN_TITLES = 4
_ENOUGH_LETTERS = 80
"""A passage is read whole only if so many from its middle are not of the corpus's language."""


@cache
def dictionary(lang: str) -> Mapping[str, str]:
    return unpacked.Lemmas(lang)


def is_word(word: str, lang: str) -> bool:
    return word in dictionary(lang) or (
        languages.load(lang).capitalises_nouns and word.capitalize() in dictionary(lang)
    )


def _is_common(word: str, lang: str) -> bool:
    return dictionary(lang).get(re.split("['’]", word)[0], "").islower()


def in_sentence_case(passage: str, lang: str) -> str:
    """A headline without the capitals of its common words, which a parser would take for names."""
    words, language = _WORD.findall(passage)[1:], languages.load(lang)
    capitals = sum(word.istitle() for word in words)
    ordinary = any(word.islower() and len(word) > _LONGEST_LOWER_CASE_IN_TITLES for word in words)
    if language.capitalises_nouns or ordinary or capitals < max(3, 0.6 * len(words)):
        return passage
    if sum(word.istitle() and _is_common(word.lower(), lang) for word in words) < 0.6 * capitals:
        return passage  # a list of names

    def lowered(word: re.Match[str]) -> str:
        lower = word[0].lower()
        plain = word.start() > 0 and word[0][1:] == lower[1:] and len(lower) == len(word[0])
        common = _is_common(lower, lang) and word[0] not in language.grammar.capital_words
        return lower if common and plain else word[0]

    return _WORD.sub(lowered, passage)


@cache
def _identifier() -> Any:
    return unpacked.language_identifier()


def other_language(passage: str, lang: str) -> str | None:
    """The language of a passage, if it is plainly not `lang`. A few words seldom are."""
    middle = max(0, len(passage) - _ENOUGH_LETTERS) // 2
    if middle and _identifier().classify(passage[middle : middle + _ENOUGH_LETTERS])[0] == lang:
        return None
    ranked = _identifier().rank(passage)
    (best, chance), own = ranked[0], dict(ranked).get(lang, 1)
    return str(best) if chance > own * (10 if chance > 0.5 else 100) else None
