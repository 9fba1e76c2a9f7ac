import bz2
import gzip
import lzma
import multiprocessing
import os
import signal
from collections import Counter

import polars as pl
import psutil
import pytest
from hypothesis import given
from hypothesis import strategies as st
from polars.testing import assert_frame_equal

import lexgraph
from lexgraph import schema
from lexgraph.corpus.formats import FORMATS
from lexgraph.extract.counting import workers
from lexgraph.extract.counting.workers import Resources
from lexgraph.io import files, outputs
from lexgraph.linguistics.coded import Coded
from tests.sentences import conllu, random_sentences, transitive


@pytest.fixture
def tiny_shards(monkeypatch):
    """Shards of a few sentences, merged through the disk in several parts."""

    def shrink():
        monkeypatch.setitem(FORMATS, "conllu", FORMATS["conllu"]._replace(shard_bytes=9000))
        monkeypatch.setattr(Resources, "memory_bytes", 60_000)

    return shrink


def tables(lexicon):
    return {name: lexicon.snapshot().built(name) for name in schema.STORED}


def assert_same(left, right):
    for name, table in tables(left).items():
        assert_frame_equal(table, tables(right)[name], check_exact=True)


@pytest.mark.parametrize("seed", range(3))
def test_counts_equal_a_plain_count_of_distinct_sentences(corpus, seed):
    sentences = random_sentences(seed, 400)
    found = lexgraph.extract_pairs(corpus(*sentences), lang="en")
    words = [[word.split("/")[0].lower() for word in sentence.split()] for sentence in set(sentences)]
    expected = Counter(
        (noun, each[1]) for each in words for noun in [each[4], *each[7:] * (each[6:7] == ["and"])]
    )
    pairs = found.pairs.filter(relation="verb_object")
    assert {(b.lower(), c): n for b, c, n in pairs.select("base", "collocate", "freq").rows()} == expected
    assert found.summary["repeated"] == len(sentences) - len(words) > 0

    marginals = found.pairs.with_columns(
        base_freq=pl.col("freq").sum().over("relation", "base", "base_pos"),
        collocate_freq=pl.col("freq").sum().over("relation", "marker", "collocate", "collocate_pos"),
        relation_freq=pl.col("freq").sum().over("relation"),
    )
    assert_frame_equal(found.pairs, marginals)
    equals = found.pairs.filter(relation="coordination")
    assert (equals["base"] <= equals["collocate"]).all()
    cut = lexgraph.extract_pairs(corpus(*sentences), lang="en", min_freq=4).pairs
    assert_frame_equal(cut, found.pairs.filter(pl.col("freq") >= 4))


def test_sharding_threads_and_memory_change_nothing(corpus, tmp_path, tiny_shards):
    path = corpus(*random_sentences(0, 300))
    whole = lexgraph.build(path, tmp_path / "whole", lang="en", jobs=1)
    tiny_shards()
    parts = lexgraph.build(path, tmp_path / "parts", lang="en", jobs=3)
    assert parts.manifest["summary"]["shards"] > 5
    assert_same(whole, parts)


def test_which_parse_of_a_repeat_counts_does_not_depend_on_order(corpus):
    parses = ["see//VERB/0/root plans/plan/NOUN/1/obj", "see//VERB/0/root plans/plan/NOUN/1/nsubj"]
    one, other = (lexgraph.extract_pairs(corpus(*order), lang="en").pairs for order in (parses, parses[::-1]))
    assert one.height == 1
    assert_frame_equal(one, other)
    assert lexgraph.extract_pairs(corpus(*parses), lang="en", keep_repeats=True).pairs.height == 2


def test_cyrillic_sentences_are_not_taken_for_repeats(corpus):
    path = corpus("чета//VERB/0/root книга//NOUN/1/obj", "пиша//VERB/0/root писмо//NOUN/1/obj")
    assert lexgraph.extract_pairs(path, lang="bg").summary["repeated"] == 0


def test_documents_are_counted_across_shards(tmp_path, tiny_shards):
    tiny_shards()
    text = "".join(
        f"# newdoc id = {name}\n"
        + conllu(*(transitive("make", "plan", subject=f"{name}{n}") for n in range(100)))
        for name in "ab"
    )
    (tmp_path / "c.conllu").write_text(text, encoding="utf-8")
    pairs = lexgraph.extract_pairs(tmp_path / "c.conllu", lang="en", jobs=2).pairs
    assert pairs.select("freq", "documents").unique().rows() == [(200, 2)]


