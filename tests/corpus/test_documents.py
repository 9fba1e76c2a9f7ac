"""Documents and archives: the running text comes out, the rest stays out, and what cannot be read is named."""

import io
import json
import tarfile
import zipfile
from importlib import import_module

import docx
import polars as pl
import pytest
from docx.oxml import parse_xml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import lexgraph
from lexgraph.corpus import ReadOptions, documents, open_corpus
from lexgraph.corpus.offsets import locate
from lexgraph.corpus.parsing import plaintext
from lexgraph.errors import LexgraphError
from lexgraph.io.tables import write_table
from lexgraph.io.workbooks import write_xlsx
from tests.corpus.toy_model import DECISION, PAIRS, RAIN, model, pairs  # noqa: F401

# ruff: noqa: F811

W = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'


def zipped(path, parts):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return path


def word(path):
    book = docx.Document()
    book.sections[0].header.paragraphs[0].text = "Running head"
    book.styles.add_style("toc 1", 1)
    book.add_paragraph("Contents 1", "toc 1")
    changed = "<w:del><w:r><w:delText>took</w:delText></w:r></w:del><w:ins><w:r><w:t>made</w:t></w:r></w:ins>"
    runs = (
        f"<w:r><w:t>They</w:t><w:tab/></w:r>{changed}<w:r><w:t> a deci</w:t></w:r><w:r><w:t>sion.</w:t></w:r>"
    )
    book.element.body.insert(0, parse_xml(f"<w:p {W}>{runs}</w:p>"))
    book.add_table(1, 1).cell(0, 0).text = RAIN
    book.save(path)
    return path


def odt(path, manifest=""):
    note = (
        f"<t:note><t:note-citation>1</t:note-citation><t:note-body><t:p>{RAIN}</t:p></t:note-body></t:note>"
    )
    comment = "<t:annotation><t:p>Check this</t:p></t:annotation>"
    body = f"<t:table-of-content><t:p>Contents</t:p></t:table-of-content><t:p>They<t:s/>made{note} a {comment}decision.</t:p>"
    parts = {
        "META-INF/manifest.xml": f"<m>{manifest}</m>",
        "content.xml": f'<t:text xmlns:t="urn:t">{body}</t:text>',
    }
    return zipped(path, parts)


def epub(path, locked="font.otf"):
    items = {"b": ("two%20b.xhtml", ""), "a": ("one.xhtml", ""), "n": ("nav.xhtml", "nav")}
    listed = "".join(
        f'<item id="{id}" href="{href}" properties="{role}" media-type="application/xhtml+xml"/>'
        for id, (href, role) in items.items()
    )
    order = "".join(f'<itemref idref="{id}"/>' for id in "nab")
    return zipped(
        path,
        {
            "META-INF/container.xml": '<c><rootfile full-path="book/all.opf"/></c>',
            "META-INF/encryption.xml": f'<e><CipherReference URI="book/{locked}"/></e>',
            "book/all.opf": f"<package>{listed}{order}</package>",
            "book/nav.xhtml": "<p>Contents</p>",
            "book/one.xhtml": f"<html><head><title/></head><body><p>{DECISION}</p></body></html>",
            "book/two b.xhtml": f"<p>{RAIN}</p>",
        },
    )


def pdf(path, *pages, trailer=""):
    """Each page is its lines as (height, size, text), or None for a picture."""
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        "",
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>",
    ]
    for lines in pages:
        drawn = " ".join(f"BT /F {size} Tf 72 {y} Td ({text}) Tj ET" for y, size, text in lines or ())
        drawn = drawn if lines else "q 500 0 0 700 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q"
        page = f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Resources<</Font<</F 3 0 R>>>>/Contents {len(objects) + 2} 0 R>>"
        objects += [page, f"<</Length {len(drawn)}>>stream\n{drawn}\nendstream"]
    kids = " ".join(f"{4 + 2 * number} 0 R" for number in range(len(pages)))
    objects[1] = f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]>>"
    body = "".join(f"{number} 0 obj\n{each}\nendobj\n" for number, each in enumerate(objects, 1))
    path.write_bytes(f"%PDF-1.4\n{body}trailer<</Root 1 0 R{trailer}>>\n%%EOF".encode("cp1252"))
    return path


def two_pages(path):
    first = [(800, 9, "Valley news 7"), (700, 12, "They made a deci-"), (686, 12, "sion."), (60, 9, "- 7 -")]
    return pdf(
        path,
        first,
        [
            (800, 9, "Valley news 8"),
            (700, 12, "Heavy rain fell on"),
            (686, 12, "the café."),
            (60, 9, "- 8 -"),
        ],
    )


def workbook(path):
    with path.open("wb") as stream:
        write_xlsx(
            pl.DataFrame({"Text": [DECISION]}),
            stream,
            others={"More": pl.DataFrame({"n": [1], "text": [RAIN]})},
        )
    return path


