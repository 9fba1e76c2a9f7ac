"""What makes a sentence a good dictionary example. Scores are penalties: the lowest is best."""

import numpy as np
import polars as pl
from numpy.typing import NDArray

from lexgraph.extract.syntax.dependencies import Found
from lexgraph.linguistics.trees import Trees

BEST_LENGTHS = (8, 20)
COMMON_WORDS = 3000
"""So many of a corpus's most frequent words are its common vocabulary."""
MISSING_WORD_PENALTY, EXTRA_WORD_PENALTY, RARE_WORD_PENALTY = 8, 2, 6
DEBRIS_PENALTY, CLUTTER_PENALTY, OPEN_QUOTE_PENALTY = 20, 3, 12
MAIN_CLAUSE_PENALTY, LAYOUT_PENALTY = 25, 60
"""For a sentence whose only finite verb is subordinate; for a headline, a table's row or a list."""
LAYOUT_SHARES = {"capitals": 0.6, "numbers": 0.25, "separators": 0.2}
"""So many of its words make a sentence one of those three."""
DISTANCE_PENALTY, ROUNDABOUT_PENALTY = 2, 8
FRAGMENT_PENALTY = 150
"""For each that is missing: a start, an end, a finite verb. A whole sentence of 80 words is better."""
DOUBT_PENALTY = 400
UNCLEAR_PENALTY = 60

_QUOTES = "\"'“”„‘’‚«»‹›「」"


def sentence_penalties(trees: Trees, text: pl.Series, abbreviations: str) -> NDArray[np.int32]:
    """For a sentence that is too short or long, is incomplete, or is cluttered."""
    length = np.diff(trees.starts)
    penalty = MISSING_WORD_PENALTY * (BEST_LENGTHS[0] - length).clip(0) + EXTRA_WORD_PENALTY * (
        length - BEST_LENGTHS[1]
    ).clip(0)
    # "» " ends a French quotation, and "»" begins a German one.
    opens = text.str.contains(rf"^[{_QUOTES}¿¡ ]*[\p{{Lu}}\p{{Lo}}]") & ~text.str.contains("^([”’]|» )")
    cut_short = text.str.contains(rf"(?:^|\s)(?:\p{{Lu}}|{abbreviations}) ?\.$")
    closes = text.str.contains(rf"[.!?。！？؟।۔։][{_QUOTES} ]*$") & ~cut_short
    penalty += FRAGMENT_PENALTY * ~opens.to_numpy() + FRAGMENT_PENALTY * ~closes.to_numpy()
    penalty += OPEN_QUOTE_PENALTY * (text.str.count_matches('["“”„«»]').to_numpy() % 2)
    # A verb is taken for finite where the corpus does not say.
    finite = trees.tagged("VERB", "AUX") & (trees.finite | ~trees.featuring("VerbForm"))
    main = (trees.head == trees.nobody) & (finite | trees.has(finite & trees.related("aux", "cop")))
    penalty += FRAGMENT_PENALTY * (trees.per_sentence(finite) == 0)
    penalty += MAIN_CLAUSE_PENALTY * (trees.per_sentence(main) == 0)
    signs = {
        "capitals": trees.form.matching(r"^\p{Lu}"),
        "numbers": trees.form.matching(r"\d"),
        "separators": trees.form.among(list(",;•–-")),
    }
    for name, share in LAYOUT_SHARES.items():
        penalty += LAYOUT_PENALTY * (
            trees.per_sentence(signs[name]) > share * np.maximum(length, BEST_LENGTHS[0])
        )
    garbled = trees.form.matching(r"[@/\\<>{}\[\]|_*=#~^]|www\.|\.\.|[!?]{2}|^\p{Lu}{5}")
    slip = trees.related("reparandum", "goeswith") | trees.featuring("Typo", "Yes")
    debris = garbled | slip | trees.tagged("X", "INTJ")
    clutter = trees.tagged("PROPN", "NUM", "SYM") | trees.form.among(list('()"“”„«»:;'))
    return np.asarray(
        penalty + trees.per_sentence(DEBRIS_PENALTY * debris + CLUTTER_PENALTY * clutter).astype(np.intp),
        np.int32,
    )


def instance_penalties(found: Found) -> NDArray[np.int32]:
    """For words that are far apart, or joined in a roundabout way."""
    penalty = DISTANCE_PENALTY * (np.abs(found.base - found.collocate) - 3).clip(0, 15)
    return np.asarray(
        penalty if found.plain is None else penalty + ROUNDABOUT_PENALTY * ~found.plain, np.int32
    )
