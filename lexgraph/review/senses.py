"""Senses for editors: those that the build has stored and, for words that it lacks, its wordnet's."""

from collections.abc import Collection
from contextlib import suppress
from functools import lru_cache
from typing import TYPE_CHECKING

import polars as pl

from lexgraph.errors import LexgraphError
from lexgraph.lexicon import store
from lexgraph.lexicon.snapshot import Snapshot

if TYPE_CHECKING:
    from lexgraph.wordnet import Wordnet


def wordnet_of(snapshot: Snapshot) -> "Wordnet":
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
        found = wordnet_of(snapshot).lookup([lemma], pos).filter(pl.col("match") != "part")
    return found["sense"].unique(maintain_order=True).to_list()


def concepts(snapshot: Snapshot, senses: Collection[str]) -> pl.DataFrame:
    """These senses with every concept above them. One that exists nowhere is left out."""
    found = snapshot.concepts(senses)
    if missing := set(senses) - set(found["sense"]):
        found = pl.concat([found, wordnet_of(snapshot).concepts(pl.Series(list(missing), dtype=pl.String))])
    return found.unique("sense", keep="first", maintain_order=True)
