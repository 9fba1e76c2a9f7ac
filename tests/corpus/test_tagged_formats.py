"""Vertical, TEI and word/TAG files, and the tagsets that they use."""

import contextlib

import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import lexgraph
from lexgraph.corpus import ReadOptions, open_corpus
from lexgraph.corpus.formats import layouts
from lexgraph.corpus.formats import vertical as vertical_format
from lexgraph.corpus.offsets import locate
from lexgraph.corpus.schemes import tagsets
from lexgraph.errors import LexgraphError

FIELDS = ("id", "form", "lemma", "tag", "upos", "head", "offset", "label")
WORDS = [
    dict(zip(FIELDS, word, strict=True))
    for word in (
        (1, "Heavy", "heavy", "JJ", "ADJ", 2, "+1", "amod"),
        (2, "rains", "rain", "NNS", "NOUN", 3, "+1", "nsubj"),
        (3, "fell", "fall", "VBD", "VERB", 0, "0", "root"),
        (4, ".", ".", ".", "PUNCT", 3, "-1", "punct"),
    )
]


def each(template):
    return "".join(template.format(lc=word["form"].lower(), **word) for word in WORDS)


def vertical(columns):
    sentence = "<s>\n" + each("\t".join(f"{{{name}}}" for name in columns.split()) + "\n") + "</s>\n"
    return f'<doc id="d1" genre="news &amp; more">\n{sentence * 3}</doc>\n<doc>\n{sentence * 3}</doc>\n'


def tei(body, header=""):
    return (
        f'<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader>{header}</teiHeader><text>{body}</text></TEI>'
    )


SENTENCE = "<s>" + each('<w lemma="{lemma}" pos="{tag}">{form}</w>\n') + "</s>\n"
TEXTS = {
    "vertical": vertical("form tag lemma id head label"),
    "tei": "<teiCorpus>\n"
    + tei(SENTENCE * 3 + "<!-- <s> -->" + SENTENCE, "<title>A</title>\n") * 2
    + "</teiCorpus>",
    "tagged": (each("{form}/{tag} ") + "\n") * 6,
}


@pytest.fixture
def read(tmp_path):
    def batch(data, lang="en", name="a.txt", **options):
        (tmp_path / name).write_bytes(data.encode() if isinstance(data, str) else data)
        return next(open_corpus(tmp_path / name, ReadOptions(lang=lang, **options)).batches())

    return batch


@pytest.mark.parametrize(
    "columns",
    [
        "form tag lemma",
        "form lemma tag",
        "form lc upos lemma",
        "id form lemma upos head label",
        "form tag lemma label head id",
        "form lemma tag head label",
        "form lemma tag offset label",
    ],
)
def test_vertical_columns_are_told_by_their_content(read, columns):
    batch = read(vertical(columns))
    heads = "label" in columns
    expected = [(w["form"], w["lemma"], w["upos"], w["head"] if heads else None) for w in WORDS]
    assert batch.tokens.select("form", "lemma", "upos", "head").rows() == expected * 6
    assert batch.sentences["document"].to_list() == ["d1"] * 3 + ["line 21"] * 3
    assert batch.metadata.rows() == [("a.txt", "d1", "genre", "news & more")]


def test_sketch_engine_glue_and_lempos(read):
    batch = read('<s id="7">\nR&amp;D\tNN\tR&amp;D-n\n<g/>\n<\tSYM\t<-x\npays\tVVZ\tpay-v\n</s>\n')
    assert batch.tokens["lemma"].to_list() == ["R&D", "<", "pay"]
    assert locate(batch)[0].to_list() == ["R&D< pays"]
    assert batch.sentences["sentence_id"].to_list() == ["7"]


def test_treetagger_output_is_parted_at_full_stops(read):
    batch = read(
        "Regen\tNN\tRegen\nfiel\tVVFIN\tfallen\n.\t$.\t.\nXy\tNN\t<unknown>\nkam\tVVFIN\tkommen", "de"
    )
    assert batch.tokens["sentence"].to_list() == [0, 0, 0, 1, 1]
    assert batch.tokens["lemma"][3] is None


