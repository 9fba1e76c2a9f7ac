"""A few words that tell a sense from the others of its word."""

import polars as pl

from lexgraph.lexicon.entries import Row

SYNONYMS_SHOWN = 3


def concepts(table: pl.DataFrame) -> dict[str, Row]:
    """Rows of `schema.CONCEPTS` by their sense, each with a word for every concept just `above` it."""
    found = {row["sense"]: row for row in table.iter_rows(named=True)}
    for row in found.values():
        parents = (found[sense] for sense in row["hypernyms"] or () if sense in found)
        row["above"] = [parent["lemmas"][0] for parent in parents if parent["lemmas"]]
    return found


def of(concept: Row, lemma: str) -> list[str]:
    """What tells a sense from its word's others, the best first: its synonyms, and what it is a kind of."""
    synonyms = [word for word in concept.get("lemmas") or () if word.lower() != lemma.lower()]
    kinds = [f"kind of: {word}" for word in concept.get("above", [])[:1]]
    return list(filter(None, [", ".join(synonyms[:SYNONYMS_SHOWN]), *kinds]))
