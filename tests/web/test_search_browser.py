"""Looking words up in lexicons of public treebanks, in the workbench and in a site that is opened as a file."""

import gzip
import re
from collections import Counter
from types import SimpleNamespace

import polars as pl
import pytest

import lexgraph
from tests.web.running import serving

pytestmark = [pytest.mark.system, pytest.mark.reference]

TREEBANKS = {"en": ("en-ewt", "en-gum"), "es": ("es-ancora", "es-gsd")}
everywhere = pytest.mark.parametrize("place", ["served", "static"])


@pytest.fixture(scope="module")
def sites(shared, tmp_path_factory):
    folder, sites = tmp_path_factory.mktemp("search"), {}
    for lang, names in TREEBANKS.items():
        files = [path for name in names for path in sorted(shared.glob(f"data/corpora/{name}/*.conllu.gz"))]
        lexicon = lexgraph.build(files, folder / f"{lang}.lexicon", lang=lang)
        lexicon.export(folder / lang, format="html")
        static = (folder / lang / "index.html").as_uri()
        sites[lang] = SimpleNamespace(files=files, lexicon=lexicon, static=static)
    with serving(*(site.lexicon.path for site in sites.values())) as server:
        for lang, site in sites.items():
            site.served = f"{server.url}/ui/{lang}/"
        yield SimpleNamespace(**sites)


def search(page, typed):
    """Type, press Enter, and give the heading of the page where that ends."""
    page.locator("#search").fill(typed)
    with page.expect_navigation():
        page.keyboard.press("Enter")
    return page.locator("h1", has_text=re.compile(r"\S")).first.inner_text()


def links(page, within):
    page.wait_for_load_state()
    return page.locator(f"{within} a:visible").all_inner_texts()


def commonest_forms(site):
    """By the treebanks' own lemmas, 200 inflected forms of words that have a collocation."""
    words = Counter()
    for path in site.files:
        for line in gzip.decompress(path.read_bytes()).decode().lower().split("\n"):
            cells = line.split("\t")
            if len(cells) == 10 and cells[3] in ("noun", "verb", "adj", "adv") and cells[1].isalpha():
                words[cells[1], cells[2]] += 1
    pairs = site.lexicon.collocations()
    listed = set(pairs["base"].append(pairs["collocate"]).str.to_lowercase())
    return [(form, lemma) for (form, lemma), _ in words.most_common() if form != lemma in listed][:200]


@everywhere
@pytest.mark.parametrize("lang", TREEBANKS)
def test_the_commonest_inflected_forms_reach_their_entry(page, sites, lang, place):
    site = getattr(sites, lang)
    page.goto(getattr(site, place))
    forms = commonest_forms(site)
    others = [
        (form, lemma, shown, links(page, ".see-also"))
        for form, lemma in forms
        if (shown := search(page, form)).lower() != lemma
    ]
    assert len(forms) == 200
    assert [each for each in others if each[1] not in map(str.lower, each[3])] == []
    assert len(others) <= 30  # such as *found*, which opens an entry of its own


@everywhere
def test_a_form_that_is_another_word_too_links_to_both(page, sites, place):
    page.goto(getattr(sites.en, place))
    for typed, main in [("made", "make"), ("games", "game"), ("found", "find"), ("took", "take")]:
        if search(page, typed) != main:
            page.locator(".see-also").get_by_role("link", name=main, exact=True).click()
        assert page.locator("h1").first.inner_text() == main


@everywhere
def test_a_phrase_leads_to_its_pair(page, sites, place, expect):
    page.goto(getattr(sites.en, place))
    for typed in ("made a decision", '"make a decision"', "make a decision?", "make a decison"):
        search(page, typed)
        expect(page.locator("#pairs li").first).to_contain_text(re.compile("^\\s*make (a |the )?decision"))
    search(page, "ask a question")
    page.locator("#pairs li").first.locator("a.all" if place == "served" else "a").click()
    expect(page.locator('[id="vo.ask.question"]')).to_be_in_viewport()


@everywhere
def test_what_is_not_said_gets_the_checkers_answer(page, sites, place, expect):
    page.goto(getattr(sites.en, place))
    search(page, "strong rain")
    page.locator("#advice").get_by_role("link", name="heavy rain").click()
    expect(page.locator('[id="an.heavy.rain"]')).to_be_in_viewport()


