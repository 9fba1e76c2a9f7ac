"""Writing a sheet to review."""

import codecs
from collections.abc import Sequence

import polars as pl

from lexgraph.errors import in_file
from lexgraph.io import files, outputs, tables
from lexgraph.io.files import StrPath
from lexgraph.io.workbooks import write_xlsx
from lexgraph.lexicon import lookup
from lexgraph.lexicon.snapshot import Snapshot
from lexgraph.linguistics import inventory
from lexgraph.review import priority, protection, sheets, stamps
from lexgraph.schema import ROLES


def export_sheet(
    snapshot: Snapshot,
    path: StrPath,
    *,
    limit: int | None = None,
    word: str | Sequence[str] | None = None,
    overwrite: bool = False,
) -> int:
    """Write a sheet and return its number of rows: everything, some words' entries, or the top of the queue."""
    snapshot.refuse_decisions()
    if files.suffix(path) not in (".xlsx", ".csv", ".tsv"):
        raise in_file(path, None, "a sheet's name must end in .xlsx, .csv or .tsv.")
    protection.check_output(path, overwrite=overwrite, snapshot=snapshot, taken_for_sheet=True)
    words: Sequence[str | None] = [word] if isinstance(word, str) else word or [None]
    table = (
        pl.concat(lookup.collocations(snapshot, each, rejected=True) for each in words)
        .unique("id")
        .sort("base", "base_pos", "relation", -pl.col("freq"), "id")
    )
    if limit is not None:
        table = priority.most_useful(table, limit)
    examples = snapshot.examples(table["id"].to_list()).filter(rank=1).select("id", example="text")
    table = table.join(examples, on="id", how="left", maintain_order="left").with_columns(
        pl.col("confidence", "log_dice").round(2), pl.col("status").replace("unreviewed", None)
    )
    concepts = snapshot.concepts(
        {*table["base_sense"].drop_nulls(), *table["collocate_sense"].drop_nulls()}, levels=0
    )
    said = concepts["definition"].fill_null(concepts["lemmas"].list.join(", "))
    table = table.with_columns(
        pl.col(f"{role}_sense")
        .replace_strict(concepts["sense"], said, default=None)
        .alias(f"{role}_definition")
        for role in ROLES
    )
    rows = table.select(stamps.STAMPED).iter_rows(named=True)
    stamped = pl.Series(
        [stamps.written(row, snapshot.revision, snapshot.lang) for row in rows], dtype=pl.String
    )
    table = table.with_columns(stamp=stamped).select(sheets.COLUMNS)
    with outputs.replacing(path) as stream:
        if files.suffix(path) == ".xlsx":
            choices = {
                "status": ["accepted", "rejected", "unreviewed"],
                "lf": [*inventory.FUNCTIONS, inventory.FREE],
            }
            write_xlsx(table, stream, choices=choices, widths={"note": 24, "status": 12, "stamp": 12})
        else:
            stream.write(codecs.BOM_UTF8)  # without it, Excel misreads accents
            guarded = table.with_columns(pl.col(sheets.TEXTS).str.replace(sheets.CONVERTED, "'${0}"))
            tables.write_delimited(guarded, stream, "," if files.suffix(path) == ".csv" else "\t")
    return table.height
