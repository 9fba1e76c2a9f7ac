"""Whatever goes wrong, the message is clear and earlier work is intact."""

import errno
import gzip
import io
import os
import resource
import signal
import subprocess
import sys
from contextlib import contextmanager
from subprocess import PIPE

import polars as pl
import psutil
import pytest
import xopen as xopen_module

import lexgraph
from lexgraph.io import outputs
from lexgraph.io.tables import write_table
from tests.sentences import transitive


@pytest.fixture
def lexicon(lexicon_of):
    built = lexicon_of(transitive("make", "plan"), name="my lexicon")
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
    path, left, sync = corpus(transitive("take", "bus")), iter(range(writes)), outputs.sync

    def fill(draft):
        if next(left, None) is None:
            raise OSError(errno.ENOSPC, "No space left on device")
        sync(draft)

    before = lexicon.collocations()
    monkeypatch.setattr(outputs, "sync", fill)
    error = cli("build", path, "-o", lexicon.path, "--lang", "en", fails=True)
    assert "my lexicon" in error and "No space left on device. Make room" in error
    assert lexicon.collocations().equals(before)


@pytest.mark.parametrize("name", ["out.ifo", "out.lmf.xml", "out.html"])
def test_a_full_disk_mixes_no_old_and_new_files(lexicon, tmp_path, cli, monkeypatch, name):
    folder = tmp_path / "exports"
    cli("export", lexicon.path, "-o", folder / name)
    before, xopen = contents(folder), xopen_module.xopen
    lexicon.add("risk", "run", relation="verb_object", editor="A")

    class Full(io.BufferedWriter):
        def flush(self):
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    def fill(path, mode, **settings):
        """The file that the user named is the one that does not fit."""
        if mode == "wb" and path.name.endswith(name):
            return Full(io.FileIO(path, "w"))
        return xopen(path, mode, **settings)

    monkeypatch.setattr(xopen_module, "xopen", fill)
    assert f"{name}: No space left" in cli("export", lexicon.path, "-o", folder / name, fails=True)
    after = contents(folder)
    assert after.keys() == before.keys()
    assert all(after[path] == data for path, data in before.items() if not path.name.startswith("."))


@pytest.mark.parametrize("name", ["out.tsv", "out.parquet", "out.xlsx"])
def test_the_systems_own_refusal_to_write_names_the_file(lexicon, tmp_path, name):
    (output := tmp_path / name).write_text("earlier")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    table = lexicon.collocations()
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, limits[1]))
    try:
        with pytest.raises(OSError, match=name) as caught:
            write_table(table, output)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert caught.value.errno == errno.EFBIG
    assert output.read_text() == "earlier" and not drafts(tmp_path)


def drafts(folder):
    return [path for path in folder.rglob(".lexgraph-*") if path.name != ".lexgraph-site.json"]


PAUSED = """
import signal, sys, threading
signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell has its background jobs ignore it
from lexgraph import cli
from lexgraph.io import outputs
from lexgraph.extract.counting import workers
from lexgraph.extract.counting import resuming

def pause():
    threading.Timer(0.1, print, ["paused"], {"flush": True}).start()
    threading.Event().wait()

def draft(path):
    if path.name.endswith(stage):
        pause()

def first_result(*args):
    for result in in_order(*args):
        pause()
        yield result

stage, in_order, outputs.sync = sys.argv.pop(1), workers._in_order, draft
if stage == "workers":
    resuming.WORTH_PROCESSES = 0
    workers._in_order = lambda pool, function, *rest: (first_result if function is resuming.count_into else in_order)(pool, function, *rest)
sys.exit(cli.main())
"""


@contextmanager
def paused(stage, *arguments):
    """A command that waits at a stage: among its workers, or with the draft of a certain file written."""
    command = [sys.executable, "-c", PAUSED, stage, *map(str, arguments)]
    with subprocess.Popen(command, stdout=PIPE, stderr=PIPE, text=True, start_new_session=True) as process:
        try:
            assert process.stdout.readline() == "paused\n", process.stderr.read()
            yield process
        finally:
            process.kill()


