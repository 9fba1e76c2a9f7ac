import gzip
import json
import subprocess
import sys
import unicodedata
import zipfile
from pathlib import Path

import numpy as np
import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.base import clone
from sklearn.exceptions import NotFittedError

from lexgraph import wordnet
from lexgraph.classify import archive, lightverbs
from lexgraph.classify.lightverbs import knowledge, stoyanova
from lexgraph.classify.lightverbs.candidates import Text
from lexgraph.classify.lightverbs.decision_trees import DecisionTree
from lexgraph.classify.lightverbs.detector import Detector
from lexgraph.classify.lightverbs.training import Annotated
from lexgraph.classify.method_names import LIGHT_VERB_METHODS
from lexgraph.corpus import ReadOptions, formats, open_corpus
from lexgraph.errors import LexgraphError

HEADER = "# global.columns = ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC PARSEME:MWE\n"


def sentence(words, marks=None):
    """From words written as form/lemma/UPOS/head/deprel, or without the last two."""
    lines = []
    for number, word in enumerate(words.split(), 1):
        form, lemma, upos, head, deprel = [*word.split("/"), "_", "_"][:5]
        cells = [str(number), form, lemma, upos, "_", "_", head, deprel, "_", "_"]
        lines.append("\t".join(cells + ([marks.split()[number - 1]] if marks else [])))
    return "\n".join(lines) + "\n\n"


def clause(verb, noun, marks=None):
    return sentence(
        f"We/we/PRON/2/nsubj {verb}/{verb}/VERB/0/root a/a/DET/4/det {noun}/{noun}/NOUN/2/obj", marks
    )


def expressions(text):
    """A plain reading of .cupt, which also checks what the format requires."""
    assert text.startswith(HEADER) and text.endswith("\n\n") and text.count("global.columns") == 1
    found = []
    for block in text.removeprefix(HEADER).removesuffix("\n\n").split("\n\n"):
        lines = block.split("\n")
        (source,) = (line for line in lines if line.startswith("# source_sent_id = "))
        assert len(source.split(" ")) == 6 and sum(line.startswith("# text = ") for line in lines) == 1
        own = {}
        for cells in (line.split("\t") for line in lines if not line.startswith("#")):
            assert len(cells) == 11
            for code in cells[10].split(";") if cells[10] not in ("*", "_") else ():
                number, _, category = code.partition(":")
                assert bool(category) == (number not in own)
                own.setdefault(number, [category]).append(cells[1])
        assert list(own) == [str(number + 1) for number in range(len(own))]
        found += map(" ".join, own.values())
    return found


@pytest.fixture
def annotate(tmp_path):
    def run(content, name="in.conllu", lang="en", **options):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        run.summary = lightverbs.annotate(tmp_path / name, tmp_path / "out.cupt", lang=lang, **options)
        run.text = (tmp_path / "out.cupt").read_bytes().decode()
        return expressions(run.text)

    return run


