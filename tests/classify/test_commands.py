import json
import sys
import zipfile

import numpy as np
import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexgraph import classify, wordnet
from lexgraph.classify import archive, evaluation, neural, store
from lexgraph.classify.pairs import standard
from lexgraph.errors import LexgraphError
from lexgraph.io import tables

FEELINGS = ["anger", "joy", "fear", "sorrow", "hatred", "sadness"]
VERBS = {"feel": "oper₁", "arouse": "Caus2Func1", "hide": "Conceal"}


@pytest.fixture
def labelled(tmp_path):
    rows = [f"{noun},{verb},{lf}" for noun in [*FEELINGS, "table"] for verb, lf in VERBS.items()]
    path = tmp_path / "my pairs.csv"
    path.write_text("\n".join(["base,collocate,lf", *rows, "joy,paint,"]), encoding="utf-8")
    return path


@pytest.fixture
def asked(tmp_path):
    path = tmp_path / "list.csv"
    path.write_bytes("\ufeffID;Base;Collocate\r\n007;Rain;heavy\r\n\r\n=1;envy;hide".encode())
    return path


def read(path):
    return tables.read_table(path, required=["lf"])


def test_classify_a_spreadsheet(cli, asked, tmp_path):
    cli("classify", asked, "-o", tmp_path / "out.tsv", "--lang", "en")
    found = read(tmp_path / "out.tsv")
    assert found["ID", "base"].rows() == [("007", "Rain"), ("=1", "envy")]
    assert found["lf"][0] == "Magn" and "Wrote 2 pairs" in cli.err
    assert "also an input" in cli("classify", asked, "-o", asked, "--lang", "en", fails=True)
    assert "lexgraph train" in cli("classify", asked, "-o", tmp_path / "x", "--lang", "sv", fails=True)


@pytest.mark.parametrize("method", ["default", "wanner-footnote", "gelbukh-rules"])
def test_train_on_labels_of_ones_own(cli, labelled, asked, tmp_path, method):
    model, out = tmp_path / "my.model", tmp_path / "out.parquet"
    cli("train", labelled, "-o", model, "--lang", "en", "--no-builtin", "--method", method)
    assert "your own: Conceal" in cli.err and "21 of your pairs and 0 built-in" in cli.err
    cli("classify", asked, "-o", out, "--lang", "en", "--model", model, "--best-guess")
    assert read(out)["lf"][1] == "Conceal"
    assert classify.describe_model("en", model)["method"] == method
    assert "is for en, not fr" in cli(
        "classify", asked, "-o", out, "--lang", "fr", "--model", model, fails=True
    )


def test_a_users_pairs_overrule_the_built_in_ones_and_leave_the_rest(tmp_path):
    def asked(*rows):
        return pl.DataFrame([row.split() for row in rows], schema=["base", "collocate"], orient="row")

    own = asked(*(f"{noun} growing" for noun in ("concern", "demand", "fear", "unrest", "interest", "anger")))
    made = classify.train(own.with_columns(lf=pl.lit("Magn")), tmp_path / "m", lang="en")
    assert made["training_pairs"]["user"] == 6 and made["training_pairs"]["built_in"] > 50_000
    new = asked("concern growing", "restiveness growing", "lobotomy undergo", "whelp barks")
    before = classify.classify_pairs(new, lang="en", best_guess=True)
    assert before["lf"].to_list() == ["Plus", "Plus", "Oper2", "Son"]
    found = classify.classify_pairs(new, lang="en", model=tmp_path / "m", best_guess=True)
    assert found["lf"].to_list() == ["Magn", "Magn", "Oper2", "Son"]
    assert found["confidence"][2:].to_list() == pytest.approx(before["confidence"][2:].to_list(), abs=0.05)
    assert found["reason"][0] == "among the pairs that were trained on"


def test_a_model_is_fitted_again_when_what_it_rests_on_has_changed(labelled, asked, tmp_path):
    classify.train(labelled, tmp_path / "m", lang="en")
    with archive.reading(tmp_path / "m", archive.FUNCTIONS, "en") as (header, stored):
        stored["adaptation"] = stored["adaptation"].head(1)
    archive.write(
        tmp_path / "old", archive.FUNCTIONS, header | {"settings": {"fits": "another release"}}, stored
    )
    new, old = (classify.classify_pairs(asked, lang="en", model=tmp_path / name) for name in ("m", "old"))
    assert new.equals(old) and new["lf"][1] == "Conceal"


