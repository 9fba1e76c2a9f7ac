"""The manual's `sh` and `python` blocks run as they stand, in order, in the folder that the demo leaves."""

import doctest
import re
import shlex
import shutil
import tomllib
from importlib import import_module
from pathlib import Path

import pytest

import lexgraph

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def text(page):
    return page.read_text(encoding="utf-8")


def blocks(page):
    return re.findall(r"^```(sh|python)\n(.*?)^```$", text(page), re.MULTILINE | re.DOTALL)


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    return lexgraph.demo(tmp_path_factory.mktemp("demo") / "sample.lexicon").path.parent


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page)], ids=lambda page: page.name)
def test_examples_run(page, demo, tmp_path, monkeypatch, cli):
    monkeypatch.chdir(shutil.copytree(demo, tmp_path / "a folder"))
    names = {}
    for language, code in blocks(page):
        if language == "python":
            exec(compile(code, page.name, "exec"), names)
            continue
        for command in re.split(r"^(?=lexgraph )", code.replace("\\\n", " "), flags=re.MULTILINE):
            if words := shlex.split(command, comments=True):
                assert words[0] == "lexgraph", command
                cli(*words[1:])


def test_the_examples_in_docstrings_hold():
    sources = [path for path in (ROOT / "lexgraph").rglob("*.py") if ">>> " in text(path)]
    names = [".".join(path.relative_to(ROOT).with_suffix("").parts) for path in sources]
    results = [doctest.testmod(import_module(name)) for name in names]
    assert results and all(each.attempted and not each.failed for each in results)


def test_the_layers_are_those_that_are_enforced():
    contract = tomllib.loads(text(ROOT / "pyproject.toml"))["tool"]["importlinter"]["contracts"][0]
    depth = {name: at for at, layer in enumerate(contract["layers"]) for name in layer.split(" | ")}
    table = text(ROOT / "docs/architecture.md").partition("## Layers")[2].partition("\n## ")[0]
    listed = re.findall(r"`(\w+)", " ".join(re.findall(r"(?m)^\|[^|]*", table)))
    assert sorted(listed) == sorted(depth)
    assert listed == sorted(listed, key=depth.get)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", text(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_links_lead_somewhere():
    for page in PAGES:
        for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text(page)):
            target = page.parent / (path or page.name)
            assert target.exists(), f"{page.name}: {path}"
            assert not anchor or anchor in anchors(target), f"{page.name}: {path}#{anchor}"
    assert all(f"docs/{page.name}" in text(PAGES[0]) for page in PAGES[1:])
