"""Raw text as it comes from the web, from PDFs and from other collections."""

import html
import json
import random
import re
import sys
import textwrap
from pathlib import Path

import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st

import lexgraph
from lexgraph.corpus import ReadOptions, open_corpus
from lexgraph.corpus.offsets import locate
from lexgraph.corpus.parsing import models, parser, passages, pipeline, plaintext
from lexgraph.errors import LexgraphError
from tests.corpus.toy_model import DECISION, PAIRS, RAIN, model, pairs  # noqa: F401

# ruff: noqa: F811

RAW = Path(__file__).with_name("samples") / "raw"
CLEAN = (RAW / "clean.txt").read_text("utf-8")
PARAGRAPHS = CLEAN.strip().split("\n\n")
VARIANTS = [
    "t_br.csv",
    "page_html.txt",
    "film.srt",
    "hyph_2010.txt",
    "hyph_not.txt",
    "wide.txt",
    "doublespaced.txt",
]
GERMAN = "Die Regierung hat gestern eine wichtige Entscheidung getroffen."


def sentences(texts):
    return [one for text in texts for one in re.split(r"(?<=[.?!])\s+", text.strip())]


def divide(text, lang="en"):
    return passages.divide(pl.DataFrame({"text": [plaintext.of_text(text)]}), lang).texts


@pytest.fixture
def parsed(model, monkeypatch):
    """The passages that the parser is given for a file, in any language."""
    english = models.find("en", model)

    def passages_of(path, lang="en", **options):
        seen = []
        monkeypatch.setattr(models, "find", lambda *_: english)
        monkeypatch.setattr(pipeline, "_words", lambda texts, *_: seen.extend(texts) or parser.words([]))
        list(open_corpus(path, ReadOptions(lang=lang, parser=model, **options)).batches())
        return seen

    return passages_of


