"""The public functions and the `Lexicon`. Each imports what it needs only when it is called."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any, Unpack

import polars as pl

from lexgraph.files import StrPath
from lexgraph.lexicon import compare, lookup
from lexgraph.lexicon.snapshot import Snapshot
from lexgraph.tables import nfc

if TYPE_CHECKING:
    from lexgraph.corpus import CorpusSource
    from lexgraph.pipeline import Extraction, Options


def build(
    corpus: CorpusSource,
    output: StrPath,
    *,
    min_freq: int | None = None,
    min_log_likelihood: float | None = None,
    examples: int = 3,
    wordnet: StrPath | None = None,
    model: StrPath | None = None,
    **options: Unpack[Options],
) -> Lexicon:
    """Build a lexicon, or build it again and keep its decisions. Thresholds left out suit the corpus's size."""
    from lexgraph import pipeline

    pipeline.build(
        corpus,
        Path(output),
        min_freq=min_freq,
        min_log_likelihood=min_log_likelihood,
        examples=examples,
        wordnet=wordnet,
        model=model,
        **options,
    )
    return Lexicon(output)


def extract_pairs(
    corpus: CorpusSource, output: StrPath | None = None, *, min_freq: int = 1, **options: Unpack[Options]
) -> Extraction:
    """A corpus's scored `pairs`, without labels, and a `summary`. `output` is a TSV, CSV or Parquet file."""
    from lexgraph import pipeline

    return pipeline.extract(corpus, output, min_freq, **options)


def open(path: StrPath) -> Lexicon:
    """Open a lexicon that was built earlier."""
    return Lexicon(path)


class Lexicon:
    """A stored lexicon. Every call sees its current build and all decisions so far.

    Tables are Polars data frames. Rejected collocations are left out unless asked for.
    """

    def __init__(self, path: StrPath) -> None:
        self.lang = Snapshot(path).lang
        self.path = Path(path).absolute()

    def __repr__(self) -> str:
        return f"<Lexicon {self.path.name} ({self.lang})>"

    def snapshot(self) -> Snapshot:
        """The lexicon as it is now, for several reads that must agree with each other."""
        return Snapshot(self.path)

    @property
    def manifest(self) -> dict[str, Any]:
        """How it was built: `settings`, `corpus`, `wordnet`, `model` and `summary`."""
        return self.snapshot().manifest

    def collocations(
        self,
        word: str | None = None,
        *,
        lf: str | None = None,
        relation: str | None = None,
        sort: str = "log_likelihood",
        rejected: bool = False,
    ) -> pl.DataFrame:
        """All collocations, or those with a word as base or collocate, the strongest first."""
        return lookup.collocations(
            self.snapshot(), word, lf=lf, relation=relation, sort=sort, rejected=rejected
        )

    def sketch(
        self,
        word: str,
        *,
        pos: str | None = None,
        lf: str | None = None,
        relation: str | None = None,
        sort: str = "log_likelihood",
        limit: int | None = None,
    ) -> pl.DataFrame:
        """A word's collocations under their headings, each with an example. `limit` is for each heading."""
        return lookup.sketch(self.snapshot(), word, pos=pos, lf=lf, relation=relation, sort=sort, limit=limit)

    def words(self) -> pl.DataFrame:
        """The corpus's content words with their frequencies."""
        return self.snapshot().built("words")

    def examples(self, word: str, other: str | None = None, *, relation: str | None = None) -> pl.DataFrame:
        """The best examples of a word's collocations, or of those that it has with another word."""
        snapshot = self.snapshot()
        return snapshot.examples(_pairs(snapshot, word, other, relation)["id"].to_list())

    def concordance(
        self, word: str, other: str | None = None, *, relation: str | None = None
    ) -> pl.DataFrame:
        """Like `examples`, but every instance in the corpus."""
        from lexgraph import pipeline

        snapshot = self.snapshot()
        return pipeline.concordance(snapshot, _pairs(snapshot, word, other, relation))

    def frames(self, verb: str | None = None) -> pl.DataFrame:
        """Subcategorisation frames with their frequencies and the nouns that fill their slots."""
        return lookup.frames(self.snapshot(), verb)

    def compare(self, first: str, second: str, *, pos: str | None = None) -> pl.DataFrame:
        """Two words' collocates side by side."""
        return compare.compare(self.snapshot(), first, second, pos=pos)

    def similar(self, word: str, *, pos: str | None = None, limit: int = 20) -> pl.DataFrame:
        """The words that share most collocates with this one."""
        return compare.similar(self.snapshot(), word, pos=pos, limit=limit)


def _pairs(snapshot: Snapshot, word: str, other: str | None, relation: str | None) -> pl.DataFrame:
    table = lookup.collocations(snapshot, word, relation=relation)
    if other is None:
        return table
    base, collocate = (pl.col(role).str.to_lowercase() for role in ("base", "collocate"))
    one, two = nfc(word).lower(), nfc(other).lower()
    return table.filter((base == one) & (collocate == two) | (base == two) & (collocate == one))
