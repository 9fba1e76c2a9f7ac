"""A table with a row for each collocation, under the word where it is at home."""

from pathlib import Path

import polars as pl

from lexgraph import schema
from lexgraph.io import files, outputs, tables
from lexgraph.lexicon.lists import with_fields
from lexgraph.publish.dictionaries import phrasing, templating
from lexgraph.publish.dictionaries.content import Dictionary

COLUMNS = (
    *(
        "headword",
        "pos",
        "gloss",
        "wording",
        "preposition",
        "lf",
        "meaning",
        "confidence",
        "lf_by",
        "status",
        "lvc",
    ),
    *schema.KEY,
    *("case", "freq", "documents"),
    *schema.SCORES,
    *("base_sense", "collocate_sense", "definition", "id", "kind"),
    *("sense_group", "sense_group_name", "collocate_group", "collocate_group_name"),
)


def write(dictionary: Dictionary, path: Path) -> list[Path]:
    """A table has no place for the credits, so they go beside it."""
    paths = [path, *templating.companion(path, f"{path.name}.licence.txt")]
    with outputs.replacing_together(paths) as (stream, *beside):
        tables.write_delimited(table(dictionary), stream, "," if files.suffix(path) == ".csv" else "\t")
        for credits in beside:
            credits.write("".join(f"{line}\n" for line in (dictionary.title, *dictionary.credits)).encode())
    return paths


def table(dictionary: Dictionary) -> pl.DataFrame:
    """COLUMNS, then `example_1`, `source_1`, `example_2` and so on, and then the columns of users' lists."""
    senses = dictionary.all.senses.select("sense_id", "gloss", "definition")
    rows = (
        dictionary.snapshot.with_group_names(dictionary.all.items.filter("home"))
        .join(senses, on="sense_id", maintain_order="left")
        .select("item", *COLUMNS)
    )
    examples = dictionary.all.examples.select("item", "rank", example="text", source=phrasing.citation())
    for (rank,), ranked in examples.sort("rank").group_by("rank", maintain_order=True):
        named = ranked.select("item", pl.col("example", "source").name.suffix(f"_{rank}"))
        rows = rows.join(named, on="item", how="left", maintain_order="left")
    return with_fields(rows.drop("item"), dictionary.all.fields)
