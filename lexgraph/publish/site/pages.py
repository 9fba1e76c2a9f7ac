"""The pages of a static site. A worker process may make any share of them, so all that it needs is in the arguments."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any

import polars as pl

from lexgraph.lexicon import entries
from lexgraph.lexicon.functions import HAS_FUNCTION
from lexgraph.publish.dictionaries.content import Dictionary
from lexgraph.publish.site import articles, listings, rendering
from lexgraph.publish.site.links import Links
from lexgraph.publish.site.rows import RenderedRows, stand_ins

Files = Iterator[tuple[str, bytes]]
"""Each with its name."""

_PAIRS_ON_PAGE = 200

_OF_WORKBENCH = ("live", "edit", "concordance", "problem", "subcorpus", "divisions")
"""These are set to false, since an undefined name costs an object at each test."""


class Pages:
    """Those that list collocations have stand-ins, for `rows` to fill."""

    def __init__(self, dictionary: Dictionary, links: Links) -> None:
        self.dictionary, self.snapshot, self.links = dictionary, dictionary.snapshot, links

    def _context(self) -> dict[str, Any]:
        """What every template is given."""
        snapshot, headings, metadata = self.snapshot, self.dictionary.headings, self.dictionary.metadata
        shared = {
            "links": self.links,
            "title": metadata.title,
            "lang": snapshot.lang,
            "metadata": metadata,
            "counted": snapshot.has_corpus,
            "headings": headings,
            "ui": headings,
            "say": cache(headings.say),
            "manifest": snapshot.manifest,
            "dictionary": snapshot.is_dictionary,
            **dict.fromkeys(_OF_WORKBENCH, False),
        }
        return shared | {
            "parts": rendering.macros("parts", shared),
            "drawn": rendering.macros("charts", shared),
        }

    def front(self, pairs: pl.DataFrame, words: pl.DataFrame) -> bytes:
        return _rendered("home", self._context() | listings.overview(pairs, words))

    def indexes(self, words: pl.DataFrame, label_counts: Mapping[str, int]) -> Files:
        shared = self._context() | {"counts": label_counts}
        yield "search.html", _rendered("search", shared)
        yield self.links.meaning(), _rendered("meanings", shared)
        yield self.links.letter(), _rendered("words", shared | listings.letter(words, "", 1))
        for letter, size in words["letter"].value_counts().iter_rows():
            for page in range(1, listings.page_count(size, listings.WORDS_ON_PAGE) + 1):
                shown = listings.letter(words, letter, page)
                yield self.links.letter(letter, page), _rendered("words", shared | shown)

    def meanings(self, ranked: pl.DataFrame) -> Files:
        shared = self._context()
        for (lf,), some in ranked.filter(HAS_FUNCTION).group_by("lf"):
            for page in range(1, listings.page_count(some.height, _PAIRS_ON_PAGE) + 1):
                shown = listings.paged(self.snapshot, some, page, _PAIRS_ON_PAGE, stand_ins)
                yield self.links.meaning(lf, page), _rendered("meaning", shared | shown | {"lf": lf})

    def entries(self, ranked: pl.DataFrame, words: Mapping[str, Sequence[str]]) -> Files:
        """Of some words, each given with those to see also."""
        found = entries.Entries(self.snapshot, ranked, words)
        series = rendering.Series("entry", self._context(), "name", "main")
        views = [articles.View(unfold=self.dictionary.unfold)]
        if not self.snapshot.is_dictionary:  # which has no evidence to show
            views.append(articles.View("relation", limit=None))
        for view in views:
            for word, own in articles.articles(found, view, self.dictionary.headings, stand_ins).items():
                page = series.render(entries=own, view=view, see_also=words[word])
                yield str(self.links.word(word, view.by)), page.encode()

    def rows(self, pairs: pl.DataFrame) -> RenderedRows:
        listed = pairs.filter(HAS_FUNCTION) if self.snapshot.is_dictionary else pairs
        return RenderedRows(self.snapshot, listed, self._context()["parts"].row)


def _rendered(template: str, context: Mapping[str, object]) -> bytes:
    return rendering.render(template, context).encode()
