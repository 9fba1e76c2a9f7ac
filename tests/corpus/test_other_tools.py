"""Annotated corpora as other people's tools write them."""

import gzip
from pathlib import Path

import polars as pl
import pytest

import lexgraph
from lexgraph.corpus import ReadOptions, open_corpus
from lexgraph.corpus.offsets import locate
from lexgraph.errors import LexgraphError

SAMPLES = Path(__file__).with_name("samples")


def pairs(path, relation="verb_object", **options):
    found = lexgraph.extract_pairs(path, jobs=1, **options).pairs.filter(relation=relation)
    rows = found.select("collocate", "marker", "base", "freq").rows()
    return {" ".join(filter(None, words)): freq for *words, freq in rows}


def read(path, **options):
    (batch,) = open_corpus(path, ReadOptions(**options)).batches()
    return batch


@pytest.fixture
def write(tmp_path):
    """A file from lines with ` / ` between them, and spaces for tabs except in XML tags."""

    def saved(text, name="a.vrt"):
        lines = (line if line.startswith("<") else line.replace(" ", "\t") for line in text.split(" / "))
        (tmp_path / name).write_text("\n".join(lines).replace("~", " ") + "\n", "utf-8")
        return tmp_path / name

    return saved


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("alternatives.xml", {"take risk": 2, "make promise": 1, "give speech": 1}),
        ("alternatives-de.vrt", {"tragen Kosten": 1, "bauen Weg": 1, "kaufen Karte": 1, "tun Plan": 1, "nennen Art": 1}),
        ("lemma-sets.vrt", {"make decision": 1}),
        ("freeling-de.vert", {"treffen Entscheidung": 1, "stellen Frage": 1}),
        ("rftagger.vert", {"treffen Entscheidung": 1}),
        ("rftagger.txt", {"treffen Entscheidung": 1, "stellen Frage": 1}),
        ("two-word-columns.vert", {"make decision": 1, "ask question": 1, "take risk": 1}),
        ("wlp.txt", {"make decision": 2, "take walk": 1, "cause damage": 1, "pay attention": 1, "ask question": 1}),
        ("nolemma.conll", {"make decision": 1, "take risk": 1}),
        ("dta.xml", {"betrachten Beispiel": 1}),
    ],
)  # fmt: skip
def test_verbs_and_objects(name, expected):
    assert pairs(SAMPLES / name) == expected


# Lemmas


@pytest.mark.parametrize("lemma", ["fallen|fällen", "fällen|fallen", "|fallen|fällen|"])
def test_the_sentence_chooses_between_lemmas(write, lemma):
    tagged = write(
        f"Er PPER er / fällt VVFIN {lemma} / ein ART ein / Urteil NN Urteil / . $. . / "
        f"Der ART die / Apfel NN Apfel / fällt VVFIN {lemma} / . $. ."
    )
    assert pairs(tagged, lang="de") == {"fällen Urteil": 1}
    assert pairs(tagged, "subject_verb", lang="de") == {"fallen Apfel": 1}
    parsed = write(
        f"1 Er er PRON _ _ 2 nsubj _ _ / 2 fällt {lemma} VERB _ _ 0 root _ _ / 3 Birken Birke NOUN _ _ 2 obj _ _",
        "a.conllu",
    )
    assert pairs(parsed, lang="de") == {"fällen Birke": 1}


@pytest.mark.parametrize(
    ("sentence", "relation", "expected"),
    [
        ("Das ART die / Urteil NN Urteil / {} / morgen ADV morgen", "subject_verb", "fallen Urteil"),
        ("Heute ADV heute / {} / das ART die / Urteil NN Urteil", "subject_verb", "fallen Urteil"),
        ("Heute ADV heute / {} / das ART die / Gericht NN Gericht / ein ART ein / Urteil NN Urteil", "verb_object", "fällen Urteil"),
        ("Wenn KOUS wenn / er PPER er / ein ART ein / Urteil NN Urteil / {}", "verb_object", "fällen Urteil"),
    ],
)  # fmt: skip
def test_an_object_decides_between_two_known_collocations(write, sentence, relation, expected):
    tagged = write(sentence.format("fällt VVFIN fallen|fällen") + " / . $. .")
    assert pairs(tagged, relation, lang="de") == {expected: 1}


@pytest.mark.parametrize(
    ("lang", "form", "lemma", "expected"),
    [
        ("de", "Haustüren", "Haus|tür", "Haustür"),
        ("de", "Arbeitsplätze", "Arbeit|Platz", "Arbeitsplatz"),
        ("en", "plans", "<unknown>", "plan"),
        ("en", "plans", "-", "plan"),
        ("de", "Wege", "Wege|Weg", "Weg"),
        ("en", "leaves", "leaves|leaf", "leaf"),
        ("it", "palline", "pallina|pallino", "pallina"),
        ("sv", "husbilen", "hus|bil", "husbil"),
    ],
)
def test_a_tagger_s_notation_in_a_lemma(write, lang, form, lemma, expected):
    path = write(f"1 x see VERB _ _ 0 root _ _ / 2 {form} {lemma} NOUN _ _ 1 obj _ _", "a.conllu")
    assert pairs(path, lang=lang) == {f"see {expected}": 1}


