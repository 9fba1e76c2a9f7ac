"""Each export is read back by a parser that knows nothing of ours."""

import csv
import gzip
import json
import re
import struct
import uuid
from xml.etree import ElementTree

import openpyxl
import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl.utils.escape import unescape

import lexgraph
from lexgraph import publish
from lexgraph.errors import LexgraphError
from lexgraph.io import tables
from lexgraph.lexicon import keys
from lexgraph.lexicon.snapshot import Snapshot
from lexgraph.publish.dictionaries import content, templating
from tests.publish import tiny
from tests.publish.dictionary_cases import ENDINGS, LONG, SENTENCE, WORDS, awkward, edited, in_wn, stored

ID = "{http://www.w3.org/XML/1998/namespace}id"


@pytest.fixture(scope="module")
def lexicon(tmp_path_factory):
    return Snapshot(edited(tmp_path_factory.mktemp("edited") / "en.lexicon"))


@pytest.fixture(scope="module")
def odd(tmp_path_factory):
    return Snapshot(awkward(tmp_path_factory.mktemp("odd") / "en.lexicon"))


@pytest.fixture
def export(lexicon, tmp_path):
    def run(ending, snapshot=lexicon, **settings):
        path = tmp_path / f"my words.{ending}"
        lexgraph.open(snapshot.path).export(path, **settings)
        return path

    return run


def tree(path):
    root = ElementTree.parse(path).getroot()
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    return root


def text(element):
    return "".join(element.itertext())


def rows(path):
    with path.open(encoding="utf-8", newline="") as stream:
        return list(csv.DictReader(stream, delimiter="\t"))


def stardict(path):
    """The articles by word, and the words by phrase, in the files' order."""
    index, phrases, articles = (path.with_suffix(s).read_bytes() for s in (".idx", ".syn", ".dict"))
    words = {
        word.decode(): articles[start : start + size].decode()
        for word, place in re.findall(rb"(?s)([^\0]+)\0(.{8})", index)
        for start, size in [struct.unpack(">II", place)]
    }
    synonyms = [
        (p.decode(), list(words)[int.from_bytes(n)]) for p, n in re.findall(rb"(?s)([^\0]+)\0(.{4})", phrases)
    ]
    facts = dict(line.split("=", 1) for line in path.read_text("utf-8").split("\n")[1:-1])
    counts = [int(facts[name]) for name in ("wordcount", "synwordcount", "idxfilesize")]
    assert counts == [len(words), len(synonyms), len(index)]
    return words, synonyms


def related(wordnet, word):
    return {
        (relation.subtype, target.word().lemma())
        for sense in wordnet.senses(word)
        for relation, target in sense.relations(data=True).items()
    }


def test_tei_groups_collocations_by_sense(export):
    root = tree(export("tei.xml", unfold=True, licence="https://example.org/by", publisher="A & B"))
    assert (root.find(".//licence").get("target"), root.findtext(".//publisher")) == (
        "https://example.org/by",
        "A & B",
    )
    known, unknown = root.findall(f".//entry[@{ID}='decision-n']/sense")
    assert known.get("corresp") == "http://globalwordnet.org/ili/i36266"
    assert (known.findtext("def"), known.findtext("gloss")) == ("making up one's mind",) * 2
    assert [orth.text for orth in known.iter("orth")] == ["make a decision", "take a decision"]
    assert [orth.text for orth in unknown.iter("orth")] == ["reach a decision", "discuss a decision"]
    made = known.find("form/form")
    assert made.get("ana") == "https://w3id.org/lexgraph/ontology#Oper1"
    assert (made.findtext("gloss"), made.findtext(".//gram[@type='government']")) == ("to do it", "on")
    notes = {note.get("type"): note.text for note in made.iter("note")}
    assert (notes["frequency"], notes["logDice"], notes["confidence"]) == ("40", "9.25", "0.75")
    example = known.find("cit")
    assert (text(example.find("quote")), example.findtext("bibl/title")) == (SENTENCE, "minutes.txt")
    assert [(seg.get("type"), seg.text) for seg in example.iter("seg")] == [
        ("collocate", "made"),
        ("headword", "decision"),
    ]


