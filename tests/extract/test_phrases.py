"""Phrases, whole names, a word's prepositions and open slots."""

import random

import polars as pl
import pytest

import lexgraph
from tests.sentences import conllu


@pytest.fixture
def build(tmp_path):
    def build(*sentences, lang="en", **options):
        (tmp_path / "corpus.conllu").write_text(conllu(*sentences), encoding="utf-8")
        return lexgraph.build(tmp_path / "corpus.conllu", tmp_path / "out.lexicon", lang=lang, **options)

    return build


def times(number, sentence):
    """Copies that are no repeats."""
    return [f"{sentence} {'!' * (n + 1)}//PUNCT/1/punct" for n in range(number)]


def wordings(lexicon, word=None):
    return dict(lexicon.collocations(word).select("id", "wording").rows())


CLOSE = "paid/pay/VERB/0/root close//ADJ/3/amod attention//NOUN/1/obj to//ADP/5/case it//PRON/1/obl"
PLAIN = "paid/pay/VERB/0/root attention//NOUN/1/obj to//ADP/4/case it//PRON/1/obl"
INNER = "close//ADJ/2/amod attention//NOUN/0/root"
ATTENTION = [*times(3, CLOSE), *times(4, PLAIN), *times(2, INNER)]
INDEX = "consumer//NOUN/2/compound price//NOUN/3/compound index//NOUN/0/root"
PHRASE = "vo.pay.attention.close-a"


def test_a_phrase_is_a_row_under_each_of_its_words(build):
    lexicon = build(*ATTENTION)
    for word in ("pay", "close", "attention"):
        row = lexicon.collocations(word).filter(id=PHRASE).row(0, named=True)
        assert (row["wording"], row["preposition"], row["freq"]) == ("pay close attention", "to", 3)
    pair = lexicon.collocations().filter(id="vo.pay.attention").row(0, named=True)
    assert (pair["wording"], pair["freq"], pair["third"]) == ("pay attention", 7, None)
    assert row["lf"] == pair["lf"] == "Oper1"
    assert "an.close.attention" in wordings(lexicon)
    assert lexicon.concordance("pay", "close")["id"].to_list() == [PHRASE] * 3
    assert lexicon.concordance("pay", "attention").height == 7
    assert all("close" in text for text in lexicon.examples("pay", "close")["text"])


def test_a_phrase_replaces_its_fragments_and_is_a_term(build):
    found = build(*times(3, INDEX)).collocations()
    assert found.select("id", "wording", "kind").rows() == [
        ("nc.price.index.consumer-n", "consumer price index", "term")
    ]


def test_several_terms_can_leave_nothing_of_a_pair(build):
    term = "gross//ADJ/3/amod {}//ADJ/3/amod product//NOUN/0/root"
    lexicon = build(*times(3, term.format("domestic")), *times(3, term.format("national")))
    assert set(wordings(lexicon).values()) == {"gross domestic product", "gross national product"}


def test_a_pair_with_a_life_of_its_own_stays(build):
    lexicon = build(*times(3, INDEX), *times(2, "price//NOUN/2/compound index//NOUN/0/root"))
    assert set(wordings(lexicon).values()) == {"consumer price index", "price index"}


@pytest.mark.parametrize("change", [{"status": "accepted"}, {"wording": "consumer prices"}])
def test_and_so_does_one_that_an_editor_has_worked_on(build, change):
    build(*times(2, INDEX)).decide("nc.consumer.price", **change)
    found = build(*times(5, INDEX)).collocations()
    assert dict(found.select("id", "freq").rows()) == {"nc.consumer.price": 5, "nc.price.index.consumer-n": 5}


def test_a_pair_that_is_worded_as_its_phrase_keeps_its_id(build):
    lexicon = build(*times(4, CLOSE))
    assert wordings(lexicon, "close") == {"vo.pay.attention": "pay close attention"}
    assert lexicon.concordance("close", "attention").height == 4


def test_decisions_on_a_phrase_are_its_own_and_outlast_it(build):
    lexicon = build(*ATTENTION)
    lexicon.decide(PHRASE, status="rejected")
    assert PHRASE not in wordings(lexicon, "close")
    assert "vo.pay.attention" in wordings(lexicon, "pay")
    lexicon.decide(PHRASE, status="accepted")
    row = build(*ATTENTION[2:]).collocations("pay").filter(id=PHRASE).row(0, named=True)
    assert (row["wording"], row["freq"], row["third"]) == ("pay close attention", 1, "close")


