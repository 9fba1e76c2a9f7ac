"""LIFT 0.13, which FieldWorks reads. A collocation is a complex form whose components are its two words.

FieldWorks knows an entry again by its `guid`, and a sense by a GUID within its id.
"""

import uuid
from collections.abc import Iterator
from pathlib import Path

import polars as pl

from lexgraph import schema
from lexgraph.io import files
from lexgraph.lexicon.functions import FIXED
from lexgraph.publish.dictionaries import phrasing, templating
from lexgraph.publish.dictionaries.content import Dictionary, Part
from lexgraph.publish.dictionaries.phrasing import number
from lexgraph.publish.dictionaries.templating import WORD, around, joined, nest, only, xml
from lexgraph.wordnet.builtin import definition_language

FIELDS = {
    "lexicalFunction": (pl.col("lf"), "What the collocation means, or free"),
    "kind": (FIXED, "Whether the collocation is a term, an idiom or a name"),
    "confidence": (
        pl.format("{} ({})", number("confidence"), "lf_by"),
        "How sure the label is, and who gave it",
    ),
    "relation": (pl.col("relation"), "The grammatical relation of the two words"),
    "preposition": (pl.col("preposition"), "The preposition that the collocation governs"),
    "frequency": (pl.col("freq"), "Occurrences in the corpus"),
    "logDice": (number("log_dice"), "Association score"),
    "logLikelihood": (number("log_likelihood"), "Dunning's G²"),
    "status": (pl.col("status"), "Whether an editor has accepted the collocation"),
}

ENGLISH = '<form lang="en"><text>{}</text></form>'

ASYMMETRIC_SENSE_PAIR = 2
"""FieldWorks's number for a relation of two senses that has another name in each direction."""


def write(dictionary: Dictionary, path: Path) -> list[Path]:
    compression = path.suffix if path.suffix.lower() in files.COMPRESSED else ""
    ranges = templating.companion(path, f"{path.name.removesuffix(compression)}-ranges{compression}")
    return templating.save({path: _document(dictionary)} | {each: _ranges(dictionary) for each in ranges})


def _guid(name: str) -> str:
    return str(uuid.uuid5(uuid.NAMESPACE_URL, f"{templating.ONTOLOGY}{name}"))


def _guids(id: pl.Expr, lang: str) -> pl.Expr:
    """Made of the language and the id alone, so that no rebuild or setting changes them."""

    def of(ids: pl.Series) -> pl.Series:
        distinct = ids.drop_nulls().unique()
        guids = pl.Series([_guid(f"{lang}/{each}") for each in distinct], dtype=pl.String)
        return ids.replace(distinct, guids)

    return id.map_batches(of, pl.String, is_elementwise=True)


def _sense_id(id: pl.Expr, lang: str) -> pl.Expr:
    return id + "_" + _guids(id, lang)


def _ranges(dictionary: Dictionary) -> Iterator[str]:
    """The functions as relations with a direction. LIFT's schema has no place for that in the header."""
    element = (
        f'  <range-element id="{{}}" guid="{{}}"><label>{ENGLISH}</label><abbrev>{ENGLISH}</abbrev>\n'
        f"    <description>{ENGLISH}</description>\n"
        f'    <field type="reverse-label">{ENGLISH}</field><field type="reverse-abbrev">{ENGLISH}</field>\n'
        f'    <trait name="referenceType" value="{ASYMMETRIC_SENSE_PAIR}"/></range-element>\n'
    )
    yield f'{templating.DECLARATION}<!-- {templating.MADE_WITH} -->\n<lift-ranges><range id="lexical-relation">\n'
    for function in dictionary.functions:
        name, reverse = function.name, f"{function.name} of"
        yield xml.text(element, name, _guid(name), name, name, function.definition, reverse, reverse)
    yield "</range></lift-ranges>\n"


def _document(dictionary: Dictionary) -> Iterator[str]:
    yield _header(dictionary)
    form = xml.text('<form lang="{}"><text>{{}}</text></form>', dictionary.lang)
    yield from (_words(part, form, dictionary.lang) for part in dictionary.parts())
    yield from (
        _collocations(part, form, dictionary.lang, dictionary.headings.code) for part in dictionary.parts()
    )
    yield "</lift>\n"


def _header(dictionary: Dictionary) -> str:
    function = (
        f'    <range-element id="{{}}"><label>{ENGLISH}</label>'
        f"<description>{ENGLISH}</description></range-element>\n"
    )
    fields = {name: about for name, (_, about) in FIELDS.items()} | {
        "frames": "The complements that a verb takes"
    }
    return "".join(
        [
            templating.DECLARATION,
            xml.text(
                '<lift version="0.13" producer="{}">\n<header>\n', dictionary.snapshot.manifest["software"]
            ),
            xml.text(
                f"  <description>{ENGLISH}</description>\n",
                " ".join([f"{dictionary.title}.", *dictionary.credits]),
            ),
            '  <ranges><range id="lexical-relation">\n',
            *(xml.text(function, f.name, f.name, f.definition) for f in dictionary.functions),
            "  </range></ranges>\n  <fields>\n",
            *(xml.text(f'    <field tag="{{}}">{ENGLISH}</field>\n', *field) for field in fields.items()),
            "  </fields>\n</header>\n",
        ]
    )


