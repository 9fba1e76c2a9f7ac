"""A model on disk: a zip file of `model.json` and Parquet tables."""

import io
import json
import zipfile
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import polars as pl

from lexgraph import files
from lexgraph.classify.families import FAMILIES
from lexgraph.classify.model import Model
from lexgraph.classify.vectors import FOLDER
from lexgraph.errors import in_file
from lexgraph.files import StrPath

FORMAT = 1
KIND = "lexical functions"

FEATURES = 1
"""Raise this when similarities or vectors change, since stored coefficients no longer fit them."""

MAX_BYTES = 1 << 28
DEFAULT = FOLDER / "default.model"


def write(path: StrPath, header: Mapping[str, Any], tables: Mapping[str, pl.DataFrame]) -> None:
    described = {"kind": KIND, "format": FORMAT, "features": FEATURES, **header}
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        # A ZipInfo carries no date, so the same model is the same file.
        archive.writestr(zipfile.ZipInfo("model.json"), json.dumps(described, ensure_ascii=False, indent=1))
        for name, table in tables.items():
            table.write_parquet(member := io.BytesIO(), compression_level=15, statistics=False)
            archive.writestr(zipfile.ZipInfo(f"{name}.parquet"), member.getvalue())
    with files.replacing(path) as stream:
        stream.write(buffer.getvalue())


def read(path: StrPath) -> tuple[dict[str, Any], dict[str, pl.DataFrame]]:
    with files.open_bytes(path) as stream:
        data = stream.read(MAX_BYTES + 1)
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        if max(len(data), sum(member.file_size for member in archive.infolist())) > MAX_BYTES:
            raise in_file(path, None, f"a model may hold {MAX_BYTES >> 20} MB at most. Train on fewer pairs.")
        header = json.loads(archive.read("model.json"))
        if header["kind"] != KIND:
            raise not_a_model(path)
        if header["format"] > FORMAT or header["features"] > FEATURES:
            raise in_file(path, None, "a newer lexgraph trained this model. Upgrade lexgraph.")
        if header["features"] != FEATURES:
            raise in_file(path, None, "this model describes words as another lexgraph did. Train it again.")
        names = [name for name in archive.namelist() if name.endswith(".parquet")]
        return header, {Path(name).stem: pl.read_parquet(archive.read(name)) for name in names}
    except UNREADABLE as error:
        raise not_a_model(path) from error


UNREADABLE = (
    zipfile.BadZipFile,
    EOFError,
    LookupError,
    RuntimeError,
    TypeError,
    ValueError,
    pl.exceptions.PolarsError,
)


def not_a_model(path: StrPath) -> Exception:
    return in_file(
        path, None, "this is no model of lexical functions, or is damaged. Make one with `lexgraph train`."
    )


def tables_of(model: Model) -> dict[str, pl.DataFrame]:
    syntax = pl.DataFrame(model.syntax.round(2).astype(np.float16), schema=list(FAMILIES), orient="row")
    return {"words": model.words, "pairs": model.pairs, "syntax": syntax}


def model_of(header: Mapping[str, Any], tables: Mapping[str, pl.DataFrame]) -> Model:
    syntax = tables["syntax"].to_numpy().astype(np.float32)
    return Model(header["settings"], tables["words"], tables["pairs"], syntax)


@cache
def default() -> Model:
    return model_of(*read(DEFAULT))
