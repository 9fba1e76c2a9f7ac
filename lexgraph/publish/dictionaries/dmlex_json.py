"""DMLex as JSON."""

import json
from collections.abc import Iterator

import polars as pl

from lexgraph.publish.dictionaries import dmlex_common, templating
from lexgraph.publish.dictionaries.content import Dictionary, Part
from lexgraph.publish.dictionaries.templating import around, joined, js, nest


def document(dictionary: Dictionary) -> Iterator[str]:
    about = dictionary.lang, dictionary.title, dictionary.metadata.base_iri
    yield js.text('{{"langCode": "{}", "title": "{}", "uri": "{}",\n"entries": [', *about)
    yield from templating.separated(map(_entries, dictionary.parts()), ",")
    yield '],\n"relations": ['
    relation = js(
        ',\n {"type": "{}", "description": "{}",'
        ' "members": [{"ref": "{}", "role": "base"}, {"ref": "{}", "role": "collocate"}]}',
        *("type", dmlex_common.DESCRIPTION, dmlex_common.BASE, dmlex_common.COLLOCATE),
    )
    relations = (templating.rendered(part.items.filter("home"), relation) for part in dictionary.parts())
    yield from templating.separated(relations, ",")
    for name, members in (dmlex_common.tags(dictionary) | dmlex_common.relation_types(dictionary)).items():
        yield f'],\n"{name}": [' + ",".join(f"\n {json.dumps(each, ensure_ascii=False)}" for each in members)
    yield "]}\n"


def _examples(part: Part) -> pl.DataFrame:
    examples = dmlex_common.examples(part)
    marks, span = templating.marks(examples), js('{"startIndex": {}, "endIndex": {}', "start", "end")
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
        js(', "indicator": "{}"', dmlex_common.INDICATOR),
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
    return templating.rendered(nest(entries, part.frames, "n", ", ", frames=js('"{}"', "frame")), entry)