@pytest.mark.parametrize(
    "header", ["lemma\tword\tpos", "<!-- #vrt positional-attributes: lemma word pos -->"]
)
def test_a_header_names_the_columns(read, header):
    batch = read(header + "\n" + each("{lemma}\t{form}\t{tag}\n"), name="a.tsv")
    assert batch.tokens["form"].to_list() == ["Heavy", "rains", "fell", "."]


ROWS = each("{form}\t{lemma}\t{tag}\n") * 4
HEADED = "word\tlemma\tpos\n" + ROWS


@pytest.mark.parametrize(
    "text",
    [
        "My corpus\n\n" + HEADED,
        "My corpus\t\t\n\t\t\n" + HEADED,
        HEADED.replace("\n", "\t\n"),
        HEADED.replace("\t", " \t "),
        HEADED.replace("\t", " "),
        HEADED.replace("\n", "\n\n"),
        HEADED.replace("JJ\n", "JJ\n\n", 1),
        HEADED.replace("\t.\n", "\t.\n\n\n\n\n\n"),
        HEADED.replace("word\tlemma\tpos", "Word\tLEMMA\tPoS"),
        "<DOC>\n" + ("<S>\n" + each("{form}\t{lemma}\t{tag}\n") + "</S>\n") * 4 + "</DOC>\n",
    ],
)
def test_a_vertical_file_as_people_save_it(read, text):
    expected = [(number, w["form"], w["lemma"], w["upos"]) for number in range(4) for w in WORDS]
    assert read(text).tokens.select("sentence", "form", "lemma", "upos").rows() == expected


@pytest.mark.parametrize("end", ["\n", "\r\r\n"])
def test_blank_lines_part_sentences_without_full_stops(read, end):
    text = "Heavy\tJJ\nrain\tNN\n\n\n\n\n" * 3
    assert read(text.replace("\n", end)).tokens["sentence"].to_list() == [0, 0, 1, 1, 2, 2]


def test_documents_in_capitals(read):
    batch = read(f'<DOC ID="d1" genre="news">\n{ROWS}</DOC>\n')
    assert batch.metadata.rows() == [("a.txt", "d1", "genre", "news")]


@pytest.mark.parametrize("name", ["a.txt", "a.csv", "a.vrt"])
@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (HEADED.replace("\t", ";"), "';' parts the columns"),
        (ROWS.replace("\t", ","), "',' parts the columns"),
        (each('"{form}"\t"{tag}"\n') * 4, "the cells are in quotes"),
    ],
)
def test_a_spreadsheet_of_words_is_not_parsed_as_prose(read, name, text, cause):
    with pytest.raises(LexgraphError, match=f"line 1: {cause}"):
        read(text, name=name)


@pytest.mark.parametrize(
    "prose",
    [
        "About 1,000 pages of maps, text, and pictures\n",
        "If a < b we go to the top\n",
        "We went to the old town\nand sat in the cold rain\n" * 3,
    ],
)
def test_prose_has_no_layout(prose):
    assert not vertical_format.recognise(prose)
    assert not layouts.is_table_of_words(prose)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.conllu", each("{id}\t{form}\t{lemma}\t{upos}\t_\t_\t{head}\t{label}\t_\t_\n")),
        ("a.vrt", TEXTS["vertical"]),
        ("a.txt", TEXTS["tagged"]),
    ],
)
def test_carriage_returns_alone_are_refused(read, name, text):
    with pytest.raises(LexgraphError, match="line 1: the lines end in carriage returns alone"):
        read(text.replace("\n", "\r"), name=name)


def test_a_character_reference_of_any_length(read):
    word = f"&#{'9' * 5000};"
    assert read(f"{word}\tNN\n&#233;\tNN\n", name="a.vrt").tokens["form"].to_list() == [word, "é"]