CASES = {
    "en": {
        "She/she/PRON/2/nsubj made/make/VERB/0/root a/a/DET/4/det decision/decision/NOUN/2/obj": "full made decision",
        "She/she/PRON/2/nsubj made/make/VERB/0/root a/a/DET/4/det cake/cake/NOUN/2/obj": None,
        "It/it/PRON/2/nsubj took/take/VERB/0/root place/place/NOUN/2/obj": None,
        "Steps/step/NOUN/3/nsubj:pass were/be/AUX/3/aux:pass taken/take/VERB/0/root": "full Steps taken",
        "walks/walk/NOUN/0/root we/we/PRON/3/nsubj took/take/VERB/1/acl:relcl": "full walks took",
        "Carry/carry/VERB/0/root tests/test/NOUN/1/obj out/out/ADP/1/compound:prt": "full Carry tests out",
        "Come/come/VERB/0/root to/to/ADP/3/case conclusions/conclusion/NOUN/1/obl": "full Come to conclusions",
        "It/it/PRON/2/nsubj gave/give/VERB/0/root hope/hope/NOUN/2/obj": "cause gave hope",
        "Make/make/VERB/0/root situations/situation/NOUN/1/obj worse/bad/ADJ/1/xcomp": None,
        "Commit/commit/VERB/0/root embezzlement/embezzlement/NOUN/1/obj": "full Commit embezzlement",
        "took/take/VERB a/a/DET bus/bus/NOUN trip/trip/NOUN": "full took trip",
        "took/take/VERB ,/,/PUNCT walks/walk/NOUN": None,
    },
    "es": {"Dio/dar/VERB/0/root un/uno/DET/3/det paseo/paseo/NOUN/1/obj": "full Dio paseo"},
    "de": {"Kritik/Kritik/NOUN/2/obj üben/üben/VERB/0/root": "full Kritik üben"},
    "fr": {
        "pris/_/VERB/0/root des/_/DET/3/det décisions/_/NOUN/1/obj": "full pris décisions",
        "menaient/_/VERB/0/root enquête/_/NOUN/1/obj": "full menaient enquête",
    },
    "bg": {
        "Взеха/взема-(се)/VERB/0/root решение/решение/NOUN/1/obj": "full Взеха решение",
        "оказаха/оказаха/NOUN/0/root натиск/натиск/NOUN/1/nmod": "full оказаха натиск",
    },
}


@pytest.mark.parametrize("lang", CASES)
def test_untrained_finds_constructions_and_nothing_else(annotate, lang):
    found = annotate("".join(map(sentence, CASES[lang])), lang=lang)
    assert found == [f"LVC.{expected}" for expected in CASES[lang].values() if expected]
    assert annotate.summary["LVC.full"] + annotate.summary["LVC.cause"] == len(found)


def test_a_verb_can_be_in_two_constructions(annotate):
    words = "Make/make/VERB/0/root plans/plan/NOUN/1/obj and/and/CCONJ/4/cc promises/promise/NOUN/2/conj"
    assert annotate(sentence(words)) == ["LVC.full Make plans", "LVC.full Make promises"]
    assert "\t1:LVC.full;2:LVC.full\n" in annotate.text


RICH = """# newdoc id = d
# sent_id = s 1
# note = a\ttab
# text = We'll pay a café visit
1-2\tWe'll\t_\t_\t_\t_\t_\t_\t_\t_
1\tWe\twe\tPRON\t_\t_\t3\tnsubj\t_\t_
2\t'll\twill\tAUX\t_\t_\t3\taux\t_\t_
3\tpay\tpay\tVERB\tVB\t_\t0\troot\t0:root\tGloss="x"
3.1\tpay\tpay\tVERB\t_\t_\t_\t_\t3:conj\t_
4\ta\ta\tDET\t_\t_\t6\tdet\t_\t_
5\tcafé\tcafé\tNOUN\t_\t_\t6\tcompound\t_\t_
6\tvisit\tvisit\tNOUN\t_\t_\t3\tobj\t_\t_

"""


def test_conllu_keeps_its_lines(annotate):
    assert annotate(RICH, "my corpus.conllu") == ["LVC.full pay visit"]
    lines = [line for line in annotate.text.split("\n")[1:] if "source_sent_id" not in line]
    assert "\n".join(line.rpartition("\t")[0] if line[:1].isdigit() else line for line in lines) == RICH


@pytest.mark.parametrize(
    "saved",
    ["\ufeff" + RICH, RICH.replace("\n", "\r\n"), RICH.rstrip(), f"\n\n{RICH}\n\n", RICH.rstrip() + "\n \n"],
)
def test_files_as_editors_save_them(annotate, saved):
    annotate(RICH)
    clean = annotate.text
    annotate(saved)
    assert annotate.text == clean


