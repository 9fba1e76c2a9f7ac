"""False pairs that a lexicon leaves out, and wordings that a dictionary can print. Each language is built once."""

from functools import cache

import pytest

import lexgraph
from tests.sentences import conllu

STOP = ".//PUNCT/1/punct"
PAST = "Tense=Past/VerbForm=Part"
PRESENT = "Mood=Ind/Person=3/Tense=Pres/VerbForm=Fin"

# Sentences, and the wording that they give.
WORDINGS = {
    "en": {
        "deeply concerned": [f"is/be/AUX/3/aux:pass deeply//ADV/3/advmod concerned/concern/VERB/0/root/{PAST}"],
        "high prices": [
            *["higher/high/ADJ/2/amod/Degree=Cmp prices/price/NOUN/0/root"] * 3,
            "high//ADJ/2/amod prices/price/NOUN/0/root",
        ],
        "latest figures": ["latest/late/ADJ/2/amod/Degree=Sup figures/figure/NOUN/0/root"],
        "reject a bid": [
            "Board//PROPN/2/nsubj rejects/reject/VERB/0/root bid//NOUN/2/obj",
            f"made/make/VERB/0/root a//DET/3/det bid//NOUN/1/obj {STOP}",
        ],
        "a claim sparks sth": [
            "Claim/claim/NOUN/2/nsubj sparks/spark/VERB/0/root anger//NOUN/2/obj/Number=Plur",
            f"filed/file/VERB/0/root claims/claim/NOUN/1/obj {STOP}",
        ],
        "cut the cost": [
            *["Firm//PROPN/2/nsubj cuts/cut/VERB/0/root cost//NOUN/2/obj"] * 3,
            f"cut//VERB/0/root the//DET/3/det cost//NOUN/1/obj {STOP}",
        ],
        "seek asylum": ["Envoy//PROPN/2/nsubj seeks/seek/VERB/0/root asylum//NOUN/2/obj"],
        "advance the argument": [f"which//DET/2/det argument//NOUN/3/obj advance//VERB/0/root {STOP}"],
        "the surplus grows": ["its//PRON/2/nmod:poss surplus//NOUN/3/nsubj grows/grow/VERB/0/root"],
        "provide sth to the owners": [
            "provide//VERB/0/root it//PRON/1/obj to//ADP/5/case the//DET/5/det owners/owner/NOUN/1/obl"
        ],
        "raise the point": [
            f"the//DET/2/det point//NOUN/3/nsubj:pass raised/raise/VERB/0/root {STOP}",
            f"point//NOUN/2/nsubj:pass raised/raise/VERB/0/root {STOP}",
        ],
        "train dogs": ["train//VERB/0/root seven//NUM/3/nummod dogs/dog/NOUN/1/obj"],
        "travel N miles": ["travel//VERB/0/root seven//NUM/3/nummod miles/mile/NOUN/1/obj"],
        "cats and mice": ["cats/cat/NOUN/0/root and//CCONJ/3/cc mice/mouse/NOUN/1/conj"],
        "have an idea": ["I//PRON/2/nsubj 've//VERB/0/root an//DET/4/det idea//NOUN/2/obj"],
        "be in trouble": ["I//PRON/4/nsubj 'm//AUX/4/cop in//ADP/4/case trouble//NOUN/0/root"],
    },
    "de": {
        "ein Treffen findet statt": [f"ein//DET/2/det Treffen//NOUN/3/nsubj stattfindet/stattfinden/VERB/0/root/{PRESENT}"],
        "der Rat legt etw. vor": ["der//DET/2/det Rat//NOUN/4/nsubj es//PRON/4/obj vorgelegt/vorlegen/VERB/0/root"],
        "Fehler wiederholen sich": ["Fehler//NOUN/2/nsubj/Number=Plur wiederholen//VERB/0/root sich//PRON/2/obj"],
        "der Minister antwortet": ["der//DET/2/det Minister//NOUN/3/nsubj antworten//VERB/0/root"],
        "den Instinkt wecken": ["der//DET/2/det Instinkt//NOUN/3/nsubj:pass/Gender=Masc geweckt/wecken/VERB/0/root"],
        "für das Problem finden": [
            f"für//ADP/3/case das//DET/3/det Problem//NOUN/4/obl gefunden/finden/VERB/0/root/{PAST} wird//AUX/4/aux:pass"
        ],
        "Bereitstellung der Mittel": [
            "Bereitstellung//NOUN/0/root neuer/neu/ADJ/3/amod Mittel//NOUN/1/nmod/Case=Gen/Number=Plur"
        ],
        "ländliche Gebiete": ["ländlichen/ländlich/ADJ/2/amod Gebieten/Gebiet/NOUN/0/root/Case=Dat/Gender=Neut/Number=Plur"],
        "kleine Staaten": ["kleinen/klein/ADJ/2/amod Staaten/Staat/NOUN/0/root/Case=Dat/Gender=Masc/Number=Plur"],
        "sich mit dem Thema befassen": [
            "befassen//VERB/0/root/Number=Plur/Person=1 uns//PRON/1/obj mit//ADP/5/case diesem//DET/5/det Thema//NOUN/1/obl"
        ],
    },
    "es": {
        "publicar el libro": ["se//PRON/2/expl:pv publicó/publicar/VERB/0/root este//DET/4/det libro//NOUN/2/nsubj"],
        "urgencia e importancia": ["urgencia//NOUN/0/root y//CCONJ/3/cc importancia//NOUN/1/conj"],
        "tratarse de una idea": ["se//PRON/2/expl:pass trata/tratar/VERB/0/root de//ADP/5/case una//DET/5/det idea//NOUN/2/obl"],
        "esperar sinceramente": ["sinceramente//ADV/2/advmod espero/esperar/VERB/0/root"],
        "dirigirse a la sala": [
            "me//PRON/2/obj dirijo/dirigir/VERB/0/root/Number=Sing/Person=1 a//ADP/5/case la//DET/5/det sala//NOUN/2/obl"
        ],
    },
    "fr": {
        "exercer le droit": ["exercer//VERB/0/root ce//DET/3/det droit//NOUN/1/obj"],
        "appliquer correctement": ["correctement//ADV/2/advmod appliqués/appliquer/VERB/0/root"],
        "agir de manière …": [
            f"agir//VERB/0/root de//ADP/3/case manière//NOUN/1/obl {adjective}//ADJ/3/amod" for adjective in ("utile", "sage")
        ],
        "bien fonctionner": ["bien//ADV/2/advmod fonctionné/fonctionner/VERB/0/root"],
        "s'agir d'une réforme": ["s'//PRON/2/expl:comp agit/agir/VERB/0/root de//ADP/5/case une//DET/5/det réforme//NOUN/2/obl"],
    },
}  # fmt: skip

