"""All files of a static site. Workers make the pages and the search, while this process renders the rows."""

import copy
from collections.abc import Callable, Iterator
from itertools import chain

import polars as pl

from lexgraph import progress
from lexgraph.extract.counting.workers import Resources, Workers
from lexgraph.io.garbage import collected_rarely
from lexgraph.lexicon import entries, headwords
from lexgraph.lexicon.indexed import IndexedSnapshot
from lexgraph.publish.dictionaries.content import Dictionary
from lexgraph.publish.site import articles, finding, rendering
from lexgraph.publish.site.links import Links
from lexgraph.publish.site.pages import Files, Pages
from lexgraph.schema import PHRASE_ROLES

_ASSETS = ("style.css", "icon.svg", "options.js", "search.js", "finding.js")
_PAIRS_AT_ONCE = 20_000
_WORTH_PROCESSES = 20_000
"""Collocations. Fewer are done by threads, since a process takes half a second to start."""


def _made(share: Callable[..., Files], *arguments: object) -> list[tuple[str, bytes]]:
    with collected_rarely():
        return list(share(*arguments))


class Site:
    def __init__(self, dictionary: Dictionary, front: str, folder: str) -> None:
        """`front` is the name of the front page, and `folder` that of the folder beside it."""
        # What is read stays in a snapshot, so the workers are sent a copy that nothing reads here.
        self.snapshot, self.sent = IndexedSnapshot(dictionary.snapshot), copy.deepcopy(dictionary)
        self.pairs, self.words = self.snapshot.collocations(), headwords.current(self.snapshot)
        listed = set(self.words["word"])
        self.links = Links(listed, f"../{front}", "")
        self.pages = Pages(dictionary, self.links)
        self.front_page = Pages(dictionary, Links(listed, front, f"{folder}/")).front(self.pairs, self.words)

    def files(self) -> Files:
        """Those in the folder."""
        for name in _ASSETS:
            yield name, (rendering.STATIC / name).read_text(encoding="utf-8").encode()
        batch = (pl.col("count").cum_sum() // _PAIRS_AT_ONCE).alias("batch")
        batches = self.words.group_by(batch).agg("word")["word"].to_list()
        ranked, is_large = entries.ranked(self.pairs), self.pairs.height > _WORTH_PROCESSES
        shares = Workers(Resources()).map(_made, self._tasks(ranked, batches), processes=is_large)
        with progress.task("Writing the entries", len(batches) + 1) as advance:
            yield from next(shares)  # the indexes, by when the workers have started on what follows
            rows = self.pages.rows(self.pairs)
            yield from next(shares)  # the search
            for pages in chain([self.pages.meanings(ranked)], shares):
                yield from ((name, rows.filled(page)) for name, page in pages)
                advance(1)

    def _tasks(self, ranked: pl.DataFrame, batches: list[list[str]]) -> Iterator[tuple[object, ...]]:
        pages = Pages(self.sent, self.links)
        yield pages.indexes, self.words, articles.label_counts(self.pairs)
        readings = finding.readings(self.snapshot)
        yield finding.scripts, self.sent, self.links, self.words, readings
        see_also = finding.see_also(self.words, readings)
        lowered = ranked.select(pl.col(PHRASE_ROLES).str.to_lowercase())
        for words in batches:
            pairs = ranked.filter(lowered.select(pl.any_horizontal(pl.all().is_in(words))).to_series())
            yield pages.entries, pairs, {word: see_also.get(word, ()) for word in words}
