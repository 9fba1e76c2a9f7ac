"""The words that have an entry, in dictionary order: those of a collocation, and verbs that have frames."""

from collections.abc import Sequence

import polars as pl

from lexgraph.lexicon.keys import POS_NAMES
from lexgraph.lexicon.snapshot import Snapshot, among
from lexgraph.lexicon.spelling import alphabetical, folded, initial

RECOUNTED = 10
"""Beyond so many changed words, it is quicker to count them all."""

IS_NAME = pl.col("kinds") == POS_NAMES["PROPN"]


def counted(collocations: pl.DataFrame, verbs: pl.Series) -> pl.LazyFrame:
    """A row for each `word` in lower case, with its `lemma` and the `count` of its collocations.

    That is the sum of the `sizes` of its entries, whose parts of speech are its `kinds`.
    """
    roles = [
        collocations.lazy().select("id", lemma=role, pos=f"{role}_pos") for role in ("base", "collocate")
    ]
    word = pl.col("lemma").str.to_lowercase()
    further = (
        pl.col("third").str.to_lowercase() != pl.col(role).str.to_lowercase()
        for role in ("base", "collocate")
    )
    thirds = collocations.lazy().filter(further).select("id", lemma="third", pos="third_pos")
    framed = (
        verbs.to_frame("lemma").lazy().select(id=pl.lit(None, pl.String), lemma="lemma", pos=pl.lit("VERB"))
    )
    entries = (
        pl.concat([*roles, thirds, framed])
        .group_by("pos", word=word)
        .agg(pl.min("lemma"), size=pl.col("id").drop_nulls().n_unique().cast(int))
        .sort(-pl.col("size"), "lemma", "pos")
    )
    words = entries.group_by("word").agg(
        pl.first("lemma"), kinds=pl.col("pos").replace(POS_NAMES), sizes="size", count=pl.sum("size")
    )
    return words.with_columns(pl.col("kinds").list.join(", "), key=folded(pl.col("word")))


def _of(snapshot: Snapshot, words: Sequence[str] | None = None, *, rejected: bool = False) -> pl.LazyFrame:
    table = counted(snapshot.collocations(words, rejected=rejected), snapshot.framed_verbs(words))
    return table if words is None else table.filter(among("word", words))


def among_words(snapshot: Snapshot, words: Sequence[str], *, rejected: bool = False) -> pl.DataFrame:
    """Those of some words in lower case that have an entry, in the order given."""
    asked = pl.LazyFrame({"word": list(dict.fromkeys(words))}, {"word": pl.String})
    found = _of(snapshot, words, rejected=rejected)
    return asked.join(found, on="word", maintain_order="left").collect(engine="in-memory")


def _in_order(words: pl.LazyFrame) -> pl.DataFrame:
    word = pl.col("word")
    return words.with_columns(letter=initial(word)).sort(alphabetical(word)).collect(engine="in-memory")


class _Current:
    """The headwords at a revision. After new decisions, only their words are counted again."""

    def __init__(self, snapshot: Snapshot) -> None:
        self.state = snapshot.revision, _in_order(_of(snapshot))

    def at(self, snapshot: Snapshot) -> pl.DataFrame:
        revision, words = self.state
        if snapshot.revision > revision:
            decisions = snapshot.decisions(after=revision)
            touched = {each.key[role].lower() for each in decisions for role in ("base", "collocate")}
            phrases = snapshot.collocations(ids=[each.id for each in decisions], rejected=True)
            touched |= set(phrases["third"].drop_nulls().str.to_lowercase())
            if len(touched) > RECOUNTED:
                words = _in_order(_of(snapshot))
            else:
                kept = words.lazy().filter(~among("word", touched)).drop("letter")
                words = _in_order(pl.concat([kept, _of(snapshot, list(touched))]))
            self.state = snapshot.revision, words
        return words


def current(snapshot: Snapshot) -> pl.DataFrame:
    """All of them, each with the `letter` that it stands under."""
    words = snapshot.kept("headwords", lambda: _Current(snapshot)).at(snapshot)
    return (
        words
        if snapshot.selection.headwords is None
        else words.filter(snapshot.selection.is_headword("word"))
    )
