"""Concordances of a small corpus in many shards: in Python, as a command, and in the workbench."""

import html
import json
import re
import shutil
from pathlib import Path

import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from starlette.testclient import TestClient

import lexgraph
from lexgraph.corpus.formats import FORMATS
from lexgraph.web.app import create_app
from tests.concordance import scanning
from tests.formats.make import SAMPLE
from tests.sentences import conllu, random_sentences, transitive

RANDOM = list({sentence.lower(): sentence for sentence in random_sentences(3, 40)}.values())
SECRET = "Zed//PRON/2/nsubj whispered/whisper/VERB/0/root the//DET/4/det <b>password//NOUN/2/obj"
ODD = [
    SECRET,
    "She//PRON/2/nsubj gave/give/VERB/0/root it//PRON/2/obj up//ADP/2/compound:prt",
    "We//PRON/2/nsubj give//VERB/0/root up//ADP/2/compound:prt",
    "plans/plan/NOUN/2/nsubj make//VERB/0/root sense//NOUN/2/obj",
    "They//PRON/2/nsubj plan//VERB/0/root a//DET/4/det café//NOUN/2/obj",
    "well//ADV/3/advmod -//PUNCT/3/punct known//ADJ/0/root",
    "well-known//ADJ/0/root",
    RANDOM[0],
]
CONTRACTED = """\
# text = I don’t, cannot
1	I	I	PRON	_	_	2	nsubj	_	_
2-3	don’t	_	_	_	_	_	_	_	SpaceAfter=No
2	do	do	VERB	_	_	0	root	_	_
3	n’t	not	PART	_	_	2	advmod	_	_
4	,	,	PUNCT	_	_	2	punct	_	_
5	can	can	AUX	_	_	2	conj	_	SpaceAfter=No
6	not	not	PART	_	_	5	advmod	_	_

1-2	zum	_	_	_	_	_	_	_	_
1	zu	zu	ADP	_	_	3	case	_	_
2	dem	der	DET	_	_	3	det	_	_
3	Haus	Haus	NOUN	_	_	0	root	_	_

"""
PARTS = {"news": RANDOM[:15], "fiction": RANDOM[15:], "notes": ODD}
CONTENT = "".join(
    f"# newdoc id = {genre}-1\n# meta::genre = {genre}\n{conllu(*own)}" for genre, own in PARTS.items()
)
CONTENT += CONTRACTED
ALL = scanning.sentences(CONTENT)
CORPUS = [each for number, each in enumerate(ALL) if each.text not in [seen.text for seen in ALL[:number]]]


@pytest.fixture(scope="module")
def lexicon(tmp_path_factory):
    folder = tmp_path_factory.mktemp("concordance")
    (folder / "corpus.conllu").write_text(CONTENT, encoding="utf-8")
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(FORMATS, "conllu", FORMATS["conllu"]._replace(shard_bytes=4000))
        built = lexgraph.build(folder / "corpus.conllu", folder / "my.lexicon", lang="en", min_freq=2, jobs=2)
    assert built.manifest["summary"]["shards"] > 2
    return built


@pytest.fixture
def copy(lexicon, tmp_path):
    return lexgraph.open(shutil.copytree(lexicon.path.parent, tmp_path / "copy") / "my.lexicon")


WORDS = st.sampled_from(["a", "make", "new", "plan", "tv", "and", "in", ".", "heavy", "rain", "p1"])


@settings(max_examples=20)
@given(st.lists(WORDS, min_size=1, max_size=3).map(" ".join))
def test_a_word_or_phrase_is_found_where_a_scan_finds_it(lexicon, phrase):
    expected, found = scanning.matches(CORPUS, phrase), lexicon.concordance(phrase, every=True)
    assert found["text"].to_list() == scanning.texts(expected)
    size = len(phrase.split())
    assert found["node"].to_list() == [" ".join(w[1] for w in s.words[n : n + size]) for s, n in expected]
    assert (found["left"] + found["node"] + found["right"]).to_list() == found["text"].to_list()


@settings(max_examples=10)
@given(WORDS, WORDS, st.integers(1, 4))
def test_two_words_within_a_distance(lexicon, one, two, distance):
    found = lexicon.concordance(one, two, within=distance)
    assert found["text"].to_list() == scanning.texts(scanning.near(CORPUS, one, two, distance))