def _words(part: Part, form: str, lang: str) -> str:
    links = part.items.filter("keyword").unique(
        ["sense_id", "function", "other_sense_id"], maintain_order=True
    )
    link = xml('\n    <relation type="{}" ref="{}"/>', "function", _sense_id(pl.col("other_sense_id"), lang))
    sense = joined(
        xml(
            '  <sense id="{}"><grammatical-info value="{}"/>',
            _sense_id(pl.col("sense_id"), lang),
            pl.col("pos_name").str.to_titlecase(),
        ),
        xml('<gloss lang="{}"><text>{}</text></gloss>', pl.lit(lang), "gloss"),
        xml(
            '<definition><form lang="{}"><text>{}</text></form></definition>',
            definition_language().fill_null(lang),
            "definition",
        ),
        pl.col("links"),
        "</sense>\n",
    )
    entries = nest(part.entries, nest(part.senses, links, "sense_id", links=link), "n", senses=sense)
    entries = nest(entries, part.frames, "n", " | ", frames=phrasing.frame_line())
    entry = joined(
        xml(
            f'<entry id="{{}}" guid="{{}}"><lexical-unit>{form}</lexical-unit>\n',
            "entry",
            _guids(pl.col("entry"), lang),
            "lemma",
        ),
        xml(f'  <field type="frequency">{ENGLISH}</field>\n', "freq"),
        xml(f'  <field type="frames">{ENGLISH}</field>\n', "frames"),
        around("", "senses", "</entry>\n"),
    )
    return templating.rendered(entries, entry)


def _component(prefix: str, first: pl.Expr, primary: pl.Expr, lang: str) -> pl.Expr:
    """The sense where it is known. FieldWorks shows the collocation as a subentry of the primary one."""
    target = (
        pl.when(pl.col(f"{prefix}group").is_null())
        .then(f"{prefix}entry")
        .otherwise(_sense_id(pl.col(f"{prefix}sense_id"), lang))
    )
    return joined(
        xml('  <relation type="_component-lexeme" ref="{}" order="{}">', target, (~first).cast(pl.Int8)),
        only(primary, '<trait name="is-primary" value="true"/>'),
        '<trait name="complex-form-type" value="Collocation"/></relation>\n',
    )


def _collocations(part: Part, form: str, lang: str, working: str) -> str:
    # These are character styles that every FieldWorks project has.
    styles = xml('<span class="Strong">{}</span>', WORD), xml('<span class="Emphasized Text">{}</span>', WORD)
    opening, closing = form.split("{}")
    example = joined(
        "\n    <example",
        xml(' source="{}"', phrasing.citation()),
        around(f">{opening}", "marked", f"{closing}</example>"),
    )
    items = nest(
        part.items.filter("home"), templating.marked(part.examples, xml, *styles), "item", examples=example
    )
    defines = pl.col("name") == schema.DEFINITION
    items = nest(
        items, part.fields.filter(defines), "item", defined=xml(f"<definition>{form}</definition>", "value")
    )
    items = nest(
        items,
        part.fields.filter(~defines),
        "item",
        own_notes=xml(f'<note type="{{}}">{form}</note>', "name", "value"),
    )
    first = pl.col("base_leads") == (pl.col("role") == "base")
    own, other = _component("", first, pl.lit(True), lang), _component("other_", ~first, pl.lit(False), lang)
    entry = joined(
        xml(
            f'<entry id="{{}}" guid="{{}}"><lexical-unit>{form}</lexical-unit>',
            "xml_id",
            _guids(pl.col("xml_id"), lang),
            "wording",
        ),
        '<trait name="morph-type" value="phrase"/>\n',
        pl.when(first).then(own + other).otherwise(other + own),
        *(xml(f'  <field type="{name}">{ENGLISH}</field>\n', value) for name, (value, _) in FIELDS.items()),
        xml('  <sense id="{}">', _sense_id(pl.col("xml_id") + ".1", lang)),
        xml('<gloss lang="{}"><text>{}</text></gloss>', pl.lit(working), "meaning"),
        pl.col("defined"),
        pl.col("own_notes"),
        pl.col("examples"),
        "</sense>\n</entry>\n",
    )
    return templating.rendered(items.with_columns(base_leads=_base_leads()), entry)


def _base_leads() -> pl.Expr:
    """By the wording, which may differ from the corpus's usual order: *eine Entscheidung treffen*."""
    wording = pl.col("wording").str.to_lowercase()
    base, collocate = (
        wording.str.find(pl.col(role).str.to_lowercase(), literal=True) for role in ("base", "collocate")
    )
    return pl.coalesce(base < collocate, pl.col("order") == "base_first", False)
