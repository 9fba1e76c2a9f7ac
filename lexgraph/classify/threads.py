"""Using all cores. Sparse products and gathers take as long as the dense products, and can run side by side."""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

import numpy as np
from threadpoolctl import threadpool_limits

from lexgraph.extract.counting.workers import cores
from lexgraph.wordnet.hierarchy import Ints

MOST_THREADS = 8

Item = TypeVar("Item")
Result = TypeVar("Result")


def in_threads(work: Callable[[Item], Result], items: Iterable[Item]) -> list[Result]:
    with threadpool_limits(1, "blas"), ThreadPoolExecutor(min(cores(), MOST_THREADS)) as pool:
        return list(pool.map(work, items))


def batches(rows: Ints, size: int) -> list[Ints]:
    return np.split(rows, range(size, len(rows), size))
