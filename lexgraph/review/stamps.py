"""A row's stamp records the values that it was written with, so that an import sees what was edited."""

import hashlib
import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from lexgraph import schema
from lexgraph.errors import LexgraphError
from lexgraph.io.tables import nfc

EDITABLE = (
    "status",
    "lf",
    "base_sense",
    "collocate_sense",
    "wording",
    "note",
    "preposition",
    "example",
    *schema.PLACEMENT,
)
FIGURES = ("confidence", "freq", "log_dice")
DEFINITIONS = ("base_definition", "collocate_definition")
STAMPED = (*EDITABLE, *FIGURES, *DEFINITIONS, *(f"{name}_name" for name in schema.PLACEMENT), "id")
"""A column is only ever added at the end, since a stamp of the first release ends after `note`."""

_DIGITS = 6
_STAMP = re.compile(
    rf"r(\d{{1,18}})x([0-9a-f]{{{6 * _DIGITS}}}|[0-9a-f]{{{len(STAMPED) * _DIGITS}}})(?:-([a-z]+))?"
)


class Stamp(NamedTuple):
    text: str = ""
    """Empty for a row that has none."""
    revision: int = 0
    digests: Mapping[str, str] = {}
    lang: str | None = None

    def digest(self, name: str) -> str:
        """What a cell held when it was written."""
        return self.digests.get(name) or digest(name, None)


@lru_cache(1 << 16)
def digest(name: str, value: str | None) -> str:
    """The same for all the ways in which spreadsheets save a cell."""
    plain = nfc(value or ("unreviewed" if name == "status" else "")).lstrip("'")
    if name in FIGURES:
        plain = re.sub(r"[\s.,]", "", plain).strip("0")
    cased = name in ("wording", "note", "example")
    return hashlib.sha256((plain if cased else plain.lower()).encode()).hexdigest()[:_DIGITS]


def written(row: Mapping[str, Any], revision: int, lang: str) -> str:
    digests = (digest(name, None if row[name] is None else str(row[name])) for name in STAMPED)
    return f"r{revision}x{''.join(digests)}-{lang}"


def read(text: str | None) -> Stamp:
    if not text:
        return Stamp()
    if not (found := _STAMP.fullmatch(text.lower())):
        raise LexgraphError("the stamp was changed. Restore it, or empty the cell.")
    digests = zip(STAMPED, re.findall(f".{{{_DIGITS}}}", found[2]), strict=False)
    return Stamp(found[0], int(found[1]), dict(digests), found[3])
