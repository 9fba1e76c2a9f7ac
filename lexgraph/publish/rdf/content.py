"""The tables behind a lexicon's RDF. No two rows give the same triple, so rows can be swapped in a store."""

from collections.abc import Collection
from typing import NamedTuple

import polars as pl

from lexgraph.lexicon import entries, keys, spreads
from lexgraph.lexicon.decisions import in_force
from lexgraph.lexicon.functions import HAS_FUNCTION, IS_OWN
from lexgraph.lexicon.groups import COLUMNS
from lexgraph.lexicon.snapshot import Snapshot
from lexgraph.schema import ROLES

UNRESOLVED = "sense"
"""What stands for a sense's id where the word is not disambiguated."""


class Content(NamedTuple):
    collocations: pl.DataFrame
    examples: pl.DataFrame
    sources: pl.DataFrame
    entries: pl.DataFrame
    senses: pl.DataFrame
    concepts: pl.DataFrame
    frames: pl.DataFrame
    fillers: pl.DataFrame
    markers: pl.DataFrame
    own_labels: pl.DataFrame
    articles: pl.DataFrame
    groups: pl.DataFrame
    group_senses: pl.DataFrame
    placements: pl.DataFrame
    subcorpora: pl.DataFrame
    spreads: pl.DataFrame
    marks: pl.DataFrame
    fields: pl.DataFrame

    def without(self, other: "Content") -> "Content":
        """The rows that the other lacks."""
        return Content._make(
            mine.join(theirs, on=mine.columns, how="anti", nulls_equal=True)
            for mine, theirs in zip(self, other, strict=True)
        )


def gather(snapshot: Snapshot, *, only: Collection[str] | None = None) -> Content:
    """With `only`, just those collocations and their examples, but still all that collocations share."""
    pairs = snapshot.collocations().with_columns(
        keys.entry_id(role, f"{role}_pos").alias(f"{role}_entry") for role in (*ROLES, "third")
    )
    words = pl.concat(
        pairs.select(
            entry=f"{role}_entry",
            headword=role,
            word=pl.col(role).str.to_lowercase(),
            pos=f"{role}_pos",
            sense=f"{role}_sense",
            labelled=HAS_FUNCTION,
            freq="freq",
        )
        for role in ROLES
    )
    thirds = pairs.drop_nulls("third").select(
        "freq", headword="third", word=pl.col("third").str.to_lowercase(), pos="third_pos"
    )
    headwords = entries.words(snapshot, pl.concat([words, thirds], how="diagonal"))
    headwords = headwords.select("lemma", "pos", "freq", entry=keys.entry_id()).sort("entry")
    used = words.filter(pl.col("labelled") | pl.col("sense").is_not_null()).select("entry", "sense").unique()
    concepts = concepts_above(snapshot, used["sense"].drop_nulls().unique())
    senses = used.join(concepts.select("sense", "ili"), on="sense", how="left").sort("entry", "sense")
    examples = snapshot.examples(only).join(pairs.select("id"), on="id", how="semi", maintain_order="left")
    own = pairs.select("lf").filter(IS_OWN).unique().sort("lf")
    groups = (
        snapshot.groups(pairs).drop_nulls("name").select("name", "rank", group="id", entry=keys.entry_id())
    )
    placements = _placements(snapshot, pairs).filter(pl.col("group").is_in(groups["group"].implode()))
    described = placements.select("group", "entry", "sense").drop_nulls().unique(maintain_order=True)
    if only is not None:
        pairs = pairs.filter(pl.col("id").is_in(pl.Series(list(only), dtype=pl.String).implode()))
    verbs = headwords.filter(pos="VERB").select("entry", verb="lemma")
    frames, fillers = (table.join(verbs, on="verb", maintain_order="left") for table in snapshot.frames())
    markers = frames.select(marker=marker_of(pl.col("frame"))).drop_nulls().unique().sort("marker")
    # An entry that a collocation has is not made again for a frame.
    markers = markers.filter(~pl.col("marker").is_in(headwords.filter(pos="ADP")["lemma"].implode()))
    placements = placements.filter(pl.col("id").is_in(pairs["id"].implode())).drop("sense")
    name, value = (keys.escaped(pl.col(each).str.to_lowercase()) for each in ("name", "value"))
    parts = spreads.parts(snapshot).with_columns(subcorpus=pl.format("{}.{}", name, value))
    counted = [*pairs["id"], *headwords["entry"]] if parts.height else []
    return Content(
        pairs,
        examples,
        _sources(snapshot),
        headwords,
        senses,
        concepts,
        frames,
        fillers,
        markers,
        own,
        groups.select("entry").unique(maintain_order=True),
        groups,
        described,
        placements,
        parts.drop("part"),
        _in_parts(spreads.frequencies(snapshot, counted), parts),
        _in_parts(spreads.marks(snapshot, counted).select("id", "mark", "part"), parts),
        snapshot.fields(only).join(pairs.select("id"), on="id", how="semi", maintain_order="left"),
    )


def _in_parts(table: pl.DataFrame, parts: pl.DataFrame) -> pl.DataFrame:
    return table.join(parts.select("part", "subcorpus"), on="part", how="left", maintain_order="left").drop(
        "part"
    )


def _placements(snapshot: Snapshot, pairs: pl.DataFrame) -> pl.DataFrame:
    """Each pair's `group` and `sense` in the `role` of each word. A dictionary may list it in several groups."""
    sides = pl.concat(
        pairs.select("id", role=pl.lit(role), entry=f"{role}_entry", sense=f"{role}_sense", group=column)
        for role, column in COLUMNS.items()
    )
    if not snapshot.is_dictionary:
        return sides
    listed = snapshot.built("listings").select("id", "group", entry=keys.entry_id("word"))
    sides = sides.join(listed.unique(maintain_order=True), on=["id", "entry"], maintain_order="left_right")
    first = pl.col("group") == pl.col("group_right")
    return sides.select("id", "role", "entry", pl.when(first).then("sense"), group="group_right")


def marker_of(frame: pl.Expr) -> pl.Expr:
    """The preposition in a frame or slot such as `p:mit.Dat`."""
    return frame.str.extract(r"(?:^| )p:(\S+?)(?:\.[A-Z][a-z]+)?(?: |$)").str.replace_all("_", " ")


def _sources(snapshot: Snapshot) -> pl.DataFrame:
    """The corpus's files, and those of chosen examples, which a later corpus may lack."""
    chosen = [each.changes.get("choose_example") or {} for each in in_force(snapshot.decisions())]
    named = (
        pl.Series("source", [example.get("source") for example in chosen], pl.String).drop_nulls().unique()
    )
    return (
        snapshot.built("sources")
        .join(named.to_frame(), on="source", how="full", coalesce=True)
        .sort("source")
    )


def concepts_above(snapshot: Snapshot, senses: pl.Series) -> pl.DataFrame:
    """The concepts of some senses and all above them. One that the lexicon cannot describe keeps its id."""
    known = snapshot.concepts(senses.to_list())
    unknown = senses.to_frame().join(known, on="sense", how="anti")
    unknown = unknown.with_columns(ili=pl.col("sense").str.extract("^(i[0-9]+)$"))
    return pl.concat([known, unknown], how="diagonal").sort("sense")