def test_tei_lists_a_pair_under_both_words_and_frames_under_the_verb(export):
    root = tree(export("tei.xml"))
    make = root.find(f".//entry[@{ID}='make-v']")
    assert make.find(".//form[@type='collocation']").get("sameAs") == "#vo.make.decision"
    frames = [gram.text for gram in make.findall("gramGrp/gram[@type='valency']")]
    assert frames == ["subject + object", "subject + object + out of (Dat) …", "expletive + that-clause"]
    assert make.findtext(".//note[@type='fillers']") == "object: decision"
    assert len(root.findall(f".//entry[@{ID}='day-n']//form[@type='collocation']")) == 1
    added = root.find(f".//form[@{ID}='vo.reach.decision']")
    assert [note.get("type") for note in added.iter("note")] == ["frequency", "confidence", "status"]


@pytest.mark.parametrize("settings", [{}, {"headwords": ["Make", "tear"]}])
@pytest.mark.parametrize("ending", ["tei.xml", "dmlex.xml", "lift", "lmf.xml"])
def test_ids_are_distinct_and_references_resolve(export, ending, settings):
    elements = list(tree(export(ending, **settings)).iter())
    ids = [id for each in elements if (id := each.get(ID) or each.get("id"))]
    assert len(ids) == len(set(ids))
    pointers = {v[1:] for each in elements for v in each.attrib.values() if v.startswith("#")}
    pointers |= {each.get("ref") for each in elements if each.tag in ("member", "relation")}
    pointers |= {each.get("target") for each in elements}
    assert pointers - {None} and pointers - {None} <= set(ids)


def test_dmlex_says_the_same_in_xml_and_json(export):
    root, data = tree(export("dmlex.xml")), json.loads(export("dmlex.json").read_bytes())
    relations = [(r["type"], r["description"], *(m["ref"] for m in r["members"])) for r in data["relations"]]
    assert relations == [
        (r.get("type"), r.findtext("description"), *(m.get("ref") for m in r.iter("member")))
        for r in root.iter("relation")
    ]
    assert {
        (
            "Oper1",
            "make a decision (on) (frequency 40, logDice 9.25, G² 100.0)",
            "decision-n.i36266",
            "make-v.sense",
        ),
        ("IncepOper1", "reach a decision (added by an editor)", "decision-n.sense", "reach-v.sense"),
        (
            "verb_object",
            "discuss a problem (frequency 4, logDice 9.25, G² 10.0)",
            "problem-n.sense",
            "discuss-v.sense",
        ),
    } <= set(relations)
    assert {r[0] for r in relations} == {each["type"] for each in data["relationTypes"]}
    examples = [
        each for entry in data["entries"] for sense in entry["senses"] for each in sense.get("examples", ())
    ]
    assert [each["text"] for each in examples] == [text(each) for each in root.findall(".//example/text")]
    # Two collocations of one sense chose this sentence.
    (shared,) = (each for each in examples if each["text"] == SENTENCE)
    marks = shared["headwordMarkers"] + shared["collocateMarkers"]
    assert [SENTENCE[m["startIndex"] : m["endIndex"]] for m in marks] == ["decision", "made", "took"]
    assert [(m.text, m.get("lemma")) for m in root.iter("collocateMarker")] == [
        ("made", "make"),
        ("took", "take"),
    ]


GUID = "[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"


def lift_without_guids(path):
    return ElementTree.fromstring(re.sub(f"_{GUID}".encode(), b"", path.read_bytes()))


def test_fieldworks_can_know_every_entry_and_sense_again(export, editable):
    def guids(path):
        root = tree(path)
        entries = {entry.get("id"): re.fullmatch(GUID, entry.get("guid"))[0] for entry in root.iter("entry")}
        return entries | dict(
            re.fullmatch(f"(.*)_({GUID})", sense.get("id")).groups() for sense in root.iter("sense")
        )

    first = guids(export("lift", Snapshot(editable)))
    assert len(set(first.values())) == len(first) > 40
    tiny.decide(tiny.make(editable), "vo.make.decision", wording="make up a decision")
    again = guids(export("lift", Snapshot(editable), headwords=["decision"], base_iri="https://a.example/"))
    assert "vo.make.decision" in again and again.items() < first.items()
    assert first["vo.make.decision"] == str(
        uuid.uuid5(uuid.NAMESPACE_URL, f"{templating.ONTOLOGY}en/vo.make.decision")
    )


