"""The default classifier. A listed pair has its label, the network judges the rest, and a user's pairs correct both."""

from collections.abc import Callable, Mapping
from functools import cache, cached_property
from typing import NamedTuple, Protocol

import numpy as np
import polars as pl

from lexgraph import schema
from lexgraph.classify import builtin, families, features, listing, network, reasons
from lexgraph.classify.adaptation import Adaptation, Opinion
from lexgraph.classify.features import Described
from lexgraph.classify.neighbours import CLASSES, VOTES, Electorate, Neighbours
from lexgraph.classify.neural import Floats
from lexgraph.classify.pairs import LABELLED, USER
from lexgraph.classify.prepared import prepared
from lexgraph.errors import LexgraphError
from lexgraph.linguistics.inventory import FREE, FUNCTIONS, KINDS
from lexgraph.wordnet import Wordnet

THRESHOLD, COUNTED_THRESHOLD = 0.8, 0.6
"""The confidence that a function needs in order to be published: in a list of collocations, and in a corpus."""

LISTED, LISTED_FREE = (0.8, 0.97), 0.9
"""The confidence of a listed function, from where the network would rule it out to where it would be sure of it."""

SURE_KIND = 0.6
"""A pair without a function is called a term, an idiom, a name or plainly free if that has this share of the four."""

UNHEARD_OF = 0.5
"""Scales the chances of a collocate that is in no wordnet, vector table or labelled pair: they are a guess."""

ANCHORS = 600
"""So many built-in pairs join a user's, to keep what is learned from reaching pairs that are unlike them."""

RARITY, RAREST = 0.2, 0.01
"""Always guessing the likeliest of a user's labels would seldom name a rare one."""

MAX_PAIRS = 100_000


DETAILS = dict.fromkeys(("kind", "listed_role", "listed_group"), pl.String)
"""A pair's kind if it is free, and the word and the sense group under which the dictionary lists it."""


class Prediction(NamedTuple):
    labels: list[str]
    """The columns of `chances`; `free` is the last."""
    chances: Floats
    """A row sums to less than 1 where the model cannot judge the pair."""
    explain: Callable[[pl.Series], pl.Series]
    """From the label that each pair is given, or null, to its reason."""
    details: pl.DataFrame | None = None
    """In the columns of `DETAILS`."""
    favour: Floats | float = 1.0
    """What each function's chance is multiplied by when a best guess is picked."""


class Predictor(Protocol):
    def predict(self, pairs: pl.DataFrame, *, counted: bool) -> Prediction:
        """The chance of each label for `standard` pairs. Those `counted` in a corpus are mostly free."""


@cache
def builtin_neighbours(lang: str) -> Neighbours | None:
    return Neighbours(*_builtin_voters(lang)) if lang in builtin.languages() else None


@prepared
def _builtin_voters(lang: str) -> tuple[Described, Electorate]:
    voters = Neighbours.of(builtin.pairs(lang), lang)
    return voters.known, voters.electorate


