import pytest

import lexgraph
from tests.sentences import conllu, transitive

HEART = "{}//PRON/2/nsubj/{} broke/break/VERB/0/root his//PRON/4/nmod:poss/Gender=Masc heart//NOUN/2/obj"


@pytest.fixture
def build(corpus, tmp_path):
    return lambda *sentences, lang="en": lexgraph.build(
        corpus(*sentences), tmp_path / "out.lexicon", lang=lang
    )


def row(lexicon, id):
    return lexicon.collocations().filter(id=id).row(0, named=True)


@pytest.mark.parametrize(
    ("lang", "sentence", "id", "wording"),
    [
        ("en", transitive("make", "offer", "tough"), "vo.make.offer", "make an offer"),
        ("en", "Lost/lose/VERB/0/root her//PRON/3/nmod:poss temper//NOUN/1/obj", "vo.lose.temper", "lose one's temper"),
        ("en", "took/take/VERB/0/root into//ADP/3/case account//NOUN/1/obl", "vp.take.account.into", "take into account"),
        ("en", "War/war/NOUN/2/nsubj broke/break/VERB/0/root out//ADP/2/compound:prt", "sv.break__out.war", "war breaks out"),
        ("en", "Prices/price/NOUN/2/nsubj rose/rise/VERB/0/root", "sv.rise.price", "prices rise"),
        ("de", "den//DET/3/det starken/stark/ADJ/3/amod Regen//NOUN/0/root/Gender=Masc", "an.stark.regen", "starker Regen"),
        ("de", "kam/kommen/VERB/0/root zu//ADP/4/case dem//DET/4/det Ende//NOUN/1/obl", "vp.kommen.ende.zu", "zum Ende kommen"),
        ("es", "vio/ver/VERB/0/root a//ADP/4/case el//DET/4/det niño//NOUN/1/obj", "vo.ver.niño", "ver al niño"),
        ("fr", "fait/faire/VERB/0/root le//DET/4/det seul//ADJ/4/amod effort//NOUN/1/obj", "vo.faire.effort", "faire l'effort"),
        ("fr", "défend/défendre/VERB/0/root sa//DET/4/det nouvelle/nouveau/ADJ/4/amod idée//NOUN/1/obj", "vo.défendre.idée", "défendre son idée"),
        ("en", "cast//VERB/0/root one//NUM/3/nummod actor//NOUN/1/obj", "vo.cast.actor", "cast an actor"),
        ("en", "put//VERB/0/root to//ADP/4/case one//NUM/4/nummod side//NOUN/1/obl", "vp.put.side.to", "put to one side"),
        ("en", "ship//VERB/0/root one//NUM/4/nummod mln//NUM/2/flat barrels/barrel/NOUN/1/obj", "vo.ship.barrel", "ship N barrels"),
        ("en", "hire//VERB/0/root another//DET/4/det ten//NUM/4/nummod cooks/cook/NOUN/1/obj", "vo.hire.cook", "hire cooks"),
        ("en", transitive("earn", "MBA"), "vo.earn.mba", "earn an MBA"),
        ("en", transitive("take", "X-ray"), "vo.take.x_2d_ray", "take an X-ray"),
        ("en", transitive("fire", "SAM"), "vo.fire.sam", "fire a SAM"),
        ("en", transitive("make", "U-turn"), "vo.make.u_2d_turn", "make a U-turn"),
        ("en", transitive("reach", "unanimity"), "vo.reach.unanimity", "reach a unanimity"),
        ("en", HEART.format("She", "Gender=Fem"), "vo.break.heart", "break sb's heart"),
        ("en", HEART.format("They", "Number=Plur"), "vo.break.heart", "break sb's heart"),
        ("en", HEART.format("He", "Gender=Masc"), "vo.break.heart", "break one's heart"),
    ],
)  # fmt: skip
def test_wording(listed, lang, sentence, id, wording):
    assert listed(sentence, lang=lang).filter(id=id)["wording"].item() == wording


def test_usual_article_number_order_and_preposition(build):
    paying = "{}//PRON/2/nsubj paid/pay/VERB/0/root attention//NOUN/2/obj to//ADP/5/case it//PRON/2/obl"
    passive = "the//DET/2/det attention//NOUN/4/nsubj:pass was/be/AUX/4/aux:pass paid/pay/VERB/0/root"
    found = row(build(paying.format("I"), paying.format("We"), passive), "vo.pay.attention")
    usage = [found[name] for name in ("wording", "preposition", "article", "number", "order")]
    assert usage == ["pay attention", "to", "none", "singular", "collocate_first"]


