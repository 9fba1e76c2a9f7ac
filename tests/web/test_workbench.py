"""The workbench over HTTP, and the static site as files."""

import http.client
import json
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor
from html.parser import HTMLParser
from urllib.parse import unquote, urldefrag, urljoin

import pytest
from hypothesis import given
from hypothesis import strategies as st
from polars.testing import assert_frame_equal
from starlette.testclient import TestClient

import lexgraph
from lexgraph.lexicon.indexed import IndexedSnapshot
from lexgraph.lexicon.snapshot import Snapshot
from lexgraph.publish.site import assembling, rendering
from lexgraph.publish.site.links import file_name
from lexgraph.web.app import create_app
from tests.sentences import conllu, transitive
from tests.web.running import serving

ODD = ["<img=x>", '"><script>alert(1)', "{{7*7}}", "=1+1", "a&amp;b", "50%?#", "con", "Café", "x" * 90]
MANY = [f"thing{a}{b}" for a in "abcdefgh" for b in "abcdefgh"]
SENTENCES = [
    *(transitive("make", "decision", "final", name) for name in ("Ann", "Bob")),
    # A third time with the adjective would make a phrase.
    "Cy//PRON/2/nsubj make//VERB/0/root decisions/decision/NOUN/2/obj",
    transitive("take", "decision", "final"),
    transitive("make", "choice", "final"),
    transitive("bring", "rain", "heavy"),
    transitive("watch", "TV", "old"),
    *(transitive("see", noun, "old") for noun in (*ODD, *MANY)),
]


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.elements, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.elements.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data

    @property
    def pairs(self):
        return [a["id"] for _, a in self.elements if a.get("class", "").startswith("pair ")]

    @property
    def links(self):
        return [a[name] for _, a in self.elements for name in ("href", "src") if name in a]

    def check_inert(self):
        for tag, attributes in self.elements:
            assert tag not in ("script", "img") or attributes["src"].endswith((".js", "icon.svg"))
            assert not any(name.startswith("on") or name == "style" for name in attributes)


def build(folder, sentences):
    (folder / "corpus.conllu").write_text(conllu(*sentences), encoding="utf-8")
    return lexgraph.build(
        folder / "corpus.conllu", folder / "my.lexicon", lang="en", min_freq=1, min_log_likelihood=-1e9
    )


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return build(tmp_path_factory.mktemp("workbench"), SENTENCES)


@pytest.fixture
def lexicon(built, tmp_path):
    return lexgraph.open(shutil.copytree(built.path, tmp_path / "my.lexicon"))


def client_of(lexicon, *, edit):
    app = create_app(lexicon.path, edit=edit, editor="ana")
    return TestClient(app, base_url="http://localhost/ui/my/")


@pytest.fixture
def reader(lexicon):
    return client_of(lexicon, edit=False)


@pytest.fixture
def editor(lexicon):
    return client_of(lexicon, edit=True)


def read(client, path, status=200, **query):
    response = client.get(path, params=query or None)
    assert response.status_code == status, path
    return Page(response.text)


def decide(client, id, **changes):
    return client.post("decide", json={"id": id, "changes": changes}).raise_for_status().json()


def row(lexicon, id):
    return lexicon.snapshot().collocations(ids=[id], rejected=True).row(0, named=True)


def test_an_entry_has_headings_marked_examples_reasons_and_frames(reader, lexicon):
    page = read(reader, "word/Decision", by="relation")
    assert page.pairs == ["vo.make.decision", "vo.take.decision", "an.final.decision"]
    assert page.text.index("object of") < page.text.index("adjectives")
    assert row(lexicon, "vo.make.decision")["reason"] in page.text
    assert "corpus.conllu" in page.text
    assert "<mark>make</mark> a final <mark>decision</mark>" in reader.get("word/decision").text
    assert "subject + object" in read(reader, "word/make", by="relation").text


