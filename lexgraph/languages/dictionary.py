"""The built-in dictionaries of lexical functions, read from `<code>/dictionary/*.tsv`. A model wrote them.

A line holds the collocates that share a sense group, a relation, a label and a wording. docs/dictionary.md
describes the columns.
"""

from functools import cache
from pathlib import Path

import polars as pl

from lexgraph import schema
from lexgraph.languages import BUILT_IN, FOLDER, load
from lexgraph.linguistics.inventory import FREE, KINDS
from lexgraph.linguistics.relations import RELATIONS

ROWS: schema.Columns = {
    "headword": pl.String,
    "pos": pl.String,
    "group": pl.String,  # the sense group's name
    "senses": pl.List(pl.String),  # the ILI ids that the group covers, the main one first
    "role": pl.String,  # whether the headword is the pair's base or its collocate
    **schema.KEY,
    "lf": pl.String,  # "free" for a term or an idiom
    "kind": pl.String,
    "wording": pl.String,
    "form": pl.String,  # the other word as the wording has it
    "synonyms": pl.UInt32,  # the same number for near-synonyms
}


def files(lang: str) -> list[Path]:
    return sorted((FOLDER / lang / "dictionary").glob("*.tsv")) if lang in languages() else []


def pair_files(lang: str) -> list[Path]:
    """`pairs-corpus.tsv` has common pairs of corpora that the dictionary lacks, and `pairs-written.tsv` rarer ones."""
    return sorted((FOLDER / lang).glob("pairs-*.tsv")) if lang in BUILT_IN else []


@cache
def languages() -> tuple[str, ...]:
    """The codes of the languages that have a dictionary."""
    return tuple(sorted(path.parent.name for path in FOLDER.glob("*/dictionary")))


@cache
def rows(lang: str) -> pl.DataFrame:
    """A row for each collocation in each sense group that lists it, in the order of the entries."""
    if not files(lang):
        return schema.empty(ROWS)
    table = parse(pl.concat(read_tsv(path) for path in files(lang)))
    # A preposition that fills the gap of a wording may merge with the next word: *al final*, *d'office*.
    places = (table["relation"] == "preposition_noun").arg_true()
    wordings = table["wording"].gather(places)
    for pattern, replacement in load(lang).grammar.spelling:
        wordings = wordings.str.replace_all(pattern, replacement)
    return table.with_columns(table["wording"].scatter(places, wordings))


def read_tsv(path: Path) -> pl.DataFrame:
    return pl.read_csv(path.read_bytes(), separator="\t", quote_char=None, infer_schema=False)


def parse(lines: pl.DataFrame) -> pl.DataFrame:
    """`ROWS` from the lines of its files. An empty headword or group is that of the line above."""
    senses = pl.when(pl.col("group").is_not_null()).then(pl.col("senses").fill_null(""))
    word, form = (pl.col("collocates").str.split_exact("/", 1).struct[part] for part in (0, 1))
    table = (
        lines.lazy()
        .with_columns(
            pl.col("headword", "pos", "group").forward_fill(),
            pl.col("role").fill_null("base"),
            pl.col("marker").fill_null(""),
            pl.col("collocates").str.split("; "),
            senses=senses.forward_fill().str.extract_all(r"\S+"),
        )
        .explode("collocates")
        .with_row_index("synonyms")
        .with_columns(pl.col("collocates").str.split(", "))
        .explode("collocates")
        .with_columns(word=word, form=form.fill_null(word))
    )
    before, after = (pl.col("wording").str.split_exact("_", 1).struct[part] for part in (0, 1))
    table = table.with_columns(
        *_word_and_pos("base"),
        *_word_and_pos("collocate"),
        *lf_and_kind(),
        wording=pl.concat_str(before, "form", after),
    )
    return schema.conform(table.collect(), ROWS)


def lf_and_kind() -> list[pl.Expr]:
    """A `label` is a function, or the kind of a pair that is none."""
    label = pl.col("label")
    return [
        pl.when(label.is_in(KINDS)).then(pl.lit(FREE)).otherwise(label).alias("lf"),
        pl.when(label.is_in(KINDS)).then(label).otherwise(pl.lit("function")).alias("kind"),
    ]


def _word_and_pos(role: str) -> list[pl.Expr]:
    is_headword = pl.col("role") == role
    usual = {name: getattr(relation, f"{role}_pos") for name, relation in RELATIONS.items()}
    usual_pos = pl.col("relation").replace_strict(usual, return_dtype=pl.String)
    return [
        pl.when(is_headword).then("headword").otherwise("word").alias(role),
        pl.when(~is_headword).then(usual_pos).fill_null(pl.col("pos")).alias(f"{role}_pos"),
    ]