def test_the_best_example_is_whole_and_has_both_words_marked(build):
    fragment = "make//VERB/0/root plans/plan/NOUN/1/obj"
    cluttered = transitive("make", "plan", "<b>")
    lexicon = build(fragment, cluttered, transitive("make", "plan", "😀", "Él"))
    examples = lexicon.examples("plan", "make")
    assert examples["text"].to_list() == ["Él make a 😀 plan .", "They make a <b> plan .", "make plans"]
    assert examples.select("source", "line").row(0) == ("corpus.conllu", 11)
    for each in examples.iter_rows(named=True):
        assert each["text"][each["base_start"] : each["base_end"]].startswith("plan")
        assert each["text"][each["collocate_start"] : each["collocate_end"]] == "make"


def test_a_concordance_has_every_instance_with_or_without_the_cache(build, cli):
    import shutil

    both = "art//NOUN/0/root and//CCONJ/3/cc TV//NOUN/1/conj"
    lexicon = build(both, *(transitive("make", "plan", subject=f"P{n}") for n in [*range(7), 0]))
    cached = lexicon.concordance("make", "plan")
    assert cached["text"].str.slice(0, 2).to_list() == [f"P{n}" for n in range(7)]
    for found in (lexicon.concordance("tv", "art"), lexicon.examples("tv", "art")):
        assert found.select("base_start", "collocate_start").rows() == [(8, 0)]
    shutil.rmtree(lexicon.path / "cache")
    assert lexicon.concordance("make", "plan").equals(cached)
    assert cli("concordance", lexicon.path, "plan", "make").count("[make] a new [plan]") == 7


def test_frames_and_their_fillers(build, cli):
    lexicon = build(
        "Er//PRON/2/nsubj gibt/geben/VERB/0/root Kindern/Kind/NOUN/2/iobj Brot//NOUN/2/obj",
        "Brot//NOUN/3/nsubj:pass wird/werden/AUX/3/aux:pass gegeben/geben/VERB/0/root ihm//PRON/3/iobj",
        "Sie//PRON/2/nsubj redet/reden/VERB/0/root über//ADP/4/case Geld//NOUN/2/obl/Case=Acc",
        "Sie//PRON/2/nsubj sagt/sagen/VERB/0/root dass//SCONJ/5/mark es//PRON/5/expl regnet/regnen/VERB/2/ccomp",
        "Er//PRON/2/nsubj fragt/fragen/VERB/0/root ob//SCONJ/5/mark sie//PRON/5/nsubj geht/gehen/VERB/2/ccomp",
        "Er//PRON/2/nsubj weigert/weigern/VERB/0/root sich//PRON/2/expl:pv zu//PART/5/mark gehen//VERB/2/xcomp",
        "Er//PRON/2/nsubj bleibt/bleiben/VERB/0/root ruhig//ADJ/2/xcomp",
        lang="de",
    )
    assert {
        verb: (frame, freq) for verb, frame, freq in lexicon.frames().select("verb", "frame", "freq").rows()
    } == {
        "geben": ("n a d", 2),
        "reden": ("n p:über.Acc", 1),
        "sagen": ("n s-dass", 1),
        "regnen": ("x", 1),
        "fragen": ("n s-ob", 1),
        "gehen": ("n", 2),
        "sich weigern": ("n r i", 1),
        "bleiben": ("n k", 1),
    }
    fillers = lexicon.frames("geben")["fillers"][0].struct.unnest()
    assert fillers.select("slot", "noun", "freq").rows() == [("a", "Brot", 2), ("d", "Kind", 1)]
    printed = cli("sketch", lexicon.path, "geben", "--plain", "--headings", "en")
    assert "object: Brot 2 indirect object: Kind 1" in " ".join(printed.split())


