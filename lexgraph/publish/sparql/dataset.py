"""Several lexicons, or one, as a single graph in which each has its own base IRI."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from lexgraph.errors import LexgraphError
from lexgraph.lexicon import keys
from lexgraph.lexicon.snapshot import Snapshot
from lexgraph.publish.rdf.namespaces import PREFIXES
from lexgraph.publish.settings import DEFAULT_BASE, Metadata


def names(paths: Sequence[Path]) -> list[str]:
    """A name for each lexicon that is safe in an IRI: `en` for `data/en.lexicon`."""
    found: list[str] = []
    for path in paths:
        stem = path.resolve().name.lower().removesuffix(".lexicon")
        name = first = "-".join(map(keys.escape, stem.replace("_", "-").split("-"))) or "lexicon"
        while name in found:
            name = f"{first}-{int(name.removeprefix(first).lstrip('-') or 1) + 1}"
        found.append(name)
    return found


def described(snapshots: Sequence[Snapshot], metadata: Metadata) -> list[Metadata]:
    """Among several, a lexicon's base ends in its language or, where two share one, in its name."""
    if not snapshots:
        raise LexgraphError("Name at least one lexicon.")
    if len(snapshots) == 1:
        return [metadata.filled(snapshots[0])]
    if len({snapshot.path.resolve() for snapshot in snapshots}) < len(snapshots):
        raise LexgraphError("A lexicon is named twice. Name each one once.")
    languages = [snapshot.lang for snapshot in snapshots]
    parts = [
        lang if languages.count(lang) == 1 else f"{lang}/{name}"
        for lang, name in zip(languages, names([snapshot.path for snapshot in snapshots]), strict=True)
    ]
    return [
        replace(metadata, base_iri=f"{metadata.base_iri or DEFAULT_BASE}{part}/").filled(snapshot)
        for snapshot, part in zip(snapshots, parts, strict=True)
    ]


def prefixes(snapshots: Sequence[Snapshot], descriptions: Sequence[Metadata]) -> dict[str, str]:
    """The standard prefixes, `:` for the first lexicon, and each language for its first lexicon."""
    bases = [str(each.base_iri) for each in descriptions]
    languages = {snapshot.lang: base for snapshot, base in reversed(list(zip(snapshots, bases, strict=True)))}
    return languages | {"": bases[0]} | PREFIXES
