"""Which partners of a word are near-synonyms, so that its entry can list them together: *attract, catch, draw*.

Only partners with the same relation and label are compared. Each joins the strongest one that it is near.
"""

import numpy as np
import polars as pl

from lexgraph.classify import vectors
from lexgraph.classify.words import spelling
from lexgraph.languages import dictionary

COMPARED = 60
"""Of a word's partners with one label, the strongest. Comparing all would take quadratic time."""
SHARED_SETS = 2
"""How many of the dictionary's sets must have two words, for them to be near beside any other word."""
COMMON_SENSES = 3
COSINE = 0.6

_LINE = ["word", "pos", "relation", "lf"]
_AT_ONCE = 20_000
_TWO = ["other", "leader"]


def sets(pairs: pl.DataFrame, senses: pl.DataFrame, lang: str) -> pl.DataFrame:
    """The columns of `schema.SYNONYMS` for labelled pairs, given the `schema.SENSES` of their words."""
    listed = dictionary.rows(lang).filter(kind="function")
    found = {}
    for own, other in (("base", "collocate"), ("collocate", "base")):
        partners = (
            pairs.with_row_index("row")
            .filter(pl.col("kind").is_null() | (pl.col("kind") == "function"))
            .select("row", "relation", "lf", "log_likelihood", word=own, pos=f"{own}_pos", other=other)
            .sort(-pl.col("log_likelihood"), "other")
            .with_columns(rank=pl.int_range(pl.len()).over(_LINE))
            .filter(pl.col("rank") < COMPARED)
        )
        leaders = partners.select(*_LINE, leader="other", leader_row="row", leader_rank="rank")
        links = partners.join(leaders, on=_LINE, nulls_equal=True).filter(
            pl.col("leader_rank") < pl.col("rank")
        )
        written = listed.filter(role=pl.lit(own)).select("synonyms", word=own, other=other)
        # Opposites have close vectors, and stand side by side in some entries. Only a function rules them out.
        alike = links["lf"].is_not_null() & (_often_together(links, listed) | _close(links))
        links = links.filter(_written_together(links, written) | _share_a_sense(links, senses) | alike)
        led: dict[int, str] = {}
        followers = set()
        for row, leader_row, leader in links.sort("rank", "leader_rank")[
            "row", "leader_row", "leader"
        ].rows():
            if row not in followers and leader_row not in followers:
                followers.add(row)
                led[row] = led[leader_row] = leader
        found[f"{other}_set"] = pl.Series([None] * pairs.height, dtype=pl.String).scatter(
            list(led), list(led.values())
        )
    return pl.DataFrame(found)


def _together(members: pl.DataFrame, *on: str) -> pl.DataFrame:
    return members.join(members.select(*on, leader="other"), on=on)


def _among(links: pl.DataFrame, near: pl.DataFrame) -> pl.Series:
    marked = links.join(
        near.unique().with_columns(near=True), on=near.columns, how="left", maintain_order="left"
    )
    return marked["near"].fill_null(False)


def _written_together(links: pl.DataFrame, written: pl.DataFrame) -> pl.Series:
    """The dictionary has them side by side under this very word."""
    own = _together(written.filter(pl.col("word").is_in(links["word"].implode())), "synonyms")
    return _among(links, own.select("word", *_TWO))


def _often_together(links: pl.DataFrame, listed: pl.DataFrame) -> pl.Series:
    partner = pl.when(role="base").then("collocate").otherwise("base")
    members = listed.select("synonyms", other=partner).filter(
        pl.col("other").is_in(pl.concat([links["other"], links["leader"]]).unique().implode())
    )
    usual = _together(members, "synonyms").group_by(_TWO).len().filter(pl.col("len") >= SHARED_SETS)
    return _among(links, usual.select(_TWO))


def _share_a_sense(links: pl.DataFrame, senses: pl.DataFrame) -> pl.Series:
    common = senses.filter(pl.col("rank") <= COMMON_SENSES).select("sense", other="lemma")
    return _among(links, _together(common, "sense").select(_TWO))


def _close(links: pl.DataFrame) -> pl.Series:
    distinct = links.drop_nulls("lf").select(_TWO).unique()
    words = pl.concat([distinct["other"], distinct["leader"]]).unique()
    text = spelling(pl.col("other"))
    known = vectors.of_words(words.to_frame().select(folded=text, lemma=text, head=text))
    first, second = (distinct[name].cast(pl.Enum(words)).to_physical().to_numpy() for name in _TWO)
    batches = np.array_split(np.arange(distinct.height), 1 + distinct.height // _AT_ONCE)
    cosines = np.concatenate(
        [np.einsum("ij,ij->i", known[first[rows]], known[second[rows]]) for rows in batches]
    )
    near = distinct.filter(cosines >= COSINE)
    return _among(links, near)