def test_other_encodings_and_compression(annotate):
    assert annotate(RICH.encode("utf-16"), encoding="utf-16") == ["LVC.full pay visit"]
    assert annotate(gzip.compress(RICH.encode()), "in.conllu.gz") == ["LVC.full pay visit"]
    decomposed = unicodedata.normalize(
        "NFD", sentence("prendre/prendre/VERB/0/root décision/décision/NOUN/1/obj")
    )
    assert len(annotate(decomposed, lang="fr")) == 1


def test_cupt_keeps_other_expressions_and_loses_its_own_lvcs(annotate):
    content = clause("bake", "cake", "* 1:LVC.full * 1") + clause("take", "walk", "7:VID 7 * *")
    assert annotate(HEADER + content, "in.cupt") == ["VID We take", "LVC.full take walk"]
    assert "(1)" in annotate.summary["warnings"][0]
    once = annotate.text
    annotate(once, "again.cupt")
    assert annotate.text == once


def test_an_unreadable_sentence_stays_unannotated(annotate):
    broken = sentence("take/take/VERB/2/dep walk/walk/NOUN/1/obj")
    assert annotate(broken + clause("take", "nap")) == ["LVC.full take nap"]
    assert "1\tobj\t_\t_\t_\n" in annotate.text and "cycle" in annotate.summary["warnings"][0]
    with pytest.raises(LexgraphError, match=r"line 1: .*cycle"):
        annotate(broken)


def test_where_leaves_documents_out(annotate):
    content = "".join(f"# newdoc id = {noun}\n{clause('take', noun)}" for noun in ("nap", "walk", "bath"))
    assert annotate(content, where={"document": "walk"}) == ["LVC.full take walk"]
    assert "nap" not in annotate.text


VERTICAL = "<s>\nWe\tPP\twe\ntook\tVVD\ttake\na\tDT\ta\nwalk\tNN\twalk\n.\tSENT\t.\n</s>\n"


@pytest.mark.parametrize(
    ("name", "format", "content"),
    [("a.conllu", "conllu", RICH * 9), ("a.vrt", "vertical", f'<doc id="a">\n{VERTICAL * 9}</doc>\n')],
    ids=["conllu", "vertical"],
)
def test_shards_do_not_show(annotate, monkeypatch, name, format, content):
    assert len(annotate(content, name)) == 9
    whole = annotate.text
    monkeypatch.setitem(formats.FORMATS, format, formats.FORMATS[format]._replace(shard_bytes=150))
    annotate(content, name, jobs=2)
    assert annotate.text == whole


def test_command(cli, tmp_path):
    (path := tmp_path / "in.conllu").write_text(RICH, encoding="utf-8")
    cli("annotate", path, "-o", tmp_path / "out.cupt", "--lang", "en")
    assert "Marked 1 LVC.full and 0 LVC.cause in 6 words" in cli.err
    assert "also an input" in cli("annotate", path, "-o", path, fails=True)
    assert "--model" in cli("annotate", path, "-o", tmp_path / "it.cupt", "--lang", "sv", fails=True)
    assert path.read_text(encoding="utf-8") == RICH and not (tmp_path / "it.cupt").exists()


@given(marks=st.lists(st.text("12:;*_LVC. ", max_size=7), min_size=4, max_size=4))
def test_any_eleventh_column_is_read_or_refused(tmp_path_factory, marks):
    folder = tmp_path_factory.mktemp("fuzz")
    lines = (f"{line}\t{mark}\n" for line, mark in zip(clause("eat", "pie").split("\n"), marks, strict=False))
    (folder / "in.cupt").write_text(HEADER + "".join(lines), encoding="utf-8")
    try:
        lightverbs.annotate(folder / "in.cupt", folder / "out.cupt", lang="en")
    except LexgraphError as error:
        assert "in.cupt, line" in str(error)
    else:
        assert not any(
            found.startswith("LVC") for found in expressions((folder / "out.cupt").read_text("utf-8"))
        )


# Types


def pairs(*rows):
    return pl.DataFrame(rows, schema=["relation", "collocate", "marker", "base"], orient="row")


