"""Make the classifier's word and definition vectors: python -m scripts.make_vectors

It adds the words that have no vector yet, on the axes in `vector_axes.npz`. Fit the network afterwards.
With --anew it finds new axes and makes every vector again, in half an hour; then fit the senses too.
Needs the `neural` extra, and NLTK's `wordnet` and `europarl_raw` data.
"""

import sys
from pathlib import Path

import numpy as np
import polars as pl
from nltk.corpus import europarl_raw
from nltk.corpus import wordnet as princeton

from lexgraph import languages, wordnet
from lexgraph.classify import builtin, vectors
from lexgraph.classify.neural import Floats, embed
from lexgraph.classify.words import spelling

DIMENSIONS = 192
NOUNS, OTHERS, UNLISTED = 6000, 12_000, 4000
"""How many words of each kind a language gets."""
AXES = Path(__file__).with_name("vector_axes.npz")


def listed(lang: str) -> pl.Series:
    """The wordnet's words whose concepts tagged English text has most."""
    english, own = wordnet.load().tables, wordnet.load(lang=lang).tables
    senses = own.senses.with_columns(
        own.synsets["pos"].gather(own.senses["synset"]), spelling(pl.col("lemma"))
    )
    if lang != "en":
        usage = english.senses.group_by("synset").agg(pl.col("count").sum())
        senses = senses.drop("count").join(usage, on="synset").filter(~pl.col("lemma").str.contains(" "))
    ranked = (
        senses.filter(pl.col("lemma").str.contains(r"^[\p{L}-]{2,}( \p{L}+)?$"))
        .group_by("lemma", noun=pl.col("pos") == "NOUN")
        .agg(usage=(pl.col("count") + 0.5).sqrt().sum())
        .sort(-pl.col("usage"), pl.col("lemma").str.len_chars(), "lemma")
    )
    more = 2 if lang == "en" else 1
    nouns = ranked.filter("noun").head(NOUNS * more)
    return pl.concat([nouns, ranked.filter(~pl.col("noun")).head(OTHERS * more)])["lemma"]


def unlisted(lang: str) -> pl.Series:
    """The commonest words of running text that the wordnet lacks, if Europarl has the language."""
    corpus = getattr(europarl_raw, languages.load(lang).grammar.names[0], None)
    tokens = (
        pl.Series("word", [corpus.raw() if corpus else ""])
        .str.extract_all(r"\p{L}{4,}")
        .explode()
        .drop_nulls()
    )
    words = tokens.str.to_lowercase().value_counts().sort("count", "word", descending=[True, False])["word"]
    known = wordnet.load(lang=lang).lookup(words)["word"].unique()
    return words.gather(np.setdiff1d(np.arange(len(words)), known)).head(UNLISTED)


def words() -> pl.Series:
    own = pl.concat(map(builtin.pairs, builtin.languages()))
    own = own.select(spelling(pl.col("base", "collocate", "form").fill_null(pl.col("base"))))
    codes = wordnet.builtin.folders()
    lists = [*own, *map(listed, codes), *(unlisted(lang) for lang in codes if lang != "en")]
    return pl.concat(each.rename("word") for each in lists).unique().sort()


def definitions(known: pl.Series) -> pl.Series:
    """For each built-in synset, its words and definition. Null for a noun that none of the known words means."""
    defined = {
        f"{synset.offset():08}-{tag}": f"{', '.join(synset.lemma_names()[:3])}: {synset.definition()}"
        for tag in "anrv"
        for synset in princeton.all_synsets(tag)
    }
    english = wordnet.load().tables
    meant = english.senses.filter(pl.col("lemma").is_in(known.implode()))["synset"]
    wanted = (pl.col("pos") != "NOUN") | pl.int_range(pl.len()).is_in(meant.implode())
    text = pl.col("id").str.replace("-s$", "-a").str.tail(10).replace_strict(defined, default=None)
    return english.synsets.select(pl.when(wanted).then(text.str.replace_all("_", " "))).to_series()


def main_axes(embeddings: Floats) -> Floats:
    """The main components, turned at random so that each dimension deserves the same two bits."""
    axes = np.linalg.eigh(embeddings.T @ embeddings)[1][:, -DIMENSIONS:]
    return axes @ np.linalg.qr(np.random.default_rng(0).normal(size=(DIMENSIONS, DIMENSIONS)))[0]


def write(name: str, keys: np.ndarray, codes: np.ndarray) -> None:
    path = vectors.FOLDER / f"{name}.npz"
    np.savez_compressed(path, keys=keys, codes=codes)
    print(f"{path.name}: {len(codes):,} vectors, {path.stat().st_size / 1e6:.2f} MB")


def write_words(known: pl.Series, codes: np.ndarray) -> None:
    order = known.arg_sort().to_numpy()
    write("words", np.frombuffer("\n".join(known[order]).encode(), np.uint8), codes[order])


def word_codes(some: pl.Series) -> np.ndarray:
    with np.load(AXES) as stored:
        return vectors.pack((vectors.unit(embed(some)) - stored["centre"]) @ stored["axes"])


def add_new_words() -> None:
    known, codes = vectors.table("words")
    wanted = words()
    if len(new := wanted.filter(~wanted.is_in(known.implode()))):
        write_words(pl.concat([known, new]), np.vstack([codes, word_codes(new)]))


def make_anew() -> None:
    """Words and definitions get the same axes, so that one can be compared with the other."""
    known = words()
    embeddings, texts = vectors.unit(embed(known)), definitions(known)
    centre = embeddings.mean(axis=0)
    axes = main_axes(embeddings - centre).astype(np.float32)
    np.savez_compressed(AXES, centre=centre, axes=axes)
    write_words(known, word_codes(known))
    defined = vectors.unit(embed(texts.drop_nulls()))
    codes = vectors.pack((defined - defined.mean(axis=0)) @ axes)
    write("definitions", texts.is_not_null().arg_true().to_numpy(), codes)


if __name__ == "__main__":
    make_anew() if "--anew" in sys.argv else add_new_words()