@pytest.mark.parametrize("dropped", [[], ["id"]])
def test_a_sheet_tells_a_phrase_from_its_pair(build, tmp_path, dropped):
    lexicon, path = build(*ATTENTION), tmp_path / "sheet.tsv"
    lexicon.export_sheet(path)
    sheet = pl.read_csv(path, separator="\t", infer_schema=False)
    sheet = sheet.with_columns(status=pl.when(id=PHRASE).then(pl.lit("rejected")).otherwise("status"))
    sheet.drop(dropped).write_csv(path, separator="\t")
    lexicon.import_sheet(path)
    assert set(wordings(lexicon, "pay")) & {PHRASE, "vo.pay.attention"} == {"vo.pay.attention"}


def test_the_rdf_has_all_three_members(build):
    query = """SELECT ?word { ?phrase rdfs:label "pay close attention"@en ; rdfs:member/rdfs:label ?word }"""
    assert sorted(row["word"] for row in build(*ATTENTION).query(query)) == ["attention", "close", "pay"]


def test_files_and_their_order_change_nothing(tmp_path):
    sentences, tables = [*ATTENTION, *times(3, INDEX), *times(3, CLOSE.replace("close", "full"))], []
    for files in (1, 4):
        random.Random(files).shuffle(sentences)
        (folder := tmp_path / str(files)).mkdir()
        for n in range(files):
            (folder / f"{n}.conllu").write_text(conllu(*sentences[n::files]), encoding="utf-8")
        lexicon = lexgraph.build(folder, tmp_path / f"{files}.lexicon", lang="en")
        tables.append(
            (lexicon.collocations().drop("documents").rows(), lexicon.examples("pay")["text"].to_list())
        )
    assert tables[0] == tables[1]


@pytest.mark.parametrize(
    ("lang", "sentence", "wanted", "unwanted"),
    [
        ("en", "in//ADP/4/case the//DET/4/det long//ADJ/4/amod run//NOUN/5/obl wins/win/VERB/0/root", "in the long run", "long run"),
        ("en", "gross//ADJ/3/amod domestic//ADJ/3/amod product//NOUN/0/root", "gross domestic product", "gross product"),
        ("en", "long//ADJ/3/amod -//PUNCT/3/punct term//NOUN/4/compound debt//NOUN/0/root", "long-term debt", "term debt"),
        ("en", "fear//NOUN/0/root of//ADP/3/case it//PRON/1/nmod", "fear of sth", None),
        ("en", "depends/depend/VERB/0/root on//ADP/3/case it//PRON/1/obl", "depend on sth", None),
        ("en", "proud//ADJ/0/root of//ADP/3/case him/he/PRON/1/obl", "proud of sb", None),
        ("en", "is/be/AUX/3/cop on//ADP/3/case holiday//NOUN/0/root", "be on holiday", None),
        ("en", "I//PRON/2/nsubj/Person=1 brought/bring/VERB/0/root it//PRON/2/obj to//ADP/6/case your//PRON/6/nmod:poss/Person=2 attention//NOUN/2/obl", "bring sth to sb's attention", "bring sth to sth"),
        ("en", "I//PRON/2/nsubj/Person=1 lost/lose/VERB/0/root my//PRON/4/nmod:poss/Person=1 temper//NOUN/2/obj", "lose one's temper", None),
        ("en", "gave/give/VERB/0/root him/he/PRON/1/iobj hope//NOUN/1/obj", "give sb hope", None),
        ("en", "the//DET/5/det New//ADJ/3/amod York//PROPN/5/compound Stock//PROPN/5/compound Exchange//PROPN/0/root", "New York Stock Exchange", "Stock Exchange"),
        ("en", "Bank//PROPN/0/root of//ADP/3/case England//PROPN/1/nmod", "Bank of England", None),
        ("en", "rose/rise/VERB/0/root to//ADP/4/case 30//NUM/4/nummod guilders/guilder/NOUN/1/obl", "rise to sth", "rise to guilders"),
        ("de", "ist/sein/AUX/4/cop von//ADP/4/case entscheidender/entscheidend/ADJ/4/amod Bedeutung//NOUN/0/root", "von entscheidender Bedeutung sein", "von Bedeutung sein"),
        ("de", "dankt/danken/VERB/0/root ihm/er/PRON/1/obj/Case=Dat für//ADP/4/case alles//PRON/1/obl", "für etw. danken", None),
        ("de", "stellt/stellen/VERB/0/root es//PRON/1/obj in//ADP/4/case Frage//NOUN/1/obl", "etw. in Frage stellen", None),
        ("de", "hat/haben/VERB/0/root mit//ADP/3/case Folgen/Folge/NOUN/5/obl zu//PART/5/mark tun//VERB/1/xcomp", None, "mit Folgen tun"),
        ("es", "felicita/felicitar/VERB/0/root a//ADP/3/case ella/él/PRON/1/obj por//ADP/5/case eso/ese/PRON/1/obl", "felicitar a alguien por algo", None),
        ("fr", "enveloppe//NOUN/0/root de//ADP/4/case deux//NUM/4/nummod millions/million/NOUN/1/nmod", None, "enveloppe de millions"),
        ("fr", "membre//NOUN/0/root à//ADP/3/case part//NOUN/1/nmod entière/entier/ADJ/3/amod", "membre à part entière", "part entière"),
        ("fr", "entre/entrer/VERB/0/root en//ADP/3/case ligne//NOUN/1/obl de//ADP/5/case compte//NOUN/3/nmod", "entrer en ligne de compte", "entrer en ligne"),
        ("fr", "met/mettre/VERB/0/root le//DET/3/det accent//NOUN/1/obj sur//ADP/6/case la/le/DET/6/det paix//NOUN/1/obl", "mettre l'accent sur la paix", None),
        ("fr", "tient/tenir/VERB/0/root compte//NOUN/1/obj de//ADP/5/case les/le/DET/5/det intérêts/intérêt/NOUN/2/nmod", "tenir compte", "compte des intérêts"),
        ("fr", "risques/risque/NOUN/0/root liés/lier/VERB/1/acl/VerbForm=Part|Voice=Pass à//ADP/4/case cela//PRON/2/obl", "lié à qch", "lier risques"),
    ],
)  # fmt: skip
def test_longer_units(listed, lang, sentence, wanted, unwanted):
    other = "big//ADJ/2/amod dog//NOUN/0/root"
    found = listed(*times(5, sentence), *times(2, other), lang=lang, min_freq=2)["wording"].to_list()
    assert wanted is None or wanted in found
    assert unwanted not in found


