"""LIFT 0.13, which FieldWorks reads. A collocation is a complex form whose components are its two words."""

from collections.abc import Iterator
from pathlib import Path

import polars as pl

from lexgraph.publish.dictionaries import markup, phrasing
from lexgraph.publish.dictionaries.entries import Dictionary, Part
from lexgraph.publish.dictionaries.markup import WORD, around, joined, nest, only, xml
from lexgraph.publish.dictionaries.phrasing import number

FIELDS = {
    "lexicalFunction": (pl.col("lf"), "What the collocation means, or free"),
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


def write(dictionary: Dictionary, path: Path) -> list[Path]:
    return markup.save({path: _document(dictionary)})


def _document(dictionary: Dictionary) -> Iterator[str]:
    yield _header(dictionary)
    form = xml.text('<form lang="{}"><text>{{}}</text></form>', dictionary.lang)
    yield from (_words(part, form, dictionary.lang) for part in dictionary.parts())
    yield from (_collocations(part, form) for part in dictionary.parts())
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
            markup.DECLARATION,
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
    link = xml('\n    <relation type="{}" ref="{}"/>', "function", "other_sense_id")
    sense = joined(
        xml(
            '  <sense id="{}"><grammatical-info value="{}"/>',
            "sense_id",
            pl.col("pos_name").str.to_titlecase(),
        ),
        xml('<gloss lang="{}"><text>{}</text></gloss>', pl.lit(lang), "gloss"),
        xml(f"<definition>{form}</definition>", "definition"),
        pl.col("links"),
        "</sense>\n",
    )
    entries = nest(part.entries, nest(part.senses, links, "sense_id", links=link), "n", senses=sense)
    entries = nest(entries, part.frames, "n", " | ", frames=phrasing.frame_line())
    entry = joined(
        xml(f'<entry id="{{}}"><lexical-unit>{form}</lexical-unit>\n', "entry", "lemma"),
        xml(f'  <field type="frequency">{ENGLISH}</field>\n', "freq"),
        xml(f'  <field type="frames">{ENGLISH}</field>\n', "frames"),
        around("", "senses", "</entry>\n"),
    )
    return markup.rendered(entries, entry)


def _component(prefix: str, first: pl.Expr, primary: pl.Expr) -> pl.Expr:
    """The sense where it is known. FieldWorks shows the collocation as a subentry of the primary one."""
    target = pl.when(pl.col(f"{prefix}sense").is_null()).then(f"{prefix}entry").otherwise(f"{prefix}sense_id")
    return joined(
        xml('  <relation type="_component-lexeme" ref="{}" order="{}">', target, (~first).cast(pl.Int8)),
        only(primary, '<trait name="is-primary" value="true"/>'),
        '<trait name="complex-form-type" value="Collocation"/></relation>\n',
    )


def _collocations(part: Part, form: str) -> str:
    # These are character styles that every FieldWorks project has.
    styles = xml('<span class="Strong">{}</span>', WORD), xml('<span class="Emphasized Text">{}</span>', WORD)
    opening, closing = form.split("{}")
    example = joined(
        "\n    <example",
        xml(' source="{}"', phrasing.citation()),
        around(f">{opening}", "marked", f"{closing}</example>"),
    )
    items = nest(
        part.items.filter("home"), markup.marked(part.examples, xml, *styles), "item", examples=example
    )
    first = pl.col("base_leads") == (pl.col("role") == "base")
    own, other = _component("", first, pl.lit(True)), _component("other_", ~first, pl.lit(False))
    entry = joined(
        xml(f'<entry id="{{}}"><lexical-unit>{form}</lexical-unit>', "xml_id", "wording"),
        '<trait name="morph-type" value="phrase"/>\n',
        pl.when(first).then(own + other).otherwise(other + own),
        *(xml(f'  <field type="{name}">{ENGLISH}</field>\n', value) for name, (value, _) in FIELDS.items()),
        xml('  <sense id="{}.1">', "xml_id"),
        xml('<gloss lang="en"><text>{}</text></gloss>', "meaning"),
        pl.col("examples"),
        "</sense>\n</entry>\n",
    )
    return markup.rendered(items.with_columns(base_leads=_base_leads()), entry)


def _base_leads() -> pl.Expr:
    """By the wording, which may differ from the corpus's usual order: *eine Entscheidung treffen*."""
    wording = pl.col("wording").str.to_lowercase()
    base, collocate = (
        wording.str.find(pl.col(role).str.to_lowercase(), literal=True) for role in ("base", "collocate")
    )
    return pl.coalesce(base < collocate, pl.col("order") == "base_first", False)
