"""General English, as a reference for those who have no second corpus: how often WordNet's tagged texts have each word.

WordNet counts no pairs. A pair is taken to be as typical of the corpus as the more typical of its words.
"""

import polars as pl

from lexgraph.errors import LexgraphError
from lexgraph.lexicon.snapshot import Snapshot
from lexgraph.schema import PHRASE_ROLES

LANG = "en"
NAME = "general English"

_TAGS = {"1": "NOUN", "2": "VERB", "3": "ADJ", "4": "ADV", "5": "ADJ"}
"""By the first figure of a sense key."""
_AMONG_WORDS = {"NOUN": "nominal", "PROPN": "nominal", "ADJ": "nominal", "VERB": "VERB", "ADV": "ADV"}
"""Taggers and WordNet draw the line between a noun and an adjective differently: *executive* board."""
_AMERICAN = {
    r"(\w\w)our": "${1}or",
    r"is(e|ation)$": "iz$1",
    r"([tb])re$": "${1}er",
    "ence$": "ense",
    "mme$": "m",
}
"""The texts are American. Both sides are respelled, so it does no harm that *sentence* becomes no word."""


def _word(lemma: str, pos: str) -> pl.Expr:
    kind = pl.col(pos).replace_strict(_AMONG_WORDS, default=None)
    spelled = pl.col(lemma).str.to_lowercase()
    for british, american in _AMERICAN.items():
        spelled = spelled.str.replace(british, american)
    return pl.format("{} {}", spelled, kind)


class General:
    def __init__(self, snapshot: Snapshot, words: int) -> None:
        """For a lexicon whose corpus has so many running `words`."""
        from lexgraph.wordnet import builtin

        if snapshot.lang != LANG:
            raise LexgraphError(
                f"Only English has built-in frequencies to compare with. Build a reference from any general texts "
                f"in {snapshot.lang}, and name that: lexgraph build TEXTS -o general.lexicon"
            )
        tagged = builtin.english().senses.filter(pl.col("count") > 0)
        tagged = tagged.with_columns(pos=pl.col("tag").str.head(1).replace_strict(_TAGS))
        self._counts = tagged.group_by(word=_word("lemma", "pos")).agg(pl.sum("count"))
        nouns = snapshot.built("words", pl.col("pos") == "NOUN")["freq"].sum()
        self.size = round(words * int(tagged.filter(pos="NOUN")["count"].sum()) / max(int(nouns), 1))
        """WordNet counts only content words, so its texts are taken to have the corpus's share of nouns."""

    def counted(self, items: pl.DataFrame) -> pl.DataFrame:
        """The `freq` that words and pairs have there, given their `freq` here."""
        words = items.filter(pl.col("relation").is_null())
        ratios = (
            words.group_by(word=_word("base", "base_pos"))
            .agg(pl.sum("freq"))
            .drop_nulls()
            .join(self._counts, on="word", how="left")
            .select("word", ratio=pl.col("count").fill_null(0) / pl.col("freq"))
        )
        of_words = (_word(role, f"{role}_pos").replace_strict(*ratios, default=None) for role in PHRASE_ROLES)
        freq = pl.col("freq") * pl.min_horizontal(of_words)
        return items.select("id", freq=freq.round().cast(pl.Int64), documents=pl.lit(0))
