"""Where the work runs: threads, processes or a Dask cluster, behind one `map`."""

import atexit
import gc
import multiprocessing
import os
import signal
import threading
import time
import warnings
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ThreadPoolExecutor
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from itertools import groupby
from typing import TYPE_CHECKING, Any, Self, TypeVar, cast

from lexgraph import progress
from lexgraph.errors import LexgraphError, needs_extra
from lexgraph.io import sizes
from lexgraph.io.garbage import KEEP_FREED_MEMORY

if TYPE_CHECKING:  # a worker starts without them
    from lexgraph.corpus import Corpus, Shard

T = TypeVar("T")

MIN_MEMORY = _BYTES_PER_JOB = 500 << 20

_WORKER_ENVIRONMENT = {
    **dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "POLARS_MAX_THREADS"), "1"),
    **KEEP_FREED_MEMORY,  # and the same for NumPy's:
    "MALLOC_TRIM_THRESHOLD_": str(256 << 20),
    "MALLOC_MMAP_THRESHOLD_": str(32 << 20),
}


@dataclass(frozen=True)
class Resources:
    """How a corpus is worked through. None of it changes the result."""

    jobs: int | None = None
    """Shards worked on at once. None: one for each core, as far as memory allows."""
    memory: int | str | None = None
    """About how much counting and merging may use, on each machine. None: 2 GB."""
    scheduler: str | None = None
    """The address of a Dask scheduler whose workers share this file system."""

    @property
    def memory_bytes(self) -> int:
        if (size := sizes.in_bytes("2GB" if self.memory is None else self.memory)) < MIN_MEMORY:
            raise LexgraphError(
                f"{self.memory!r} is no usable amount of memory. Give 500MB or more, as in 4GB."
            )
        return size


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Workers:
    def __init__(self, resources: Resources) -> None:
        self.resources = resources
        self.jobs = resources.jobs or min(cores(), resources.memory_bytes // _BYTES_PER_JOB)
        self._stack = ExitStack()
        self._cluster: Executor | None = None

    def __enter__(self) -> Self:
        if self.resources.scheduler:
            self._connect(self.resources.scheduler)
        return self

    def __exit__(self, *error: object) -> None:
        self._stack.close()

    def _connect(self, address: str) -> None:
        try:
            from distributed import Client
        except ImportError:
            raise needs_extra("A scheduler", "cluster") from None
        try:
            client: Any = self._stack.enter_context(Client(address, timeout=10, set_as_default=False))  # type: ignore[no-untyped-call]
        except (OSError, ValueError) as error:
            raise LexgraphError(f"No Dask scheduler answers at {address} ({error}).") from error
        client.wait_for_workers(1)
        self.jobs = sum(client.nthreads().values())
        self._cluster = client.get_executor(pure=False)

    def map(
        self,
        function: Callable[..., T],
        tasks: Iterable[tuple[Any, ...]],
        *,
        processes: bool = False,
        parsing: bool = False,
    ) -> Iterator[T]:
        """Results in order. Tasks are drawn only as fast as they are done, so few are in memory at once.

        `parsing` raw text takes processes too, and all cores whatever the memory setting, which is for counting.
        """
        if self._cluster:
            return _in_order(self._cluster, function, tasks, 2 * self.jobs)
        jobs = (self.resources.jobs or cores()) if parsing else self.jobs
        if (processes or parsing) and multiprocessing.current_process().daemon:
            jobs = 1  # a worker of the user's own pool may start no process
        return self._locally(function, tasks, jobs, (processes or parsing) and jobs > 1)

    def map_shards(
        self, function: Callable[..., T], corpus: "Corpus", doing: str, *more: object
    ) -> Iterator[T]:
        """`function` of each shard, and of `more`, in the corpus's order."""
        with progress.task(doing, sum(unit.size for unit in corpus.units)) as advance:

            def task(shard: "Shard") -> tuple[object, ...]:
                advance(sum(len(piece.data) for piece in shard.pieces))
                return shard, *more

            for parsing, units in groupby(corpus.units, lambda unit: unit.format.raw):
                yield from self.map(
                    function, (task(s) for unit in units for s in unit.shards()), parsing=parsing
                )

    def map_large(self, function: Callable[..., T], tasks: Iterable[tuple[Any, ...]]) -> Iterator[T]:
        """Like `map`, for tasks that each fill the memory and the cores of a machine."""
        return self.map(function, tasks) if self._cluster else (function(*task) for task in tasks)

    def _locally(
        self, function: Callable[..., T], tasks: Iterable[tuple[Any, ...]], jobs: int, processes: bool
    ) -> Iterator[T]:
        pool: Executor
        if processes:
            # Unlike the standard library's, these processes do not run the user's script again.
            from joblib.externals.loky import ProcessPoolExecutor

            environment = _WORKER_ENVIRONMENT | _widest_kernels()
            pool = ProcessPoolExecutor(jobs, env=environment, initializer=_serve, initargs=(os.getpid(),))
            # A parser's vocabulary grows, so loky replaces its process now and then. Nothing is lost.
            warnings.filterwarnings("ignore", "A worker stopped while some jobs")
        else:
            pool = ThreadPoolExecutor(jobs)
        with pool:
            try:
                if processes:
                    _start(pool)
                yield from _in_order(pool, function, tasks, jobs + (2 if processes else 1))
            except BrokenExecutor as error:
                raise LexgraphError(
                    "A worker process died, perhaps for lack of memory. Free some, or read a corpus with fewer --jobs."
                ) from error
            except (KeyboardInterrupt, GeneratorExit):
                if processes:  # a shard of raw text can take minutes
                    cast(Any, pool).shutdown(kill_workers=True)
                raise


def _widest_kernels() -> dict[str, str]:
    """OpenBLAS goes by a processor's name, and multiplies at half speed on one with AVX-512 that is new to it."""
    import numpy as np

    found = np.show_config(mode="dicts")["SIMD Extensions"].get("found", [])
    has_avx512 = not {"X86_V4", "AVX512_SKX"}.isdisjoint(found)
    return {"OPENBLAS_CORETYPE": os.environ.get("OPENBLAS_CORETYPE", "SkylakeX")} if has_avx512 else {}


def _start(pool: Executor) -> None:
    """With Ctrl-C blocked, which the processes inherit. Each would print a traceback if it came before `_serve`."""
    if hasattr(signal, "pthread_sigmask"):
        from multiprocessing import resource_tracker

        resource_tracker.ensure_running()  # its own start would unblock the signal
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            pool.submit(os.getpid)
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _serve(parent: int) -> None:
    """Leave Ctrl-C to the parent, and do not outlive one that is killed."""
    import psutil

    def follow() -> None:
        with suppress(psutil.NoSuchProcess):
            process = psutil.Process(parent)
            while process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
                time.sleep(0.5)
        os._exit(1)

    atexit.register(gc.freeze)  # the parent waits for the last search for cycles
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow, daemon=True).start()


def _in_order(
    pool: Executor, function: Callable[..., T], tasks: Iterable[tuple[Any, ...]], ahead: int
) -> Iterator[T]:
    pending: deque[Future[T]] = deque()
    try:
        for task in tasks:
            pending.append(pool.submit(function, *task))
            if len(pending) >= ahead:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        for future in pending:
            future.cancel()
