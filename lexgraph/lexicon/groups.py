"""Sense groups where no model has made them, and what a group is called that nobody has named."""

import re

import polars as pl

from lexgraph import schema
from lexgraph.lexicon import keys

COLUMNS = {"base": "sense_group", "collocate": "collocate_group"}
"""For each word of a pair, the column with its group's id. With `_name`, it is that of the group's name."""

NAME_WORDS = 7

_ARTICLES = "(?:any|one) of (?:the |several |various |numerous |many )?|an? |the |any "
_OPENERS = (
    "that|which|who|whose|where|when|with|for|in|by|from|on|at|as|of|or|and"
    "|especially|usually|used|consisting|having"
)
"""Words with which an English definition goes on to a further phrase."""


def is_sense(text: str) -> bool:
    """Whether it is written like a sense's id, and not like a name."""
    return bool(re.fullmatch(r"[iI]\d+|[^\s:]+:[^\s:]*:\S+", text))


def has_group(role: str) -> pl.Expr:
    """A name has none."""
    return (pl.col(f"{role}_pos") != "PROPN") & (pl.col("relation") != "proper_name")


def of_sense(role: str) -> pl.Expr:
    """The id of the group whose main sense is that of a pair's word. Without a sense, it is the entry's id."""
    return pl.when(has_group(role)).then(keys.group_id(pl.col(f"{role}_sense"), role, f"{role}_pos"))


def placed_by_sense(pairs: pl.LazyFrame) -> pl.LazyFrame:
    """The collocations, with a group for each sense of a word and one for its pairs that have none."""
    return pairs.with_columns(of_sense(role).alias(column) for role, column in COLUMNS.items())


def by_sense(pairs: pl.LazyFrame) -> pl.LazyFrame:
    """The groups of `placed_by_sense`, the largest first and that without a sense last."""
    sides = pl.concat(
        pairs.filter(has_group(role)).select(
            lemma=pl.col(role).str.to_lowercase(), pos=f"{role}_pos", sense=f"{role}_sense"
        )
        for role in COLUMNS
    )
    sense = pl.col("sense")
    return (
        sides.group_by("lemma", "pos", "sense")
        .len()
        .sort("lemma", "pos", sense.is_null(), -pl.col("len").cast(int), sense)
        .select(
            keys.group_id(sense).alias("id"),
            "lemma",
            "pos",
            name=pl.lit(None, pl.String),
            senses=pl.concat_list(sense).list.drop_nulls(),
            rank=pl.int_range(1, pl.len() + 1, dtype=pl.Int32).over("lemma", "pos"),
        )
    )


def filled(pairs: pl.DataFrame, known: pl.DataFrame) -> pl.DataFrame:
    """A pair that is in no group goes to that of its sense or, without one, to its word's rest or first group."""
    known = known.with_columns(entry=keys.entry_id()).sort(pl.col("id") != pl.col("entry"), "rank")
    first = known.unique("entry", keep="first")
    covering = (
        known.explode("senses").drop_nulls("senses").with_columns(of_sense=keys.group_id(pl.col("senses")))
    )
    covering = covering.sort(pl.col("id") != pl.col("of_sense"), maintain_order=True).unique(
        "of_sense", keep="first"
    )
    # A group that has no sense to go by has the entry's id.
    places = dict(first.select("entry", "id").rows() + covering.select("of_sense", "id").rows())
    return pairs.with_columns(
        pl.col(name).fill_null(of_sense(role).replace(places)) for role, name in COLUMNS.items()
    )


def named(groups: pl.DataFrame, concepts: pl.DataFrame, lang: str) -> pl.DataFrame:
    """The groups, of which those without a name are called after their main senses, given as `concepts`."""
    from lexgraph.wordnet.builtin import definition_language

    words = concepts.select(parent="sense", above=pl.col("lemmas").list.first())
    concepts = concepts.with_columns(parent=pl.col("hypernyms").list.first()).join(words, "parent", "left")
    borrowed = definition_language().is_not_null() & (lang != "en")
    table = groups.with_columns(sense=pl.col("senses").list.first())
    table = table.join(concepts, on="sense", how="left", maintain_order="left")
    return schema.conform(table.with_columns(pl.col("name").fill_null(plain_name(borrowed))), schema.GROUPS)


def plain_name(borrowed: pl.Expr) -> pl.Expr:
    """A sense of a `lemma` in a few words: from its `definition`, its `lemmas` or the word `above` it.

    A definition that is `borrowed` from another language comes last.
    """
    lowered = pl.col("lemmas").list.eval(pl.element().str.to_lowercase())
    synonyms = lowered.list.set_difference(pl.concat_list("lemma")).list.head(2).list.join(", ")
    defined = _shortened(pl.col("definition"))
    return pl.coalesce(pl.when(~borrowed).then(defined), synonyms.replace("", None), "above", defined)


def _shortened(definition: pl.Expr) -> pl.Expr:
    """Its first clause without brackets or article. A long one ends before the last phrase that does not fit."""
    clause = definition.str.replace_all(r"\s*\([^)]*\)", "").str.extract(rf"^\s*(?:{_ARTICLES})?([^;:]+)")
    fitting = rf"^((?:\S+ ){{1,{NAME_WORDS - 1}}}\S+?),? (?:{_OPENERS}) "
    cut = pl.coalesce(clause.str.extract(fitting), clause.str.extract(rf"^((?:\S+ ){{{NAME_WORDS}}})") + "…")
    cut = cut.str.replace(rf"(?:,? (?:{_OPENERS}))+ ?…?$", "")
    is_short = clause.str.count_matches(" ") < NAME_WORDS
    return pl.when(is_short).then(clause).otherwise(cut).str.strip_chars(" ,")