def test_entries_by_meaning_and_by_sense_follow_decisions(editor, lexicon):
    decide(editor, "vo.take.decision", lf="IncepOper1")
    assert read(editor, "word/decision", by="meaning", section="IncepOper1").pairs == ["vo.take.decision"]
    assert read(editor, "word/take", by="meaning", section="as-IncepOper1").pairs == ["vo.take.decision"]
    assert read(editor, "meaning", lf="incep oper₁", word="decision").pairs == ["vo.take.decision"]
    second = editor.get("choices.json", params={"id": "vo.take.decision"}).json()["senses"][1]
    assert second["text"].startswith("decision 2:")
    decide(editor, "vo.take.decision", **second["changes"])
    html = editor.get("word/decision").text
    group = html.partition(f'id="{row(lexicon, "vo.take.decision")["sense_group"]}"')[2].partition(
        "</section>"
    )[0]
    assert "vo.take.decision" in Page(group).pairs


def test_a_long_list_is_paged_and_loses_nothing(reader, lexicon):
    [everything] = [
        link for link in read(reader, "word/see", by="relation").links if "section=verb_object" in link
    ]
    pages = [read(reader, f"word/see{everything}&page={number}").pairs for number in (1, 2, 3)]
    assert [len(page) for page in pages] == [50, len(ODD) + len(MANY) - 50, 0]
    assert {*pages[0], *pages[1]} == set(lexicon.collocations("see")["id"])


@pytest.mark.parametrize(
    ("typed", "first"), [("DEC", "decision"), ("cafe", "café"), ("cafe\u0301", "café"), ("tv", "TV")]
)
def test_completion_ignores_capitals_and_accents(reader, typed, first):
    found = reader.get("complete.json", params={"q": typed}).json()
    assert found[0]["text"].lower() == first.lower()
    assert all(each["text"].lower().startswith(typed[0].lower()) for each in found)
    assert read(reader, f"http://localhost{found[0]['url']}", by="relation").pairs


def test_search_finds_words_wordings_and_meanings(reader):
    assert reader.get("search", params={"q": " tv "}).url.path == "/ui/my/word/TV"
    assert read(reader, "search", q="decision make").pairs == ["vo.make.decision"]
    assert "/ui/my/meaning?lf=Magn" in read(reader, "search", q="intense").links
    assert "/ui/my/word/decision" in read(reader, "word/decission", 404).links


def test_comparison_and_graph(reader):
    text = read(reader, "compare", first="decision", second="choice").text
    assert all(word in text for word in ("take", "make", "final"))
    assert "not in this lexicon" in read(reader, "compare", first="decision", second="zebra").text
    graph = reader.get("graph.json", params={"word": ["decision", "make"]}).json()
    words = {node["label"] for node in graph["nodes"] if node["kind"] != "concept"}
    assert words == {"decision", "make", "take", "final", "choice"}
    assert {edge["kind"] for edge in graph["edges"]} == {"pair", "hypernym"}
    assert {edge[end] for edge in graph["edges"] for end in ("source", "target")} == {
        node["id"] for node in graph["nodes"]
    }


def test_every_kind_of_link_leads_to_a_page_of_this_server(editor):
    decide(editor, "vo.make.decision", note="<script>alert(1)</script>")
    seen, waiting = set(), ["http://localhost/"]
    while waiting:
        response = editor.get(waiting.pop())
        assert response.status_code == 200, response.url
        if "html" not in response.headers["content-type"]:
            continue
        assert "default-src 'none'" in response.headers["content-security-policy"]
        page = Page(response.text)
        page.check_inert()
        for link in page.links:
            url = urldefrag(urljoin(str(response.url), link)).url
            assert url.startswith("http://localhost/")
            path, _, query = url.partition("?")
            kind = (*path.split("/")[3:6], *sorted(part.partition("=")[0] for part in query.split("&")))
            if kind not in seen:
                seen.add(kind)
                waiting.append(url)
    assert {"review", "history", "progress", "pair", "word", "words", "sparql"} <= {kind[2] for kind in seen}


