import os
import signal
import threading
import time

import pytest

import lexgraph
from lexgraph import schema
from lexgraph.corpus.formats import FORMATS
from tests.sentences import random_sentences


@pytest.mark.long
def test_a_cluster_that_loses_a_worker_gives_the_same_tables(corpus, tmp_path, monkeypatch):
    from distributed import LocalCluster

    path = corpus(*random_sentences(0, 1500))
    alone = lexgraph.build(path, tmp_path / "alone", lang="en", jobs=1)
    monkeypatch.setitem(FORMATS, "conllu", FORMATS["conllu"]._replace(shard_bytes=25_000))
    killed = []

    def kill_midway(pid):
        deadline = time.monotonic() + 120
        while len(list(tmp_path.glob("cluster/cache/shards/*-*/"))) < 4 and time.monotonic() < deadline:
            time.sleep(0.01)
        killed.append(not (tmp_path / "cluster" / "manifest.json").exists())
        os.kill(pid, getattr(signal, "SIGKILL", signal.SIGTERM))

    loopback = {"host": "127.0.0.1", "dashboard_address": None}
    with LocalCluster(n_workers=2, threads_per_worker=1, **loopback) as cluster:
        killer = threading.Thread(target=kill_midway, args=[cluster.workers[0].pid])
        killer.start()
        spread = lexgraph.build(path, tmp_path / "cluster", lang="en", scheduler=cluster.scheduler_address)
        killer.join()
    assert killed == [True]
    assert spread.manifest["summary"]["shards"] > 10
    for name in schema.STORED:
        assert spread.snapshot().built(name).equals(alone.snapshot().built(name)), name


def test_settings_that_cannot_work_are_refused(corpus):
    path = corpus(*random_sentences(0, 3))
    for options, message in [
        ({"memory": "lots"}, "amount of memory"),
        ({"scheduler": "nonsense://x"}, "No Dask"),
    ]:
        with pytest.raises(lexgraph.LexgraphError, match=message):
            lexgraph.extract_pairs(path, lang="en", **options)
