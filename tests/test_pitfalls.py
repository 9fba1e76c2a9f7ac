"""Faults that other collocation, corpus and wordnet tools are known for."""

import os
import random
import re
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module

import polars as pl
import pytest
import rdflib
from nltk.corpus.reader import CategorizedTaggedCorpusReader
from nltk.corpus.util import LazyCorpusLoader
from polars.testing import assert_frame_equal

import lexgraph
from lexgraph import schema
from lexgraph.extract.counting import resuming
from lexgraph.publish.rdf import vocabulary
from lexgraph.wordnet import load
from tests.sentences import conllu, transitive


def objects(found):
    return sorted(found.pairs.filter(relation="verb_object").select("collocate", "base").rows())


@pytest.fixture(scope="module")
def lexicon(tmp_path_factory):
    """Every name on the way to it could be taken for a pattern."""
    folder = tmp_path_factory.mktemp("pitfalls") / "[a]*?"
    folder.mkdir()
    text = conllu(transitive("make", "decision"), transitive("give~up", "ice~cream")).replace("~", " ")
    (folder / "a[1].conllu").write_text(text, encoding="utf-8")
    (folder / "a1.conllu").write_text(conllu(transitive("take", "bus")), encoding="utf-8")
    return lexgraph.build(folder / "a[1].conllu", folder / "b[2].lexicon", lang="en")


# Counting


def test_a_window_with_words_that_pair_with_themselves_has_no_negative_cell(corpus):
    rng = random.Random(0)
    texts = {
        tuple(rng.choices(["rain", "rain", "rain", "snow", "hail"], k=rng.randint(2, 8))) for _ in range(60)
    }
    path = corpus(
        *(
            " ".join(f"{w}//NOUN/{min(n, 1)}/{'dep' if n else 'root'}" for n, w in enumerate(t))
            for t in sorted(texts)
        )
    )
    pairs = lexgraph.extract_pairs(path, lang="en", method="window", window=3).pairs
    near = Counter(frozenset((a, b)) for t in texts for n, a in enumerate(t) for b in t[n + 1 : n + 4])
    found = Counter()
    for row in pairs.iter_rows(named=True):
        found[frozenset((row["base"], row["collocate"]))] += row["freq"]
        assert row["freq"] <= min(row["base_freq"], row["collocate_freq"])
        assert row["base_freq"] + row["collocate_freq"] - row["freq"] <= row["relation_freq"] == near.total()
    assert found == near
    assert pairs.select(pl.all_horizontal(pl.col(schema.SCORES).is_finite().all())).item()
    cut = lexgraph.extract_pairs(path, lang="en", method="window", window=3, min_freq=20).pairs
    assert_frame_equal(cut, pairs.filter(pl.col("freq") >= 20))


def test_the_rdf_says_which_marginals_are_ours(lexicon):
    assert re.search(
        "Marginals and N are counted within (a|each) relation", " ".join(lexicon.to_rdflib().objects())
    )


# Corpora


def test_names_are_no_patterns_and_words_may_hold_spaces(lexicon):
    pairs = lexicon.collocations(relation="verb_object")
    assert sorted(pairs.select("collocate", "base").rows()) == [
        ("give up", "ice cream"),
        ("make", "decision"),
    ]
    assert lexicon.concordance("ice cream", "give up")["source"].to_list() == ["a[1].conllu"]


def test_files_joined_with_their_byte_order_marks(tmp_path):
    parts = [conllu(transitive("make", "plan")), "# text\n" + conllu(transitive("pay", "bill"))] * 2
    (path := tmp_path / "a.conllu").write_text("".join(f"\ufeff{part}" for part in parts), encoding="utf-8")
    found = lexgraph.extract_pairs(path, lang="en")
    assert objects(found) == [("make", "plan"), ("pay", "bill")]
    assert (found.summary["skipped"], found.summary["repeated"]) == ({}, 2)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("3\ta\t", "3-3\ta\t_\t_\t_\t_\t_\t_\t_\t_\n3\ta\t"),
        ("3\ta\ta\tDET", "3\t \t \tSPACE"),
        ("3\ta\ta\t", "3\t\t\t\t\t"),  # a tab as a word
        ("det\t_\t_", "det\t_\t_\tmore"),
    ],
    ids=["range of one", "space", "tab", "long row"],
)
def test_a_parsers_slip_costs_its_sentence_and_is_told(tmp_path, cli, old, new):
    sound, slipped = conllu(transitive("make", "plan")), conllu(transitive("pay", "bill")).replace(old, new)
    (path := tmp_path / "a.conllu").write_text(sound + slipped + conllu(transitive("take", "bus")))
    found = lexgraph.extract_pairs(path, lang="en")
    assert objects(found) == [("make", "plan"), ("take", "bus")]
    assert sum(found.summary["skipped"].values()) == 1
    cli("extract", path, "--lang", "en", "-o", tmp_path / "a.tsv")
    assert re.search(r"Skipped 1 sentence: .* See a.conllu, line (8|10)\n", cli.err)


