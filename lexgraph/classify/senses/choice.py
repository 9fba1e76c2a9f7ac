"""The chance of each reading, by a conditional logit (McFadden 1974) on the clues.

Beside a word's readings stands the chance that it is meant in none of them, which is considerable where the wordnet is
small. `scripts/fit_senses.py` fits the weights, for each language and part of speech, and for each source of pairs.
"""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

import numpy as np
import polars as pl

from lexgraph.classify import families, vectors
from lexgraph.classify.pairs import WORDS
from lexgraph.classify.senses import clues, readings
from lexgraph.classify.senses.readings import Word
from lexgraph.classify.threads import in_threads
from lexgraph.wordnet import Wordnet

PATH = vectors.FOLDER / "senses.tsv"

ANY_LANGUAGE = "other"
NONE = "none of these"

SOURCES = LIST, COUNTS, SENTENCES = "list", "counts", "sentences"
"""Where pairs come from: a list of collocations, a corpus, or a corpus whose sentences are at hand."""

SURE = 0.6
"""A word gets a sense only if it has this chance of being right."""


class Weighed(NamedTuple):
    word: Word
    meanings: clues.Meanings
    options: pl.DataFrame
    """A row for each `pair` and each `reading` of its word, with the pair's clues and, once weighed, the `chance`."""


def gather(pairs: pl.DataFrame, wordnet: Wordnet, sentences: pl.Series | None) -> dict[str, Weighed]:
    """The clues for both words of `standard` pairs with their `lf`. `sentences` has a text for each pair."""
    pairs, lang = pairs.with_columns(family=families.of_labelled().fill_null("modifier")), wordnet.language
    wordnet.index, wordnet.english_rows, readings.listed_groups(lang)  # or both threads would make them
    found = in_threads(lambda role: readings.of(pairs, role, wordnet), WORDS)
    meanings = in_threads(lambda word: clues.meanings(word, wordnet), found)
    contexts = None if sentences is None else clues.of_sentences(sentences, pairs)

    def of_side(side: int) -> Weighed:
        word, other = found[side], found[1 - side]
        other_meaning = clues.usual_meaning(other, meanings[1 - side])
        options = clues.of_pairs(word, meanings[side], other, other_meaning, contexts, lang)
        return Weighed(word, meanings[side], options)

    return dict(zip(WORDS, in_threads(of_side, range(len(WORDS))), strict=True))


@cache
def weights(lang: str, source: str) -> pl.DataFrame:
    """A row for each `pos`, with a column for each clue."""
    table = pl.read_csv(PATH.read_bytes(), separator="\t")
    return table.filter(lang=lang if lang in table["lang"] else ANY_LANGUAGE, source=source)


def weigh(
    pairs: pl.DataFrame, wordnet: Wordnet, *, counted: bool, sentences: pl.Series | None = None
) -> dict[str, Weighed]:
    table = weights(wordnet.language, SENTENCES if sentences is not None else COUNTS if counted else LIST)
    weighed = {}
    for role, side in gather(pairs, wordnet, sentences).items():
        reading, general = side.options["reading"].to_numpy(), clues.of_readings(side.word, wordnet.language)
        own = table[side.word.readings["pos"].replace_strict(table["pos"], range(table.height), default=0)]
        log_odds = (own[general.columns] * general).sum_horizontal().to_numpy()[reading] + sum(
            own[name].to_numpy()[reading] * side.options[name].to_numpy() for name in clues.OF_PAIR
        )
        odds, none = pl.lit(pl.Series(np.exp(log_odds))), own[NONE].exp()[reading]
        options = side.options.with_columns(odds=odds, none=none)
        chance = pl.col("odds") / (pl.sum("odds").over("pair") + pl.col("none"))
        # A wordnet has no prepositions: its *in* is the inch.
        is_content_word = pairs[f"{role}_pos"].ne_missing("ADP").gather(options["pair"])
        options = options.with_columns(chance=chance).drop("odds", "none").filter(is_content_word)
        weighed[role] = side._replace(options=options)
    return weighed


def choose(
    pairs: pl.DataFrame, weighed: Mapping[str, Weighed], wordnet: Wordnet, *, best_guess: bool = False
) -> pl.DataFrame:
    """`base_sense` and `collocate_sense`. One that is given stays."""
    chosen = []
    for role, side in weighed.items():
        best = (
            side.options.with_columns(side.word.readings["synset"].gather(side.options["reading"]))
            .drop_nulls("synset")
            .group_by("pair", "synset", maintain_order=True)
            .agg(pl.sum("chance"))
            .filter(best_guess | (pl.col("chance") >= SURE))
            .sort("chance", descending=True, maintain_order=True)
            .unique("pair", keep="first")
        )
        ids = pl.repeat(None, pairs.height, dtype=pl.String, eager=True)
        ids.scatter(best["pair"], wordnet.sense_ids.gather(best["synset"]))
        in_name = pl.col("relation").eq_missing("proper_name")
        chosen.append(pl.col(f"{role}_sense").fill_null(pl.when(~in_name).then(ids)))
    return pairs.select(chosen)
