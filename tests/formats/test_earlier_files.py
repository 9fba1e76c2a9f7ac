"""Files that earlier versions wrote still open, and those of a later version are refused. `make.py` made them."""

import json
import shutil
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

import polars as pl
import pytest

import lexgraph
from lexgraph import classify, schema
from lexgraph.classify import archive
from lexgraph.lexicon import decisions, store
from lexgraph.lexicon.snapshot import Snapshot
from tests.formats.make import labelled
from tests.sentences import transitive

RAIN, DECISION, ADDED, REJECTED = "an.heavy.rain", "vo.make.decision", "vp.come.conclusion.to", "sv.fall.rain"


of_format_1 = pytest.mark.parametrize("kept", [Path(__file__).parent / "v1"], indirect=True, ids=["v1"])


@pytest.fixture(params=sorted(Path(__file__).parent.glob("v*")), ids=lambda folder: folder.name)
def kept(request, tmp_path):
    return shutil.copytree(request.param, tmp_path / "kept")


@pytest.fixture
def lexicon(kept):
    return lexgraph.open(kept / "few.lexicon")


def rows(lexicon):
    return {row["id"]: row for row in lexicon.collocations(rejected=True).iter_rows(named=True)}


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_every_table_has_todays_columns(lexicon):
    tables = {name: lexicon.snapshot().built(name) for name in schema.STORED}
    assert {name: dict(table.schema) for name, table in tables.items()} == schema.STORED
    assert all(table.height for table in tables.values())
    assert (tables["collocations"].height, tables["examples"].height) == (21, 23)
    assert lexicon.frames("make").select("frame", "freq").rows() == [("n a", 2)]
    wind = rows(lexicon)["an.strong.wind"]
    assert [wind[name] for name in ("freq", "log_dice", "lf", "lf_by", "wording")] == [
        1,
        14,
        "Magn",
        "model",
        "strong winds",
    ]


def test_decisions_of_every_kind_hold(lexicon):
    found = rows(lexicon)
    for id, expected in {
        RAIN: {
            "status": "accepted",
            "lf": "Magn",
            "wording": "heavy rains",
            "note": "très sûr",
            "editor": "Ana",
        },
        DECISION: {"lf": "CausFunc0", "lf_by": "editor", "base_sense": "i36266", "collocate_sense": "i29849"},
        ADDED: {"freq": 0, "lf": "IncepOper1", "marker": "to"},
        REJECTED: {"status": "rejected", "editor": "Boris"},
    }.items():
        assert {name: found[id][name] for name in expected} == expected
    chosen, quoted = lexicon.examples("heavy", "rain").select("text", "source").rows()
    assert chosen == ("Heavy rain again.", "diary.txt") and quoted[0].startswith("Heavy rain fell across")
    assert lexicon.history()["undoes"].to_list() == [None] * 7 + [7]


@of_format_1
def test_each_sense_is_a_group_and_the_rest_is_one(lexicon):
    for row in rows(lexicon).values():
        for role, column in (("base", "sense_group"), ("collocate", "collocate_group")):
            if sense := row[f"{role}_sense"]:
                assert row[column].endswith(f".{sense}")
                assert row[f"{column}_name"] and sense not in row[f"{column}_name"]
            else:
                assert (row[column] is None) == (row[f"{role}_pos"] == "PROPN")
    assert rows(lexicon)[DECISION]["sense_group_name"].startswith("act of making up your mind")


@of_format_1
def test_an_arrangement_of_the_earlier_groups_survives_a_rebuild(lexicon, corpus):
    lexicon.rename_group("decision", "decision-n.i36266", "choice")
    lexicon.fix_sense("decision", "choice")
    lexgraph.build(
        corpus(transitive("make", "decision"), transitive("appeal", "decision")), lexicon.path, lang="en"
    )
    assert set(lexicon.collocations("decision")["sense_group_name"]) == {"choice"}


def test_the_lexicon_is_published_reviewed_and_built_again(lexicon, cli, corpus, tmp_path):
    assert "heavy rains" in cli("sketch", lexicon.path, "rain")
    assert lexicon.query(f"ASK {{ ?r vartrans:category lg:CausFunc0 ; prov:wasDerivedFrom :{DECISION} }}")
    for name in ("a.tei.xml", "a.tsv", "a.html"):
        lexicon.export(tmp_path / name)
        assert "make a decision" in (tmp_path / name).read_text(encoding="utf-8")
    assert lexicon.undo(editor="Boris").undoes == 6
    lexgraph.build(corpus(transitive("make", "decision")), lexicon.path, lang="en")
    assert [rows(lexicon)[DECISION][name] for name in ("lf", "freq")] == ["CausFunc0", 1]
    assert lexicon.diff().filter(id="an.strong.wind")["change"].to_list() == ["gone"]


