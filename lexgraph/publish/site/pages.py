"""The files that a static site has."""

from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial

import polars as pl

from lexgraph import progress
from lexgraph.lexicon import entries, headwords
from lexgraph.lexicon.functions import HAS_FUNCTION
from lexgraph.lexicon.indexed import IndexedSnapshot
from lexgraph.publish.dictionaries.content import Dictionary
from lexgraph.publish.site import articles, listings, rendering
from lexgraph.publish.site.finding import Finder
from lexgraph.publish.site.links import Links
from lexgraph.publish.site.rows import RenderedRows

Files = Iterator[tuple[str, bytes]]
"""Each with its name."""

_ASSETS = ("style.css", "icon.svg", "options.js", "search.js", "finding.js")
_PAIRS_AT_ONCE = 20_000
_PAIRS_ON_PAGE = 200

_OF_WORKBENCH = ("live", "edit", "concordance", "problem", "subcorpus", "divisions")
"""These are set to false, since an undefined name costs an object at each test."""


class Site:
    def __init__(self, dictionary: Dictionary, front: str, folder: str) -> None:
        """`front` is the name of the front page, and `folder` that of the folder beside it."""
        self.snapshot = snapshot = IndexedSnapshot(dictionary.snapshot)
        self.headings, self.unfold = dictionary.headings, dictionary.unfold
        self.pairs, self.words = snapshot.collocations(), headwords.current(snapshot)
        listed = set(self.words["word"])
        self.links, self.front_links = Links(listed, f"../{front}", ""), Links(listed, front, f"{folder}/")
        self.shared: dict[str, object] = {
            "links": self.links,
            "title": dictionary.metadata.title,
            "lang": snapshot.lang,
            "metadata": dictionary.metadata,
            "counted": snapshot.has_corpus,
            "headings": self.headings,
            "ui": self.headings,
            "say": cache(self.headings.say),
            "manifest": snapshot.manifest,
            "dictionary": snapshot.is_dictionary,
            **dict.fromkeys(_OF_WORKBENCH, False),
        }
        self.parts = rendering.macros("parts", self.shared)
        self.shared |= {"parts": self.parts, "drawn": rendering.macros("charts", self.shared)}

    def _render(self, template: str, context: Mapping[str, object]) -> bytes:
        return rendering.render(template, {**self.shared, **context}).encode()

    def front_page(self) -> bytes:
        return self._render("home", listings.overview(self.pairs, self.words) | {"links": self.front_links})

    def files(self) -> Files:
        """Those in the folder."""
        for name in _ASSETS:
            yield name, (rendering.STATIC / name).read_text(encoding="utf-8").encode()
        # The search is nearly all Polars' work, which leaves the interpreter free for the pages.
        with ThreadPoolExecutor(1) as beside:
            finder = beside.submit(Finder, self.snapshot, self.headings)
            scripts = beside.submit(lambda: list(self._scripts(finder.result())))
            yield from self._indexes()
            shown = self.pairs.filter(HAS_FUNCTION) if self.snapshot.is_dictionary else self.pairs
            rows = RenderedRows(self.snapshot, shown, self.parts.row)
            yield from self._meanings(rows)
            yield from self._entries(rows, finder.result().see_also())
            yield from scripts.result()

    def _scripts(self, finder: Finder) -> Files:
        yield "words.js", finder.headwords(self.links.word)
        by = "sense" if self.snapshot.is_dictionary else "relation"
        yield from finder.scripts(partial(self.links.pair, by=by))

    def _indexes(self) -> Files:
        counts = {"counts": articles.label_counts(self.pairs)}
        yield "search.html", self._render("search", counts)
        yield self.links.meaning(), self._render("meanings", counts)
        yield self.links.letter(), self._render("words", listings.letter(self.words, "", 1))
        for letter, size in self.words["letter"].value_counts().iter_rows():
            for page in range(1, listings.page_count(size, listings.WORDS_ON_PAGE) + 1):
                shown = listings.letter(self.words, letter, page)
                yield self.links.letter(letter, page), self._render("words", shown)

    def _meanings(self, rows: RenderedRows) -> Files:
        for (lf,), some in entries.ranked(self.pairs.filter(HAS_FUNCTION)).group_by("lf"):
            for page in range(1, listings.page_count(some.height, _PAIRS_ON_PAGE) + 1):
                shown = listings.paged(self.snapshot, some, page, _PAIRS_ON_PAGE, rows.stand_ins)
                yield self.links.meaning(lf, page), rows.filled(self._render("meaning", shown | {"lf": lf}))

    def _entries(self, rows: RenderedRows, see_also: Mapping[str, list[str]]) -> Files:
        views = [articles.View(unfold=self.unfold)]
        if not self.snapshot.is_dictionary:  # which has no evidence to show
            views.append(articles.View("relation", limit=None))
        series = rendering.Series("entry", self.shared, "name", "main")
        for found in self._batches():
            for view in views:
                for word, own in articles.articles(found, view, self.headings, rows.stand_ins).items():
                    page = series.render(entries=own, view=view, see_also=see_also.get(word, ()))
                    yield str(self.links.word(word, view.by)), rows.filled(page.encode())

    def _batches(self) -> Iterator[entries.Entries]:
        ranked = entries.ranked(self.pairs)
        lowered = ranked.select(pl.col("base", "collocate", "third").str.to_lowercase())
        with progress.task("Writing the entries", self.words.height) as advance:
            for _, batch in self.words.group_by(pl.col("count").cum_sum() // _PAIRS_AT_ONCE):
                chosen = batch["word"].to_list()
                has_one = lowered.select(pl.any_horizontal(pl.all().is_in(chosen))).to_series()
                yield entries.Entries(self.snapshot, ranked.filter(has_one), chosen)
                advance(batch.height)
