"""Counts for some documents equal those of a build of them alone, and marks are found only where they were planted."""

import html
import json
import math
import random
import re
import shutil
from pathlib import Path

import numpy as np
import polars as pl
import pytest
from polars.testing import assert_frame_equal
from scipy import sparse, stats
from starlette.testclient import TestClient

import lexgraph
from lexgraph import LexgraphError, schema
from lexgraph.extract.subcorpora import divisions
from lexgraph.extract.subcorpora.marks import Tally
from lexgraph.lexicon import keyness
from lexgraph.web.app import create_app
from tests.sentences import conllu, random_sentences, transitive

FORMATS = Path(__file__).parents[1] / "formats"
COUNTED = ["id", *schema.COUNTS, *schema.SCORES]
OIL = {"genre": "oil"}
PHRASE = "They//PRON/2/nsubj pay//VERB/0/root close//ADJ/4/amod attention//NOUN/2/obj {}//ADV/2/advmod"


def documents(seed=1, number=60):
    """Documents that repeat each other's sentences. *Drill a well* is of the oil ones, and *surf the web* is late."""
    rng, text = random.Random(seed), []
    for n in range(number):
        genre, year = ["oil", "news", "fiction", "law"][n % 4], 1950 + n
        sentences = random_sentences(rng.random(), 12) + [PHRASE.format(f"ly{n // 2}")] * (n % 3 > 0)
        sentences += [transitive("pay", "attention", rng.choice(["much", "due", "full"]), f"A{n}")]
        sentences += [transitive("drill", "well", "deep", f"D{n}{k}") for k in range(2) if genre == "oil"]
        sentences += [transitive("surf", "web", "wide", f"S{n}")] * (n >= 38)
        sentences += [transitive("feed", "cat", "fat", f"C{k}") for k in range(40) if n == 5]
        # One sentence, which these documents' parsers saw differently.
        sentences += [transitive("saw", "log").replace("saw//", f"saw/{['see', 'saw'][n % 2]}/")] * (n < 4)
        sentences = [each.replace("TV", "tv").replace("Decision", "decision") for each in sentences]
        tags = "".join(f"# meta::topic = {topic}\n" for topic in rng.sample("abc", rng.randrange(3)))
        text.append(f"# newdoc id = {year}-d.txt\n# meta::genre = {genre}\n{tags}{conllu(*sentences)}")
    return "".join(text)


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    path = tmp_path_factory.mktemp("subcorpora") / "corpus.conllu"
    path.write_text(documents(), encoding="utf-8")
    return path


@pytest.fixture(scope="module")
def lexicon(source):
    return lexgraph.build(source, source.with_name("whole.lexicon"), lang="en", min_freq=1)


@pytest.fixture
def copy(lexicon, tmp_path):
    without_cache = shutil.ignore_patterns("cache")
    return lexgraph.open(shutil.copytree(lexicon.path, tmp_path / "whole.lexicon", ignore=without_cache))


def client(lexicon, **options):
    return TestClient(create_app(lexicon.path, **options), base_url="http://localhost/ui/whole/")


@pytest.mark.parametrize(
    "where", [{"genre": "oil"}, {"genre": "news|law", "topic": "a|b"}, {"year": "1951..1979"}]
)
def test_counts_equal_those_of_a_limited_build(lexicon, source, tmp_path, cli, where):
    limited = lexgraph.build(source, tmp_path / "part.lexicon", lang="en", min_freq=1, where=where)
    assert lexicon.manifest["summary"]["repeated"] > 20
    ours, theirs = lexicon.collocations(where=where).select(COUNTED), limited.collocations().select(COUNTED)
    both = ours.join(theirs, on="id", how="semi")["id"].implode()
    assert len(both[0]) > 0.9 * theirs.height
    assert "vo.pay.attention.close-a" in both[0]
    assert_frame_equal(*(table.filter(pl.col("id").is_in(both)).sort("id") for table in (ours, theirs)))
    ours, theirs = (
        table.select(pl.col("lemma").str.to_lowercase(), "pos", "freq").sort(pl.all())
        for table in (lexicon.words(where=where), limited.words())
    )
    assert_frame_equal(
        ours, theirs.join(lexicon.words().select(pl.col("lemma").str.to_lowercase()), "lemma", "semi")
    )
    by = lexicon.sketch("plan", where=where, by="source")
    assert by["words"][0] == limited.manifest["summary"]["words"]
    for words in (["attention"], ["pay", "attention"], ["a"], ["see", "log"], ["saw", "log"]):
        assert_frame_equal(
            lexicon.concordance(*words, every=True, where=where).select("text", "document"),
            limited.concordance(*words, every=True).select("text", "document"),
        )
    cli("concordance", lexicon.path, "a", *(f"--where={name}={value}" for name, value in where.items()))
    assert f" of {by['words'][0]:,} words" in cli.err