@pytest.mark.parametrize("word", ODD)
def test_html_and_formulas_in_words_stay_text(editor, word):
    [found] = editor.get("complete.json", params={"q": word}).json()
    entry = read(editor, f"http://localhost{found['url']}")
    sketch = read(editor, f"http://localhost{found['url']}", by="relation")
    pages = [
        entry,
        sketch,
        read(editor, f"pair/{sketch.pairs[0]}"),
        read(editor, "compare", first=word, second="TV"),
    ]
    for page in (*pages, read(editor, "search", q=f"{word} zz")):
        page.check_inert()
        assert word.lower() in page.text.lower()
    read(editor, "graph", word=word).check_inert()


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("word/decision?sort=x", 400),
        ("word/decision?page=0&section=other", 400),
        ("word/decision?page=²&section=other", 400),
        ("word/decision?section=x", 200),
        ("word/", 404),
        ("word/%00", 404),
        ("word/^.*$", 404),
        ("words?letter=zz&page=99", 200),
        ("meaning?lf=Magnum", 404),
        ("meaning?lf=Son&page=3", 200),
        ("pair/vo.no.such", 404),
        ("graph.json?word=zebra", 200),
        ("graph.json?" + "&".join(f"word=w{n}" for n in range(31)), 400),
        ("nothing", 404),
        ("http://localhost/ui/other/", 404),
    ],
)
def test_odd_addresses_get_an_answer(reader, path, status):
    assert reader.get(path).status_code == status


def test_decisions_show_at_once_and_can_be_undone(editor, reader, lexicon):
    before = row(lexicon, "vo.take.decision")
    assert "vo.take.decision" in read(editor, "review").pairs + read(editor, "review", page=2).pairs
    answer = decide(editor, "vo.take.decision", status="rejected", lf="free", note="too British")
    assert "pair rejected" in answer["html"]
    assert (row(lexicon, "vo.take.decision")["editor"], lexicon.collocations("take").height) == ("ana", 0)
    assert read(editor, "review", list="rejected").pairs == ["vo.take.decision"]
    assert "vo.take.decision" not in read(reader, "word/decision", by="relation").pairs
    assert "too British" in read(editor, "history").text
    answer = editor.post("undo", json={}).raise_for_status().json()
    assert "pair unreviewed" in answer["html"] and "by an editor" not in answer["html"]
    assert row(lexicon, "vo.take.decision") == before
    assert "nothing to undo" in editor.post("undo", json={}).json()["problem"]


def test_examples_can_be_chosen_hidden_and_shown_again(editor, lexicon):
    def offered(hint):
        examples = editor.get("choices.json", params={"id": "vo.make.decision"}).json()["examples"]
        return [each for each in examples if each["hint"] == hint]

    last = offered("hide")[-1]
    decide(editor, "vo.make.decision", **last["changes"])
    assert last["text"] not in lexicon.examples("make", "decision")["text"]
    decide(editor, "vo.make.decision", **offered("show again")[0]["changes"])
    first = lexicon.examples("make", "decision").row(0, named=True)
    assert (first["text"], first["source"]) == (last["text"], "corpus.conllu")


def test_an_added_pair_has_an_entry_and_is_completed(editor, reader):
    assert reader.get("complete.json", params={"q": "qu"}).json() == []
    pair = {
        "relation": "verb_object",
        "base": "quarrel",
        "collocate": "pick",
        "changes": {"lf": "IncepOper1"},
    }
    assert editor.post("add", json=pair).json()["url"] == "/ui/my/pair/vo.pick.quarrel"
    assert [each["text"] for each in reader.get("complete.json", params={"q": "qu"}).json()] == ["quarrel"]
    assert "not in the corpus" in read(reader, "word/quarrel", by="relation").text
    assert read(editor, "review", list="unattested").pairs == ["vo.pick.quarrel"]
    assert reader.get("graph.json", params={"word": "quarrel"}).json()["edges"]


def test_readers_see_neither_notes_nor_editors(editor, reader):
    decide(editor, "vo.make.decision", note="ask Zoltan", status="accepted")
    for path in ("word/decision", "pair/vo.make.decision"):
        assert "Zoltan" in editor.get(path).text
        assert "Zoltan" not in reader.get(path).text
        assert "by ana" not in reader.get(path).text


