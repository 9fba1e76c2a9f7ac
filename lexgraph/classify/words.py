"""Reading a word or a phrase: its dictionary form, its shape, and its senses in the built-in graph."""

from collections.abc import Mapping

import numpy as np
import polars as pl

from lexgraph import languages
from lexgraph import wordnet as wordnets
from lexgraph.languages import casing
from lexgraph.wordnet import Wordnet
from lexgraph.wordnet.hierarchy import Ints
from lexgraph.wordnet.tables import fold, tidy
from lexgraph.wordnet.walks import Matrix, matrix, scale_rows

TAGS = ("NOUN", "VERB", "ADJ", "ADV")
OPENINGS = ("word", "preposition", "phrase", "comparison", "filler", "words")

MODIFIER, ANY, EVEN = "MODIFIER", "ANY", "EVEN"
GUESSES: Mapping[str, tuple[float, float, float, float]] = {
    MODIFIER: (0.03, 0.01, 1, 1),
    ANY: (1, 0.3, 0.5, 0.1),
    EVEN: (0.2, 1, 1, 1),
}
"""What stands for an unknown part of speech, and how likely that makes each of `TAGS`."""

TRUST = {"exact": 1.0, "spelling": 1.0, "reflexive": 1.0, "inflection": 0.5, "part": 0.02, "related": 0.01}
IS_PARTIAL = pl.col("match").is_in(["part", "related"])
"""The senses are only those of the word's piece, head or stem."""

COUNT_POWER = 0.5
"""Collocates are seldom used in their commonest sense, so the wordnet's priors are flattened."""

SLIGHTEST = 0.1
"""A sense that weighs less than this beside the word's likeliest one is left out."""


def spelling(text: pl.Expr) -> pl.Expr:
    return fold(tidy(text))


def shapes(words: pl.DataFrame, lang: str) -> pl.DataFrame:
    """Add each `text`'s first content word (`head`), the kind of its `opening`, a phrase's `last` word, and its `key`.

    The key is the text without articles and slots, so that *as a sheet* and *as sheet* are one collocate.
    """
    rules, text = languages.load(lang).phrases, casing.respelled(spelling(pl.col("text")), lang)
    tokens = text.str.extract_all(r"[\w-]+(?:'s\b|')?")
    empty = [*rules.prepositions, *rules.comparisons, *rules.fillers, *rules.copulas]
    key = tokens.list.filter(~pl.element().is_in(rules.fillers)).list.join(" ").replace("", None)
    content = tokens.list.filter(~pl.element().is_in(empty))
    first = tokens.list.first()
    opening = (
        pl.when(tokens.list.len() <= 1)
        .then(pl.when(first.is_in(rules.prepositions)).then(pl.lit("preposition")).otherwise(pl.lit("word")))
        .when(first.is_in(rules.prepositions))
        .then(pl.lit("phrase"))
        .when(first.is_in(rules.comparisons))
        .then(pl.lit("comparison"))
        .when(first.is_in([*rules.fillers, *rules.copulas]))
        .then(pl.lit("filler"))
        .otherwise(pl.lit("words"))
    )
    return words.with_columns(
        folded=text,
        key=key.fill_null(text),
        head=pl.coalesce(content.list.first(), first, text),
        opening=opening,
        last=pl.when(tokens.list.len() > 1).then(tokens.list.last()),
    )


def find(words: pl.DataFrame, wordnet: Wordnet) -> pl.DataFrame:
    """The wordnet's `lookup` for each row of `shapes`, under each part of speech that its `pos` allows.

    A phrase or a derived word that the wordnet lacks gets its head's or its stem's senses, as `related`.
    """
    options = pl.DataFrame(
        [(tag, tag, 1.0) for tag in TAGS]
        + [(guess, *option) for guess, odds in GUESSES.items() for option in zip(TAGS, odds, strict=True)],
        schema={"pos": pl.String, "tag": pl.String, "odds": pl.Float64},
        orient="row",
    )
    words = words.select("text", "head", "pos").with_row_index("row")
    tries = words.join(options, on="pos", maintain_order="left_right")

    def attempt(tries: pl.DataFrame) -> pl.DataFrame:
        found = wordnet.lookup(tries["text"], tries["tag"])
        return found.hstack(tries.select("row", "odds")[found["word"]])

    found = attempt(tries)
    if (missed := words.join(found, on="row", how="anti")).height:
        stems = [
            pl.col("head"),
            *(pl.col("head").str.replace(*r) for r in languages.load(wordnet.language).phrases.related),
        ]
        tries = (
            missed.select("row", text=pl.concat_list(stems).list.unique(maintain_order=True), wanted="pos")
            .explode("text")
            .join(options.filter(pos=ANY), how="cross")
            .filter((pl.col("wanted") != "VERB") | (pl.col("tag") == "VERB"))
            .with_columns(odds=pl.when(pl.col("tag") == "ADJ").then(2).otherwise("odds"))
        )
        related = attempt(tries).with_columns(
            pl.col("word") + (found["word"].max() or 0) + 1,
            match=pl.lit("related"),
        )
        found = pl.concat([found, related], how="vertical_relaxed")
    usage = (1 + pl.col("count").sum().over("word")).sqrt()
    weight = pl.col("weight") * pl.col("odds") * usage * pl.col("match").replace_strict(TRUST)
    return found.with_columns(weight=weight).with_columns(
        pl.col("weight") / pl.col("weight").sum().over("row")
    )


