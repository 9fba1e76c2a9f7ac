"""Senses for editors: those that the build has stored and, for words that it lacks, its wordnet's."""

from collections.abc import Collection
from contextlib import suppress
from functools import lru_cache
from typing import TYPE_CHECKING

import polars as pl

from lexgraph.errors import LexgraphError
from lexgraph.lexicon import glosses, store
from lexgraph.lexicon.snapshot import Snapshot
from lexgraph.review.words import Word

if TYPE_CHECKING:
    from lexgraph.wordnet import Wordnet


def whole_wordnet(snapshot: Snapshot) -> "Wordnet":
    """The build's wordnet, or the built-in one if that is not on this machine."""
    return _loaded(store.option(snapshot.manifest, "wordnet", snapshot.path), snapshot.lang)


@lru_cache(2)
def _loaded(source: str | None, lang: str) -> "Wordnet":
    from lexgraph import wordnet

    with suppress(LexgraphError):
        return wordnet.load(source, lang=lang)
    return wordnet.load(lang=lang)


def of_word(snapshot: Snapshot, lemma: str, pos: str) -> list[str]:
    """A word's senses, the commonest first."""
    found = snapshot.having("senses", ["lemma"], [lemma]).filter(pos=pl.lit(pos)).sort("rank")
    if found.is_empty() and pos != "PROPN":
        found = whole_wordnet(snapshot).own_senses([lemma], pos)
    return found["sense"].unique(maintain_order=True).to_list()


def described(word: Word) -> dict[str, str]:
    """`in_words`, for a word's senses in the wordnet and for those of its groups."""
    listed = of_word(word.snapshot, word.sides["headword"][0], word.pos)
    return in_words(word.snapshot, word.lemma, [*listed, *word.groups["senses"].explode().drop_nulls()])


def in_words(snapshot: Snapshot, lemma: str, senses: Collection[str]) -> dict[str, str]:
    """For each of some senses of a word, its synonyms and its definition."""
    known = glosses.concepts(concepts(snapshot, set(senses)))
    parts = {
        sense: [*glosses.of(known[sense], lemma)[:1], known[sense]["definition"]]
        for sense in senses
        if sense in known
    }
    return {sense: " — ".join(filter(None, said)) or lemma for sense, said in parts.items()}


def concepts(snapshot: Snapshot, senses: Collection[str]) -> pl.DataFrame:
    """These senses with every concept above them. One that exists nowhere is left out."""
    found = snapshot.concepts(senses)
    if missing := set(senses) - set(found["sense"]):
        found = pl.concat(
            [found, whole_wordnet(snapshot).concepts(pl.Series(list(missing), dtype=pl.String))]
        )
    return found.unique("sense", keep="first", maintain_order=True)
