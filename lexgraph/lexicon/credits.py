"""Whose work a lexicon's senses are, and on what terms. Every export says so from this one list."""

import re
from collections.abc import Mapping
from importlib.resources import files
from typing import Any, NamedTuple

from lexgraph.languages import headings

_PRINCETON = r"WordNet (\S+) Copyright \d+ by Princeton University"

LICENCE = "https://opensource.org/license/mit"
MODEL_WRITTEN = headings.choose("en").say("model_written")
"""What every interface and export says of a built-in dictionary."""
FROM_DICTIONARY = headings.choose("en").say("from_dictionary")
"""The same for a lexicon that began as a copy of one."""


class Source(NamedTuple):
    id: str
    """Its name in the lexicon's RDF."""
    gives: str
    title: str | None
    version: str | None = None
    credit: str | None = None
    licence: str | None = None
    licence_url: str | None = None
    url: str | None = None

    @property
    def notice(self) -> str | None:
        """What its licence wants on every copy, beyond the credit: for Princeton's wordnets, the whole licence."""
        if not (ours := re.fullmatch(_PRINCETON, self.credit or "")):
            return None
        licence = (files("lexgraph") / "languages/en/wordnet/LICENSE").read_text(encoding="utf-8")
        terms = " ".join(licence[licence.index("This software and database") :].split()).replace(
            "- ABILITY", "ABILITY"
        )
        return f"WordNet Release {ours[1]}. " + re.sub(_PRINCETON, ours[0], terms)

    @property
    def sentence(self) -> str:
        terms = (
            ", ".join(dict.fromkeys(filter(None, (self.licence, self.licence_url)))) or "no licence stated"
        )
        return " ".join(f"{self.gives} adapted from: {self.credit or self.title} ({terms}).".split())


INTERLINGUAL_INDEX = Source(
    "ili",
    "Concepts' ids",
    "Collaborative Interlingual Index",
    credit="Collaborative Interlingual Index (Bond, Vossen, McCrae and Fellbaum 2016)",
    licence="CC BY 4.0",
    licence_url="https://creativecommons.org/licenses/by/4.0/",
    url="https://github.com/globalwordnet/cili",
)


def sources(wordnet: Mapping[str, Any]) -> list[Source]:
    """Given a wordnet's description: that wordnet, those that it adds to or borrows from, and the index."""
    described = {
        ("wordnet", "Senses"): wordnet,
        ("general", "General senses"): wordnet.get("adds_to"),
        ("hierarchy", "Hypernyms and definitions"): wordnet.get("structure"),
    }
    found = [
        Source(*role, *(str(facts[name]) if facts.get(name) else None for name in Source._fields[2:]))
        for role, facts in described.items()
        if facts
    ]
    return [*found, INTERLINGUAL_INDEX]


def sentences(wordnet: Mapping[str, Any]) -> list[str]:
    """Each source with its licence, and then the notices that they demand."""
    found = sources(wordnet)
    return [
        *(source.sentence for source in found),
        *dict.fromkeys(filter(None, (each.notice for each in found))),
    ]