def test_mark():
    table = pairs(
        ("verb_object", "machen", "", "Spaziergang"),
        ("subject_verb", "machen", "", "Spaziergang"),
        ("verb_object", "machen", "", "Kuchen"),
        ("verb_prep_noun", "stellen", "zu", "Verfügung"),
        ("verb_prep_noun", "machen", "nach", "Spaziergang"),
        ("verb_object", "sich machen", "", "Sorge"),
    )
    german = wordnet.load("de")
    assert lightverbs.mark(table, lang="de", wordnet=german).to_list() == [
        True,
        False,
        False,
        True,
        False,
        True,
    ]
    assert lightverbs.mark(table.clear(), lang="de", wordnet=german).len() == 0
    assert not lightverbs.mark(table, lang="sv", wordnet=german).any()


def test_marking_does_not_import_scikit_learn():
    code = "import sys; from lexgraph.classify.lightverbs import annotate, mark; sys.exit('sklearn' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.mark.parametrize("lang", knowledge.LANGUAGES)
def test_every_listed_construction_is_marked_and_no_listed_idiom(lang):
    types = knowledge.of(lang).types
    table = types.select("marker", base="noun", collocate="verb", relation=pl.lit("verb_object"))
    marked, idiom = lightverbs.mark(table, lang=lang, wordnet=wordnet.load(lang)), types["kind"] == "idioms"
    assert types.filter(marked == idiom).rows() == []


# Training

EVENTS = "dance fight protest attack journey strike raid race".split()  # noqa: SIM905
THINGS = "table chair spoon dog tree window bottle horse".split()  # noqa: SIM905


@pytest.fixture(scope="module")
def gold(tmp_path_factory):
    """A dialect in which "stage" is a causative light verb, and "take" is none."""
    blocks = [
        clause("stage", event, "* 1:LVC.cause * 1")
        + clause("stage", thing, "* * * *")
        + clause("take", outing, "* * * *")
        for event, thing, outing in zip(EVENTS * 3, THINGS * 3, ["walk", "trip", "swim"] * 8, strict=True)
    ]
    path = tmp_path_factory.mktemp("gold") / "gold.cupt"
    path.write_text(HEADER + "".join(blocks) + clause("stage", "dance", "_ _ _ _") * 50, encoding="utf-8")
    return path


@pytest.mark.parametrize("method", LIGHT_VERB_METHODS)
def test_training_changes_what_is_found(annotate, gold, tmp_path, method):
    facts = lightverbs.train(gold, tmp_path / "m", lang="en", method=method)
    assert (facts["constructions"], facts["method"]) == (24, method)
    found = annotate(gold.read_text("utf-8"), "in.cupt", model=tmp_path / "m")
    assert "LVC.cause stage fight" in found and not any("walk" in each or "spoon" in each for each in found)
    assert all(name.endswith((".json", ".parquet")) for name in zipfile.ZipFile(tmp_path / "m").namelist())


def test_the_default_generalises_to_new_nouns(gold, tmp_path):
    lightverbs.train(gold, tmp_path / "m", lang="en")
    table = pairs(*(("verb_object", "stage", "", noun) for noun in ("battle", "fork")))
    assert lightverbs.mark(table, lang="en", wordnet=wordnet.load(), model=tmp_path / "m").to_list() == [
        True,
        False,
    ]


def test_a_language_without_built_in_knowledge_can_be_trained(annotate, tmp_path):
    content = (
        HEADER + (clause("fare", "domanda", "* 1:LVC.full * 1") + clause("fare", "torta", "* * * *")) * 20
    )
    (tmp_path / "it.cupt").write_text(content, encoding="utf-8")
    lightverbs.train(tmp_path / "it.cupt", tmp_path / "m", lang="co")
    found = annotate(clause("fare", "domanda") + clause("fare", "torta"), lang="co", model=tmp_path / "m")
    assert found == ["LVC.full fare domanda"]