@pytest.mark.parametrize(
    ("typed", "options", "nodes"),
    [
        ("give up", {}, ["gave", "give up"]),
        ("DON'T", {}, ["don’t"]),
        ("do n't , cannot", {}, ["don’t, cannot"]),
        ("zum Haus", {}, ["zum Haus"]),
        ("zu der haus", {}, ["zum Haus"]),
        ("well-known", {}, ["well - known", "well-known"]),
        ("wellknown", {}, []),
        ("cafe", {}, ["café"]),
        ("whis* * *word", {}, ["whispered the <b>password"]),
        ("she|we give", {}, ["She gave", "We give"]),
        ("she give", {"exact": True}, []),
        ("plan", {"pos": "verb"}, ["plan"]),
        ("up we", {}, []),
        ("(", {}, []),
        ("*", {}, []),
    ],
)
def test_text_is_found_however_it_is_divided(lexicon, typed, options, nodes):
    assert lexicon.concordance(typed, every=True, **options)["node"].to_list() == nodes


def test_a_listed_collocation_has_as_many_lines_as_its_frequency(lexicon):
    listed = lexicon.collocations("plan")
    assert dict(lexicon.concordance("plan")["id"].value_counts().rows()) == dict(
        listed.select("id", "freq").rows()
    )


def test_rare_is_told_from_never(lexicon, cli):
    assert lexicon.collocations("whisper").is_empty()
    assert "Zed [whispered] the [<b>password]" in cli("concordance", lexicon.path, "<b>password", "whispered")
    assert "1 line in 1 document" in cli.err and "does not list" in cli.err
    assert lexicon.concordance("make", "sense").select("id", "node").rows() == [
        ("vo.make.sense", "make sense")
    ]
    assert lexicon.concordance("plan", relation="subject_verb")["node"].to_list() == ["plans make"]
    assert lexicon.concordance("the", "whisper")["node"].to_list() == ["whispered the"]
    assert lexicon.concordance("whisper", "sense").is_empty()
    told = cli("concordance", lexicon.path, "whisper", "sense", fails=True)
    words = sum(len(each.words) for each in CORPUS)
    assert f"never occurs in the {words} words. 'whisper' occurs 1 time." in told
    told = cli("concordance", lexicon.path, "whisper", "--where", "genre=news", fails=True)
    assert "The whole corpus has it 1 time." in told


@pytest.mark.parametrize("side", ["left", "right"])
def test_pages_of_sorted_lines(lexicon, side):
    def neighbours(match):
        forms = [word[1].lower().replace("é", "e") for word in match[0].words]
        return forms[: match[1]][::-1][:3] if side == "left" else forms[match[1] + 1 :][:3]

    expected = scanning.texts(sorted(scanning.matches(CORPUS, "a"), key=neighbours))
    pages = [lexicon.concordance("a", sort=side, limit=17, page=page) for page in (1, 2, 3, 4)]
    assert pl.concat(pages)["text"].to_list() == expected


def test_a_sample_depends_on_its_seed(lexicon):
    def drawn(size, seed):
        return lexicon.concordance("a", sample=size, seed=seed)["line"].to_list()

    assert drawn(5, 1) == drawn(5, 1) == sorted(set(drawn(5, 1))) != drawn(5, 2)
    assert len(drawn(5, 1)) == 5 and set(drawn(5, 1)) < set(drawn(9, 1))
    assert len(drawn(999, 1)) == len(scanning.matches(CORPUS, "a"))


def test_metadata_chooses_lines_and_context_ends_with_the_document(lexicon):
    found = lexicon.concordance(".", where={"genre": "fiction"}, context=2)
    texts = [each.text for each in ALL if each.facts["genre"] == "fiction"]
    assert found["text"].to_list() == texts
    assert found["before"].to_list() == [" ".join(texts[:n][-2:]) for n in range(len(texts))]
    assert found["after"].to_list() == [" ".join(texts[n + 1 : n + 3]) for n in range(len(texts))]


def test_the_command_pages_and_refuses(lexicon, cli):
    total = len(scanning.matches(CORPUS, "a"))
    assert cli("concordance", lexicon.path, "a", "--limit", 7, "--page", 2).count("[a]") == 7
    assert f"{total} lines in 3 documents" in cli.err and "--page 3" in cli.err
    assert len(json.loads(cli("concordance", lexicon.path, "a", "--format", "json"))) == total
    assert "[make] [sense]" in cli("concordance", lexicon.path, "make", "--relation", "verb_object", "sense")
    for arguments, told in {
        ("a", "--page", 2): "The last is 1",
        (" ",): "Give a word",
        ("a" * 201,): "200 characters",
        ("a", "--within", 2): "two words",
        ("a", "--context", 11): "10 sentences",
        ("a", "--where", "genre=poetry"): "There are: ",
    }.items():
        assert told in cli("concordance", lexicon.path, *arguments, fails=True)


