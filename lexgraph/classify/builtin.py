"""The labelled pairs inside the package: the dictionary's, and those that stand beside it. All are model-labelled."""

import hashlib
from collections.abc import Mapping
from functools import cache

import polars as pl

from lexgraph import schema
from lexgraph.classify import vectors
from lexgraph.classify.features import hashes
from lexgraph.classify.pairs import CORPUS, DICTIONARY, LABELLED, WORDS
from lexgraph.languages import FOLDER, dictionary
from lexgraph.lexicon import keys

HELD_OUT = 25
"""One pair in so many is kept from the network, so that `evaluate` has unseen pairs to measure it on."""

FOR_PAPERS = 10_000


@cache
def languages() -> tuple[str, ...]:
    """The codes of the languages that have labelled pairs, and so a built-in model."""
    return tuple(
        sorted({*dictionary.languages(), *(path.parent.name for path in FOLDER.glob("*/pairs-*.tsv"))})
    )


@cache
def pairs(lang: str) -> pl.DataFrame:
    """A language's pairs in the columns of `LABELLED`, the dictionary's first."""
    sense = pl.col("senses").list.first()
    listed = dictionary.rows(lang).with_columns(
        (pl.when(pl.col("role") == role).then(sense).alias(f"{role}_sense") for role in WORDS),
        origin=pl.lit(DICTIONARY),
        group_id=keys.listed_group_id(),
    )
    beside = [
        dictionary.read_tsv(path).with_columns(
            *dictionary.lf_and_kind(), origin=pl.lit(path.stem.removeprefix("pairs-"))
        )
        for path in dictionary.pair_files(lang)
    ]
    table = pl.concat(schema.conform(part, LABELLED) for part in (listed, *beside))
    return table.with_columns(pl.col("marker").replace("", None), lang=pl.lit(lang))


def sample(lang: str, inherited: Mapping[str, str] | None = None) -> pl.DataFrame:
    """As many pairs as the papers' learners can take, spread evenly. `inherited` keeps and renames some labels."""
    table = pairs(lang)
    if inherited is not None:
        table = table.with_columns(pl.col("lf").replace_strict(dict(inherited), default=None)).drop_nulls(
            "lf"
        )
    return table.gather_every(table.height // FOR_PAPERS + 1)


def counted() -> pl.Expr:
    """Only the pairs that were drawn from corpora show how common free combinations are."""
    return pl.col("origin") == CORPUS


def held_out(table: pl.DataFrame) -> pl.Series:
    """Whether the network was kept from each pair. It goes by the words alone, so a pair's copies share their lot."""
    return pl.Series(hashes(table.select(pl.concat_str(WORDS, separator=" ")).to_series()) % HELD_OUT == 0)


@cache
def digest() -> str:
    """What a fitted model records, so that it can be told when the pairs or vectors have moved on."""
    paths = [path for lang in languages() for path in (*dictionary.files(lang), *dictionary.pair_files(lang))]
    paths += sorted(vectors.FOLDER.glob("*.npz"))
    return hashlib.sha256(b"".join(path.read_bytes() for path in paths)).hexdigest()[:16]