def test_all_documents_give_the_lexicons_own_counts(lexicon):
    assert_frame_equal(lexicon.collocations(where={"genre": "*"}), lexicon.collocations())


def test_counts_by_a_value_are_those_of_its_subcorpus(lexicon):
    table = lexicon.sketch("decision", by="TOPIC").filter(pl.col("freq") > 0).drop_nulls("relation")
    for topic in "abc":
        own = lexicon.collocations("decision", where={"topic": topic})
        columns = ["id", "freq", "documents"]
        assert sorted(table.filter(value=topic).select(columns).rows()) == sorted(own.select(columns).rows())


def test_marks_are_those_that_were_planted(lexicon):
    found = {(id, mark, value) for id, mark, value in lexicon.marks().select("id", "mark", "value").rows()}
    oil = ["drill-v", "well-n", "deep-a", "vo.drill.well"]
    late = ["surf-v", "web-n", "wide-a", "vo.surf.web"]
    assert found == {(id, "mostly", "oil") for id in oil} | {(id, "rising", None) for id in late}


def test_an_entry_has_its_marks_and_charts_in_its_language(lexicon, cli):
    entry = cli("sketch", lexicon.path, "well", "--all")
    assert entry.count("mostly in oil") == 1
    assert "30×" in entry
    assert "zunehmend\n    1950s ···" in cli("sketch", lexicon.path, "web", "--headings", "de")
    part = cli("sketch", lexicon.path, "web", "--where", "decade=1990s", "--plain", "--examples")
    assert "frequency 10 in decade=1990s" in part
    assert "rising" not in part
    assert "0      0      0      2     10     10" in cli("sketch", lexicon.path, "web", "--by", "decade")


def test_a_word_that_a_part_lacks_is_not_called_unknown(lexicon, cli):
    cli("sketch", lexicon.path, "webs", "--where", "decade=1950s")
    assert "'web' has no collocation in these documents" in cli.err


def test_examples_are_from_the_subcorpus(lexicon):
    quoted = lexicon.sketch("web", where={"year": "2001..2005"})["example"].drop_nulls()
    assert set(quoted) <= {f"S{n} surf a wide web ." for n in range(51, 56)}


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        ({"where": {"gerne": "oil"}}, "No document has a 'gerne'. There are: genre"),
        ({"where": {"genre": "nwes"}}, "No document has genre=nwes. There are: news"),
        ({"where": {"genre": "oil", "year": "1951"}}, "at once"),
        ({"by": "author"}, "No document has a 'author'"),
    ],
)
def test_a_mistake_is_named_with_what_there_is(lexicon, asked, message):
    with pytest.raises(LexgraphError, match=message):
        lexicon.sketch("web", **asked)


def test_a_dictionary_has_no_documents():
    with pytest.raises(LexgraphError, match="has no corpus"):
        lexgraph.open("en").sketch("rain", by="genre")


def test_rdf_has_the_frequencies_and_marks_and_passes_the_shapes(lexicon):
    import pyshacl

    graph = lexicon.to_rdflib(headwords=["web", "well"], sentences=False)
    shapes = Path(lexgraph.__file__).parent / "publish" / "rdf" / "shapes.ttl"
    conforms, _, report = pyshacl.validate(graph, shacl_graph=shapes.read_text(encoding="utf-8"))
    assert conforms, report
    asked = """SELECT ?value ?freq { :vo.surf.web lg:trend "rising" ; lg:subcorpusFrequency ?count .
        :well-n lg:mostlyIn/rdf:value "oil" .
        ?count rdf:value ?freq ; frac:observedIn [ lg:dividedBy "decade" ; rdf:value ?value ] }"""
    assert {str(value): int(freq) for value, freq in graph.query(asked)} == {
        "1980s": 2,
        "1990s": 10,
        "2000s": 10,
    }


