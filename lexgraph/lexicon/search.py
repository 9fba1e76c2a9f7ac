"""From a word as someone typed it to the lemma that the lexicon lists."""

import difflib

import polars as pl

from lexgraph.io.tables import nfc
from lexgraph.lexicon.snapshot import Snapshot

SUGGESTIONS = 3


def folded(text: pl.Expr) -> pl.Expr:
    """Without capitals, and without accents on Latin letters. `fold` in search.js does the same."""
    bare = text.str.to_lowercase().str.normalize("NFD").str.replace_all("([a-z])[\u0300-\u036f]+", "${1}")
    return bare.str.normalize("NFC")


def dictionary_forms(snapshot: Snapshot, word: str, pos: str | None = None) -> list[str]:
    """The corpus's lemmas, the commonest first, that a word is an inflected or unaccented form of."""
    from lexgraph import wordnet

    found = wordnet.load(lang=snapshot.lang).lookup([word], pos).filter(pl.col("match") != "part")
    if pos and "exact" in found["match"]:
        return []
    lemma = pl.col("lemma")
    alike = lemma.str.to_lowercase().is_in(found["lemma"].str.to_lowercase().implode())
    alike |= folded(lemma) == folded(pl.lit(word))
    other = lemma.str.to_lowercase() != word.lower()
    words = snapshot.built("words", alike, other, *([pl.col("pos") == pos] if pos else []))
    return words.sort(-pl.col("freq"), "lemma")["lemma"].unique(maintain_order=True).to_list()


def headword(snapshot: Snapshot, word: str) -> str:
    """The word itself, unless it has no collocation and one of its dictionary forms has."""

    def listed(word: str) -> bool:
        return not snapshot.collocations(word).is_empty()

    return word if listed(word) else next(filter(listed, dictionary_forms(snapshot, nfc(word))), word)


def why_nothing(snapshot: Snapshot, word: str) -> str:
    """What to tell a user whose word has no collocations."""
    words = snapshot.built("words").with_columns(key=pl.col("lemma").str.to_lowercase())
    typed = nfc(word).lower()
    if freq := words.filter(key=typed)["freq"].sum():
        return f"{word!r} has a frequency of {freq:,}, but no collocation above the lexicon's thresholds."
    near = words.filter(pl.col("key").str.starts_with(typed[:2])).group_by("key").agg(pl.col("freq").sum())
    frequencies = dict(near.top_k(5000, by=["freq", "key"]).rows())

    def likelihood(key: str) -> float:
        return difflib.SequenceMatcher(None, typed, key).ratio() + 0.02 * int(frequencies[key]).bit_length()

    similar = sorted(difflib.get_close_matches(typed, frequencies, n=20), key=likelihood, reverse=True)
    hint = f"Did you mean {' or '.join(similar[:SUGGESTIONS])}?"
    return f"{word!r} is not in this lexicon. {hint if similar else 'Words are listed in their dictionary form.'}"
