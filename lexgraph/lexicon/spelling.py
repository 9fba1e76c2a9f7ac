"""How words are compared and ordered: without capitals and accents, as a dictionary does, or as a slip of the hand."""

import re

import polars as pl

from lexgraph.io.tables import nfc
from lexgraph.languages import casing

_LETTERS = {"ß": "ss", "œ": "oe", "æ": "ae", "ѝ": "и", "ё": "е"}


def folded(text: pl.Expr) -> pl.Expr:
    """Without capitals, and without accents on Latin letters. `fold` in options.js does the same."""
    bare = text.str.to_lowercase().str.replace_many(_LETTERS).str.normalize("NFD")
    return bare.str.replace_all("([a-z])[\u0300-\u036f]+", "${1}").str.normalize("NFC")


def fold(text: str) -> str:
    return str(pl.select(folded(pl.lit(text))).item())


def initial(text: pl.Expr) -> pl.Expr:
    """The letter under which `alphabetical` puts a word, or `#`."""
    first = alphabetical(text)[0].str.extract("^(n\uffff|\\p{L})")
    return first.replace("n\uffff", "ñ").fill_null("#")


def alphabetical(text: pl.Expr) -> list[pl.Expr]:
    """The keys of a dictionary's order. Capitals and accents do not count, unless they make a letter of its own."""
    return [folded(text.str.to_lowercase().str.replace_all("ñ", "n\uffff")), text.str.to_lowercase(), text]


def tokens(text: str, lang: str) -> list[str]:
    """The words of what was typed, in lower case. Quotes, hyphens and other punctuation only part them.

    >>> tokens("«L’attention», s'il-vous…", "fr")
    ['l', 'attention', 's', 'il', 'vous']
    """
    words = pl.Series([casing.lower_word(nfc(re.sub("[\u00ad\u200b\ufeff]", "", text)), lang)])
    return list(words.str.extract_all(r"[\p{L}\p{M}\p{N}]+").item())


def near(key: str, keys: pl.Series) -> pl.DataFrame:
    """The folded words that a folded word may be a slip for, each with the `cost` of that. finding.js agrees.

    A slip seldom hits the first letter, and often only puts the right letters in the wrong order.
    """
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    most = min(3, (len(key) + 3) // 4) * (len(key) > 2)
    size = keys.str.len_chars()
    choices = keys.filter((size >= len(key) - most) & (size <= len(key) + most)).to_list()
    rows = [
        (other, edits + 0.4 * (other[0] != key[0]) - 0.6 * (sorted(other) == sorted(key)))
        for other, edits, _ in process.extract(
            key, choices, scorer=OSA.distance, score_cutoff=most, limit=None
        )
    ]
    return pl.DataFrame(rows, {"key": pl.String, "cost": pl.Float64}, orient="row").unique()
