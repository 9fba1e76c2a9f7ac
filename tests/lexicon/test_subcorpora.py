"""Counts for some documents equal those of a build of them alone, and marks are found only where they were planted."""

import random

import polars as pl
import pytest
from polars.testing import assert_frame_equal

import lexgraph
from lexgraph import LexgraphError, schema
from tests.sentences import conllu, random_sentences, transitive

COUNTED = ["id", *schema.COUNTS, *schema.SCORES]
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


@pytest.mark.parametrize(
    "where", [{"genre": "oil"}, {"genre": "news|law", "topic": "a|b"}, {"year": "1951..1979"}]
)
def test_counts_equal_those_of_a_limited_build(lexicon, source, tmp_path, where):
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