@pytest.fixture
def save(tmp_path):
    def saved(name, text, encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return tmp_path / name

    return saved


@pytest.mark.parametrize("name", VARIANTS)
def test_a_variant_gives_the_clean_text_s_sentences(parsed, name):
    assert sentences(parsed(RAW / name)) == sentences(PARAGRAPHS)


@pytest.mark.system
@pytest.mark.parametrize("name", [*VARIANTS, "title.txt"])
def test_a_variant_gives_the_clean_text_s_pairs(name):
    found, clean = (pairs(lexgraph.extract_pairs(RAW / one, jobs=1).pairs) for one in (name, "clean.txt"))
    assert 2 * len(found & clean) / (len(found) + len(clean)) >= 0.97


# Lines


@given(st.integers(30, 300), st.sampled_from(["\n", "\n\n", "\r\n\r\n"]), st.sampled_from(["", "\n"]))
def test_wrapping_changes_no_sentence(width, line_end, more):
    wrapped = (line_end.join(textwrap.wrap(one, width, break_on_hyphens=False)) for one in PARAGRAPHS)
    assert sentences(divide((line_end + more).join(wrapped))) == sentences(PARAGRAPHS)


@pytest.mark.parametrize("number", ["{} ", "{:>5}\t", "{}: ", "{};"])
def test_numbered_lines(parsed, save, number):
    lines = textwrap.wrap(" ".join(PARAGRAPHS), 70, break_on_hyphens=False)
    path = save("a.txt", "".join(number.format(n) + line + "\n" for n, line in enumerate(lines, 1)))
    assert sentences(parsed(path)) == sentences(PARAGRAPHS)


@pytest.mark.parametrize("between", ["\n", "\n\n"])
@pytest.mark.parametrize("case", [str.title, str.upper, str.lower, str])
def test_headlines_do_not_merge(case, between):
    lines = [case(one[:-1]) for one in sentences(PARAGRAPHS)]
    random.Random(0).shuffle(lines)
    assert divide(between.join(lines)) == lines


def test_a_sentence_runs_on_over_a_page_number():
    assert divide("The board met and made a\n\n- 12 -\n\n\fhard decision.") == [
        "The board met and made a hard decision."
    ]


def test_a_word_to_a_line_is_text_if_it_has_full_stops():
    assert divide("The\nboard\nmade\na\ndecision\n.\nRain\nfell\n.") == [
        "The board made a decision .",
        "Rain fell .",
    ]
    assert len(divide("board\ndecision\nheavy\nrain\nrisk\ntake")) == 6


def test_a_headline_is_parsed_without_its_capitals_and_quoted_with_them(parsed, save, model):
    path = save("a.txt", "Heavy Rain Fell On The Café.\n")
    (batch,) = open_corpus(path, ReadOptions(lang="en", parser=model)).batches()
    assert locate(batch)[0].item() == "Heavy Rain Fell On The Café."


def test_a_headline_in_capitals_keeps_its_initials_in_one_piece(model):
    words = parser.run(models.find("en", model), ["U.S. BANKS WARN U.K. OF RISKS"])
    assert words["form"].to_list() == ["U.S.", "BANKS", "WARN", "U.K.", "OF", "RISKS"]


def test_headlines_reach_the_parser_one_by_one(parsed, save):
    assert [one.lower() for one in parsed(RAW / "title.txt")] == (RAW / "title.txt").read_text(
        "utf-8"
    ).lower().splitlines()
    assert parsed(save("a.txt", "NATO Leaders Make a Hard Decision in Brussels")) == [
        "NATO leaders make a hard decision in Brussels"
    ]


@pytest.mark.parametrize(
    ("text", "lang", "expected"),
    [
        ("eine Ent\u00ad\nscheidung", "de", "eine Entscheidung"),
        ("eine Ent\u00ad scheidung", "de", "eine Entscheidung"),
        ("eine Ent⸗\n\nscheidung", "de", "eine Entscheidung"),
        ("die Regen-\nentscheidung", "de", "die Regenentscheidung"),
        ("in Nord-\nAmerika", "de", "in Nord-Amerika"),
        ("a deci\u2011\n\fsion", "en", "a decision"),
        ("a deci¬ sion", "en", "a decision"),
        ("a well-\nknown, far\u2010reaching plan", "en", "a well-known, far-reaching plan"),
        ("a car-\npet", "en", "a carpet"),
        ("pre-\nand post-war", "en", "pre- and post-war"),
    ],
)
def test_hyphens(text, lang, expected):
    assert divide(text, lang) == [expected]


def test_soft_hyphens(parsed):
    assert parsed(RAW.with_name("softhyphen.txt"), "de")[::2] == [
        "Der Rat hat eine wichtige Entscheidung getroffen.",
        "Die Stadt hat einen neuen Vertrag unterschrieben.",
    ]


# Markup


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("It <b>rain</b>ed &amp; <a href='x'>snowed</a>", ["It rained & snowed"]),
        (html.escape("It rained.<br /><br />It stopped."), ["It rained.", "It stopped."]),
        ("<h1>A flood</h1><p>in town</p><script>if (a<b) go()</script>", ["A flood", "in town"]),
        ("# A flood\nit was **very** _deep_, [they](http://x.org) said", ["A flood", "it was very deep, they said"]),
        ("a [b]hard[/b] [url=http://x.org]law[/url] on [[Risk|risks]]", ["a hard law on risks"]),
        (r"It rained.\n\nSee C:\new", ["It rained.", r"See C:\new"]),
        ("1:1 It rained.\n[00:01:12] It stopped.", ["It rained.", "It stopped."]),
        ("> They made a\n> decision.", ["They made a decision."]),
        ("If x<y we stop, and if y>x we go", ["If x<y we stop, and if y>x we go"]),
        ("The <title> tag and <Acme Ltd> stay, as does AT&T", ["The <title> tag and <Acme Ltd> stay, as does AT&T"]),
        ("``Go,'' she said. ``Now.''", ["``Go,'' she said. ``Now.''"]),
        ("a cafÃ© that wasnâ€™t ﬁne", ["a café that wasn’t fine"]),
    ],
)  # fmt: skip
def test_markup(text, expected):
    assert divide(text) == expected


