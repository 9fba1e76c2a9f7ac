"""What an entry shows, in what order and in what language, wherever it is read."""

import re
import shutil
import subprocess
import zipfile

import docx
import polars as pl
import pytest
from starlette.testclient import TestClient

import lexgraph
from lexgraph import schema
from lexgraph.building import synonyms
from lexgraph.web.app import create_app
from tests.publish import tiny
from tests.publish.dictionary_cases import WORDS, awkward, stored
from tests.publish.test_dictionaries import ID, tree

# relation, base, collocate, marker, wording, freq, lf, base sense
PAIRS = [
    ("verb_object", "decision", "botch", "", "botch a decision", 90, "Oper1", "i36266"),
    ("verb_object", "decision", "make", "", "make a decision", 40, "Oper1", "i36266"),
    ("verb_object", "decision", "reach", "", "reach a decision", 30, "Oper1", "i36266"),
    ("verb_object", "decision", "take", "", "take a decision", 9, "Oper1", "i36266"),
    ("verb_object", "decision", "defer", "", "defer one's decision", 8, None, "i36266"),
    ("verb_object", "decision", "mention", "", "mention a decision", 7, None, "i36266"),
    ("verb_object", "decision", "discuss", "", "discuss a decision", 50, "free", "i36266"),
    ("adjective_noun", "decision", "split", "", "split decision", 60, "free", "i36266"),
    ("adjective_noun", "decision", "tough", "", "tough decision", 5, "Magn", "i36266"),
    ("subject_verb", "decision", "go out", "", "the decision goes out", 4, "Func0", "i36266"),
    ("word_preposition", "decision", "on", "", "decision on sth", 20, None, "i36266"),
    ("proper_name", "Decision", "Day", "", "Decision Day", 70, "free", None),
]
ENTRY = (
    "adjective + decision intense (Magn) tough decision"
    " verb + decision to do it (Oper1) make, take | reach | botch a decision also defer one's decision"
    " decision + verb it happens (Func0) the decision goes out"
    " prepositions decision on sth terms split decision"
)


def with_details(table):
    """*Botch* is from one document, *mention* is weak, and *take* is a near-synonym of *make*."""

    def of(name, **values):
        return (
            pl.col("collocate")
            .replace_strict(values, default=pl.col(name), return_dtype=table.schema[name])
            .alias(name)
        )

    return table.with_columns(
        of("documents", botch=1),
        of("log_dice", mention=3.0),
        of("kind", split="term", Day="name"),
        of("collocate_set", make="make", take="make"),
        preposition=pl.lit(None, pl.String),
    )


def made(folder, lang="en"):
    return lexgraph.open(stored(tiny.make(folder, PAIRS, lang), collocations=with_details))


@pytest.fixture(scope="module")
def lexicon(tmp_path_factory):
    return made(tmp_path_factory.mktemp("entry") / "my.lexicon")


@pytest.fixture(scope="module")
def german(lexicon):
    return made(lexicon.path.with_name("de.lexicon"), "de")


def unquoted(text):
    return " ".join(re.sub("(?s)“.*?”", "", text).split())


def test_the_entry_is_by_grammar_and_meaning_with_the_rest_folded(lexicon, cli):
    assert unquoted(cli("sketch", lexicon.path, "decision")) == (
        f"decision noun, frequency 100 making up one's mind {ENTRY} + 3 free combinations and names (--all)"
    )
    everything = unquoted(cli("sketch", lexicon.path, "decision", "--all"))
    assert "defer one's decision; mention a decision freely discuss a decision" in everything
    assert "names Decision Day" in everything and "--all" not in everything
    assert re.search(r"discuss a decision +50 +125.0", cli("sketch", lexicon.path, "decision", "--plain"))
    assert "discuss a decision" in cli("sketch", lexicon.path, "discuss")
    assert "make, take a decision (+2)" in cli("sketch", lexicon.path, "decision", "--limit", "2")


def test_an_editor_brings_a_pair_into_the_entry(tmp_path, cli):
    lexicon = made(tmp_path / "my.lexicon")
    for verb in ("discuss", "botch", "reach"):
        tiny.decide(lexicon.path, f"vo.{verb}.decision", status="accepted")
    text = unquoted(cli("sketch", lexicon.path, "decision"))
    assert "(Oper1) botch | reach | make, take" in text
    assert "discuss a decision" in text and "+ 2 free" in text


