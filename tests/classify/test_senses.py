"""Senses and sense groups, on pairs that neither the dictionary nor the lists of partners hold."""

import polars as pl

from lexgraph import classify, schema, wordnet
from lexgraph.classify.senses import partners
from lexgraph.languages import dictionary
from lexgraph.lexicon import keys
from lexgraph.linguistics.relations import RELATIONS


def definitions(senses):
    english = wordnet.load()
    return (
        english.tables.synsets["definition"]
        .gather(pl.Series(english.rows(senses)).replace(-1, None))
        .to_list()
    )


def corpus(*rows, lang="en"):
    """Each row is a relation, a base, a collocate and a sentence."""
    table = pl.DataFrame(
        [
            (name, base, RELATIONS[name].base_pos, "", other, RELATIONS[name].collocate_pos, text)
            for name, base, other, text in rows
        ],
        [*schema.KEY, "text"],
        orient="row",
    ).with_columns(keys.collocation_id())
    examples = table.select("id", "text", rank=1)
    pairs, groups, _ = classify.label_corpus(table, examples, wordnet=wordnet.load(lang=lang), lang=lang)
    return pairs, {group["id"]: group for group in groups.to_dicts()}


def is_taught(word, partner):
    written = partners.written("en").filter(pl.col("partners").list.contains(partner), word=word)
    return written.height + partners.listings("en").filter(word=word, partner=partner).height > 0


def test_the_other_word_mostly_chooses_the_sense():
    """The first sense is right for none of these."""
    cases = [
        ("base", "bank", "recapitalize", "financial institution"),
        ("base", "plant", "fertilise", "living organism"),
        ("base", "crane", "preen", "bird"),
        ("base", "mouse", "unplug", "electronic device"),
        ("base", "tank", "refuel", "vessel for holding"),
        ("collocate", "trombone", "play", "instrument"),
        ("collocate", "bakery", "run", "direct or control"),
        ("collocate", "receptionist", "fire", "terminate the employment"),
        ("collocate", "giraffe", "draw", "drawing"),
        ("collocate", "measles", "catch", "contract"),
    ]
    asked = pl.DataFrame(cases, ["role", "base", "collocate", "meaning"], orient="row")
    found = classify.label(asked.with_columns(relation=pl.lit("verb_object")), lang="en", best_guess=True)
    chosen = definitions([row[f"{row['role']}_sense"] for row in found.to_dicts()])
    assert not any(is_taught(*(words if role == "base" else words[::-1])) for role, *words, _ in cases)
    assert (
        sum(meaning in definition for meaning, definition in zip(asked["meaning"], chosen, strict=True)) >= 6
    )


def test_the_sentences_choose_where_the_other_word_cannot():
    money = "The nearer bank lent money to investors, took deposits and paid its shareholders a dividend."
    water = "Reeds and willows grow along the nearer bank, where the muddy river floods the shore."
    named = []
    for text in (money, water):
        pairs, groups = corpus(("adjective_noun", "bank", "nearer", text))
        named.append(definitions(groups[pairs["sense_group"][0]]["senses"])[0])
    assert "financial" in named[0] and "sloping land" in named[1]


INTEREST = [
    ("verb_object", "interest", "pay", "Borrowers pay interest on the loan every month."),
    ("verb_object", "interest", "calculate", "The lender calculates interest on the unpaid debt."),
    ("verb_object", "interest", "serve", "The treaty serves the interests of both nations."),
    ("verb_object", "interest", "arouse", "The discovery aroused the interest of curious readers."),
]


def test_a_word_is_divided_as_the_dictionary_divides_it():
    pairs, groups = corpus(*INTEREST)
    pay, calculate, serve, arouse = pairs["sense_group"]
    assert pay == calculate and len({pay, serve, arouse}) == 3
    listed = dictionary.rows("en").filter(headword="interest", collocate="serve")["group"].item()
    assert groups[serve]["name"] == listed and groups[pay]["rank"] == 1


def test_a_groups_id_does_not_depend_on_the_corpus():
    assert corpus(INTEREST[2])[0]["sense_group"][0] == corpus(*INTEREST)[0]["sense_group"][2]