PAGE = """<html><head><title>News</title><style>
p { margin: 0 }
</style></head><body><nav><a href="/">Home</a></nav>
<p>They
  <em>
    made
  </em> a decision.</p>
<p>Heavy rain fell on the caf&eacute;.</p><footer>All rights reserved</footer>"""
VTT = """WEBVTT

NOTE made for a test

first
00:01.000 --> 00:02.000 align:start
<v Ann>- They made...

second
00:02.000 --> 00:03.000
...a decision. [door slams]

00:03.000 --> 00:04.000
- Heavy rain fell on the café.
"""
ASS = """[Script Info]
ScriptType: v4.00+

[V4+ Styles]

[Events]
Dialogue: 0,0:00:01.00,0:00:02.00,Default,,0,0,0,,{\\i1}They made\\Na decision.
Comment: 0,0:00:01.00,0:00:02.00,Default,,0,0,0,,Check this
Dialogue: 0,0:00:02.00,0:00:03.00,Default,,0,0,0,,Heavy rain fell on the café.
"""


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("name", "text", "lines"),
    [("a.html", PAGE, [4, 8]), ("a.txt", PAGE, [4, 8]), ("a.vtt", VTT, [6, 13]), ("a.txt", VTT, [6, 13]), ("a.ass", ASS, [7, 9])],
)  # fmt: skip
def test_pages_and_subtitles_are_cited_by_their_lines(save, model, name, text, lines, line_end):
    (batch,) = open_corpus(
        save(name, text.replace("\n", line_end)).parent, ReadOptions(lang="en", parser=model)
    ).batches()
    assert locate(batch)[0].to_list() == [DECISION, RAIN]
    assert batch.sentences["line"].to_list() == lines


@pytest.mark.parametrize(("name", "text"), [("a.html", PAGE), ("a.vtt", VTT), ("a.txt", DECISION)])
def test_without_the_text_extra_the_message_says_how_to_get_it(save, monkeypatch, name, text):
    for module in ("selectolax", "selectolax.lexbor", "pysubs2"):
        monkeypatch.setitem(sys.modules, module, None)
    with pytest.raises(LexgraphError, match=r"\[text\]"):
        open_corpus(save(name, text), ReadOptions(lang="en"))


def test_wikiextractor_s_files(parsed, save):
    folder = save("wiki_00", f'<doc id="1" title="Rain">\n{DECISION}\n{RAIN}\n</doc>\n').parent
    assert parsed(folder) == [DECISION, RAIN]


def test_what_is_no_subtitles_is_refused(parsed, save):
    with pytest.raises(LexgraphError, match=r"a\.srt: these subtitles cannot be read"):
        parsed(save("a.srt", DECISION))


# Tables without a header

TEXTS = ['"Stop, and wait', "Farmers took a big risk", 'He said "no" to the plan.']


@pytest.mark.parametrize(
    ("name", "row"),
    [("a.txt", "{n}\t{text}"), ("a.txt", "s{n}\t2020\t{text}"), ("a.tsv", "{text}\tpos"), ("a.tsv", "{n}\t{cell}"), ("a.csv", "{n},{cell},x"), ("a.csv", "{cell};{n}")],
)  # fmt: skip
def test_a_table_without_a_header(parsed, save, name, row):
    rows = (
        row.format(n=7 * n, text=text, cell='"' + text.replace('"', '""') + '"')
        for n, text in enumerate(TEXTS)
    )
    path = save(name, "\n".join(rows))
    assert parsed(path) == parsed(path.parent) == TEXTS


