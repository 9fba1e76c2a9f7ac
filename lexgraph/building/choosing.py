"""Which of a corpus's pairs a lexicon holds: the strong ones, its dictionary's, and those that editors have kept."""

from collections.abc import Mapping

import polars as pl

from lexgraph import schema
from lexgraph.extract.counting.listing import listable
from lexgraph.extract.counting.merging import Merger
from lexgraph.extract.settings import Thresholds
from lexgraph.lexicon import keys, recounting
from lexgraph.lexicon.reserve import Pairs
from lexgraph.lexicon.snapshot import among
from lexgraph.lexicon.verdicts import Verdict, kept


def strong(merger: Merger, thresholds: Thresholds, examples: int, decided: Mapping[str, Verdict]) -> Pairs:
    wanted = listable(merger.grammar)
    if thresholds.min_log_likelihood is not None:
        wanted &= pl.col("log_likelihood") >= thresholds.min_log_likelihood
    pairs = recounting.with_ids(*merger.collocations(thresholds.min_freq, wanted, examples))
    # A fragment gives way to its phrase, unless an editor has worked on it.
    listed = pairs.collocations.filter(~pl.col("fragment") | among("id", decided))
    return Pairs(listed, pairs.examples.filter(pl.col("id").is_in(listed["id"].implode())))


def with_rare(listed: Pairs, wanted: pl.DataFrame, merger: Merger, examples: int) -> Pairs:
    """With the `wanted` pairs that the corpus has, although they do not pass the thresholds."""
    wanted = wanted.join(listed.collocations, on="id", how="anti").select("id", *schema.KEY, *schema.THIRD)
    both = joined(listed, recounting.count(merger, wanted, examples))
    return Pairs(*(table.sort("id", maintain_order=True) for table in both))


def kept_but_unlisted(listed: Pairs, decided: Mapping[str, Verdict], merger: Merger, examples: int) -> Pairs:
    wanted = keys.table({id: decided[id].latest.key for id in kept(decided)})
    wanted = wanted.filter(~pl.col("id").is_in(listed.collocations["id"].implode()))
    if wanted.is_empty():
        return Pairs(schema.empty(schema.COLLOCATIONS), schema.empty(schema.EXAMPLES))
    return recounting.count(merger, wanted, examples)


def joined(pairs: Pairs, more: Pairs) -> Pairs:
    """In the columns of the first."""
    tables = zip(pairs, more, strict=True)
    return Pairs(*(pl.concat([own, schema.conform(other, own.schema)]) for own, other in tables))
