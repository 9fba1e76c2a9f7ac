"""A collocation in another language: translate its keyword, and ask for the same lexical function of that.

This is Mel'čuk's transfer: Oper1(decision) is *make* and Oper1(decisión) *tomar*, though *tomar* is not *make*.
"""

import polars as pl

from lexgraph import schema
from lexgraph.errors import LexgraphError
from lexgraph.graph.network import Network
from lexgraph.io.tables import nfc
from lexgraph.lexicon import search
from lexgraph.lexicon.snapshot import among
from lexgraph.linguistics.inventory import FREE

TRANSLATIONS: schema.Columns = {
    "wording": pl.String,
    "lf": pl.String,
    "translation": pl.String,
    "by": pl.String,  # lf, words or both
    "score": pl.Float64,
    "base": pl.String,  # this and the rest are the translation's
    "collocate": pl.String,
    "relation": pl.String,
    "marker": pl.String,
    "freq": pl.Int64,
    "sense": pl.String,  # that the keywords share
    "collocation": pl.String,
    "target_collocation": pl.String,
}

CHOSEN = 0.5
"""How much of a word's weight goes to the sense that was chosen for it in a collocation."""
LEAST = 0.01
"""The least chance that two words mean the same, for them to count as translations."""
OTHER_RELATION = 0.7
"""What a translation is worth when its grammar differs."""

_MODIFIERS = ["adjective_noun", "noun_compound", "noun_genitive", "noun_prep_noun"]
_COMPLEMENTS = ["verb_object", "verb_dative", "verb_prep_noun"]


def asked_for(network: Network, word: str | None, collocate: str | None) -> pl.DataFrame:
    """From their keywords' side: all collocations, those of a word or two, or one by its id or a phrase."""
    sides = network.sides
    if word is None:
        return sides.filter("is_keyword")
    named = sides.join(network.find(word).select("word"), on="word", how="semi")
    if collocate is not None:
        named = named.join(network.find(collocate).select(other="word"), on="other", how="semi")
        if named.is_empty():
            raise LexgraphError(f"This lexicon has no collocation of {word!r} with {collocate!r}.")
    if named.is_empty():
        named = sides.filter(
            pl.any_horizontal(pl.col("collocation", "wording").str.to_lowercase() == nfc(word).lower())
        )
    if named.is_empty() and " " in nfc(word):
        named = _in_phrase(network, word)
    if named.is_empty():
        raise LexgraphError(search.why_nothing(network.snapshot, word))
    return sides.filter("is_keyword").join(named, on="collocation", how="semi")


def _in_phrase(network: Network, phrase: str) -> pl.DataFrame:
    """The collocations that account for most of a phrase's words, in whatever form: *made a decision*."""
    runs, ids = (
        search.runs(phrase),
        network.collocations.filter(search.in_phrase(network.snapshot, phrase))["id"],
    )
    named = network.sides.filter(among("collocation", ids), among("marker", ["", *runs]))
    if named.is_empty():
        raise LexgraphError(f"This lexicon has no collocation {phrase!r}. Give one word to see what it has.")
    length = pl.concat_str("lemma", "other_lemma", "marker", separator=" ").str.count_matches(r"\S+")
    named = named.filter(length == length.max())
    # *decision making* has the same words, in another order.
    worded = pl.col("wording").str.to_lowercase().str.head(2) == runs[0][:2]
    return named.filter(worded | ~worded.any())


