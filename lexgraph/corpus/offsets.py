"""A sentence's text, and where each word stands in it."""

import numpy as np
import polars as pl

from lexgraph.corpus.batch import Batch
from lexgraph.linguistics.coded import Rows
from lexgraph.linguistics.trees import first_rows

_IS_SPACE = np.array([chr(code).isspace() for code in range(0x3002)])
_SPACES = r"[\s\x1c-\x1f]"


def locate(batch: Batch) -> tuple[pl.Series, Rows, Rows]:
    """Each sentence's text, and each word's start and end in it, in characters.

    The corpus's own text is used where its letters are those of the words; else the words are joined.
    The words of a contraction all have the place of the whole.
    """
    tokens, stated = batch.tokens, batch.sentences["text"].fill_null("")
    sentence = tokens["sentence"].to_numpy()
    starts = first_rows(sentence, batch.sentences.height)
    written = tokens["written"]
    if written.str.join().str.contains(_SPACES).item():
        written = written.str.replace_all(_SPACES, "")
    length = written.str.len_chars().to_numpy().astype(np.intp)
    before = np.append(0, np.cumsum(length))

    text, (letters, text_starts) = stated, _letters(stated)
    differs = np.diff(np.searchsorted(letters, text_starts)) != np.diff(before[starts])
    if differs.any():
        spaced = pl.col("written") + pl.when("space_after").then(pl.lit(" ")).otherwise(pl.lit(""))
        joined = (
            tokens.filter(differs[sentence]).group_by("sentence", maintain_order=True).agg(spaced.str.join())
        )
        text = stated.clone().scatter(joined["sentence"], joined["written"].str.strip_chars())
        letters, text_starts = _letters(text)

    whole = np.maximum.accumulate(np.where(length > 0, np.arange(len(length)), 0))
    origin = text_starts[sentence]
    return text, letters[before[whole]] - origin, letters[before[whole + 1] - 1] + 1 - origin


def _letters(texts: pl.Series) -> tuple[Rows, Rows]:
    """In the joined texts: the offset of each character that is no space, and of each text."""
    codes = np.frombuffer("".join(texts.to_list()).encode("utf-32-le"), np.uint32)
    letters = np.flatnonzero(~_IS_SPACE.take(codes, mode="clip"))
    return letters, np.append(0, np.cumsum(texts.str.len_chars().to_numpy(), dtype=np.intp))