@pytest.mark.parametrize("suffix", files.COMPRESSED)
def test_compressed_corpora_and_truncated_ones(corpus, tmp_path, cli, suffix):
    plain = corpus(*random_sentences(1, 200))
    path = tmp_path / f"a[1] b.conllu{suffix}"
    if codec := {".gz": gzip, ".xz": lzma, ".bz2": bz2}.get(suffix):
        path.write_bytes(codec.compress(plain.read_bytes()))
    else:
        with outputs.replacing(path) as stream:
            stream.write(plain.read_bytes())
        assert path.read_bytes().startswith(b"\x28\xb5\x2f\xfd")
    assert_frame_equal(
        lexgraph.extract_pairs(path, lang="en").pairs, lexgraph.extract_pairs(plain, lang="en").pairs
    )
    path.write_bytes(path.read_bytes()[:-30])
    assert "cut short" in cli("extract", path, "-o", tmp_path / "out.tsv", "--lang", "en", fails=True)


def test_a_changed_corpus_is_counted_only_where_it_changed(corpus, tmp_path, tiny_shards):
    tiny_shards()
    paths = [corpus(*random_sentences(n, 60), name=f"texts/{n}.conllu") for n in range(3)]
    before = lexgraph.build(tmp_path / "texts", tmp_path / "grown", lang="en", jobs=2).manifest["summary"][
        "shards"
    ]
    paths[0].unlink()
    corpus(*random_sentences(7, 60), name="texts/1.conllu")
    corpus(*random_sentences(8, 60), name="texts/3.conllu")
    grown = lexgraph.build(tmp_path / "texts", tmp_path / "grown", lang="en", jobs=2)
    assert grown.manifest["summary"]["shards_reused"] == before // 3 > 0
    assert_same(grown, lexgraph.build(tmp_path / "texts", tmp_path / "clean", lang="en", jobs=2))


def test_an_interrupted_build_resumes(corpus, tmp_path, tiny_shards, monkeypatch):
    from lexgraph.extract.counting import shards

    tiny_shards()
    path, count, calls = corpus(*random_sentences(0, 200)), shards.count, []

    def interrupted(*args):
        if len(calls) == 2:
            raise KeyboardInterrupt
        calls.append(1)
        return count(*args)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(shards, "count", interrupted)
        lexgraph.build(path, tmp_path / "resumed", lang="en", jobs=1)
    resumed = lexgraph.build(path, tmp_path / "resumed", lang="en", jobs=1)
    assert resumed.manifest["summary"]["shards_reused"] == 2
    assert_same(resumed, lexgraph.build(path, tmp_path / "clean", lang="en", jobs=1))


@given(st.lists(st.none() | st.text(max_size=2), max_size=300))
def test_coding_a_column_keeps_every_value(values):
    coded = Coded.of(pl.Series(values, dtype=pl.String))
    assert coded.values.gather(coded.codes).to_list() == [*values, None]
    assert coded.values.n_unique() == len(coded.values)


def test_the_memory_setting_limits_counting_but_not_parsing(monkeypatch):
    monkeypatch.setattr(workers, "cores", lambda: 2)
    pool = workers.Workers(Resources(memory="500MB"))
    assert list(pool.map(os.getpid, [()], processes=True)) == [os.getpid()]
    assert list(pool.map(os.getpid, [()], parsing=True)) != [os.getpid()]


def test_a_worker_of_the_users_own_pool_starts_no_process(monkeypatch):
    monkeypatch.setattr(multiprocessing.current_process(), "daemon", True)
    pool = workers.Workers(Resources(jobs=2))
    for kind in ("processes", "parsing"):
        assert list(pool.map(os.getpid, [()], **{kind: True})) == [os.getpid()]


def test_workers_leave_ctrl_c_to_their_parent_from_the_start(capfd):
    earlier = set(psutil.Process().children())

    def tasks():
        yield (-1,)
        for child in set(psutil.Process().children()) - earlier:
            if "LokyProcess" in " ".join(child.cmdline()):
                child.send_signal(signal.SIGINT)
        yield (-2,)

    assert list(workers.Workers(Resources(jobs=2)).map(abs, tasks(), processes=True)) == [1, 2]
    assert "KeyboardInterrupt" not in capfd.readouterr().err
