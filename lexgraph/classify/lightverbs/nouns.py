"""How predicative a noun is: whether it names an event or a state, which has participants of its own."""

from functools import cache

import numpy as np
import polars as pl

from lexgraph import wordnet as wordnets
from lexgraph.classify.lightverbs import knowledge
from lexgraph.classify.prepared import prepared
from lexgraph.wordnet import Wordnet
from lexgraph.wordnet.walks import Matrix, matrix, scale_rows

PREDICATIVE = {
    "act": 1.0,
    "event": 1.0,
    "feeling": 1.0,
    "process": 0.8,
    "state": 0.7,
    "motive": 0.7,
    "cognition": 0.6,
    "communication": 0.6,
    "attribute": 0.6,
    "phenomenon": 0.5,
    "relation": 0.4,
    "possession": 0.3,
}
"""For WordNet's semantic primitives, about what share of their nouns are predicative."""

UNKNOWN = 0.3
"""The same share for nouns that the wordnet lacks."""


def senses(nouns: pl.Series, wordnet: Wordnet) -> pl.DataFrame:
    """The wordnet's `lookup`, with each `synset` as a row of the English graph, and its `primitive`."""
    found = wordnet.lookup(nouns, "NOUN")
    found = found.with_columns(synset=pl.Series(wordnet.english_rows[found["synset"].to_numpy()]))
    found = found.filter(pl.col("synset") >= 0)
    files = wordnets.load().tables.synsets["lexfile"].gather(found["synset"])
    return found.with_columns(primitive=files.str.strip_prefix("noun."))


def vectors(found: pl.DataFrame, size: int) -> Matrix:
    """A unit vector of hypernyms for each word of `senses`; near hypernyms weigh most."""
    english = wordnets.load()
    seeds = matrix(found["word"], found["synset"], found["weight"].sqrt(), (size, english.size))
    features = english.hypernym_features(seeds, decay=0.6)
    return scale_rows(features, np.sqrt(np.asarray(features.multiply(features).sum(axis=1))))


@cache
def _deverbal() -> pl.Series:
    english = wordnets.load()
    links = english.related("derivation")
    return links.filter(english.tables.synsets["pos"].gather(links["target"]) == "VERB")["source"].unique()


@cache
def listed(lang: str) -> pl.Series:
    known = knowledge.of(lang)
    typical = known.types.filter(pl.col("kind") != "idioms")["noun"]
    return pl.concat([typical, pl.Series(known.fields.predicative.split(), dtype=pl.String)]).unique().sort()


@prepared
def listed_concepts() -> pl.DataFrame:
    """For each synset, in what share of the languages a listed noun has it as a main sense."""
    found = (
        senses(listed(lang), wordnets.load(lang=lang)).group_by("synset").agg(pl.col("weight").max().sqrt())
        for lang in knowledge.LANGUAGES
    )
    return pl.concat(found).group_by("synset").agg(concept=pl.col("weight").sort().sum().clip(0, 1))


def describe(nouns: pl.Series, lang: str, wordnet: Wordnet) -> tuple[pl.DataFrame, Matrix]:
    """For each of these lower-cased words, its `noun` as the lists would spell it, and its traits."""
    known, found = knowledge.of(lang), senses(nouns, wordnet)
    weight, primitive = pl.col("weight"), pl.col("primitive")
    traits = (
        found.join(listed_concepts(), on="synset", how="left", maintain_order="left")
        .group_by("word")
        .agg(
            pl.col("match").first(),
            pl.col("lemma").first().str.to_lowercase(),
            primitive.sort_by(weight, descending=True, maintain_order=True).first(),
            eventive=weight.dot(primitive.replace_strict(PREDICATIVE, default=0.0)),
            action=weight.dot(primitive.is_in(["act", "event"])),
            deverbal=weight.dot(
                pl.col("synset").is_in(_deverbal().implode()) & primitive.is_in(list(PREDICATIVE))
            ),
            concept=weight.dot(pl.col("concept").fill_null(0)),
        )
    )
    asked, own = pl.col("asked"), listed(lang).implode()
    # An inflected noun is its lemma, and a compound counts as its head if that is listed.
    same = pl.col("match").is_in(["inflection", "spelling"]) | pl.col("lemma").is_in(own)
    table = (
        pl.DataFrame({"asked": nouns})
        .with_row_index("word")
        .join(traits, on="word", how="left", maintain_order="left")
        .with_columns(noun=pl.when(same & ~asked.is_in(own)).then("lemma").otherwise(asked))
        .select(
            "noun",
            pl.col("primitive").fill_null("unknown"),
            pl.col("eventive").fill_null(UNKNOWN),
            pl.col("action", "deverbal", "concept").fill_null(0),
            suffixed=pl.col("noun").str.contains(known.fields.suffixes),
            listed_noun=pl.col("noun").is_in(own),
            plain_noun=pl.col("noun").is_in(known.fields.plain.split()),
        )
    )
    return table, vectors(found, len(nouns))
