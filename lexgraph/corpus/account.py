"""What a summary says about the reading of a corpus: what was assumed, and what could not be used."""

from dataclasses import dataclass, field

import polars as pl

from lexgraph.corpus.batch import LANGUAGE, TAG
from lexgraph.errors import in_file
from lexgraph.io.files import StrPath

PLACES_SHOWN = 5
TAGS_KEPT = 100

_PLACE = pl.concat_str("source", pl.format(", line {}", "line"), ignore_nulls=True)


@dataclass
class Account:
    assumed: list[dict[str, str | int | None]] = field(default_factory=list)
    """Each `format` with its `columns` and `tagset`, the number of `files` so read, and the first `source`."""
    skipped: dict[str, int] = field(default_factory=dict)
    """How many sentences were skipped, by reason."""
    skipped_at: dict[str, list[str]] = field(default_factory=dict)
    """The first few places of each reason."""
    untagged: dict[str, int] = field(default_factory=dict)
    """How many words got no part of speech, by the tag that they have."""
    untagged_at: str | None = None
    other_languages: dict[str, int] = field(default_factory=dict)
    """How many words of raw text were left out, by language."""
    other_languages_at: str | None = None

    def settle(self, assumed: pl.DataFrame, skipped: pl.DataFrame, unused: pl.DataFrame) -> None:
        """Fill it in from these tables of all the corpus's batches."""
        ways = assumed.group_by("format", "columns", "tagset", maintain_order=True)
        self.assumed = ways.agg(pl.col("source").first(), files=pl.col("source").n_unique()).to_dicts()
        place = pl.concat_str(_PLACE, pl.format(" (sentence {})", "sentence_id"), ignore_nulls=True)
        reasons = skipped.group_by("reason", maintain_order=True).agg(pl.len(), place.head(PLACES_SHOWN))
        for reason, sentences, places in reasons.iter_rows():
            self.skipped[reason], self.skipped_at[reason] = sentences, places
        self.untagged, self.untagged_at = _totals(unused.filter(lack=TAG))
        self.other_languages, self.other_languages_at = _totals(unused.filter(lack=LANGUAGE))

    def refuse_other_language(self, corpus: StrPath) -> None:
        """For a corpus of which nothing is left."""
        if lang := next(iter(self.other_languages), None):
            raise in_file(corpus, None, f"all of the text is in another language. Try --lang {lang}.")


def _totals(unused: pl.DataFrame) -> tuple[dict[str, int], str | None]:
    """The words of each value, commonest first, and where the commonest first stands."""
    totals = unused.group_by(pl.col("value").fill_null("")).agg(pl.col("words").sum(), place=_PLACE.first())
    totals = totals.sort("words", "value", descending=[True, False])
    # A column of words that was named as tags has as many values as words.
    value = pl.when(pl.int_range(pl.len()) < TAGS_KEPT).then("value").otherwise(pl.lit("…"))
    words = totals.group_by(value, maintain_order=True).agg(pl.col("words").sum())
    return dict(words.iter_rows()), next(iter(totals["place"]), None)