@everywhere
@pytest.mark.parametrize(
    ("lang", "typed", "meant"),
    [
        ("en", "decison", "decision"),
        ("en", "rian", "rain"),
        ("en", "dicision", "decision"),
        ("es", "desición", "decisión"),
    ],
)
def test_a_slip_is_answered_with_links(page, sites, place, lang, typed, meant, expect):
    page.goto(getattr(getattr(sites, lang), place))
    search(page, typed)
    page.locator("#similar a").first.click()
    expect(page.locator("h1").first).to_have_text(meant)


@everywhere
def test_no_other_word_is_opened_in_silence(page, sites, place):
    page.goto(getattr(sites.en, place))
    assert [search(page, typed) for typed in ("bat", "art")] == ["bat", "art"]
    assert "“bathro”" in search(page, "bathro")
    assert "bathroom" in links(page, "#starting")
    before = page.url
    page.locator("#search").fill(" ")
    page.keyboard.press("Enter")
    assert page.url == before
    page.goto(getattr(sites.es, place))
    assert "lluvias" in search(page, "lluvias")


@everywhere
def test_a_verb_with_only_frames_has_an_entry(page, sites, place):
    page.goto(getattr(sites.en, place))
    assert search(page, "decided") == "decide"
    assert "subject + infinitive" in page.locator(".frames").first.inner_text()


@pytest.mark.parametrize(
    ("lang", "command", "said"),
    [
        ("en", ["sketch", "ran"], "'ran' is listed as 'run'"),
        ("es", ["sketch", "hizo"], "'hizo' is listed as 'hacer'"),
        ("en", ["sketch", "found"], ".lexicon find"),
        ("en", ["sketch", "made a decision?"], "listed under 'decision'"),
        ("en", ["sketch", "decide"], "subject + infinitive"),
        ("en", ["similar", "decisions"], "listed as 'decision'"),
        ("en", ["compare", "work", "help", "--pos", "verb"], "work / help (verbs)"),
    ],
)
def test_the_terminal_finds_the_same(sites, cli, lang, command, said):
    assert said in cli(command[0], getattr(sites, lang).lexicon.path, *command[1:]) + cli.err


def test_the_terminal_and_python_say_why_there_is_nothing(sites, cli):
    for site, typed, said in [
        (sites.en, "strong rain", "Try “heavy rain”"),
        (sites.en, "rian", "Did you mean rain"),
        (sites.es, "lluvias", "is a form of 'lluvia'"),
    ]:
        assert said in cli("sketch", site.lexicon.path, typed, fails=True)
        with pytest.raises(lexgraph.LexgraphError, match=said):
            site.lexicon[typed]
    assert "one part of speech" in cli("compare", sites.en.lexicon.path, "strong", "strongly", fails=True)


def test_python_takes_a_word_as_search_does(sites):
    lexicon = sites.en.lexicon
    for ask in (lexicon.sketch, lexicon.similar, lambda word: lexicon.graph.neighbours(word).drop("item")):
        assert ask("decisions").height
        assert ask("decisions").equals(ask("decision"))


def test_every_field_takes_a_word_as_search_does(page, sites, expect):
    for site, typed, lemma, collocate in [
        (sites.en, "rains", "rain", "heavy"),
        (sites.en, "decisions", "decision", "make"),
        (sites.en, "stronger", "strong", "advocate"),
        (sites.es, "decision", "decisión", "tomar"),
    ]:
        page.goto(f"{site.served}meaning?lf=Magn&word={typed}")
        expect(page.locator(".by-meaning h2 a")).to_have_text(lemma)
        page.goto(f"{site.served}graph?word={typed}")
        expect(page.locator("#graph .open text").first).to_have_text(lemma)
        expect(page.get_by_role("button", name=collocate, exact=True).first).to_be_attached()
        page.goto(f"{site.served}compare?first={typed}")
        expect(page.get_by_label("Compare")).to_have_value(lemma)
        expect(page.locator(".tiles a").first).to_be_visible()


def test_words_are_compared_as_one_part_of_speech(page, sites, expect):
    page.goto(f"{sites.en.served}compare?first=strong&second=strongly")
    expect(page.locator(".problem")).to_contain_text("one part of speech")
    expect(page.locator(".sides")).to_have_count(0)
    search(page, "work")
    page.locator("#VERB").get_by_role("link", name="Compare with").click()
    page.locator("[name=second]").fill("help")
    page.get_by_role("button", name="Compare").click()
    expect(page.locator("h1")).to_have_text("work and help verbs")


def test_a_meaning_is_asked_in_one_direction(page, sites):
    page.goto(f"{sites.en.served}meaning?lf=Magn&word=good")
    said = page.locator(".pair .words b").all_inner_texts()
    assert "very good" in said
    assert not [each for each in said if "friend" in each]
    page.get_by_role("link", name="itself says this of other words").click()
    assert page.locator('[id="an.good.friend"]').is_visible()


