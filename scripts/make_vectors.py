"""Make the classifier's word and definition vectors. Then run fit_network.py.

Needs the `neural` extra, and NLTK's `wordnet` and `europarl_raw` data. It takes about ten minutes.
"""

import numpy as np
import polars as pl
from nltk.corpus import europarl_raw
from nltk.corpus import wordnet as princeton

from lexgraph import wordnet
from lexgraph.classify import builtin, vectors
from lexgraph.classify.neural import Floats, embed
from lexgraph.classify.words import spelling

DIMENSIONS = {"words": 192, "definitions": 96}
NOUNS, OTHERS, UNLISTED = 6000, 12_000, 4000
"""How many words of each kind a language gets."""
RUNNING_TEXT = {"de": europarl_raw.german, "es": europarl_raw.spanish, "fr": europarl_raw.french}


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
    """The commonest words of running text that the wordnet lacks."""
    tokens = pl.Series("word", [RUNNING_TEXT[lang].raw()]).str.extract_all(r"\p{L}{4,}").explode()
    words = tokens.str.to_lowercase().value_counts().sort("count", "word", descending=[True, False])["word"]
    known = wordnet.load(lang=lang).lookup(words)["word"].unique()
    return words.gather(np.setdiff1d(np.arange(len(words)), known)).head(UNLISTED)


def reduce(embeddings: Floats, dimensions: int) -> Floats:
    """The main components, turned at random so that each dimension deserves the same two bits."""
    centred = vectors.unit(embeddings)
    centred -= centred.mean(axis=0)
    axes = np.linalg.eigh(centred.T @ centred)[1][:, -dimensions:]
    turn = np.linalg.qr(np.random.default_rng(0).normal(size=(dimensions, dimensions)))[0]
    return np.asarray(centred @ (axes @ turn), np.float32)


def write(name: str, keys: np.ndarray, texts: pl.Series) -> None:
    codes = vectors.pack(reduce(embed(texts), DIMENSIONS[name]))
    path = vectors.FOLDER / f"{name}.npz"
    np.savez_compressed(path, keys=keys, codes=codes)
    print(f"{path.name}: {len(codes):,} vectors, {path.stat().st_size / 1e6:.2f} MB")


def main() -> None:
    own = pl.concat(map(builtin.pairs, builtin.languages()))
    own = own.select(spelling(pl.col("base", "collocate", "form").fill_null(pl.col("base"))))
    lists = [*own, *map(listed, wordnet.builtin.folders()), *map(unlisted, RUNNING_TEXT)]
    words = pl.concat(words.rename("word") for words in lists).unique().sort()
    write("words", np.frombuffer("\n".join(words).encode(), np.uint8), words)

    defined = {
        f"{synset.offset():08}-{tag}": f"{', '.join(synset.lemma_names()[:3])}: {synset.definition()}"
        for tag in "arv"
        for synset in princeton.all_synsets(tag)
    }
    ids = wordnet.load().tables.synsets["id"].str.replace("-s$", "-a").str.tail(10)
    texts = ids.replace_strict(defined, default=None).str.replace_all("_", " ")
    write("definitions", texts.is_not_null().arg_true().to_numpy(), texts.drop_nulls())


if __name__ == "__main__":
    main()