def test_where_all_is_one_document_the_strongest_leads(tmp_path, cli):
    folder = stored(tiny.make(tmp_path / "a", PAIRS), collocations=lambda t: t.with_columns(documents=1))
    assert "(Oper1) botch | make" in unquoted(cli("sketch", folder, "decision"))


def test_a_phrase_stands_by_its_pair_and_under_its_third_word(tmp_path, cli):
    def with_phrase(table):
        phrase = table.filter(collocate="make").with_columns(
            pl.col("id") + ".quick-a",
            third=pl.lit("quick"),
            third_pos=pl.lit("ADJ"),
            wording=pl.lit("make a quick decision"),
        )
        return pl.concat([table, phrase]).sort("id")

    folder = stored(made(tmp_path / "a").path, collocations=with_phrase)
    assert "make, take a decision; make a quick decision; reach" in unquoted(
        cli("sketch", folder, "decision")
    )
    assert unquoted(cli("sketch", folder, "quick")).endswith("phrases make a quick decision")
    lexgraph.open(folder).export(tmp_path / "a.tei.xml")
    forms = [
        form
        for form in tree(tmp_path / "a.tei.xml").iter("form")
        if form.findtext("orth") == "make a quick decision"
    ]
    assert sorted(ID in form.attrib for form in forms) == [False, False, True]


def test_headings_are_in_the_lexicons_language_or_another(german, cli):
    assert "mit Verb tun oder haben (Oper1) make, take" in " ".join(
        cli("sketch", german.path, "decision").split()
    )
    assert "verbo + decision" in cli("sketch", german.path, "decision", "--headings", "es")
    assert "Objekt von" in cli("sketch", german.path, "decision", "--plain")
    assert "object of" in cli("sketch", german.path, "decision", "--format", "tsv")
    assert "Choose from" in cli("sketch", german.path, "decision", "--headings", "sv", fails=True)


def test_the_pages_show_the_entry_and_remember_the_headings(lexicon):
    client = TestClient(create_app(lexicon.path), base_url="http://localhost/ui/my/")
    shown, folded = re.sub("<(?!details class=.folded)[^>]+>", "", client.get("word/decision").text).split(
        "<details"
    )[:2]
    assert "make, take | reach | botch a decision" in shown and "discuss" not in shown
    assert "2 free combinations and names" in folded and "discuss a decision" in folded
    assert "i36266" not in shown
    client.get("word/decision", params={"headings": "fr"})
    assert "faire ou avoir" in client.get("word/make").text
    assert client.get("word/make", params={"headings": "xx"}).status_code == 400


def test_the_site_speaks_the_lexicons_language(german, tmp_path):
    german.export(tmp_path / "site", format="html")
    for page in (tmp_path / "site").rglob("*.html"):
        html = page.read_text(encoding="utf-8")
        assert '<html lang="de">' in html and "Wort nachschlagen" in html
        text = re.sub('<p lang="en">.*?</p>|<[^>]+>', " ", html)
        assert not re.search(
            r"(?i)\b(collocations?|words?|meanings?|noun|verb \+|to do it|by|and|with)\b", text
        ), page


def test_a_dictionary_leaves_out_what_is_folded_and_a_table_does_not(lexicon, tmp_path):
    def written(name, **options):
        return b"".join(path.read_bytes() for path in lexicon.export(tmp_path / name, **options)).decode(
            errors="replace"
        )

    for name in ("a.tei.xml", "a.dmlex.xml", "a.dmlex.json", "a.lift", "a.lmf.xml", "a.ifo"):
        text = written(name).replace("&apos;", "'")
        assert "discuss" not in text and "making up one's mind" in text, name
        assert "discuss" in written(name, unfold=True), name
    assert "discuss" in written("a.tsv")
    written("a.tei.xml", headings="es")
    blocks = tree(tmp_path / "a.tei.xml").findall(f".//entry[@{ID}='decision-n']/sense/form")
    assert [block.findtext("lbl") for block in blocks][:2] == ["con adjetivos", "verbo + ~"]
    assert [(form.findtext("orth").split()[0], form.get("n")) for form in blocks[1].findall("form")] == [
        ("make", "1"), ("take", "1"), ("reach", "2"), ("botch", "3"), ("defer", "4"),
    ]  # fmt: skip


