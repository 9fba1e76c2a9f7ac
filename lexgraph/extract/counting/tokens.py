"""What a shard keeps of its running words, for quotations and concordances.

Tokens that agree in all that a search can ask for have one *type*, which is a row of the table `types`.
"""

import numpy as np
import polars as pl

from lexgraph.extract.syntax.words import ADV, OTHER, Words
from lexgraph.io.arrays import Arrays, narrow
from lexgraph.linguistics.coded import Rows, numbered, picked
from lexgraph.linguistics.relations import PARTS_OF_SPEECH


def typed(words: Words) -> tuple[pl.DataFrame, Rows]:
    """The types, and each token's.

    A `headword` is the lexicon's lemma: *give up* for *gave*. `lemma` is the corpus's. That and `form` are null where
    they are the headword, and `written` is null except in a contraction. A `glued` word has no space before the next.
    """
    trees, written = words.trees, words.trees.tokens["written"]
    punctuation = trees.tagged("PUNCT")
    glued = ~(trees.tokens["space_after"].to_numpy() | punctuation[:-1] | punctuation[1:])
    contracted = (written != trees.tokens["form"]).to_numpy()
    hashes = (words.hashes + 3 * trees.form.hashes + 5 * trees.lemma.hashes + 7 * trees.upos.hashes)[
        :-1
    ] + glued
    hashes[contracted] += written.filter(contracted).hash().to_numpy()
    rows, types = numbered(hashes)
    content = words.pos[rows] != OTHER
    tags = pl.concat([pl.Series(list(PARTS_OF_SPEECH)), trees.upos.values]).cast(pl.Categorical)
    form = trees.form[rows]
    headword = words.lemma[rows].fill_null(form)
    lemma = trees.lemma[rows]
    table = {
        "hash": hashes[rows],
        "headword": headword,
        "form": _only(form, form != headword),
        "lemma": _only(lemma, lemma != headword),
        "written": _only(picked(written, rows), pl.Series(contracted[rows])),
        "pos": picked(tags, np.where(content, words.pos[rows], OTHER + trees.upos.codes[rows])),
        "content": content,
        "glued": glued[rows],
        "freq": np.bincount(types).astype(np.uint32),
    }
    return pl.DataFrame(table), types


def _only(texts: pl.Series, wanted: pl.Series) -> pl.Series:
    """Null elsewhere. A mask would leave the other strings in the file."""
    places = wanted.arg_true()
    return texts.clear(len(texts)).scatter(places, texts[places])


def arrays(
    words: Words,
    types: Rows,
    spans: tuple[Rows, Rows],
    places: tuple[Rows, Rows, Rows],
    instances: pl.DataFrame,
) -> Arrays:
    """Each token's type and span, each sentence's first token, and the `places` of each instance's three words."""
    base, collocate, third = places
    markers, marker = np.unique(instances["marker"].to_numpy(), return_inverse=True)
    return {
        "type": narrow(types),
        "start": narrow(spans[0]),
        "end": narrow(spans[1]),
        "sentence_starts": narrow(words.trees.starts),
        "base": narrow(base),
        "to_collocate": (collocate - base).astype(np.int16),
        "to_third": np.where(words.pos[third] <= ADV, third - base, 0).astype(np.int16),
        "relation": narrow(instances["relation"].to_physical().to_numpy()),
        "marker": narrow(marker),
        "marker_hashes": markers,
    }
