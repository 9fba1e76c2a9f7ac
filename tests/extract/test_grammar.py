import csv
from pathlib import Path

import pytest

import lexgraph

CASES = Path(__file__).parents[1] / "cases"


@pytest.mark.parametrize("lang", ["en", "es", "de"])
def test_cases(cli, tmp_path, lang):
    cli(
        "extract",
        CASES / f"grammar-{lang}.conllu",
        "--lang",
        lang,
        "--min-freq",
        1,
        "-o",
        tmp_path / "out.tsv",
    )

    def rows(path):
        with path.open(encoding="utf-8", newline="") as stream:
            return sorted(
                tuple(row[name] for name in ("relation", "base", "marker", "collocate", "freq"))
                for row in csv.DictReader(stream, delimiter="\t")
                if row["relation"] in ("verb_object", "subject_verb", "verb_prep_noun", "adjective_noun")
            )

    assert rows(tmp_path / "out.tsv") == rows(CASES / f"grammar-{lang}.expected.tsv")


# A sentence, and all its pairs as relation: base [marker] collocate.
SENTENCES = {
    "en": {
        "Give/give/VERB/0/root the//DET/3/det plan//NOUN/1/iobj a//DET/5/det chance//NOUN/1/obj": (
            "verb_dative: plan give; verb_object: chance give"
        ),
        "plan//NOUN/3/nsubj:pass was/be/AUX/3/aux:pass given/give/VERB/0/root time//NOUN/3/obj": (
            "verb_dative: plan give; verb_object: time give"
        ),
        "Things/thing/NOUN/2/nsubj went/go/VERB/0/root wrong//ADJ/2/xcomp": (
            "subject_verb: thing go; verb_adjective: wrong go"
        ),
        "frozen/freeze/VERB/2/amod food//NOUN/0/root": "adjective_noun: food frozen",
        "rain//NOUN/3/nsubj is/be/AUX/3/cop heavy//ADJ/0/root and//CCONJ/5/cc cold//ADJ/3/conj": (
            "predicative: rain heavy; predicative: rain cold; coordination: cold heavy"
        ),
        "bus//NOUN/2/compound stop//NOUN/0/root": "noun_compound: stop bus",
        "board//NOUN/3/nmod:poss 's//PART/1/case decision//NOUN/0/root": "noun_genitive: board decision",
        "flock//NOUN/0/root of//ADP/3/case sheep//NOUN/1/nmod and//CCONJ/5/cc goats/goat/NOUN/3/conj": (
            "noun_prep_noun: sheep of flock; noun_prep_noun: goat of flock; coordination: goat sheep"
        ),
        "flatly//ADV/2/advmod denied/deny/VERB/0/root": "adverb_verb: deny flatly",
        "deeply//ADV/2/advmod sorry//ADJ/0/root": "adverb_adjective: sorry deeply",
        "Tel//PROPN/0/root Aviv//PROPN/1/flat": "proper_name: Tel Aviv",
        "met/meet/VERB/0/root President//NOUN/1/obj Lincoln//PROPN/2/flat": "",
        "acted/act/VERB/0/root According/accord/VERB/4/case to//ADP/2/fixed plan//NOUN/1/obl": (
            "verb_prep_noun: plan according to act"
        ),
        "decision//NOUN/0/root she//PRON/3/nsubj made/make/VERB/1/acl:relcl": "verb_object: decision make",
        "day//NOUN/0/root she//PRON/3/nsubj left/leave/VERB/1/acl:relcl": "",
        "house//NOUN/0/root she//PRON/3/nsubj lives/live/VERB/1/acl:relcl in//ADP/3/obl": "",
        "house//NOUN/0/root in//ADP/3/case which//PRON/5/obl she//PRON/5/nsubj lives/live/VERB/1/acl:relcl": (
            "verb_prep_noun: house in live"
        ),
        "law//NOUN/3/nsubj:pass was/be/AUX/3/aux:pass written/write/VERB/0/root and//CCONJ/5/cc signed/sign/VERB/3/conj": (
            "verb_object: law write; verb_object: law sign; coordination: sign write"
        ),
        "prices/price/NOUN/2/nsubj rose/rise/VERB/0/root wages/wage/NOUN/4/nsubj fell/fall/VERB/2/conj": (
            "subject_verb: price rise; subject_verb: wage fall"
        ),
        "Heavy/_/ADJ/2/amod rains/_/NOUN/0/root": "adjective_noun: rain heavy",
        "nan//ADJ/2/amod NA//NOUN/3/nsubj None/none/VERB/0/root _//NOUN/3/obj": (
            "adjective_noun: NA nan; subject_verb: NA none; verb_object: _ none"
        ),
    },
    "es": {
        "Vio/ver/VERB/0/root a//ADP/4/case su//DET/4/det madre//NOUN/1/obj": "verb_object: madre ver",
        "Dio/dar/VERB/0/root pan//NOUN/1/obj a//ADP/5/case su//DET/5/det hijo//NOUN/1/obl:arg": (
            "verb_object: pan dar; verb_dative: hijo dar"
        ),
        "llevar//VERB/0/root a//ADP/3/case cabo//NOUN/1/compound": "verb_prep_noun: cabo a llevar",
        "ley//NOUN/3/nsubj fue/ser/AUX/3/aux aprobada/aprobar/VERB/0/root/VerbForm=Part por//ADP/6/case "
        "el//DET/6/det pleno//NOUN/3/obj": "verb_object: ley aprobar; subject_verb: pleno aprobar",
        "gran//ADJ/2/amod Gobierno//NOUN/0/root": "adjective_noun: gobierno grande",
        "la//DET/2/det Unión//NOUN/0/root Europea/europeo/ADJ/2/amod": "",
    },
    "de": {
        "Zeichen//NOUN/0/root der//DET/3/det/Case=Gen Zeit//NOUN/1/nmod": "noun_genitive: Zeit Zeichen",
        "Kinder/Kind/NOUN/2/nsubj freuen//VERB/0/root sich//PRON/2/obj riesig//ADJ/2/advmod": (
            "subject_verb: Kind sich freuen; adverb_verb: sich freuen riesig"
        ),
        "hilft/helfen/VERB/0/root dem//DET/3/det Kind//NOUN/1/obl:arg": "verb_dative: Kind helfen",
        "kam/kommen/VERB/0/root zum//ADP/3/case Ende/ende/NOUN/1/obl": "verb_prep_noun: Ende zu kommen",
        "steigenden/steigen/VERB/2/amod Preise/Preis/NOUN/0/root": "adjective_noun: Preis steigend",
    },
    "fr": {
        "prix//NOUN/3/nsubj s'/se/PRON/3/expl:pv effondre/effondrer/VERB/0/root": "subject_verb: prix s'effondrer",
        "ville//NOUN/3/nsubj:pass se//PRON/3/expl:pass trouve/trouver/VERB/0/root": "subject_verb: ville se trouver",
        "livre//NOUN/3/nsubj:pass se//PRON/3/expl:pass vend/vendre/VERB/0/root": "verb_object: livre vendre",
        "verre//NOUN/0/root d'/de/ADP/3/case eau//NOUN/1/nmod": "noun_prep_noun: eau de verre",
        "train//NOUN/3/nsubj est/être/AUX/3/aux:tense parti/partir/VERB/0/root/VerbForm=Part": (
            "subject_verb: train partir"
        ),
        "bel//ADJ/2/amod homme//NOUN/0/root": "adjective_noun: homme beau",
    },
    "bg": {
        "направи/направя-(се)/VERB/0/root грешка//NOUN/1/obj": "verb_object: грешка направя",
        "детето/дете/NOUN/3/nsubj се//PRON/3/expl смее/смея/VERB/0/root": "subject_verb: дете смея се",
        "законът/закон/NOUN/3/nsubj:pass се//PRON/3/expl приема/приемам/VERB/0/root": "verb_object: закон приемам",
        "участва/участвам/VERB/0/root във/в/ADP/3/case война//NOUN/1/iobj": "verb_prep_noun: война в участвам",
    },
    "it": {"prende/prendere/VERB/0/root decisioni/decisione/NOUN/1/obj": "verb_object: decisione prendere"},
}


