"""The words that have an entry, in dictionary order."""

import polars as pl

from lexgraph.lexicon.indexed import IndexedSnapshot
from lexgraph.lexicon.keys import POS_NAMES
from lexgraph.lexicon.search import alphabetical, folded, initial
from lexgraph.lexicon.snapshot import among

RECOUNTED = 10
"""Beyond so many changed words, it is quicker to count them all."""


def of(collocations: pl.DataFrame) -> pl.DataFrame:
    """A row for each `word` in lower case, with its `lemma`, `kinds`, `count` of collocations and `letter`."""
    both = pl.concat(
        collocations.select(lemma=role, pos=f"{role}_pos") for role in ("base", "collocate", "third")
    )
    counted = both.drop_nulls().group_by("lemma", "pos").len().sort(-pl.col("len").cast(int), "lemma", "pos")
    counted = counted.with_columns(pl.col("pos").replace(POS_NAMES))
    words = counted.group_by(word=pl.col("lemma").str.to_lowercase()).agg(
        pl.col("lemma").first(), kinds=pl.col("pos").unique(maintain_order=True), count=pl.col("len").sum()
    )
    words = words.with_columns(pl.col("kinds").list.join(", "), key=folded(pl.col("word")))
    return words.with_columns(letter=initial(pl.col("word"))).sort(alphabetical(pl.col("word")))


class _Current:
    """The headwords at a revision. After new decisions, only their words are counted again."""

    def __init__(self, snapshot: IndexedSnapshot) -> None:
        self.state = snapshot.revision, of(snapshot.collocations())

    def at(self, snapshot: IndexedSnapshot) -> pl.DataFrame:
        revision, words = self.state
        if snapshot.revision > revision:
            decisions = snapshot.decisions(after=revision)
            touched = {each.key[role].lower() for each in decisions for role in ("base", "collocate")}
            phrases = snapshot.collocations(ids=[each.id for each in decisions], rejected=True)
            touched |= set(phrases["third"].drop_nulls().str.to_lowercase())
            if len(touched) > RECOUNTED:
                words = of(snapshot.collocations())
            else:
                anew = (of(snapshot.collocations(word)).filter(word=pl.lit(word)) for word in touched)
                words = pl.concat([words.filter(~among("word", touched)), *anew]).sort(
                    alphabetical(pl.col("word"))
                )
            self.state = snapshot.revision, words
        return words


def current(snapshot: IndexedSnapshot) -> pl.DataFrame:
    words = snapshot.memory.keep("headwords", lambda: _Current(snapshot)).at(snapshot)
    return (
        words
        if snapshot.selection.headwords is None
        else words.filter(snapshot.selection.is_headword("word"))
    )