@pytest.mark.parametrize(
    ("lang", "verb", "noun", "expected"),
    [
        ("de", "traf", "Entscheidungen", "treffen Entscheidung"),
        ("es", "hizo", "preguntas", "hacer pregunta"),
        ("it", "prendono", "decisioni", "prendere decisione"),
        ("xx", "bala", "nomas", "bala nomas"),
    ],
)
def test_a_parse_without_lemmas(write, lang, verb, noun, expected):
    path = write(f"1 {verb} _ VERB _ _ 0 root _ _ / 2 {noun} _ NOUN _ _ 1 obj _ _", "a.conllu")
    assert pairs(path, lang=lang) == {expected: 1}


# Tagsets


@pytest.mark.parametrize(
    ("lang", "text", "tagset", "tags"),
    [
        ("bg", "Той Ppe-os3m / живее Vpitf-r3s / в R / града Ncmsh / днес Dt / . punct", "bultreebank", "PRON VERB ADP NOUN ADV PUNCT"),
        ("bg", "Той Pp3msn / живее Vmip3s / в Sp / града Ncms-s / днес Rg / . Z", "multext", "PRON VERB ADP NOUN ADV PUNCT"),
        ("de", "Der ART.Nom.Sg / Rat NN.Nom.Sg / tagt VVFIN.3.Sg / . $.", "stts", "DET NOUN VERB PUNCT"),
        ("es", "Ella PP3FS00 / vive VMIP3S0 / en SP / casa NCFS000", "eagles", "PRON VERB ADP NOUN"),
        ("fr", "Il CLS / vit V / à P / la DET / ville NC / . PONCT", "french-treebank", "PRON VERB ADP DET NOUN PUNCT"),
        ("it", "Vive V / in E / una RI / casa S / . FS", "tanl", "VERB ADP DET NOUN PUNCT"),
        ("nl", "Zij VNW(pers,pron) / neemt WW(pv,tgw,met-t) / een LID(onbep) / besluit N(soort,ev)", "cgn", "PRON VERB DET NOUN"),
        ("en", "They |PP| / took |VVD|VVN| / walks |NNS|", "penn", "PRON VERB NOUN"),
    ],
)  # fmt: skip
def test_each_tagset_is_read_as_itself(write, lang, text, tagset, tags):
    batch = read(write(text), lang=lang)
    assert (batch.assumed["tagset"].item(), batch.tokens["upos"].to_list()) == (tagset, tags.split())


def test_another_language_s_tagset_is_not_applied_unless_named(write):
    swedish = write("Hon PN / bor VB / i PP / ett DT / stort JJ / hus NN")
    with pytest.raises(LexgraphError, match="The tagsets for --lang sv are universal, multext"):
        read(swedish, lang="sv")
    assert read(swedish, lang="sv", tagset="Penn").tokens["upos"][-1] == "NOUN"
    with pytest.raises(LexgraphError, match="Check --tagset rftagger"):
        read(swedish, lang="sv", tagset="rftagger")
    with pytest.raises(LexgraphError, match=r"Unknown tagset 'pen'\. Choose from universal, penn"):
        read(swedish, lang="sv", tagset="pen")


def test_tags_that_two_sets_read_differently_are_refused(write):
    path = write("силен Ams / дъжд Ncmsi / в R / града Ncmsh")
    with pytest.raises(
        LexgraphError, match="--tagset bultreebank, where R is ADP, or --tagset multext, where R is ADV"
    ):
        read(path, lang="bg")
    assert read(path, lang="bg", tagset="bultreebank").tokens["upos"][2] == "ADP"


@pytest.mark.parametrize("command", ["extract", "parse"])
def test_the_summary_shows_what_was_assumed_and_what_has_no_part_of_speech(write, cli, tmp_path, command):
    path = write("They PP they / made VVD make / a DT a / plan NN plan / . SENT . / Wow QQ wow / ! SENT !")
    cli(command, path, "-o", tmp_path / ("a.tsv" if command == "extract" else "a.conllu"), "--lang", "en")
    assert "Read with format vertical, columns word,pos,lemma, tagset penn\n" in cli.err
    assert "1 word had no known part of speech (QQ 1). See a.vrt, line 6" in cli.err


