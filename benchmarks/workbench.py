"""The workbench on a lexicon of 500,000 collocations: a real server, asked over HTTP as a reviewer would."""

import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import quote

import httpx
import numpy as np
import polars as pl
import psutil

import lexgraph
from benchmarks.harness import Bench, Timing
from benchmarks.inputs import treebank
from lexgraph import review
from lexgraph.review.deciding import save
from lexgraph.review.drafting import Drafter


def lexicon(bench: Bench) -> lexgraph.Lexicon:
    """Every pair of a generated corpus, with decisions on one in fifty, as after some weeks of review."""
    words = 200_000 if bench.quick else 4_300_000
    path = bench.work / f"workbench-{words}.lexicon"
    if not (path / "manifest.json").exists():
        lexgraph.build(treebank.one_file(bench, words), path, lang="en", min_freq=1, min_log_likelihood=-1e9)
    found = lexgraph.open(path)
    (path / "decisions.sqlite").unlink(missing_ok=True)
    review_some(found)
    return found


def review_some(found: lexgraph.Lexicon) -> None:
    snapshot = found.snapshot()
    rows = review.queue(snapshot, found.manifest["summary"]["collocations"] // 50).iter_rows(named=True)
    drafter = Drafter(snapshot)
    save(snapshot, [drafter.decision(row, {"status": "accepted"}, "earlier") for row in rows])


@contextmanager
def serving(path: Path) -> Iterator[tuple[httpx.Client, psutil.Process]]:
    command = [sys.executable, "-m", "lexgraph", "serve", str(path), "--port", "0", "--edit"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, encoding="utf-8") as server:
        try:
            assert server.stderr
            address = server.stderr.readline().split()[2]
            with httpx.Client(base_url=address, trust_env=False, timeout=120) as client:
                client.base_url = client.get("/", follow_redirects=True).url
                yield client, psutil.Process(server.pid)
        finally:
            server.terminate()


def slowest_twentieth(ask: Callable[[Any], httpx.Response], items: Iterable[Any]) -> Timing:
    """The time within which 95% of the requests were answered."""
    times = []
    for item in items:
        start = time.perf_counter()
        ask(item).raise_for_status()
        times.append(time.perf_counter() - start)
    return Timing(float(np.percentile(times, 95)))


def run(bench: Bench) -> None:
    found = lexicon(bench)
    table = found.collocations()
    size = f"{table.height:,} collocations"
    # A word is drawn as often as it has collocations, so the longest entries are asked for most.
    drawn = table.sample(40 if bench.quick else 300, seed=0, shuffle=True)
    words = [row[number % 2] for number, row in enumerate(drawn.select("base", "collocate").rows())]
    richest = pl.concat([table["base"], table["collocate"]]).mode().sort()[0]

    timing = bench.lexgraph("sketch", found.path, richest, repeat=5)
    bench.report(f"`lexgraph sketch` of the longest entry, whole process, {size}", timing)
    with serving(found.path) as (client, server):

        def entry(word: str, **query: str) -> httpx.Response:
            return client.get(f"word/{quote(word, safe='')}", params=query)

        def accept(id: str) -> httpx.Response:
            return client.post("decide", json={"id": id, "changes": {"status": "accepted"}})

        entry(richest)  # waits until the server has loaded the lexicon
        typed = [word[: 1 + number % 4] for number, word in enumerate(words)]
        tasks = {
            "Entry": slowest_twentieth(entry, words),
            "Entry by meaning": slowest_twentieth(lambda word: entry(word, by="meaning"), words),
            "Completion": slowest_twentieth(lambda q: client.get("complete.json", params={"q": q}), typed),
            "Decision, on disk": slowest_twentieth(accept, drawn["id"]),
            "Undo": slowest_twentieth(lambda _: client.post("undo", json={}), range(20)),
            "Review queue": slowest_twentieth(client.get, ["review"] * 5),
        }
        memory = server.memory_info().rss / 2**20
    for task, timing in tasks.items():
        bench.report(f"{task}, 95th percentile, {size}", Timing(timing.seconds, memory))