def read(words: pl.DataFrame, lang: str, wordnet: Wordnet | None = None) -> pl.DataFrame:
    """Add to each `text`, `pos` and `sense` its shape, `lemma`, `tag`, and built-in `synsets` with `weights`.

    `lemma_key` is the key without inflection, and `present` says that the word looks like a finite verb.
    Another wordnet speaks for the words that the built-in one lacks.
    """
    words, builtin = shapes(words, lang), wordnets.load(lang=lang)
    found = find(words, builtin)
    if wordnet is not None and wordnet is not builtin:
        more = find(words, wordnet)
        more = more.with_columns(synset=pl.Series(wordnet.english_rows[more["synset"]], dtype=pl.Int32))
        more = more.filter(pl.col("synset") >= 0)
        whole = found.filter(~IS_PARTIAL)
        more = more.join(whole, on="row", how="anti")
        found = pl.concat([found.join(more, on="row", how="anti"), more], how="vertical_relaxed")
    best = (
        found.with_columns(share=pl.col("weight").sum().over("word"))
        .sort("row", "share", "lemma", descending=[False, True, False])
        .unique("row", keep="first")
        .select("row", "match", found=fold(pl.col("lemma")), tag="pos")
    )
    senses = found.select("row", "synset", weight=pl.col("weight") ** COUNT_POWER)
    if "sense" in words and (given := _given(words, wordnet)).height:
        senses = pl.concat([senses.join(given, on="row", how="anti"), given], how="vertical_relaxed")
    senses = (
        senses.with_columns(pl.col("weight") / pl.col("weight").max().over("row") * 255)
        .filter(pl.col("weight") >= 255 * SLIGHTEST)
        .group_by("row")
        .agg(synsets=pl.col("synset").cast(pl.Int32), weights=pl.col("weight").round().cast(pl.UInt8))
    )
    infinitives = found.filter(pos="VERB", match="exact")["row"].implode()
    finite = pl.col("head").str.contains(languages.load(lang).phrases.present) & ~pl.col("row").is_in(
        infinitives
    )
    first_word = pl.col("key").str.extract(r"^(\S+) ")
    opens_with_head = (pl.col("match") == "part") & (first_word == pl.col("head"))
    return (
        words.with_row_index("row")
        .join(best, on="row", how="left", maintain_order="left")
        .join(senses, on="row", how="left", maintain_order="left")
        .with_columns(
            pl.col("synsets", "weights").fill_null([]),
            present=finite & (pl.col("pos") == EVEN),
            lemma_key=pl.when(opens_with_head)
            .then(pl.col("found") + pl.col("key").str.extract("( .*)"))
            .when(~IS_PARTIAL)
            .then("found"),
            lemma=pl.when(~IS_PARTIAL).then("found").otherwise("folded"),
            head=pl.when(IS_PARTIAL | ~pl.col("folded").str.contains(" "))
            .then("found")
            .fill_null(pl.col("head")),
        )
        .drop("row", "found")
    )


def _given(words: pl.DataFrame, wordnet: Wordnet | None) -> pl.DataFrame:
    named = words.with_row_index("row").drop_nulls("sense")
    if named.is_empty():
        return named
    synsets = wordnets.load().rows(named["sense"])
    if wordnet is not None:
        own = wordnet.rows(named["sense"])
        synsets = np.where(own >= 0, wordnet.english_rows[own], synsets)
    return named.select("row", synset=synsets, weight=1.0).filter(pl.col("synset") >= 0)


def sense_matrix(words: pl.DataFrame) -> Matrix:
    """The words of `read` by the built-in synsets. A row sums to 1, or is empty."""
    cells = words.select("synsets", "weights").with_row_index().explode("synsets", "weights").drop_nulls()
    senses = matrix(cells["index"], cells["synsets"], cells["weights"], (words.height, wordnets.load().size))
    return scale_rows(senses, np.asarray(senses.sum(axis=1)))


def distinct(table: pl.DataFrame) -> tuple[pl.DataFrame, Ints]:
    """A table's distinct rows in order, and which of them each of its rows is."""
    rows = table.unique().sort(table.columns)
    numbered = table.join(
        rows.with_row_index("__n__"), on=table.columns, how="left", nulls_equal=True, maintain_order="left"
    )
    return rows, numbered["__n__"].to_numpy().astype(np.int64)
