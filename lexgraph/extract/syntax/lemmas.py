"""One lemma for each word, whether the corpus gives it several or none."""

import polars as pl

from lexgraph import languages
from lexgraph.extract.syntax import alternatives
from lexgraph.languages import casing

_LACKS_LEMMA = pl.col("lemma").is_null() & pl.col("upos").is_in(["NOUN", "VERB", "AUX", "ADJ"])


def settle(tokens: pl.DataFrame, lang: str) -> pl.DataFrame:
    """A word that is its own lemma may be left without, so that its form stands in."""
    tokens = alternatives.choose(tokens, lang)
    if not tokens["lemma"].has_nulls() or not tokens.select(_LACKS_LEMMA.any()).item():
        return tokens
    from lexgraph.extract.syntax.shallow.lemmas import supply  # loads the wordnet's code

    tokens = supply(tokens, lang)
    # Only the English wordnet lists irregular forms.
    return tokens if lang == "en" else _from_dictionary(tokens, lang)


def _from_dictionary(tokens: pl.DataFrame, lang: str) -> pl.DataFrame:
    from simplemma import lemmatize

    word = casing.lower(pl.col("form"), lang)
    if languages.load(lang).grammar.capitals.get("NOUN") == "always":
        word = pl.when(pl.col("upos") == "NOUN").then(casing.capitalised(word, lang)).otherwise(word)
    asked = tokens.select(pl.when(_LACKS_LEMMA).then(word)).to_series()
    try:
        found = {form: lemmatize(form, lang) for form in asked.drop_nulls().unique()}
    except ValueError:  # it has no dictionary of the language
        return tokens
    inflected = {form: lemma for form, lemma in found.items() if lemma.lower() != form.lower()}
    lemmas = asked.replace_strict(inflected, default=None, return_dtype=pl.String)
    return tokens.with_columns(pl.col("lemma").fill_null(lemmas))
