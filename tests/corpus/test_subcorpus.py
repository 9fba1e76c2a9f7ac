import polars as pl
import pytest

from lexgraph import schema
from lexgraph.corpus import ReadOptions, open_corpus
from lexgraph.io import metadata

DOCUMENTS = {"n1": ("News", "1999"), "n2": ("news", "2004"), "f1": ("fiction [old]", "2001")}


@pytest.fixture
def corpus(tmp_path):
    text = "".join(
        f"# newdoc id = {name}\n# Genre = {genre}\n# year = {year}\n"
        f"1\t{name}\t_\tNOUN\t_\t_\t0\troot\t_\t_\n\n"
        for name, (genre, year) in DOCUMENTS.items()
    )
    (tmp_path / "a.conllu").write_text(text + "1\tbad\t_\tNOUN\t_\t_\t5\tdep\t_\t_\n", encoding="utf-8")
    tei = '<TEI><teiHeader><author>Åse</author></teiHeader><s><w pos="NOUN">t1</w></s></TEI>'
    (tmp_path / "b.xml").write_text(tei, encoding="utf-8")
    return tmp_path


@pytest.mark.parametrize(
    ("where", "words"),
    [
        ({"genre": "NEWS"}, "n1 n2"),
        ({"genre": "news", "year": "2*"}, "n2"),
        ({"year": "1999 | 2001"}, "n1 f1"),
        ({"genre": "fiction [old]"}, "f1"),
        ({"document": "?1"}, "n1 f1"),
        ({"source": "b.xml"}, "t1"),
        ({"author": "a\u030ase"}, "t1"),
        ({"colour": "*"}, ""),
        ({"year": "2000..2003"}, "f1"),
        ({"year": "..2001"}, "n1 f1"),
        ({"decade": "2000s"}, "n2 f1"),
    ],
)
def test_conditions(corpus, where, words):
    batches = open_corpus(corpus, ReadOptions(lang="en", where=where)).batches()
    assert [form for batch in batches for form in batch.tokens["form"]] == words.split()


def test_nothing_is_reported_of_other_documents(corpus):
    batch = next(open_corpus(corpus, ReadOptions(lang="en", where={"document": "n1"})).batches())
    assert set(batch.metadata["document"]) == {"n1"}
    assert batch.skipped.is_empty()


def derived(places, stated=()):
    documents = pl.DataFrame(places, schema=dict.fromkeys(metadata.PLACE, pl.String), orient="row")
    found = metadata.facts(documents, pl.DataFrame(stated, schema=dict(schema.METADATA), orient="row"))
    return [
        set(found.filter(row=row).select(pl.format("{}={}", "name", "value")).to_series())
        for row in range(len(places))
    ]


@pytest.mark.parametrize(
    ("source", "document", "facts"),
    [
        ("union/1945-Truman.txt", None, "folder=union year=1945 decade=1940s"),
        ("parsed.conllu", "nltk:state_union#1991-Bush-2.txt", "year=1991 decade=1990s"),
        (
            "c/2001/news/x2003-04-05.txt",
            None,
            "folder=c folder=2001 folder=news year=2003 decade=2000s month=2003-04",
        ),
        ("a.conllu", "blog_20041117172713", "year=2004 decade=2000s month=2004-11"),
        ("a.jsonl", "line 1945", ""),
        ("a.jsonl", "https://example.org/a/b", ""),
        ("wsj_1200.txt", "119450", ""),
    ],
)
def test_names_give_folders_and_periods(source, document, facts):
    assert derived([(source, document)]) == [set(facts.split())]


@pytest.mark.parametrize(
    ("date", "periods"),
    [
        ("1987-02-26T15:01:01", "year=1987 decade=1980s month=1987-02"),
        ("26.02.1987", "year=1987 decade=1980s month=1987-02"),
        ("03/04/1987", "year=1987 decade=1980s"),
        ("May 3, 1350", "year=1350 decade=1350s"),
        ("unknown", "year=2020 decade=2020s"),
    ],
)
def test_a_stated_date_comes_before_the_name(date, periods):
    found = derived([("2020.txt", "d")], [("2020.txt", "d", "Pub_Date", date)])
    assert found == [{f"Pub_Date={date}", *periods.split()}]


def test_serial_numbers_are_no_years():
    found = derived([("r.jsonl", f"training/{number}") for number in range(1, 9000, 97)])
    assert set().union(*found) == {"folder=training"}
