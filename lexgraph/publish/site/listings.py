"""What the list pages show, for the workbench and for the static site."""

from collections.abc import Sequence

import polars as pl

from lexgraph.lexicon import entries
from lexgraph.lexicon.decisions import Decision
from lexgraph.lexicon.entries import Row
from lexgraph.lexicon.functions import HAS_FUNCTION
from lexgraph.lexicon.snapshot import Snapshot
from lexgraph.publish.site import articles
from lexgraph.publish.site.articles import Detail

WORDS_ON_PAGE = 1000


def overview(collocations: pl.DataFrame, words: pl.DataFrame) -> Row:
    counts = articles.label_counts(collocations)
    labelled = collocations.select("base", "lf", "wording", "status", "confidence", "freq").filter(
        HAS_FUNCTION
    )
    # Without figures, the first value of a function in a long entry is typical.
    leading = pl.when(pl.struct("base", "lf").is_first_distinct()).then(pl.len().over("base"))
    typical = labelled.with_columns(
        typical=pl.coalesce(pl.col("confidence") ** 4 * pl.col("freq").log1p(), leading)
    )
    strongest = entries.ranked(typical, "typical").group_by("lf").agg(pl.col("wording").head(3))
    samples = dict(strongest.iter_rows())
    nouns = words.filter(pl.col("kinds").str.starts_with("noun"))
    return {
        "collocations": collocations.height,
        "headwords": words.height,
        "labelled": labelled.height,
        "accepted": (collocations["status"] == "accepted").sum(),
        "meanings": [(lf, counts[lf], samples[lf]) for lf in sorted(counts, key=lambda lf: -counts[lf])[:9]],
        "richest": nouns.sort("count", descending=True, maintain_order=True).head(18).to_dicts(),
        "letters": letters(words),
    }


def letters(words: pl.DataFrame) -> list[str]:
    return words["letter"].unique().sort().to_list()


def letter(words: pl.DataFrame, chosen: str, page: int) -> Row:
    """One page of the words under a letter; by default, the first letter."""
    every = letters(words)
    chosen = chosen or next((each for each in every if each != "#"), "#")
    under = words.filter(letter=pl.lit(chosen))
    return {
        "letters": every,
        "letter": chosen,
        "words": under.slice((page - 1) * WORDS_ON_PAGE, WORDS_ON_PAGE).to_dicts(),
        "page": page,
        "pages": page_count(under.height, WORDS_ON_PAGE),
    }


def page_count(size: int, per_page: int) -> int:
    return max(1, -(-size // per_page))


def pairs(snapshot: Snapshot, table: pl.DataFrame, detail: Detail = articles.detailed) -> Sequence[Row | str]:
    return detail(snapshot, table.with_columns(articles.bar("log_likelihood")))


def paged(
    snapshot: Snapshot, table: pl.DataFrame, page: int, per_page: int, detail: Detail = articles.detailed
) -> Row:
    return {
        "pairs": pairs(snapshot, table.slice((page - 1) * per_page, per_page), detail),
        "size": table.height,
        "page": page,
        "pages": page_count(table.height, per_page),
    }


def log(decisions: Sequence[Decision], page: int, per_page: int) -> Row:
    """One page of decisions, the latest first."""
    return {
        "decisions": decisions[::-1][(page - 1) * per_page : page * per_page],
        "page": page,
        "pages": page_count(len(decisions), per_page),
    }
