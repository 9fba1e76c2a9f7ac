"""Named arrays in one file, which is mapped into memory, so that a search pays only for what it looks at.

Opening one takes a tenth of the time of a `.npy` or an Arrow file, and a search opens one for each shard.
"""

import json
import mmap
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import IO, Any, TypeVar
from urllib.parse import quote

import numpy as np
import polars as pl
from numpy.typing import NDArray

from lexgraph.io import outputs

Arrays = Mapping[str, NDArray[Any]]
Value = TypeVar("Value")

_ALIGNMENT = 8


def write(stream: IO[bytes], arrays: Arrays) -> None:
    heading = json.dumps([(name, array.dtype.str, array.shape) for name, array in arrays.items()])
    stream.write(f"{heading}\n".encode())
    for array in arrays.values():
        stream.write(bytes(-stream.tell() % _ALIGNMENT))
        stream.write(np.ascontiguousarray(array).data)


def mapped(path: Path) -> Arrays:
    """The file stays open as long as one of its arrays is kept."""
    with path.open("rb") as stream:
        content = mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_READ)
    arrays, listed, offset = {}, json.loads(content.readline()), content.tell()
    for name, dtype, shape in listed:
        offset += -offset % _ALIGNMENT
        arrays[name] = np.ndarray(shape, dtype, content, offset)
        offset += arrays[name].nbytes
    return arrays


def kept(
    folder: Callable[[], Path], name: str, make: Callable[[], Arrays], read: Callable[[Arrays], Value]
) -> Value:
    """What is `read` from a file in the user's cache, which is made first if it is absent or damaged."""
    name = quote(name, safe="")  # it may hold a language, and a file may state anything as that
    with suppress(OSError, ValueError, TypeError, KeyError, pl.exceptions.PolarsError):
        return read(mapped(folder() / name))
    made = make()
    with suppress(OSError):  # a server may have no home to write to
        with outputs.replacing(path := folder() / name) as stream:
            write(stream, made)
        made = mapped(path)
    return read(made)


def narrow(numbers: NDArray[np.integer]) -> NDArray[np.integer]:
    """Numbers from 0 up, in as few bytes as they need."""
    return numbers.astype(np.min_scalar_type(numbers.max(initial=0)))