def test_a_language_with_nothing_built_in_can_be_trained(tmp_path):
    rows = [
        (noun, verb, lf)
        for noun in ("päätös", "virhe")
        for verb, lf in (("tehdä", "Oper1"), ("suuri", "Magn"))
    ]
    own = pl.DataFrame(rows, schema=["base", "collocate", "lf"], orient="row")
    classify.train(own, tmp_path / "m", lang="fi", builtin=False)
    found = classify.classify_pairs(
        own.with_columns(base=pl.lit("työ")), lang="fi", model=tmp_path / "m", threshold=0
    )
    assert found["lf"].equals(own["lf"])


def test_given_senses_are_trained_on(tmp_path):
    sense = wordnet.load().lookup("bank", "NOUN").row(1, named=True)
    own = pl.DataFrame({"base": "bank", "collocate": ["rob", "steep"], "lf": ["Real1", "Magn"]})
    made = classify.train(
        own.with_columns(base_sense=pl.Series([sense["sense"], "i999999"])),
        tmp_path / "m",
        lang="en",
        builtin=False,
    )
    taught = store.load("en", tmp_path / "m")._own_neighbours.known.base.words
    assert [sense["synset"]] in taught["synsets"].to_list()
    assert "i999999" in made["warnings"][0]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("base\tcollocate\nrain\theavy", "names the columns base, collocate, lf"),
        ("base\tcollocate\tlf\nrain\theavy\t", "no row has a label"),
        ("base\tcollocate\tlf\nrain\theavy\tMagn\n\tlight\tAntiMagn", "line 3: a word is missing"),
        ("base\tcollocate\tlf\trelation\nrain\theavy\tMagn\tamod", "line 2: 'amod' is no relation"),
        ("base\tcollocate\tlf\tbase_sense\nrain\theavy\tMagn\train.n.01", "line 2: 'rain.n.01' is no sense"),
        ("base\tcollocate\tlf\nrain\tcold\tfree", "No pair has both"),
    ],
)
def test_a_bad_training_table_is_refused(cli, tmp_path, content, message):
    (tmp_path / "t.tsv").write_text(content)
    assert message in cli(
        "train", tmp_path / "t.tsv", "-o", tmp_path / "m", "--lang", "en", "--no-builtin", fails=True
    )
    assert not (tmp_path / "m").exists()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": 99}, "Upgrade lexgraph"),
        ({"kind": "x"}, "no model of"),
    ],
)
def test_a_model_of_another_make_is_refused(tmp_path, change, message):
    with zipfile.ZipFile(tmp_path / "m", "w") as model:
        model.writestr("model.json", json.dumps({"kind": archive.FUNCTIONS, "format": 2} | change))
    with pytest.raises(LexgraphError, match=message):
        classify.describe_model("en", tmp_path / "m")


@given(st.integers(0, 10**6), st.binary(min_size=1, max_size=8), st.booleans())
def test_a_damaged_model_is_refused_or_unharmed(tmp_path_factory, place, noise, cut):
    path = tmp_path_factory.mktemp("model") / "m"
    archive.write(
        path, archive.FUNCTIONS, {"languages": ["en"]}, {"labelled": pl.DataFrame({"lf": ["Magn"]})}
    )
    data = path.read_bytes()
    place %= len(data)
    path.write_bytes(data[:place] + noise + (b"" if cut else data[place + len(noise) :]))
    try:
        with archive.reading(path, archive.FUNCTIONS, "en") as (_, stored):
            pass
    except LexgraphError as error:
        assert "damaged" in str(error) or "MB at most" in str(error)
    else:
        assert all(table["lf"].to_list() == ["Magn"] for table in stored.values())


