"""The package as a stranger gets it: in an empty environment, outside the checkout, with no extra."""

import os
import shutil
import subprocess
import sys
import venv
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


@pytest.mark.system
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_the_main_job_runs_after_installing(tmp_path, source):
    home = tmp_path / "an ordinary földer"
    home.mkdir()
    venv.create(tmp_path / "my env", with_pip=True)
    scripts = tmp_path / "my env" / ("Scripts" if os.name == "nt" else "bin")
    ascii_locale = {"LC_ALL": "C", "PYTHONPATH": ""}

    def run(*arguments, fails=False):
        command = [scripts / "lexgraph", *arguments]
        done = subprocess.run(
            command, cwd=home, env=os.environ | ascii_locale, capture_output=True, check=False
        )
        assert done.returncode == int(fails), done.stderr.decode()
        return (done.stderr if fails else done.stdout).decode()

    requirement = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        subprocess.run(
            [sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", tmp_path, ROOT], check=True
        )
        (requirement,) = tmp_path.glob("lexgraph-*.whl")
        # The wordnets, word vectors, network and dictionaries take 26 MB.
        assert requirement.stat().st_size < 30_000_000
        assert any(name.endswith("shapes.ttl") for name in zipfile.ZipFile(requirement).namelist())
    subprocess.run([scripts / "python", "-m", "pip", "install", "-q", requirement], check=True)

    assert "make a decision" in run("demo")
    shutil.copy(ROOT / "tests" / "cases" / "grammar-es.conllu", home)
    run("build", "grammar-es.conllu", "-o", "es.lexicon")
    assert "tomar la decisión" in run("sketch", "es.lexicon", "decisión")
    assert "decisión" in run("query", "es.lexicon", 'SELECT ?l { ?e rdfs:label ?l FILTER contains(?l, "ó") }')
    for name, format in {
        "a.ttl": "turtle",
        "a.xml": "tei-lex0",
        "a.xlsx": "xlsx",
        "a.docx": "docx",
        "site": "html",
    }.items():
        run("export", "es.lexicon", "-o", name, "--format", format)
        assert (home / name).exists()
    run("review", "export", "es.lexicon", "-o", "sheet.xlsx")
    run("review", "import", "es.lexicon", "sheet.xlsx")

    (home / "text.txt").write_text("They made a decision, and it was a good one.\n", encoding="utf-8")
    (home / "pairs.tsv").write_text("base\tcollocate\tlf\nrain\theavy\tMagn\n", encoding="utf-8")
    for extra, command in {
        "text": ("build", "text.txt", "-o", "raw.lexicon", "--lang", "en"),
        "cluster": ("build", "sample.conllu", "-o", "x.lexicon", "--scheduler", "tcp://127.0.0.1:1"),
        "neural": ("train", "pairs.tsv", "-o", "model", "--lang", "en", "--method", "neural"),
    }.items():
        assert f"[{extra}]" in run(*command, fails=True)


def test_help_imports_nothing_heavy():
    code = "import sys, lexgraph.cli; lexgraph.cli.make_parser().format_help(); print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    ).stdout.split()
    assert not {"polars", "numpy", "scipy", "sklearn", "rich", "rdflib", "pyoxigraph", "starlette"} & set(
        loaded
    )
