"""A sentence that an editor or a list gives as an example: where its pair's words are, and whether that is sound."""

import re
from collections.abc import Mapping
from typing import Any

import polars as pl

from lexgraph import schema
from lexgraph.errors import LexgraphError


def quotation(given: Mapping[str, Any]) -> dict[str, Any]:
    """The columns of `schema.QUOTATION`, if they fit each other."""
    example: dict[str, Any] = {name: given.get(name) for name in schema.QUOTATION}
    for name, part in example.items():
        most = 2**62 if name == "line" else len(given["text"])
        textual = schema.QUOTATION[name] == pl.String
        if part is not None and not (
            isinstance(part, str) if textual else type(part) is int and 0 <= part <= most
        ):
            raise LexgraphError(f"The example's {name} cannot be {part!r}.")
    return example


def word_offsets(text: str, row: Mapping[str, Any], lang: str) -> dict[str, Any]:
    """Where an editor's own sentence has each word, judging by its first letters, or else by the list of forms."""
    found: dict[str, Any] = {}
    for role in schema.ROLES:
        word = max(row[role].split(), key=len)
        start = re.escape(word[: max(3, len(word) - 2)])
        if match := re.search(rf"\b{start}\w*", text, re.IGNORECASE) or _irregular(word, text, lang):
            found |= {f"{role}_start": match.start(), f"{role}_end": match.end()}
    return found


def _irregular(lemma: str, text: str, lang: str) -> re.Match[str] | None:
    from lexgraph.corpus.parsing.vocabulary import dictionary

    lemmas = dictionary(lang)
    return next((form for form in re.finditer(r"\w+", text) if lemmas.get(form[0].lower()) == lemma), None)
