"""Running a spaCy model, and turning its documents into a table of words."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from threading import Lock
from typing import TYPE_CHECKING, Any

import numpy as np
import polars as pl

from lexgraph.corpus.models import Model
from lexgraph.errors import LexgraphError

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc, Token

_UNUSED = ["ner", "senter", "entity_ruler", "entity_linker", "textcat", "textcat_multilabel", "spancat"]
_STRINGS = {"form": "ORTH", "lemma": "LEMMA", "upos": "POS", "xpos": "TAG", "feats": "MORPH", "deprel": "DEP"}


# The models were trained on typewriter punctuation.
_PLAIN = str.maketrans("’‘“”„", "''" + '"' * 3)
_ONE_AT_A_TIME = Lock()


@lru_cache(maxsize=1)
def load(model: Model) -> "Language":
    """The model without the components that lexgraph does not read, and with two short cuts that change no result."""
    import spacy
    from thinc.api import NumpyOps

    try:
        nlp = spacy.load(model.folder, exclude=_UNUSED)
    except (OSError, ValueError, ImportError) as error:
        raise LexgraphError(f"The spaCy model {model.name} does not load: {error}") from error
    # NumPy multiplies matrices much faster than the BLIS that spaCy brings.
    ops = NumpyOps(use_blis=False)
    for _, component in nlp.pipeline:
        for layer in network.walk() if (network := getattr(component, "model", None)) else ():
            layer.ops = ops if type(layer.ops) is NumpyOps else layer.ops
        if isinstance(component, spacy.pipeline.Lemmatizer):
            component.lemmatize = _remembering(component.lemmatize)  # type: ignore[assignment]
    return nlp


def _remembering(lemmatize: Callable[["Token"], list[str]]) -> Callable[["Token"], list[str]]:
    known: dict[tuple[int, ...], list[str]] = {}

    def remembered(token: "Token") -> list[str]:
        key = (token.orth, token.pos, hash(token.morph), token.is_sent_start is True)
        return known.get(key) or known.setdefault(key, lemmatize(token))

    return remembered


def run(model: Model, texts: list[str]) -> pl.DataFrame:
    """The words of some passages, as the model parses them and as the text spells them."""
    with _ONE_AT_A_TIME:
        found = words(load(model).pipe((_familiar(text, model.lang) for text in texts), batch_size=128))
    whole = "".join(texts)
    places = zip(found["offset"], found["form"].str.len_chars(), strict=True)
    return found.with_columns(
        form=pl.Series([whole[at : at + length] for at, length in places], dtype=pl.String)
    )


def _familiar(text: str, lang: str) -> str:
    """The text as a model expects it, of the same length. In capitals, a headline would be all names."""
    if lang == "es":  # its tokeniser leaves a hyphen that stands for a dash on the word
        text = re.sub(r"(?<!\S)-(?=[^\W\d])|(?<=\w)-(?![\w-])", "—", text)
    quiet = text.capitalize() if text.isupper() and text.count(" ") > 2 else text
    return (quiet if len(quiet) == len(text) else text).translate(_PLAIN)


def words(docs: Iterable["Doc"]) -> pl.DataFrame:
    """A row for each token. `offset` counts characters through all the documents; `link` is the head's distance."""
    arrays, names, length = [np.zeros((0, len(_STRINGS) + 5), np.uint64)], {0: ""}, 0
    for number, doc in enumerate(docs):
        array: Any = doc.to_array([*_STRINGS.values(), "HEAD", "SPACY", "SENT_START", "IDX", "LENGTH"])
        if not len(array):
            continue
        keys = set(array[:, : len(_STRINGS)].ravel().tolist()).difference(names)
        names.update((key, doc.vocab.strings[key]) for key in keys)
        array[:, -2] += length
        length = int(array[-1, -2] + array[-1, -1] + array[-1, -4])
        array[:, -1], array[0, -3] = number, 1
        arrays.append(array)
    table = np.concatenate(arrays)
    link, space, opens, offset, document = table[:, len(_STRINGS) :].astype(np.int64).T
    known = np.array(sorted(names), np.uint64)
    strings = pl.Series([names[key] or None for key in known.tolist()], dtype=pl.String)
    columns = {name: strings.gather(np.searchsorted(known, table[:, at])) for at, name in enumerate(_STRINGS)}
    return pl.DataFrame(
        {
            **columns,
            "link": link,
            "space_after": space > 0,
            "opens": opens > 0,
            "offset": offset,
            "doc": document,
        }
    ).with_columns(pl.col("feats").replace("_", None))
