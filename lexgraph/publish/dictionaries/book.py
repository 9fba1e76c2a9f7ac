"""A dictionary for print, as DOCX. All its formatting is in named styles, so that a publisher can change it."""

import io
import re
from collections.abc import Iterator
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import docx
import polars as pl
from docx.document import Document
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH, WD_TAB_ALIGNMENT
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.oxml.xmlchemy import BaseOxmlElement
from docx.shared import Mm, Pt, RGBColor

from lexgraph.io import outputs
from lexgraph.languages.headings import Headings
from lexgraph.lexicon import layout
from lexgraph.lexicon.spelling import initial
from lexgraph.publish.dictionaries.content import Dictionary
from lexgraph.publish.dictionaries.templating import legible, xml

SERIF, SANS = "Cambria", "Calibri"
BLUE, GREY = "17607D", "505860"
PAGE, MARGIN = (210, 297), 18  # millimetres


class Style(NamedTuple):
    """Sizes and spaces are in points. What is None is inherited."""

    size: float | None = None
    font: str | None = None
    colour: str | None = None
    bold: bool | None = None
    italic: bool | None = None
    small_caps: bool | None = None
    above: float = 0
    hanging: float = 0
    centred: bool = False
    heads: bool = False
    """Whether it stays with the next paragraph."""


PARAGRAPHS = {
    "Normal": Style(9, SERIF),
    "Book Title": Style(28, SANS, BLUE, bold=True, above=170, centred=True),
    "Book Subtitle": Style(13, SANS, above=14, centred=True),
    "Imprint Heading": Style(11, SANS, BLUE, bold=True, above=24, heads=True),
    "Imprint": Style(8, above=4),
    "Running Head": Style(10, SANS, BLUE, bold=True),
    "Letter": Style(26, SANS, BLUE, bold=True, above=18, centred=True, heads=True),
    "Entry": Style(above=9, heads=True),
    "Sense": Style(above=3, heads=True),
    "Collocations": Style(above=1, hanging=7),
}
CHARACTERS = {
    "Headword": Style(12, SANS, BLUE, bold=True),
    "Part of Speech": Style(italic=True),
    "Sense Number": Style(10, SANS, BLUE, bold=True),
    "Sense Name": Style(10, SANS, bold=True),
    "Construction": Style(8.5, SANS, BLUE, bold=True, small_caps=True),
    "Meaning": Style(8, SANS, GREY),
    "Collocate": Style(bold=True),
    "Example": Style(italic=True),
    "Example Word": Style(italic=True, bold=True),
}
IN_HEADINGS = (
    *("Book Title", "Book Subtitle", "Imprint Heading", "Imprint"),
    *("Part of Speech", "Construction", "Meaning"),
)
"""The styles whose text is in the headings' language, which need not be the lexicon's."""


def write(dictionary: Dictionary, path: Path) -> list[Path]:
    book = docx.Document()
    _add_styles(book, dictionary)
    _add_title_page(book, dictionary)
    _add_columns(book)
    book.save(saved := io.BytesIO())
    # The library would hold a large dictionary's million runs in gigabytes, and would date the parts by the clock.
    with ZipFile(saved) as parts, outputs.replacing(path) as stream, ZipFile(stream, "w") as package:
        for name in parts.namelist():
            member, content = ZipInfo(name), parts.read(name)
            member.compress_type = ZIP_DEFLATED
            with package.open(member, "w") as part:
                if name == "word/document.xml":
                    end = content.rindex(b"<w:sectPr")
                    part.write(content[:end])
                    part.writelines(paragraph.encode() for paragraph in _body(dictionary))
                    content = content[end:]
                part.write(content)
    return [path]


def _body(dictionary: Dictionary) -> Iterator[str]:
    words = dictionary.all.entries.select("lemma", letter=initial(pl.col("lemma")).str.to_uppercase())
    letters, letter = dict(words.rows()), None
    for part in dictionary.parts():
        for article in dictionary.articles(
            part.items.filter(pl.col("pos") != "ADP", ~pl.col("cross_reference"))
        ):
            if letters[article.lemma] != letter:
                letter = letters[article.lemma]
                yield _paragraph("Letter", _run(letter))
            yield from _entry(article, dictionary.headings)


def _element(markup: str) -> BaseOxmlElement:
    element: BaseOxmlElement = parse_xml(f"<w:body {nsdecls('w')}>{markup}</w:body>")[0]
    return element


@lru_cache(maxsize=4096)
def _run(text: str, style: str | None = None) -> str:
    styled = f'<w:rPr><w:rStyle w:val="{style.replace(" ", "")}"/></w:rPr>' if style else ""
    spaced = ' xml:space="preserve"' * (text != text.strip())
    return text and f"<w:r>{styled}<w:t{spaced}>{xml.text('{}', text)}</w:t></w:r>"


def _paragraph(style: str, *runs: str) -> str:
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr>{"".join(runs)}</w:p>'


def _mark(text: str) -> str:
    return _run(text and f" [{text}]", "Meaning")