@pytest.mark.parametrize("lang", TREEBANKS)
def test_senses_have_distinct_names_in_words(sites, lang):
    site = getattr(sites, lang)
    pages = sorted((site.lexicon.path.parent / lang / "pages").glob("*.html"))
    assert len(pages) > 1000
    assert [path.name for path in pages if re.search(r"sense i\d", path.read_text(encoding="utf-8"))] == []
    groups = site.lexicon.groups()
    assert groups.filter(pl.struct("lemma", "pos", "name").is_duplicated()).is_empty()


@everywhere
def test_a_frame_counts_its_nouns_and_leads_to_all(page, sites, place, expect):
    page.goto(getattr(sites.en, place))
    search(page, "make")
    page.get_by_role("link", name="By relation").first.click()
    slot = page.locator("#VERB .slot", has=page.get_by_role("link", name="decision", exact=True)).first
    slot.locator("summary").click()
    assert len(re.findall(r"\w\s\d+(,|$)", slot.inner_text())) > 50
    slot.get_by_role("link", name="mistake", exact=True).click()
    expect(page.locator("h1").first).to_have_text("mistake")


@everywhere
def test_a_row_shows_that_it_opens_and_moves_no_other_column(page, sites, place):
    page.goto(getattr(sites.en, place))
    search(page, "time")
    page.get_by_role("link", name="By relation").first.click()
    sides = "cards => cards.map((card) => card.offsetLeft)"
    cards, row = page.locator("section.card"), page.locator(".pair summary").first
    before = cards.evaluate_all(sides)
    assert len(set(before)) > 1
    assert row.evaluate("(row) => getComputedStyle(row, '::before').content") != "none"
    for each in page.locator(".pair summary:visible").all()[:8]:
        each.click()
        assert cards.evaluate_all(sides) == before


def test_sorting_stays_at_the_part_of_speech(page, sites, expect):
    page.goto(f"{sites.en.served}word/work?by=relation")
    second = page.locator("article.entry").nth(1)
    with page.expect_navigation():
        second.get_by_label("Sort by").select_option(label="logDice")
    expect(second.locator("h1")).to_be_in_viewport()


def test_the_lexicon_is_switched_at_the_top(page, sites, expect):
    page.goto(sites.en.served)
    page.locator("header").get_by_label("Lexicon").select_option("es")
    expect(page).to_have_url(sites.es.served)


@everywhere
def test_meanings_are_grouped(page, sites, place):
    page.goto(getattr(sites.en, place))
    page.get_by_role("link", name="Meanings", exact=True).click()
    page.wait_for_load_state()
    sizes = page.locator(".tiles").evaluate_all("groups => groups.map((group) => group.children.length)")
    assert sum(sizes) > 40
    assert max(sizes) < 20


@everywhere
def test_a_to_z_counts_as_the_entries_do(page, sites, place):
    page.goto(getattr(sites.en, place))
    page.get_by_role("link", name="A–Z").click()
    page.locator("main").get_by_role("link", name=re.compile("^W$", re.IGNORECASE)).first.click()
    index = page.url
    for word in ("work", "want", "water", "way"):
        page.goto(index)
        item = page.locator(".index li", has=page.get_by_role("link", name=word, exact=True))
        sizes = re.findall(r"\d+", item.inner_text())
        item.get_by_role("link").click()
        page.wait_for_load_state()
        counts = [text.split()[0] for text in page.locator(".counts").all_inner_texts()]
        assert sorted(sizes) == sorted(count for count in counts if count != "0")


def test_a_phone_can_read_and_pinch_the_graph(browser, sites):
    with browser.new_page(viewport={"width": 360, "height": 700}, has_touch=True, is_mobile=True) as page:
        page.goto(f"{sites.en.served}graph?word=time")
        label = page.locator("#graph .node:not(.open, .concept) text").first
        size = "(text) => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a"
        before = label.evaluate(size)
        assert before >= 10
        page.locator("#graph").scroll_into_view_if_needed()
        box, screen = page.locator("#graph").bounding_box(), page.context.new_cdp_session(page)
        for kind, apart in (("touchStart", 40), ("touchMove", 60), ("touchMove", 80)):
            fingers = [{"x": 180 + side * apart, "y": box["y"] + 100} for side in (-1, 1)]
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        assert label.evaluate(size) == pytest.approx(2 * before, rel=0.1)
