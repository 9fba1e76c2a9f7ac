import pytest

from lexgraph.corpus import ReadOptions, open_corpus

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
    ],
)
def test_conditions(corpus, where, words):
    batches = open_corpus(corpus, ReadOptions(lang="en", where=where)).batches()
    assert [form for batch in batches for form in batch.tokens["form"]] == words.split()


def test_nothing_is_reported_of_other_documents(corpus):
    batch = next(open_corpus(corpus, ReadOptions(lang="en", where={"document": "n1"})).batches())
    assert set(batch.metadata["document"]) == {"n1"}
    assert batch.skipped.is_empty()
