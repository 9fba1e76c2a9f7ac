"""What leaves a lexicon. A `Snapshot` applies one selection to all that it hands out.

A collocation is withheld if it is rejected or fails a filter. Then so is whatever else would name it: the
noun among its verb's fillers, and its place in another collocation's reason.
"""

from collections.abc import Collection
from dataclasses import dataclass

import polars as pl

from lexgraph.errors import LexgraphError
from lexgraph.io.tables import nfc
from lexgraph.lexicon.functions import HAS_FUNCTION
from lexgraph.linguistics.relations import RELATIONS, as_name

STATUSES = ("accepted", "unreviewed", "listed")
"""The review states that can be published, and being on a user's list. A rejected collocation never is."""

REJECTED = pl.col("status") == "rejected"

_SLOTS = {"subject_verb": "n", "verb_object": "a", "verb_dative": "d", "verb_prep_noun": "p:"}
"""The slot of the verb's frames that the base of each relation fills."""

_LIKE, _SHARED = "like ", "; shared concepts: "
"""A reason reads: like pay + attention, give + attention; shared concepts: pay, attention"""


def relation_name(name: str) -> str:
    if (plain := as_name(name)) in RELATIONS:
        return plain
    raise LexgraphError(f"Unknown relation {name!r}. Choose from {', '.join(RELATIONS)}.")


@dataclass(frozen=True)
class Selection:
    headwords: Collection[str] | None = None
    """Only collocations with one of these words, as base or collocate, whatever its capitals."""
    min_freq: int | None = None
    min_log_likelihood: float | None = None
    min_log_dice: float | None = None
    status: str | None = None
    """Only `accepted`, only `unreviewed`, or only `listed` collocations."""
    relations: Collection[str] | None = None
    labelled: bool = False
    """Only collocations that have a lexical function, or that an editor accepted."""
    sentences: bool = True
    """Whether sentences are quoted."""
    ids: Collection[str] | None = None
    """Only these collocations, such as a domain's keywords."""

    def __post_init__(self) -> None:
        if self.status not in (None, *STATUSES):
            raise LexgraphError(f"Cannot publish by the status {self.status!r}. Use {' or '.join(STATUSES)}.")
        for name, normal in (
            ("headwords", lambda word: nfc(word).lower()),
            ("relations", relation_name),
            ("ids", str),
        ):
            if (given := getattr(self, name)) is not None:
                listed = [given] if isinstance(given, str) else given
                object.__setattr__(self, name, tuple(sorted(set(map(normal, listed)))))

    def is_headword(self, column: str) -> pl.Expr:
        """Whether the lemma in a column is on the list. Without a list, every lemma is."""
        if self.headwords is None:
            return pl.col(column).is_not_null()
        words = pl.Series(list(self.headwords), dtype=pl.String)
        return pl.col(column).str.to_lowercase().is_in(words.implode())

    @property
    def filters(self) -> list[pl.Expr]:
        """What a collocation has to pass."""
        if self.headwords is None:
            return self._standards
        return [
            *self._standards,
            pl.any_horizontal(map(self.is_headword, ("base", "collocate", "third"))).fill_null(False),
        ]

    @property
    def _standards(self) -> list[pl.Expr]:
        """The filters that judge a pair itself. What an editor accepted passes the thresholds regardless."""
        floors = {
            "freq": self.min_freq,
            "log_likelihood": self.min_log_likelihood,
            "log_dice": self.min_log_dice,
        }
        strong = [
            (pl.col(name) >= floor).fill_null(False) for name, floor in floors.items() if floor is not None
        ]
        if self.labelled:
            strong.append(HAS_FUNCTION)
        tests = [pl.all_horizontal(strong) | (pl.col("status") == "accepted")] if strong else []
        if self.relations is not None:
            tests.append(pl.col("relation").is_in(pl.Series(list(self.relations), dtype=pl.String).implode()))
        if self.ids is not None:
            tests.append(pl.col("id").is_in(pl.Series(list(self.ids), dtype=pl.String).implode()))
        if self.status == "listed":
            tests.append(pl.col("listed_in").is_not_null())
        elif self.status:
            tests.append(pl.col("status") == self.status)
        return tests

    @property
    def withholds(self) -> pl.Expr:
        return REJECTED | ~pl.all_horizontal(*self.filters, pl.lit(True))

    def fillers(self, fillers: pl.DataFrame, pairs: pl.DataFrame) -> pl.DataFrame:
        """The fillers that leave, given their verbs' withheld collocations and, with `filters`, all the others.

        A noun that makes no collocation with its verb has no label or status, so it fails any such standard.
        """
        fillers = fillers.filter(self.is_headword("verb"))
        leaves = ~_is_of(fillers, pairs.filter(self.withholds))
        if self._standards:
            leaves &= _is_of(fillers, pairs.filter(~self.withholds))
        return fillers.filter(leaves)

    def frames(self, frames: pl.DataFrame, fillers: pl.DataFrame) -> pl.DataFrame:
        """The frames that leave, given the fillers that do.

        A frame is not accepted, labelled or in a relation, so those filters keep it only for its fillers.
        """
        frames = frames.filter(self.is_headword("verb"))
        if not self._standards:
            return frames
        filled = pl.struct("verb", "frame").is_in(fillers.select("verb", "frame").to_struct().implode())
        if (
            self.status in ("accepted", "listed")
            or self.labelled
            or self.relations is not None
            or self.ids is not None
        ):
            return frames.filter(filled)
        return frames.filter(filled | (pl.col("freq") >= (self.min_freq or 0)))