def test_a_leipzig_folder(parsed, save):
    text = RAW.with_name("numbered.txt").read_text("utf-8")
    save("news-words.txt", "1\tthe\t90\n2\train\t7\n3\tbig risk\t2\n")
    save("news-co_n.txt", "1\t2\t7\t3.5\n2\t3\t2\t1.5\n")
    assert parsed(save("news-sentences.txt", text).parent) == re.findall("\t(.*)", text)


def test_a_column_is_chosen_by_its_number(parsed, save):
    path = save("a.csv", f"1,{DECISION},{RAIN}\n")
    with pytest.raises(LexgraphError, match=r"column 2 or 3\. Choose with --text-column"):
        parsed(path)
    assert parsed(path, text_column="3") == [RAIN]
    with pytest.raises(LexgraphError, match="no column 4"):
        parsed(path, text_column="4")


def test_a_table_of_one_column(parsed, save):
    assert parsed(save("a.csv", f'{DECISION}\n"Well, it rained all day."\n')) == [
        DECISION,
        "Well, it rained all day.",
    ]


# Languages, encodings and names


def test_other_languages_are_left_out_and_counted(save, model, cli, tmp_path):
    save("a.txt", f"{DECISION}\n\n{GERMAN}\n\n{RAIN}\n")
    save("b.jsonl", json.dumps({"text": "Il governo ha preso ieri una decisione molto importante."}))
    options = ["--lang", "en", "--parser", model, "--jobs", 1]
    cli("extract", tmp_path, "-o", tmp_path / "out" / "a.parquet", *options)
    assert pairs(pl.read_parquet(tmp_path / "out" / "a.parquet")) == PAIRS
    assert "Read 12 words" in cli.err
    assert "Left out 17 words in other languages (it 9, de 8)" in cli.err
    for command in ("extract", "parse"):
        assert "Try --lang it" in cli(
            command, tmp_path / "b.jsonl", "-o", tmp_path / "a", *options, fails=True
        )


def test_a_folder_in_two_encodings(parsed):
    text = " ".join(parsed(RAW / "two-encodings", encoding="cp1252"))
    assert text.count("It’s a café.") == 6
    assert not re.search("[Ãâ]", text)


@pytest.mark.parametrize(
    ("encoding", "lang", "text"),
    [("cp1252", "en", "It is a “naïve” café."), ("latin-1", "de", "Das ist eine schöne Straße."), ("cp1251", "bg", "Иван взе важно решение.")],
)  # fmt: skip
@pytest.mark.parametrize("name", ["{}.txt", "{}.csv"])
def test_utf8_survives_the_naming_of_another_encoding(parsed, save, name, encoding, lang, text):
    content = f"id,text\n1,{text}" if name.endswith("csv") else text
    save(name.format("a"), content, "utf-8-sig")
    assert parsed(save(name.format("b"), content, encoding).parent, lang, encoding=encoding) == [text, text]


def test_annotated_files_in_two_encodings(save):
    save("a.vrt", "naïve\tJJ\ncafé\tNN\n")
    folder = save("b.vrt", "naïve\tJJ\ncafé\tNN\n", "cp1252").parent
    batches = open_corpus(folder, ReadOptions(lang="en", encoding="cp1252")).batches()
    assert [form for batch in batches for form in batch.tokens["form"]] == ["naïve", "café"] * 2


def test_an_article_is_no_licence(save, model, tmp_path):
    articles = [
        "Copyright-adv.txt",
        "license-to-kill.txt",
        "notice_12.txt",
        "Desktop publishing.txt",
        "citation-1.txt",
    ]
    notices = [
        "LICENSE",
        "Licence.txt",
        "LICENSE-oewn.txt",
        "license_CC-BY-4.0.txt",
        "README_first.txt",
        "COPYING.txt",
    ]
    for name in articles + notices:
        save(name, DECISION)
    assert {
        file.path.name for file in open_corpus(tmp_path, ReadOptions(lang="en", parser=model)).files
    } == set(articles)
