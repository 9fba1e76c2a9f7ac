"""The public functions and the `Lexicon`. Each imports what it needs only when it is called."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any, Unpack

import polars as pl

from lexgraph.io.files import StrPath
from lexgraph.io.tables import nfc
from lexgraph.lexicon import compare, lookup, search
from lexgraph.lexicon.selection import Selection
from lexgraph.lexicon.snapshot import Snapshot
from lexgraph.publish.settings import Metadata

if TYPE_CHECKING:
    from collections.abc import Sequence

    import networkx
    import rdflib

    from lexgraph.building.pipeline import BuildOptions, Extraction, Options
    from lexgraph.corpus import CorpusSource
    from lexgraph.graph import Graph
    from lexgraph.lexicon.decisions import Decision
    from lexgraph.publish.sparql.results import Result
    from lexgraph.review import Imported


def build(
    corpus: CorpusSource,
    output: StrPath,
    *,
    min_freq: int | None = None,
    min_log_likelihood: float | None = None,
    examples: int | None = None,
    wordnet: StrPath | None = None,
    model: StrPath | None = None,
    reset: bool = False,
    **options: Unpack[Options],
) -> Lexicon:
    """Build a lexicon, or build it again and keep its decisions and, unless they are `reset`, its options.

    Thresholds that were never given suit the corpus's size.
    """
    from lexgraph.building import pipeline

    given: BuildOptions = {
        **options,
        "min_freq": min_freq,
        "min_log_likelihood": min_log_likelihood,
        "examples": examples,
        "wordnet": wordnet,
        "model": model,
    }
    pipeline.build(corpus, Path(output), given, reset=reset)
    return Lexicon(output)


def extract_pairs(
    corpus: CorpusSource,
    output: StrPath | None = None,
    *,
    min_freq: int = 1,
    overwrite: bool = False,
    **options: Unpack[Options],
) -> Extraction:
    """A corpus's scored `pairs`, without labels, and a `summary`. `output` is a TSV, CSV or Parquet file."""
    from lexgraph.building import pipeline

    if output is not None and not overwrite:
        _protect_sheet(output, None)
    return pipeline.extract(corpus, output, min_freq, **options)


