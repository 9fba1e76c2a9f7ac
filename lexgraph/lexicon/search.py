"""From what someone typed to the words that the lexicon lists. Whatever takes a word asks here."""

import difflib
import re
from collections.abc import Sequence
from itertools import islice, product
from typing import NamedTuple

import polars as pl

from lexgraph.errors import LexgraphError
from lexgraph.io.tables import nfc
from lexgraph.languages import casing
from lexgraph.lexicon.snapshot import Snapshot

SUGGESTIONS = 3
COMPLETIONS = 10
LONGEST_PHRASE = 12
SWAPPED = 0.1
"""How much likelier a word is meant if it has the very letters that were typed: *rain* for *rian*."""
_PUNCTUATION = "\"'“”„‘’«»¿?¡!.,;: "


class Found(NamedTuple):
    word: str
    collocations: pl.DataFrame


def folded(text: pl.Expr) -> pl.Expr:
    """Without capitals, and without accents on Latin letters. `fold` in options.js does the same."""
    bare = text.str.to_lowercase().str.normalize("NFD").str.replace_all("([a-z])[\u0300-\u036f]+", "${1}")
    return bare.str.normalize("NFC")


def initial(text: pl.Expr) -> pl.Expr:
    """The letter under which `alphabetical` puts a word, or `#`."""
    first = alphabetical(text)[0].str.extract("^(n\uffff|\\p{L})")
    return first.replace("n\uffff", "ñ").fill_null("#")


def alphabetical(text: pl.Expr) -> list[pl.Expr]:
    """The keys of a dictionary's order. Capitals and accents do not count, unless they make a letter of its own."""
    letters = {"ß": "ss", "œ": "oe", "æ": "ae", "ѝ": "и", "ё": "е", "ñ": "n\uffff"}
    return [folded(text.str.to_lowercase().str.replace_many(letters)), text.str.to_lowercase(), text]


def dictionary_forms(snapshot: Snapshot, words: Sequence[str], pos: str | None = None) -> list[str]:
    """The lexicon's other lemmas, the commonest first, that these words are inflected or unaccented forms of."""
    from lexgraph import wordnet

    asked, tags = zip(*product(words, [pos] if pos else ["NOUN", "VERB", "ADJ", "ADV"]), strict=True)
    found = wordnet.load(lang=snapshot.lang).lookup(asked, tags).filter(pl.col("match") != "part")
    if pos and "exact" in found["match"]:
        return []
    lemma, typed = pl.col("lemma").str.to_lowercase(), pl.lit(pl.Series(words)).str.to_lowercase()
    alike = lemma.is_in(found["lemma"].str.to_lowercase().implode()) | folded(lemma).is_in(
        folded(typed).implode()
    )
    table = snapshot.built(
        "words", alike, ~lemma.is_in(typed.implode()), *([pl.col("pos") == pos] if pos else [])
    )
    return table.sort(-pl.col("freq"), "lemma")["lemma"].unique(maintain_order=True).to_list()


def find(snapshot: Snapshot, typed: str, *, rejected: bool = False) -> Found:
    """The word itself with its collocations, unless it has none and one of its dictionary forms has."""
    word = nfc(typed)
    # Turkish KIR is kır, not kir. A name that is listed with its capital stays as it is.
    small = casing.lower_word(word, snapshot.lang)
    if small != word.lower() and word not in snapshot.lemmas_like(word.lower()):
        word = small
    if (table := snapshot.collocations(word, rejected=rejected)).is_empty():
        bare = word.strip(_PUNCTUATION)
        for form in [*{bare} - {word}, *dictionary_forms(snapshot, [bare])]:
            if (others := snapshot.collocations(form, rejected=rejected)).height:
                return Found(form, others)
    return Found(word, table)


def need(snapshot: Snapshot, typed: str) -> Found:
    """`find`, for questions that have no answer about a word without collocations."""
    if (found := find(snapshot, typed)).collocations.is_empty():
        raise LexgraphError(why_nothing(snapshot, typed))
    return found


def headword(snapshot: Snapshot, typed: str) -> str:
    return typed if (word := find(snapshot, typed).word) == nfc(typed) else word


def runs(phrase: str) -> list[str]:
    """The words of a phrase, and then each two and three of them, as a lemma or a marker may have several."""
    tokens = re.findall(r"[\w-]+", nfc(phrase).lower())[:LONGEST_PHRASE]
    return [" ".join(tokens[start : start + size]) for size in (1, 2, 3) for start in range(len(tokens))]


def in_phrase(snapshot: Snapshot, phrase: str) -> pl.Expr:
    """Whether a phrase has both words of a collocation, in whatever form: *made a decision*."""
    typed = runs(phrase)
    lemmas = [*typed, *map(str.lower, dictionary_forms(snapshot, typed))] if typed else []
    base, collocate = (pl.col(role).str.to_lowercase() for role in ("base", "collocate"))
    return base.is_in(lemmas) & collocate.is_in(lemmas) & (base != collocate)


def completions(words: pl.DataFrame, typed: str, limit: int = COMPLETIONS) -> pl.DataFrame:
    """The `headwords` that start as typed: the word itself, then those with the most collocations."""
    key = pl.lit(pl.select(folded(pl.lit(typed))).item())
    order = [pl.col("word") != pl.lit(typed.lower()), pl.col("key") != key, -pl.col("count").cast(int)]
    return words.filter(pl.col("key").str.starts_with(key)).sort(order, maintain_order=True).head(limit)


def suggestions(snapshot: Snapshot, word: str) -> list[str]:
    """Headwords that a word may be a misspelling of, the likeliest first."""
    typed, key = nfc(word).lower(), pl.col("lemma").str.to_lowercase()
    near = snapshot.built("words", key.str.starts_with(pl.lit(typed[:1]))).group_by(key).agg(pl.sum("freq"))
    frequencies = dict(near.top_k(5000, by=["freq", "lemma"]).rows())

    def likelihood(key: str) -> float:
        alike = difflib.SequenceMatcher(None, typed, key).ratio() + SWAPPED * (sorted(key) == sorted(typed))
        return alike + 0.02 * int(frequencies[key]).bit_length()

    similar = sorted(difflib.get_close_matches(typed, frequencies, n=50), key=likelihood, reverse=True)
    return list(islice((each for each in similar if snapshot.collocations(each).height), SUGGESTIONS))


def why_nothing(snapshot: Snapshot, word: str) -> str:
    """What to tell a user whose word has no collocations."""
    if freq := snapshot.having("words", ["lemma"], snapshot.spellings(word))["freq"].sum():
        return f"{word!r} has a frequency of {freq:,}, but no collocation above the lexicon's thresholds."
    similar = " or ".join(suggestions(snapshot, word))
    hint = f"Did you mean {similar}?" if similar else "Words are listed in their dictionary form."
    return f"{word!r} is not in this lexicon. {hint}"