def translate(
    ours: Network, theirs: Network, sources: pl.DataFrame, limit: int, min_score: float
) -> pl.DataFrame:
    """Up to `limit` translations of each source, all of them collocations of the other lexicon."""
    targets = theirs.sides.filter("is_keyword").rename(lambda name: f"their_{name}")
    their_senses = theirs.senses.select("sense", their_word="word", their_weight="weight")
    keywords = _same_meaning(ours, their_senses, sources.select("collocation", "word", chosen="sense"))
    values = _same_meaning(
        ours, their_senses, sources.select("collocation", word="other", chosen="other_sense")
    )
    values = values.select("collocation", their_other="their_word", literal="chance")

    pairs = sources.drop("sense").join(keywords, on="collocation")
    labelled = pairs.filter(pl.col("lf") != FREE)
    by_lf = labelled.join(
        targets, left_on=["their_word", "lf"], right_on=["their_word", "their_lf"], coalesce=False
    )
    by_lf = by_lf.join(values, on=["collocation", "their_other"], how="left")
    by_words = pairs.join(values, on="collocation").join(targets, on=["their_word", "their_other"])
    same_lf = ((pl.col("lf") == pl.col("their_lf")) & (pl.col("lf") != FREE)).fill_null(False)
    other_lf = ((pl.col("lf") != FREE) & (pl.col("their_lf") != FREE)).fill_null(False)
    by_words = by_words.filter(~other_lf)
    table = pl.concat([by_lf, by_words], how="diagonal").filter(_kind("relation") == _kind("their_relation"))

    literal, strength = pl.col("literal").fill_null(0).sqrt(), pl.col("their_log_likelihood").clip(1)
    usual = (strength / strength.max().over("collocation", "their_word")).fill_null(1) ** 0.25
    function = (pl.col("confidence") * pl.col("their_confidence")).fill_null(1) * usual
    score = pl.col("chance").sqrt() * (pl.when(same_lf).then(function).otherwise(0) + literal) / 2
    by = pl.when(literal > 0).then(pl.lit("both")).otherwise(pl.lit("lf"))
    table = table.with_columns(
        score=score
        * pl.when(pl.col("relation") == pl.col("their_relation")).then(1).otherwise(OTHER_RELATION),
        by=pl.when(same_lf).then(by).otherwise(pl.lit("words")),
    )
    table = table.filter(pl.col("score") >= min_score)
    table = table.sort(
        -pl.col("log_likelihood").fill_null(0), "collocation", -pl.col("score").round(9), "their_collocation"
    )
    table = table.unique(["collocation", "their_wording"], keep="first", maintain_order=True)
    table = table.filter(pl.int_range(pl.len()).over("collocation") < limit)
    table = table.select(
        "wording", "lf", "by", "score", "sense", "collocation", target_collocation="their_collocation"
    )
    found = theirs.collocations.select(
        "base", "collocate", "relation", "marker", "freq", translation="wording", target_collocation="id"
    )
    return schema.conform(table.join(found, on="target_collocation", maintain_order="left"), TRANSLATIONS)


def _same_meaning(ours: Network, their_senses: pl.DataFrame, words: pl.DataFrame) -> pl.DataFrame:
    """For a word of each `collocation`: each `their_word`, the `chance` of one meaning, and the likeliest `sense`."""
    senses = words.join(ours.senses.select("word", "sense", "weight"), on="word")
    chosen = CHOSEN * (pl.col("sense") == pl.col("chosen")) + (1 - CHOSEN) * pl.col("weight")
    shared = senses.with_columns(weight=chosen.fill_null(pl.col("weight"))).join(their_senses, on="sense")
    # A word list's sense order is a guess, so the other side's weights count for less.
    shared = shared.with_columns(chance=pl.col("weight") * pl.col("their_weight").clip(LEAST).sqrt())
    found = shared.group_by("collocation", "their_word").agg(
        pl.col("chance").sum(), pl.col("sense").sort_by(-pl.col("chance"), "sense").first()
    )
    return found.filter(pl.col("chance") >= LEAST)


def _kind(column: str) -> pl.Expr:
    """Relations that translate one another: *bus stop* is *parada de autobús*."""
    return pl.col(column).replace(
        dict.fromkeys(_MODIFIERS, "modifier") | dict.fromkeys(_COMPLEMENTS, "complement")
    )
