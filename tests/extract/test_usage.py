import pytest

import lexgraph
from tests.sentences import transitive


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
    ],
)  # fmt: skip
def test_wording(build, lang, sentence, id, wording):
    assert row(build(sentence, lang=lang), id)["wording"] == wording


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
    assert "a: Brot; d: Kind" in cli("sketch", lexicon.path, "geben")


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
