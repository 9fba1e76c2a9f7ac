"""What a static site needs for its search, as scripts, since a page that is opened as a file cannot fetch others.

`lexicon/search.py` and the checker answer in advance whatever depends on the language. static/finding.js looks that up.
"""

import json
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import Any

import polars as pl

from lexgraph import languages
from lexgraph.checking import judging
from lexgraph.checking import phrases as checker
from lexgraph.languages.headings import Headings
from lexgraph.lexicon import entries, forms, headwords, keys, phrases
from lexgraph.lexicon.entries import Row
from lexgraph.lexicon.functions import HAS_FUNCTION
from lexgraph.lexicon.snapshot import Snapshot, among

SHARDS = 32
"""A search loads only the scripts that have its words."""


def shard(word: str) -> int:
    return sum(map(ord, word[:2])) % SHARDS


def _script(text: str, value: object) -> str:
    return text.format(json.dumps(value, separators=(",", ":")))


class Finder:
    def __init__(self, snapshot: Snapshot, headings: Headings) -> None:
        self.snapshot, self.headings, self.words = snapshot, headings, headwords.current(snapshot)
        self.pairs = entries.ranked(snapshot.collocations())
        paired = pl.concat([self.pairs[role] for role in ("base", "collocate", "third")]).drop_nulls()
        lemmas = {*self.words["word"], *paired.str.to_lowercase()}
        if checker.can_advise(snapshot.lang):
            lemmas |= set(judging.confusions(snapshot.lang)["collocate"])
        # *Gave up* is found by *give*.
        lemmas |= {word for lemma in lemmas for word in lemma.replace("-", " ").split()}
        self.readings = forms.of(snapshot, lemmas)

    def see_also(self) -> dict[str, list[str]]:
        """For a headword, the others that it may be a form of."""
        others = self.readings.filter(
            among("typed", self.words["word"].to_list()), pl.col("typed") != pl.col("word")
        )
        others = others.join(self.words, on="word", maintain_order="left")
        return dict(others.group_by("typed").agg("lemma").rows())

    def headwords(self, address: Callable[[str], str | None]) -> str:
        """The script with which every page completes a word."""
        names = {name: self.headings.parts_of_speech[tag] for tag, name in keys.POS_NAMES.items()}
        table = self.words.sort("count", descending=True, maintain_order=True).select(
            "key", "lemma", pl.col("kinds").str.replace_many(names), "count", name=headwords.IS_NAME.cast(int)
        )
        return _script("const WORDS = {};\n", [(*row, address(row[1])) for row in table.rows()])

    def scripts(self, address: Callable[[Row], str | None]) -> Iterator[tuple[str, str]]:
        """The name and text of each script of the search page. `address` gives a pair's."""
        language = languages.load(self.snapshot.lang)
        grammar = {
            "fillers": sorted(phrases.fillers(language)),
            "small": sorted(phrases.small_words(language)),
            "prepositions": language.phrases.prepositions,
            "markers": language.grammar.markers,
            "smallLetters": language.grammar.small_letters,
            "particleFirst": language.grammar.particle_first,
            "compounds": language.patterns.compounds,
            "objectsAnywhere": language.patterns.objects == "clause",
            "longest": phrases.LONGEST,
            "shards": SHARDS,
        }
        yield "grammar.js", _script("const GRAMMAR = {};\n", grammar)
        shards: list[dict[str, dict[str, list[Any]]]] = [
            defaultdict(lambda: defaultdict(list)) for _ in range(SHARDS)
        ]
        for table, word, row in self._rows(address):
            shards[shard(word)][table][word].append(row)
        for number, tables in enumerate(shards):
            listed = {name: list(table.items()) for name, table in tables.items()}
            yield f"shard-{number}.js", _script("learn({});\n", listed)

    def _rows(self, address: Callable[[Row], str | None]) -> Iterator[tuple[str, str, Any]]:
        for typed, word in self.readings.rows():
            yield "forms", typed, word
        addresses = {}
        table = self.pairs.select(
            "id",
            pl.col("base", "collocate", "third").str.to_lowercase(),
            "marker",
            "wording",
            lf=pl.when(HAS_FUNCTION).then("lf"),
        )
        for rank, row in enumerate(table.iter_rows(named=True)):
            addresses[row["id"]] = address(row)
            meaning = row["lf"] and self.headings.paraphrase(row["lf"])
            words = [row[name] for name in ("collocate", "third", "marker", "wording")]
            yield "pairs", row["base"], [*words, meaning, addresses[row["id"]], rank]
        advice = checker.every_advice(self.snapshot, self.words["word"].to_list())
        key = ["base", "collocate", "marker", "relation"]
        grouped = advice.group_by(key, maintain_order=True).agg(pl.first("lf"), "value", "wording", "id")
        for base, *wrong, lf, values, wordings, ids in grouped.rows():
            better = list(zip(values, wordings, map(addresses.get, ids), strict=True))
            yield "advice", base, [*wrong, self.headings.paraphrase(lf), better]
