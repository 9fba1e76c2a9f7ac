"""What a static site needs for its search, as scripts, since a page that is opened as a file cannot fetch others.

`lexicon/search.py` and the checker answer in advance whatever depends on the language. static/finding.js looks that up.
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import starmap

import polars as pl

from lexgraph import languages
from lexgraph.checking import judging
from lexgraph.checking import phrases as checker
from lexgraph.languages.headings import Headings
from lexgraph.lexicon import entries, forms, headwords, keys, phrases
from lexgraph.lexicon.functions import HAS_FUNCTION
from lexgraph.lexicon.indexed import IndexedSnapshot
from lexgraph.lexicon.snapshot import Snapshot, among
from lexgraph.publish.dictionaries.content import Dictionary
from lexgraph.publish.dictionaries.templating import js
from lexgraph.publish.site.links import Links
from lexgraph.schema import PHRASE_ROLES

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


def readings(snapshot: Snapshot) -> pl.DataFrame:
    """`forms.of` all words that a search can find something by."""
    pairs = snapshot.collocations()
    paired = pl.concat([pairs[role] for role in PHRASE_ROLES]).drop_nulls()
    lemmas = {*headwords.current(snapshot)["word"], *paired.str.to_lowercase().unique()}
    if checker.can_advise(snapshot.lang):
        lemmas |= set(judging.confusions(snapshot.lang)["collocate"])
    # *Gave up* is found by *give*.
    lemmas |= {word for lemma in lemmas for word in lemma.replace("-", " ").split()}
    return forms.of(snapshot, lemmas)


def see_also(words: pl.DataFrame, readings: pl.DataFrame) -> dict[str, list[str]]:
    """For a headword, the others that it may be a form of."""
    others = readings.filter(among("typed", words["word"].to_list()), pl.col("typed") != pl.col("word"))
    others = others.join(words, on="word", maintain_order="left")
    return dict(others.group_by("typed").agg("lemma").rows())


def scripts(
    dictionary: Dictionary, links: Links, words: pl.DataFrame, readings: pl.DataFrame
) -> Iterator[tuple[str, bytes]]:
    """Each with its name. `words` are the headwords."""
    snapshot, headings = IndexedSnapshot(dictionary.snapshot), dictionary.headings
    yield "words.js", _headwords(words, headings, links)
    yield "grammar.js", _grammar(snapshot.lang)
    pairs = entries.ranked(snapshot.collocations())
    keyed = pairs.select("id", pl.col(PHRASE_ROLES).str.to_lowercase())
    address = partial(links.pair, by="sense" if snapshot.is_dictionary else "relation")
    pairs = pairs.with_columns(*keyed, address=pl.Series(starmap(address, keyed.rows()), dtype=pl.String))
    advice = checker.every_advice(snapshot, words["word"].to_list())
    yield from _shards(
        forms=readings.select(word="typed", row=_strings("word")[0]),
        pairs=_pairs(pairs, headings),
        advice=_advice(advice, pairs, headings),
    )


def _headwords(words: pl.DataFrame, headings: Headings, links: Links) -> bytes:
    """The script with which every page completes a word."""
    names = {name: headings.parts_of_speech[tag] for tag, name in keys.POS_NAMES.items()}
    table = words.sort("count", descending=True, maintain_order=True).select(
        "key", "lemma", pl.col("kinds").str.replace_many(names), "count", name=headwords.IS_NAME.cast(int)
    )
    return _script("const WORDS = {};\n", [(*row, links.word(row[1])) for row in table.rows()])


def _grammar(lang: str) -> bytes:
    language = languages.load(lang)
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
    return _script("const GRAMMAR = {};\n", grammar)


def _pairs(pairs: pl.DataFrame, headings: Headings) -> pl.DataFrame:
    meaning = pl.when(HAS_FUNCTION).then("lf").replace(headings.functions)
    facts = _strings("collocate", "third", "marker", "wording", meaning, "address")
    return pairs.select(word="base", row=_array(*facts, pl.int_range(pl.len())))


def _advice(advice: pl.DataFrame, pairs: pl.DataFrame, headings: Headings) -> pl.DataFrame:
    advice = advice.join(pairs.select("id", "address"), "id", "left", maintain_order="left")
    advice = advice.with_columns(better=_array(*_strings("value", "wording", "address")))
    wrong = ["collocate", "marker", "relation"]
    grouped = advice.group_by("base", *wrong, maintain_order=True).agg(pl.first("lf"), "better")
    facts = _strings(*wrong, pl.col("lf").replace(headings.functions))
    return grouped.select(word="base", row=_array(*facts, _array(pl.col("better").list.join(","))))


def _shards(**tables: pl.DataFrame) -> Iterator[tuple[str, bytes]]:
    """Of tables that have each `row` as JSON, with the `word` that it is found by."""
    shards: list[dict[str, list[str]]] = [defaultdict(list) for _ in range(SHARDS)]
    for name, table in tables.items():
        by_word = table.group_by("word", maintain_order=True).agg("row")
        listed = by_word.select("word", text=_array(*_strings("word"), _array(pl.col("row").list.join(","))))
        for word, text in listed.iter_rows():
            shards[shard(word)][name].append(text)
    for number, own in enumerate(shards):
        members = ",".join(f'"{name}":[{",".join(texts)}]' for name, texts in own.items())
        yield f"shard-{number}.js", _in_ascii(f"learn({{{members}}});\n")