@pytest.mark.parametrize(("name", "cause"), [("vertical", "column of tags"), ("tagged", "no tagged words")])
def test_a_file_without_tags_is_refused(read, name, cause):
    with pytest.raises(LexgraphError, match=rf"a.txt, line 1: .*{cause}"):
        read("Heavy\nrain\n", input_format=name)


def test_tei_links_and_contractions(read):
    body = """<s xml:id="s1">
      <w xml:id="a" lemma="salir" msd="UPosTag=VERB|VerbForm=Fin">Sale</w>
      <w xml:id="x">del<w xml:id="b" norm="de" pos="ADP"/><w xml:id="c" norm="el" pos="DET"/></w>
      <note>not <w pos="X">this</w></note>
      <w xml:id="d" pos="NOUN" lemma="a>b" join="right">de<hi>ba</hi><![CDATA[te]]></w><pc xml:id="e">.</pc></s>
      <linkGrp type="UD-SYN" targFunc="head argument">
        <link ana="ud-syn:root" target="#s1 #a"/><link ana="ud-syn:case" target="#d #b"/>
        <link ana="ud-syn:det" target="#d #c"/><link ana="ud-syn:obl_arg" target="#a #d"/>
        <link ana="ud-syn:punct" target="#a #e"/></linkGrp>"""
    batch = read(tei(body, "<titleStmt><author><name>Ana</name> Paz</author></titleStmt>"), "es")
    assert batch.tokens.select("form", "upos", "head", "deprel").rows() == [
        ("Sale", "VERB", 0, "root"),
        ("de", "ADP", 4, "case"),
        ("el", "DET", 4, "det"),
        ("debate", "NOUN", 1, "obl:arg"),
        (".", "PUNCT", 1, "punct"),
    ]
    assert locate(batch)[0].to_list() == ["Sale del debate."]
    assert batch.metadata.rows() == [("a.txt", None, "author", "Ana Paz")]


def test_tei_keeps_to_its_declared_encoding(read):
    text = '<?xml version="1.0" encoding="ISO-8859-1"?>' + tei('<s><w pos="NOUN">café</w></s>')
    assert read(text.encode("latin-1"), "fr").tokens["form"].to_list() == ["café"]


@pytest.mark.parametrize("top", ["\n\n", "\ufeff\r\n", ""])
def test_tei_saved_again_in_an_editor(read, top):
    text = f'{top}<?xml version="1.0" encoding="UTF-16"?>\n{tei(SENTENCE)}'
    assert locate(read(text.replace("</w>\n", "</w>\r")))[0].to_list() == ["Heavy rains fell."]


def test_tei_of_any_depth(read):
    assert read(tei(SENTENCE + "<div>" * 20_000 + SENTENCE + "</div>" * 20_000)).tokens.height == 8


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (tei(SENTENCE)[:-9], "line 6: the XML is not well-formed"),
        ('<!DOCTYPE TEI [<!ENTITY a "b">]>' + tei(SENTENCE), "line 1: XML entity declarations are not read"),
    ],
)
def test_unsound_xml_is_refused(read, text, cause):
    with pytest.raises(LexgraphError, match=cause):
        read(text)


@pytest.mark.parametrize(
    ("text", "lang", "tags"),
    [
        ("The/DT 1\\/2/CD was/VBD cut/VBN ./.", "en", "DET NUM AUX VERB PUNCT"),
        ("Your_PRP$ plans_NNS failed_VBD", "en", "PRON NOUN VERB"),
        ("\tThe/at jury's/nn$ plan/nn-hl didn't/dod* work/vb", "en", "DET NOUN PART NOUN VERB VERB"),
        ("The_AT0 plan_NN1-VVB failed_VVD", "en", "DET NOUN VERB"),
        ("Er/PPER bietet/VVFIN Hilfe/NN an/PTKVZ ./$.", "de", "PRON VERB NOUN ADP PUNCT"),
        ("La/DA0FS0/el lluvia/NCFS000/lluvia cae/VMIP3S0/caer", "es", "DET NOUN VERB"),
        ("La/DET:ART pluie/NOM tombe/VER:pres", "fr", "DET NOUN VERB"),
        ("Вали/Vmip3s силен/Ams дъжд/Ncms-n", "bg", "VERB ADJ NOUN"),
    ],
)
def test_word_and_tag(read, text, lang, tags):
    assert read(text, lang).tokens["upos"].to_list() == tags.split()