def test_keyness_agrees_with_an_independent_computation(lexicon, source, tmp_path):
    rest = lexgraph.build(source, tmp_path / "rest.lexicon", lang="en", min_freq=30, where={"year": "..1989"})
    assert rest.collocations("web").is_empty()
    table = lexicon.keywords(where={"year": "1990.."})
    assert_frame_equal(table, lexicon.keywords(where={"year": "1990.."}, reference=rest))
    assert set(table["id"]) == {"surf-v", "web-n", "wide-a", "vo.surf.web"}
    row = table.row(by_predicate=pl.col("id") == "vo.surf.web", named=True)
    assert (row["freq"], row["reference_freq"]) == (20, 2)
    texts = [block.split("\n\n") for block in documents().split("# newdoc")[1:]]
    early, late = (
        {tuple(re.findall(r"(?m)^\d+\t(\S+)", sentence)) for text in half for sentence in text}
        for half in (texts[:40], texts[40:])
    )
    low = stats.binomtest(20, 22).proportion_ci(0.99).low
    assert row["keyness"] == pytest.approx(
        math.log2(low / (1 - low) * sum(map(len, early)) / sum(map(len, late)))
    )
    sizes = [sum(map(len, half)) for half in (late, early)]
    cells = [[20, sizes[0] - 20], [2, sizes[1] - 2]]
    g2 = stats.chi2_contingency(cells, correction=False, lambda_="log-likelihood").statistic
    assert row["log_likelihood"] == pytest.approx(g2)
    assert table["keyness"].is_sorted(descending=True)


def test_a_glossary_leaves_out_what_is_key_but_not_twice_as_frequent(tmp_path):
    def text(genre, **times):
        pairs = [pair.split("_") for pair, count in times.items() for _ in range(count)]
        own = (transitive(*pair, subject=f"{genre}{n}") for n, pair in enumerate(pairs))
        return f"# newdoc id = {genre}\n# meta::genre = {genre}\n{conllu(*own)}"

    content = text("oil", tell_reporter=120, drill_well=30) + text("rest", tell_reporter=60, pay_tax=90)
    (tmp_path / "corpus.conllu").write_text(content, encoding="utf-8")
    built = lexgraph.build(tmp_path / "corpus.conllu", tmp_path / "my.lexicon", lang="en")
    assert "vo.tell.reporter" in built.keywords(where=OIL)["id"]
    assert keyness.glossary(built.snapshot(), OIL) == ["vo.drill.well"]


def test_a_word_that_one_document_dwells_on_is_no_keyword(lexicon):
    assert lexicon.words(where={"genre": "news"}).filter(lemma="cat")["freq"].item() == 40
    assert "cat" not in lexicon.keywords(where={"genre": "news"})["base"]


def test_keywords_as_a_command_and_as_a_glossary(lexicon, cli, tmp_path):
    rows = json.loads(cli("keywords", lexicon.path, "--where", "genre=oil", "--format", "json"))
    assert {("well", None), ("well", "drill")} <= {(row["base"], row["collocate"]) for row in rows}
    assert "no rest" in cli("keywords", lexicon.path, "--where", "genre=*", fails=True)
    cli("export", lexicon.path, "-o", tmp_path / "oil.tsv", "--keywords", "genre=oil")
    assert set(pl.read_csv(tmp_path / "oil.tsv", separator="\t")["base"]) == {"well"}


