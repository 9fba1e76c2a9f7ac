"""Dividing each word of a lexicon into a few sense groups, and placing its collocations in them.

The dictionary's groups come first. A sense that none of them covers joins the likest of the word's earlier readings,
or begins a group. So neither which senses go together nor a group's id depends on the corpus. Which are kept does.
"""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
import polars as pl

from lexgraph import schema
from lexgraph.classify.senses import clues, readings
from lexgraph.classify.senses.choice import Weighed
from lexgraph.lexicon import groups, keys
from lexgraph.wordnet import Wordnet

ALIKE, SAME_FILE = 0.25, 0.13
"""Two senses belong together above this cosine, to which being in one lexicographer file adds so much.

There, two senses of a word are as likely as not to be in one group of the English dictionary.
"""

CONTRADICTED, PREFERRED = 0.3, 0.1
"""A pair leaves the group that lists it only for a reading whose cosine with its sentences is higher by so much.

The second is for a group that lists the two words as well.
"""

SURE = 0.65
"""Beside a word's main group, one is kept only if some pair has this chance of being in it."""

ENTRY = ["lemma", "pos"]


class Grouped(NamedTuple):
    sides: pl.DataFrame
    """For each `role` and `pair`, the `id` and `senses` of its group, and its `group_id` in the dictionary."""
    groups: pl.DataFrame
    """In `schema.GROUPS`. Only the dictionary's have a name yet."""


def divide(pairs: pl.DataFrame, weighed: Mapping[str, Weighed], wordnet: Wordnet) -> Grouped:
    """`pairs` have `schema.KEY`, and the `listed_group` of their `listed_role`.

    A name has no group, and a word without senses has one for all its pairs.
    """
    chances, members = [], []
    for role, side in weighed.items():
        clusters = _clusters(side, wordnet)
        words = (
            pairs.with_row_index("pair")
            .with_columns(row=pl.Series(side.word.which, dtype=pl.UInt32))
            .filter(groups.has_group(role))
            .select(
                "pair", "row", lemma=pl.col(role).str.to_lowercase(), pos=f"{role}_pos", role=pl.lit(role)
            )
        )
        options = _open_readings(
            side, pairs.select(pl.when(listed_role=role).then("listed_group")).to_series()
        )
        options = options.with_columns(clusters["anchor"].gather(options["reading"]))
        options = options.group_by("pair", "anchor", maintain_order=True).agg(pl.sum("chance"))
        chances.append(words.join(options, on="pair", how="left", maintain_order="left_right"))
        entries = words.select("row", *ENTRY).unique(maintain_order=True)
        members.append(entries.join(clusters, on="row", maintain_order="left_right"))
    placed = _placed(pl.concat(chances))
    table = _described(placed, pl.concat(members))
    sides = placed.join(table, on=[*ENTRY, "anchor"], nulls_equal=True)
    return Grouped(
        sides.select("role", "pair", "id", "senses", "group_id"), schema.conform(table, schema.GROUPS)
    )


def _open_readings(side: Weighed, listed_groups: pl.Series) -> pl.DataFrame:
    """The options that the dictionary leaves. It may have the pair itself, or only its two words in another shape."""
    options = side.options.with_columns(
        listed_groups.gather(side.options["pair"]),
        side.word.readings["group_id"].gather(side.options["reading"]),
    )
    has_words, fit = pl.col("listed in the group") > 0, pl.col("sentences")
    has_pair = pl.col("group_id").eq_missing(pl.col("listed_group")) & pl.col("group_id").is_not_null()
    listed = pl.when(has_pair.any().over("pair")).then(has_pair).otherwise(has_words)
    margin = pl.when(has_words).then(PREFERRED).otherwise(CONTRADICTED)
    return options.filter(
        listed | (fit > pl.when(listed).then(fit).max().over("pair") + margin).fill_null(True)
    )


