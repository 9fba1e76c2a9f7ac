"""Words compared by their collocates."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

import polars as pl

from lexgraph.errors import LexgraphError
from lexgraph.lexicon import entries, lookup, search
from lexgraph.lexicon.keys import POS_NAMES
from lexgraph.lexicon.snapshot import Snapshot

_CONTEXT = ["relation", "heading", "marker", "other", "other_pos"]


def _profile(snapshot: Snapshot, word: str, pos: str | None) -> pl.DataFrame:
    tag = None if pos is None else lookup.part_of_speech(pos)
    lemma, pairs = search.need(snapshot, word, pos=tag)
    table = entries.sides(pairs).filter(word=pl.lit(lemma.lower()))
    if table.is_empty():
        raise LexgraphError(f"{lemma!r} is only a further word of some phrases, and has no collocates.")
    if tag is not None and tag not in table["pos"]:
        raise LexgraphError(f"{lemma!r} has no collocations as {_as([tag])}, only as {_as(table['pos'])}.")
    return table if tag is None else table.filter(pos=tag)


def _as(tags: Iterable[str]) -> str:
    names = (POS_NAMES[tag] for tag in dict.fromkeys(tags))
    return " and ".join(f"{'an' if name[0] == 'a' else 'a'} {name}" for name in names)


def profiles(snapshot: Snapshot, words: Sequence[str], pos: str | None = None) -> list[pl.DataFrame]:
    """Each word's `entries.sides`, in one part of speech. To find one, a word may be read as a form of another."""
    found = [_profile(snapshot, word, pos) for word in words]
    for tag in _usual_pos(*found):
        with suppress(LexgraphError):
            return [
                own.filter(pos=tag) if tag in own["pos"] else _profile(snapshot, word, tag)
                for word, own in zip(words, found, strict=True)
            ]
    both = ", and ".join(
        f"{own['headword'][0]!r} {'is ' * (own is found[0])}{_as(own['pos'])}" for own in found
    )
    raise LexgraphError(f"{both}, so they can share no collocate. Compare words of one part of speech.")


def _usual_pos(*profiles: pl.DataFrame) -> pl.Series:
    """The parts of speech, first those that most of the words have, and then most often."""
    counts = (
        pl.concat(profiles)
        .group_by("pos")
        .agg(words=pl.col("headword").n_unique(), freq=pl.col("freq").fill_null(1).sum())
    )
    return counts.sort("words", "freq", "pos", descending=True)["pos"]


def compare(snapshot: Snapshot, first: str, second: str, *, pos: str | None = None) -> pl.DataFrame:
    """Two words' collocates side by side, from those typical of the first to those typical of the second.

    `prefers` is "first" or "second" if only that word has the collocate, or has it with a logDice
    higher by 2 (four times the Dice score), and else "both".
    """
    return side_by_side(snapshot, profiles(snapshot, [first, second], pos))


def side_by_side(snapshot: Snapshot, both: Sequence[pl.DataFrame]) -> pl.DataFrame:
    """`compare`, for two `profiles`."""
    left, right = (
        profile.unique(_CONTEXT, keep="first", maintain_order=True).select(
            *_CONTEXT, pl.col("wording", "freq", "log_dice", "lf", "kind").name.prefix(f"{side}_")
        )
        for side, profile in zip(("first", "second"), both, strict=True)
    )
    difference = pl.col("first_log_dice").fill_null(0) - pl.col("second_log_dice").fill_null(0)
    prefers = (
        pl.when(
            pl.col("second_wording").is_null() | pl.col("first_wording").is_not_null() & (difference >= 2)
        )
        .then(pl.lit("first"))
        .when(pl.col("first_wording").is_null() | (difference <= -2))
        .then(pl.lit("second"))
        .otherwise(pl.lit("both"))
    )
    table = left.join(right, on=_CONTEXT, how="full", coalesce=True, maintain_order="left_right")
    if not snapshot.has_corpus:
        table = table.with_columns(difference=pl.lit(None, pl.Float64), prefers=prefers)
        return table.sort("relation", "heading", maintain_order=True)
    table = table.with_columns(
        pl.col("first_freq", "second_freq").fill_null(0), difference=difference, prefers=prefers
    )
    return table.sort("relation", "heading", -pl.col("difference"), "other", "marker")


def similar(snapshot: Snapshot, word: str, *, pos: str | None = None, limit: int = 20) -> pl.DataFrame:
    """Words that share collocates with this one.

    `similarity` is the logDice that both words have with their shared collocates, over all that they have.
    Without a corpus there are no scores, so a collocate counts for more the fewer words have it.
    """
    [own] = profiles(snapshot, [word], pos)
    words = (f"{role}{column}" for role in ("base", "collocate") for column in ("", "_pos", "_sense"))
    everyone = entries.sides(snapshot.collocations().select("relation", "marker", "log_dice", *words))
    everyone = everyone.filter(pl.col("pos") == pl.lit(own["pos"][0])).select(
        "headword", "pos", *_CONTEXT, weight=pl.col("log_dice").fill_null(0).clip(1)
    )
    # A pair stands for its phrases, which follow it.
    everyone = everyone.unique(["headword", *_CONTEXT], keep="first", maintain_order=True)
    if not snapshot.has_corpus:
        everyone = everyone.with_columns(
            weight=(1 + pl.col("headword").n_unique() / pl.len().over(_CONTEXT)).log()
        )
    everyone = everyone.with_columns(total=pl.col("weight").sum().over("headword"))
    itself = pl.col("headword").is_in(own["headword"].unique().implode())
    shared = everyone.filter(~itself).join(everyone.filter(itself), on=_CONTEXT, suffix="_own")
    share = (pl.col("weight") + pl.col("weight_own")) / (pl.col("total") + pl.col("total_own"))
    table = (
        shared.with_columns(share=share)
        .sort(-pl.col("share"), "other")
        .group_by(word="headword", pos="pos")
        .agg(
            similarity=pl.col("share").sum(),
            shared=pl.len(),
            collocates=pl.col("other").unique(maintain_order=True).head(6),
        )
    )
    return table.sort(-pl.col("similarity").round(9), "word").head(limit)