def test_a_published_sense_is_one_of_its_groups():
    pairs, groups = corpus(*INTEREST)
    published = [
        (row[f"{role}_sense"], groups[row[column]]["senses"])
        for row in pairs.to_dicts()
        for role, column in (("base", "sense_group"), ("collocate", "collocate_group"))
        if row[f"{role}_sense"]
    ]
    assert published and all(sense in senses for sense, senses in published)


def test_a_word_outside_the_dictionary_is_divided_by_the_wordnet():
    assert "mortar" not in dictionary.rows("en")["headword"]
    pairs, _ = corpus(
        ("verb_object", "mortar", "fire", "Troops fired mortars and rockets at the enemy guns."),
        ("verb_object", "mortar", "aim", "The artillery soldiers aimed their mortars at the tanks."),
        ("verb_object", "mortar", "mix", "The mason mixed mortar from cement and sand for the brick wall."),
    )
    fire, aim, mix = pairs["sense_group"]
    assert fire == aim != mix


def test_a_word_that_no_wordnet_has_is_one_group():
    pairs, groups = corpus(("verb_object", "blorft", "see", None), ("verb_object", "blorft", "eat", None))
    assert pairs["sense_group"].to_list() == ["blorft-n"] * 2 and groups["blorft-n"]["senses"] == []


def test_spanish_is_divided_by_its_own_dictionary():
    pairs, groups = corpus(
        ("verb_object", "cuenta", "abrir", "Abrió una cuenta en el banco para ingresar su dinero."),
        ("verb_object", "cuenta", "pedir", "Tras la cena pidió la cuenta al camarero del restaurante."),
        lang="es",
    )
    assert pairs["sense_group"].n_unique() == 2 and all(groups[id]["name"] for id in pairs["sense_group"])


def test_a_language_without_a_model_still_has_groups():
    pairs, _ = corpus(("verb_object", "karar", "vermek", "Karar verdi."), lang="tr")
    assert pairs.select("lf", "sense_group").row(0) == (None, "karar-n")


def test_each_list_of_partners_is_of_a_sense_that_its_word_has():
    written = partners.written("en")
    found = wordnet.load().lookup(written["word"], written["pos"])
    own = found.filter(pl.col("sense") == written["sense"].gather(found["word"]))
    assert own["word"].n_unique() == written.height


def test_a_listed_pair_that_the_corpus_uses_in_another_sense_is_judged_afresh():
    money = "The large bank lent money to investors, took deposits and paid its shareholders a dividend."
    water = (
        "Reeds, willows and mud cover the large bank, a grassy slope beside the river, stream and lake shore."
    )
    as_listed, afresh = (corpus(("adjective_noun", "bank", "large", text))[0] for text in (money, water))
    assert "listed" in as_listed["reason"][0] and "listed" not in (afresh["reason"][0] or "")


def test_an_example_of_another_sense_goes_last():
    river = "Reeds and willows grow on the nearer bank, where the muddy river floods the shore."
    money = [
        "The nearer bank lent money to investors and paid its shareholders a dividend.",
        "Deposit your cheque at the nearer bank, which offers loans, credit and savings accounts.",
    ]
    pairs, _ = corpus(
        ("adjective_noun", "bank", "nearer", money[0]), ("adjective_noun", "bank", "grassy", river)
    )
    examples = pl.DataFrame(
        {"id": pairs["id"].gather([0, 0, 0, 1]), "rank": [1, 2, 3, 1], "text": [river, *money, river]}
    )
    ranked = classify.label_corpus(
        pairs.select("id", *schema.KEY), examples, wordnet=wordnet.load(), lang="en"
    ).examples
    assert ranked.filter(id=pairs["id"][0]).sort("rank")["rank", "text"].rows() == list(
        enumerate([*money, river], 1)
    )


def test_a_listed_pair_is_not_drawn_to_a_group_that_has_its_words_in_another_shape():
    pairs, _ = corpus(
        ("verb_object", "Frage", "stellen", "Ich möchte der Kommission eine Frage stellen."), lang="de"
    )
    assert pairs["lf"][0] == "Oper1"