def test_names_and_passives_in_the_first_version_of_ud(corpus):
    path = corpus(
        "Tel//PROPN/2/name Aviv//PROPN/3/nsubj made/make/VERB/0/root plans/plan/NOUN/3/dobj",
        "New//PROPN/3/nsubj York//PROPN/1/name paid/pay/VERB/0/root",
        "Bills/bill/NOUN/3/nsubjpass were/be/AUX/3/auxpass paid/pay/VERB/0/root in//ADP/5/case cash//NOUN/3/nmod",
    )
    pairs = lexgraph.extract_pairs(path, lang="en").pairs
    assert sorted(pairs.select("relation", "base", "collocate").rows()) == [
        ("proper_name", "New", "York"),
        ("proper_name", "Tel", "Aviv"),
        ("verb_object", "bill", "pay"),
        ("verb_object", "plan", "make"),
        ("verb_prep_noun", "cash", "pay"),
    ]


def test_hashes_of_another_polars_are_not_used(corpus, tmp_path, monkeypatch):
    def reused():
        built = lexgraph.build(corpus(transitive("make", "plan")), tmp_path / "a", lang="en")
        return built.manifest["summary"]["shards_reused"]

    assert [reused(), reused()] == [0, 1]
    monkeypatch.setattr(pl, "__version__", "99.0.0")
    monkeypatch.setattr(resuming, "_software", resuming._software.__wrapped__)
    assert reused() == 0


# Wordnets


def test_restrain_and_inhibit_reach_a_root():
    wordnet = load()
    for synset in (*wordnet.synsets("restrain"), *wordnet.synsets("inhibit")):
        paths = synset.hypernym_paths()
        assert paths and all(len({each.id for each in path}) == len(path) for path in paths)


@pytest.mark.parametrize("letter", "as")
def test_a_satellite_adjective_is_linked_under_either_letter(tmp_path, letter):
    baking = load().synset("baking.s.01")
    (path := tmp_path / "a.tab").write_text(
        f"# Mini\tita\thttps://example.org/\tCC0\n{baking.id[:8]}-{letter}\tlemma\trovente\n"
    )
    assert [(each.ili, each.pos) for each in load(path).synsets("rovente")] == [(baking.ili, "ADJ")]


def test_threads_share_a_wordnet():
    wordnet, words = load(lang="es"), ["perro", "lluvia", "tomar", "fuerte"] * 4

    def senses(word):
        return [(each.ili, len(each.hypernyms())) for each in wordnet.synsets(word)]

    with ThreadPoolExecutor(8) as pool:
        found = list(pool.map(senses, words))
    assert all(found) and found == [senses(word) for word in words]


@pytest.mark.filterwarnings("ignore:NLTK will not read")
@pytest.mark.parametrize("how", ["hard-linked", "group-writable"])
def test_nltk_data_as_conda_leaves_it(tmp_path, monkeypatch, how):
    monkeypatch.setattr("nltk.data.path", [str(tmp_path)])
    loader = LazyCorpusLoader("brown", CategorizedTaggedCorpusReader, r"\w+/\d", cat_pattern=r"(\w+)/.*")
    monkeypatch.setitem(vars(import_module("nltk.corpus")), "brown", loader)
    for name, text in {
        "brown/news/1": "They/PPSS made/VBD a/AT decision/NN ./.\n",
        "wordnet/index.noun": "thing n 1 0 1 0 00000000\n",
        "wordnet/data.noun": "00000000 03 n 01 thing 0 000 | a thing\n",
    }.items():
        (path := tmp_path / "corpora" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        if how == "hard-linked":
            os.link(path, tmp_path / path.name)
        else:
            for each in (path, *path.parents[:2]):
                each.chmod(0o775)
    assert [each.definition for each in load("nltk:wordnet").synsets("thing")] == ["a thing"]
    try:
        assert "decision" in lexgraph.extract_pairs("nltk:brown").pairs["base"]
    except lexgraph.LexgraphError as error:  # from 3.10 on, NLTK itself refuses such a corpus
        assert re.search(r"nltk:brown.*(chmod -R|Copy the)", str(error))


# RDF and dictionaries


def test_lexfom_is_only_pointed_to():
    ontology = rdflib.Graph().parse(data=vocabulary.turtle())
    links = {
        p for s, p, o in ontology if any(isinstance(t, rdflib.URIRef) and "lexfom" in t for t in (s, p, o))
    }
    assert links == {rdflib.RDFS.seeAlso}