def test_the_same_lines_come_from_one_shard_when_the_cache_is_damaged(lexicon, copy):
    next(copy.path.glob("cache/shards/*-1/arrays")).write_bytes(b"")
    for asked in [("a", None), ("make", "plan")]:
        options = {"sample": 9, "sort": "left", "context": 1, "where": {"genre": "news|notes"}, "every": True}
        assert copy.concordance(*asked, **options).equals(lexicon.concordance(*asked, **options))
    corpus = copy.path.with_name("corpus.conllu")
    corpus.write_text(CONTENT + conllu(transitive("see", "more")), encoding="utf-8")
    assert copy.concordance("see", "more").is_empty()
    shutil.rmtree(copy.path / "cache")
    with pytest.raises(lexgraph.LexgraphError, match=r"has changed.*Build it again"):
        copy.concordance("a")
    corpus.unlink()
    with pytest.raises(lexgraph.LexgraphError, match=r"or its corpus files.*Build it again"):
        copy.concordance("a")


def test_a_lexicon_of_format_1_is_answered_from_its_corpus(tmp_path, cli):
    path = shutil.copytree(Path(__file__).parents[1] / "formats/v1/few.lexicon", tmp_path / "few.lexicon")
    assert "Build it again" in cli("concordance", path, "heavy", "rain", fails=True)
    blocks = SAMPLE.read_text(encoding="utf-8").split("\n\n")
    pairs = [("heavy", "rain"), ("make", "decision")]
    few = [[each for each in blocks if all(f"\t{word}\t" in each for word in pair)][:2] for pair in pairs]
    (tmp_path / "few.conllu").write_text("\n\n".join([*few[0], *few[1], ""]), encoding="utf-8")
    assert lexgraph.open(path).concordance("heavy", "rain")["id"].to_list() == ["an.heavy.rain"] * 2
    assert "with this release" in cli("concordance", path, "rain", "--where", "source=few.conllu", fails=True)


def client(lexicon, **options):
    return TestClient(create_app(lexicon.path, **options), base_url="http://localhost/ui/my/")


@pytest.mark.parametrize("options", [{}, {"sentences": False}, {"edit": True, "sentences": False}])
def test_a_server_shows_no_lines_unless_asked_to(lexicon, options):
    server, id = client(lexicon, **options), lexicon.collocations()["id"][0]
    for query in ("word=zed", f"id={id}&context=9", ""):
        answer = server.get(f"concordance?{query}")
        assert answer.status_code == 403 and "whispered" not in answer.text
    assert "concordance" not in server.get(f"pair/{id}").text + server.get("search?q=zed").text


def test_readers_get_lines_by_an_option(copy):
    with pytest.raises(lexgraph.LexgraphError, match="either"):
        create_app(copy.path, concordance=True, sentences=False)
    listed, rejected = copy.collocations()["id"][:2]
    copy.decide(rejected, status="rejected")
    server = client(copy, concordance=True)
    page = server.get("concordance?word=zed&where=genre=notes").text
    assert "whispered the &lt;b&gt;password" in page and "<b>password" not in page and "choices" not in page
    assert f"concordance?id={listed}" in server.get(f"pair/{listed}").text
    assert server.get(f"concordance?id={rejected}").status_code == 404
    for query in ("sample=x", "where=news", "sort=up", "relation=no", "within=3"):
        assert server.get(f"concordance?word=a&{query}").status_code == 400
    shutil.rmtree(copy.path / "cache")
    assert "Build it again" in server.get("concordance?word=a").text


def test_an_editor_makes_a_line_an_example(copy):
    server = client(copy, edit=True, editor="ana")

    def choices(query):
        found = re.findall('data-choices="([^"]*)"', server.get(f"concordance?{query}").text)
        return [json.loads(html.unescape(each)) for each in found]

    pair = copy.collocations(relation="adjective_noun", sort="freq").row(0, named=True)
    lines = choices(f"id={pair['id']}")
    [last] = lines[-1]
    assert len(lines) == pair["freq"] and last["meant"]
    server.post("decide", json={"id": last["id"], "changes": {"choose_example": last["example"]}})
    line = copy.concordance(pair["base"], pair["collocate"]).row(-1, named=True)
    example = copy.examples(pair["base"], pair["collocate"]).drop("rank").row(0, named=True)
    assert example == {name: line[name] for name in example}

    [[new]] = choices("word=café")
    assert not new["meant"]
    server.post("add", json={**new["pair"], "changes": {"choose_example": new["example"]}})
    assert copy.examples("café").select("id", "text").rows() == [("vo.plan.café", "They plan a café")]
