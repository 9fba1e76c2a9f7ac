"""Python looks for cycles whenever some hundred objects are made, and in vain while a table becomes millions."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

OBJECTS_BETWEEN_COLLECTIONS = 200_000


@contextmanager
def collected_rarely() -> Iterator[None]:
    before = gc.get_threshold()
    gc.set_threshold(before[0] and max(before[0], OBJECTS_BETWEEN_COLLECTIONS), *before[1:])
    try:
        yield
    finally:
        if before[0] < OBJECTS_BETWEEN_COLLECTIONS:  # or it is for an outer call, or another thread's, to end
            gc.set_threshold(*before)
