"""What a static site needs for its search, as scripts, since a page that is opened as a file cannot fetch others.

`lexicon/search.py` and the checker answer in advance whatever depends on the language. static/finding.js looks that up.
"""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import starmap

import polars as pl

from lexgraph import languages
from lexgraph.checking import judging
from lexgraph.checking import phrases as checker
from lexgraph.languages.headings import Headings
from lexgraph.lexicon import entries, forms, headwords, keys, phrases
from lexgraph.lexicon.functions import HAS_FUNCTION
from lexgraph.lexicon.snapshot import Snapshot, among
from lexgraph.publish.dictionaries.templating import js

SHARDS = 32
"""A search loads only the scripts that have its words."""

_BEYOND_ASCII = re.compile("[^\x00-\x7e]+")


def shard(word: str) -> int:
    return sum(map(ord, word[:2])) % SHARDS


def _script(text: str, value: object) -> bytes:
    return text.format(json.dumps(value, separators=(",", ":"))).encode()


def _array(*members: pl.Expr) -> pl.Expr:
    """Of values that are JSON already."""
    return pl.format("[{}]", pl.concat_str(members, separator=","))


def _strings(*columns: str | pl.Expr) -> list[pl.Expr]:
    return [js('"{}"', column).fill_null("null") for column in columns]


def _in_ascii(script: str) -> bytes:
    """So that no server can give it a wrong encoding."""
    return _BEYOND_ASCII.sub(lambda found: json.dumps(found[0])[1:-1], script).encode()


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

    def headwords(self, address: Callable[[str], str | None]) -> bytes:
        """The script with which every page completes a word."""
        names = {name: self.headings.parts_of_speech[tag] for tag, name in keys.POS_NAMES.items()}
        table = self.words.sort("count", descending=True, maintain_order=True).select(
            "key", "lemma", pl.col("kinds").str.replace_many(names), "count", name=headwords.IS_NAME.cast(int)
        )
        return _script("const WORDS = {};\n", [(*row, address(row[1])) for row in table.rows()])

    def scripts(self, address: Callable[..., str | None]) -> Iterator[tuple[str, bytes]]:
        """The name and text of each script of the search page. `address` gives a pair's, from its id and words."""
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
        words = self.pairs.select("id", pl.col("base", "collocate", "third").str.to_lowercase())
        addresses = pl.Series(starmap(address, words.iter_rows()), dtype=pl.String)
        pairs = self.pairs.with_columns(*words, address=addresses)
        tables = {
            "forms": self.readings.select(word="typed", row=_strings("word")[0]),
            "pairs": self._pairs(pairs),
            "advice": self._advice(pairs),
        }
        shards: list[dict[str, list[str]]] = [defaultdict(list) for _ in range(SHARDS)]
        for name, table in tables.items():
            by_word = table.group_by("word", maintain_order=True).agg("row")
            listed = by_word.select(
                "word", text=_array(*_strings("word"), _array(pl.col("row").list.join(",")))
            )
            for word, text in listed.iter_rows():
                shards[shard(word)][name].append(text)
        for number, own in enumerate(shards):
            members = ",".join(f'"{name}":[{",".join(texts)}]' for name, texts in own.items())
            yield f"shard-{number}.js", _in_ascii(f"learn({{{members}}});\n")

    def _paraphrase(self, lf: pl.Expr) -> pl.Expr:
        return lf.replace(self.headings.functions)

    def _pairs(self, pairs: pl.DataFrame) -> pl.DataFrame:
        meaning = self._paraphrase(pl.when(HAS_FUNCTION).then("lf"))
        facts = _strings("collocate", "third", "marker", "wording", meaning, "address")
        return pairs.select(word="base", row=_array(*facts, pl.int_range(pl.len())))

    def _advice(self, pairs: pl.DataFrame) -> pl.DataFrame:
        advice = checker.every_advice(self.snapshot, self.words["word"].to_list())
        advice = advice.join(pairs.select("id", "address"), "id", "left", maintain_order="left")
        advice = advice.with_columns(better=_array(*_strings("value", "wording", "address")))
        wrong = ["collocate", "marker", "relation"]
        grouped = advice.group_by("base", *wrong, maintain_order=True).agg(pl.first("lf"), "better")
        facts = _strings(*wrong, self._paraphrase(pl.col("lf")))
        return grouped.select(word="base", row=_array(*facts, _array(pl.col("better").list.join(","))))
