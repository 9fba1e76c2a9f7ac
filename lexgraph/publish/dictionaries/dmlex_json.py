"""DMLex as JSON."""

import json
from collections.abc import Iterator
from pathlib import Path

import polars as pl

from lexgraph.publish.dictionaries import dmlex, markup
from lexgraph.publish.dictionaries.entries import Dictionary, Part
from lexgraph.publish.dictionaries.markup import around, joined, nest

js = markup.Syntax({letter: json.dumps(letter)[1:-1] for letter in ['"', "\\", *map(chr, range(32))]})


def write(dictionary: Dictionary, path: Path) -> list[Path]:
    return markup.save({path: _document(dictionary)})


def _document(dictionary: Dictionary) -> Iterator[str]:
    about = dictionary.lang, dictionary.title, dictionary.metadata.base_iri
    yield js.text('{{"langCode": "{}", "title": "{}", "uri": "{}",\n"entries": [', *about)
    yield from markup.separated(map(_entries, dictionary.parts()), ",")
    yield '],\n"relations": ['
    relation = js(
        ',\n {"type": "{}", "description": "{}",'
        ' "members": [{"ref": "{}", "role": "base"}, {"ref": "{}", "role": "collocate"}]}',
        *("type", dmlex.DESCRIPTION, dmlex.BASE, dmlex.COLLOCATE),
    )
    relations = (markup.rendered(part.items.filter("home"), relation) for part in dictionary.parts())
    yield from markup.separated(relations, ",")
    for name, members in (dmlex.tags(dictionary) | dmlex.relation_types(dictionary)).items():
        yield f'],\n"{name}": [' + ",".join(f"\n {json.dumps(each, ensure_ascii=False)}" for each in members)
    yield "]}\n"


def _examples(part: Part) -> pl.DataFrame:
    examples = dmlex.examples(part)
    marks, span = markup.marks(examples), js('{"startIndex": {}, "endIndex": {}', "start", "end")
    collocate = joined(span, js(', "lemma": "{}"', "other"), js(', "labels": ["{}"]', "function"), "}")
    examples = examples.filter(pl.col("quote").is_first_distinct())
    examples = nest(examples, marks.filter("headword"), "quote", ", ", headwords=joined(span, "}"))
    return nest(examples, marks.filter(headword=False), "quote", ", ", collocates=collocate)


def _entries(part: Part) -> str:
    example = joined(
        js('\n   {"text": "{}"', "text"),
        js(', "sourceIdentity": "{}"', "source"),
        js(', "sourceElaboration": "{}"', "place"),
        around(', "headwordMarkers": [', "headwords", "]"),
        around(', "collocateMarkers": [', "collocates", "]"),
        "}",
    )
    sense = joined(
        js('\n  {"id": "{}"', "sense_id"),
        js(', "indicator": "{}"', dmlex.INDICATOR),
        js(', "definitions": [{"text": "{}"}]', "definition"),
        around(', "examples": [', "examples", "]"),
        "}",
    )
    senses = nest(part.senses, _examples(part), "sense_id", ",", examples=example)
    entries = nest(part.entries, senses, "n", ",", senses=sense)
    entry = joined(
        js(',\n {"id": "{}", "headword": "{}", "partsOfSpeech": ["{}"]', "entry", "lemma", "pos_name"),
        around(', "labels": [', "frames", "]"),
        around(', "senses": [', "senses", "]}"),
    )
    return markup.rendered(nest(entries, part.frames, "n", ", ", frames=js('"{}"', "frame")), entry)
