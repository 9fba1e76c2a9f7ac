"""Merging the shards' instances into counted pairs, each with its usual wording and its best examples."""

from functools import partial
from typing import NamedTuple

import numpy as np
import polars as pl

from lexgraph import schema
from lexgraph.extract import examples, measures, vocabulary
from lexgraph.extract.sentences import Part, height
from lexgraph.extract.shuffle import Shuffle
from lexgraph.extract.trees import rewritten
from lexgraph.languages import Rules

GOVERNED_SHARE = 0.4
"""A preposition is governed if it follows so many of the pair's instances, and at least two."""

_BASE = ["relation", "base", "base_pos"]
_COLLOCATE = ["relation", "marker", "collocate", "collocate_pos"]


class Merged(NamedTuple):
    pairs: pl.DataFrame
    quotations: pl.DataFrame | None
    """Each pair's best instances: `pair`, `rank`, `shard`, `row` and `sentence`."""
    bases: pl.DataFrame
    collocates: pl.DataFrame


def merge(
    parts: list[Part],
    words: pl.DataFrame,
    rules: Rules,
    shuffle: Shuffle,
    *,
    min_freq: int,
    quotations: int | None,
) -> tuple[pl.DataFrame, pl.DataFrame | None]:
    """Scored pairs. With a number of `quotations`, also their usage and which instances to quote."""
    common = None if quotations is None else vocabulary.common(words)
    rows = sum(height(part.folder, "instances") for part in parts) // (2 if common is None else 1)
    spellings = words.filter(pl.col("key") != pl.col("lemma"))
    reduce = partial(_reduce, words=spellings, min_freq=min_freq, quotations=quotations)
    pairs, quoted = [], []
    bases: list[pl.DataFrame] = []
    collocates: list[pl.DataFrame] = []
    for merged in shuffle.merge("Counting pairs", _load, [(p, common) for p in parts], rows, "pair", reduce):
        pairs.append(merged.pairs)
        quoted += [] if merged.quotations is None else [merged.quotations]
        bases = [_sum(pl.concat([*bases, merged.bases]), _BASE)]
        collocates = [_sum(pl.concat([*collocates, merged.collocates]), _COLLOCATE)]
    table = (
        pl.concat(pairs)
        .join(bases[0].rename({"freq": "base_freq"}), on=_BASE)
        .join(collocates[0].rename({"freq": "collocate_freq"}), on=_COLLOCATE)
        .join(_sum(bases[0], ["relation"]).rename({"freq": "relation_freq"}), on="relation")
    )
    if quotations is not None:
        table = table.with_columns(rewritten(pl.col("wording"), rules.spelling))
    return measures.score(table), pl.concat(quoted) if quoted else None


def _sum(table: pl.DataFrame, by: list[str]) -> pl.DataFrame:
    return table.group_by(by).agg(pl.col("freq").sum())


def _load(part: Part, common: pl.Series | None) -> pl.DataFrame:
    table = part.read("instances")
    sentences = part.read("sentences", ["document", "hash"])
    sentence = table["sentence"]
    table = table.with_columns(sentences["document"].gather(sentence))
    if common is not None:
        rare = vocabulary.rare_words(part, common)[sentence.to_numpy()]
        penalty = (table["penalty"].to_numpy() + examples.RARE_WORD_PENALTY * rare).clip(max=0xFFFF)
        # Equally good examples are told apart by the sentence's content, so sharding cannot matter.
        merit = penalty.astype(np.uint64) << np.uint64(48) | sentences["hash"].gather(
            sentence
        ).to_numpy() >> np.uint64(16)
        table = table.with_columns(penalty=merit, shard=pl.lit(part.number, pl.UInt32)).with_row_index("row")
    return part.keeping(table)


def _reduce(instances: pl.DataFrame, words: pl.DataFrame, min_freq: int, quotations: int | None) -> Merged:
    counts = instances.group_by("pair").agg(pl.col(*schema.KEY).first(), freq=pl.len().cast(pl.Int64))
    counts = _spelled(counts, words)
    pairs = counts.filter(pl.col("freq") >= min_freq)
    instances = instances.drop(*schema.KEY).join(pairs, on="pair", how="semi") if min_freq > 1 else instances
    documents = instances.select("pair", "document").unique().group_by("pair").len("documents")
    pairs = pairs.join(documents, on="pair")
    quoted = None
    if quotations is not None:
        pairs = _with_usage(pairs, instances)
        quoted = _best(instances, quotations)
    return Merged(pairs, quoted, _sum(counts, _BASE), _sum(counts, _COLLOCATE))


