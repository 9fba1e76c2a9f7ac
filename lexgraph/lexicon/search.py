"""From what someone typed to the words and pairs that the lexicon lists. Whatever takes a word asks here."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import polars as pl

from lexgraph.errors import LexgraphError
from lexgraph.io.tables import nfc
from lexgraph.languages import casing
from lexgraph.lexicon import forms, headwords, spelling
from lexgraph.lexicon.keys import POS_NAMES
from lexgraph.lexicon.phrases import LONGEST, Phrase
from lexgraph.lexicon.snapshot import Snapshot, among

SUGGESTIONS = 3
COMPLETIONS = 10
_COMMON = [tag for tag in POS_NAMES if tag != "PROPN"]
_QUOTES = "\"'“”„‘’«»‹›¿?¡!.,;:…()[]*_ "


class Found(NamedTuple):
    word: str
    collocations: pl.DataFrame


class Answer(NamedTuple):
    """All that a search finds. Words are lemmas that have an entry."""

    entries: list[str]
    """What it may be a form of, the likeliest first."""
    pairs: pl.DataFrame
    """The collocations that a phrase has, also if a word of it is misspelt; with whether each is among the `best`."""
    parts: list[str]
    """The words of a phrase that is not listed."""
    suggestions: list[str]
    """What a word that is not known may be a slip for."""


def _as_listed(snapshot: Snapshot, typed: str) -> str:
    """Turkish KIR is kır, not kir. A name that is listed with its capital stays as it is."""
    word = nfc(typed)
    small = casing.lower_word(word, snapshot.lang)
    return small if small != word.lower() and word not in snapshot.lemmas_like([word.lower()]) else word


def _lemmas(snapshot: Snapshot, typed: str, *, examples: bool = True) -> list[str]:
    """What was typed, and whatever it may be a form of, in lower case and the likeliest first."""
    word = _as_listed(snapshot, typed).lower()
    bare, tokens = word.replace("’", "'").strip(_QUOTES), spelling.tokens(typed, snapshot.lang)
    asked = list(dict.fromkeys([word, bare, *tokens[: len(tokens) == 1]]))
    read = forms.lemmas(snapshot, [*asked, *tokens[:LONGEST]], examples=examples)
    whole = Phrase(snapshot, typed).words() if len(tokens) > 1 and examples else []
    return list(dict.fromkeys([*asked, *(lemma for form in asked for lemma in read[form]), *whole]))


def entries(snapshot: Snapshot, typed: str, *, rejected: bool = False) -> pl.DataFrame:
    """The `headwords` that something typed may stand for, the likeliest first: *found*, and then *find*.

    In small letters, *games* is rather a form of *game* than the name *Games*.
    """
    found = headwords.among_words(snapshot, _lemmas(snapshot, typed), rejected=rejected)
    return found.sort(headwords.IS_NAME, maintain_order=True) if typed.islower() else found


def see_also(snapshot: Snapshot, typed: str, shown: str, *, examples: bool = True) -> list[str]:
    """The `entries` other than the one that is shown."""
    others = [lemma for lemma in _lemmas(snapshot, typed, examples=examples) if lemma != shown.lower()]
    return headwords.among_words(snapshot, others)["lemma"].to_list() if others else []


def find(snapshot: Snapshot, typed: str, *, rejected: bool = False, pos: str | None = None) -> Found:
    """The word with its collocations; or, if it has none as this part of speech, the lemma that it is a form of.

    A phrase gives the collocation that it is, under its base. A misspelling gives nothing, since that would be a guess.
    """
    word = _as_listed(snapshot, typed)
    table = snapshot.collocations(word, rejected=rejected)
    if table.height and _has_pos(table, word, [pos] if pos else _COMMON if word.islower() else POS_NAMES):
        return Found(word, table)
    for lemma in entries(snapshot, typed, rejected=rejected).filter(pl.col("count") > 0)["lemma"]:
        others = snapshot.collocations(lemma, rejected=rejected)
        if _has_pos(others, lemma, [pos] if pos else POS_NAMES):
            return Found(word if lemma.lower() == word.lower() else lemma, others)
    if table.is_empty() and is_phrase(snapshot, typed):
        pairs = Phrase(snapshot, typed).pairs(rejected=rejected).filter("best").drop("best")
        if pairs.height:
            return Found(pairs["base"][0], pairs)
    # A verb may have only frames.
    lone = verbs(snapshot, typed) if table.is_empty() else []
    return Found(lone[0] if lone and lone[0].lower() != word.lower() else word, table)


def _has_pos(pairs: pl.DataFrame, word: str, tags: Iterable[str]) -> bool:
    sides = (
        (pl.col(role).str.to_lowercase() == word.lower()) & pl.col(f"{role}_pos").is_in(list(tags))
        for role in ("base", "collocate", "third")
    )
    return bool(pairs.select(pl.any_horizontal(sides).any()).item())


def is_phrase(snapshot: Snapshot, typed: str) -> bool:
    return len(spelling.tokens(typed, snapshot.lang)) > 1


def verbs(snapshot: Snapshot, typed: str) -> list[str]:
    """The verbs with frames that a word may be a form of, the likeliest first."""
    lemmas = _lemmas(snapshot, typed)
    found = snapshot.having("frames", ["verb"], snapshot.spellings(lemmas))["verb"].unique()
    return sorted(found, key=lambda verb: (lemmas.index(verb.lower()), verb))


def need(snapshot: Snapshot, typed: str, *, rejected: bool = False, pos: str | None = None) -> Found:
    """A word with all its collocations, for questions that have no answer about one without."""
    word = find(snapshot, typed, rejected=rejected, pos=pos).word
    if (table := snapshot.collocations(word, rejected=rejected)).is_empty():
        raise LexgraphError(why_nothing(snapshot, typed))
    return Found(word, table)


def headword(snapshot: Snapshot, word: str) -> str:
    """The lemma under which an inflected or unaccented word, or a phrase, is listed; else the word itself."""
    return word if (lemma := find(snapshot, word).word) == nfc(word) else lemma


def dictionary_forms(snapshot: Snapshot, words: Sequence[str], pos: str) -> list[str]:
    """The corpus's other lemmas of a part of speech that these words are forms of, unless the wordnet has them so."""
    from lexgraph import wordnet

    if "exact" in wordnet.load(lang=snapshot.lang).lookup(words, pos)["match"]:
        return []
    others = [lemma for word in words for lemma in _lemmas(snapshot, word)[1:]]
    known = snapshot.having("words", ["lemma"], snapshot.spellings(others)).filter(pos=pos)["lemma"]
    return sorted(known, key=lambda lemma: others.index(lemma.lower()))


