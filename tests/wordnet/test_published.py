import gzip

import pytest

from lexgraph.wordnet import load

pytestmark = pytest.mark.reference


@pytest.fixture
def folder(shared):
    return shared / "data" / "wordnets"


def cili(folder, version):
    text = gzip.decompress((folder / "ili" / f"ili-map-pwn{version}.tab.gz").read_bytes()).decode()
    return {(offset.replace("s", "a"), ili) for ili, offset in map(str.split, text.splitlines())}


def test_every_file_loads(folder):
    paths = [
        path for path in folder.glob("*/*") if not any(s in path.name.upper() for s in ("LICEN", "COPY"))
    ]
    assert len(paths) >= 20
    for path in paths:
        wordnet = load(path)
        word = wordnet.tables.senses["lemma"][-1]
        assert wordnet.concepts(wordnet.lookup(word)["sense"]).height, path


def test_built_in_ili_ids_are_the_cili_map_s(folder, english):
    assert set(english.tables.synsets.select("id", "ili").rows()) == cili(folder, 30)


@pytest.mark.system
def test_wordnet_31_by_sense_keys_and_by_its_map(folder, nltk_data):
    def links(*extras):
        synsets = load(nltk_data / "corpora" / "wordnet31", extras=extras).tables.synsets
        return set(synsets.select("id", "ili").drop_nulls().rows())

    published, by_keys, by_map = cili(folder, 31), links(), links(folder / "ili")
    assert (len(by_keys), len(by_keys & published)) == (117_519, 117_486)
    assert by_map <= published
    assert {offset for offset, _ in by_map} == {offset for offset, _ in published}


@pytest.mark.parametrize(
    ("name", "word", "synsets", "linked"),
    [("polaris", "loom", 4000, 2500), ("balkanet/5000_bc.xml.gz", "animal", 4689, 4600)],
)
def test_older_wordnets_reach_english_through_their_maps(folder, name, word, synsets, linked):
    wordnet = load(folder / name, extras=[folder / "ili"])
    assert wordnet.size == synsets
    assert wordnet.describe()["counts"]["linked_synsets"] > linked
    assert wordnet.synsets(word)[0].translate("en").name == "animal.n.01"


def test_parts_of_one_lexicon_are_joined(folder):
    parts = sorted((folder / "lmf").glob("wn-*.xml.gz"))
    wordnet = load(parts[0], extras=parts[1:])
    assert wordnet.size == 58 + 432 + 348 + 81
    assert wordnet.synsets("fear", "NOUN")[0].hypernym_paths()[0][0].lemmas == ["entity"]


def test_a_sense_has_the_description_of_wanner_s_figure(folder):
    extras = [folder / "top-ontology" / name for name in ("wn16.src.gz", "wei_to_relations.tsv")]
    wordnet = load(folder / "omw", lang="es", extras=[*extras, folder / "ili", folder / "balkanet"])
    assert wordnet.describe()["counts"]["top_concepts"] == 63
    levels = wordnet.synset(load().synset("communicate.v.02").ili).description()
    assert "comunicar" in levels["lemmas"][0]
    assert levels["base_concept"][0] == "communication"
    assert {"Agentive", "Communication", "Social"} <= set(levels["top_concepts"][0])
    assert (levels["base_concept"][-1], levels["base_set"][-1]) == ("social", "1")
    assert "actuar" in levels["lemmas"][-1]