def _spelled(counts: pl.DataFrame, words: pl.DataFrame) -> pl.DataFrame:
    """Give the words their capitals, which can change which of two equals sorts first."""
    counts = vocabulary.respelled(counts, words, base=pl.col("base_pos"), collocate=pl.col("collocate_pos"))
    counts = counts.with_columns(swapped=schema.EQUALS & (pl.col("base") > pl.col("collocate")))
    return counts.with_columns(swapped("base", "collocate"))


def swapped(left: str, right: str) -> list[pl.Expr]:
    return [pl.when("swapped").then(b).otherwise(a).alias(a) for a, b in ((left, right), (right, left))]


def _commonest(instances: pl.DataFrame, column: str, votes: pl.Expr) -> pl.DataFrame:
    """Each pair's value with the most `votes`; of several, the first in their own order."""
    tally = instances.filter(pl.col(column).is_not_null()).group_by("pair", column).agg(votes=votes)
    leaders = tally.filter(pl.col("votes") == pl.col("votes").max().over("pair"))
    return leaders.group_by("pair").agg(pl.col(column).min(), pl.col("votes").first())


def _with_usage(pairs: pl.DataFrame, instances: pl.DataFrame) -> pl.DataFrame:
    for column in ("case", "article", "number", "base_first"):
        usual = _commonest(instances.select("pair", column), column, pl.len())
        pairs = pairs.join(usual.drop("votes"), on="pair", how="left")
    wording = _commonest(
        instances.select("pair", "wording", "weight"), "wording", pl.col("weight").cast(pl.Int64).sum()
    )
    preposition = _commonest(instances.select("pair", "preposition"), "preposition", pl.len())
    pairs = pairs.join(wording.drop("votes"), on="pair", how="left").join(preposition, on="pair", how="left")
    governed = (pl.col("votes") >= 2) & (pl.col("votes") >= GOVERNED_SHARE * pl.col("freq"))
    return pairs.with_columns(
        preposition=pl.when(governed).then("preposition"),
        order=pl.when(pl.col("base_first") != pl.col("swapped"))
        .then(pl.lit("base_first"))
        .otherwise(pl.lit("collocate_first")),
    ).drop("votes", "base_first")


def _best(instances: pl.DataFrame, number: int) -> pl.DataFrame:
    ranked = instances.select("pair", "penalty", "shard", "row", "sentence").sort(
        "pair", "penalty", "shard", "row"
    )
    # A sentence that has a pair twice is quoted once.
    ranked = ranked.filter(pl.struct("pair", "shard", "sentence").is_first_distinct())
    pair = ranked["pair"].to_numpy()
    place = np.arange(len(pair))
    rank = (
        place
        - np.maximum.accumulate(np.where(np.append(True, pair[1:] != pair[:-1])[: len(pair)], place, 0))
        + 1
    )
    return ranked.drop("penalty").with_columns(rank=rank.astype(np.int32)).filter(pl.col("rank") <= number)


def instances(part: Part, wanted: pl.DataFrame) -> pl.DataFrame:
    """A shard's instances of the pairs in a table with `id` and `schema.KEY`, quoted."""
    keys = wanted.select("id", *schema.KEY).with_columns(pl.col("base", "collocate").str.to_lowercase())
    keys = keys.with_columns(swapped=schema.EQUALS & (pl.col("base") > pl.col("collocate")))
    found = part.read("instances", ["sentence", *schema.KEY]).with_row_index("row")
    found = found.with_columns(pl.col(*schema.KEY).cast(pl.String))
    found = part.keeping(found.join(keys.with_columns(swapped("base", "collocate")), on=list(schema.KEY)))
    return quote(part, found).sort("sentence", "base_start", "row")


def quote(part: Part, instances: pl.DataFrame) -> pl.DataFrame:
    """Add the text, its source and both words' places to some of a shard's instances."""
    found = instances.with_columns(
        *part.read("texts")[instances["sentence"]], *part.read("spans")[instances["row"]]
    )
    return found.with_columns(
        *swapped("base_start", "collocate_start"), *swapped("base_end", "collocate_end")
    )
