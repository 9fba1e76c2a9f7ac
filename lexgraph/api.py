"""The public functions and the `Lexicon`. Each imports what it needs only when it is called."""

from __future__ import annotations

import inspect
import warnings
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Concatenate, ParamSpec, TypedDict, TypeVar, Unpack

import polars as pl

import lexgraph
from lexgraph import publish
from lexgraph.arguments import checked
from lexgraph.errors import NotListed
from lexgraph.io.files import StrPath
from lexgraph.lexicon import compare as comparing
from lexgraph.lexicon import entries, keyness, lists, lookup, search, spelling
from lexgraph.lexicon.selection import Selection
from lexgraph.lexicon.snapshot import Snapshot
from lexgraph.publish.settings import Metadata
from lexgraph.review import priority

if TYPE_CHECKING:
    import networkx
    import rdflib

    from lexgraph.corpus import CorpusSource
    from lexgraph.graph import Graph
    from lexgraph.lexicon.decisions import Decision
    from lexgraph.lexicon.store import Manifest
    from lexgraph.objects import Entry
    from lexgraph.review import Imported
    from lexgraph.summaries import Brought

P = ParamSpec("P")
T = TypeVar("T")


@checked
def build(
    corpus: CorpusSource,
    output: StrPath,
    *,
    min_freq: int | None = None,
    min_log_likelihood: float | None = None,
    examples: int | None = None,
    wordnet: StrPath | None = None,
    model: StrPath | None = None,
    light_verbs: StrPath | None = None,
    reset: bool = False,
    lang: str | None = None,
    encoding: str | None = None,
    input_format: str | None = None,
    where: Mapping[str, str] | None = None,
    parser: str | None = None,
    text_column: str | None = None,
    columns: str | None = None,
    tagset: str | None = None,
    method: str | None = None,
    window: int | None = None,
    confidence_level: float | None = None,
    keep_repeats: bool | None = None,
    jobs: int | None = None,
    memory: int | str | None = None,
    scheduler: str | None = None,
) -> Lexicon:
    """Build a lexicon, or build it again and keep its decisions and, unless they are `reset`, its options.

    Thresholds that were never given suit the corpus's size.
    """
    from lexgraph.building import pipeline
    from lexgraph.building.options import BuildOptions
    from lexgraph.corpus import ReadOptions
    from lexgraph.extract.counting.workers import Resources

    reading = ReadOptions(lang or "", encoding, input_format, where, parser, text_column, columns, tagset)
    counting, models = (method, window, confidence_level, keep_repeats), (wordnet, model, light_verbs)
    options = BuildOptions(reading, *counting, min_freq, min_log_likelihood, examples, *models)
    pipeline.Build(corpus, Path(output), options, Resources(jobs, memory, scheduler), reset=reset).run()
    return Lexicon(output)


@checked
def new(
    output: StrPath,
    *,
    lang: str | None = None,
    source: StrPath | pl.DataFrame | None = None,
    column: str | None = None,
    encoding: str | None = None,
    editor: str | None = None,
) -> Lexicon:
    """Start a lexicon without a corpus: empty, or from a `source` that is a list or a built-in dictionary's code.

    A list can be brought into an existing lexicon too. The result's `brought` says what became of its rows.
    """
    from lexgraph.building import starting

    brought = starting.new(Path(output), lang, source, column=column, encoding=encoding, editor=editor)
    lexicon = Lexicon(output)
    lexicon.brought = brought
    return lexicon


@checked
def demo(output: StrPath = "sample.lexicon") -> Lexicon:
    """Build a lexicon from the sample corpus, and put a copy of that beside it as `sample.conllu`."""
    from lexgraph.building import sample

    return build(sample.copy_for(Path(output)), output, lang="en", min_freq=1)


@checked
def open(path: StrPath) -> Lexicon:
    """Open a lexicon that was built earlier or, by its language's code, a built-in dictionary."""
    return Lexicon(path)


class Changes(TypedDict, total=False):
    """What a decision can set. None clears a field, which stays as it is if it is not named."""

    status: str
    lf: str | None
    base_sense: str | None
    collocate_sense: str | None
    sense_group: str
    collocate_group: str
    wording: str
    preposition: str | None
    note: str | None
    choose_example: str | Mapping[str, object]
    hide_example: str


def _of_snapshot(function: Callable[Concatenate[Snapshot, P], T]) -> Callable[Concatenate[Lexicon, P], T]:
    """A function of a snapshot as a method, with the same keywords and help."""
    if not hasattr(function, "__wrapped__"):
        function = checked(function)

    @wraps(function)
    def method(self: Lexicon, /, *args: P.args, **keywords: P.kwargs) -> T:
        return function(self.snapshot(), *args, **keywords)

    return method


