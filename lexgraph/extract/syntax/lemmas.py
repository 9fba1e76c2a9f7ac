"""One lemma for each word, whether the corpus gives it several or none."""

import polars as pl

from lexgraph import languages
from lexgraph.extract.syntax import alternatives
from lexgraph.languages import Language, casing
from lexgraph.linguistics.coded import VALUE
from lexgraph.linguistics.trees import Trees

_INFLECTED = ("NOUN", "VERB", "AUX", "ADJ")
_LACKS_LEMMA = pl.col("lemma").is_null() & pl.col("upos").is_in(_INFLECTED)


def unsettled(trees: Trees) -> bool:
    """Whether `settle` may have anything to do, which the distinct lemmas tell sooner than the tokens."""
    several = trees.lemma.matching(r"\|") & ~trees.form.matching(r"\|")
    return bool((several | trees.lemma.where(VALUE.is_null()) & trees.tagged(*_INFLECTED)).any())


def settle(tokens: pl.DataFrame, language: Language) -> pl.DataFrame:
    """A word that is its own lemma may be left without, so that its form stands in."""
    tokens = alternatives.choose(tokens, language.code)
    if not tokens["lemma"].has_nulls() or not tokens.select(_LACKS_LEMMA.any()).item():
        return tokens
    if language.path("wordnet"):
        tokens = _from_wordnet(tokens, language.code)
    return tokens if language.grammar.wordnet_has_irregular_forms else _from_dictionary(tokens, language.code)


def _from_wordnet(tokens: pl.DataFrame, lang: str) -> pl.DataFrame:
    from lexgraph import wordnet  # a corpus with lemmas never needs it

    # "saw" is its own lemma as an infinitive, and "glasses" as a singular. Else the commoner word wins.
    pos = pl.col("upos").replace("AUX", "VERB")
    plain = pl.col("feats").str.contains("VerbForm=Inf|Number=Sing$|Degree=Pos").fill_null(False)
    asked = tokens.select(
        key=pl.when(_LACKS_LEMMA).then(pl.col("form").str.to_lowercase()), pos=pos, plain=plain
    )
    words = asked.drop_nulls().unique().with_row_index("word")
    cost = pl.col("cost")
    best = (
        wordnet.load(lang=lang)
        .index.readings(words)
        .join(words, "word")
        .sort(~pl.col("plain") | (cost > 0), -pl.col("count").cast(pl.Int64), cost, "found")
        .unique("word", keep="first")
        .filter(cost > 0)
    )
    lemmas = asked.join(best, ["key", "pos", "plain"], "left", maintain_order="left")["found"]
    return tokens.with_columns(pl.col("lemma").fill_null(lemmas))


def _from_dictionary(tokens: pl.DataFrame, lang: str) -> pl.DataFrame:
    from simplemma import lemmatize

    word = casing.lower(pl.col("form"), lang)
    if languages.load(lang).capitalises_nouns:
        word = pl.when(pl.col("upos") == "NOUN").then(casing.capitalised(word, lang)).otherwise(word)
    asked = tokens.select(pl.when(_LACKS_LEMMA).then(word)).to_series()
    try:
        found = {form: lemmatize(form, lang) for form in asked.drop_nulls().unique()}
    except ValueError:  # it has no dictionary of the language
        return tokens
    inflected = {form: lemma for form, lemma in found.items() if lemma.lower() != form.lower()}
    lemmas = asked.replace_strict(inflected, default=None, return_dtype=pl.String)
    return tokens.with_columns(pl.col("lemma").fill_null(lemmas))
