import pytest

from lexgraph.wordnet import load

MAP_15 = "i46360\t01422174-n\t0.9\ni46361\t01422174-n\t0.1\ni35563\t00008030-n\t1\n"


def test_a_word_list_borrows_the_english_relations(texts, write, english):
    wordnet = load(write("a.tab", texts.omw))
    (dog,) = wordnet.synsets("cane")
    assert [s.ili for s in dog.closure()] == [s.ili for s in english.synset("dog.n.01").closure()]
    assert wordnet.labels(wordnet.to_rows([dog, *dog.hypernyms()])).to_list() == [
        "cane",
        "canine",
        "domestic animal",
    ]
    about = wordnet.describe()
    assert (about["counts"]["synsets"], about["structure"]["version"]) == (2, "3.0")


def test_unlinked_synsets_stay_beside_the_borrowed_ones(write):
    wordnet = load(
        write("a.tsv", "word\tili\thypernym\ncane\ti46360\t\nbotolo\t\ti46360\nboh\t\t\n"), alone=True
    )
    assert wordnet.synsets("botolo")[0].hypernyms() == wordnet.synsets("cane")
    assert wordnet.english_rows[wordnet.lookup(["botolo", "boh"])["synset"]].tolist() == [46359, -1]


def test_older_offsets_wait_for_their_map(texts, write):
    path = write("a.txt", texts.polaris)
    write("ili-map-pwn16.tab", MAP_15)
    about = load(path).describe()
    assert about["counts"]["linked_synsets"] == 0
    assert "lexgraph fetch ili-map-pwn15" in about["warnings"][0]

    write("ili-map-pwn15.tab", MAP_15)
    wordnet = load(path)
    assert wordnet.synsets("cane")[0].translate("en").name == "dog.n.01"
    (animal,) = wordnet.synsets("animale")
    assert (animal.ili, animal.lexfile, wordnet.english_rows[animal.row]) == (None, "noun.Tops", 35562)


def test_an_offset_that_two_versions_share_is_not_joined(write):
    wordnet = load(write("a.xml", "<SYNSET><ID>ENG20-00001740-n</ID></SYNSET>"))
    assert wordnet.tables.synsets["ili"].to_list() == [None]


def test_a_tab_file_of_another_version_is_not_taken_for_wordnet_30(write):
    path = write("a.tab", "00001740-n\tlemma\tente\n02086723-n\tlemma\tcane\n02124272-n\tlemma\tgatto\n")
    about = load(path).describe()
    assert about["counts"]["linked_synsets"] == 0
    assert "not WordNet 3.0's" in about["warnings"][0]
    mapped = load(path, extras=[write("maps/31.tab", "i35545\t00001740-n\ni46360\t02086723-n\n")])
    assert mapped.synsets("cane")[0].ili == "i46360"
    assert "linked through 31.tab" in mapped.describe()["warnings"][0]


def test_a_rebuilt_database_is_linked_by_sense_keys(database):
    wordnet = load(database)
    assert wordnet.synset("00000200-n").ili == "i46360"
    assert wordnet.synset("02084071-n").translate("en").lexfile == "noun.person"
    assert "offsets differ" in wordnet.describe()["warnings"][0]


def test_a_synset_without_an_ili_id_maps_to_the_nearest_above_it(texts, write):
    wordnet = load(write("a.xml", texts.lmf))
    assert wordnet.english_rows.tolist() == [35562, 46359, 46359]


def test_two_claims_to_one_ili_id_keep_distinct_sense_ids(texts, write):
    wordnet = load(write("a.xml", texts.lmf.replace('ili="in"', 'ili="i46360"')))
    assert wordnet.sense_ids.to_list() == ["i35563", "i46360", "mini-it:2:s-pup"]


@pytest.fixture
def layers(write):
    return [
        write(
            "upper/tree.tsv", "isA\tTop\t1stOrderEntity\nisA\t1stOrderEntity\tLiving\nisA\tLiving\tAnimal\n"
        ),
        write("upper/wn16.src", "00000001:N - 03 Animal\n00000002:V - 29 -\n"),
        write("upper/ili-map-pwn16.tab", "i35563\t00000001-n\t1\n"),
        write("upper/more.tsv", "ili\ttop_concepts\ni46360\tObject;Possesion\n"),
        write("upper/base.tsv", "ili\tbcs\ni35563\t1\n"),
    ]


def test_top_concepts_are_inherited_from_hypernyms_and_from_each_other(layers):
    for wordnet in load(lang="es", extras=layers), load(layers[0].parent, lang="es"):
        dog = wordnet.synsets("perro")[0]
        assert dog.top_concepts(inherit=False) == ["Object", "Possession"]
        assert dog.top_concepts() == ["1stOrderEntity", "Animal", "Living", "Object", "Possession"]
        levels = {level["sense"]: level for level in dog.description().to_dicts()}
        assert "perro" in levels["i46360"]["lemmas"]
        assert levels["i46360"]["base_concept"] == "animal"
        animal = levels["i35563"]
        assert [animal[name] for name in ("distance", "base_concept", "base_set", "top_concepts")] == [
            2,
            "Tops",
            "1",
            ["Animal"],
        ]


def test_a_description_needs_no_layers(english):
    assert english.synset("fear.n.01").description()["base_concept"][0] == "feeling"
    assert english.synset("fear.n.01").top_concepts() == []


def test_visdic_gives_its_base_concepts_to_another_wordnet(texts, write):
    wordnet = load(extras=[write("bcs.xml", texts.visdic)])
    assert wordnet.upper.base_concepts.rows() == [(46359, "2")]
