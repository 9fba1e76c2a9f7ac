"""The constructions of Italian, Portuguese and Dutch, from a model's faulty parse to a dictionary's wording."""

import polars as pl
import pytest

import lexgraph
from lexgraph import languages, wordnet
from lexgraph.checking import inflection
from lexgraph.corpus import open_corpus
from lexgraph.corpus.formats.nltk_corpora import untokenise
from lexgraph.languages import casing
from tests.corpus.toy_model import doc, mended

SING, PLUR, FINITE = "Number=Sing", "Number=Plur", "VerbForm=Fin"

WORDINGS = {
    "it": {
        "rende/rendere/VERB/0/root si//PRON/1/expl conto//NOUN/1/obj": ("rendersi", "rendersi conto"),
        "ci//PRON/2/expl opponiamo/opporre/VERB/0/root a//ADP/5/case la//DET/5/det idea//NOUN/2/obl": ("opporsi", "opporsi all'idea"),
        "fa/fare/VERB/0/root un//DET/4/det vero//ADJ/4/amod sforzo//NOUN/1/obj": ("fare", "fare uno sforzo"),
        "segue/seguire/VERB/0/root l'//DET/4/det unica/unico/ADJ/4/amod strada//NOUN/1/obj": ("seguire", "seguire la strada"),
        "tratta/trattare/VERB/0/root l'//DET/4/det unico//ADJ/4/amod tema//NOUN/1/obj": ("trattare", "trattare il tema"),
        "crede/credere/VERB/0/root in//ADP/4/case quegli//DET/4/det ideali/ideale/NOUN/1/obl": ("credere", "credere negli ideali"),
        "la//DET/2/det legge//NOUN/4/nsubj viene/venire/AUX/4/aux votata/votare/VERB/0/root": ("votare", "votare la legge"),
        f"i//DET/2/det problemi/problema/NOUN/3/nsubj/{PLUR} finirono/finire/VERB/0/root": ("finire", "i problemi finiscono"),
    },
    "pt": {
        "deu/dar/VERB/0/root se//PRON/1/expl conta//NOUN/1/obj": ("dar-se", "dar-se conta"),
        "correu/correr/VERB/0/root se//PRON/1/expl o//DET/4/det risco//NOUN/1/obj": ("correr", "correr o risco"),
        "chegou/chegar/VERB/0/root a//ADP/4/case esta//DET/4/det conclusão//NOUN/1/obl": ("chegar", "chegar à conclusão"),
        f"os//DET/2/det preços/preço/NOUN/3/nsubj/{PLUR} caíram/cair/VERB/0/root": ("cair", "os preços caem"),
        "cartão//NOUN/0/root de//ADP/1/compound crédito//NOUN/1/compound": ("cartão", "cartão de crédito"),
        "a//DET/2/det crise//NOUN/4/nsubj se//PRON/4/expl agrava/agravar/VERB/0/root": ("agravar-se", "a crise agrava-se"),
        "o//DET/2/det preço//NOUN/3/nsubj subiu/subir/VERB/0/root": ("subir", "o preço sobe"),
    },
    "nl": {
        "legt/leggen/VERB/0/root een//DET/3/det boete//NOUN/1/obj op//ADP/1/compound:prt": ("opleggen", "een boete opleggen"),
        "houdt/houden/VERB/0/root rekening//NOUN/1/compound:prt": ("houden", "rekening houden"),
        "brengt/brengen/VERB/0/root tot//ADP/1/compound:prt stand//NOUN/2/fixed": ("brengen", "tot stand brengen"),
        "maakt/maken/VERB/0/root zich//PRON/1/expl:pv zorgen/zorg/NOUN/1/obj": ("zich maken", "zich zorgen maken"),
        "de//DET/2/det oorlog//NOUN/3/nsubj uitbrak/uit_breken/VERB/0/root": ("uitbreken", "de oorlog breekt uit"),
        "zijn//PRON/2/nmod:poss/Poss=Yes werk//NOUN/3/nsubj/Gender=Neut begint/beginnen/VERB/0/root": ("beginnen", "het werk begint"),
        f"bezette/bezetten/VERB/2/amod gebieden/gebied/NOUN/0/root/{PLUR}": ("bezet", "bezette gebieden"),
        "het//DET/3/det grote/groot/ADJ/3/amod probleem//NOUN/0/root/Gender=Neut": ("groot", "groot probleem"),
    },
}  # fmt: skip


