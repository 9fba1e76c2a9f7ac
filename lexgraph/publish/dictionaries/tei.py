"""TEI Lex-0. It forbids `<colloc>`, so a sense has a `<form>` for each block, and that one for each collocation."""

from collections.abc import Iterator
from pathlib import Path

import polars as pl

from lexgraph.lexicon.functions import FIXED, IS_OWN
from lexgraph.linguistics.inventory import FREE, FUNCTIONS
from lexgraph.publish.dictionaries import templating
from lexgraph.publish.dictionaries.content import Dictionary, Part
from lexgraph.publish.dictionaries.phrasing import number
from lexgraph.publish.dictionaries.templating import ILI, ONTOLOGY, WORD, around, joined, nest, only, xml
from lexgraph.publish.settings import is_iri
from lexgraph.wordnet.builtin import definition_language


def write(dictionary: Dictionary, path: Path) -> list[Path]:
    return templating.save({path: _document(dictionary)})


def _document(dictionary: Dictionary) -> Iterator[str]:
    yield _header(dictionary)
    for part in dictionary.parts():
        yield _entries(part, dictionary.lang, dictionary.headings.code)
    yield "</body></text>\n</TEI>\n"


def _header(dictionary: Dictionary) -> str:
    licence = dictionary.metadata.licence
    target = xml.text(' target="{}"', licence if licence and is_iri(licence) else None)
    terms = (
        f"<licence{target}>{xml.text('{}', licence)}</licence>" if licence else "<p>No licence is stated.</p>"
    )
    category = (
        '    <category xml:id="lf.{}" corresp="{}">'
        "<catDesc><term>{}</term><gloss>{}</gloss></catDesc></category>\n"
    )
    functions = "".join(
        xml.text(category, f.name, ONTOLOGY + f.name, f.name, f.definition)
        for f in dictionary.functions
        if f.name in FUNCTIONS
    )
    return "".join(
        [
            templating.DECLARATION,
            '<TEI xmlns="http://www.tei-c.org/ns/1.0" type="lex-0">\n<teiHeader>\n  <fileDesc>\n',
            xml.text("    <titleStmt><title>{}</title></titleStmt>\n", dictionary.title),
            xml.text("    <publicationStmt><publisher>{}</publisher>", dictionary.metadata.publisher or ""),
            f"<availability>{terms}</availability></publicationStmt>\n  </fileDesc>\n",
            "  <encodingDesc><editorialDecl>\n",
            *(xml.text("    <p>{}</p>\n", line) for line in dictionary.credits),
            "  </editorialDecl>",
            functions and f"<classDecl><taxonomy>\n{functions}  </taxonomy></classDecl>",
            "</encodingDesc>\n  <profileDesc><langUsage>",
            xml.text('<language ident="{}" role="objectLanguage"/>', dictionary.lang),
            *(
                f'<language ident="{code}" role="workingLanguage"/>'
                for code in sorted({"en", dictionary.headings.code})
            ),
            "</langUsage></profileDesc>\n</teiHeader>\n<text><body>\n",
        ]
    )


