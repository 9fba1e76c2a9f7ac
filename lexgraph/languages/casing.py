"""Capitals and small letters, as each language pairs them.

Unicode's default is right for nearly all. In Turkish and its kin, *I* is the capital of *ı* and *İ* that of *i*.
"""

import re
from functools import cache
from typing import TYPE_CHECKING

from lexgraph import languages

if TYPE_CHECKING:
    import polars as pl


@cache
def _small_letters(lang: str | None) -> dict[str, str]:
    return languages.load(re.split("[-_]", lang.lower())[0]).grammar.small_letters if lang else {}


def lower(text: "pl.Expr", lang: str | None) -> "pl.Expr":
    """What spellings that differ only in case have in common. The text is in NFC."""
    own = _small_letters(lang)
    return (text.str.replace_many(own) if own else text).str.to_lowercase()


def lower_word(word: str, lang: str | None) -> str:
    """`lower`, for one string."""
    return word.translate(str.maketrans(_small_letters(lang))).lower()


def respelled(text: "pl.Expr", lang: str | None) -> "pl.Expr":
    """What the spellings of a word in small letters have in common, where a language has several."""
    for pattern, replacement in languages.load(lang or "und").grammar.respellings:
        text = text.str.replace_all(pattern, replacement)
    return text


def upper(text: "pl.Expr", lang: str | None) -> "pl.Expr":
    own = {small: capital for capital, small in _small_letters(lang).items()}
    return (text.str.replace_many(own) if own else text).str.to_uppercase()


def capitalised(text: "pl.Expr", lang: str | None) -> "pl.Expr":
    """With a capital first, and the rest as it is."""
    return upper(text.str.slice(0, 1), lang) + text.str.slice(1)