@pytest.mark.parametrize("lang", WORDINGS)
def test_lemmas_and_wordings(lang, corpus, tmp_path):
    lexicon = lexgraph.build(corpus(*WORDINGS[lang]), tmp_path / "out.lexicon", lang=lang, min_freq=1)
    assert set(WORDINGS[lang].values()) - set(lexicon.collocations()["collocate", "wording"].rows()) == set()


SLIPS = {
    "it": {
        "rendersi/rendersare/VERB/1/ROOT conto/conto/NOUN/1/obj": "rendere:root>0 si:expl>1 conto:obj>1",
        "trarne/trarne/VERB/1/ROOT": "trarre:root>0 ne:iobj>1",
        "concerne/concernere/VERB/1/ROOT": "concernere:root>0",
        "mosse/mottere/VERB/1/ROOT": "muovere:root>0",
        f"pareri/parero/NOUN/1/ROOT/{PLUR}": "parere:root>0",
        "della/di~il/ADP/2/case pace/pace/NOUN/2/ROOT": "di:case>3 il:det>3 pace:root>0",
        "fare/fare/VERB/1/ROOT dei/di~il/ADP/3/case passi/passo/NOUN/1/obj": "fare:root>0 di il:det>3 passo:obj>1",
        "diciamo/dicare/VERB/1/ROOT": "dire:root>0",
        "insistito/insistire/VERB/1/ROOT": "insistere:root>0",
        "fa/fare/VERB/1/ROOT irruzione/irruzione/NOUN/1/xcomp": "fare:root>0 irruzione:obj>1",
        "ha/avere/AUX/2/aux subito/subito/ADV/2/ROOT": "avere:aux>2 subire:root>0",
        "si/si/PRON/2/expl opta/optare/VERB/2/ROOT": "si:expl:impers>2 optare:root>0",
        "si/si/PRON/2/expl riunisce/riunire/VERB/2/ROOT comitato/comitato/NOUN/2/obj": "si:expl>2 riunire:root>0 comitato:nsubj>2",
        "tiene/tenere/VERB/1/ROOT in/in/ADP/3/case debita/debita/NOUN/1/obl considerazione/considerazione/NOUN/1/obj":
            "tenere:root>0 in:case>4 debito:amod>4 considerazione:obl>1",
        "svolge/svolgere/VERB/1/ROOT un/uno/DET/3/det ruolo/ruolo/NOUN/1/nsubj": "svolgere:root>0 uno:det>3 ruolo:obj>1",
    },
    "pt": {
        "ponha/ponhar/VERB/1/ROOT": "pôr:root>0",
        "farei/farar/VERB/1/ROOT": "fazer:root>0",
        f"fósseis/fósseis/NOUN/1/ROOT/{PLUR}": "fóssil:root>0",
        "foi/ser/AUX/2/aux:pass posto/posto/NOUN/2/ROOT": "ser:aux:pass>2 pôr:root>0",
        "muitas/muito/ADP/2/case vezes/vez/NOUN/2/ROOT": "muito:det>2 vez:root>0",
        "segue-se/seguir/VERB/1/ROOT debate/debate/NOUN/1/obj": "seguir:root>0 se:expl>1 debate:nsubj>1",
        "tornou-se/tornar/VERB/1/ROOT problema/problema/NOUN/1/obj": "tornar:root>0 se:expl>1 problema:xcomp>1",
        f"prejudicou/prejudicar/VERB/1/ROOT/{FINITE} a/o/DET/3/det família/família/NOUN/1/obl": "prejudicar:root>0 o:det>3 família:obj>1",
        f"saiu/sair/VERB/1/ROOT/{FINITE} esta/este/DET/3/det semana/semana/NOUN/1/obl": "sair:root>0 este:det>3 semana:obl>1",
        "fazê-lo/fazê-lo/VERB/1/ROOT": "fazer:root>0 lo:obj>1",
        "far-se-á/far-se-á/VERB/1/ROOT": "fazer:root>0 se:expl>1",
        "numa/em~uma/ADP/2/case crise/crise/NOUN/2/ROOT": "em:case>3 uma:det>3 crise:root>0",
        "maiores/grande/ADJ/1/ROOT": "maior:root>0",
        "electrónicos/eletrônico/ADJ/1/ROOT": "electrónico:root>0",
    },
    "nl": {
        f"gevolgen/gevolg/NOUN/1/ROOT/{PLUR} die/die/PRON/4/nsubj beleid/beleid/NOUN/4/obj heeft/hebben/VERB/1/acl:relcl/{FINITE}":
            "gevolg:root>0 die:obj>4 beleid:nsubj>4 hebben:acl:relcl>1",
        f"heeft/hebben/VERB/1/ROOT/{FINITE} voor/voor/ADP/1/compound:prt met/met/ADP/5/nmod name/name/NOUN/3/fixed ons/ons/PRON/1/obl":
            "hebben:root>0 voor:dep>1 met:nmod>5 name:fixed>3 ons:obl>1",
        "gewaardeerd/waarderen/VERB/1/ROOT": "waarderen:root>0",
        "voorspelden/voorspelen/VERB/1/ROOT": "voorspellen:root>0",
        "geboden/bieden/VERB/1/ROOT": "bieden:root>0",
        "uiteenlopende/uiteenlopen/ADJ/1/ROOT": "uiteenlopend:root>0",
        f"wetenschappers/wetenschappers/NOUN/1/ROOT/{PLUR}": "wetenschapper:root>0",
        f"beleidslijnen/beleidslijnen/NOUN/1/ROOT/{SING}": "beleidslijn:root>0",
        "doen/doen/VERB/1/ROOT voorstellen/voorstellen/VERB/1/obj/VerbForm=Inf": "doen:root>0 voorstel:obj>1",
        "is/zijn/AUX/2/aux onopgelost/onopgelossen/VERB/2/ROOT": "zijn:cop>2 onopgelost:root>0",
        "helpt/helpen/VERB/1/ROOT boeren/boer/NOUN/1/iobj": "helpen:root>0 boer:obj>1",
        "heeft/hebben/AUX/3/aux steun/steun/NOUN/3/obj nodig/nodig/ADJ/3/ROOT": "hebben:root>0 steun:obj>1 nodig:xcomp>1",
        "nood/nood/NOUN/3/nsubj wordt/worden/AUX/3/aux gelenigd/lenigen/VERB/3/ROOT/VerbForm=Part":
            "nood:nsubj:pass>3 worden:aux:pass>3 lenigen:root>0",
        "door/door/ADP/2/case werk/werk/NOUN/4/obj te/te/ADP/4/mark scheppen/scheppen/VERB/4/ROOT":
            "door:mark>4 werk:obj>4 te:mark>4 scheppen:root>0",
        "welke/welk/DET/2/det rol/rol/NOUN/3/nsubj speelt/spelen/VERB/3/ROOT de/de/DET/5/det raad/raad/NOUN/3/obj":
            "welk:det>2 rol:obj>3 spelen:root>0 de:det>5 raad:nsubj>3",
        f"als/als/SCONJ/4/mark het/het/DET/3/det delen/deel/NOUN/4/nsubj/{PLUR} verkoopt/verkopen/VERB/4/ROOT":
            "als:mark>4 het:nsubj>4 deel:obj>4 verkopen:root>0",
        "dank/danken/VERB/1/ROOT leden/lid/NOUN/1/obj voor/voor/ADP/4/case steun/steun/NOUN/2/nmod":
            "danken:root>0 lid:obj>1 voor:case>4 steun:obl>1",
        "besteedt/besteden/VERB/1/ROOT er/er/ADV/1/advmod tijd/tijd/NOUN/1/obj aan/aan/ADP/1/compound:prt":
            "besteden:root>0 er:advmod>1 tijd:obj>1 aan:dep>1",
        "stellen/uitstellen/VERB/1/ROOT": "stellen:root>0",
        "opgepakt/opgepken/VERB/1/ROOT": "oppakken:root>0",
        f"minimumnormen/minimumnorme/NOUN/1/ROOT/{PLUR}": "minimumnorm:root>0",
        "sociale/sociale/ADJ/1/ROOT": "sociaal:root>0",
        "houdt/houden/VERB/1/ROOT mee/mee/ADP/1/compound:prt": "houden:root>0 mee:dep>1",
        f"legt/leggen/VERB/1/ROOT/{FINITE} boetes/boete/NOUN/1/obj op/op/ADP/2/case ././PUNCT/1/punct":
            "leggen:root>0 boete:obj>1 op:compound:prt>1 .:punct>1",
    },
}  # fmt: skip