def assert_ended(processes):
    left = processes
    for _ in range(100):
        left = [each for each in left if each.is_running() and each.status() != psutil.STATUS_ZOMBIE]
        _, left = psutil.wait_procs(left, timeout=0.2)
    assert not left


@pytest.mark.parametrize("stage", ["workers", "examples.parquet"])
@pytest.mark.long
def test_ctrl_c_in_a_build(lexicon, corpus, stage):
    path, before = corpus(transitive("take", "bus")), contents(lexicon.path)
    with paused(stage, "build", path, "-o", lexicon.path, "--lang", "en", "--jobs", 2) as process:
        workers = psutil.Process(process.pid).children()
        assert bool(workers) == (stage == "workers")
        os.killpg(process.pid, signal.SIGINT)  # as a terminal does
        error = process.communicate(timeout=30)[1]
    assert process.returncode == 130
    assert error == "lexgraph: interrupted. No file is left half written.\n"
    assert contents(lexicon.path) == before
    assert_ended(workers)


def test_ctrl_c_in_an_export(lexicon, tmp_path):
    (output := tmp_path / "out.ttl").write_text("earlier")
    with paused(output.name, "export", lexicon.path, "-o", output) as process:
        process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=30)[1] == "lexgraph: interrupted. No file is left half written.\n"
    assert output.read_text() == "earlier" and not drafts(tmp_path)


@pytest.mark.long
def test_workers_do_not_outlive_a_killed_build(lexicon, corpus):
    path = corpus(transitive("take", "bus"))
    with paused("workers", "build", path, "-o", lexicon.path, "--lang", "en", "--jobs", 2) as process:
        workers = psutil.Process(process.pid).children()
    assert len(workers) >= 2
    assert_ended(workers)
    assert lexgraph.build(path, lexicon.path, lang="en").collocations("bus").height == 2


@pytest.mark.parametrize("name", ["out.ttl", "out.html"])
def test_drafts_go_once_their_process_is_dead_and_no_sooner(lexicon, tmp_path, cli, name):
    with paused(name, "export", lexicon.path, "-o", tmp_path / name):
        left = drafts(tmp_path)
        cli("export", lexicon.path, "-o", tmp_path / name)
        assert drafts(tmp_path) == left != []
    cli("export", lexicon.path, "-o", tmp_path / name)
    assert not drafts(tmp_path)


KILLED = """
import os, sys, lexgraph
from lexgraph.io import outputs
from lexgraph.extract.counting import folders, merging
stage, corpus, lexicon = sys.argv[1:]
die = lambda *args, **kwargs: os._exit(9)
if stage == "counting": folders.json.dumps, dumps = (lambda x, **k: die() if "instances" in x else dumps(x, **k)), folders.json.dumps
if stage == "merging": merging.Merger.frames = die
if stage == "storing": outputs.sync = lambda path: path.name.endswith("examples.parquet") and die()
if stage == "switching": outputs.sync = lambda path: path.parent.name == "my lexicon" and die()
lexgraph.build(corpus, lexicon, lang="en")
"""


@pytest.mark.parametrize("stage", ["counting", "merging", "storing", "switching"])
@pytest.mark.long
def test_a_killed_build(lexicon, corpus, stage):
    path, before = corpus(transitive("take", "bus")), lexicon.collocations()
    assert (
        subprocess.run([sys.executable, "-c", KILLED, stage, path, lexicon.path], check=False).returncode == 9
    )
    assert lexicon.collocations().equals(before)
    assert lexgraph.build(path, lexicon.path, lang="en").collocations("bus").height == 2
    assert lexicon.collocations("plan", rejected=True)["note"].to_list() == ["kept"]
    assert not [
        path
        for path in lexicon.path.rglob("*")
        if "draft" in path.name or path.name.endswith(".manifest.json")
    ]


