"""What the publisher decides, for every export: how the lexicon is described, and which part goes out."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Self

import polars as pl

from lexgraph.errors import LexgraphError
from lexgraph.inventory import FREE
from lexgraph.lexicon import lookup
from lexgraph.lexicon.snapshot import Snapshot, among
from lexgraph.tables import nfc

STATUSES = ("accepted", "unreviewed")
"""The review states that can be published. A rejected collocation never is."""

DEFAULT_BASE = "https://example.org/lexicon/"


@dataclass(frozen=True)
class Metadata:
    base_iri: str | None = None
    """What every IRI of the lexicon starts with."""
    title: str | None = None
    licence: str | None = None
    """An IRI, or a statement of rights."""
    publisher: str | None = None
    sentences: bool = True
    """Whether corpus sentences are quoted."""
    corpus_licence: str | None = None

    def __post_init__(self) -> None:
        if self.base_iri is not None and not (is_iri(self.base_iri) and self.base_iri[-1] in "/#"):
            raise LexgraphError(
                f"{self.base_iri!r} is no base IRI. Give one that ends in / or #, like https://example.org/en/."
            )

    def filled(self, snapshot: Snapshot) -> Self:
        """With a base IRI and a title where the publisher gave none."""
        return replace(
            self,
            base_iri=self.base_iri or f"{DEFAULT_BASE}{snapshot.lang}/",
            title=self.title or f"Collocations of {', '.join(snapshot.manifest['corpus']['names'])}",
        )


def is_iri(text: str) -> bool:
    """Whether it is an absolute IRI, by the parser that will read it."""
    import pyoxigraph

    try:
        pyoxigraph.NamedNode(text)
    except ValueError:
        return False
    return True


@dataclass(frozen=True)
class Selection:
    headwords: Collection[str] | None = None
    """Only collocations with one of these words, as base or collocate, whatever its capitals."""
    min_freq: int | None = None
    min_log_likelihood: float | None = None
    min_log_dice: float | None = None
    status: str | None = None
    """Only `accepted`, or only `unreviewed`, collocations."""
    relations: Collection[str] | None = None
    labelled: bool = False
    """Only collocations that have a lexical function, or that an editor accepted."""

    def __post_init__(self) -> None:
        if self.status not in (None, *STATUSES):
            raise LexgraphError(f"Cannot publish by the status {self.status!r}. Use {' or '.join(STATUSES)}.")
        for name in ("headwords", "relations"):
            if isinstance(one := getattr(self, name), str):
                object.__setattr__(self, name, [one])

    def is_headword(self, column: str) -> pl.Expr:
        """Whether the lemma in a column is on the list. Without a list, every lemma is."""
        if self.headwords is None:
            return pl.col(column).is_not_null()
        words = pl.Series([nfc(word) for word in self.headwords], dtype=pl.String).str.to_lowercase()
        return pl.col(column).str.to_lowercase().is_in(words.implode())

    def collocations(self, snapshot: Snapshot) -> pl.DataFrame:
        """The collocations to publish, by id. What an editor accepted passes the thresholds regardless."""
        floors = {
            "freq": self.min_freq,
            "log_likelihood": self.min_log_likelihood,
            "log_dice": self.min_log_dice,
        }
        strong = [pl.col(name) >= floor for name, floor in floors.items() if floor is not None]
        if self.labelled:
            strong.append(pl.col("lf").fill_null(FREE) != FREE)
        tests = [pl.all_horizontal(strong) | (pl.col("status") == "accepted")] if strong else []
        if self.headwords is not None:
            tests.append(self.is_headword("base") | self.is_headword("collocate"))
        if self.relations is not None:
            tests.append(among("relation", [lookup.relation_name(name) for name in self.relations]))
        if self.status:
            tests.append(pl.col("status") == self.status)
        table = snapshot.collocations().filter(*tests, True)
        if table.is_empty() and tests:
            raise LexgraphError("No collocation passes these filters. Check the headwords, or loosen them.")
        return table
