"""What a sentence gives does not depend on the sentences beside it."""

import polars as pl
import pytest

import lexgraph
from lexgraph.corpus import ReadOptions, open_corpus
from lexgraph.corpus.batch import assemble
from lexgraph.extract.counting import shards
from lexgraph.extract.settings import Counting

TREEBANKS = ("bg-btb", "de-gsd", "en-ewt", "es-ancora", "fr-sequoia", "it-isdt", "nl-alpino", "pt-bosque")


def test_a_dash_does_not_join_the_names_of_two_sentences(corpus, tmp_path):
    path = corpus(
        "Thanks//NOUN/0/root Kitty//PROPN/1/vocative -//PUNCT/1/punct",
        "New//PROPN/3/compound York//PROPN/3/compound Times//PROPN/0/root",
        "-//PUNCT/2/punct Timisoara//PROPN/0/root",
    )
    names = lexgraph.build(path, tmp_path / "a.lexicon", lang="en").collocations(relation="proper_name")
    assert set(names["wording"]) == {"New York Times"}


@pytest.mark.reference
@pytest.mark.parametrize("method", ["dependencies", "patterns"])
@pytest.mark.parametrize("name", TREEBANKS)
def test_a_treebank_gives_the_same_from_its_last_sentence_to_its_first(shared, name, method):
    batch = next(open_corpus(shared / "data" / "corpora" / name, ReadOptions(name[:2])).batches())
    backwards = batch.tokens.with_columns(sentence=pl.max("sentence") - pl.col("sentence"))
    backwards = assemble(backwards.sort("sentence", maintain_order=True), batch.sentences.reverse())
    found = []
    for each in (batch, backwards):
        tables = shards.count(each, name[:2], Counting(method=method))
        instances = tables["instances"]
        assert instances["base"].is_in(tables["words"]["word"].implode()).all()
        texts = tables["texts"]["text"].gather(instances["sentence"])
        found.append(set(zip(texts, instances["pair"], tables["wordings"]["wording"], strict=True)))
    assert found[0] ^ found[1] == set()
