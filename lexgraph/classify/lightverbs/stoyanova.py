"""The candidates, features and filters of Stoyanova, Leseva and Todorova (2016), sections 4.2 to 4.5."""

from collections.abc import Iterable

import numpy as np
import polars as pl

from lexgraph.classify.lightverbs import nouns
from lexgraph.classify.lightverbs.candidates import Text
from lexgraph.errors import LexgraphError
from lexgraph.extract import measures
from lexgraph.wordnet import Wordnet

PAIR = ["verb", "noun"]

MAX_BETWEEN = 2
PRIMITIVES = "act cognition communication event feeling motive phenomenon process relation state".split()  # noqa: SIM905
MIN_MI = 2.0
MIN_FREQ, CORPUS_WORDS = 10, 16_892_092
"""The paper's frequency cut, and the size of its corpus. A smaller corpus gets a cut in proportion."""

STEM_SHARE, STEM_LETTERS, LONGEST_WORD = 0.7, 4, 40
"""The paper asks for more than four letters, but its own example, вреда and вредя, shares four."""

COUNTS = ["collocate_freq", "base_freq", "freq"]
VARIATION = ["several_forms", "several_orders", "modified", "external"]
FEATURES = [*PRIMITIVES, *(f"log_{name}" for name in COUNTS), "pmi", *VARIATION, "derived"]
"""All but the lexical feature, which is the verb's lemma."""


def candidates(text: Text) -> pl.DataFrame:
    """Step 1: a verb and a noun in either order, at most two words apart, with no boundary between."""
    trees = text.trees
    adjective, adposition = trees.tagged("ADJ"), trees.tagged("ADP")
    verbs, found = np.flatnonzero(trees.tagged("VERB")), []
    for direction in (1, -1):
        clear = np.ones(len(verbs), bool)
        external, marker = ~clear, np.full(len(verbs), trees.nobody)
        for distance in range(1, MAX_BETWEEN + 2):
            at = np.clip(verbs + direction * distance, -1, trees.nobody)
            clear &= (trees.sentence[at] == trees.sentence[verbs]) & ~text.boundary[at]
            hit = clear & text.noun[at]
            noun = at[hit]
            found.append(
                text.table(verbs[hit], noun, marker[hit], trees.lower[marker[hit]]).with_columns(
                    form=trees.lower[noun],
                    before=direction < 0,
                    modified=adjective[noun - 1] & (trees.position[noun] > 0),
                    external=external[hit],
                )
            )
            external = external | ~(adjective | adposition)[at]
            marker = np.where(adposition[at] & (direction > 0), at, marker)
    return pl.concat(found)


def analyse(texts: Iterable[Text], min_freq: int | None = None) -> pl.DataFrame:
    """Steps 2 and 3: each frequent `PAIR` of a corpus with its commonest `marker`, counts and variation."""
    ways = [*PAIR, "marker", "form", "before", "modified", "external"]
    counts: dict[str, list[pl.DataFrame]] = {"pair": [], "verb": [], "noun": []}
    size, freq = 0, pl.col("freq")
    for text in texts:
        size += text.trees.nobody
        verbs, nominal = np.flatnonzero(text.trees.tagged("VERB")), np.flatnonzero(text.noun)
        for name, table in (
            ("pair", candidates(text).select(ways)),
            ("verb", pl.DataFrame({"verb": text.verbs[verbs]})),
            ("noun", pl.DataFrame({"noun": text.words.key[nominal]})),
        ):
            both = pl.concat([*counts[name], table.with_columns(freq=pl.lit(1, pl.Int64))])
            counts[name] = [both.group_by(table.columns).agg(freq.sum())]
    if not size:
        raise LexgraphError("No sentence was read. Check the corpus, and any --where.")
    least = min_freq or min(round(MIN_FREQ * size / CORPUS_WORDS), MIN_FREQ)
    types = (
        counts["pair"][0]
        .group_by(PAIR)
        .agg(
            pl.col("marker").sort_by(-freq, "marker").first(),
            freq.sum(),
            pl.col("modified", "external").any(),
            several_forms=pl.col("form").n_unique() > 1,
            several_orders=pl.col("before").n_unique() > 1,
        )
        .filter(freq >= least)
        .join(counts["verb"][0].rename({"freq": "collocate_freq"}), on="verb")
        .join(counts["noun"][0].rename({"freq": "base_freq"}), on="noun")
        .with_columns(relation_freq=size)
        .sort(PAIR)
    )
    return types.with_columns(measures.score(types)["pmi"])


def describe(types: pl.DataFrame, wordnet: Wordnet) -> pl.DataFrame:
    """`PAIR`, `FEATURES` and whether the noun is `predicative`. What the table does not say is null."""
    distinct = types["noun"].unique().sort()
    primitive = pl.col("primitive")
    semantics = (
        nouns.senses(distinct, wordnet)
        .group_by(noun=pl.lit(distinct).gather("word"))
        .agg(
            *((primitive == name).any().alias(name) for name in PRIMITIVES),
            predicative=primitive.is_in(PRIMITIVES).mean() >= 0.5,
        )
        .with_columns(pl.col(PRIMITIVES) & pl.col("predicative"))
    )
    senses = wordnet.tables.senses
    verbs = senses.filter(wordnet.tables.synsets["pos"].gather(senses["synset"]) == "VERB")["lemma"]
    verbs = pl.concat([verbs.str.to_lowercase(), types["verb"]])
    derived = _stems(distinct).join(_stems(verbs.filter(~verbs.str.contains(" ")).unique()), on="stem")
    absent = [name for name in (*COUNTS, "pmi", *VARIATION) if name not in types]
    return (
        types.with_columns(pl.lit(None, pl.Float64).alias(name) for name in absent)
        .join(semantics, on="noun", how="left", maintain_order="left")
        .with_columns(
            pl.col(PRIMITIVES).fill_null(False),
            pl.col(COUNTS).clip(1).log(2).name.prefix("log_"),
            derived=pl.col("noun").is_in(derived["word"].implode()),
        )
        .select(*PAIR, "predicative", pl.col(FEATURES).cast(pl.Float32))
    )


def _stems(words: pl.Series) -> pl.DataFrame:
    """Every substring of each word that is long enough to be its stem."""
    letters = pl.col("word").str.len_chars().cast(pl.Int64)
    shortest = (letters * STEM_SHARE - 1e-9).ceil().cast(pl.Int64).clip(STEM_LETTERS)
    return (
        pl.DataFrame({"word": words})
        .filter(letters.is_between(STEM_LETTERS, LONGEST_WORD))
        .with_columns(length=pl.int_ranges(shortest, letters + 1))
        .explode("length")
        .with_columns(start=pl.int_ranges(letters - pl.col("length") + 1))
        .explode("start")
        .select("word", stem=pl.col("word").str.slice("start", "length"))
    )


def passes(features: pl.DataFrame, light_verbs: pl.Series) -> pl.Series:
    """The filters of section 4.5. A noun that the wordnet lacks gets the benefit of the doubt."""
    tests = pl.col("pmi") >= MIN_MI, pl.col("verb").is_in(light_verbs.implode()), pl.col("predicative")
    return features.select(pl.all_horizontal(test.fill_null(True) for test in tests)).to_series()
