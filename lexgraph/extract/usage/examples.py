"""What makes a sentence a good dictionary example. Scores are penalties: the lowest is best."""

import numpy as np
import polars as pl
from numpy.typing import NDArray

from lexgraph.corpus.trees import VALUE, Trees
from lexgraph.extract.syntax.dependencies import Found

BEST_LENGTHS = (8, 20)
COMMON_WORDS = 3000
"""So many of a corpus's most frequent words are its common vocabulary."""
RARE_WORD_PENALTY = 6
FRAGMENT_PENALTY = 150
"""For a missing start, and again for a missing end. A whole sentence of 80 words is better."""
DOUBT_PENALTY = 400
UNCLEAR_PENALTY = 60

# A sentence has been cut at an initial or a title.
_CUT_SHORT = r"(?:^|\s)(?:\p{Lu}|[DMS]r(?:a|as|es|s|ta)?|Ms|MM|Mme|Mlle|[HFN]r|Hrn|St|Prof|проф|д-р) ?\.$"


def sentence_penalties(trees: Trees, text: pl.Series) -> NDArray[np.int32]:
    """For a sentence that is too short or long, is incomplete, or is cluttered."""
    t = trees
    length = np.diff(t.starts)
    penalty = 8 * (BEST_LENGTHS[0] - length).clip(0) + 2 * (length - BEST_LENGTHS[1]).clip(0)
    opens = text.str.contains(r'^["“„«¿¡ ]*\p{Lu}|^\p{Lo}')
    closes = text.str.contains(r'[.!?。] ?["”“»]?$') & ~text.str.contains(_CUT_SHORT)
    penalty += FRAGMENT_PENALTY * ~opens.to_numpy() + FRAGMENT_PENALTY * ~closes.to_numpy()
    penalty += 40 * (t.per_sentence(t.tagged("VERB", "AUX")) == 0)
    debris = t.form.where(VALUE.str.contains(r"[@/\\<>{}\[\]|_*=#~^]|www\.|\.\.|[!?]{2}|^\p{Lu}{5}"))
    debris |= t.tagged("X", "INTJ") | t.related("reparandum", "goeswith") | t.featuring("Typo", "Yes")
    clutter = t.tagged("PROPN", "NUM", "SYM") | t.form.among(list('()"“”„«»:;'))
    return np.asarray(penalty + t.per_sentence(20 * debris + 3 * clutter).astype(np.intp), np.int32)


def instance_penalties(found: Found) -> NDArray[np.int32]:
    """For words that are far apart, or joined in a roundabout way."""
    penalty = 2 * (np.abs(found.base - found.collocate) - 3).clip(0, 15)
    return np.asarray(penalty if found.plain is None else penalty + 8 * ~found.plain, np.int32)
