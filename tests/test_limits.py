"""Input beyond a limit is refused, and awkward input within them is read, with little memory and time."""

import gzip
import io
import os
import subprocess
import sys
import zipfile

import polars as pl
import pytest

import lexgraph
from lexgraph import LexgraphError
from lexgraph.io import tables
from tests.publish import tiny

SECONDS = 60
MEMORY = 2 << 30
MB = 1 << 20

CHILD = """
import contextlib, importlib, sys
with contextlib.suppress(ImportError, ValueError, OSError):  # not every system has such a cap
    import resource
    resource.setrlimit(resource.RLIMIT_DATA, ({memory}, {memory}))
for name, value in {lowered!r}.items():
    module, _, limit = name.rpartition(".")
    getattr(importlib.import_module("lexgraph." + module), limit)
    setattr(sys.modules["lexgraph." + module], limit, value)
from lexgraph.cli import main
sys.exit(main(sys.argv[1:]))
"""

WORD = "1\train\train\tNOUN\t_\t_\t0\troot\t_\t_\n"
VERTICAL = "Heavy\tJJ\theavy\nrain\tNN\train\nfell\tVBD\tfall\n"
TEI = '<TEI><s><w pos="JJ">Heavy</w> <w pos="NN">rain</w></s>'
PAIRS = "base,collocate,lf\nrain,heavy,Magn\n"
ENTITIES = '<!DOCTYPE a [<!ENTITY e0 "ha">{}]>'.format(
    "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(12))
)

EXTRACT = ("extract", "--lang", "en", "-o", "pairs.tsv")
CLASSIFY = ("classify", "--lang", "en", "-o", "pairs.tsv")
WORDNET = ("wordnet",)


@pytest.fixture
def capped(tmp_path):
    """Run a command on a file in a child process, and return its messages.

    The content is text, bytes, or the size of an empty file. `lowered` spares a test the time that it
    takes to reach a large limit.
    """

    def run(command, name, content, *, fails=True, lowered=None, piped=False):
        with (tmp_path / name).open("wb") as stream:
            if isinstance(content, int):
                stream.truncate(content)
            else:
                stream.write(content.encode() if isinstance(content, str) else content)
        script = CHILD.format(memory=MEMORY, lowered=lowered or {})
        threads = dict.fromkeys(["POLARS_MAX_THREADS", "OPENBLAS_NUM_THREADS"], "2")  # each has its stack
        with (tmp_path / name).open("rb") as stream:
            done = subprocess.run(
                [sys.executable, "-c", script, *command, "-" if piped else name],
                stdin=stream,
                cwd=tmp_path,
                env={name: value for name, value in os.environ.items() if "MALLOC" not in name} | threads,
                capture_output=True,
                encoding="utf-8",
                timeout=SECONDS,
            )
        (tmp_path / name).unlink()
        assert done.returncode == int(fails) and "Traceback" not in done.stderr, done.stderr
        return done.stderr

    return run


