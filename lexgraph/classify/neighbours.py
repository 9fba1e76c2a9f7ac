"""The labelled pairs of one language, and how they vote on a new pair.

Three kinds of neighbour vote: the pairs with the same collocate, each by the likeness of its base; those with the
same head word in their collocate (*come* for *come up with*); and those with the same base, by the likeness of their
collocates.
"""

from functools import cached_property
from typing import NamedTuple

import numpy as np
import polars as pl
from numpy.typing import NDArray

from lexgraph import schema
from lexgraph.classify import families, features, vectors, words
from lexgraph.classify.families import FAMILIES
from lexgraph.classify.features import Described
from lexgraph.classify.neural import Floats
from lexgraph.classify.pairs import WORDS
from lexgraph.linguistics.coded import Hashes
from lexgraph.linguistics.inventory import FREE, FUNCTIONS, KINDS
from lexgraph.wordnet import Wordnet
from lexgraph.wordnet.hierarchy import Ints
from lexgraph.wordnet.walks import matrix, unit_rows

CLASSES = (*FUNCTIONS, *(f"{kind} {family}" for kind in KINDS for family in FAMILIES))
"""What is voted for. *Rise* being free as a subject's verb says nothing about it elsewhere, so families count apart."""

KINDS_OF_NEIGHBOUR = {"phrase": ("base", "base"), "head": ("base", "base"), "base": ("collocate", "head")}
"""The key that they share with the pair; the word that is compared, and the key that spells it."""

VOTES = 9
"""For each kind of neighbour and each class: how many there are, the nearest one's likeness, and their share."""

SHARPNESS = 10.0
"""How steeply a neighbour's share rises with its likeness."""

HABITS, HABIT_SHARE = 48, 0.4
"""Two bases are also alike if they take the same collocates: in so many dimensions, for so much of their cosine."""

AT_ONCE = 2000


def class_numbers(labelled: pl.DataFrame) -> Ints:
    """The place of each pair in `CLASSES`, or -1."""
    unbound = pl.concat_str("kind", families.of_relation(), separator=" ")
    name = pl.when(pl.col("lf") == FREE).then(unbound).otherwise("lf")
    numbers = name.replace_strict(CLASSES, range(len(CLASSES)), default=-1, return_dtype=pl.Int64)
    return labelled.select(numbers).to_series().to_numpy()


def with_phrases(labelled: pl.DataFrame) -> pl.DataFrame:
    """Add (bore, to tears) for (tear, to, bore), since that is how a bare list has it."""
    unknown = ("relation", "marker", "base_pos", "collocate_pos", "collocate_sense", "form")
    turned = labelled.filter(schema.REVERSED).with_columns(
        *(pl.lit(None, pl.String).alias(name) for name in unknown),
        base="collocate",
        base_sense="collocate_sense",
        collocate=pl.concat_str("marker", pl.coalesce("form", "base"), separator=" ", ignore_nulls=True),
    )
    return pl.concat([labelled, turned])


class Habits(NamedTuple):
    """The collocates that some bases take, reduced to a few dimensions."""

    bases: pl.Series
    axes: Floats
    """A row for each base, and then zeros for any other."""

    def beside(self, embedding: Floats, keys: pl.Series) -> Floats:
        size = len(self.bases)
        rows = keys.replace_strict(self.bases, range(size), default=size, return_dtype=pl.Int64)
        scale = np.float32((HABIT_SHARE / (1 - HABIT_SHARE)) ** 0.5)
        return vectors.unit(np.hstack([embedding, self.axes[rows.to_numpy()] * scale]))


