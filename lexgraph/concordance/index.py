"""A build's running text, as a search reads it: its cached shards, and what only the whole corpus can tell.

Sentences, types and instances are numbered through the whole corpus. A token is a row of its own shard.
"""

import os
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray

from lexgraph.extract.counting import folders
from lexgraph.io import files
from lexgraph.lexicon import store
from lexgraph.linguistics.coded import Mask, Rows

LAYOUT = 3
"""Raise it when an index or a shard's arrays change, and older caches are made again."""


def name(lexicon: Path, manifest: store.Manifest) -> str:
    return f"{store.shard_list(lexicon, manifest).stem}-index{LAYOUT}"


def cache(lexicon: Path) -> Path:
    """Where a lexicon's shards are counted again: in its own cache or, if it is read-only, in the user's."""
    own = lexicon / "cache" / "shards"
    return own if os.access(lexicon / "builds", os.W_OK) else files.cache_folder("shards")


class Shard:
    """One of the shards. Its file is open as long as it is kept."""

    def __init__(self, index: "Index", number: int) -> None:
        self.index, self.number, self.folder = index, number, index.folders[number]
        self.first_sentence = int(index.arrays["first_sentences"][number])
        self.types = self._own("types", "first_types")
        """The corpus's number for each of its types."""
        self._arrays = folders.mapped(self.folder)

    def __getitem__(self, name: str) -> NDArray[Any]:
        return self._arrays[name]

    def _own(self, name: str, firsts: str) -> NDArray[Any]:
        start, end = self.index.arrays[firsts][self.number : self.number + 2]
        return self.index.arrays[name][start:end]

    @cached_property
    def starts(self) -> Rows:
        """Each sentence's first token, and the token after the last."""
        return self["sentence_starts"].astype(np.intp)

    @property
    def kept(self) -> Mask:
        """For each sentence, whether it counts. A repeated one does not."""
        return self.index.kept[self.first_sentence : self.index.arrays["first_sentences"][self.number + 1]]

    @property
    def accepted(self) -> Mask:
        """For each instance, whether it counts where its sentence does. Some that tag patterns found do not."""
        return self._own("accepted", "first_instances")

    def sentences(self, tokens: Rows) -> Rows:
        """The shard's own number for each token's sentence."""
        return np.searchsorted(self.starts, tokens, "right") - 1

    def types_at(self, tokens: Rows) -> NDArray[np.uint32]:
        return self.types.take(self["type"].take(tokens))

    def among(self, wanted: Mask, tokens: Rows | None = None) -> Rows:
        """The places of those of some tokens, or of all, that have one of the corpus's `wanted` types."""
        types = self["type"] if tokens is None else self["type"].take(tokens)
        if len(types) < len(self.types):
            return np.flatnonzero(wanted.take(self.types.take(types)))
        own = wanted.take(self.types, mode="clip")
        if not (some := np.flatnonzero(own).tolist()):
            return np.zeros(0, np.intp)
        if len(some) > 24:
            return np.flatnonzero(own.take(types, mode="clip"))
        # Comparing is many times as fast as looking each one up.
        found = types == some[0]
        for each in some[1:]:
            found |= types == each
        return np.flatnonzero(found)


class Index:
    def __init__(self, folder: Path) -> None:
        self.folder, self.arrays = folder, folders.mapped(folder)
        self.listed = folders.read(folder, "shards")
        self.folders = [folder.with_name(each) for each in self.listed["name"]]
        self.kept: Mask = self.arrays["kept"]

    @classmethod
    def found(cls, folder: Path) -> "Index | None":
        """The index, if it and what it needs of each shard are there in full."""
        with suppress(OSError):
            if folders.is_whole(folder):
                index = cls(folder)
                return index if index.listed["bytes"].to_list() == [*map(size, index.folders)] else None
        return None

    def __iter__(self) -> Iterator[Shard]:
        return (Shard(self, number) for number in range(len(self.folders)))

    @cached_property
    def types(self) -> pl.DataFrame:
        """Those of `extract.counting.tokens`, in small letters."""
        return folders.read(self.folder, "types")

    def keep_copies_in(self, documents: Mask) -> int:
        """Let sentences count in some documents that the whole corpus counts in others. Return their length."""
        copies = folders.read(self.folder, "copies")
        own = copies.filter(documents[copies["row"].to_numpy()]).filter(pl.col("passage").is_first_distinct())
        own = own.filter(~self.kept[own["sentence"].to_numpy()])
        self.kept = self.kept.copy()
        self.kept[own["sentence"].to_numpy()] = True
        return int(own["length"].cast(pl.Int64).sum())

    def stretches(self, sentences: pl.Series) -> Rows:
        """For each sentence, which run of one document's sentences it is in."""
        return np.searchsorted(self.arrays["stretch_starts"], sentences.to_numpy(), "right") - 1


def size(shard: Path) -> int:
    return sum(folders.file(shard, name).stat().st_size for name in (folders.ARRAYS, "texts"))
