"""The lexical functions that lexgraph knows (Mel'čuk 1996), read from `inventory.tsv`."""

import csv
import re
import unicodedata
from pathlib import Path
from typing import NamedTuple

FREE = "free"
"""The label of a pair that realises no lexical function."""

KINDS = (FREE, "term", "idiom", "name")
"""What such a pair can be. The kind of any other pair is `function`."""


class LexicalFunction(NamedTuple):
    name: str
    parts: tuple[str, ...]
    """The simple functions and participant numbers that it is made of: Incep, Oper, 1."""
    relations: frozenset[str]
    """The relations in which it can hold; empty if lexgraph extracts none of them."""
    paraphrase: str
    definition: str
    meaning: str | None
    """Its place among Gelbukh and Kolesnikova's seven generalised meanings, if it has one."""
    reversed_in: frozenset[str]
    """The relations in which its keyword is the table's collocate."""


def _read() -> dict[str, LexicalFunction]:
    with Path(__file__).with_suffix(".tsv").open(encoding="utf-8", newline="") as stream:
        return {
            row["name"]: LexicalFunction(
                name=row["name"],
                parts=tuple(row["parts"].split()),
                relations=frozenset(row["relations"].split()),
                paraphrase=row["paraphrase"],
                definition=row["definition"],
                meaning=row["meaning"] or None,
                reversed_in=frozenset(row["reversed"].split()),
            )
            for row in csv.DictReader(stream, delimiter="\t")
        }


FUNCTIONS = _read()

_SPELLINGS = {name.casefold(): name for name in (*FUNCTIONS, FREE)}


def normalise(label: str) -> str | None:
    """The inventory's spelling of a label, or None if it is not there.

    >>> normalise("incep_oper₁"), normalise("FREE"), normalise("Magnum")
    ('IncepOper1', 'free', None)
    """
    return _SPELLINGS.get(re.sub(r"[\s_,-]", "", unicodedata.normalize("NFKC", label)).casefold())


def reversed_pairs() -> set[tuple[str, str]]:
    """Each (relation, function) in which a prepositional phrase modifies the keyword: bore *to tears*."""
    return {(relation, lf.name) for lf in FUNCTIONS.values() for relation in lf.reversed_in}
