"""What other libraries take a second to unpack in every process. The user's cache keeps it as arrays."""

import zlib
from collections.abc import Callable, Iterator, Mapping
from importlib import metadata
from typing import Any

import numpy as np

from lexgraph.io import arrays, files
from lexgraph.io.arrays import Arrays

_FORM, _LEMMA = b"\xff", b"\xfe"
"""One stands before each word of a dictionary. UTF-8 has neither."""
_FORMS_IN_A_BUCKET = 4


def _kept(name: str, make: Callable[[], Arrays]) -> Arrays:
    """The `name` says all that the arrays depend on."""
    return arrays.kept(lambda: files.cache_folder("unpacked"), name, make, dict)


class Lemmas(Mapping[str, str]):
    """simplemma's lemma of each form, in a hash table that processes share."""

    def __init__(self, lang: str) -> None:
        table = _kept(f"simplemma-{metadata.version('simplemma')}-{lang}", lambda: _hashed(lang))
        self._text, self._starts = table["text"].data, table["starts"].data
        self._buckets = len(self._starts) - 1

    def get(self, form: str, default: Any = None) -> Any:
        key = form.encode()
        bucket = zlib.crc32(key) % self._buckets
        entries = self._text[self._starts[bucket] : self._starts[bucket + 1]].tobytes()
        _, found, rest = entries.partition(_FORM + key + _LEMMA)
        return rest.partition(_FORM)[0].decode() if found else default

    def __contains__(self, form: object) -> bool:
        return isinstance(form, str) and self.get(form) is not None

    def __getitem__(self, form: str) -> str:
        if (lemma := self.get(form)) is None:
            raise KeyError(form)
        return str(lemma)

    def __iter__(self) -> Iterator[str]:
        return (entry.partition(_LEMMA)[0].decode() for entry in self._text.tobytes().split(_FORM)[1:])

    def __len__(self) -> int:
        return self._text.tobytes().count(_FORM)


def _hashed(lang: str) -> Arrays:
    from simplemma.strategies import DefaultDictionaryFactory

    try:
        lemmas = DefaultDictionaryFactory().get_dictionary(lang)
    except ValueError:  # it has no such language
        lemmas = {}
    count = len(lemmas) // _FORMS_IN_A_BUCKET + 1
    buckets = [b""] * count
    for form in lemmas:
        key = form.encode()
        buckets[zlib.crc32(key) % count] += _FORM + key + _LEMMA + lemmas[form].encode()
    starts = np.cumsum([0, *map(len, buckets)], dtype=np.uint32)
    return {"text": np.frombuffer(b"".join(buckets), np.uint8), "starts": starts}


def language_identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    def make() -> Arrays:
        loaded = LanguageIdentifier.from_model_file(MODEL_FILE)
        names = ("nb_ptc", "nb_pc", "nb_classes", "tk_nextmove", "tk_output", "tk_row")
        return {name: np.asarray(getattr(loaded, name)) for name in names}

    model = _kept(f"py3langid-{metadata.version('py3langid')}", make)
    return LanguageIdentifier(
        *(model["nb_ptc"], model["nb_pc"], model["nb_classes"].tolist()),
        *(model["tk_nextmove"].data, model["tk_output"].tolist()),
        norm_probs=True,
        tk_row=model["tk_row"].tolist(),
    )
