"""DMLex as XML or, if the file's name says so, as JSON."""

from collections.abc import Iterator
from pathlib import Path

import polars as pl

from lexgraph.io import files
from lexgraph.publish.dictionaries import dmlex_common, dmlex_json, templating
from lexgraph.publish.dictionaries.content import Dictionary, Part
from lexgraph.publish.dictionaries.templating import WORD, around, joined, nest, xml


def write(dictionary: Dictionary, path: Path) -> list[Path]:
    document = dmlex_json.document if files.suffix(path) == ".json" else _document
    return templating.save({path: document(dictionary)})


def _document(dictionary: Dictionary) -> Iterator[str]:
    yield (
        templating.DECLARATION
        + '<lexicographicResource xmlns="http://docs.oasis-open.org/lexidma/ns/dmlex-1.0"'
    )
    yield xml.text(
        ' langCode="{}" title="{}" uri="{}">\n',
        dictionary.lang,
        dictionary.title,
        dictionary.metadata.base_iri,
    )
    yield from map(_entries, dictionary.parts())
    yield _elements(dmlex_common.tags(dictionary), "\n")
    relation = xml(
        '<relation type="{}"><description>{}</description>\n'
        '  <member ref="{}" role="base"/><member ref="{}" role="collocate"/></relation>\n',
        *("type", dmlex_common.DESCRIPTION, dmlex_common.BASE, dmlex_common.COLLOCATE),
    )
    for part in dictionary.parts():
        yield templating.rendered(part.items.filter("home"), relation)
    yield _elements(dmlex_common.relation_types(dictionary), "\n") + "</lexicographicResource>\n"


def _elements(lists: dmlex_common.Tags, end: str = "") -> str:
    """JSON's lists of objects as elements."""
    children = ("description", "memberTypes", "sameAs")
    return "".join(
        f"<{plural[:-1]}"
        + "".join(xml.text(' {}="{}"', name, value) for name, value in each.items() if name not in children)
        + ">"
        + xml.text("<description>{}</description>", each.get("description"))
        + _elements({"memberTypes": each.get("memberTypes", [])})
        + "".join(xml.text('<sameAs uri="{}"/>', uri) for uri in each.get("sameAs", ()))
        + f"</{plural[:-1]}>{end}"
        for plural, members in lists.items()
        for each in members
    )


def _entries(part: Part) -> str:
    collocate = joined(
        xml('<collocateMarker lemma="{}">{}', "other", WORD),
        xml('<label tag="{}"/>', "function"),
        "</collocateMarker>",
    )
    examples = templating.marked(
        dmlex_common.examples(part), xml, xml("<headwordMarker>{}</headwordMarker>", WORD), collocate
    )
    example = joined(
        "    <example",
        xml(' sourceIdentity="{}"', "source"),
        xml(' sourceElaboration="{}"', "place"),
        around("><text>", "marked", "</text></example>\n"),
    )
    sense = joined(
        xml('  <sense id="{}">', "sense_id"),
        xml("<indicator>{}</indicator>", dmlex_common.INDICATOR),
        xml("<definition><text>{}</text></definition>", "definition"),
        around("\n", "examples", "  "),
        "</sense>\n",
    )
    entries = nest(part.entries, nest(part.senses, examples, "sense_id", examples=example), "n", senses=sense)
    entry = joined(
        xml('<entry id="{}"><headword>{}</headword><partOfSpeech tag="{}"/>', "entry", "lemma", "pos_name"),
        pl.col("frames"),
        around("\n", "senses", "</entry>\n"),
    )
    return templating.rendered(
        nest(entries, part.frames, "n", frames=xml('<label tag="{}"/>', "frame")), entry
    )