def test_the_neural_method_names_its_extra(cli, labelled, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    monkeypatch.setenv("LEXGRAPH_CACHE", str(tmp_path))
    neural._encoder.cache_clear()
    arguments = ("-o", tmp_path / "m", "--lang", "en", "--no-builtin", "--method", "neural")
    assert "lexgraph[neural]" in cli("train", labelled, *arguments, fails=True)


def test_evaluate_keeps_a_base_in_one_fold_and_writes_its_tables(cli, labelled, tmp_path):
    files = ("--predictions", tmp_path / "p.tsv", "--confusion", tmp_path / "c.tsv")
    out = cli("evaluate", labelled, "--lang", "en", "--no-builtin", "--folds", 2, "--format", "json", *files)
    assert json.loads(out)["weighted_f1"] == 1 and json.loads(out)["pairs"] == 21
    found = read(tmp_path / "p.tsv")
    assert found["fold"].n_unique() == 2 and found["base", "fold"].n_unique() == 7
    assert read(tmp_path / "c.tsv")["lf", "Conceal"].rows() == [
        ("Caus2Func1", "0"),
        ("Conceal", "7"),
        ("Oper1", "0"),
    ]


def test_evaluate_never_trains_on_the_fold_that_it_tests():
    rows = [("joy", "feel", "Oper1", 1), ("joy", "feel", "Real1", 2)]
    table = pl.DataFrame(rows, schema=["base", "collocate", "lf", "fold"], orient="row")
    result = classify.evaluate(table, lang="en", method="typical-verb", builtin=False)
    assert result.predictions["predicted"].to_list() == ["Real1", "Oper1"]


def test_one_field_some_labels_and_generalised_meanings(cli, labelled):
    common = ("evaluate", labelled, "--lang", "en", "--no-builtin", "--method", "gelbukh-svm", "--folds", 2)
    assert "12 pairs: macro F1 1.000" in cli(*common, "--field", "feeling", "--labels", "oper1,Conceal")
    out = cli(*common, "--meanings", "--one-against-rest", "--format", "csv")
    assert [line.split(",")[0] for line in out.splitlines()] == ["lf", "Conceal", "do", "make"]
    assert "no field 'moods'" in cli(*common, "--field", "moods", fails=True)
    assert "cannot fill 9 folds" in cli(*common, "--folds", 9, fails=True)


def test_the_built_in_model_can_be_measured_as_it_is(cli, labelled):
    summary = json.loads(cli("evaluate", labelled, "--lang", "en", "--trained", "--format", "json"))
    assert summary["folds"] is None and summary["published"]["recall"] > 0
    assert {row["lf"]: row["recall"] for row in summary["labels"]}["Conceal"] == 0


def test_scores_by_hand():
    found = evaluation.scores(pl.Series(["A", "A", "A", "B"]), pl.Series(["A", "B", "C", "B"]))
    assert found["precision", "recall", "f1"].to_numpy().ravel() == pytest.approx(
        [1, 1 / 3, 0.5, 0.5, 1, 2 / 3]
    )
    assert evaluation.averages(found) == pytest.approx({"macro_f1": 7 / 12, "weighted_f1": 13 / 24})


def test_learning_curves_are_drawn(cli, labelled, tmp_path):
    options = ("--method", "typical-verb", "--repeats", 1, "--curves", tmp_path / "c.svg", "--format", "json")
    points = json.loads(cli("evaluate", labelled, "--lang", "en", *options))
    assert sorted({point["share"] for point in points}) == [0.05, 0.1, 0.25, 0.5, 0.75, 0.95]
    assert "Caus2Func1" in (tmp_path / "c.svg").read_text(encoding="utf-8")


def test_a_rejected_pair_counts_as_wrong():
    rows = [("joy", "feel", "Oper1", 1), ("fear", "feel", "Oper1", 2), ("pride", "take", "Oper1", 2)]
    table = pl.DataFrame(rows, schema=["base", "collocate", "lf", "fold"], orient="row")
    result = classify.evaluate(table, lang="en", method="typical-verb", builtin=False)
    assert result.predictions["predicted"].to_list() == ["Oper1", "Oper1", "(none)"]


def test_a_model_is_not_fitted_again_for_its_languages_own_wordnet(tmp_path, monkeypatch):
    pairs = pl.DataFrame(
        {"base": ["lluvia", "paseo"], "collocate": ["fuerte", "dar"], "lf": ["Magn", "Oper1"]}
    )
    header = classify.train(pairs, tmp_path / "es.model", lang="Spanish")
    monkeypatch.delattr("lexgraph.classify.model.Model._adapt")
    own = wordnet.load(lang="español")  # a build always names it
    found = classify.classify_pairs(pairs.drop("lf"), lang="spa", model=tmp_path / "es.model", wordnet=own)
    assert (header["wordnet"], found["lf"].to_list()) == ("omw-es:1.4", ["Magn", "Oper1"])


def test_parts_of_speech_are_read_as_a_wordnet_reads_them():
    given = pl.DataFrame(
        {"base": "rain", "collocate": "heavy", "collocate_pos": ["adjective", "A", "a", "adj"]}
    )
    assert set(standard(given, given, "en")["collocate_pos"]) == {"ADJ"}


def test_a_damaged_cache_of_embeddings_is_made_again(tmp_path, monkeypatch):
    monkeypatch.setenv("LEXGRAPH_CACHE", str(tmp_path))
    monkeypatch.setattr(neural, "_encoder", lambda: lambda texts: np.array([[len(t), 1] for t in texts]))
    neural.embed(pl.Series(["rain"]))
    [cached] = tmp_path.glob("embeddings/*")
    cached.write_bytes(cached.read_bytes()[:20])
    assert neural.embed(pl.Series(["rain", "fog"])).tolist() == [[4, 1], [3, 1]]
