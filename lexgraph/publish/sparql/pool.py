"""Running queries in worker processes, and killing one that passes its limits. Nothing else stops the engine."""

import json
import os
import subprocess
import sys
import threading
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import psutil

import lexgraph
from lexgraph.publish.sparql.parsing import QueryError

JSON_RESULTS = "application/sparql-results+json"
N_TRIPLES = "application/n-triples"

WATCH_EVERY = 0.05
KEPT_UP_TO = 512 << 20
"""A worker that has grown beyond this is replaced, so that no query pays for an earlier one."""


class Limits(NamedTuple):
    seconds: float | None = None
    memory: int | None = None
    result_bytes: int | None = None


@dataclass(eq=False)
class Question:
    query: str
    prefixes: Mapping[str, str]
    table_type: str | None = JSON_RESULTS
    """The media type for SELECT and ASK, and the one for CONSTRUCT and DESCRIBE."""
    graph_type: str | None = N_TRIPLES
    dataset: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """`default_graph` and `named_graphs`, if the protocol names any."""
    cancelled: threading.Event = field(default_factory=threading.Event)


class Answer(NamedTuple):
    media_type: str
    body: bytes


class _Worker:
    def __init__(self) -> None:
        # -P keeps the current folder's files from being imported; the path finds this very package.
        start = "import sys; sys.path.append(sys.argv[1]); from lexgraph.publish.sparql.worker import main; main()"
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-c", start, os.fspath(Path(lexgraph.__file__).parents[1])],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        self.stopped: QueryError | None = None

    def _family(self) -> list[psutil.Process]:
        """On Windows, a virtual environment's Python is a launcher with the real one as its child."""
        process = psutil.Process(self.process.pid)
        return [process, *(process.children() if os.name == "nt" else ())]

    def memory(self) -> int:
        with suppress(psutil.Error):
            return sum(process.memory_info().rss for process in self._family())
        return 0

    def _watch(self, done: threading.Event, question: Question, limits: Limits) -> None:
        start = time.monotonic()
        while not self.stopped and not done.wait(WATCH_EVERY):
            if question.cancelled.is_set():
                self.stopped = QueryError("cancelled", "The query was cancelled.")
            elif limits.seconds and time.monotonic() - start > limits.seconds:
                problem = f"The query was stopped at its time limit of {limits.seconds:g} s."
                self.stopped = QueryError("time", f"{problem} Narrow it, or raise --timeout.")
            elif limits.memory and self.memory() > limits.memory:
                problem = f"The query was stopped at its memory limit of {limits.memory >> 20} MB."
                self.stopped = QueryError("memory", f"{problem} Narrow it, or raise --memory.")
        if self.stopped:
            self.process.kill()

    def ask(self, store: Path, question: Question, limits: Limits) -> tuple[dict[str, Any], bytes]:
        assert self.process.stdin and self.process.stdout
        request = {name: value for name, value in vars(question).items() if name != "cancelled"}
        request |= {"store": os.fspath(store), "timeout": limits.seconds, "max_bytes": limits.result_bytes}
        done = threading.Event()
        watcher = threading.Thread(target=self._watch, args=(done, question, limits), daemon=True)
        watcher.start()
        try:
            with suppress(OSError, ValueError):  # the process has ended
                self.process.stdin.write(json.dumps(request).encode() + b"\n")
                self.process.stdin.flush()
                head = json.loads(self.process.stdout.readline())
                if len(body := self.process.stdout.read(head["length"])) == head["length"]:
                    return head, body
        finally:
            done.set()
            watcher.join()
        raise self.stopped or QueryError(
            "crash", "The query crashed the engine. It may be nested too deeply or need too much memory."
        )

    def close(self) -> None:
        self.process.kill()
        for pipe in filter(None, (self.process.stdin, self.process.stdout)):
            with suppress(OSError):
                pipe.close()
        self.process.wait()


class Pool:
    """Starts a worker whenever none is idle. The caller limits how many queries run at once."""

    def __init__(self) -> None:
        self._idle: list[_Worker] = []
        self._lock = threading.Lock()

    def _take(self) -> _Worker:
        with self._lock:
            while self._idle:
                if (worker := self._idle.pop()).process.poll() is None:
                    return worker
                worker.close()
        return _Worker()

    def run(self, store: Path, question: Question, limits: Limits) -> Answer:
        worker, start = self._take(), time.monotonic()
        try:
            head, body = worker.ask(store, question, limits)
        except BaseException:
            worker.close()
            raise
        room = min(KEPT_UP_TO, (limits.memory or 2 * KEPT_UP_TO) // 2)
        if worker.stopped or (time.monotonic() - start > WATCH_EVERY and worker.memory() > room):
            worker.close()
        else:
            with self._lock:
                self._idle.append(worker)
        if "error" in head:
            raise QueryError(head["error"], head["message"])
        return Answer(head["media_type"], body)

    def close(self) -> None:
        with self._lock:
            while self._idle:
                self._idle.pop().close()
