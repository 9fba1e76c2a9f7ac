"""The grammatical relations in which pairs are counted, read from `relations.tsv`."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple


class Relation(NamedTuple):
    name: str
    code: str
    """The first part of a collocation's id."""
    base_pos: str | None
    """The usual part of speech, or None where several are as usual."""
    collocate_pos: str | None
    title: str
    under_base: str
    """The heading in the entry of the base, and of the collocate."""
    under_collocate: str


def _read() -> Iterator[Relation]:
    for line in Path(__file__).with_suffix(".tsv").read_text(encoding="utf-8").splitlines()[1:]:
        yield Relation._make(cell or None for cell in line.split("\t"))


RELATIONS = {relation.name: relation for relation in _read()}
UNORDERED = ["coordination", "window"]
TERMS = ["adjective_noun", "noun_compound"]
PREPOSITIONAL = ["preposition_noun", "word_preposition"]
"""The relations whose collocate is a preposition."""

PARTS_OF_SPEECH = {
    "NOUN": "noun",
    "VERB": "verb",
    "ADJ": "adjective",
    "ADV": "adverb",
    "PROPN": "proper noun",
}
"""The Universal Dependencies tags of the words that take part, and their names."""


def as_name(typed: str) -> str:
    """`verb_object` for "Verb-object" or "verb object"."""
    return "_".join(typed.lower().replace("-", " ").split())