# A sentence, two of its words that are no pair, and two that are.
FALSE = {
    "en": [
        ("win//VERB/0/root the//DET/3/det m//NOUN/1/obj", "win m", None),
        ("3bn//NOUN/2/compound euros/euro/NOUN/0/root", "3bn euro", None),
        ("dog//NOUN/2/compound walking/walk/VERB/0/root", "walk dog", None),
        ("left/leave/VERB/0/root men/man/NOUN/1/obj ill//ADJ/1/xcomp", "leave man", "leave ill"),
        ("mln//NOUN/2/compound shares/share/NOUN/0/root", "mln share", None),
        ("example).this//ADJ/2/amod country//NOUN/0/root", "example).this country", None),
        ("fifth//ADV/3/advmod -//PUNCT/3/punct largest/large/ADJ/0/root/Degree=Sup", "fifth large", None),
        ("of//ADP/2/case course//ADV/3/advmod go//VERB/0/root", "course go", None),
        ("made/make/VERB/0/root in//ADP/3/case order//NOUN/1/obl to//PART/5/mark win//VERB/3/acl", "make order", None),
        ("hot//ADJ/3/amod water//NOUN/3/compound tank//NOUN/0/root", "hot tank", "water tank"),
        ("mad//ADJ/2/amod cow//NOUN/3/compound disease//NOUN/0/root", "cow disease", "mad cow"),
        ("Perth//PROPN/3/obl -//PUNCT/3/punct based/base/VERB/4/amod firm//NOUN/0/root", "based firm", None),
        ("fell/fall/VERB/0/root in//ADP/4/case the//DET/4/det week//NOUN/1/obl", "fall week", None),
        ("Dr//PROPN/2/compound Ian//PROPN/0/root Smith//PROPN/2/flat", "Dr Ian", "Ian Smith"),
        ("New//PROPN/3/compound South//PROPN/3/compound Wales//PROPN/0/root", "South Wales", None),
        (f"poison//NOUN/0/root known/know/VERB/1/acl/{PAST} as//ADP/4/case X//PROPN/2/obl", "know poison", None),
        (f"fares/fare/NOUN/3/nsubj:pass are/be/AUX/3/aux:pass set//VERB/0/root/{PAST} to//PART/5/mark rise//VERB/3/xcomp", "set fare", None),
        (f"fans/fan/NOUN/3/nsubj:pass are/be/AUX/3/aux:pass urged/urge/VERB/0/root/{PAST} to//PART/5/mark go//VERB/3/xcomp", "urge go", "urge fan"),
        *[("study//NOUN/2/nsubj shows/show/VERB/0/root it//PRON/2/obj", "study it", "study show")] * 3,
        ("study//NOUN/2/compound shows/show/NOUN/0/root", "study it", "study show"),
    ],
    "de": [
        ("des//DET/2/det Dialogs/Dialog/NOUN/3/nsubj stattfindet/stattfinden/VERB/0/root", "Dialog stattfinden", None),
        ("Bericht//NOUN/0/root von//ADP/3/case Frau//NOUN/1/nmod Thors//PROPN/3/appos", "Bericht Frau", None),
        ("Streit//NOUN/0/root zwischen//ADP/3/case Rat//NOUN/1/nmod/Number=Sing", "Streit Rat", None),
    ],
    "es": [
        ("sistema//NOUN/0/root basado//ADJ/1/amod en//ADP/4/case él//PRON/1/nmod", "sistema basado", None),
        ("proteger//VERB/0/root el//DET/3/det medio//NOUN/1/obj ambiente//ADJ/3/amod", "proteger medio", "medio ambiente"),
        ("mayoría//NOUN/3/nmod de//ADP/1/case casos/caso/NOUN/0/root", "mayoría caso", None),
        ("ley//NOUN/0/root que//PRON/3/nsubj/PronType=Rel concede/conceder/VERB/1/acl", "ley conceder", None),
    ],
    "fr": [
        ("normes/norme/NOUN/0/root en//ADP/3/case matière//NOUN/1/nmod de//ADP/5/case pêche//NOUN/3/nmod", "norme matière", None),
        ("en//ADP/2/case cours//NOUN/0/root de//ADP/4/case route//NOUN/2/nmod", "cours route", None),
        ("coûts/coût/NOUN/2/nsubj vont/aller/VERB/0/root baisser//VERB/2/xcomp", "coût aller", None),
        (f"zones/zone/NOUN/0/root sinistrées/sinistrer/VERB/1/acl/Voice=Pass/{PAST}", "zone sinistrer", None),
        ("nom//NOUN/0/root de//ADP/4/case le//DET/4/det groupe//NOUN/1/nmod sur//ADP/6/case prison//NOUN/1/nmod", "nom prison", "nom groupe"),
    ],
}  # fmt: skip


