"""A counted shard on disk: a folder of Arrow files."""

import contextlib
import json
import secrets
import shutil
from collections.abc import Sequence
from pathlib import Path

import polars as pl

from lexgraph.io import files

_INDEX = "index.json"


def save(folder: Path, tables: dict[str, pl.DataFrame], *, compress: bool) -> Path:
    """The folder appears whole or not at all, so a build can trust what a killed one left."""
    draft = folder.with_name(f"draft-{secrets.token_hex(6)}")
    draft.mkdir()
    try:
        for name, table in tables.items():
            with (draft / f"{name}.arrow").open("wb") as stream:
                table.write_ipc(stream, compression="lz4" if compress else "uncompressed")
        sizes = {
            name: (table.height, (draft / f"{name}.arrow").stat().st_size) for name, table in tables.items()
        }
        (draft / _INDEX).write_bytes(json.dumps(sizes).encode())
        if not folder.exists():  # a cluster may have run the task twice
            draft.rename(folder)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    return folder


def read(folder: Path, name: str, columns: Sequence[str] | None = None) -> pl.DataFrame:
    scan = pl.scan_ipc(files.for_polars(folder / f"{name}.arrow"), glob=False)
    return (scan.select(columns) if columns else scan).collect()


def _index(folder: Path) -> dict[str, list[int]]:
    return dict(json.loads((folder / _INDEX).read_bytes()))


def heights(folder: Path) -> dict[str, int]:
    return {name: rows for name, (rows, _) in _index(folder).items()}


def usable(folder: Path) -> bool:
    """Whether a shard is there in full. One that a power cut or a tidying user has damaged is removed."""
    with contextlib.suppress(OSError, ValueError):
        if all(
            (folder / f"{name}.arrow").stat().st_size == size for name, (_, size) in _index(folder).items()
        ):
            return True
    shutil.rmtree(folder, ignore_errors=True)
    return False