def test_comparing_words_and_finding_similar_ones(build, cli):
    pairs = [
        ("strong", "tea"),
        ("strong", "wind"),
        ("powerful", "wind"),
        ("powerful", "car"),
        ("green", "door"),
    ]
    lexicon = build(*(f"{adjective}//ADJ/2/amod {noun}//NOUN/0/root" for adjective, noun in pairs))
    table = lexicon.compare("strong", "powerful")
    assert table.select("other", "prefers").rows() == [("tea", "first"), ("wind", "both"), ("car", "second")]
    assert lexicon.similar("strong").select("word", "shared").rows() == [("powerful", 1)]
    assert "wind 1/1" in cli("compare", lexicon.path, "strong", "powerful")
    assert "powerful\tADJ" in cli("similar", lexicon.path, "strong", "--format", "tsv")
    assert "Did you mean strong?" in cli("similar", lexicon.path, "stronk", fails=True)


def varied(sentence, times):
    """Copies that differ in a last word, so that none is a repeat."""
    return [f"{sentence} x{n}//X/1/dep" for n in range(times)]


PRESENT = "Mood=Ind/Person=3/Tense=Pres/VerbForm=Fin"
DOUBT = f"no//ADV/2/advmod cabe/caber/VERB/0/root/Number=Sing/{PRESENT} duda//NOUN/2/nsubj"
DEPEND = "depende/depender/VERB/0/root en//ADP/4/case {}//ADJ/4/amod medida//NOUN/1/obl"
CARRY = "lleva/llevar/VERB/0/root a//ADP/3/case cabo//NOUN/1/compound una//DET/5/det reforma//NOUN/1/obj"


@pytest.mark.parametrize(
    ("lang", "sentence", "wording"),
    [
        ("es", "entes/ente/NOUN/0/root no//ADV/3/advmod estatales/estatal/ADJ/1/amod", "entes no estatales"),
        ("es", DOUBT, "no cabe duda"),
        ("en", "size//NOUN/4/nsubj did/do/AUX/4/aux n't//PART/4/advmod matter//VERB/0/root", "size does not matter"),
        ("en", "made/make/VERB/0/root no//DET/3/det sense//NOUN/1/obj", "make no sense"),
        ("de", "kommt/kommen/VERB/0/root nicht//PART/1/advmod in//ADP/4/case Frage//NOUN/1/obl", "nicht in Frage kommen"),
        ("fr", "n'//ADV/2/advmod a/avoir/VERB/0/root pas//ADV/2/advmod cours//NOUN/2/obj", "ne pas avoir cours"),
        ("bg", "не//PART/2/advmod търпи/търпя/VERB/0/root отлагане//NOUN/2/obj", "не търпя отлагане"),
        ("es", DEPEND.format("gran"), "depender en gran medida"),
        ("es", CARRY, "llevar a cabo una reforma"),
        ("es", CARRY, "llevar algo a cabo"),
        ("es", "hace/hacer/VERB/0/root hincapié//NOUN/1/compound en//ADP/5/case el//DET/5/det valor//NOUN/1/obj", "hacer hincapié en el valor"),
        ("es", "puesta//NOUN/0/root en//ADP/3/case marcha//NOUN/1/compound de//ADP/5/case planes/plan/NOUN/1/nmod", "puesta en marcha de planes"),
        ("en", "took/take/VERB/0/root needs/need/NOUN/1/obj into//ADP/4/case account//NOUN/1/obl", "take needs into account"),
        ("es", "lo//PRON/5/det esté/estar/AUX/5/cop en//ADP/5/case su//DET/5/det mano//NOUN/0/root", "estar en su mano"),
        ("es", "unión//NOUN/0/root/Gender=Fem/Number=Sing y//CCONJ/3/cc ayuda//NOUN/1/conj estrechas/estrecho/ADJ/1/amod/Number=Plur", "unión estrecha"),
        ("es", "reviste/revestir/VERB/0/root una//DET/3/det importancia//NOUN/1/obj vital//ADJ/3/amod", "revestir importancia vital"),
    ],
)  # fmt: skip
def test_a_wording_has_what_the_pair_always_has(listed, lang, sentence, wording):
    assert wording in listed(*varied(sentence, 3), lang=lang)["wording"].to_list()


