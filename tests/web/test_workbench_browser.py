"""A reviewer's work in headless Chromium."""

import re
from importlib.resources import files

import pytest

import lexgraph
from tests.review.helpers import FIRM, SHORE, banks
from tests.sentences import conllu, transitive
from tests.web.running import serving

pytestmark = pytest.mark.system

SAMPLE = (files("lexgraph") / "sample" / "sample.conllu").read_text(encoding="utf-8")
MARKUP = '"><img><b>=1+1%25'


def build(folder, text):
    (folder / "corpus.conllu").write_text(text, encoding="utf-8")
    return lexgraph.build(folder / "corpus.conllu", folder / "my.lexicon", lang="en", min_freq=1)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    lexicon = build(tmp_path_factory.mktemp("browser"), SAMPLE + conllu(transitive("make", MARKUP)))
    with serving(lexicon.path, "--edit", "--editor", "ana") as server:
        server.home, server.lexicon = f"{server.url}/ui/my/", lexicon
        yield server


def pair(page, id):
    return page.locator(f'[id="{id}"]')


def look_up(page, start, word):
    page.keyboard.press("/")
    page.keyboard.type(start)
    page.get_by_role("option").filter(has_text=word).first.wait_for()
    page.keyboard.press("ArrowDown")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    assert page.locator("h1").first.inner_text() == word


def answer(page, key, text):
    page.keyboard.press(key)
    page.keyboard.type(text)
    with page.expect_response(re.compile("/decide$")):
        page.keyboard.press("Enter")


