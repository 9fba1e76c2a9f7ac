"""The short cuts through spaCy's networks, against spaCy itself on a model with random weights."""

import numpy as np
import pytest
import spacy

from lexgraph.corpus.parsing import networks, parser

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
    dependencies = nlp.add_pipe("parser")
    for label in ("nsubj", "obj"):
        dependencies.add_label(label)
    words = nlp.make_doc("a b c")
    gold = spacy.training.Example.from_dict(words, {"heads": [1, 1, 1], "deps": ["nsubj", "ROOT", "obj"]})
    nlp.initialize(lambda: [gold])
    dependencies.model.attrs["unseen_classes"].clear()
    random = np.random.default_rng(0)
    for layer in (layer for _, component in nlp.pipeline for layer in component.model.walk()):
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