def demo(output: StrPath = "sample.lexicon") -> Lexicon:
    """Build a lexicon from the sample corpus, and put a copy of that beside it as `sample.conllu`."""
    from lexgraph.building import pipeline

    return build(pipeline.sample_for(Path(output)), output, lang="en", min_freq=1)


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

    def __fspath__(self) -> str:
        return str(self.path)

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

    def headword(self, word: str) -> str:
        """The lemma under which an inflected or unaccented word is listed; else the word itself."""
        return search.headword(self.snapshot(), word)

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
        from lexgraph.building import pipeline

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

    # Linked data and dictionaries

    def query(self, sparql: str, **settings: Any) -> Result:
        """Answer a SPARQL query. The usual prefixes are declared, and `:` is the lexicon's base IRI."""
        from lexgraph import publish

        return publish.query(self.snapshot(), sparql, **settings)

    def export(
        self, path: StrPath, *, format: str | None = None, overwrite: bool = False, **settings: Any
    ) -> None:
        """Write RDF or a dictionary, in the format that is named or that the suffix implies."""
        from lexgraph import publish

        if not overwrite:
            _protect_sheet(path, self.snapshot())
        snapshot, metadata = _published(self.snapshot(), settings)
        publish.export(snapshot, path, format=format, metadata=metadata)

    def to_rdflib(self, **settings: Any) -> rdflib.Graph:
        """The triples that `export` writes."""
        from lexgraph import publish

        return publish.to_rdflib(*_published(self.snapshot(), settings))

    # The graph

    @property
    def graph(self) -> Graph:
        """Words, senses, synsets and collocations as one graph, as they are now. Keep it for many questions."""
        from lexgraph.graph import Graph

        return Graph(self.snapshot())

    def to_networkx(
        self, word: str | None = None, *, radius: int = 1, **options: Any
    ) -> networkx.MultiDiGraph:
        """The whole graph with typed edges, or the part around a word."""
        from lexgraph.graph import Graph

        return Graph(self.snapshot(), options.pop("wordnet", None)).to_networkx(
            word, radius=radius, **options
        )

    # Review

    def decide(self, id: str, *, editor: str | None = None, **changes: Any) -> Decision:
        """Set a collocation's `status`, `lf`, senses, `wording` or `note`, or choose or hide an example."""
        from lexgraph import review

        return review.decide(self.snapshot(), id, changes, editor=editor)

    def add(
        self,
        base: str,
        collocate: str,
        *,
        relation: str,
        marker: str = "",
        base_pos: str | None = None,
        editor: str | None = None,
        force: bool = False,
        **changes: Any,
    ) -> Decision:
        """Accept a collocation that the lexicon may lack, with the changes that `decide` takes."""
        from lexgraph import review

        pair = {
            "relation": relation,
            "base": base,
            "marker": marker,
            "collocate": collocate,
            "base_pos": base_pos,
        }
        return review.add(self.snapshot(), pair, changes, editor=editor, force=force)

    def undo(self, number: int | None = None, *, editor: str | None = None) -> Decision:
        """Take back a decision: by default, the editor's latest."""
        from lexgraph import review

        return review.undo(self.snapshot(), editor=editor, number=number)

    def undo_import(self, number: int | None = None, *, editor: str | None = None) -> list[Decision]:
        """Take back an import: by default the latest, or the one that has the decision with this number."""
        from lexgraph import review

        return review.undo_import(self.snapshot(), editor=editor, number=number)

    def progress(self, word: str | None = None) -> pl.DataFrame:
        """For each `headword`, how many `collocations` it has and how many are `left` to decide."""
        from lexgraph import review

        return review.progress(self.snapshot(), word)

    def queue(self, limit: int | None = None, *, word: str | None = None) -> pl.DataFrame:
        """Unreviewed collocations, all or a word's, the most useful to decide first."""
        from lexgraph import review

        return review.queue(self.snapshot(), limit, word=word)

    def history(self) -> pl.DataFrame:
        """Every decision, with who made it and when."""
        from lexgraph import review

        return review.history(self.snapshot())

    def labelled(self) -> pl.DataFrame:
        """The editors' labels, as `lexgraph.train` takes them."""
        from lexgraph import review

        return review.labelled(self.snapshot())

    def export_sheet(
        self,
        path: StrPath,
        *,
        word: str | Sequence[str] | None = None,
        limit: int | None = None,
        overwrite: bool = False,
    ) -> int:
        """Write an XLSX, CSV or TSV sheet to review, and return its number of rows."""
        from lexgraph import review

        return review.export_sheet(self.snapshot(), path, word=word, limit=limit, overwrite=overwrite)

    def import_sheet(
        self, path: StrPath, *, editor: str | None = None, force: bool = False, encoding: str | None = None
    ) -> Imported:
        """Save the changes made in a sheet or the decisions in a written log, all or none. See its `notes`."""
        from lexgraph import review

        return review.import_sheet(self.snapshot(), path, editor=editor, force=force, encoding=encoding)

    def diff(self, older: StrPath | None = None) -> pl.DataFrame:
        """What is new, gone or relabelled since the build before, or since another lexicon."""
        from lexgraph import review

        before = Snapshot(self, previous=True) if older is None else Snapshot(older)
        return review.diff(before, self.snapshot())


def _published(snapshot: Snapshot, settings: dict[str, Any]) -> tuple[Snapshot, Metadata]:
    described = {name: settings.pop(name) for name in vars(Metadata()) if name in settings}
    return snapshot.published(Selection(**settings)), Metadata(**described)


def _protect_sheet(path: StrPath, snapshot: Snapshot | None) -> None:
    if Path(path).is_file():
        from lexgraph import review

        review.refuse_unimported(path, snapshot)


def _pairs(snapshot: Snapshot, word: str, other: str | None, relation: str | None) -> pl.DataFrame:
    table = lookup.collocations(snapshot, word, relation=relation)
    if other is None:
        return table
    base, collocate = (pl.col(role).str.to_lowercase() for role in ("base", "collocate"))
    one, two = nfc(word).lower(), nfc(other).lower()
    return table.filter((base == one) & (collocate == two) | (base == two) & (collocate == one))
