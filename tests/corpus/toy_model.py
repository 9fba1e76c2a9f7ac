"""A spaCy pipeline that knows a few sentences by heart, so that tests need no download."""

from functools import cache

import pytest
import spacy
from spacy.tokens import Doc

from lexgraph.corpus import open_corpus
from lexgraph.corpus.offsets import locate

# form/lemma/UPOS/head/label, in ClearNLP's labels. A root heads itself.
SENTENCES = [
    "They/they/PRON/2/nsubj made/make/VERB/2/ROOT a/a/DET/4/det decision/decision/NOUN/2/dobj ././PUNCT/2/punct",
    "Heavy/heavy/ADJ/2/amod rain/rain/NOUN/3/nsubj fell/fall/VERB/3/ROOT on/on/ADP/3/prep "
    "the/the/DET/6/det café/café/NOUN/4/pobj ././PUNCT/3/punct",
]
MISTAKE = (
    "They/they/PRON/2/nsubj did/do/VERB/2/ROOT a/a/DET/4/det mistake/mistake/NOUN/2/dobj ././PUNCT/2/punct"
)
DECISION, RAIN = "They made a decision.", "Heavy rain fell on the café."
PAIRS = {
    ("verb_object", "decision", "make"),
    ("adjective_noun", "rain", "heavy"),
    ("subject_verb", "rain", "fall"),
    ("verb_prep_noun", "café", "fall"),
}
"""Those of SENTENCES."""

blank = cache(spacy.blank)


def pairs(table):
    return set(table.select("relation", "base", "collocate").iter_rows())


def doc(sentence, lang="en"):
    """A parsed document, from the notation above with features in a sixth place."""
    rows = [(*word.replace("~", " ").split("/"), "")[:6] for word in sentence.split()]
    forms, lemmas, tags, heads, labels, feats = map(list, zip(*rows, strict=True))
    spaces = [
        after not in ".,-" and form != "-" for form, after in zip(forms, [*forms[1:], "."], strict=True)
    ]
    heads = [int(head) - 1 for head in heads]
    return Doc(
        blank(lang).vocab, forms, spaces, lemmas=lemmas, pos=tags, heads=heads, deps=labels, morphs=feats
    )


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    nlp = spacy.blank("en")
    ruler = nlp.add_pipe("attribute_ruler")
    for known in map(doc, [*SENTENCES, MISTAKE]):
        for word in known:
            link = (word.head.i - word.i) % 2**64
            attrs = {"LEMMA": word.lemma_, "POS": word.pos_, "DEP": word.dep_, "HEAD": link}
            attrs["SENT_START"] = int(word.i == 0)
            ruler.add([[{"ORTH": each.text} for each in known]], attrs, index=word.i)
    folder = tmp_path_factory.mktemp("toy model")
    nlp.to_disk(folder)
    return str(folder)


def mended(lang, sentence):
    """The words as `lemma:label>head`."""
    source = doc(sentence, lang)
    (batch,) = open_corpus(source).batches()
    assert locate(batch)[0].to_list() == [source.text]
    return " ".join(
        "{}:{}>{}".format(*row) for row in batch.tokens.select("lemma", "deprel", "head").iter_rows()
    )
