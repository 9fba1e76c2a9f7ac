"""Files that add to a wordnet: EuroWordNet's Top Concepts and their hierarchy, and Base Concepts."""

import re
from pathlib import Path

import polars as pl

from lexgraph.errors import in_file
from lexgraph.io.tables import LINE, read_table
from lexgraph.wordnet.readers.lines import read_lines, require
from lexgraph.wordnet.tables import Draft

_SPELLINGS = {
    "Possesion": "Possession",
    "FirstOrderEntity": "1stOrderEntity",
    "SecondOrderEntity": "2ndOrderEntity",
    "ThirdOrderEntity": "3rdOrderEntity",
}


def read_hierarchy(path: Path, encoding: str | None = None) -> Draft:
    """The Multilingual Central Repository's lines of `isA`, a Top Concept and one under it."""
    lines = read_lines(path, encoding).select("line", pl.col("text").str.extract_all(r"\S+"))
    cells = pl.col("text").list
    is_a = cells.first().str.to_lowercase() == "isa"
    require(lines, (cells.len() == 3) & is_a, path, "expected isA and two Top Concepts.")
    layers = lines.select(layer=pl.lit("parent"), subject=cells.get(2), value=cells.get(1))
    return Draft(layers=layers.with_columns(pl.col("subject", "value").replace(_SPELLINGS)))


def read_freeling(path: Path, encoding: str | None = None) -> Draft:
    """FreeLing's `wn16.src` or `wn30.src`: a synset, its hypernyms, its file and its Top Concepts."""
    version = re.search(r"wn(\d)\.?(\d)", path.name.lower())
    if not version:
        raise in_file(path, None, "the name must say which WordNet these offsets are from, as in wn16.src.")
    pattern = r"^(?<offset>\d{8})[:-](?<letter>[NVARnvar]) \S+ \S+ (?<value>\S+)"
    rows = read_lines(path, encoding).select(
        "line", pl.col("text").str.extract_groups(pattern).struct.unnest()
    )
    require(
        rows, pl.col("value").is_not_null(), path, "expected a synset, hypernyms, a file and Top Concepts."
    )
    rows = rows.filter(pl.col("value") != "-")
    rows = rows.with_columns(subject=pl.col("offset") + "-" + pl.col("letter").str.to_lowercase())
    links = rows.select(
        id="subject", offset="subject", version=pl.lit(f"{version[1]}.{version[2]}"), equal=True
    )
    return Draft(links=links, layers=_listed(rows, "top"))


def read_by_ili(column: str, path: Path, encoding: str | None = None) -> Draft:
    """A table of `ili` with `top_concepts`, or with `bcs`, the number of a Base Concept set."""
    rows = read_table(path, required=["ili", column], encoding=encoding).drop_nulls(["ili", column])
    rows = rows.select(line=LINE, subject="ili", value=column)
    require(rows, pl.col("subject").str.contains(r"^i\d+$"), path, "the ili cell must be an id like i46360.")
    if column == "bcs":  # a column of numbers with gaps is often saved as 1.0, 2.0
        rows = rows.with_columns(pl.col("value").cast(pl.String).str.replace(r"\.0+$", ""))
    return Draft(layers=_listed(rows, "base" if column == "bcs" else "top"))


def _listed(rows: pl.DataFrame, layer: str) -> pl.DataFrame:
    names = rows.select("subject", pl.col("value").str.extract_all(r"\w+")).explode("value").drop_nulls()
    return names.select("subject", pl.col("value").replace(_SPELLINGS), layer=pl.lit(layer))