def test_without_a_second_corpus_a_glossary_is_made_against_general_english(tmp_path, cli):
    phrases = [("impose", "quota", "new"), ("like", "quota", "annual"), ("get", "quota", "annual")] * 6
    phrases += [("have", "time", "good"), ("see", "colour", "old")] * 2
    sentences = [transitive(*phrase, subject=f"P{n}") for n, phrase in enumerate(phrases)]
    sentences += [f"{noun}//NOUN/0/root {n}//NUM/1/nummod" for n in range(100) for noun in ("day", "way")]
    (corpus := tmp_path / "corpus.conllu").write_text(conllu(*sentences), encoding="utf-8")
    built = lexgraph.build(corpus, tmp_path / "my.lexicon", lang="en", min_log_likelihood=0)
    table = built.keywords()
    assert_frame_equal(table, built.keywords(reference="en"))
    assert {("quota", "word"), ("annual quota", "term")} <= set(table.select("wording", "kind").rows())
    # Princeton's cntlist has "quota" once, and the pair is at least as typical.
    assert table.filter(base="quota", kind="word")["reference_freq"].item() == 1
    assert table.filter(id="vo.impose.quota")["reference_freq"].item() <= 1
    assert not {"time", "colour"} & set(table.filter(kind="word")["base"])
    assert "against general English" in cli("keywords", built.path)
    page = TestClient(create_app([built.path]), "http://localhost").get(
        "/ui/my/keywords?reference=general+English"
    )
    assert "annual quota" in page.text

    cli("export", built.path, "-o", tmp_path / "glossary.html", "--keywords", "en")
    entry = (tmp_path / "glossary_files" / "word-quota.html").read_text(encoding="utf-8")
    assert "terms" in entry
    assert "freely" not in entry

    spanish = lexgraph.build(corpus, tmp_path / "es.lexicon", lang="es")
    assert "general texts in es" in cli("keywords", spanish.path, fails=True)


def test_a_lexicon_of_the_first_format_is_told_the_cure(tmp_path, cli):
    old = shutil.copytree(next(FORMATS.glob("**/*.lexicon")), tmp_path / "old.lexicon")
    assert "Build it from its corpus" in cli("keywords", old, "--where", "genre=news", fails=True)


