import pandas as pd
import polars as pl
import pytest
import spacy

import lexgraph
from lexgraph.corpus import ReadOptions, open_corpus
from lexgraph.errors import LexgraphError
from tests.corpus.toy_model import DECISION, PAIRS, RAIN, SENTENCES, doc, model, pairs  # noqa: F401

# ruff: noqa: F811


def found(source, **options):
    return pairs(lexgraph.extract_pairs(source, **{"lang": "en", "jobs": 1, **options}).pairs)


def words():
    rows = [
        {"sentence_id": n, "id": t.i, "text": t.text, "lemma_": t.lemma_, "pos_": t.pos_, "head": t.head.i, "dep_": t.dep_}
        for n, known in enumerate(SENTENCES)
        for t in doc(known)
    ]  # fmt: skip
    return pl.DataFrame(rows)


def test_parsed_documents_need_no_model():
    docs = list(map(doc, SENTENCES))
    assert found(docs) == found(iter(docs)) == found(spacy.tokens.Doc.from_docs(docs)) == PAIRS
    assert found(spacy.tokens.Doc.from_docs(docs).sents) == PAIRS
    docs[0].user_data |= {"id": "minutes", "genre": "news"}
    (batch,) = open_corpus(docs, ReadOptions(where={"genre": "news"})).batches()
    assert batch.sentences["document"].to_list() == ["minutes"]


def test_white_space_tokens_leave_the_tree_whole():
    spaced = doc("Make/make/VERB/1/ROOT ~/~/SPACE/1/dep plans/plan/NOUN/2/dobj")
    (batch,) = open_corpus(spaced).batches()
    assert batch.tokens.select("form", "head").rows() == [("Make", 0), ("plans", 1)]


def test_texts_in_any_container(model):
    table = {"Text": [DECISION, None, RAIN], "year": [1999, None, 2001]}
    blank = spacy.blank("en").pipe([DECISION, RAIN])
    for source in (
        pl.DataFrame(table),
        pl.LazyFrame(table),
        pd.DataFrame(table),
        pd.Series(table["Text"]),
        blank,
    ):
        assert found(source, parser=model) == PAIRS
    renamed = pd.DataFrame(table).rename(columns={"Text": "story"})
    assert len(found(renamed, parser=model, text_column="story", where={"year": "1999"})) == 1
    with pytest.raises(LexgraphError, match="only story, year"):
        found(renamed)


def test_tables_of_words():
    root = pl.col("head") == pl.col("id")
    as_in_conllu = words().with_columns(
        id=pl.col("id") + 1, head=pl.when(root).then(0).otherwise(pl.col("head") + 1)
    )
    for table in (words(), as_in_conllu, as_in_conllu.drop("id"), as_in_conllu.drop("sentence_id")):
        assert found(table) == found(pd.DataFrame(table.to_dicts())) == PAIRS


def test_a_lexicon_from_memory(tmp_path):
    lexicon = lexgraph.build(words(), tmp_path / "a.lexicon", lang="en", min_freq=1, min_log_likelihood=-1)
    assert pairs(lexicon.collocations("decision")) == {("verb_object", "decision", "make")}


@pytest.mark.parametrize(
    "source", [None, 3, [1], [], iter(()), [DECISION * 99], words().drop("id", "sentence_id")]
)
def test_what_is_no_corpus_is_refused(source):
    with pytest.raises(LexgraphError):
        open_corpus(source)