def test_a_reviewers_whole_round(page, expect, tmp_path):
    sentences = SAMPLE.split("\n\n")
    half = "\n\n".join(sentences[: len(sentences) * 3 // 4]) + "\n\n"
    lexicon = build(tmp_path, half + conllu(transitive("shelve", "decision", "odd")))
    with serving(lexicon.path, "--edit", "--editor", "ana") as server:
        page.goto(server.url)
        look_up(page, "decis", "decision")
        page.get_by_role("link", name="By relation").click()
        page.wait_for_url(re.compile("by=relation"))
        first, second = (row.get_attribute("id") for row in page.locator(".pair").all()[:2])
        assert first == "vo.make.decision"
        for key in "jar":
            page.keyboard.press(key)
        expect(pair(page, second)).to_contain_class("rejected")
        page.keyboard.press("r")
        page.keyboard.press("u")
        expect(page.locator("#message")).to_contain_text("Undone")

        pair(page, first).locator("summary").focus()
        answer(page, "l", "incepoper1")
        answer(page, "s", "decision 2")
        answer(page, "w", "make one's <own> decision")
        answer(page, "n", "Check the plural.")
        answer(page, "e", "Zoe makes the decision alone.")
        expect(pair(page, first).locator("summary mark")).to_have_text(["makes", "decision"])
        hidden = lexicon.examples("make", "decision")["text"][1]
        page.keyboard.press("e")
        with page.expect_response(re.compile("/decide$")):
            page.locator(".sentences li", has_text=hidden).get_by_role("button", name="hide").click()
        page.goto(f"{server.url}/ui/my/pair/vo.shelve.decision")
        page.keyboard.press("a")
        page.keyboard.press("+")
        page.keyboard.type("decision")
        page.keyboard.press("Tab")
        page.keyboard.type("ponder")
        page.keyboard.press("Enter")
        expect(page).to_have_url(re.compile("pair/vo.ponder.decision"))

        before = lexicon.manifest["summary"]["words"]
        assert build(tmp_path, SAMPLE).manifest["summary"]["words"] > before
        look_up(page, "decis", "decision")
        for text in ("make one's <own> decision", "to start doing it", "Check the plural.", "Zoe makes"):
            expect(pair(page, first).locator("summary")).to_contain_text(text)
        for id in ("vo.shelve.decision", "vo.ponder.decision"):
            expect(pair(page, id)).to_contain_text("not in the corpus")
        page.get_by_role("link", name="Review").click()
        page.get_by_role("link", name="Rejected").click()
        expect(page.locator(".pair")).to_have_attribute("id", second)

        page.get_by_role("link", name="SPARQL").click()
        page.get_by_label("Query", exact=True).fill("SELECT ?l { :vo.make.decision rdfs:label ?l }")
        page.keyboard.press("Control+Enter")
        expect(page.locator("#results td")).to_have_text(["make one's <own> decision"])

    decided = lexicon.snapshot().collocations(ids=[first]).row(0, named=True)
    senses = lexicon.snapshot().built("senses").filter(lemma="decision", rank=2)["sense"]
    assert (decided["editor"], decided["lf"], decided["base_sense"]) == ("ana", "IncepOper1", senses.item())
    assert hidden not in lexicon.examples("make", "decision")["text"]

    lexicon.export(tmp_path / "my site", format="html")
    page.goto((tmp_path / "my site" / "index.html").as_uri())
    look_up(page, "decis", "decision")
    page.locator(".written").get_by_role("link", name="make", exact=True).first.click()
    expect(page.locator(".pair:target")).to_be_visible()
    expect(pair(page, first)).to_contain_text("make one's <own> decision")
    expect(pair(page, second)).to_have_count(0)
    expect(page.locator(".top")).to_have_css("position", "sticky")
    look_up(page, "PON", "ponder")
    for typed, heading in [("deci", "Results for “deci”"), ("took", "take")]:
        page.locator("#search").fill(typed)
        page.keyboard.press("Enter")
        expect(page.locator("h1").first).to_have_text(heading)


def test_a_second_editor_is_told_of_the_first(page, browser, server, expect):
    other = browser.new_page()
    for each in (page, other):
        each.goto(server.home + "pair/an.heavy.rain")
    other.get_by_label("Your name").fill("ben")
    other.get_by_role("button", name="Reject").click()
    expect(other.locator("#message")).to_contain_text("Rejected")
    page.keyboard.press("a")
    expect(page.locator("#message")).to_contain_text("Not saved: ben has decided")
    expect(page.locator(".pair")).to_contain_class("rejected")
    page.keyboard.press("a")
    expect(page.locator(".pair")).to_contain_class("accepted")
    expect(page.locator(".log li")).to_have_count(2)
    other.close()


def test_a_decision_that_got_no_answer_is_not_shown_as_saved(page, server, expect):
    page.goto(server.home + "review")
    page.context.set_offline(True)
    page.keyboard.press("a")
    expect(page.locator("#message")).to_contain_text("Not saved")
    expect(page.locator(".pair").first).to_have_class("pair unreviewed unsaved current")


def stored(server, id, name):
    return server.lexicon.snapshot().collocations(ids=[id], rejected=True)[name].item()


def test_after_a_conflict_the_same_key_decides_the_same_pair(page, server, expect):
    page.goto(server.home + "review?word=price")
    first, second = (row.get_attribute("id") for row in page.locator(".pair").all()[:2])
    left = server.lexicon.queue(word="price").height
    server.lexicon.decide(first, status="rejected", editor="ben")
    page.keyboard.press("a")
    expect(page.locator("#message")).to_contain_text("ben has decided")
    page.keyboard.press("a")
    expect(pair(page, first)).to_contain_class("accepted")
    assert stored(server, second, "status") == "unreviewed"
    expect(page.get_by_role("link", name="To decide").first).to_have_text(f"To decide {left - 1}")
    expect(page.locator("#progress")).to_contain_text(f"{left - 1} of")


def test_typed_text_outlasts_a_failed_save(page, server, expect):
    id, text = "vo.reach.decision", page.locator("#writer textarea")
    page.goto(server.home + f"pair/{id}")
    server.lexicon.decide(id, note="Ben's", editor="ben")
    page.keyboard.press("n")
    page.keyboard.type("one")
    page.keyboard.press("Shift+Enter")
    page.keyboard.type("two\n")
    expect(page.locator("#writer .problem")).to_contain_text(re.compile("ben has decided.*Ben's"))
    expect(text).to_have_value("one\ntwo")
    page.route("**/decide", lambda route: None)  # a server that hangs
    page.keyboard.press("Enter")
    expect(page.locator("#message")).to_contain_text("waiting for the server")
    expect(page.locator("#writer .problem")).to_contain_text("does not answer")
    page.unroute_all(behavior="ignoreErrors")
    page.reload()
    page.keyboard.press("n")
    expect(text).to_have_value("one\ntwo")
    page.keyboard.press("Enter")
    expect(page.locator(".note")).to_have_text("one two")
    assert stored(server, id, "note") == "one\ntwo"
    note, quote = (page.locator(name).first.bounding_box()["y"] for name in (".note", ".quote"))
    assert note < quote


def test_adding_on_a_verbs_entry(page, server, expect):
    page.goto(server.home + "word/solve")
    before = server.lexicon.snapshot().revision
    page.keyboard.press("+")
    page.keyboard.type("riddle")
    page.locator("#adding .primary").dblclick()
    expect(page.locator("h1")).to_have_text("solve a riddle")
    assert server.lexicon.snapshot().revision == before + 1


def test_an_example_and_a_preposition_are_saved_as_typed(page, server, expect):
    id = "vo.pay.attention"
    page.goto(server.home + f"pair/{id}")
    part = server.lexicon.examples("pay", "attention")["text"][0][:-8].strip()
    answer(page, "e", part)
    expect(page.locator(".quote").first).to_have_text(part)
    page.keyboard.press("e")
    page.keyboard.type("hide\n")
    expect(page.locator("#writer .problem")).to_contain_text("is no example")
    page.keyboard.press("Escape")
    expect(page.locator(".words b")).to_have_text("pay attention to")
    page.keyboard.press("w")
    page.locator("#writer").get_by_label("Preposition").fill("")
    page.keyboard.press("Enter")
    expect(page.locator(".words b")).to_have_text("pay attention")


def test_a_phone_can_mark_a_pair_as_undecided(page, server, expect):
    page.set_viewport_size({"width": 360, "height": 700})
    page.goto(server.home + "pair/vo.take.decision")
    for button, status in (("Accept", "accepted"), ("Undecided", "unreviewed")):
        page.get_by_role("button", name=button).click()
        expect(page.locator(".pair")).to_contain_class(status)


def test_a_page_from_elsewhere_cannot_edit(page, server, tmp_path):
    before = server.lexicon.snapshot().revision
    (tmp_path / "other.html").write_text("<p>Another site</p>")
    page.goto((tmp_path / "other.html").as_uri())
    script = """async (url) => {
        const body = JSON.stringify({id: "sv.fall.rain", changes: {status: "rejected"}});
        for (const mode of ["cors", "no-cors"])
            await fetch(url, {method: "POST", mode, body, headers: {"Content-Type": "application/json"}})
                .catch(() => null);
    }"""
    page.evaluate(script, server.home + "decide")
    assert server.lexicon.snapshot().revision == before


def test_the_graph_opens_words_and_keeps_them_in_its_address(page, server, expect):
    page.goto(server.home + "graph?word=rain")
    page.get_by_role("button", name="fall", exact=True).locator("circle").click()
    expect(page).to_have_url(server.home + "graph?word=rain&word=fall")
    page.reload()
    expect(page.get_by_role("button", name="price", exact=True)).to_be_visible()
    expect(page.locator("#graph .concept").first).to_be_visible()
    page.go_back()
    expect(page.get_by_role("button", name="price", exact=True)).to_have_count(0)


def test_markup_in_a_word_is_shown_as_text(page, server, expect):
    page.goto(server.home)
    look_up(page, MARKUP[:4], MARKUP)
    page.keyboard.press("j")
    page.keyboard.press("e")
    page.locator(".sentences li", has_text=MARKUP).get_by_role("button", name="put first").click()
    expect(page.locator("#message")).to_contain_text(MARKUP)
    page.locator(".aside").get_by_role("link", name="Graph").click()
    expect(page.locator("#graph .open text")).to_have_text(MARKUP)


def test_every_page_fits_a_phone(page, server, expect):
    page.set_viewport_size({"width": 360, "height": 700})
    paths = "word/make word/rain?by=meaning words meaning meaning?lf=Magn search?q=heavy+r pair/sv.fall.rain"
    for path in [
        "",
        *paths.split(),
        "compare?first=rain&second=pain",
        "graph",
        "review",
        "history",
        "progress",
        "review?word=rain",
        "sparql",
    ]:
        assert page.goto(server.home + path).ok
        assert page.evaluate("document.documentElement.scrollWidth") == 360, path
    page.get_by_role("button", name="Run").click()
    expect(page.locator("#outcome")).to_contain_text(re.compile(r"\d+ rows?"))


def test_arranging_a_words_groups_by_keyboard(page, expect, tmp_path):
    pairs = {"rob": ("money", FIRM), "run": ("money", None), "burst": ("river", SHORE)}
    lexicon = banks(tmp_path / "my.lexicon", {"money": [FIRM], "river": [SHORE]}, pairs)

    def do(keys, typed, *headings):
        for key in keys.split():
            page.keyboard.press(key)
        if typed is not None:
            page.keyboard.type(typed)
            page.keyboard.press("Enter")
        expect(page.locator("#groups h2")).to_contain_text(headings)
        expect(page.locator("#groups h2")).to_have_count(len(headings))

    with serving(lexicon.path, "--edit") as server:
        page.goto(f"{server.url}/ui/my/groups?word=bank&pos=NOUN")
        do("c", MARKUP, f"1. {MARKUP} 2", "2. river 1")
        do("j Space j Space p", "river", f"1. {MARKUP} 2", "2. river 1")
        expect(page.locator("#writer .problem")).to_contain_text("has a group 'river' already")
        do("Control+a", "firms", "1. river 1", "2. firms 2", f"3. {MARKUP} 0")
        do("j m", "firms", "1. firms 3", f"2. {MARKUP} 0", "3. river 0")
        do("u", None, "1. river 1", "2. firms 2", f"3. {MARKUP} 0")
        do("u", None, f"1. {MARKUP} 2", "2. river 1")
        do("f", "long ridge", "1. long ridge or pile 3", f"2. {MARKUP} 0", "3. river 0")
        do("f", "not fixed", f"1. {MARKUP} 2", "2. river 1", "3. long ridge or pile 0")
        lexicon.rename_group("bank", 2, "shore", editor="Ben")
        do("Shift+K Shift+K i", "river", f"1. {MARKUP} 2", "2. shore 1", "3. long ridge or pile 0")
        expect(page.locator("#message")).to_contain_text("Ben has decided on “bank” meanwhile")
        do("i", "shore", "1. shore 3", "2. long ridge or pile 0")
        page.goto(f"{server.url}/ui/my/pair/vo.run.bank")
        page.keyboard.press("g")
        page.keyboard.type("ridge")
        page.keyboard.press("Enter")
        expect(page.locator(".log")).to_contain_text("group of bank: “shore” → “long ridge or pile”")


def test_a_line_of_a_rows_concordance_becomes_its_example_by_one_key(page, expect, tmp_path):
    lexicon = build(tmp_path, conllu(*(transitive("make", "plan", f"new{'er' * n}") for n in range(5))))
    before = lexicon.examples("make", "plan")["text"].to_list()
    with serving(lexicon.path, "--edit") as server:
        page.goto(f"{server.url}/ui/my/pair/vo.make.plan")
        expect(page.get_by_role("link", name="Its lines")).to_be_visible()
        with page.expect_navigation():
            page.keyboard.press("c")
        texts = lexicon.concordance("make", "plan")["text"].to_list()
        place = next(n for n, text in enumerate(texts) if text not in before)
        for key in "j" * (place + 1) + "e":
            page.keyboard.press(key)
        expect(page.locator(".lines .current")).to_contain_text("✓ example")
        assert lexicon.examples("make", "plan")["text"][0] == texts[place]
        page.keyboard.press("u")
        expect(page.locator(".lines .current")).not_to_contain_text("✓ example")
        assert lexicon.examples("make", "plan")["text"].to_list() == before
