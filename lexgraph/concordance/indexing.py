"""Making the index of counted shards, in a build or when a lexicon's cache is gone."""

import shutil
from contextlib import nullcontext
from itertools import accumulate
from pathlib import Path

import msgspec
import numpy as np
import polars as pl
from numpy.typing import NDArray

from lexgraph.concordance import index
from lexgraph.concordance.phrases import plain
from lexgraph.corpus import ReadOptions, open_corpus
from lexgraph.errors import in_file
from lexgraph.extract.counting import folders
from lexgraph.extract.counting.merging import Merger
from lexgraph.extract.counting.resuming import checksum, checksums, count_corpus
from lexgraph.extract.counting.sentences import Part
from lexgraph.extract.counting.workers import Resources, Workers
from lexgraph.extract.settings import Counting
from lexgraph.extract.subcorpora import portions
from lexgraph.io import outputs
from lexgraph.languages import casing
from lexgraph.lexicon import spelling, store
from lexgraph.lexicon.snapshot import Snapshot

_SHARDS_AT_ONCE = 50


def make(merger: Merger, folder: Path) -> None:
    """Write the index beside its shards, unless it is there."""
    parts = merger.parts
    names = [part.folder.name for part in parts]
    if (earlier := index.Index.found(folder)) and earlier.listed["name"].to_list() == names:
        return
    del earlier  # Windows deletes no file that is mapped
    shutil.rmtree(folder, ignore_errors=True)
    types, numbers = _types(merger)
    types = _in_small_letters(types, merger.lang)
    firsts = {
        f"first_{name}": np.array([0, *accumulate(part.heights[name] for part in parts)])
        for name in ("sentences", "types", "instances")
    }
    tasks = zip(parts, firsts["first_sentences"], strict=False)
    documents = merger.documents.hash_rows().to_frame("document").with_row_index()
    stretches = pl.concat(merger.workers.map(_stretches, tasks))
    stretches = stretches.join(documents, "document", maintain_order="left")
    lengths = np.diff(stretches["first"].to_numpy(), append=firsts["first_sentences"][-1])
    copies = portions.shared_sentences(parts, np.repeat(stretches["index"].to_numpy(), lengths))
    tables = {
        "copies": copies.select("sentence", "row", "length", passage=pl.col("hash").rle_id()),
        "shards": pl.DataFrame({"name": names, "bytes": [index.size(part.folder) for part in parts]}),
        "types": types,
        "markers": merger.strings,
    }
    arrays = {
        **firsts,
        "stretch_starts": stretches["first"].to_numpy(),
        "stretch_words": stretches["length"].to_numpy(),
        "stretch_documents": stretches["index"].to_numpy(),  # rows of the build's `documents`
        "types": numbers,
        "ranks": _ranks(types.select(pl.coalesce("form", "headword")).to_series()),
        "kept": np.concatenate([part.kept for part in parts]),
        "accepted": np.concatenate([*map(_accepted, parts)]),
    }
    folders.save(folder, {**tables, folders.ARRAYS: arrays}, compress=True)


def _types(merger: Merger) -> tuple[pl.DataFrame, NDArray[np.uint32]]:
    """The corpus's types, and the row in them of each shard's."""
    known = merger.parts[0].read("types").clear()
    numbers, freq = [], np.zeros(0)
    for start in range(0, len(merger.parts), _SHARDS_AT_ONCE):
        tasks = ((part, "types") for part in merger.parts[start : start + _SHARDS_AT_ONCE])
        some = pl.concat(merger.workers.map(Part.read, tasks))
        is_new = pl.concat([known["hash"], some["hash"]]).is_first_distinct()[known.height :]
        # The copy lets go of the shards' other strings.
        known = pl.concat([known, some.filter(is_new).with_columns(pl.col(pl.String) + "").rechunk()])
        rows = known.select("hash").with_row_index()
        numbers.append(
            some.select("hash").join(rows, "hash", "left", maintain_order="left")["index"].to_numpy()
        )
        freq = np.pad(freq, (0, known.height - len(freq))) + np.bincount(
            numbers[-1], some["freq"].to_numpy(), known.height
        )
    return known.drop("hash").with_columns(freq=freq.astype(np.uint32)), np.concatenate(numbers)


def _in_small_letters(types: pl.DataFrame, lang: str) -> pl.DataFrame:
    headword = pl.col("headword")
    types = types.with_columns(casing.lower(pl.col(pl.String), lang))
    types = types.with_columns(plain(pl.col("form").fill_null(headword)), plain(pl.col("lemma", "written")))
    return types.with_columns(
        (pl.when(pl.col(name) != headword).then(name) + "").alias(name) for name in ("form", "lemma")
    )


def _ranks(forms: pl.Series) -> NDArray[np.uint32]:
    """Each form's place in the dictionary's order, from 1."""
    accented = (forms.str.len_bytes() != forms.str.len_chars()).arg_true()  # the others are their own keys
    keys = pl.select(pl.concat_str(spelling.alphabetical(pl.lit(forms[accented]))[:2], separator="\0"))
    return forms.clone().scatter(accented, keys.to_series()).rank("dense").to_numpy()


def _stretches(part: Part, first: int) -> pl.DataFrame:
    """Each run of one `document`'s sentences: its `first`, and the `length` of those that count."""
    sentences = part.read("sentences", ["document", "length"]).with_row_index("first", int(first))
    sentences = sentences.with_columns(sentences["length"] * pl.Series(part.kept))
    runs = sentences.group_by(run=pl.col("document").rle_id(), maintain_order=True)
    return runs.agg(pl.first("first", "document"), pl.sum("length"))


def _accepted(part: Part) -> NDArray[np.bool_]:
    accepted = np.ones(part.heights["instances"], bool)
    if part.accepted is not None:
        accepted[len(accepted) - len(part.accepted) :] = part.accepted
    return accepted


def restore(snapshot: Snapshot) -> Path:
    """Count the corpus again as the build did, if it is still what it was."""
    manifest, settings, lexicon = snapshot.manifest, snapshot.manifest["settings"], snapshot.path
    cure = "Build it again from its corpus; decisions are kept."
    paths = snapshot.corpus_paths()
    if not paths or not all(path.exists() for path in paths):
        problem = "a concordance needs the lexicon's cache, as this release writes it, or its corpus files."
        raise in_file(lexicon, None, f"{problem} {cure}")
    parser = store.option(manifest, "parser", lexicon) or settings["parser"]
    corpus = open_corpus(paths, msgspec.convert({**settings, "parser": parser}, ReadOptions))
    cache, workers = index.cache(lexicon), Workers(Resources())
    if checksum(contents := checksums(corpus, workers)) != manifest["corpus"]["sha256"]:
        raise in_file(lexicon, None, f"the corpus has changed since this lexicon was built. {cure}")
    with (
        store.building(lexicon, snapshot.lang) if cache.is_relative_to(lexicon) else nullcontext(),
        outputs.scratch(cache) as scratch,
    ):
        shards = count_corpus(corpus, msgspec.convert(settings, Counting), cache, workers, contents).shards
        merger = Merger(snapshot.lang, shards, workers, scratch, keep_repeats=settings["keep_repeats"])
        make(merger, folder := cache / index.name(lexicon, manifest))
    return folder
