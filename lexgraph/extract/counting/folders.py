"""A counted shard on disk: a folder of Arrow files, and one file of arrays."""

import contextlib
import json
import secrets
import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path

import polars as pl

from lexgraph.io import arrays, files

_INDEX = "index.json"
ARRAYS = "arrays"
_ROWS_PER_BATCH = {"texts": 512}
"""A page of a concordance takes a few sentences from each of many shards, and unpacks only their batches."""


def file(folder: Path, name: str) -> Path:
    return folder / (name if name == ARRAYS else f"{name}.arrow")


def save(folder: Path, tables: Mapping[str, pl.DataFrame | arrays.Arrays], *, compress: bool) -> Path:
    """The folder appears whole or not at all, so a build can trust what a killed one left."""
    draft = folder.with_name(f"draft-{secrets.token_hex(6)}")
    draft.mkdir()
    try:
        for name, table in tables.items():
            with file(draft, name).open("wb") as stream:
                if not isinstance(table, pl.DataFrame):
                    arrays.write(stream, table)
                    continue
                table.write_ipc(
                    stream,
                    compression="lz4" if compress else "uncompressed",
                    record_batch_size=_ROWS_PER_BATCH.get(name),
                )
        sizes = {name: (len(table), file(draft, name).stat().st_size) for name, table in tables.items()}
        (draft / _INDEX).write_bytes(json.dumps(sizes).encode())
        if not folder.exists():  # a cluster may have run the task twice
            draft.rename(folder)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    return folder


def scan(folder: Path, name: str) -> pl.LazyFrame:
    return pl.scan_ipc(files.for_polars(file(folder, name)), glob=False)


def read(folder: Path, name: str, columns: Sequence[str] | None = None) -> pl.DataFrame:
    return scan(folder, name).select(columns or pl.all()).collect()


def mapped(folder: Path) -> arrays.Arrays:
    return arrays.mapped(file(folder, ARRAYS))


def _index(folder: Path) -> dict[str, list[int]]:
    return dict(json.loads((folder / _INDEX).read_bytes()))


def heights(folder: Path) -> dict[str, int]:
    return {name: rows for name, (rows, _) in _index(folder).items()}


def is_whole(folder: Path) -> bool:
    with contextlib.suppress(OSError, ValueError):
        return all(file(folder, name).stat().st_size == size for name, (_, size) in _index(folder).items())
    return False


def usable(folder: Path) -> bool:
    """Whether a shard is there in full. One that a power cut or a tidying user has damaged is removed."""
    if not (whole := is_whole(folder)):
        shutil.rmtree(folder, ignore_errors=True)
    return whole