def _entry(article: layout.Article, headings: Headings) -> Iterator[str]:
    pos = headings.parts_of_speech[article.pos]
    yield _paragraph(
        "Entry", _run(article.lemma, "Headword"), _run(" "), _run(pos, "Part of Speech"), _mark(article.mark)
    )
    headword = re.compile(rf"(?<![\w-]){re.escape(article.lemma)}(?![\w-])")
    for sense in article.senses:
        if sense.name:
            count = f"{sense.number} " if sense.number else ""
            yield _paragraph("Sense", _run(count, "Sense Number"), _run(sense.name, "Sense Name"))
        for block in sense.blocks:
            runs, quoted = [_run(block.heading, "Construction")], block.quoted
            for number, line in enumerate(block.lines):
                runs += [
                    _run(" •\u00a0" if number else "\u2002"),
                    _run(line.label and f"{line.label}: ", "Meaning"),
                ]
                for pair in line.pairs:
                    lead, tail = (
                        headword.sub("~", text).replace(" ~", "\u00a0~") for text in (pair.lead, pair.tail)
                    )
                    runs += [_run(lead), _run(pair.form, "Collocate"), _mark(pair.mark), _run(tail)]
                if line is quoted and line.example:
                    runs.append(_run(" ◊\u00a0"))
                    pieces = layout.marked(line.example)
                    runs += [_run(text, "Example Word" if mark else "Example") for text, mark in pieces]
                for at, listed in enumerate(line.annotated):
                    runs += [_run("; " * bool(at or line.pairs)), *_annotated(listed)]
            yield _paragraph("Collocations", *runs)


def _annotated(pair: layout.Annotated) -> Iterator[str]:
    yield _run(pair.wording, "Collocate") + _run(pair.remarks and f" ({pair.remarks})")
    for example in pair.examples:
        yield _run(" ◊\u00a0")
        yield from (
            _run(text, "Example Word" if mark else "Example") for text, mark in layout.marked(example)
        )


def _add_styles(book: Document, dictionary: Dictionary) -> None:
    for unused in book.styles.element.xpath(
        "w:style[not(@w:default)]"
    ):  # the library's template has over 150
        unused.delete()
    for name, look in (PARAGRAPHS | CHARACTERS).items():
        kind = WD_STYLE_TYPE.PARAGRAPH if name in PARAGRAPHS else WD_STYLE_TYPE.CHARACTER
        style = book.styles[name] if name == "Normal" else book.styles.add_style(name, kind)
        font, style.quick_style = style.font, True
        font.name, font.bold, font.italic, font.small_caps = (
            look.font,
            look.bold,
            look.italic,
            look.small_caps,
        )
        font.size = Pt(look.size) if look.size else None
        font.color.rgb = RGBColor.from_string(look.colour) if look.colour else None
        if name in IN_HEADINGS:
            style.element.rPr.append(_element(f'<w:lang w:val="{dictionary.headings.code}"/>'))
        if name in PARAGRAPHS:
            style.base_style = None if name == "Normal" else book.styles["Normal"]
            form = style.paragraph_format
            form.space_before, form.space_after, form.line_spacing = Pt(look.above), Pt(0), 1
            form.left_indent, form.first_line_indent = Pt(look.hanging), Pt(-look.hanging)
            form.alignment = WD_ALIGN_PARAGRAPH.CENTER if look.centred else None
            form.keep_with_next, form.widow_control = look.heads, True
    book.styles["Letter"].element.pPr.append(_element('<w:outlineLvl w:val="0"/>'))
    book.styles.element.xpath("w:docDefaults//w:lang")[0].set(qn("w:val"), dictionary.lang)


def _add_title_page(book: Document, dictionary: Dictionary) -> None:
    say, about, title = dictionary.headings.say, book.core_properties, legible(dictionary.title)
    publisher = legible(dictionary.metadata.publisher or "")
    about.title, about.author, about.language, about.comments = (
        title[:255],
        publisher[:255],
        dictionary.lang,
        "",
    )
    about.last_modified_by = "lexgraph"  # by which a build knows that this is no part of its corpus
    about.created = about.modified = datetime.fromisoformat(dictionary.snapshot.manifest["built"])
    page = book.sections[0]
    page.page_width, page.page_height = map(Mm, PAGE)
    page.left_margin = page.right_margin = page.bottom_margin = Mm(MARGIN)
    page.top_margin = Mm(MARGIN + 5)
    book.add_paragraph(title, "Book Title")
    book.add_paragraph(publisher or say("welcome"), "Book Subtitle")
    for heading, lines in (("guide", [say("about_entries")]), ("sources", dictionary.credits)):
        book.add_paragraph(say(heading), "Imprint Heading")
        for line in lines:
            book.add_paragraph(legible(line), "Imprint")


def _add_columns(book: Document) -> None:
    """The entries' section. Over each page stand its first headword, its number and its last headword."""
    section = book.add_section()
    columns = book.element.body[-1].find(qn("w:cols"))
    columns.attrib.update({qn("w:num"): "2", qn("w:space"): "340", qn("w:sep"): "1"})
    section.header.is_linked_to_previous = False
    head = section.header.paragraphs[0]
    head.style, width = "Running Head", PAGE[0] - 2 * MARGIN
    tabs = book.styles["Running Head"].paragraph_format.tab_stops
    tabs.add_tab_stop(Mm(width / 2), WD_TAB_ALIGNMENT.CENTER)
    tabs.add_tab_stop(Mm(width), WD_TAB_ALIGNMENT.RIGHT)
    for number, code in enumerate(("STYLEREF Headword", "PAGE", "STYLEREF Headword \\l")):
        head.add_run("\t" * bool(number))
        head._p.append(_element(f'<w:fldSimple w:instr=" {code} "><w:r><w:t/></w:r></w:fldSimple>'))
