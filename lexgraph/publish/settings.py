"""What the publisher decides, for every export: how the lexicon is described, and which part goes out."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from typing import Any, Self

from lexgraph.errors import LexgraphError
from lexgraph.lexicon.selection import EVERYTHING, Selection
from lexgraph.lexicon.snapshot import Snapshot

DEFAULT_BASE = "https://example.org/lexicon/"


@dataclass(frozen=True)
class Metadata:
    base_iri: str | None = None
    """What every IRI of the lexicon starts with."""
    title: str | None = None
    licence: str | None = None
    """An IRI, or a statement of rights."""
    publisher: str | None = None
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


def split(settings: Mapping[str, Any]) -> tuple[Metadata, Selection]:
    """Sort the public functions' keywords into the two kinds of settings."""
    metadata, selection = (
        {field.name: settings[field.name] for field in fields(kind) if field.name in settings}
        for kind in (Metadata, Selection)
    )
    if unknown := set(settings) - {*metadata, *selection}:
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
    return Metadata(**metadata), Selection(**selection)


def applied(snapshot: Snapshot, settings: Mapping[str, Any]) -> tuple[Snapshot, Metadata]:
    """The part of a lexicon that some keywords select, which must hold something, and its description."""
    metadata, selection = split(settings)
    selected = snapshot if selection == EVERYTHING else snapshot.select(selection)
    selected.refuse_empty_selection()
    return selected, metadata