def packed(start, unit, megabytes):
    """A small gzip file that unpacks to `start` and then to so much of `unit`."""
    return gzip.compress(start.encode()) + gzip.compress(unit.encode() * (MB // len(unit))) * megabytes


def test_four_gigabytes_without_the_end_of_a_sentence(capped):
    assert "no sentence ends within 64 MB" in capped(EXTRACT, "a.conllu.gz", packed("", WORD, 4096))


@pytest.mark.parametrize(
    ("name", "start", "unit"),
    [
        ("a.vrt.gz", "<s>\n", VERTICAL),
        ("a.xml.gz", TEI + "<s>", '<w pos="NN">rain</w>'),
        ("a.txt.gz", "", "heavy/JJ rain/NN "),
    ],
    ids=["vertical", "tei", "tagged"],
)
def test_other_formats_without_the_end_of_a_sentence(capped, name, start, unit):
    lowered = {"corpus.pieces.MAX_UNBROKEN_BYTES": 4 * MB}
    assert "no sentence ends within 4 MB" in capped(EXTRACT, name, packed(start, unit, 4096), lowered=lowered)


def test_a_long_sentence_is_skipped_and_the_rest_is_read(capped):
    text = f"<s>\n{VERTICAL * 3334}</s>\n<s>\n{VERTICAL}</s>\n"
    assert "1 sentence: more than 10,000 words" in capped(EXTRACT, "a.vrt", text, fails=False)


def test_the_columns_of_a_corpus(capped):
    names = " ".join(f"C{number}" for number in range(200))
    assert "at most 200" in capped(EXTRACT, "a.conllup", f"# global.columns = FORM {names}\n{WORD}")


@pytest.mark.parametrize(
    ("command", "body"),
    [
        (EXTRACT, TEI + "&e12;</TEI>"),
        (WORDNET, "<SYNSET><ID>&e12;</ID></SYNSET>"),
        (WORDNET, "<LexicalResource>&e12;</LexicalResource>"),
    ],
    ids=["tei", "visdic", "lmf"],
)
def test_entities_are_not_expanded(capped, command, body):
    assert "entit" in capped(command, "a.xml", ENTITIES + body)


def test_the_depth_of_xml(capped):
    deep = "<div>" * 200_000 + "</div>" * 200_000
    assert "over 100 deep" in capped(WORDNET, "a.xml", f"<SYNSET>{deep}</SYNSET>")
    assert "Read 2 words" in capped(EXTRACT, "a.xml", f"{TEI}{deep}</TEI>", fails=False)


@pytest.mark.parametrize(
    ("opener", "unit"), [("<!--", "<? "), ("<![CDATA[", "<!--<s>"), ("", "<teiHeader><s>")]
)
def test_xml_that_never_closes(capped, opener, unit):
    assert "not well-formed" in capped(EXTRACT, "a.xml.gz", packed(TEI + opener, unit, 9))


def test_a_header_of_two_million_tags(capped):
    text = TEI.replace("<s>", f"<teiHeader>{'<a/>' * 2 * MB}</teiHeader><s>") + "</TEI>"
    assert "Read 2 words" in capped(EXTRACT, "a.xml", text, fails=False)


def test_long_runs_of_white_space(capped):
    assert "Read 2 words" in capped(EXTRACT, "a.xml", f"{TEI}{' ' * MB}and</TEI>", fails=False)
    assert "Read 3 words" in capped(EXTRACT, "a.vrt", VERTICAL + "\n" * 60_000 + VERTICAL, fails=False)


def test_the_size_of_a_table(capped):
    assert "more than 1,024 MB" in capped(CLASSIFY, "a.csv", 1024 * MB + 1)
    lowered = {"io.files.MAX_FILE": 16 * MB}
    assert "more than 16 MB" in capped(CLASSIFY, "a.csv.gz", packed(PAIRS, "a,b\n", 4096), lowered=lowered)


@pytest.mark.parametrize(
    ("name", "start"), [("a.tab.gz", "00001740-n\tlemma\ta\n"), ("a.xml.gz", "<SYNSET>")], ids=["tab", "xml"]
)
def test_the_size_of_a_wordnet_file(capped, name, start):
    lowered = {"io.files.MAX_FILE": 16 * MB}
    assert "more than 16 MB" in capped(WORDNET, name, packed(start, start, 4096), lowered=lowered)


def test_the_columns_and_cells_of_a_table(capped):
    def header(width):
        return "base,collocate" + "".join(f",c{number}" for number in range(width - 2)) + "\n"

    assert "more than 16,384 columns" in capped(CLASSIFY, "a.csv", header(16_385))
    assert "more than 100,000,000 cells" in capped(CLASSIFY, "a.csv", header(10_000) + "a,b\n" * 500_000)
    assert "line 3: a cell has more than" in capped(CLASSIFY, "a.csv.gz", packed(PAIRS + '"', "a", 17))


def test_the_cells_of_a_parquet_table(capped):
    pl.DataFrame({"base": ["a"] * 501, "collocate": "b"}).write_parquet(data := io.BytesIO())
    assert "1,000 cells" in capped(
        CLASSIFY, "a.parquet", data.getvalue(), lowered={"io.tables.MAX_CELLS": 1000}
    )


def test_the_rows_and_size_of_a_workbook(capped, tmp_path):
    tables.write_table(pl.read_csv(PAIRS.encode()), tmp_path / "small.xlsx")
    with zipfile.ZipFile(tmp_path / "small.xlsx") as book, zipfile.ZipFile(data := io.BytesIO(), "w") as copy:
        for name in book.namelist():
            copy.writestr(
                name, book.read(name).replace(b"</sheetData>", b'<row r="9999999999"/></sheetData>')
            )
    assert "more than 1,048,576 rows" in capped(CLASSIFY, "a.xlsx", data.getvalue())
    assert "unpacks to more" in capped(
        CLASSIFY, "a.xlsx", data.getvalue(), lowered={"io.tables.MAX_WORKBOOK": 9}
    )


def test_the_files_of_an_archive(capped):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for number in range(10_001):
            archive.writestr(str(number), "")
    assert "10,000 files" in capped(WORDNET, "a.zip", data.getvalue())


def test_the_size_of_a_model(capped, tmp_path):
    (tmp_path / "a.csv").write_text(PAIRS)
    with (
        zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("model.json", "w") as member,
    ):
        member.writelines([bytes(MB)] * 257)
    assert "256 MB at most" in capped((*CLASSIFY, "a.csv", "--model"), "a.model", data.getvalue())


def test_the_size_and_depth_of_a_query(capped, tmp_path):
    lexicon = lexgraph.open(tiny.make(tmp_path / "en.lexicon"))
    query = ("query", "en.lexicon")
    assert "more than 16 MB" in capped(query, "a.rq.gz", packed("ASK {}", " ", 4096))
    assert "longer than 16 MB" in capped(query, "a.rq", 17 * MB, piped=True)
    assert "nested too deeply" in capped(query, "a.rq", "ASK " + "{" * 100_000 + "}" * 100_000)
    assert "not SPARQL at line 1" in capped(query, "a.rq", "ASK { " + "\\'" * 200_000)
    with pytest.raises(LexgraphError, match="more than 16,777,216 characters"):
        lexicon.query("ASK {}" + " " * 16 * MB)


def test_recognising_a_format_does_not_stall(capped):
    assert "a.tab" in capped(WORDNET, "a.tab", "# a comment   \n" * 40 + "no wordnet\n")
    assert "Read 1 word" in capped(EXTRACT, "a.txt", "\n" * 60_000 + WORD, fails=False)