def test_evaluation(gold):
    untrained = lightverbs.evaluate(gold, lang="en", trained=True)
    assert [untrained[name] for name in ("gold", "found", "right", "f1")] == [24, 24, 0, 0]
    assert lightverbs.evaluate(gold, lang="en", folds=3)["f1"] == 1
    balanced = lightverbs.evaluate(gold, lang="en", folds=2, balanced=True, method="j48")
    assert (balanced["unit"], balanced["gold"]) == ("types", 8)


def test_categories_may_be_in_any_case(tmp_path):
    text = HEADER + clause("take", "walk", "* 1:lvc.FULL * 1") + clause("give", "fright", "* 1:Lvc.Cause * 1")
    (tmp_path / "a.cupt").write_text(text, encoding="utf-8")
    assert Annotated.read(tmp_path / "a.cupt", "en", None).gold["category"].to_list() == [
        "LVC.full",
        "LVC.cause",
    ]


def test_a_table_of_pairs(annotate, tmp_path):
    rows = [f"{noun},stage,{'Yes' if noun in EVENTS else 'no'},3" for noun in EVENTS + THINGS]
    (path := tmp_path / "pairs.csv").write_text(
        "\n".join(["Base,Collocate,LVC,freq", *rows, "a,b,,"]), "utf-8"
    )
    assert lightverbs.train(path, tmp_path / "m", lang="en")["candidates"] == 16
    assert annotate(clause("stage", "raid") + clause("stage", "dog"), model=tmp_path / "m") == [
        "LVC.full stage raid"
    ]
    assert lightverbs.evaluate(path, lang="en", folds=4)["average_precision"] > 0.95
    for row, problem in (
        ("a,b,maybe,1", "lvc is 'maybe'"),
        ("a,b,no,x", "freq is 'x'"),
        (",b,no,1", "a word is"),
    ):
        path.write_text(f"base,collocate,lvc,freq\n{row}\n", "utf-8")
        with pytest.raises(LexgraphError, match=f"line 2: {problem}"):
            lightverbs.train(path, tmp_path / "m", lang="en")


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        (clause("take", "walk"), "no PARSEME:MWE column"),
        (HEADER + clause("take", "walk", "* * * *"), "no expression is marked"),
        (HEADER + clause("take", "walk", "* LVC * 1"), "line 3: PARSEME:MWE is malformed"),
        (HEADER + clause("take", "walk", "* 1 * 1"), "line 3: this expression has no category"),
        (HEADER + clause("take", "walk", "* 1:LVC.full * 1"), "no other verb-noun pair"),
    ],
)
def test_bad_training_files(tmp_path, content, problem):
    (tmp_path / "bad.cupt").write_text(content, encoding="utf-8")
    with pytest.raises(LexgraphError, match=problem):
        lightverbs.train(tmp_path / "bad.cupt", tmp_path / "m", lang="en")


def test_wrong_models_are_refused(gold, tmp_path):
    lightverbs.train(gold, path := tmp_path / "m", lang="en", method="j48")
    with pytest.raises(LexgraphError, match="is for en, not fr"):
        Detector.load(path, "fr")
    with pytest.raises(LexgraphError, match="no model of light verbs"):
        Detector.load(Path(__file__).parents[1] / "formats/v1/default.model", "en")
    with pytest.raises(LexgraphError, match="no model of light verbs"):
        Detector.load(gold, "en")
    header = json.loads(zipfile.ZipFile(path).read("model.json"))
    tables = {
        name: pl.read_parquet(zipfile.ZipFile(path).read(f"{name}.parquet"))
        for name in ("seen", "nodes", "verbs")
    }
    archive.write(path, archive.LIGHT_VERBS, header, tables | {"nodes": tables["nodes"].with_columns(low=0)})
    with pytest.raises(LexgraphError, match="no model of light verbs"):
        Detector.load(path, "en")


