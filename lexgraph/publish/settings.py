"""How the publisher describes a lexicon, in every export."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Self

from lexgraph.errors import LexgraphError

if TYPE_CHECKING:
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

    def filled(self, snapshot: "Snapshot", lang: str = "en") -> Self:
        """With a base IRI and a title where the publisher gave none, and a built-in dictionary's licence."""
        from lexgraph import languages
        from lexgraph.languages import headings
        from lexgraph.lexicon.credits import LICENCE

        say = headings.choose(lang).say
        if snapshot.is_dictionary:
            language = languages.Language(snapshot.lang).grammar.names[0].title()
            title, licence = say("dictionary_title", language), LICENCE
        elif "started" in snapshot.manifest:
            title, licence = snapshot.manifest["started"]["name"], None
        else:
            title, licence = say("title", ", ".join(snapshot.manifest["corpus"]["names"])), None
        return replace(
            self,
            base_iri=self.base_iri or f"{DEFAULT_BASE}{snapshot.lang}/",
            title=self.title or title,
            licence=self.licence or licence,
        )


UNDESCRIBED = Metadata()


def is_iri(text: str) -> bool:
    """Whether it is an absolute IRI, by the parser that will read it."""
    import pyoxigraph

    try:
        pyoxigraph.NamedNode(text)
    except ValueError:
        return False
    return True