def _of_word(
    function: Callable[Concatenate[Snapshot, P], pl.DataFrame],
) -> Callable[Concatenate[Lexicon, P], pl.DataFrame]:
    """`_of_snapshot`, with a warning where a table is empty because its word was mistyped."""
    plain = _of_snapshot(function)

    @wraps(function)
    def method(self: Lexicon, /, *args: P.args, **keywords: P.kwargs) -> pl.DataFrame:
        if (table := plain(self, *args, **keywords)).is_empty():
            given = inspect.signature(function).bind(self, *args, **keywords).arguments
            _warn_of_slips(self.snapshot(), given.get("word") or given.get("verb"))
        return table

    return method


def _warn_of_slips(snapshot: Snapshot, *words: str | None, level: int = 3) -> None:
    from lexgraph.checking import phrases

    for word in filter(None, words):
        if hint := phrases.hint(snapshot, word):
            warnings.warn(hint, stacklevel=level)


@checked
class Lexicon:
    """A stored lexicon. Every call sees its current build and all decisions so far.

    Tables are Polars data frames. Rejected collocations are left out unless asked for.
    """

    brought: Brought | None = None
    """What `new` made of a list, on the object that it returns."""

    def __init__(self, path: StrPath) -> None:
        snapshot = Snapshot(path)
        self.lang, self.path = snapshot.lang, snapshot.path.absolute()

    def __repr__(self) -> str:
        about = "built in, model-written" if self.snapshot().is_dictionary else self.lang
        return f"<Lexicon {self.path.name} ({about})>"

    def __fspath__(self) -> str:
        return str(self.path)

    def __getitem__(self, word: str | tuple[str, str]) -> Entry:
        """The entry of a word in any form: `lexicon["rain"]`, or with a part of speech `lexicon["rain", "VERB"]`."""
        from lexgraph.objects import Reader

        return Reader(self.snapshot()).entry(*(word if isinstance(word, tuple) else [word]))

    def __contains__(self, word: str | tuple[str, str]) -> bool:
        try:
            return bool(self[word])
        except NotListed:
            return False

    def __iter__(self) -> Iterator[str]:
        """The headwords, in alphabetical order."""
        words = entries.sides(self.snapshot().collocations(), thirds=True).unique("word", keep="first")
        return iter(words.sort(spelling.alphabetical(pl.col("headword")))["headword"])

    def snapshot(self) -> Snapshot:
        """The lexicon as it is now, for several reads that must agree with each other."""
        return Snapshot(self.path)

    @property
    def manifest(self) -> Manifest:
        """How it was built: `settings`, `corpus`, `wordnet`, `model` and `summary`."""
        return self.snapshot().manifest

    collocations = _of_word(lookup.collocations)
    words = _of_snapshot(lookup.words)
    keywords = _of_snapshot(keyness.keywords)
    marks = _of_word(lookup.marks)
    groups = _of_word(lookup.groups)
    sketch = _of_word(lookup.sketch)
    frames = _of_word(lookup.frames)
    compare = _of_snapshot(comparing.compare)
    similar = _of_snapshot(comparing.similar)

    headword = _of_snapshot(search.headword)

    def search(self, text: str) -> pl.DataFrame:
        """What a word or a phrase leads to, in any form and perhaps misspelt, the likeliest first.

        Each row has a `word` to look up, and its `match` says why: `entry`, `collocation`, `correction` of a phrase
        that is not said, `spelling`, or `part` of a phrase. The second and third have a `wording`, `lf` and `id`.
        """
        from lexgraph.checking import phrases

        return phrases.search(self.snapshot(), text)

    def examples(self, word: str, other: str | None = None, *, relation: str | None = None) -> pl.DataFrame:
        """The best examples of a word's collocations, or of those that it has with another word."""
        snapshot = self.snapshot()
        if (pairs := lookup.of_words(snapshot, word, other, relation)).is_empty():
            _warn_of_slips(snapshot, word, other, level=4)
        return snapshot.examples(pairs["id"].to_list())

    def concordance(
        self,
        word: str,
        other: str | None = None,
        *,
        relation: str | None = None,
        every: bool = False,
        pos: str | None = None,
        exact: bool = False,
        within: int | None = None,
        where: Mapping[str, str] | None = None,
        sort: str = "corpus",
        sample: int | None = None,
        seed: int = 0,
        limit: int | None = None,
        page: int = 1,
        context: int = 0,
    ) -> pl.DataFrame:
        """The corpus's lines with a word, a phrase or a pair, however rare. It is empty if that never occurs.

        Where `examples` has collocations for the same words, these are their instances, unless `every` line is wanted.
        """
        from lexgraph.concordance.searching import Concordance, Query

        query = Query(word, other, None, relation, pos, exact, within, not every, where)
        found = Concordance(self.snapshot(), query)
        return found.lines(found.page(sort=sort, sample=sample, seed=seed, limit=limit, page=page), context)

    # Linked data and dictionaries

    query = _of_snapshot(publish.query)

    def export(
        self,
        path: StrPath,
        *,
        format: str | None = None,
        overwrite: bool = False,
        headings: str | None = None,
        unfold: bool = False,
        base_iri: str | None = None,
        title: str | None = None,
        licence: str | None = None,
        publisher: str | None = None,
        corpus_licence: str | None = None,
        headwords: Collection[str] | None = None,
        min_freq: int | None = None,
        min_log_likelihood: float | None = None,
        min_log_dice: float | None = None,
        status: str | None = None,
        relations: Collection[str] | None = None,
        labelled: bool = False,
        sentences: bool = True,
        keywords: Mapping[str, str] | StrPath | None = None,
    ) -> list[Path]:
        """Write RDF or a dictionary, in the format that is named or that the suffix implies. Return the files.

        A dictionary has its `headings` in that language, and keeps free combinations and names only if `unfold`.
        `keywords`, conditions or a reference lexicon, keeps only what marks that domain.
        """
        metadata = Metadata(base_iri, title, licence, publisher, corpus_licence)
        least = min_freq, min_log_likelihood, min_log_dice
        snapshot = self._published(
            Selection(headwords, *least, status, relations, labelled, sentences), keywords
        )
        lexgraph.review.check_output(path, overwrite=overwrite, snapshot=self.snapshot())
        unfold = unfold or keywords is not None
        return publish.export(
            snapshot, path, format=format, metadata=metadata, headings=headings, unfold=unfold
        )

    def to_rdflib(
        self,
        *,
        base_iri: str | None = None,
        title: str | None = None,
        licence: str | None = None,
        publisher: str | None = None,
        corpus_licence: str | None = None,
        headwords: Collection[str] | None = None,
        min_freq: int | None = None,
        min_log_likelihood: float | None = None,
        min_log_dice: float | None = None,
        status: str | None = None,
        relations: Collection[str] | None = None,
        labelled: bool = False,
        sentences: bool = True,
        keywords: Mapping[str, str] | StrPath | None = None,
    ) -> rdflib.Graph:
        """The triples that `export` writes."""
        metadata = Metadata(base_iri, title, licence, publisher, corpus_licence)
        least = min_freq, min_log_likelihood, min_log_dice
        snapshot = self._published(
            Selection(headwords, *least, status, relations, labelled, sentences), keywords
        )
        return publish.to_rdflib(snapshot, metadata)

    def _published(self, selection: Selection, keywords: Mapping[str, str] | StrPath | None) -> Snapshot:
        snapshot = self.snapshot()
        return snapshot.published(replace(selection, ids=keyness.glossary(snapshot, keywords)))

    # The graph

    @property
    def graph(self) -> Graph:
        """Words, senses, synsets and collocations as one graph, as they are now. Keep it for many questions."""
        return lexgraph.graph.Graph(self.snapshot())

    def to_networkx(
        self,
        word: str | Collection[str] | None = None,
        *,
        radius: int = 1,
        pos: str | None = None,
        relations: Collection[str] = (),
        senses: bool = False,
        collocation_nodes: bool = False,
        groups: bool = False,
        whole_wordnet: bool = False,
        wordnet: StrPath | None = None,
    ) -> networkx.MultiDiGraph:
        """The whole graph with typed edges, or the part around a word."""
        return lexgraph.graph.Graph(self.snapshot(), wordnet).to_networkx(
            word,
            radius=radius,
            pos=pos,
            relations=relations,
            senses=senses,
            collocation_nodes=collocation_nodes,
            groups=groups,
            whole_wordnet=whole_wordnet,
        )

    # Review

    listed = _of_snapshot(lists.listed)
    gaps = _of_snapshot(lists.gaps)
    progress = _of_word(priority.progress)
    queue = _of_word(priority.queue)

    def decide(self, id: str, *, editor: str | None = None, **changes: Unpack[Changes]) -> Decision:
        """Set a collocation's `status`, `lf`, senses, groups, `wording` or `note`, or choose or hide an example."""
        return lexgraph.review.decide(self.snapshot(), id, changes, editor=editor)

    def add(
        self,
        base: str,
        collocate: str,
        *,
        relation: str,
        marker: str = "",
        base_pos: str | None = None,
        third: str | None = None,
        editor: str | None = None,
        force: bool = False,
        **changes: Unpack[Changes],
    ) -> Decision:
        """Accept a collocation that the lexicon may lack, with the changes that `decide` takes.

        A `third` word makes it a phrase beside its pair, as *close* does in *pay close attention*.
        """
        pair = {
            "relation": relation,
            "base": base,
            "marker": marker,
            "collocate": collocate,
            "base_pos": base_pos,
            "third": third,
        }
        return lexgraph.review.add(self.snapshot(), pair, changes, editor=editor, force=force)

    def rename_group(
        self, word: str, group: str | int, name: str, *, pos: str | None = None, editor: str | None = None
    ) -> Decision:
        """Name one of a word's sense groups, which is given by its name, its number or its id."""
        return lexgraph.review.Arranger(self.snapshot(), word, pos, editor).rename(group, name)

    def merge_groups(
        self,
        word: str,
        group: str | int,
        into: str | int,
        *,
        pos: str | None = None,
        editor: str | None = None,
    ) -> Decision:
        """Put all of a group into another, with whatever later builds place in it."""
        return lexgraph.review.Arranger(self.snapshot(), word, pos, editor).merge(group, into)

    def split_group(
        self,
        word: str,
        pairs: str | Collection[str],
        name: str,
        *,
        sense: str | None = None,
        pos: str | None = None,
        editor: str | None = None,
    ) -> Decision:
        """Make a new group of some of a word's collocations, each given by its wording, its other word or its id."""
        return lexgraph.review.Arranger(self.snapshot(), word, pos, editor).split(pairs, name, sense)

    def move(
        self,
        word: str,
        pairs: str | Collection[str],
        group: str | int,
        *,
        pos: str | None = None,
        editor: str | None = None,
    ) -> Decision:
        """Put some of a word's collocations into another of its groups, or give them a sense by its id."""
        return lexgraph.review.Arranger(self.snapshot(), word, pos, editor).move(pairs, group)

    def fix_sense(
        self, word: str, sense: str | int | None, *, pos: str | None = None, editor: str | None = None
    ) -> Decision:
        """Give a word one sense or group in all pairs that no editor has placed, also future ones. None ends that."""
        return lexgraph.review.Arranger(self.snapshot(), word, pos, editor).fix_sense(sense)

    def undo(self, number: int | None = None, *, editor: str | None = None) -> Decision:
        """Take back a decision: by default, the editor's latest."""
        return lexgraph.review.undo(self.snapshot(), editor=editor, number=number)

    def undo_import(self, number: int | None = None, *, editor: str | None = None) -> list[Decision]:
        """Take back an import: by default the latest, or the one that has the decision with this number."""
        return lexgraph.review.undo_import(self.snapshot(), editor=editor, number=number)

    def history(self) -> pl.DataFrame:
        """Every decision, with who made it and when."""
        return lexgraph.review.history(self.snapshot())

    def labelled(self) -> pl.DataFrame:
        """The editors' labels, as `lexgraph.train` takes them."""
        return lexgraph.review.labelled(self.snapshot())

    def export_sheet(
        self,
        path: StrPath,
        *,
        word: str | Sequence[str] | None = None,
        limit: int | None = None,
        overwrite: bool = False,
    ) -> int:
        """Write an XLSX, CSV or TSV sheet to review, and return its number of rows."""
        return lexgraph.review.export_sheet(
            self.snapshot(), path, word=word, limit=limit, overwrite=overwrite
        )

    def import_sheet(
        self, path: StrPath, *, editor: str | None = None, force: bool = False, encoding: str | None = None
    ) -> Imported:
        """Save the changes made in a sheet or the decisions in a written log, all or none. See its `notes`."""
        return lexgraph.review.import_sheet(
            self.snapshot(), path, editor=editor, force=force, encoding=encoding
        )

    def diff(self, older: StrPath | None = None) -> pl.DataFrame:
        """What is new, gone, relabelled or regrouped since the build before, or since another lexicon."""
        before = Snapshot(self, previous=True) if older is None else Snapshot(older)
        return lexgraph.review.diff(before, self.snapshot())