def test_the_lift_ranges_give_each_function_a_direction(export, tmp_path):
    used = {link.get("type") for link in tree(export("lift")).findall("entry/sense/relation")}
    declared = tree(tmp_path / "my words.lift-ranges").findall("range[@id='lexical-relation']/range-element")
    assert {each.get("id") for each in declared} == used
    for each in declared:
        assert re.fullmatch(GUID, each.get("guid"))
        assert each.find("trait[@name='referenceType']").get("value") == "2"
        assert text(each.find("field[@type='reverse-label']")) == f"{each.get('id')} of"


def test_lift_has_complex_forms_and_sense_relations(export):
    root = lift_without_guids(export("lift"))
    links = root.findall(".//sense[@id='decision-n.i36266']/relation")
    assert [(link.get("type"), link.get("ref")) for link in links] == [
        ("Oper1", "make-v.sense"),
        ("Oper1", "take-v.sense"),
    ]
    phrase = root.find("entry[@id='vo.make.decision']")
    parts = [
        (r.get("ref"), r.get("order"), r.find("trait[@name='is-primary']") is not None)
        for r in phrase.iter("relation")
    ]
    assert parts == [("make-v", "0", False), ("decision-n.i36266", "1", True)]
    example = phrase.find("sense/example")
    assert (text(example), example.get("source")) == (SENTENCE, "minutes.txt, line 3")
    assert {f.get("type") for f in root.findall("entry/field")} | {"kind"} == {
        f.get("tag") for f in root.findall("header//field")
    }


def test_a_function_that_runs_from_the_collocate_stands_under_it(export):
    assert (
        tree(export("tei.xml")).find(f".//entry[@{ID}='bore-v']//form[@{ID}='vp.bore.tear.to']") is not None
    )
    (relation,) = (r for r in tree(export("dmlex.xml")).iter("relation") if "tears" in text(r))
    assert relation.find("member[@role='base']").get("ref") == "bore-v.sense"
    assert (
        lift_without_guids(export("lift")).find(".//sense[@id='bore-v.sense']/relation").get("type") == "Magn"
    )
    assert [row["headword"] for row in rows(export("tsv")) if row["base"] == "tear"] == ["bore"]
    assert "<abr>Magn</abr> intense: <kref>bore</kref> to tears" in stardict(export("ifo"))[0]["tear"]


def test_wn_reads_the_extension_over_our_base(export, tmp_path):
    path = export("lmf.xml", unfold=True)
    with in_wn(tmp_path, tmp_path / "my words-base.lmf.xml", path) as wordnet:
        assert related(wordnet, "decision") == {
            ("Oper1", "make"),
            ("Oper1", "take"),
            ("IncepOper1", "reach"),
            ("verb_object", "discuss"),
        }
        assert (related(wordnet, "bore"), related(wordnet, "tear")) == ({("Magn", "tear")}, set())
        sense = wordnet.sense("lexgraph-en-decision-n.i36266")
        assert (sense.synset().ili, sense.synset().hypernyms()[0].ili) == ("i36266", "i35588")
        assert SENTENCE in sense.examples()
        assert "n a" in wordnet.senses("make")[0].frames()


def test_a_wordnet_in_wn_lmf_is_extended_itself(export, tmp_path):
    base = tmp_path / "base.xml"
    base.write_text(
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        '<!DOCTYPE LexicalResource SYSTEM "http://globalwordnet.github.io/schemas/WN-LMF-1.1.dtd">\n'
        '<LexicalResource><Lexicon id="my" label="My" language="en" email="" license="-" version="2">'
        '<LexicalEntry id="w"><Lemma writtenForm="decision" partOfSpeech="n"/><Sense id="s" synset="my-1"/></LexicalEntry>'
        '<Synset id="my-1" ili="i36266" partOfSpeech="n"/></Lexicon></LexicalResource>'
    )
    folder = stored(
        tiny.make(tmp_path / "en.lexicon"),
        wordnet={"id": "my", "version": "2", "title": "My", "source_format": "lmf"},
        senses=lambda _: pl.DataFrame({"lemma": "decision", "pos": "NOUN", "sense": "i36266", "rank": 1}),
        concepts=lambda table: table.with_columns(pl.col("synset").replace("00162632-n", "my-1")),
    )
    path = export("lmf.xml", Snapshot(folder))
    assert not list(tmp_path.glob("*-base*"))
    with in_wn(tmp_path, base, path) as wordnet:
        targets = [
            target for sense in wordnet.synset("my-1").senses() for target in sense.get_related("other")
        ]
        assert [target.word().lemma() for target in targets] == ["make", "take"]
        assert related(wordnet, "love") == {("IncepOper1", "fall")}