def test_wrapped_lines_do_not_end_sentences(read):
    text = "[ Heavy/JJ rain/NN ]\nfell/VBD ./. It/PRP\nstopped/VBD\nsoon/RB ./.\n"
    assert locate(read(text))[0].to_list() == ["Heavy rain fell.", "It stopped soon."]


def test_prose_is_no_tagset():
    assert not tagsets.fitting(dict.fromkeys(["the", "rain", "came", "soon", "and", "stayed"], 1))


@pytest.mark.parametrize("name", TEXTS)
def test_the_way_a_file_is_saved_changes_nothing(read, name):
    saved = "\ufeff" + TEXTS[name].replace("\n", "\r\n").rstrip()
    assert read(saved).tokens.equals(read(TEXTS[name]).tokens)


@pytest.mark.parametrize("size", [50, 170, 333])
@pytest.mark.parametrize("name", TEXTS)
def test_cutting_changes_nothing(tmp_path, name, size):
    (tmp_path / "a").write_text(TEXTS[name] * (1 if name == "tei" else 3), encoding="utf-8")
    (unit,) = open_corpus(tmp_path / "a", ReadOptions(lang="en")).units
    assert unit.format.name == name
    (whole,) = (shard.read() for shard in unit.shards())
    parts = [s.read() for s in unit._replace(format=unit.format._replace(shard_bytes=size)).shards()]
    assert len(parts) > 1
    assert pl.concat(part.sentences for part in parts).equals(whole.sentences)
    assert pl.concat(part.tokens for part in parts).drop("sentence").equals(whole.tokens.drop("sentence"))
    assert {row for part in parts for row in part.metadata.rows()} == set(whole.metadata.rows())


BITS = [
    "\t",
    "\n",
    "\r",
    " ",
    "/",
    "<",
    ">",
    '"',
    "<s>",
    "</s>",
    "<w/>",
    "<doc>",
    "&amp;",
    "-1",
    "9" * 12,
    "é",
]


@settings(max_examples=60)
@given(
    st.sampled_from(list(TEXTS)),
    st.integers(0, 400),
    st.sampled_from([0, 3, 9999]),
    st.lists(st.sampled_from(BITS)),
)
def test_damaged_files_are_read_or_refused(tmp_path_factory, name, at, lost, bits):
    path = tmp_path_factory.mktemp("fuzz") / "a"
    path.write_bytes((TEXTS[name][:at] + "".join(bits) + TEXTS[name][at + lost :]).encode())
    with contextlib.suppress(LexgraphError):
        for batch in open_corpus(path, ReadOptions(lang="en", input_format=name)).batches():
            assert len(locate(batch)[0]) == batch.tokens["sentence"].n_unique()


@pytest.mark.reference
@pytest.mark.parametrize(
    ("path", "lang", "words", "pair"),
    [
        ("vertical", "en", 2281, ("medal", "award")),
        ("tei/DEU060.xml.gz", "de", 21956, ("Handschuh", "abstreifen")),
        ("tei/ParlaMint-ES_2021-05-27-CD210527.ana.xml.gz", "es", 845, ("sesión", "reanudar")),
    ],
)
def test_real_corpora(shared, path, lang, words, pair):
    path = shared / "data" / "corpora" / path
    corpus = open_corpus(path)
    assert (corpus.options.lang, sum(batch.tokens.height for batch in corpus.batches())) == (lang, words)
    assert (
        pair
        in lexgraph.extract_pairs(path)
        .pairs.filter(relation="verb_object")
        .select("base", "collocate")
        .rows()
    )
