"""Concordances of public treebanks, against a scan of their files."""

import gzip
import random
import re

import pytest

import lexgraph
from tests.concordance import scanning

pytestmark = pytest.mark.reference


@pytest.fixture(scope="module", params=["en-gum", "es-gsd"])
def treebank(request, shared, tmp_path_factory):
    path = min((shared / "data" / "corpora" / request.param).glob("*.conllu.gz"))
    folder = tmp_path_factory.mktemp("treebank") / "my.lexicon"
    lexicon = lexgraph.build(path, folder, lang=request.param[:2], keep_repeats=True, min_freq=10)
    return lexicon, scanning.sentences(gzip.decompress(path.read_bytes()).decode())


def test_words_and_phrases_have_the_lines_of_a_scan(treebank):
    lexicon, corpus = treebank
    rng, asked = random.Random(0), []
    while len(asked) < 40:
        words = rng.choice(corpus).words
        start = rng.randrange(len(words))
        phrase = " ".join(
            word[rng.choice([1, 2])].lower() for word in words[start:][: rng.choice([1, 1, 2, 3])]
        )
        asked += [phrase] * bool(re.fullmatch(r"[^\W\d_]+( [^\W\d_]+)*", phrase))
    for phrase in asked:
        expected = set(scanning.texts(scanning.matches(corpus, phrase)))
        # A lexicon's own lemmas (*give up*, *referirse*) and contractions may add some.
        assert expected <= set(lexicon.concordance(phrase, every=True)["text"]), phrase
    forms = [each._replace(words=[[*word[:2], word[1]] for word in each.words]) for each in corpus]
    for phrase in asked:
        found = lexicon.concordance(phrase, exact=True)
        assert found["text"].to_list() == scanning.texts(scanning.matches(forms, phrase)), phrase


def test_what_is_written_as_one_word_is_found_as_in_the_text(treebank):
    lexicon, corpus = treebank
    for word in {"en": ["don't", "cannot", "long-term", "it's not"], "es": ["del", "al final"]}[lexicon.lang]:
        spaced = word.replace("n't", " ?n't")
        pattern = re.compile(rf"(?<![\w-]){spaced}(?![\w-])", re.IGNORECASE)
        expected = [each.text for each in corpus for _ in pattern.findall(each.text.replace("’", "'"))]
        found = lexicon.concordance(word, exact=True)
        assert found["text"].to_list() == expected, word
        assert all(pattern.fullmatch(node.replace("’", "'")) for node in found["node"])


def test_every_collocation_has_as_many_lines_as_its_frequency(treebank):
    lexicon, _ = treebank
    for word in lexicon.collocations()["base"].sample(25, seed=0):
        counted = dict(lexicon.collocations(word).select("id", "freq").rows())
        assert dict(lexicon.concordance(word)["id"].value_counts().rows()) == counted


def test_a_pair_that_occurs_once_is_found(treebank):
    lexicon, corpus = treebank
    plain = [
        (each.text, word[2].lower(), head[2].lower())
        for each in corpus
        for word in each.words
        if (word[3], word[7], (head := each.words[int(word[6]) - 1])[3]) == ("ADJ", "amod", "NOUN")
        and word[1] == word[2]
        and word[1].islower()
        and head[1].islower()
    ]
    for text, adjective, noun in random.Random(0).sample(plain, 40):
        assert text in lexicon.concordance(adjective, noun, every=True)["text"], (adjective, noun)
