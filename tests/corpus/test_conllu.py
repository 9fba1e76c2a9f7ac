import contextlib
import gzip

import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexgraph.corpus import ReadOptions, open_corpus
from lexgraph.corpus.formats.conll_lines import Lines
from lexgraph.errors import LexgraphError


def tabbed(text):
    return "\n".join(line if line.startswith("#") else "\t".join(line.split()) for line in text.split("\n"))


RAIN = tabbed("""# sent_id = rain
# text = Rain falls.
1 Rain rain NOUN NN Number=Sing 2 nsubj _ _
2 falls fall VERB VBZ _ 0 root _ SpaceAfter=No
3 . . PUNCT . _ 2 punct _ _

""")
CUPT = tabbed("""# global.columns = ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC PARSEME:MWE
# source_sent_id = . . walk-1
1 Take take VERB _ _ 0 root _ _ 1:LVC.full
2 walks walk NOUN _ _ 1 obj _ _ 1

""")


@pytest.fixture
def read(tmp_path):
    def batch(data, name="a.conllu", lang="en"):
        (tmp_path / name).write_bytes(data.encode() if isinstance(data, str) else data)
        return next(open_corpus(tmp_path / name, ReadOptions(lang=lang)).batches())

    return batch


def test_words_and_places(read):
    batch = read("# newdoc id = d1\n# meta::genre = news\n" + RAIN)
    assert batch.tokens.select("lemma", "head", "space_after").rows() == [
        ("rain", 2, True), ("fall", 0, False), (".", 2, True),
    ]  # fmt: skip
    assert batch.sentences.rows() == [("Rain falls.", "a.conllu", 5, "d1", "rain")]
    assert batch.metadata.rows() == [("a.conllu", "d1", "genre", "news")]


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: "\ufeff" + text,
        lambda text: text.replace("\n", "\r\n"),
        str.rstrip,
        lambda text: "\n\n" + text,
        lambda text: gzip.compress(text.encode()),
    ],
)
@pytest.mark.parametrize("text", [RAIN, CUPT])
def test_the_way_a_file_is_saved_changes_nothing(read, saved, text):
    assert read(saved(text), "b.txt").tokens.equals(read(text).tokens)


def test_ranges_and_empty_nodes_shift_no_head(read):
    text = """1-2 zum _ _ _ _ _ _ _ _
        1 zu zu ADP _ _ 3 case _ _
        2 dem der DET _ _ 3 det _ _
        2.1 x x X _ _ _ _ _ _
        3 null null NOUN _ _ 0 root _ _"""
    rows = read(tabbed(text), lang="de").tokens.select("form", "written", "head").rows()
    assert rows == [("zu", "zum", 3), ("dem", "", 3), ("null", "null", 0)]


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("2\tnsubj", "9\tnsubj", "a head outside the sentence"),
        ("2\tnsubj", "0\troot", "several roots"),
        ("0\troot", "1\tdep", "heads that form a cycle"),
        ("2\tnsubj", "x\tnsubj", "a head that is no number"),
        ("3\t.", "4\t.", "IDs out of sequence"),
        ("punct\t_\t_", "punct\t_", "a line without 10 tab-separated columns"),
    ],
)
def test_only_the_unsound_sentence_is_skipped(read, old, new, reason):
    batch = read(RAIN.replace(old, new) + RAIN)
    assert batch.skipped.select("reason", "sentence_id").rows() == [(reason, "rain")]
    assert batch.sentences["line"].to_list() == [9]


def test_plus_columns_in_any_order_and_without_ids(read):
    text = "# global.columns = UPOS FORM NE LEMMA\n# text = Rain falls\nNOUN Rain O rain\nVERB falls O fall\n"
    batch = read(tabbed(text), "a.conllup")
    assert batch.tokens.select("form", "lemma", "upos", "head").rows() == [
        ("Rain", "rain", "NOUN", None), ("falls", "fall", "VERB", None),
    ]  # fmt: skip
    assert batch.sentences["text"].to_list() == ["Rain falls"]


def test_a_declaration_without_form_is_refused(read):
    with pytest.raises(LexgraphError, match=r"a.conllu, line 1: global.columns must name FORM"):
        read("# global.columns = ID LEMMA\n1\train\n")


def test_lines_give_the_other_columns_of_sound_sentences(tmp_path):
    broken = CUPT.replace("1\tobj", "7\tobj")
    (tmp_path / "a.cupt").write_text(broken + CUPT.partition("\n")[2], encoding="utf-8")
    (tmp_path / "b.conllu").write_text(RAIN, encoding="utf-8")
    (unit,) = open_corpus(tmp_path, ReadOptions(lang="en")).units
    (shard,) = unit.shards()
    lines = Lines(shard.pieces)
    batch = shard.read()
    assert lines.table["parseme:mwe"][lines.rows_of(batch)].to_list() == ["1:LVC.full", "1", None, None, None]
    assert batch.sentences["sentence_id"].to_list() == ["walk-1", "rain"]
    assert lines.table["id"][lines.own(1)[0]] == "# sent_id = rain"


def test_conll_x_has_its_own_tags_and_several_roots(read):
    text = "1 Regen Regen N NN _ 2 SB _ _\n2 fällt fallen V VVFIN _ 0 ROOT _ _\n3 . . $. $. _ 0 ROOT _ _"
    batch = read(tabbed(text), "a.conll", "de")
    assert batch.tokens.select("upos", "head").rows() == [("NOUN", 2), ("VERB", 0), ("PUNCT", 2)]


def test_xpos_alone_gives_tags_and_features(read):
    batch = read(tabbed("1 Plans _ _ NNS _ _ _ _ _\n2 failed _ _ VBD _ _ _ _ _"))
    assert batch.tokens.select("upos", "feats").rows() == [
        ("NOUN", "Number=Plur"), ("VERB", "Tense=Past|VerbForm=Fin"),
    ]  # fmt: skip


@pytest.mark.parametrize("size", [40, 130, 300])
def test_cutting_changes_nothing(tmp_path, size):
    declaration, _, sentence = CUPT.partition("\n")
    text = f"{declaration}\n# newdoc\n# genre = x\n{sentence * 4}# newdoc id = b\n{sentence * 4}"
    (tmp_path / "a.cupt").write_text(text, encoding="utf-8")
    (unit,) = open_corpus(tmp_path / "a.cupt", ReadOptions(lang="en")).units
    (whole,) = (shard.read() for shard in unit.shards())
    parts = [s.read() for s in unit._replace(format=unit.format._replace(shard_bytes=size)).shards()]
    assert len(parts) > 1
    assert pl.concat(part.sentences for part in parts).equals(whole.sentences)
    assert {row for part in parts for row in part.metadata.rows()} == set(whole.metadata.rows())


BITS = [
    "\t",
    "\n",
    "\r",
    "#",
    "1",
    "2-3",
    "1.1",
    "_",
    " ",
    "\ufeff",
    "# newdoc",
    "# global.columns = FORM ID\n",
]


@given(st.sampled_from([RAIN, CUPT]), st.integers(0, 200), st.integers(0, 9), st.lists(st.sampled_from(BITS)))
def test_damaged_files_are_read_or_refused(tmp_path_factory, text, at, lost, bits):
    path = tmp_path_factory.mktemp("fuzz") / "a.conllu"
    path.write_bytes((text[:at] + "".join(bits) + text[at + lost :]).encode())
    with contextlib.suppress(LexgraphError):
        for batch in open_corpus(path, ReadOptions(lang="en")).batches():
            assert batch.tokens["sentence"].n_unique() == batch.sentences.height