def test_a_wording_lacks_what_the_pair_only_sometimes_has(build):
    lexicon = build(
        *varied(DOUBT, 2),
        *varied(DOUBT.replace("no//", "aún//"), 2),
        *varied(CARRY, 2),
        *varied("lleva/llevar/VERB/0/root una//DET/3/det reforma//NOUN/1/obj", 2),
        *(DEPEND.format(adjective) for adjective in ("gran", "buena", "escasa")),
        lang="es",
    )
    wordings = set(lexicon.collocations()["wording"])
    assert {"cabe duda", "llevar una reforma", "depender en … medida"} <= wordings


@pytest.mark.parametrize(
    ("lang", "noun", "verb", "wording"),
    [
        ("es", "acuerdos/acuerdo", f"existan/existir/VERB/0/root/{PRESENT}", "acuerdos existen"),
        ("es", "pruebas/prueba", "demostrado/demostrar/VERB/0/root", "pruebas demuestran"),
        ("es", "ley/", "impidió/impedir/VERB/0/root", "ley impide"),
        ("es", "ley/", "contendrá/contener/VERB/0/root", "ley contiene"),
        ("fr", "prix/", "atteint/atteindre/VERB/0/root", "prix atteint"),
        ("fr", "lois/loi", "prévu/prévoir/VERB/0/root", "lois prévoient"),
        ("de", "Regen/", "gefallen/fallen/VERB/0/root", "Regen fällt"),
        ("de", "Zeit/", "endete/enden/VERB/0/root", "Zeit endet"),
    ],
)
def test_a_subject_is_cited_with_the_present_indicative(listed, lang, noun, verb, wording):
    assert listed(f"{noun}/NOUN/2/nsubj {verb}", lang=lang)["wording"].to_list() == [wording]


@pytest.mark.parametrize(
    ("lang", "sentence", "id", "preposition"),
    [
        ("es", "presta/prestar/VERB/0/root atención//NOUN/1/obj a//ADP/5/case el//DET/5/det plan//NOUN/1/obl", "vo.prestar.atención", "a"),
        ("es", "va/ir/VERB/0/root a//ADP/3/case casa//NOUN/1/obl a//ADP/5/case pie//NOUN/1/obl", "vp.ir.casa.a", None),
        ("en", "main//ADJ/2/amod problem//NOUN/0/root of//ADP/4/case it//PRON/2/nmod", "an.main.problem", None),
        ("en", "solve//VERB/0/root the//DET/3/det problem//NOUN/1/obj of//ADP/5/case it//PRON/3/nmod", "vo.solve.problem", None),
        ("en", "take//VERB/0/root care//NOUN/1/obj of//ADP/4/case it//PRON/2/nmod", "vo.take.care", "of"),
        ("en", "large//ADJ/2/amod number//NOUN/0/root of//ADP/4/case them//PRON/2/nmod", "an.large.number", "of"),
    ],
)  # fmt: skip
def test_governed_preposition(listed, lang, sentence, id, preposition):
    assert listed(*varied(sentence, 2), lang=lang).filter(id=id)["preposition"].item() == preposition


@pytest.mark.parametrize(
    ("sentence", "doubted", "sound"),
    [
        ("tiene/tener/VERB/0/root {}//CCONJ/3/cc hace/hacer/VERB/1/conj", "que", "y"),
        ("región//NOUN/2/nsubj tiene/tener/VERB/0/root/Person={}", "1", "3"),
        ("planes/plan/NOUN/2/nsubj/Number=Plur piensa/pensar/VERB/0/root/Number={}/VerbForm=Fin", "Sing", "Plur"),
        ("{}//NOUN/2/nsubj permite/permitir/VERB/0/root", "señor", "ley"),
        ("queda/quedar/VERB/0/root en//ADP/4/case {}//NUM/4/nummod lugar//NOUN/1/obl", "primer", "un"),
        ("vuelve/volver/VERB/0/root dentro//ADV/1/advmod {}//ADP/4/case él//PRON/2/obl", "de", "con"),
        ("ellas//PRON/0/root de//ADP/3/case juego//NOUN/1/nmod/Number=Sing claro//ADJ/3/amod/Number={}", "Plur", "Sing"),
    ],
)  # fmt: skip
def test_a_pair_that_rests_on_doubtful_instances_is_left_out(listed, sentence, doubted, sound):
    other = "pan//NOUN/0/root duro//ADJ/1/amod"
    assert listed(other, sentence.format(doubted), lang="es").height == 1
    assert listed(other, sentence.format(sound), lang="es").height == 2


