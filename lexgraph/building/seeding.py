"""The built-in dictionary as part of a user's lexicon.

It is far too large for the log of decisions, which has users' own lists, so each build takes it in.
"""

from collections.abc import Mapping

import polars as pl

from lexgraph import schema
from lexgraph.lexicon import builtin
from lexgraph.lexicon.snapshot import Snapshot

NAME = "the built-in dictionary"


def dictionary_tables(lang: str) -> dict[str, pl.DataFrame]:
    """A pair that several of its groups list is in the first."""
    snapshot = Snapshot(builtin.stored(lang))
    tables = {name: snapshot.built(name) for name in ("collocations", "groups", "words", "concepts")}
    pairs = schema.conform(tables["collocations"], schema.COLLOCATIONS).sort("id")
    reason = pl.when(pl.col("lf").is_not_null()).then(pl.lit(schema.IN_DICTIONARY))
    return tables | {"collocations": pairs.with_columns(listed_in=pl.lit(NAME), reason=reason)}


def with_dictionary(
    tables: Mapping[str, pl.DataFrame], dictionary: Mapping[str, pl.DataFrame]
) -> dict[str, pl.DataFrame]:
    """A build's tables, with the dictionary's pairs that the corpus lacks and with their groups and concepts."""
    counted, listed = tables["collocations"], dictionary["collocations"]
    counted = counted.with_columns(
        listed_in=pl.when(pl.col("id").is_in(listed["id"].implode())).then(pl.lit(NAME))
    )
    lacking = listed.join(counted, on="id", how="anti").with_columns(pl.col("freq", "documents").fill_null(0))
    groups = pl.concat([schema.conform(each["groups"], schema.GROUPS) for each in (tables, dictionary)])
    rank = pl.int_range(1, pl.len() + 1).over("lemma", "pos")
    concepts = pl.concat([schema.conform(each["concepts"], schema.CONCEPTS) for each in (tables, dictionary)])
    return {
        "collocations": pl.concat([counted, lacking]).sort("id"),
        "groups": groups.unique("id", keep="first", maintain_order=True).with_columns(rank=rank),
        "concepts": concepts.unique("sense", keep="first").sort("sense"),
    }
