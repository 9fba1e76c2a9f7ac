import zipfile
from importlib import import_module

import nltk
import pytest
from nltk.corpus.reader import (
    CategorizedPlaintextCorpusReader,
    CategorizedTaggedCorpusReader,
    WordListCorpusReader,
)
from nltk.corpus.util import LazyCorpusLoader

import lexgraph
from lexgraph.corpus import ReadOptions, open_corpus
from lexgraph.corpus.formats import nltk_corpora
from lexgraph.errors import LexgraphError
from tests.corpus.toy_model import DECISION, PAIRS, RAIN, model, pairs  # noqa: F401

# ruff: noqa: F811


@pytest.fixture
def corpora(tmp_path, monkeypatch):
    """An NLTK data folder of our own. NLTK's readers remember where they were loaded from, so they are new too."""
    (folder := tmp_path / "corpora").mkdir()
    monkeypatch.setattr(nltk.data, "path", [str(tmp_path)])
    categories = {"cat_pattern": r"(\w+)/.*"}
    for name, reader, settings in (
        ("reuters", CategorizedPlaintextCorpusReader, categories),
        ("brown", CategorizedTaggedCorpusReader, categories),
        ("names", WordListCorpusReader, {}),
    ):
        monkeypatch.setitem(
            vars(import_module("nltk.corpus")), name, LazyCorpusLoader(name, reader, r"\w+/\d", **settings)
        )
    return folder


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(content, "utf-8")


def test_a_zipped_corpus_with_categories(corpora, model):
    with zipfile.ZipFile(corpora / "reuters.zip", "w") as archive:
        archive.writestr("reuters/politics/1", DECISION)
        archive.writestr("reuters/weather/2", RAIN)
    options = {"lang": "en", "parser": model, "jobs": 1}
    assert pairs(lexgraph.extract_pairs("nltk:reuters", **options).pairs) == PAIRS
    options.pop("jobs")
    (batch,) = open_corpus("nltk:Reuters", ReadOptions(where={"category": "weather"}, **options)).batches()
    assert batch.sentences.select("source", "document").rows() == [("nltk:reuters", "weather/2")]


def test_a_sentence_is_cited_by_its_document(corpora, model, cli, tmp_path):
    write(corpora / "reuters/politics/1", f"{RAIN}\n{DECISION}")
    cli("build", "nltk:reuters", "-o", tmp_path / "a.lexicon", "--lang", "en", "--parser", model, "--jobs", 1)
    assert cli("concordance", tmp_path / "a.lexicon", "make", "decision").endswith(
        "nltk:reuters:politics/1\n"
    )
    found = lexgraph.open(tmp_path / "a.lexicon").concordance("make", "decision")
    assert found.select("document", "line").rows() == [("politics/1", None)]


def test_a_tagged_corpus_is_read_by_its_tags_unless_a_parser_is_named(corpora, model):
    def tokens(**options):
        (batch,) = open_corpus("nltk:brown", ReadOptions(lang="en", **options)).batches()
        return batch.tokens

    write(corpora / "brown/news/1", "They/ppss made/vbd a/at decision/nn ./.\n")
    assert tokens()["upos"].to_list() == ["PRON", "VERB", "DET", "NOUN", "PUNCT"]
    assert tokens(parser=model)["deprel"].to_list() == ["nsubj", "root", "det", "obj", "punct"]
    write(corpora / "brown/news/1", "They/ppss made/vbd a/at big/jj decision/nn ./.\n")
    assert tokens().height == 6


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("reuters", "nltk.downloader reuters"),
        ("nothing", "no corpus 'nothing'"),
        ("reader", "no corpus 'reader'"),
        ("names", "no corpus of running text"),
        ("europarl_raw", "europarl_raw.german"),
    ],
)
def test_what_cannot_be_read(corpora, name, message):
    write(corpora / "names/first/1", "Ann\n")
    with pytest.raises(LexgraphError, match=message):
        open_corpus(f"nltk:{name}")


def test_tokenised_text_is_closed_up():
    spaced = "Le \" bogue de l' an \" ( oui ) , n' est -ce pas ? ? He does n't say `` Ann 's '' ."
    assert (
        nltk_corpora.untokenise(spaced)
        == "Le \"bogue de l'an\" (oui), n'est -ce pas? He doesn't say \"Ann's\"."
    )


@pytest.mark.system
@pytest.mark.parametrize(
    ("name", "lang", "document", "pair"),
    [
        ("reuters", "en", "training/1*00", ("subject_verb", "company", "say")),
        ("europarl_raw.german", "de", "ep-00-01-17*", ("verb_object", "Frage", "stellen")),
        ("europarl_raw/spanish", "es", "ep-00-01-17*", ("verb_object", "atención", "prestar")),
        ("brown", "en", "ca*", ("adjective_noun", "school", "high")),
    ],
)
def test_real_corpora(nltk_data, name, lang, document, pair):
    found = lexgraph.extract_pairs(f"nltk:{name}", where={"document": document})
    assert found.summary["lang"] == lang
    assert pair in pairs(found.pairs)