def array(path):
    path.write_text(
        json.dumps({"tags": ["a"], "data": [{"text": DECISION, "genre": "news"}, RAIN]}, indent=1)
    )
    return path


WRITERS = {
    "a.DOCX": word,
    "a.odt": odt,
    "a.epub": epub,
    "a.pdf": two_pages,
    "a.xlsx": workbook,
    "a.json": array,
}


def sentences(path, model, **options):
    corpus = open_corpus(path, ReadOptions("en", parser=model, **options))
    return pl.concat(batch.sentences.with_columns(text=locate(batch)[0]) for batch in corpus.batches())


@pytest.mark.parametrize("name", WRITERS)
def test_the_running_text_and_nothing_else(tmp_path, model, name):
    found = sentences(WRITERS[name](tmp_path / name).parent, model, encoding="cp1252")
    assert found["text"].to_list() == [DECISION, RAIN]
    assert found["line"].to_list() == ([1, 2] if name == "a.pdf" else [None, None])


def test_rows_and_items_are_documents_with_metadata(tmp_path, model):
    assert sentences(workbook(tmp_path / "a.xlsx"), model, where={"tab": "More"})["document"].to_list() == [
        "More, row 2"
    ]
    assert sentences(array(tmp_path / "a.json"), model, where={"genre": "news"})["document"].to_list() == [
        "item 1"
    ]
    write_table(pl.DataFrame({DECISION: [RAIN]}), tmp_path / "headless.xlsx")
    (tmp_path / "lines.json").write_text(
        "".join(json.dumps({"text": each}) + "\n" for each in (DECISION, RAIN))
    )
    for name in ("headless.xlsx", "lines.json"):
        assert sentences(tmp_path / name, model)["text"].to_list() == [DECISION, RAIN]


def test_a_footnote_does_not_cut_a_sentence_that_goes_on_overleaf(tmp_path, model):
    first = [
        (700, 12, "It was a long and very wet night in the town."),
        (686, 12, "Heavy rain fell over all of the houses and"),
    ]
    path = pdf(
        tmp_path / "a.pdf",
        [*first, (100, 8, DECISION)],
        [(700, 12, "on the old café. It lasted for several days.")],
    )
    assert "houses and on the old" in " ".join(sentences(path, model)["text"])


def test_an_example_cites_its_page_and_no_export_joins_the_corpus(tmp_path, model):
    lexicon = lexgraph.build(
        two_pages(tmp_path / "report.pdf"),
        tmp_path / "l",
        lang="en",
        parser=model,
        min_freq=1,
        min_log_likelihood=0,
        jobs=1,
    )
    assert lexicon.examples("heavy", "rain").select("source", "line").rows() == [("report.pdf", 2)]
    lexicon.export(tmp_path / "l.tei.xml", unfold=True)
    assert "page 2" in (tmp_path / "l.tei.xml").read_text("utf-8")
    assert "ontology#page>" in lexicon.export(tmp_path / "l.nt")[0].read_text("utf-8")
    for name in ("book.docx", "site.html", "table.tsv", "table.xlsx"):
        lexicon.export(tmp_path / name, unfold=True)
    again = open_corpus(tmp_path, ReadOptions("en", parser=model))
    assert [file.path.name for file in again.files] == ["report.pdf"]


def test_what_cannot_be_read_is_named_with_its_cause_and_the_rest_is_read(tmp_path, model):
    word(tmp_path / "good.docx")
    pdf(tmp_path / "partly.pdf", [(700, 12, RAIN)], None)
    pdf(tmp_path / "scan.pdf", None)
    lock = f"/Encrypt<</Filter/Standard/V 1/R 2/O({'o' * 32})/U({'u' * 32})/P -4>>/ID[(a)(a)]"
    pdf(tmp_path / "locked.pdf", [(700, 12, RAIN)], trailer=lock)
    odt(tmp_path / "locked.odt", "<encryption-data/>")
    epub(tmp_path / "locked.epub", "one.xhtml")
    (tmp_path / "locked.docx").write_bytes(b"\xd0\xcf\x11\xe0" + bytes(500))
    for name in ("cut.docx", "cut.pdf", "cut.zip", "cut.xlsx", "old.doc"):
        (tmp_path / name).write_bytes((tmp_path / "good.docx").read_bytes()[:999])
    (tmp_path / "cut.json").write_text('[{"text": "They')
    (tmp_path / "settings.json").write_text('{"theme": "dark"}')
    found = lexgraph.extract_pairs(tmp_path, lang="en", parser=model, jobs=1)
    assert pairs(found.pairs) == PAIRS and found.summary["passed_over"] == [f"{tmp_path.name}/settings.json"]
    causes = {
        **{"partly.pdf": "1 of its 2 pages", "scan.pdf": "scanned", "old.doc": "Save it as DOCX"},
        **{
            "locked.pdf": "encrypted",
            "locked.epub": "encrypted",
            "locked.odt": "password",
            "locked.docx": "password",
        },
        **dict.fromkeys(("cut.docx", "cut.pdf", "cut.zip"), "damaged"),
        **{"cut.xlsx": "not a readable", "cut.json": "not valid JSON"},
    }
    warnings = found.summary["warnings"]
    assert len(warnings) == len(causes)
    assert all(any(name in each and cause in each for each in warnings) for name, cause in causes.items())
    with pytest.raises(LexgraphError, match=r"scan\.pdf: this PDF is scanned"):
        open_corpus(tmp_path / "scan.pdf")
    with pytest.raises(LexgraphError, match="--text-column"):
        open_corpus(tmp_path / "settings.json")