def _collocation(working: str) -> pl.Expr:
    home, function = pl.col("home"), pl.col("function")
    notes = joined(
        xml('<note type="frequency">{}</note>', "freq"),
        xml('<note type="logDice">{}</note>', number("log_dice")),
        xml('<note type="logLikelihood">{}</note>', number("log_likelihood")),
        xml('<note type="confidence" subtype="{}">{}</note>', "lf_by", number("confidence")),
        xml('<note type="status">{}</note>', "status"),
    )
    return joined(
        xml('      <form type="collocation" n="{}"', "set_number"),
        pl.when(home).then(xml(' xml:id="{}"', "xml_id")).otherwise(xml(' sameAs="#{}"', "xml_id")),
        xml(f' ana="{ONTOLOGY}{{}}"', pl.when(~IS_OWN).then(function)),
        xml("><orth>{}</orth>\n        <gramGrp>", "wording"),
        xml('<gram type="relation" value="{}">{}</gram>', "relation", "heading"),
        xml('<gram type="{}"', pl.when("keyword").then(pl.lit("collocate")).otherwise(pl.lit("base"))),
        only("other_listed", xml(' corresp="#{}"', "other_sense_id")),
        xml(">{}</gram>", "other"),
        xml('<gram type="case">{}</gram>', "case"),
        xml('<gram type="government">{}</gram>', "preposition"),
        xml('<gram type="mwe" value="{}"/>', function),
        xml(
            '<gram type="construction">{}</gram>',
            pl.coalesce(FIXED, only(pl.col("lf") == FREE, "free combination")),
        ),
        only("lvc", '<gram type="construction">light verb</gram>'),
        "</gramGrp>",
        xml(f'<gloss xml:lang="{working}">{{}}</gloss>', "meaning"),
        only(home, "\n        " + notes),
        pl.col("own_notes"),
        "</form>\n",
    )


def _entries(part: Part, lang: str, working: str) -> str:
    examples = templating.marked(
        part.examples,
        xml,
        xml('<seg type="headword">{}</seg>', WORD),
        xml('<seg type="collocate">{}</seg>', WORD),
    )
    source = joined(
        "<bibl>", xml("<title>{}</title>", "source"), xml("<citedRange>{}</citedRange>", "place"), "</bibl>"
    )
    example = joined(
        xml('    <cit type="example" corresp="#{}">', "xml_id"),
        around("<quote>", "marked", "</quote>"),
        only(pl.coalesce("source", "place").is_not_null(), source),
        "</cit>\n",
    )
    blocks = part.items.filter(pl.col("block_number").is_first_distinct())
    own = xml('<note type="list" n="{}">{}</note>', "name", "value")
    items = nest(part.items, part.fields, "item", own_notes=own)
    blocks = nest(blocks, items, "block_number", collocations=_collocation(working))
    opening = xml(
        f'    <form type="collocations" subtype="{{}}"><lbl xml:lang="{working}">{{}}</lbl>\n',
        "block",
        "title",
    )
    senses = nest(part.senses, blocks, "sense_id", blocks=opening + pl.col("collocations") + "    </form>\n")
    senses = nest(senses, examples, "sense_id", examples=example)
    sense = joined(
        xml('  <sense xml:id="{}" n="{}"', "sense_id", "group_number"),
        xml(f' corresp="{ILI}{{}}"', "ili"),
        ">\n",
        pl.coalesce(
            xml('    <def xml:lang="{}">{}</def>\n', definition_language(), "definition"),
            xml("    <def>{}</def>\n", "definition"),
        ),
        xml("    <gloss>{}</gloss>\n", "gloss"),
        pl.col("blocks"),
        pl.col("examples"),
        "  </sense>\n",
    )
    frame = joined(
        xml('  <gramGrp type="frame"><gram type="valency" value="{}">{}</gram>', "frame", "pattern"),
        xml('<note type="frequency">{}</note><note type="share">{}</note>', "freq", number("share")),
        xml('<note type="fillers">{}</note>', "fillers"),
        "</gramGrp>\n",
    )
    entries = nest(
        nest(part.entries.filter("listed"), senses, "n", senses=sense), part.frames, "n", frames=frame
    )
    entry = joined(
        xml('<entry xml:id="{}" xml:lang="{}">\n', "entry", pl.lit(lang)),
        xml(
            '  <form type="lemma"><orth>{}</orth></form><gramGrp><gram type="pos">{}</gram></gramGrp>',
            "lemma",
            "pos_name",
        ),
        xml('<note type="frequency">{}</note>', "freq"),
        "\n",
        pl.col("frames"),
        pl.col("senses"),
        "</entry>\n",
    )
    return templating.rendered(entries, entry)