@pytest.mark.reference
@pytest.mark.parametrize(("treebank", "least"), [("bg-btb", 0.95), ("it-isdt", 0.95), ("nl-alpino", 0.9)])
def test_a_treebank_s_own_tags_give_about_the_pairs_of_its_ud_tags(shared, tmp_path, treebank, least):
    with gzip.open(min((shared / "data/corpora" / treebank).glob("*.gz")), "rt", encoding="utf-8") as stream:
        rows = [line.split("\t") for line in stream if line.split("\t")[0].isdigit() or not line.strip()]

    def found(*columns):
        lines = ("\t".join(row[n] for n in columns) if len(row) > 1 else "" for row in rows)
        (tmp_path / "a.vrt").write_text("\n".join(lines), "utf-8")
        table = lexgraph.extract_pairs(tmp_path / "a.vrt", lang=treebank[:2]).pairs
        return set(table.select("relation", "base", "marker", "collocate").rows())

    own, universal = found(1, 2, 4), found(1, 2, 3, 5)
    assert 2 * len(own & universal) / (len(own) + len(universal)) > least


# Tables that are no corpus


@pytest.mark.parametrize(
    "text",
    [
        (SAMPLES / "untagged.txt").read_text("utf-8"),
        (SAMPLES / "untagged.txt").read_text("utf-8").replace("\t", " "),
        "The\tq1\nboard\tq2\nmade\tq3\nplans\tq2\n.\tq0\n",
        "The q1\nboard q2\nmade q3\nplans q2\n. q0\n",
        "The/q1 board/q2 made/q3 plans/q2 ./q0\n",
    ],
)
def test_a_table_of_words_is_never_prose(tmp_path, write, text):
    (tmp_path / "a.txt").write_text(text, "utf-8")
    with pytest.raises(LexgraphError, match=r"a\.txt, line 1: .*--tagset"):
        read(tmp_path / "a.txt", lang="en")
    write("big JJ / rain NN / fell VBD", "b.vrt")
    assert [
        name.rpartition("/")[2] for name in open_corpus(tmp_path, ReadOptions(lang="en")).passed_over
    ] == ["a.txt"]


# Columns


def test_parlamint_s_parse_and_speeches():
    path = SAMPLES / "two-word-columns.vert"
    assert lexgraph.extract_pairs(path).summary["unparsed"] == 0
    assert pairs(path, where={"speaker_party": "A"}) == {"make decision": 1, "take risk": 1}


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        ("Thei They they PP / mayde made make VVD / playnes plans plan NNS / mayks makes make VVZ / . . . SENT", "word,-,lemma,pos"),
        ("they They PP / make made VVD / plan plans NNS / . . SENT", "lemma,word,pos"),
        ("d1 They they PP / d1 made make VVD / d1 plans plan NNS / d1 . . SENT", "document,word,lemma,pos"),
        ("7 81 They they PP / 7 82 made make VVD / 7 83 plans plan NNS / 7 84 . . SENT", "document,id,word,lemma,pos"),
        ("They they PRON tok1 nsubj tok2 / made make VERB tok2 root - / plans plan NOUN tok3 obj tok2", "word,lemma,upos,id,deprel,head"),
        ("0 They they PRON 1 nsubj / 1 made make VERB 1 ROOT / 2 plans plan NOUN 1 dobj / 3 for for ADP 2 prep", "id,word,lemma,upos,head,deprel"),
    ],
)  # fmt: skip
def test_columns_are_told_apart(write, text, columns):
    assert read(write(text), lang="en").assumed["columns"].item() == columns
    assert pairs(write(text), lang="en") == pairs(write(text), lang="en", columns=columns) == {"make plan": 1}


def test_columns_that_fit_two_readings_are_refused(write, cli, tmp_path):
    path = write("They PP they they / made VVD make mak / decisions NNS decision decis / . SENT . .")
    message = cli("extract", path, "-o", tmp_path / "a.tsv", "--lang", "en", fails=True)
    assert "--columns word,pos,lemma or --columns word,pos,-,lemma" in message
    cli("extract", path, "-o", tmp_path / "a.tsv", "--lang", "en", "--columns", "word,pos,-,lemma")
    assert "verb_object\tdecis\t" in (tmp_path / "a.tsv").read_text("utf-8")


@pytest.mark.parametrize(
    ("columns", "message"),
    [
        ("word,lemna,pos", "'lemna', which is unknown"),
        ("word,word,pos", "'word', which is there twice"),
        ("word,lemma", "needs word, and pos or upos"),
        ("word,pos,-,lemma", "only 3 columns"),
        ("word,lemma,pos", "no tagset fits"),
    ],
)
def test_wrongly_named_columns(write, columns, message):
    with pytest.raises(LexgraphError, match=message):
        pairs(write("They PP they / made VVD make / plans NNS plan"), lang="en", columns=columns)


