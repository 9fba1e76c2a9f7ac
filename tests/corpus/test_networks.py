"""The short cuts through spaCy's networks, against spaCy itself on a tiny model."""

import numpy as np
import pytest
import spacy

from lexgraph.corpus.parsing import models, networks, parser

TEXTS = ["They don't say no, do they?", "", "No", "no No  no", "Rain fell; rain-clouds stayed. " * 9, "a b"]


@pytest.fixture
def nlp():
    spacy.util.fix_random_seed(0)
    embed = {"attrs": ["NORM", "SHAPE", "SPACY"], "rows": [50, 20, 5], "include_static_vectors": False}
    encoder = {
        "@architectures": "spacy.Tok2Vec.v2",
        "embed": {"@architectures": "spacy.MultiHashEmbed.v2", "width": 8, **embed},
        "encode": {"@architectures": "spacy.MaxoutWindowEncoder.v2", "width": 8, "depth": 3}
        | {"window_size": 1, "maxout_pieces": 3},
    }
    nlp = spacy.blank("en")
    nlp.add_pipe("tok2vec", config={"model": encoder})
    nlp.add_pipe("parser", config={"min_action_freq": 1})
    tree = {"heads": [1, 1, 1, 1, 5, 5, 5], "deps": ["nsubj", "ROOT", "obj", "punct", "nsubj", "ROOT", "obj"]}
    gold = [spacy.training.Example.from_dict(nlp.make_doc("They say no. Rain fell no"), tree)]
    nlp.initialize(lambda: gold)
    for _ in range(8):
        nlp.update(gold)
    random = np.random.default_rng(0)
    for layer in nlp.get_pipe("tok2vec").model.walk():
        for name in filter(layer.has_param, layer.param_names):
            layer.set_param(name, random.normal(size=layer.get_param(name).shape).astype(np.float32))
    return nlp


def test_vectors_and_trees_are_spacys(nlp, monkeypatch):
    theirs = list(nlp.pipe(TEXTS))
    monkeypatch.setattr(networks, "WORDS_IN_CACHE", 7)
    monkeypatch.setattr(networks, "WORDS_PARSED_TOGETHER", 10)
    networks.hasten(nlp)
    ours = list(map(nlp.make_doc, TEXTS))
    for _, component in nlp.pipeline:
        ours = networks.annotate(component, ours)
    assert isinstance(nlp.get_pipe("tok2vec").model._func, networks.WordEncoder)
    for one, other in zip(ours, theirs, strict=True):
        np.testing.assert_allclose(one.tensor, other.tensor, atol=1e-3)
    assert parser.words(ours).equals(parser.words(theirs)) and parser.words(ours)["link"].n_unique() > 2


def test_rules_that_see_several_words_give_what_spacy_gives(tmp_path):
    nlp = spacy.blank("en")
    ruler = nlp.add_pipe("attribute_ruler")
    ruler.add([[{"LOWER": "no"}]], {"LEMMA": "nay", "POS": "INTJ"})
    ruler.add([[{"LOWER": "no"}, {"LOWER": "no"}]], {"LEMMA": "twice"}, index=1)
    ruler.add([[{"LOWER": {"IN": ["say", "a"]}}, {"LOWER": {"REGEX": "^[bn]"}}]], {"POS": "VERB"})
    ruler.add([[{"LOWER": "rain"}, {"LOWER": {"IN": ["fell"]}, "OP": "!"}]], {"POS": "NOUN"})
    lookups = spacy.lookups.Lookups()
    lookups.add_table("lemma_lookup", {"fell": "fall", "no": "none", "say": "tell"})
    nlp.add_pipe("lemmatizer", config={"mode": "lookup"}).initialize(lookups=lookups)
    nlp.to_disk(tmp_path)
    texts = [*TEXTS, "no no no, say so"]
    ours = parser.Pipeline(models.find("en", str(tmp_path)))(texts)
    assert ours.equals(parser.words(map(nlp, texts)))
    assert {"nay", "twice", "fall", "tell"} < set(ours["lemma"]) and {"VERB", "NOUN"} < set(ours["upos"])