def test_a_noun_has_only_its_characteristic_preposition(build):
    verbs = ["go", "die", "meet", "read", "swim"]
    usual = [f"{verb}//VERB/0/root on//ADP/3/case holiday//NOUN/1/obl" for verb in verbs * 4]
    rare = [f"{verb}//VERB/0/root after//ADP/3/case holiday//NOUN/1/obl" for verb in verbs[:3]]
    lexicon = build(*(times(n + 1, sentence)[-1] for n, sentence in enumerate(usual + rare)))
    found = lexicon.collocations(relation="preposition_noun")
    assert found.select("id", "wording", "freq").rows() == [("pp.on.holiday", "on holiday", 20)]
    assert lexicon.concordance("holiday", "on").height == 20


@pytest.mark.parametrize(
    "worse",
    [
        "Heavy/heavy/ADJ/2/amod rain//NOUN/0/root falling/fall/VERB/2/acl/VerbForm=Part on//ADP/6/case the//DET/6/det town//NOUN/3/obl",
        "Heavy/heavy/ADJ/2/amod Rain/rain/NOUN/3/nsubj Hits/hit/VERB/0/root The//DET/5/det Town/town/NOUN/3/obj Again/again/ADV/3/advmod",
        "Heavy/heavy/ADJ/2/amod rain//NOUN/3/nsubj was/be/VERB/0/root 12//NUM/3/obj 14//NUM/4/conj 9//NUM/4/conj",
    ],
)  # fmt: skip
def test_a_long_sentence_is_a_better_example_than_a_caption_headline_or_row(build, worse):
    whole = "The//DET/3/det heavy//ADJ/3/amod rain//NOUN/4/nsubj fell/fall/VERB/0/root/VerbForm=Fin"
    lexicon = build(f"{worse} .//PUNCT/2/punct", f"{whole}{' on//ADV/4/advmod' * 30} .//PUNCT/4/punct")
    assert lexicon.examples("rain", "heavy")["text"][0].startswith("The heavy rain fell")