def test_an_unfolded_extension_has_a_version_of_its_own(export):
    def version(**settings):
        return tree(export("lmf.xml", **settings))[0].get("version")

    assert version() == version() != version(unfold=True)


def test_stardict_articles_and_phrases(export, tmp_path):
    export("ifo")
    (stale := tmp_path / "my words.dict.dz").touch()
    words, phrases = stardict(export("ifo"))
    assert not stale.exists()
    assert ("make a decision", "decision") in phrases
    assert re.sub("<.*?>", "", words["decision"]).split("\n")[:5] == [
        "decision noun",
        "1. making up one&apos;s mind",
        "  verb + decision",
        "    Oper1 to do it: make | take a decision (on)",
        f"      {SENTENCE} [minutes.txt:3]",
    ]
    assert re.findall("<i>(noun|verb)</i>", words["love"]) == ["noun", "verb"]


def test_stardict_index_is_in_the_order_that_readers_bisect(export, odd):
    words, phrases = stardict(export("ifo", odd))
    for found in (list(words), [phrase for phrase, _ in phrases]):
        assert found == sorted(found, key=lambda key: (key.encode().lower(), key.encode()))
    assert LONG in words[LONG[:127]]


def test_stardict_names(lexicon, tmp_path):
    for name, expected in ((".", "en.ifo"), ("plain", "plain.ifo")):
        publish.export(lexicon, tmp_path / name, format="stardict")
        assert "decision" in stardict(tmp_path / expected)[0]
    with pytest.raises(LexgraphError, match="four plain files"):
        publish.export(lexicon, tmp_path / "a.ifo.gz")


def test_tables_have_a_row_for_each_collocation(export, lexicon):
    table = rows(export("tsv"))
    assert sorted(row["id"] for row in table) == lexicon.collocations()["id"].to_list()
    made, added = ({row["id"]: row for row in table}[f"vo.{verb}.decision"] for verb in ("make", "reach"))
    assert [made[name] for name in ("meaning", "example_1", "source_1")] == [
        "to do it",
        SENTENCE,
        "minutes.txt, line 3",
    ]
    assert [added[name] for name in ("freq", "log_dice", "lf_by", "example_1")] == ["0", "", "editor", ""]
    book = openpyxl.load_workbook(export("xlsx"))
    header, *body = book["Collocations"].values
    assert header == tuple(made)
    assert [row[header.index("freq")] for row in body] == [int(row["freq"]) for row in table]
    assert list(book["Frames"].values)[1] == ("make", "n a", "subject + object", 60, 0.6, "object: decision")
    assert "A wordnet (https://example.org/free)" in str(list(book["About"].values))


def test_odd_words_survive_as_text(export, odd, tmp_path):
    pictured = {word.replace("\x07", "␇").replace("\0", "␀") for word in WORDS}
    assert pictured <= {each.text for each in tree(export("tei.xml", odd)).iter("orth")}
    assert pictured <= {each.text for each in tree(export("dmlex.xml", odd)).iter("headword")}
    assert pictured <= {text(each) for each in tree(export("lift", odd)).iter("lexical-unit")}
    path = export("lmf.xml", odd, title="id='x' <y>")
    with in_wn(tmp_path, tmp_path / "my words-base.lmf.xml", path) as wordnet:
        assert pictured <= {word.lemma() for word in wordnet.words()}
    assert set(WORDS) <= {
        each["headword"] for each in json.loads(export("dmlex.json", odd).read_bytes())["entries"]
    }
    assert {word.replace("\0", "␀") for word in WORDS} - {LONG} <= set(stardict(export("ifo", odd))[0])
    assert set(WORDS) == set(tables.read_table(export("tsv", odd), required=["base"])["base"])
    assert "'=SUM(A1)" in [row["headword"] for row in rows(export("tsv", odd))]
    cells = [row[0] for row in openpyxl.load_workbook(export("xlsx", odd)).active][1:]
    assert {(unescape(cell.value), cell.data_type) for cell in cells} == {(word, "s") for word in WORDS}


