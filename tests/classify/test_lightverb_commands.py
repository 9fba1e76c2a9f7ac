"""`train` and `evaluate` take what the light verbs' Python functions take."""

import json
from importlib.resources import files

import pytest

from lexgraph.classify import lightverbs


@pytest.fixture(scope="module")
def cupt(tmp_path_factory):
    path = tmp_path_factory.mktemp("annotated") / "sample.cupt"
    lightverbs.annotate(files("lexgraph") / "sample" / "sample.conllu", path, lang="en")
    return path


def test_evaluating_a_cupt_file_or_its_folder(cli, cupt):
    for source in (cupt, cupt.parent):
        scores = json.loads(cli("evaluate", source, "--lang", "en", "--trained", "--format", "json"))
        assert (scores["unit"], scores["f1"], scores["gold"]) == (
            "instances",
            1,
            cupt.read_text("utf-8").count(":LVC"),
        )
    header, row = cli("evaluate", cupt, "--lang", "en", "--folds", 2, "--format", "tsv").splitlines()
    assert dict(zip(header.split(), row.split(), strict=True))["folds"] == "2"
    assert "--meanings is not for light verbs" in cli(
        "evaluate", cupt, "--lang", "en", "--meanings", fails=True
    )


def test_training_on_an_lvc_column(cli, cupt, tmp_path):
    light = [f"{noun}\t{verb}\ttrue" for verb in ("make", "take") for noun in ("decision", "walk", "choice")]
    full = [f"{noun}\t{verb}\tfalse" for verb in ("eat", "buy") for noun in ("apple", "cake", "bread")]
    table, model = tmp_path / "pairs.tsv", tmp_path / "lvc.model"
    table.write_text("base\tcollocate\tlvc\n", encoding="utf-8")
    assert "Fill in the lvc" in cli("evaluate", table, "--lang", "en", "--trained", fails=True)
    table.write_text("\n".join(["base\tcollocate\tlvc", *light, *full]), encoding="utf-8")
    cli("train", table, "-o", model, "--lang", "en")
    assert "6 light verb constructions among 12" in cli.err
    scores = json.loads(cli("evaluate", table, "--lang", "en", "--model", model, "--format", "json"))
    assert (scores["unit"], scores["gold"], scores["right"]) == ("types", 6, 6)
    cli("annotate", cupt, "-o", tmp_path / "again.cupt", "--lang", "en", "--model", model)