EVERYTHING = Selection()


def _is_of(fillers: pl.DataFrame, pairs: pl.DataFrame) -> pl.Series:
    """Whether each filler is one of these collocations. A pair from a window stands for every slot."""
    base, collocate = (pl.col(role).str.to_lowercase() for role in ("base", "collocate"))
    slot = pl.col("relation").replace_strict(_SLOTS, default=None, return_dtype=pl.String)
    marker = pl.when(slot == "p:").then(pl.col("marker").str.replace_all(" ", "_")).otherwise(pl.lit(""))
    in_slots = pairs.select(pl.concat_str(collocate, base, slot + marker, separator="\t")).to_series()
    nearby = pairs.filter(relation="window").select(
        pl.format("{}\t{}", collocate, base).append(pl.format("{}\t{}", base, collocate))
    )
    words = pl.format("{}\t{}", "verb", "noun").str.to_lowercase()
    caseless_slot = pl.col("slot").str.replace(r"\.[A-Z][a-z]+$", "")
    found = pl.format("{}\t{}", words, caseless_slot).is_in(in_slots.drop_nulls().implode())
    return fillers.select(found | words.is_in(nearby.to_series().implode())).to_series()


def _named() -> pl.Expr:
    """The pairs that a `reason` names."""
    reason = pl.when(pl.col("reason").str.starts_with(_LIKE)).then("reason")
    return reason.str.strip_prefix(_LIKE).str.split(_SHARED).list.first().str.split(", ")


def words_in_reasons(pairs: pl.DataFrame) -> list[str]:
    """A word of each pair that these collocations' reasons name."""
    names = pairs.select(pl.col("reason").drop_nulls()).select(_named().explode().drop_nulls().unique())
    return names.to_series().str.split(" + ").list.first().unique().to_list()


def with_reasons_cleared(pairs: pl.DataFrame, withheld: pl.DataFrame) -> pl.DataFrame:
    """The collocations, with reasons that name none of the withheld ones."""
    base = pl.concat_str(pl.col("marker").replace("", None), "base", separator=" ", ignore_nulls=True)
    hidden = withheld.select(pl.format("{} + {}", "collocate", base).str.to_lowercase()).to_series().implode()
    names = _named()
    shown = names.list.filter(~pl.element().str.to_lowercase().is_in(hidden))
    # The concepts are those shared with the first pair, and would give it away.
    shared = pl.when(shown.list.first() == names.list.first()).then(
        pl.col("reason").str.split(_SHARED).list.get(1, null_on_oob=True)
    )
    cleared = pl.concat_str(_LIKE + shown.list.join(", "), shared, separator=_SHARED, ignore_nulls=True)
    return pairs.with_columns(
        reason=pl.when(names.is_null()).then("reason").when(shown.list.len() > 0).then(cleared)
    )
