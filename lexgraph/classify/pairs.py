"""Reading and checking the tables of pairs that users bring."""

import polars as pl

from lexgraph import schema
from lexgraph.errors import LexgraphError, in_file
from lexgraph.io import tables
from lexgraph.io.files import StrPath
from lexgraph.languages import dictionary
from lexgraph.linguistics import inventory
from lexgraph.linguistics.relations import RELATIONS
from lexgraph.wordnet.lookup import parts_of_speech

Source = StrPath | pl.DataFrame

WORDS = ("base", "collocate")
OPTIONAL = ("relation", "marker", "base_pos", "collocate_pos")
SENSES = ("base_sense", "collocate_sense")

DICTIONARY, CORPUS, USER = "dictionary", "corpus", "user"
"""Where labelled pairs come from."""

LABELLED: schema.Columns = {
    **dict.fromkeys(
        ("lang", *WORDS, *OPTIONAL, *SENSES, "lf", "kind", "origin", "fold", "group_id"), pl.String
    ),
    **{name: dictionary.ROWS[name] for name in ("role", "group", "senses", "form")},
}


def with_builtin(own: pl.DataFrame, others: pl.DataFrame) -> pl.DataFrame:
    """Both sets of labelled pairs. Where both have a pair, only the user's label counts."""
    key = [pl.col("lang"), *(pl.col(word).str.to_lowercase() for word in WORDS)]
    for known, match in ((pl.col("relation").is_null(), key), (True, [*key, pl.col("relation")])):
        others = others.join(own.filter(known), on=match, how="anti", maintain_order="left")
    return pl.concat([others, own])


def read(source: Source, *, required: tuple[str, ...] = WORDS, encoding: str | None = None) -> pl.DataFrame:
    if isinstance(source, pl.DataFrame):
        if missing := [name for name in required if name not in source]:
            raise LexgraphError(f"The table of pairs has no column {missing[0]!r}. Add it.")
        return source
    optional = (*OPTIONAL, *SENSES, "lf", "kind", "confidence", "reason", "freq", "fold")
    return tables.read_table(source, required=required, optional=optional, encoding=encoding)


def refuse(source: Source, table: pl.DataFrame, wrong: pl.Expr, message: str) -> None:
    """Stop at the first row that is `wrong`. The message may name its cells, as in `{relation}`."""
    rows = table.with_row_index("__row__", 1).filter(wrong)
    if rows.height:
        row = rows.row(0, named=True)
        if isinstance(source, pl.DataFrame):
            raise LexgraphError(f"Row {row['__row__']}: {message.format_map(row)}")
        raise in_file(source, row.get(tables.LINE), message.format_map(row))


def standard(table: pl.DataFrame, source: Source, lang: str) -> pl.DataFrame:
    """The columns that classifiers read, as trimmed text, with null for what is not known."""
    names = (*WORDS, *OPTIONAL, *SENSES)
    table = table.with_columns(pl.lit(None).alias(name) for name in names if name not in table).with_columns(
        pl.col(names).cast(pl.String).str.strip_chars().replace("", None)
    )
    table = table.with_columns(
        pl.col("relation").str.to_lowercase().str.replace_all(r"[\s-]+", "_"),
        pl.col("marker").str.to_lowercase(),
        *(parts_of_speech(table[name], table.height) for name in ("base_pos", "collocate_pos")),
        lang=pl.lit(lang),
    )
    cure = f"Leave it empty, or use one of {', '.join(RELATIONS)}."
    refuse(
        source, table, ~pl.col("relation").is_in(list(RELATIONS)), f"{{relation!r}} is no relation. {cure}"
    )
    return table.select("lang", *names)


def labelled(source: Source, lang: str, *, encoding: str | None = None) -> pl.DataFrame:
    """The rows that have an `lf`, in the columns of `LABELLED`.

    A label outside the inventory is the user's own; its spellings merge into the first.
    """
    table = read(source, required=(*WORDS, "lf"), encoding=encoding)
    pairs = standard(table, source, lang).with_columns(
        lf=table["lf"].cast(pl.String).str.strip_chars().replace("", None),
        origin=pl.lit(USER),
        fold=table["fold"].cast(pl.String) if "fold" in table else pl.lit(None, pl.String),
    )
    own: dict[str, str] = {}
    names = {
        label: inventory.normalise(label) or own.setdefault(label.casefold(), label)
        for label in pairs["lf"].drop_nulls().unique(maintain_order=True)
    }
    pairs = pairs.with_columns(pl.col("lf").replace(names))
    placed = pairs.hstack(table.select(pl.selectors.by_name(tables.LINE, require_all=False)))
    given = pl.col("lf").is_not_null()
    refuse(
        source, placed, given & pl.any_horizontal(pl.col(WORDS).is_null()), "a word is missing. Fill it in."
    )
    for column in SENSES:
        cure = "Give an interlingual id such as i46360, or leave it empty."
        refuse(
            source, placed, ~pl.col(column).str.contains(r"^i\d+$|:"), f"{{{column}!r}} is no sense. {cure}"
        )
    if not pairs.select(given.any()).item():
        problem = "no row has a label. Fill in the lf column."
        raise LexgraphError(problem.capitalize()) if table is source else in_file(source, None, problem)  # type: ignore[arg-type]
    named = table["kind"].cast(pl.String).str.strip_chars().str.to_lowercase() if "kind" in table else None
    unbound = pl.when(pl.lit(named).cast(pl.String).is_in(inventory.KINDS)).then(named)
    kind = pl.when(pl.col("lf") == inventory.FREE).then(unbound).otherwise(pl.lit("function"))
    return schema.conform(pairs.with_columns(kind=kind).filter(given), LABELLED)