class Model:
    """The built-in model of a language or, with `own` pairs as `pairs.labelled` gives them, a user's.

    `inherited` names the built-in functions that it can give, each with the label that stands for it; none leaves
    the built-in knowledge out. An `adaptation` that was fitted to the same pairs before is not fitted again.
    """

    def __init__(
        self,
        lang: str,
        own: pl.DataFrame | None = None,
        *,
        inherited: Mapping[str, str] | None = None,
        wordnet: Wordnet | None = None,
        neural: bool = False,
        adaptation: Adaptation | None = None,
    ) -> None:
        self.lang, self.wordnet, self.neural = lang, wordnet, neural
        self.inherited = {name: name for name in FUNCTIONS} if inherited is None else inherited
        self.own = schema.empty(LABELLED) if own is None else _with_fitting_relations(own)
        self.functions = sorted({*self.inherited.values(), *self.own["lf"]} - {FREE})
        if not self.functions:
            raise LexgraphError(
                "No pair has both a lexical function and a relation that admits one. Add some."
            )
        if self.own.height > MAX_PAIRS:
            raise LexgraphError(f"There are {self.own.height:,} pairs. Train on {MAX_PAIRS:,} at most.")
        self.adaptation = adaptation or (self._adapt() if self.own.height else None)

    @property
    def labels(self) -> list[str]:
        return [*self.functions, FREE]

    @cached_property
    def neighbours(self) -> Neighbours | None:
        """The built-in pairs that vote, and that are looked up."""
        return builtin_neighbours(self.lang) if self.inherited else None

    @cached_property
    def _own_neighbours(self) -> Neighbours | None:
        return Neighbours.of(self.own, self.lang, self.wordnet) if self.own.height else None

    def predict(self, pairs: pl.DataFrame, *, counted: bool) -> Prediction:
        asked = features.describe(pairs, self.lang, self.wordnet)
        opinion, kinds, listed = self._builtin_opinion(asked, counted)
        if self.adaptation and self._own_neighbours:
            allowed = families.admitted(self.functions, pairs["relation"])
            used = np.isin(self.functions, self.own["lf"].unique().to_list())
            opinion = self.adaptation.revise(*self._taught, self._for_kernel(asked), opinion, allowed, used)
            if not self.inherited and FREE not in self.own["lf"]:
                opinion.bound[:] = 1
            own = _listed(asked, self._own_neighbours.keys_of(asked), self._own_neighbours, None)
            self._assert(opinion, own["row"], own["lf"], (1.0, 1.0), 1.0)
            listed = pl.concat([own, listed]).unique("row", keep="first")
        chances = opinion.among * opinion.bound[:, None]
        chances = np.column_stack([chances, np.maximum(1 - chances.sum(axis=1), 0)])
        listed = pl.select(row=pl.int_range(pairs.height, dtype=pl.UInt32)).join(
            listed, on="row", how="left", maintain_order="left"
        )
        chances[self._unheard_of(asked) & listed["lf"].is_null().to_numpy()] *= UNHEARD_OF
        voters = [each for each in (self._own_neighbours, self.neighbours) if each]
        return Prediction(
            self.labels,
            chances,
            lambda labels: reasons.explain(asked, labels, listed, voters),
            listed.select(
                pl.when(pl.col("lf") == FREE).then("kind").fill_null(kinds),
                listed_role="role",
                listed_group="group_id",
            ),
            self._favour(),
        )

    def _builtin_opinion(self, asked: Described, counted: bool) -> tuple[Opinion, pl.Series, pl.DataFrame]:
        """What the network and the dictionary say, the kind that each pair has if it is free, and the listed pairs."""
        size, keys = asked.pairs.height, self.neighbours.keys_of(asked) if self.neighbours else None
        if not self.inherited:
            opinion = Opinion(
                np.full(size, 0.5, np.float32), np.zeros((size, len(self.functions)), np.float32)
            )
            return (
                opinion,
                pl.repeat(None, size, dtype=pl.String, eager=True),
                _listed(asked, None, None, None),
            )
        if self.neighbours and keys is not None:
            votes = self.neighbours.votes(asked, keys)
        else:
            votes = np.zeros((size, VOTES, len(CLASSES)), np.float16)
        chances = network.load().chances(asked, votes, counted=counted)
        bound, unbound = np.split(chances, [len(FUNCTIONS)], axis=1)
        renaming = np.array([[self.inherited.get(name) == lf for lf in self.functions] for name in FUNCTIONS])
        opinion = Opinion(bound.sum(axis=1), _shares(bound @ renaming.astype(np.float32)))
        listed = _listed(asked, keys, self.neighbours, chances)
        renamed = listed["lf"].replace_strict(
            {**self.inherited, FREE: FREE}, default=None, return_dtype=pl.String
        )
        self._assert(
            opinion, listed["row"].filter(renamed.is_not_null()), renamed.drop_nulls(), LISTED, LISTED_FREE
        )

        shares = _shares(unbound.reshape(size, len(KINDS), -1).sum(axis=2))
        likeliest = pl.Series(KINDS).gather(shares.argmax(axis=1))
        likeliest = likeliest.set(pl.Series(shares.max(axis=1) < SURE_KIND), None)
        # Of the pairs that "and" joins, all but the listed ones are free.
        return (
            opinion,
            likeliest.set(~asked.pairs["relation"].is_in(families.BINDING).fill_null(True), FREE),
            listed,
        )

    def _assert(
        self, opinion: Opinion, rows: pl.Series, labels: pl.Series, function: tuple[float, float], free: float
    ) -> None:
        """Give some pairs' labels a confidence like `LISTED` or `LISTED_FREE`. Other functions share what is left."""
        at, label = rows.to_numpy(), _places(labels, self.functions)
        opinion.bound[at] = np.where(label < 0, 1 - free, 1)
        at, label = at[label >= 0], label[label >= 0]
        confidence = np.interp(opinion.among[at, label], (0, 1), function)
        opinion.among[at, label] = 0
        opinion.among[at] = _shares(opinion.among[at]) * (1 - confidence[:, None])
        opinion.among[at, label] = confidence

    def _unheard_of(self, asked: Described) -> np.typing.NDArray[np.bool_]:
        words = asked.collocate.words
        unheard = (words["synsets"].list.len() == 0) & ~words["has_vector"]
        for voters in filter(None, (self.neighbours, self._own_neighbours)):
            unheard &= ~words["key"].is_in(voters.keys["collocate"].implode())
        may_be_bound = families.admitted(self.functions, asked.pairs["relation"]).any(axis=1)
        return np.asarray(unheard.to_numpy()[asked.collocate.which] & may_be_bound)

    def _favour(self) -> Floats:
        counts = np.bincount(_places(self.own["lf"], self.functions) + 1, minlength=len(self.labels))[1:]
        favour = np.maximum(counts / max(counts.sum(), 1), RAREST) ** -RARITY
        return np.asarray(np.where(counts, favour / favour.min(), 1), np.float32)

    def _for_kernel(self, described: Described) -> Described:
        return features.with_encoder(described) if self.neural else described

    @cached_property
    def _taught(self) -> tuple[Described, Opinion]:
        """The user's pairs and the anchors, with what the built-in model says of them."""
        anchors = builtin.pairs(self.lang).filter(
            pl.col("lf").is_in([*self.inherited, FREE]), bool(self.inherited)
        )
        anchors = anchors.gather_every(anchors.height // ANCHORS + 1)
        anchors = anchors.with_columns(pl.col("lf").replace(dict(self.inherited)))
        # The kernel is to compare like with like, and a new pair comes without its senses.
        pairs = pl.concat([self.own, anchors.with_columns(pl.lit(None, pl.String).alias("base_sense"))])
        known = features.describe(pairs, self.lang, self.wordnet)
        mostly_free = (self.own["lf"] == FREE).sum() * 2 > self.own.height
        return self._for_kernel(known), self._builtin_opinion(known, mostly_free)[0]

    def _adapt(self) -> Adaptation:
        known, prior = self._taught
        truth, own = _places(known.pairs["lf"], self.functions), known.pairs["origin"] == USER
        return Adaptation.fit(known, prior, self.functions, truth, own.to_numpy())


def _with_fitting_relations(labelled: pl.DataFrame) -> pl.DataFrame:
    """Where a relation does not admit the label, it is the label that is believed."""
    seen = labelled.filter(pl.col("lf") != FREE).select("lf", "relation").drop_nulls().unique().rows()
    wrong = [f"{lf} {relation}" for lf, relation in seen if not families.admits(lf, relation)]
    fits = ~pl.concat_str("lf", "relation", separator=" ").is_in(wrong)
    return labelled.with_columns(relation=pl.when(fits).then("relation"), origin=pl.lit(USER))


def _listed(
    asked: Described, keys: pl.DataFrame | None, neighbours: Neighbours | None, chances: Floats | None
) -> pl.DataFrame:
    """For some `row`, the labelled pair that it is. Of a bare pair's readings, `chances` choose the family."""
    columns = ("lf", "kind", "origin", "group", "group_id", "role")
    if neighbours is None or keys is None:
        return pl.DataFrame(schema={"row": pl.UInt32, **dict.fromkeys(columns, pl.String)})
    found = listing.find(asked, keys, neighbours)
    if chances is not None:
        family = _places(found["family"], list(families.FAMILIES))
        likelihood = (chances[found["row"]] * network.family_members()[family]).sum(axis=1)
        found = found.sort("row", pl.lit(-likelihood), maintain_order=True)
    best = found.unique("row", keep="first", maintain_order=True)
    return best.select("row").hstack(neighbours.known.pairs.select(columns)[best["place"]])


def _places(names: pl.Series, among: list[str]) -> np.typing.NDArray[np.int64]:
    return names.replace_strict(among, range(len(among)), default=-1, return_dtype=pl.Int64).to_numpy()


def _shares(chances: Floats) -> Floats:
    return np.asarray(chances / np.maximum(chances.sum(axis=1, keepdims=True), np.float32(1e-20)))