def answer(snapshot: Snapshot, typed: str, *, rejected: bool = False) -> Answer:
    found = entries(snapshot, typed, rejected=rejected)["lemma"].to_list()
    phrase = Phrase(snapshot, typed)
    pairs = phrase.pairs(rejected=rejected)
    if found or pairs.height:
        return Answer(found, pairs, [], [])
    parts, unknown = phrase.parts()
    known = forms.vocabulary(snapshot).filter(among("word", phrase.lemmas), pl.col("freq") > 0)["word"]
    counted = {phrase.tokens[place] for lemma in known for place in phrase.lemmas[lemma]}
    slips = {token: suggestions(snapshot, token) for token in unknown if token not in counted}
    if any(slips.values()):
        respelled = {token: [each.lower() for each in similar] for token, similar in slips.items()}
        pairs = Phrase(snapshot, typed, respelled).pairs(rejected=rejected)
    return Answer(found, pairs, parts, list(dict.fromkeys(each for some in slips.values() for each in some)))


def completions(words: pl.DataFrame, typed: str, limit: int = COMPLETIONS) -> pl.DataFrame:
    """The `headwords` that start as typed: the word itself, then those with the most collocations."""
    key = pl.lit(spelling.fold(typed))
    order = [pl.col("word") != pl.lit(typed.lower()), pl.col("key") != key, -pl.col("count").cast(int)]
    return words.filter(pl.col("key").str.starts_with(key)).sort(order, maintain_order=True).head(limit)


def suggestions(snapshot: Snapshot, word: str) -> list[str]:
    """Headwords that a word may be a misspelling of. A long entry is likelier meant than a short one."""
    known = forms.vocabulary(snapshot)
    close = spelling.near(spelling.fold(word), known["key"])
    words = headwords.among_words(
        snapshot, known.filter(among("key", close["key"].to_list()))["word"].to_list()
    )
    cost = pl.col("cost") - 0.1 * pl.col("count").log1p()
    likely = words.join(close, on="key").filter(cost < cost.min() + 1).sort(cost.round(6), "word")
    return likely["lemma"].head(SUGGESTIONS).to_list()


def _frequency(snapshot: Snapshot, typed: str) -> tuple[str, int] | None:
    """The lemma that the corpus has for a word, and how often."""
    lemmas = _lemmas(snapshot, typed)
    counted = forms.vocabulary(snapshot).filter(among("word", lemmas), pl.col("freq") > 0)
    freq = dict(counted.group_by("word").agg(pl.sum("freq")).rows())
    return next(((lemma, freq[lemma]) for lemma in lemmas if lemma in freq), None)


def lack(snapshot: Snapshot, typed: str) -> str:
    """Why a word or a phrase has no collocations."""
    if counted := _frequency(snapshot, typed):
        lemma, freq = counted
        word = repr(typed) if lemma == nfc(typed).lower() else f"{typed!r} is a form of {lemma!r}, which"
        return f"{word} has a frequency of {freq:,}, but no collocation above the lexicon's thresholds."
    if len(spelling.tokens(typed, snapshot.lang)) > LONGEST:
        return f"A search takes up to {LONGEST} words. For a text, use: lexgraph check"
    return f"{typed!r} is not in this lexicon."


def why_nothing(snapshot: Snapshot, typed: str, found: Answer | None = None) -> str:
    """`lack`, and what to look up instead."""
    found, why = found or answer(snapshot, typed), lack(snapshot, typed)
    similar = found.pairs.filter("best")["wording"].drop_nulls().unique(maintain_order=True).to_list()
    if similar := similar or found.suggestions:
        return f"{why} Did you mean {' or '.join(similar)}?"
    return f"{why} Look up {' or '.join(found.parts)}." if found.parts else why
