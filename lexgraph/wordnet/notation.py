"""How people spell the words that a wordnet writes in a notation of its own."""

import polars as pl

from lexgraph.languages import casing
from lexgraph.wordnet.tables import fold

_HEBREW_POINTS = "\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7"
_ARABIC_POINTS = "\u064b-\u065f\u0670\u0640"
_EASTERN = r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}ー]"

# Hebrew without points writes some vowels as letters.
_FULL_HEBREW = (
    ("\u05bb", "ו"),
    (
        f"([^ו{_HEBREW_POINTS}][{_HEBREW_POINTS}]*)\u05b9([{_HEBREW_POINTS}]*[^אהו{_HEBREW_POINTS}])",
        "${1}ו${2}",
    ),
    (f"\u05b4([{_HEBREW_POINTS}]*[^י{_HEBREW_POINTS}][\u05b1-\u05bb]?\u05bc)", "י${1}"),
)
_LETTERS = {"أ": "ا", "إ": "ا", "آ": "ا", "ٱ": "ا", "ى": "ي", "ی": "ي", "ک": "ك", "־": " "}
_MARKS = (
    (f"[{_HEBREW_POINTS}{_ARABIC_POINTS}\u200e\u200f]", ""),
    (r"^! ?(\p{Hebrew})|(\p{Hebrew}) ?!$", "${1}${2}"),  # a phrase for a concept that has no word
    (r"(\p{Cyrillic})[\u0300\u0301]", "${1}"),  # stress
    (rf"({_EASTERN})\+|\+({_EASTERN})", "${1}${2}"),
)


def plain(text: pl.Expr, lang: str | None) -> pl.Expr:
    """A word without vowel points and marks, folded as its language folds capitals."""
    text = fold(casing.lower(text, lang))
    for pattern, replacement in _MARKS:
        text = text.str.replace_all(pattern, replacement)
    return text.str.replace_many(_LETTERS)


def other_spellings(lemmas: pl.Series, lang: str | None) -> pl.DataFrame:
    """Each `key` under which an `entry` of `lemmas` is found, besides its folded lemma."""
    lemma = pl.col("lemma")
    words = lemmas.to_frame("lemma").with_row_index("entry")
    words = words.filter(lemma.str.contains(r"[I\u0130\u0300-\u06ff+]"))
    full = lemma
    for pattern, replacement in _FULL_HEBREW:
        full = full.str.replace_all(pattern, replacement)
    # 优秀+的 is the word 优秀, with the particle that it takes.
    stem = lemma.str.replace(rf"(.)\+{_EASTERN}.*", "${1}")
    keys = pl.concat(words.with_columns(key=plain(spelling, lang)) for spelling in (lemma, full, stem))
    return keys.filter(pl.col("key") != fold(lemma)).select("key", "entry").unique()
