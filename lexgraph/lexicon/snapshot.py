"""A lexicon at one moment: one build, and the decisions up to one. Every interface reads through this."""

from collections.abc import Collection
from pathlib import Path
from typing import Any

import polars as pl

from lexgraph import schema
from lexgraph.errors import in_file
from lexgraph.files import StrPath
from lexgraph.lexicon import overlay, store
from lexgraph.lexicon.decisions import Decision, Log
from lexgraph.tables import nfc


class Snapshot:
    def __init__(self, path: StrPath, *, previous: bool = False) -> None:
        """The current build or, with `previous`, the one before it."""
        self.path = Path(path)
        self.manifest: dict[str, Any] = store.read_manifest(self.path)
        if previous:
            if not self.manifest["previous_build"]:
                raise in_file(path, None, "this lexicon has been built only once.")
            self.manifest = store.read_manifest(self.path / "builds" / self.manifest["previous_build"])
        self.lang: str = self.manifest["lang"]
        self.build: str = self.manifest["build"]
        self.log = Log(self.path)
        self.revision = self.log.revision()

    def built(self, name: str, *tests: pl.Expr, columns: Collection[str] | None = None) -> pl.DataFrame:
        """The rows of a stored table that pass the tests, without decisions."""
        path = self.path / "builds" / self.build / f"{name}.parquet"
        try:
            scan = pl.scan_parquet(path, glob=False, hive_partitioning=False)
            return scan.filter(*tests, True).select(columns or pl.all()).collect()
        except (OSError, pl.exceptions.PolarsError) as error:
            problem = f"this table is missing or damaged ({str(error).splitlines()[0]})."
            raise in_file(path, None, f"{problem} Build the lexicon again; decisions are kept.") from error

    def decisions(self, **which: Any) -> list[Decision]:
        """The log up to this moment. Takes the keywords of `Log.read`."""
        return self.log.read(self.revision, **which) if self.revision else []

    def spellings(self, word: str) -> list[str]:
        """The lemmas that a typed word may be, whatever its capitals."""
        word = nfc(word)
        found = self.built("words", pl.col("lemma").str.to_lowercase() == word.lower(), columns=["lemma"])
        return list({word, word.lower(), word.capitalize(), *found["lemma"]})

    def collocations(
        self, word: str | None = None, *, ids: Collection[str] | None = None, rejected: bool = False
    ) -> pl.DataFrame:
        """All collocations as decided, or those with a word or with one of some ids; sorted by id."""
        words = None if word is None else self.spellings(word)
        tests = _with_ids(ids)
        if words is not None:
            tests.append(pl.col("base").is_in(words) | pl.col("collocate").is_in(words))
        table = overlay.collocations(self.built("collocations", *tests), self.decisions(words=words, ids=ids))
        return table if rejected else table.filter(pl.col("status") != "rejected")

    def examples(self, ids: Collection[str] | None = None) -> pl.DataFrame:
        """Examples as decided, best first. Those of rejected collocations are among them."""
        return overlay.examples(self.built("examples", *_with_ids(ids)), self.decisions(ids=ids))

    def concepts(self, senses: Collection[str] | None = None) -> pl.DataFrame:
        """All concepts, or some with every concept above them."""
        table = self.built("concepts")
        if self.revision:
            decided = pl.DataFrame(self.log.concepts(), schema=dict(schema.CONCEPTS))
            table = pl.concat([table, decided.join(table, on="sense", how="anti")])
        if senses is None:
            return table.sort("sense")
        wanted, new = set(), set(senses)
        while new:
            wanted |= new
            above = table.filter(pl.col("sense").is_in(list(new)))["hypernyms"].explode().drop_nulls()
            new = set(above) - wanted
        return table.filter(pl.col("sense").is_in(list(wanted))).sort("sense")


def _with_ids(ids: Collection[str] | None) -> list[pl.Expr]:
    return [] if ids is None else [pl.col("id").is_in(pl.Series(list(ids), dtype=pl.String).implode())]