@pytest.mark.long
def test_two_builds_at_once(lexicon, corpus, cli):
    build = ("build", corpus(transitive("take", "bus")), "-o", lexicon.path, "--lang", "en")
    with paused("examples.parquet", *build):
        assert "another build of this lexicon is running" in cli(*build, fails=True)
        assert "make a plan" in cli("sketch", lexicon.path, "plan")


def test_outputs_that_would_destroy_something(lexicon, corpus, tmp_path, cli):
    path = corpus(transitive("take", "bus"), name="texts/a.conllu")
    (tmp_path / "app").mkdir()
    (tmp_path / "app" / "manifest.json").write_text('{"name": "app"}')
    (tmp_path / "loop").symlink_to("loop")
    before = contents(tmp_path)
    for command, output, lang, message in [
        ("build", path.parent, "en", "holds other files"),
        ("build", path, "en", "this is a file"),
        ("build", lexicon.path, "de", "language is en, not de"),
        ("build", lexicon.path / "builds" / "inner", "en", "inside a lexicon"),
        ("build", tmp_path / "app", "en", "holds other files"),
        ("extract", lexicon.path / ".lexgraph", "en", "inside a lexicon"),
        ("extract", path / "pairs.tsv", "en", "pairs.tsv: Not a directory"),
        ("extract", tmp_path / "loop", "en", "loop: Too many levels"),
        ("extract", path, "en", "also an input"),
        ("extract", path.parent, "en", "this is a folder"),
        ("extract", lexicon.path / "decisions.sqlite", "en", "inside a lexicon"),
    ]:
        assert message in cli(command, path.parent, "-o", output, "--lang", lang, fails=True)
    assert contents(tmp_path) == before


def test_no_command_writes_over_what_it_reads_or_was_not_told_of(lexicon, tmp_path, cli, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("pairs.tsv", "net.tsv", "a.dict", "b.dict.dz", "c-base.lmf.xml"):
        (tmp_path / name).write_text("mine")
    before = contents(tmp_path)
    for command, message in {
        "classify pairs.tsv --lang en --wordnet net.tsv -o net.tsv": "also an input",
        "train pairs.tsv --lang en --wordnet net.tsv -o net.tsv": "also an input",
        "annotate corpus.conllu --wordnet net.tsv -o net.tsv": "also an input",
        "evaluate pairs.tsv --lang en --wordnet net.tsv --curves net.tsv": "also an input",
        "evaluate pairs.tsv --lang en --confusion pairs.tsv": "also an input",
        "evaluate pairs.tsv --lang en --confusion x.tsv --predictions ./x.tsv": "two outputs",
        "concordance LEXICON make plan -o corpus.conllu": "also an input",
        "export LEXICON --format turtle -o corpus.conllu": "also an input",
        "export LEXICON --headwords pairs.tsv -o pairs.tsv": "also an input",
        "export LEXICON -o a.ifo": "a.dict: writing a.ifo would replace",
        "export LEXICON -o b.ifo": "b.dict.dz: writing b.ifo would replace",
        "export LEXICON -o c.lmf.xml": "c-base.lmf.xml: writing c.lmf.xml would replace",
    }.items():
        arguments = [lexicon.path if word == "LEXICON" else word for word in command.split()]
        assert message in cli(*arguments, fails=True), command
    assert contents(tmp_path) == before


def test_the_longest_name_can_be_written(lexicon, tmp_path):
    lexicon.export(path := tmp_path / f"{'я' * 124}.ttl.gz")
    assert b"make a plan" in gzip.decompress(path.read_bytes())


def test_a_reader_outlives_a_rebuild(lexicon, corpus):
    snapshot = lexicon.snapshot()
    lexgraph.build(corpus(transitive("take", "bus")), lexicon.path, lang="en")
    assert set(snapshot.collocations()["base"]) == {"plan"}
    assert set(lexicon.collocations().filter(pl.col("freq") > 0)["base"]) == {"bus"}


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
    (lexicon.path / "manifest.json").write_text('{"format_version": 1, "build": "x"}')
    assert "not a lexicon's manifest" in cli("sketch", lexicon.path, "plan", fails=True)