def marks_of(counts, genres, years, words):
    """The marks that a build would find in a matrix of items by documents."""
    rows = pl.int_range(len(words), dtype=pl.UInt32, eager=True)
    portions = pl.DataFrame({"portion": rows, "passage": rows, "row": rows, "words": words})
    facts = pl.concat(
        pl.DataFrame({"row": rows, "name": name, "value": values.astype(str)})
        for name, values in (("genre", genres), ("year", years))
    )
    tally = Tally(len(counts), portions, facts)
    for segment, finished in ((counts // 2, False), (counts - counts // 2, True)):
        tally.add(sparse.csr_array(segment), np.full(len(words), finished))
    return tally.mostly().height + tally.trends().height


def test_clumps_and_document_lengths_give_no_marks():
    found = []
    for seed in range(10):
        rng = np.random.default_rng(seed)
        years, genres = 1990 + rng.geometric(0.2, 300), rng.geometric(0.4, 300)
        words = (rng.lognormal(5, 0.7, 300) * (years - 1989) / genres).astype(int) + 1
        rates = rng.lognormal(-8, 1.5, (1000, 1)) * rng.gamma(0.1, 10, (1000, 300))
        found.append(marks_of(rng.poisson(rates * words), genres, years, words))
    assert np.count_nonzero(found) <= 1


def test_a_rejected_pair_is_in_no_keywords_spread_or_marks(copy):
    def showing():
        tables = copy.keywords(where=OIL), copy.sketch("well", by="genre"), copy.marks()
        found = [*(table["id"] for table in tables), copy.collocations("well", where=OIL)["id"]]
        pages = "keywords?where=genre=oil", "spread?word=well", "word/well?where=genre=oil"
        linked = [re.findall(r'pair/([^"]+)"', server.get(page).text) for page in pages]
        return ["vo.drill.well" in each for each in (*found, *linked)]

    server = client(copy)
    assert all(showing())
    copy.decide("vo.drill.well", status="rejected")
    assert not any(showing())


def test_the_cache_is_not_needed(lexicon, copy):
    assert not (copy.path / "cache").exists()
    assert_frame_equal(copy.keywords(where=OIL), lexicon.keywords(where=OIL))
    assert_frame_equal(copy.sketch("well", where=OIL), lexicon.sketch("well", where=OIL))


def test_pages_show_a_part_and_say_what_is_mistyped(lexicon):
    server = client(lexicon)
    assert "frequency 10 in decade=1990s" in server.get("word/web?where=decade=1990s").text
    assert "1980s: 2× 1990s: 10×" in server.get("spread?word=web&by=decade").text
    assert re.search(r"1980s<.*?>2× .*?1990s<.*?>10× ", server.get("pair/vo.surf.web").text, re.S)
    assert "no collocation in decade=1950s" in server.get("word/web?where=decade=1950s").text
    for page in ("word/web?", "spread?word=web&", "keywords?"):
        answer = server.get(f"{page}where=genre=<b>news").text
        assert "genre=&lt;b&gt;news. There are: news" in answer and "<b>news" not in answer


def test_a_keywords_count_and_a_charts_bar_lead_to_as_many_lines(lexicon):
    server = client(lexicon, concordance=True)
    counts = re.findall(r'href="([^"]+concordance[^"]+)">(\d+)<', server.get("keywords?where=genre=oil").text)
    page = server.get("pair/vo.surf.web").text
    bars = re.findall(r'(?s)href="([^"]+concordance[^"]+where[^"]+)">.*?<small>(\d+)×', page)
    assert len(counts) > 3 < len(bars)
    for url, count in counts + bars:
        assert f": {count} lines" in server.get(f"http://localhost{html.unescape(url)}").text


@pytest.fixture(scope="module")
def letters(tmp_path_factory):
    """Each has a subject and a sender. Those of one genre have a word that is in no collocation."""
    text = "".join(
        f"# newdoc id = secret{n}\n# meta::genre = {['mail', 'memo'][n % 2]}\n"
        f"# meta::subject = secret plan {n}\n# meta::sender = secret agent {n % 3}\n"
        + conllu(
            transitive("send", "file", "big", f"P{n}"), *[f"secrecy//NOUN/0/root {n}//NUM/1/dep"] * (n % 2)
        )
        for n in range(40)
    )
    path = tmp_path_factory.mktemp("letters") / "corpus.conllu"
    path.write_text(text, encoding="utf-8")
    return lexgraph.build(path, path.with_name("whole.lexicon"), lang="en", min_freq=1)


@pytest.mark.parametrize(
    ("options", "shown"),
    [({}, False), ({"edit": True, "sentences": False}, False), ({"concordance": True}, True)],
)
def test_readers_see_titles_senders_and_unlisted_words_only_by_an_option(letters, options, shown):
    server = client(letters, **options)
    pages = [f"spread?word=file&by={name}" for name in ("subject", "Sender", "document")]
    pages += ["keywords", "keywords?where=subject=x"]
    assert ["secret" in server.get(page).text for page in pages] == [shown] * len(pages)
    assert ("There are: secret" in server.get("word/file?where=document=x").text) == shown
    assert ("secrecy" in server.get("keywords?where=genre=memo").text) == shown


@pytest.mark.parametrize(("name", "compared"), [("sender", []), ("Newspaper", ["Newspaper"])])
def test_a_build_publishes_no_metadata_that_may_name_people(name, compared):
    documents = pl.DataFrame({"source": "mail.csv", "document": list("abcdefgh")})
    facts = pl.DataFrame({"name": name, "value": ["Ann", "Bob"] * 4}).with_row_index("row")
    assert divisions.choose(documents, facts, pl.Series([9] * 8))["name"].unique().to_list() == compared


@pytest.mark.parametrize(
    ("name", "values", "compared"),
    [
        ("month", ["1", "2", "10", "11"], []),
        ("year", ["950", "1050", "n.d.", "1100"], ["1050", "1100", "950"]),
    ],
)
def test_only_dates_are_periods(name, values, compared):
    documents = pl.DataFrame({"source": "all.csv", "document": list("abcd")})
    facts = pl.DataFrame({"name": name, "value": values}).with_row_index("row")
    assert sorted(divisions.choose(documents, facts, pl.Series([9] * 4))["value"]) == compared


def test_a_year_of_three_digits_comes_before_one_of_four():
    rows = pl.int_range(100, dtype=pl.UInt32, eager=True)
    portions = pl.DataFrame({"portion": rows, "passage": rows, "row": rows, "words": 100})
    tally = Tally(1, portions, pl.DataFrame({"row": rows, "name": "year", "value": (rows + 950).cast(str)}))
    tally.add(sparse.csr_array([[0] * 50 + [1] * 50]), np.ones(100, bool))
    assert tally.trends()["rising"].to_list() == [True]


def test_pages_of_a_lexicon_without_documents_say_why(tmp_path):
    old = shutil.copytree(next(FORMATS.glob("**/*.lexicon")), tmp_path / "whole.lexicon")
    server = client(lexgraph.open(old))
    for page in ("keywords", "keywords?where=genre=news", "spread?word=rain", "word/rain?where=genre=news"):
        answer = server.get(page).text
        assert "Build it from its corpus" in answer and str(tmp_path) not in answer