@pytest.mark.parametrize("method", ["default", "wanner"])
def test_a_model_of_lexical_functions(kept, method):
    model = kept / f"{method}.model"
    described = classify.describe_model("en", model)
    assert (described["method"], described["training_pairs"]) == (method, {"user": 18, "built_in": 0})
    asked = labelled().filter(pl.col("base").is_in(["walk", "advice", "evidence"])).drop("lf")
    found = lexgraph.classify_pairs(asked, lang="en", model=model)
    assert found["lf"].to_list() == ["Oper1", "Real1", "Conceal"]


def test_a_model_of_light_verbs(kept, corpus, tmp_path):
    path = corpus(transitive("hatch", "plot"), transitive("eat", "apple"))
    for model, expected in ((None, 0), (kept / "light-verbs.model", 1)):
        assert lexgraph.annotate(path, tmp_path / "a.cupt", lang="en", model=model)["LVC.full"] == expected


def raise_manifest(folder):
    path = folder / "manifest.json"
    path.write_text(json.dumps({"format_version": store.FORMAT.version + 1}))


def raise_decisions(folder):
    with closing(sqlite3.connect(folder / "decisions.sqlite")) as database:
        database.execute(f"PRAGMA user_version = {decisions.FORMAT.version + 1}")


@pytest.mark.parametrize("change", [raise_manifest, raise_decisions])
def test_a_newer_lexicon_is_refused_and_left_alone(lexicon, cli, corpus, change):
    change(lexicon.path)
    before = contents(lexicon.path)
    for command in (
        ("sketch", lexicon.path, "rain"),
        ("build", corpus(transitive("take", "bus")), "--lang", "en", "-o", lexicon.path),
    ):
        error = cli(*command, fails=True)
        assert "newer" in error and "Upgrade lexgraph" in error
    assert contents(lexicon.path) == before


@pytest.mark.parametrize(
    ("name", "key", "current", "message"),
    [
        ("default", "format", archive.FORMAT.version, "Upgrade lexgraph"),
        ("wanner", "format", archive.FORMAT.version, "Upgrade lexgraph"),
        ("light-verbs", "format", archive.FORMAT.version, "Upgrade lexgraph"),
    ],
)
def test_a_newer_model_is_refused(kept, cli, corpus, tmp_path, name, key, current, message):
    with (
        zipfile.ZipFile(kept / f"{name}.model") as old,
        zipfile.ZipFile(model := tmp_path / "new.model", "w") as new,
    ):
        new.writestr("model.json", json.dumps(json.loads(old.read("model.json")) | {key: current + 1}))
        for member in set(old.namelist()) - {"model.json"}:
            new.writestr(member, old.read(member))
    command = "annotate" if name == "light-verbs" else "build"
    path, output = corpus(transitive("take", "bus")), tmp_path / "out"
    error = cli(command, path, "--lang", "en", "--model", model, "-o", output, fails=True)
    assert "new.model" in error and message in error and not output.exists()


@of_format_1
def test_an_earlier_log_is_read_unchanged_and_upgraded_by_the_next_decision(lexicon):
    files, before, history = contents(lexicon.path), rows(lexicon), lexicon.history()
    assert contents(lexicon.path) == files
    lexicon.decide("an.strong.wind", status="accepted")
    with closing(sqlite3.connect(lexicon.path / "decisions.sqlite")) as database:
        assert database.execute("PRAGMA user_version").fetchone() == (decisions.FORMAT.version,)
    lexicon.undo()
    assert rows(lexicon) == before
    assert lexicon.history().head(history.height).equals(history)


@of_format_1
def test_withdrawing_an_earlier_acceptance_keeps_what_was_corrected(lexicon):
    lexicon.decide(RAIN, status="unreviewed")
    assert [rows(lexicon)[RAIN][name] for name in ("lf_by", "wording")] == ["model", "heavy rains"]


@of_format_1
def test_a_log_that_the_first_release_wrote_restores_its_decisions(lexicon, tmp_path):
    before = rows(lexicon)
    lexicon.history().drop("lang", "proposed", "origin").write_csv(tmp_path / "log.tsv", separator="\t")
    (lexicon.path / "decisions.sqlite").unlink()
    lexicon.import_sheet(tmp_path / "log.tsv")
    assert rows(lexicon) == before


def test_a_lexicon_that_stores_no_definitions_shows_the_built_in_ones():
    snapshot = Snapshot(Path(__file__).parent / "v1" / "few.lexicon")
    assert snapshot.built("concepts")["definition"].count() == 0
    assert snapshot.concepts()["definition"].null_count() == 0
    assert snapshot.concepts(["i10033"], levels=0)["definition"][0] == "having or wielding force or authority"


def test_counts_by_document_are_read():
    lexicon = lexgraph.open(Path(__file__).parent / "v2" / "few.lexicon")
    assert lexicon.collocations("rain", where={"source": "few.conllu"}).filter(id=RAIN)["freq"].item() == 2