class Voters(NamedTuple):
    """The known pairs by one of their keys. Those that have the same key and class make a block."""

    keys: pl.DataFrame
    """Each `key`, with its blocks from `first` to before `stop`."""
    voted: Ints
    """Each block's class."""
    edges: Ints
    """Each block's first voter, and the end of the last."""
    word: Ints
    spelling: Hashes

    @classmethod
    def of(cls, keys: pl.Series, classes: Ints, word: Ints, spelling: pl.Series) -> "Voters":
        members = pl.DataFrame({"key": keys, "voted": classes, "word": word, "spelling": spelling})
        members = members.drop_nulls("key").unique().sort(pl.all())
        alike = members.with_row_index("start").group_by("key", "voted", maintain_order=True)
        blocks = alike.agg(pl.col("start").first()).with_row_index("block")
        return cls(
            blocks.group_by("key").agg(first=pl.col("block").min(), stop=pl.col("block").max() + 1),
            blocks["voted"].to_numpy(),
            np.append(blocks["start"].to_numpy(), members.height).astype(np.int64),
            members["word"].to_numpy(),
            members["spelling"].hash().to_numpy(),
        )


class Electorate(NamedTuple):
    """What voting needs, whichever pairs are asked about."""

    habits: Habits
    bases: Floats
    """The known bases' embeddings, with their habits."""
    voters: dict[str, Voters]


class Neighbours:
    def __init__(self, known: Described, electorate: Electorate | None = None) -> None:
        self.known = known
        if electorate:
            self.electorate = electorate
        self.keys = _pair_keys(known, {role: known.side(role).words["key"] for role in WORDS})

    @classmethod
    def of(cls, labelled: pl.DataFrame, lang: str, wordnet: Wordnet | None = None) -> "Neighbours":
        pairs = with_phrases(labelled).with_columns(family=families.of_labelled())
        return cls(features.describe(pairs, lang, wordnet))

    def keys_of(self, asked: Described) -> pl.DataFrame:
        """Each pair's `base`, `collocate`, `phrase` and `head`, spelled as the labelled pairs spell them."""
        spelled = {}
        for role in WORDS:
            listed, key = self.keys[role].unique().implode(), pl.col("key")
            options = [key, pl.col("lemma_key")]
            if role == "collocate":
                options.insert(1, key.replace_strict(*self.forms.select("form", "collocate"), default=None))
            known = (pl.when(option.is_in(listed)).then(option) for option in options)
            spelled[role] = asked.side(role).words.select(key=pl.coalesce(*known, key)).to_series()
        return _pair_keys(asked, spelled)

    @cached_property
    def form_keys(self) -> pl.Series:
        """Each labelled pair's collocate as its wording has it, where that is not the lemma."""
        pairs = self.known.pairs
        differs = (pl.col("role") == "base") & (pl.col("form") != pl.col("collocate"))
        table, which = words.distinct(pairs.select(text=pl.when(differs).then("form")))
        return words.shapes(table, pairs["lang"][0])["key"].gather(which).alias("form")

    @cached_property
    def forms(self) -> pl.DataFrame:
        """The commonest lemma of each inflected collocate."""
        counts = self.keys.with_columns(self.form_keys).drop_nulls("form").group_by("form", "collocate").len()
        return counts.sort("len", "collocate").unique("form", keep="last")

    def votes(self, asked: Described, keys: pl.DataFrame) -> NDArray[np.float16]:
        """Pairs by `VOTES` by `CLASSES`. `keys` are those of `keys_of`. A listed pair does not vote for itself."""
        found = np.zeros((asked.pairs.height, VOTES, len(CLASSES)), np.float16)
        spelled = np.zeros(asked.base.words.height, np.int64)
        spelled[asked.base.which] = np.arange(keys.height)
        habits, known_bases, voters = self.electorate
        bases = habits.beside(asked.base.embedding, keys["base"].gather(spelled))
        embeddings = {
            "base": (bases, known_bases),
            "collocate": (asked.collocate.embedding, self.known.collocate.embedding),
        }
        for place, (shared, (role, spelling)) in enumerate(KINDS_OF_NEIGHBOUR.items()):
            mine, theirs = embeddings[role]
            compared = _Words(mine, asked.side(role).which, keys[spelling])
            found[:, 3 * place : 3 * place + 3] = _vote(keys[shared], compared, voters[shared], theirs)
        return found

    @cached_property
    def _classes(self) -> Ints:
        return class_numbers(self.known.pairs)

    @cached_property
    def electorate(self) -> Electorate:
        habits, base = self._habits(), self.known.base
        voters = {
            shared: Voters.of(
                self.keys[shared], self._classes, self.known.side(role).which, self.keys[spelling]
            )
            for shared, (role, spelling) in KINDS_OF_NEIGHBOUR.items()
        }
        return Electorate(habits, habits.beside(base.embedding, base.words["key"]), voters)

    def _habits(self) -> Habits:
        """By subspace iteration."""
        cells = self.keys.select("base", "phrase").with_columns(voted=self._classes).unique()
        cells = cells.filter(pl.len().over("phrase", "voted") > 1).sort(pl.all())
        bases = cells["base"].unique().sort()
        column = words.distinct(cells.select("phrase", "voted"))[1]
        rarity = np.log(len(bases) / np.bincount(column) + 1)[column]
        table = unit_rows(
            matrix(bases.search_sorted(cells["base"]), column, rarity, (len(bases) + 1, len(column)))
        )
        axes = np.random.default_rng(0).standard_normal((table.shape[0], HABITS), np.float32)
        for _ in range(4):
            axes = np.linalg.qr(table @ (table.T @ axes))[0]
        return Habits(bases, vectors.unit(axes * (np.diff(table.indptr) > 0)[:, None]))


