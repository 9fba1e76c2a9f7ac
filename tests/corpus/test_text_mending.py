import pytest

from lexgraph.corpus import open_corpus
from tests.corpus.toy_model import doc, mended

RELATIVE, FINITE = "PronType=Rel", "VerbForm=Fin"
PARTICIPLE = "Tense=Past|VerbForm=Part"


@pytest.mark.parametrize(
    ("lang", "form", "model_lemma", "tag", "feats", "lemma"),
    [
        ("de", "Mietwagen", "Mietwag", "NOUN", "Number=Sing", "Mietwagen"),
        ("de", "Wanderhemden", "Wanderhemde", "NOUN", "Number=Plur", "Wanderhemd"),
        ("de", "abzusagen", "abzusagen", "VERB", "", "absagen"),
        ("de", "umfassende", "umfassend", "ADJ", "", "umfassend"),
        ("es", "impongan", "impongar", "VERB", "", "imponer"),
        ("es", "reviste", "rever", "VERB", "", "revestir"),
        ("es", "resiste", "resistir", "VERB", "", "resistir"),
        ("es", "órdenes", "órden", "NOUN", "Number=Plur", "orden"),
        ("es", "cuenta", "cuenta", "NOUN", "Number=Sing", "cuenta"),
        ("fr", "porte", "porte", "VERB", "", "porter"),
        ("fr", "porte", "porte", "NOUN", "Number=Sing", "porte"),
        ("fr", "variées", "varier", "ADJ", "", "varié"),
        ("de", "beimißt", "beimißen", "VERB", "", "beimessen"),
        ("de", "entschieden", "entscheiden", "ADJ", "", "entschieden"),
        ("fr", "compris", "comprendre", "ADJ", "", "compris"),
        ("en", "Iranian", "iranian", "ADJ", "", "Iranian"),
        ("en", "SPANISH", "spanish", "ADJ", "", "Spanish"),
        ("en", "Urban", "urban", "ADJ", "", "urban"),
        ("en", "taxes", "taxis", "NOUN", "Number=Plur", "tax"),
        ("en", "mathematics", "mathematic", "NOUN", "Number=Plur", "mathematics"),
        ("en", "interested", "interested", "ADJ", "", "interested"),
    ],
)
def test_lemmas(lang, form, model_lemma, tag, feats, lemma):
    assert mended(lang, f"{form}/{model_lemma}/{tag}/1/ROOT/{feats}") == f"{lemma}:root>0"


@pytest.mark.parametrize(
    ("lang", "parsed", "expected"),
    [
        (
            "es",
            "Producirse/producir~él/VERB/1/ROOT al/al/ADP/3/case final/final/NOUN/1/obl",
            "producir:root>0 él:expl:pv>1 a:case>5 el:det>5 final:obl>1",
        ),
        (
            "es",
            "No/no/ADV/6/advmod estoy/estar/AUX/3/cop de/de/ADP/6/case acuerdo/acuerdo/NOUN/3/fixed "
            "con/con/ADP/3/fixed usted/usted/PRON/6/ROOT",
            "no:advmod>2 estar:root>0 de:case>4 acuerdo:compound>2 con:case>6 usted:obl>2",
        ),
        (
            "es",
            "Estoy/estar/AUX/2/cop muy/muy/ADV/2/ROOT de/de/ADP/2/advmod acuerdo/acuerdo/NOUN/3/fixed",
            "estar:root>0 muy:advmod>1 de:case>4 acuerdo:compound>1",
        ),
        (
            "es",
            "Actúa/actuar/VERB/1/ROOT de/de/ADP/5/case acuerdo/acuerdo/NOUN/2/fixed con/con/ADP/2/fixed "
            "usted/usted/PRON/1/obl",
            "actuar:root>0 de:case>5 acuerdo:fixed>2 con:fixed>2 usted:obl>1",
        ),
        (
            "es",
            "Llegó/llegar/VERB/1/ROOT la/el/DET/3/det hora/hora/NOUN/1/obj",
            "llegar:root>0 el:det>3 hora:nsubj>1",
        ),
        (
            "es",
            f"misión/misión/NOUN/1/ROOT que/que/PRON/3/obj/{RELATIVE} cumple/cumplir/VERB/1/acl/{FINITE} "
            "Ana/Ana/PROPN/3/obj",
            "misión:root>0 que:obj>3 cumplir:acl>1 Ana:nsubj>3",
        ),
        (
            "de",
            "Zur/zu/ADP/3/mo Wahl/Wahl/NOUN/1/nk stehen/stehen/VERB/3/ROOT",
            "zu:case>3 der:det>3 Wahl:obl>4 stehen:root>0",
        ),
        (
            "de",
            "Sie/sie/PRON/2/sb hat/haben/AUX/2/ROOT Zeit/Zeit/NOUN/2/sb",
            "sie:nsubj>2 haben:root>0 Zeit:obj>2",
        ),
        (
            "fr",
            "Prendre/prendre/VERB/1/ROOT des/de/ADP/3/case mesures/mesure/NOUN/1/obl:arg",
            "prendre:root>0 de:det>3 mesure:obj>1",
        ),
        (
            "fr",
            "Parler/parler/VERB/1/ROOT des/de/ADP/3/case mesures/mesure/NOUN/1/obl:arg",
            "parler:root>0 de:case>4 le:det>4 mesure:obl:arg>1",
        ),
        (
            "fr",
            "école/école/NOUN/1/ROOT/Gender=Fem de/de/ADP/3/case marins/marin/NOUN/1/nmod/Gender=Masc|Number=Plur "
            f"fondée/fonder/VERB/3/acl/{PARTICIPLE}",
            "école:root>0 de:case>3 marin:nmod>1 fonder:acl>1",
        ),
        (
            "en",
            "Meet/meet/VERB/1/ROOT co/co/NOUN/4/compound -/-/PUNCT/4/punct founders/founder/NOUN/1/dobj "
            "now/now/ADV/1/advmod",
            "meet:root>0 co-founder:obj>1 now:advmod>1",
        ),
    ],
)
def test_words_and_arguments(lang, parsed, expected):
    assert mended(lang, parsed) == expected


