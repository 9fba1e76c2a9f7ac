"""Labelled neighbours for senses: the words that are known to go with a word in one of its meanings.

`languages/<code>/senses.tsv` has them for single senses, and the dictionary for sense groups. A model wrote both.
"""

from functools import cache
from typing import NamedTuple

import numpy as np
import polars as pl

from lexgraph.classify import vectors
from lexgraph.classify.neural import Floats
from lexgraph.classify.prepared import prepared
from lexgraph.classify.words import spelling
from lexgraph.languages import FOLDER, dictionary
from lexgraph.lexicon import keys
from lexgraph.wordnet.hierarchy import Ints
from lexgraph.wordnet.walks import matrix

SHARPNESS = 12.0
"""How much more a near partner counts than a distant one."""


class Partners(NamedTuple):
    """Lists of words, each under a key."""

    keys: pl.Series
    edges: Ints
    """Where each list begins among the `members`, and where the last ends."""
    members: Ints
    """Places among the `words`."""
    words: pl.Series
    vectors: Floats

    @classmethod
    def of(cls, table: pl.DataFrame) -> "Partners":
        table = table.select("key", partner=spelling(pl.col("partner"))).unique().sort("key", "partner")
        lists = table.with_row_index("start").group_by("key", maintain_order=True).agg(pl.first("start"))
        edges = np.append(lists["start"].to_numpy(), table.height).astype(int)
        words = table["partner"].unique().sort()
        members = words.search_sorted(table["partner"]).to_numpy()
        return cls(lists["key"], edges, members, words, vectors.of_lemmas(words))

    def find(self, wanted: pl.Series) -> Ints:
        """The number of each key's list, or -1."""
        numbers = wanted.replace_strict(self.keys, range(len(self.keys)), default=-1, return_dtype=pl.Int64)
        return numbers.to_numpy()

    def sizes(self, lists: Ints) -> Ints:
        return np.append(np.diff(self.edges), 0)[lists]

    def _owners(self) -> Ints:
        """The list of each of the `members`."""
        return np.repeat(np.arange(len(self.keys)), np.diff(self.edges))

    def centres(self, lists: Ints) -> Floats:
        """The mean vector of each list."""
        members = matrix(self._owners(), self.members, 1, (len(self.keys) + 1, len(self.words)))
        return vectors.unit(members[lists] @ self.vectors)

    def has(self, lists: Ints, words: pl.Series, which: Ints) -> np.typing.NDArray[np.bool_]:
        """Whether each list has the word `which` of `words`."""
        size = len(self.words) + 1
        place = words.replace_strict(self.words, range(size - 1), default=size - 1, return_dtype=pl.Int64)
        known = self._owners() * size + self.members
        return pl.Series(lists * size + place.to_numpy()[which]).is_in(pl.Series(known).implode()).to_numpy()

    def nearness(self, lists: Ints, meanings: Floats, which: Ints) -> Floats:
        """A soft maximum of the cosines between each list's words and the row `which` of `meanings`."""
        near = np.zeros(len(lists), np.float32)
        order = np.flatnonzero(lists >= 0)
        order = order[np.argsort(lists[order], kind="stable")]
        used, starts = np.unique(lists[order], return_index=True)
        for number, rows in zip(used, np.split(order, starts[1:]), strict=False):
            members = self.vectors[self.members[self.edges[number] : self.edges[number + 1]]]
            near[rows] = np.exp(meanings[which[rows]] @ members.T * SHARPNESS).sum(axis=1)
        return np.asarray(np.log(near, where=near > 0, out=near) / SHARPNESS, np.float32)


@cache
def written(lang: str) -> pl.DataFrame:
    """A row for each `word`, `pos` and `sense` that has `partners`, with its `order` among the word's senses."""
    path = FOLDER / lang / "senses.tsv"
    columns = dict.fromkeys(("word", "pos", "sense", "partners"), pl.String)
    table = dictionary.read_tsv(path) if lang in dictionary.languages() and path.exists() else None
    return (
        (pl.DataFrame(schema=columns) if table is None else table)
        .with_columns(pl.col("word", "pos").forward_fill(), pl.col("partners").str.split(", "))
        .with_columns(order=pl.int_range(pl.len()).over("word", "pos"))
    )


@prepared
def of_senses() -> Partners:
    """By the sense, whichever word has it and in whatever language, since the vectors are multilingual."""
    table = pl.concat(map(written, dictionary.languages()))
    return Partners.of(table.select(key="sense", partner="partners").explode("partner"))


@cache
def listings(lang: str) -> pl.DataFrame:
    """The dictionary's rows, each with its `word`, its `group_id` and the other word, its `partner`."""
    return dictionary.rows(lang).with_columns(
        word=spelling(pl.col("headword")),
        group_id=keys.listed_group_id(),
        partner=pl.when(role="base").then("collocate").otherwise("base"),
    )


@prepared
def of_groups(lang: str) -> Partners:
    """By the id of the dictionary's group."""
    return Partners.of(listings(lang).select("partner", key="group_id"))