def test_editing_is_off_unless_asked_for(reader, lexicon):
    body = {"id": "vo.make.decision", "changes": {"status": "rejected"}}
    assert [reader.post(path, json=body).status_code for path in ("decide", "add", "undo")] == [403] * 3
    assert "--edit" in read(reader, "history", 403).text
    assert lexicon.snapshot().revision == 0


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Origin": "http://localhost", "Sec-Fetch-Site": "same-origin"}, 200),
        ({"Origin": "http://localhost"}, 200),
        ({"Origin": "http://example.org"}, 403),
        ({"Origin": "http://localhost:1"}, 403),
        ({"Origin": "null"}, 403),
        ({"Origin": "http://["}, 403),
        ({"Sec-Fetch-Site": "same-site"}, 403),
        ({"Sec-Fetch-Site": "cross-site"}, 403),
        ({"Content-Type": "text/plain"}, 415),
    ],
)
def test_only_the_workbenchs_own_pages_can_edit(editor, lexicon, headers, status):
    body = {"id": "vo.make.decision", "changes": {"status": "rejected"}}
    assert editor.post("decide", json=body, headers=headers).status_code == status
    assert lexicon.snapshot().revision == (status == 200)
    assert "access-control-allow-origin" not in editor.options("decide", headers=headers).headers


def test_a_malformed_decision_is_refused_with_a_reason(editor, lexicon):
    good = {"id": "vo.make.decision", "changes": {"status": "accepted"}}
    values = [0.5, True, [], {"text": 1}, "\ud800", 10**30]
    bodies = [good | {name: value} for name in (*good, "seen", "editor", "build") for value in values]
    bodies += [good | {"changes": {name: [1]}} for name in ("lf", "note", "choose_example", "editor", "id")]
    for text in ("", "[]", "[" * 50_000, " " * 300_000, *map(json.dumps, bodies)):
        response = editor.post("decide", content=text, headers={"Content-Type": "application/json"})
        assert response.status_code in (400, 413, 422), text[:200]
        assert response.json()["problem"]
    assert lexicon.snapshot().revision == 0


def test_a_stale_page_overwrites_nothing(editor, lexicon, tmp_path):
    old = lexicon.snapshot()
    lexicon.decide("vo.make.decision", editor="ben", status="rejected")
    body = {"id": "vo.make.decision", "seen": 0, "changes": {"status": "accepted"}}
    answer = editor.post("decide", json=body).json()
    assert answer["problem"].startswith("ben has decided")
    assert "pair rejected" in answer["html"]

    build(tmp_path, [*SENTENCES, transitive("reach", "decision")])
    assert "vo.reach.decision" in read(editor, "word/decision", by="relation").pairs
    assert "rebuilt" in editor.post("decide", json=body | {"seen": 1, "build": old.build}).json()["problem"]
    assert lexicon.snapshot().revision == 1


def test_a_rejected_pair_is_found_and_not_added_over(editor, lexicon):
    lexicon.decide("vo.watch.tv", status="rejected", wording="watch the telly", editor="ben")
    for typed in ("watch tv", "watch", "telly"):
        assert "vo.watch.tv" in read(editor, "search", q=typed).pairs
    pair = {"relation": "verb_object", "base": "tv", "collocate": "watch"}
    answer = editor.post("add", json=pair).json()
    assert "ben has decided" in answer["problem"] and answer["url"].endswith("pair/vo.watch.tv")
    assert row(lexicon, "vo.watch.tv")["status"] == "rejected"
    editor.post("add", json=pair | {"force": True}).raise_for_status()
    assert row(lexicon, "vo.watch.tv")["status"] == "accepted"


def test_browsers_without_a_name_undo_their_own_decisions(editor, lexicon):
    other = client_of(lexicon, edit=True)
    decide(editor, "vo.make.decision", status="rejected")
    decide(other, "vo.take.decision", status="rejected")
    assert editor.post("undo", json={}).json()["id"] == "vo.make.decision"
    assert "nothing to undo" in editor.post("undo", json={}).json()["problem"]


