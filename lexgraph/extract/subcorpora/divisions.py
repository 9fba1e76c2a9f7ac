"""The metadata by which a build compares its corpus's parts: one kind of text, and one kind of period."""

import polars as pl

from lexgraph.io import metadata

GENRES = (
    *("genre", "category", "categories", "domain", "topic", "topics", "register", "texttype", "type"),
    *("section", "theme", "medium", "género", "genero", "genere", "categoría", "categoria", "catégorie"),
    *("kategorie", "categorie", "textsorte", "rubrik", "жанр", "folder"),
)
"""The names that divide a corpus best, in this order. Their values speak for themselves: *mostly in news*."""
ORIGINS = (
    *("corpus", "subcorpus", "collection", "publication", "newspaper", "journal", "outlet", "site"),
    *("variety", "dialect", "country", "region", "party", "discipline", "field", "level", "class", "label"),
    "source",
)
"""The next best. What a build compares is published, so no unknown name is taken: its values may be people."""
MOST_VALUES, LONGEST_VALUE = 200, 40
FEWEST_PERIODS = 4
"""Decades are compared if there are so many, and else years or months."""
DOCUMENTS_PER_VALUE = 3
"""On average. With fewer, the values of a name that is not in `GENRES` are titles or the like."""
COVERED = 0.5
"""The share of the words that must be dated, or that must have a name that is not in `GENRES`."""


def is_telling(name: str) -> bool:
    """Whether a value of this name can be shown without the name."""
    return metadata.plain_name(name) in (*GENRES, *metadata.PERIODS)


def grouping(documents: pl.DataFrame, facts: pl.DataFrame) -> pl.DataFrame:
    """The facts whose names sort the documents into groups. `source` may be one."""
    files = documents.select(name=pl.lit("source"), value="source").with_row_index("row")
    facts = pl.concat([facts, files])
    counted = facts.group_by("name").agg(values=pl.n_unique("value"), facts=pl.len())
    telling = pl.Series(map(is_telling, counted["name"]), dtype=pl.Boolean)
    shared = pl.col("facts") >= DOCUMENTS_PER_VALUE * pl.col("values")
    names = counted.filter(pl.col("values") <= MOST_VALUES, shared | telling)["name"]
    lower = {name: name.lower() for name in names if name.lower() in metadata.PERIODS}
    facts = facts.filter(pl.col("name").is_in(names.implode())).with_columns(pl.col("name").replace(lower))
    return dividing(facts, documents.height).filter(pl.n_unique("value").over("name") > 1)


def choose(documents: pl.DataFrame, facts: pl.DataFrame, words: pl.Series) -> pl.DataFrame:
    """The `row`, `name` and `value` of the facts by which to compare. `words` has each document's size."""
    facts, value, name = grouping(documents, facts), pl.col("value").unique(), pl.col("name")
    # "n.d." is no year, and the month "3" or "March" does not say of which year.
    facts = facts.filter(~name.is_in(metadata.PERIODS) | pl.col("value").str.contains(r"^[0-9]{3}"))
    names = facts.group_by("name").agg(
        values=value.len(),
        covers=pl.lit(words).gather(pl.col("row").unique()).sum() >= COVERED * int(words.sum()),
        wordy=(value.str.contains(r"\pL\pL") & (value.str.len_chars() <= LONGEST_VALUE)).mean() > 0.5,
    )
    rank = pl.Series("rank", map(_rank, names["name"]), pl.Int64)
    kinds = names.with_columns(rank).drop_nulls("rank")
    kinds = kinds.filter((pl.col("rank") < len(GENRES)) | pl.col("covers") & pl.col("wordy"))
    periods = names.filter(name.is_in(metadata.PERIODS), "covers").sort(
        -pl.col("values").clip(0, FEWEST_PERIODS).cast(int), name.cast(pl.Enum(metadata.PERIODS))
    )
    chosen = [*kinds.sort("rank", "values", "name")["name"][:1], *periods["name"][:1]]
    return facts.filter(name.is_in(chosen))


def _rank(name: str) -> int | None:
    plain, known = metadata.plain_name(name), (*GENRES, *ORIGINS)
    return known.index(plain) if plain in known else None


def dividing(facts: pl.DataFrame, documents: int) -> pl.DataFrame:
    """Each value in one spelling, as conditions ignore capitals, and without the folder that holds everything."""
    values = (
        facts.group_by("name", "value")
        .len()
        .filter((pl.col("name") != "folder") | (pl.col("len") < documents))
    )
    values = values.with_columns(usual=pl.max("value").over("name", pl.col("value").str.to_lowercase()))
    found = facts.join(values, on=["name", "value"], maintain_order="left").select(
        "row", "name", value="usual"
    )
    return found if values["value"].equals(values["usual"]) else found.unique(maintain_order=True)
