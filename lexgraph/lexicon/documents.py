"""A lexicon's documents, and which of them some conditions choose."""

from collections.abc import Mapping
from difflib import get_close_matches

import polars as pl

from lexgraph.errors import LexgraphError, in_file
from lexgraph.extract.subcorpora import divisions
from lexgraph.io import metadata
from lexgraph.lexicon.snapshot import Snapshot
from lexgraph.lexicon.store import COUNTS

SUGGESTED = 12


def are_kept(snapshot: Snapshot) -> bool:
    return (snapshot.path / "builds" / snapshot.build / COUNTS).exists()


def need(snapshot: Snapshot) -> None:
    """Say why, if a lexicon has no documents."""
    snapshot.refuse_without_corpus()
    if not are_kept(snapshot):
        cure = "Build it from its corpus with this release; decisions are kept."
        raise in_file(snapshot.path, None, f"this lexicon has no counts by document. {cure}")


class Documents:
    def __init__(self, snapshot: Snapshot) -> None:
        need(snapshot)
        self.snapshot, self.table = snapshot, snapshot.built("documents")
        self.names: list[str] = sorted(snapshot.built("facts", columns=["name"])["name"].unique())

    def _facts(self, name: str) -> pl.DataFrame:
        names = [known for known in self.names if metadata.folded(known) == metadata.folded(name)]
        if not names and metadata.folded(name) not in metadata.PLACE:
            cure = (
                "Sort the files into folders, put years into their names, or give the documents metadata "
                "(as columns of a table, or `# meta::genre = news` in CoNLL-U), and build again."
            )
            known = _likeliest([*self.names, *metadata.PLACE], name)
            raise LexgraphError(f"No document has a {name!r}. There are: {known}. {cure}")
        return self.snapshot.having("facts", ["name"], names)

    def values(self, name: str) -> pl.DataFrame:
        """The `row` of each document with each `value` that it has of this name."""
        return metadata.named(self.table, self._facts(name), name)

    def groups(self) -> dict[str, list[str]]:
        """The names that sort the documents into groups, each with its values."""
        facts = divisions.grouping(self.table, self.snapshot.built("facts"))
        return dict(facts.group_by("name").agg(pl.col("value").unique().sort()).sort("name").rows())

    def meeting(self, where: Mapping[str, str]) -> pl.Series:
        """Whether each document meets the conditions. It is an error if none does."""
        met = pl.repeat(True, self.table.height, eager=True)
        for name, wanted in where.items():
            if not (own := metadata.meeting(self.table, self._facts(name), {name: wanted})).any():
                known = _likeliest(self.values(name)["value"].unique().sort().to_list(), wanted)
                raise LexgraphError(f"No document has {name}={wanted}. There are: {known}.")
            met &= own
        if not met.any():
            raise LexgraphError(f"No document has {described(where)} at once. Leave out a condition.")
        return met


def chosen(snapshot: Snapshot, where: Mapping[str, str]) -> pl.DataFrame:
    """The `source` and `document` of those that meet the conditions. `document` is null for a whole file."""
    documents = Documents(snapshot)
    return documents.table.filter(documents.meeting(where)).select(metadata.PLACE)


def described(where: Mapping[str, str]) -> str:
    return ", ".join(f"{name}={value}" for name, value in where.items())


def _likeliest(known: list[str], typed: str) -> str:
    """A few of the names or values that there are, those like the typed one first."""
    short = [each for each in known[:5000] if len(each) <= 60] or [each[:60] for each in known[:SUGGESTED]]
    shown = list(dict.fromkeys([*get_close_matches(typed[:60], short), *short]))[:SUGGESTED]
    return ", ".join(shown) + f" and {len(known) - len(shown):,} more" * (len(known) > len(shown))
