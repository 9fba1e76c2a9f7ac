"""What a word can mean: its senses in the wordnet, and its sense groups in the dictionary."""

from typing import NamedTuple

import polars as pl

from lexgraph.classify import families, vectors, words
from lexgraph.classify.neural import Floats
from lexgraph.classify.prepared import prepared
from lexgraph.classify.senses import partners
from lexgraph.wordnet import Wordnet
from lexgraph.wordnet.hierarchy import Ints

MOST_SENSES = 7
"""Rarer senses are weighed only if the dictionary or a list of partners has them."""


class Word(NamedTuple):
    """The bases or the collocates of some pairs."""

    words: pl.DataFrame
    """The distinct ones, each with its `text`, its `pos` and its `word` as the dictionary would spell it."""
    readings: pl.DataFrame
    """For a `row` of `words`, a `synset` of the wordnet, a `group_id` of the dictionary, or both."""
    vectors: Floats
    which: Ints
    """Each pair's row of `words`."""


def of(pairs: pl.DataFrame, role: str, wordnet: Wordnet) -> Word:
    table, which = words.distinct(families.words_of(pairs, role).select("text", "pos"))
    table = words.shapes(table, wordnet.language).with_columns(lemma="head")
    found = words.find(table, wordnet).filter(~words.IS_PARTIAL)
    found = found.select(
        "row", "synset", "sense", "pos", "count", "weight", word=words.spelling(pl.col("lemma"))
    )
    commonest = found.sort("weight", descending=True, maintain_order=True).unique("row", keep="first")
    table = table.with_row_index("row").join(commonest, on="row", how="left", maintain_order="left")
    groups = listed_groups(wordnet.language)
    is_headword = pl.concat_str("folded", "pos").is_in((groups["word"] + groups["pos"]).implode())
    table = table.with_columns(
        word=pl.when(~is_headword).then("word").fill_null(pl.col("folded")),
        pos=pl.when(pl.col("pos").is_in(words.TAGS)).then("pos").otherwise("pos_right"),
    )
    readings = _joined(found, table.select("row", "word", "pos"), groups, wordnet)
    return Word(table.select("text", "pos", "word"), readings, vectors.of_words(table), which)


@prepared
def listed_groups(lang: str) -> pl.DataFrame:
    """The dictionary's groups in its order, each with its `share` of its entry's collocations."""
    return (
        partners.listings(lang)
        .group_by("word", "pos", "group_id", maintain_order=True)
        .agg(pl.first("senses"), name=pl.first("group"), size=pl.len())
        .with_columns(
            share=pl.col("size") / pl.sum("size").over("word", "pos"),
            group_rank=pl.int_range(pl.len()).over("word", "pos"),
        )
    )


def _joined(found: pl.DataFrame, asked: pl.DataFrame, groups: pl.DataFrame, wordnet: Wordnet) -> pl.DataFrame:
    """A sense that two groups cover makes two readings. One that only the dictionary gives the word counts too."""
    grouped = (
        asked.join(groups, on=["word", "pos"], maintain_order="left_right")
        .explode("senses")
        .rename({"senses": "sense"})
    )
    grouped = (
        grouped.with_columns(
            synset=pl.Series(wordnet.rows(grouped["sense"]), dtype=pl.Int32).replace(-1, None)
        )
        .with_columns(
            sense=pl.when(pl.col("synset").is_not_null()).then("sense"),
            main=pl.col("group_id").is_first_distinct().over("row"),
        )
        .filter(
            pl.col("synset").is_not_null()
            | pl.col("main") & (pl.count("synset").over("row", "group_id") == 0)
        )
        .select("row", "word", "pos", "sense", "synset", "group_id", "group_rank", "share", "main")
    )
    senses = found.group_by("row", "synset", maintain_order=True).agg(
        pl.first("sense", "word", "pos"), pl.sum("weight", "count")
    )
    both = senses.with_columns(pl.col("synset").cast(pl.Int32)).join(
        grouped, on=["row", "synset"], how="full", coalesce=True, maintain_order="left_right"
    )
    both = both.with_columns(pl.coalesce(name, f"{name}_right") for name in ("sense", "word", "pos"))
    orders = partners.written(wordnet.language).select(
        "word", "pos", "sense", "order", own_partners=pl.col("partners").list.len()
    )
    return (
        both.drop("sense_right", "word_right", "pos_right")
        .join(orders, on=["word", "pos", "sense"], how="left", maintain_order="left")
        .with_columns(
            rank=pl.col("weight").rank("ordinal", descending=True).over("row"),
            senses=pl.count("weight").over("row"),
            counted=pl.sum("count").over("row") > 0,
        )
        .filter(
            (pl.col("rank") <= MOST_SENSES) | pl.any_horizontal(pl.col("order", "group_id").is_not_null())
        )
        .sort("row", "rank", nulls_last=True, maintain_order=True)
    )