def test_a_new_headword_has_senses_and_leaves_with_its_pair(editor):
    id = editor.post("add", json={"relation": "verb_object", "base": "riddle", "collocate": "solve"}).json()[
        "id"
    ]
    first = editor.get("choices.json", params={"id": id}).json()["senses"][0]
    assert "conundrum" in first["text"]
    assert "conundrum" in decide(editor, id, **first["changes"])["html"]
    assert editor.post("decide", json={"id": id, "changes": {"base_sense": "i999999"}}).status_code == 422
    assert "riddle" in read(editor, "words", letter="r").text
    editor.post("undo", json={"number": 1}).raise_for_status()
    assert "riddle" not in read(editor, "words", letter="r").text


def test_the_queue_narrows_to_a_headword_and_progress_is_shown(editor):
    own = {"vo.make.decision", "vo.take.decision", "an.final.decision"}
    assert set(read(editor, "review", word="Decisions").pairs) == own
    assert "?word=decision" in read(editor, "review", word="decission").links
    decide(editor, "vo.take.decision", status="rejected")
    for page in (
        read(editor, "word/decision"),
        read(editor, "review", word="decision"),
        read(editor, "progress"),
    ):
        assert "2 of 3 left" in page.text
    finished = read(editor, "progress", stage="finished")
    assert "/ui/my/word/take" in finished.links and "/ui/my/word/decision" not in finished.links


def test_the_history_gives_old_values_in_words_and_can_be_filtered(editor, lexicon):
    lexicon.decide("an.heavy.rain", wording="heavy rains", editor="ben")
    lexicon.decide("an.heavy.rain", wording="a heavy shower", editor="cy")
    decide(editor, "vo.make.decision", lf="Real1", base_sense="i35545")
    text = read(editor, "history").text
    assert all(part in text for part in ("heavy rains → a heavy shower", "label: Oper1 → Real1", "→ entity"))
    assert "i35545" not in text
    assert "Real1" not in read(editor, "history", word="rain").text
    by_ben = read(editor, "history", editor="ben").text
    assert "→ heavy rains" in by_ben and "→ a heavy shower" not in by_ben


def test_two_editors_and_a_killed_server_lose_no_acknowledged_decision(lexicon):
    ids, acknowledged, enough = lexicon.collocations()["id"].to_list(), {}, threading.Event()
    with serving(lexicon.path, "--edit") as server:

        def edit(name, own):
            for id in own:
                body = json.dumps({"id": id, "editor": name, "changes": {"note": name + id}}).encode()
                try:
                    response = server.fetch("/ui/my/decide", body, {"Content-Type": "application/json"})
                except (OSError, http.client.HTTPException):
                    return
                assert response.status == 200
                acknowledged[id] = name
                if len(acknowledged) >= 30:
                    enough.set()

        with ThreadPoolExecutor() as pool:
            runs = [pool.submit(edit, "ana", ids[::2]), pool.submit(edit, "ben", ids[1::2])]
            enough.wait(120)
            server.process.kill()
        for run in runs:
            run.result()
    assert 30 <= len(acknowledged) < len(ids)
    assert set(acknowledged.values()) == {"ana", "ben"}
    stored = lexicon.snapshot().collocations(ids=list(acknowledged)).select("id", "editor", "note").rows()
    assert stored == [(id, name, name + id) for id, name in sorted(acknowledged.items())]


@given(st.data())
def test_a_resident_build_answers_as_the_files_do(built, data):
    disk = Snapshot(built.path)
    resident = IndexedSnapshot(disk)
    word = data.draw(st.sampled_from([*ODD, "SEE", "tv", "old", "zebra", ""]))
    ids = data.draw(st.lists(st.sampled_from([*disk.built("collocations")["id"], "", "zz"])))
    assert_frame_equal(resident.collocations(word), disk.collocations(word))
    assert_frame_equal(resident.examples(ids), disk.examples(ids))