@pytest.fixture(scope="module")
def collocations(tmp_path_factory):
    @cache
    def built(lang):
        sentences = [one for some in WORDINGS[lang].values() for one in some] + [
            row[0] for row in FALSE[lang]
        ]
        folder = tmp_path_factory.mktemp(lang)
        (folder / "in.conllu").write_text(conllu(*sentences * 2), encoding="utf-8")
        lexicon = lexgraph.build(
            folder / "in.conllu", folder / "out.lexicon", lang=lang, min_freq=2, keep_repeats=True
        )
        return lexicon.collocations()

    return built


@pytest.mark.parametrize(("lang", "wording"), [(lang, one) for lang in WORDINGS for one in WORDINGS[lang]])
def test_wording(collocations, lang, wording):
    assert wording in collocations(lang)["wording"].to_list()


@pytest.mark.parametrize(
    ("lang", "false", "true"), [(lang, *row[1:]) for lang in FALSE for row in FALSE[lang]]
)
def test_a_false_pair_is_left_out(collocations, lang, false, true):
    found = [set(pair) for pair in collocations(lang).select("base", "collocate").iter_rows()]
    assert set(false.split()) not in found
    assert true is None or set(true.split()) in found


def test_one_clear_instance_keeps_the_unclear_ones(corpus, tmp_path):
    apart = "big//ADJ/3/amod water//NOUN/3/compound tank//NOUN/0/root"
    source = corpus(apart, "big//ADJ/2/amod tank//NOUN/0/root")
    lexicon = lexgraph.build(source, tmp_path / "out.lexicon", lang="en", min_freq=2)
    assert lexicon.collocations().select("wording", "freq").rows() == [("big tank", 2)]
    assert lexicon.examples("tank", "big")["text"][0] == "big tank"


def test_a_gerund_in_a_compound_has_no_object(tmp_path):
    words = "They/PRP ran/VBD as/IN running/VBG mates/NNS ./."
    (tmp_path / "in.vrt").write_text("<s>\n" + words.replace("/", "\t").replace(" ", "\n") + "\n</s>\n")
    pairs = lexgraph.extract_pairs(tmp_path / "in.vrt", lang="en", min_freq=1).pairs
    found = pairs.select("relation", "collocate", "base").rows()
    assert ("adjective_noun", "running", "mate") in found
    assert ("verb_object", "run", "mate") not in found


def test_a_clause_that_the_parser_sometimes_takes_for_a_compound_is_no_term(collocations):
    assert collocations("en").filter(base="show", collocate="study").is_empty()
