"""A word's meaning as both papers describe it: a set of wordnet components."""

import numpy as np
import polars as pl
from scipy import sparse

from lexgraph.classify import words
from lexgraph.classify.features import hashes
from lexgraph.linguistics.relations import RELATIONS
from lexgraph.wordnet import Wordnet
from lexgraph.wordnet.hierarchy import Ints
from lexgraph.wordnet.walks import Matrix, matrix

UNKNOWN_WORDS = 1 << 18


def readings(pairs: pl.DataFrame, role: str, wordnet: Wordnet, *, fields: bool) -> tuple[Matrix, Ints]:
    """A row of components for each sense of each pair's word, and the pair that it belongs to.

    The components are the sense and its hypernyms. With `fields` they are Wanner's: also their other synonyms,
    their lexicographer files, and the Base Concepts and Top Concepts where the wordnet has them. A given sense is
    the word's only reading. A word that the wordnet lacks has one reading, whose only component is the word.
    """
    usual = {name: getattr(relation, f"{role}_pos") for name, relation in RELATIONS.items()}
    tagged = pl.when(pl.col(f"{role}_pos").is_in(words.TAGS)).then(f"{role}_pos")
    pos = pl.coalesce(tagged, pl.col("relation").replace_strict(usual, default=None))
    found = wordnet.lookup(pairs[role], pairs.select(pos).to_series()).select(
        pl.col("word", "synset").cast(int)
    )
    given = pl.DataFrame({"word": np.arange(pairs.height), "synset": wordnet.rows(pairs[f"{role}_sense"])})
    found = pl.concat([found.join(given.filter(pl.col("synset") >= 0), on="word", how="anti"), given])
    found = found.filter((pl.col("synset") >= 0) | (pl.len().over("word") == 1)).sort(
        "word", maintain_order=True
    )
    pair, synsets = found["word"].to_numpy(), found["synset"].to_numpy()

    above = wordnet.hypernym_features(synsets)
    unknown = np.flatnonzero(synsets < 0)
    spelled = unknown_columns(pairs[role].gather(pair[unknown]))
    parts = [above, matrix(unknown, spelled, 1, (len(pair), UNKNOWN_WORDS))]
    if fields:
        synonyms = wordnet.tables.senses.filter(pl.col("position") > 1)["synset"]
        members = matrix(synonyms, np.arange(len(synonyms)), 1, (wordnet.size, len(synonyms)))
        parts += [above @ members, wordnet.lexfile_features(above), *_upper_layers(synsets, above, wordnet)]
    return sparse.hstack(parts, format="csr").sign(), pair


def _upper_layers(synsets: Ints, above: Matrix, wordnet: Wordnet) -> list[Matrix]:
    """A column for each Base Concept, and one for each Top Concept, of the senses and all that is above them."""
    names = wordnet.upper.top_concept_names
    tops = wordnet.upper.top_concepts(synsets)
    return [
        above[:, wordnet.upper.base_concepts["synset"].to_numpy()],
        matrix(tops["item"], names.search_sorted(tops["top_concept"]), 1, (len(synsets), len(names))),
    ]


def unknown_columns(texts: pl.Series) -> Ints:
    return hashes(pl.select(words.spelling(pl.lit(texts))).to_series()) % UNKNOWN_WORDS


def merged(pairs: pl.DataFrame, role: str, wordnet: Wordnet, *, fields: bool) -> Matrix:
    """One row for each pair's word: the components of any of its readings."""
    components, pair = readings(pairs, role, wordnet, fields=fields)
    return (matrix(pair, np.arange(len(pair)), 1, (pairs.height, len(pair))) @ components).sign()
