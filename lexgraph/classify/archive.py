"""A model on disk: a zip file of `model.json` and Parquet tables."""

import io
import json
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import polars as pl

from lexgraph import schema
from lexgraph.classify.pairs import LABELLED, USER
from lexgraph.errors import in_file
from lexgraph.io import files, outputs
from lexgraph.io.files import StrPath
from lexgraph.io.migrations import Format
from lexgraph.linguistics.inventory import FREE

FUNCTIONS, LIGHT_VERBS = "lexical functions", "light verbs"
"""What a model can be of."""

_TRAINED_BY = {FUNCTIONS: "lexgraph train", LIGHT_VERBS: "lexgraph train FILE.cupt"}
MAX_BYTES = 1 << 28


class Archive(NamedTuple):
    header: dict[str, Any]
    tables: dict[str, pl.DataFrame]


def _as_training_pairs(archive: Archive) -> Archive:
    """Format 1 stored the default method as a fitted kernel over words and pairs, which hold what it was taught."""
    header, tables = archive
    if "task" in header:
        return Archive(header | {"kind": header["task"], "languages": [header["lang"]]}, tables)
    if "words" in tables:
        pairs = tables["pairs"].filter("user")
        base, collocate = (tables["words"][pairs[role]] for role in ("base", "collocate"))
        only_sense = pl.when(pl.col("synsets").list.len() == 1).then(
            pl.format("i{}", pl.col("synsets").list.first() + 1)
        )
        labelled = pairs.select("lang", "lf").with_columns(
            *collocate.select("relation", "marker", collocate="text", collocate_sense=only_sense),
            *base.select(base="text", base_sense=only_sense),
            origin=pl.lit(USER),
        )
        tables = {"labelled": labelled}
    if "labelled" in tables:
        kind = pl.when(pl.col("lf") != FREE).then(pl.lit("function"))
        tables = {"labelled": schema.conform(tables["labelled"].with_columns(kind=kind), LABELLED)}
    return Archive(header, tables)


FORMAT = Format("this model", {2: _as_training_pairs})


def write(path: StrPath, kind: str, header: Mapping[str, Any], tables: Mapping[str, pl.DataFrame]) -> None:
    described = {**header, "kind": kind, "format": FORMAT.version}
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        # A ZipInfo carries no date, so the same model is the same file.
        archive.writestr(zipfile.ZipInfo("model.json"), json.dumps(described, ensure_ascii=False, indent=1))
        for name, table in tables.items():
            table.write_parquet(member := io.BytesIO(), compression_level=15, statistics=False)
            archive.writestr(zipfile.ZipInfo(f"{name}.parquet"), member.getvalue())
    with outputs.replacing(path) as stream:
        stream.write(buffer.getvalue())


@contextmanager
def reading(path: StrPath, kind: str, lang: str) -> Iterator[Archive]:
    """A model of some kind and language, in today's format. What the caller finds missing in it is damage too."""
    with files.open_bytes(path) as stream:
        data = stream.read(MAX_BYTES + 1)
    problem = f"this is no model of {kind}, or is damaged. Make one with `{_TRAINED_BY[kind]}`."
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        if max(len(data), sum(member.file_size for member in archive.infolist())) > MAX_BYTES:
            raise in_file(path, None, f"a model may hold {MAX_BYTES >> 20} MB at most. Train on fewer pairs.")
        header = json.loads(archive.read("model.json"))
        FORMAT.refuse_newer(header["format"], path)
        names = [name for name in archive.namelist() if name.endswith(".parquet")]
        tables = {Path(name).stem: pl.read_parquet(archive.read(name)) for name in names}
        model = FORMAT.upgraded(Archive(header, tables), header["format"], path)
        if model.header["kind"] != kind:
            raise in_file(path, None, problem)
        if lang not in model.header["languages"]:
            languages = ", ".join(model.header["languages"])
            raise in_file(
                path,
                None,
                f"this model is for {languages}, not {lang}. Give that language, or another model.",
            )
        yield model
    except UNREADABLE as error:
        raise in_file(path, None, problem) from error


UNREADABLE = (
    zipfile.BadZipFile,
    EOFError,
    LookupError,
    RuntimeError,
    TypeError,
    ValueError,
    pl.exceptions.PolarsError,
)
