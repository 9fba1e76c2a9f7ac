"""Tidying memory less often than Python and Polars would."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

OBJECTS_BETWEEN_COLLECTIONS = 200_000
"""Python looks for cycles whenever some hundred objects are made, and in vain while a table becomes millions."""

KEEP_FREED_MEMORY = {"_RJEM_MALLOC_CONF": "dirty_decay_ms:5000"}
"""For the environment of a process that has yet to import Polars. Each step needs the memory that the last one freed,
and handing it back in between costs a tenth of the time."""


@contextmanager
def collected_rarely() -> Iterator[None]:
    before = gc.get_threshold()
    gc.set_threshold(before[0] and max(before[0], OBJECTS_BETWEEN_COLLECTIONS), *before[1:])
    try:
        yield
    finally:
        if before[0] < OBJECTS_BETWEEN_COLLECTIONS:  # or it is for an outer call, or another thread's, to end
            gc.set_threshold(*before)
