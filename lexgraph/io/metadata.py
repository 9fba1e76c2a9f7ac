"""What is known of documents, and which of them meet some conditions.

`documents` is a table of `source` and `document`. A fact has the `row` of its document, a `name` and a `value`.
"""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from fnmatch import fnmatchcase

import polars as pl

from lexgraph.errors import LexgraphError

PLACE = ["source", "document"]
PERIODS = ("decade", "year", "month")

_DATES = (
    *("year", "date", "pubdate", "published", "publicationdate", "datepublished", "publishedat", "issued"),
    *("datecreated", "created", "createdat", "datetime", "timestamp", "time"),
    *("año", "fecha", "année", "jahr", "datum", "jaar", "anno", "ano", "data", "година", "дата"),
)
"""The names that date a document, the most telling first."""
_YEAR, _MONTH, _DAY = r"(?<year>1[0-9]{3}|20[0-9]{2})", "(?<month>0[1-9]|1[0-2])", "(?:[0-2][0-9]|3[01])"
_YEAR_FIRST = (
    rf"(?:^|\D){_YEAR}(?:[-_/.]{_MONTH}(?:[-_/.]{_DAY})?|(?<packed>0[1-9]|1[0-2]){_DAY}(?:\d{{6}})?)?(?:\D|$)"
)
_MONTH_FIRST = rf"^{_DAY}\.{_MONTH}\.\d{{4}}"
DATED_SHARE = 0.9
"""Of the names that differ only in their digits, so many have a year, or else those are serial numbers."""

_VALUE = pl.col("value")


def facts(documents: pl.DataFrame, metadata: pl.DataFrame) -> pl.DataFrame:
    """The documents' metadata and, where they state none of that name, their `folder` and their `PERIODS`.

    Metadata without a document holds for its whole file.
    """
    rows = documents.select(PLACE).with_row_index("row")
    metadata = metadata.filter(_VALUE.str.strip_chars() != "")
    of_files = metadata.filter(pl.col("document").is_null()).drop("document")
    found = (rows.join(metadata, on=PLACE), rows.join(of_files, on="source"))
    stated = pl.concat(table.select("row", "name", _VALUE.str.strip_chars()) for table in found)
    # A parsed corpus has its files' names as its documents' ids.
    is_path = ~pl.col("document").str.contains(r"://|^line \d+$")
    paths = pl.concat(
        [rows.filter(is_path).select("row", value="document"), rows.select("row", value="source")]
    )
    derived = pl.concat([_folders(paths), _periods(stated, paths)])
    own = stated.select("row", pl.col("name").str.to_lowercase())
    return pl.concat([stated, derived.join(own, on=["row", "name"], how="anti")]).unique().sort(pl.all())


def _folders(paths: pl.DataFrame) -> pl.DataFrame:
    folders = _VALUE.str.extract("^([^#]*)/").str.split("/")
    found = paths.select("row", name=pl.lit("folder"), value=folders).explode("value")
    return found.filter(_VALUE != "")


def _periods(stated: pl.DataFrame, paths: pl.DataFrame) -> pl.DataFrame:
    names = [name for name in stated["name"].unique() if plain_name(name) in _DATES]
    ranks = {name: _DATES.index(plain_name(name)) for name in names}
    rank = pl.col("name").replace_strict(ranks, default=None, return_dtype=pl.Int64)
    dates = stated.with_columns(rank=rank).drop_nulls("rank").sort("rank", "value")
    dates = _dated(dates.filter(_VALUE.str.len_chars() <= 40))
    # In a name, the file's own year comes before that of a folder.
    parts = paths.select("row", _VALUE.str.split("/").list.reverse(), path="value").explode("value")
    shape = [pl.col(name).str.replace_all(r"\d+", "0") for name in ("path", "value")]
    named = _dated(parts).filter(
        pl.col("year") >= "1500", pl.col("year").is_not_null().mean().over(shape) >= DATED_SHARE
    )
    found = pl.concat(table.select("row", "year", "month") for table in (dates, named)).drop_nulls("year")
    year = pl.col("year").first()
    periods = found.group_by("row").agg(
        year,
        decade=year.str.head(3) + "0s",
        month=year + "-" + pl.col("month").filter(pl.col("year") == year).drop_nulls().first(),
    )
    return periods.unpivot(index="row", variable_name="name").drop_nulls("value")


def _dated(texts: pl.DataFrame) -> pl.DataFrame:
    """With the `year` and the `month` that each value has. 03/04/1999 has no month, since countries differ."""
    date = _VALUE.str.extract_groups(_YEAR_FIRST).struct
    month = pl.coalesce(date["month"], date["packed"], _VALUE.str.extract(_MONTH_FIRST))
    return texts.with_columns(year=date["year"], month=month)


def named(documents: pl.DataFrame, facts: pl.DataFrame, name: str) -> pl.DataFrame:
    """The `row` and `value` of the facts of one name, whatever its capitals. `source` and `document` are names too."""
    names = [known for known in facts["name"].unique() if folded(known) == folded(name)]
    found = facts.filter(pl.col("name").is_in(names)).select("row", "value")
    if folded(name) in PLACE:
        found = pl.concat([found, documents.select(value=folded(name)).with_row_index("row").drop_nulls()])
    return found


def conditions(typed: Iterable[str], earlier: Mapping[str, str] | None = None) -> dict[str, str]:
    """From some `NAME=VALUE`. A name that is given again has alternatives."""
    where = dict(earlier or {})
    for condition in filter(str.strip, typed):
        name, equals, value = (part.strip() for part in condition.partition("="))
        if not equals:
            raise LexgraphError(f"“{condition.strip()}” is not NAME=VALUE, as in genre=news.")
        where[name] = f"{where[name]}|{value}" if name in where else value
    return where


def meeting(documents: pl.DataFrame, facts: pl.DataFrame, where: Mapping[str, str]) -> pl.Series:
    """Whether each document meets every condition.

    Case does not matter. A value may have shell wildcards, `..` between two numbers, and `|` between alternatives.
    """
    rows = pl.int_range(documents.height, dtype=pl.UInt32, eager=True)
    met = rows.is_not_null()
    for name, wanted in where.items():
        found = named(documents, facts, name)
        if folded(name) == "source":  # a file can be named without its folders
            found = pl.concat([found, found.with_columns(_VALUE.str.extract("([^/]*)$"))])
        values = [value for value in found["value"].unique() if _matches(folded(value), folded(wanted))]
        met &= rows.is_in(found.filter(_VALUE.is_in(values))["row"].implode())
    return met


def plain_name(name: str) -> str:
    """`pubdate` for "Pub_Date"."""
    return re.sub(r"[\W_]", "", folded(name))


def folded(text: str) -> str:
    return unicodedata.normalize("NFC", text.strip()).casefold()


def _matches(value: str, wanted: str) -> bool:
    return value == wanted or any(
        value == one or fnmatchcase(value, one) or _within(value, one)
        for one in map(str.strip, wanted.split("|"))
    )


def _within(value: str, span: str) -> bool:
    ends = ".." in span and re.fullmatch(r"(\d{1,18})?s? *\.\. *(\d{1,18})?s?", span)
    number = ends and re.fullmatch(r"(\d{1,18})s?", value)
    return bool(ends and number and int(ends[1] or 0) <= int(number[1]) <= int(ends[2] or number[1]))