@pytest.mark.parametrize(
    ("lang", "words"),
    [
        ("de", ["Apfel", "Ärger", "arm", "Maß", "Masse", "Zug"]),
        ("es", ["ángel", "anuncio", "año", "apoyo"]),
        ("bg", ["игра", "иск", "йод", "Кон"]),
    ],
)
def test_entries_are_in_alphabetical_order(export, tmp_path, lang, words):
    pairs = [("verb_object", word, "x", "", word, 2, None, None) for word in words]
    snapshot = Snapshot(tiny.make(tmp_path / "a.lexicon", pairs, lang))
    assert [row["headword"] for row in rows(export("tsv", snapshot))] == words


def test_filters(export):
    def ids(**settings):
        return {row["id"] for row in rows(export("tsv", **settings))}

    assert ids(status="accepted") == {"vo.reach.decision", "rv.dearly.love"}
    assert ids(min_freq=20) == {"vo.make.decision", "vp.fall.love.in", "vo.reach.decision", "rv.dearly.love"}
    assert "an.minor.problem" not in ids()  # rejected
    root = tree(export("tei.xml", headwords=["MAKE"]))
    assert [entry.get(ID) for entry in root.iter("entry")] == ["make-v"]
    assert [seg.text for seg in root.findall(".//seg[@type='headword']")] == ["made"]
    assert list(stardict(export("ifo", headwords=["make"]))[0]) == ["make"]


@pytest.mark.parametrize("ending", ENDINGS)
def test_the_same_files_come_out_in_parts_of_any_size(export, ending, tmp_path, monkeypatch):
    def contents(**settings):
        export(ending, **settings)
        return {path.name: path.read_bytes() for path in tmp_path.iterdir()}

    whole = contents()
    monkeypatch.setattr(content, "ITEMS_AT_ONCE", 5)
    assert contents() == whole
    if ending != "xlsx":
        assert b"The board" in b"".join(whole.values())
        assert not re.search(b"The board|it is said|minutes", b"".join(contents(sentences=False).values()))


@pytest.mark.parametrize(("ending", "beside"), [("tsv", "tsv.licence.txt"), ("lift", "lift-ranges")])
def test_what_a_deleted_export_left_is_replaced_but_a_user_s_file_is_not(export, tmp_path, ending, beside):
    export(ending).unlink()
    export(ending).unlink()
    (own := tmp_path / f"my words.{beside}").write_text("mine")
    with pytest.raises(LexgraphError, match="would replace"):
        export(ending)
    assert own.read_text() == "mine"


def test_the_suffix_compresses(export):
    assert gzip.decompress(export("dmlex.json.gz").read_bytes()) == export("dmlex.json").read_bytes()


def test_an_empty_lexicon_is_refused(export, tmp_path):
    folder = stored(tiny.make(tmp_path / "en.lexicon"), collocations=pl.DataFrame.clear)
    with pytest.raises(LexgraphError, match="no collocations"):
        export("lift", Snapshot(folder))


OFFSET = st.none() | st.integers(-1, 9)


@given(
    st.lists(st.tuples(st.text("a<&é😀\n", min_size=1, max_size=8), *[OFFSET] * 4), min_size=1, max_size=4)
)
def test_marking_never_changes_a_sentence(examples):
    offsets = dict.fromkeys(["base_start", "base_end", "collocate_start", "collocate_end"], pl.Int32)
    table = pl.DataFrame(examples, {"text": pl.String} | offsets, orient="row").with_row_index("quote")
    table = table.with_columns(role=pl.lit("base"), other=pl.lit("x"), function=pl.lit("Magn"))
    found = templating.marked(
        table, templating.xml, *(templating.xml(f"<{n}>{{}}</{n}>", templating.WORD) for n in "hc")
    )
    for (sentence, *spans), marked in zip(examples, found["marked"], strict=True):
        element = ElementTree.fromstring(f"<q>{marked}</q>")
        assert text(element) == sentence
        expected = {"h": sentence[spans[0] : spans[1]], "c": sentence[spans[2] : spans[3]]}
        assert all(mark.text == expected[mark.tag] for mark in element)


@given(st.lists(st.text("3d _=șя.", min_size=1, max_size=4), unique=True, min_size=1))
def test_xml_ids_stay_distinct(words):
    ids = pl.DataFrame({"word": words}).select(content.xml_id(keys.escaped(pl.col("word")))).to_series()
    assert ids.n_unique() == len(words)
    assert all(re.fullmatch("[a-zя_][0-9a-zя_]*", id) for id in ids)
