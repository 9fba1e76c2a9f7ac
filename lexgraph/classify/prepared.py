"""What the classifier works out from the package's own files. It takes seconds, so the user's cache keeps it.

A value is tables and arrays, in tuples that its function's annotation describes. Reading one runs no code.
"""

import hashlib
import io
import os
import shutil
from collections.abc import Callable
from functools import cache, wraps
from pathlib import Path
from typing import Any, TypeVar, get_type_hints

import msgspec
import numpy as np
import polars as pl
from numpy.typing import NDArray

from lexgraph.io import arrays, files
from lexgraph.io.arrays import Arrays
from lexgraph.wordnet.walks import Matrix

INSTALLATIONS_KEPT = 3

Value = TypeVar("Value")


def prepared(make: Callable[..., Value]) -> Callable[..., Value]:
    """Like `functools.cache`, for all runs of this installation. The arguments are language codes."""

    @cache
    def value(*codes: str) -> Any:
        return arrays.kept(
            _folder,
            "-".join((make.__module__, make.__name__, *codes)),
            lambda: _as_arrays(make(*codes)),
            lambda parts: _from_arrays(parts, get_type_hints(make)["return"]),
        )

    return wraps(make)(value)


def _folder() -> Path:
    home = files.cache_folder("classifier")
    if not (folder := home / _installation()).exists():
        for old in sorted(home.iterdir(), key=os.path.getmtime, reverse=True)[INSTALLATIONS_KEPT - 1 :]:
            shutil.rmtree(old, ignore_errors=True)
    return folder


@cache
def _installation() -> str:
    """It changes with any file of the package, and with the libraries that compute and store the values."""
    facts: list[object] = [np.__version__, pl.__version__]
    for folder, inner, names in os.walk(Path(__file__).parents[1]):
        inner[:] = sorted({*inner} - {"__pycache__"})
        for name in sorted(names):
            status = Path(folder, name).stat()
            facts.append((name, status.st_size, status.st_mtime_ns))
    return hashlib.sha256(ascii(facts).encode()).hexdigest()[:16]


def _as_arrays(value: object) -> Arrays:
    parts: dict[str, NDArray[Any]] = {}

    def set_aside(part: Any) -> object:
        if type(part) is Matrix:
            return part.shape, part.data, part.indices, part.indptr
        if isinstance(part, pl.DataFrame | pl.Series):
            pl.DataFrame(part).write_ipc(table := io.BytesIO(), compression="lz4")
            part = np.frombuffer(table.getbuffer(), np.uint8)
        parts[name := str(len(parts))] = part
        return name

    outline = np.frombuffer(msgspec.json.encode(value, enc_hook=set_aside), np.uint8)
    return {"outline": outline, **parts}


def _from_arrays(parts: Arrays, shape: Any) -> object:
    def restored(kind: type, named: Any) -> object:
        if kind is Matrix:
            return Matrix(tuple(parts[name].copy() for name in named[1:]), shape=named[0])
        if kind in (pl.DataFrame, pl.Series):
            table = pl.read_ipc(parts[named].tobytes())
            return table if kind is pl.DataFrame else table.to_series()
        return parts[named]

    return msgspec.json.decode(parts["outline"].tobytes(), type=shape, dec_hook=restored)
