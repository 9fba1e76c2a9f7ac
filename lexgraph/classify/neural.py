"""Sentence embeddings from a pretrained model, which is downloaded by name when first needed."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache

import numpy as np
import polars as pl
from numpy.typing import NDArray

from lexgraph import progress
from lexgraph.errors import LexgraphError, needs_extra
from lexgraph.io import files, outputs

ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
BATCH = 256
MAX_TOKENS = 32

Floats = NDArray[np.float32]


@cache
def _encoder() -> Callable[[Sequence[str]], Floats]:
    try:
        import torch
        from transformers import AutoModel, AutoTokenizer
        from transformers.utils import logging
    except ImportError:
        raise needs_extra("The neural method", "neural") from None
    logging.disable_progress_bar()  # type: ignore[no-untyped-call,unused-ignore]
    try:
        tokenizer, model = AutoTokenizer.from_pretrained(ENCODER), AutoModel.from_pretrained(ENCODER).eval()
    except OSError as error:
        raise LexgraphError(f"{ENCODER} could not be downloaded. Check the connection. ({error})") from error

    def encode(texts: Sequence[str]) -> Floats:
        batch = tokenizer(texts, padding=True, truncation=True, max_length=MAX_TOKENS, return_tensors="pt")
        with torch.inference_mode():
            mask = batch["attention_mask"].unsqueeze(-1)
            return np.asarray((model(**batch).last_hidden_state * mask).sum(1) / mask.sum(1))

    return encode


def embed(texts: pl.Series) -> Floats:
    """The mean token vector of each text. Texts seen before come from the user's cache."""
    path = files.cache_folder("embeddings") / f"{ENCODER.replace('/', '--')}.parquet"
    asked = texts.rename("text").to_frame()
    known = []
    with suppress(OSError, pl.exceptions.PolarsError):  # absent or damaged: make it again
        known.append(pl.read_parquet(files.for_polars(path), glob=False))
    new = asked.unique().join(known[0], on="text", how="anti") if known else asked.unique()
    if new.height:
        # Texts of one length need no padding.
        new = new.sort(pl.col("text").str.len_chars(), "text")
        with progress.task("Embedding words", new.height) as advance:
            for part in new.iter_slices(BATCH):
                vectors = _encoder()(part["text"].to_list()).astype(np.float16)
                known.append(part.with_columns(vector=pl.Series(vectors)))
                advance(part.height)
        with outputs.replacing(path) as stream:
            pl.concat(known).write_parquet(stream, compression="uncompressed")
    found = asked.join(pl.concat(known), on="text", how="left", maintain_order="left")
    return found["vector"].to_numpy().astype(np.float32)