def misleading(examples: pl.DataFrame, pairs: pl.DataFrame, base: Weighed) -> pl.Series:
    """Whether each `text` of a `pair` fits a sense outside its base's `senses` clearly better than one of them."""
    meanings = clues.of_sentences(examples["text"], pairs[examples["pair"]])
    cells = (
        examples.select("pair", "senses")
        .with_row_index()
        .join(base.options.select("pair", "reading"), on="pair")
    )
    fit = clues.cosines(meanings, cells["index"].to_numpy(), base.meanings.whole, cells["reading"].to_numpy())
    cells = cells.with_columns(
        fit=fit, own=pl.col("senses").list.contains(base.word.readings["sense"].gather(cells["reading"]))
    )
    lead = cells.group_by("index").agg(lead=pl.max("fit") - pl.col("fit").filter("own").max())
    return pl.int_range(examples.height, eager=True).is_in(
        lead.filter(pl.col("lead") > PREFERRED)["index"].implode()
    )


def _clusters(side: Weighed, wordnet: Wordnet) -> pl.DataFrame:
    """For each reading, its `place` in its word, and the `anchor` that ends the id of its group."""
    table = (
        side.word.readings.with_row_index("reading")
        .with_columns(wordnet.tables.synsets["lexfile"].gather(side.word.readings["synset"]))
        .sort("row", "group_rank", ~pl.col("main"), "order", "rank", nulls_last=True)
        .with_columns(place=pl.int_range(pl.len()).over("row"))
        .sort("reading")
    )
    brief, vectors = table.select("row", "reading", "place", "lexfile"), side.meanings.whole
    links = brief.filter(table["group_id"].is_null()).join(brief, on="row", maintain_order="left_right")
    links = links.filter(pl.col("place_right") < pl.col("place"))
    cosine = clues.cosines(vectors, links["reading"].to_numpy(), vectors, links["reading_right"].to_numpy())
    same_file = (pl.col("lexfile") == pl.col("lexfile_right")).fill_null(False)
    links = (
        links.with_columns(likeness=same_file * SAME_FILE + pl.Series(cosine))
        .filter(pl.col("likeness") > ALIKE)
        .sort("likeness", descending=True, maintain_order=True)
        .unique("reading", keep="first")
    )
    leader = np.arange(table.height)
    leader[links["reading"]] = links["reading_right"]
    while (leader != leader[leader]).any():
        leader = leader[leader]
    anchor = (
        pl.col("group_id").str.extract(r"\.(.*)").fill_null(keys.escaped(pl.col("sense").str.to_lowercase()))
    )
    names = readings.listed_groups(wordnet.language).select("group_id", "name")
    leaders = table.select("group_id", anchor=anchor).join(
        names, on="group_id", how="left", maintain_order="left"
    )
    return table.select("row", "sense", "place").hstack(leaders[leader])


def _placed(chances: pl.DataFrame) -> pl.DataFrame:
    """Each pair's likeliest group among those that are kept."""
    side, group = ["role", "pair"], [*ENTRY, "anchor"]
    return (
        chances.with_columns((pl.col("chance") / pl.sum("chance").over(side)).fill_null(1))
        .with_columns(mass=pl.sum("chance").over(group), surest=pl.max("chance").over(group))
        .with_columns(kept=(pl.col("surest") >= SURE) | (pl.col("mass") == pl.max("mass").over(ENTRY)))
        .sort("kept", "chance", descending=True, maintain_order=True)
        .unique(side, keep="first")
        .select(*side, *group)
    )


def _described(placed: pl.DataFrame, members: pl.DataFrame) -> pl.DataFrame:
    """The groups that hold a pair, each entry's largest first."""
    group, senses = [*ENTRY, "anchor"], pl.col("sense").drop_nulls().unique(maintain_order=True)
    known = (
        members.sort("place", maintain_order=True)
        .group_by(group)
        .agg(pl.first("name", "group_id", "place"), senses=senses)
    )
    return (
        placed.group_by(group)
        .len()
        .join(known, on=group, how="left")
        .sort(*ENTRY, -pl.col("len").cast(int), "place", "anchor")
        .with_columns(
            pl.col("senses").fill_null([]),
            id=pl.concat_str(keys.entry_id(), "anchor", separator=".", ignore_nulls=True),
            rank=pl.int_range(1, pl.len() + 1).over(ENTRY),
        )
    )