def test_a_long_sentence_is_a_better_example_than_a_fragment(build):
    def sentence(first, *rest):
        words = [f"{word}//ADV/2/dep" for word in rest]
        return " ".join(
            [f"{first}//PRON/2/nsubj make//VERB/0/root plans/plan/NOUN/2/obj", *words, ".//PUNCT/2/punct"]
        )

    cut, lower = sentence("We", *["so"] * 5, "Mrs"), sentence("we", *["so"] * 6)
    lexicon = build(cut, lower, sentence("They", *["so"] * 50))
    assert lexicon.examples("plan", "make")["text"][0].startswith("They")


def test_a_unit_that_is_never_listed_is_no_fixed_word(build):
    sentence = "yield//VERB/0/root pct//NOUN/1/obj in//ADP/5/case a//DET/5/det pact//NOUN/1/obl"
    assert row(build(*varied(sentence, 3)), "vp.yield.pact.in")["wording"] == "yield sth in a pact"


def test_the_pronoun_one_is_no_argument(build):
    knows = "No//DET/2/det one//NOUN/3/nsubj knows/know/VERB/0/root"
    loved = "loved//ADJ/2/amod ones/one/NOUN/0/root"
    assert build(knows, loved).collocations()["wording"].to_list() == ["loved ones"]


@pytest.mark.parametrize(("opening", "closing"), ["‘’", "''", "»«", "“”"])
def test_a_quoted_sentence_is_a_whole_one_whatever_its_marks(tmp_path, opening, closing):
    words = "They//PRON/3/nsubj make//VERB/0/root plans/plan/NOUN/3/obj"
    whole = f"{opening}They make plans.{closing}"
    quoted = conllu(f"{opening}//PUNCT/3/punct {words} .//PUNCT/3/punct {closing}//PUNCT/3/punct")
    text = conllu(f"So//ADV/3/advmod {words} and//CCONJ/3/cc") + f"# text = {whole}\n{quoted}"
    (tmp_path / "a.conllu").write_text(text, encoding="utf-8")
    lexicon = lexgraph.build(tmp_path / "a.conllu", tmp_path / "out.lexicon", lang="en")
    assert lexicon.examples("make", "plan")["text"][0] == whole


def test_a_title_with_its_full_stop_is_no_part_of_a_name(build):
    lexicon = build("Ask/ask/VERB/0/root Dr.//NOUN/1/obj Ann//PROPN/2/flat Lee//PROPN/2/flat")
    assert lexicon.words().filter(pos="PROPN")["lemma"].sort().to_list() == ["Ann", "Lee"]


@pytest.mark.parametrize("lang", ["bg", "ru"])
def test_an_adjective_is_cited_before_its_noun_where_that_is_its_place(build, lang):
    after = varied("план//NOUN/0/root нов//ADJ/1/amod", 2)
    lexicon = build(*after, "нов//ADJ/2/amod план//NOUN/0/root", lang=lang)
    assert lexicon.collocations()["wording"].to_list() == ["нов план"]


def test_a_phrase_does_not_make_its_pair_count_twice_among_similar_words(build):
    lexicon = build(
        *(transitive("pay", noun, size) for noun in ("attention", "heed") for size in ("close", "due"))
    )
    before = lexicon.similar("attention").rows()
    assert [(word, shared) for word, _, _, shared, _ in before] == [("heed", 3)]  # pay, close and due
    phrase = {"third": "more", "wording": "pay more attention"}
    lexicon.add("attention", "pay", relation="verb_object", editor="ana", force=True, **phrase)
    assert lexicon.similar("attention").rows() == before


def test_a_french_word_is_the_same_with_and_without_its_ligature(corpus, tmp_path):
    sentences = [
        f"{who}//PRON/2/nsubj émet/émettre/VERB/0/root un//DET/4/det {word}//NOUN/2/obj/Number=Sing"
        for who, word in (("Il", "voeu"), ("Elle", "voeu"), ("On", "vœu"))
    ]
    lexicon = lexgraph.build(corpus(*sentences), tmp_path / "a.lexicon", lang="fr", min_freq=1)
    assert lexicon.collocations().select("base", "wording", "freq").rows() == [("vœu", "émettre un vœu", 3)]
    assert lexicon["voeu"].lemma == "vœu"