def test_columns_are_not_named_in_vain(write):
    with pytest.raises(LexgraphError, match="these are conllu"):
        read(write("1 Go go VERB _ _ 0 root _ _", "a.conllu"), lang="en", columns="id,word,lemma,upos")


# Documents and sentences

COCA = (SAMPLES / "wlp.txt").read_text("utf-8")
SPEECHES = "".join(
    f'<text id="t{text}" year="200{text}">\n'
    + "".join(
        f'<u id="{n}" who="{who}">\n<s>\nbig\tJJ\nrains\tNNS\n</s>\n</u>\n' for n, who in enumerate("AB")
    )
    + "</text>\n"
    for text in (1, 2)
)


@pytest.mark.parametrize(
    "text",
    [COCA, COCA.replace("@@", "##"), "".join(line.partition("\t")[2] for line in COCA.splitlines(True))],
)
def test_coca_s_texts(tmp_path, text):
    (tmp_path / "a.txt").write_text(text, "utf-8")
    assert (
        read(tmp_path / "a.txt", lang="en").sentences["document"].to_list()
        == ["4000161"] * 3 + ["4000162"] * 3
    )


def test_coca_s_gaps_and_ditto_tags(write):
    gap = " / ".join(["@ @ ii"] * 10)
    path = write(f"We we ppis2 / won win vvd / {gap} / games game nn2 / ended end vvd / in in ii31 / spite spite ii32 / of of ii33 / rain rain nn1 / . . y")  # fmt: skip
    assert pairs(path, lang="en") == {}
    assert pairs(path, "verb_prep_noun", lang="en") == {"end in spite of rain": 1}


@pytest.mark.parametrize(
    ("where", "documents"),
    [({"who": "B"}, ["t1/1", "t2/1"]), ({"who": "A", "year": "2002"}, ["t2/0"]), ({"document": "t1"}, ["t1/0", "t1/1"])],
)  # fmt: skip
def test_a_speech_has_its_own_attributes_and_its_text_s(tmp_path, where, documents):
    (tmp_path / "a.vrt").write_text(SPEECHES)
    assert read(tmp_path / "a.vrt", lang="en", where=where).sentences["document"].to_list() == documents


@pytest.mark.parametrize("size", [40, 130])
@pytest.mark.parametrize(
    "text", [COCA, SPEECHES, "".join(line.partition("\t")[2] for line in COCA.splitlines(True))]
)
def test_documents_last_through_a_cut(tmp_path, text, size):
    (tmp_path / "a.vrt").write_text(text)
    (unit,) = open_corpus(tmp_path / "a.vrt", ReadOptions(lang="en")).units
    whole = read(tmp_path / "a.vrt", lang="en")
    parts = [s.read() for s in unit._replace(format=unit.format._replace(shard_bytes=size)).shards()]
    assert len(parts) > 1
    assert pl.concat(part.sentences for part in parts).equals(whole.sentences)
    assert {row for part in parts for row in part.metadata.rows()} == set(whole.metadata.rows())


# TEI


def test_tei_is_worded_in_its_normal_spelling_and_quoted_in_its_own(tmp_path):
    found = lexgraph.build(SAMPLES / "dta.xml", tmp_path / "a.lexicon", lang="de").collocations("Beispiel")
    assert found.filter(relation="adjective_noun")["wording"].item() == "ein schönes Beispiel"
    assert locate(read(SAMPLES / "dta.xml"))[0].item().startswith("Er betrachtet ein ſchoͤnes Beyſpiel")


@pytest.mark.parametrize(
    ("words", "form"),
    [
        ('<w pos="NN">Bei¬<lb/>ſpiel</w>', "Beispiel"),
        ('<w pos="NN">Bei-\n<pb n="2"/><fw>Kopf</fw><lb/>\nspiel</w>', "Beispiel"),
        ('<w pos="NN" part="I">Bei-</w><lb/><w pos="NN" part="F">spiel</w>', "Beispiel"),
        ('<w pos="NN">Nord-<lb/>Amerika</w>', "Nord-Amerika"),
    ],
)
def test_a_word_divided_in_tei(tmp_path, words, form):
    (tmp_path / "a.xml").write_text(f'<TEI><s><w pos="ART">das</w> {words}</s></TEI>', "utf-8")
    assert read(tmp_path / "a.xml", lang="de").tokens["form"].to_list() == ["das", form]


def test_the_bnc_s_multiwords():
    found = lexgraph.extract_pairs(SAMPLES / "bnc.xml").pairs
    assert found.filter(pl.col("marker") != "")["marker"].to_list() == ["in spite of"]
    assert "spite" not in {*found["base"], *found["collocate"]}
    assert locate(read(SAMPLES / "bnc.xml"))[0].item() == "They made a hard decision in spite of the rain."
