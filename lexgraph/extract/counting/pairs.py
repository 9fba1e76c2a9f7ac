"""Merging the shards' instances into counted and scored pairs."""

from functools import partial
from typing import NamedTuple

import polars as pl

from lexgraph.extract import measures
from lexgraph.extract.counting import phrases, usual, vocabulary
from lexgraph.extract.counting.sentences import Part
from lexgraph.extract.counting.shuffle import Shuffle
from lexgraph.linguistics.relations import UNORDERED

_BASE = ["relation", "base"]
_COLLOCATE = ["relation", "marker", "collocate"]


class Merged(NamedTuple):
    pairs: pl.DataFrame
    quotations: pl.DataFrame | None
    bases: pl.DataFrame
    """This and `collocates` count all pairs, also those under the least frequency."""
    collocates: pl.DataFrame


def merge(
    parts: list[Part],
    words: pl.DataFrame,
    shuffle: Shuffle,
    *,
    min_freq: int,
    quotations: int | None,
    only: pl.Series | None = None,
) -> tuple[pl.DataFrame, pl.DataFrame | None]:
    """Scored pairs, still as hashes. With a number of `quotations`, also their usage and what to quote.

    With `only`, some pairs' hashes, the others count in the marginals alone.
    """
    common = None if quotations is None else vocabulary.common(words)
    row_bytes = 200 if common is None else 480
    size = sum(part.heights["instances"] for part in parts) * row_bytes
    reduce = partial(
        _reduce,
        words=words.select("word", "pos", "freq"),
        min_freq=min_freq,
        quotations=quotations,
        only=only,
    )
    pairs, quoted = [], []
    bases: list[pl.DataFrame] = []
    collocates: list[pl.DataFrame] = []
    for merged in shuffle.merge("Counting pairs", _load, [(p, common) for p in parts], size, "pair", reduce):
        pairs.append(merged.pairs)
        quoted += [] if merged.quotations is None else [merged.quotations]
        bases = [_sum(pl.concat([*bases, merged.bases]), _BASE) if bases else merged.bases]
        collocates = [
            _sum(pl.concat([*collocates, merged.collocates]), _COLLOCATE) if collocates else merged.collocates
        ]
    table = (
        pl.concat(pairs)
        .join(bases[0].select(*_BASE, base_freq="freq"), on=_BASE)
        .join(collocates[0].rename({"freq": "collocate_freq"}), on=_COLLOCATE)
        .join(
            _sum(bases[0], ["relation"]).select("relation", relation_freq="freq", relation_pairs="pairs"),
            on="relation",
        )
    )
    if quotations is not None:
        table = usual.with_lost_articles(table, _sum(bases[0], ["base"]))
        table = phrases.with_marginals(table, words)
    return measures.score(table), pl.concat(quoted) if quoted else None


def _sum(table: pl.DataFrame, by: list[str]) -> pl.DataFrame:
    return table.group_by(by).agg(pl.col("^(freq|pairs|counted|uncounted)$").sum())


def _load(part: Part, common: pl.Series | None) -> pl.DataFrame:
    table = part.read("instances")
    sentences = part.read("sentences", ["document", "hash"])[table["sentence"]]
    table = table.with_columns(in_document=sentences["document"] ^ table["pair"])
    if common is not None:
        table = usual.ranked(table, part.number, sentences["hash"], vocabulary.rare_words(part, common))
    return part.counting(table)


def _reduce(
    instances: pl.DataFrame,
    words: pl.DataFrame,
    min_freq: int,
    quotations: int | None,
    only: pl.Series | None,
) -> Merged:
    counts = instances.group_by("pair").agg(pl.col("base", *_COLLOCATE).first(), freq=pl.len().cast(pl.Int64))
    counts = oriented(counts, words)
    bases = _sum(counts.with_columns(pairs=pl.lit(1, pl.Int64)), _BASE)
    if quotations is not None:
        uses = (
            instances.lazy()
            .filter(~phrases.IS_PREPOSITIONAL)
            .group_by(_BASE)
            .agg(**usual.count_uses())
            .collect()
        )
        bases = bases.join(uses, on=_BASE, how="left")
    pairs = counts.filter(pl.col("freq") >= min_freq, only is None or pl.col("pair").is_in(only.implode()))
    instances = instances.drop("base", *_COLLOCATE)
    if quotations is None:
        instances = instances.join(pairs.filter(pl.col("freq") >= 2), on="pair", how="semi")
    else:
        longer, copies = phrases.find(instances, counts, min_freq, only)
        pairs = phrases.with_usual_prepositions(pairs, words, keep_all=only is not None)
        instances = pl.concat([instances.join(pairs, on="pair", how="semi"), copies], rechunk=True)
        pairs = pl.concat([pairs, longer], how="diagonal")
    documents = instances.filter(pl.col("in_document").is_first_distinct()).group_by("pair").len("documents")
    pairs = pairs.join(documents, on="pair", how="left").with_columns(pl.col("documents").fill_null(1))
    quoted = None
    if quotations is not None:
        pairs, quoted = usual.describe(pairs, instances), usual.best(instances, quotations)
    return Merged(pairs, quoted, bases, _sum(counts, _COLLOCATE))


def oriented(pairs: pl.DataFrame, words: pl.DataFrame) -> pl.DataFrame:
    """Of two equals, make the first in code-point order the base, and mark where that `swapped` them."""
    unordered = pl.col("relation").is_in(UNORDERED)
    equals = pairs.filter(unordered)
    base, collocate = (vocabulary.places(equals[role], words) for role in ("base", "collocate"))
    equals = equals.with_columns(swapped=(base > collocate) & (words["pos"][base] == words["pos"][collocate]))
    equals = equals.with_columns(usual.swapped("base", "collocate"))
    return pl.concat([pairs.filter(~unordered).with_columns(swapped=False), equals])
