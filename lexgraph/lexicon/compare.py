"""Words compared by their collocates."""

import polars as pl

from lexgraph.lexicon import entries, lookup, search
from lexgraph.lexicon.snapshot import Snapshot

_CONTEXT = ["relation", "heading", "marker", "other", "other_pos"]


def _profile(snapshot: Snapshot, word: str, pos: str | None) -> pl.DataFrame:
    lemma, pairs = search.need(snapshot, word)
    table = entries.sides(pairs).filter(word=pl.lit(lemma.lower()))
    return table if pos is None else table.filter(pos=lookup.part_of_speech(pos))


def _usual_pos(*profiles: pl.DataFrame) -> str | None:
    """The part of speech that most of the words have, and then most often."""
    counts = (
        pl.concat(profiles)
        .group_by("pos")
        .agg(words=pl.col("headword").n_unique(), freq=pl.col("freq").fill_null(1).sum())
    )
    return next(iter(counts.sort("words", "freq", "pos", descending=True)["pos"]), None)


def compare(snapshot: Snapshot, first: str, second: str, *, pos: str | None = None) -> pl.DataFrame:
    """Two words' collocates side by side, from those typical of the first to those typical of the second.

    `prefers` is "first" or "second" if only that word has the collocate, or has it with a logDice
    higher by 2 (four times the Dice score), and else "both".
    """
    profiles = [_profile(snapshot, word, pos) for word in (first, second)]
    usual = _usual_pos(*profiles)
    left, right = (
        profile.filter(pl.col("pos") == pl.lit(usual))
        .unique(_CONTEXT, keep="first", maintain_order=True)
        .select(*_CONTEXT, pl.col("wording", "freq", "log_dice", "lf", "kind").name.prefix(f"{side}_"))
        for side, profile in zip(("first", "second"), profiles, strict=True)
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
    if snapshot.is_dictionary:
        table = table.with_columns(difference=pl.lit(None, pl.Float64), prefers=prefers)
        return table.sort("relation", "heading", maintain_order=True)
    table = table.with_columns(
        pl.col("first_freq", "second_freq").fill_null(0), difference=difference, prefers=prefers
    )
    return table.sort("relation", "heading", -pl.col("difference"), "other", "marker")


def similar(snapshot: Snapshot, word: str, *, pos: str | None = None, limit: int = 20) -> pl.DataFrame:
    """Words that share collocates with this one.

    `similarity` is the logDice that both words have with their shared collocates, over all that they have.
    A dictionary has no scores, so there a collocate counts for more the fewer words have it.
    """
    own = _profile(snapshot, word, pos)
    words = (f"{role}{column}" for role in ("base", "collocate") for column in ("", "_pos", "_sense"))
    everyone = entries.sides(snapshot.collocations().select("relation", "marker", "log_dice", *words))
    everyone = everyone.filter(pl.col("pos") == pl.lit(_usual_pos(own))).select(
        "headword", "pos", *_CONTEXT, weight=pl.col("log_dice").fill_null(0).clip(1)
    )
    if snapshot.is_dictionary:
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