@pytest.mark.parametrize(("lang", "parsed"), [(lang, parsed) for lang in SLIPS for parsed in SLIPS[lang]])
def test_a_model_s_slips(lang, parsed):
    assert mended(lang, parsed) == SLIPS[lang][parsed]


@pytest.mark.parametrize(
    ("lang", "model", "written", "lemma", "form"),
    [
        ("it", "fare", "fatto", "prendere", ("preso", "")),
        ("it", "fare", "facciamo", "porre", ("poniamo", "")),
        ("it", "dare", "darà", "tenere", ("terrà", "")),
        ("pt", "fazer", "fizeram", "tomar", ("tomaram", "")),
        ("pt", "tomar", "tomou", "pôr", ("pôs", "")),
        ("nl", "maken", "maakt", "stellen", ("stelt", "")),
        ("nl", "maken", "gemaakt", "nemen", ("genomen", "")),
        ("nl", "doen", "deed", "afleggen", ("legde", "af")),
    ],
)
def test_a_suggested_verb_has_the_written_one_s_form(lang, model, written, lemma, form):
    assert inflection.verb(lemma, model, written, [], lang) == form


def test_a_suggested_adjective_is_spelled_for_its_ending():
    assert inflection.adjective("zwaar", "zwaar", "sterk", "sterke", [], "nl") == "zware"
    assert inflection.adjective("lungo", "lungo", "largo", "larghe", ["Gender=Fem", PLUR], "it") == "lunghe"
    assert inflection.adjective("fatal", "fatal", "duro", "duros", [PLUR], "pt") == "fatais"