@pytest.mark.parametrize("method", ["default", "random-tree"])
def test_the_estimator_contract(method):
    pairs = pl.DataFrame(
        {"collocate": ["hatch"] * 3 + ["eat"] * 3, "base": ["plot", "plan", "scheme", "fig", "pear", "nut"]}
    )
    estimator = clone(lightverbs.LightVerbClassifier(method=method))
    with pytest.raises(NotFittedError):
        estimator.predict(pairs)
    assert estimator.fit(pairs, [True] * 3 + [False] * 3) is estimator
    asked = pl.DataFrame({"collocate": ["hatch", "eat"], "base": ["conspiracy", "plum"]})
    chances = estimator.predict_proba(asked)
    assert chances.sum(axis=1) == pytest.approx(1) and chances[0, 1] > chances[1, 1]


# The paper's method


def text_of(folder, content, lang="en"):
    (folder / "a.conllu").write_text(content, encoding="utf-8")
    return Text(next(open_corpus(folder / "a.conllu", ReadOptions(lang=lang)).batches()), lang)


@given(
    tags=st.lists(
        st.lists(st.sampled_from(["VERB", "NOUN", "ADJ", "ADP", "PUNCT", "CCONJ"]), min_size=1), min_size=1
    )
)
def test_candidates_are_within_two_words_and_no_boundary(tmp_path_factory, tags):
    text = text_of(
        tmp_path_factory.mktemp("a"), "".join(sentence(" ".join(f"x/x/{t}" for t in own)) for own in tags)
    )
    expected, start = set(), 0
    for own in tags:
        for verb, noun in np.ndindex(len(own), len(own)):
            between = own[min(verb, noun) + 1 : max(verb, noun)]
            if (
                (own[verb], own[noun]) == ("VERB", "NOUN")
                and len(between) <= 2
                and not {"PUNCT", "CCONJ"} & {*between}
            ):
                expected.add((start + verb, start + noun, bool({*between} - {"ADJ", "ADP"})))
        start += len(own)
    assert sorted(stoyanova.candidates(text).select("verb_row", "noun_row", "external").rows()) == sorted(
        expected
    )


def test_features_and_filters(tmp_path):
    content = [
        "нанасям/нанасям/VERB голяма/голям/ADJ вреда/вреда/NOUN",
        "вреди/вреда/NOUN му/аз/PRON нанасям/нанасям/VERB",
        "вредя/вредя/VERB куче/куче/NOUN",
        " ".join(["и/и/CCONJ"] * 8),
    ]
    text = text_of(tmp_path, "".join(map(sentence, content)), "bg")
    features = stoyanova.describe(stoyanova.analyse([text]), wordnet.load("bg"))
    dog, harm = features.to_dicts()
    assert [harm[name] for name in (*stoyanova.VARIATION, "derived", "log_freq", "log_base_freq")] == [1] * 7
    assert harm["pmi"] == 3  # log2(2 × 16 / (2 × 2))
    assert not any(
        dog[name] for name in (*stoyanova.VARIATION, *stoyanova.PRIMITIVES, "derived", "predicative")
    )
    verbs = features["verb"]
    assert stoyanova.passes(features, verbs).to_list() == [False, True]
    assert not stoyanova.passes(features.with_columns(pmi=1.9), verbs).any()
    assert not stoyanova.passes(features, verbs.head(1)).any()
    assert stoyanova.analyse([text, text], min_freq=3).select("noun", "freq").rows() == [("вреда", 4)]


def test_pruning_forgets_noise_that_the_random_tree_learns():
    random = np.random.default_rng(0)
    features = pl.DataFrame({name: random.integers(2, size=400) for name in stoyanova.FEATURES}).with_columns(
        verb=pl.lit("make"), noun=pl.int_range(400), predicative=True
    )
    rule = features["act"].to_numpy() == 1
    noisy = rule ^ (random.random(400) < 0.04)
    for method, expected in (("j48", rule), ("random-tree", noisy)):
        assert (
            (DecisionTree.fit(features, noisy, method, features["verb"].head(1)).chances(features) > 0.5)
            == expected
        ).all()