@pytest.mark.parametrize("name", WRITERS)
@settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.floats(0, 1), st.binary(min_size=1, max_size=20))
def test_damage_is_read_over_or_refused_in_words(tmp_path, model, name, place, junk):
    if not (whole := tmp_path / f"whole-{name}").exists():
        WRITERS[name](whole)
    data = whole.read_bytes()
    (tmp_path / name).write_bytes(data[: (at := int(place * len(data)))] + junk + data[at + len(junk) :])
    try:
        assert open_corpus(tmp_path / name, ReadOptions("en", parser=model)).files
    except LexgraphError as error:
        assert name in str(error)


def test_an_archive_is_a_folder_and_is_never_written_over(tmp_path, model):
    parts = {
        "t/a.txt": DECISION,
        "t/b.odt": odt(tmp_path / "b.odt").read_bytes(),
        "README": "Read this.",
        "in.zip": "",
    }
    archive = zipped(tmp_path / "texts.zip", parts)
    with tarfile.open(tmp_path / "texts.tar.gz", "w:gz") as tar:
        member = tarfile.TarInfo("../t/a.txt")
        member.size = len(RAIN.encode())
        tar.addfile(member, io.BytesIO(RAIN.encode()))
    assert set(sentences(archive, model)["source"]) == {"texts.zip/t/a.txt", "texts.zip/t/b.odt"}
    assert sentences(tmp_path / "texts.tar.gz", model).select("source", "text").rows() == [
        ("texts.tar.gz/t/a.txt", RAIN)
    ]
    with pytest.raises(LexgraphError, match=r"texts\.zip"):
        lexgraph.parse(archive, archive, lang="en", parser=model)
    assert zipfile.ZipFile(archive).namelist() == list(parts)


def test_what_unpacks_beyond_the_limits_is_refused(tmp_path, monkeypatch):
    with zipfile.ZipFile(tmp_path / "zeros.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("a.txt", bytes(101 << 20))
    with pytest.raises(LexgraphError, match="holds over 100 MB"):
        open_corpus(tmp_path / "zeros.zip")
    monkeypatch.setattr(import_module("lexgraph.corpus.discover"), "MAX_FILES", 1)
    with pytest.raises(LexgraphError, match="holds over 1 files"):
        open_corpus(zipped(tmp_path / "two.zip", {"a.txt": RAIN, "b.txt": RAIN}))
    monkeypatch.setattr(documents, "MAX_BYTES", 50)
    with pytest.raises(LexgraphError, match="unpacks to more than"):
        open_corpus(odt(tmp_path / "a.odt"))


def test_a_pages_menus_stay_out_and_its_lines_still_count():
    menu = '<ul>\n<li><a href="/">Front page</a>\n<li><a href="/jobs">Find a job</a></ul>\n<div class="Sidebar">Popular posts</div>\n'
    text = f'<p>See <a href="a">this</a> and <a href="b">that</a>, which explain it.<sup><a href="#1">1</a></sup> {RAIN}</p>'
    found = plaintext.of_page(f'<div id="sidebar">{menu}{text}</div>')
    assert found.split() == f"See this and that, which explain it. {RAIN}".split()
    assert found.partition("See")[0].count(plaintext.SPACE_AT_LINE_END) == 4


@pytest.mark.system
def test_each_format_gives_the_pairs_of_the_plain_text():
    from scripts import document_figures

    scores = document_figures.agreement()
    assert len(scores) == 9 and min(scores.values()) >= 0.97


@pytest.mark.system
def test_a_document_is_checked_by_paragraph_and_a_pdf_by_page(tmp_path):
    book = docx.Document()
    for text in (DECISION, "Yesterday we had strong rain in the city."):
        book.add_paragraph(text)
    book.save(tmp_path / "essay.docx")
    pdf(tmp_path / "essay.pdf", [(700, 12, DECISION)], [(700, 12, text)])
    found = lexgraph.check([tmp_path / "essay.docx", tmp_path / "essay.pdf"], lang="en")
    assert found.select("line", "column", "text").rows() == [(2, 18, "strong rain"), (2, None, "strong rain")]
