"""Amounts of memory as people write them."""

import re

from lexgraph.errors import LexgraphError

_UNITS = {"M": 1 << 20, "G": 1 << 30, "T": 1 << 40}


def in_bytes(size: int | str) -> int:
    """A bare number counts megabytes, unless it is so large that it can only count bytes.

    >>> in_bytes("1.5GB") >> 20, in_bytes("500") >> 20, in_bytes(1 << 30) >> 20
    (1536, 500, 1024)
    """
    found = re.fullmatch(r"(\d+(?:[.,]\d+)?) *(?:([MGT])i?B?|(B))?", str(size).strip(), re.IGNORECASE)
    number = float(found[1].replace(",", ".")) if found else 0
    if not found or not number:
        raise LexgraphError(f"{size!r} is no amount of memory. Write it like 500MB or 1.5GB.")
    counts_bytes = found[3] or (not found[2] and number >= _UNITS["M"])
    return int(number) if counts_bytes else int(number * _UNITS[(found[2] or "M").upper()])