THIRD = f"Person=3|{FINITE}"


@pytest.mark.parametrize(
    ("lang", "parsed", "word"),
    [
        ("es", f"Recordamos/recordar/VERB/1/ROOT/Number=Plur|Person=1|{FINITE} el/el/DET/3/det plan/plan/NOUN/1/nsubj", "plan:obj>1"),
        ("es", "Volvió/volver/VERB/1/ROOT a/a/ADP/3/mark hacer/hacer/VERB/1/xcomp ruido/ruido/NOUN/1/nsubj", "ruido:obj>3"),
        ("es", f"Según/según/ADP/2/mark aseguran/asegurar/VERB/2/ROOT/{FINITE} testigos/testigo/NOUN/2/obj", "testigo:nsubj>2"),
        ("es", "Sirvió/servir/VERB/1/ROOT como/como/SCONJ/3/mark capitán/capitán/NOUN/1/obj", "capitán:obl>1"),
        ("es", "Dada/dar/VERB/1/ROOT la/el/DET/3/det crisis/crisis/NOUN/1/obj", "crisis:dep>1"),
        ("es", "Jugará/jugar/VERB/1/ROOT esta/este/DET/3/det temporada/temporada/NOUN/1/obj", "temporada:obl>1"),
        ("es", f"planes/plan/NOUN/1/ROOT/Number=Plur que/que/PRON/3/nsubj/{RELATIVE} presenta/presentar/VERB/1/acl/Number=Sing|{THIRD}", "que:obj>3"),
        ("es", f"brújula/brújula/NOUN/1/ROOT que/que/PRON/3/nsubj regaló/regalar/VERB/1/acl/{THIRD} un/uno/DET/5/det amigo/amigo/NOUN/3/obj", "amigo:nsubj>3"),
        ("es", "años/año/NOUN/1/ROOT de/de/ADP/3/case paz/paz/NOUN/1/nmod y/y/CCONJ/6/cc los/el/DET/6/det temas/tema/NOUN/3/conj", "tema:conj>1"),
        ("fr", "lois/loi/NOUN/1/ROOT de/de/ADP/3/case paix/paix/NOUN/1/nmod et/et/CCONJ/6/cc de/de/ADP/6/case guerre/guerre/NOUN/1/conj", "guerre:conj>3"),
        ("fr", f"contrôles/contrôle/NOUN/1/ROOT inopinés/inopiner/VERB/1/acl/{PARTICIPLE}", "inopiné:amod>1"),
        ("fr", "marché/marché/NOUN/1/ROOT dopé/dopé/ADJ/1/amod par/par/ADP/4/case elle/elle/PRON/2/obl:mod", "doper:acl>1"),
        ("fr", f"Désignée/désigner/VERB/1/ROOT/{PARTICIPLE} joueuse/joueuse/NOUN/1/obj", "joueuse:xcomp>1"),
        ("fr", f"Elle/elle/PRON/3/nsubj:pass est/être/AUX/3/aux:pass apparue/apparaître/VERB/3/ROOT/{PARTICIPLE}", "elle:nsubj>3"),
        ("fr", "Ajoute/ajouter/VERB/1/ROOT du/de/ADP/3/case sens/sens/NOUN/1/obj", "de:det>3"),
    ],
)  # fmt: skip
def test_corrections(lang, parsed, word):
    assert word in mended(lang, parsed).split()


def test_a_gerund_in_a_compound_is_an_attribute():
    source = doc("Deny/deny/VERB/1/ROOT doping/dope/VERB/1/xcomp offences/offence/NOUN/2/dobj")
    source[1].tag_ = "VBG"
    (batch,) = open_corpus(source).batches()
    assert batch.tokens.select("deprel", "head").rows() == [("root", 0), ("amod", 3), ("obj", 1)]
