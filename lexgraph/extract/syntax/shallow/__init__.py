"""A partial parse from part-of-speech tags, so that tagged text yields the relations of parsed text."""

import numpy as np
import polars as pl

from lexgraph.corpus.batch import Mask
from lexgraph.corpus.trees import Trees
from lexgraph.extract.syntax.shallow import clauses, phrases, predicates
from lexgraph.extract.syntax.shallow.cascade import Cascade


def parse(tokens: pl.DataFrame, wanted: Mask, lang: str) -> pl.DataFrame:
    """The tokens, with new heads and labels in the sentences that the mask selects."""
    from lexgraph.extract.syntax.shallow import (
        lemmas,  # loads the wordnet's code, which a parsed corpus never needs
    )

    chosen = wanted[tokens["sentence"].to_numpy()]
    bare = tokens.filter(chosen).with_columns(
        pl.lit(None, pl.Int32).alias("head"), deprel=pl.lit(None, pl.String)
    )
    cascade = Cascade(Trees(lemmas.supply(bare, lang), len(wanted), lang), lang)
    phrases.build(cascade)
    (predicates if cascade.patterns["objects"] == "adjacent" else clauses).build(cascade)
    order = np.argsort(np.append(np.flatnonzero(chosen), np.flatnonzero(~chosen)), kind="stable")
    return pl.concat([cascade.tokens(), tokens.filter(~chosen)])[order].rechunk()
