import random
import runpy
from pathlib import Path

import numpy as np
import pytest

from lexgraph.wordnet import builtin, load, tables

pytestmark = pytest.mark.system

RELATIONS = {
    "hypernyms": "hypernym",
    "instance_hypernyms": "instance_hypernym",
    "hyponyms": "hyponym",
    "instance_hyponyms": "instance_hyponym",
    **{
        f"{kind}_{side}nyms": f"{side}_{kind}"
        for kind in ("member", "part", "substance")
        for side in ("holo", "mero")
    },
    "attributes": "attribute",
    "entailments": "entails",
    "causes": "causes",
    "also_sees": "also",
    "topic_domains": "domain_topic",
    "region_domains": "domain_region",
    "usage_domains": "exemplifies",
}
WORD_RELATIONS = {
    "antonyms": "antonym",
    "pertainyms": "pertainym",
    "derivationally_related_forms": "derivation",
}


def names(synsets):
    return sorted({synset.name() if callable(synset.name) else synset.name for synset in synsets})


def above(synset):
    return synset.hypernyms() + synset.instance_hypernyms()


@pytest.fixture(scope="module")
def theirs(nltk_data):
    from nltk.corpus import wordnet

    return sorted(wordnet.all_synsets(), key=lambda synset: (synset.pos(), synset.offset()))


@pytest.fixture(scope="module")
def pairs(theirs):
    """Random pairs within and across parts of speech, and pairs of relatives."""
    choose = random.Random(1).choice
    by_pos = {pos: [synset for synset in theirs if synset.pos() == pos] for pos in "nvasr"}
    mixes = {"nn": 4000, "vv": 4000, "nv": 300, "vn": 300, "aa": 100, "sn": 100, "rr": 100}
    pairs = [(choose(by_pos[a]), choose(by_pos[b])) for (a, b), n in mixes.items() for _ in range(n)]
    for synset, _ in pairs[3500:4500]:
        ancestor = choose(choose(synset.hypernym_paths()))
        cousin = choose(sorted(ancestor.hyponyms()) or [synset])
        pairs += [(synset, ancestor), (ancestor, synset), (synset, cousin)]
    return pairs


def test_synsets_relations_and_closures(theirs, english):
    for their in random.Random(2).sample(theirs, 5000):
        our = english.synset(their.name())
        assert (our.name, int(our.id[:8]), our.lexfile) == (their.name(), their.offset(), their.lexname())
        for method, relation in RELATIONS.items():
            whole = names(getattr(their, method)())
            # A link that only one word has is NLTK's on the lemma alone.
            of_words = names(to.synset() for lemma in their.lemmas() for to in getattr(lemma, method)())
            assert names(our.related(relation)) == sorted({*whole, *of_words})
        assert names(our.related("similar")) == names(
            their.similar_tos()
            + their.verb_groups()
            + [to.synset() for lemma in their.lemmas() for to in lemma.verb_groups()]
        )
        assert names(our.closure()) == names(their.closure(above))
        assert sorted(map(names, our.hypernym_paths())) == sorted(map(names, their.hypernym_paths()))
        assert (our.min_depth(), our.max_depth()) == (their.min_depth(), their.max_depth())
        for sense, lemma in zip(our.senses(), their.lemmas(), strict=True):
            assert sense.key == lemma.key()
            assert sense.count == lemma.count() or (their.pos() == "s" and not lemma.count())
            for method, relation in WORD_RELATIONS.items():
                assert {to.key for to in sense.related(relation)} == {
                    to.key() for to in getattr(lemma, method)()
                }


@pytest.mark.parametrize("measure", ["path", "wup", "lch"])
def test_similarities(pairs, english, measure):
    if measure == "lch":
        pairs = [(a, b) for a, b in pairs if a.pos() == b.pos()]
    expected = [getattr(a, f"{measure}_similarity")(b) for a, b in pairs]
    first, second = ([synset.name() for synset in side] for side in zip(*pairs, strict=True))
    np.testing.assert_allclose(english.similarity(first, second, measure), np.array(expected, float))


def test_lowest_common_hypernyms(pairs, english):
    for a, b in pairs[::2]:
        ours = english.synset(a.name()).lowest_common_hypernyms(english.synset(b.name()))
        assert [synset.name for synset in ours] == [synset.name() for synset in a.lowest_common_hypernyms(b)]


@pytest.mark.parametrize(
    ("name", "synsets", "linked"),
    [("wordnet", 117_659, 117_659), ("wordnet31", 117_791, 117_500), ("wordnet2021", 120_039, 117_400)],
)
def test_nltk_s_databases_load(nltk_data, name, synsets, linked):
    wordnet = load(nltk_data / "corpora" / name)
    counts = wordnet.describe()["counts"]
    assert (counts["synsets"], counts["definitions"], counts["dangling_relations"]) == (synsets, synsets, 0)
    assert counts["linked_synsets"] >= linked
    assert wordnet.synset("dog.n.01").ili == "i46360"


def test_debian_s_build_is_linked_synset_for_synset(nltk_data):
    debian, princeton = load("/usr/share/wordnet"), load(nltk_data / "corpora" / "wordnet")
    assert "17,972 of its offsets differ" in debian.describe()["warnings"][0]
    ours, theirs = (w.tables.synsets.select("ili", "definition").sort("ili") for w in (debian, princeton))
    assert ours.equals(theirs)


def test_the_built_in_tables_are_what_the_script_makes(nltk_data, tmp_path):
    script = runpy.run_path(str(Path(__file__).parents[2] / "scripts" / "make_wordnets.py"))
    script["main"](nltk_data / "corpora", tmp_path)
    for lang, folder in builtin.folders().items():
        made, shipped = tables.read(tmp_path / lang / "wordnet"), tables.read(folder)
        assert made.info == shipped.info
        assert all(getattr(made, name).equals(getattr(shipped, name)) for name in tables.TABLES)
