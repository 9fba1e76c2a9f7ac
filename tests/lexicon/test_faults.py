"""Whatever goes wrong, the message is clear and earlier work is intact."""

import errno
import json
import sqlite3
import subprocess
import sys
from contextlib import closing

import polars as pl
import pytest

import lexgraph
from lexgraph import files
from lexgraph.lexicon import store
from tests.sentences import transitive


@pytest.fixture
def lexicon(corpus, tmp_path):
    built = lexgraph.build(corpus(transitive("make", "plan")), tmp_path / "my lexicon", lang="en")
    built.decide("vo.make.plan", note="kept", editor="A")
    return built


def contents(folder):
    return {
        path: path.read_bytes() for path in folder.rglob("*") if path.is_file() and "cache" not in path.parts
    }


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"1\tonly\tthree\n\n", "bad.conllu, line 1: a line without 10 tab-separated columns"),
        (b"# c\n1\tcaf\xe9\t_\tNOUN\t_\t_\t0\troot\t_\t_\n\n", "line 2: this is not UTF-8 text"),
        (b"1\tword\t_\t_\t_\t_\t0\troot\t_\t_\n\n", "no word is tagged"),
        (b"", "No sentence was read"),
    ],
)
def test_a_failed_build_leaves_the_lexicon_as_it_was(lexicon, tmp_path, cli, data, message):
    before = contents(lexicon.path)
    (tmp_path / "bad.conllu").write_bytes(data)
    assert message in cli("build", tmp_path / "bad.conllu", "-o", lexicon.path, "--lang", "en", fails=True)
    assert contents(lexicon.path) == before


@pytest.mark.parametrize("writes", [0, 3, 9, 10])
def test_a_full_disk(lexicon, corpus, cli, monkeypatch, writes):
    path, left, sync = corpus(transitive("take", "bus")), iter(range(writes)), files.sync

    def fill(draft):
        if next(left, None) is None:
            raise OSError(errno.ENOSPC, "No space left on device")
        sync(draft)

    before = lexicon.collocations()
    monkeypatch.setattr(files, "sync", fill)
    assert "No space left" in cli("build", path, "-o", lexicon.path, "--lang", "en", fails=True)
    assert lexicon.collocations().equals(before)


KILLED = """
import os, sys, lexgraph
from lexgraph import files
from lexgraph.extract import shards, merging
stage, corpus, lexicon = sys.argv[1:]
die = lambda *args, **kwargs: os._exit(9)
if stage == "counting": shards.json.dumps, dumps = (lambda x, **k: die() if "instances" in x else dumps(x, **k)), shards.json.dumps
if stage == "merging": merging.Merger.frames = die
if stage == "storing": files.sync = lambda path: path.name.endswith("words.parquet") and die()
if stage == "switching": files.sync = lambda path: path.parent.name == "my lexicon" and die()
lexgraph.build(corpus, lexicon, lang="en")
"""


@pytest.mark.parametrize("stage", ["counting", "merging", "storing", "switching"])
def test_a_killed_build(lexicon, corpus, stage):
    path, before = corpus(transitive("take", "bus")), lexicon.collocations()
    assert (
        subprocess.run([sys.executable, "-c", KILLED, stage, path, lexicon.path], check=False).returncode == 9
    )
    assert lexicon.collocations().equals(before)
    assert lexgraph.build(path, lexicon.path, lang="en").collocations("bus").height == 2
    assert lexicon.collocations("plan")["note"].to_list() == ["kept"]
    assert not [
        path
        for path in lexicon.path.rglob("*")
        if "draft" in path.name or path.name.endswith(".manifest.json")
    ]


def test_two_builds_at_once(lexicon, corpus, cli):
    with store.building(lexicon.path, "en"):
        error = cli(
            "build", corpus(transitive("take", "bus")), "-o", lexicon.path, "--lang", "en", fails=True
        )
    assert "another build of this lexicon is running" in error


def test_outputs_that_would_destroy_something(lexicon, corpus, tmp_path, cli):
    path = corpus(transitive("take", "bus"), name="texts/a.conllu")
    before = contents(tmp_path)
    for command, output, lang, message in [
        ("build", path.parent, "en", "holds other files"),
        ("build", path, "en", "this is a file"),
        ("build", lexicon.path, "de", "language is en, not de"),
        ("extract", path, "en", "also an input"),
        ("extract", path.parent, "en", "this is a folder"),
        ("extract", lexicon.path / "decisions.sqlite", "en", "inside a lexicon"),
    ]:
        assert message in cli(command, path.parent, "-o", output, "--lang", lang, fails=True)
    assert contents(tmp_path) == before


def test_a_reader_outlives_a_rebuild(lexicon, corpus):
    snapshot = lexicon.snapshot()
    lexgraph.build(corpus(transitive("take", "bus")), lexicon.path, lang="en")
    assert set(snapshot.collocations()["base"]) == {"plan"}
    assert set(lexicon.collocations().filter(pl.col("freq") > 0)["base"]) == {"bus"}


def test_newer_formats_are_refused(lexicon, cli):
    with closing(sqlite3.connect(lexicon.path / "decisions.sqlite")) as database:
        database.execute("PRAGMA user_version = 99")
    assert "Upgrade lexgraph" in cli("sketch", lexicon.path, "plan", fails=True)
    (lexicon.path / "manifest.json").write_text(json.dumps({"format_version": 99}))
    assert "format 99, newer" in cli("sketch", lexicon.path, "plan", fails=True)


def test_damage_is_named_and_a_rebuild_mends_it(lexicon, corpus, cli, tmp_path):
    for path in [
        *lexicon.path.glob("builds/*/collocations.parquet"),
        *lexicon.path.glob("cache/shards/*/instances.arrow"),
    ]:
        path.write_bytes(path.read_bytes()[:40])
    assert "Build the lexicon again" in cli("sketch", lexicon.path, "plan", fails=True)
    cli("build", tmp_path / "corpus.conllu", "-o", lexicon.path, "--lang", "en")
    assert "make a plan" in cli("sketch", lexicon.path, "plan")
    assert "no lexicon here" in cli("sketch", tmp_path, "plan", fails=True)