def test_portuguese_spellings_meet_and_other_words_stay_apart():
    spellings = {
        "ação": "acção", "fato": "facto", "econômico": "económico", "ótimo": "óptimo", "adotar": "adoptar",
        "recepção": "receção", "aspecto": "aspeto", "ideia": "idéia", "frequência": "freqüência",
    }  # fmt: skip
    same = [*spellings, "pacto", "pato", "opção", "convicção", "espeto", "característica", "armazém"]
    words = pl.DataFrame({"word": [*spellings.values(), *same]})
    assert words.select(casing.respelled(pl.col("word"), "pt"))["word"].to_list() == [*spellings, *same]
    for one, other in spellings.items():
        senses = [set(wordnet.load(lang="pt").lookup(word)["synset"]) for word in (one, other)]
        assert senses[0] == senses[1] != set(), one


@pytest.mark.parametrize(("listed", "typed"), [(0, 1), (1, 0)])
def test_a_portuguese_search_takes_either_spelling(listed, typed, corpus, tmp_path):
    verb, noun, plural = ("adoptar", "adotar"), ("acção", "ação"), ("acções", "ações")
    source = corpus(
        f"{verb[listed]}//VERB/0/root {noun[listed]}//NOUN/1/obj", "ver//VERB/0/root pato//NOUN/1/obj"
    )
    lexicon = lexgraph.build(source, tmp_path / "out.lexicon", lang="pt", min_freq=1)
    asked = noun[typed], plural[typed], f"{verb[typed]} {plural[typed]}", "pacto"
    assert [lexicon.headword(text) for text in asked] == [*[noun[listed]] * 3, "pacto"]


def test_a_conditional_is_no_indicative():
    parsed = "mudariam/mudar/VERB/1/ROOT/Mood=Ind|Person=3|Tense=Pres"
    (batch,) = open_corpus(doc(parsed, "pt")).batches()
    assert "Mood=Cnd" in batch.tokens["feats"][0]


def test_a_tokeniser_s_spaces_close_around_apostrophes():
    assert untokenise("E ' un po ' dell ' aria", "it") == "E' un po' dell'aria"
    assert untokenise("Trata \xad se de apoio \xad que", "pt") == "Trata-se de apoio \xad que"
    assert untokenise("zo ' n risico ' s", "nl") == "zo'n risico's"


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        (
            "it",
            "Il governo non ha ancora deciso che cosa fare della legge, ma è più che probabile un rinvio.",
        ),
        ("pt", "O governo não sabe o que fazer com a lei, mas é mais um dos casos em que foi lento."),
        ("nl", "Het kabinet heeft nog niet besloten wat er met een deel van deze wet moet gebeuren."),
    ],
)
def test_the_language_is_recognised(lang, text):
    assert languages.guess(text) == lang
