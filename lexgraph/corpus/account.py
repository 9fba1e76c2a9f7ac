"""What a summary says about the reading of a corpus: what was assumed, and what could not be used."""

import polars as pl

from lexgraph.corpus import Corpus
from lexgraph.corpus.batch import LANGUAGE, TAG
from lexgraph.errors import in_file
from lexgraph.summaries import Reading

PLACES_SHOWN = 5
TAGS_KEPT = 100

_PLACE = pl.concat_str("source", pl.format(", line {}", "line"), ignore_nulls=True)


def account(corpus: Corpus, assumed: pl.DataFrame, skipped: pl.DataFrame, unused: pl.DataFrame) -> Reading:
    """From these tables of all the corpus's batches. The words and sentences are left for the caller to count."""
    ways = assumed.group_by("format", "columns", "tagset", maintain_order=True)
    place = pl.concat_str(_PLACE, pl.format(" (sentence {})", "sentence_id"), ignore_nulls=True)
    reasons = skipped.group_by("reason", maintain_order=True).agg(pl.len(), places=place.head(PLACES_SHOWN))
    untagged, untagged_at = _totals(unused.filter(lack=TAG))
    other_languages, other_languages_at = _totals(unused.filter(lack=LANGUAGE))
    return Reading(
        lang=corpus.options.lang,
        files=len(corpus.files),
        passed_over=corpus.passed_over,
        words=0,
        sentences=0,
        unparsed=0,
        repeated=0,
        assumed=ways.agg(pl.col("source").first(), files=pl.col("source").n_unique()).to_dicts(),
        skipped=dict(reasons.select("reason", "len").iter_rows()),
        skipped_at=dict(reasons.select("reason", "places").iter_rows()),
        untagged=untagged,
        untagged_at=untagged_at,
        other_languages=other_languages,
        other_languages_at=other_languages_at,
        warnings=list(corpus.warnings),
    )


def refuse_other_language(corpus: Corpus, reading: Reading) -> None:
    """For a corpus of which nothing is left."""
    if lang := next(iter(reading["other_languages"]), None):
        raise in_file(corpus.paths[0], None, f"all of the text is in another language. Try --lang {lang}.")


def _totals(unused: pl.DataFrame) -> tuple[dict[str, int], str | None]:
    """The words of each value, commonest first, and where the commonest first stands."""
    totals = unused.group_by(pl.col("value").fill_null("")).agg(pl.col("words").sum(), place=_PLACE.first())
    totals = totals.sort("words", "value", descending=[True, False])
    # A column of words that was named as tags has as many values as words.
    value = pl.when(pl.int_range(pl.len()) < TAGS_KEPT).then("value").otherwise(pl.lit("…"))
    words = totals.group_by(value, maintain_order=True).agg(pl.col("words").sum())
    return dict(words.iter_rows()), next(iter(totals["place"]), None)