@pytest.mark.parametrize(
    ("lang", "sentence", "expected"),
    [(lang, *case) for lang, cases in SENTENCES.items() for case in cases.items()],
)
def test_rules(corpus, lang, sentence, expected):
    pairs = lexgraph.extract_pairs(corpus(sentence), lang=lang).pairs
    found = [
        f"{relation}: {' '.join(filter(None, words))}"
        for relation, *words in pairs.select("relation", "base", "marker", "collocate").rows()
    ]
    assert sorted(found) == sorted(filter(None, expected.split("; ")))


def test_case_variants_merge_into_the_dictionary_spelling(corpus):
    nouns = ["Decision", "decision", "TV", "TV", "tv", "Monday", "Monday", "Monday", "monday", "DECISION"]
    path = corpus(
        *(f"x{n}//PRON/2/nsubj like//VERB/0/root {noun}//NOUN/2/obj" for n, noun in enumerate(nouns))
    )
    pairs = lexgraph.extract_pairs(path, lang="en").pairs
    assert dict(pairs.select("base", "freq").rows()) == {"decision": 3, "TV": 3, "Monday": 4}


def test_window_pairs_stay_inside_their_sentence_and_span(corpus):
    path = corpus(
        "rain//NOUN/0/root of//ADP/1/dep the//DET/1/dep fell/fall/VERB/1/dep hard//ADV/1/dep",
        "snow//NOUN/0/root",
    )
    pairs = lexgraph.extract_pairs(path, lang="en", method="window", window=3).pairs
    assert sorted(pairs.select("base", "collocate").rows()) == [("fall", "hard"), ("rain", "fall")]


def test_build_leaves_out_what_no_dictionary_lists(corpus, tmp_path):
    path = corpus(
        "no//ADV/2/advmod hay/haber/VERB/0/root pan//NOUN/2/obj",
        "hace/hacer/VERB/0/root años/año/NOUN/1/obj",
        "años/año/NOUN/0/root y//CCONJ/3/cc años/año/NOUN/1/conj",
        "hace/hacer/VERB/0/root esfuerzos/esfuerzo/NOUN/1/obj",
    )
    assert lexgraph.extract_pairs(path, lang="es").pairs.height == 5
    assert lexgraph.build(path, tmp_path / "out", lang="es").collocations()["id"].to_list() == [
        "vo.hacer.esfuerzo"
    ]


@pytest.mark.reference
def test_every_valid_file_is_read(shared):
    paths = sorted((shared / "data/corpora/ud-valid").glob("*.conllu"))
    assert len(paths) == 9
    for path in paths:
        summary = lexgraph.extract_pairs(path, lang="en").summary
        lines = path.read_text(encoding="utf-8").splitlines()
        assert summary["words"] == sum(line.partition("\t")[0].isdigit() for line in lines)
        assert not summary["skipped"]
