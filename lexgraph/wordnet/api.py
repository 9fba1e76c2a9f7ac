"""The public Wordnet: the synset graph with its objects, similarities, translations and views."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from typing import TYPE_CHECKING, SupportsIndex

import numpy as np
import polars as pl

from lexgraph import languages
from lexgraph.errors import LexgraphError
from lexgraph.wordnet import builtin, views
from lexgraph.wordnet.core import SynsetGraph, Tags
from lexgraph.wordnet.hierarchy import Ints, Links
from lexgraph.wordnet.lookup import part_of_speech, strings
from lexgraph.wordnet.merging import with_structure
from lexgraph.wordnet.objects import Sense, Synset, Word
from lexgraph.wordnet.similarity import MEASURES, Ancestry, Floats
from lexgraph.wordnet.steps import Steps
from lexgraph.wordnet.tables import LETTERS, Tables
from lexgraph.wordnet.upper import UpperLayers

if TYPE_CHECKING:
    import networkx as nx

Synsets = Iterable[SupportsIndex | str] | SupportsIndex | str
"""One or many synsets, each a Synset, a row, an id or a name."""

Lemmas = Iterable[str] | str


class Wordnet(SynsetGraph):
    """Get one from `lexgraph.wordnet.load`."""

    def __init__(self, tables: Tables) -> None:
        super().__init__(tables)
        self.steps = Steps(self)
        self.upper = UpperLayers(self)
        self._links: dict[tuple[tuple[str, ...], bool], Links] = {}

    # One step at a time

    def senses(self, lemma: str, pos: str | None = None) -> list[Sense]:
        """A word's senses, commonest first. If the word is not there as written, those of its base form."""
        tag, order = part_of_speech(pos), [*LETTERS]
        senses = [Sense(self, row) for row in self.index.exactly(lemma)]
        senses = [sense for sense in senses if tag in (None, sense.synset.pos)]
        if not senses:
            return [Sense(self, row) for row in self.own_senses(lemma, tag)["entry"]]
        return sorted(senses, key=lambda sense: [*order, sense.synset.pos].index(sense.synset.pos))

    def synsets(self, lemma: str, pos: str | None = None) -> list[Synset]:
        return list(dict.fromkeys(sense.synset for sense in self.senses(lemma, pos)))

    def words(self, lemma: str, pos: str | None = None) -> list[Word]:
        return list(dict.fromkeys(sense.word for sense in self.senses(lemma, pos)))

    def synset(self, name: str | SupportsIndex) -> Synset:
        """The synset of a row, an ILI id, an id (`02084071-n`) or a word and sense number (`dog.n.01`)."""
        if not isinstance(name, str):
            return Synset(self, int(self.to_rows(name)[0]))
        if numbered := re.fullmatch(r"(.+)\.([nvasr])\.(\d+)", name):
            word, letter, number = numbered[1], numbered[2], int(numbered[3])
            for sense in (Sense(self, row) for row in self.index.exactly(word)):
                ranked = letter != "s" and (sense.synset.pos, sense.rank) == (part_of_speech(letter), number)
                if ranked or (letter == "s" and self.numbered.row(sense.row)[1:] == (letter, number)):
                    return sense.synset
        row = self.steps.row_of.get(re.sub(r"^(\d{8})-s$", r"\1-a", name))
        if row is None:
            raise LexgraphError(f"{self.tables.info['title']} has no synset {name!r}. Try `synsets(word)`.")
        return Synset(self, row)

    def all_synsets(self, pos: str | None = None) -> list[Synset]:
        tags = self.tables.synsets["pos"]
        rows = range(self.size) if pos is None else (tags == part_of_speech(pos)).arg_true().to_list()
        return [Synset(self, row) for row in rows]

    def to_rows(self, synsets: Synsets) -> Ints:
        if isinstance(synsets, np.ndarray | pl.Series) and np.asarray(synsets).dtype.kind in "iu":
            rows = np.asarray(synsets, np.int64).ravel()
        else:
            many = [synsets] if isinstance(synsets, str) or not isinstance(synsets, Iterable) else synsets
            rows = np.array([self._row(one) for one in many], np.int64)
        if len(rows) and not 0 <= rows.min() <= rows.max() < self.size:
            raise LexgraphError(f"A synset's row must be from 0 to {self.size - 1}.")
        return rows

    def _row(self, synset: SupportsIndex | str) -> int:
        if isinstance(synset, Synset) and synset.wordnet.tables.synsets is not self.tables.synsets:
            raise LexgraphError(f"{synset} belongs to another wordnet. Use its `translate` first.")
        return (self.synset(synset) if isinstance(synset, str) else synset).__index__()

    def links(self, relations: Sequence[str] = (), *, both_ways: bool = False) -> Links:
        """The links of these relations, or of all."""
        key = tuple(relations), both_ways
        if key not in self._links:
            self.steps.check(relations)
            table = self.related(*relations) if relations else self.tables.relations
            source, target = table["source"].to_numpy(), table["target"].to_numpy()
            if both_ways:
                source, target = np.concatenate([source, target]), np.concatenate([target, source])
            self._links[key] = Links(source, target, self.size)
        return self._links[key]

    # Many at once

    @cached_property
    def ancestry(self) -> Ancestry:
        return Ancestry(self)

    def neighbours(self, synsets: Synsets, *relations: str) -> pl.DataFrame:
        """Each `item` of `synsets` with each `relation` that it has, and the `synset` that this leads to."""
        self.steps.check(relations)
        items = pl.DataFrame({"source": self.to_rows(synsets).astype(np.int32)}).with_row_index("item")
        found = items.join(self.tables.relations, on="source", maintain_order="left_right")
        found = found.filter(pl.col("relation").is_in(relations)) if relations else found
        return found.select("item", "relation", synset="target").unique(maintain_order=True)

    def lowest_common_hypernyms(self, first: Synsets, second: Synsets) -> pl.DataFrame:
        """Each `item`, a pair's index, with each of its deepest common hypernyms as a `synset`."""
        item, synset = self.ancestry.lowest_common(*_paired(self.to_rows(first), self.to_rows(second)))
        return pl.DataFrame({"item": item, "synset": synset})

    def similarity(self, first: Synsets, second: Synsets, measure: str = "path") -> Floats:
        """`path`, `wup`, `lch`, `walk` or `distance` for each pair, or for one synset and each of many."""
        a, b = _paired(self.to_rows(first), self.to_rows(second))
        if measure == "walk":
            from lexgraph.wordnet.walks import cosines

            rows, index = np.unique(np.concatenate([a, b]), return_inverse=True)
            return cosines(self.walk(rows), index[: len(a)], index[len(a) :])
        if measure not in MEASURES:
            raise LexgraphError(f"No measure is called {measure!r}. Try {', '.join(MEASURES)} or walk.")
        return self.ancestry.measure(MEASURES[measure], a, b)

    def word_similarity(
        self, first: Lemmas, second: Lemmas, measure: str = "path", pos: str | None = None
    ) -> Floats:
        """For each pair of words, the similarity of their closest senses within one part of speech.

        `walk` instead compares walks that start from all of a word's senses. An unknown word gives NaN.
        """
        left, right = strings(first), strings(second)
        return self._compare(left, right, *_paired(np.arange(len(left)), np.arange(len(right))), measure, pos)

    def similarity_matrix(
        self, first: Lemmas, second: Lemmas | None = None, measure: str = "path", pos: str | None = None
    ) -> Floats:
        """`word_similarity` of every word in `first` with every word in `second`, or in `first` again."""
        left = strings(first)
        right = left if second is None else strings(second)
        a, b = np.indices((len(left), len(right)))
        return self._compare(left, right, a.ravel(), b.ravel(), measure, pos).reshape(a.shape)

    def _compare(
        self, left: pl.Series, right: pl.Series, a: Ints, b: Ints, measure: str, pos: str | None
    ) -> Floats:
        found, b = self.own_senses(pl.concat([left, right]), pos), b + len(left)
        if measure == "walk":
            from lexgraph.wordnet.walks import cosines, matrix

            seeds = matrix(
                found["word"], found["synset"], found["weight"], (len(left) + len(right), self.size)
            )
            return cosines(self.walk(seeds), a, b)
        senses = found.select(pl.col("word").cast(pl.Int64), "pos", "synset")
        best, keep = np.full(len(a), np.nan), np.fmin if measure == "distance" else np.fmax
        for words in pl.DataFrame({"word": a, "other": b}).with_row_index("pair").iter_slices(50_000):
            pairs = words.join(senses, on="word").join(
                senses, left_on=["other", "pos"], right_on=["word", "pos"]
            )
            keep.at(
                best,
                pairs["pair"].to_numpy(),
                self.similarity(pairs["synset"], pairs["synset_right"], measure),
            )
        return best

    def translate(self, lemmas: Lemmas, target: Wordnet | str, pos: Tags = None) -> pl.DataFrame:
        """Each `word`, an index in `lemmas`, with each `translation` and the `senses` that they share.

        The likeliest come first: `score` is the chance of a sense, times the chance that the other
        wordnet says it with that word, summed over the senses.
        """
        other = self.other(target).tables
        theirs = other.senses.with_columns(sense=other.synsets["ili"].gather(other.senses["synset"]))
        usual = pl.col("count") + 1 / pl.col("rank")
        ours = self.own_senses(lemmas, pos)
        theirs = theirs.join(ours, on="sense", how="semi").select(
            "sense", translation="lemma", share=usual / usual.sum().over("sense")
        )
        shared = ours.join(theirs, on="sense", maintain_order="left")
        found = shared.group_by("word", "lemma", "pos", "translation").agg(
            score=(pl.col("weight") * pl.col("share")).sum(), senses="sense"
        )
        return found.sort("word", -pl.col("score"), "translation", "pos", "lemma")

    def other(self, target: Wordnet | str) -> Wordnet:
        """A wordnet, or the built-in one of a language."""
        if isinstance(target, str) and languages.usual_code(target) not in builtin.folders():
            raise LexgraphError(f"No word list is built in for {target!r}. Load a wordnet and pass that.")
        return built_in(languages.usual_code(target)) if isinstance(target, str) else target

    # networkx

    def to_networkx(
        self,
        lemmas: Lemmas | None = None,
        pos: Tags = None,
        *,
        radius: int = 1,
        relations: Sequence[str] = (),
        senses: bool = False,
    ) -> nx.MultiDiGraph:
        """The whole wordnet, or the part within `radius` links of some words. Nodes have a `kind`, edges a `relation`.

        A sense is an edge from a word (`dog/NOUN`) to a synset (`i46360`), or with `senses` a node.
        """
        self.steps.check(relations)
        rows = np.arange(self.size)
        if lemmas is not None:
            starts = self.own_senses(lemmas, pos)["synset"].to_numpy().astype(np.int64)
            rows = rows[self.links(relations, both_ways=True).search(starts, radius) >= 0]
        return views.to_networkx(*views.graph_tables(self, rows, relations, senses=senses))


@cache
def built_in(lang: str) -> Wordnet:
    return Wordnet(with_structure(builtin.word_list(lang)))


def _paired(a: Ints, b: Ints) -> tuple[Ints, Ints]:
    if len(a) == len(b):
        return a, b
    if 1 not in (len(a), len(b)):
        raise LexgraphError(f"{len(a)} items cannot be paired with {len(b)}. Give as many of each, or one.")
    first, second = np.broadcast_arrays(a, b)
    return first, second
