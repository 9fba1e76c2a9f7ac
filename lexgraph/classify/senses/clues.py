"""What speaks for each reading of a pair's two words."""

from typing import NamedTuple

import numpy as np
import polars as pl

from lexgraph import wordnet as wordnets
from lexgraph.classify import vectors, words
from lexgraph.classify.neural import Floats
from lexgraph.classify.senses import partners
from lexgraph.classify.senses.readings import Word
from lexgraph.classify.threads import batches
from lexgraph.wordnet import Wordnet
from lexgraph.wordnet.hierarchy import Ints
from lexgraph.wordnet.walks import Matrix, one_hot

AT_ONCE = 2000
SLIGHTEST = 0.003
"""The frequency of a sense that the wordnet does not give the word."""

_weight, _order = pl.col("weight").fill_null(0) + SLIGHTEST, pl.col("order")
_in_group, _has_partners = pl.col("group_id").is_not_null(), pl.col("partners") > 0

OF_READING = {
    # How common the reading is, by the wordnet's counts or order, by the written lists, and by the dictionary.
    "frequency": _weight.log() * pl.col("counted"),
    "sense order": _weight.log() * ~pl.col("counted"),
    "not in a counted wordnet": pl.col("weight").is_null() & pl.col("counted"),
    "not in the wordnet": pl.col("weight").is_null(),
    "written order": (_order + 1).log(),
    "written": _order.is_not_null(),
    "own partners": (pl.col("own_partners") + 1).log(),
    "has partners": _has_partners,
    "partners": (pl.col("partners") + 1).log(),
    "in a group": _in_group,
    "main in its group": pl.col("main"),
    "group's share": pl.col("share").log(),
    "group's order": (pl.col("group_rank") + 1).log(),
}

OF_PAIR = (
    *("listed partner", "near partners", "listed in the group", "near the group"),
    *("gloss", "walk", "glosses", "sentences", "word's sentences"),
)
"""
The other word is one of the sense's partners, or like them; is one of the group's collocates, or like them; is like
the sense's definition, or like the words that a walk from the sense meets. The two words' senses are alike. The words
around the pair, or around all the word's pairs, are like the sense.
"""

NAMES = (*OF_READING, *OF_PAIR)


class Meanings(NamedTuple):
    """Unit vectors for each of a `Word`'s readings."""

    gloss: Floats
    walk: Floats
    whole: Floats
    """These two with the partners', and without the word's own."""


def _lists(word: Word, lang: str) -> tuple[Ints, Ints]:
    """The numbers of each reading's two lists of partners."""
    sense, group = word.readings["sense"], word.readings["group_id"]
    return partners.of_senses().find(sense), partners.of_groups(lang).find(group)


def meanings(word: Word, wordnet: Wordnet) -> Meanings:
    lang, size = wordnet.language, wordnets.load().size
    used, place = np.unique(word.readings["synset"].fill_null(-1).to_numpy(), return_inverse=True)
    in_english = one_hot(wordnet.english_rows, size)
    seeds = one_hot(used, wordnet.size)
    gloss = vectors.of_definitions(Matrix(seeds @ in_english))[place]
    walk = vectors.of_concepts(wordnet.walk(seeds, steps=2, floor=4e-3) @ in_english)[place]
    of_sense, of_group = _lists(word, lang)
    company = partners.of_senses().centres(of_sense) + partners.of_groups(lang).centres(of_group) / 2
    # Every reading is like the word itself, which tells none from another.
    whole, itself = gloss + walk + company, word.vectors[word.readings["row"].to_numpy()]
    return Meanings(gloss, walk, vectors.unit(whole - itself * np.einsum("ij,ij->i", whole, itself)[:, None]))


def of_readings(word: Word, lang: str) -> pl.DataFrame:
    """A row for each of a `Word`'s readings, with the clues that do not depend on the pair."""
    sizes = partners.of_senses().sizes(_lists(word, lang)[0])
    table = word.readings.with_columns(partners=sizes).select(**OF_READING)
    return table.cast(pl.Float32).fill_null(0)


def of_pairs(
    word: Word,
    own: Meanings,
    other: Word,
    other_meaning: Floats,
    contexts: Floats | None,
    lang: str,
) -> pl.DataFrame:
    """A row for each `pair` and each `reading` of its word, with the clues of `OF_PAIR`.

    `other_meaning` has a vector for each of the other words, and `contexts` one for each pair.
    """
    asked = pl.DataFrame({"row": word.which}, schema={"row": pl.UInt32}).with_row_index("pair")
    cells = asked.join(
        word.readings.select("row").with_row_index("reading"), on="row", maintain_order="left_right"
    )
    pair, reading = cells["pair"].to_numpy(), cells["reading"].to_numpy()
    partner, spelled = other.which[pair], other.words["word"]
    of_sense, of_group = (lists[reading] for lists in _lists(word, lang))
    by_sense, by_group = partners.of_senses(), partners.of_groups(lang)
    clues = {
        "listed partner": by_sense.has(of_sense, spelled, partner),
        "near partners": by_sense.nearness(of_sense, other.vectors, partner),
        "listed in the group": by_group.has(of_group, spelled, partner),
        "near the group": by_group.nearness(of_group, other.vectors, partner),
        "gloss": cosines(own.gloss, reading, other.vectors, partner),
        "walk": cosines(own.walk, reading, other.vectors, partner),
        "glosses": cosines(own.whole, reading, other_meaning, partner),
        "sentences": np.zeros(len(pair)),
        "word's sentences": np.zeros(len(pair)),
    }
    if contexts is not None:
        of_word = vectors.unit(one_hot(word.which, word.words.height).T @ contexts)
        fit = cosines(own.whole, np.arange(len(own.whole)), of_word, word.readings["row"].to_numpy())
        clues |= {"sentences": cosines(own.whole, reading, contexts, pair), "word's sentences": fit[reading]}
    return cells.hstack(pl.DataFrame(clues).cast(pl.Float32))


def usual_meaning(word: Word, own: Meanings) -> Floats:
    """For each word, the mean of its readings' vectors by their frequency."""
    rows = one_hot(word.readings["row"].to_numpy(), word.words.height).T
    return vectors.unit(
        rows @ (own.whole * word.readings.select(_weight.sqrt()).to_numpy().astype(np.float32))
    )


def of_sentences(sentences: pl.Series, pairs: pl.DataFrame) -> Floats:
    """The mean vector of the words in each pair's sentences, other than its own. Common words count for little."""
    tokens = (
        pairs.select(*(words.spelling(pl.col(role)).str.head(4) for role in ("base", "collocate")))
        .with_columns(token=sentences.str.to_lowercase().str.extract_all(r"\p{L}{3,}"))
        .with_row_index("pair")
        .explode("token")
        .filter(pl.col("token").str.head(4) != pl.col(role) for role in ("base", "collocate"))
    )
    return vectors.of_bags(tokens["pair"].to_numpy(), tokens["token"], pairs.height)


def cosines(left: Floats, these: Ints, right: Floats, those: Ints) -> Floats:
    parts = (
        np.einsum("ij,ij->i", left[these[rows]], right[those[rows]])
        for rows in batches(np.arange(len(these)), AT_ONCE)
    )
    return np.concatenate(list(parts))