@given(st.text("<&> ab", max_size=200), st.data())
def test_marking_keeps_the_sentence(text, data):
    names = ("base_start", "base_end", "collocate_start", "collocate_end")
    spans = {name: data.draw(st.none() | st.integers(0, len(text))) for name in names}
    page = Page(f"<p>{rendering.marked({'text': text, **spans})}</p>")
    assert page.text == text
    assert {tag for tag, _ in page.elements} <= {"p", "mark", "span"}


def export(lexicon, path, **settings):
    lexicon.export(path, format="html", **settings)
    return {page: Page(page.read_text(encoding="utf-8")) for page in path.parent.rglob("*.html")}


@pytest.mark.parametrize("name", ["site", "my #1.html"])
def test_the_site_has_every_pair_and_no_dead_link(lexicon, tmp_path, name):
    lexicon.decide("vo.take.decision", editor="ana", status="rejected")
    lexicon.decide("an.heavy.rain", editor="ana", wording="heavy rains", note="ask Zoltan")
    pages = export(lexicon, tmp_path / name, title="<My> words")
    for path, page in pages.items():
        page.check_inert()
        assert "<My> words" in page.text
        assert "Zoltan" not in path.read_text(encoding="utf-8")
        assert all(
            (path.parent / unquote(urldefrag(link).url)).is_file() for link in page.links if link[0] != "#"
        )
    entries = {path.name: page for path, page in pages.items() if path.name.startswith("sketch-")}
    table = lexicon.collocations()
    assert sorted(id for page in entries.values() for id in page.pairs) == sorted(
        2 * table["id"].to_list() + table.drop_nulls("third")["id"].to_list()
    )
    # "Take" has lost its only pair, and keeps its frame.
    assert len(entries) == len({*table["base"], *table["collocate"], "take"})
    assert "heavy rains" in entries["sketch-rain.html"].text


def test_processes_write_the_same_site_and_text_cannot_pass_for_a_row(lexicon, tmp_path, monkeypatch):
    def written(name):
        export(lexicon, tmp_path / name / "site.html", title=wording)
        return {path.name: path.read_bytes() for path in (tmp_path / name).rglob("*") if path.is_file()}

    wording = "<row 1 an.heavy.rain> <gap>"
    lexicon.decide("an.heavy.rain", editor="ana", wording=wording)
    whole = written("threads")
    monkeypatch.setattr(assembling, "_WORTH_PROCESSES", 0)
    monkeypatch.setattr(assembling, "_PAIRS_AT_ONCE", 100)
    assert written("processes") == whole
    page = Page(whole["sketch-rain.html"].decode())
    assert sorted(page.pairs) == sorted(lexicon.collocations("rain")["id"])
    assert wording in page.text
    assert any(wording.encode() in text for name, text in whole.items() if name.startswith("shard-"))


def test_a_new_export_replaces_only_its_own_files(lexicon, tmp_path):
    folder = tmp_path / "site"
    export(lexicon, folder, headwords=["decision", "rain"])
    for mine in (folder / "CNAME", folder / "pages" / "word-make.html"):
        mine.write_text("mine")
    pages = export(lexicon, folder, headwords=["decision"], sentences=False)
    assert {path.name for path in folder.glob("pages/word-*")} == {"word-decision.html", "word-make.html"}
    assert not any("Ann" in page.text for page in pages.values())
    with pytest.raises(lexgraph.LexgraphError, match=r"word-make.html: an export did not write"):
        export(lexicon, folder, headwords=["make"])
    assert (folder / "CNAME").read_text() == (folder / "pages" / "word-make.html").read_text() == "mine"
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(lexgraph.LexgraphError, match=r"index.html: an export did not write"):
        export(lexicon, tmp_path)
    with pytest.raises(lexgraph.LexgraphError, match="needs a folder"):
        export(lexicon, folder / "CNAME")


def test_file_names_differ_on_every_file_system():
    words = ["maße", "masse", "mae", "a b", "a_b", "a/b", "..", "λόγος", "λόγοσ", "x" * 300, "x" * 301]
    names = [file_name("word", word) for word in words]
    assert len({name.casefold() for name in names}) == len(words)
    assert all(name.isascii() and len(name) < 60 and "/" not in name for name in names)