class _Words(NamedTuple):
    """The word in which some pairs differ from their neighbours."""

    embedding: Floats
    which: Ints
    spelling: pl.Series
    """Of each pair's word."""


def _vote(asked: pl.Series, mine: _Words, voters: Voters, theirs: Floats) -> NDArray[np.float16]:
    """The three votes of the known pairs that have the same key as each asked one."""
    keys, voted, edges, word, spelling = voters
    my_spelling = mine.spelling.hash().to_numpy()
    askers = asked.to_frame("key").with_row_index("row").group_by("key").agg("row").join(keys, on="key")
    found = np.zeros((len(asked), len(CLASSES), 3), np.float16)
    for rows, first, stop in askers.select("row", "first", "stop").iter_rows():
        these, starts = slice(edges[first], edges[stop]), edges[first:stop] - edges[first]
        others = theirs[word[these]].T
        for begin in range(0, len(rows), AT_ONCE):
            some = np.array(rows[begin : begin + AT_ONCE])
            may_vote = my_spelling[some, None] != spelling[these]
            likeness = mine.embedding[mine.which[some]] @ others * may_vote
            weight = np.add.reduceat(np.exp(np.float32(SHARPNESS) * likeness) * may_vote, starts, axis=1)
            votes = np.empty((*weight.shape, 3), np.float32)
            votes[..., 0] = np.log1p(np.add.reduceat(may_vote, starts, axis=1, dtype=np.float32))
            votes[..., 1] = np.maximum.reduceat(likeness, starts, axis=1)
            votes[..., 2] = weight / (weight.sum(axis=1, keepdims=True) + np.float32(1e-9))
            found[some[:, None], voted[first:stop]] = votes
    return found.transpose(0, 2, 1)


def _pair_keys(described: Described, spelled: dict[str, pl.Series]) -> pl.DataFrame:
    collocates = described.collocate
    heads = collocates.words.with_columns(key=spelled["collocate"]).select(
        head=pl.when(pl.col("key").str.contains(" ")).then("head").otherwise("key")
    )
    return pl.DataFrame(
        {role: spelled[role].gather(described.side(role).which) for role in WORDS}
        | {"head": heads["head"].gather(collocates.which), "marker": described.pairs["marker"]}
    ).with_columns(phrase=pl.concat_str("collocate", "marker", separator=" ", ignore_nulls=True))
