"""The constructions of Italian, Portuguese and Dutch, from a model's faulty parse to a dictionary's wording."""

import polars as pl
import pytest

import lexgraph
from lexgraph import languages, wordnet
from lexgraph.checking import inflection
from lexgraph.corpus.formats.nltk_corpora import untokenise
from lexgraph.languages import casing
from tests.corpus.test_text_mending import mended

SING, PLUR, FINITE = "Number=Sing", "Number=Plur", "VerbForm=Fin"

WORDINGS = {
    "it": {
        "rende/rendere/VERB/0/root si//PRON/1/expl conto//NOUN/1/obj": ("rendersi", "rendersi conto"),
        "ci//PRON/2/expl opponiamo/opporre/VERB/0/root a//ADP/5/case la//DET/5/det idea//NOUN/2/obl": ("opporsi", "opporsi all'idea"),
        "fa/fare/VERB/0/root un//DET/4/det vero//ADJ/4/amod sforzo//NOUN/1/obj": ("fare", "fare uno sforzo"),
        "segue/seguire/VERB/0/root l'//DET/4/det unica/unico/ADJ/4/amod strada//NOUN/1/obj": ("seguire", "seguire la strada"),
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
        "het//DET/3/det grote/groot/ADJ/3/amod probleem//NOUN/0/root/Gender=Neut": ("groot", "groot probleem"),
    },
}  # fmt: skip


@pytest.mark.parametrize("lang", WORDINGS)
def test_lemmas_and_wordings(lang, corpus, tmp_path):
    lexicon = lexgraph.build(corpus(*WORDINGS[lang]), tmp_path / "out.lexicon", lang=lang, min_freq=1)
    assert set(WORDINGS[lang].values()) - set(lexicon.collocations()["collocate", "wording"].rows()) == set()


@pytest.mark.parametrize(
    ("lang", "parsed", "expected"),
    [
        ("it", "rendersi/rendersare/VERB/1/ROOT conto/conto/NOUN/1/obj", "rendere:root>0 si:expl>1 conto:obj>1"),
        ("it", "trarne/trarne/VERB/1/ROOT", "trarre:root>0 ne:iobj>1"),
        ("it", "concerne/concernere/VERB/1/ROOT", "concernere:root>0"),
        ("it", "mosse/mottere/VERB/1/ROOT", "muovere:root>0"),
        ("it", f"pareri/parero/NOUN/1/ROOT/{PLUR}", "parere:root>0"),
        ("it", "della/di~il/ADP/2/case pace/pace/NOUN/2/ROOT", "di:case>3 il:det>3 pace:root>0"),
        ("it", "fare/fare/VERB/1/ROOT dei/di~il/ADP/3/case passi/passo/NOUN/1/obj", "fare:root>0 di il:det>3 passo:obj>1"),
        ("pt", "fazê-lo/fazê-lo/VERB/1/ROOT", "fazer:root>0 lo:obj>1"),
        ("pt", "far-se-á/far-se-á/VERB/1/ROOT", "fazer:root>0 se:expl>1"),
        ("pt", "numa/em~uma/ADP/2/case crise/crise/NOUN/2/ROOT", "em:case>3 uma:det>3 crise:root>0"),
        ("pt", "maiores/grande/ADJ/1/ROOT", "maior:root>0"),
        ("pt", "electrónicos/eletrônico/ADJ/1/ROOT", "electrónico:root>0"),
        ("nl", "stellen/uitstellen/VERB/1/ROOT", "stellen:root>0"),
        ("nl", "opgepakt/opgepken/VERB/1/ROOT", "oppakken:root>0"),
        ("nl", f"minimumnormen/minimumnorme/NOUN/1/ROOT/{PLUR}", "minimumnorm:root>0"),
        ("nl", "sociale/sociale/ADJ/1/ROOT", "sociaal:root>0"),
        ("nl", "houdt/houden/VERB/1/ROOT mee/mee/ADP/1/compound:prt", "houden:root>0 mee:dep>1"),
        (
            "nl",
            f"legt/leggen/VERB/1/ROOT/{FINITE} boetes/boete/NOUN/1/obj op/op/ADP/2/case ././PUNCT/1/punct",
            "leggen:root>0 boete:obj>1 op:compound:prt>1 .:punct>1",
        ),
    ],
)  # fmt: skip
def test_a_model_s_slips(lang, parsed, expected):
    assert mended(lang, parsed) == expected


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