def test_the_book_has_styles_columns_running_heads_and_credits(german, tmp_path):
    [path] = german.export(tmp_path / "a.docx", title="Mein <Buch>", publisher="A & B", licence="CC0")
    book = docx.Document(path)
    texts = {}
    for paragraph in book.paragraphs:
        texts.setdefault(paragraph.style.name, []).append(" ".join(paragraph.text.split()))
        assert all(run.style.name in book.styles and run.bold is run.italic is None for run in paragraph.runs)
    assert texts["Book Title"] == ["Mein <Buch>"] and texts["Letter"] == list("BDGMRST")
    assert "Lizenz: CC0" in texts["Imprint"] and any("A wordnet" in line for line in texts["Imprint"])
    assert "decision Substantiv" in texts["Entry"]
    assert any(
        line.startswith("mit Verb tun oder haben: make, take | reach | botch a ~")
        for line in texts["Collocations"]
    )
    assert "goes out" in [
        run.text for p in book.paragraphs for run in p.runs if run.style.name == "Collocate"
    ]
    assert book.styles.element.xpath("w:docDefaults//w:lang/@w:val") == ["de"]
    assert book.sections[1]._sectPr.xpath("w:cols/@w:num") == ["2"]
    assert "STYLEREF Headword" in book.sections[1].header.paragraphs[0]._p.xml
    assert {member.date_time[0] for member in zipfile.ZipFile(path).infolist()} == {1980}


def test_odd_words_stay_text_in_the_book(tmp_path):
    lexgraph.open(awkward(tmp_path / "odd")).export(tmp_path / "a.docx", title="bell\x07" * 99)
    runs = (run for paragraph in docx.Document(tmp_path / "a.docx").paragraphs for run in paragraph.runs)
    headwords = {run.text for run in runs if run.style.name == "Headword"}
    assert {word.replace("\x07", "␇").replace("\0", "␀") for word in WORDS} <= headwords


@pytest.mark.system
def test_libreoffice_reads_the_book(lexicon, tmp_path):
    lexicon.export(tmp_path / "a.docx")
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = [
        shutil.which("soffice"),
        profile,
        "--headless",
        "--convert-to",
        "txt:Text (encoded):UTF8",
        "a.docx",
    ]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True, timeout=120)
    assert "make, take | reach" in (tmp_path / "a.txt").read_text(encoding="utf-8")


def test_near_synonyms_join_the_strongest_and_opposites_do_not():
    verbs = {
        "attract": "Caus2Func1",
        "pay": "Oper1",
        "draw": "Caus2Func1",
        "zap": "Caus2Func1",
        "grab": "Caus2Func1",
    }
    verbs |= {"open": None, "close": None, "blick": None, "blorp": None}
    pairs = pl.DataFrame({"collocate": list(verbs), "lf": list(verbs.values())}).with_columns(
        base=pl.lit("attention"), base_pos=pl.lit("NOUN"), collocate_pos=pl.lit("VERB"), relation=pl.lit("verb_object"),
        log_likelihood=-pl.int_range(pl.len()),
    )  # fmt: skip
    senses = pl.DataFrame({"lemma": ["blick", "blorp"], "pos": "VERB", "sense": "i1", "rank": 1})
    found = synonyms.sets(schema.conform(pairs, schema.COLLOCATIONS), senses, "en")
    assert found["collocate_set"].to_list() == [
        "attract",
        None,
        "attract",
        None,
        "attract",
        None,
        None,
        "blick",
        "blick",
    ]
    assert found["base_set"].null_count() == len(verbs)


def test_a_slip_in_publishing_is_told_its_cure(lexicon, cli, tmp_path):
    assert "as book.docx" in cli("export", lexicon.path, "-o", tmp_path / "book.pdf", fails=True)
    assert ".html for a website" in cli("export", lexicon.path, "-o", tmp_path / "site", fails=True)
    assert f"Did you mean {lexicon.path}?" in cli("sketch", lexicon.path.with_suffix(""), "rain", fails=True)
    assert lexicon.export(tmp_path / "site.html") == [tmp_path / "site.html", tmp_path / "site_files"]
